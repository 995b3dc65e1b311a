"""Tiles, engineers, and the floor plans of the three rooms."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.engine.hexes import SIDES, bearing
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.pen import Change, Layer, Look, Pen
from tabletop.table.theme import (
    CREAM,
    GOLD,
    GOOD,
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

from .rules.tiles import DOES, NO_BACK, NO_FRONT, Special, laid, special

FELT = "#24405c"
RADIUS = 42  # of a hexagon, from its middle to a point
REACH = RADIUS * 0.866  # and to a side
HEX: Size = (2 * REACH, 2 * RADIUS)
HAT, MANILA, LIVE = "#ffc928", "#e9d5a3", "#fff3b0"
TINTS = ("#d98a12", "#2287d6", "#a047b8")
SERVICE_ICONS = ("lightning_bolt", "water", "wifi")
SPECIAL_ICONS = (
    "map_marker_plus",
    "truck_fast",
    "package_variant",
    "clipboard_check",
    "cash",
    "swap_horizontal",
    "quadcopter",
)
FLOORS = ("#5f9148", "#c9a468", "#96693f")  # by room
ROOM_ICONS = ("pine_tree", "cactus", "office_building")
CHAIR_JOBS = {
    1: ("hexagon_multiple", "Buy tiles"),
    2: ("hexagon_multiple_outline", "Buy tiles"),
    3: ("star", "Play 1 special"),
    4: ("shovel", "Survey, build"),
    5: ("creation", "Play 2 specials"),
    6: ("shovel", "Survey, build"),
}


def hexagon(centre: Point, radius: float) -> list[Point]:
    return [toward(centre, 60 * corner, radius) for corner in SIDES]


@dataclass(frozen=True)
class Built(Look):
    """A tile on a site. Its lines are `lit` if they lead back to the viewer's start."""

    laid: int
    lit: bool = False

    solid = True
    sound = "wood"
    size: ClassVar[Size] = HEX

    def paint(self, pen: Pen) -> None:
        centre, tint = pen.box.centre, TINTS[self.laid >> 6]
        pen.polygon(hexagon(centre, RADIUS), darker(tint, 0.45))
        pen.polygon(hexagon(centre, RADIUS - 2), mix(CREAM, tint, 0.3))
        pen.polygon(hexagon(centre, RADIUS - 6), mix(CREAM, tint, 0.16))
        ways = [bearing(side) for side in SIDES if self.laid >> side & 1]
        for colour, width in (
            ("#262b33", 6.5),
            (HAT if self.lit else "#8b95a1", 4.2),
            (LIVE if self.lit else "#b4bcc6", 1.2),
        ):
            for way in ways:
                ends = centre, toward(centre, way, REACH)
                left, right = ([toward(end, way + turn, width) for end in ends] for turn in (-90, 90))
                pen.polygon([*left, *right[::-1]], colour)
        for way in ways:
            collar = toward(centre, way, REACH - 3.5)
            pen.line([toward(collar, way - 90, 7.5), toward(collar, way + 90, 7.5)], "#262b33", 3.4)
        pen.circle(centre, 16, tint, "#262b33", 2.2)
        pen.icon(SERVICE_ICONS[self.laid >> 6], centre, 20, WHITE)


@dataclass(frozen=True)
class Tile(Look):
    """A tile off the sites. If both sides are known, the front is up and the back is a small mark on it."""

    tile: int
    loose: bool = True  # the viewer's own, and so followed from place to place

    solid = True
    change = Change.FLIP
    sound = "token"
    size: ClassVar[Size] = HEX

    @property
    def family(self) -> str:
        return "tile" if self.loose else ""

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        if self.tile // 8 == NO_FRONT:
            pen.polygon(hexagon(centre, RADIUS), "#16293d")
            pen.polygon(hexagon(centre, RADIUS - 2), "#31587f")
            pen.polygon(hexagon(centre, RADIUS - 8), None, fade(CREAM, 0.5), 1.2)
            pen.icon(SPECIAL_ICONS[special(self.tile)], centre, 38, HAT)
            return
        Built(laid(self.tile, 0)).paint(pen)
        if self.tile % 8 != NO_BACK:
            mark = shifted(centre, 0, 28)
            pen.circle(mark, 11, "#31587f")
            pen.icon(SPECIAL_ICONS[special(self.tile)], mark, 15, HAT)


