"""A candle-lit dinner table."""

from dataclasses import dataclass
from math import hypot
from typing import ClassVar

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.looks import Card
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, Colour, darker, fade, lighter
from tabletop.table.zones import heap, ring

FELT = "#2c1a30"
CLOTH, MAHOGANY, PEWTER, FLAME = "#6d1a2a", "#3d2015", "#b9bcc6", "#ffd98a"
WINE, POISON = "wine", "poison"
DRINKS = {WINE: ("#b0224a", "fruit_grapes"), POISON: ("#58b82e", "skull")}


def _turned(axis: float, profile: list[Point]) -> list[Point]:
    """The outline of something made on a lathe, from its radius at each height."""
    return [(axis + r, y) for r, y in profile] + [(axis - r, y) for r, y in reversed(profile)]


def _lathe(pen: Pen, axis: float, profile: list[Point], colour: Colour) -> None:
    """Narrower copies, lighter and off centre, make it look round."""
    for band in range(8):
        part = 1 - band / 8
        tone = darker(colour, 0.42 - 0.14 * band) if band < 3 else lighter(colour, 0.09 * (band - 3))
        right = [(axis + r * (part - 0.35 * (1 - part)), y) for r, y in profile]
        left = [(axis - r * (part + 0.35 * (1 - part)), y) for r, y in reversed(profile)]
        pen.polygon(right + left, tone)


@dataclass(frozen=True)
class Floor(Look):
    """Chequered marble, as far as the candlelight reaches."""

    size: ClassVar[Size] = (1280, 720)

    def paint(self, pen: Pen) -> None:
        light = pen.box.at(0.4, 0.5)
        for cell in pen.box.grid(14, 12):
            corners = [cell.at(0.5, 0), cell.at(1, 0.5), cell.at(0.5, 1), cell.at(0, 0.5)]
            far = hypot((cell.x - light[0]) / 720, (cell.y - light[1]) / 480)
            pen.polygon(corners, fade(FLAME, max(0.0, 0.26 * (1 - far))))


@dataclass(frozen=True)
class Cloth(Look):
    """The round table, in the light of its candles."""

    size: Size

    def paint(self, pen: Pen) -> None:
        top = pen.box.inset(6, 10).moved(0, -8)
        pen.oval(top.moved(0, 17), "#00000070")
        pen.oval(top.moved(0, 9), darker(MAHOGANY))
        pen.oval(top, MAHOGANY, lighter(MAHOGANY, 0.16), 2)
        cloth = top.inset(16, 13)
        for spot in ring(cloth, 110):
            pen.circle(spot.at, 6, darker(GOLD, 0.3))
        pen.oval(cloth, darker(CLOTH, 0.15), GOLD, 1.5)
        pen.oval(cloth.inset(10), None, fade(GOLD, 0.3), 1)
        pen.glow(top.centre, top.height / 2 + 8, "#ff9a4a99")
        runner = Box.around(top.centre, (top.width * 0.44, top.height * 0.4))
        pen.oval(runner, None, fade(GOLD, 0.35), 1.2)
        for spot in ring(runner.inset(-8), 44):
            pen.circle(spot.at, 2, fade(GOLD, 0.4))


@dataclass(frozen=True)
class Candles(Look):
    size: ClassVar[Size] = (130, 170)

    def paint(self, pen: Pen) -> None:
        x = pen.box.x
        pen.oval(Box.around((x, 160), (74, 16)), "#00000055")
        for side in (-1, 1):
            pen.line(curve((x, 122), (x + side * 40, 136), (x + side * 38, 98)), darker(GOLD, 0.2), 4.5)
        _lathe(
            pen,
            x,
            [(4, 82), (4, 112), (9, 120), (4, 128), *curve((4, 138), (6, 154), (27, 158)), (24, 162)],
            GOLD,
        )
        for dx, top in ((-38, 52), (0, 34), (38, 52)):
            pen.glow((x + dx, top - 10), 26, fade(FLAME, 0.9))
            _lathe(pen, x + dx, [(5, top), (5, top + 44)], CREAM)
            _lathe(pen, x + dx, [(11, top + 43), (10, top + 47), (4, top + 52)], GOLD)
            pen.polygon(_turned(x + dx, curve((0, top - 22), (9, top - 4), (0, top - 1))), FLAME)


@dataclass(frozen=True)
class Platter(Look):
    """Fruit, for the gaps between few diners."""

    size: ClassVar[Size] = (104, 64)

    def paint(self, pen: Pen) -> None:
        pen.oval(Box(2, 28, 100, 36), "#00000050")
        pen.oval(Box(2, 23, 100, 36), darker(PEWTER, 0.3), darker(GOLD, 0.15), 2)
        pen.oval(Box(14, 29, 76, 23), darker(PEWTER, 0.45))
        fruit = [((66, 27), 13, "#c9822b"), ((78, 37), 11, "#9c2a22"), ((60, 41), 10, "#8f9a35")]
        grapes = [(spot.at, 5.5, "#55286b") for spot in heap((35, 33), 12, 7.5)]
        for at, radius, colour in fruit + grapes[::-1]:
            pen.circle(at, radius, colour, darker(colour), 0.8)
            pen.circle(shifted(at, -radius / 3, -radius / 3), radius / 3.5, lighter(colour, 0.3))


