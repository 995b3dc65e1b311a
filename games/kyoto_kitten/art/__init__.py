"""Kittens, encounters, dice and medals."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks.polyhedra import Polyhedron
from tabletop.table.pen import Change, Layer, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, SMALLEST, WHITE, darker, fade, lighter, mix

from ..rules.encounters import ENCOUNTERS, PREY
from .scenery import PAPER, SEASONS, VERMILION, Pagoda, lantern, tree

FELT = "#4a3a55"
SIDE = 240  # the width of the columns beside the city
SKILL_COLOURS = ("#1f9488", "#b9741c", "#d4568c", "#6a5bc4")
SKILL_ICONS = ("run_fast", "crosshairs", "heart", "shield")
PRIZE_ICONS = {
    **dict(zip(PREY, ("bug", "fish", "bird", "rodent"), strict=True)),
    "friend": "heart_multiple",
    "gift": "gift",
    "dare": "firework",
    "snack": "cookie",
}
TREAT = "cookie"
LINE = "#4a3530"
_FURS = (("#aab4c4", "#76829a"), ("#f5ad5c", "#d67d2c"), ("#fbf6ec", "#b98a5e"), ("#57505e", "#37323e"))
_BACKS = ("#8fbf86", "#d99a62", "#7f74b8")
_TINTS = {
    "#e06a2c": "butterfly goldfish koi stray-kite fish-stall",
    "#c9362f": "ladybird ball-of-yarn paper-parasol ogre-tile postman noodle-cart",
    "#c08a12": "lost-key bumblebee pantry-mouse temple-bell monk schoolchild",
    "#3f8a4c": "tortoise cicada lucky-charm grass-snake river-duck",
    "#3a7fbf": "puddle bicycle drying-mackerel stargazer pinwheel sushi-chef",
    "#33303f": "crow bat old-tomcat",
}
_TINT = {key: tint for tint, keys in _TINTS.items() for key in keys.split()}


def die(skill: int, sides: int, face: int) -> Polyhedron:
    return Polyhedron(sides, face, SKILL_COLOURS[skill])


@dataclass(frozen=True)
class Cat(Look):
    """A kitten, sitting, with its seat's colour and shape on its bib."""

    seat: int
    carrying: bool = False

    solid = True
    sound = "token"
    size: ClassVar[Size] = (62, 68)

    def paint(self, pen: Pen) -> None:
        (fur, stripe), head = _FURS[self.seat], Box(8, 8, 42, 33)
        tail = curve((42, 61), (62, 62), (51, 46), (57, 38), steps=10)
        pen.line(tail, LINE, 8.5)
        pen.line(tail, stripe, 6)
        pen.oval(Box(12, 32, 34, 34), fur, LINE, 1.3)
        for side in (-1, 1):
            pen.oval(Box.around((29 + 7 * side, 63), (12, 8)), lighter(fur, 0.5), LINE, 1.1)
            pen.polygon([(29 + 19 * side, 21), (29 + 19 * side, 2), (29 + 5 * side, 10)], fur, LINE, 1.3)
            pen.polygon([(29 + 17 * side, 16), (29 + 17 * side, 6), (29 + 10 * side, 10)], "#f3a9b4")
        pen.circle((29, 47), 12, pen.colour(self.seat), WHITE, 1.2)
        pen.icon(pen.shape(self.seat), (29, 49.5), 12, WHITE)
        pen.oval(head, fur, LINE, 1.3)
        for x in (24, 29, 34):
            pen.line([(x, 11), (x, 16 if x == 29 else 14)], stripe, 2.2)
        ink = CREAM if self.seat == 3 else LINE
        for side in (-1, 1):
            eye = (29 + 9 * side, 25)
            pen.circle(eye, 4.3, "#2a2026", "#e9d46a" if self.seat == 3 else None, 1.2)
            pen.circle(shifted(eye, -1.2, -1.4), 1.4, WHITE)
            pen.arc((29 + 2.6 * side, 31.5), 2.6, 100, 260, ink, 0.9)
            for drop in (-1, 3):
                pen.line([(29 + 15 * side, 31 + drop / 2), (29 + 26 * side, 30 + drop)], ink, 0.7)
        pen.polygon([(26.6, 28.4), (31.4, 28.4), (29, 31.4)], "#ee8296")
        if self.carrying:
            pen.circle((10, 56), 10, CREAM, LINE, 1)
            pen.icon("gift", (10, 56), 15, VERMILION)


@dataclass(frozen=True)
class Cushion(Look):
    """Marks a home as a kitten's own."""

    seat: int

    size: ClassVar[Size] = (54, 26)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, pen.colour(self.seat), 12, WHITE, 1.5)
        pen.icon(pen.shape(self.seat), pen.box.centre, 15, WHITE)


