"""Idol Flattery on the table: the crowd stands at the hotel door, and a claim is set on three counters."""

from collections.abc import Iterator

from tabletop.engine.words import count
from tabletop.table import Draft, Entry, Table, Tray
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import Bubble, Button, Card, Deck, Icon, Known, Panel, Stamp, Tone
from tabletop.table.theme import FAINT, GREEN, PLAY
from tabletop.table.zones import fan, row

from .art import BACK, FAVOUR, Diva, Gauge, Glimpse, Hotel, Marker, Marquee, Press
from .rules import ADDS, FAVOURS, Phase, View, claiming, diva
from .rules.cards import DECK, HIDDEN, MOST, NAMES, NOUNS, SYMBOLS, Tally, covers, spoken

CROWD = Box(20, 256, 1240, 138)
GAUGES = (TABLE.x, 468)
HAND = (591, PLAY.bottom - 74)
ACTION_WIDTH = 190
RIVAL_HAND, SPARE = (985, PLAY.top + 62), (1206, PLAY.top + 64)
DIVA, CORNER_SPARE, CORNER_HAND = (TABLE.x, 186), (420, 180), (174, 560)
RECENT = Box(1028, 440, 232, 210)
RECENT_BETWEEN_TRAYS = Box(356, 526, 350, 130)
ROOMY = 10  # the largest crowd that stands at full size
ASKS = {
    Phase.PEEK: "peek at a card in the crowd",
    Phase.FACE: "put it back which way?",
    Phase.ADD: "add a card to the crowd",
    Phase.ANSWER: "do you believe it?",
}


def _actions(table: Table) -> Point:
    return 824 if table.trays else 916, HAND[1]


def _card(card: str) -> Card:
    return BACK if card == HIDDEN else Press(card)


def lay_out(table: Table, view: View) -> None:
    table.scene(Hotel(), TABLE.centre)
    table.put("marquee", Marquee(diva(view.past)), (TABLE.x, PLAY.top + 34))
    table.put("diva", Diva(), DIVA, tip="She gives a favour to whoever is right about the crowd.")
    table.duel_plates(view.favours)
    table.recent(RECENT_BETWEEN_TRAYS if table.trays else RECENT)
    spare = sum(DECK.values()) - len(view.crowd) - sum(map(len, view.hands))
    at = CORNER_SPARE if table.trays else SPARE
    table.put("deck", Deck(BACK, spare), at, scale=0.6, stock=True, tip="These cards stay out of the round.")
    _favours(table, view)
    _crowd(table, view)
    _hands(table, view)
    claim = _gauges(table, view)
    _speech(table, view)
    if table.moves:
        _ask(table, view, claim)


def lay_tray(tray: Tray, view: View) -> None:
    for index, place in enumerate(view.crowd):
        peek = f"peek {index + 1}" if view.phase is Phase.PEEK else None
        tray.put(Glimpse(index + 1, place.card, index == view.peeked), action=peek)
    for card in view.hands[tray.me]:
        tray.put(Glimpse(None, card), action=f"add {card}" if view.phase is Phase.ADD else None)
    if view.phase is Phase.CLAIM and tray.moves:
        _raise(tray, view)
        return
    tray.prompt(ASKS.get(view.phase, ""))
    tray.offer("Face down", "face down")
    tray.offer("Face up, for both", "face up")
    tray.offer(f"Add {'no more' if view.added else 'nothing'}, and go on to the claim", "done")
    tray.offer("Accept, and raise", "accept")
    tray.offer("Liar!", "liar")
    tray.note(f"Seen: {spoken(view.known)}")


def glossary() -> Iterator[Entry]:
    for card, copies in DECK.items():
        yield Entry(
            "Cards", NAMES[card], Press(card), f"It counts as {spoken(SYMBOLS[card])}. The deck has {copies}."
        )
    yield Entry(
        "Tokens", "Favour", FAVOUR, f"For being right about the crowd. The first to have {FAVOURS} wins."
    )


