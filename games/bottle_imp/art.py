"""The cards and the bottle, and a lamplit table in the South Seas."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.engine.words import count
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card, SeatToken
from tabletop.table.pen import Change, Layer, Look, Pen, curve
from tabletop.table.theme import CREAM, FAINT, GOLD, INK, MUTED, SMALL, SMALLEST, darker, fade, lighter, mix

from .rules.cards import COINS, DECK, OPENING_PRICE, SUIT

FELT = "#42233f"
SEA = "#1d3350"
GLASS, EMBER, CORK, IMP_RED = "#3f8f7d", "#ff9b3d", "#a9793f", "#d8372b"
SUIT_COLOURS = ("#b07d0a", "#2a68ad", "#b8322f")
SUIT_ICONS = ("palm_tree", "sail_boat", "volcano")
SUIT_SHAPES = ("white_balance_sunny", "water", "fire")
_SKIES = ("#f7d774", "#a9cfee", "#f3a58c")
TILES = (("#ecd06e", INK), ("#255c98", CREAM), ("#a22c29", CREAM))  # pale sun, dark fire: unlike to any eye
BACK = Back("#1f4f4a", "bottle_tonic")


def coin(pen: Pen, centre: Point, radius: float) -> None:
    pen.circle(centre, radius, GOLD, darker(GOLD, 0.4), radius * 0.16)
    pen.circle(centre, radius * 0.52, None, darker(GOLD, 0.25), radius * 0.12)


@dataclass(frozen=True)
class Numbered(Card):
    """A card of the deck. All that matters is down its left edge, where a held hand shows it."""

    number: int
    cheap: bool = False  # below the price

    def paint(self, pen: Pen) -> None:
        suit, coins = SUIT[self.number], COINS[self.number]
        colour, window = SUIT_COLOURS[suit], Box(40, 8, 52, 102)
        self.blank(pen)
        with pen.inside(window, 6):
            pen.gradient(window, _SKIES[suit], mix(_SKIES[suit], CREAM, 0.6))
            pen.circle(window.at(0.62, 0.24), 12, fade(CREAM, 0.85))
            pen.icon(SUIT_ICONS[suit], window.at(0.5, 0.6), 52, darker(colour, 0.15))
            swell = curve(window.at(0, 0.8), window.at(0.3, 0.7), window.at(0.6, 0.9), window.at(1, 0.78))
            pen.polygon([*swell, window.at(1, 1), window.at(0, 1)], colour)
        pen.text(str(self.number), (21, 21), 27, colour, TITLE, width=34)
        pen.icon(SUIT_SHAPES[suit], (21, 48), 21, colour)
        if self.cheap:
            pen.circle((21, 82), 14, darker(GLASS, 0.35), EMBER, 2)
            pen.icon("bottle_tonic", (21, 82), 19)
        coin(pen, (21, 123), 11)
        pen.circle((21, 123), 8, GOLD)
        pen.text(str(coins), (21, 123), 15, INK, BOLD)
        for number in range(coins):
            coin(pen, (46 + number * 8, 123), 6)


@dataclass(frozen=True)
class Stub(Look):
    """A card cut down for a tray. One below the price is underlined, as on the strip."""

    number: int
    cheap: bool

    size: ClassVar[Size] = (31, 44)

    def paint(self, pen: Pen) -> None:
        suit = SUIT[self.number]
        pen.rect(pen.box, CREAM, 5)
        pen.text(str(self.number), (15.5, 12), 20, SUIT_COLOURS[suit], TITLE)
        if self.cheap:
            pen.rect(Box(4, 22, 23, 3), darker(GLASS, 0.35), 1)
        pen.icon(SUIT_SHAPES[suit], (8, 35), 13, SUIT_COLOURS[suit])
        pen.circle((22, 35), 7, GOLD)
        pen.text(str(COINS[self.number]), (22, 35), 12, INK, BOLD)


@dataclass(frozen=True)
class OpeningPrice(Card):
    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        pen.rect(pen.box.inset(5), None, 5, GLASS, 2)
        pen.text(str(OPENING_PRICE), (25, 24), 27, darker(GLASS), TITLE)
        pen.icon("tag", (27, 108), 34, GLASS)


def imp(pen: Pen, centre: Point, size: float) -> None:
    """A horned face with a grin."""

    def at(x: float, y: float) -> Point:
        return shifted(centre, x * size, y * size)

    for way in (-1, 1):
        horn = [
            *curve(at(way * 0.1, -0.3), at(way * 0.4, -0.4), at(way * 0.38, -0.78)),
            at(way * 0.5, -0.4),
            at(way * 0.36, -0.1),
        ]
        pen.polygon(horn, darker(IMP_RED, 0.35))
        pen.polygon([at(way * 0.3, -0.12), at(way * 0.66, -0.2), at(way * 0.34, 0.16)], IMP_RED)
    pen.circle(centre, size * 0.4, IMP_RED)
    pen.polygon([at(-0.32, 0.22), at(0, 0.6), at(0.32, 0.22)], IMP_RED)
    for way in (-1, 1):
        pen.polygon([at(way * 0.3, -0.16), at(way * 0.06, -0.02), at(way * 0.24, 0.04)], "#ffe98a")
    pen.polygon(
        [
            *curve(at(-0.25, 0.15), at(0, 0.28), at(0.25, 0.15)),
            *curve(at(0.25, 0.15), at(0, 0.56), at(-0.25, 0.15)),
        ],
        CREAM,
    )


@dataclass(frozen=True)
class Bottle(Look):
    """The lower its price, the fiercer the fire in it."""

    price: int

    solid = enlarges = True
    change = Change.FADE
    layer = Layer.COVER
    sound = "wood"
    size: ClassVar[Size] = (76, 122)

    def paint(self, pen: Pen) -> None:
        heat, belly = 1 - self.price / OPENING_PRICE, (38, 78)
        glass = darker(GLASS, 0.35)
        pen.gradient(Box(30, 0, 16, 16), lighter(CORK), CORK, 3)
        pen.polygon([*curve((29, 14), (31, 40), (18, 50)), *curve((58, 50), (45, 40), (47, 14))], glass)
        pen.circle(belly, 37, glass)
        pen.circle(belly, 33, mix(darker(GLASS, 0.55), EMBER, heat * 0.7))
        pen.glow(belly, 36, fade(lighter(EMBER, heat * 0.6), 0.45 + heat * 0.55))
        pen.rect(Box(26, 12, 24, 6), GLASS, 3)
        imp(pen, shifted(belly, 0, -3), 28 + 12 * heat)
        pen.circle(belly, 37, None, lighter(GLASS, 0.15), 2)
        pen.arc(belly, 30, 295, 330, fade(CREAM, 0.6), 3)
        pen.rect(Box(17, 99, 42, 23), CREAM, 5, darker(CORK), 1)
        pen.text(str(self.price), (38, 110.5), 19, INK, TITLE)


@dataclass(frozen=True)
class Glow(Look):
    price: int

    change = Change.FADE
    size: ClassVar[Size] = (140, 140)

    def paint(self, pen: Pen) -> None:
        pen.glow(pen.box.centre, 70, fade(EMBER, 1 - 0.8 * self.price / OPENING_PRICE))


@dataclass(frozen=True)
class Purse(Look):
    """A place's tricks and their coins, which count for nothing while it has the bottle."""

    tricks: int
    coins: int
    cursed: bool

    size: ClassVar[Size] = (78, 62)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000055", 12, fade(EMBER, 0.8) if self.cursed else FAINT, 1.2)
        coin(pen, (19, 23), 10)
        pen.text(str(self.coins), (51, 23), 22, MUTED if self.cursed else GOLD, TITLE, width=42)
        if self.cursed:
            pen.line([(7, 31), (71, 15)], EMBER, 1.6)
        pen.text(count(self.tricks, "trick"), (39, 48), SMALL - 1, MUTED)


