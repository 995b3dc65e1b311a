"""The Last Glass, to print."""

from tabletop.table import Kit, Part
from tabletop.table.looks import Back

from .art import CLOTH, POISON, WINE, DrinkCard

KIT = Kit(
    [Part(DrinkCard(drink), 8, Back(CLOTH, "glass_wine")) for drink in (WINE, POISON)],
    "Each card is a goblet. The host takes them all, and pours by laying one face down before each player "
    "who is still alive. To drink, turn your card up.",
)