def _raise(tray: Tray, view: View) -> None:
    cameras, journalists, helicopters = (
        int(tray.draft.get(noun, said)) for noun, said in zip(NOUNS, view.claim, strict=True)
    )
    claim = cameras, journalists, helicopters
    tray.prompt("raise the claim, then make it")
    tray.across = len(NOUNS)
    for noun, number, most in zip(NOUNS, claim, MOST, strict=True):
        if number < most:
            tray.offer(f"+ {noun}", Draft({noun: number + 1}))
    if claim != view.claim:
        tray.offer("Claim it", claiming(claim))
        tray.offer("Start again", Draft(dict(zip(NOUNS, view.claim, strict=True))))
    tray.note(f"Claim: {spoken(claim) if any(claim) else 'nothing yet'}")
    tray.note("Certainly true" if any(claim) and covers(view.known, claim) else f"Seen: {spoken(view.known)}")


def _favours(table: Table, view: View) -> None:
    for seat in table.seats:
        plate = table.pieces[f"plate {seat}"].at
        spots = row(shifted(plate, 178 if plate[0] < TABLE.x else -178), FAVOURS, 37)
        table.spread(
            f"wanted {seat}", [Icon("heart_outline", 28, FAINT)] * FAVOURS, spots, tip="Three favours win."
        )
        table.spread(f"favours {seat}", [FAVOUR] * view.favours[seat], spots, scale=0.76, origin="diva")
    if table.cue == "favour":
        table.sound("chime")


def _crowd(table: Table, view: View) -> None:
    box = CROWD.moved(0, -16 * table.trays)
    table.put("crowd", Panel(box.size, "#00000000"), box.centre)
    scale = 0.96 if len(view.crowd) <= ROOMY else 0.82
    for index, (place, spot) in enumerate(
        zip(view.crowd, row(box.centre, len(view.crowd), 108 * scale), strict=True)
    ):
        look, held = _card(place.card), index == view.peeked
        if place.card != HIDDEN and not (place.up or held):
            look = Known(look, BACK)
        at = shifted(spot.at, 0, -16 * held)
        key = table.put(f"place {index}", look, at, -5 * held, scale=scale * (1.1 if held else 1))
        table.click(key, f"peek {index + 1}")
        if place.up and view.phase is Phase.PEEK:
            table.refuse(key, "That card is already face up.")
        seen = () if place.up else tuple(seat for seat, saw in enumerate(place.seen) if saw)
        tip = f"Seen by {' and '.join(map(table.name, seen)) or 'all'}."
        table.put(f"marker {index}", Marker(index + 1, seen), (spot.at[0], box.bottom + 12), tip=tip)
        if view.phase is Phase.PEEK and key in table.clicks and (place.card == HIDDEN or not table.focus):
            table.focus = key


def _hands(table: Table, view: View) -> None:
    if table.trays:
        for seat, hand in enumerate(view.hands):
            spots = fan(table.own_side(seat, CORNER_HAND), len(hand), 46)
            table.spread(f"hand {seat}", map(_card, hand), spots, scale=0.7)
        return
    hand = view.hands[table.rival]
    table.spread(f"hand {table.rival}", map(_card, hand), fan(RIVAL_HAND, len(hand), 46, bend=-1), scale=0.62)
    hand = view.hands[table.me]
    keys = table.spread(f"hand {table.me}", map(_card, hand), fan(HAND, len(hand), 88), scale=0.86)
    why_not = {
        Phase.PEEK: "First peek at a card in the crowd.",
        Phase.FACE: "First put back the card that you peeked at.",
        Phase.CLAIM: "You have finished adding. Now make your claim.",
        Phase.ANSWER: "First accept the claim, or cry liar.",
    }
    for key, card in zip(keys, hand, strict=True):
        table.drag(key, "crowd", f"add {card}")
        if view.phase in why_not:
            table.refuse(key, why_not[view.phase])


def _accounted(view: View, known: int) -> str:
    if all(place.card != HIDDEN for place in view.crowd):
        return f"{known} in the crowd"
    return f"{known} face up" if view.seat is None else f"you know of {known}"


