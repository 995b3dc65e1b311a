"""Fight or Fleece: two pastures at dusk, a brook between them, and eyes in the pines."""

from dataclasses import dataclass
from math import sin
from random import Random
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Layer, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, RED, WHITE, darker, fade, lighter

FELT = "#44692f"
GRASS, PINE, BROOK, TIMBER = "#56803a", "#16321f", "#4f93a8", "#8a6238"
WOOL, MUZZLE, PELT, EYES, CLOAK, SKIN = "#fbf7ec", "#37323a", "#66707e", "#ffd84d", "#7a4a2a", "#f0c3a0"
BACKS = (Back("#27598a", "sheep", CREAM), Back("#a8561c", "sheep", CREAM))
FACES = {
    "sheep": ("Sheep", "Counts in a rally", "#a9d8ee", "#e3f3d5"),
    "wolf": ("Wolf", "Spoils a rally, punishes a scatter", "#20264a", "#6a4a78"),
    "shepherd": ("Shepherd", "Guards your rally from wolves", "#f6c66b", "#fbeec8"),
}


def _sheep(pen: Pen, centre: Point, width: float, wool: str = WOOL, dark: str = MUZZLE) -> None:
    unit = width / 40

    def at(right: float, down: float) -> Point:
        return shifted(centre, right * unit, down * unit)

    for leg in (-5, 0, 8, 12):
        pen.line([at(leg, 4), at(leg, 14)], dark, 2.2 * unit)
    for tone, drop in ((darker(wool, 0.16), 1.2), (wool, 0)):
        pen.oval(Box.around(at(3, drop - 2), (24 * unit, 15 * unit)), tone)
        for bearing in range(0, 360, 40):
            right, down = toward((0, 0), bearing, 1)
            pen.circle(at(3 + right * 11, drop - 2 + down * 6.5), 5 * unit, tone)
    pen.oval(Box.around(at(-12, -3), (11 * unit, 13 * unit)), dark)
    pen.oval(Box.around(at(-12, -7), (16 * unit, 4 * unit)), dark)
    pen.circle(at(-12, -10), 3.6 * unit, wool)
    for eye in (-14.2, -9.8):
        pen.circle(at(eye, -3.5), unit, wool)


def _wolf(pen: Pen, centre: Point, width: float) -> None:
    def both(half: list[Point], colour: str) -> None:
        for side in (-1, 1):
            pen.polygon([shifted(centre, side * x * width / 60, y * width / 60) for x, y in half], colour)

    both(
        [(0, -18), (9, -19), (23, -33), (25, -10), (30, 4), (23, 6), (26, 14), (11, 21), (6, 30), (0, 31)],
        PELT,
    )
    both([(13, -18), (21, -27), (22, -13)], darker(PELT, 0.5))
    both([(0, -2), (5, 3), (22, 7), (10, 19), (5, 28), (0, 29)], lighter(PELT, 0.6))
    both([(0, -18), (4, -6), (4, 14), (0, 14)], darker(PELT, 0.25))
    both([(6, -2), (18, -9), (15, -1)], EYES)
    both([(11, -5), (13, -6), (13, -2), (11, -2)], INK)
    both([(0, 13), (5.5, 13), (3, 19), (0, 20)], INK)
    both([(0, 23), (7, 21), (5, 26), (0, 26)], darker(RED, 0.4))
    both([(3, 22), (6.5, 21), (5, 28)], WHITE)


def _shepherd(pen: Pen, centre: Point) -> None:
    def at(right: float, down: float) -> Point:
        return shifted(centre, right, down)

    pen.polygon([at(-14, -10), at(4, -10), at(15, 36), at(-25, 36)], CLOAK)
    pen.line([at(2, -2), at(21, 6)], CLOAK, 7)
    pen.circle(at(-5, -16), 9, SKIN)
    pen.polygon([at(-13, -14), at(3, -14), at(-5, 4)], WOOL)
    pen.oval(Box.around(at(-5, -23), (34, 7)), PINE)
    pen.oval(Box.around(at(-5, -27), (17, 13)), PINE)
    pen.line([at(22, 36), *curve(at(22, -20), at(22, -37), at(37, -35), at(33, -21))], darker(TIMBER), 2.6)
    pen.circle(at(22, 6), 3.6, SKIN)


@dataclass(frozen=True)
class Beast(Card):
    card: str

    def paint(self, pen: Pen) -> None:
        name, does, sky, haze = FACES[self.card]
        self.blank(pen)
        window = Box(7, 7, 86, 84)
        with pen.inside(window, 6):
            pen.gradient(window, sky, haze)
            pen.circle((24, 24), 10, fade(WHITE, 0.8))
            pen.oval(Box(-20, 68, 150, 60), PINE if self.card == "wolf" else lighter(GRASS, 0.15))
            if self.card == "sheep":
                _sheep(pen, (50, 56), 72)
            elif self.card == "wolf":
                _wolf(pen, (50, 52), 68)
            else:
                _shepherd(pen, (48, 52))
        pen.text(name, (50, 102), 16, RED if self.card == "wolf" else INK, TITLE)
        pen.paragraph(does, Box(5, 110, 90, 24), 10, fade(INK, 0.8))


