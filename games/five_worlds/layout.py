"""The map across the top, with its aids beside it; the viewer's hand below, and the partners to its right."""

from collections.abc import Iterator
from math import pi, sin

from tabletop.engine import who
from tabletop.engine.words import count
from tabletop.table import Action, Draft, Entry, Table, TakeBack, Tray, Way
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Button, Card, Deck, Label, Panel, Slot, Stamp, Tag, Token, Tone
from tabletop.table.theme import BAD, CREAM, GREEN, MUTED, RED, SMALL
from tabletop.table.zones import fan, line, row

from . import art
from .rules import MOST_EXCHANGED, PLAY_ON, Phase, View, marks
from .rules.board import (
    CARD_NAMES,
    CHECKPOINT,
    LEVELS,
    NAMES,
    NO_WORLD,
    WORLDS,
    card_of,
    checkpoint_refusal,
    checkpointed,
    doom,
    is_open,
    laid,
    lane,
    level,
    number_of,
    open_worlds,
    run_refusal,
    skipped,
    to_beat,
    unplayed,
    world_of,
)
from .rules.feats import HERO, Feat, feat, obstacle

MAP = Box(104, 76, art.CELL[0] * LEVELS, art.CELL[1] * len(WORLDS))
CELLS = [strip.columns(LEVELS) for strip in MAP.rows(len(WORLDS))]
HEADER = (MAP.x, MAP.top - 14)
AIDS = Box(MAP.right + 6, MAP.top, art.ToCome.size[0], MAP.height)
KIT = Box(10, MAP.bottom + 8, 316, 190)
PARTNERS = Box(910, KIT.top, 360, KIT.height)
HAND, CHOICE = (618, KIT.bottom - 68), (618, KIT.top + 22)
WARNING, ANSWER_WIDTH = Box.around((HAND[0], KIT.top + 62), (572, 124)), 190
DECK = (KIT.left + 52, KIT.top + 112)
ON_MAP, IN_HAND, FAR = 0.5, 0.9, 0.32
MARKERS = {"can": "I can play here", "needs": "Needs a checkpoint"}
CROSSING = 0.7
AID = "Filled numbers would fit. Hollow ones must wait for a checkpoint."
PAUSING = "Anyone may spend a pause, and do nothing for a turn. With none left, being stuck loses the match."
_PAUSE = Token("#4a4e8f", "pause")


def lay_out(table: Table, view: View) -> None:
    _map(table, view)
    _aids(table, view)
    _kit(table, view)
    _partners(table, view)
    _markers(table, view)
    hand = {} if "risk" in table.draft else _hand(table, view)
    _hero(table, view)
    if "risk" in table.draft and table.moves:
        _warning(table, view)
    elif table.moves and view.phase is Phase.TURN:
        _turn(table, view, hand)
    elif table.moves and view.phase is Phase.EXCHANGE:
        _exchange(table, view, hand)
    if view.phase is Phase.END:
        won = level(view.rows) == LEVELS
        table.put("verdict", Stamp("YOU WIN!", GREEN) if won else Stamp("GAME OVER", RED), CHOICE, -3)
        if won:
            table.put("champion", art.Hero("cheer"), HAND, scale=3)
    if table.cue in ("doom", "lost"):
        table.shake()
    if table.cue in ("clear", "won"):
        table.sound("chime")


def lay_tray(tray: Tray, view: View) -> None:
    if "risk" in tray.draft and tray.moves:
        tray.prompt("this would lose the match")
        tray.offer("Think again", Draft(dict.fromkeys(tray.draft)))
        tray.offer("Play it anyway", str(tray.draft["risk"]))
        tray.note(doom(laid(view.rows, int(tray.draft["world"]), int(tray.draft["number"]))))
        return
    tray.columns = len(view.hands[tray.me])
    for card in view.hands[tray.me]:
        run = f"run {CARD_NAMES[card]}"
        if run in tray.moves:
            tray.put(art.Stage(card), "", _careful(view, run, world_of(card), number_of(card)))
        else:
            tray.put(art.Stage(card), "", None if view.phase is Phase.MARK else f"aside {CARD_NAMES[card]}")
    if tray.moves and view.phase is Phase.MARK:
        _tray_markers(tray, view)
        return
    tray.prompt(
        "set cards aside, or go on" if view.phase is Phase.EXCHANGE else "play a card or a checkpoint"
    )
    for world in WORLDS:
        if (move := f"checkpoint {NAMES[world]}") in tray.moves:
            tray.offer(f"Checkpoint: {NAMES[world]}", _careful(view, move, world, CHECKPOINT))
    tray.offer(f"Pause ({view.pauses} left)", "pause")
    tray.offer("Pass", "pass")
    tray.offer(_exchange_words(view), "exchange")
    for card in view.aside:
        tray.offer(f"Take back {CARD_NAMES[card]}", TakeBack(f"aside {CARD_NAMES[card]}"))
    if view.aside:
        tray.note(f"Set aside: {', '.join(CARD_NAMES[card] for card in view.aside)}.")
    tray.note(_covered(view))


