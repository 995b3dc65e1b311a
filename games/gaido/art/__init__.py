"""Gaido's cards and its countryside at dusk."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box, Point, Size, shifted, toward, turned
from tabletop.table.looks import Card, SeatToken, Token
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import (
    CREAM,
    FAINT,
    GOLD,
    INK,
    MUTED,
    SMALL,
    SMALLEST,
    Colour,
    darker,
    fade,
    lighter,
    mix,
)

from ..rules.cards import ANIMALS, ARROWS, LANDS, land_of, rank_of
from . import pictures
from .pictures import LAND_COLOURS, VERMILION

FELT = "#2b3a63"
INDIGO, BLOSSOM, MIST, BARK = "#27406e", "#f4b9c6", "#aab6e6", "#171a2c"
BLEED = 80
SQUARE: Size = (124, 124)
ARROW_STEP, ARROW_REACH = 19, 51
COIN = Token("#c99a3c", "square", ink="#5a3d12")
REWARD = Token(VERMILION, "flower", ink=CREAM)


def arrow_places(arrows: int, edge: int) -> list[Point]:
    """From a card's centre to each arrow on one edge. Edges count clockwise from the bottom."""
    return [turned(((n - (arrows - 1) / 2) * ARROW_STEP, ARROW_REACH), 90 * edge) for n in range(arrows)]


class Square(Card):
    size = SQUARE


@dataclass(frozen=True)
class Landscape(Square):
    card: int

    def paint(self, pen: Pen) -> None:
        land, rank = land_of(self.card), rank_of(self.card)
        colour, window = LAND_COLOURS[land], pen.box.inset(22)
        self.blank(pen)
        pen.rect(Box(window.left - 2, window.bottom + 2, window.width + 4, 18), fade(GOLD, 0.5), 5)
        with pen.inside(window, 5):
            pictures.land(pen, window, land)
            pen.rect(Box(window.left, window.bottom - 17, window.width, 17), darker(colour, 0.2))
        pen.text(LANDS[land].title(), (window.x, window.bottom - 8.5), 13, CREAM, TITLE)
        for corner in ((12, 13), (112, 13)):
            pen.text(str(rank), corner, 17, colour, TITLE)
        for edge, arrows in enumerate(ARROWS[rank]):
            for place in arrow_places(arrows, edge):
                centre = shifted(pen.box.centre, *place)
                head = [turned(point, 90 * edge) for point in ((-8, -6), (0, -3), (8, -6), (0, 7))]
                pen.polygon([shifted(centre, *point) for point in head], colour)


@dataclass(frozen=True)
class EndCard(Square):
    """Plain in the hand, and with its land's animal once laid."""

    land: int | None = None

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        if self.land is not None:
            window = Box(7, 7, 110, 110)
            with pen.inside(window, 5):
                pictures.animal(pen, Box(7, 3, 110, 100), self.land)
                pen.rect(Box(7, 99, 110, 18), darker(LAND_COLOURS[self.land], 0.2))
            pen.text(f"The {ANIMALS[self.land]}", (62, 108), 14, CREAM, TITLE)
            return
        with pen.inside(Box(7, 7, 110, 62), 5):
            pen.gradient(Box(7, 7, 110, 62), "#51407a", "#f0a35e")
            pen.circle((62, 60), 24, VERMILION)
            pen.polygon([*curve((7, 52), (40, 40), (70, 76), (117, 50)), (117, 70), (7, 70)], INK)
            pen.icon("bird", (96, 26), 18, INK)
        pen.text("Journey’s end", (62, 81), 15, INK, TITLE)
        pen.paragraph("Turn a journey’s top card, and it pays", Box(6, 91, 112, 28), 11, fade(INK, 0.8))


@dataclass(frozen=True)
class Waves(Square):
    """The back of a card."""

    enlarges = False

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        field = pen.box.inset(5)
        with pen.inside(field, 5):
            pen.rect(field, INDIGO)
            for line in range(14):
                for column in range(5):
                    centre = (column * 32 + 16 * (line % 2) - 2, line * 10 + 6)
                    pen.circle(centre, 17, INDIGO)
                    for radius in (16, 10, 4):
                        pen.circle(centre, radius, None, mix(INDIGO, CREAM, 0.4), 1)
        pen.circle(field.centre, 24, VERMILION, CREAM, 2)
        pen.icon("hiking", field.centre, 30)


