"""A match for two, which is matching pennies, with a bet on the rival's habit.

The host says whether to keep the wine, and the guest whether to swap. The guest lives if both say the same.
"""

from collections.abc import Sequence
from functools import partial
from math import comb

from tabletop.bots.theories import blended, credence
from tabletop.bots.wagers import Wager, wager

from ..rules import WINE, Course

Style = tuple[bool, bool]  # whether a rival keeps the wine, and whether it swaps

PURSE = 0.049  # of the match: all that a rival can expect to gain by foreseeing the bets
STYLES = {(True, True): 0.55, (True, False): 0.15, (False, True): 0.15, (False, False): 0.15}
SLIP = 0.03  # how often a rival leaves its style


def bet(past: Sequence[Course], seat: int, goal: int) -> Wager[bool, bool]:
    """The seat's bet on the dinner that follows these."""
    purse = bet(past[:-1], seat, goal).settled(_said(past[-1], 1 - seat)) if past else PURSE
    needs, rival_needs = (goal - sum(one.drinks()[s] == WINE for one in past) for s in (seat, 1 - seat))
    hosts = len(past) % 2 == seat
    swing = _prospect(needs - 1, rival_needs) - _prospect(needs, rival_needs)
    alike = -swing if hosts else swing
    beliefs = credence(
        STYLES, lambda style: (_mix(one.host == seat, style)[_said(one, 1 - seat)] for one in past)
    )
    gains = {own: {own: alike, not own: -alike} for own in (False, True)}
    return wager(purse, gains, blended(beliefs, partial(_mix, hosts)))


def _said(course: Course, seat: int) -> bool:
    return course.poured[seat] == WINE if seat == course.host else (seat, seat) not in course.choices


def _mix(guest: bool, style: Style) -> dict[bool, float]:
    return {style[guest]: 1 - SLIP, not style[guest]: SLIP}


def _prospect(needs: int, rival_needs: int) -> float:
    """The chance of winning so many dinners first, if each goes by a coin."""
    dinners = needs + rival_needs - 1
    return sum(comb(dinners, won) for won in range(needs, dinners + 1)) / (1 << dinners)