def glossary() -> Iterator[Entry]:
    flag = "Any number may follow it. Each level takes exactly one, and each world has two."
    yield Entry("Pieces", "Checkpoint", art.Checkpoint(0), flag)
    yield Entry("Pieces", "Pause", _PAUSE, PAUSING)
    yield Entry("Pieces", MARKERS["can"], art.Marker(0, True), "A marker: leave this world to me.")
    yield Entry(
        "Pieces", MARKERS["needs"], art.Marker(0, False), "A marker: put the checkpoint in this world."
    )
    aid = art.ToCome(0, (1, 2, 5, 6, 8), 4, (2, 6))
    yield Entry("Pieces", "Not yet played", aid, f"{AID} Yours are underlined.")
    yield Entry("Pieces", HERO, art.Hero("stand"), "The hero stands by what was played last.")
    for world, name in enumerate(NAMES):
        text = f"The {name} has one card of each number from 1 to 8. The pictures change nothing."
        yield Entry("Cards", name.title(), art.Stage(card_of(world, world + 2)), text)


def _covered(view: View) -> str:
    """The lowest world, which lies partly under an open tray."""
    world = WORLDS[-1]
    if len(view.rows[world]) == LEVELS:
        return f"The {NAMES[world]} is full."
    said = [
        f"{who(where.index(world))} {words}"
        for where, words in ((view.can, "can play"), (view.needs, "asks for a checkpoint"))
        if world in where
    ]
    wanted = _wanted(view, world) if is_open(view.rows, world) else "nothing this level"
    return "; ".join([f"Next in the {NAMES[world]}: {wanted}", *said]) + "."


def _tray_markers(tray: Tray, view: View) -> None:
    tray.prompt("mark worlds, if you like")
    placed = {
        kind: int(tray.draft.get(kind, where[tray.me]))
        for kind, where in zip(MARKERS, (view.can, view.needs), strict=True)
    }
    for world in (world for world in WORLDS if len(view.rows[world]) < LEVELS):
        for kind, words in zip(MARKERS, ("Can play", "Needs flag"), strict=True):
            if placed[kind] == world:
                tray.offer(f"Unmark {NAMES[world]}", Draft({kind: NO_WORLD}))
            else:
                tray.offer(f"{words}: {NAMES[world]}", Draft({kind: world}))
    tray.offer("End turn", marks(placed["can"], placed["needs"]))


def _exchange_words(view: View) -> str:
    if view.set_aside:
        return f"Exchange {count(view.set_aside, 'card')}"
    return "Exchange" if view.paused else "Keep my hand"


def _end_key(table: Table) -> str:
    """Side by side, E may have been dealt to a card."""
    return "" if table.trays else "E"


def _map(table: Table, view: View) -> None:
    rows, now = view.rows, level(view.rows)
    if why := doom(rows):
        table.put("levels", art.Lost(f"Level {LEVELS} is out of reach. {why}"), HEADER, tip=PLAY_ON)
    else:
        table.put("levels", art.Levels(now), HEADER, tip="A level is one column. Fill it to reach the next.")
    for world, played in enumerate(rows):
        y = CELLS[world][0].y
        table.scene(art.Strip(world), (MAP.x, y))
        table.scene(art.Sign(world), (MAP.left - 49, y))
        for column, (number, cell) in enumerate(zip(played, CELLS[world], strict=False)):
            at, key = shifted(cell.centre, -12), f"laid {world} {column}"
            if number == CHECKPOINT:
                table.put(key, art.Checkpoint(world), at, tip="A checkpoint: any number may follow it.")
            else:
                table.put(key, art.Stage(card_of(world, number)), at, scale=ON_MAP)
        if len(played) < LEVELS:
            look = art.Space(_wanted(view, world), True) if is_open(rows, world) else art.Space("", False)
            tip = f"Next in the {NAMES[world]}: {_wanted(view, world)}."
            tip = tip if is_open(rows, world) else "This space opens with the next level."
            table.put(f"space {world}", look, CELLS[world][len(played)].centre, tip=tip)


