"""The valley of Tuscan Vineyard in its four seasons, and the buildings in it."""

from dataclasses import dataclass
from math import sin
from random import Random
from typing import ClassVar, NamedTuple

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, SMALLEST, Colour, darker, fade, lighter, mix

FELT = "#4a3326"
PAPER, SEPIA, TILES, SOIL, LEAF = "#f3e6c8", "#5b3d25", "#b5532f", "#7a5636", "#5f8f3a"
WINE_COLOURS = ("#8e1f3d", "#e2d57a", "#ee9aa6", "#cfe6ea")
WINE_INKS = (CREAM, INK, INK, INK)
WINE_ICONS = ("glass_wine", "glass_tulip", "flower", "glass_flute")
DECK_COLOURS = ("#4f7f35", "#74407e", "#c98a16", "#33699c")
DECK_ICONS = ("sprout", "email", "white_balance_sunny", "snowflake")


class Palette(NamedTuple):
    sky: Colour
    haze: Colour
    far: Colour
    near: Colour
    rows: Colour  # of vines
    trees: Colour


PALETTES = {
    "spring": Palette("#8fc4e6", "#f6e3e0", "#a3c78a", "#6fa650", "#f4d3dc", "#2f5d3a"),
    "summer": Palette("#5fa8dc", "#fbeab8", "#c9c46a", "#9aa63e", "#4c7a2c", "#28512f"),
    "autumn": Palette("#d99a66", "#f9dca0", "#cf9a4c", "#a8672f", "#8e2f26", "#45502a"),
    "winter": Palette("#5d739c", "#dfe0ec", "#dde6f0", "#b3c3d8", "#7c7f96", "#38524f"),
}


def _ridge(box: Box, level: float, sway: float, phase: float, across: float) -> Point:
    wave = sin(across * box.width / 110 + phase) + 0.5 * sin(across * box.width / 47 + 2 * phase)
    return box.at(across, level + sway * wave)


def cypress(pen: Pen, foot: Point, height: float, colour: Colour) -> None:
    tip, reach = shifted(foot, 0, -height), height * 0.26
    sides = [curve(foot, shifted(foot, side * reach, -height * 0.2), tip, steps=8) for side in (-1, 1)]
    pen.polygon([*sides[0], *reversed(sides[1])], colour)


def landscape(pen: Pen, box: Box, season: str, horizon: float) -> None:
    palette, rng = PALETTES[season], Random(3)
    pen.gradient(Box(box.left, box.top, box.width, box.height * (horizon + 0.1)), palette.sky, palette.haze)
    pen.glow(box.at(0.7, horizon * 0.7), box.height * 0.4, "#fff6d8cc")
    for layer in range(5):
        level, phase = horizon + (1 - horizon) * (0, 0.08, 0.24, 0.48, 0.74)[layer], layer * 2.1
        colour = mix(palette.far, palette.near, layer / 4) if layer else mix(palette.far, palette.sky, 0.55)
        crest = [_ridge(box, level, 0.035, phase, step / 80) for step in range(81)]
        pen.polygon([*crest, box.at(1, 1), box.at(0, 1)], darker(colour, 0.07 * (layer % 2)))
        for _ in range(int(box.width / 300 + 1) * (layer > 0)):
            start = rng.random() * 0.9
            for row in range(9):
                top = shifted(_ridge(box, level, 0.035, phase, start + row * 11 / box.width), 0, 7)
                pen.line(
                    [top, shifted(top, (row - 7) * 4, 34)], mix(colour, palette.rows, 0.6), 1.5 + layer / 2
                )
        for _ in range(int(box.width / 110) * (layer > 0)):
            foot = shifted(_ridge(box, level, 0.035, phase, rng.random()), 0, 3)
            cypress(pen, foot, 12 + 6 * layer, mix(colour, palette.trees, 0.5 + layer / 9))


@dataclass(frozen=True)
class Valley(Look):
    season: str

    size: ClassVar[Size] = (1400, 350)

    def paint(self, pen: Pen) -> None:
        landscape(pen, pen.box, self.season, 0.27)
        pen.rect(Box(0, pen.box.height - 5, pen.box.width, 5), darker(FELT, 0.4))


