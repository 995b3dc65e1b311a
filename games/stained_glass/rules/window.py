"""A window of dice, and where a die may go in it. A set of cells is a mask, with bit 0 at the top left."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from .dice import COLOURS, NO_DIE, SHADES, colour_of, pips, shade_of
from .patterns import FREE, PATTERNS

HEIGHT, WIDTH = 4, 5
SIZE = HEIGHT * WIDTH
CELLS = tuple(f"{column}{row + 1}" for row in range(HEIGHT) for column in "abcde")
ROWS = tuple(0b11111 << WIDTH * row for row in range(HEIGHT))
COLUMNS = tuple(sum(1 << WIDTH * row + column for row in range(HEIGHT)) for column in range(WIDTH))
ALL = (1 << SIZE) - 1
EDGE = ROWS[0] | ROWS[-1] | COLUMNS[0] | COLUMNS[-1]
_HAS_LEFT, _HAS_RIGHT = ALL & ~COLUMNS[0], ALL & ~COLUMNS[-1]


def sides(cells: int) -> int:
    """The cells that share a side with any of these."""
    return (cells << 1 & _HAS_LEFT | cells >> 1 & _HAS_RIGHT | cells << WIDTH | cells >> WIDTH) & ALL


def corners(cells: int) -> int:
    """The cells that meet any of these corner to corner."""
    beside = cells << 1 & _HAS_LEFT | cells >> 1 & _HAS_RIGHT
    return (beside << WIDTH | beside >> WIDTH) & ALL


@lru_cache(maxsize=256)
def reach(cells: int) -> int:
    """Where a die may go by the rule of touching, when these cells are filled."""
    return sides(cells) | corners(cells) if cells else EDGE


def each(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


class Waiver(Enum):
    """The rule that a tool sets aside."""

    NONE = "none"
    COLOUR = "colour"  # a cell's demand for one
    SHADE = "shade"
    TOUCH = "touch"  # the die must touch nothing instead


class Window(NamedTuple):
    pattern: str
    dice: tuple[int, ...] = (NO_DIE,) * SIZE
    filled: int = 0
    colours: tuple[int, ...] = (0,) * len(COLOURS)  # the cells that hold each
    shades: tuple[int, ...] = (0,) * SHADES

    @property
    def empty(self) -> int:
        """How many cells have no die."""
        return SIZE - self.filled.bit_count()

    def put(self, die: int, cell: int) -> "Window":
        return self._toggled(die, cell, die)

    def lifted(self, cell: int) -> "Window":
        return self._toggled(self.dice[cell], cell, NO_DIE)

    def moved(self, start: int, goal: int) -> "Window":
        return self.lifted(start).put(self.dice[start], goal)

    def _toggled(self, die: int, cell: int, content: int) -> "Window":
        bit, dice, colours, shades = 1 << cell, list(self.dice), list(self.colours), list(self.shades)
        dice[cell] = content
        colours[die // SHADES] ^= bit
        shades[die % SHADES] ^= bit
        return Window(self.pattern, tuple(dice), self.filled ^ bit, tuple(colours), tuple(shades))

    def spots(self, die: int, waiver: Waiver = Waiver.NONE) -> int:
        """The cells in which a new die may be set."""
        return self._fits(die, waiver, ALL)

    def goals(self, cell: int, waiver: Waiver = Waiver.NONE) -> int:
        """The cells to which a set die may move."""
        return self._fits(self.dice[cell], waiver, ~(1 << cell))

    def _fits(self, die: int, waiver: Waiver, staying: int) -> int:
        colour, shade = divmod(die, SHADES)
        others, pattern = self.filled & staying, PATTERNS[self.pattern]
        cells = reach(others)
        if waiver is Waiver.TOUCH:
            cells = ALL & ~cells if others else 0
        if waiver is not Waiver.COLOUR:
            cells &= pattern.takes_colour[colour]
        if waiver is not Waiver.SHADE:
            cells &= pattern.takes_shade[shade]
        return cells & ~self.filled & ~sides((self.colours[colour] | self.shades[shade]) & staying)

    def refusal(self, die: int, cell: int, waiver: Waiver = Waiver.NONE) -> str:
        """Why a new die may not be set in a cell, or nothing if it may."""
        pattern, bit = PATTERNS[self.pattern], 1 << cell
        colour, shade = pattern.colours[cell], pattern.shades[cell]
        if self.spots(die, waiver) & bit:
            return ""
        if self.filled & bit:
            return "That cell already has a die."
        if waiver is not Waiver.COLOUR and colour not in (FREE, colour_of(die)):
            return f"That cell takes only {COLOURS[colour]}."
        if waiver is not Waiver.SHADE and shade not in (FREE, shade_of(die)):
            return f"That cell takes only a {shade + 1}."
        if sides(bit) & self.colours[colour_of(die)]:
            return f"It would sit beside another {COLOURS[colour_of(die)]} die."
        if sides(bit) & self.shades[shade_of(die)]:
            return f"It would sit beside another {pips(die)}."
        if waiver is Waiver.TOUCH:
            return "This die must touch no other."
        return (
            "It must touch a set die, at a side or a corner."
            if self.filled
            else "The first die goes on the edge."
        )
