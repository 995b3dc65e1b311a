"""Easy forgets every board that it leaves. Medium remembers, and keeps its two sites level.

Hard also plans whole sets, so as to leave the rich spaces to itself and not to a rival. It surveys pairs that
its bag can complete, keeps or shops for the third tile, hurries where a rival is about to build, and puts off
the last centre while it believes that it is well behind or, in a crowd, not clearly ahead. Once the
centres are built, it plays the last turns out before it chooses.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from tabletop.bots import Finisher, Turn
from tabletop.engine import parse

from ..rules import State
from ..rules.site import MAP, in_a_set
from ..rules.tiles import DELIVERED, GRANT_POINTS, INSPECTION_POINTS, NAMED, NAMES, Special, special
from ..rules.view import (
    HAND,
    OFFICE,
    PLAYS,
    REFILL,
    ROOM_OF,
    ROUNDS,
    Phase,
    View,
    heaps_of,
    hindrance,
    price,
    without,
)
from .plans import PER_TILE, SHREWD, STEADY, Outlook, greediest, merit, short_of_a_set
from .reasons import reason

FADING = 0.7  # how much of what was seen of the heaps still holds a round later
LOOK = 0.15
ERRAND = 0.8  # what the office gains when a set waits for a tile that the bag lacks
WHIM = 0.9  # how far a beginner's fancy may move the worth of a choice
END_WORK = 1_200  # steps


class GameBrain(Finisher[State, View]):
    pace = 7_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        view = turn.view
        boards = tuple(board if room in view.live else None for room, board in enumerate(view.boards))
        hazy = replace(
            view,
            boards=boards,
            scores=(0, 0),
            surveys=tuple(survey if site in view.live else () for site, survey in enumerate(view.surveys)),
        )
        if view.stage.phase is Phase.BUILD:
            return _build(turn, rash=turn.rng.random() < 0.5)
        outlook = Outlook(hazy, STEADY)
        return max(turn.moves, key=lambda move: _worth(outlook, move) + WHIM * turn.rng.random())

    def medium(self, turn: Turn[View]) -> str:
        if turn.view.stage.phase is Phase.BUILD:
            return _build(turn)
        outlook = Outlook(turn.view, STEADY)
        return max(turn.moves, key=lambda move: _worth(outlook, move))

    def appraised(self, turn: Turn[View]) -> str:
        view, outlook = turn.view, Outlook(turn.view, SHREWD)
        if view.stage.phase is not Phase.BUILD:
            return max(turn.moves, key=lambda move: _worth(outlook, move))
        site = _room(view)
        first = outlook.build(site, view.surveys[site], view.begun)[1]
        return _build_move(*first) if first else turn.moves[0]

    def alternatives(self, turn: Turn[View]) -> Sequence[str]:
        """A set is already planned to its last tile."""
        return () if turn.view.stage.phase is Phase.BUILD else turn.moves

    def budget(self, view: View) -> int:
        return END_WORK * (view.stage.closing or view.stage.round == ROUNDS)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"crafty": self._crafty}

    def _crafty(self, turn: Turn[View]) -> str:
        """Builds a set at its lower site, then looks again, and shops when the bag is nearly empty."""
        view = turn.view
        if view.stage.phase is not Phase.CHAIR:
            return self.medium(turn)
        work = [4, 6] if view.scores[0] <= view.scores[1] else [6, 4]
        wishes = [1, 2, *work] if len(view.bag) < 2 and not view.stage.last else [*work, 1, 2]
        return next((f"sit {chair}" for chair in wishes if f"sit {chair}" in turn.moves), turn.moves[0])


def _room(view: View) -> int:
    return ROOM_OF[view.chairs[view.stage.turn]]


def _build_move(tile: int, cell: int, turn: int) -> str:
    return f"build {NAMES[tile]} {MAP.names[cell]} {turn}"


def _build(turn: Turn[View], rash: bool = False) -> str:
    if turn.moves[0].startswith("return"):
        return turn.moves[0]
    return _build_move(*greediest(turn.view, _room(turn.view), rash))


def _worth(outlook: Outlook, text: str) -> float:
    view, move = outlook.view, parse(text)
    room = _room(view)
    if move.verb == "sit":
        return _chair(outlook, move.numbers[0])
    if move.verb == "take":
        office, heap = view.boards[OFFICE], move.numbers[0] - 1
        assert office
        return (
            len(office.piles[heap])
            - price(office, heap)
            + 0.5 * sum(map(outlook.keeping, office.piles[heap]))
            + outlook.supplying(office.piles[heap])
        )
    if move.verb == "done":
        return 0
    tile = NAMED[move.words[0]]
    if move.verb == "play":
        return _special(outlook, room, tile, view.hand)
    if move.verb != "survey":
        return -outlook.keeping(tile)
    away = view.stage.phase is Phase.SEND
    site = 1 - room if away else room
    survey = view.surveys[site]
    return outlook.surveying(site, tile, survey[move.numbers[0] - 1] if move.numbers else None, away)


def _special(outlook: Outlook, site: int, tile: int, hand: tuple[int, ...], trust: float = 1) -> float:
    """What a special gains, less the tiles that it uses up."""
    view, weights, rest = outlook.view, outlook.weights, without(hand, tile)
    gain = LOOK * (not outlook.final)
    match special(tile):
        case Special.INSPECTION:
            gain = outlook.gain(site, INSPECTION_POINTS)
        case Special.GRANT:
            gain = outlook.gain(view.scores[1] < view.scores[0], GRANT_POINTS)
        case Special.DELIVERY:
            gain = min(DELIVERED, view.supply + 1) * outlook.tile
        case Special.STAKE:
            best = max(outlook.surveying(site, other) for other in rest)
            gain = outlook.gain(site, trust * best) - outlook.tile
        case Special.COURIER:
            best = max(outlook.surveying(1 - site, other, away=True) for other in rest)
            gain = trust * weights[1 - site] * best - outlook.tile
        case Special.RETHINK:
            here = view.surveys[site]
            mends = any(in_a_set((*without(here, old), other)) for old in here for other in rest)
            gain = trust * weights[site] * PER_TILE * (3 if outlook.final else 1) * mends
    return gain - outlook.tile - (outlook.keeping(tile) - merit(tile)) / 2


def _chair(outlook: Outlook, chair: int) -> float:
    view, room = outlook.view, ROOM_OF[chair]
    taken = chair in view.chairs and chair != view.chairs[outlook.seat]
    toll, bag = outlook.temper.toll * outlook.tile * taken, view.bag
    if room == OFFICE:
        office, gain = view.boards[OFFICE], float(REFILL)
        if office:
            purse = len(bag) - taken
            heaps = [heap for heap in heaps_of(chair) if price(office, heap) <= max(1, purse)]
            seen = max(len(office.piles[heap]) - min(purse, price(office, heap)) for heap in heaps)
            gain += (seen - gain) * FADING ** (view.stage.round - view.seen[OFFICE])
        errand = ERRAND * bool(outlook.stuck)
        return min(gain, 1 + view.supply) * outlook.tile * outlook.temper.shopping + errand - toll
    if len(bag) <= taken:
        waiting = chair not in PLAYS and not short_of_a_set(view.surveys[room])
        return PER_TILE * outlook.weights[room] * waiting - toll - 0.1
    rough = outlook if outlook.final else Outlook(view, replace(outlook.temper, shrewd=False))
    if chair in PLAYS:
        here, there = view.surveys[room], view.surveys[1 - room]
        gains = [
            max(0, _special(rough, room, tile, bag, outlook.temper.errands))
            for tile in bag
            if not hindrance(tile, bag, here, there)
        ]
        return outlook.temper.specials * _best_drawn(gains, PLAYS[chair]) - toll
    gains = [rough.surveying(room, tile) for tile in bag]
    return outlook.gain(room, _best_drawn(gains, 1)) - outlook.tile - toll


def _best_drawn(gains: list[float], picks: int) -> float:
    """Roughly what the best few of five drawn are worth: each is the mean of its share of the ranking."""
    ranked, share = sorted(gains, reverse=True), max(1, round(1.3 * len(gains) / HAND))
    return sum(fmean(ranked[pick * share :][:share] or [0]) for pick in range(picks))
