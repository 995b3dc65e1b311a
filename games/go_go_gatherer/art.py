"""A forest clearing, seen from above."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card, Face, Token
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    RED,
    SMALLEST,
    WHITE,
    Colour,
    darker,
    fade,
    lighter,
    mix,
)

FELT = "#56702f"
EARTH, STRAW, BARK, FOLIAGE, TUNIC, SKIN = "#b08d57", "#ecc970", "#6b4423", "#2f5a2a", "#2b7f8c", "#e0a878"
PARCHMENT = "#f3e6c4"
GOODS = {
    "o": Token("#58657a", "diamond_stone"),
    "w": Token("#573115", "pine_tree"),
    "h": Token("#35a578", "sprout"),
    "f": Token("#d9452b", "food_apple"),
}
BACK = Back("#8a4b22", "bullhorn", STRAW)
COMMANDS = {
    command: Face(icon, colour, name=name, does=does)
    for command, name, icon, colour, does in (
        ("stay", "Stay put", "hand_back_right", "#a8432c", "He does not turn for you"),
        ("left", "Turn left", "arrow_left_top_bold", "#2b7f8c", "One pile anticlockwise"),
        ("right", "Turn right", "arrow_right_top_bold", "#b5741a", "One pile clockwise"),
        ("around", "Turn around", "arrow_u_down_left_bold", "#6f4399", "To the opposite pile"),
    )
}
CHOICES = {
    "take": Face("hand_coin", GREEN, name="Take", does="One token for the row"),
    "pass": Face("hand_wave", "#6b6f78", name="Pass", does="Nothing this turn"),
}
CHOICE_BACK = Back(FOLIAGE, "basket", STRAW)


def _tree(pen: Pen, at: Point, radius: float, rng: Random) -> None:
    green = mix(FOLIAGE, "#4f7d2c", rng.random())
    pen.circle(shifted(at, 3, 5), radius * 1.05, "#00000030")
    for bearing in range(0, 360, 45):
        pen.circle(toward(at, bearing + radius, radius * 0.62), radius * 0.42, darker(green, 0.12))
    pen.circle(at, radius * 0.72, green)
    for bearing in (280, 340, 40):
        pen.circle(toward(at, bearing, radius * 0.32), radius * 0.26, lighter(green, 0.1))


@dataclass(frozen=True)
class Meadow(Look):
    size: ClassVar[Size] = (1280, 720)

    def paint(self, pen: Pen) -> None:
        rng = Random(9)
        for cell in pen.box.grid(26, 15):
            root = cell.at(rng.random(), rng.random())
            for bearing in (-28, 0, 26):
                pen.line([root, toward(root, bearing, rng.uniform(6, 11))], fade(STRAW, 0.14), 1.4)
            if rng.random() < 0.12:
                pen.icon("flower", shifted(root, 9, -4), 9, fade(rng.choice((CREAM, STRAW)), 0.4))


@dataclass(frozen=True)
class Clearing(Look):
    """Trodden earth ringed with trees, and arrows that show which way is right."""

    size: ClassVar[Size] = (560, 470)

    def paint(self, pen: Pen) -> None:
        rng, centre = Random(4), pen.box.centre
        for bearing in range(0, 360, 12):
            pen.circle(toward(centre, bearing, 186 + rng.random() * 10), 34, darker(EARTH, 0.2))
        pen.circle(centre, 206, darker(EARTH, 0.2))
        pen.circle(centre, 198, EARTH)
        pen.glow(centre, 200, fade(STRAW, 0.55))
        for _ in range(90):
            at = toward(centre, rng.random() * 360, 205 * rng.random() ** 0.5)
            pen.oval(Box.around(at, (2 + rng.random() * 5, 2.5)), fade(BARK, 0.28))
        for corner in (45, 135, 225, 315):
            pen.arc(centre, 150, corner - 14, corner + 11, fade(BARK, 0.6), 4)
            tip = [toward(centre, corner + 17, 150), *(toward(centre, corner + 10, r) for r in (141, 159))]
            pen.polygon(tip, mix(EARTH, BARK, 0.65))
            for turn, reach, radius in ((-12, 240, 24), (12, 242, 25), (0, 252, 33)):
                _tree(pen, toward(centre, corner + turn, reach), radius, rng)


@dataclass(frozen=True)
class Pile(Look):
    """The woven mat that a pile lies on. It is lit while its goods are on offer."""

    good: str
    lit: bool

    change = Change.FADE
    size: ClassVar[Size] = (128, 128)

    def paint(self, pen: Pen) -> None:
        centre, colour = pen.box.centre, GOODS[self.good].colour
        pen.circle(centre, 58, mix(PARCHMENT, colour, 0.3), darker(colour, 0.15), 4)
        for radius in (16, 28, 40, 50):
            pen.circle(centre, radius, None, fade(colour, 0.25), 1.5)
        if self.lit:
            pen.circle(centre, 64, None, WHITE, 5)


@dataclass(frozen=True)
class Gatherer(Look):
    """Under his straw hat, with a basket on his back. At no angle he faces down the screen."""

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (116, 176)

    def paint(self, pen: Pen) -> None:
        x, y = pen.box.centre
        arrow = [(-13, 20), (13, 20), (13, 54), (31, 54), (0, 86), (-31, 54), (-13, 54)]
        pen.polygon([(x + dx, y + dy) for dx, dy in arrow], RED, CREAM, 3)
        basket = (x, y - 44)
        pen.circle(basket, 29, darker(BARK, 0.25), "#c08a45", 6)
        for bearing in range(0, 360, 20):
            pen.line([toward(basket, bearing, 24), toward(basket, bearing + 8, 28)], BARK, 1.2)
        for good, bearing in (("h", 295), ("f", 0), ("o", 65)):
            pen.circle(toward(basket, bearing, 13), 7.5, lighter(GOODS[good].colour, 0.12))
        for side in (-1, 1):
            pen.line([(x + side * 38, y - 4), (x + side * 46, y + 22)], darker(TUNIC, 0.15), 15)
            pen.circle((x + side * 45, y + 31), 8, SKIN)
        pen.oval(Box.around((x, y - 5), (94, 44)), TUNIC)
        pen.circle((x, y + 2), 36, "#00000040")
        pen.circle((x, y), 35, STRAW, darker(STRAW, 0.3))
        for bearing in range(0, 360, 15):
            pen.line([toward((x, y), bearing, 19), toward((x, y), bearing, 33)], darker(STRAW, 0.16), 1)
        pen.circle((x, y), 19, lighter(STRAW, 0.25), RED, 4)


@dataclass(frozen=True)
class Village(Look):
    """A village's four wishes. `met` ticks them for an owner; `note` is what the rival's row makes of it."""

    number: int
    wishes: str
    owner: str = ""
    colour: Colour = BARK
    met: int | None = None
    note: str = ""

    solid = True
    change = Change.FADE
    sound = "card"
    size: ClassVar[Size] = (252, 90)

    def paint(self, pen: Pen) -> None:
        pen.rect(
            pen.box, PARCHMENT, 10, self.colour if self.owner else darker(PARCHMENT), 4 if self.owner else 1
        )
        pen.rect(Box(11, 28, 36, 30), self.colour, 2)
        pen.polygon([(6, 31), (29, 10), (52, 31)], darker(STRAW, 0.12), darker(STRAW, 0.45), 1.2)
        pen.text(str(self.number or ""), (29, 45), 20, CREAM, TITLE)
        for index, good in enumerate(self.wishes):
            at = 81 + 47 * index, 35
            if index:
                pen.icon("menu_right", shifted(at, -23.5), 17, fade(INK, 0.55))
            if index == self.met:
                pen.circle(at, 24, GOLD, darker(GOLD, 0.35), 1.5)
            pen.stamp(GOODS[good], at, 0.84, shadow=False)
            if self.met is not None and index < self.met:
                pen.circle(at, 19, fade(PARCHMENT, 0.45))
                pen.circle(shifted(at, 11, 12), 10, GREEN, CREAM, 1.5)
                pen.icon("check_bold", shifted(at, 11, 12), 13)
        if self.owner:
            pen.text(self.owner, (12, 73), SMALLEST + 1, darker(self.colour, 0.2), BOLD, "left", 230)
        else:
            pen.text(self.note, (12, 73), SMALLEST + 1, fade(INK, 0.8), align="left", width=230)


@dataclass(frozen=True)
class Number(Card):
    """The card that says which village is a seat's own."""

    number: int

    def paint(self, pen: Pen) -> None:
        self.blank(pen, PARCHMENT)
        pen.rect(Box(20, 58, 60, 58), BARK, 3)
        pen.polygon([(9, 62), (50, 20), (91, 62)], darker(STRAW, 0.12), darker(STRAW, 0.45), 2)
        pen.text(str(self.number), (50, 90), 46, CREAM, TITLE)


NUMBER_BACK = Back(BARK, "home", STRAW)


def cover(pen: Pen) -> None:
    rng, centre = Random(1), pen.box.centre
    pen.oval(Box.around(centre, (236, 176)), EARTH, darker(EARTH, 0.2), 6)
    pen.glow(centre, 100, fade(STRAW, 0.6))
    for across, down in ((0.02, 0.1), (0.0, 0.55), (0.05, 0.98), (0.98, 0.08), (1.0, 0.5), (0.95, 0.95)):
        _tree(pen, pen.box.at(across, down), 34, rng)
    for good, at in zip(
        GOODS.values(), ((0.27, 0.28), (0.27, 0.72), (0.73, 0.28), (0.73, 0.72)), strict=True
    ):
        pen.stamp(good, pen.box.at(*at), 0.9)
    pen.stamp(Gatherer(), shifted(centre, -2, -4), 0.7, -52)
