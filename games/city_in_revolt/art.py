"""An old city plan under two flags."""

from dataclasses import dataclass
from math import dist
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.looks import Back, Face, Token
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, SMALLEST, Colour, darker, fade, lighter, mix

from .rules.city import AXES, AXIS, DISTRICTS, GATES, LAND, LOTS, STREETS

FELT = "#3a3f4d"
PAPER, SEPIA, SEA, EMBER, FLAME = "#d9c79c", "#5c452b", "#8fb6bd", "#4a1712", "#f58a1f"
ROOF, SLATE_BOARD = "#a5502e", "#1d1a1c"
RADICAL_RED, IMPERIAL_BLUE = "#b3261e", "#27468c"
SYMBOLS = {
    "bourgeois": ("hat_fedora", "#6f4399"),
    "factory": ("factory", "#4b5563"),
    "slum": ("home_group", "#8a5426"),
    "local": ("key_variant", "#b03a5b"),
    "refugee": ("bag_personal", "#c2630f"),
    "hills": ("terrain", "#3f7a34"),
    "flats": ("barley", "#96780f"),
    "coast": ("waves", "#1f6f94"),
}
AXIS_NAMES = ("Trade", "People", "Land")
CLUES = {
    symbol: Face(*sign, name=symbol.title(), does=f"{AXIS_NAMES[AXIS[symbol]]} clue")
    for symbol, sign in SYMBOLS.items()
}
BACKS = Back(RADICAL_RED, "fire"), Back(IMPERIAL_BLUE, "crown")
AGITATOR = Token(RADICAL_RED, "bullhorn")
SPY = Token("#23252e", "incognito")
SOLDIER = Token(IMPERIAL_BLUE, "shield_sword")
MARKER = Token(GOLD, "magnify", ink=INK)

MAP: Size = (952, 598)
PALACE: Point = (476, 432)  # on the map, as are the districts' places
_LOT_PLACES = ((0, 0), (1, -1), (1, 0), (1, 1), (2, 0), (2, -1))  # steps from the gate: outward, and aside
_TITLES = (622, 80), (76, 530), (876, 530)


def place(district: int) -> Point:
    """The hills lie north of the Palace, the flats west and the coast east."""
    land, (out, aside) = district // LOTS, _LOT_PLACES[district % LOTS]
    if land == 0:
        return shifted(PALACE, aside * 146, -146 - out * 102)
    side = -1 if land == 1 else 1
    return shifted(PALACE, side * (138 + out * 133), aside * 98)


def _house(pen: Pen, at: Point, roof: Colour) -> None:
    pen.rect(Box.around(shifted(at, 0, 4), (15, 11)), lighter(PAPER, 0.25), 0, roof, 0.8)
    pen.rect(Box.around(shifted(at, 0, 7), (4, 5)), roof)
    pen.polygon([shifted(at, -10, -1), shifted(at, 0, -10), shifted(at, 10, -1)], roof)


def _flag(pen: Pen, foot: Point, height: float, colour: Colour, icon: str, side: int = 1) -> None:
    x, top = foot[0], foot[1] - height
    fly, drop = side * height * 0.7, height * 0.45
    upper = curve(
        (x, top), (x + fly * 0.35, top - drop * 0.4), (x + fly * 0.6, top + drop * 0.4), (x + fly, top)
    )
    pen.polygon(upper + [shifted(point, 0, drop) for point in reversed(upper)], colour)
    pen.line([foot, (x, top - 2)], darker(SEPIA), max(1.5, height / 30))
    pen.icon(icon, (x + fly / 2, top + drop / 2), drop * 0.75, GOLD)