def _wanted(view: View, world: int) -> str:
    played = view.rows[world]
    if (open_worlds(view.rows) == 1 << world and not checkpointed(view.rows)) or not lane(played).ahead:
        return "checkpoint"
    return f"over {to_beat(played)}" if to_beat(played) else "any"


def _aids(table: Table, view: View) -> None:
    for text, x, width in (("Not yet played", AIDS.left + 90, 130), ("Checkpoints", AIDS.right - 46, 92)):
        table.put(f"heading {text}", Label(text, SMALL - 1, MUTED, BOLD, (width, 20)), (x, MAP.top - 14))
    hand = view.hands[table.me]
    for world, box in enumerate(AIDS.rows(len(WORLDS))):
        played = view.rows[world]
        mine = tuple(number_of(card) for card in hand if world_of(card) == world)
        tip = AID + " Yours are underlined." * bool(hand)
        table.put(
            f"aid {world}",
            art.ToCome(world, tuple(unplayed(played)), to_beat(played), mine),
            box.centre,
            tip=tip,
        )
        left = lane(played).checkpoints
        spots = line((box.right - 20, box.y), left, (-36, 0))
        tip = (
            f"A checkpoint lets the {NAMES[world]} start again from any number. Each level takes exactly one."
        )
        table.spread(f"flags {world}", [art.Checkpoint(world)] * left, spots, scale=0.64, tip=tip)


def _kit(table: Table, view: View) -> None:
    """The viewer's plate, and what all share: the deck and the pauses."""
    table.put("kit", Panel(KIT.size, "#00000044"), KIT.centre)
    table.plate(table.me, (KIT.left + 8 + SMALL_PLATE[0] / 2, KIT.top + 29), size=SMALL_PLATE)
    tip = "You draw a card for each that you play."
    table.put("deck", Deck(art.BACK, view.deck), DECK, scale=0.68, stock=True, tip=tip)
    table.label(f"Deck {view.deck}", shifted(DECK, 0, 63))
    pauses = (KIT.right - 68, KIT.top + 20)
    tip = (
        "A pause lets you exchange one or two cards, while the deck lasts."
        if view.pause_exchanges
        else PAUSING
    )
    table.spread("pauses", [_PAUSE] * view.pauses, row(pauses, view.pauses, 30, 96), scale=0.62, tip=tip)
    table.label(count(view.pauses, "pause") if view.pauses else "No pauses", shifted(pauses, 0, 26), tip=tip)


def _cards(known: tuple[int, ...], number: int) -> list[Card]:
    return [art.Stage(card) for card in known] if known else [art.BACK] * number


def _partners(table: Table, view: View) -> None:
    cells = PARTNERS.grid(2, 2, 6)
    for seat, cell in zip(table.seats[1:], cells, strict=False):
        table.plate(seat, (cell.x, cell.top + 22), size=SMALL_PLATE)
        looks = _cards(view.hands[seat], view.sizes[seat])
        table.spread(f"hand {seat}", looks, row((cell.x, cell.top + 70), len(looks), 34, 136), scale=FAR)
    if view.players <= 3:
        top = PARTNERS.top if view.players == 1 else cells[-1].top
        table.recent(Box(PARTNERS.left, top, PARTNERS.width, PARTNERS.bottom - top))


def _hand(table: Table, view: View) -> dict[int, str]:
    me, hand = table.me, view.hands[table.me]
    looks = _cards(hand, view.sizes[me])
    keys = table.spread(f"hand {me}", looks, fan(HAND, len(looks), 94, 464, 0.3), scale=IN_HAND)
    aside = _cards(view.aside, view.set_aside)
    for key, card in zip(
        table.spread("aside", aside, line(shifted(DECK, -10, -4), len(aside), (26, 8)), scale=0.55),
        view.aside,
        strict=False,
    ):
        table.click(key, TakeBack(f"aside {CARD_NAMES[card]}"))
    return dict(zip(hand, keys, strict=False))


