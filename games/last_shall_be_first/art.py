"""The Last Shall Be First: a saloon's card table, and a joke revolver that fires a flag."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Change, Layer, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, MUTED, RED, SHADE, WHITE, darker, fade, lighter, mix

FELT = "#5e1f26"
BOARDS, RAIL, STEEL, BRASS, EMBER = "#3a2517", "#7a4c28", "#7f8b97", "#d9a441", "#ff8a3c"
BACK = Back("#1f4f55", "horseshoe")
CHAMBER_RING, CHAMBER_SIDE = 88, 78
RANKS = {
    1: ("Mouse", "rodent", "#8a4f9e", "Topples a 6"),
    2: ("Rabbit", "rabbit", "#2f7cc0", ""),
    3: ("Rattler", "snake", "#2e8555", ""),
    4: ("Coyote", "dog_side", "#a07712", ""),
    5: ("Mustang", "horse_variant", "#c2561c", ""),
    6: ("Longhorn", "cow", "#a82a2a", "Falls to a 1"),
}


@dataclass(frozen=True)
class Critter(Card):
    rank: int

    def paint(self, pen: Pen) -> None:
        name, icon, colour, does = RANKS[self.rank]
        self.blank(pen)
        window = Box(8, 36, 84, 66)
        with pen.inside(window, 6):
            pen.gradient(window, mix(CREAM, colour, 0.3), mix(CREAM, GOLD, 0.5))
            pen.circle((70, 56), 13, fade(WHITE, 0.6))
            pen.oval(Box(-10, 88, 130, 40), mix(GOLD, RAIL, 0.35))
            pen.icon("cactus", (84, 82), 20, fade(darker(colour), 0.45))
            pen.icon(icon, (46, 71), 36 + 4 * self.rank, darker(colour, 0.2))
        pen.text(str(self.rank), (18, 19), 29, colour, TITLE)
        for pip in range(self.rank):
            pen.icon("star", (87 - 10 * pip, 19), 11, colour)
        pen.text(name, (50, 114 if does else 120), 15, INK, TITLE)
        pen.text(does, (50, 130), 10, fade(INK, 0.8))


@dataclass(frozen=True)
class Cinder(Card):
    """A tied card, burning."""

    rank: int

    change = Change.FADE

    @property
    def family(self) -> str:
        return "cinder"

    def paint(self, pen: Pen) -> None:
        edge = [(4, 34), (18, 44), (30, 26), (46, 40), (62, 18), (76, 34), (96, 22), (96, 136), (4, 136)]
        pen.polygon(edge, "#2a2020", EMBER, 3)
        pen.glow((50, 56), 50, fade(EMBER, 0.7))
        pen.icon("fire", (50, 50), 76, EMBER)
        pen.icon("fire", (50, 60), 42, lighter(GOLD))
        pen.text(f"Tied {self.rank}", (50, 112), 21, CREAM, TITLE)


@dataclass(frozen=True)
class Chamber(Look):
    """One of six round cards: "closed", "empty" or "bullet"."""

    face: str

    change = Change.FLIP
    sound = "wood"
    size: ClassVar[Size] = (CHAMBER_SIDE, CHAMBER_SIDE)

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        if self.face == "closed":
            pen.oval(pen.box, CREAM)
            pen.circle(centre, 35, BACK.colour)
            pen.circle(centre, 29, None, GOLD, 1.2)
            for bearing in range(0, 360, 60):
                pen.icon("rhombus", toward(centre, bearing, 15), 13, GOLD, bearing)
        elif self.face == "empty":
            pen.oval(pen.box, "#15181c", darker(STEEL), 3)
            pen.text("click", centre, 18, MUTED, TITLE)
        else:
            pen.oval(pen.box, RED, CREAM, 3)
            pen.icon("bullet", centre, 58, lighter(BRASS), 30)


def chamber_at(centre: Point, number: int) -> Point:
    return toward(centre, number * 60, CHAMBER_RING)


@dataclass(frozen=True)
class Cylinder(Look):
    """All six chambers are closed in it, so that it can spin as one piece."""

    solid = True
    sound = "dice"
    size: ClassVar[Size] = (284, 284)

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        pen.oval(pen.box, darker(STEEL, 0.45))
        pen.circle(centre, 137, STEEL, lighter(STEEL, 0.4), 2)
        for number in range(6):
            with pen.inside(pen.box.inset(5), 137):
                pen.circle(toward(centre, number * 60 + 30, 146), 30, darker(STEEL, 0.35))
            pen.circle(chamber_at(centre, number), 43, darker(STEEL, 0.55))
            pen.stamp(Chamber("closed"), chamber_at(centre, number))
        pen.circle(centre, 30, darker(STEEL, 0.25), lighter(STEEL), 2)
        pen.icon("hexagram", centre, 40, BRASS)


@dataclass(frozen=True)
class Sight(Look):
    """The ring round the chamber that the next pull turns up."""

    size: ClassVar[Size] = (94, 94)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, None, lighter(GOLD, 0.2), 5)


@dataclass(frozen=True)
class Revolver(Look):
    solid = True
    sound = "wood"
    size: ClassVar[Size] = (120, 68)

    def paint(self, pen: Pen) -> None:
        grip = [*curve((24, 22), (8, 34), (3, 64)), (25, 66), *curve((27, 52), (32, 40), (42, 38))]
        pen.polygon(grip, CREAM, darker(RAIL), 1.5)
        pen.icon("star", (19, 48), 12, RED)
        pen.circle((47, 41), 10, None, BRASS, 2.5)
        pen.line(curve((46, 34), (44, 42), (49, 45)), BRASS, 2.5)
        pen.line([(28, 16), (19, 7), (14, 8)], darker(STEEL, 0.2), 4)
        pen.gradient(Box(60, 13, 54, 13), lighter(STEEL, 0.5), STEEL, 2)
        pen.rect(Box(110, 10, 9, 19), EMBER, 3)
        pen.rect(Box(23, 11, 48, 27), STEEL, 7)
        pen.gradient(Box(37, 9, 28, 26), lighter(STEEL, 0.6), darker(STEEL, 0.15), 5)
        for y in (15, 22, 29):
            pen.line([(45, y), (62, y)], darker(STEEL, 0.4), 2)


@dataclass(frozen=True)
class Flag(Look):
    """The revolver, gone off."""

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (390, 130)

    def paint(self, pen: Pen) -> None:
        pen.line([(170, 38), (380, 38)], BRASS, 4)
        pen.circle((382, 38), 6, BRASS)
        hem = curve((372, 114), (320, 136), (270, 100), (216, 120))
        pen.polygon([(216, 40), (372, 40), *hem], RED, CREAM, 2)
        pen.text("BANG!", (294, 78), 40, CREAM, TITLE)
        pen.stamp(Revolver(), (92, 62), 1.5, shadow=False)
        for bearing, colour in zip(range(-50, 80, 30), (GOLD, CREAM, EMBER, CREAM, GOLD), strict=True):
            pen.icon("star", toward((190, 38), bearing, 28), 14, colour, bearing)


@dataclass(frozen=True)
class Unseen(Look):
    """How many of each rank have not been seen."""

    copies: tuple[int, ...]

    size: ClassVar[Size] = (232, 124)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, 12)
        pen.text("Cards not yet seen", (14, 20), 14, GOLD, BOLD, "left")
        for rank, (copies, column) in enumerate(
            zip(self.copies, Box(12, 38, 208, 76).columns(6, 6), strict=True), 1
        ):
            tile = Box(column.left, column.top, column.width, 36)
            pen.rect(tile, CREAM if copies else fade(CREAM, 0.15), 5)
            pen.text(str(rank), tile.centre, 22, RANKS[rank][2] if copies else MUTED, TITLE)
            pen.text(
                f"×{copies}", (column.x, column.top + 56), 15, CREAM if copies else fade(CREAM, 0.5), BOLD
            )


@dataclass(frozen=True)
class Saloon(Look):
    """A round table on bare boards, under one lamp. It is put with the table's middle `at` a point."""

    at: Point

    size: ClassVar[Size] = (1800, 900)

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        for n, plank in enumerate(pen.box.rows(18)):
            pen.rect(plank, darker(BOARDS, 0.07 * (n * 5 % 4)), 0, darker(BOARDS, 0.5), 1)
            for x in range(n * 170 % 400, 1800, 400):
                pen.line([(x, plank.top), (x, plank.bottom)], darker(BOARDS, 0.55), 2)
                for down in (0.25, 0.75):
                    pen.circle((x + 9, plank.at(0, down)[1]), 1.6, darker(BOARDS, 0.6))
        top = Box.around(centre, (950, 560))
        pen.oval(top.inset(-8).moved(0, 12), fade(INK, 0.5))
        pen.oval(top, RAIL, darker(RAIL, 0.45), 3)
        pen.oval(top.inset(24), FELT, darker(RAIL, 0.5), 4)
        pen.glow(centre, 400, fade(EMBER, 0.26))
        pen.oval(top.inset(48), None, fade(GOLD, 0.3), 1.5)
        for bearing in range(0, 360, 8):
            right, down = toward((0, 0), bearing, 1)
            pen.circle(shifted(centre, right * 463, down * 268), 3, BRASS)
        for side in (-1, 1):
            pen.icon("horseshoe", shifted(centre, side * 275), 70, fade(GOLD, 0.1), side * 15)
        pen.circle(centre, 40, None, fade(GOLD, 0.16), 1.5)
        pen.icon("hexagram", centre, 58, fade(GOLD, 0.16))


def cover(pen: Pen) -> None:
    pen.glow(pen.box.centre, 170, fade(EMBER, 0.4))
    pen.stamp(Critter(6), pen.box.at(0.16, 0.62), 0.66, -14)
    pen.stamp(Critter(1), pen.box.at(0.34, 0.68), 0.66, 6)
    pen.stamp(Cylinder(), pen.box.at(0.78, 0.92), 0.42)
    pen.stamp(Flag(), pen.box.at(0.6, 0.3), 0.54, -5)
