"""The cards, grapes, bottles and boards of an estate."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, GOLD, GREEN, INK, SMALLEST, darker, fade, lighter, mix
from tabletop.table.zones import row

from ..rules.cards import CARDS, WINE_WORDS, crop_words, deck_of
from ..rules.estate import BUILDINGS
from ..rules.tasks import DECKS, ORDER, VINE, in_brief, in_shorthand
from . import (
    DECK_COLOURS,
    DECK_ICONS,
    LEAF,
    PAPER,
    SEPIA,
    SOIL,
    TILES,
    WINE_COLOURS,
    WINE_ICONS,
    WINE_INKS,
    bunch,
)


def card_look(card: int, ticks: tuple[bool, ...] = ()) -> Card:
    """`ticks` says which of an order's wines, or of a vine's buildings, its holder has."""
    deck = deck_of(card)
    if card < 0:
        return Back(DECK_COLOURS[deck], DECK_ICONS[deck], CREAM)
    return (
        VineCard(card, ticks)
        if deck == VINE
        else OrderCard(card, ticks)
        if deck == ORDER
        else VisitorCard(card)
    )


def _head(pen: Pen, card: int) -> None:
    colour = DECK_COLOURS[CARDS[card].deck]
    pen.rect(pen.box, colour, 9)
    pen.rect(Box(3, 23, 94, 114), CREAM, 7)
    pen.text(CARDS[card].name, (50, 12), 14, CREAM, TITLE, width=92)


def _value(pen: Pen, kind: int, value: int, at: Point, radius: float) -> None:
    """A red grape is round and a white one square, so that colour is not all that tells them apart."""
    box, colour = Box.around(at, (2 * radius, 2 * radius)), WINE_COLOURS[kind]
    pen.rect(box, colour, radius / 3 if kind else radius, darker(colour, 0.35), 1)
    pen.text(str(value), at, max(SMALLEST, radius * 1.35), WINE_INKS[kind], BOLD)


def _tick(pen: Pen, at: Point, held: bool) -> None:
    pen.icon("check_circle" if held else "circle_outline", at, 15, GREEN if held else fade(INK, 0.35))


@dataclass(frozen=True)
class VineCard(Card):
    card: int
    ticks: tuple[bool, ...]

    change = Change.FADE

    def paint(self, pen: Pen) -> None:
        _head(pen, self.card)
        vine = CARDS[self.card]
        borne = [(kind, value) for kind, value in enumerate(vine.grapes) if value]
        for (kind, value), spot in zip(borne, row((50, 51), len(borne), 44), strict=True):
            bunch(pen, spot.at, 36, WINE_COLOURS[kind])
            pen.text(f"{WINE_WORDS[kind]} {value}", shifted(spot.at, 0, 34), 16 - 2 * len(borne), INK, BOLD)
        pen.line([(10, 97), (90, 97)], fade(INK, 0.2), 1)
        if not vine.needs:
            pen.text("needs nothing", (50, 116), 12, fade(INK, 0.7))
        for number, (name, held) in enumerate(zip(vine.needs, self.ticks, strict=False)):
            y = 116 + 17 * (number - (len(vine.needs) - 1) / 2)
            _tick(pen, (17, y), held)
            pen.text(name, (28, y), 12.5, INK, align="left")


@dataclass(frozen=True)
class OrderCard(Card):
    card: int
    ticks: tuple[bool, ...]

    change = Change.FADE

    def paint(self, pen: Pen) -> None:
        _head(pen, self.card)
        order, colour = CARDS[self.card], DECK_COLOURS[ORDER]
        room = 86 - 19 * len(order.wines)
        pen.icon(order.icon, (50, 25 + room / 2), min(46, room - 3), mix(CREAM, colour, 0.7))
        for number, ((kind, least), held) in enumerate(zip(order.wines, self.ticks, strict=False)):
            line = Box(22, 25 + room + 19 * number, 73, 17.5)
            _tick(pen, (13, line.y), held)
            pen.rect(line, WINE_COLOURS[kind], 6)
            pen.text(f"{WINE_WORDS[kind]} {least}", line.centre, 12.5, WINE_INKS[kind], BOLD, width=70)
        pen.icon("star", (15, 124), 19, darker(GOLD, 0.15))
        pen.text(str(order.points), (31, 124), 18, INK, TITLE)
        pen.icon("hand_coin", (62, 124), 16, colour)
        pen.text(f"+{order.income}", (82, 124), 13, INK, BOLD)


@dataclass(frozen=True)
class VisitorCard(Card):
    card: int

    def paint(self, pen: Pen) -> None:
        _head(pen, self.card)
        guest = CARDS[self.card]
        colour = DECK_COLOURS[guest.deck]
        first, second = map(in_brief, guest.options)
        portrait = Box(3, 23, 94, 101 - 14 * max(4, len(first) + len(second)))
        pen.rect(portrait, mix(CREAM, colour, 0.22), 7)
        pen.icon(guest.icon, portrait.centre, portrait.height - 6, darker(colour, 0.15))
        pen.icon(DECK_ICONS[guest.deck], (13, 33), 13, colour)
        lines = [*first, "", *second]
        rows = Box(4, portrait.bottom + 2, 92, 133 - portrait.bottom).rows(len(lines))
        for words, line in zip(lines, rows, strict=True):
            pen.text(words, line.centre, 11.5, INK, width=line.width)
        y = rows[len(first)].y
        pen.text("or", (50, y - 1), 10, darker(colour, 0.15), BOLD)
        for left in (12, 60):
            pen.line([(left, y), (left + 28, y)], fade(colour, 0.6), 0.8)


@dataclass(frozen=True)
class Slip(Look):
    """A card in two lines, for a tray."""

    card: int
    ticks: tuple[bool, ...]

    size: ClassVar[Size] = (288, 30)

    def paint(self, pen: Pen) -> None:
        card = CARDS[self.card]
        pen.rect(pen.box, DECK_COLOURS[card.deck], 6)
        pen.rect(Box(82, 1, 205, 28), CREAM, 5)
        pen.text(card.name, (3, 8.5), SMALLEST, CREAM, align="left", width=79)
        pen.text(DECKS[card.deck], (3, 21.5), SMALLEST, fade(CREAM, 0.85), align="left")
        if card.options:
            first, second = map(in_shorthand, card.options)
            for words, y in ((first, 8.5), (f"or {second}", 21.5)):
                pen.text(words, (85, y), SMALLEST, INK, align="left", width=201)
            return
        gives, needs = crop_words(card.grapes), list(card.needs)
        if card.deck == ORDER:
            gives = f"{card.points} points, +{card.income} income"
            needs = [f"{WINE_WORDS[kind]} {least}" for kind, least in card.wines]
        pen.text(gives.capitalize(), (85, 8.5), SMALLEST, INK, BOLD, "left")
        for need, held, cell in zip(
            needs, self.ticks, Box(84, 15, 203, 13).columns(len(needs) or 1), strict=False
        ):
            _tick(pen, (cell.left + 7, cell.y), held)
            pen.text(need, (cell.left + 16, cell.y), SMALLEST, INK, align="left")


@dataclass(frozen=True)
class Planted(Look):
    """A vine in a field."""

    card: int

    solid = True
    change = Change.FLIP
    sound = "card"
    size: ClassVar[Size] = (120, 21)

    @property
    def family(self) -> str:
        return "card"

    def paint(self, pen: Pen) -> None:
        vine = CARDS[self.card]
        pen.gradient(pen.box, LEAF, darker(LEAF, 0.3), 7)
        borne = [(kind, value) for kind, value in enumerate(vine.grapes) if value]
        pen.text(vine.name, (6, 10.5), SMALLEST + 0.5, CREAM, align="left", width=114 - 19 * len(borne))
        for number, (kind, value) in enumerate(reversed(borne)):
            _value(pen, kind, value, (109 - 19 * number, 10.5), 8.5)


@dataclass(frozen=True)
class Field(Look):
    planted: int
    room: int
    status: str  # what it would bear, or why it will not
    sold: bool

    hint = True
    size: ClassVar[Size] = (128, 164)

    def paint(self, pen: Pen) -> None:
        soil = "#9a9184" if self.sold else SOIL
        pen.gradient(pen.box, lighter(soil, 0.08), darker(soil, 0.18), 9)
        for y in range(34, 140, 22):
            pen.line([(8, y), (120, y)], darker(soil, 0.25), 5)
        pen.text("Field" if self.sold else f"Field: {self.planted} of {self.room}", (64, 12), 13, CREAM, BOLD)
        pen.text(self.status, (64, 152), 13, CREAM, BOLD, width=122)


@dataclass(frozen=True)
class Grape(Look):
    kind: int
    value: int

    solid = True
    sound = "token"
    size: ClassVar[Size] = (34, 24)

    @property
    def family(self) -> str:
        return f"grape {self.kind}"

    def paint(self, pen: Pen) -> None:
        pen.icon("leaf", (8, 8), 15, LEAF, -80)
        _value(pen, self.kind, self.value, (20, 12), 11.5)


@dataclass(frozen=True)
class Bottle(Look):
    """A wine, lying in its rack."""

    kind: int
    value: int

    solid = True
    sound = "token"
    size: ClassVar[Size] = (35, 20)

    @property
    def family(self) -> str:
        return f"wine {self.kind}"

    def paint(self, pen: Pen) -> None:
        colour = WINE_COLOURS[self.kind]
        # The pale edge keeps a red bottle apart from its dark rack for those who see little red.
        pen.rect(Box(20, 6.5, 15, 7), darker(colour, 0.1), 1.5, CREAM, 1)
        pen.rect(Box(31, 6, 4, 8), GOLD, 1)
        pen.rect(Box(0, 1, 26, 18), colour, 6, CREAM, 2)
        pen.text(str(self.value), (12, 10), 14, WINE_INKS[self.kind], BOLD)


@dataclass(frozen=True)
class RackName(Look):
    kind: int
    grapes: bool

    size: ClassVar[Size] = (114, 24)

    def paint(self, pen: Pen) -> None:
        colour, word = WINE_COLOURS[self.kind], WINE_WORDS[self.kind].title()
        pen.circle((11, 12), 10.5, colour, darker(colour), 1)
        pen.icon("fruit_grapes" if self.grapes else WINE_ICONS[self.kind], (11, 12), 15, WINE_INKS[self.kind])
        words = f"{word} grapes" if self.grapes else f"{word} wine" if self.kind < 3 else word
        pen.text(words, (26, 12), 13, INK, BOLD, "left")


@dataclass(frozen=True)
class Plot(Look):
    """A building of the estate, or the place for it with its price."""

    name: str
    built: bool
    price: int
    spent: bool = False  # it has done its work this year

    change = Change.FADE
    size: ClassVar[Size] = (94, 80)

    def paint(self, pen: Pen) -> None:
        building = BUILDINGS[self.name]
        ink = INK if self.built else fade(SEPIA, 0.9)
        if self.built:
            pen.gradient(Box(0, 12, 94, 68), "#fff6e0", "#e9c78e", 4)
            pen.rect(Box(0, 12, 94, 68), None, 4, SEPIA, 1)
            pen.polygon([(0, 14), (12, 1), (82, 1), (94, 14)], TILES, darker(TILES), 1)
        else:
            pen.rect(pen.box, fade(SEPIA, 0.08), 8, fade(SEPIA, 0.3), 1)
            pen.circle((77, 16), 11.5, GOLD, darker(GOLD), 1.2)
            pen.text(str(self.price), (77, 16), 15, INK, BOLD)
        pen.icon(
            building.icon, (47, 30 if self.built else 26), 28, TILES if self.built else fade(SEPIA, 0.45)
        )
        pen.text(building.title, (47, 53), 13, ink, BOLD, width=88)
        pen.text("used this year" if self.spent else building.gist, (47, 69), SMALLEST, ink, width=92)


@dataclass(frozen=True)
class Parchment(Look):
    size: Size

    def paint(self, pen: Pen) -> None:
        pen.gradient(pen.box, PAPER, darker(PAPER, 0.08), 12)
