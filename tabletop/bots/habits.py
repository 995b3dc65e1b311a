"""Reading a rival: how often they do a thing, judged from the few times that they could have."""

from collections.abc import Iterable, Mapping
from math import exp
from random import Random
from typing import TypeVar

from tabletop.engine.chance import draw

T = TypeVar("T")


def rate(times: float, chances: float, usual: float, trust: float = 4.0) -> float:
    """How likely the rival is to do it next. The usual rate counts for as much as `trust` sightings."""
    return (times + usual * trust) / (chances + trust)


def tendencies(seen: Iterable[T], usual: Mapping[T, float], trust: float = 4.0) -> dict[T, float]:
    """The same for a choice among several things."""
    weights = {choice: share * trust for choice, share in usual.items()}
    for choice in seen:
        weights[choice] += 1
    total = sum(weights.values())
    return {choice: weight / total for choice, weight in weights.items()}


def mixed(values: Mapping[T, float], temperature: float, rng: Random) -> T:
    """A choice that favours high values but has no habit: one `temperature` worse is e times rarer."""
    best = max(values.values())
    return draw({choice: exp((worth - best) / temperature) for choice, worth in values.items()}, rng)
