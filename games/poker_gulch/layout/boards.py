"""The seats' boards: the viewer's large at the bottom, and each rival's summed up in the street."""

from tabletop.engine.words import count, listed
from tabletop.table import Table
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Cup, Icon, Label, Panel, Slot, Tag
from tabletop.table.theme import BODY, CREAM, FAINT, GOLD, LARGE, RED, SMALL, SMALLEST, darker
from tabletop.table.zones import Spot, column, heap, line, row

from ..art import PokerDie
from ..art.pieces import Board, Coin, Deed, Ledger, Nugget, Star, card_look, card_tip
from ..rules.cards import BACKS, CARDS, DEED_BACK, STORE_BACK, Cards, back
from ..rules.dice import HAND, NAMES, RANKS, UNSEEN, joined, rank_name
from ..rules.town import HALL, NOBODY, PARTS, PLACES, STAR, Phase, View, score_parts

OWN = Box(8, 440, 1264, 218)
KEPT, TRAY = Box(384, 448, 344, 74), Box(384, 530, 344, 122)
COUNTER = Box(252, 528, 476, 126)  # where choices are made while the town is settled
CUP_REST: Point = (316, 592)
_SHELF, _HAND = Box(744, 448, 520, 72), Box(744, 526, 520, 128)
_RIVAL, _PLATE, _RIVALS_AT = (312, 112), (184, 44), (640, 378)
_STACK, _DIE_STEP, CARD_SCALE = 10, 66, 0.9
MONEY_TIP = "Dollars pay for extra dice and for bribes. Each $2 is a point at the end."
NUGGET_TIP = "Nuggets: each is a point."
STAR_TIP = f"The sheriff's star: it breaks every tie, and is worth {STAR} points at the end."
RANK_ORDER = f"From the top: {', '.join(reversed(RANKS))}."
RANK_TIP = f"The best hand takes the town hall. {RANK_ORDER}"
DIE_TIPS = (
    *(f"Most {NAMES[place]}s takes the {PLACES[place]}." for place in range(HALL)),
    "With the best hand, each ace is one more deed.",
)


