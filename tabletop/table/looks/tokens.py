"""Tokens and dice."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, INK, Colour, darker, fade, lighter

_PIPS = {0: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid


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
    """A six-sided die; a face of 0 is blank. `mark` is a small icon that tells colours apart."""

    face: int
    colour: Colour = CREAM
    pips: Colour = INK
    mark: str = ""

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
        top = Box(0, 0, 56, 56)
        pen.rect(top.moved(0, 5), darker(self.colour, 0.3), 12)
        pen.gradient(top, lighter(self.colour, 0.16), darker(self.colour, 0.05), 12)
        cells = top.inset(6).grid(3, 3)
        for cell in _PIPS[self.face]:
            pen.circle(cells[int(cell)].centre, 5.2, self.pips)
        if not self.face:
            pen.rect(top.inset(9), None, 7, fade(self.pips, 0.14), 2)
        if self.mark:
            pen.icon(self.mark, top.at(0.5, 0.87), 11, self.pips)
