"""Choosing among a few moves by playing each out in the same imagined worlds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, fsum, log2, sqrt
from random import Random
from typing import Any, NamedTuple, TypeVar

from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, Rules

T = TypeVar("T")
W = TypeVar("W")
S = TypeVar("S", bound=Rules[Any])

FIRST_LOOK = 12  # worlds, before a choice can be out of the running
BEHIND = 2.2  # standard errors, past which it is


class _Gap(NamedTuple):
    mean: float
    error: float

    @classmethod
    def between(cls, ours: Sequence[float], theirs: Sequence[float]) -> "_Gap":
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        mean = fsum(gaps) / len(gaps)
        return cls(mean, sqrt(fsum([(gap - mean) ** 2 for gap in gaps]) / len(gaps) / max(1, len(gaps) - 1)))


def played_on(start: S, seed: float, move: str | None, choose: Callable[[S, Random], str]) -> Iterator[S]:
    """A copy of a state, after a move and each step to the end. The seed's luck is apart from the choices."""
    state, luck, wits = start.copy(), Random(seed), Random(seed + 1)
    while state.actor != OVER:
        state.step(move or (draw(state.odds(), luck) if state.actor == CHANCE else choose(state, wits)))
        move = None
        yield state


def race(
    choices: Iterable[T],
    world: Callable[[], W],
    worth: Callable[[W, T], float],
    work: float,
    caution: float = 0.0,
    spent: Callable[[], int] | None = None,
) -> T:
    """The choice that does best in so much work, which is counted in playouts unless `spent` counts it.

    All choices meet the same worlds, so the luck of a deal cancels out. One that is surely behind drops out,
    and so does the worse half after each heat: the work goes to the close calls. The earliest choice is the
    favourite, and another must beat it by `caution` standard errors.
    """
    field: dict[T, list[float]] = {choice: [] for choice in choices}
    entered, heats = len(field), ceil(log2(len(field)))
    used, worlds, look = 0, 0, FIRST_LOOK
    while len(field) > 1 and used < work:
        imagined, worlds = world(), worlds + 1
        for choice, results in field.items():
            results.append(worth(imagined, choice))
        used = spent() if spent else used + len(field)
        places = 1 if used >= work else ceil(entered / 2 ** int(heats * used / work))
        if places < len(field) and (worlds > 1 or not caution):  # one world shows no error
            kept = _ranked(field, caution)[:places]
            field = {choice: results for choice, results in field.items() if choice in kept}
        if worlds == look:
            field, look = _contenders(field), look * 3 // 2
    return next(iter(field))


def _ranked(field: dict[T, list[float]], caution: float) -> list[T]:
    favourite = next(iter(field.values()))
    gaps = {choice: _Gap.between(results, favourite) for choice, results in field.items()}
    return sorted(gaps, key=lambda choice: caution * gaps[choice].error - gaps[choice].mean)


def _contenders(field: dict[T, list[float]]) -> dict[T, list[float]]:
    """Two choices that have fared alike in many worlds are taken to be the same, and the earlier stays."""
    leader, kept = max(field.values(), key=fsum), dict[T, list[float]]()
    for choice, results in field.items():
        gap, alike = _Gap.between(leader, results), len(results) > 2 * FIRST_LOOK and results in kept.values()
        if gap.mean <= BEHIND * gap.error and not alike:
            kept[choice] = results
    return kept
