"""Ways to arrange some pieces: each gives the spots for `Layout.spread`."""

from math import cos, radians, sin, sqrt
from typing import NamedTuple

from tabletop.table.geometry import Box, Point, shifted, toward

_GOLDEN_ANGLE = 137.5


class Spot(NamedTuple):
    at: Point
    angle: float = 0


def row(centre: Point, number: int, step: float, most: float = 1200) -> list[Spot]:
    """Side by side about the centre, closing up so that the first and last are at most `most` apart."""
    return [Spot(shifted(centre, offset)) for offset in _offsets(number, step, most)]


def column(centre: Point, number: int, step: float, most: float = 600) -> list[Spot]:
    return [Spot(shifted(centre, 0, offset)) for offset in _offsets(number, step, most)]


def line(start: Point, number: int, step: Point) -> list[Spot]:
    """From a fixed start, so that those already there stay put as it grows."""
    return [Spot(shifted(start, step[0] * n, step[1] * n)) for n in range(number)]


def fan(centre: Point, number: int, step: float, most: float = 600, bend: float = 1) -> list[Spot]:
    """A hand of cards. A `bend` of -1 is a hand held across the table."""
    offsets = _offsets(number, step, most)
    reach = max(offsets[-1], 1) if offsets else 1
    tilt = min(9, 3 * (number - 1))
    sag = reach * radians(tilt) / 2
    return [
        Spot(
            shifted(centre, offset, bend * sag * ((offset / reach) ** 2 - 0.5)),
            round(bend * tilt * offset / reach),
        )
        for offset in offsets
    ]


def pile(centre: Point, number: int, scatter: float = 3) -> list[Spot]:
    """An untidy stack, as of discards or tricks."""
    return [Spot(toward(centre, n * _GOLDEN_ANGLE, scatter), (n * 5) % 11 - 5) for n in range(number)]


def heap(centre: Point, number: int, step: float) -> list[Spot]:
    """Tokens in a round heap that grows outward, each about `step` from the next."""
    return [
        Spot(toward(centre, n * _GOLDEN_ANGLE, step * 0.6 * sqrt(n + 0.5 * (n > 0)))) for n in range(number)
    ]


def block(centre: Point, number: int, columns: int, step: float) -> list[Spot]:
    """Tidy rows, easy to count."""
    lines = column(centre, -(-number // columns), step)
    return [
        spot for n, at in enumerate(lines) for spot in row(at.at, min(columns, number - n * columns), step)
    ]


def ring(box: Box, number: int, start: float = 180) -> list[Spot]:
    """Clockwise round the oval in a box, from the bottom."""
    bearings = [radians(start + 360 * n / number) for n in range(number)]
    return [Spot(box.at(0.5 + sin(bearing) / 2, 0.5 - cos(bearing) / 2)) for bearing in bearings]


def _offsets(number: int, step: float, most: float) -> list[float]:
    step = min(step, most / max(1, number - 1))
    return [(n - (number - 1) / 2) * step for n in range(number)]
