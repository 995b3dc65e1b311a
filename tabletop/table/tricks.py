"""A trick: a card from each player round a centre, with the one that is winning raised."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletop.table.geometry import Point, shifted
from tabletop.table.layout import Layout
from tabletop.table.looks import Tag
from tabletop.table.pen import Look
from tabletop.table.theme import GOLD, INK, SMALLEST

RAISED, LIFT = 1.12, 6
_WINNING = Tag("winning", "crown", GOLD, INK, SMALLEST)


class Play(NamedTuple):
    look: Look
    reach: Point  # from the centre, toward its player
    winning: bool = False


def lay_trick(table: Layout, centre: Point, plays: Iterable[Play], scale: float = 1, taker: str = "") -> None:
    """Put a trick's cards. When they leave the table they fly to the piece with the key `taker`."""
    for look, reach, winning in sorted(plays, key=lambda play: play.winning):
        at, zoom = shifted(centre, reach[0], reach[1] - LIFT * winning), scale * (RAISED if winning else 1)
        table.put(f"trick {reach}", look, at, scale=zoom, origin=taker)
        if winning:  # on the side away from the other cards
            clear = look.size[1] * zoom / 2 + _WINNING.size[1] / 2 - 2
            table.put("trick winning", _WINNING, shifted(at, 0, clear if reach[1] > 0 else -clear))
