"""How the players like the table."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.table.theme import SEAT_COLOURS, Colour

TEMPOS = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "none": 0.0}  # what each speed multiplies a duration by
FELTS: dict[str, Colour] = {
    "own": "",
    "green": "#1f6b4a",
    "blue": "#2a4f78",
    "claret": "#6d2434",
    "charcoal": "#353b42",
}
BACKS = ("diamonds", "stripes", "rings", "plain")
LARGER = 1.25


@dataclass(frozen=True)
class Style:
    tempo: float = 1
    text: float = 1  # multiplies the size of the words that have room to grow
    felt: Colour = ""  # in place of each game's own
    back: str = BACKS[0]  # the pattern on a card's back; its colour stays, since it may say whose the card is


class Dress(NamedTuple):
    """All that a look's picture depends on, besides the look."""

    back: str = BACKS[0]
    colours: tuple[int, ...] = tuple(range(len(SEAT_COLOURS)))  # each seat's place in SEAT_COLOURS
    text: float = 1  # what small print grows by, where its box has room


PLAIN_DRESS = Dress()
