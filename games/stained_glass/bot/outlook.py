"""What a window is likely to score by the end: the evaluation that the bots plan with.

A cell's freedom is eleven bits, one for each colour and shade that it could still take. From it comes the
chance that a die for the cell turns up in time, and from those chances the prospects of each row and column.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log, sqrt

from ..rules.aims import AIMS, secret_pips
from ..rules.dice import COLOURS, NAMES, SHADES, colour_of, shade_of
from ..rules.patterns import FREE, PATTERNS
from ..rules.window import COLUMNS, ROWS, SIZE, Window, corners, each, sides

FILL = 3.0  # points that a die in a cell brings, its own and by keeping others possible
LOOKS, LOOKS_A_TURN = 2.5, 0.8  # how many dice a cell gets to choose from
REACH = 0.25  # points for each cell that a die could be set in next
SET_SPREAD = 0.25  # how far chance may yet even out the kinds in a set
SET_DICE = 7  # dice to come, for each set that they add
LONE, CORNERING = 0.3, 0.5  # the chance of a corner match, for a die without one and for a die to come
SECRET_ROOM = 0.5  # points for each cell that could still take the secret colour

_COLOUR_BITS = (1 << len(COLOURS)) - 1
_SHADE_BITS = (1 << SHADES) - 1 << len(COLOURS)
_DIE_BITS = [1 << colour_of(die) | 1 << len(COLOURS) + shade_of(die) for die in range(len(NAMES))]
_BESIDE = [(*each(sides(1 << cell)), SIZE, SIZE)[:4] for cell in range(SIZE)]  # SIZE is a cell off the window
_LINES = {
    f"{kind}-{name}": (bits, [tuple(each(line)) for line in lines])
    for kind, bits in (("colour", _COLOUR_BITS), ("shade", _SHADE_BITS))
    for name, lines in (("rows", ROWS), ("columns", COLUMNS))
}
_SETS = {
    "low-pairs": (5, 6),
    "middle-pairs": (7, 8),
    "high-pairs": (9, 10),
    "shade-sets": (5, 6, 7, 8, 9, 10),
    "colour-sets": (0, 1, 2, 3, 4),
}


@cache
def _demands(name: str) -> tuple[list[int], list[int]]:
    """For each cell of a pattern, the bit that it demands, and its freedom in an empty window."""
    pattern, marks, freedom = PATTERNS[name], [], []
    for colour, shade in zip(pattern.colours, pattern.shades, strict=True):
        colours = 0 if colour == FREE else 1 << colour
        shades = 0 if shade == FREE else 1 << len(COLOURS) + shade
        marks.append(colours | shades)
        freedom.append((colours or _COLOUR_BITS) | (shades or _SHADE_BITS))
    return marks, freedom


@cache
def _chances(looks: float) -> list[float]:
    """For each freedom, the chance that one of so many dice fits it."""
    by_kinds = [1 - (1 - kinds / len(NAMES)) ** looks for kinds in range(len(NAMES) + 1)]
    freedoms = range((_COLOUR_BITS | _SHADE_BITS) + 1)
    return [
        by_kinds[(bits & _COLOUR_BITS).bit_count() * (bits & _SHADE_BITS).bit_count()] for bits in freedoms
    ]


@lru_cache(maxsize=4096)
def outlook(window: Window, aims: tuple[str, ...], colour: int, turns: int) -> float:
    """The worth of a window whose owner has this secret colour, and so many turns to come."""
    if not turns:
        return sum(AIMS[aim].score(window) for aim in aims) + secret_pips(window, colour) - window.empty
    demands, allowed = _demands(window.pattern)
    marks = [demand if die < 0 else _DIE_BITS[die] for die, demand in zip(window.dice, demands, strict=True)]
    marks.append(0)
    freedom = {}
    for cell, die in enumerate(window.dice):
        if die < 0:
            a, b, c, d = _BESIDE[cell]
            freedom[cell] = allowed[cell] & ~(marks[a] | marks[b] | marks[c] | marks[d])

    chances = _chances(LOOKS + LOOKS_A_TURN * (turns - 1))
    pace = min(1.0, turns / len(freedom)) if freedom else 0.0  # after a missed turn, some cell stays empty
    to_come = pace * sum([chances[bits] for bits in freedom.values()])
    filled = window.filled
    worth = FILL * (filled.bit_count() + to_come) + secret_pips(window, colour)
    worth += REACH * ((sides(filled) | corners(filled)) & ~filled).bit_count()
    worth += SECRET_ROOM * pace * sum([bits >> colour & 1 for bits in freedom.values()])
    for aim in aims:
        if aim in _LINES:
            times = _lines(aim, marks, freedom, chances, pace)
        elif aim in _SETS:
            times = _sets(_SETS[aim], window, [demands[cell] for cell in freedom], to_come)
        else:
            times = AIMS[aim].times(window) + _lone(window) * pace * LONE + to_come * CORNERING
        worth += AIMS[aim].points * times
    return worth


def _lines(
    aim: str, marks: Sequence[int], freedom: dict[int, int], chances: Sequence[float], pace: float
) -> float:
    """How many lines are likely to end full and without a repeat."""
    kind, lines = _LINES[aim]
    expected = 0.0
    for line in lines:
        used = 0
        for cell in line:
            mark = marks[cell] & kind
            if used & mark:
                break
            used |= mark
        else:
            chance = 1.0
            for cell in line:
                if cell in freedom:
                    chance *= pace * chances[freedom[cell] & (~used | marks[cell])]
            expected += chance
    return expected


def _sets(kinds: Sequence[int], window: Window, demands: list[int], to_come: float) -> float:
    """A soft minimum of the kinds' counts, which hardens as the window fills."""
    cells = (*window.colours, *window.shades)
    share = to_come / len(demands) if demands else 0.0
    counts = [cells[kind].bit_count() + share * demands.count(1 << kind) for kind in kinds]
    spread = SET_SPREAD * sqrt(to_come) + 0.05
    return to_come / SET_DICE - spread * log(sum([exp(-count / spread) for count in counts]) / len(kinds))


def _lone(window: Window) -> int:
    """The dice that meet none of their colour yet, but have an empty corner."""
    open_corners = corners(~window.filled & (1 << SIZE) - 1)
    return sum((cells & ~corners(cells) & open_corners).bit_count() for cells in window.colours)
