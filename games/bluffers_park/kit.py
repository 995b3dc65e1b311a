"""Bluffer's Park, to print."""

from tabletop.table import Kit, Part

from .art import BACK, Councillor, Evidence
from .rules.cards import DECK
from .rules.view import COUNCIL

KIT = Kit(
    [
        *(Part(Evidence(card), 1, BACK) for card in DECK),
        *(Part(Councillor(number, None)) for number in range(COUNCIL)),
    ],
    "Keep the undecided councillors in the middle, and those who vote with you in front of you. Discards "
    "lie face down, and are shuffled when the deck runs out.",
)
