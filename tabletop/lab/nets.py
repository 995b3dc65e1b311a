"""A small network in numpy, and how it is trained."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tabletop.bots.packed import UNIT, Layers

Array: TypeAlias = NDArray[Any]


class Net:
    """Layers of rectified units, trained by Adam. The last row of each layer's weights is its bias."""

    def __init__(self, weights: Sequence[Array]) -> None:
        self.weights = [np.array(one, np.float32, order="C") for one in weights]
        self._moments = [np.zeros((2, *one.shape), np.float32) for one in self.weights]
        self._inputs: list[Array] = []
        self._steps = 0

    @classmethod
    def fresh(cls, sizes: Sequence[int], rng: np.random.Generator) -> Self:
        weights = [rng.normal(0, (2 / wide) ** 0.5, (wide + 1, deep)) for wide, deep in pairwise(sizes)]
        return cls([*weights[:-1], 0.02 * weights[-1]])

    @classmethod
    def of(cls, layers: Layers) -> Self:
        return cls([np.array(rows).T / UNIT for rows in layers])

    def __call__(self, signal: Array) -> Array:
        self._inputs = []
        for weights in self.weights:
            self._inputs.append(np.maximum(signal, 0, out=signal) if self._inputs else signal)
            signal = signal @ weights[:-1]
            signal += weights[-1]
        return signal

    def climb(self, slope: Array, rate: float, decay: float) -> None:
        """One step up a slope, which is given for the outputs of the last call, and a little toward 0."""
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5
        for depth in reversed(range(len(self.weights))):
            weights, (mean, square), inputs = self.weights[depth], self._moments[depth], self._inputs[depth]
            gradient = np.vstack([inputs.T @ slope, np.ones(len(slope), np.float32) @ slope])
            if depth:
                slope = slope @ weights[:-1].T
                slope *= inputs > 0
            gradient += 1e-12  # an idle weight's moments would decay into denormals, which are slow
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            weights += rate * (mean / (np.sqrt(square) + 1e-5) - decay * weights)

    def follow(self, other: "Net", share: float) -> None:
        """Go this share of the way to another's weights."""
        for mine, theirs in zip(self.weights, other.weights, strict=True):
            mine += share * (theirs - mine)

    def layers(self) -> Layers:
        return [np.rint(weights.T * UNIT).astype(int).tolist() for weights in self.weights]
