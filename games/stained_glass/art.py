"""Glass dice, leaded windows, and the cards of a glazier's workshop."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box, Point, Size, shifted
from tabletop.table.looks import SeatToken, Token, pip_places
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import (
    CREAM,
    FAINT,
    GOLD,
    INK,
    MUTED,
    SMALL,
    SMALLEST,
    WHITE,
    Colour,
    darker,
    fade,
    lighter,
    mix,
)

from .rules.aims import AIMS
from .rules.dice import COLOURS, SHADES, colour_of, die_of, pips
from .rules.patterns import FREE, PATTERNS
from .rules.tools import TOOLS
from .rules.window import HEIGHT, SIZE, WIDTH

FELT = "#3a3f4f"
LEAD, STONE, FROST, WOOD, PARCHMENT = "#15161c", "#8d8a86", "#566072", "#4a3323", "#efe4c8"
GLASS = ("#c81e32", "#f7c62a", "#169a68", "#6ab8ff", "#7a35b8")  # unlike in lightness as well as hue
SHAPES = ("heart", "star", "triangle", "water", "rhombus")  # a die's pips, so that colour is never alone
PIP_COLOURS = (WHITE, "#4a3000", WHITE, "#0b2c52", WHITE)
TOKEN = Token("#bfe3e8", "hammer", ink="#23505a")
PANE, BAY, BLEED = 52, 314, 80
CARD: Size = (198, 104)
_TOOL_ICONS = {
    "wash": "brush_variant",
    "mirror": "mirror",
    "kiln": "fire",
    "crucible": "pot_steam",
    "tongs": "pliers",
    "scaffold": "ladder",
    "bellows": "weather_windy",
    "candle": "candle",
    "prism": "triangle_outline",
    "lens": "magnify",
    "pulley": "hook",
    "swatch": "palette_swatch",
}
_AIM_PICTURES = {  # rows of colours, numbers and gaps
    "colour-rows": ("rygbp",),
    "colour-columns": ("r", "y", "g", "b"),
    "shade-rows": ("31625",),
    "shade-columns": ("4", "1", "6", "2"),
    "low-pairs": ("12",),
    "middle-pairs": ("34",),
    "high-pairs": ("56",),
    "shade-sets": ("123", "456"),
    "colour-sets": ("r y", " g ", "b p"),
    "corners": ("b..", ".b.", "..b"),
}


@dataclass(frozen=True)
class GlassDie(Look):
    die: int
    blank: bool = False  # its number is yet to be chosen

    solid = True
    change = Change.FADE
    sound = "dice"
    size: ClassVar[Size] = (48, 48)

    @property
    def family(self) -> str:
        return f"glass {colour_of(self.die)}"

    def tumbling(self, turn: int) -> Look:
        return replace(self, die=die_of(colour_of(self.die), turn * 5 % SHADES))

    def paint(self, pen: Pen) -> None:
        colour, box = colour_of(self.die), pen.box
        tint = GLASS[colour]
        pen.gradient(box, fade(darker(tint, 0.2), 0.9), fade(lighter(tint, 0.1), 0.9), 9)
        with pen.inside(box, 9):
            pen.glow(box.at(0.62, 0.7), 34, fade(lighter(tint, 0.6), 0.8))
            pen.polygon([(0, 0), (36, 0), (0, 26)], "#ffffff22")
        pen.rect(box.inset(2.5), None, 7, "#ffffff40", 1)
        pen.rect(box, None, 9, darker(tint, 0.35), 1)
        if self.blank:
            pen.icon("help", box.centre, 26, PIP_COLOURS[colour])
            return
        for place in pip_places(box.inset(box.width * 0.09), pips(self.die)):
            pen.icon(
                SHAPES[colour],
                place,
                15 if SHAPES[colour] in ("star", "water") else 12.5,
                PIP_COLOURS[colour],
            )


@dataclass(frozen=True)
class Choice(GlassDie):
    """A face that a die could be given. It is no die, so none is seen to fly to it."""

    @property
    def family(self) -> str:
        return ""


def _pane(pen: Pen, box: Box, colour: int, shade: int, tint: Colour = FROST) -> None:
    if colour != FREE:
        tint = mix(GLASS[colour], LEAD, 0.56)
    elif shade != FREE:
        tint = darker(FROST, 0.4)
    pen.gradient(box, lighter(tint, 0.08), darker(tint, 0.12), box.width / 14)
    pen.polygon([box.at(0.1, 0.96), box.at(0.66, 0.04), box.at(0.86, 0.04), box.at(0.3, 0.96)], "#ffffff09")
    if colour != FREE:
        pen.icon(f"{SHAPES[colour]}_outline", box.centre, box.width * 0.62, lighter(GLASS[colour], 0.4))
    elif shade != FREE:
        for place in pip_places(box.inset(box.width * 0.14), shade + 1):
            pen.circle(place, box.width * 0.075, fade(CREAM, 0.7))


@dataclass(frozen=True)
class Pane(Look):
    """A cell of a window, with its demand. Light comes through it once it has a die."""

    colour: int
    shade: int
    lit: bool = False

    change = Change.FADE
    size: ClassVar[Size] = (PANE - 4, PANE - 4)

    def paint(self, pen: Pen) -> None:
        if self.lit:
            pen.rect(pen.box, CREAM, 10)
        else:
            _pane(pen, pen.box, self.colour, self.shade)


@dataclass(frozen=True)
class Arch(Look):
    """The stone and lead round a window. One light of the fan at its head is lit for each two dice."""

    dice: int
    active: bool = False

    size: ClassVar[Size] = (WIDTH * PANE + 36, HEIGHT * PANE + 92)
    GRID: ClassVar[Box] = Box(18, 72, WIDTH * PANE, HEIGHT * PANE)

    def paint(self, pen: Pen) -> None:
        box, grid = pen.box, self.GRID
        stone = mix(darker(STONE, 0.25), GOLD, 0.45) if self.active else darker(STONE, 0.35)

        def vault(degrees: float, out: float) -> Point:
            return box.x - cos(radians(degrees)) * (grid.width / 2 + out), grid.top - sin(
                radians(degrees)
            ) * (55 + out)

        outline = [*(vault(degrees, 17) for degrees in range(0, 181, 4)), box.at(1, 1), box.at(0, 1)]
        pen.polygon(outline, stone)
        for degrees in range(15, 180, 15):
            pen.line([vault(degrees, 0), vault(degrees, 16)], darker(stone), 1)
        lights = SIZE // 2
        for light in range(lights):
            tint = GLASS[light % len(GLASS)]
            edge = [vault((light + step / 4) * 180 / lights, 0) for step in range(5)]
            fill = lighter(tint, 0.15) if light * 2 < self.dice else mix(tint, LEAD, 0.8)
            pen.polygon([(box.x, grid.top), *edge], fill, LEAD, 3)
        pen.rect(grid.inset(-2), LEAD, 2)
        for column, cell in zip("ABCDE", grid.columns(WIDTH), strict=True):
            pen.text(column, (cell.x, grid.bottom + 11), SMALLEST, MUTED, BOLD)
        for number, cell in enumerate(grid.rows(HEIGHT), 1):
            pen.text(str(number), (8, cell.y), SMALLEST, MUTED, BOLD)


@dataclass(frozen=True)
class Design(Look):
    """A pattern on offer, as a whole window."""

    name: str

    solid = True
    size: ClassVar[Size] = Arch.size

    def paint(self, pen: Pen) -> None:
        pattern = PATTERNS[self.name]
        Arch(SIZE).paint(pen)
        for cell, box in enumerate(Arch.GRID.grid(WIDTH, HEIGHT)):
            _pane(pen, box.inset(2), pattern.colours[cell], pattern.shades[cell])
        banner = Box.around((pen.box.x, Arch.GRID.top - 17), (140, 28))
        pen.rect(banner, PARCHMENT, 14, LEAD, 2)
        pen.text(self.name.title(), banner.centre, 18, INK, TITLE)


class WideCard(Look):
    solid = enlarges = True
    size: Size = CARD


@dataclass(frozen=True)
class AimCard(WideCard):
    aim: str
    scores: tuple[tuple[int, int], ...]  # each seat, and its points so far

    def paint(self, pen: Pen) -> None:
        aim = AIMS[self.aim]
        pen.gradient(pen.box, PARCHMENT, darker(PARCHMENT, 0.08), 9)
        pen.text(aim.title, (10, 17), 16, INK, TITLE, "left", 148)
        pen.circle((180, 17), 13, INK)
        pen.text(str(aim.points), (180, 17), 17, GOLD, TITLE)
        self._picture(pen, Box(8, 31, 62, 46))
        pen.paragraph(aim.text, Box(76, 31, 114, 46), SMALLEST, INK, align="left")
        cells = Box(6, 80, 186, 20).columns(max(1, len(self.scores)))
        for (seat, points), cell in zip(self.scores, cells, strict=False):
            pen.stamp(SeatToken(seat), shifted(cell.centre, -11), 0.38, shadow=False)
            pen.text(str(points), shifted(cell.centre, 1), SMALL, INK, BOLD, "left")

    def _picture(self, pen: Pen, box: Box) -> None:
        rows, initials = _AIM_PICTURES[self.aim], [colour[0] for colour in COLOURS]
        side = min(box.width / len(rows[0]), box.height / len(rows), 28)
        cells = Box.around(box.centre, (side * len(rows[0]), side * len(rows))).grid(len(rows[0]), len(rows))
        for mark, cell in zip("".join(rows), cells, strict=True):
            if mark in initials:
                colour = initials.index(mark)
                pen.rect(cell.inset(0.6), GLASS[colour], 2)
                pen.icon(SHAPES[colour], cell.centre, side * 0.6, PIP_COLOURS[colour])
            elif mark.isdigit():
                pen.rect(cell.inset(0.6), darker(FROST, 0.4), 2)
                pen.text(mark, cell.centre, side * 0.8, CREAM, BOLD)
            elif mark != " ":
                pen.rect(cell.inset(0.6), darker(PARCHMENT, 0.15), 2)


@dataclass(frozen=True)
class ToolCard(WideCard):
    tool: str
    cost: int
    in_use: bool = False

    def paint(self, pen: Pen) -> None:
        tool = TOOLS[self.tool]
        pen.gradient(pen.box, lighter(WOOD, 0.25 if self.in_use else 0.08), darker(WOOD, 0.15), 9)
        pen.rect(pen.box, None, 9, GOLD if self.in_use else lighter(WOOD, 0.25), 3 if self.in_use else 1)
        pen.text(tool.title, (10, 17), 16, CREAM, TITLE, "left")
        pen.circle((35, 55), 23, darker(WOOD, 0.45), GOLD, 1.2)
        pen.icon(_TOOL_ICONS[self.tool], (35, 55), 29, GOLD)
        pen.paragraph(tool.text, Box(68, 30, 124, 50), SMALL - 1, CREAM, align="left")
        pen.text("In use" if self.in_use else f"Costs {self.cost}", (188, 91), SMALL - 1, GOLD, BOLD, "right")


@dataclass(frozen=True)
class Secret(Look):
    """A seat's sealed colour, or once opened the colour and its pips so far."""

    colour: int | None
    text: str

    solid = True
    change = Change.FLIP
    size: ClassVar[Size] = (116, 44)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, PARCHMENT, 7)
        tint = darker(FROST) if self.colour is None else GLASS[self.colour]
        pen.circle((22, 22), 15, tint)
        icon, ink = (
            ("lock", CREAM) if self.colour is None else (SHAPES[self.colour], PIP_COLOURS[self.colour])
        )
        pen.icon(icon, (22, 22), 18, ink)
        pen.paragraph(self.text, Box(42, 4, 72, 36), SMALL - 1, INK, BOLD, "left")


