"""The three resources: heaps and holds of them, and what they score."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb, lcm, prod

from tabletop.engine.words import listed

RESOURCES = ("ore", "crystal", "ice")
KINDS = range(len(RESOURCES))
SET_POINTS, ALIKE = 3, 4

Cargo = tuple[int, ...]  # how many cards of each resource
NOTHING: Cargo = (0, 0, 0)


def cargo_of(names: Iterable[str]) -> Cargo:
    cards = list(names)
    return tuple(cards.count(name) for name in RESOURCES)


def some(resource: int, number: int = 1) -> Cargo:
    return tuple(number * (kind == resource) for kind in KINDS)


def plus(cargo: Cargo, more: Cargo) -> Cargo:
    return cargo[0] + more[0], cargo[1] + more[1], cargo[2] + more[2]


def minus(cargo: Cargo, less: Cargo) -> Cargo:
    return cargo[0] - less[0], cargo[1] - less[1], cargo[2] - less[2]


def cards(cargo: Cargo) -> list[int]:
    return [kind for kind in KINDS for _ in range(cargo[kind])]


def cargo_words(cargo: Cargo) -> str:
    """'2 ore and 1 ice'."""
    return listed(f"{cargo[kind]} {RESOURCES[kind]}" for kind in KINDS if cargo[kind]) or "nothing"


@cache
def set_points(cargo: Cargo) -> int:
    """The best split into sets of three different cards and sets of four alike."""
    return SET_POINTS * max(
        mixed + sum((held - mixed) // ALIKE for held in cargo) for mixed in range(min(cargo) + 1)
    )


def handfuls(verb: str, bag: Cargo, sizes: Sequence[tuple[int, int]]) -> dict[str, int]:
    """Chance's odds for a handful from a bag, whose size is drawn too, from (size, weight) pairs.

    A handful is one step, because a step for each card would tell distant seats how many there were.
    """
    total, odds = sum(bag), dict[str, int]()
    whole = lcm(*(comb(total, min(size, total)) for size, _ in sizes))
    for size, weight in sizes:
        for names in combinations_with_replacement(RESOURCES, min(size, total)):
            if ways := prod(map(comb, bag, cargo_of(names))):
                move = " ".join((verb, *names))
                odds[move] = odds.get(move, 0) + weight * ways * whole // comb(total, len(names))
    return odds
