"""Dice of 4, 6, 8, 10, 12 and 20 sides, each with its own outline and lit facets."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Point, Size, toward
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import BLUE, CREAM, Colour, darker, lighter

Facet = tuple[Point, ...]


def _ring(corners: int, radius: float, start: float = 0) -> list[Point]:
    return [toward((0, 0), start + 360 * n / corners, radius) for n in range(corners)]


def _octahedron() -> list[Facet]:
    rim = _ring(6, 1)
    return [tuple(rim[::2]), *((rim[n], rim[n + 1], rim[(n + 2) % 6]) for n in (0, 2, 4))]


def _trapezohedron() -> list[Facet]:
    top, chin, foot = (0.0, -1.0), (0.0, 0.62), (0.0, 1.0)
    facets: list[Facet] = [(top, (0.6, 0.3), chin, (-0.6, 0.3))]
    for side in (-1, 1):
        cheek, jaw = (0.6 * side, 0.3), (0.97 * side, 0.34)
        facets += [(top, (0.97 * side, -0.2), jaw, cheek), (cheek, jaw, foot, chin)]
    return facets


def _dodecahedron() -> list[Facet]:
    face, rim = _ring(5, 0.64), _ring(10, 1)
    return [
        tuple(face),
        *((face[n], rim[2 * n], rim[2 * n + 1], rim[(2 * n + 2) % 10], face[(n + 1) % 5]) for n in range(5)),
    ]


def _icosahedron() -> list[Facet]:
    face, rim = _ring(3, 0.68), _ring(6, 1)
    facets: list[Facet] = [tuple(face)]
    for n in range(3):
        tip, corner = rim[2 * n + 1], rim[2 * n]
        facets += [
            (face[n], tip, face[(n + 1) % 3]),
            (face[n], corner, tip),
            (face[n], corner, rim[2 * n - 1]),
        ]
    return facets


_APEX, _FOOT = (-0.1, -0.95), (0.68, 0.78)
_CORNER = (0.5, -0.5)
# The facets within a circle of radius 1, the one that bears the number first.
FACETS: dict[int, list[Facet]] = {
    4: [(_APEX, _FOOT, (-0.98, 0.66)), (_APEX, (0.98, 0.22), _FOOT)],
    6: [
        ((-0.8, -0.5), _CORNER, (0.5, 0.8), (-0.8, 0.8)),
        ((-0.8, -0.5), (-0.48, -0.8), (0.8, -0.8), _CORNER),
        (_CORNER, (0.8, -0.8), (0.8, 0.48), (0.5, 0.8)),
    ],
    8: _octahedron(),
    10: _trapezohedron(),
    12: _dodecahedron(),
    20: _icosahedron(),
}
_POINTS = {4: 25, 6: 29, 8: 26, 10: 21, 12: 24, 20: 16}  # of the number


@dataclass(frozen=True)
class Polyhedron(Look):
    """A die with a number on top; a face of 0 is blank. Put it with `rolled=True` to have it tumble."""

    sides: int
    face: int
    colour: Colour = BLUE
    ink: Colour = CREAM

    solid = True
    change = Change.FLIP
    sound = "dice"
    size: ClassVar[Size] = (68, 68)

    @property
    def family(self) -> str:
        return f"polyhedron {self.colour}"

    def tumbling(self, turn: int) -> Look:
        return replace(self, face=turn * 7 % self.sides + 1)

    def paint(self, pen: Pen) -> None:
        (x, y), radius = pen.box.centre, pen.box.width / 2 - 2
        facets = [[(x + radius * a, y + radius * b) for a, b in facet] for facet in FACETS[self.sides]]
        middles = [
            (sum(p[0] for p in facet) / len(facet), sum(p[1] for p in facet) / len(facet)) for facet in facets
        ]
        for facet in facets:
            pen.polygon(facet, None, darker(self.colour, 0.5), 3.4)
        for facet, (across, down) in zip(facets[1:], middles[1:], strict=True):
            away = (0.6 * (across - x) + 0.8 * (down - y)) / radius  # from the light, at the top left
            shade = (
                darker(self.colour, 0.14 + 0.34 * away) if away > -0.2 else lighter(self.colour, -0.4 * away)
            )
            pen.polygon(facet, shade, lighter(self.colour, 0.3), 0.8)
        pen.polygon(facets[0], lighter(self.colour, 0.06), lighter(self.colour, 0.5), 1.1)
        if self.face:
            pen.text(str(self.face), middles[0], _POINTS[self.sides], self.ink, TITLE)
