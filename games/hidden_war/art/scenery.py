"""Where Hidden War is fought: a paved ring by torchlight, under a castle's wall."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from tabletop.table.geometry import TABLE, Box, Point, Size, shifted, toward
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, Colour, darker, fade, lighter

from . import BACKS, FELT, SUITS

STONE, FLAME = "#3d5170", "#ffb24d"
BLEED = 100


def _masonry(pen: Pen, box: Box, colour: Colour, block: Size = (38, 17)) -> None:
    """Courses of stone, each block a little unlike the next."""
    width, height = block
    for course in range(int(box.height / height) + 1):
        for n in range(-1, int(box.width / width) + 1):
            stone = Box(box.left + width * (n + course % 2 / 2), box.top + height * course, width, height)
            pen.rect(
                stone,
                darker(colour, 0.03 * ((n * n + 3 * course * n + course) % 5)),
                0,
                darker(colour, 0.24),
                0.7,
            )


def _battlement(pen: Pen, box: Box, colour: Colour) -> None:
    with pen.inside(box):
        _masonry(pen, box, colour)
    for merlon in Box(box.left, box.top - 11, box.width, 12).columns(round(box.width / 26), 10):
        pen.rect(merlon, colour)


def _torch(pen: Pen, at: Point) -> None:
    pen.glow(at, 62, fade(FLAME, 0.55))
    pen.polygon([shifted(at, -7, 9), shifted(at, 7, 9), shifted(at, 0, 28)], INK)
    pen.icon("fire", at, 24, FLAME)


@dataclass(frozen=True)
class Moor(Look):
    """Stars, far hills and rough grass."""

    size: ClassVar[Size] = (TABLE.width + 2 * BLEED, TABLE.height + 2 * BLEED)

    def paint(self, pen: Pen) -> None:
        (width, height), horizon, rng = self.size, 250 + BLEED, Random(0)
        pen.gradient(Box(0, BLEED, width, horizon - BLEED), darker(FELT, 0.85), darker(FELT, 0.1))
        for _ in range(110):
            star = rng.uniform(0, width), BLEED + rng.uniform(50, 170)
            pen.circle(star, rng.uniform(0.6, 1.3), fade(CREAM, 0.5))
        rises = (-10, -70, 20, -60, 10, -80, -20)
        ridge = curve(*((n * width / 6, horizon + rise) for n, rise in enumerate(rises)), steps=60)
        pen.polygon([*ridge, (width, height), (0, height)], darker(FELT, 0.48))
        pen.glow(pen.box.centre, 640, fade(lighter(FELT, 0.1), 0.8))
        for _ in range(130):
            root = rng.uniform(0, width), rng.uniform(horizon + 20, height)
            for lean in (-28, 0, 24):
                pen.line([root, toward(root, lean, rng.uniform(6, 11))], darker(FELT, 0.6), 1.3)


@dataclass(frozen=True)
class Castle(Look):
    """A wall and two towers, each of which flies the suit of the seat on its side of the ring."""

    left_seat: int

    size: ClassVar[Size] = (760, 204)

    def paint(self, pen: Pen) -> None:
        x, foot = pen.box.x, pen.box.bottom
        _battlement(pen, Box(x - 300, foot - 110, 600, 104), darker(STONE, 0.12))
        for side, seat in ((-1, self.left_seat), (1, 1 - self.left_seat)):
            self._tower(pen, Box(x + side * 316 - 42, 12, 84, foot - 12), seat)

    @staticmethod
    def _tower(pen: Pen, box: Box, seat: int) -> None:
        _battlement(pen, box, lighter(STONE, 0.12))
        pen.gradient(box, fade(INK, 0), fade(INK, 0.35), across=True)
        cloth = Box(box.x - 21, box.top + 14, 42, 74)
        corners = [cloth.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0.5, 0.82), (0, 1))]
        pen.polygon(corners, BACKS[seat].colour, darker(GOLD, 0.15), 1.4)
        pen.icon(SUITS[seat], cloth.at(0.5, 0.4), 28, GOLD)
        _torch(pen, box.at(0.5, 0.58))


@dataclass(frozen=True)
class Ring(Look):
    """The yard in which the two cards meet."""

    left_seat: int

    size: ClassVar[Size] = (690, 248)

    def paint(self, pen: Pen) -> None:
        kerb = Box(0, 0, 690, 240)
        pen.rect(kerb.moved(0, 8), darker(STONE, 0.6), 120)
        pen.gradient(kerb, darker(STONE, 0.1), darker(STONE, 0.35), 120)
        yard = kerb.inset(22)
        with pen.inside(yard, 98):
            _masonry(pen, yard, lighter(STONE, 0.03), (66, 33))
            pen.glow(yard.centre, 300, fade(FLAME, 0.2))
        pen.rect(kerb, None, 120, fade(GOLD, 0.5))
        pen.rect(yard, None, 98, fade(GOLD, 0.35), 1)
        border = [
            toward((kerb.x + side * 225, kerb.y), side * n * 15, 109) for side in (-1, 1) for n in range(13)
        ]
        border += [(kerb.x + (n + 0.5) * 26.5, y) for n in range(-8, 8) for y in (11, kerb.bottom - 11)]
        for at in border:
            pen.icon(SUITS[self.left_seat ^ (at[0] > kerb.x)], at, 13, fade(GOLD, 0.6))