def _markers(table: Table, view: View) -> None:
    """Markers lie on a world's next empty space. Of those that are off the map, only the viewer's show."""
    if view.players == 1:
        return
    moving, placed = bool(table.moves) and view.phase is Phase.MARK, {}
    owner = view.actor if moving else table.me
    seats = [*(seat for seat in reversed(table.seats) if seat != owner), owner]  # on top, to be picked up
    for number, (kind, words) in enumerate(MARKERS.items()):
        where = list(view.can if kind == "can" else view.needs)
        if moving:
            where[view.actor] = placed[kind] = int(table.draft.get(kind, where[view.actor]))
        home = (KIT.left + 138, KIT.top + 96 + 50 * number)
        table.put(f"home {kind}", Slot((60, 36), radius=8), home)
        table.put(
            f"means {kind}", Label(words, SMALL, CREAM, box=(140, 22), align="left"), shifted(home, 104)
        )
        for seat in seats:
            world = where[seat]
            look, tip = art.Marker(seat, kind == "can"), f"{table.name(seat)}: “{words}.”"
            if world != NO_WORLD:
                there = [other for other in seats if where[other] == world]
                centre = shifted(CELLS[world][len(view.rows[world])].centre, 0, 46 * number - 23)
                at = row(centre, len(there), 42, 48)[there.index(seat)].at
                table.put(f"marker {kind} {seat}", look, at, scale=0.85, tip=tip, origin=f"plate {seat}")
            elif seat == owner:
                table.put(f"marker {kind} {seat}", look, home, tip=tip)
        if moving:
            key = f"marker {kind} {view.actor}"
            for world in WORLDS:
                if len(view.rows[world]) < LEVELS and world != placed[kind]:
                    table.drag(key, f"space {world}", Draft({kind: world}))
            if placed[kind] != NO_WORLD:
                table.drag(key, f"home {kind}", Draft({kind: NO_WORLD}))
    if moving:
        table.focus = table.button(
            Button("End turn", key=_end_key(table)), CHOICE, marks(placed["can"], placed["needs"])
        )
        table.prompt("drag your markers to the map if you like, then end your turn.")


def _hero(table: Table, view: View) -> None:
    if view.latest == NO_WORLD:
        table.put("hero", art.Hero("stand"), (MAP.left - 49, MAP.top - 14), scale=0.7, tip=HERO)
        return
    played = view.rows[view.latest]
    at = shifted(CELLS[view.latest][len(played) - 1].centre, 30, 5)
    card = card_of(view.latest, played[-1])
    pose, way, tip = "stand", None, HERO
    if view.phase is Phase.END or table.cue == "clear":
        pose = "cheer" if table.cue == "clear" or level(view.rows) == LEVELS else "fallen"
    elif played[-1] != CHECKPOINT:
        tip = f"{HERO} {feat(card).value} the {obstacle(card)}."
    if table.cue == "lay":
        doing = None if played[-1] == CHECKPOINT else feat(card)
        pose, way = doing.name.lower() if doing else "cheer", Way(_crossing(at, doing), CROSSING)
    table.put("hero", art.Hero(pose), at, way=way, tip=tip)


def _crossing(end: Point, doing: Feat | None) -> tuple[Point, ...]:
    """The hero's path over a card: one arc, a long glide, or three lunges."""
    points = []
    for step in range(16):
        part = step / 16
        ahead, height = part, 0.0
        if doing is Feat.JUMP:
            height = 46 * sin(pi * part)
        elif doing is Feat.FLY:
            height = 40 * min(1, 2.5 * sin(pi * part)) + 4 * sin(6 * pi * part)
        elif doing is Feat.FIGHT and part < 0.75:
            ahead = 0.3 * abs(sin(4 * pi * part))
        points.append(shifted(end, -art.CELL[0] * (1 - ahead), -height))
    return tuple(points)


def _careful(view: View, move: str, world: int, number: int) -> Action:
    """The move, or a warning first if anyone could see that it throws the match away."""
    if doom(laid(view.rows, world, number)) and not doom(view.rows):
        return Draft({"risk": move, "world": world, "number": number})
    return move


