"""Versus on the table: three fronts between two screens. For the count, the fronts fill the table."""

from collections.abc import Iterator

from tabletop.engine.words import count, listed
from tabletop.table import Entry, Table, TakeBack, Tray
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Badge, Deck, LowScreen, Note, Screen, Slot, Tag
from tabletop.table.pen import Layer
from tabletop.table.theme import GOLD, INK, MARGIN, PLAY, SHADE
from tabletop.table.zones import Spot, fan, row

from .art import BACK, EMBLEM, Position, Prize, troop
from .art.scenery import Camp, Contours, Front
from .rules import DECKS, HIDDEN, POSITIONS, Phase, Side, View, taker

FIELD = Box(290, 138, 700, 282)
FRONTS = FIELD.columns(3, 12)
WIDE_FRONTS = Box(FIELD.left, PLAY.top + 14, FIELD.width, PLAY.height - 28).columns(3, 12)
HIDE = Box(FIELD.left - 12, PLAY.top + 6, FIELD.width + 24, 82)  # the rival's screen
TRAY = Box(FIELD.left - 12, FIELD.bottom + 6, FIELD.width + 24, 110)  # behind one's own
HAND = (FIELD.x, PLAY.bottom - 62)
CAMPS = (FIELD.left + 92, FIELD.right - 92)
LEFT, RIGHT = MARGIN + 116, FIELD.right + 150  # the middles of the side columns
RECENT, CORNER_RECENT = Box(RIGHT - 120, FIELD.top, 240, 300), Box(RIGHT - 120, 280, 240, 240)
DECK = (LEFT, 340)
WON_STEP, WON_SPAN = 46, 190
SCREENED, STACKED, HELD = 0.46, 0.62, 0.76  # card scales
WON_ROW = 6
GOAL = "After three rounds, the larger sum takes both halves of a prize. If level, fewer cards win."


def lay_out(table: Table, view: View) -> None:
    table.scene(Contours(), PLAY.centre)
    for x in CAMPS:
        table.scene(Camp(table.colour(table.me)), (x, HAND[1]))
    table.duel_plates([_score(side) for side in view.sides])
    table.recent(CORNER_RECENT if table.trays else RECENT)
    table.put(
        "goal",
        Note((RECENT.width, 126), "Winning a prize", GOAL),
        (LEFT if table.trays else RIGHT, PLAY.bottom - 77),
    )
    _deck(table, view)
    for position, front in enumerate(WIDE_FRONTS if view.phase is Phase.COUNT else FRONTS):
        table.put(f"front {position}", Front(front.size, position + 1), front.centre)
    for seat, y in ((table.rival, 176), (table.me, PLAY.bottom - 132)):
        for position in POSITIONS:
            _front(table, view, seat, position)
        if table.trays:
            front = (WIDE_FRONTS if view.phase is Phase.COUNT else FRONTS)[0]
            table.put(
                f"owner {seat}",
                Badge(seat, 26),
                shifted(front.at(0, 0.72 if seat == table.me else 0.28), -17),
            )
        won = view.sides[seat].won
        at = table.own_side(seat, (LEFT, 160)) if table.trays else (LEFT, y)
        table.spread(f"won {seat}", map(Prize, won), _winnings(at, len(won), at[1] > PLAY.y), scale=0.42)
    _rival_screen(table, view, view.sides[table.rival])
    _own_screen(table, view, view.sides[table.me])


def lay_tray(tray: Tray, view: View) -> None:
    side = view.sides[tray.me]
    tray.columns = tray.across = len(POSITIONS)
    tray.prompt("put a card on a position")
    for position, prize in enumerate(side.prizes):
        tray.put(Position(position + 1, prize, side.stacks[position] + side.screened[position]))
    for card in dict.fromkeys(side.hand):
        for position in POSITIONS:
            tray.offer(f"Put {card} on {position + 1}", f"put {card} {position + 1}")
    for position, cards in enumerate(side.screened):
        for card in dict.fromkeys(cards):
            tray.offer(f"Lift {card} off {position + 1}", TakeBack(f"put {card} {position + 1}"))
    tray.note(f"In hand: {listed(side.hand) or 'nothing'}")


