"""Places on the table, in table units: it is 1280 by 720 whatever the window's size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

Point = tuple[float, float]
Size = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def holding(cls, boxes: "Sequence[Box]") -> "Box":
        left, top = min(box.left for box in boxes), min(box.top for box in boxes)
        return cls(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)

    @classmethod
    def around(cls, centre: Point, size: Size) -> "Box":
        return cls(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> Size:
        return self.width, self.height

    def at(self, across: float, down: float) -> Point:
        """The point so far across and down, each from 0 to 1."""
        return self.left + self.width * across, self.top + self.height * down

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by `sides` at the left and right, and by `ends` (or the same) at the top and bottom."""
        ends = sides if ends is None else ends
        return Box(self.left + sides, self.top + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, right: float = 0, down: float = 0) -> "Box":
        return Box(self.left + right, self.top + down, self.width, self.height)

    def columns(self, number: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (number - 1)) / number
        return [
            Box(self.left + index * (width + gap), self.top, width, self.height) for index in range(number)
        ]

    def rows(self, number: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (number - 1)) / number
        return [
            Box(self.left, self.top + index * (height + gap), self.width, height) for index in range(number)
        ]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """The cells, row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.holds((other.left, other.top)) and self.holds((other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def overlap(self, others: Iterable["Box"]) -> float:
        """The area that it shares with each of the others, summed."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return sum(
            (min(right, other.right) - max(left, other.left))
            * (min(bottom, other.bottom) - max(top, other.top))
            for other in others
            if other.left < right and other.top < bottom and left < other.right and top < other.bottom
        )

    def kept_in(self, bounds: "Box") -> "Box":
        """Moved as little as will put it inside the bounds."""
        left = max(bounds.left, min(self.left, bounds.right - self.width))
        top = max(bounds.top, min(self.top, bounds.bottom - self.height))
        return Box(left, top, self.width, self.height)


def shifted(point: Point, right: float = 0, down: float = 0) -> Point:
    return point[0] + right, point[1] + down


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def turned(point: Point, degrees: float) -> Point:
    """The point turned clockwise about (0, 0)."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * c - point[1] * s, point[0] * s + point[1] * c


def toward(centre: Point, degrees: float, distance: float) -> Point:
    """The point at a bearing from the centre: 0 is up, 90 is to the right."""
    return shifted(centre, *turned((0, -distance), degrees))


TABLE = Box(0, 0, 1280, 720)


@dataclass(frozen=True, slots=True)
class Viewport:
    """How table units fall on a window's pixels. The table is centred, and felt fills what is over."""

    pixels: tuple[int, int]

    @property
    def scale(self) -> float:
        return max(0.05, min(self.pixels[0] / TABLE.width, self.pixels[1] / TABLE.height))

    @property
    def bounds(self) -> Box:
        """All of the window, in table units."""
        return Box.around(TABLE.centre, (self.pixels[0] / self.scale, self.pixels[1] / self.scale))

    def to_pixels(self, point: Point) -> Point:
        scale, (width, height) = self.scale, self.pixels
        return (point[0] - TABLE.x) * scale + width / 2, (point[1] - TABLE.y) * scale + height / 2

    def to_table(self, pixel: Point) -> Point:
        scale, (width, height) = self.scale, self.pixels
        return (pixel[0] - width / 2) / scale + TABLE.x, (pixel[1] - height / 2) / scale + TABLE.y
