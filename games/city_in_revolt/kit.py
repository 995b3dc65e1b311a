"""City in Revolt, to print."""

from tabletop.table import Kit, Part
from tabletop.table.looks import Token

from . import art
from .rules import AGITATORS, SOLDIERS, SPIES
from .rules.city import DISTRICTS

KIT = Kit(
    [
        *(Part(clue, 1, back) for back in art.BACKS for clue in art.CLUES.values()),
        Part(art.Board(), scale=0.44),
        *(
            Part(token, copies, scale=0.55)
            for token, copies in (
                (art.AGITATOR, AGITATORS),
                (art.SPY, SPIES),
                (art.SOLDIER, SOLDIERS),
                (Token(art.FLAME, "fire"), len(DISTRICTS)),
            )
        ),
    ],
    "Bring three dice. The Radical takes the eight clues with red backs, and the Imperial those with "
    "blue. To pick a district in secret, lay its three clues face down. Mark a revolt with a flame, and "
    "keep a count of the nights on paper.",
)
