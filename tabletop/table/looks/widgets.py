"""Words and controls."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Literal

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING, TEXT, TITLE, Align, Font
from tabletop.table.geometry import Box, Size
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import (
    BODY,
    CORNER,
    CREAM,
    FAINT,
    GOLD,
    INK,
    LARGE,
    MUTED,
    RED,
    SHADE,
    SMALL,
    Colour,
    darker,
    fade,
    lighter,
)


class Tone(Enum):
    """A button's ground and its ink."""

    MAIN = GOLD, INK
    PLAIN = CREAM, INK
    BOLD = RED, CREAM  # a challenge, a deletion
    QUIET = "#34424b", CREAM


@dataclass(frozen=True)
class Label(Look):
    """Text on the felt: one line as wide as it needs, or wrapped and fitted to `box`."""

    text: str
    points: float = SMALL
    colour: Colour = MUTED
    font: Font = TEXT
    box: Size | None = None
    align: Align = "centre"

    @property
    def size(self) -> Size:
        return self.box or (fonts.width(self.text, self.points, self.font) + 6, self.points * 1.4)

    def paint(self, pen: Pen) -> None:
        pen.paragraph(
            self.text, pen.box.inset(2, self.points * 0.15), self.points, self.colour, self.font, self.align
        )


@dataclass(frozen=True)
class Icon(Look):
    name: str
    side: float = 24
    colour: Colour = CREAM

    @property
    def size(self) -> Size:
        return self.side, self.side

    def paint(self, pen: Pen) -> None:
        pen.icon(self.name, pen.box.centre, self.side, self.colour)


@dataclass(frozen=True)
class Panel(Look):
    size: Size
    fill: Colour = SHADE
    edge: Colour | None = None
    radius: float = CORNER

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, self.fill, self.radius, self.edge, 1.2)


@dataclass(frozen=True)
class Note(Look):
    """A dark panel with a heading and a few sentences: an aid, a summary."""

    size: Size
    title: str
    text: str

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, CORNER)
        pen.text(self.title, (14, 20), SMALL, GOLD, BOLD, "left", pen.box.width - 28)
        body = Box(14, 37, pen.box.width - 28, pen.box.height - 46)
        pen.paragraph(self.text, body, SMALL, CREAM, align="left", down=0)


@dataclass(frozen=True)
class Tag(Look):
    """A small pill with a count or a few words."""

    text: str
    icon: str = ""
    fill: Colour = "#10171ce6"
    ink: Colour = CREAM
    points: float = SMALL

    @property
    def size(self) -> Size:
        height = self.points + 11
        words = fonts.width(self.text, self.points, BOLD) + (
            self.points + 5 if self.icon and self.text else 0
        )
        return max(height, words + 19), height

    def paint(self, pen: Pen) -> None:
        box = pen.box
        pen.rect(box, self.fill, box.height / 2)
        if self.icon:
            pen.icon(
                self.icon, (8 + self.points / 2 if self.text else box.x, box.y), self.points + 2, self.ink
            )
        pen.text(
            self.text, (box.x + (self.points / 2 + 2 if self.icon else 0), box.y), self.points, self.ink, BOLD
        )


