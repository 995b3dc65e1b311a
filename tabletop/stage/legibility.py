"""Finding what a player could not read: text that is cut, tiny, covered or overprinted, and stray pieces."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.table.geometry import Box
from tabletop.table.layout import Layout, Piece
from tabletop.table.looks import ScoreSheet
from tabletop.table.pen import Layer, Look, Pen, Writing
from tabletop.table.theme import SMALLEST


@lru_cache(maxsize=8192)
def writing(look: Look) -> list[Writing]:
    """The lines of text in a look."""
    pen = Pen(look.size)
    look.paint(pen)
    return pen.writing


def flaws(layout: Layout, bounds: Box, table: Box | None = None) -> Iterator[str]:
    """All that is wrong with a layout. Pieces must lie within `bounds`, and a game's within `table`."""
    pieces = [*layout.scenery, *layout.stacked()]
    boxes = [piece.box for piece in pieces]
    for index, piece in enumerate(pieces):
        room = table if table and piece.level < Layer.BARS else bounds
        if piece.key and not room.inset(-1.5).encloses(boxes[index]):
            yield f"{piece.key!r} is off the table"
        if writing(piece.look):
            yield from _own_flaws(piece.look, piece.scale)
            above = zip(pieces[index + 1 :], boxes[index + 1 :], strict=True)
            yield from _clashes(piece, [(other, box) for other, box in above if box.meets(boxes[index])])


@lru_cache(maxsize=8192)
def _own_flaws(look: Look, scale: float) -> list[str]:
    found, lines = [], writing(look)
    for index, line in enumerate(lines):
        if line.cut or not Box(0, 0, *look.size).inset(-0.5).encloses(line.box):
            found.append(f"{line.text!r} is clipped in {type(look).__name__}")
        if line.size * scale < SMALLEST - 0.01 and not look.enlarges:
            found.append(f"{line.text!r} is too small in {type(look).__name__}")
        for other in lines[:index]:
            if line.box.inset(0.5).meets(other.box):
                found.append(f"{line.text!r} overlaps {other.text!r} in {type(look).__name__}")
    return found


def _clashes(piece: Piece, near: list[tuple[Piece, Box]]) -> Iterator[str]:
    for line in writing(piece.look):
        box = piece.placed(line.box.inset(0.5))
        above = [other for other, room in near if room.meets(box)]
        for other in above:
            if not other.look.solid:
                for over in writing(other.look):
                    if other.placed(over.box.inset(0.5)).meets(box) and not _hidden(box, above):
                        yield f"{line.text!r} of {piece.key!r} overlaps {over.text!r} of {other.key!r}"
            elif not (piece.look.family or piece.look.hint or isinstance(other.look, ScoreSheet)) and _hidden(
                box, [other]
            ):
                yield f"{line.text!r} of {piece.key!r} is covered by {other.key!r}"


def _hidden(box: Box, above: list[Piece]) -> bool:
    points = [box.at(across, down) for across in (0, 0.25, 0.5, 0.75, 1) for down in (0, 1)]
    return any(other.look.solid and other.holds(point) for other in above for point in points)
