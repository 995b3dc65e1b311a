"""Choosing among a few moves by playing each out in the same imagined worlds."""

from collections.abc import Callable, Sequence
from math import ceil, log2
from typing import TypeVar

T = TypeVar("T")
W = TypeVar("W")


def race(choices: Sequence[T], world: Callable[[], W], worth: Callable[[W, T], float], playouts: int) -> T:
    """The choice that does best in about this many playouts. After each heat the worse half drops out.

    All choices meet the same worlds, so the luck of a deal cancels out. The earlier choice wins a tie.
    """
    totals = dict.fromkeys(choices, 0.0)
    heats = max(1, ceil(log2(len(totals))))
    for _ in range(heats):
        for _ in range(max(1, playouts // (heats * len(totals)))):
            imagined = world()
            for choice in totals:
                totals[choice] += worth(imagined, choice)
        ranked = sorted(totals, key=lambda choice: -totals[choice])
        totals = {choice: totals[choice] for choice in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))
