"""Horsepower: a long table in a stable loft, under a string of bulbs."""

from dataclasses import dataclass
from math import sin
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import CREAM, FAINT, GOLD, INK, MUTED, Colour, darker, fade, lighter, mix

from ..rules.flight import BACK_WALL, BALL, CEILING, HAND_HEIGHT, RIM, Court
from ..rules.shots import RATINGS, SHOTS
from ..rules.twists import CONDITIONS, SYMBOLS, TWISTS
from . import figures

FELT = "#2a2230"
PLANK, OAK, TIN, BRICK, SKIN, BULB = "#3b3550", "#a8703a", "#aebbc6", "#7d3f35", "#e6b08a", "#ffe29a"
BACK = Back("#8a3b2a", "horseshoe")
ORIGIN: Point = (170, 530)  # under the hand, on the table's top
SIGNS = dict(
    zip(
        SYMBOLS,
        (
            ("arrow_u_down_right_bold", "#2f7cc0"),
            ("arm_flex", "#c0392b"),
            ("hand_back_right", "#c2711c"),
            ("basketball", "#2e8555"),
            ("rotate_right", "#8e44ad"),
            ("eye_off", "#4b5563"),
            ("arrow_expand_horizontal", "#12858c"),
            ("scale_balance", "#96780f"),
            ("lightning_bolt", "#c23b82"),
        ),
        strict=True,
    )
)
CONDITION_ICONS = {
    "off-hand": "hand_back_left",
    "step-back": "shoe_print",
    "eyes-shut": "sleep",
    "one-leg": "yoga",
    "crosswind": "weather_windy",
    "small-bucket": "cup",
    "on-your-knees": "meditation",
    "all-net": "basketball_hoop",
    "quick-draw": "timer_outline",
}
_HEAT = ("#2e8555", "#6d8a1e", "#b3810f", "#c2561c", "#b3262e")


def _behind(lean: int) -> float:
    """How far a thrower's feet are behind the ball."""
    return 42 + max(0, lean)


def sign(pen: Pen, symbol: str, centre: Point, radius: float, lit: bool = True) -> None:
    icon, colour = SIGNS[symbol]
    pen.circle(centre, radius, colour if lit else "#ffffff14")
    pen.icon(icon, centre, radius * 1.4, CREAM if lit else FAINT)


@dataclass(frozen=True)
class Sign(Look):
    symbol: str

    size: ClassVar[Size] = (56, 56)

    def paint(self, pen: Pen) -> None:
        sign(pen, self.symbol, pen.box.centre, 27)


@dataclass(frozen=True)
class ShotCard(Card):
    shot: str

    size = (216, 318)
    enlarges = False

    def paint(self, pen: Pen) -> None:
        shot, box = SHOTS[self.shot], pen.box
        heat, picture = _HEAT[shot.rating], Box(8, 40, 200, 118)
        pen.rect(box, CREAM, 12, darker(CREAM, 0.2), 1)
        pen.text(shot.name, (box.x, 22), 20, INK, TITLE, width=196)
        with pen.inside(picture, 7):
            pen.gradient(picture, mix(CREAM, heat, 0.16), mix(CREAM, heat, 0.5))
            court, floor = Court(), picture.bottom - 5
            for name in shot.twists:
                court = TWISTS[name].applied(court)
            ball = 92, floor - court.height * 0.54
            peak = max(picture.top - 20, ball[1] - (14 if court.highest < 45 else 30 + court.lowest * 0.7))
            path = curve(ball, (136, peak), (176, floor - 24), steps=9)
            if court.bounce:
                path = curve(ball, (114, ball[1] - 24), (128, floor), steps=5)
                path += curve((128, floor), (154, floor - 76), (176, floor - 24), steps=6)
            for point in path[1:-1]:
                pen.circle(point, 1.7, darker(heat, 0.35))
            pen.rect(Box(0, floor, box.width, 8), darker(heat, 0.45))
            pen.polygon(
                [(162, floor - 24), (190, floor - 24), (186, floor), (166, floor)], darker(heat, 0.45)
            )
            pose, reach = (shot.stance, shot.lean, shot.arm), (_behind(shot.lean), -court.height)
            figures.paint(
                pen,
                (ball[0] - reach[0] * 0.54, floor),
                0.54,
                pose,
                reach,
                INK,
                CREAM if court.hidden else None,
            )
            pen.circle(ball, 6, heat, INK, 1)
        band = Box(8, 150, 200, 20)
        pen.rect(band, heat, 5)
        pen.text(RATINGS[shot.rating], (16, band.y), 12, CREAM, BOLD, "left")
        for pip in range(len(RATINGS)):
            pen.icon("fire", (143 + 14 * pip, band.y), 15, CREAM if pip <= shot.rating else darker(heat))
        for row, twist in enumerate(TWISTS[name] for name in shot.twists):
            sign(pen, twist.title, (24, 190 + 29 * row), 12.5)
            pen.text(twist.rule, (44, 190 + 29 * row), 14, INK, BOLD, "left", 166)
        overtime = " or ".join(CONDITIONS[name].title.lower() for name in shot.suggests)
        pen.text(f"Then: {overtime}", (box.x, 304), 12, fade(INK, 0.75), width=208)


