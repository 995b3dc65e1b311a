"""Tokens and dice."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Point, Size, between, shifted, toward, turned
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, INK, Colour, darker, fade, lighter

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid


def pip_places(box: Box, pips: int) -> list[Point]:
    """Where a die's pips lie, on a face that fills the box."""
    cells = box.grid(3, 3)
    return [cells[int(cell)].centre for cell in _PIPS[pips]]


@dataclass(frozen=True)
class Token(Look):
    """A round counter with an icon or a few letters on it."""

    colour: Colour
    icon: str = ""
    text: str = ""
    ink: Colour = CREAM

    solid = True
    change = Change.FLIP
    sound = "token"
    size: ClassVar[Size] = (44, 47)

    @property
    def family(self) -> str:
        return f"token {self.colour} {self.icon}"

    def paint(self, pen: Pen) -> None:
        top = Box(0, 0, 44, 44)
        pen.oval(top.moved(0, 3), darker(self.colour, 0.35))
        pen.gradient(top, lighter(self.colour, 0.12), darker(self.colour, 0.06), 22)
        pen.oval(top.inset(3), None, fade(self.ink, 0.55), 1)
        if self.icon:
            pen.icon(self.icon, top.centre, 23, self.ink)
        if self.text:
            pen.text(self.text, top.centre, 21, self.ink, TITLE, width=32)


@dataclass(frozen=True)
class Die(Look):
    """A six-sided die; with a face of 0 it is not yet rolled, and is seen corner on."""

    face: int
    colour: Colour = CREAM
    pips: Colour = INK

    solid = True
    change = Change.FADE
    sound = "dice"
    size: ClassVar[Size] = (56, 61)

    @property
    def family(self) -> str:
        return f"die {self.colour}"

    def tumbling(self, turn: int) -> Look:
        return replace(self, face=(3, 6, 2, 4, 1, 5)[turn % 6]) if self.face else self

    def paint(self, pen: Pen) -> None:
        if not self.face:
            self._corner_on(pen)
            return
        top = Box(0, 0, 56, 56)
        pen.rect(top.moved(0, 5), darker(self.colour, 0.3), 12)
        pen.gradient(top, lighter(self.colour, 0.16), darker(self.colour, 0.05), 12)
        for place in pip_places(top.inset(6), self.face):
            pen.circle(place, 5.2, self.pips)

    def _corner_on(self, pen: Pen) -> None:
        """Three faces at once, so that none is taken for a result."""
        for bearing, pips, shade in ((0, 1, 0.0), (120, 2, 0.26), (240, 3, 0.13)):
            left, far, right = (toward(pen.box.centre, bearing + turn, 28.5) for turn in (-60, 0, 60))
            tone = darker(self.colour, shade)
            pen.polygon([pen.box.centre, left, far, right], tone, tone, 3)
            for across, down in pip_places(Box(0, 0, 1, 1).inset(0.09), pips):
                place = between(between(left, far, across), between(pen.box.centre, right, across), down)
                rim = [toward((0, 0), turn, 1) for turn in range(0, 360, 20)]
                pen.polygon([shifted(place, *turned((4 * x, 2.6 * y), bearing)) for x, y in rim], self.pips)
        for bearing in (60, 180, 300):
            pen.line([pen.box.centre, toward(pen.box.centre, bearing, 28)], lighter(self.colour, 0.5), 1.6)


@dataclass(frozen=True)
class Dot(Look):
    radius: float
    colour: Colour = CREAM
    edge: Colour | None = None

    @property
    def size(self) -> Size:
        return 2 * self.radius, 2 * self.radius

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, self.colour, self.edge, 1)
