"""Idol Flattery, to print."""

from tabletop.table import Kit, Part

from .art import BACK, FAVOUR, Press
from .rules import FAVOURS
from .rules.cards import DECK

KIT = Kit(
    [*(Part(Press(card), copies, BACK) for card, copies in DECK.items()), Part(FAVOUR, 2 * FAVOURS - 1)],
    "The hearts are favours. Say each claim aloud, and jot it down if the numbers grow. The app remembers "
    "the cards that you have seen in the crowd; here you must remember them yourself.",
)