@dataclass(frozen=True)
class ConditionCard(Look):
    name: str
    title: str
    rule: str
    suggested: bool = False

    solid = True
    size: ClassVar[Size] = (216, 62)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, lighter(GOLD, 0.45) if self.suggested else CREAM, 10)
        pen.icon(CONDITION_ICONS[self.name], (27, 31), 34, "#8a3b2a")
        pen.text(self.title, (52, 21), 17, INK, TITLE, "left", 138)
        pen.text(self.rule, (52, 43), 12.5, INK, align="left", width=160)
        if self.suggested:
            pen.icon("star", (202, 14), 17, "#8a3b2a")


@dataclass(frozen=True)
class Tally(Look):
    """How many of each symbol a seat has."""

    counts: tuple[int, ...]

    size: ClassVar[Size] = (200, 42)

    def paint(self, pen: Pen) -> None:
        for symbol, number, cell in zip(SYMBOLS, self.counts, pen.box.columns(len(SYMBOLS)), strict=True):
            sign(pen, symbol, (cell.x, 13), 10.5, bool(number))
            for pip in range(number):
                pen.circle((cell.x + 7 * (pip - (number - 1) / 2), 32), 3, GOLD if number > 1 else MUTED)


@dataclass(frozen=True)
class Thrower(Look):
    """The ball's place is `GRIP` across, at its height above the bottom."""

    pose: tuple[str, int, int]
    height: int
    colour: Colour
    shape: str
    blind: bool

    size: ClassVar[Size] = (220, 240)
    GRIP: ClassVar[float] = 169

    def paint(self, pen: Pen) -> None:
        stance, lean, _ = self.pose
        feet = self.GRIP - _behind(lean), pen.box.bottom
        pen.oval(Box.around(shifted(feet, -6, -3), (104, 7)), "#00000050")
        hand = _behind(lean) - 5, 5 - self.height
        figures.paint(
            pen, feet, 1, self.pose, hand, lighter(self.colour, 0.15), CREAM if self.blind else None
        )
        hip = shifted(feet, *figures.STANCES[stance][0])
        pen.icon(self.shape, toward(hip, lean, 28), 14)


@dataclass(frozen=True)
class Ball(Look):
    colour: Colour
    shape: str

    solid = True
    size: ClassVar[Size] = (2 * BALL + 2, 2 * BALL + 2)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, CREAM)
        pen.oval(pen.box.inset(1.6), self.colour)
        pen.icon(self.shape, pen.box.centre, 11)


@dataclass(frozen=True)
class Bucket(Look):
    mouth: int
    wheeled: bool = False

    @property
    def size(self) -> Size:
        return 2 * self.mouth + 10, RIM + 4

    def paint(self, pen: Pen) -> None:
        box, foot = pen.box, pen.box.bottom - 7 * self.wheeled
        for left, right, shade in ((0, 1, TIN), (0.12, 0.26, lighter(TIN, 0.45)), (0.7, 1, darker(TIN, 0.2))):
            top, base = Box(4, 4, box.width - 8, 0), Box(11, foot, box.width - 22, 0)
            pen.polygon([top.at(left, 0), top.at(right, 0), base.at(right, 0), base.at(left, 0)], shade)
        for y in (19, foot - 11):
            pen.line([(6 + y / 10, y), (box.right - 6 - y / 10, y)], darker(TIN, 0.35), 1.4)
        pen.icon("horseshoe", (box.x, 36), 24, "#8a3b2a")
        pen.rect(Box(1, 0, box.width - 2, 7), lighter(TIN, 0.5), 3.5, darker(TIN, 0.4), 1)
        for x in (18, box.right - 18) if self.wheeled else ():
            pen.circle((x, box.bottom - 7), 7, INK, TIN, 2)


