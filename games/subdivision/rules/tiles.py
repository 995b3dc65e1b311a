"""The 144 tiles. A tile is a number: its front (a service and a shape), times eight, plus its back."""

from enum import IntEnum
from typing import NamedTuple

from tabletop.engine.hexes import SIDES, turned

SERVICES = ("power", "water", "comms")
_SERVICE_IDS = ("hydro", "water", "comms")  # as moves and saves spell them
INSPECTION_POINTS, GRANT_POINTS, DELIVERED = 3, 2, 2


class Shape(NamedTuple):
    name: str
    sides: int
    copies: int  # in each service


SHAPES = (
    Shape("hairpin", 0b000011, 2),
    Shape("bend", 0b000101, 3),
    Shape("straight", 0b010010, 3),
    Shape("fan", 0b000111, 4),
    Shape("spur", 0b001011, 4),
    Shape("hook", 0b001101, 4),
    Shape("fork", 0b010101, 4),
    Shape("comb", 0b001111, 5),
    Shape("trident", 0b010111, 6),
    Shape("cross", 0b101101, 5),
    Shape("crown", 0b111101, 5),
    Shape("hub", 0b111111, 3),
)


class Special(IntEnum):
    STAKE = 0
    COURIER = 1
    DELIVERY = 2
    INSPECTION = 3
    GRANT = 4
    RETHINK = 5
    DRONE = 6

    @property
    def label(self) -> str:
        return self.name.title()


DOES = {
    Special.STAKE: "Survey another drawn tile at this site.",
    Special.COURIER: "Survey another drawn tile at the other site, unseen.",
    Special.DELIVERY: f"Draw {DELIVERED} tiles from the supply.",
    Special.INSPECTION: f"Score {INSPECTION_POINTS} points at this site.",
    Special.GRANT: f"Score {GRANT_POINTS} points at your weaker site.",
    Special.RETHINK: "Exchange a tile that you have surveyed here for a drawn one.",
    Special.DRONE: "Take a look at the other site.",
}
NO_FRONT, NO_BACK = len(SERVICES) * len(SHAPES), len(Special)  # a side that lies out of sight

# Dealt round the fronts in turn, passing over a back that the front already has: no two tiles are alike.
_BACKS = "0231452036142035"


def _tiles() -> list[int]:
    tiles: list[int] = []
    for front in range(NO_FRONT):
        backs: list[int] = []
        place = len(tiles)
        while len(backs) < SHAPES[front % len(SHAPES)].copies:
            if (back := int(_BACKS[place % len(_BACKS)])) not in backs:
                backs.append(back)
            place += 1
        tiles += [front * 8 + back for back in backs]
    return sorted(tiles)


def service(tile: int) -> int:
    return tile // 8 // len(SHAPES)


def shape(tile: int) -> Shape:
    return SHAPES[tile // 8 % len(SHAPES)]


def special(tile: int) -> Special:
    return Special(tile % 8)


def front_up(tile: int) -> int:
    return tile | NO_BACK


def back_up(tile: int) -> int:
    return NO_FRONT * 8 + tile % 8


def called(tile: int) -> str:
    """What shows of a tile, in words: 'a water fork', 'an Inspection'."""
    if tile // 8 == NO_FRONT:
        return f"{'an' if special(tile) is Special.INSPECTION else 'a'} {special(tile).label}"
    front = f"a {SERVICES[service(tile)]} {shape(tile).name}"
    return front if tile % 8 == NO_BACK else f"{front} ({special(tile).label})"


def laid(tile: int, turn: int) -> int:
    """A tile as it lies on a site: its connections in six bits, and its service above them."""
    return service(tile) << 6 | turned(shape(tile).sides, turn)


TILES = tuple(_tiles())
NAMES = {
    tile: f"{_SERVICE_IDS[service(tile)]}-{shape(tile).name}-{special(tile).name.lower()}" for tile in TILES
}
NAMED = {name: tile for tile, name in NAMES.items()}
FRONTS = {laid(tile, turn): front_up(tile) for tile in TILES for turn in SIDES}
