"""The ten public aims, and the count at the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .dice import pips
from .window import COLUMNS, ROWS, Window, corners, each


@dataclass(frozen=True, slots=True)
class Aim:
    title: str
    text: str
    points: int
    times: Callable[[Window], int]

    def score(self, window: Window) -> int:
        return self.points * self.times(window)


def _varied(lines: Sequence[int], kinds: Sequence[int]) -> int:
    """How many lines have a die of a different kind in every cell."""
    return sum(sum(bool(cells & line) for cells in kinds) == line.bit_count() for line in lines)


def _sets(kinds: Sequence[int]) -> int:
    return min(cells.bit_count() for cells in kinds)


def _cornered(window: Window) -> int:
    return sum((cells & corners(cells)).bit_count() for cells in window.colours)


AIMS = {
    "colour-rows": Aim(
        "Rainbow Rows", "Each full row with no colour twice", 6, lambda w: _varied(ROWS, w.colours)
    ),
    "colour-columns": Aim(
        "Rainbow Columns", "Each full column with no colour twice", 5, lambda w: _varied(COLUMNS, w.colours)
    ),
    "shade-rows": Aim(
        "Dappled Rows", "Each full row with no number twice", 5, lambda w: _varied(ROWS, w.shades)
    ),
    "shade-columns": Aim(
        "Dappled Columns", "Each full column with no number twice", 4, lambda w: _varied(COLUMNS, w.shades)
    ),
    "low-pairs": Aim("Morning Light", "Each pair of a 1 and a 2, anywhere", 2, lambda w: _sets(w.shades[:2])),
    "middle-pairs": Aim(
        "Noon Light", "Each pair of a 3 and a 4, anywhere", 2, lambda w: _sets(w.shades[2:4])
    ),
    "high-pairs": Aim(
        "Evening Light", "Each pair of a 5 and a 6, anywhere", 2, lambda w: _sets(w.shades[4:])
    ),
    "shade-sets": Aim("Dawn to Dusk", "Each set of all six numbers, anywhere", 5, lambda w: _sets(w.shades)),
    "colour-sets": Aim(
        "Full Palette", "Each set of all five colours, anywhere", 4, lambda w: _sets(w.colours)
    ),
    "corners": Aim("Sunbeams", "Each die diagonally next to its colour", 1, _cornered),
}


def secret_pips(window: Window, colour: int) -> int:
    return sum(pips(window.dice[cell]) for cell in each(window.colours[colour]))


def line_names(aims: Sequence[str]) -> list[str]:
    return [*(AIMS[aim].title for aim in aims), "Secret colour", "Tokens left", "Empty cells"]


def tally(window: Window, aims: Sequence[str], colour: int, tokens: int) -> tuple[int, ...]:
    """The lines of a seat's score: each aim, the secret colour, the tokens left and the empty cells."""
    return (*(AIMS[aim].score(window) for aim in aims), secret_pips(window, colour), tokens, -window.empty)
