"""Horsepower on the table: the court, the card at its side, and each seat's symbols along the bottom."""

from tabletop.engine.words import count, listed
from tabletop.table import Table
from tabletop.table.geometry import TABLE, Box, shifted
from tabletop.table.looks import Deck, Label, Stamp, Tag
from tabletop.table.theme import CREAM, GOLD, INK, PLAY
from tabletop.table.walks import Patch
from tabletop.table.zones import row

from .. import art
from ..rules import ROW, TO_WIN, VOLLEY, Phase, View, most_alike, tally, would_win
from ..rules.shots import SHOTS
from ..rules.twists import CONDITIONS, MEANINGS, SYMBOLS
from . import court
from .glossary import glossary

__all__ = ["glossary", "lay_out"]

SIDE = 1158  # the middle of the right column
CALLED = (SIDE, PLAY.top + 167)
OFFER = (court.AREA.x, 286)
DECK, GOAL, CONDITION = (SIDE, 140), (SIDE, 246), (SIDE, 412)
RECENT = Box(SIDE - 108, 280, 216, 246)
RECENT_UNDER_SHOT = Box(RECENT.left, RECENT.bottom - 148, RECENT.width, 148)
SEATS = Box(8, 554, 1264, 104)
CONDITION_CARDS = Box.around((court.AREA.x + 60, 236), (684, 210)).grid(3, 3, 12)


def lay_out(table: Table, view: View) -> None:
    contest = view.contest
    table.scene(art.Loft(), TABLE.centre)
    _seats(table, view)
    if not contest.shot:
        _offer(table, view)
        return
    shot = SHOTS[contest.shot]
    taker = f"plate {table.cue.removeprefix('award ')}" if table.cue.startswith("award") else "deck"
    tip = f"Its symbols are {listed(shot.symbols)}. At its foot are two conditions for overtime."
    table.put(f"card {contest.shot}", art.ShotCard(contest.shot), CALLED, tip=tip, origin=taker)
    if contest.condition:
        table.put("condition", _condition(contest.condition), CONDITION)
    else:
        table.recent(RECENT_UNDER_SHOT)
    if contest.distance and view.phase is not Phase.WIND:
        court.lay(table, view)
    if table.cue == "stage":
        table.put(
            "stage",
            Stamp("DOUBLE OVERTIME!" if contest.stage == VOLLEY else "OVERTIME!", points=40),
            OFFER,
            -4,
        )
        table.sound("drum")
    if table.moves:
        _ask(table, view)


def _condition(name: str, suggested: bool = False) -> art.ConditionCard:
    return art.ConditionCard(name, CONDITIONS[name].title, CONDITIONS[name].rule, suggested)


def _seats(table: Table, view: View) -> None:
    contest, seats = view.contest, len(view.won)
    for seat, spot in enumerate(row(SEATS.centre, seats, 250 if seats < 6 else 211)):
        cards = view.won[seat]
        thrown = [one.seat for one in contest.attempts[: None if view.phase is Phase.LANDED else -1]]
        missed = seat in thrown and seat not in contest.scorers and contest.stage != VOLLEY
        out = bool(contest.shot) and (missed or seat not in contest.throwers)
        note = "sank it" if seat in contest.scorers else "out of this shot" if out else ""
        table.plate(seat, shifted(spot.at, 0, -26), most_alike(cards), note, out, (204, 44))
        held = tally(cards)
        names = listed(SHOTS[card].name for card in cards)
        tip = (
            f"{count(len(cards), 'card')}: {names}."
            if cards
            else "No cards yet. Three that share a symbol win."
        )
        table.put(
            f"tally {seat}",
            art.Tally(tuple(held[symbol] for symbol in SYMBOLS)),
            shifted(spot.at, 0, 26),
        )
        cells = Box.around(shifted(spot.at, 0, 26), art.Tally.size).columns(len(SYMBOLS))
        for symbol, cell in zip(SYMBOLS, cells, strict=True):
            words = f"{symbol.title()}: {held[symbol]} of {TO_WIN}. {MEANINGS[symbol]}\n{tip}"
            table.put(f"sign {seat} {symbol}", Patch(cell.size), cell.centre, tip=words)
    if contest.shot and (winners := would_win(view.won, contest.shot)):
        table.put("stakes", _match_point(table, winners), (court.AREA.right - 170, PLAY.top + 42))


def _match_point(table: Table, winners: list[int]) -> Tag:
    return Tag(
        f"Wins for {table.name(winners[0]) if len(winners) == 1 else count(len(winners), 'player')}",
        "trophy",
        GOLD,
        INK,
    )


def _offer(table: Table, view: View) -> None:
    left = len(SHOTS) - len(view.row) - len(view.discards) - sum(map(len, view.won))
    table.put("deck", Deck(art.BACK, left), DECK, stock=True, tip=f"{count(left, 'shot')} in the deck.")
    table.put("goal", Label("Three cards that share a symbol win.", 15, CREAM, box=(200, 44)), GOAL)
    table.recent(RECENT)
    for shot, spot in zip(view.row, row(OFFER, ROW, 280), strict=False):
        key = table.put(f"card {shot}", art.ShotCard(shot), spot.at, scale=1.12)
        table.click(key, f"pick {shot}")
        if (winners := would_win(view.won, shot)) and not table.result:
            table.put(f"stakes {shot}", _match_point(table, winners), shifted(spot.at, 0, 200))
    table.prompt("call a shot. Everyone tries it, and you go first.")


def _ask(table: Table, view: View) -> None:
    if view.phase is Phase.CONDITION:
        suggests = SHOTS[view.contest.shot].suggests
        for name, cell in zip(
            sorted(CONDITIONS, key=lambda name: name not in suggests), CONDITION_CARDS, strict=True
        ):
            tip = "The card suggests this one." * (name in suggests)
            move, why_not = f"condition {name}", "That would make this throw no harder."
            table.button(_condition(name, name in suggests), cell.centre, move, why_not, tip, key=move)
        table.prompt("set a condition for overtime. It binds you too.")
    elif view.court.mirrored:
        table.prompt("off-hand: pull back and up, then let go. Or arrows, then Space.")
    elif view.court.meter:
        table.prompt("pull back to aim, and let go when the power is right. Or ↑ ↓, Space.")
    else:
        table.prompt("press anywhere, pull back and down, and let go. Or arrows, Space.")