@dataclass(frozen=True)
class Dog(Look):
    solid = True
    size: ClassVar[Size] = (62, 68)

    def paint(self, pen: Pen) -> None:
        coat = "#c9803c"
        pen.circle((51, 46), 9, coat, LINE, 1.3)
        pen.arc((51, 46), 4, 0, 270, CREAM, 2.5)
        pen.rect(Box(11, 32, 36, 34), coat, 13, LINE, 1.3)
        pen.oval(Box(20, 42, 18, 23), CREAM)
        pen.line([(16, 42), (29, 46), (42, 42)], VERMILION, 4)
        for side in (-1, 1):
            pen.polygon(
                [(29 + 18 * side, 18), (29 + 15 * side, 1), (29 + 4 * side, 9)], darker(coat, 0.2), LINE, 1.3
            )
        pen.oval(Box(9, 7, 40, 36), coat, LINE, 1.3)
        pen.oval(Box(16, 24, 26, 18), CREAM)
        for side in (-1, 1):
            pen.circle((29 + 9 * side, 22), 2.4, INK)
            pen.line([(29 + 4 * side, 19), (29 + 13 * side, 15)], LINE, 1.8)
        pen.oval(Box(25, 34, 8, 9), "#e8707e", LINE, 1)
        pen.oval(Box(24.5, 26, 9, 6.5), INK)


@dataclass(frozen=True)
class Float(Look):
    """A cart of the procession, hung with lanterns."""

    solid = True
    size: ClassVar[Size] = (62, 68)

    def paint(self, pen: Pen) -> None:
        pen.line([(31, 1), (31, 12)], GOLD, 2.5)
        pen.rect(Box(11, 20, 40, 36), "#8c2430", 2, GOLD, 2)
        pen.polygon([(2, 22), (20, 9), (42, 9), (60, 22)], "#3b3350", GOLD, 1.5)
        for x in (11, 24, 38, 51):
            lantern(pen, (x, 31), 0.9)
        pen.icon("flower", (31, 47), 14, GOLD)
        for x in (15, 47):
            pen.circle((x, 57), 10, "#5b3a26", LINE, 1.5)
            pen.icon("asterisk", (x, 57), 16, GOLD)


class Disc(Look):
    solid = True
    change = Change.FLIP
    sound = "card"
    size: ClassVar[Size] = (72, 72)

    @property
    def family(self) -> str:
        return "encounter"


@dataclass(frozen=True)
class FaceDown(Disc):
    """One paw for each tier of difficulty."""

    tier: int

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        pen.circle(centre, 20, _BACKS[self.tier], CREAM, 2.2)
        for paw in range(self.tier + 1):
            at = toward(centre, 360 * paw / (self.tier + 1) + 50 * (self.tier == 1), 8.5 * bool(self.tier))
            pen.icon("paw", at, (20, 15, 13)[self.tier], CREAM)


@dataclass(frozen=True)
class FaceUp(Disc):
    """The picture, over the skill and the roll that it needs, with its prize at the top."""

    key: str
    need: int

    def paint(self, pen: Pen) -> None:
        met = ENCOUNTERS[self.key]
        colour = SKILL_COLOURS[met.skill]
        pen.circle((36, 33), 29, "#fffaf0", colour, 3)
        pen.icon(met.icon, (36, 29), 35, _TINT.get(self.key, "#8a5f3f"))
        pen.rect(Box(14, 50, 44, 21), colour, 10.5, CREAM, 1.2)
        pen.icon(SKILL_ICONS[met.skill], (27, 60.5), 15, WHITE)
        pen.text(str(self.need), (45, 60.5), 18, WHITE, TITLE)
        pen.circle((60, 12), 11, LINE, CREAM, 1.2)
        pen.icon(PRIZE_ICONS[met.prize], (60, 12), 14, CREAM)


@dataclass(frozen=True)
class Spoor(Look):
    """A step of the round that the dog or the procession follows, pointing up."""

    size: ClassVar[Size] = (18, 18)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, fade(VERMILION, 0.85))
        pen.icon("chevron_up", pen.box.centre, 18, CREAM)


@dataclass(frozen=True)
class Lessons(Look):
    """A skill's sign, and a pip for each of the two lessons that grow its die."""

    skill: int
    learnt: int

    size: ClassVar[Size] = (50, 18)

    def paint(self, pen: Pen) -> None:
        tint = lighter(SKILL_COLOURS[self.skill], 0.45)
        pen.icon(SKILL_ICONS[self.skill], (11, 9), 16, tint)
        for pip in range(2):
            pen.circle((27 + 12 * pip, 9), 4.5, GOLD if pip < self.learnt else None, tint, 1.2)