def glossary() -> Iterator[Entry]:
    for value in DECKS[45]:
        copies = listed((f"{deck[value]} in the deck of {size}" for size, deck in DECKS.items()))
        yield Entry(
            "Cards", f"Troop {value}", troop(value), f"It adds {value} to its stack. There are {copies}."
        )
    yield Entry("Prizes", "Your half", Prize(3), "Whoever wins the position scores both halves of its prize.")
    yield Entry("Prizes", "Their half", Prize(HIDDEN), "Only your rival knows what it is worth.")


def _score(side: Side) -> int | str:
    known = sum(side.won)
    return known if all(side.won) else f"{known}+?" if known else "?"


def _winnings(at: Point, cards: int, low: bool) -> list[Spot]:
    """One row by the plate, and a second toward the deck before the numbers would be covered."""
    near = cards if cards <= WON_ROW else (cards + 1) // 2
    return row(at, near, WON_STEP, WON_SPAN) + row(
        shifted(at, 0, -62 if low else 62), cards - near, WON_STEP, WON_SPAN
    )


def _taker(view: View, position: int) -> int | None:
    return taker(*(side.stacks[position] for side in view.sides)) if position < view.counted else None


def _taken(table: Table, view: View, position: int) -> bool:
    """Whether this position's prizes have gone to a winner. They stay for a beat after they are turned up."""
    just_shown = position == view.counted - 1 and table.telling and table.cue != "taken"
    return _taker(view, position) is not None and not just_shown


def _deck(table: Table, view: View) -> None:
    out = sum(
        len(cards) for side in view.sides for cards in (side.hand, side.won, *side.screened, *side.stacks)
    )
    prizes = sum(len(side.prizes) for side in view.sides) - sum(
        2 for p in POSITIONS if _taken(table, view, p)
    )
    gone = [card for side in view.sides for card in side.won]
    left = ", ".join(f"{copies - gone.count(value)} {value}s" for value, copies in DECKS[view.deck].items())
    cards = view.deck - out - prizes
    tip = f"{'Not yet won' if all(gone) else 'Not known to be won'}: {left}."
    table.put("deck", Deck(BACK, cards), DECK, scale=0.72, stock=True, tip=tip)
    table.label(f"Deck  {cards}", shifted(DECK, 0, 68))


def _front(table: Table, view: View, seat: int, position: int) -> None:
    """One seat's half of a position: its half of the prize, its stack, and the sum where that is known."""
    side, outward, counting = view.sides[seat], 1 if seat == table.me else -1, view.phase is Phase.COUNT
    box, cards = (WIDE_FRONTS if counting else FRONTS)[position], side.stacks[position]
    if counting:
        prize_at, stack_at, size, reach = (
            (box.x, box.y + outward * 66),
            (box.x, box.y + outward * 184),
            0.84,
            122,
        )
    else:
        y = box.y + outward * 61
        prize_at, stack_at, size, reach = (box.left + 38, y), (box.x + 33, y), STACKED, 76
    if position < len(side.prizes) and not _taken(table, view, position):
        value = side.prizes[position]
        tip = f"{table.name(seat)}'s half of the prize" + (
            f": {count(value, 'point')}." if value else " is secret."
        )
        table.put(
            f"prize {seat} {position}", Prize(value), prize_at, scale=0.66 if counting else 0.54, tip=tip
        )
        if not counting:
            table.put(
                f"word {seat} {position}",
                Tag("Prize", "", SHADE, GOLD),
                (prize_at[0], y + outward * 54),
            )
    table.spread(
        f"stack {seat} {position}", map(troop, cards), row(stack_at, len(cards), 36 * size, reach), scale=size
    )
    added = sum(side.screened[position]) if view.seat == seat else 0
    words = f"Sum {sum(cards) + added}" if all(cards) else count(len(cards), "card")
    tag = Tag(words, "trophy", GOLD, INK) if _taker(view, position) == seat else Tag(words)
    if cards or added or position < view.counted:
        table.put(f"sum {seat} {position}", tag, (stack_at[0], stack_at[1] + outward * (70 * size + 18)))


