"""The large pictures: the two sites from the air, the office, and the corridor between them."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box, Point, Size, shifted
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import CREAM, INK, SMALL, WHITE, darker, fade, lighter, mix

from ..art import FLOORS, HAT, MANILA, RADIUS, ROOM_ICONS, hexagon, house
from ..rules.site import MAP, VALUES
from ..rules.view import NORTH, OFFICE, ROOMS

BOARD: Size = (684, 602)
DESKS = Box(18, 18, BOARD[0] - 36, BOARD[1] - 36).rows(2, 14)
_SOIL = "#8a6a48"
_ROOFS = ("#b8503c", "#44607f", "#7b5a3e", "#3f6f62")
# Clear of the site, of the six starts and of the title.
_HOUSES = (
    (52, 150),
    (96, 112),
    (40, 208),
    (636, 150),
    (648, 208),
    (44, 400),
    (640, 398),
    (596, 470),
    (644, 458),
    (300, 36),
    (384, 36),
)
_TREES = (
    (104, 172),
    (582, 168),
    (98, 420),
    (586, 418),
    (342, 30),
    (560, 566),
    (620, 530),
    (654, 570),
    (290, 574),
    (396, 572),
    (342, 578),
)


def offset(cell: int) -> Point:
    """Where a cell is, from the middle of its site."""
    return MAP.places[cell][0] * RADIUS, MAP.places[cell][1] * RADIUS


@dataclass(frozen=True)
class Blueprint(Look):
    """One square of the drawing paper that everything lies on."""

    size: ClassVar[Size] = (TABLE.width / 8, TABLE.width / 8)

    def paint(self, pen: Pen) -> None:
        side = self.size[0]
        for number in range(8):
            ink = "#ffffff18" if number == 0 else "#ffffff09"
            pen.rect(Box(number * side / 8, 0, 1, side), ink)
            pen.rect(Box(0, number * side / 8, side, 1), ink)


@dataclass(frozen=True)
class Ground(Look):
    site: int

    hint = True
    size: ClassVar[Size] = BOARD

    def paint(self, pen: Pen) -> None:
        land, north, rng = FLOORS[self.site], self.site == NORTH, Random(self.site)
        pen.rect(pen.box, land, 14)
        for _ in range(90):
            x, y = pen.box.inset(16).at(rng.random(), rng.random())
            pen.line([(x - 3, y - 4), (x, y), (x + 3, y - 5)], darker(land, 0.12), 1.4)
        shore = curve((14, 470), (70, 440), (130, 520), (150, 590), steps=12)
        pen.polygon([*shore, (14, 590)], "#5aa7cf" if north else darker(land, 0.16), lighter(land, 0.3), 4)
        pen.icon("sail_boat" if north else "excavator", (66, 540), 44, WHITE if north else HAT)
        for number, at in enumerate(_HOUSES):
            house(
                pen,
                at,
                _ROOFS[(number + self.site) % 4] if north else mix("#c4623a", _ROOFS[number % 4], 0.2),
                34,
            )
        for at in _TREES:
            pen.icon(ROOM_ICONS[self.site], at, 34, "#2c5c34" if north else "#55803f")
        places = [shifted(pen.box.centre, *offset(cell)) for cell in MAP.cells]
        for plot in places:
            pen.polygon(hexagon(plot, RADIUS + 5), darker(_SOIL, 0.4))
        for cell, plot in enumerate(places):
            soil = mix(_SOIL, "#e8c777", (0.9, 0.5, 0.24, 0)[MAP.rings[cell]])
            pen.polygon(hexagon(plot, RADIUS - 1.2), soil)
            if cell == MAP.centre:
                pen.polygon(hexagon(plot, RADIUS - 8), None, darker(soil, 0.4), 2)
            pen.text(str(VALUES[cell]), plot, 22 + 2 * VALUES[cell], darker(soil, 0.45), TITLE)
        pen.rect(Box(14, 14, 136, 40), CREAM, 5, darker(_SOIL, 0.3), 3)
        pen.text(ROOMS[self.site].title(), (82, 34), 21, INK, TITLE)


@dataclass(frozen=True)
class Office(Look):
    size: ClassVar[Size] = BOARD

    def paint(self, pen: Pen) -> None:
        wood = FLOORS[OFFICE]
        pen.rect(pen.box, darker(wood, 0.35), 14)
        for x in range(38, int(BOARD[0]), 38):
            pen.line([(x, 2), (x, BOARD[1] - 2)], darker(wood, 0.48), 1.2)
        for chair, desk in enumerate(DESKS, 1):
            pen.rect(desk.moved(0, 5), darker(wood, 0.6), 12)
            pen.rect(desk, lighter(wood, 0.22), 12, darker(wood, 0.1), 2)
            for grain in range(1, 9):
                y = desk.top + grain * desk.height / 9
                pen.line(
                    [(desk.left + 9 * grain, y), (desk.right - 70 + 7 * grain, y + 2)],
                    lighter(wood, 0.15),
                    1.5,
                )
            sign = Box(desk.left + 18, desk.top + 12, 320, 32)
            pen.rect(sign, MANILA, 4)
            pen.text(
                f"Chair {chair}: tiles show their {'pipes' if chair == 1 else 'specials'}",
                sign.centre,
                18,
                INK,
                TITLE,
            )
            things = (
                ("coffee", "ruler_square_compass", "calculator")
                if chair == 1
                else ("phone_classic", "pencil_ruler", "flower_tulip")
            )
            for number, thing in enumerate(things):
                pen.icon(thing, (desk.right - 44 - 58 * number, sign.y), 34, darker(wood, 0.45))


@dataclass(frozen=True)
class Corridor(Look):
    """What a seat with no chair sees."""

    size: ClassVar[Size] = BOARD

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#141d28", 14)
        pen.rect(Box(2, 330, BOARD[0] - 4, 4), "#2b3949")
        for room, box in zip((OFFICE, 0, 1), Box(70, 110, 544, 220).columns(3, 80), strict=True):
            pen.rect(box, darker(FLOORS[room], 0.45), 6, "#2b3949", 5)
            pen.icon(ROOM_ICONS[room], box.at(0.5, 0.3), 48, fade(CREAM, 0.7))
            pen.text(ROOMS[room].title(), box.at(0.5, 0.52), SMALL + 2, CREAM, BOLD)
            pen.circle(box.at(0.85, 0.66), 5, HAT)
            left, right = box.left + 4, box.right - 4
            pen.polygon([(left, 334), (right, 334), (right + 22, 372), (left - 22, 372)], fade(HAT, 0.14))
        pen.text("The corridor", (pen.box.x, 58), 30, CREAM, TITLE)
        words = (
            "A board is seen only from its own two chairs. Work at both sites: only your lower score counts."
        )
        pen.paragraph(words, Box(110, 420, 464, 100), 20)
