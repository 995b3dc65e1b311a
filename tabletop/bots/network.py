"""A mixed strategy for a whole match, held in a small network that `lab/selfplay.py` has trained."""

import json
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, cached_property
from math import exp
from operator import mul
from pathlib import Path
from sys import modules
from typing import Any, ClassVar, TypeVar

from tabletop.bots.brain import Brain, Turn
from tabletop.engine.chance import draw
from tabletop.engine.rules import Rules, SeatView

V = TypeVar("V", bound=SeatView)
S = TypeVar("S", bound=Rules[Any])
P = TypeVar("P")
T = TypeVar("T")

NETWORK_FILE = "network.json"
UNIT = 1000  # weights are stored as whole thousandths
RAREST = 0.02  # a move that it makes less often is only the noise of training
REMEMBERED = 4096
FARMING = "farm-"  # a script so named is an attacker for the ladder, which training never meets

Layers = Sequence[Sequence[Sequence[int]]]  # a row for each unit: its weights, and last its bias
Labelled = Mapping[str, tuple[str, Sequence[float]]]  # for each move, its label and its traits


class Duel(Brain[S, V]):
    """The brain of a duel that a network can learn, if only to attack `hard`.

    A network gives a score to each label and a weight to each trait. A move gets its label's score, plus its
    traits by their weights.
    """

    labels: ClassVar[Sequence[str]]
    traits: ClassVar[int] = 0  # the most that a move has
    stakes: ClassVar[float] = 1.0  # less where a choice matters little, so that it is mixed less freely

    @abstractmethod
    def features(self, view: V) -> list[float]:
        """What matters of a view, always as so many figures, each about −1 to 1."""

    def labelled(self, view: V, moves: Sequence[str]) -> Labelled:
        """The moves that are worth making."""
        return {move: (move, ()) for move in moves}

    def seemly(self, view: V, moves: Sequence[str]) -> Sequence[str]:
        """The moves that `hard` keeps to. It trains with the rest too, since a person may make them."""
        return moves

    def truths(self, state: S) -> list[float]:
        """What the seat to act cannot see. Only the critic of a training run is told, to tell luck apart."""
        return []

    def lead(self, state: S) -> float:
        """How far seat 0 is ahead, where 1 is a usual margin at the end. Training rewards it beside a win."""
        return 0.0

    def mix(self, outputs: Sequence[float], choices: Labelled) -> dict[str, float]:
        """How often to make each move, from a network's outputs."""
        worths = outputs[len(self.labels) :]
        scores = {
            move: outputs[self.labels.index(label)] + sum(map(mul, traits, worths))
            for move, (label, traits) in choices.items()
        }
        best = max(scores.values())
        weights = {move: exp(score - best) for move, score in scores.items()}
        total = sum(weights.values())
        return {move: weight / total for move, weight in weights.items() if weight >= RAREST * total}


class Trained(Duel[S, V]):
    """A duel's brain whose `hard` plays the strategy that self-play found."""

    training: ClassVar[int] = 4_000_000  # choices
    habits: ClassVar[float] = 0.1  # the share of its training matches that are against a fixed rival

    def hard(self, turn: Turn[V]) -> str:
        choices = self.labelled(turn.view, self.seemly(turn.view, turn.moves))
        if len(choices) == 1:
            return next(iter(choices))
        return draw(self.mix(self.outputs(self.features(turn.view)), choices), turn.rng)

    def outputs(self, signal: list[float]) -> list[float]:
        for rows in self._weights:
            signal = [*signal, 1.0]
            outputs = [sum(map(mul, row, signal)) for row in rows]
            signal = [output if output > 0 else 0.0 for output in outputs]
        return outputs

    @cached_property
    def layers(self) -> Layers:
        layers: Layers = json.loads(
            Path(str(modules[type(self).__module__].__file__)).with_name(NETWORK_FILE).read_bytes()
        )
        return layers

    @cached_property
    def _weights(self) -> list[list[list[float]]]:
        return [[[weight / UNIT for weight in row] for row in rows] for rows in self.layers]


@cache
def one_of(value: Hashable, values: Sequence[Hashable]) -> tuple[float, ...]:
    """A feature for each of some values, of which at most one holds."""
    return tuple(float(value == one) for one in values)


def remembered(summary: Callable[[P, int], T]) -> Callable[[P, int], T]:
    """Cache a summary of the past for a seat. The past is known by its identity, as it is slow to hash."""
    known: dict[tuple[int, int], tuple[P, T]] = {}

    def recall(past: P, seat: int) -> T:
        if not (found := known.get(key := (id(past), seat))):
            if len(known) >= REMEMBERED:
                known.clear()
            found = known[key] = past, summary(past, seat)  # keeping the past keeps its identity its own
        return found[1]

    return recall
