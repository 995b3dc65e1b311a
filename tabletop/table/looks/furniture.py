"""Mats, cups and screens: what pieces lie on, under and behind."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Size
from tabletop.table.pen import Layer, Look, Pen, curve
from tabletop.table.theme import CORNER, CREAM, FAINT, GOLD, MUTED, SMALL, Colour, darker, fade, lighter


@dataclass(frozen=True)
class Mat(Look):
    """An area marked out on the felt, with its name at the top."""

    size: Size
    title: str = ""
    fill: Colour = "#00000022"
    edge: Colour = FAINT

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, self.fill, CORNER + 2, self.edge, 1.2)
        pen.text(self.title, (pen.box.x, 17), SMALL, MUTED, BOLD, width=pen.box.width - 12)


@dataclass(frozen=True)
class Cup(Look):
    """A leather dice cup, mouth down. Tilt it with an angle, and lift it by moving it."""

    colour: Colour
    icon: str

    solid = True
    layer = Layer.COVER
    sound = "wood"
    size: ClassVar[Size] = (164, 168)

    def paint(self, pen: Pen) -> None:
        leather = "#5b3620"
        strips = 40
        for strip in range(strips):  # upright strips, each a little lighter or darker, make it round
            near, far = strip / strips, (strip + 1.2) / strips
            light = 0.2 - 1.5 * (near - 0.34) ** 2
            for colour, top, bottom in ((leather, 0.0, 1.0), (self.colour, 0.74, 0.9)):
                corners = [(near, top), (min(far, 1), top), (min(far, 1), bottom), (near, bottom)]
                tone = lighter(colour, light * 0.6) if light > 0 else darker(colour, -light)
                pen.polygon([self._on(*corner) for corner in corners], tone)
        for down in (0.74, 0.9):
            pen.line([self._on(n / 20, down) for n in range(21)], GOLD, 1.4)
        for n in range(1, 20):
            pen.line([self._on((n - 0.25) / 20, 0.1), self._on((n + 0.25) / 20, 0.1)], fade(CREAM, 0.45), 1)
        base = Box(26, 1, 112, 28)
        pen.oval(base, lighter(leather, 0.14), darker(leather, 0.25), 2)
        pen.oval(base.inset(9, 5), darker(leather, 0.12))
        pen.circle((82, 83), 23, darker(leather, 0.25), GOLD, 1.5)
        pen.icon(self.icon, (82, 83), 24, GOLD)

    @staticmethod
    def _on(across: float, down: float) -> tuple[float, float]:
        """A point on the cup's side."""
        half, side = 56 + 24 * down, 2 * across - 1
        return 82 + half * side, 15 + 132 * down + (14 + 5 * down) * max(0.0, 1 - side * side) ** 0.5


@dataclass(frozen=True)
class Screen(Look):
    """A rival's folding screen, seen from the front."""

    size: Size
    colour: Colour
    icon: str

    solid = True
    layer = Layer.COVER
    sound = "wood"

    def paint(self, pen: Pen) -> None:
        width, height = self.size
        wing, fold = 40, 14
        front = Box(wing, fold, width - 2 * wing, height - fold)
        for outer, inner in ((0, front.left + 1), (width, front.right - 1)):
            corners = [(outer, 0), (inner, fold), (inner, height), (outer, height - fold - 4)]
            pen.polygon(corners, darker(self.colour, 0.36))
        pen.gradient(front, lighter(self.colour, 0.08), darker(self.colour, 0.12))
        pen.rect(front.inset(6), None, 2, fade(CREAM, 0.6), 1)
        for side in (-1, 1):
            start, end = (front.x + side * 34, front.y), (front.x + side * (front.width / 2 - 26), front.y)
            swirl = curve(start, (front.x + side * 90, front.y - 22), (end[0] - side * 60, front.y + 22), end)
            pen.line(swirl, fade(CREAM, 0.4), 1.4)
            pen.circle(end, 3, fade(CREAM, 0.6))
        pen.icon(self.icon, front.centre, min(38, front.height * 0.6), "#fbe3b2")


@dataclass(frozen=True)
class LowScreen(Look):
    """The viewer's own screen, seen from above and behind."""

    size: Size
    colour: Colour

    sound = "wood"

    def paint(self, pen: Pen) -> None:
        width, height = self.size
        wall = 11
        pen.gradient(pen.box.inset(wall, 0), "#00000066", "#00000010")
        for left in (0, width - wall):
            pen.gradient(Box(left, 0, wall, height), self.colour, darker(self.colour, 0.25), 4)
        pen.gradient(Box(0, 0, width, wall), lighter(self.colour, 0.18), self.colour, 4)
