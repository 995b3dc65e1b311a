"""The table of Poker Gulch: the street above, the rivals in the road, and the viewer's board below."""

from itertools import accumulate

from tabletop.engine.words import count, listed
from tabletop.table import Table
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Badge, Deck, Icon, Label, Stamp, Tag
from tabletop.table.theme import BODY, CREAM, GOLD, INK, MUTED, PLAY, SMALLEST
from tabletop.table.walks import Patch
from tabletop.table.zones import line, row

from ..art import Backdrop, Building, Stagecoach
from ..art.pieces import STORE_CARD_BACK, Deed, Plaque, Star, card_tip
from ..rules.cards import STORE_BACK, STORE_DECK, back
from ..rules.dice import Dice, joined, rank_name, some
from ..rules.town import (
    BANK,
    DOCTOR,
    HALL,
    JAIL,
    NOBODY,
    PARTS,
    PLACES,
    ROW,
    STAR,
    Phase,
    View,
    leaders,
    score_parts,
)
from .boards import COUNTER, OWN, put_boards, put_coins, put_nuggets
from .gestures import offer_moves, out_of_cup, picked_dice, put_drawn
from .glossary import COACH_TIP, TIPS, glossary
from .tray import lay_tray

__all__ = ["glossary", "lay_out", "lay_tray"]

_WIDTHS = (164, 236, 160, 164, 150, 236, 154)
_LOTS = [
    Box(8 + right - width, PLAY.top + 4, width, 164)
    for width, right in zip(_WIDTHS, accumulate(_WIDTHS), strict=True)
]
_COACH_ROOM, _PORCH = 84, 126
_GIVES = (
    "A nugget for each 9",
    "All the money in the bank, at a point for each $2",
    "Draw a card for each jack, keep one",
    "Steal a deed or card: see one per queen",
    f"The star: breaks ties, {STAR} points",
    "Best poker hand: the left deed, and one more for each ace",
    "A remedy, if you got nothing",
)
_STAMPS = {"blast": ("BOOM!", "pop"), "dog": ("WOOF!", "drum")}


def lay_out(table: Table, view: View) -> None:
    street = Box(-120, PLAY.top, PLAY.width + 240, OWN.top - PLAY.top - 2)
    table.scene(Backdrop(street.size, 150), street.centre)
    picked = picked_dice(table, view)
    hands = list(view.kept)
    hands[table.me] = joined(hands[table.me], out_of_cup(view.cups[table.me], picked))
    for place, lot in enumerate(_LOTS):
        _put_place(table, view, place, lot)
        _put_claim(table, view, hands, place, shifted(lot.at(0.5, 1), 0, 66))
    _put_prizes(table, view)
    put_boards(table, view, picked)
    put_drawn(table, view)
    if table.moves:
        offer_moves(table, view)
    elif (view.place != NOBODY or view.phase is Phase.END) and not view.drawn:
        table.recent(COUNTER)
    if table.cue in _STAMPS:
        words, sound = _STAMPS[table.cue]
        table.put("stamp", Stamp(words), shifted(_LOTS[view.place].at(0.5, 0), 0, 24), -6, scale=0.7)
        table.sound(sound)
        table.shake()
    elif table.cue == "slam":
        table.sound("wood")
    if view.phase is Phase.END:
        _put_scores(table, view)


def _put_place(table: Table, view: View, place: int, lot: Box) -> None:
    spare = _COACH_ROOM * (place == BANK)
    table.scene(Building(place, lot.width - spare - 14), shifted(lot.centre, -spare / 2))
    table.put(f"place {place}", Patch(lot.size), lot.centre, tip=TIPS[place])
    plaque = Plaque((lot.width - 8, 44), _GIVES[place], view.place == place)
    table.put(f"plaque {place}", plaque, shifted(lot.at(0.5, 1), 0, 26), tip=TIPS[place])


