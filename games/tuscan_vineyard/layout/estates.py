"""An estate on the table: fields, racks and buildings, laid large for one seat and summed up for the rest."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.engine.words import count
from tabletop.table import Layout
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Size, shifted
from tabletop.table.looks import Badge
from tabletop.table.looks.tracks import Step, Track
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, GOLD, LARGE, MUTED, PLAY, SMALL, fade
from tabletop.table.zones import line, row

from ..art import SEPIA, pieces
from ..rules.cards import CARDS, WINES, crop_words
from ..rules.estate import BEST, BUILDINGS, FIELD_PRICES, LEAST, ROOM, Estate, matched
from ..rules.tasks import VINE
from ..rules.work import price_of

BOARD = Box(8, PLAY.top + 293, 1264, 176)
FIELDS = Box(BOARD.left + 6, BOARD.top + 6, 3 * 128 + 8, 164).columns(len(ROOM), 4)
RACKS = Box(FIELDS[-1].right + 122, BOARD.top + 6, 340, 164).rows(6, 3)
PLOTS = dict(zip(BUILDINGS, Box(BOARD.right - 394, BOARD.top + 6, 388, 164).grid(4, 2, 4), strict=True))
HOUSEHOLD_AT = (BOARD.left + 540, BOARD.bottom + 66)
DARK = "#2b1d16"
RECIPE_WORDS = (
    "Made from one red grape.",
    "Made from one white grape.",
    "Made from a red and a white grape, worth 4 or more together. It needs the medium cellar.",
    "Made from two red grapes and a white, worth 7 or more together. It needs the large cellar.",
)
PAD_TIP = "The crush pad has one place for each value. Grapes gain 1 at each year’s end."


def _rack(least: int, cap: int, fill: str, ink: str) -> Track:
    steps = (
        Step(fill=None)
        if value < least
        else Step(str(value), "", fill, ink)
        if value <= cap
        else Step("", "lock", fade(SEPIA, 0.14), fade(SEPIA, 0.45))
        for value in range(1, BEST + 1)
    )
    return Track(tuple(steps), RACKS[0].size, points=SMALL - 1)


PAD = _rack(1, BEST, "#d9b98a", fade(SEPIA, 0.8))
CELLARS = {cap: [_rack(least, cap, "#4a3830", fade(CREAM, 0.55)) for least in LEAST] for cap in (3, 6, 9)}


def ticks(estate: Estate, card: int) -> tuple[bool, ...]:
    """Which of a vine's buildings, or of an order's wines, the estate has."""
    if card < 0:
        return ()
    if CARDS[card].deck == VINE:
        return tuple(name in estate.buildings for name in CARDS[card].needs)
    return tuple(map(bool, matched(estate.cellar, card)))


def lay_estate(table: Layout, estate: Estate, seat: int, discount: int = 0) -> None:
    """The pieces of an estate, with no gestures. Each seat's have zones of their own."""
    for number, (vines, box) in enumerate(zip(estate.fields, FIELDS, strict=True)):
        sold, crop = number in estate.sold, estate.crop(number)
        status = "sold" if sold else "harvested" if number in estate.harvested else crop_words(crop) or "bare"
        tip = f"Field {number + 1} has room for vines worth {ROOM[number]}, and can be harvested once a year."
        tip += f" While it is bare, it sells for {FIELD_PRICES[number]} coins." * (not vines and not sold)
        table.put(f"field {number}", pieces.Field(sum(crop), ROOM[number], status, sold), box.centre, tip=tip)
        spots = line((box.x, box.top + 34), len(vines), (0, min(22, 98 / max(1, len(vines) - 1))))
        table.spread(
            f"vines {seat} {number}",
            map(pieces.Planted, vines),
            spots,
            tip=f"A harvest of this field gives grapes of {crop_words(crop)}.",
        )
    for kind, rack in enumerate((*estate.pad, *estate.cellar)):
        box, grapes = RACKS[kind], kind < len(estate.pad)
        kind -= 0 if grapes else len(estate.pad)
        track, name = (PAD, "grape") if grapes else (CELLARS[estate.cap][kind], "wine")
        tip = (
            PAD_TIP
            if grapes
            else f"{RECIPE_WORDS[kind]} Wines gain 1 a year, up to {estate.cap} in this cellar."
        )
        table.put(f"{name} name {kind}", pieces.RackName(kind, grapes), (box.left - 58, box.y), tip=tip)
        table.put(f"{name} rack {kind}", track, box.centre, tip=tip)
        look = pieces.Grape if grapes else pieces.Bottle
        markers = [(f"{name} {WINES[kind]} {value}", look(kind, value), value - 1) for value in rack]
        track.put_markers(table, box.centre, markers, zone=f"{name}s {seat} {kind}", tip=tip)
    for name, box in PLOTS.items():
        plot = pieces.Plot(name, name in estate.buildings, price_of(name, discount), name in estate.used)
        table.put(f"plot {name}", plot, box.centre, tip=_plot_tip(estate, name, discount))


