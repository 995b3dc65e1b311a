"""A mixed strategy for a whole match, held in a small network that `lab/selfplay.py` has trained."""

import json
from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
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

NETWORK_FILE = "network.json"
UNIT = 1000  # weights are stored as whole thousandths
RAREST = 0.02  # a move that it makes less often is only the noise of training

Layers = Sequence[Sequence[Sequence[int]]]  # a row for each unit: its weights, and last its bias


class Trained(Brain[S, V]):
    """A duel's brain whose `hard` plays the strategy that self-play found."""

    labels: ClassVar[Sequence[str]]  # the network's outputs
    training: ClassVar[int] = 6_000_000  # choices

    @abstractmethod
    def features(self, view: V) -> list[float]:
        """What matters of a view, always as so many figures, each about −1 to 1."""

    def labelled(self, view: V, moves: Sequence[str]) -> Mapping[str, str]:
        """The moves that are worth making, by label."""
        return {move: move for move in moves}

    def hard(self, turn: Turn[V]) -> str:
        signal = self.features(turn.view)
        for rows in self.layers:
            signal.append(1)
            outputs = [sum(map(mul, row, signal)) / UNIT for row in rows]
            signal = [output if output > 0 else 0.0 for output in outputs]
        return draw(self.mix(outputs, turn), turn.rng)

    def mix(self, outputs: Sequence[float], turn: Turn[V]) -> dict[str, float]:
        """How often to make each move, from the network's score for each label."""
        scores = {
            move: outputs[self.labels.index(label)]
            for label, move in self.labelled(turn.view, turn.moves).items()
        }
        weights = {move: exp(score - max(scores.values())) for move, score in scores.items()}
        total = sum(weights.values())
        return {move: weight / total for move, weight in weights.items() if weight >= RAREST * total}

    @property
    def path(self) -> Path:
        return Path(str(modules[type(self).__module__].__file__)).with_name(NETWORK_FILE)

    @cached_property
    def layers(self) -> Layers:
        layers: Layers = json.loads(self.path.read_bytes())
        return layers


@cache
def one_of(value: Hashable, values: Sequence[Hashable]) -> tuple[bool, ...]:
    """A feature for each of some values, of which at most one holds."""
    return tuple(value == one for one in values)
