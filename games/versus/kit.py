"""Versus, to print."""

from tabletop.table import Kit, Part

from .art import BACK, TROOPS
from .rules import DECKS

KIT = Kit(
    [Part(TROOPS[value], copies, BACK) for value, copies in DECKS[50].items()],
    "These are the 50 cards of the larger deck. For the usual 45, put aside two 1s, two 2s and a 3. Any "
    "card can be half of a prize: look at your own three, and lay them face down. Stand a book in front "
    "of each of you for a screen.",
)
