"""A six-sided board of hexagons, and the sides of the tiles on it.

A hexagon stands on a point. Its sides count clockwise from the upper right; a set of sides is six bits.
"""

from math import sqrt
from string import ascii_lowercase

SIDES = range(6)
OFF = -1  # the neighbour beyond the rim
_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


def opposite(side: int) -> int:
    return (side + 3) % 6


def bearing(side: int) -> int:
    """The way that a side faces, in degrees clockwise from straight up."""
    return 30 + 60 * side


def turned(sides: int, steps: int) -> int:
    """A set of sides, after so many sixths of a turn clockwise."""
    steps %= 6
    return (sides << steps | sides >> 6 - steps) & 63


class HexMap:
    """All hexagons within `radius` steps of the centre. Cells count row by row from the top left."""

    def __init__(self, radius: int) -> None:
        span = range(-radius, radius + 1)
        axial = [(q, r) for r in span for q in span if abs(q + r) <= radius]
        number = {place: cell for cell, place in enumerate(axial)}
        self.cells = range(len(axial))
        self.centre = number[0, 0]
        self.corners = tuple(number[q * radius, r * radius] for q, r in _STEPS)  # by the side that faces out
        self.rings = tuple(max(abs(q), abs(r), abs(q + r)) for q, r in axial)
        self.neighbours = tuple(
            tuple(number.get((q + dq, r + dr), OFF) for dq, dr in _STEPS) for q, r in axial
        )
        self.names = tuple(f"{ascii_lowercase[r + radius]}{q + radius + min(r, 0) + 1}" for q, r in axial)
        # From the centre, right and down, for hexagons that are one unit from middle to point.
        self.places = tuple((sqrt(3) * (q + r / 2), 1.5 * r) for q, r in axial)
