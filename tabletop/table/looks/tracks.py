"""Tracks: a line of numbered steps, with markers that move along it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.layout import Layout, Traits
from tabletop.table.looks.widgets import Panel
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, SHADE, SMALL, Colour
from tabletop.table.zones import row


@dataclass(frozen=True, slots=True)
class Step:
    """A few letters or an icon, or both side by side. A step with no fill is a gap in the track."""

    text: str = ""
    icon: str = ""
    fill: Colour | None = SHADE
    ink: Colour = CREAM


@dataclass(frozen=True)
class Track(Look):
    """Steps from left to right, or from the top down. Markers may hide what is printed on them."""

    steps: tuple[Step, ...]
    size: Size
    upright: bool = False
    points: float = SMALL
    gap: float = 2

    hint = True

    def cells(self, centre: Point) -> list[Box]:
        """Where each step is, when the track lies at a point."""
        box = Box.around(centre, self.size)
        return (box.rows if self.upright else box.columns)(len(self.steps), self.gap)

    def paint(self, pen: Pen) -> None:
        for step, cell in zip(self.steps, self.cells(pen.box.centre), strict=True):
            pen.rect(cell, step.fill, 6)
            aside = 0.22 if step.text and step.icon else 0
            pen.text(step.text, cell.at(0.5 - aside, 0.5), self.points, step.ink, BOLD, width=cell.width)
            if step.icon:
                pen.icon(step.icon, cell.at(0.5 + aside, 0.5), min(cell.size) * 0.62, step.ink)

    def put_steps(self, table: Layout, name: str, centre: Point, tips: Sequence[str]) -> list[str]:
        """Make each step a piece of its own, for a tip and for gestures. Returns their keys."""
        return [
            table.put(f"{name} {number}", Panel(cell.size, "#ffffff08", radius=6), cell.centre, tip=tip)
            for number, (cell, tip) in enumerate(zip(self.cells(centre), tips, strict=True))
        ]

    def put_markers(
        self, table: Layout, centre: Point, markers: Sequence[tuple[str, Look, int]], **traits: Unpack[Traits]
    ) -> None:
        """Put each (key, look, step). Markers share a step side by side, and stop at the track's ends."""
        places = [min(max(step, 0), len(self.steps) - 1) for *_, step in markers]
        cells = self.cells(centre)
        for number, ((key, look, _), place) in enumerate(zip(markers, places, strict=True)):
            width = look.size[0] * traits.get("scale", 1)
            spots = row(cells[place].centre, places.count(place), width, max(0, cells[place].width - width))
            table.put(key, look, spots[places[:number].count(place)].at, **traits)