def put_coins(table: Table, zone: str, dollars: int, at: Point, tip: str) -> None:
    """Stacks that grow upward, and close up as there come to be more."""
    stacks = row(at, -(-dollars // _STACK), 10, 10)
    spots = [Spot(shifted(stacks[n // _STACK].at, 0, 10 - 2.2 * (n % _STACK))) for n in range(dollars)]
    table.spread(zone, [Coin()] * dollars, spots, tip=tip)


def put_nuggets(table: Table, zone: str, nuggets: int, at: Point, step: float, tip: str) -> None:
    table.spread(zone, [Nugget()] * nuggets, heap(at, nuggets, step), tip=tip)


def put_boards(table: Table, view: View, picked: int) -> None:
    """`picked` has a bit for each die that the viewer has picked out of the cup."""
    for seat, spot in zip(table.seats[1:], row(_RIVALS_AT, len(table.seats) - 1, 317), strict=True):
        _rival(table, view, seat, Box.around(spot.at, _RIVAL))
    _own(table, view)
    _own_dice(table, view, picked)
    _own_cards(table, view)


def _plate_words(view: View, seat: int) -> tuple[str, str]:
    """The score as far as it is known, and a note."""
    hidden = any(card in BACKS for card in view.hands[seat])
    note = ""
    if view.bribes[seat]:
        note = f"offers ${view.bribes[seat]}"
    elif view.phase in (Phase.KEEP, Phase.TURN) and seat not in view.queue:
        note = "has chosen"
    return f"{view.points(seat)}{'+' * hidden}", note


def _sum(view: View, seat: int) -> str:
    """What the score on a plate is made of."""
    cards = view.hands[seat] + view.fenced[seat]
    parts = score_parts(view.nuggets[seat], view.money[seat], seat == view.sheriff, cards)
    named = [f"{name.lower()}: {part}" for name, part in zip(PARTS, parts, strict=True) if part]
    words = f"Points from {'; '.join(named)}." if named else "No points so far."
    kinds = {DEED_BACK: "deed", STORE_BACK: "store card"}
    if unseen := [count(cards.count(card), kind) for card, kind in kinds.items() if card in cards]:
        words += f" The + is for {listed(unseen)}, face down and not counted."
    return words + " A theft hides which deeds are where." * (DEED_BACK in cards)


def _wealth(table: Table, view: View, seat: int, purse: Point, poke: Point, points: float) -> None:
    money, nuggets = view.money[seat], view.nuggets[seat]
    put_coins(table, f"coins {seat}", money, purse, MONEY_TIP)
    table.put(
        f"money {seat}",
        Label(f"${money}", points, CREAM, BOLD),
        shifted(purse, 8 + points * 1.7),
        tip=MONEY_TIP,
    )
    put_nuggets(table, f"nuggets {seat}", nuggets, poke, 4, NUGGET_TIP)
    if not nuggets:
        table.put(f"no gold {seat}", Icon("gold", 20, FAINT), poke, tip=NUGGET_TIP)
    table.put(
        f"gold {seat}",
        Label(str(nuggets), points, GOLD, BOLD),
        shifted(poke, points * 1.9),
        tip=NUGGET_TIP,
    )


def _star(table: Table, at: Point, scale: float) -> None:
    table.put("star", Star(), at, scale=scale, tip=STAR_TIP)


def _wobble(table: Table, view: View, seat: int) -> float:
    """The tilt of a cup that is being shaken."""
    if table.cue != "shake" or len(view.kept[seat]) == HAND:
        return 0
    return 16 if sum(map(len, view.cups)) % 2 else -16


def _rival(table: Table, view: View, seat: int, box: Box) -> None:
    hand, kept = view.hands[seat], view.kept[seat]
    score, note = _plate_words(view, seat)
    summary = f"${view.money[seat]}, {count(view.nuggets[seat], 'nugget')}"
    summary += f"{', the star' * (seat == view.sheriff)}. "
    summary += "Cards that you are sure of lie face up." if hand else "No cards in hand."
    ledger = Ledger(table.name(seat), summary, hand, view.fenced[seat])
    table.put(f"board {seat}", Board(box.size, table.colour(seat), ledger), box.centre)
    table.plate(seat, (box.left + 96, box.top + 28), score, note, size=_PLATE, tip=_sum(view, seat))
    _wealth(table, view, seat, (box.left + 204, box.top + 27), (box.left + 269, box.top + 27), SMALL)
    cup, y = f"cup {seat}", box.top + 79
    leather = Cup(table.colour(seat), "horseshoe")
    tip = f"{table.name(seat)}'s cup hides the dice not yet kept."
    table.put(cup, leather, (box.left + 28, y), _wobble(table, view, seat), scale=0.25, tip=tip)
    spots = line((box.left + 70, y), HAND, (37, 0))
    for number, spot in enumerate(spots):
        table.put(f"pit {seat} {number}", Panel((33, 35), "#00000055", None, 8), spot.at)
    table.spread(f"kept {seat}", (PokerDie(face, seat) for face in kept), spots, scale=0.62, origin=cup)
    under = [PokerDie(face, seat) for face in view.cups[seat] if face != UNSEEN]
    table.spread(f"under {seat}", under, spots[len(kept) :], scale=0.5, dim=True, origin=cup)
    deeds = sum(back(card) == DEED_BACK for card in hand)
    for kind, held, down, scale in (
        (DEED_BACK, deeds + len(view.fenced[seat]), -15, 0.34),
        (STORE_BACK, len(hand) - deeds, 15, 0.2),
    ):
        at, tip = (box.left + 261, y + down), count(held, "deed" if kind == DEED_BACK else "store card")
        table.spread(f"{kind}s {seat}", [card_look(kind)] * held, [Spot(at)] * held, scale=scale, tip=tip)
        if held:
            table.put(f"{kind} count {seat}", Label(str(held), SMALL, CREAM, BOLD), shifted(at, 29), tip=tip)
    if seat == view.sheriff:
        _star(table, (box.left + 14, box.top + 1), 0.62)
    for card, spot in zip(view.laid[seat], line((box.left + 66, box.top - 3), 5, (28, 0)), strict=False):
        mark = Tag("", CARDS[card].icon, RED, points=SMALLEST)
        table.put(f"laid {seat} {card}", mark, spot.at, tip=card_tip(card))


def _own(table: Table, view: View) -> None:
    me, left = table.me, OWN.left
    table.put(f"board {me}", Board(OWN.size, table.colour(me)), OWN.centre)
    table.plate(me, (left + 124, OWN.top + 38), *_plate_words(view, me), tip=_sum(view, me))
    _wealth(table, view, me, (left + 40, OWN.top + 94), (left + 134, OWN.top + 94), LARGE)
    if me == view.sheriff:
        _star(table, (left + 210, OWN.top + 94), 0.82)
    laid, place = view.laid[me], Box(left + 10, OWN.top + 124, 226, 84)
    empty = (
        ("", "") if laid else ("lightning_bolt", "No tricks played" if table.trays else "Play tricks here")
    )
    tip = "Red store cards are tricks. They are played while choosing dice."
    table.put("tricks", Slot(place.size, *empty), place.centre, tip=tip)
    for card, cell in zip(laid, place.inset(2).grid(2, 3 if len(laid) > 4 else 2), strict=False):
        tag = Tag(CARDS[card].title, CARDS[card].icon, RED, points=SMALLEST)
        table.put(f"laid {me} {card}", tag, cell.centre, tip=card_tip(card))


def _own_dice(table: Table, view: View, picked: int) -> None:
    me = table.me
    kept, cup = view.kept[me], view.cups[me]
    table.put("kept", Panel(KEPT.size, "#1f4a35", darker(GOLD, 0.3)), KEPT.centre)
    spots = row(KEPT.centre, HAND, _DIE_STEP)
    for number, spot in enumerate(spots):
        table.put(f"pit {me} {number}", Panel((56, 58), "#00000033"), spot.at)
    table.spread(f"kept {me}", (PokerDie(face, me) for face in kept), spots, origin=f"cup {me}")
    chosen = [face for number, face in enumerate(cup) if picked >> number & 1]
    hand = joined(kept, chosen)
    words = ("Kept dice", rank_name(hand) if hand else "none yet")
    looks = Label(words[0], SMALL), Label(words[1], BODY + 1, CREAM, TITLE)
    table.spread("rank", looks, column((CUP_REST[0], KEPT.y), 2, 24), tip=RANK_TIP)
    if view.place != NOBODY or view.phase is Phase.END:
        return
    table.put("tray", Panel(TRAY.size, "#00000044", FAINT), TRAY.centre)
    showing = bool(cup) and UNSEEN not in cup and view.phase in (Phase.KEEP, Phase.TURN)
    at = CUP_REST if showing else TRAY.centre
    leather = Cup(table.colour(me), "horseshoe")
    table.put(f"cup {me}", leather, at, -14 if showing else _wobble(table, view, me), scale=0.62)
    free = iter(spots[len(kept) :])
    for number, spot in enumerate(row(shifted(TRAY.centre, 0, -24), len(cup) * showing, _DIE_STEP)):
        out = picked >> number & 1
        at, angle = (next(free).at, -8) if out else (spot.at, 0)
        look, rolled = PokerDie(cup[number], me), table.cue == "slam"
        table.put(
            f"die {number}", look, at, angle, rolled=rolled, origin=f"cup {me}", tip=DIE_TIPS[look.face]
        )


def _spots(box: Box, number: int, width: float) -> list[Spot]:
    step = min(width + 5, (box.width - width) / max(1, number - 1))
    return line((box.left + width / 2, box.y), number, (step, 0))


def _own_cards(table: Table, view: View) -> None:
    me = table.me
    deeds: Cards = tuple(card for card in view.hands[me] if back(card) == DEED_BACK)
    store = [card for card in view.hands[me] if back(card) == STORE_BACK]
    shelf = [*(Deed(deed, True) for deed in view.fenced[me]), *map(Deed, deeds)]
    for number, (deed, spot) in enumerate(zip(shelf, _spots(_SHELF, len(shelf), 84), strict=True)):
        tip = card_tip(deed.card) + " It is fenced, and cannot be stolen." * deed.fenced
        table.put(f"deed {number}", deed, spot.at, zone=f"deeds {me}", tip=tip)
    for number, (card, spot) in enumerate(zip(store, _spots(_HAND, len(store), 90), strict=True)):
        look, tip = card_look(card), card_tip(card)
        table.put(f"card {number}", look, spot.at, scale=CARD_SCALE, zone=f"stores {me}", tip=tip)
    if not shelf:
        table.put("no deeds", Slot(_SHELF.inset(0, 2).size, "", "Deeds from the town hall"), _SHELF.centre)
    if not store:
        hint = Slot(_HAND.inset(0, 3).size, "store", "Goods and tricks from the store")
        table.put("no cards", hint, _HAND.centre)