@dataclass(frozen=True)
class SpecialCard(Look):
    """A drawn tile, read by its back."""

    tile: int

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (128, 158)

    def paint(self, pen: Pen) -> None:
        action: Special = special(self.tile)
        pen.gradient(pen.box, "#38628c", "#22405f", 12)
        pen.rect(pen.box.inset(4), None, 9, fade(CREAM, 0.4), 1)
        pen.icon(SPECIAL_ICONS[action], (44, 33), 40, HAT)
        pen.stamp(Built(laid(self.tile, 0)), (96, 33), 0.46, shadow=False)
        pen.text(action.label, (pen.box.x, 70), 18, CREAM, TITLE)
        pen.paragraph(DOES[action], Box(9, 84, 110, 66), 13, down=0)


@dataclass(frozen=True)
class Plot(Look):
    """A place to build."""

    fill: Colour
    edge: Colour

    size: ClassVar[Size] = HEX

    def paint(self, pen: Pen) -> None:
        pen.polygon(hexagon(pen.box.centre, RADIUS - 2), self.fill, self.edge, 2)


@dataclass(frozen=True)
class Rack(Look):
    """Five surveying spaces."""

    size: ClassVar[Size] = (308, 72)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000040", 12)
        for space in range(-2, 3):
            pen.polygon(hexagon(shifted(pen.box.centre, 61 * space), 31), None, fade(CREAM, 0.35), 1.6)


@dataclass(frozen=True)
class Engineer(Look):
    seat: int
    done: bool = False  # has had this round's turn

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (54, 60)

    def paint(self, pen: Pen) -> None:
        coat = pen.colour(self.seat)
        pen.rect(Box(5, 31, 44, 29), coat, 13, darker(coat, 0.45), 1.5)
        pen.icon(pen.shape(self.seat), (27, 48), 16, WHITE)
        pen.circle((27, 24), 12, "#e8b88f", "#7a5236", 1.2)
        for x in (22.5, 31.5):
            pen.circle((x, 26), 1.4, INK)
        with pen.inside(Box(0, 0, 54, 20)):
            pen.circle((27, 17), 14, HAT, darker(HAT, 0.4), 1.2)
        pen.rect(Box(24.5, 2, 5, 14), lighter(HAT, 0.4), 2)
        pen.rect(Box(9, 17, 36, 5), HAT, 2.5, darker(HAT, 0.4), 1)
        if self.done:
            pen.circle((45, 51), 8.5, "#10171c", CREAM, 1)
            pen.icon("check_bold", (45, 51), 12)


@dataclass(frozen=True)
class Chair(Look):
    """`terms` say what it would cost the seat that is choosing."""

    number: int
    lit: bool
    terms: str = ""
    advised: bool = False

    size: ClassVar[Size] = (110, 124)

    def paint(self, pen: Pen) -> None:
        icon, job = CHAIR_JOBS[self.number]
        cloth = "#b8503c" if self.lit else "#4a5568"
        pen.rect(pen.box, "#0b1219a8" if self.lit else "#ffffff10", 10, GOOD if self.advised else None, 2.5)
        for x in (38, 68):
            pen.rect(Box(x, 62, 4, 18), darker(cloth, 0.45), 2)
        pen.rect(Box(34, 16, 42, 40), darker(cloth, 0.15), 10)
        pen.rect(Box(28, 52, 54, 15), cloth, 6)
        pen.text(str(self.number), (15, 17), 20, GOLD, TITLE)
        pen.icon(icon, (95, 16), 18, GOLD)
        pen.text(job, (pen.box.x, 92 if self.terms else 100), SMALL - 1, CREAM, BOLD, width=104)
        if self.advised:
            pen.rect(Box(5, 102, 100, 18), GOOD, 9)
        ink = INK if self.advised else GOLD
        pen.text(self.terms, (pen.box.x, 111), SMALLEST, ink, BOLD, width=96)


@dataclass(frozen=True)
class Tally(Look):
    """A seat's score at one site, over what everyone knows of its work there."""

    site: int
    score: str
    work: str
    counts: bool

    size: ClassVar[Size] = (152, 46)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, darker(FLOORS[self.site], 0.55), 9, GOLD if self.counts else None, 2.5)
        pen.icon(ROOM_ICONS[self.site], (15, 15), 16)
        name = ("North", "South")[self.site] + " counts" * self.counts
        pen.text(name, (26, 15), SMALL - 1, GOLD if self.counts else CREAM, BOLD, "left")
        pen.text(self.work, (8, 34), SMALLEST, MUTED, align="left", width=140)
        pen.text(self.score, (146, 16), 22, GOLD, TITLE, "right", 30)