@dataclass(frozen=True)
class Strip(Look):
    """Every number, with the played ones struck out and a bracket under those that are below the price."""

    played: frozenset[int]
    price: int

    size: ClassVar[Size] = (1240, 36)

    def paint(self, pen: Pen) -> None:
        cells = Box(0, 0, pen.box.width, 30).columns(max(DECK), 3)
        for number, cell in enumerate(cells, 1):
            if number == self.price:
                pen.rect(cell, EMBER, 15)
                pen.text(str(number), cell.centre, 17, INK, TITLE)
            elif number in self.played or number == OPENING_PRICE:
                pen.rect(cell, "#00000044", 5)
                pen.text(str(number), cell.centre, SMALLEST, fade(CREAM, 0.35))
                pen.line([cell.at(0.2, 0.8), cell.at(0.8, 0.2)], FAINT, 1)
            else:
                _tile(pen, cell, number)
        if self.price > 1:
            pen.line([(2, 34), (cells[self.price - 2].right - 2, 34)], EMBER, 2.5)


@dataclass(frozen=True)
class LastTrick(Look):
    """Who played what, in order, with a ring round the card that won."""

    plays: tuple[tuple[int, int], ...]  # seat and card
    best: int

    size: ClassVar[Size] = (164, 88)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#000000aa", 10)
        pen.text("Last trick", (pen.box.x, 14), SMALLEST, MUTED, BOLD)
        cells = Box.around((pen.box.x, 44), (38 * len(self.plays) - 8, 30)).columns(len(self.plays), 8)
        for (seat, card), cell in zip(self.plays, cells, strict=True):
            _tile(pen, cell, card)
            pen.stamp(SeatToken(seat), (cell.x, cell.bottom + 15), 0.38, shadow=False)
            if card == self.best:
                pen.rect(cell.inset(-4), None, 8, CREAM, 2)


