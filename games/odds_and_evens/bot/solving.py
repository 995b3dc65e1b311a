"""The whole game, solved backwards from its last turn, with numpy.

Nothing secret outlasts a turn, so a position's worth is that of one turn whose prizes are other positions'.
"""

from base64 import b85encode
from collections.abc import Iterable
from itertools import product
from lzma import compress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..rules import NEEDS, Terms, hands
from .stakes import Position, effects, penalties
from .values import ALL_DICE, PATIENCE, RADIAN, cups, horizons, spreads

Array: TypeAlias = NDArray[Any]
NARROWINGS = 16
GOLDEN = (5**0.5 - 1) / 2


def solved(terms: Terms, tokens: int) -> str:
    """For each horizon, each position's worth, in the order of their numbers."""
    table = [
        Position(mine, theirs, *dice, centre, tokens - mine - theirs - centre, ALL_DICE - sum(dice))
        for dice, (mine, theirs, centre) in product(cups(terms.safe_dice), spreads(tokens))
    ]
    numbers, won = {at: number for number, at in enumerate(table)}, len(table)

    def numbered(ways: Iterable[dict[str, Position]], most: int) -> Array:
        """For each position, where it may lead, repeated to fill so many rows."""
        return np.array(
            [([numbers.get(at, won) for at in way.values()] * most)[:most] for way in ways]
        ).T.copy()

    turned = np.array([numbers[at.turned()] for at in table])
    paid = numbered((penalties(at, terms) for at in table), 3)
    stood = [numbered((effects(at, claim) for at in table), 1 + (claim == "straight")) for claim in NEEDS]
    mine, theirs, dice = np.array(table).T[:3]
    rolls = {
        tuple(n for n, claim in enumerate(NEEDS) if claim in true): np.array(
            [hands(count).get(true, 0) for count in range(ALL_DICE + 1)], np.float32
        )[dice]
        for true in sorted({true for count in range(ALL_DICE + 1) for true in hands(count)}, key=sorted)
    }
    sayable = np.array([(dice >= needs) | (not terms.safe_dice) for needs in NEEDS.values()])
    quiet = (np.sign(theirs - mine) + 1).astype(np.float32) / 2
    sure, angles = np.ones_like(quiet[:1]), []
    for turns in range(1, horizons(terms)[-1] + 1):
        allowed, proved = (
            np.array([np.concatenate([worths, sure])[ways].max(0) for ways in stood]) * sayable
            for worths in (quiet, quiet[turned][paid].min(0)[turned])
        )
        edges = 2 * _turn(quiet, allowed, proved, quiet[paid].max(0), rolls).clip(0, 1) - 1
        quiet = (1 - PATIENCE * edges[turned]) / 2
        if turns in horizons(terms):
            angles.append(np.rint(RADIAN * np.arcsin(edges)))
    return b85encode(compress(np.diff(np.concatenate(angles), prepend=0).astype("<i2").tobytes())).decode()


def _turn(
    quiet: Array, allowed: Array, proved: Array, caught: Array, rolls: dict[tuple[int, ...], Array]
) -> Array:
    """The worth of each turn: the least over what the rival lets a bluff be worth, as in `equilibrium`."""
    plain, gains = np.minimum(allowed, proved), (proved - allowed).clip(0) / (allowed - caught).clip(1e-7)

    def worth(bluff: Array) -> Array:
        truths, total = plain + gains * np.maximum(allowed - bluff, 0), np.zeros_like(bluff)
        for true, chances in rolls.items():
            best = bluff
            for claim in true:
                best = np.maximum(best, truths[claim])
            total += chances * best
        return total

    low = np.maximum(quiet, np.minimum(caught, allowed.max(0)))
    high = np.maximum(low, (allowed * (proved > allowed)).max(0))
    inner = low + GOLDEN * (high - low)
    least, floor = worth(inner), worth(low)
    for _ in range(NARROWINGS):  # golden sections; `high` is the end that `inner` is nearer to
        probe = high + GOLDEN * (low - high)
        better = (found := worth(probe)) < least
        low, high = np.where(better, low, high), np.where(better, inner, probe)
        inner, least = np.where(better, probe, inner), np.minimum(found, least)
    return np.asarray(np.minimum(least, floor))