def _turn(table: Table, view: View, hand: dict[int, str]) -> None:
    offers = [
        (key, world_of(card), number_of(card), f"run {CARD_NAMES[card]}", run_refusal(view.rows, card))
        for card, key in hand.items()
    ]
    for world in WORLDS:
        for flag in range(lane(view.rows[world]).checkpoints):
            offers.append(
                (
                    f"flags {world}:{flag}",
                    world,
                    CHECKPOINT,
                    f"checkpoint {NAMES[world]}",
                    checkpoint_refusal(view.rows, world),
                )
            )
    for key, world, number, move, why_not in offers:
        if move not in table.moves:
            table.refuse(key, why_not)
            continue
        table.drag(key, f"space {world}", _careful(view, move, world, number))
        for other in WORLDS:
            if other != world and len(view.rows[other]) < LEVELS:
                table.refuse(key, f"That belongs in the {NAMES[world]}.", f"space {other}")
        table.refuse(key, "You may exchange cards only after you place a checkpoint.", "deck")
        if number == CHECKPOINT:
            continue
        if lost := skipped(view.rows, card_of(world, number)):
            tag = Tag(f"Skips {', '.join(map(str, lost))}", ink=BAD)
            table.preview(key, f"space {world}", tag, shifted(table.pieces[f"space {world}"].at, 0, -50))
        elif not doom(laid(view.rows, world, number)):
            table.doubt("pause", f"Your {NAMES[world]} {number} fits and skips nothing, and pauses are few.")
    verbs = {move.split()[0] for move in table.moves}
    tone = Tone.QUIET if verbs & {"run", "checkpoint"} else Tone.MAIN
    if "pause" in verbs:
        words = "Pause, to exchange" if view.pause_exchanges else "Spend a pause"
        table.button(Button(words, icon="pause", tone=tone), CHOICE, "pause")
    elif "pass" in verbs:
        table.button(Button("Pass", tone=Tone.PLAIN), CHOICE, "pass")
    table.focus = next(iter(table.drags), "")
    things = " or ".join(
        words for verb, words in (("run", "a card"), ("checkpoint", "a checkpoint")) if verb in verbs
    )
    if view.seat is None and view.sizes[view.actor]:
        table.prompt(f"open your side to play a card{f', or drag {things} to its world' * bool(things)}.")
    elif things and doom(view.rows):
        table.prompt(f"you cannot win now. {PLAY_ON}")
    elif things:
        table.prompt(f"drag {things} to its world’s empty space.")
    else:
        table.prompt("nothing fits, so you must spend a pause.")


def _warning(table: Table, view: View) -> None:
    why = doom(laid(view.rows, int(table.draft["world"]), int(table.draft["number"])))
    box = WARNING
    table.put("warning", art.Notice(box.size, "This would lose the match", why), box.centre)
    back = Draft(dict.fromkeys(table.draft))
    table.focus = table.button(
        Button("Think again", width=ANSWER_WIDTH), (box.x - 104, box.bottom + 32), back
    )
    table.button(
        Button("Play it anyway", tone=Tone.BOLD, width=ANSWER_WIDTH),
        (box.x + 104, box.bottom + 32),
        str(table.draft["risk"]),
    )
    table.prompt("after that move, no order of the cards could win.")


def _exchange(table: Table, view: View, hand: dict[int, str]) -> None:
    for card, key in hand.items():
        table.drag(key, "deck", f"aside {CARD_NAMES[card]}")
        if key not in table.drags:
            table.refuse(key, f"You can exchange only {count(view.set_aside, 'card')}.")
    done = Button(_exchange_words(view), key=_end_key(table))
    key = table.button(done, CHOICE, "exchange", "First drag a card to the deck.")
    table.focus = key if "exchange" in table.moves else next(iter(table.drags), "")
    most = count(min(MOST_EXCHANGED, view.deck), "card")
    if view.seat is None and view.sizes[view.actor]:
        table.prompt(f"open your side to exchange up to {most}, or go on.")
    elif table.drags:
        table.prompt(f"{'now' if view.paused else 'you may'} exchange up to {most}: drag them to the deck.")
    else:
        table.prompt("draw your new cards.")
