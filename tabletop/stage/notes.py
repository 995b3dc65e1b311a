"""How large a tip or an enlarged piece is, and where it goes."""

from collections.abc import Sequence

from tabletop.stage.legibility import writing
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.layout import Piece
from tabletop.table.theme import BODY, GAP, PLAY

ENLARGED = 250  # the height of a card shown large
MAGNIFIED = 1.6
_SIDES = ((0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5), (0, 0), (1, 0), (0, 1), (1, 1))  # the likeliest first


def has_small_print(piece: Piece) -> bool:
    return any(line.size * piece.scale < BODY for line in writing(piece.look))


def enlargement(piece: Piece, grow: float) -> float:
    """The scale at which a piece is shown under the pointer, or 0. With larger text, all small print is."""
    width, height = piece.look.size
    if piece.look.enlarges:
        return ENLARGED * grow / max(width, height)
    scale = min(MAGNIFIED, PLAY.width / width, PLAY.height / height)
    return scale if grow > 1 and scale > piece.scale * grow and has_small_print(piece) else 0


def beside(
    subjects: Sequence[Box],
    size: Size,
    bounds: Box,
    usable: Sequence[Box],
    words: Sequence[Box] = (),
    sides: Sequence[Point] = _SIDES,
) -> Box:
    """A place by the last subject: off all of them and, if it can be, off what is usable, then off words."""
    round_it = subjects[-1].inset(-size[0] / 2 - GAP, -size[1] / 2 - GAP)
    places = [Box.around(round_it.at(*side), size).kept_in(bounds) for side in sides]
    return min(
        places,
        key=lambda place: (100 * place.overlap(subjects) + place.overlap(usable), place.overlap(words)),
    )
