"""Looks that tell what has just happened, and how near the end is."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING
from tabletop.table.geometry import Box, Size
from tabletop.table.looks.seats import Badge
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import CORNER, CREAM, FAINT, GOLD, INK, MUTED, RED, SHADE, SMALL, SMALLEST, WHITE

_PAD, _HEAD, _BETWEEN, _MARK = 10, 36, 6, 21


@dataclass(frozen=True)
class Recent(Look):
    """As many of the latest facts as fit the room, each with its doer. The last `news` are bright."""

    room: Size
    facts: tuple[tuple[int, str], ...]
    news: int = 1
    grow: float = 1

    @cached_property
    def _shown(self) -> list[tuple[int, tuple[str, ...]]]:
        shown: list[tuple[int, tuple[str, ...]]] = []
        for seat, fact in reversed(self.facts or ((-1, "Nothing yet."),)):
            more = [(seat, fonts.wrap(fact, SMALL * self.grow, self.room[0] - 2 * _PAD - _MARK)), *shown]
            if self._height(more) > self.room[1]:
                break
            shown = more
        return shown

    @property
    def size(self) -> Size:
        return self.room[0], self._height(self._shown)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, CORNER)
        pen.text("Last moves", (_PAD + 2, 20), SMALL * self.grow, GOLD, BOLD, "left")
        points, last = SMALL * self.grow, None
        y = _HEAD + points * LEADING / 2
        for age, (seat, lines) in enumerate(self._shown, -len(self._shown)):
            if seat != last:
                put_doer(pen, seat, (_PAD + 8, y))
            for line in lines:
                ink = CREAM if -age <= max(1, self.news) else MUTED
                pen.text(line, (_PAD + _MARK, y), points, ink, align="left")
                y += points * LEADING
            y, last = y + _BETWEEN, seat

    def _height(self, facts: list[tuple[int, tuple[str, ...]]]) -> float:
        return _HEAD + sum(len(lines) * SMALL * self.grow * LEADING + _BETWEEN for _, lines in facts) + 5


@dataclass(frozen=True)
class Doings(Look):
    """What one seat did, in a line."""

    seat: int
    text: str
    points: float

    control = True
    layer = Layer.BARS
    MARGINS: ClassVar[float] = _MARK + 14

    @property
    def size(self) -> Size:
        return fonts.width(self.text, self.points) + self.MARGINS, 22

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#ffffff14", 11)
        put_doer(pen, self.seat, (12, pen.box.y))
        pen.text(self.text, (_MARK + 3, pen.box.y), self.points, CREAM, align="left")


@dataclass(frozen=True)
class Spark(Look):
    """Marks a piece that a rival has changed."""

    layer = Layer.COVER
    size: ClassVar[Size] = (24, 24)

    def paint(self, pen: Pen) -> None:
        for side, colour in ((24, INK), (17, WHITE)):
            pen.icon("octagram", pen.box.centre, side, colour)
        pen.icon("exclamation_thick", pen.box.centre, 10, INK)


@dataclass(frozen=True)
class Meter(Look):
    """How near one of the match's endings is."""

    words: str
    done: int
    of: int
    warning: str

    layer = Layer.BARS

    @property
    def _figures(self) -> str:
        return "not yet" if (self.done, self.of) == (0, 1) else f"{self.done} of {self.of}"

    @property
    def size(self) -> Size:
        foot = fonts.width(self.warning or self._figures, SMALLEST, BOLD) + 44
        return max(fonts.width(self.words, SMALLEST), foot) + 18, 38

    def paint(self, pen: Pen) -> None:
        box, figures = pen.box, self._figures
        pen.rect(box, RED if self.warning else "#ffffff10", 8)
        pen.text(self.words, (box.x, 11), SMALLEST, CREAM if self.warning else MUTED)
        if self.warning:
            pen.text(self.warning, (box.x, 27), SMALL, CREAM, BOLD)
            return
        pen.text(figures, (box.right - 9, 27), SMALLEST, CREAM, BOLD, "right")
        bar = Box(9, 24, box.width - 24 - fonts.width(figures, SMALLEST, BOLD), 6)
        pen.rect(bar, FAINT, 3)
        if self.done > 0:
            pen.rect(Box(bar.left, bar.top, max(6, bar.width * min(1, self.done / self.of)), 6), GOLD, 3)


def put_doer(pen: Pen, seat: int, at: tuple[float, float]) -> None:
    """A seat's mark, or the table's own."""
    if seat >= 0:
        pen.stamp(Badge(seat, 16), at)
    else:
        pen.icon("circle_small", at, 20, MUTED)
