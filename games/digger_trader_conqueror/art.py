"""The stars, planets, ships, cards and tiles of Digger, Trader, Conqueror."""

from dataclasses import dataclass
from math import cos, radians, sin
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, turned
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, MUTED, SMALLEST, WHITE, darker, fade, lighter, mix

from .rules.cargo import RESOURCES
from .rules.equipment import EQUIPMENT, NAMES, NONE, Cube

FELT = "#171a3a"
HULL, GLASS, BEAM = "#39435c", "#0a0d22e0", "#8fd0ff"
RESOURCE_COLOURS = ("#c9702e", "#b04fd0", "#3aa6d8")
RESOURCE_ICONS = ("terrain", "diamond_stone", "snowflake")
TILE_COLOURS = ("#c8403c", "#2f74c0", "#d9822a", "#8a6d3b", "#23935f", "#8552b8")
TILE_ICONS = ("target", "shield_half_full", "fire", "screw_lag", "radar", "hook")
BACK = Back("#3b3550", "pickaxe", "#c9b79a")

# For each planet: its ground, its markings, what they are, and whether it has a ring.
_WORLDS = (
    ("#c2452b", "#ffb347", "seas", False),
    ("#2468b8", "#6cc08a", "seas", False),
    ("#2f9c86", "#b5e3b0", "bands", False),
    ("#d9a75c", "#a86a38", "craters", False),
    ("#d8c48e", "#a8875a", "bands", True),
    ("#4b3f78", "#2b2350", "craters", False),
    ("#bfe0ee", "#7fb0d0", "craters", False),
    ("#e6a417", "#c2601c", "bands", False),
    ("#8b93a3", "#5d6577", "craters", True),
    ("#3d55c4", "#b9c8ff", "bands", False),
    ("#dc9cc4", "#9fe0dc", "seas", True),
    ("#6d2f45", "#c9566a", "seas", False),
)


@dataclass(frozen=True)
class Stars(Look):
    size: ClassVar[Size] = (1400, 820)

    def paint(self, pen: Pen) -> None:
        rng = Random(4)
        for across, down, radius, tint in ((0.2, 0.3, 330, "#7a3fc055"), (0.42, 0.5, 280, "#1f8fb044")):
            pen.glow(pen.box.at(across, down), radius, tint)
        _scatter(pen, rng, 420)


def _scatter(pen: Pen, rng: Random, stars: int) -> None:
    for _ in range(stars):
        at, bright = pen.box.at(rng.random(), rng.random()), rng.random() ** 3
        pen.circle(at, 0.6 + bright, mix("#555c8c", WHITE, bright))


@dataclass(frozen=True)
class Orb(Look):
    """A planet, lit from the upper left. A veiled one is only a shape in the dark."""

    number: int
    radius: float
    veiled: bool = False

    change = Change.FADE

    @property
    def size(self) -> Size:
        return 2.7 * self.radius, 2.24 * self.radius

    def paint(self, pen: Pen) -> None:
        ground, marks, kind, ringed = _WORLDS[self.number]
        if self.veiled:
            ground, marks = mix(ground, "#232848", 0.78), mix(marks, "#232848", 0.82)
        r, centre, rng = self.radius, pen.box.centre, Random(self.number)
        ball = Box.around(centre, (2 * r, 2 * r))
        pen.circle(centre, r * 1.06, fade(lighter(ground), 0.16))
        if ringed:
            self._ring(pen, 180, marks)
        with pen.inside(ball, r):
            pen.rect(ball, ground)
            for number in range(9):
                at, reach = ball.at(rng.random(), (number + rng.random()) / 9), r * rng.uniform(0.08, 0.22)
                if kind == "bands":
                    sweep = curve(
                        (ball.left, at[1]), (ball.x, at[1] + r / 4), (ball.right, at[1] - r / 5), steps=10
                    )
                    pen.line(sweep, mix(ground, marks, rng.uniform(0.3, 1)), reach)
                elif kind == "craters":
                    pen.circle(shifted(at, reach / 6, reach / 6), reach, lighter(ground, 0.2))
                    pen.circle(at, reach, mix(ground, marks, 0.7))
                else:
                    for _ in range(5):
                        pen.circle(
                            shifted(at, rng.gauss(0, reach), rng.gauss(0, reach / 2)), reach * 0.7, marks
                        )
            pen.gradient(ball, "#ffffff18", "#05061ea0", across=True)
        if ringed:
            self._ring(pen, 0, marks)

    def _ring(self, pen: Pen, start: int, colour: str) -> None:
        arc = [radians(start + 6 * step) for step in range(31)]
        offsets = [turned((1.3 * self.radius * cos(a), 0.32 * self.radius * sin(a)), -16) for a in arc]
        pen.line(
            [shifted(pen.box.centre, *offset) for offset in offsets], lighter(colour, 0.2), self.radius / 13
        )


