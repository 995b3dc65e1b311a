"""The Imp's Bottle, to print."""

from tabletop.table import Kit, Part

from .art import BACK, Bottle, Numbered, OpeningPrice
from .rules.cards import DECK, OPENING_PRICE

KIT = Kit(
    [
        *(Part(Numbered(card), 1, BACK) for card in DECK),
        Part(OpeningPrice()),
        Part(Bottle(OPENING_PRICE), scale=0.9),
    ],
    "Stand the bottle on the card that sets its price: at first, the 19. A real bottle is better than the "
    "paper one. Keep the score on paper.",
)
