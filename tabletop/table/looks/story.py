"""The panel that tells what has just happened."""

from dataclasses import dataclass
from functools import cached_property

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING
from tabletop.table.geometry import Size
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CORNER, CREAM, GOLD, MUTED, SHADE, SMALL

_PAD, _HEAD, _BETWEEN = 14, 36, 7


@dataclass(frozen=True)
class Recent(Look):
    """As many of the latest facts as fit the room, the newest last and brightest."""

    room: Size
    facts: tuple[str, ...]

    @cached_property
    def _shown(self) -> list[list[str]]:
        shown: list[list[str]] = []
        for fact in reversed(self.facts or ("Nothing yet.",)):
            lines = fonts.wrap(fact, SMALL, self.room[0] - 2 * _PAD)
            if _height([lines, *shown]) > self.room[1]:
                break
            shown.insert(0, lines)
        return shown

    @property
    def size(self) -> Size:
        return self.room[0], _height(self._shown)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, CORNER)
        pen.text("Last moves", (_PAD, 20), SMALL, GOLD, BOLD, "left")
        y = _HEAD + SMALL * LEADING / 2
        for lines in self._shown:
            for line in lines:
                pen.text(line, (_PAD, y), SMALL, CREAM if lines is self._shown[-1] else MUTED, align="left")
                y += SMALL * LEADING
            y += _BETWEEN


def _height(facts: list[list[str]]) -> float:
    return _HEAD + sum(len(lines) * SMALL * LEADING + _BETWEEN for lines in facts) + 5