@dataclass(frozen=True)
class Rocket(Look):
    """A seat's ship, with the seat's shape on its side."""

    seat: int

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (30, 44)

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        pen.polygon([(10, 35), (15, 44), (20, 35)], "#ffc857")
        pen.polygon([(15, 14), (0, 33), (1, 40), (15, 32), (29, 40), (30, 33)], CREAM)
        side = curve((15, 0), (0, 12), (7, 36), steps=10)
        pen.polygon([*side, *((30 - x, y) for x, y in reversed(side))], colour, lighter(colour, 0.6), 1)
        pen.icon(pen.shape(self.seat), (15, 20), 13, CREAM)


@dataclass(frozen=True)
class Course(Look):
    """The dashes of an announced move. It is turned to point the way."""

    seat: int
    length: float

    @property
    def size(self) -> Size:
        return self.length, 14

    def paint(self, pen: Pen) -> None:
        colour = lighter(pen.colour(self.seat), 0.35)
        for x in range(4, int(self.length) - 18, 13):
            pen.line([(x, 7), (x + 6, 7)], colour, 2.5)
        pen.polygon([(self.length - 14, 0), (self.length, 7), (self.length - 14, 14)], colour)


@dataclass(frozen=True)
class Resource(Card):
    kind: int

    enlarges = False

    def paint(self, pen: Pen) -> None:
        colour = RESOURCE_COLOURS[self.kind]
        self.blank(pen)
        pen.gradient(pen.box.inset(5), darker(colour, 0.5), colour, 6)
        pen.glow((50, 56), 48, fade(lighter(colour, 0.7), 0.7))
        pen.icon(RESOURCE_ICONS[self.kind], (50, 56), 68, CREAM)
        pen.text(RESOURCES[self.kind].title(), (50, 114), 24, CREAM, TITLE, width=88)


@dataclass(frozen=True)
class Tile(Look):
    kind: int

    solid = True
    change = Change.FADE
    sound = "token"
    size: ClassVar[Size] = (72, 72)

    @property
    def family(self) -> str:
        return f"tile {self.kind}"

    def paint(self, pen: Pen) -> None:
        colour, bonus = TILE_COLOURS[self.kind], EQUIPMENT[self.kind].bonus
        pen.gradient(pen.box, lighter(colour, 0.15), darker(colour, 0.25), 10)
        pen.rect(pen.box.inset(1), None, 9, fade(WHITE, 0.45), 1.2)
        pen.icon(TILE_ICONS[self.kind], (27 if bonus else 36, 27), 38)
        pen.text(f"+{bonus}" if bonus else "", (57, 27), 16, CREAM, BOLD, width=26)
        pen.text(NAMES[self.kind].title(), (36, 59), 15.5, CREAM, BOLD, width=70)


def chip(pen: Pen, tile: int, centre: Point, side: float = 20) -> None:
    """A tile in miniature, or the gap where one might be."""
    box = Box.around(centre, (side, side))
    pen.rect(box, "#ffffff1c" if tile == NONE else TILE_COLOURS[tile], side / 5)
    if tile != NONE:
        pen.icon(TILE_ICONS[tile], centre, side * 0.82)


def gem(pen: Pen, kind: int, centre: Point, side: float = 16) -> None:
    pen.icon(RESOURCE_ICONS[kind], centre, side, lighter(RESOURCE_COLOURS[kind], 0.35))


@dataclass(frozen=True)
class Facet(Look):
    """A face of the unfolded cube. Its number stays in sight beside a tile."""

    pips: int

    size: ClassVar[Size] = (80, 64)

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, lighter(HULL, 0.12), darker(HULL, 0.2), 8)
        pen.rect(pen.box, None, 8, fade(BEAM, 0.4), 1)
        pen.text(str(self.pips), (10, 32), 19, CREAM, TITLE)
        pen.rect(Box(21, 5, 54, 54), "#00000040", 8)
        pen.icon(f"dice_{self.pips}", (48, 32), 44, "#ffffff26")


