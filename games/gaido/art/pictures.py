"""The four lands and their animals, in the manner of woodblock prints. Each fills any square box."""

from collections.abc import Sequence

from tabletop.table.geometry import Box, Point
from tabletop.table.pen import Pen, curve
from tabletop.table.theme import CREAM, INK, WHITE, Colour, darker, lighter

VERMILION = "#c8452d"
LAND_COLOURS = ("#54579b", "#94601f", "#b03a34", "#1f7688")
_SKIES = (("#b9c4e6", "#f6e3cf"), ("#f3cf8c", "#f8ecd0"), ("#f3c1b4", "#faebd9"), ("#b5dcdd", "#f3eed8"))
_PINE, _THATCH, _FUR, _FEATHER, _BEAK = "#35603f", "#6b4420", "#9a5226", "#3d2b22", "#e0a526"


class _Print:
    """A pen that works in hundredths of a box."""

    def __init__(self, pen: Pen, box: Box) -> None:
        self.pen, self.box, self.unit = pen, box, box.height / 100

    def _path(self, strokes: Sequence[Sequence[float]]) -> list[Point]:
        """Each stroke is x, y, x, y...: one point, or the control points of a curve."""
        path: list[Point] = []
        for stroke in strokes:
            points = [self.box.at(x / 100, y / 100) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
            path += curve(*points, steps=12) if len(points) > 2 else points
        return path

    def shape(self, colour: Colour, *strokes: Sequence[float]) -> None:
        self.pen.polygon(self._path(strokes), colour)

    def line(self, colour: Colour, width: float, *strokes: Sequence[float]) -> None:
        self.pen.line(self._path(strokes), colour, width * self.unit)

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        self.pen.circle(self.box.at(x / 100, y / 100), radius * self.unit, colour)


def land(pen: Pen, box: Box, which: int) -> None:
    pen.gradient(box, *_SKIES[which])
    (_mountain, _village, _shrine, _river)[which](_Print(pen, box), LAND_COLOURS[which])


def animal(pen: Pen, box: Box, which: int) -> None:
    ink = _Print(pen, box)
    pen.gradient(box, lighter(LAND_COLOURS[which], 0.35), lighter(LAND_COLOURS[which], 0.6))
    ink.disc(CREAM if which == 1 else lighter(VERMILION, 0.15), 56, 44, 33)
    (_eagle, _squirrel, _crane, _egret)[which](ink)


def _mountain(ink: _Print, colour: Colour) -> None:
    ink.disc(VERMILION, 78, 22, 10)
    ink.shape(colour, (-8, 92, 28, 66, 42, 24), (58, 24, 72, 66, 108, 92), (108, 100), (-8, 100))
    ink.shape(WHITE, (42, 24, 58, 24), (67, 46, 59, 41), (55, 50, 49, 41), (43, 50, 40, 41), (33, 46))
    ink.line(CREAM, 5, (4, 64, 30, 64))
    ink.line(CREAM, 5, (66, 72, 96, 72))
    ink.shape(darker(colour), (0, 84, 30, 74, 60, 96, 100, 84), (100, 100), (0, 100))


def _village(ink: _Print, colour: Colour) -> None:
    ink.shape(lighter(_PINE, 0.35), (0, 50, 30, 22, 60, 62, 100, 36), (100, 100), (0, 100))
    for x, y, half in ((72, 64, 17), (34, 78, 25)):
        eaves = y - half * 0.6
        ink.shape(
            CREAM, (x - half * 0.75, y, x + half * 0.75, y), (x + half * 0.75, eaves, x - half * 0.75, eaves)
        )
        ink.shape(
            _THATCH,
            (x - half, eaves, x + half, eaves),
            (x + half * 0.4, y - half * 1.7, x - half * 0.4, y - half * 1.7),
        )
        ink.shape(INK, (x - 4, y, x + 4, y), (x + 4, eaves + 4, x - 4, eaves + 4))
    ink.shape(lighter(colour, 0.3), (0, 78, 100, 78), (100, 100, 0, 100))
    for y in (85, 93):
        ink.line(colour, 1.5, (0, y, 100, y))


def _shrine(ink: _Print, colour: Colour) -> None:
    for x, y, radius in ((6, 62, 22), (94, 58, 24), (50, 84, 24)):
        ink.disc(lighter(_PINE, 0.2), x, y, radius)
    ink.shape(_PINE, (0, 80, 100, 80), (100, 100, 0, 100))
    ink.shape("#d9cbb0", (42, 80, 58, 80), (72, 100, 28, 100))
    ink.line(colour, 7, (34, 28, 30, 84))
    ink.line(colour, 7, (66, 28, 70, 84))
    ink.line(colour, 5, (22, 42, 78, 42))
    ink.line(colour, 6, (17, 24, 50, 32, 83, 24))
    ink.line(INK, 4, (13, 18, 50, 28, 87, 18))


def _river(ink: _Print, colour: Colour) -> None:
    ink.shape(lighter(_PINE, 0.4), (0, 40, 25, 14, 60, 52, 100, 28), (100, 100), (0, 100))
    ink.shape(colour, (52, 38, 20, 56, 50, 66, 0, 92), (0, 100, 88, 100), (88, 100, 100, 70, 46, 58, 62, 38))
    for x, y in ((26, 86), (52, 80), (50, 93)):
        ink.line(CREAM, 2, (x, y, x + 6, y - 5, x + 12, y + 4, x + 18, y - 1))
    ink.line(VERMILION, 5, (14, 68, 50, 40, 86, 68))
    ink.line(VERMILION, 2, (14, 57, 50, 29, 86, 57))
    for x, y in ((14, 57), (32, 46), (50, 43), (68, 46), (86, 57)):
        ink.line(VERMILION, 2.5, (x, y - 2, x, y + 10))


def _eagle(ink: _Print) -> None:
    for way in (-1, 1):
        tips = (
            (47, 24),
            (40, 33),
            (46, 35),
            (37, 41),
            (42, 45),
            (32, 48),
            (34, 54),
            (24, 54),
            (22, 60),
            (5, 60),
        )
        ink.shape(
            _FEATHER, (50, 44, 50 + way * 18, 22, 50 + way * 47, 18), *((50 + way * x, y) for x, y in tips)
        )
    ink.shape(WHITE, (45, 66, 55, 66), (63, 84, 50, 92, 37, 84))
    ink.line(_FEATHER, 15, (50, 46, 50, 64))
    ink.disc(WHITE, 50, 36, 7.5)
    ink.shape(_BEAK, (55, 32, 66, 33, 63, 41), (55, 39))
    ink.disc(INK, 52, 34.5, 1.3)


def _squirrel(ink: _Print) -> None:
    ink.line(_FEATHER, 5, (0, 88, 50, 82, 100, 88))
    ink.line(lighter(_FUR, 0.2), 17, (58, 74, 84, 66, 56, 36, 70, 26), (70, 26, 80, 20, 84, 32))
    ink.disc(_FUR, 48, 69, 14)
    ink.line(_FUR, 18, (46, 64, 38, 50))
    ink.shape(_FUR, (44, 44, 44, 28, 26, 30, 20, 44), (20, 44, 28, 52, 44, 48))
    ink.shape(_FUR, (34, 34, 40, 21), (43, 38))
    ink.line(_FUR, 5, (46, 81, 32, 82))
    ink.line(_FUR, 4, (36, 56, 26, 58))
    ink.disc(_BEAK, 22, 55, 4.5)
    ink.disc(INK, 31, 39, 1.7)


def _crane(ink: _Print) -> None:
    ink.line(INK, 1.6, (54, 62, 54, 94), (48, 94))
    ink.line(INK, 1.6, (58, 62, 68, 74), (56, 79))
    ink.shape(INK, (66, 46, 86, 50, 88, 68), (66, 62))
    ink.shape(WHITE, (52, 48, 52, 22, 86, 8), (82, 18, 88, 20), (80, 28, 84, 32), (68, 50))
    ink.shape(WHITE, (36, 50, 50, 38, 74, 44, 78, 58), (78, 58, 60, 70, 40, 66, 36, 50))
    ink.line(INK, 4.5, (39, 50, 26, 40, 42, 28, 32, 20))
    ink.disc(WHITE, 31, 18, 4.2)
    ink.disc(darker(VERMILION, 0.1), 31, 14.5, 2.4)
    ink.shape(_BEAK, (28, 16, 12, 22), (28, 20))


def _egret(ink: _Print) -> None:
    ink.shape(LAND_COLOURS[3], (0, 86, 100, 86), (100, 100, 0, 100))
    for x in (8, 14, 90):
        ink.line(_PINE, 1.6, (x, 92, x, 66, x + 5, 54))
    ink.line(INK, 1.5, (54, 66, 53, 92))
    ink.line(INK, 1.5, (59, 66, 63, 78), (61, 92))
    ink.shape(WHITE, (40, 50, 56, 38, 72, 56, 82, 76), (82, 76, 60, 70, 40, 70, 40, 50))
    ink.line(WHITE, 5, (44, 54, 22, 42, 58, 28, 42, 19))
    ink.disc(WHITE, 41, 19, 4.4)
    ink.line(WHITE, 1, (43, 16, 54, 12, 60, 20))
    ink.shape(_BEAK, (38, 17, 21, 22), (38, 22))
    ink.disc(INK, 40, 18.5, 0.9)
