"""Odds and Evens: a tavern's dice table."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.looks import Cup, Die, Token
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, darker, fade, lighter, mix
from tabletop.table.zones import row

FELT = "#822c36"
COIN = Token("#c8952f", "star_four_points", ink="#fff3d0")
_WINE = "#7d2230"
_OAK = "#70452a", "#4a2b18"

# For each claim: its name, some dice that show it, and what it does.
CLAIMS = {
    "even": ("Even pair", (4, 4), "One of your tokens goes to the centre"),
    "odd": ("Odd pair", (3, 3), "Rival takes one token from the centre"),
    "triple": ("Three alike", (5, 5, 5), "Rival takes every token in the centre"),
    "straight": ("Straight", (2, 3, 4, 5), "Shift a token between the piles"),
    "pairs": ("Two pairs", (1, 1, 6, 6), "Hand your rival one of your tokens"),
}


@dataclass(frozen=True)
class ClaimCard(Look):
    """A claim's pattern and effect, with a line at the foot: its chance, or whether the roll shows it."""

    claim: str
    foot: str
    marked: bool = False

    solid = True
    size: ClassVar[Size] = (148, 146)

    def paint(self, pen: Pen) -> None:
        name, dice, effect = CLAIMS[self.claim]
        with pen.inside(pen.box, 10):
            pen.rect(pen.box, CREAM)
            pen.rect(Box(0, 30, 148, 40), mix(CREAM, _WINE, 0.85))
            pen.rect(Box(0, 122, 148, 24), GOLD if self.marked else darker(CREAM, 0.08))
        pen.text(name, (74, 16), 18, _WINE, TITLE)
        for face, spot in zip(dice, row((74, 50), len(dice), 32), strict=True):
            pen.stamp(Die(face), spot.at, 0.5, shadow=False)
        pen.paragraph(effect, Box(6, 74, 136, 44), SMALL - 1, INK)
        pen.text(self.foot, (74, 134), SMALL - 1, INK, BOLD, width=140)


@dataclass(frozen=True)
class Dish(Look):
    """One of the two piles, on a board: a pewter dish for the centre, an iron one for the bluff pile."""

    size: Size
    title: str
    dark: bool

    def paint(self, pen: Pen) -> None:
        metal, width, height = "#3b3340" if self.dark else "#9aa0a3", *self.size
        pen.gradient(pen.box, *_OAK, 18)
        for n, plank in enumerate(pen.box.inset(0, 3).columns(5)[1:]):
            pen.line([plank.at(0, 0.17), plank.at(0, 1)], fade(INK, 0.2 + n % 2 * 0.1), 1)
        pen.text(self.title, (pen.box.x, 19), 17, CREAM, TITLE, width=width - 26)
        rim = Box(7, 36, width - 14, height - 46)
        corner = rim.height * 0.42
        pen.rect(rim.moved(0, 4), fade(INK, 0.5), corner)
        pen.gradient(rim, lighter(metal, 0.3), darker(metal, 0.2), corner)
        pen.rect(rim.inset(5), None, corner - 5, fade(GOLD if self.dark else INK, 0.45), 1)
        pen.gradient(rim.inset(11), darker(metal, 0.55), darker(metal, 0.12), corner - 11)
        emblem, ink = ("drama_masks", GOLD) if self.dark else ("glass_mug_variant", CREAM)
        pen.icon(emblem, rim.centre, rim.height * 0.55, fade(ink, 0.16))


@dataclass(frozen=True)
class DiceTray(Look):
    """A wooden tray for one seat's dice."""

    size: Size

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, *_OAK, 22)
        pen.gradient(pen.box.inset(8), darker(FELT, 0.62), darker(FELT, 0.42), 15)
        pen.rect(pen.box.inset(8), None, 15, fade(GOLD, 0.35), 1)


def cover(pen: Pen) -> None:
    pen.stamp(Cup("#2f7cc0", "dice_multiple"), pen.box.at(0.27, 0.47), 0.66, -16)
    for face, across, down, angle in ((4, 0.56, 0.68, 12), (4, 0.75, 0.62, -9), (1, 0.65, 0.3, 20)):
        pen.stamp(Die(face), pen.box.at(across, down), 0.76, angle)
    pen.stamp(COIN, pen.box.at(0.88, 0.32), 0.7)
