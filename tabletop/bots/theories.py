"""Rival theories of how someone plays, weighed by how well each one foretold what they did."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")
C = TypeVar("C")


def shares(weights: Mapping[T, float]) -> dict[T, float]:
    """The weights, scaled to add up to 1."""
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}


def credence(priors: Mapping[T, float], foretold: Callable[[T], Iterable[float]]) -> dict[T, float]:
    """How far to believe each theory, given the chance that it gave to each thing that happened."""
    weights = dict(priors)
    for theory in priors:
        for chance in foretold(theory):
            weights[theory] *= chance
    return shares(weights)


def blended(beliefs: Mapping[T, float], mix: Callable[[T], Mapping[C, float]]) -> dict[C, float]:
    """What someone does next, when each theory of them has its own mix of choices."""
    blend: dict[C, float] = {}
    for theory, belief in beliefs.items():
        for choice, share in mix(theory).items():
            blend[choice] = blend.get(choice, 0.0) + belief * share
    return blend