@dataclass(frozen=True)
class Burst(Look):
    size: ClassVar[Size] = (76, 76)

    def paint(self, pen: Pen) -> None:
        rays = [toward(pen.box.centre, 15 * ray, 24 if ray % 2 else 38) for ray in range(24)]
        pen.polygon(rays, GOLD)
        pen.glow(pen.box.centre, 36, WHITE)


def rosette(pen: Pen, icon: str, at: Point, radius: float) -> None:
    for side in (-1, 1):
        tails = [(0, 0), (0.85 * side, 1.25), (0.45 * side, 1.2), (0.25 * side, 1.55), (-0.3 * side, 0.4)]
        pen.polygon([shifted(at, x * radius, y * radius) for x, y in tails], VERMILION)
    pen.circle(at, radius, GOLD, darker(GOLD, 0.25), radius / 9)
    pen.icon(icon, at, radius * 1.25, "#6b4210")


@dataclass(frozen=True)
class MedalCard(Look):
    """`standing` has, for each seat, its progress and the points that it got."""

    name: str
    icon: str
    asks: str
    need: int
    points: int
    standing: tuple[tuple[int, int], ...]

    solid = True
    size: ClassVar[Size] = (SIDE, 68)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, PAPER, 10)
        rosette(pen, self.icon, (24, 26), 17)
        pen.text(self.name, (49, 14), 16, INK, TITLE, "left", 150)
        pen.text(f"+{self.points}", (230, 14), 16, "#9a5b12", TITLE, "right")
        pen.text(self.asks, (49, 32), SMALL - 1, fade(INK, 0.85), align="left", width=184)
        bars = Box(48, 44, 186, 19).columns(max(2, len(self.standing)), 3)
        for seat, ((done, points), bar) in enumerate(zip(self.standing, bars, strict=False)):
            colour = pen.colour(seat)
            pen.rect(bar, colour if points else mix(PAPER, colour, 0.14), 5)
            if done and not points:
                pen.rect(
                    Box(bar.left, bar.top, bar.width * done / self.need, bar.height),
                    mix(PAPER, colour, 0.45),
                    5,
                )
            pen.icon(pen.shape(seat), (bar.left + 9, bar.y), 11, WHITE if points else darker(colour, 0.15))
            words = f"+{points}" if points else f"{done}/{self.need}"
            pen.text(words, (bar.x + 7, bar.y), SMALLEST, WHITE if points else INK, BOLD)


@dataclass(frozen=True)
class Award(Look):
    """A medal, held up as it is earned."""

    name: str
    icon: str

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (200, 170)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, PAPER, 20, GOLD, 3)
        rosette(pen, self.icon, (100, 58), 42)
        pen.text(self.name, (100, 144), 22, INK, TITLE, width=184)


@dataclass(frozen=True)
class Tray(Look):
    """Where a die is rolled, with what it is rolled for."""

    title: str
    words: str

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (250, 104)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#2c2236", 18, GOLD, 2)
        pen.circle((54, 52), 44, "#41344f")
        pen.text(self.title, (106, 36), 21, CREAM, TITLE, "left", 134)
        pen.paragraph(self.words, Box(106, 52, 136, 40), SMALL + 1, GOLD, BOLD, "left", 0)


@dataclass(frozen=True)
class Talent(Look):
    """A first skill to choose, and what it is good for."""

    skill: int
    name: str
    words: str

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (166, 214)

    def paint(self, pen: Pen) -> None:
        colour = SKILL_COLOURS[self.skill]
        pen.rect(pen.box, PAPER, 14, colour, 3)
        pen.icon(SKILL_ICONS[self.skill], (26, 26), 26, colour)
        pen.stamp(die(self.skill, 6, 6), (83, 60), 1.1)
        pen.text(self.name, (83, 120), 22, INK, TITLE)
        pen.paragraph(self.words, Box(12, 138, 142, 66), SMALL, INK, down=0)


def cover(pen: Pen) -> None:
    season, box = SEASONS["blossom"], pen.box
    pen.gradient(box, "#f7c9cf", "#fbe9cf")
    pen.circle(box.at(0.62, 0.36), box.height * 0.26, "#fff6e0")
    pen.oval(Box(-40, box.height * 0.72, box.width + 80, box.height), season.grass)
    pen.stamp(Pagoda("blossom"), box.at(0.82, 0.46), box.height / 140)
    tree(pen, box.at(0.1, 0.32), season, box.height * 0.26)
    pen.stamp(Cat(1), box.at(0.44, 0.58), box.height / 92)
    pen.icon("butterfly", box.at(0.64, 0.26), 26, "#e06a2c", 20)
    pen.stamp(die(0, 8, 8), box.at(0.2, 0.8), 0.62, -14)
    pen.stamp(die(2, 12, 12), box.at(0.69, 0.82), 0.62, 12)
