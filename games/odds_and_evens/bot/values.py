"""Every position's worth under perfect play, as `solving` works it out and `values.json` holds it.

Dice pay off slowly, so the worth turns on how many turns are left. Between two tables it is interpolated.
"""

import json
from array import array
from base64 import b85decode
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, product
from lzma import decompress
from math import sin
from pathlib import Path
from struct import unpack

from tabletop.bots.solver import VALUES_FILE

from ..rules import DICE, Terms
from .stakes import Position

ALL_DICE = 2 * DICE + 2
HORIZONS = (1, 2, 3, 4, 5, 7, 10, 14, 19, 26, 35, 47, 62, 82, 108, 145, 200, 300, 500)
PATIENCE = 0.9999  # what a result counts for when it comes a turn later, so that a won match is finished
RADIAN = 400  # in the units of a stored angle


@cache
def spreads(tokens: int) -> dict[tuple[int, ...], int]:
    """Numbers each way for the tokens to lie: the roller's, the rival's and the centre's."""
    ways = (way for way in product(range(tokens + 1), repeat=3) if sum(way) <= tokens and way[0] and way[1])
    return {way: number for number, way in enumerate(ways)}


@cache
def cups(fewest: int) -> dict[tuple[int, int], int]:
    """Numbers each way for the dice to lie."""
    ways = (way for way in product(range(fewest, ALL_DICE + 1), repeat=2) if sum(way) <= ALL_DICE)
    return {(mine, theirs): number for number, (mine, theirs) in enumerate(ways)}


def title(terms: Terms, tokens: int) -> str:
    return f"{tokens} tokens, {terms.safe_dice} safe dice, {'free' if terms.free_pile else 'barred'} pile"


def horizons(terms: Terms) -> Sequence[int]:
    """The numbers of turns that have a table. Staked dice make for large tables, so those are fewer."""
    return HORIZONS if terms.safe_dice else HORIZONS[::3]


@cache
def _angles(name: str) -> Sequence[int]:
    """A worth is stored as an angle, which is finer near 0 and 1, and that as a step from the one before."""
    steps = decompress(b85decode(json.loads(Path(__file__).with_name(VALUES_FILE).read_bytes())[name]))
    return array("h", accumulate(unpack(f"<{len(steps) // 2}h", steps)))


def perfectly(at: Position, terms: Terms, turns: int) -> float:
    """The roller's chance of winning, with so many turns to play, this one among them."""
    tokens, dice, stored = sum(at) - ALL_DICE, cups(terms.safe_dice), horizons(terms)
    angles, spread = _angles(title(terms, tokens)), spreads(tokens)
    number = dice[at.dice, at.rival_dice] * len(spread) + spread[at.tokens, at.rival_tokens, at.centre]
    later = min(bisect(stored, turns), len(stored) - 1)
    near, far = (angles[table * len(dice) * len(spread) + number] for table in (later - 1, later))
    between = min(1, (turns - stored[later - 1]) / (stored[later] - stored[later - 1]))
    return (1 + PATIENCE * sin((near + between * (far - near)) / RADIAN)) / 2
