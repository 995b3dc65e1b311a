"""Cards, decks, and the places for them. Cards are painted at one size, and put with a `scale`."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Size, shifted
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, FAINT, GOLD, INK, SMALL, Colour, darker, fade, lighter, mix

CARD: Size = (100, 140)
CARD_CORNER = 9
_EDGE = "#cfc5ad"


class Card(Look):
    """The base of anything that moves, flips and sounds like a card."""

    solid = enlarges = True
    change = Change.FLIP
    sound = "card"
    size: Size = CARD

    @property
    def family(self) -> str:
        return "card"

    def blank(self, pen: Pen, paper: Colour = CREAM) -> None:
        """The card's stock, to paint a face on."""
        pen.rect(pen.box, paper, CARD_CORNER, _EDGE, 0.8)


@dataclass(frozen=True)
class Face(Card):
    """A picture, with an index in the corner, or a name and what the card does, or all of these."""

    icon: str
    colour: Colour
    index: str = ""
    name: str = ""
    does: str = ""

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        top = 34 if self.index else 9
        words = (18 if self.name else 0) + (30 if self.does else 0)
        window = Box(9, top, 82, 131 - top - words) if words else Box(17, top, 66, 140 - 2 * top)
        pen.gradient(window, mix(CREAM, self.colour, 0.1), mix(CREAM, self.colour, 0.26), 6)
        pen.rect(window, None, 6, fade(self.colour, 0.5), 1)
        pen.icon(self.icon, window.centre, min(window.size) * 0.76, self.colour)
        if self.index:
            pen.text(self.index, (8, 18), 25, self.colour, TITLE, "left")
        if self.name:
            pen.text(self.name, (50, window.bottom + 12), 14, INK, TITLE, width=88)
        if self.does:
            pen.paragraph(self.does, Box(6, 104, 88, 30), 10, fade(INK, 0.8))
        if self.index and not words:
            pen.text(self.index, (92, 122), 19, self.colour, TITLE, "right")


@dataclass(frozen=True)
class Back(Card):
    colour: Colour
    icon: str
    trim: Colour = GOLD
    pattern: str = ""  # by default, the one that the player likes

    enlarges = False

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        field = pen.box.inset(5)
        pen.gradient(field, lighter(self.colour, 0.06), darker(self.colour, 0.16), CARD_CORNER - 4)
        _pattern(pen, field.inset(6), self.pattern or pen.dress.back, mix(self.colour, self.trim, 0.3))
        pen.rect(field.inset(3), None, 3, mix(self.colour, self.trim, 0.55), 0.8)
        pen.circle(field.centre, 26, darker(self.colour, 0.15), self.trim, 1.6)
        pen.icon(self.icon, field.centre, 31, self.trim)


@dataclass(frozen=True)
class Known(Card):
    """A card that lies face down, but whose face the viewer knows: it shows through the back."""

    face: Card
    back: Back

    def paint(self, pen: Pen) -> None:
        self.face.paint(pen)
        pen.rect(pen.box, fade(self.back.colour, 0.26), CARD_CORNER, self.back.colour, 3.2)
        corner = shifted((pen.box.right, 0), -15, 15)
        pen.circle(corner, 11, self.back.colour)
        pen.icon("eye_off", corner, 14)


@dataclass(frozen=True)
class Deck(Look):
    """A squared stack, as thick as its number of cards. Put it with `stock=True`."""

    back: Back
    cards: int

    solid = True
    size: ClassVar[Size] = (CARD[0] + 8, CARD[1] + 8)

    @property
    def family(self) -> str:
        return "card"

    @property
    def top(self) -> Look:
        return self.back

    def paint(self, pen: Pen) -> None:
        top = Box(0, 0, *CARD)
        if not self.cards:
            pen.rect(top, fade(INK, 0.25), CARD_CORNER, FAINT)
            return
        for depth in range(min(4, (self.cards + 4) // 6), 0, -1):
            pen.rect(
                top.moved(2 * depth, 2 * depth), darker(CREAM, 0.07 * depth), CARD_CORNER, darker(_EDGE), 0.6
            )
        pen.stamp(self.back, top.centre, shadow=False)


@dataclass(frozen=True)
class Slot(Look):
    """A marked place where something goes."""

    size: Size = CARD
    icon: str = ""
    text: str = ""
    radius: float = CARD_CORNER
    fill: Colour = "#00000024"

    hint = True

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, self.fill, self.radius, FAINT)
        both = self.icon and self.text
        if self.icon:
            pen.icon(self.icon, pen.box.at(0.5, 0.38 if both else 0.5), min(self.size) * 0.38, FAINT)
        if self.text:
            words = Box.around(pen.box.at(0.5, 0.74 if both else 0.5), (self.size[0] - 8, 36))
            pen.paragraph(self.text, words, SMALL, fade(CREAM, 0.6), BOLD)


def _pattern(pen: Pen, box: Box, name: str, ink: Colour) -> None:
    if name == "stripes":
        for stripe in box.columns(14, 4):
            pen.rect(stripe, ink)
    for x, y in (cell.centre for cell in box.grid(9, 15)[::2]):
        if name == "diamonds":
            pen.polygon([(x, y - 2.6), (x + 2, y), (x, y + 2.6), (x - 2, y)], ink)
        elif name == "rings":
            pen.circle((x, y), 4.6, None, ink, 1.2)
