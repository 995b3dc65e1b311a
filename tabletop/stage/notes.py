"""How large a tip or an enlarged piece is, and where it goes."""

from tabletop.stage.legibility import writing
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.layout import Piece
from tabletop.table.theme import BODY, GAP, PLAY

ENLARGED = 250  # the height of a card shown large
MAGNIFIED = 1.6


def has_small_print(piece: Piece) -> bool:
    return any(line.size * piece.scale < BODY for line in writing(piece.look))


def enlargement(piece: Piece, grow: float) -> float:
    """The scale at which a piece is shown under the pointer, or 0. With larger text, all small print is."""
    width, height = piece.look.size
    if piece.look.enlarges:
        return ENLARGED * grow / max(width, height)
    scale = min(MAGNIFIED, PLAY.width / width, PLAY.height / height)
    return scale if grow > 1 and scale > piece.scale * grow and has_small_print(piece) else 0


def beside(box: Box, size: tuple[float, float], bounds: Box) -> Box:
    """A place for a note: above a box, or below it where there is no room."""
    reach = (box.height + size[1]) / 2 + GAP
    above = box.top - size[1] - GAP >= bounds.top
    return Box.around(shifted(box.centre, 0, -reach if above else reach), size).kept_in(bounds)


def clear_of(points: list[Point], box: Box, size: tuple[float, float], bounds: Box) -> Box:
    """The usual place for a note, or one at the side if only that leaves these points in view."""
    usual, reach = beside(box, size, bounds), (box.width + size[0]) / 2 + GAP
    sides = (Box.around(shifted(box.centre, way * reach), size).kept_in(bounds) for way in (-1, 1))
    places = (place for place in (usual, *sides) if not any(map(place.holds, [box.centre, *points])))
    return next(places, usual)