@dataclass(frozen=True)
class Pack(Look):
    cards: int

    solid = True
    size: ClassVar[Size] = (SQUARE[0] + 8, SQUARE[1] + 8)

    @property
    def family(self) -> str:
        return "card"

    @property
    def top(self) -> Look:
        return Waves()

    def paint(self, pen: Pen) -> None:
        top = Box(0, 0, *SQUARE)
        if not self.cards:
            pen.rect(top, fade(INK, 0.25), 9, FAINT)
            return
        for depth in range(min(4, (self.cards + 3) // 5), 0, -1):
            pen.rect(top.moved(2 * depth, 2 * depth), darker(CREAM, 0.08 * depth), 9)
        pen.stamp(Waves(), top.centre, shadow=False)


@dataclass(frozen=True)
class Scroll(Look):
    """The hanging scroll on which a journey is laid."""

    land: int
    ended: bool

    size: ClassVar[Size] = (204, 306)

    def paint(self, pen: Pen) -> None:
        colour, cloth = LAND_COLOURS[self.land], pen.box.inset(5, 3)
        pen.gradient(cloth, darker(colour, 0.5 if self.ended else 0.2), darker(colour, 0.62))
        pen.rect(cloth.inset(5, 8), None, 0, fade(GOLD, 0.35), 1)
        for top in (0, pen.box.bottom - 7):
            pen.gradient(Box(0, top, pen.box.width, 7), "#8a6238", "#3a2614", 3.5)
        title = LANDS[self.land].title() + (": ended" if self.ended else "")
        pen.text(title, (cloth.x, 28), 19, MUTED if self.ended else CREAM, TITLE)


@dataclass(frozen=True)
class Trailhead(Look):
    """Where a journey's first card goes."""

    land: int

    hint = True
    size: ClassVar[Size] = SQUARE

    def paint(self, pen: Pen) -> None:
        with pen.inside(pen.box, 9):
            pictures.land(pen, pen.box, self.land)
            pen.rect(pen.box, fade(darker(LAND_COLOURS[self.land], 0.5), 0.72))
        pen.rect(pen.box, None, 9, FAINT)


@dataclass(frozen=True)
class Forecast(Look):
    """What each seat would take after a turn to the left, and to the right."""

    seats: tuple[int, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]

    size: ClassVar[Size] = (176, 90)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000055", 9)
        pen.text("Pays", (8, 17), SMALLEST, MUTED, BOLD, "left")
        columns = Box(64, 0, 108, 90).columns(len(self.seats))
        for seat, column in zip(self.seats, columns, strict=True):
            pen.stamp(SeatToken(seat), (column.x, 17), 0.48, shadow=False)
        for y, way, takes in ((45, "left", self.left), (72, "right", self.right)):
            pen.icon(f"rotate_{way}", (15, y), 18, MUTED)
            pen.text(way, (27, y), SMALL - 1, MUTED, align="left")
            for seat, column in zip(self.seats, columns, strict=True):
                ahead = takes[seat] == max(takes) > min(takes)
                pen.text(
                    str(takes[seat]), (column.x, y), 20 if ahead else 16, GOLD if ahead else CREAM, TITLE
                )


@dataclass(frozen=True)
class Prospect(Look):
    """One way round for a card, with the first seat's side at the bottom, over its forecast."""

    card: int
    edge: int
    forecast: Forecast

    @property
    def size(self) -> Size:
        return 74, 92 + 16 * len(self.forecast.seats)

    def paint(self, pen: Pen) -> None:
        forecast = self.forecast
        pen.rect(pen.box, "#00000055", 7)
        pen.stamp(Landscape(self.card), (37, 37), 0.58, 90 * self.edge, shadow=False)
        for x, way, takes in ((36, "left", forecast.left), (59, "right", forecast.right)):
            pen.icon(f"rotate_{way}", (x, 83), 15, MUTED)
            for line, seat in enumerate(forecast.seats):
                ahead = takes[seat] == max(takes) > min(takes)
                pen.text(str(takes[seat]), (x, 99 + 16 * line), SMALL, GOLD if ahead else CREAM, BOLD)
        for line, seat in enumerate(forecast.seats):
            pen.stamp(SeatToken(seat), (13, 99 + 16 * line), 0.32, shadow=False)


def blossoms(pen: Pen, root: Point, way: float, scale: float = 1) -> None:
    """A cherry bough that reaches to the right, or with a `way` of -1 to the left."""

    def at(x: float, y: float) -> Point:
        return shifted(root, way * x * scale, y * scale)

    bough = curve(at(0, 0), at(60, -40), at(90, 10), at(170, -40))
    twig = curve(bough[8], at(70, 20), at(120, 36))
    pen.line(bough, BARK, 6 * scale)
    pen.line(twig, BARK, 3.5 * scale)
    for number, stem in enumerate([*bough[3::3], *twig[8::8]]):
        centre = toward(stem, number * 137, 10 * scale)
        for petal in range(5):
            pen.circle(
                toward(centre, petal * 72 + number * 20, 5.5 * scale), 4.4 * scale, mix(BLOSSOM, FELT, 0.35)
            )
        pen.circle(centre, 2.4 * scale, lighter(GOLD))


@dataclass(frozen=True)
class Bough(Look):
    way: int

    size: ClassVar[Size] = (200, 130)

    def paint(self, pen: Pen) -> None:
        blossoms(pen, (6 if self.way > 0 else 194, 70), self.way)


@dataclass(frozen=True)
class Countryside(Look):
    """The mountain under the moon, a pagoda on a ridge, and pines."""

    size: ClassVar[Size] = (TABLE.width + 2 * BLEED, TABLE.height + 2 * BLEED)

    def paint(self, pen: Pen) -> None:
        def at(x: float, y: float) -> Point:
            return x + BLEED, y + BLEED

        floor = [pen.box.at(1, 1), pen.box.at(0, 1)]
        pen.glow(at(300, 100), 150, fade(CREAM, 0.3))
        pen.circle(at(300, 100), 34, fade(CREAM, 0.75))
        for star in range(70):
            pen.circle(at(star * 197 % 1280, 40 + star * 83 % 330), 0.7 + star % 3 * 0.4, fade(CREAM, 0.4))
        x, y = at(112, 338)
        west, east = (
            curve((0, y + 130), (x - 70, y + 90), (x - 22, y)),
            curve((x + 22, y), (x + 90, y + 130), (x + 420, y + 190)),
        )
        pen.polygon([*west, *east, *floor], mix(FELT, MIST, 0.14))
        snow = ((-22, 0), (22, 0), (45, 35), (25, 26), (13, 44), (0, 27), (-15, 45), (-25, 27), (-47, 36))
        pen.polygon([shifted((x, y), *point) for point in snow], mix(FELT, CREAM, 0.32))
        pen.gradient(Box(0, 380 + BLEED, pen.box.width, 150), fade(BLOSSOM, 0), fade(BLOSSOM, 0.22))
        for rise, dusk in ((470, 0.25), (560, 0.42)):
            heights = (rise, rise - 50, rise + 130, rise - 40, rise + 70, rise - 40)
            ridge = curve(*((n * pen.box.width / 5, y + BLEED) for n, y in enumerate(heights)), steps=80)
            shade = darker(FELT, dusk)
            pen.polygon([*ridge, *floor], shade)
            for number in (5, 7, 8, 11, 15, 17, 58, 61, 63, 66, 75):
                pen.icon("pine_tree", shifted(ridge[number], 0, -9), 30 + number % 3 * 7, shade)
            if rise == 470:
                self._pagoda(pen, shifted(ridge[71], 0, 4), shade)

    @staticmethod
    def _pagoda(pen: Pen, foot: Point, shade: Colour) -> None:
        for storey in range(3):
            x, y, half = foot[0], foot[1] - 20 * storey, 30 - 5 * storey
            pen.rect(Box(x - half / 2, y - 20, half, 20), shade)
            pen.rect(Box(x - 2.5, y - 10, 5, 7), fade(GOLD, 0.7))
            eaves = curve((x - half, y - 19), (x, y - 8), (x + half, y - 19))
            pen.polygon([*eaves, (x + half / 2, y - 19), (x, y - 27), (x - half / 2, y - 19)], shade)
        pen.line([shifted(foot, 0, -64), shifted(foot, 0, -82)], shade, 2)


def cover(pen: Pen) -> None:
    pen.circle(pen.box.at(0.5, 0.42), 66, VERMILION)
    blossoms(pen, pen.box.at(0, 0.2), 1, 0.6)
    blossoms(pen, pen.box.at(1, 0.9), -1, 0.6)
    pen.stamp(Landscape(3), pen.box.at(0.25, 0.58), 0.7, -14)
    pen.stamp(Landscape(14), pen.box.at(0.75, 0.56), 0.7, 14)
    pen.stamp(EndCard(2), pen.box.at(0.5, 0.52), 0.78)
