"""The rooms from above: floors, furniture, and the dark where one cannot see."""

from collections.abc import Callable
from dataclasses import dataclass
from math import atan2, dist
from random import Random
from typing import ClassVar

from PIL import Image, ImageFilter

from tabletop.table import tinted
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, Size, between, shifted, toward
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, SMALLEST, WHITE, Colour, darker, fade, lighter, mix

CELL, WALL, COLUMNS, ROWS = 52, 16, 13, 11
INSIDE: Size = (CELL * COLUMNS, CELL * ROWS)
WALNUT, OAK, STEEL, DUSK = "#46291b", "#b98750", "#3c4a56", "#10122c"
_SPINES = ("#8f3b36", "#39587a", "#a9823a", "#47694b", "#6b4a72", "#b7a98c")


@dataclass(frozen=True)
class Floor(Look):
    """The floor, and the walls that bear the names of the columns and rows."""

    room: str

    size: ClassVar[Size] = (INSIDE[0] + 2 * WALL, INSIDE[1] + 2 * WALL)

    def paint(self, pen: Pen) -> None:
        inside = pen.box.inset(WALL)
        wall, lay = _FLOORS[self.room]
        pen.rect(pen.box, wall, 8)
        if pen.scale:
            lay(pen, inside)
        for column, strip in enumerate(inside.columns(COLUMNS)):
            pen.text("abcdefghijklm"[column], (strip.x, WALL / 2 - 1), SMALLEST, fade(CREAM, 0.7), BOLD)
        for row, strip in enumerate(inside.rows(ROWS)):
            pen.text(str(row + 1), (WALL / 2, strip.y), SMALLEST, fade(CREAM, 0.7), BOLD)
        for across in (0.2, 0.8):
            pen.rect(Box.around((inside.at(across, 0)[0], pen.box.bottom - WALL / 2), (96, 7)), "#a9d3e6", 2)


def _tiles(pen: Pen, box: Box, first: Colour, second: Colour, grout: Colour) -> None:
    pen.rect(box, grout)
    for number, tile in enumerate(box.grid(COLUMNS, ROWS)):
        pen.rect(tile.inset(0.6), second if number % 2 else first)


def _parquet(pen: Pen, box: Box) -> None:
    rng = Random(1)
    pen.rect(box, "#b98f5d")
    for number, tile in enumerate(box.grid(COLUMNS, ROWS)):
        for slat in (tile.inset(0.4).rows if number % 2 else tile.inset(0.4).columns)(4, 0.6):
            pen.rect(slat, mix("#dfbc8a", "#d2aa74", rng.random()))
    for cells, colour in (((0.7, 3.3, 4.1, 2.5), "#b5655a"), ((8.3, 1.5, 3.4, 3.2), "#6f9793")):
        rug = Box(*(side * CELL for side in cells)).moved(box.left, box.top)
        pen.rect(rug, colour, 6)
        pen.rect(rug.inset(7), None, 3, lighter(colour, 0.45), 3)
        pen.rect(rug.inset(15), None, 2, darker(colour, 0.15), 1.5)


def _linoleum(pen: Pen, box: Box) -> None:
    _tiles(pen, box, "#e4e2cb", "#c9d8c3", "#b4bfa9")
    for radius, colour in ((74, "#e9b98a"), (60, "#efd996"), (46, "#a9cbd9")):
        pen.circle(box.centre, radius, colour)


def _concrete(pen: Pen, box: Box) -> None:
    rng = Random(2)
    _tiles(pen, box, "#c9c6bd", "#c2bfb6", "#a7a49b")
    for _ in range(260):
        pen.circle(box.inset(4).at(rng.random(), rng.random()), rng.uniform(0.6, 1.6), "#aaa69b")
    for across, down, radius in ((0.2, 0.55, 15), (0.23, 0.57, 8), (0.55, 0.88, 17), (0.82, 0.5, 11)):
        pen.circle(box.at(across, down), radius, "#b1ada2")
    pen.rect(Box.around(box.centre, (CELL * 1.5, CELL * 1.5)), None, 4, "#dcb53c", 5)


_FLOORS: dict[str, tuple[Colour, Callable[[Pen, Box], None]]] = {
    "living": ("#5b3535", _parquet),
    "classroom": ("#2f5058", _linoleum),
    "workshop": ("#5c3f30", _concrete),
}


@dataclass(frozen=True)
class Furnishing(Look):
    """Tall furniture is dark, and shows its front; low furniture is light, and flat."""

    name: str
    columns: int
    rows: int

    solid = True

    @property
    def size(self) -> Size:
        return self.columns * CELL, self.rows * CELL

    def paint(self, pen: Pen) -> None:
        draw, colour = _FURNITURE[self.name]
        draw(pen, pen.box.inset(1.5), colour)


def _along(box: Box, length: float, gap: float = 0) -> list[Box]:
    """A box cut across its longer side, into parts of about this length."""
    wide = box.width >= box.height
    return (box.columns if wide else box.rows)(max(1, round(max(box.size) / length)), gap)


