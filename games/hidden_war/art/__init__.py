"""Hidden War: an ordinary pack of cards, on a duelling ground."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.looks import Back, Card, Token
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, GOLD, GREEN, INK, RED, SHADE, darker, fade, lighter, mix

FELT = "#2a4f78"
INKS, SUITS = (INK, RED), ("cards_spade", "cards_heart")
BACKS = (Back("#2b2f3d", SUITS[0]), Back("#a52c2c", SUITS[1]))
STEAL = Token("#6f4399", "hand_back_right")
_COURT = {"j": "chess_knight", "q": "chess_queen", "k": "chess_king"}
_PIPS = {"2": (0.3, 0.7), "3": (0.24, 0.5, 0.76)}
_WORTH = {"2": ("+1", GREEN), "3": ("+1", GREEN), "a": ("−1", RED)}


@dataclass(frozen=True)
class PlayingCard(Card):
    """Its rank and worth are down the left edge, where a fan leaves them showing."""

    seat: int
    rank: str

    def paint(self, pen: Pen) -> None:
        ink, suit = INKS[self.seat], SUITS[self.seat]
        self.blank(pen)
        pen.text(self.rank.upper(), (17, 18), 25, ink, TITLE)
        pen.icon(suit, (17, 41), 18, ink)
        window = Box(33, 14, 58, 112)
        if self.rank in _COURT:
            pen.gradient(window, mix(CREAM, GOLD, 0.25), mix(CREAM, GOLD, 0.7), 5)
            pen.rect(window, None, 5, fade(ink, 0.6), 1)
            pen.icon(_COURT[self.rank], window.at(0.5, 0.42), 54, ink)
            pen.icon(suit, window.at(0.5, 0.82), 20, ink)
        elif self.rank == "a":
            pen.circle(window.centre, 29, None, fade(ink, 0.35), 1)
            pen.icon(suit, window.centre, 50, ink)
        else:
            for down in _PIPS[self.rank]:
                pen.icon(suit, window.at(0.5, down), 32, ink)
        if self.rank in _WORTH:
            worth, colour = _WORTH[self.rank]
            pen.circle((18, 120), 13.5, colour)
            pen.text(worth, (18, 120), 16, CREAM, TITLE)


@dataclass(frozen=True)
class RankButton(Look):
    rank: str
    note: str

    solid = control = True
    size: ClassVar[Size] = (62, 56)

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, lighter(GOLD, 0.12), darker(GOLD, 0.06), 12)
        pen.text(self.rank.upper(), (31, 21), 26, INK, TITLE)
        pen.text(self.note, (31, 44), 12, INK)


@dataclass(frozen=True)
class Tally(Look):
    """The rival's twelve cards, with those known to be gone struck out."""

    name: str
    seat: int
    gone: tuple[tuple[str, int], ...]

    size: ClassVar[Size] = (232, 108)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, 12)
        pen.text(f"{self.name}'s twelve", (14, 19), 14, GOLD, align="left", width=210)
        for (rank, gone), column in zip(self.gone, Box(12, 36, 208, 62).columns(6, 5), strict=True):
            for copy, cell in enumerate(column.rows(2, 4)):
                out = copy < gone
                pen.rect(cell, "#00000050" if out else CREAM, 5)
                pen.text(rank.upper(), cell.centre, 17, fade(CREAM, 0.45) if out else INKS[self.seat], TITLE)
                if out:
                    pen.line([cell.at(0.15, 0.85), cell.at(0.85, 0.15)], GOLD, 1.8)


def cover(pen: Pen) -> None:
    pen.stamp(PlayingCard(1, "2"), pen.box.at(0.28, 0.54), 0.76, -13)
    pen.stamp(BACKS[1], pen.box.at(0.5, 0.49), 0.76)
    pen.stamp(PlayingCard(0, "a"), pen.box.at(0.72, 0.54), 0.76, 13)
