"""The two flocks, what a turn does to them, and what a seat can work out about them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from tabletop.engine.chance import draw

SHEEP, WOLF, SHEPHERD = CARDS = ("sheep", "wolf", "shepherd")
HIDDEN = "?"  # in a view, a card that the seat does not know

Row = tuple[str, ...]
Rows = tuple[Row, Row]
Flock = tuple[int, ...]  # how many of each of CARDS a seat owns, its row included
Flocks = tuple[Flock, Flock]

FRESH: Flocks = ((23, 6, 1), (23, 6, 1))


class Night(NamedTuple):
    """One turn. `paid` counts the sheep that seat 0 has been paid, less those that it has paid."""

    rows: Rows = ((), ())
    carnivore: int | None = None
    answer: str = ""
    paid: int = 0
    bounty: int = 0  # the sheep that the yell earns, whatever the answer

    @property
    def shown(self) -> int | None:
        """The seat whose row the answer turns up."""
        if self.carnivore is None or self.answer in ("", "feast"):
            return None
        return self.carnivore if self.answer == "scatter" else 1 - self.carnivore


def unguarded(row: Row) -> bool:
    """Whether a wolf is loose in the row, with no shepherd to stop it."""
    return WOLF in row and SHEPHERD not in row


def winnings(answer: str, shown: Row) -> int:
    """The sheep that the prey is owed for a rally or a scatter; below zero, that it owes."""
    if answer == "rally":
        return -shown.count(SHEEP) if unguarded(shown) else shown.count(SHEEP)
    return -len(shown) if WOLF in shown else shown.count(SHEEP)


def moved(flocks: Flocks, giver: int, cards: Row) -> Flocks:
    """The flocks once these cards have changed sides."""
    sign = 1 if giver else -1
    first, second = flocks
    sheep, wolves, shepherds = (sign * cards.count(card) for card in CARDS)
    return (
        (first[0] + sheep, first[1] + wolves, first[2] + shepherds),
        (second[0] - sheep, second[1] - wolves, second[2] - shepherds),
    )


def left(flock: Flock, row: Row) -> dict[str, int]:
    """What can still be drawn."""
    return {card: rest for card, n in zip(CARDS, flock, strict=True) if (rest := n - row.count(card)) > 0}


def chance(flock: Flock, row: Row) -> float:
    """How likely a flock is to give this row, in this order. A hidden row is certain."""
    odds, size = 1.0, sum(flock)
    for drawn, card in enumerate(row):
        if card != HIDDEN:
            odds *= max(0, flock[CARDS.index(card)] - row[:drawn].count(card)) / (size - drawn)
    return odds


def filled(flock: Flock, row: Row, rng: Random) -> Row:
    """The row, drawn afresh if it is hidden."""
    if HIDDEN not in row:
        return row
    cards: Row = ()
    for _ in row:
        cards += (draw(left(flock, cards), rng),)
    return cards


def possible(past: tuple[Night, ...]) -> Mapping[Flocks, float]:
    """Every pair of flocks that fits the turns as a seat saw them, each with its weight."""
    if not past:
        return {FRESH: 1.0}
    return {flocks: sum(ways.values()) for flocks, ways in _ways(past).items()}


def retold(past: tuple[Night, ...], flocks: Flocks, rng: Random) -> tuple[Night, ...]:
    """The turns with their hidden rows filled in, so that they lead to these flocks."""
    nights = []
    for length in range(len(past), 0, -1):
        flocks, rows = draw(_ways(past[:length])[flocks], rng)
        whole = filled(flocks[0], rows[0], rng), filled(flocks[1], rows[1], rng)
        nights.append(Night(whole, *past[length - 1][1:]))
    return tuple(reversed(nights))


@lru_cache(maxsize=256)
def _ways(past: tuple[Night, ...]) -> Mapping[Flocks, Mapping[tuple[Flocks, Rows], float]]:
    """For each outcome of the last turn, the flocks and rows that could have led to it."""
    night = past[-1]
    ways: dict[Flocks, dict[tuple[Flocks, Rows], float]] = defaultdict(dict)
    for before, weight in possible(past[:-1]).items():
        if before[0][0] and before[1][0]:  # or the match would have ended
            for rows in _guesses(night):
                odds = weight * chance(before[0], rows[0]) * chance(before[1], rows[1])
                if odds and (after := _after(before, rows, night)):
                    ways[after][before, rows] = odds
    return dict(ways)


def _guesses(night: Night) -> list[Rows]:
    """Of hidden rows, only one that was feasted on changes the flocks."""
    first, second = night.rows
    if night.answer != "feast":
        return [night.rows]
    if night.carnivore == 0:
        return [(first, row) for row in _fillings(second)]
    return [(row, second) for row in _fillings(first)]


@cache
def _fillings(row: Row) -> list[Row]:
    return list(product(CARDS, repeat=len(row))) if HIDDEN in row else [row]


def _after(before: Flocks, rows: Rows, night: Night) -> Flocks | None:
    """The flocks after a turn, or None if they would have paid some other sum."""
    if night.carnivore is None:
        return before
    prey = 1 - night.carnivore
    if night.shown is None:
        before, owed = moved(before, prey, rows[prey]), -night.bounty
    else:
        owed = winnings(night.answer, rows[night.shown]) - night.bounty
    payer = prey if owed < 0 else night.carnivore
    sheep = min(abs(owed), before[payer][0])
    return moved(before, payer, (SHEEP,) * sheep) if sheep == abs(night.paid) else None
