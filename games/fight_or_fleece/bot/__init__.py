"""Bots for Fight or Fleece.

Easy draws a couple of cards and yells when it really has a wolf. Medium plays the mixed strategy that regret
minimisation finds for one turn between fresh flocks (model.py). Hard plays what self-play found for
the whole match (features.py).
"""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from tabletop.bots import Turn
from tabletop.bots.network import Trained
from tabletop.bots.solver import Strategy, solve
from tabletop.engine import parse
from tabletop.engine.chance import draw

from ..rules import ANSWERS, YELLING, Phase, State, View
from ..rules.flocks import SHEEP, WOLF, unguarded
from .features import features
from .model import Spot, TurnModel
from .reasons import reason
from .styles import styled

ITERATIONS = 60_000
MARGIN = 16  # sheep


class GameBrain(Trained[State, View]):
    labels = ("draw", "hold", "yell", *ANSWERS)
    members, training, habits = 1, 3_000_000, 0.1
    habitual = slice(-9, None)
    pace = 80_000

    def easy(self, turn: Turn[View]) -> str:
        row = turn.view.night.rows[turn.seat]
        if turn.view.phase is Phase.ANSWER:
            return turn.rng.choice(("feast", "scatter")) if WOLF in row else "rally"
        if WOLF in row and "yell" in turn.moves:
            return "yell"
        more = WOLF not in row and (len(row) == 1 or turn.rng.random() < 0.3)
        return _allowed(turn, "draw" if more else "hold")

    def medium(self, turn: Turn[View]) -> str:
        return _in_style("solved", "solved", turn)

    def features(self, view: View) -> list[float]:
        return features(view)

    def truths(self, state: State) -> list[float]:
        row, ahead = state.night.rows[1 - state.actor], self.lead(state) * (-1 if state.actor else 1)
        return [row.count(SHEEP) / 2, WOLF in row, unguarded(row), ahead]

    def lead(self, state: State) -> float:
        first, second = state.standing()
        return (first - second) / MARGIN

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_in_style, "until wolf", "scatter"),
            "never-challenge": partial(_in_style, "until wolf", "timid"),
            "always-lie": partial(_in_style, "loud", "bold"),
            "never-lie": partial(_in_style, "cries wolf", "timid"),
            "crafty": _crafty,
            "farm-two-clean": _two_clean,
            "farm-copy": self.by_a_copy,
        }

    def solve(self) -> Strategy:
        unpaid, paid = TurnModel(YELLING["barred"], YELLING["allowed"]), TurnModel(YELLING["costly"])
        return solve(unpaid, ITERATIONS, Random(0)) | solve(paid, ITERATIONS // 2, Random(0))


def _spot(view: View) -> Spot:
    seat, rows = view.actor, view.night.rows
    return Spot(
        view.yelling, view.phase, seat == view.starter, tuple(sorted(rows[seat])), len(rows[1 - seat])
    )


def _allowed(turn: Turn[View], move: str) -> str:
    """A deck may be too thin for another draw, and the starter may have to yell."""
    return next(choice for choice in (move, "hold", "yell") if choice in turn.moves)


def _in_style(drawing: str, answering: str, turn: Turn[View]) -> str:
    style = answering if turn.view.phase is Phase.ANSWER else drawing
    return _allowed(turn, draw(styled(style, _spot(turn.view)), turn.rng))


def _crafty(turn: Turn[View]) -> str:
    """Keeps a starting row short, builds a long one to rally with, and scatters rather than pay."""
    spot = _spot(turn.view)
    if spot.phase is Phase.ANSWER:
        return "rally" if not unguarded(spot.row) else "scatter" if SHEEP in spot.row else "feast"
    return _allowed(turn, "hold" if spot.starter or unguarded(spot.row) else "draw")


def _two_clean(turn: Turn[View]) -> str:
    """Starts with two cards, draws to a wolf as second, and feasts when the rival chose to yell."""
    view, row = turn.view, turn.view.night.rows[turn.seat]
    if view.phase is Phase.ANSWER:
        return "feast" if turn.seat == view.starter or WOLF in row else "rally"
    return _allowed(
        turn, "draw" if WOLF not in row and (turn.seat != view.starter or len(row) < 2) else "hold"
    )