@dataclass(frozen=True)
class Wanted(Look):
    """The services of which one more tile would make a set."""

    services: tuple[int, ...]

    size: ClassVar[Size] = (54, 54)

    def paint(self, pen: Pen) -> None:
        many = len(self.services)
        for number, kind in enumerate(self.services):
            at = toward(pen.box.centre, 360 * number / many, 12 * (many > 1))
            pen.circle(at, 10 if many > 1 else 15, fade(TINTS[kind], 0.55), GOOD, 1.5)
            pen.icon(SERVICE_ICONS[kind], at, 13 if many > 1 else 19)


@dataclass(frozen=True)
class Room(Look):
    """A room as it is seen from the corridor: dark unless the viewer is in it."""

    room: int
    title: str
    lit: bool

    size: ClassVar[Size] = (240, 170)

    def paint(self, pen: Pen) -> None:
        floor = FLOORS[self.room]
        if self.lit:
            pen.gradient(pen.box, darker(floor, 0.25), floor, 12)
        else:
            pen.rect(pen.box, mix("#0c131c", floor, 0.1), 12)
        pen.rect(pen.box, None, 12, LIVE if self.lit else "#ffffff20", 2)
        pen.icon(ROOM_ICONS[self.room], (22, 21), 20, WHITE if self.lit else MUTED)
        pen.text(self.title, (38, 21), 17, WHITE if self.lit else MUTED, TITLE, "left")


@dataclass(frozen=True)
class Tray(Look):
    """Where a heap lies, with what it costs."""

    price: str
    chosen: bool

    size: ClassVar[Size] = (192, 208)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#2c3a47", 12, HAT if self.chosen else "#9fb0bf", 3)
        pen.rect(Box(8, 8, 176, 164), "#1d2832", 8)
        pen.text(self.price, (pen.box.x, 188), SMALL + 1, HAT if self.chosen else CREAM, BOLD)


@dataclass(frozen=True)
class Main(Look):
    """A seat's starting space: a valve on the mains, with a stub of pipe toward its corner."""

    seat: int
    side: int

    size: ClassVar[Size] = (2 * RADIUS, 2 * RADIUS)

    def paint(self, pen: Pen) -> None:
        centre, way, coat = pen.box.centre, bearing(self.side) + 180, pen.colour(self.seat)
        for colour, width in (("#262b33", 13), (lighter(coat, 0.2), 8)):
            pen.line([centre, toward(centre, way, REACH - 1)], colour, width)
        pen.circle(centre, 23, "#262b33")
        pen.circle(centre, 20, coat, lighter(coat, 0.5), 2)
        pen.icon(pen.shape(self.seat), centre, 20, WHITE)


def house(pen: Pen, at: Point, roof: Colour, side: float = 30) -> None:
    x, y = at
    pen.oval(Box(x - side * 0.6, y + side * 0.32, side * 1.4, side * 0.3), "#00000030")
    pen.rect(Box(x - side * 0.45, y - side * 0.1, side * 0.9, side * 0.58), "#f6eddb")
    pen.polygon(
        [(x - side * 0.6, y - side * 0.06), (x, y - side * 0.58), (x + side * 0.6, y - side * 0.06)], roof
    )
    pen.rect(Box(x - side * 0.28, y + side * 0.14, side * 0.2, side * 0.34), darker(roof))
    pen.rect(Box(x + side * 0.06, y + side * 0.1, side * 0.22, side * 0.2), "#7db8dd")


def cover(pen: Pen) -> None:
    pen.gradient(pen.box, lighter(FLOORS[0], 0.1), darker(FLOORS[0], 0.15))
    pen.polygon([(190, 0), (284, 0), (284, 152), (120, 152)], "#0c131ce0")
    for at, roof in (((24, 24), "#b8503c"), ((64, 18), "#44607f"), ((22, 128), "#44607f")):
        house(pen, at, roof)
    scale, step = 0.66, 2 * REACH * 0.66
    for across, down, code in (
        (0, 0, 0b010111),
        (1, 0, 64 | 0b011010),
        (2, 0, 128 | 0b010101),
        (0.5, 1, 128 | 0b100011),
        (0.5, -1, 64 | 0b001010),
    ):
        pen.stamp(Built(code, True), (62 + across * step, 80 + down * step * 0.866), scale)
    pen.stamp(Main(0, 4), (62 - step, 80), scale)
    pen.stamp(Engineer(0), (232, 104), 1.25)
    pen.text("?", (256, 40), 44, HAT, TITLE)
    pen.icon("thought_bubble", (218, 42), SMALLEST * 3, fade(CREAM, 0.8))
