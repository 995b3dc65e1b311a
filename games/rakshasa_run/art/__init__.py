"""A path through the jungle, and the cards and pawn that go on it."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card, Token
from tabletop.table.pen import Change, Layer, Look, Pen, curve
from tabletop.table.theme import (
    CORNER,
    CREAM,
    GOLD,
    INK,
    MUTED,
    SHADE,
    SMALL,
    SMALLEST,
    Colour,
    darker,
    fade,
    lighter,
    mix,
)
from tabletop.table.zones import ring

from ..rules.course import BLOCK, KINDS
from ..rules.forms import FORMS, PEEK
from .beasts import COLOURS, Picture

FELT = "#12483f"
SAND, STONE, LEAF, VEIL = "#b99a5e", "#5f7364", "#1f7a4a", "#8e3a8c"
NEEDS = {"wall": "fly over it", "boulder": "be strong", "water": "swim it", "passage": "be small"}
OBSTACLE_BACK = Back("#1c5a3c", "leaf")
FORM_BACK = Back(VEIL, "drama_masks")
TOKEN = Token("#d9742a", "fire")

JUNGLE: Size = (790, 430)
STEP, ROW = 130, 138


def place(slot: int) -> Point:
    """Where a slot lies in the jungle. The middle block runs from right to left."""
    block, index = divmod(slot, BLOCK)
    return JUNGLE[0] / 2 + (index - 2) * STEP * (-1 if block == 1 else 1), JUNGLE[1] / 2 + (block - 1) * ROW


def _frond(pen: Pen, root: Point, bearing: float, length: float, colour: Colour) -> None:
    tip = toward(root, bearing, length)
    sides = [curve(root, toward(root, bearing + turn, length * 0.6), tip, steps=10) for turn in (-34, 34)]
    pen.polygon(sides[0] + sides[1][::-1], colour)
    pen.line([root, tip], darker(colour, 0.25), 1)


def _bush(pen: Pen, root: Point, length: float, rng: Random) -> None:
    start = rng.random() * 360
    for leaf in range(7):
        colour = mix(darker(LEAF, 0.3), "#3f9a4a", rng.random() * 0.7)
        _frond(pen, root, start + leaf * 51, length * rng.uniform(0.75, 1), colour)
    if rng.random() < 0.25:
        for petal in range(5):
            pen.circle(toward(root, petal * 72, 4), 3.2, "#e8608a")
        pen.circle(root, 2.4, GOLD)


@dataclass(frozen=True)
class Jungle(Look):
    size: ClassVar[Size] = JUNGLE

    def paint(self, pen: Pen) -> None:
        rng = Random(7)
        for cell in pen.box.inset(22, 20).grid(15, 8):
            _bush(pen, shifted(cell.centre, rng.uniform(-10, 10), rng.uniform(-8, 8)), 34, rng)
        path = [shifted(place(0), -92)]
        for slot, following in pairwise(range(3 * BLOCK)):
            here, there = place(slot), place(following)
            if here[1] == there[1]:
                sway = 16 if slot % 2 else -16
                path += curve(here, ((here[0] + there[0]) / 2, here[1] + sway), there)
            else:
                bend = 128 if slot < BLOCK else -128
                path += curve(here, shifted(here, bend), shifted(there, bend), there)
        path.append(shifted(path[-1], 92))
        for colour, width in ((darker(SAND, 0.55), 52), (darker(SAND, 0.15), 46), (SAND, 34)):
            pen.line(path, colour, width)
        for point in path[::3]:
            pen.circle(shifted(point, rng.uniform(-16, 16), rng.uniform(-16, 16)), 1.6, darker(SAND, 0.3))
        pen.icon("flag_variant", path[0], 26, darker(SAND, 0.55))
        pen.icon("temple_hindu", path[-1], 34, darker(SAND, 0.55))


@dataclass(frozen=True)
class Canopy(Look):
    """Great dim leaves that hang in from the edges of the table."""

    size: ClassVar[Size] = (1280, 720)

    def paint(self, pen: Pen) -> None:
        rng = Random(11)
        for spot in ring(pen.box.inset(-70, -30), 26):
            for _ in range(6):
                _frond(
                    pen,
                    spot.at,
                    rng.random() * 360,
                    rng.uniform(90, 170),
                    mix(darker(FELT, 0.4), FELT, rng.random()),
                )


@dataclass(frozen=True)
class Slab(Look):
    """The flagstone that an obstacle is laid on."""

    face_up: bool

    hint = True
    size: ClassVar[Size] = (78, 110)

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, STONE, darker(STONE, 0.2), 9)
        pen.rect(pen.box.inset(5), None, 6, darker(STONE, 0.35), 1.2)
        pen.icon("eye" if self.face_up else "leaf", pen.box.at(0.5, 0.42), 28, darker(STONE, 0.4))
        pen.text(
            "face up" if self.face_up else "hidden", pen.box.at(0.5, 0.76), SMALLEST + 1, fade(CREAM, 0.8)
        )


@dataclass(frozen=True)
class Obstacle(Card):
    kind: str

    @property
    def family(self) -> str:
        return "obstacle"

    def paint(self, pen: Pen) -> None:
        colour = COLOURS[self.kind]
        self.blank(pen)
        window = Box(7, 7, 86, 86)
        pen.gradient(window, mix(CREAM, colour, 0.08), mix(CREAM, colour, 0.3), 6)
        pen.stamp(Picture(self.kind), window.centre, 0.8)
        pen.text(self.kind.title(), (50, 107), 18, INK, TITLE)
        pen.text(NEEDS[self.kind], (50, 126), 14, darker(colour, 0.2), BOLD)


@dataclass(frozen=True)
class Overgrown(Card):
    """An obstacle face down. What the viewer knows of it shows through."""

    kind: str = ""

    enlarges = False

    @property
    def family(self) -> str:
        return "obstacle"

    def paint(self, pen: Pen) -> None:
        OBSTACLE_BACK.paint(pen)
        if self.kind:
            pen.circle((50, 62), 37, mix(CREAM, OBSTACLE_BACK.colour, 0.2), GOLD, 2)
            pen.stamp(Picture(self.kind), (50, 62), 0.54)
            pen.rect(Box(10, 104, 80, 24), darker(OBSTACLE_BACK.colour, 0.5), 12)
            pen.text(self.kind.title(), (50, 116), 16, CREAM, BOLD)


@dataclass(frozen=True)
class Form(Card):
    """A form, over the obstacles that it overcomes."""

    name: str

    def paint(self, pen: Pen) -> None:
        colour = COLOURS[self.name]
        self.blank(pen)
        pen.gradient(Box(6, 6, 88, 76), mix(CREAM, GOLD, 0.45), mix(CREAM, colour, 0.3), 6)
        pen.stamp(Picture(self.name), (50, 44), 0.72)
        pen.text(self.name.title(), (50, 94), 16, INK, TITLE, width=90)
        powers = FORMS[self.name]
        if PEEK in powers:
            pen.icon("eye", (22, 119), 22, colour)
            pen.text("may peek", (37, 119), SMALLEST, INK, BOLD, "left")
            return
        for kind, x in zip(powers, (28, 72), strict=True):
            pen.stamp(Picture(kind), (x, 112), 0.2)
            pen.text(kind, (x, 128), 10, INK)


@dataclass(frozen=True)
class Pawn(Look):
    """The runner under its veil, or the form that the veil hid."""

    colour: Colour
    form: str = ""

    solid = True
    change = Change.FLIP
    layer = Layer.FLYING
    sound = "wood"
    size: ClassVar[Size] = (58, 82)

    def paint(self, pen: Pen) -> None:
        pen.oval(Box(3, 66, 52, 16), darker(self.colour))
        pen.oval(Box(3, 62, 52, 16), self.colour, CREAM, 1.2)
        if self.form:
            pen.circle((29, 38), 28, CREAM, GOLD, 2.5)
            pen.stamp(Picture(self.form), (29, 38), 0.44)
            return
        for side in (-1, 1):
            pen.polygon([(29 + side * 6, 14), (29 + side * 19, 1), (29 + side * 15, 22)], GOLD)
        hem = curve((6, 68), (18, 78), (24, 64), (36, 80), (52, 68))
        pen.polygon(
            curve((29, 9), (6, 9), (15, 40), (6, 68)) + hem + curve((52, 68), (43, 40), (52, 9), (29, 9)),
            VEIL,
        )
        for x in (19, 30, 40):
            pen.line(curve((29 + (x - 29) * 0.5, 38), (x, 52), (x, 68)), lighter(VEIL, 0.22), 1.4)
        pen.line(hem, GOLD, 2)
        pen.rect(Box(17, 23, 24, 10), INK, 5)
        for eye in (23.5, 34.5):
            pen.circle((eye, 28), 2.3, "#ffe45c")


@dataclass(frozen=True)
class Bestiary(Look):
    """Every form and its powers: bright if it fits what has been claimed, and struck out once spent."""

    spent: tuple[str, ...]
    fitting: tuple[str, ...]
    claims: bool

    size: ClassVar[Size] = (232, 250)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, CORNER)
        title = "Forms that fit the claims" if self.fitting else "No form fits the claims!"
        pen.text(title if self.claims else "The runner's forms", (14, 20), SMALL, GOLD, BOLD, "left")
        for (form, powers), line in zip(FORMS.items(), Box(8, 36, 216, 208).rows(len(FORMS), 2), strict=True):
            fits = form in self.fitting
            if fits and self.claims:
                pen.rect(line, fade(GOLD, 0.25), 8, GOLD, 1)
            pen.circle((line.left + 16, line.y), 12.5, CREAM if fits else fade(CREAM, 0.3))
            pen.stamp(Picture(form), (line.left + 16, line.y), 0.21)
            ink = CREAM if fits else fade(CREAM, 0.45)
            pen.text(form.title(), (line.left + 34, line.y), SMALL - 1, ink, BOLD, "left")
            words = "spent" if form in self.spent else ", ".join(powers)
            pen.text(words, (line.right - 6, line.y), SMALLEST, MUTED if fits else ink, align="right")
            if form in self.spent:
                pen.line([(line.left + 32, line.y), (line.left + 102, line.y)], ink, 1.2)


@dataclass(frozen=True)
class Tally(Look):
    """How many there are of each kind of obstacle."""

    title: str
    copies: tuple[int, ...]

    size: ClassVar[Size] = (212, 124)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, CORNER)
        pen.text(self.title, (14, 20), SMALL, GOLD, BOLD, "left")
        for kind, copies, cell in zip(
            KINDS, self.copies, Box(8, 38, 196, 80).columns(len(KINDS)), strict=True
        ):
            pen.rect(Box.around(cell.at(0.5, 0.28), (42, 42)), CREAM if copies else fade(CREAM, 0.3), 8)
            pen.stamp(Picture(kind), cell.at(0.5, 0.28), 0.36)
            pen.text(str(copies), cell.at(0.5, 0.8), 20, CREAM if copies else MUTED, TITLE)


def cover(pen: Pen) -> None:
    rng = Random(3)
    for cell in pen.box.grid(7, 4):
        _bush(pen, shifted(cell.centre, rng.uniform(-9, 9), rng.uniform(-9, 9)), 36, rng)
    pen.line(curve((-10, 150), (90, 90), (190, 170), (294, 110)), SAND, 36)
    pen.glow(pen.box.centre, 100, fade(GOLD, 0.8))
    pen.stamp(Form("dragon"), pen.box.at(0.2, 0.5), 0.74, -12)
    pen.stamp(Form("frog"), pen.box.at(0.8, 0.5), 0.74, 12)
    pen.stamp(Pawn(TOKEN.colour), pen.box.centre, 1.5)
