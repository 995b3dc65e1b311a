"""Fight or Fleece, to print."""

from tabletop.table import Kit, Part

from .art import BACKS, Beast
from .rules.flocks import CARDS, FRESH

KIT = Kit(
    [Part(Beast(card), sum(copies), BACKS[0]) for card, *copies in zip(CARDS, *FRESH, strict=True)],
    "Each of you starts with a deck of 23 sheep, 6 wolves and a shepherd. Cards change decks, so all have "
    "the same back. To pay, search your deck for sheep without showing the rest. Shuffle after every "
    "turn, and keep a count of the turns on paper.",
)