@dataclass(frozen=True)
class Palace(Look):
    size: ClassVar[Size] = (128, 132)

    def paint(self, pen: Pen) -> None:
        stone, x = "#f1ead8", pen.box.x
        _flag(pen, (x, 40), 36, IMPERIAL_BLUE, "crown")
        pen.circle((x, 60), 24, GOLD, darker(GOLD, 0.4))
        for left in (6, 98):
            pen.rect(Box(left, 62, 24, 62), stone, 0, SEPIA, 1.2)
            pen.polygon([(left - 4, 63), (left + 12, 36), (left + 28, 63)], IMPERIAL_BLUE, SEPIA, 1.2)
            for top in (72, 96):
                pen.rect(Box(left + 8, top, 8, 14), SEPIA, 4)
        pen.rect(Box(30, 76, 68, 48), darker(stone, 0.3), 0, SEPIA, 1.2)
        for column in range(5):
            pen.rect(Box(34 + 13.2 * column, 78, 7, 44), stone)
        pen.polygon([(25, 79), (x, 56), (103, 79)], stone, SEPIA, 1.2)
        pen.rect(Box(1, 121, 126, 9), darker(stone, 0.12), 2, SEPIA, 1.2)


@dataclass(frozen=True)
class Plan(Look):
    """The three lands, the streets and the Palace."""

    size: ClassVar[Size] = MAP

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, lighter(PAPER, 0.1), darker(PAPER, 0.08), 10)
        lands = Box(250, 14, 452, 316), Box(8, 288, 398, 290), Box(546, 288, 398, 290)
        with pen.inside(pen.box, 10):
            shore = curve((520, 598), (640, 470), (760, 560), (952, 470))
            pen.polygon([*shore, (952, 598)], SEA)
            rng = Random(2)
            for symbol, box in zip(AXES[LAND], lands, strict=True):
                icon, colour = SYMBOLS[symbol]
                pen.rect(box, fade(colour, 0.16), 46)
                for cell in box.inset(14).grid(11, 8):
                    at = shifted(cell.centre, rng.uniform(-7, 7), rng.uniform(-7, 7))
                    if any(dist(at, title) < 62 for title in _TITLES):
                        continue
                    at_sea = any(at[0] > x - 12 and at[1] > y - 12 for x, y in shore)
                    if rng.random() < 0.3:
                        pen.icon(icon, at, 16, fade(colour, 0.35))
                    elif not at_sea:
                        _house(pen, at, mix(mix(PAPER, colour, 0.2), ROOF, rng.uniform(0.15, 0.4)))
        roads = [(PALACE, place(gate)) for gate in GATES] + [(place(a), place(b)) for a, b in STREETS]
        for colour, width in ((SEPIA, 11), (lighter(PAPER, 0.55), 7.5)):
            for road in roads:
                pen.line(road, colour, width)
        pen.stamp(Palace(), shifted(PALACE, 0, -12))
        for symbol, at in zip(AXES[LAND], _TITLES, strict=True):
            icon, colour = SYMBOLS[symbol]
            pen.icon(icon, shifted(at, 0, -14), 36, colour)
            pen.text(f"The {symbol.title()}", shifted(at, 0, 18), 21, darker(colour), TITLE)
        pen.text("The Palace", shifted(PALACE, 0, 68), 16, SEPIA, TITLE)
        pen.rect(pen.box.inset(4), None, 7, fade(SEPIA, 0.7), 1.5)