@dataclass(frozen=True)
class Button(Look):
    """`note` is a second line, such as a price or the odds. `key` names its hotkey."""

    text: str
    note: str = ""
    icon: str = ""
    tone: Tone = Tone.MAIN
    width: float = 0
    key: str = ""

    solid = control = True

    @property
    def size(self) -> Size:
        words = max(fonts.width(self.text, BODY + 1, BOLD), fonts.width(self.note, SMALL - 1))
        return self.width or words + self._before + self._after + 44, 56 if self.note else 42

    @property
    def _before(self) -> float:
        return 28 if self.icon else 0

    @property
    def _after(self) -> float:
        return fonts.width(self.key, SMALL - 1) + 18 if self.key else 0

    def paint(self, pen: Pen) -> None:
        box, (ground, ink) = pen.box, self.tone.value
        pen.gradient(box, lighter(ground, 0.08), darker(ground, 0.05), 16 if self.note else box.height / 2)
        room = box.width - self._before - self._after - 20
        x = box.x + (self._before - self._after) / 2
        if self.icon:
            words = max(fonts.width(self.text, BODY + 1, BOLD), fonts.width(self.note, SMALL - 1))
            pen.icon(self.icon, (x - min(room, words) / 2 - 17, box.y), 22, ink)
        pen.text(self.text, (x, box.y - (9 if self.note else 0)), BODY + 1, ink, BOLD, width=room)
        pen.text(self.note, (x, box.y + 12), SMALL - 1, fade(ink, 0.82), width=room)
        pen.text(self.key, (box.right - 18, box.y), SMALL - 1, fade(ink, 0.75), align="right")


@dataclass(frozen=True)
class IconButton(Look):
    """A round button. Give it a tip, as it has no words."""

    icon: str
    fill: Colour = "#ffffff10"
    ink: Colour = CREAM

    control = True
    size: ClassVar[Size] = (36, 36)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, self.fill)
        pen.icon(self.icon, pen.box.centre, 22, self.ink)


@dataclass(frozen=True)
class Bubble(Look):
    """What a seat says. The tail points at the speaker."""

    text: str
    tail: Literal["left", "right", "up", "down"] = "left"
    fill: Colour = CREAM
    ink: Colour = INK
    points: float = LARGE
    most: float = 230  # wider words wrap

    solid = True
    layer = Layer.COVER
    _TAIL: ClassVar[float] = 12

    @property
    def size(self) -> Size:
        lines = fonts.wrap(self.text, self.points, self.most, TITLE)
        width = max(fonts.width(line, self.points, TITLE) for line in lines) + 34
        height = self.points * LEADING * len(lines) + 20
        return (
            (width + self._TAIL, height) if self.tail in ("left", "right") else (width, height + self._TAIL)
        )

    def paint(self, pen: Pen) -> None:
        dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[self.tail]
        half = self._TAIL / 2
        body = pen.box.inset(abs(dx) * half, abs(dy) * half).moved(-dx * half, -dy * half)
        x, y = body.at(0.5 + dx * 0.48, 0.5 + dy * 0.48)
        point = pen.box.at(0.5 + dx / 2, 0.5 + dy / 2)
        pen.polygon([(x - 9 * dy, y - 9 * dx), point, (x + 9 * dy, y + 9 * dx)], self.fill)
        pen.rect(body, self.fill, 16)
        pen.paragraph(self.text, body.inset(16, 6), self.points, self.ink, TITLE)


@dataclass(frozen=True)
class Stamp(Look):
    """A verdict, slapped on the table: "BLUFF!". Put it at a slight angle."""

    text: str
    colour: Colour = RED
    points: float = 28

    solid = True
    layer = Layer.COVER

    @property
    def size(self) -> Size:
        return fonts.width(self.text, self.points, TITLE) + 40, self.points + 26

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, self.colour, 8)
        pen.rect(pen.box.inset(4), None, 5, fade(CREAM, 0.8), 1.6)
        pen.text(self.text, pen.box.centre, self.points, CREAM, TITLE)


@dataclass(frozen=True)
class Tip(Look):
    """A tooltip, or the reason for a refusal."""

    text: str
    edge: Colour = FAINT
    most: float = 340
    grow: float = 1

    solid = True

    @property
    def size(self) -> Size:
        points, most = (SMALL + 1) * self.grow, self.most * self.grow
        lines = fonts.wrap(self.text, points, most)
        width = min(most, max(fonts.width(line, points) for line in lines))
        return width + 26, points * LEADING * len(lines) + 16

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#11181d", 9, self.edge, 1.3)
        pen.paragraph(self.text, pen.box.inset(12, 6), (SMALL + 1) * self.grow, align="left")
