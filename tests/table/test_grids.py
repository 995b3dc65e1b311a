from tabletop.table.geometry import Box
from tabletop.table.grids import Grid
from tabletop.table.layout import Layout
from tabletop.table.looks import Slot


def test_each_cell_takes_a_piece_or_says_why_not():
    table, grid = Layout(), Grid("board", Box(0, 0, 20, 10), 2, 1)
    grid.put(table, [Slot((10, 10))] * 2)
    grid.offer(table, "pawn", lambda cell: f"go {cell}", lambda cell: "" if cell else "Too near.")
    assert table.pieces[grid.key(1)].at == (15, 5)
    assert table.drags == {"pawn": {grid.key(1): "go 1"}}
    assert table.refusals == {("pawn", grid.key(0)): "Too near."}
