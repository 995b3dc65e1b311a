"""A line of text that is being typed: its caret, its selection and the clipboard."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.stage import desktop
from tabletop.table import fonts
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.layout import Piece
from tabletop.table.names import can_draw
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BODY, CREAM, FAINT, GOLD, MUTED, fade


class Line(NamedTuple):
    text: str = ""
    caret: int = 0
    anchor: int = 0  # the other end of the selection

    @property
    def selected(self) -> slice:
        return slice(*sorted((self.caret, self.anchor)))


@dataclass(frozen=True)
class Field(Look):
    """With a `prompt`, it is a search box, which says that while it is empty."""

    line: Line
    prompt: str = ""

    control = True

    @property
    def size(self) -> Size:
        return 290, 36

    @property
    def points(self) -> float:
        """Small enough for all the text to fit."""
        room = self.size[0] - 2 * self._left
        return min(BODY, BODY * room / (fonts.width(self.line.text, BODY, BOLD) + 1))

    @property
    def _left(self) -> float:
        return 40 if self.prompt else 14

    def x(self, letters: int) -> float:
        return self._left + fonts.width(self.line.text[:letters], self.points, BOLD)

    def paint(self, pen: Pen) -> None:
        box, line = pen.box, self.line
        live = bool(line.text) or not self.prompt
        pen.rect(box, "#00000050", 18 if self.prompt else 8, GOLD if live else FAINT, 1.3)
        start, end = self.x(line.selected.start), self.x(line.selected.stop)
        if end > start:
            pen.rect(Box(start - 1, 7, end - start + 2, 22), fade(GOLD, 0.35), 3)
        elif live:
            pen.line([(end + 0.5, 9), (end + 0.5, 27)], GOLD, 1.3)
        if live:
            pen.text(line.text, (self._left, box.y), self.points, CREAM, BOLD, "left")
        else:
            pen.text(self.prompt, (self._left, box.y), BODY, MUTED, align="left")
        if self.prompt:
            pen.icon("magnify", (21, box.y), 21, MUTED)
        if self.prompt and live:
            pen.icon("close", (box.right - 20, box.y), 18, MUTED)


class Typing:
    """`changed` is called with the text after any key that it takes, and `refuse` with a reason."""

    def __init__(self, most: int, changed: Callable[[str], None], refuse: Callable[[str], None]) -> None:
        self.line, self._most, self._changed, self._refuse = Line(), most, changed, refuse

    def select(self, text: str) -> None:
        """Start again from a text, which typing replaces."""
        self.line = Line(text, len(text), 0)

    def insert(self, typed: str) -> None:
        """An accent that is typed after its letter joins it before the letters are counted."""
        text, selected = self.line.text, self.line.selected
        before = unicodedata.normalize("NFC", text[: selected.start] + typed).lstrip()
        text = before + text[selected.stop :]
        if not can_draw(before):
            self._refuse("The table's fonts cannot draw that. They have Latin, Greek and Cyrillic letters.")
        elif len(text) > self._most:
            self._refuse(f"There is room for {self._most} letters.")
        else:
            self._set(Line(text, len(before), len(before)))

    def key(self, name: str) -> bool:
        """Returns whether the key was for the text. An arrow that has nowhere to go is not."""
        text, caret, anchor = line = self.line
        plain = name.removeprefix("shift+")
        goal = {"left": max(0, caret - 1), "right": min(len(text), caret + 1), "home": 0, "end": len(text)}
        if name in ("backspace", "delete"):
            if caret == anchor:
                self.line = line._replace(caret=goal["left" if name == "backspace" else "right"])
            self.insert("")
        elif name in ("left", "right") and caret != anchor:
            end = line.selected.start if name == "left" else line.selected.stop
            self._set(Line(text, end, end))
        elif plain in goal and goal[plain] != caret:
            self._set(Line(text, goal[plain], goal[plain] if name == plain else anchor))
        elif name == "ctrl+a":
            self._set(Line(text, len(text), 0))
        elif name in ("ctrl+c", "ctrl+x") and caret != anchor:
            desktop.copy(text[line.selected])
            if name == "ctrl+x":
                self.insert("")
        elif name == "ctrl+v":
            self.insert(" ".join(desktop.paste().split()))
        else:
            return name == "space" and bool(text)
        return True

    def click(self, field: Piece, point: Point) -> bool:
        """Put the caret where the text was clicked. False if the click was not on the text."""
        look = field.look
        assert isinstance(look, Field)
        x = (point[0] - field.box.left) / field.scale
        if not field.holds(point) or (look.prompt and x > look.size[0] - 36):
            return False
        caret = min(range(len(self.line.text) + 1), key=lambda letters: abs(look.x(letters) - x))
        self._set(Line(self.line.text, caret, caret))
        return True

    def _set(self, line: Line) -> None:
        self.line = line
        self._changed(line.text)
