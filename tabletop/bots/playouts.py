"""A seat's chance of winning, by playing on from states that it could believe in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from random import Random
from typing import Any, NamedTuple

from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain
from tabletop.bots.racing import played_on
from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, Rules, SeatView

HASTE = 0.05  # of `medium`'s usual effort
TRIES = 10  # to retrace the last steps, before any state that fits the view will do
IMAGINING = 3  # takes about as long as so many steps


class Seen(NamedTuple):
    """One step, as a seat knew it: its view before, and the move if that was its own or open luck."""

    view: SeatView
    move: str | None


@dataclass(frozen=True)
class Decision:
    """All that a seat knew when it chose."""

    view: SeatView
    moves: Sequence[str]
    lately: Sequence[Seen] = ()


class Budget(NamedTuple):
    """So many steps of play, but within these numbers of trials."""

    work: float
    least: int
    most: int


class Estimate(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        """The error allows for an outcome that has not come up yet."""
        number, mean = len(samples), fsum(samples) / len(samples)
        return cls(mean, (sqrt(fsum((one - mean) ** 2 for one in samples)) + 0.7) / number)


class Playouts:
    """Every seat plays on as `medium` would. `work` counts the steps so far, the same on every machine."""

    def __init__(self, game: Game, wanted: Callable[[], bool] = lambda: True) -> None:
        self._game, self._brain, self._wanted = game, brain(game), wanted
        self._rng, self.work = Random(0), 0

    def wins(self, decision: Decision, budget: Budget) -> Iterator[float]:
        """The seat's share of each match, with sound play from here on."""
        return self._repeat(decision, lambda one: self._won(*one, None), budget)

    def leads(self, decision: Decision, move: str, other: str, budget: Budget) -> Iterator[float]:
        """How much more one move wins than another, each time in the same state and with the same luck."""
        return self._repeat(decision, lambda one: self._won(*one, move) - self._won(*one, other), budget)

    def lead(self, decision: Decision, move: str, other: str, budget: Budget) -> Estimate:
        return Estimate.of(list(self.leads(decision, move, other, budget)))

    def believed(self, decision: Decision) -> Rules[Any]:
        """A state that fits the view, the likelier for explaining what the rivals have just done."""
        lately, imagine = decision.lately, self._game.rules.imagine
        for attempt in range(TRIES if lately else 0):
            steps = lately[len(lately) // 2 * (attempt >= TRIES // 2) :]
            state, self.work = imagine(steps[0].view, self._rng), self.work + IMAGINING
            for (_, move), after in zip(
                steps, [*(step.view for step in steps[1:]), decision.view], strict=True
            ):
                state.step(move or self._choice(state, self._rng))
                self.work += 1
                if state.view(after.seat) != after:
                    break
            else:
                return state
        self.work += IMAGINING
        return imagine(decision.view, self._rng)

    def _repeat(
        self, decision: Decision, trial: Callable[[tuple[Rules[Any], float]], float], budget: Budget
    ) -> Iterator[float]:
        stop = self.work + budget.work
        for done in range(1, budget.most + 1):
            yield trial((self.believed(decision), self._rng.random()))
            if (done >= budget.least and self.work >= stop) or not self._wanted():
                return

    def _won(self, start: Rules[Any], seed: float, move: str | None) -> float:
        steps = list(played_on(start, seed, move, self._choice))
        result, self.work = steps[-1].result(), self.work + len(steps)
        return float(bool(result.winners)) if self._game.cooperative else result.shares()[start.actor]

    def _choice(self, state: Rules[Any], rng: Random) -> str:
        if state.actor == CHANCE:
            return draw(state.odds(), rng)
        moves = sorted(state.moves())
        return self._brain.medium(Turn(state.view(state.actor), moves, rng, HASTE)) if moves[1:] else moves[0]