def _carcass(pen: Pen, box: Box, colour: Colour) -> Box:
    pen.rect(box, darker(colour, 0.5), 3)
    top = Box(box.left, box.top, box.width, box.height - 6)
    pen.rect(top, colour, 3, lighter(colour, 0.22), 1.4)
    return top.inset(4)


def _bookcase(pen: Pen, box: Box, colour: Colour) -> None:
    shelf, rng = _carcass(pen, box, colour), Random(int(box.width + 2 * box.height))
    pen.rect(shelf, darker(colour, 0.45))
    for spine in _along(shelf, 7, 1):
        short = rng.uniform(1, 7)
        book = spine.inset(0, short) if shelf.width >= shelf.height else spine.inset(short, 0)
        pen.rect(book, darker(rng.choice(_SPINES), 0.25), 1)


def _cupboards(pen: Pen, box: Box, colour: Colour) -> None:
    for door in _along(_carcass(pen, box, colour), CELL, 4):
        pen.rect(door, darker(colour, 0.15), 2, lighter(colour, 0.14), 1)
        for slit in range(3):
            pen.line([shifted(door.at(x, 0), 0, 5 + 4 * slit) for x in (0.2, 0.8)], darker(colour, 0.45), 1.3)


def _rack(pen: Pen, box: Box, colour: Colour) -> None:
    shelf = _carcass(pen, box, colour)
    for slat in _along(shelf, 9, 3):
        pen.rect(slat, darker(colour, 0.4))
    for across in (0, 1):
        for down in (0, 1):
            pen.rect(Box.around(shelf.at(across, down), (7, 7)), "#c9672b", 1)


def _fireplace(pen: Pen, box: Box, colour: Colour) -> None:
    for brick in _carcass(pen, box, colour).grid(6, 4, 1.5):
        pen.rect(brick, lighter(colour, 0.12), 1)
    pen.glow(box.at(0.5, 0.85), 30, "#ff9b30")
    pen.icon("fire", box.at(0.5, 0.78), 22, "#ffd36b")


def _screen(pen: Pen, box: Box, colour: Colour) -> None:
    for number, leaf in enumerate(_along(_carcass(pen, box, colour), CELL / 2, 2)):
        pen.rect(leaf, "#7d4247" if number % 2 else "#62313a", 1)
        pen.icon("flower" if number % 2 else "leaf", leaf.centre, 14, "#c39a55")


def _blackboard(pen: Pen, box: Box, colour: Colour) -> None:
    slate = _carcass(pen, box, colour)
    pen.rect(slate, "#1f3b31", 1)
    for icon, part in zip(("alphabetical", "math_compass", "pi"), _along(slate, CELL), strict=False):
        pen.icon(icon, part.centre, 27, fade(WHITE, 0.45))


def _plant(pen: Pen, box: Box, colour: Colour) -> None:
    pen.circle(box.centre, 17, "#8a4a2c")
    for reach, turn, tint in ((25, 0, darker(colour, 0.2)), (19, 22, colour), (11, 8, lighter(colour, 0.16))):
        for bearing in range(turn, 360, 45):
            sides = (toward(box.centre, bearing + side, reach * 0.62) for side in (-24, 24))
            leaf = [box.centre, next(sides), toward(box.centre, bearing, reach), next(sides)]
            pen.polygon(leaf, tint, darker(colour, 0.45), 0.6)


def _pillar(pen: Pen, box: Box, colour: Colour) -> None:
    top = _carcass(pen, box, colour)
    pen.circle(top.centre, 17, lighter(colour, 0.1), darker(colour, 0.35), 2)
    for bearing in range(0, 360, 45):
        pen.circle(toward(top.centre, bearing, 11), 1.6, darker(colour, 0.4))


def _boiler(pen: Pen, box: Box, colour: Colour) -> None:
    _pillar(pen, box, colour)
    pen.icon("gauge", shifted(box.centre, 0, -3), 20, "#e9c98a")


def _table(pen: Pen, box: Box, colour: Colour) -> None:
    pen.rect(box.inset(1), darker(colour, 0.3), 9)
    top = box.inset(3)
    pen.gradient(top, lighter(colour, 0.14), colour, 7)
    for plank in (top.rows if box.width >= box.height else top.columns)(round(min(box.size) / 16))[1:]:
        end = plank.at(1, 0) if box.width >= box.height else plank.at(0, 1)
        pen.line([plank.at(0, 0), end], darker(colour, 0.1), 0.8)


def _art_table(pen: Pen, box: Box, colour: Colour) -> None:
    _table(pen, box, colour)
    rng = Random(4)
    for tint in _SPINES * 3:
        pen.circle(box.inset(8).at(rng.random(), rng.random()), rng.uniform(1.5, 4), lighter(tint, 0.3))


def _seat(pen: Pen, box: Box, colour: Colour) -> None:
    pen.rect(box, darker(colour, 0.2), 11)
    for cushion in _along(Box(box.left + 6, box.top + 11, box.width - 12, box.height - 13), CELL, 2):
        pen.gradient(cushion, colour, lighter(colour, 0.2), 6)


