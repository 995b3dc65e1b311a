"""What a seat's takes say of its village, and what its commands say of its next one.

A command is given here as its quarter turns, from 0 to 3.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from tabletop.bots.wagers import Wager

from ..rules import GOODS, TURNS, WISHES, Day, Pair, View, heading, met

QUARTERS = tuple(range(len(GOODS)))
BY_TURN = {turn % len(GOODS): command for command, turn in TURNS.items()}
GREED = {0.03: 0.5, 0.4: 0.3, 0.97: 0.2}  # how often a rival takes what it does not need -> how usual that is
TAKES_ITS_WISH = 0.97
STYLES = (0.3, 0.2, 0.2, 0.1, 0.06, 0.04, *[0.025] * len(GOODS))  # how usual each of `_styles` is
READER = 0.3  # and how usual it is to read the other's habits
KEENNESS = 0.03  # the gain that makes a reader's command e times likelier
FIDELITY = 0.75  # how often a rival keeps to its style
PURSE = 0.1  # in wishes: all that a rival can expect to gain in a match by foreseeing the lean
FAINT, PLAIN = 0.05, 0.25  # a foreseen gain that earns no stake, and one that earns the whole purse

Shares = Sequence[float]


class _Habits(NamedTuple):
    """What anyone can tell of a seat's commands. Each is by its village, and then by style."""

    fits: list[Shares]  # the prior, times how well it has foretold
    mixes: list[Sequence[Shares]]  # of the next command


@lru_cache(maxsize=65536)
def wish(village: str, row: str) -> int:
    """The pile that a village wants next."""
    return GOODS.index(village[min(met(village, row), WISHES - 1)])


@lru_cache(maxsize=4096)
def _takers(villages: tuple[str, ...], past: tuple[Day, ...], seat: int) -> list[Shares]:
    """For each village and greed, how well it explains the seat's takes and passes."""
    if not past:
        return [list(GREED.values())] * len(villages)
    day, before = past[-1], _takers(villages, past[:-1], seat)
    if not day.choices[seat]:
        return before
    pile, took = heading(day.facing, *day.commands), day.choices[seat] == "take"
    spare = [greed if took else 1 - greed for greed in GREED]
    wanted = [TAKES_ITS_WISH if took else 1 - TAKES_ITS_WISH] * len(GREED)
    return [
        list(map(mul, fits, wanted if wish(village, day.rows[seat]) == pile else spare))
        for village, fits in zip(villages, before, strict=True)
    ]


def homes(villages: tuple[str, ...], past: tuple[Day, ...], seat: int, row: str, taken: int = -1) -> Shares:
    """How likely the seat is to live in each village. One that is finished would have ended the match."""
    weights = [
        sum(fits) if place != taken and met(villages[place], row) < WISHES else 0.0
        for place, fits in enumerate(_takers(villages, past, seat))
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def rival_homes(view: View) -> Shares:
    rival = 1 - view.actor
    return homes(view.villages, view.past, rival, view.rows[rival], view.homes[view.actor])


def wants(villages: Sequence[str], chances: Shares, row: str) -> Shares:
    """The chance that each pile is the next wish."""
    piles = [0.0] * len(GOODS)
    for village, chance in zip(villages, chances, strict=True):
        piles[wish(village, row)] += chance
    return piles


def _loosely(mix: Shares) -> Shares:
    return [FIDELITY * share + (1 - FIDELITY) / 4 for share in mix]


_ONLY = [_loosely([turn == one for turn in QUARTERS]) for one in QUARTERS]


def _styles(facing: int, pile: int, mine: Shares, last: Sequence[int]) -> list[Shares]:
    """A rival's mix if it wants this pile, by its style.

    It shouts at random; steers as if alone; expects me to; expects me to expect that of it; expects my last
    command again; repeats its own; or always gives one command.
    """
    seems = _loosely(mine)
    return [
        [0.25] * 4,
        _ONLY[(pile - facing) % 4],
        [seems[(pile - turn) % 4] for turn in QUARTERS],
        [seems[(2 * pile - facing - turn) % 4] for turn in QUARTERS],
        _ONLY[(pile - facing - last[0]) % 4],
        _ONLY[last[1] % 4],
        *_ONLY,
    ]


@lru_cache(maxsize=4096)
def _habits(
    villages: tuple[str, ...], seat: int, past: tuple[Day, ...], facing: int, rows: Pair, wary: bool
) -> _Habits:
    """A wary watcher allows for one more style: that the seat is reading the watcher's own habits."""
    me, last = 1 - seat, [0, 0]
    fits: list[Shares] = [(*STYLES, READER) if wary else STYLES] * len(villages)
    if past:
        day = past[-1]
        last = [TURNS[day.commands[one]] % 4 for one in (me, seat)]
        fits = [
            [2 * fit * mix[last[1]] for fit, mix in zip(*village, strict=True)]
            for village in zip(*_habits(villages, seat, past[:-1], day.facing, day.rows, wary), strict=True)
        ]
    mine = wants(villages, homes(villages, past, me, rows[me]), rows[me])
    by_pile = [_styles(facing, pile, mine, last) for pile in QUARTERS]
    mixes: list[Sequence[Shares]] = [by_pile[wish(village, rows[seat])] for village in villages]
    for home in range(len(villages)) if wary else ():
        gains, _ = _forecast(villages, home, seat, past, facing, rows, wary=False)
        keen = [exp(gain / KEENNESS) for gain in gains]
        mixes[home] = [*mixes[home], _loosely([one / sum(keen) for one in keen])]
    return _Habits(fits, mixes)


def _forecast(
    villages: tuple[str, ...], home: int, me: int, past: tuple[Day, ...], facing: int, rows: Pair, wary: bool
) -> tuple[Shares, Shares]:
    """What each command can expect to gain, and what each pile is worth if the gatherer ends there."""
    rival, own, gains, theirs = 1 - me, wish(villages[home], rows[me]), [0.0] * 4, [0.0] * 4
    chances = homes(villages, past, rival, rows[rival], home)
    for village, chance, fits, mixes in zip(
        villages, chances, *_habits(villages, rival, past, facing, rows, wary), strict=True
    ):
        pile = wish(village, rows[rival])
        for reply, shares in enumerate(zip(*mixes, strict=True) if chance > 1e-3 else ()):
            weight = chance * sum(map(mul, fits, shares))
            gains[(own - facing - reply) % 4] += weight
            gains[(pile - facing - reply) % 4] -= weight
            theirs[pile] += weight
    total = sum(theirs)
    return [gain / total for gain in gains], [(pile == own) - theirs[pile] / total for pile in QUARTERS]


@lru_cache(maxsize=4096)
def lean(
    villages: tuple[str, ...], home: int, me: int, past: tuple[Day, ...], facing: int, rows: Pair
) -> Wager[int, int]:
    """How a seat leaves the even mix of commands on one turn."""
    purse = PURSE
    if past:
        day = past[-1]
        was = lean(villages, home, me, past[:-1], day.facing, day.rows)
        purse = was.settled(TURNS[day.commands[1 - me]] % 4)
    gains, worths = _forecast(villages, home, me, past, facing, rows, wary=True)
    best, sureness = gains.index(max(gains)), max(0.0, min(1.0, (max(gains) - FAINT) / (PLAIN - FAINT)))
    by_reply = {reply: worths[(facing + best + reply) % 4] for reply in QUARTERS}
    return Wager(best, min(1.0, sureness * purse), purse, by_reply)
