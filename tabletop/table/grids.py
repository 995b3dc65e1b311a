"""A board of cells that light up for a lifted piece, or say why they will not take it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from tabletop.table.geometry import Box
from tabletop.table.layout import Action, Layout
from tabletop.table.pen import Look


@dataclass(frozen=True)
class Grid:
    """Cells count row by row from the top left."""

    name: str
    box: Box
    columns: int
    rows: int

    @cached_property
    def cells(self) -> list[Box]:
        return self.box.grid(self.columns, self.rows)

    def key(self, cell: int) -> str:
        return f"{self.name} cell {cell}"

    def put(self, table: Layout, looks: Iterable[Look]) -> None:
        """One look for each cell."""
        for cell, (look, box) in enumerate(zip(looks, self.cells, strict=True)):
            table.put(self.key(cell), look, box.centre)

    def offer(
        self, table: Layout, piece: str, action: Callable[[int], Action], why_not: Callable[[int], str]
    ) -> None:
        """Let a piece be dragged to each cell for which `why_not` has nothing to say."""
        for cell in range(len(self.cells)):
            if why := why_not(cell):
                table.refuse(piece, why, self.key(cell))
            else:
                table.drag(piece, self.key(cell), action(cell))
