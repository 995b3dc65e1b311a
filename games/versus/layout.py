"""Versus on the table: three fronts between two screens."""

from tabletop.engine.words import count
from tabletop.table.geometry import Box
from tabletop.table.layout import TakeBack
from tabletop.table.looks import Deck, LowScreen, Screen, Slot, Tag
from tabletop.table.table import Table
from tabletop.table.theme import GOLD, INK, MARGIN, PLAY
from tabletop.table.zones import fan, row

from .art import BACK, EMBLEM, Front, Prize, troop
from .rules import DECKS, POSITIONS, Phase, Side, View, taker

FIELD = Box(290, 142, 700, 282)
FRONTS = FIELD.columns(3, 12)
HIDE = Box(FIELD.left - 12, PLAY.top + 8, FIELD.width + 24, 82)  # the rival's screen
TRAY = Box(FIELD.left - 12, FIELD.bottom + 8, FIELD.width + 24, 112)  # behind one's own
HAND = (FIELD.x, PLAY.bottom - 59)
SIDE = MARGIN + 116  # the middle of the left column
STACKED, PRIZED, HELD = 0.62, 0.54, 0.74  # card scales


def lay_out(table: Table, view: View) -> None:
    mine, theirs = view.sides[table.me], view.sides[table.rival]
    table.duel_plates([sum(side.won) for side in view.sides])
    table.recent(Box(FIELD.right + 30, FIELD.top, 240, 230))
    _deck(table, view)
    for position in POSITIONS:
        table.scene(Front(FRONTS[position].size, position + 1), FRONTS[position].centre)
        for seat in table.seats:
            _front(table, view, seat, position)
    for seat, y in ((table.rival, 176), (table.me, PLAY.bottom - 130)):
        won = view.sides[seat].won
        table.spread(f"won {seat}", map(Prize, won), row((SIDE, y), len(won), 42, 190), scale=0.42)
    _rival_screen(table, view, theirs)
    _own_screen(table, view, mine)


def _deck(table: Table, view: View) -> None:
    out = sum(
        len(cards) for side in view.sides for cards in (side.hand, side.won, *side.screened, *side.stacks)
    )
    prizes = sum(len(side.prizes) for side in view.sides) - sum(
        2 for p in POSITIONS if _taken(table, view, p)
    )
    gone = [card for side in view.sides for card in side.won]
    left = ", ".join(f"{copies - gone.count(value)} × {value}" for value, copies in DECKS[view.deck].items())
    cards = view.deck - out - prizes
    table.put(
        "deck", Deck(BACK, cards), (SIDE, 340), scale=0.76, stock=True, tip=f"Cards not yet won: {left}."
    )
    table.label(f"Deck  {cards}", (SIDE, 412))


def _taken(table: Table, view: View, position: int) -> bool:
    """Whether this position's prizes have gone to a winner."""
    settled = view.counted - (table.telling and table.cue != "taken")
    return position < settled and taker(*(side.stacks[position] for side in view.sides)) is not None


def _front(table: Table, view: View, seat: int, position: int) -> None:
    """One seat's half of a position: its half of the prize, its stack, and the sum where that is known."""
    side, box, outward = view.sides[seat], FRONTS[position], 1 if seat == table.me else -1
    y = box.y + outward * 61
    if position < len(side.prizes) and not _taken(table, view, position):
        value = side.prizes[position]
        tip = f"{table.name(seat)}'s half of the prize" + (
            f": {count(value, 'point')}." if value else " is secret."
        )
        table.put(f"prize {seat} {position}", Prize(value), (box.left + 38, y), scale=PRIZED, tip=tip)
    cards = side.stacks[position]
    spots = row((box.x + 33, y), len(cards), 22, 76)
    table.spread(f"stack {seat} {position}", map(troop, cards), spots, scale=STACKED)
    if view.phase is Phase.PRIZES:
        return
    added = sum(side.screened[position]) if view.seat == seat else 0
    words = f"Sum {sum(cards)}" + f" + {added}" * bool(added) if all(cards) else count(len(cards), "card")
    if position < view.counted and taker(*(side.stacks[position] for side in view.sides)) == seat:
        table.put(f"sum {seat} {position}", Tag(words, "trophy", GOLD, INK), (box.x + 33, y + outward * 61))
    elif cards or added:
        table.put(f"sum {seat} {position}", Tag(words), (box.x + 33, y + outward * 61))
    table.put(
        f"prize word {seat} {position}",
        Tag("Prize", fill="#00000000", ink=GOLD),
        (box.left + 38, y + outward * 54),
    )


def _rival_screen(table: Table, view: View, side: Side) -> None:
    seat, lifted = table.rival, view.phase in (Phase.LIFT, Phase.COUNT)
    spots = fan((FIELD.right + 150, HIDE.y), len(side.hand), 34, bend=-1)
    table.spread(f"hand {seat}", map(troop, side.hand), spots, scale=0.5)
    for position, cards in enumerate(side.screened):
        # Until the screen lifts nobody knows where they lie, so they all go in at the middle.
        x = FRONTS[position].x if lifted else HIDE.x
        table.spread(
            f"screened {seat} {position}", map(troop, cards), row((x, HIDE.y + 7), len(cards), 26), scale=0.46
        )
    look = Screen(HIDE.size, table.colour(seat), EMBLEM)
    _screen(table, seat, look, HIDE, lifted)


def _screen(table: Table, seat: int, look: Screen, box: Box, lifted: bool) -> None:
    """A standing screen, which is lifted off to the side of the table for a reveal."""
    aside = (FIELD.right + 150, box.y)
    tip = f"{table.name(seat)} places cards behind this screen."
    table.put(
        f"screen {seat}",
        look,
        aside if lifted else box.centre,
        -4 * lifted,
        scale=0.33 if lifted else 1,
        tip=tip,
    )


def _own_screen(table: Table, view: View, side: Side) -> None:
    seat, lifted, open_to_me = table.me, view.phase in (Phase.LIFT, Phase.COUNT), view.seat == table.me
    if open_to_me and not lifted:
        table.put(f"screen {seat}", LowScreen(TRAY.size, table.colour(seat)), TRAY.centre)
    else:
        _screen(table, seat, Screen(HIDE.size, table.colour(seat), EMBLEM), TRAY, lifted)
    slots = [f"slot {position}" for position in POSITIONS]
    for position, cards in enumerate(side.screened):
        at = (FRONTS[position].x if open_to_me or lifted else TRAY.x), TRAY.y + 7
        if open_to_me and not lifted:
            table.put(slots[position], Slot((FRONTS[position].width - 26, 92), "chevron_double_up"), at)
        scale = STACKED if open_to_me else 0.46
        keys = table.spread(
            f"screened {seat} {position}", map(troop, cards), row(at, len(cards), 50), scale=scale
        )
        for key, card in zip(keys, cards, strict=True):
            move = f"put {card} {position + 1}"
            table.drag(key, "hand", TakeBack(move))
            for other in POSITIONS:
                if other != position:
                    table.drag(key, slots[other], TakeBack(move, f"put {card} {other + 1}"))
    if table.drags:
        table.put("hand", Slot((330, 108)), HAND)
    keys = table.spread(f"hand {seat}", map(troop, side.hand), fan(HAND, len(side.hand), 84), scale=HELD)
    for key, card in zip(keys, side.hand, strict=True):
        for position in POSITIONS:
            table.drag(key, slots[position], f"put {card} {position + 1}")
    table.focus = keys[0] if keys else ""
    left = "each card" if len(keys) == 3 else "your last card" if len(keys) == 1 else "the other two cards"
    table.prompt(f"drag {left} to a position behind your screen.")