def _gauges(table: Table, view: View) -> Tally:
    """The claim as it stands, or as it is being set. In a showdown the count climbs toward it."""
    setting = view.phase is Phase.CLAIM and bool(table.moves)
    claim = list(view.claim)
    for kind, (noun, spot) in enumerate(zip(NOUNS, row(GAUGES, 3, 204 if table.trays else 236), strict=True)):
        said, known = view.claim[kind], view.known[kind]
        foot = _accounted(view, known)
        if setting:
            claim[kind] = int(table.draft.get(noun, said))
            table.counter(
                noun, Gauge(kind, claim[kind], known, foot, claim[kind] > said), spot.at, said, MOST[kind]
            )
            continue
        met = None
        if view.phase is Phase.SHOWDOWN and said:
            met = True if known >= said else False if all(place.up for place in view.crowd) else None
            foot = f"{known} there" if met is None else f"{known}: enough" if met else f"only {known}"
        tip = f"The claim stands at {count(said, noun)}."
        table.put(f"counter {noun}", Gauge(kind, said, known, foot, met=met), spot.at, tip=tip)
    return claim[0], claim[1], claim[2]


def _speech(table: Table, view: View) -> None:
    if not view.bids:
        return
    claimer = view.bids[-1].seat
    words = {claimer: f"{spoken(view.claim)}, darling!"}
    if view.phase is Phase.SHOWDOWN:
        words[1 - claimer] = "Liar!"
    for seat, said in words.items():
        low = seat == table.me and not table.trays
        look = Bubble(said, "down" if low else "up", points=30 if seat != claimer else 19, most=206)
        reach = 36 + look.size[1] / 2
        table.put(
            f"says {seat}", look, shifted(table.pieces[f"plate {seat}"].at, 4, -reach if low else reach)
        )
    if table.cue == "liar":
        table.sound("drum")
    if view.phase is Phase.SHOWDOWN and table.cue not in ("liar", "flip"):
        stamp = (
            Stamp("ALL TRUE", GREEN, 24) if covers(view.known, view.claim) else Stamp("TOO TALL!", points=24)
        )
        table.put("verdict", stamp, _actions(table), -6)


def _ask(table: Table, view: View, claim: Tally) -> None:
    rival = table.name(1 - view.actor)
    if view.phase is Phase.PEEK:
        table.prompt("click a face-down card in the crowd to peek at it.")
    elif view.phase is Phase.FACE:
        table.prompt(f"put it back face down, or face up for {rival} to see too.")
        down = Button("Face down", "Keep it to yourself", width=ACTION_WIDTH)
        up = Button("Face up", "Show it to both", tone=Tone.PLAIN)
        table.buttons(_actions(table), [(down, "face down"), (up, "face up")], upright=True)
        table.focus = "button Face down"
    elif view.phase is Phase.ADD:
        room = "one more card" if view.added == ADDS - 1 else "up to two cards"
        deed = (
            f"open your side to add {room}" if view.seat is None else f"drag {room} into the crowd, face down"
        )
        table.prompt(f"{deed}, or go on to your claim.")
        done = Button("Add no more" if view.added else "Add nothing", "On to the claim", width=ACTION_WIDTH)
        table.button(done, _actions(table), "done")
    elif view.phase is Phase.CLAIM:
        table.prompt("raise at least one of the three counters, then make your claim.")
        note = (
            "Raise a counter"
            if claim == view.claim
            else "Certainly true"
            if covers(view.known, claim)
            else "More than is face up"
            if view.seat is None
            else "More than you know"
        )
        look = Button("Make the claim", note, width=ACTION_WIDTH)
        table.button(
            look, _actions(table), claiming(claim), "Raise at least one number with its plus button."
        )
    else:
        table.prompt(f"does the crowd hold {spoken(view.claim)}?")
        accept = Button("Accept", "Then you must raise", tone=Tone.PLAIN, width=ACTION_WIDTH)
        liar = Button("Liar!", "Turn the crowd up", tone=Tone.BOLD)
        table.buttons(_actions(table), [(accept, "accept"), (liar, "liar")], upright=True)
        if covers(view.known, view.claim) and "accept" in table.moves:
            table.doubt("liar", "The cards that you have seen already make this claim true.")
