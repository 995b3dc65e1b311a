"""Hidden War, to print."""

from tabletop.table import Kit, Part

from .art import BACKS, STEAL, PlayingCard
from .rules import HAND, SEATS, TRICKS

KIT = Kit(
    [
        *(
            Part(PlayingCard(seat, rank), copies, BACKS[seat])
            for seat in SEATS
            for rank, copies in HAND.items()
        ),
        Part(STEAL, TRICKS),
    ],
    "One player takes the twelve spades and the other the twelve hearts. The purple tokens are steals. To "
    "make a steal, have your rival shuffle their pile face down, and draw from it.",
)
