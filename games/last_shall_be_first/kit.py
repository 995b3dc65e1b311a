"""The Last Shall Be First, to print."""

from tabletop.table import Kit, Part

from .art import BACK, Chamber, Critter
from .rules import CHAMBERS, DECK

KIT = Kit(
    [
        *(Part(Critter(rank), copies, BACK) for rank, copies in DECK.items()),
        Part(Chamber("empty"), CHAMBERS - 1, Chamber("closed")),
        Part(Chamber("bullet"), 1, Chamber("closed")),
    ],
    "The six round cards are the revolver: shuffle them, and lay them face down in a ring. Keep your bank "
    "face down in front of you.",
)
