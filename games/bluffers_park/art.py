"""Bluffer's Park: a panelled council chamber, whose great window looks out on the bluffs and the lake."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Change, Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, WHITE, darker, fade, lighter, mix

from .rules.cards import HEADLINES, RANK, SIDE

FELT = "#3d2a1e"
OAK, LEATHER = "#6b4528", "#1f4a40"
SKY, LAKE, CLAY, TREES, SAND = "#9fd0e8", "#2c86a6", "#e4d2ac", "#4c8445", "#f1e2b8"
UNDECIDED, EITHER = "#8d9199", "#5f6b3a"
BACK = Back("#34495e", "bank")
_SIDES = {  # whose colour a card has, its heading, and who may use it
    "for": (0, "For", "Tycoon only"),
    "against": (1, "Against", "Resident only"),
    "either": (None, "Either", "Suits both sides"),
}
_PICTURES = {
    "for1": "book_open_page_variant",
    "for2": "sail_boat",
    "for3": "beach",
    "for4": "cash_multiple",
    "for5": "account_hard_hat",
    "against1": "sign_text",
    "against2": "car_multiple",
    "against3": "bird",
    "against4": "water_alert",
    "against5": "landslide",
    "either1": "forum",
    "either2": "radio",
    "either3": "poll",
    "either4": "newspaper",
    "either5": "star_face",
}
_SKINS = ("#f0c3a0", "#b57b52", "#e3ad85", "#7d5236", "#f5d3b8")
_HAIRS = ("#3a2a20", "#c9c9c9", "#1d1a1c", "#a8662c")


@dataclass(frozen=True)
class Evidence(Card):
    """A press cutting, with its rank in the corner."""

    card: str

    def paint(self, pen: Pen) -> None:
        seat, side, use = _SIDES[SIDE[self.card]]
        colour = EITHER if seat is None else darker(pen.colour(seat), 0.12)
        self.blank(pen)
        with pen.inside(pen.box, 9):
            pen.rect(Box(0, 0, 100, 32), colour)
        pen.text(str(RANK[self.card]), (15, 16), 26, CREAM, TITLE)
        pen.text(side, (28, 17), 12, CREAM, BOLD, "left")
        window = Box(8, 37, 84, 50)
        pen.gradient(window, mix(CREAM, colour, 0.1), mix(CREAM, colour, 0.3), 4)
        pen.icon(_PICTURES[self.card], window.centre, 44, colour)
        pen.paragraph(HEADLINES[self.card], Box(5, 89, 90, 30), 13, INK, TITLE)
        pen.text(use, (50, 126), 10, fade(INK, 0.8))


@dataclass(frozen=True)
class Councillor(Look):
    """One of the fifteen, in the colour and mark of the side that has their vote."""

    number: int
    side: int | None

    solid = True
    change = Change.FLIP
    sound = "wood"
    size: ClassVar[Size] = (44, 58)

    def paint(self, pen: Pen) -> None:
        colour = UNDECIDED if self.side is None else pen.colour(self.side)
        pen.rect(Box(2, 4, 40, 52), darker(colour, 0.55), 13, lighter(colour, 0.2), 1.5)
        pen.rect(Box(4, 29, 36, 28), colour, 12)
        pen.oval(Box(11, 6, 22, 26 if self.number % 3 == 1 else 17), _HAIRS[self.number % len(_HAIRS)])
        pen.oval(Box(13.5, 11, 17, 20), _SKINS[self.number * 2 % len(_SKINS)])
        for x in (18.5, 25.5):
            pen.circle((x, 20), 1.2, INK)
        pen.line(curve((19, 25), (22, 25 if self.side is None else 28.5), (25, 25)), INK, 1)
        pen.icon("help" if self.side is None else pen.shape(self.side), (22, 44), 16)


def _bluffs(pen: Pen, box: Box) -> None:
    """Clay cliffs under a fringe of trees, falling to a beach and the lake."""
    pen.gradient(box, darker(SKY, 0.12), lighter(SKY, 0.6))
    for across, down in ((0.62, 0.2), (0.86, 0.3), (0.2, 0.14)):
        pen.icon("cloud", box.at(across, down), box.height * 0.24, fade(WHITE, 0.7))
    pen.gradient(Box(box.left, box.at(0, 0.66)[1], box.width, box.height * 0.34), lighter(LAKE, 0.25), LAKE)
    pen.polygon(
        [box.at(0, 0.8), *curve(box.at(0.66, 0.8), box.at(0.62, 0.96), box.at(0.2, 1)), box.at(0, 1)], SAND
    )
    tops = (0.42, 0.4, 0.44, 0.43, 0.48, 0.47, 0.53, 0.56, 0.62, 0.72)
    for n, top in reversed(list(enumerate(tops))):
        left, foot = n * 0.06, 0.93 - n * 0.012
        face = [(left - 0.01, top), (left + 0.055, top + 0.01), (left + 0.085, foot), (left - 0.02, foot)]
        pen.polygon([box.at(*corner) for corner in face], darker(CLAY, 0.05 * (n % 3)))
        gully = [(left + 0.04, top + 0.02), (left + 0.085, foot), (left + 0.045, foot)]
        pen.polygon([box.at(*corner) for corner in gully], darker(CLAY, 0.24))
        for step in range(4):
            crown = box.at(left + step * 0.016, top - 0.012 * (step % 2))
            pen.circle(crown, box.height * 0.04, darker(TREES, 0.12 * (step % 3)))
    for across, down, size in ((0.76, 0.76, 0.14), (0.88, 0.84, 0.18)):
        pen.icon("sail_boat", box.at(across, down), box.height * size, WHITE)


def bench(part: float) -> Point:
    """A point on the councillors' arc, in table units, from 0 at the left to 1 at the right."""
    return 297 + 686 * part, 92 + 104 * (2 * part - 1) ** 2