@dataclass(frozen=True)
class Arm(Look):
    """A rival's hand, held up in the way."""

    size: ClassVar[Size] = (52, HAND_HEIGHT - BALL + 4)

    def paint(self, pen: Pen) -> None:
        pen.line([(27, 44), (27, 90)], SKIN, 17)
        pen.gradient(Box(15, 70, 24, pen.box.height - 70), "#3d6fa3", "#284a70", 4, across=True)
        pen.rect(Box(13, 64, 28, 10), CREAM, 3)
        pen.icon("hand_back_left", (26, 27), 54, SKIN)


@dataclass(frozen=True)
class Timber(Look):
    """A beam overhead, or a board to bank off."""

    size: Size

    def paint(self, pen: Pen) -> None:
        box, upright = pen.box, pen.box.height > pen.box.width
        pen.gradient(box, lighter(OAK, 0.1), darker(OAK, 0.35), 2, across=upright)
        for along in range(20, int(max(box.size)), 60):
            pen.circle((box.x, along) if upright else (along, box.y), 2, darker(OAK, 0.6))


@dataclass(frozen=True)
class Windsock(Look):
    wind: int

    size: ClassVar[Size] = (150, 84)

    def paint(self, pen: Pen) -> None:
        top, lift = (pen.box.x, 12), min(1, abs(self.wind) / 2.2)
        pen.line([(pen.box.x, 0), top], TIN, 2)
        way = 1 if self.wind > 0 else -1
        spine = [
            shifted(top, way * 13 * n * lift, n * (12.5 - 11 * lift) + 2 * lift * sin(n * 1.7))
            for n in range(6)
        ]
        for n in range(5):
            pen.line(spine[n : n + 2], CREAM if n % 2 else "#e8622c", 17 - 2.4 * n)


@dataclass(frozen=True)
class Loft(Look):
    size: ClassVar[Size] = (1480, 820)

    def paint(self, pen: Pen) -> None:
        x, y = shifted(ORIGIN, 100, 50)
        for number, plank in enumerate(Box(0, 0, 1480, y).columns(20)):
            pen.rect(plank.inset(1, 0), darker(PLANK, 0.05 + 0.05 * (number * 7 % 4)))
        window = Box(x + 330, y - 330, 170, 130)
        pen.rect(window.inset(-7), darker(PLANK, 0.4), 6)
        pen.gradient(window, "#1a2447", "#39406f")
        pen.icon("moon_waning_crescent", window.at(0.74, 0.26), 34, "#c9cde8")
        pen.icon("horse", window.at(0.3, 0.8), 58, "#141a33")
        for across in ((0.5, 0, 0.5, 1), (0, 0.5, 1, 0.5)):
            pen.line([window.at(*across[:2]), window.at(*across[2:])], darker(PLANK, 0.4), 5)
        for left in range(-40, 1100, 290):
            wire = curve(
                (left + 100, y - CEILING), (left + 245, y - CEILING + 76), (left + 390, y - CEILING), steps=12
            )
            pen.line(wire, "#171420", 1.6)
            for bulb in wire[2:-1:3]:
                pen.glow(shifted(bulb, 0, 6), 34, fade(BULB, 0.3))
                pen.circle(shifted(bulb, 0, 5), 3.6, mix(BULB, PLANK, 0.25))
        wall = x + BACK_WALL
        pen.rect(Box(wall, 0, 1480 - wall, y), darker(FELT, 0.25))
        for course, top in enumerate(range(0, int(y), 18)):
            pen.rect(Box(wall, top + 1, 16, 16), darker(BRICK, 0.12 * (course % 3)), 1)
        pen.gradient(Box(0, y - CEILING - 60, wall + 16, 60), darker(OAK, 0.7), darker(OAK, 0.45))
        pen.gradient(Box(0, y, 1480, 16), lighter(OAK, 0.12), darker(OAK, 0.25))
        pen.gradient(Box(0, y + 16, 1480, 820 - y), darker(FELT, 0.55), darker(FELT, 0.3))
        for along in range(100, BACK_WALL, 100):
            pen.rect(Box(x + along - 1, y + 2, 2, 9), darker(OAK, 0.5))


def cover(pen: Pen) -> None:
    pen.gradient(pen.box, "#3b3550", "#6b4a5a")
    pen.glow((200, 80), 130, fade(BULB, 0.25))
    pen.gradient(Box(0, 136, 284, 16), OAK, darker(OAK))
    figures.paint(pen, (56, 137), 0.66, ("flamingo", -10, 265), (42, -165), "#f2a03d", CREAM)
    path = curve((86, 26), (170, -22), (226, 84), steps=13)
    for point in path[1:10]:
        pen.circle(point, 2.2, CREAM)
    pen.stamp(Ball("#d9742a", "star"), path[10])
    pen.stamp(Bucket(44), (228, 109), 0.8)
