"""The seven places of the town, who leads at each, and what a seat sees of it all."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tabletop.engine import SeatView

from .cards import DEEDS, Cards, worth
from .dice import ACE, JACK, KING, NINE, QUEEN, TEN, Dice, strength

PURSE, VAULT, ROW, STAR, FENCED, FEE, LAST_ROLL = 8, 3, 3, 5, 2, 2, 10
LENGTHS = {"full": (20, 18), "short": (10, 9)}  # nuggets and deeds
NOBODY = -1
PARTS = ("Nuggets", "Money ÷ 2", "Star", "Deeds", "Goods")

# Each of the first five places has the number of the face that takes it.
MINE, BANK, SHOP, SALOON, JAIL, HALL, DOCTOR = range(7)
PLACES = ("mine", "bank", "store", "saloon", "jail", "town hall", "doctor")


@dataclass(frozen=True, slots=True)
class Edition:
    tip_serves: bool  # whoever collects by a Tip-off has got something, and does not see the doctor
    dues_needed: bool  # the doctor offers no collection that would bring in nothing


EDITIONS = {
    1: Edition(tip_serves=False, dues_needed=False),
    2: Edition(tip_serves=True, dues_needed=True),
}


class Remedy(NamedTuple):
    faces: Dice  # any one of these allows it
    title: str
    brief: str
    spent: str  # why it would bring nothing


REMEDIES = {
    "fence": Remedy((NINE, TEN), "Fence two deeds", "safe from theft", "You have no deed to fence."),
    "card": Remedy((JACK, QUEEN), "Draw a store card", "goods or a trick", "The store is sold out."),
    "money": Remedy((KING,), f"Collect ${FEE}", "from each rival", "No rival has any money."),
    "gold": Remedy((ACE,), "Collect a nugget", "from each rival", "No rival has a nugget."),
}


class Phase(Enum):
    APPOINT = "appoint"
    SURVEY = "survey"  # the row of deeds is filled
    ROLL = "roll"
    KEEP = "keep"
    TURN = "turn"  # a loaded die is turned
    LAST_ROLL = "last roll"
    SETTLE = "settle"  # seen only in beats
    BRIBE = "bribe"
    JUDGE = "judge"
    ROB = "rob"
    DRAW = "draw"
    PICK = "pick"
    REMEDY = "remedy"
    END = "end"


@dataclass(frozen=True, slots=True)
class View(SeatView):
    edition: Edition
    phase: Phase
    round: int
    roll: int
    order: tuple[int, ...]  # in which the seats choose dice at this roll
    queue: tuple[int, ...]  # those who have yet to choose, bribe or see the doctor
    sheriff: int
    money: tuple[int, ...]
    nuggets: tuple[int, ...]
    kept: tuple[Dice, ...]
    cups: tuple[Dice, ...]
    chosen: tuple[Dice, ...]  # of the dice in the cup, and not yet shown
    hands: tuple[Cards, ...]  # a rival's has the cards that this seat knows of, and backs for the rest
    fenced: tuple[Cards, ...]
    laid: tuple[Cards, ...]  # the tricks in force this round
    mine: int
    bank: int
    coach: int
    row: Cards
    land: Cards  # the deeds that have not been turned up
    deeds_left: int  # how many of those will be
    place: int  # the one being settled
    takers: tuple[int, ...]  # of each place so far
    last_takers: tuple[int, ...]  # in the round before
    served: tuple[int, ...]  # the seats that have got something this round
    bribes: tuple[int, ...]
    victim: int
    draws: int
    drawn: Cards

    def points(self, seat: int) -> int:
        """The seat's score, without the cards whose faces do not show."""
        cards = self.hands[seat] + self.fenced[seat]
        return score(self.nuggets[seat], self.money[seat], seat == self.sheriff, cards)


def score(nuggets: int, money: int, sheriff: bool, cards: Cards) -> int:
    return nuggets + money // 2 + STAR * sheriff + worth(cards)


def score_parts(nuggets: int, money: int, sheriff: bool, cards: Cards) -> tuple[int, ...]:
    """A figure for each of `PARTS`."""
    deeds = worth(card for card in cards if card in DEEDS)
    return nuggets, money // 2, STAR * sheriff, deeds, worth(cards) - deeds


def leaders(kept: Sequence[Dice], place: int) -> list[int]:
    """The seats whose dice have the best claim to a place. The doctor's are those that lead nowhere."""
    if place == DOCTOR:
        leading = {seat for other in range(DOCTOR) for seat in leaders(kept, other)}
        return [seat for seat, dice in enumerate(kept) if dice and seat not in leading]
    claims = {
        seat: strength(dice) if place == HALL else (dice.count(place),)
        for seat, dice in enumerate(kept)
        if (dice if place == HALL else place in dice)
    }
    best = max(claims.values(), default=())
    return [seat for seat, claim in claims.items() if claim == best]


def deeds_due(dice: Dice) -> int:
    return min(ROW, 1 + dice.count(ACE))
