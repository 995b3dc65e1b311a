"""A summary card that lies on the table."""

from dataclasses import dataclass

from tabletop.table.fonts import BOLD, LEADING, TITLE, wrap
from tabletop.table.geometry import Size
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, INK, LARGE, SMALL, Colour, fade

_POINTS = SMALL - 1
_LINE = _POINTS * LEADING
_HEAD, _PAD, _BETWEEN = 40, 13, 6


@dataclass(frozen=True)
class Crib(Look):
    """Each entry is a deed and what comes of it. The card is as tall as they need."""

    title: str
    entries: tuple[tuple[str, str], ...]
    colour: Colour = INK
    width: float = 232

    @property
    def size(self) -> Size:
        lines = sum(1 + len(self._wrapped(outcome)) for _, outcome in self.entries)
        return self.width, _HEAD + lines * _LINE + len(self.entries) * _BETWEEN + 4

    def _wrapped(self, outcome: str) -> tuple[str, ...]:
        return wrap(outcome, _POINTS, self.width - 2 * _PAD)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, CREAM, 10)
        pen.text(self.title, (pen.box.x, _HEAD / 2 + 1), LARGE, self.colour, TITLE)
        y: float = _HEAD
        for deed, outcome in self.entries:
            pen.line([(_PAD, y), (self.width - _PAD, y)], fade(self.colour, 0.3), 1)
            y += (_BETWEEN + _LINE) / 2
            pen.text(deed, (_PAD, y), _POINTS, self.colour, BOLD, "left")
            for line in self._wrapped(outcome):
                y += _LINE
                pen.text(line, (_PAD, y), _POINTS, INK, align="left")
            y += (_BETWEEN + _LINE) / 2
