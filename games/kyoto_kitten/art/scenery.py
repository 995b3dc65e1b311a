"""The city as a picture book has it, in each season."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from tabletop.table.geometry import Box, Point, Size, between, shifted, toward
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import WHITE, Colour, darker, fade, lighter, mix

CELL = 84
PAPER, VERMILION, TIMBER, LAMP = "#f6ecd6", "#d9533a", "#7a5238", "#ffd98a"
KERB = "#8d7570"  # between the spaces: dark enough for a lit space to stand out


class Season(NamedTuple):
    street: Colour
    grass: Colour
    gravel: Colour
    tiles: Colour
    water: Colour
    crown: Colour  # of a tree
    speck: Colour  # petals, fireflies or snowflakes


SEASONS = {
    "blossom": Season("#ecdcbc", "#b5d59a", "#f1e7df", "#7d8bab", "#96cbe0", "#f6b9cd", "#fbd3e0"),
    "festival": Season("#dcc197", "#7fb583", "#e3cdb7", "#5f6796", "#5f9cc4", "#3f8f63", "#ffe98a"),
    "snow": Season("#dcdde6", "#e6f1f0", "#f3eeee", "#94a9cb", "#a5cfe3", "#6f9f92", "#ffffff"),
}


@dataclass(frozen=True)
class District(Look):
    """A block of spaces, with a letter for each as in a city's terrain."""

    terrain: str
    columns: int
    story: str

    @property
    def size(self) -> Size:
        return self.columns * CELL, len(self.terrain) // self.columns * CELL

    def paint(self, pen: Pen) -> None:
        if not pen.scale:
            return
        season, rng = SEASONS[self.story], Random(self.terrain)
        cells = pen.box.grid(self.columns, len(self.terrain) // self.columns)
        for ground, cell in zip(self.terrain, cells, strict=True):
            if ground in _GROUNDS:
                _GROUNDS[ground](pen, cell.inset(1.5), season, rng)
                for _ in range(4):
                    pen.circle(cell.inset(7).at(rng.random(), rng.random()), rng.uniform(1, 2), season.speck)


def _street(pen: Pen, box: Box, season: Season, rng: Random) -> None:
    pen.rect(box, season.street, 10)
    for number, stone in enumerate(box.inset(7, 5).grid(4, 5, 3)):
        if rng.random() < 0.6:
            shade = darker(season.street, rng.uniform(0.03, 0.08))
            pen.rect(stone.moved(3 if number // 4 % 2 else -3), shade, 5)
    if rng.random() < 0.4:
        lantern(pen, box.at(0.88, 0.16))


def lantern(pen: Pen, at: Point, size: float = 1) -> None:
    pen.rect(Box.around(at, (6 * size, 18 * size)), "#4a3328", 1)
    pen.oval(Box.around(at, (12 * size, 14 * size)), VERMILION)
    pen.oval(Box.around(at, (5 * size, 12 * size)), mix(VERMILION, LAMP, 0.6))


def tree(pen: Pen, at: Point, season: Season, radius: float = 9) -> None:
    pen.line([at, shifted(at, 0, 1.7 * radius)], TIMBER, radius / 2.6)
    for bearing in range(0, 360, 72):
        pen.circle(
            toward(at, bearing, 0.62 * radius),
            0.78 * radius,
            darker(season.crown, 0.07 * (90 < bearing < 270)),
        )
    pen.circle(
        shifted(at, -0.2 * radius, -0.45 * radius), 0.65 * radius, mix(season.crown, season.speck, 0.55)
    )


def _garden(pen: Pen, box: Box, season: Season, rng: Random) -> None:
    pen.rect(box, season.grass, 10)
    for _ in range(7):
        root = box.inset(9).at(rng.random(), rng.random())
        pen.line([shifted(root, -3, -4), root, shifted(root, 2, -5)], darker(season.grass, 0.14), 1.2)
    pen.oval(Box.around(box.at(0.84, 0.86), (17, 11)), mix(season.grass, "#8a8a94", 0.6))
    tree(pen, box.at(rng.choice((0.18, 0.82)), 0.18), season, 10)


def _temple(pen: Pen, box: Box, season: Season, rng: Random) -> None:
    pen.rect(box, season.gravel, 10)
    for radius in range(8, 39, 6):
        pen.circle(box.centre, radius, None, darker(season.gravel, 0.09), 1.2)
    for across in (0.17, 0.83):
        pen.line([box.at(across, 0.13), box.at(across, 0.88)], VERMILION, 5)
        pen.line([box.at(across, 0.84), box.at(across, 0.9)], "#3d2f2f", 6)
    pen.line([box.at(0.09, 0.24), box.at(0.91, 0.24)], VERMILION, 4)
    pen.line(curve(box.at(0.04, 0.07), box.at(0.5, 0.17), box.at(0.96, 0.07), steps=8), "#3d2f2f", 5)


def _eaves(pen: Pen, box: Box, colour: Colour, season: Season, narrow: float) -> None:
    """A tiled roof whose corners turn up."""
    ridge = box.at(narrow, 0), box.at(1 - narrow, 0)
    edge = curve(box.at(1, 0.86), box.at(0.5, 1.12), box.at(0, 0.86), steps=10)
    right = curve(ridge[1], box.at(1 - narrow, 0.6), edge[0], steps=6)
    left = curve(edge[-1], box.at(narrow, 0.6), ridge[0], steps=6)
    pen.polygon([*right, *edge, *left], colour, darker(colour, 0.3), 1.2)
    for number, foot in enumerate(edge[1:-1], 1):
        pen.line([between(ridge[1], ridge[0], number / 10), foot], darker(colour, 0.14), 1.3)
    pen.line(list(ridge), WHITE if season.speck == WHITE else lighter(colour, 0.3), 4.5)


def _walls(pen: Pen, box: Box, colour: Colour = PAPER) -> None:
    pen.rect(box, colour, 2, TIMBER, 2)
    for pane in box.inset(6, 4).columns(3, 5):
        pen.rect(pane, LAMP, 1, TIMBER, 1)


def _roof(pen: Pen, box: Box, season: Season, rng: Random) -> None:
    pen.rect(box, darker(season.street, 0.16), 10)
    _walls(pen, Box(box.left + 7, box.bottom - 24, box.width - 14, 22))
    _eaves(
        pen,
        Box(box.left, box.top + 3, box.width, 64),
        lighter(season.tiles, 0.1 * rng.random()),
        season,
        0.07,
    )


def _home(pen: Pen, box: Box, season: Season, rng: Random) -> None:
    pen.rect(box, season.street, 10)
    _walls(pen, Box(box.left + 10, box.top + 30, box.width - 20, 34))
    _eaves(pen, Box(box.left + 2, box.top + 5, box.width - 4, 32), "#c79a5e", season, 0.2)
    pen.rect(Box(box.left + 8, box.top + 64, box.width - 16, 7), lighter(TIMBER, 0.25), 2)


@dataclass(frozen=True)
class Pagoda(Look):
    story: str

    size: ClassVar[Size] = (CELL, CELL + 30)

    def paint(self, pen: Pen) -> None:
        season = SEASONS[self.story]
        pen.rect(Box(3, 70, CELL - 6, 42), "#b9b2a6", 12)
        pen.line([(42, 2), (42, 24)], "#d9a93c", 3)
        for storey in range(4):
            width, top = 80 - 12 * storey, 74 - 19 * storey
            pen.rect(Box(42 - width * 0.32, top + 10, width * 0.64, 21), VERMILION, 1)
            pen.rect(Box(38, top + 19, 8, 10), LAMP, 1)
            _eaves(pen, Box(42 - width / 2, top, width, 17), darker(season.tiles, 0.2), season, 0.24)


@dataclass(frozen=True)
class River(Look):
    terrain: str
    story: str

    @property
    def size(self) -> Size:
        return CELL, CELL * len(self.terrain)

    def paint(self, pen: Pen) -> None:
        season, rng = SEASONS[self.story], Random(3)
        pen.gradient(pen.box.inset(2, 0), lighter(season.water, 0.1), darker(season.water, 0.06), 8)
        for ground, cell in zip(self.terrain, pen.box.rows(len(self.terrain)), strict=True):
            for _ in range(4):
                x, y = cell.inset(18, 8).at(rng.random(), rng.random())
                ripple = curve((x - 10, y), (x - 3, y - 7), (x + 3, y + 7), (x + 10, y), steps=8)
                pen.line(ripple, lighter(season.water, 0.5), 1.5)
                pen.circle(cell.inset(10).at(rng.random(), rng.random()), 2, season.speck)
            if ground == "=":
                pen.rect(cell.inset(0, 12).moved(0, 7), fade(darker(season.water, 0.5), 0.4), 6)
                for plank in cell.inset(0, 12).columns(9):
                    pen.rect(plank, mix("#dcb681", "#c99e68", rng.random()))
                for down in (0.17, 0.86):
                    rail = curve(cell.at(0.04, down), cell.at(0.5, down - 0.16), cell.at(0.96, down), steps=8)
                    pen.line(rail, VERMILION, 5)
                    for post in rail[::2]:
                        pen.circle(post, 3.4, darker(VERMILION, 0.2))


_GROUNDS = {"s": _street, "g": _garden, "t": _temple, "r": _roof, "h": _home}
