"""Odds and Evens, to print."""

from tabletop.table import Kit, Part

from .art import COIN, ClaimCard, Dish
from .rules import DICE, NEEDS, TOKENS, chance_of

KIT = Kit(
    [
        *(
            Part(ClaimCard(claim, f"{chance_of(claim, DICE):.0%} with {DICE} dice"), scale=0.66)
            for claim in NEEDS
        ),
        Part(Dish((148, 146), "Centre", dark=False), scale=0.66),
        Part(Dish((148, 146), "Bluff pile", dark=True), scale=0.66),
        Part(COIN, 2 * TOKENS + 2, scale=0.8),
    ],
    "Bring ten dice and two cups. Each of you takes four dice, and three tokens (or ten). One token "
    "starts in the centre, and one token and two dice on the bluff pile. Lay the five claims out where both "
    "can read them.",
)