@dataclass(frozen=True)
class Track(Look):
    round: int
    rounds: int

    size: ClassVar[Size] = (360, 132)

    def columns(self) -> list[Box]:
        return Box(0, 0, *self.size).inset(8).columns(self.rounds)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000044", 12, FAINT, 1)
        pen.text("Round track", (pen.box.x, 15), SMALL - 1, MUTED, BOLD)
        for number, column in enumerate(self.columns()):
            now = number == self.round
            pen.rect(Box(column.left + 1, 50, column.width - 2, 76), "#00000030", 6)
            pen.circle((column.x, 37), 11, GOLD if now else None)
            pen.text(str(number + 1), (column.x, 37), SMALL, INK if now else MUTED, BOLD)


@dataclass(frozen=True)
class Bag(Look):
    size: ClassVar[Size] = (64, 64)

    def paint(self, pen: Pen) -> None:
        pen.icon("sack", pen.box.centre, 68, lighter(WOOD, 0.25))
        pen.icon("dice_multiple", pen.box.at(0.5, 0.66), 24, darker(WOOD))


@dataclass(frozen=True)
class Wall(Look):
    """Courses of stone between pillars, with coloured light falling on them."""

    size: ClassVar[Size] = (TABLE.width + 2 * BLEED, TABLE.height + 2 * BLEED)

    def paint(self, pen: Pen) -> None:
        for course in range(int(pen.box.height // 48)):
            for block in range(int(pen.box.width // 128)):
                stone = Box(block * 128 + 64 * (course % 2), course * 48, 125, 45)
                pen.rect(stone, fade(WHITE, 0.02 + 0.012 * ((block * 7 + course * 3) % 4)), 4)
        spring, middle = BLEED + 380, pen.box.x
        for bay in range(-2, 3):
            x = middle + bay * BAY
            pen.gradient(
                Box(x - 9, spring, 18, pen.box.height - spring),
                fade(STONE, 0.6),
                fade(LEAD, 0.7),
                across=True,
            )
            pen.rect(Box(x - 15, spring - 8, 30, 10), fade(STONE, 0.55), 3)
            for way in (-1, 1):
                rib = curve((x, spring - 8), (x + way * 10, spring - 80), (x + way * BAY / 2, spring - 112))
                pen.line(rib, mix(FELT, STONE, 0.1), 7)
        for number, tint in enumerate(GLASS):
            top, foot = 160 + number * 130, 330 + number * 220
            pen.polygon(
                [(top, 0), (top + 70, 0), (foot + 150, pen.box.height), (foot, pen.box.height)],
                fade(tint, 0.06),
            )
            pen.glow((280 + number * 220, 600), 220, fade(tint, 0.25))


def cover(pen: Pen) -> None:
    for number, tint in enumerate(GLASS):
        pen.glow(pen.box.at(0.1 + 0.2 * number, 0.7), 90, fade(tint, 0.6))
    scale = 0.56
    frame = Box.around(pen.box.at(0.5, 0.62), (Arch.size[0] * scale, Arch.size[1] * scale))
    pen.stamp(Arch(SIZE), frame.centre, scale)
    for cell, box in enumerate(Arch.GRID.grid(WIDTH, HEIGHT)):
        down, across = divmod(cell, WIDTH)
        die = GlassDie(die_of((across + 2 * down) % len(COLOURS), (2 * across + 3 * down + 1) % SHADES))
        at = frame.left + box.x * scale, frame.top + box.y * scale
        pen.stamp(Pane(FREE, FREE, lit=True), at, scale)
        pen.stamp(die, at, scale, shadow=False)
    pen.stamp(GlassDie(die_of(0, 4)), pen.box.at(0.1, 0.72), 0.75, -18)
    pen.stamp(GlassDie(die_of(1, 2)), pen.box.at(0.9, 0.6), 0.75, 16)
