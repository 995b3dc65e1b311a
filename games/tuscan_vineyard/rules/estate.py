"""One seat's estate: fields, crush pad, cellar, buildings and hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .cards import CARDS, WINE_WORDS

ROOM = (5, 6, 7)  # how much vine each field holds
FIELD_PRICES = (3, 4, 5)
BEST = 9  # the highest value of a grape or a wine
LEAST = (1, 1, 4, 7)  # the lowest value of each kind of wine
MOST_WORKERS, MOST_INCOME, HAND_LIMIT = 6, 5, 7
TIE_BREAKS = ("coins", "wine", "grapes")

Rack = tuple[int, ...]  # the values that are taken, in rising order
Wine = tuple[int, int]  # its kind and value


class Building(NamedTuple):
    title: str
    price: int
    icon: str
    gist: str
    does: str


BUILDINGS = {
    "trellis": Building(
        "Trellis", 2, "fence", "finer vines", "A vine that says “trellis” cannot be planted without it."
    ),
    "irrigation": Building(
        "Irrigation",
        3,
        "water_pump",
        "finer vines",
        "A vine that says “irrigation” cannot be planted without it.",
    ),
    "medium": Building(
        "Medium cellar", 4, "barrel", "wine to 6, rosé", "Wines may be worth up to 6, and you may make rosé."
    ),
    "large": Building(
        "Large cellar",
        5,
        "warehouse",
        "to 9, sparkling",
        "Wines may be worth up to 9, and you may make sparkling wine. It needs the medium cellar.",
    ),
    "cart": Building(
        "Cart",
        1,
        "cart_variant",
        "harvest here",
        "A harvest space of your own, for one worker a year, in summer or winter.",
    ),
    "cottage": Building("Cottage", 4, "home_variant", "extra visitor", "Draw one more visitor each autumn."),
    "windmill": Building(
        "Windmill", 3, "wind_turbine", "plant: 1 point", "Once a year, planting a vine scores a point."
    ),
    "tasting": Building(
        "Tasting room",
        6,
        "glass_wine",
        "tour: 1 point",
        "Once a year, a tour scores a point if you have a wine.",
    ),
}


@dataclass(frozen=True, slots=True)
class Estate:
    coins: int = 0
    points: int = 0
    income: int = 0
    workers: int = 3  # the foreman is one of them
    idle: int = 2  # workers who can still be placed this year, besides the foreman
    foreman: bool = True  # whether he can
    buildings: tuple[str, ...] = ()
    fields: tuple[tuple[int, ...], ...] = ((), (), ())
    sold: tuple[int, ...] = ()
    harvested: tuple[int, ...] = ()
    used: tuple[str, ...] = ()  # the buildings that have done their work this year
    pad: tuple[Rack, ...] = ((), ())
    cellar: tuple[Rack, ...] = ((), (), (), ())
    hand: tuple[int, ...] = ()

    @property
    def cap(self) -> int:
        """The highest value that a wine may have."""
        return 9 if "large" in self.buildings else 6 if "medium" in self.buildings else 3

    @property
    def hands_free(self) -> int:
        return self.idle + self.foreman

    def crop(self, field: int) -> tuple[int, int]:
        return crop_of(self.fields[field])


@cache
def crop_of(vines: tuple[int, ...]) -> tuple[int, int]:
    """The red and the white that some vines bear."""
    return sum(CARDS[vine].grapes[0] for vine in vines), sum(CARDS[vine].grapes[1] for vine in vines)


def free_place(rack: Rack, value: int, least: int = 1) -> int:
    """The value's own place or the next lower that is free; 0 if there is none."""
    while value in rack:
        value -= 1
    return value if value >= least else 0


def stored(racks: tuple[Rack, ...], kind: int, value: int) -> tuple[Rack, ...]:
    """With one more grape or wine, which is lost if it finds no place."""
    place = free_place(racks[kind], value)
    return (*racks[:kind], tuple(sorted((*racks[kind], place))), *racks[kind + 1 :]) if place else racks


def taken(racks: tuple[Rack, ...], kind: int, value: int) -> tuple[Rack, ...]:
    return (*racks[:kind], tuple(held for held in racks[kind] if held != value), *racks[kind + 1 :])


def aged(racks: tuple[Rack, ...], years: int, cap: int) -> tuple[Rack, ...]:
    """Each goes up until it meets the cap, or one that has stopped."""
    return tuple(
        tuple(min(value + years, cap - len(rack) + 1 + place) for place, value in enumerate(rack))
        for rack in racks
    )


def matched(cellar: tuple[Rack, ...], order: int) -> list[int]:
    """For each wine of an order, the value of the cheapest that would serve, or 0."""
    found: list[Wine] = []
    for kind, least in CARDS[order].wines:
        found.append((kind, next((v for v in cellar[kind] if v >= least and (kind, v) not in found), 0)))
    return [value for _, value in found]


def rank(estate: Estate) -> tuple[int, ...]:
    """Points, and then a figure for each of the `TIE_BREAKS`."""
    return estate.points, estate.coins, sum(map(sum, estate.cellar)), sum(map(sum, estate.pad))


def tie_break(estates: Sequence[Estate]) -> dict[str, list[int]]:
    """The tie-break that parts the winner from the next, if one does, with each estate's figure."""
    ranks = list(map(rank, estates))
    second, best = sorted(ranks)[-2:]
    level = next((number for number, figure in enumerate(best) if figure != second[number]), 0)
    return {TIE_BREAKS[level - 1]: [figures[level] for figures in ranks]} if level else {}


def grape_price(value: int) -> int:
    return (value + 2) // 3


def wine_words(kind: int, value: int) -> str:
    return f"{WINE_WORDS[kind]} {value}"
