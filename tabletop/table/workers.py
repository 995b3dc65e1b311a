"""Worker placement: the figures, and the spaces at a site that they stand on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.pen import Look, Pen
from tabletop.table.table import Table
from tabletop.table.theme import CREAM, GOLD, INK, darker, fade, lighter
from tabletop.table.zones import row

_HALF = ((20, 17), (27, 18), (38, 24), (39, 29), (29, 29), (36, 44), (35, 47), (25, 47), (20, 39))
_BODY = (*_HALF, *((40 - x, y) for x, y in reversed(_HALF)))
STANDING = 0.72  # the scale of a worker on a space


@dataclass(frozen=True)
class Worker(Look):
    """A wooden figure with its seat's shape on its chest. A chief wears a wide hat."""

    seat: int
    chief: bool = False

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (40, 48)

    @property
    def family(self) -> str:
        return f"worker {self.seat} {self.chief}"

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        rim = lighter(colour, 0.75)
        pen.circle((20, 12), 8.5, colour, rim, 1.4)
        pen.polygon(_BODY, colour, rim, 1.4)
        pen.circle((20, 14), 6, colour)
        pen.icon(pen.shape(self.seat), (20, 28), 13, CREAM)
        if self.chief:
            pen.rect(Box(12, 0, 16, 9), GOLD, 4, darker(GOLD, 0.5), 1)
            pen.oval(Box(2, 5, 36, 7), GOLD, darker(GOLD, 0.5), 1)


@dataclass(frozen=True)
class Space(Look):
    """Room for one worker. An icon marks a space that gives something more."""

    icon: str = ""

    size: ClassVar[Size] = (32, 22)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, GOLD if self.icon else fade(CREAM, 0.75), fade(INK, 0.6), 1.2)
        if self.icon:
            pen.icon(self.icon, pen.box.centre, 15, INK)


def put_crew(
    table: Table,
    site: str,
    feet: Point,
    spaces: Sequence[tuple[Space, str]],
    crew: Sequence[Worker],
    most: float,
) -> None:
    """A site's spaces, each with its tip, and the workers on them. A crew that is too large closes up."""
    spots = row(feet, max(len(spaces), len(crew)), Space.size[0] + 4, most)
    for number, ((space, tip), spot) in enumerate(zip(spaces, spots, strict=False)):
        table.put(f"{site} space {number}", space, spot.at, tip=tip)
    for number, (worker, spot) in enumerate(zip(crew, spots, strict=False)):
        tip = f"Taken by {table.name(worker.seat)}."
        table.put(f"{site} worker {number}", worker, shifted(spot.at, 0, -12), scale=STANDING, tip=tip)


def offer_site(table: Table, site: str, moves: Mapping[str, str], why_not: str) -> None:
    """Let each worker, by its key, be dragged to a site for its move. The site says why one cannot come."""
    for key, move in moves.items():
        table.drag(key, site, move)
        if move not in table.moves:
            table.refuse(key, why_not, site)
    if not any(move in table.moves for move in moves.values()):
        table.refuse(site, why_not)