@dataclass(frozen=True)
class District(Look):
    """Lit if it fits the clues, faded if it does not, hatched if soldiers cannot reach it, or burning."""

    number: int
    lit: bool = False
    faded: bool = False
    cut_off: bool = False
    burning: bool = False

    solid = True
    change = Change.FADE
    size: ClassVar[Size] = (118, 70)

    def paint(self, pen: Pen) -> None:
        box, symbols = pen.box, DISTRICTS[self.number]
        paper = (
            EMBER if self.burning else "#fff3b8" if self.lit else mix(CREAM, PAPER, 0.9 if self.faded else 0)
        )
        pen.rect(box, paper, 8)
        with pen.inside(box, 8):
            if self.burning:
                self._flames(pen)
                pen.rect(Box(0, 47, box.width, 23), fade(EMBER, 0.7))
            elif self.cut_off:
                for left in range(-70, 120, 11):
                    pen.line([(left, 70), (left + 70, 0)], fade(SEPIA, 0.26), 3)
        pen.rect(
            box, None, 8, darker(FLAME, 0.15) if self.lit else fade(SEPIA, 0.8), 3.5 if self.lit else 1.2
        )
        gate = self.number in GATES
        for index, symbol in enumerate(symbols):
            icon, colour = SYMBOLS[symbol]
            ink = CREAM if self.burning else fade(colour, 0.45 if self.faded else 1)
            pen.icon(icon, (25 + 34 * index, 33 if gate else 27), 26 if gate else 28, ink)
        ink = CREAM if self.burning else fade(INK, 0.7 if self.faded else 1)
        pen.text(" ".join(symbols[:LAND]), (box.x, 56), SMALLEST, ink, width=112)
        if gate:
            pen.rect(Box(32, 0, 54, 17), SEPIA, 4)
            pen.text("GATE", (box.x, 8.5), SMALLEST, CREAM, BOLD)

    def _flames(self, pen: Pen) -> None:
        rng = Random(self.number)
        for colour, tall in ((RADICAL_RED, 66), (fade(FLAME, 0.75), 42)):
            for x in range(0, 130, 17):
                tip = x + rng.uniform(-7, 7), 70 - tall * rng.uniform(0.6, 1)
                pen.polygon(
                    curve((x - 13, 70), (x - 18, 48), tip) + curve(tip, (x + 4, 46), (x + 15, 70)), colour
                )


@dataclass(frozen=True)
class Signs(Look):
    """A district's three symbols, small enough for a tray, and hatched as on the map."""

    number: int
    cut_off: bool

    solid = True
    size: ClassVar[Size] = (74, 27)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, CREAM, 5)
        with pen.inside(pen.box, 5):
            for left in range(-27, 74, 8) if self.cut_off else ():
                pen.line([(left, 27), (left + 27, 0)], fade(SEPIA, 0.3), 2)
        for symbol, cell in zip(DISTRICTS[self.number], pen.box.inset(2).columns(3), strict=True):
            pen.icon(SYMBOLS[symbol][0], cell.centre, 20, SYMBOLS[symbol][1])


@dataclass(frozen=True)
class Banner(Look):
    """A side's flag, what it needs, and how near it is."""

    colour: Colour
    icon: str
    text: str
    done: int
    goal: int

    size: ClassVar[Size] = (226, 66)

    def paint(self, pen: Pen) -> None:
        _flag(pen, (4, 62), 54, self.colour, self.icon)
        pen.text(self.text, (50, 14), SMALL, darker(self.colour), BOLD, "left")
        step = min(21, 176 / min(self.goal, 9))
        for pip in range(self.goal):
            at = 59 + step * (pip % 9), 36 + 19 * (pip // 9)
            pen.circle(at, 8, self.colour if pip < self.done else None, fade(self.colour, 0.8), 1.5)


@dataclass(frozen=True)
class Board(Look):
    """The plan with all its districts, for printing."""

    size: ClassVar[Size] = MAP

    def paint(self, pen: Pen) -> None:
        Plan().paint(pen)
        for district in range(len(DISTRICTS)):
            pen.stamp(District(district), place(district))


def cover(pen: Pen) -> None:
    rng, ground = Random(5), pen.box.bottom
    pen.gradient(pen.box, "#2a1c33", RADICAL_RED)
    pen.glow(pen.box.at(0.16, 0.9), 130, FLAME)
    pen.stamp(Palace(), pen.box.at(0.56, 0.47), 0.95)
    _flag(pen, (14, ground - 20), 96, RADICAL_RED, "fire")
    _flag(pen, (pen.box.right - 10, ground - 20), 80, IMPERIAL_BLUE, "crown", -1)
    for left in range(-4, int(pen.box.right), 22):
        eaves = ground - rng.uniform(14, 32)
        pen.polygon(
            [(left, ground), (left, eaves), (left + 11, eaves - 11), (left + 23, eaves), (left + 23, ground)],
            INK,
        )
        pen.rect(Box(left + 8, eaves + 3, 6, 7), FLAME if left < pen.box.x else GOLD)
