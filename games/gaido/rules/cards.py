"""Gaido's twenty cards, and where their arrows point."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

LANDS = ("mountain", "village", "shrine", "river")
ANIMALS = ("eagle", "squirrel", "crane", "egret")
SIDES = ("south", "west", "north", "east")  # clockwise
SEATING = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}  # each seat's side
ARROWS = {1: (1, 1, 1, 1), 2: (2, 1, 1, 1), 3: (3, 2, 1, 2), 4: (4, 3, 2, 3)}  # clockwise from the foot
TURNS = {"left": -1, "right": 1}

# A card is a number: four to a land, and then the end card.
END = 16
NAMES = (*(f"{land} {rank}" for land in LANDS for rank in ARROWS), "end")
CARDS = {name: card for card, name in enumerate(NAMES)}
DECK = (*range(END), END, END, END, END)

Sides = tuple[int, ...]  # where each seat sits today


def land_of(card: int) -> int:
    return card >> 2


def rank_of(card: int) -> int:
    return (card & 3) + 1


class Laid(NamedTuple):
    """A card on a journey, and the side that its foot points to."""

    card: int
    foot: int

    def arrows(self, side: int) -> int:
        return ARROWS[rank_of(self.card)][(side - self.foot) % 4]

    def turned(self, way: str) -> "Laid":
        return Laid(self.card, (self.foot + TURNS[way]) % 4)


@cache
def feet(card: int, top: Laid | None, side: int) -> tuple[int, ...]:
    """The ways in which the seat on this side may lay a card over `top`."""
    covered = top.arrows(side) if top else 0
    return tuple(foot for foot in range(4) if Laid(card, foot).arrows(side) > covered)


@cache
def claims(top: Laid, ender: int, sides: Sides) -> Sequence[tuple[int, int]]:
    """Each seat and its arrows, in the order of payment: fewest first, then clockwise from the ender."""
    seats = [(ender + step) % len(sides) for step in range(len(sides))]
    return sorted(((seat, top.arrows(sides[seat])) for seat in seats), key=lambda claim: claim[1])


def payout(top: Laid, ender: int, sides: Sides, pool: int) -> list[int]:
    """What each seat takes from a card as it lies, while the pool lasts."""
    taken = [0] * len(sides)
    for seat, arrows in claims(top, ender, sides):
        taken[seat] = min(arrows, pool)
        pool -= taken[seat]
    return taken
