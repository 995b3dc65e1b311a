"""Parts on sheets of paper, edge to edge in rows, with cut marks in the margins. Lengths are table units."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tabletop.table.geometry import Box, Size
from tabletop.table.kits import Part
from tabletop.table.looks import Card
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BLACK, CREAM, SLATE

MM = 100 / 63  # units to the millimetre
PAPERS: dict[str, Size] = {"a4": (210 * MM, 297 * MM), "letter": (215.9 * MM, 279.4 * MM)}
MARGIN = 7 * MM
_MARK, _CLEAR = 4 * MM, 1 * MM


@dataclass(frozen=True)
class Sheet(Look):
    """Looks of one size in a grid. The sheet of their backs is its mirror image, so that the two meet."""

    size: Size
    cell: Size
    looks: tuple[tuple[Look | None, float], ...]  # each with its scale
    reverse: bool = False

    @property
    def cells(self) -> list[Box]:
        across, down = grid(self.size, self.cell)
        block = Box.around((self.size[0] / 2, self.size[1] / 2), (across * self.cell[0], down * self.cell[1]))
        rows = [row.columns(across) for row in block.rows(down)]
        return [cell for row in rows for cell in (reversed(row) if self.reverse else row)][: len(self.looks)]

    def paint(self, pen: Pen) -> None:
        for (look, scale), cell in zip(self.looks, self.cells, strict=True):
            if look:
                # A card's round corners are filled out, and what was drawn for felt gets a dark ground.
                pen.rect(cell.inset(-0.3), CREAM if isinstance(look, Card) else None if look.solid else SLATE)
                turn = 90 * ((look.size[0] > look.size[1]) != (cell.width > cell.height))
                pen.stamp(look, cell.centre, scale, -turn if self.reverse else turn, shadow=False)
        if not self.reverse:
            _cut_marks(pen, self.cells)


def grid(paper: Size, cell: Size) -> tuple[int, int]:
    return int((paper[0] - 2 * MARGIN) / cell[0]), int((paper[1] - 2 * MARGIN) / cell[1])


def sheets(parts: Sequence[Part], paper: Size) -> Iterator[tuple[Sheet, Sheet]]:
    """The front and the back of each sheet."""
    for cell, alike in groupby(sorted(parts, key=lambda part: -min(_cell(part))), _cell):
        copies = [part for part in alike for _ in range(part.copies)]
        across, down = grid(paper, cell)
        if not across * down:
            raise ValueError(f"a {type(copies[0].face).__name__} is too large for the paper")
        for start in range(0, len(copies), across * down):
            some = copies[start : start + across * down]
            front = Sheet(paper, cell, tuple((part.face, part.scale) for part in some))
            yield front, Sheet(paper, cell, tuple((part.back, part.scale) for part in some), reverse=True)


def _cell(part: Part) -> Size:
    """Upright, as the paper is."""
    short, long = sorted(part.face.size)
    return short * part.scale, long * part.scale


def _cut_marks(pen: Pen, cells: Sequence[Box]) -> None:
    xs = sorted({round(x, 2) for cell in cells for x in (cell.left, cell.right)})
    ys = sorted({round(y, 2) for cell in cells for y in (cell.top, cell.bottom)})
    for way, end in ((-1, 0), (1, -1)):
        for x in xs:
            pen.line([(x, ys[end] + way * _CLEAR), (x, ys[end] + way * (_CLEAR + _MARK))], BLACK, 0.4)
        for y in ys:
            pen.line([(xs[end] + way * _CLEAR, y), (xs[end] + way * (_CLEAR + _MARK), y)], BLACK, 0.4)
