"""The card that teaches, in a lesson, a first-time note or a look back."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.stage import pointing
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING
from tabletop.table.geometry import Box, Size
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, INK, SMALL, darker

CARD = "coach card"
_WIDTH, _PAD, _FOOT = 300, 18, 24


@dataclass(frozen=True)
class Coach(Look):
    """The card with a lesson's sentence."""

    text: str
    foot: str
    points: float

    solid = control = True
    layer = Layer.BARS

    @property
    def size(self) -> Size:
        width = _WIDTH * self.points / BODY
        lines = fonts.wrap(self.text, self.points, width, BOLD)
        return width + 2 * _PAD, len(lines) * self.points * LEADING + 2 * _PAD + _FOOT - 6

    def paint(self, pen: Pen) -> None:
        box = pen.box
        pen.rect(box, CREAM, 14, pointing.POINTER, 3.6)
        words = Box(_PAD, _PAD, box.width - 2 * _PAD, box.height - 2 * _PAD - _FOOT + 6)
        pen.paragraph(self.text, words, self.points, INK, BOLD, "left", 0)
        pen.icon("school", (_PAD + 8, box.bottom - 21), 17, darker(pointing.POINTER, 0.55))
        pen.text(
            self.foot, (_PAD + 23, box.bottom - 21), SMALL - 1, darker(pointing.POINTER, 0.55), align="left"
        )


def ring(table: Table, patterns: Sequence[str]) -> list[Box]:
    """Ring the pieces that are spoken of. Returns their boxes."""
    subjects = [box for pattern in patterns if (box := pointing.found(table, pattern))]
    for number, box in enumerate(subjects):
        pointing.ring(table, f"coach ring {number}", box)
    return subjects


def say(table: Table, text: str, foot: str, subjects: Sequence[Box]) -> None:
    """Put the card clear of its subjects, with an arrow to the first."""
    look = Coach(table.named(text), foot, (BODY + 1) * table.grow)
    place = pointing.room(table, look.size, subjects, 46)
    if subjects:
        ends = pointing.edge(place.inset(7), subjects[0].centre), pointing.edge(subjects[0], place.centre)
        pointing.arrow(table, "coach pointer", *ends)
    table.put(CARD, look, place.centre)