def _tile(pen: Pen, cell: Box, number: int) -> None:
    ground, ink = TILES[SUIT[number]]
    pen.rect(cell, ground, 5)
    pen.text(str(number), cell.at(0.5, 0.34), SMALL, ink, BOLD)
    pen.icon(SUIT_SHAPES[SUIT[number]], cell.at(0.5, 0.77), 11, ink)


@dataclass(frozen=True)
class CompassRose(Look):
    """The inlay that tricks are played on."""

    size: ClassVar[Size] = (310, 310)

    def paint(self, pen: Pen) -> None:
        centre, inlay = pen.box.centre, fade(GOLD, 0.13)
        pen.circle(centre, 154, "#00000026", fade(GOLD, 0.3), 1.5)
        pen.circle(centre, 142, None, inlay, 1)
        for degrees in range(0, 360, 5):
            pen.line([toward(centre, degrees, 143), toward(centre, degrees, 152)], inlay, 1)
        for degrees in range(0, 360, 45):
            tip = toward(centre, degrees, 92 if degrees % 90 else 136)
            pen.polygon([centre, tip, toward(centre, degrees + 45, 26)], inlay)
            pen.polygon([centre, tip, toward(centre, degrees - 45, 26)], "#00000030")


@dataclass(frozen=True)
class Lagoon(Look):
    """The last of a sunset over the sea, with a smoking island and a schooner."""

    size: ClassVar[Size] = (1440, 420)

    def paint(self, pen: Pen) -> None:
        horizon, width, dark = 150, pen.box.width, darker(FELT, 0.5)
        pen.gradient(Box(0, 0, width, horizon), fade(EMBER, 0), fade(EMBER, 0.2))
        pen.gradient(Box(0, horizon, width, pen.box.height - horizon), fade(SEA, 0.75), fade(dark, 0.9))
        island = [
            *curve((300, horizon), (420, 130), (462, 66)),
            *curve((492, 66), (530, 130), (640, horizon)),
        ]
        pen.glow((477, 60), 46, fade(EMBER, 0.7))
        pen.polygon(island, dark)
        pen.icon("sail_boat", (960, horizon - 24), 58, dark)
        for number in range(90):
            depth = number * 37 % 200
            x, y, length = number * 331 % width, horizon + 8 + depth, 14 + depth / 5
            crest = curve((x, y), (x + length / 2, y - 4), (x + length, y), steps=6)
            pen.line(crest, fade(EMBER if abs(x - width / 2) < 240 else CREAM, 0.16), 1.4)


@dataclass(frozen=True)
class Fronds(Look):
    """Palm leaves that lean in over the table's edge."""

    size: ClassVar[Size] = (520, 520)

    def paint(self, pen: Pen) -> None:
        root, leaf = pen.box.centre, mix(FELT, GLASS, 0.3)
        for bearing in range(20, 180, 35):
            rib = curve(root, toward(root, bearing - 14, 130), toward(root, bearing + 12, 225), steps=16)
            pen.line(rib, fade(leaf, 0.6), 2)
            for number in range(2, len(rib) - 1):
                length = 52 - abs(number - 7) * 3.5
                for way in (-1, 1):
                    tip = toward(rib[number], bearing + number + way * 52, length)
                    pen.polygon([rib[number], tip, rib[number + 1]], fade(leaf, 0.55))


def cover(pen: Pen) -> None:
    pen.glow(pen.box.centre, 130, fade(EMBER, 0.8))
    pen.stamp(Numbered(2, cheap=True), pen.box.at(0.24, 0.56), 0.7, -14)
    pen.stamp(Numbered(37), pen.box.at(0.76, 0.56), 0.7, 14)
    pen.stamp(Bottle(5), pen.box.centre, 1.08)