def _put_claim(table: Table, view: View, hands: list[Dice], place: int, at: Point) -> None:
    """Who has taken the place, or would take it as the dice lie. Before any is kept, who took it last."""
    settled = place < len(view.takers)
    seats = leaders(hands, place)
    if settled:
        seats = [view.takers[place]] * (view.takers[place] != NOBODY)
    elif place == DOCTOR == view.place:
        seats = [seat for seat in range(len(hands)) if seat not in view.served]
    words, tip = (
        "nobody" if settled else "no claim",
        "Nobody's kept dice claim this place.",
    )
    if seats:
        dice, names = hands[seats[0]], listed(map(table.name, seats))
        words = (
            rank_name(dice) if place == HALL else "" if place == DOCTOR else some(dice.count(place), place)
        )
        tip = f"{names}: {'took' if settled else 'would take'} the {PLACES[place]} with {words}."
        if place == DOCTOR:
            words, tip = "to visit" * (len(seats) < 3), f"{names}: no place so far, and so a remedy."
        elif len(seats) > 1:
            words, tip = "tie", f"{names} tie with {words}. The sheriff would decide."
    fill, ink = (GOLD, INK) if settled and seats else ("#10171cdd", CREAM if seats else MUTED)
    if not any(hands) and place < len(view.last_takers) and (last := view.last_takers[place]) != NOBODY:
        seats, words = [last], "won last time"
        tip = f"{table.name(last)} took the {PLACES[place]} in the round before."
    tag = Tag(words, "", fill, ink, SMALLEST + 1)
    step = 26 if len(seats) < 4 else 20
    left = at[0] - (step * len(seats) + tag.size[0] * bool(words)) / 2
    for seat, spot in zip(seats, line((left + 11, at[1]), len(seats), (step, 0)), strict=True):
        table.put(f"claim {place} {seat}", Badge(seat, 26), spot.at, tip=tip)
    if words:
        table.put(f"claim {place}", tag, (left + step * len(seats) + tag.size[0] / 2 + 2, at[1]), tip=tip)


def _put_prizes(table: Table, view: View) -> None:
    mine, bank, shop, _, jail, hall, _ = ((lot.x, lot.top + _PORCH) for lot in _LOTS)
    tip = f"{count(view.mine, 'nugget')} left. The match ends with the round in which they run out."
    put_nuggets(table, "mine", view.mine, shifted(mine, -22), 7, tip)
    _figure(table, "mine left", view.mine, shifted(mine, 30), tip)

    vault, coach = shifted(bank, -_COACH_ROOM / 2), shifted(_LOTS[BANK].at(1, 1), -44, -40)
    put_coins(table, "bank", view.bank, shifted(vault, -28), TIPS[BANK])
    _figure(table, "in bank", f"${view.bank}", shifted(vault, 22), TIPS[BANK])
    tip = COACH_TIP
    table.put("stagecoach", Stagecoach(), coach, tip=tip)
    put_coins(table, "coach", view.coach, shifted(coach, 18, -43), tip)
    table.put("on coach", Tag(f"${view.coach}", points=BODY), shifted(coach, 0, -78), tip=tip)

    out = (card for cards in (*view.hands, *view.laid, view.drawn) for card in cards)
    cards = len(STORE_DECK) - sum(back(card) == STORE_BACK for card in out)
    tip = f"{count(cards, 'store card')} in the deck."
    table.put("store deck", Deck(STORE_CARD_BACK, cards), shifted(shop, -22), scale=0.36, stock=True, tip=tip)
    _figure(table, "in store", cards, shifted(shop, 26), tip)

    if view.sheriff == NOBODY:
        table.put("star", Star(), jail, scale=0.8, tip=TIPS[JAIL])
    else:
        tip = f"{table.name(view.sheriff)} is the sheriff."
        table.put("sheriff", Badge(view.sheriff, 34), shifted(jail, 18), tip=tip)
        table.put("sheriff's mark", Icon("police_badge", 38, GOLD), shifted(jail, -20), tip=tip)

    for number, (deed, spot) in enumerate(zip(view.row, row(hall, ROW, 67), strict=False)):
        tip = f"{card_tip(deed)} The best hand takes it{('', ' with an ace', ' with two aces')[number]}."
        table.put(f"row {number}", Deed(deed), spot.at, scale=0.76, zone="row", origin="deeds left", tip=tip)
    tip = "Deeds still to be posted. The match ends with the round in which the last is taken."
    left = Tag(f"{view.deeds_left} more", "script_text", points=SMALLEST)
    table.put("deeds left", left, shifted(_LOTS[HALL].at(0.5, 0), 0, 22), tip=tip)


def _figure(table: Table, key: str, figure: object, at: Point, tip: str) -> None:
    table.put(key, Label(str(figure), 24, CREAM, TITLE), at, tip=tip)


def _put_scores(table: Table, view: View) -> None:
    lines = []
    for seat, hand in enumerate(view.hands):
        cards = hand + view.fenced[seat]
        parts = score_parts(view.nuggets[seat], view.money[seat], seat == view.sheriff, cards)
        lines.append((*parts, sum(parts)))
    table.score_sheet("The reckoning", (*PARTS, "Points"), lines, (PLAY.x, PLAY.top + 60 + 19 * len(lines)))