@dataclass(frozen=True)
class CubeStrip(Look):
    """A rival's cube in a line, and how old the sight of it is."""

    cube: Cube | None
    age: int = 0

    size: ClassVar[Size] = (186, 26)

    def paint(self, pen: Pen) -> None:
        if self.cube is None:
            pen.icon("eye_off_outline", (12, 13), 17, MUTED)
            pen.text("cube never seen", (26, 13), SMALLEST, MUTED, align="left")
            return
        for face, tile in enumerate(self.cube):
            chip(pen, tile, (12 + 24 * face, 13), 22)
        pen.text(f"{self.age} ago" if self.age else "", (146, 13), SMALLEST, MUTED, align="left")


@dataclass(frozen=True)
class Price(Look):
    """What a tile costs in one resource. The chosen way to pay has a gold rim."""

    kind: int
    number: int
    chosen: bool = False

    control = True
    size: ClassVar[Size] = (68, 27)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, darker(RESOURCE_COLOURS[self.kind], 0.55), 13, GOLD if self.chosen else None, 2)
        pen.text(str(self.number), (23, 13.5), 17, CREAM, BOLD)
        gem(pen, self.kind, (44, 13.5), 19)


@dataclass(frozen=True)
class Berth(Look):
    """A planet on the chart, above what was last known of it. `age` is None if it was never seen."""

    number: int
    owner: int = NONE
    age: int | None = None
    needs: tuple[int, ...] = ()  # NONE for a tile added since
    market: tuple[int, ...] = ()
    coins: tuple[int, ...] = ()
    here: bool = False

    size: ClassVar[Size] = (142, 122)
    ORB: ClassVar[Point] = (37, 33)

    def paint(self, pen: Pen) -> None:
        pen.stamp(Orb(self.number, 27, self.age is None), self.ORB)
        if self.owner != NONE:
            pen.line([(20, 36), (20, 3)], CREAM, 2)
            pen.rect(Box(21, 2, 26, 19), pen.colour(self.owner), 2, CREAM, 1)
            pen.icon(pen.shape(self.owner), (34, 11.5), 13)
        notes = Box(0, 67, 142, 54)
        pen.rect(notes, GLASS, 9, GOLD if self.here else fade(BEAM, 0.22), 1.2)
        if self.age is None:
            pen.text("Unexplored", notes.centre, 13, fade(CREAM, 0.55))
            return
        pen.icon("flag_variant", (12, 81), 15, MUTED)
        step = min(22, 70 / len(self.needs))
        for number, tile in enumerate(self.needs):
            chip(pen, tile, (33 + step * number, 81))
            if tile == NONE:
                pen.icon("help", (33 + step * number, 81), 13)
        when = "here" if self.here else f"{self.age} ago" if self.age else "now"
        pen.text(when, (138, 81), SMALLEST, MUTED, align="right")
        pen.icon("cart", (12, 106), 14, MUTED)
        for number, tile in enumerate(self.market):
            chip(pen, tile, (33 + 22 * number, 106))
        for number, kind in enumerate(self.coins):
            gem(pen, kind, (118 + 14 * number, 106), 14)


def cover(pen: Pen) -> None:
    box = pen.box
    pen.glow(box.at(0.25, 0.3), 130, "#7a3fc088")
    _scatter(pen, Random(1), 60)
    pen.stamp(Orb(1, 15), box.at(0.1, 0.22))
    pen.stamp(Orb(0, 9), box.at(0.42, 0.13))
    pen.stamp(Orb(4, 62), box.at(0.72, 0.58))
    pen.stamp(Rocket(0), box.at(0.4, 0.42), 1.35, 58)
    for number, tile in enumerate((3, 0)):
        pen.stamp(Tile(tile), box.at(0.12 + 0.16 * number, 0.76), 0.55, 14 * number - 8)
    flag = box.at(0.74, 0.28)
    pen.line([flag, shifted(flag, 0, -28)], CREAM, 2)
    pen.polygon(
        [shifted(flag, 1, -28), shifted(flag, 24, -21), shifted(flag, 1, -13)], pen.colour(1), INK, 0.5
    )
