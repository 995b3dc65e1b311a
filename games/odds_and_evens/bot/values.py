"""Every position's worth under perfect play, as `solving` works it out and `values.json` holds it."""

import json
from base64 import b64decode
from functools import cache
from itertools import product
from pathlib import Path
from struct import unpack_from

from tabletop.bots.solver import VALUES_FILE

from ..rules import DICE, Terms
from .stakes import Position, by_count

ALL_DICE = 2 * DICE + 2
CERTAIN = 0xFFFF  # a worth is stored in two bytes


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


@cache
def _tables() -> dict[str, bytes]:
    tables = json.loads(Path(__file__).with_name(VALUES_FILE).read_bytes())
    return {name: b64decode(text) for name, text in tables.items()}


def perfectly(at: Position, terms: Terms) -> float:
    """The roller's chance of winning."""
    tokens, dice = at.tokens + at.rival_tokens + at.centre + at.bluff_tokens, cups(terms.safe_dice)
    if not (table := _tables().get(title(terms, tokens))):
        return by_count(at, terms)
    number = spreads(tokens)[at.tokens, at.rival_tokens, at.centre] * len(dice) + dice[at.dice, at.rival_dice]
    worth: int = unpack_from("<H", table, 2 * number)[0]
    return (worth + 1) / (CERTAIN + 2)  # never quite as sure as a win in hand
