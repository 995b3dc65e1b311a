"""Poker dice, and the hands that they make. A face is a number from 0, the nine, to 5, the ace."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from tabletop.engine.words import listed

Dice = tuple[int, ...]  # lowest first

HAND = 5
FACES = NINE, TEN, JACK, QUEEN, KING, ACE = range(6)
UNSEEN = -1
LETTERS = ("9", "10", "j", "q", "k", "a")
NAMES = ("nine", "ten", "jack", "queen", "king", "ace")
RANKS = (
    "high die",
    "a pair",
    "two pairs",
    "three alike",
    "a straight",
    "a full house",
    "four alike",
    "five alike",
)
_STRAIGHT = RANKS.index("a straight")
_SHAPES = {(2,): 1, (2, 2): 2, (3,): 3, (3, 2): 5, (4,): 6, (5,): 7}
_AMOUNTS = ("no", "one", "two", "three", "four", "five")


def joined(first: Dice, second: Iterable[int]) -> Dice:
    return tuple(sorted((*first, *second)))


@cache
def strength(dice: Dice) -> tuple[int, ...]:
    """Orders hands, whole or not: the rank, then the faces from the largest group down."""
    groups = sorted(((copies, face) for face, copies in Counter(dice).items()), reverse=True)
    straight = len(groups) == HAND and dice[-1] - dice[0] == HAND - 1
    rank = _STRAIGHT if straight else _SHAPES.get(tuple(copies for copies, _ in groups if copies > 1), 0)
    return rank, *(face for _, face in groups)


def rank_name(dice: Dice) -> str:
    return RANKS[strength(dice)[0]]


@cache
def parts(dice: Dice) -> tuple[Dice, ...]:
    """Each different handful that can be taken from these dice, smallest first."""
    return tuple(part for size in range(len(dice) + 1) for part in sorted(set(combinations(dice, size))))


def price(kept: int, money: int) -> int:
    """What it costs to keep so many dice of one roll."""
    return kept - 1 if kept else min(1, money)


def keeping(dice: Dice) -> str:
    """The move that keeps these dice."""
    return " ".join(["keep", *(LETTERS[face] for face in dice)]) if dice else "keep none"


def read(words: Iterable[str]) -> Dice:
    """The faces that a move names."""
    return tuple(LETTERS.index(word) for word in words if word in LETTERS)


def some(copies: int, face: int) -> str:
    """'two jacks'."""
    return f"{_AMOUNTS[copies]} {NAMES[face]}{'s' * (copies != 1)}"


def spoken(dice: Dice) -> str:
    """'two nines and one ace'."""
    return listed(some(copies, face) for face, copies in Counter(dice).items()) or "nothing"
