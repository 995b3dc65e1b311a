"""Brains whose `hard` checks its first thoughts by playing on from them, under the game's own rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import exp, fsum
from random import Random
from typing import Any, ClassVar, TypeVar

from tabletop.bots.brain import Brain, Turn
from tabletop.bots.racing import played_on, race
from tabletop.bots.search import PASS_COST, believed
from tabletop.engine.rules import Rules, SeatView

V = TypeVar("V", bound=SeatView)
S = TypeVar("S", bound=Rules[Any])


class Lookahead(Brain[S, V], ABC):
    """The game gives a `shortlist`, a quick `playout` move, and an `evaluate` that says when to stop."""

    caution: ClassVar[float] = 0.5  # standard errors by which a move must beat the favourite

    @abstractmethod
    def shortlist(self, turn: Turn[V]) -> Sequence[str]:
        """The moves worth playing on from, the favourite first. One alone is made with no search."""

    @abstractmethod
    def budget(self, view: V) -> int:
        """The steps of imagined play that this decision deserves."""

    def hard(self, turn: Turn[V]) -> str:
        steps = 0

        def world() -> tuple[S, float]:
            nonlocal steps
            steps += PASS_COST
            return believed(self.game.rules, turn.view, self, turn.rng)[0], turn.rng.random()

        def worth(imagined: tuple[S, float], move: str) -> float:
            nonlocal steps
            for state in played_on(*imagined, move, self.playout):
                steps += 1
                if prospects := self.evaluate(state, turn.view):
                    return prospects[turn.seat]
            return state.result().shares()[turn.seat]

        work = int(self.budget(turn.view) * turn.effort)
        return race(self.shortlist(turn), world, worth, work, self.caution, lambda: steps)


class Finisher(Lookahead[S, V]):
    """For a game whose playouts are too slow and too noisy, until its `budget` says that the end is near.

    An appraisal counts points. Playing out counts wins, so it finds the gamble that a trailing seat needs.
    """

    caution = 1.0

    @abstractmethod
    def appraised(self, turn: Turn[V]) -> str:
        """The move that looks best with no playing on. Every seat makes it in imagined play."""

    def alternatives(self, turn: Turn[V]) -> Sequence[str]:
        """The moves that might do better."""
        return turn.moves

    def shortlist(self, turn: Turn[V]) -> Sequence[str]:
        return [self.appraised(turn), *(self.alternatives(turn) if self.budget(turn.view) else ())]

    def playout(self, state: S, rng: Random) -> str:
        moves = sorted(state.moves())
        return self.appraised(Turn(state.view(state.actor), moves, rng)) if moves[1:] else moves[0]


def prospects(worths: Sequence[float], spread: float) -> list[float]:
    """Each seat's chance of winning, if a lead of `spread` makes a seat e times as likely as another."""
    odds = [exp((worth - max(worths)) / spread) for worth in worths]
    return [one / fsum(odds) for one in odds]