def _screen(table: Table, view: View, seat: int, box: Box, lifted: bool = False) -> None:
    """A standing screen, which is lifted off to the side for a reveal."""
    look = Screen(HIDE.size, table.colour(seat), EMBLEM)
    if lifted or view.phase in (Phase.LIFT, Phase.COUNT):
        table.put(
            f"screen {seat}",
            look,
            table.own_side(seat, (LEFT, 470 if seat == table.me else HAND[1]))
            if table.trays
            else (RIGHT, box.y),
            -4,
            scale=0.33,
            layer=Layer.TABLE if lifted else Layer.COVER,
        )
    else:
        table.put(
            f"screen {seat}", look, box.centre, tip=f"{table.name(seat)} places cards behind this screen."
        )
        if table.trays:
            name = Tag(f"{table.name(seat)}'s side", table.shape(seat))
            table.put(f"side {seat}", name, box.at(0.22, 0.5), layer=Layer.COVER)


def _rival_screen(table: Table, view: View, side: Side) -> None:
    seat = table.rival
    _screen(table, view, seat, HIDE, lifted=any(side.prizes))
    spots = fan((RIGHT, HAND[1] if table.trays else HIDE.y), len(side.hand), 34, bend=-1)
    table.spread(f"hand {seat}", map(troop, side.hand), spots, scale=0.5)
    for position, cards in enumerate(side.screened):
        # Until the screen lifts nobody knows where they lie, so they all go in at the middle.
        at = FRONTS[position].x if view.phase is Phase.LIFT or any(cards) else HIDE.x, HIDE.y + 7
        table.spread(
            f"screened {seat} {position}", map(troop, cards), row(at, len(cards), 26), scale=SCREENED
        )


def _own_screen(table: Table, view: View, side: Side) -> None:
    seat, mine = table.me, view.seat == table.me
    slots = [f"slot {position}" for position in POSITIONS]
    if mine and view.phase not in (Phase.LIFT, Phase.COUNT):
        table.put(f"screen {seat}", LowScreen(TRAY.size, table.colour(seat)), TRAY.centre)
        for slot, front in zip(slots, FRONTS, strict=True):
            table.put(slot, Slot((front.width - 26, 92), "chevron_double_up"), (front.x, TRAY.y + 7))
    else:
        _screen(table, view, seat, TRAY)
    for position, cards in enumerate(side.screened):
        at = FRONTS[position].x if mine or view.phase is Phase.LIFT else TRAY.x, TRAY.y + 7
        spots, scale = row(at, len(cards), 50), STACKED if mine else SCREENED
        for key, card in zip(
            table.spread(f"screened {seat} {position}", map(troop, cards), spots, scale=scale),
            cards,
            strict=True,
        ):
            move = f"put {card} {position + 1}"
            table.drag(key, "hand", TakeBack(move))
            for other in set(POSITIONS) - {position}:
                table.drag(key, slots[other], TakeBack(move, f"put {card} {other + 1}"))
    if table.drags:
        table.put("hand", Slot((330, 118)), HAND)
    keys = table.spread(f"hand {seat}", map(troop, side.hand), fan(HAND, len(side.hand), 86), scale=HELD)
    for key, card in zip(keys, side.hand, strict=True):
        for position in POSITIONS:
            table.drag(key, slots[position], f"put {card} {position + 1}")
            table.refuse(
                key, "Cards go behind your screen first, just below the position.", f"front {position}"
            )
    table.focus = keys[0] if keys else ""
    left = "each card" if len(keys) == 3 else "your last card" if len(keys) == 1 else "the other two cards"
    table.prompt(f"drag {left} to a position behind your screen.")