@dataclass(frozen=True)
class Sheep(Look):
    """One of a flock. A sheep that may not be there is a question mark in a faint fleece."""

    sure: bool = True

    sound = "token"
    size: ClassVar[Size] = (42, 32)

    @property
    def family(self) -> str:
        return "sheep" if self.sure else "doubtful sheep"

    def paint(self, pen: Pen) -> None:
        if self.sure:
            _sheep(pen, pen.box.centre, 40)
        else:
            _sheep(pen, pen.box.centre, 40, lighter(GRASS, 0.25), darker(GRASS, 0.25))
            pen.icon("help", (25, 14), 15)


@dataclass(frozen=True)
class Fold(Look):
    """A fenced paddock, with its count on a board."""

    size: Size
    sign: str

    def paint(self, pen: Pen) -> None:
        yard = Box(5, 18, pen.box.width - 10, pen.box.height - 24)
        pen.rect(yard, fade(PINE, 0.35), 8)
        for colour, drop in ((darker(TIMBER, 0.4), 2), (TIMBER, 0)):
            pen.rect(yard.moved(0, drop), None, 8, colour, 4)
        posts = [yard.at(n / 8, down) for n in range(9) for down in (0, 1)]
        for post in [*posts, *(yard.at(across, n / 4) for n in (1, 2, 3) for across in (0, 1))]:
            pen.rect(Box.around(post, (8, 12)), lighter(TIMBER, 0.15), 2, darker(TIMBER, 0.4), 1)
        board = Box.around((yard.x, 16), (270, 30))
        pen.rect(board, darker(TIMBER, 0.45), 6, lighter(TIMBER, 0.1), 1.5)
        pen.text(self.sign, board.centre, 16, CREAM, BOLD, width=256)


@dataclass(frozen=True)
class Howl(Look):
    """The yell, in a jagged balloon."""

    text: str

    solid = True
    layer = Layer.COVER
    size: ClassVar[Size] = (600, 104)

    def paint(self, pen: Pen) -> None:
        spikes = [toward((0, 0), n * 7.5, 1 if n % 2 else 0.84) for n in range(48)]
        pen.polygon([pen.box.at(0.5 + x * 0.495, 0.5 + y * 0.48) for x, y in spikes], RED, CREAM, 2)
        _wolf(pen, (112, 52), 46)
        pen.text(self.text, (330, 52), 28, CREAM, TITLE, width=370)


@dataclass(frozen=True)
class Pastures(Look):
    size: ClassVar[Size] = (1480, 820)

    def paint(self, pen: Pen) -> None:
        scatter = Random(3)  # the same meadow every time
        pen.gradient(pen.box, darker(GRASS, 0.22), darker(GRASS, 0.08))
        for centre in ((760, 230), (760, 590)):
            pen.glow(centre, 420, fade(GOLD, 0.2))
        for _ in range(170):
            at = pen.box.at(scatter.random(), scatter.random())
            if scatter.random() < 0.25:
                pen.icon("flower", at, 9, fade(scatter.choice((CREAM, EYES)), 0.55))
            else:
                pen.icon("grass", at, 17, fade(PINE, 0.3))
        bank = [(x, 403 + 13 * sin(x / 85) + 6 * sin(x / 37)) for x in range(0, 1481, 10)]
        for colour, width in ((darker(GRASS, 0.4), 58), (darker(BROOK, 0.2), 46), (BROOK, 30)):
            pen.line(bank, colour, width)
        for n in range(2, len(bank) - 4, 6):
            pen.line([shifted(point, 0, n * 7 % 19 - 9) for point in bank[n : n + 3]], fade(WHITE, 0.35), 1.6)
        pen.gradient(Box(0, 0, 420, 820), PINE, fade(PINE, 0), across=True)
        for y in range(20, 860, 44):
            for x in range(20 + y % 88 // 2, 360, 62):
                self._pine(pen, (x + scatter.uniform(-12, 12), y), lighter(PINE, scatter.uniform(0, 0.06)))
        for eyes in ((300, 388), (170, 380), (366, 520)):
            for side in (-1, 1):
                pen.polygon([shifted(eyes, side * x, y) for x, y in ((3, 2), (13, -3), (10, 3))], EYES)

    @staticmethod
    def _pine(pen: Pen, foot: Point, colour: str) -> None:
        for tier in range(3):
            half, base = 33 - 8 * tier, -22 * tier
            corners = [shifted(foot, -half, base), shifted(foot, 0, base - 42), shifted(foot, half, base)]
            pen.polygon(corners, colour, darker(colour, 0.3), 1)


def cover(pen: Pen) -> None:
    box = pen.box
    pen.gradient(box, "#20264a", "#c9776a")
    pen.circle(box.at(0.5, 0.4), 54, fade(CREAM, 0.9))
    _wolf(pen, box.at(0.5, 0.43), 84)
    pen.oval(Box(-90, 104, 300, 130), darker(GRASS, 0.2))
    pen.oval(Box(90, 110, 300, 130), GRASS)
    for across, down, width in ((0.14, 0.7, 48), (0.84, 0.72, 52), (0.34, 0.85, 56), (0.64, 0.86, 56)):
        _sheep(pen, box.at(across, down), width)
