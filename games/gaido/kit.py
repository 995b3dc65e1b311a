"""Gaido, to print."""

from tabletop.table import Kit, Part

from .art import COIN, EndCard, Landscape, Waves
from .rules import TOKENS
from .rules.cards import DECK, END

KIT = Kit(
    [
        *(Part(EndCard() if card == END else Landscape(card), 1, Waves(), 0.8) for card in DECK),
        Part(COIN, TOKENS, scale=0.8),
    ],
    "Sit on the four sides of a table; two players sit opposite each other. A reward is one of the "
    "tokens, kept apart for the rest of the match.",
)