def house(pen: Pen, foot: Point, style: int, snow: bool) -> Box:
    """A stone house with a tiled roof; `style` picks its colour and its wings. Returns its front."""
    wall = ("#f0d9a8", "#e8b982", "#efe3c8", "#e3a984", "#d9c79c")[style % 5]
    side = 1 if style % 2 else -1

    def wing(right: float, width: float, height: float, colour: Colour, gabled: bool) -> Box:
        box = Box(foot[0] + right - width / 2, foot[1] - height, width, height)
        pen.gradient(box, colour, darker(colour, 0.14))
        inset = width / 2 if gabled else width / 5
        eaves = [
            (box.left - 4, box.top + 1),
            (box.left + inset, box.top - 11),
            (box.right - inset, box.top - 11),
            (box.right + 4, box.top + 1),
        ]
        pen.polygon(eaves, "#f7fafd" if snow else TILES, darker(TILES, 0.25), 1)
        return box

    def window(at: Point) -> None:
        pen.rect(Box.around(at, (6, 9)), "#ffd772" if snow else "#4a5a48", 2, darker(wall, 0.5), 0.6)

    pen.oval(Box.around(foot, (116, 14)), "#00000030")
    if style % 3 == 0:
        window(wing(side * 38, 22, 52, darker(wall, 0.08), True).at(0.5, 0.25))
    else:
        shed = wing(side * 40, 32, 26, darker(wall, 0.1), False)
        pen.rect(Box(shed.x - 6, shed.bottom - 17, 14, 17), darker(wall, 0.6), 5)
    if style % 4 == 1:
        window(wing(-side * 38, 24, 32, darker(wall, 0.05), False).at(0.5, 0.4))
    else:
        cypress(pen, shifted(foot, -side * 43), 50, "#2c5434")
    front = wing(0, 62, 44, wall, style % 3 == 1)
    for across in (0.13, 0.87):
        window(front.at(across, 0.36))
    return front


@dataclass(frozen=True)
class Site(Look):
    """An action: a building with its emblem, ground for workers, and a sign."""

    style: int
    title: str
    gist: str
    icon: str
    deck: int  # of its season's visitors, whose colour and mark it bears
    snow: bool
    shut: bool  # it is not its season

    change = Change.FADE
    size: ClassVar[Size] = (126, 127)
    FEET: ClassVar[float] = 76

    def paint(self, pen: Pen) -> None:
        front = house(pen, (63, 64), self.style, self.snow)
        emblem, colour = front.at(0.5, 0.38), DECK_COLOURS[self.deck]
        pen.circle(emblem, 15, mix(colour, "#777777", 0.7 * self.shut), CREAM, 1.4)
        pen.icon(self.icon, emblem, 20)
        sign, ink = Box(2, 90, 122, 36), fade(CREAM, 0.8) if self.shut else INK
        pen.rect(sign, "#3b3a3ec8" if self.shut else PAPER, 7, None if self.shut else colour, 1.6)
        pen.icon(DECK_ICONS[self.deck], (13, 101), 14, ink if self.shut else darker(colour, 0.2))
        pen.text(self.title, (68, 101), 14.5, ink, TITLE)
        pen.text(self.gist, (63, 117), SMALLEST + 0.5, ink, width=116)


def bunch(pen: Pen, centre: Point, side: float, colour: Colour) -> None:
    """A bunch of grapes under a leaf."""
    step = side / 4.6
    pen.icon("leaf_maple", shifted(centre, step * 0.9, -step * 1.9), side * 0.55, LEAF, 40)
    for row, across in enumerate((3, 4, 3, 2, 1)):
        for number in range(across):
            at = shifted(centre, (number - (across - 1) / 2) * step, (row - 1.5) * step * 0.82)
            pen.circle(at, step * 0.6, colour, darker(colour, 0.35), side / 80)
            pen.circle(shifted(at, -step / 5, -step / 5), step / 7, lighter(colour, 0.55))


def cover(pen: Pen) -> None:
    box = pen.box
    landscape(pen, box, "summer", 0.42)
    front = house(pen, box.at(0.36, 0.66), 0, False)
    pen.rect(Box(front.x - 7, front.bottom - 22, 14, 22), SEPIA, 6)
    bottle = Box.around(box.at(0.87, 0.7), (30, 74))
    pen.rect(Box(bottle.x - 5.5, bottle.top - 32, 11, 44), "#4d1226", 2)
    pen.rect(Box(bottle.x - 6, bottle.top - 33, 12, 13), GOLD, 2)
    pen.rect(bottle, "#4d1226", 11)
    pen.rect(bottle.inset(2, 21).moved(0, 5), PAPER, 2)
    pen.icon("fruit_grapes", shifted(bottle.centre, 0, 5), 20, WINE_COLOURS[0])
    bunch(pen, box.at(0.71, 0.76), 52, WINE_COLOURS[0])
