"""The looks of the library and the set-up screen."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.engine import faults
from tabletop.engine.catalog import Game
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import art
from tabletop.table.geometry import Box, Size, toward
from tabletop.table.looks import Back, Panel
from tabletop.table.pen import Look, Pen
from tabletop.table.style import FELTS
from tabletop.table.theme import (
    BLUE,
    BODY,
    CORNER,
    CREAM,
    FAINT,
    GOLD,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    SEAT_COLOURS,
    SLATE,
    SMALL,
    Colour,
    darker,
    fade,
    lighter,
)


@dataclass(frozen=True)
class Cover(Look):
    """A game's picture, painted by `cover(pen)` in its `art.py`, on its own felt."""

    game: Game

    size: ClassVar[Size] = (284, 152)

    def paint(self, pen: Pen) -> None:
        own = art(self.game)
        pen.rect(pen.box, darker(own.FELT, 0.3))
        pen.glow(pen.box.centre, 200, lighter(own.FELT, 0.14))
        try:
            own.cover(pen)
        except Exception:  # one game's picture must not take the library down
            faults.note(f"The cover of {self.game.title} cannot be drawn.")


@dataclass(frozen=True)
class Framed(Look):
    """A cover with round corners."""

    game: Game

    solid = True
    size: ClassVar[Size] = Cover.size

    @property
    def stand_in(self) -> Look:
        return Panel(self.size, SLATE)

    @property
    def painted_by(self) -> tuple[str, ...]:
        return (self.game.package,)

    def paint(self, pen: Pen) -> None:
        with pen.inside(pen.box, CORNER):
            Cover(self.game).paint(pen)


@dataclass(frozen=True)
class Tile(Framed):
    """A game's card in the library."""

    control = True
    size: ClassVar[Size] = (284, 224)

    @property
    def stand_in(self) -> Look:
        return BareTile(self.game.title)

    def paint(self, pen: Pen) -> None:
        with pen.inside(pen.box, CORNER + 2):
            pen.rect(pen.box, SLATE)
            pen.stamp(Cover(self.game), (pen.box.x, Cover.size[1] / 2))
        pen.text(self.game.title, (16, 178), 21, CREAM, TITLE, "left", 254)
        pen.text(f"{self.game.company} · {self.game.minutes} min", (16, 204), SMALL, MUTED, align="left")


@dataclass(frozen=True)
class BareTile(Look):
    title: str

    control = True
    size: ClassVar[Size] = Tile.size

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SLATE, CORNER + 2)
        pen.text(self.title, (16, 178), 21, CREAM, TITLE, "left", 254)


@dataclass(frozen=True)
class Medals(Look):
    """A place for each, the easiest first. Each has as many stars as its rank."""

    won: tuple[bool, ...]

    @property
    def size(self) -> Size:
        return 30 * len(self.won) + 8, 34

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#10171cd0", 17)
        for rank, (won, cell) in enumerate(
            zip(self.won, pen.box.inset(4).columns(len(self.won)), strict=True)
        ):
            pen.circle(cell.centre, 13, ("#c9824a", "#cfd6dc", GOLD)[rank] if won else None, FAINT, 1)
            for star in range(rank + 1):
                at = toward(cell.centre, 360 * star / (rank + 1) - 90 * (rank > 1), 5.5 * bool(rank))
                pen.icon("star", at, 12 if rank else 18, INK if won else FAINT)


@dataclass(frozen=True)
class Chip(Look):
    """One of a few choices. The chosen one is light."""

    text: str
    chosen: bool = False
    width: float = 0
    icon: str = ""

    control = True

    @property
    def size(self) -> Size:
        return self.width or fonts.width(self.text, SMALL + 1, BOLD) + 30 + 16 * bool(self.icon), 32

    def paint(self, pen: Pen) -> None:
        box, ink, taken = pen.box, INK if self.chosen else CREAM, 12 if self.icon else 0
        pen.rect(box, CREAM if self.chosen else "#ffffff16", 16)
        pen.text(self.text, (box.x - taken / 2, box.y), SMALL + 1, ink, BOLD, width=box.width - 14 - taken)
        if self.icon:
            pen.icon(self.icon, (box.right - 14, box.y), 20, ink)


@dataclass(frozen=True)
class Swatch(Look):
    """A felt or a card back to choose. With no sample, it is every game's own felt."""

    sample: Colour | Back | None
    name: str
    chosen: bool

    control = True
    size: ClassVar[Size] = (98, 94)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, CREAM if self.chosen else "#ffffff16", 12)
        patch = Box(7, 7, 84, 60)
        with pen.inside(patch, 7):
            if isinstance(self.sample, Back):
                pen.stamp(self.sample, patch.at(0.5, 1), 0.84, shadow=False)
            else:
                colours = [self.sample] if self.sample else [colour for colour in FELTS.values() if colour]
                for colour, stripe in zip(colours, patch.columns(len(colours)), strict=True):
                    pen.gradient(stripe.inset(-0.5), lighter(colour, 0.08), darker(colour))
        pen.text(self.name, (pen.box.x, 80), SMALL, INK if self.chosen else CREAM, BOLD, width=90)


@dataclass(frozen=True)
class NameBox(Look):
    """A name that opens a list of others."""

    text: str

    control = True
    size: ClassVar[Size] = (230, 32)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000050", 8, FAINT, 1.3)
        pen.icon("menu_down", (pen.box.right - 14, pen.box.y), 22, MUTED)
        pen.text(self.text, (11, pen.box.y), BODY, CREAM, BOLD, "left", pen.box.width - 38)


@dataclass(frozen=True)
class WayCard(Look):
    """One of the `WAYS` of sharing, with its picture."""

    way: str
    chosen: bool

    control = True
    size: ClassVar[Size] = (234, 76)

    def paint(self, pen: Pen) -> None:
        ink, screen = INK if self.chosen else CREAM, Box(18, 10, 58, 36)
        pen.rect(pen.box, CREAM if self.chosen else "#ffffff16", 14)
        pen.rect(screen.inset(-2), "#0c1115", 4)
        pen.rect(screen, darker(BLUE, 0.4) if self.way == "pass" else GREEN, 2)
        pen.polygon([(16, 49), (78, 49), (85, 55), (9, 55)], "#77808c")
        if self.way == "pass":
            for x in (36, 47, 58):
                pen.rect(Box.around((x, 28), (9, 14)), CREAM, 1.5)
            pen.icon("account", (47, 61), 28, BLUE)
            pen.icon("eye_off", (82, 65), 17, ORANGE)
        elif self.way == "side":
            for left, colour in ((screen.left, BLUE), (screen.right - 19, ORANGE)):
                pen.rect(Box(left, screen.bottom - 15, 19, 15), colour, 2, CREAM, 1)
                pen.icon("account", (left + 9, 61), 28, colour)
        else:
            for x, colour in zip((24, 47, 70), SEAT_COLOURS, strict=False):
                pen.rect(Box.around((x, 56), (15, 25)), colour, 3, "#0c1115", 2)
        title, text = WAYS[self.way]
        pen.text(title, (94, 20), BODY, ink, BOLD, "left")
        pen.paragraph(text, Box(94, 33, 136, 36), SMALL - 1, fade(ink, 0.8), align="left")


WAYS = {
    "pass": ("Pass the laptop", "Each in turn has the whole screen."),
    "side": ("Side by side", "Each has a tray to peek into."),
    "phones": ("Phones", "Each holds a hand. Nothing to install."),
}
