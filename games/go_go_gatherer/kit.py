"""Go Go Gatherer, to print."""

from tabletop.table import Kit, Part

from . import art
from .rules import PILE, PLACES, SEATS, VILLAGES

KIT = Kit(
    [
        *(Part(card, len(SEATS), art.BACK) for card in art.COMMANDS.values()),
        *(Part(card, len(SEATS), art.CHOICE_BACK) for card in art.CHOICES.values()),
        *(Part(art.Number(place + 1), 1, art.NUMBER_BACK) for place in range(PLACES)),
        *(Part(art.Village(0, wishes), scale=0.55) for wishes in VILLAGES),
        Part(art.Gatherer(), scale=0.55),
        *(Part(token, PILE, scale=0.8) for token in art.GOODS.values()),
    ],
    "Each of you takes four commands, a Take and a Pass. Shuffle the villages and lay six in a row, "
    "counting from the left; then each draws a secret number. Put the piles clockwise round the gatherer: "
    "ore, wood, herbs, food. Keep a count of the turns on paper.",
)