def _plot_tip(estate: Estate, name: str, discount: int) -> str:
    building = BUILDINGS[name]
    state = "Built, and used this year." if name in estate.used else "Built."
    if name not in estate.buildings:
        state = f"Not built: it costs {count(price_of(name, discount), 'coin')} at the Builder, in summer."
    return f"{building.title}. {building.does} {state}"


def _figures(estate: Estate) -> list[tuple[str, int, str]]:
    """Each icon of a summary, with its figure and what that counts."""
    vines, grapes, wines = (sum(map(len, rows)) for rows in (estate.fields, estate.pad, estate.cellar))
    return [
        ("circle_multiple", estate.coins, count(estate.coins, "coin")),
        ("hand_coin", estate.income, f"income {estate.income}"),
        ("cards", len(estate.hand), count(len(estate.hand), "card")),
        ("sprout", vines, count(vines, "vine")),
        ("fruit_grapes", grapes, count(grapes, "grape")),
        ("bottle_wine", wines, count(wines, "wine")),
    ]


@dataclass(frozen=True)
class Household(Look):
    """Whose an estate is, and all of it that is not on the parchment: points, coins, workers and hand."""

    name: str
    seat: int
    estate: Estate

    size: ClassVar[Size] = (1080, 132)

    def paint(self, pen: Pen) -> None:
        estate = self.estate
        pen.rect(pen.box, DARK, 12)
        pen.stamp(Badge(self.seat), (26, 24))
        pen.text(f"{self.name}’s estate", (48, 24), LARGE, CREAM, TITLE, "left", width=270)
        workers = f"{count(estate.workers, 'worker')}, {estate.hands_free} to place"
        pen.text(f"{count(estate.points, 'point')}  ·  {workers}", (14, 56), SMALL, GOLD, BOLD, "left")
        for (icon, _, words), cell in zip(_figures(estate), Box(14, 72, 312, 52).grid(3, 2), strict=True):
            pen.icon(icon, (cell.left + 9, cell.y), 17, MUTED)
            pen.text(words, (cell.left + 23, cell.y), SMALL, CREAM, align="left")
        for card, spot in zip(estate.hand, row((700, 66), len(estate.hand), 92, 650), strict=True):
            pen.stamp(pieces.card_look(card, ticks(estate, card)), spot.at, 0.88)


@dataclass(frozen=True)
class Sheet(Look):
    """A rival's whole estate, as one picture."""

    household: Household

    solid = True
    size: ClassVar[Size] = (BOARD.width, BOARD.height + Household.size[1])

    def paint(self, pen: Pen) -> None:
        seat, laid = self.household.seat, Layout()
        pen.rect(pen.box, DARK, 12)
        laid.put("parchment", pieces.Parchment(BOARD.size), BOARD.centre)
        lay_estate(laid, self.household.estate, seat)
        laid.put("household", self.household, HOUSEHOLD_AT)
        for piece in laid.pieces.values():
            pen.stamp(piece.look, shifted(piece.at, -BOARD.left, -BOARD.top), shadow=False)
        pen.rect(pen.box, None, 12, pen.colour(seat), 4)


@dataclass(frozen=True)
class Summary(Look):
    """A rival's estate in figures, under their name plate and their workers."""

    household: Household
    chosen: bool

    control = True
    size: ClassVar[Size] = (262, 67)
    PLACES: ClassVar = ((182, 19), (228, 19), (122, 52), (162, 52), (195, 52), (228, 52))

    @property
    def opened(self) -> Look | None:
        return None if self.chosen else Sheet(self.household)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#2b1d16e6", 14, GOLD if self.chosen else None, 2)
        for (icon, number, _), at in zip(_figures(self.household.estate), self.PLACES, strict=True):
            pen.icon(icon, at, 17, GOLD if at[1] < 30 else MUTED)
            pen.text(str(number), shifted(at, 10), SMALL, CREAM, BOLD, "left")
