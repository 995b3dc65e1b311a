"""Drawing from bags."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

T = TypeVar("T")


def draw(weights: Mapping[T, float], rng: Random) -> T:
    """One key, as likely as its weight."""
    left = rng.random() * sum(weights.values())
    for key, weight in weights.items():
        left -= weight
        if left < 0:
            return key
    return max(weights, key=weights.__getitem__)  # rounding can leave a sliver over


def shuffled(bag: Mapping[T, int], rng: Random, without: Iterable[T] = ()) -> list[T]:
    """What is left of a bag once the known items are out, in random order."""
    left = dict(bag)
    for item in without:
        left[item] -= 1
    items = [item for item, copies in left.items() for _ in range(copies)]
    random = rng.random
    items.sort(key=lambda _: random())  # three times as fast as Random.shuffle
    return items