@dataclass(frozen=True)
class Chamber(Look):
    size: ClassVar[Size] = (1480, 820)
    _CORNER: ClassVar[Point] = (100, 50)  # where the table's own top left falls

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, darker(OAK, 0.35), darker(OAK, 0.6))
        for panel in Box(8, 100, 1464, 212).columns(12, 14):
            pen.rect(panel, fade(INK, 0.14), 4, fade(GOLD, 0.12), 1.5)
        window = Box(364, 100, 752, 220)
        with pen.inside(window, 14):
            _bluffs(pen, window)
        pen.rect(window, None, 14, darker(OAK, 0.1), 6)
        arc = [bench(n / 40 * 1.07 - 0.035) for n in range(41)]
        for colour, drop, width in ((darker(OAK, 0.4), 34, 22), (OAK, 30, 18), (fade(GOLD, 0.7), 35, 1.5)):
            pen.line([(x + self._CORNER[0], y + self._CORNER[1] + drop) for x, y in arc], colour, width)
        pen.gradient(Box(0, 322, 1480, 498), darker(OAK, 0.3), darker(OAK, 0.55))
        for y in range(322, 820, 42):
            pen.line([(0, y), (1480, y)], fade(INK, 0.3), 1.2)
        desk = Box(368, 318, 744, 390)
        pen.rect(desk, OAK, 30, darker(OAK, 0.45), 2)
        pen.gradient(desk.inset(12), lighter(LEATHER, 0.06), darker(LEATHER, 0.25), 20)
        pen.rect(desk.inset(15), None, 17, fade(GOLD, 0.4), 1.2)
        for across in (0.1, 0.9):
            pen.icon(
                "scale_balance" if across < 0.5 else "gavel", desk.at(across, 0.24), 64, fade(GOLD, 0.14)
            )


def cover(pen: Pen) -> None:
    _bluffs(pen, pen.box)
    pen.stamp(Evidence("against5"), pen.box.at(0.62, 0.5), 0.68, -8)
    pen.stamp(Evidence("for5"), pen.box.at(0.83, 0.53), 0.68, 9)
    for n, side in enumerate((0, None, 1)):
        pen.stamp(Councillor(n, side), pen.box.at(0.1 + 0.14 * n, 0.82), 0.85)