@dataclass(frozen=True)
class Place(Look):
    """The coaster at a seat's place, with the seat's shape on either side of the goblet's foot."""

    seat: int

    size: ClassVar[Size] = (96, 34)

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        pen.oval(pen.box.inset(1), fade(darker(colour, 0.35), 0.9), lighter(colour, 0.2), 2)
        for across in (0.14, 0.86):
            pen.icon(pen.shape(self.seat), pen.box.at(across, 0.5), 15, CREAM)


@dataclass(frozen=True)
class Goblet(Look):
    """A goblet under its lid, or uncovered. A viewer who knows what is in it sees the sign on its bowl."""

    drink: str
    covered: bool

    solid = True
    change = Change.FADE
    sound = "token"
    size: ClassVar[Size] = (68, 104)

    def paint(self, pen: Pen) -> None:
        x = pen.box.x
        bowl = curve((28, 32), (30, 62), (5, 70))
        foot = [(4, 76), (8, 80), (4, 84), *curve((4, 88), (6, 96), (22, 98)), (20, 101), (10, 103)]
        _lathe(pen, x, bowl + foot, PEWTER)
        mouth = Box.around((x, 32), (57, 16))
        pen.oval(mouth, darker(PEWTER, 0.62), GOLD, 2)
        if self.covered:
            dome = [(0, 3), (4, 5), (4, 9), (2, 12), *curve((3, 12), (26, 14), (29, 32)), (20, 37), (0, 39)]
            _lathe(pen, x, dome, GOLD)
        if self.drink not in DRINKS:
            pen.icon("help" if self.covered else "fleur_de_lis", (x, 53), 17, fade(INK, 0.6))
            return
        colour, sign = DRINKS[self.drink]
        pen.circle((x, 53), 13, darker(colour, 0.2), CREAM, 1.2)
        pen.icon(sign, (x, 53), 18)
        if not self.covered:
            pen.oval(mouth.inset(3, 2.5), colour)
            pen.oval(Box.around((x - 8, 31), (16, 3)), lighter(colour, 0.5))
        if not self.covered and self.drink == POISON:
            for dx, y, radius in ((-10, 20, 5), (7, 15, 6.5), (-3, 6, 4), (16, 5, 2.5)):
                pen.circle((x + dx, y), radius, fade(colour, 0.75), lighter(colour, 0.5), 1)


@dataclass(frozen=True)
class Bottle(Look):
    drink: str

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (84, 150)

    def paint(self, pen: Pen) -> None:
        x, (colour, sign) = pen.box.x, DRINKS[self.drink]
        if self.drink == WINE:
            body = [(9, 12), *curve((9, 40), (10, 52), (31, 52), (31, 72)), (31, 143), (24, 149)]
        else:
            body = [(13, 30), (9, 36), *curve((9, 62), (54, 76), (48, 140), (22, 149))]
        top = body[0][1]
        _lathe(pen, x, [(8, top - 12), (7, top + 2)], "#b98a52")
        _lathe(pen, x, body, darker(colour, 0.3))
        label = Box.around((x, 108), (58, 52))
        pen.rect(label, CREAM, 5, GOLD, 1.5)
        pen.icon(sign, shifted(label.centre, 0, -9), 26, darker(colour, 0.3))
        pen.text(self.drink.title(), shifted(label.centre, 0, 15), 14, INK, TITLE, width=54)


@dataclass(frozen=True)
class DrinkCard(Card):
    """A goblet as a card, for printing."""

    drink: str

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        pen.gradient(pen.box.inset(5), FELT, CLOTH, 5)
        pen.stamp(Goblet(self.drink, covered=False), pen.box.at(0.5, 0.4), 0.9)
        pen.text(self.drink.title(), pen.box.at(0.5, 0.85), 18, FLAME, TITLE)


def cover(pen: Pen) -> None:
    pen.oval(Box(-30, 96, pen.box.width + 60, 150), CLOTH, GOLD, 2)
    pen.glow(pen.box.at(0.5, 0.35), 120, "#ff9a4a88")
    pen.stamp(Candles(), pen.box.at(0.5, 0.44), 0.78)
    pen.stamp(Goblet(WINE, covered=False), pen.box.at(0.2, 0.54), 1.1)
    pen.stamp(Goblet(POISON, covered=False), pen.box.at(0.8, 0.54), 1.1)
