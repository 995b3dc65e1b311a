"""The cards, the money and the boards."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TEXT, TITLE
from tabletop.table.geometry import Box, Size, toward
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import (
    BODY,
    CREAM,
    GOLD,
    INK,
    MUTED,
    RED,
    SLATE,
    SMALL,
    Colour,
    darker,
    lighter,
    mix,
)

from ..rules.cards import CARDS, DEED_BACK, DEEDS, STORE_BACK, TRICKS, Cards
from . import LEATHER, PAPER, SAGE, SEPIA, TIMBER

SHOP_BLUE = "#23609c"
STORE_CARD_BACK = Back(SHOP_BLUE, "store")


@dataclass(frozen=True)
class StoreCard(Card):
    card: str

    def paint(self, pen: Pen) -> None:
        kind = CARDS[self.card]
        colour = RED if self.card in TRICKS else SHOP_BLUE
        self.blank(pen, PAPER)
        window = Box(7, 7, 86, 68 if kind.brief else 102)
        pen.gradient(window, mix(PAPER, colour, 0.08), mix(PAPER, colour, 0.3), 6)
        pen.icon(kind.icon, window.at(0.56, 0.58), 50 if kind.brief else 62, darker(colour, 0.15))
        pen.circle((18, 18), 15, colour, PAPER)
        if kind.points:
            pen.text(str(kind.points), (18, 18), 21, CREAM, TITLE)
        else:
            pen.icon("lightning_bolt", (18, 18), 20)
        pen.text(kind.title, (50, window.bottom + 14), 15, INK, TITLE, width=90)
        pen.paragraph(kind.brief, Box(4, 100, 92, 34), 13, SEPIA)


@dataclass(frozen=True)
class Deed(Look):
    card: str
    fenced: bool = False

    solid = enlarges = True
    change = Change.FLIP
    sound = "card"
    size: ClassVar[Size] = (84, 66)

    @property
    def family(self) -> str:
        return "deed"

    def paint(self, pen: Pen) -> None:
        box, known = pen.box, self.card in DEEDS
        pen.rect(box, PAPER if known else darker(SAGE), 5, SEPIA if known else PAPER, 1)
        pen.rect(box.inset(3), None, 3, TIMBER if self.fenced else SAGE, 3 if self.fenced else 1)
        if not known:
            pen.icon("script_text", box.centre, 36, PAPER)
            return
        kind = DEEDS[self.card]
        pen.text(str(kind.points), (17, 25), 30, SEPIA, TITLE)
        pen.icon(kind.icon, (55, 25), 34, darker(SAGE, 0.15))
        if self.fenced:
            for post in Box(6, 44, 72, 18).columns(4):
                pen.icon("fence", post.centre, 20, TIMBER)
        else:
            pen.text(kind.title, (box.x, 52), 12, SEPIA, BOLD, width=78)


def card_look(card: str) -> Look:
    if card in DEEDS or card == DEED_BACK:
        return Deed(card)
    return STORE_CARD_BACK if card == STORE_BACK else StoreCard(card)


def card_tip(card: str) -> str:
    if card not in CARDS:
        return "A deed, worth 1 to 5 points." if card == DEED_BACK else "A store card: goods or a trick."
    return f"{CARDS[card].title}. {card_use(card)}"


def card_use(card: str) -> str:
    what = "A deed" if card in DEEDS else "Goods"
    return CARDS[card].does or f"{what}, worth {CARDS[card].points} at the end."


@dataclass(frozen=True)
class Coin(Look):
    sound = "token"
    size: ClassVar[Size] = (24, 14)

    @property
    def family(self) -> str:
        return "dollar"

    def paint(self, pen: Pen) -> None:
        pen.oval(Box(0, 3, 24, 11), "#b4bbc3", "#4d535a", 0.8)
        pen.oval(Box(0, 0, 24, 11), "#e4e8ec", "#9aa2aa", 0.8)
        pen.oval(Box(5, 2.5, 14, 6), None, "#9aa2aa", 0.8)


@dataclass(frozen=True)
class Sum(Look):
    """An amount that may be offered."""

    dollars: int
    size: Size

    solid = control = True

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, GOLD if self.dollars else PAPER, 8)
        points = min(BODY + 1, self.size[0] * 0.42)
        pen.text(f"${self.dollars}", pen.box.centre, points, INK, BOLD)


@dataclass(frozen=True)
class Nugget(Look):
    sound = "token"
    size: ClassVar[Size] = (16, 14)

    @property
    def family(self) -> str:
        return "nugget"

    def paint(self, pen: Pen) -> None:
        outline = [(1, 7), (4, 2), (10, 1), (15, 5), (14, 11), (6, 13)]
        pen.polygon(outline, "#f0b929", "#8a6100", 0.9)
        pen.polygon([(4, 6), (5.5, 3.2), (10, 2.6), (9, 6)], "#ffeb9e")


@dataclass(frozen=True)
class Star(Look):
    solid = True
    sound = "token"
    size: ClassVar[Size] = (60, 60)

    def paint(self, pen: Pen) -> None:
        centre = pen.box.centre
        outline = [toward(centre, 30 * n, 15 if n % 2 else 26) for n in range(12)]
        pen.polygon(outline, GOLD, darker(GOLD, 0.4), 1.2)
        for point in outline[::2]:
            pen.circle(point, 3.4, lighter(GOLD), darker(GOLD, 0.4), 1)
        pen.circle(centre, 10, lighter(GOLD, 0.25), darker(GOLD, 0.35), 1.2)


@dataclass(frozen=True)
class Plaque(Look):
    """What a place gives. It is lit while the place is being settled."""

    size: Size
    text: str
    lit: bool

    change = Change.FADE

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, GOLD if self.lit else PAPER, 6, CREAM if self.lit else SEPIA, 3 if self.lit else 1)
        pen.paragraph(self.text, pen.box.inset(6, 3), SMALL, INK, BOLD if self.lit else TEXT)


@dataclass(frozen=True)
class Ledger(Look):
    """All that the viewer knows of a rival."""

    name: str
    summary: str
    cards: Cards
    fenced: Cards

    solid = True

    @property
    def _shelves(self) -> list[tuple[list[Look], float]]:
        """Rows of cards, each with its height."""
        looks = [*(Deed(deed, True) for deed in self.fenced), *map(card_look, self.cards)]
        deeds, store = ([look for look in looks if isinstance(look, Deed) == kind] for kind in (True, False))
        return [(shelf, shelf[0].size[1] + 6) for shelf in (deeds, store) if shelf]

    @property
    def size(self) -> Size:
        return 560, 74 + sum(height for _, height in self._shelves)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SLATE, 12, GOLD, 1.2)
        pen.text(self.name, (18, 24), BODY + 3, CREAM, TITLE, "left")
        pen.paragraph(self.summary, Box(18, 40, 524, 20), SMALL, MUTED, align="left", down=0)
        top = 68.0
        for shelf, height in self._shelves:
            width = shelf[0].size[0]
            step = min(width + 6, (524 - width) / max(1, len(shelf) - 1))
            for number, look in enumerate(shelf):
                pen.stamp(look, (18 + width / 2 + step * number, top + height / 2 - 4))
            top += height


@dataclass(frozen=True)
class Board(Look):
    """A seat's corner of the table. A rival's opens as its ledger."""

    size: Size
    colour: Colour
    ledger: Ledger | None = None

    control = True

    @property
    def opened(self) -> Look | None:
        return self.ledger

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, LEATHER, 14)
        pen.rect(pen.box, None, 14, self.colour, 1.6)