def _piano(pen: Pen, box: Box, colour: Colour) -> None:
    pen.rect(box, darker(colour, 0.2), 8)
    pen.gradient(
        Box(box.left + 4, box.top + 4, box.width - 8, box.height - 18), lighter(colour, 0.15), colour, 6
    )
    for number, key in enumerate(Box(box.left + 5, box.bottom - 13, box.width - 10, 11).columns(15, 0.7)):
        pen.rect(key, CREAM)
        if number % 7 not in (0, 3):
            pen.rect(Box(key.left - 2, key.top, 3.4, 7), "#221a18")


def _crates(pen: Pen, box: Box, colour: Colour) -> None:
    for crate in _along(box, CELL, 3):
        pen.rect(crate, colour, 2, darker(colour, 0.28), 4)
        pen.line([crate.inset(4).at(0, 1), crate.inset(4).at(1, 0)], darker(colour, 0.18), 5)


def _barrels(pen: Pen, box: Box, colour: Colour) -> None:
    for barrel in _along(box, CELL, 3):
        pen.oval(barrel, colour, darker(colour, 0.35), 3)
        pen.oval(barrel.inset(7), None, lighter(colour, 0.2), 1.5)


def _lathe(pen: Pen, box: Box, colour: Colour) -> None:
    pen.rect(box, colour, 5, darker(colour, 0.3), 2)
    pen.line([box.at(0.5, 0.1), box.at(0.5, 0.9)], "#d9dde0", 7)
    for down in (0.1, 0.9):
        pen.rect(Box.around(box.at(0.5, down), (34, 13)), darker(colour, 0.3), 3)


_FURNITURE: dict[str, tuple[Callable[[Pen, Box, Colour], None], Colour]] = {
    "bookcase": (_bookcase, WALNUT),
    "cabinet": (_cupboards, WALNUT),
    "lockers": (_cupboards, "#2c4666"),
    "rack": (_rack, STEEL),
    "fireplace": (_fireplace, "#5e2d24"),
    "screen": (_screen, "#33201c"),
    "blackboard": (_blackboard, WALNUT),
    "plant": (_plant, "#2d6b3c"),
    "pillar": (_pillar, "#54545c"),
    "boiler": (_boiler, "#693c26"),
    "sofa": (_seat, "#7fa6b8"),
    "armchair": (_seat, "#d29a8a"),
    "bench": (_table, "#a9bf92"),
    "coffee table": (_table, "#e6d2ae"),
    "dining table": (_table, OAK),
    "sideboard": (_table, "#c29465"),
    "desk": (_table, "#dfb273"),
    "teacher’s desk": (_table, OAK),
    "workbench": (_table, "#cf9f62"),
    "art table": (_art_table, "#efe3cb"),
    "piano": (_piano, "#b06f48"),
    "crates": (_crates, "#d8b47c"),
    "barrels": (_barrels, "#7f9fb4"),
    "lathe": (_lathe, "#88a893"),
}


@dataclass(frozen=True)
class Gloom(Look):
    """All that an eye cannot see. Places are columns and rows; `lit` blockers are themselves in sight."""

    eye: tuple[int, int] | None
    blockers: tuple[tuple[int, int], ...] = ()
    lit: tuple[tuple[int, int], ...] = ()
    far_sight: bool = True

    change = Change.FADE
    size: ClassVar[Size] = INSIDE
    _COARSE: ClassVar[float] = 0.5  # shadows are soft, so few pixels will do

    def paint(self, pen: Pen) -> None:
        if not pen.scale:
            return
        plan = Pen(self.size, self._COARSE)
        plan.rect(plan.box, "#000000" if self.eye and self.far_sight else WHITE)
        if self.eye and self.far_sight:
            for blocker in self.blockers:
                plan.polygon(_shadow(_square(self.eye).centre, _square(blocker)), WHITE)
            for blocker in self.lit:
                plan.rect(_square(blocker), "#000000")
        elif self.eye:
            plan.rect(_square(self.eye).inset(-CELL), "#000000", 14)
        dark = plan.image.getchannel("R").filter(ImageFilter.BoxBlur(1)).point(lambda level: level * 0.36)
        pen.image = tinted(dark.resize(pen.image.size, Image.Resampling.BILINEAR), DUSK)


def _square(place: tuple[int, int]) -> Box:
    return Box(place[0] * CELL, place[1] * CELL, CELL, CELL)


def _shadow(eye: Point, square: Box) -> list[Point]:
    """From the square's two outermost corners, away from the eye and past the walls."""
    ahead = square.x - eye[0], square.y - eye[1]

    def aside(corner: Point) -> float:
        x, y = corner[0] - eye[0], corner[1] - eye[1]
        return atan2(ahead[0] * y - ahead[1] * x, ahead[0] * x + ahead[1] * y)

    first, *_, last = sorted((square.at(across, down) for across in (0, 1) for down in (0, 1)), key=aside)
    far = [between(eye, point, sum(INSIDE) / dist(eye, point)) for point in (first, square.centre, last)]
    return [first, *far, last]
