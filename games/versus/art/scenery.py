"""The country that Versus is fought over: a wood, a pass and a strait, and the viewer's camp."""

from dataclasses import dataclass
from math import sin
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, Colour, darker, fade, lighter, mix

from . import FELT

CANVAS, EMBER = "#cdbf9a", "#ffae4a"
SPACING = 46  # between the trees, peaks or waves of a front


def _peak(pen: Pen, foot: Point, half: float, height: float, colour: Colour) -> None:
    """A cone, lit from the left."""
    top = shifted(foot, 0, -height)
    pen.polygon([shifted(foot, -half), top, shifted(foot, half)], colour)
    pen.polygon([shifted(foot, half * 0.2), top, shifted(foot, half)], darker(colour, 0.22))


def _tree(pen: Pen, foot: Point, ground: Colour, size: float) -> None:
    pen.line([foot, shifted(foot, 0, -6)], darker(ground, 0.45), 3)
    for tier in range(3):
        leaves = mix(ground, "#5fae62", 0.22 + 0.08 * tier)
        _peak(pen, shifted(foot, 0, -4 - 8 * tier * size), (14 - 3 * tier) * size, 17 * size, leaves)


def _mountain(pen: Pen, foot: Point, ground: Colour, size: float) -> None:
    _peak(pen, foot, 30 * size, 38 * size, lighter(ground, 0.13))
    _peak(pen, shifted(foot, 0, -26 * size), 9.5 * size, 12 * size, lighter(ground, 0.42))


def _wave(pen: Pen, foot: Point, ground: Colour, size: float) -> None:
    for crest in (-1, 0):
        start = shifted(foot, 16 * crest * size, -14)
        swell = curve(start, shifted(start, 8 * size, 9), shifted(start, 16 * size), steps=8)
        pen.line(swell, lighter(ground, 0.22), 1.6)


TERRAINS = (("#1d4630", _tree), ("#4a463f", _mountain), ("#1b4a63", _wave))


@dataclass(frozen=True)
class Front(Look):
    """The strip of country where one position is fought over."""

    size: Size
    number: int

    def paint(self, pen: Pen) -> None:
        box, (ground, feature), rng = pen.box, TERRAINS[self.number - 1], Random(self.number)
        with pen.inside(box, 14):
            pen.gradient(box, lighter(ground, 0.04), darker(ground, 0.2))
            for rank, y in enumerate(range(30, int(box.height) + SPACING, SPACING)):
                for x in range(rank % 2 * SPACING // 2, int(box.width) + SPACING, SPACING):
                    foot = x + rng.uniform(-9, 9), y + rng.uniform(-9, 9)
                    if rng.random() < 0.75:
                        feature(pen, foot, ground, rng.uniform(0.8, 1.15))
        pen.rect(box, None, 14, fade(GOLD, 0.55), 1.5)
        for dash in Box(8, box.y - 1, box.width - 16, 2).columns(16, 6):
            pen.rect(dash, fade(GOLD, 0.8))
        plaque = Box.around(box.centre, (96, 24))
        pen.rect(plaque, darker(ground, 0.55), 12, fade(GOLD, 0.7), 1)
        pen.text(f"Position {self.number}", box.centre, SMALL, CREAM, BOLD)


@dataclass(frozen=True)
class Contours(Look):
    """The lie of the land, as a map would show it."""

    size: ClassVar[Size] = (1480, 820)

    def paint(self, pen: Pen) -> None:
        for hill, (across, down) in enumerate(((0.16, 0.48), (0.85, 0.42), (0.5, 0.78))):
            for step in range(2, 10):
                reaches = (
                    26 * step * (1 + 0.12 * sin(n / 5.73 + hill) + 0.06 * sin(n / 2.865)) for n in range(72)
                )
                ring = [toward(pen.box.at(across, down), 5 * n, reach) for n, reach in enumerate(reaches)]
                pen.polygon(ring, None, mix(darker(FELT, 0.22), GOLD, 0.09), 1.2)


@dataclass(frozen=True)
class Camp(Look):
    """Three tents round a fire, under a seat's pennants."""

    colour: Colour

    size: ClassVar[Size] = (170, 116)

    def paint(self, pen: Pen) -> None:
        pen.oval(Box(2, 62, 166, 50), fade(INK, 0.22))
        for foot, half in (((85, 74), 32), ((36, 94), 27), ((134, 94), 27)):
            top = shifted(foot, 0, -1.45 * half)
            pen.line([top, shifted(top, 0, -18)], darker(CANVAS, 0.3), 1.5)
            pen.polygon([shifted(top, 0, -19), shifted(top, 19, -13), shifted(top, 0, -7)], self.colour)
            _peak(pen, foot, half, 1.45 * half, mix(CANVAS, FELT, 0.25))
            _peak(pen, shifted(foot, -2), half * 0.3, half * 0.8, darker(FELT, 0.55))
        pen.glow((85, 92), 24, fade(EMBER, 0.7))
        pen.icon("campfire", (85, 94), 24, EMBER)
