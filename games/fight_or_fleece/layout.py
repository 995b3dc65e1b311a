"""Fight or Fleece on the table: each pasture has a deck, a row and a fold; the choices lie on the brook."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine.words import count
from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import Button, Card, Deck, Known, Slot, Stamp, Tag, Tone
from tabletop.table.looks.crib import Crib
from tabletop.table.theme import GREEN, MARGIN, PLAY, RED
from tabletop.table.zones import Spot, line

from .art import BACKS, FACES, Beast, Fold, Howl, Pastures, Sheep
from .rules import CRY, LONGEST_ROW, Phase, View
from .rules.flocks import CARDS, FRESH, HIDDEN, SHEEP, WOLF, Row, unguarded, winnings

DECK_X, ROW_X, ROW_STEP = 352, 508, 134
CARD_SCALE = 1.2
BROOK = (770, PLAY.y)
BELOW_FOLDS = (PLAY.x, 384)  # where the choices lie, side by side
FOLD = (372, 226)
ABREAST = 8  # sheep in a rank of the fold
RECENT = Box(MARGIN, 126, 232, 190)
DOUBTFUL = "It may have changed sides in a feast, or not. Only the giver knows."
CRIB = Crib(
    "The prey may…",
    (
        ("Rally: show your row", "Win a sheep for each in it. Pay instead if a wolf is loose."),
        ("Scatter: show their row", "Win a sheep for each in it. With a wolf, pay one for each card."),
        ("Feast: show nothing", "Give them your whole row."),
    ),
    GREEN,
)


def _level(table: Table, seat: int) -> float:
    return PLAY.y + (184 if seat == table.me else -184)


def _sheep(number: int) -> str:
    return count(number, "sheep", "sheep")


def _between(fewest: int, most: int) -> str:
    return _sheep(most) if fewest == most else f"{fewest} to {most} sheep"


def lay_out(table: Table, view: View) -> None:
    table.scene(Pastures(), TABLE.centre)
    counts = [view.sheep(seat) for seat in (0, 1)]
    table.duel_plates([low if low == high else f"{low}+" for low, high in counts])
    table.recent(RECENT.moved(0, 300) if table.trays else RECENT)
    x, foot = (PLAY.right - RECENT.x, PLAY.bottom - 12) if table.trays else (RECENT.x, PLAY.bottom - 86)
    table.put("crib", CRIB, (x, foot - CRIB.size[1] / 2))
    for seat in table.seats:
        _fold(table, seat, *counts[seat])
        _row(table, view, seat)
    _drama(table, view)
    if table.moves:
        (_answer if view.phase is Phase.ANSWER else _build)(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    for card in view.night.rows[tray.me]:
        tray.put(Beast(card))
    if tray.moves:
        tray.prompt("answer the cry" if view.phase is Phase.ANSWER else "what now?")
        for look, move in _answers(view) if view.phase is Phase.ANSWER else _steps(view, "they"):
            tray.offer(look.note if move == "yell" else f"{move.title()} · {look.note.lower()}", move)
    own, other = (_between(*view.sheep(seat)) for seat in (tray.me, 1 - tray.me))
    tray.note(f"You have {own}; they have {other}.")


def glossary() -> Iterator[Entry]:
    for card, copies in zip(CARDS, FRESH[0], strict=True):
        name, does, *_ = FACES[card]
        yield Entry("Cards", name, Beast(card), f"{does}. Each deck begins with {copies}.")
    yield Entry("In the fold", "Counted sheep", Sheep(), "One for each sheep in that deck. More sheep wins.")
    yield Entry("In the fold", "Doubtful sheep", Sheep(sure=False), DOUBTFUL)


def _fold(table: Table, seat: int, fewest: int, most: int) -> None:
    box = Box.around((PLAY.right - MARGIN - FOLD[0] / 2, _level(table, seat)), FOLD)
    if table.trays:
        box = table.own_box(seat, Box.around((MARGIN + FOLD[0] / 2, 234), FOLD))
    sign = f"{table.name(seat)}: {_between(fewest, most)}"
    tip = "The sheep in this deck. After a feast, only the giver knows how many moved."
    table.put(f"fold {seat}", Fold(FOLD, sign), box.centre, tip=tip)
    step = 44 if most <= 4 * ABREAST else 30
    spots = [
        Spot((box.left + 36 + n % ABREAST * 42 + n // ABREAST % 2 * 8, box.top + 52 + n // ABREAST * step))
        for n in range(most)
    ]
    for n, spot in enumerate(spots):
        table.put(
            f"sheep {seat} {n}",
            Sheep(n < fewest),
            spot.at,
            zone=f"flock {seat} {n < fewest}",
            tip=DOUBTFUL * (n >= fewest),
        )


def _place(table: Table, seat: int, number: int) -> Point:
    return ROW_X + ROW_STEP * number, _level(table, seat)


def _row(table: Table, view: View, seat: int) -> None:
    night, y = view.night, _level(table, seat)
    row, outward = night.rows[seat], 1 if seat == table.me else -1
    left = max(0, view.sizes[seat] - len(row))
    at = table.own_side(seat, (DECK_X, _level(table, table.me))) if table.trays else (DECK_X, y)
    deck = table.put(f"deck {seat}", Deck(BACKS[seat], left), shifted(at, 0, 4), scale=CARD_SCALE, stock=True)
    table.put(f"left {seat}", Tag(count(left, "card")), shifted(at, -4, 106 if at[1] > PLAY.y else -106))
    for number in range(LONGEST_ROW):
        slot = table.put(
            f"slot {seat} {number}", Slot(icon="paw"), _place(table, seat, number), scale=CARD_SCALE
        )
        if number == len(row) and seat == view.actor:
            table.drag(deck, slot, "draw")
        elif seat == view.actor and "draw" in table.moves:
            table.refuse(deck, "A row is filled from the left, one card at a time.", slot)
    looks: list[Card] = [
        BACKS[seat]
        if card == HIDDEN
        else Beast(card)
        if night.shown == seat
        else Known(Beast(card), BACKS[seat])
        for card in row
    ]
    home = night.carnivore if night.answer == "feast" else seat
    spots = line(_place(table, seat, 0), len(row), (ROW_STEP, 0))
    table.spread(f"row {seat}", looks, spots, scale=CARD_SCALE, origin=f"deck {home}")
    if view.phase is Phase.COUNT:
        return
    if night.carnivore is None:
        role = Tag("Starts this turn" if seat == view.starter else "Draws second")
    else:
        earns = f": earns {night.bounty}" if night.bounty else ""
        role = Tag(f"Carnivore{earns}", "paw", RED) if seat == night.carnivore else Tag("Prey", "sheep")
    if table.trays:
        role = replace(role, text=f"{table.name(seat)}: {role.text.lower()}")
    table.put(f"role {seat}", role, shifted(_place(table, seat, 1), 0, 106 * outward))


def _drama(table: Table, view: View) -> None:
    night, middle = view.night, (ROW_X + ROW_STEP, PLAY.y)
    if table.cue == "yell":
        table.put("yell", Howl(CRY), middle, -2)
        table.sound("drum")
        table.shake()
    elif table.cue in ("rally", "scatter") or night.answer == "feast":
        table.put("answer", Stamp(f"{night.answer or table.cue}!".upper(), GREEN), middle, -4)
    elif night.shown is not None:
        row = night.rows[night.shown]
        bitten = unguarded(row) if night.answer == "rally" else WOLF in row
        calm = "GUARDED" if WOLF in row else "NO WOLF"
        table.put("verdict", Stamp("WOLF!") if bitten else Stamp(calm, GREEN), middle, -4)


def _steps(view: View, rival: str) -> list[tuple[Button, str]]:
    bounty = view.yelling.bounty
    if view.phase is Phase.LAST_WORD:
        hold = Button("Keep quiet", "Nothing changes hands", tone=Tone.PLAIN)
    elif view.phase is Phase.CUT_IN:
        hold = Button("Keep quiet", f"{rival} will draw again", tone=Tone.PLAIN)
    elif view.phase is Phase.FIRST_ROW:
        hold = Button("Hold", f"{rival} will draw next", tone=Tone.PLAIN)
    else:
        hold = Button("Hold", f"{rival} {'may' if view.yelling.optional else 'must'} yell", tone=Tone.PLAIN)
    yell = f"Yell, and earn {_sheep(bounty)}" if bounty else f"Yell, and {rival} must answer"
    return [
        (Button("Draw", "One more card", "cards"), "draw"),
        (hold, "hold"),
        (Button(f"“{CRY}”", yell, "paw", Tone.BOLD), "yell"),
    ]


def _build(table: Table, view: View) -> None:
    rival, room = table.name(1 - view.actor), "draw" in table.moves
    if view.phase is Phase.LAST_WORD:
        table.prompt(
            f"{rival} has held. Yell{', or let the turn pass' if view.yelling.optional else ' now'}."
        )
    elif view.phase is Phase.CUT_IN:
        table.prompt(f"{rival} reaches for a card. Yell now, or keep quiet.")
    elif "yell" not in table.moves:
        table.prompt("drag another card from your deck, or hold." if room else "your row is full.")
    else:
        table.prompt(
            "drag another card from your deck, hold, or yell." if room else "your row is full. Hold, or yell."
        )
    offered = [(look, move) for look, move in _steps(view, rival) if move in table.moves]
    x, y = BELOW_FOLDS if table.trays else shifted(BROOK, 0 if len(offered) > 2 else -128)
    x -= sum(look.size[0] + 14 for look, _ in offered) / 2
    for look, move in offered:
        table.button(look, (x + look.size[0] / 2, y), move)
        x += look.size[0] + 14


def _answers(view: View) -> list[tuple[Button, str]]:
    row, facing = view.night.rows[view.actor], len(view.night.rows[1 - view.actor])
    bounty = view.night.bounty
    gain = 0 if HIDDEN in row else winnings("rally", row) - bounty
    rally = (
        "Show your row"
        if HIDDEN in row
        else f"Win {_sheep(gain)}"
        if gain > 0
        else f"{'Loose wolf' if unguarded(row) else 'For the yell'}: pay {_sheep(-gain)}"
        if gain
        else "No sheep moves"
    )
    feast = f"Give {_gift(row)}; pay {bounty}" if bounty else f"Give away {_gift(row)}"
    best = facing - bounty
    calm = f"win {'up to ' * (facing > 1)}{best}" if best > 0 else "no gain"
    scatter = f"No wolf: {calm}. Wolf: pay {facing + bounty}" if facing else "They have no row"
    return [
        (Button("Rally the mob", rally, "torch", Tone.MAIN if gain > 0 else Tone.PLAIN), "rally"),
        (Button("Scatter the flock", scatter, "run_fast", Tone.PLAIN), "scatter"),
        (Button("Let them feast", feast, "food_drumstick", Tone.PLAIN), "feast"),
    ]


def _answer(table: Table, view: View) -> None:
    table.prompt(f"{table.name(1 - view.actor)} cries wolf. How do you answer?")
    table.buttons(BELOW_FOLDS if table.trays else BROOK, _answers(view))
    table.focus = "button Rally the mob"


def _gift(row: Row) -> str:
    if HIDDEN in row or not row:
        return count(len(row), "card")
    plurals = {SHEEP: "sheep", WOLF: "wolves"}
    return ", ".join(count(row.count(card), card, plurals.get(card, "")) for card in sorted(set(row)))
