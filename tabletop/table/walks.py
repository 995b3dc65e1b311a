"""Pawns that walk: the places they may be dragged to, the path shown on the way, and the walk itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees
from typing import ClassVar

from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Point, Size, between
from tabletop.table.layout import Action, Layout, Way
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, INK, SMALL, Colour

STRIDE = 0.16  # seconds for one step


@dataclass(frozen=True)
class Footing(Look):
    """A place to stand. It barely shows until a pawn is lifted, and then it lights up."""

    size: Size
    dot: Colour | None = None

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box.inset(4), "#ffffff0a", min(self.size) / 5)
        pen.circle(pen.box.centre, 4, self.dot)


@dataclass(frozen=True)
class Patch(Look):
    """Nothing to see: a place that has a tip, or refuses a piece."""

    size: Size

    def paint(self, pen: Pen) -> None:
        pass


@dataclass(frozen=True)
class Track(Look):
    """What one step leaves behind, pointing up."""

    icon: str

    size: ClassVar[Size] = (20, 20)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, CREAM, INK, 1)
        pen.icon(self.icon, pen.box.centre, 15, INK)


@dataclass(frozen=True)
class Paces(Look):
    """How many steps a path takes, shown at its end."""

    steps: int

    size: ClassVar[Size] = (22, 22)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, INK, CREAM, 1.2)
        pen.text(str(self.steps), pen.box.centre, SMALL, CREAM, BOLD)


def bearing(start: Point, end: Point) -> float:
    """The angle that turns something which points up to point along a step."""
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


def walking(points: Sequence[Point]) -> Way | None:
    """The way of a pawn that has just walked through these points, and stands on the last."""
    return Way(tuple(points[:-1]), STRIDE * (len(points) - 1)) if len(points) > 1 else None


def offer_walk(
    table: Layout, pawn: str, target: str, action: Action, points: Sequence[Point], icon: str = "shoe_print"
) -> None:
    """Let a pawn be dragged to a target, and show the path through `points` while it is aimed there."""
    table.drag(pawn, target, action)
    for start, end in pairwise(points):
        table.preview(pawn, target, Track(icon), between(start, end, 0.6), bearing(start, end))
    table.preview(pawn, target, Paces(len(points) - 1), points[-1])
