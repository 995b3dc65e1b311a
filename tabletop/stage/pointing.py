"""Pointing at things on a table: rings, arrows, and notes that keep out of the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from math import atan2, degrees, dist

from tabletop.stage.legibility import writing
from tabletop.stage.routes import Gesture
from tabletop.table.geometry import Box, Point, Size, between, shifted, turned
from tabletop.table.layout import Layout, Piece
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.sling import Sling
from tabletop.table.theme import INK, PLAY, Colour, fade

POINTER: Colour = "#7fe9ff"  # unlike the gold of what can be moved
_CLEAR, _DASH = 7, 8


@dataclass(frozen=True)
class Ring(Look):
    size: Size

    layer = Layer.COVER

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, None, 15, fade(INK, 0.7), 6)
        pen.rect(pen.box.inset(1.2), None, 14, POINTER, 3.6)


@dataclass(frozen=True)
class Arrow(Look):
    """Points to the right. One with dashes, given by where each starts, shows a drag."""

    length: int
    dashes: tuple[int, ...] | None

    layer = Layer.COVER

    @property
    def size(self) -> Size:
        return self.length, 26

    def paint(self, pen: Pen) -> None:
        tip, y = self.length - 2, pen.box.y
        spans = [(5, tip - 16)] if self.dashes is None else [(start, start + _DASH) for start in self.dashes]
        for colour, width in ((fade(INK, 0.7), 8), (POINTER, 4.5)):
            for start, end in spans:
                pen.line([(start, y), (end, y)], colour, width)
        pen.polygon([(tip, y), (tip - 20, y - 11), (tip - 20, y + 11)], POINTER, fade(INK, 0.7), 1.5)


def found(layout: Layout, pattern: str) -> Box | None:
    """The box round the pieces whose key or zone fits a pattern."""
    boxes = [
        piece.box
        for piece in layout.pieces.values()
        if fnmatchcase(piece.key, pattern) or fnmatchcase(piece.zone, pattern)
    ]
    return Box.holding(boxes) if boxes else None


def ring(layout: Layout, key: str, box: Box) -> None:
    """One in the top bar lies over the bar, and is drawn tight to stay in the window."""
    clear, layer = (2, Layer.BARS) if box.y < PLAY.top else (_CLEAR, Ring.layer)
    size = round(box.width) + 2 * clear, round(box.height) + 2 * clear
    layout.put(key, Ring(size), box.centre, layer=layer)


def arrow(layout: Layout, key: str, start: Point, end: Point, dashed: bool = False) -> None:
    if (length := round(dist(start, end))) <= 26:
        return
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    dashes = _dashes(start, end, length, words(layout)) if dashed else None
    layout.put(key, Arrow(length, dashes), between(start, end, 0.5), angle)


def _dashes(start: Point, end: Point, length: int, lines: Sequence[Box]) -> tuple[int, ...]:
    """They leave a gap where they would cross words."""
    return tuple(
        along
        for along in range(5, length - 26, 18)
        if not Box.around(between(start, end, (along + _DASH / 2) / length), (12, 12)).overlap(lines)
    )


def words(layout: Layout) -> list[Box]:
    """Every line of writing on a table."""
    pieces = *layout.scenery, *layout.pieces.values()
    return [piece.placed(line.box) for piece in pieces for line in writing(piece.look)]


def show_gesture(layout: Layout, key: str, gesture: Gesture) -> list[Box]:
    """Ring what is to be clicked or dragged, with an arrow to where it goes. Returns their boxes."""
    boxes = [_showing(layout, layout.pieces[piece]) for piece in gesture if piece]
    ring(layout, f"{key} ring", boxes[0])
    if len(boxes) > 1:
        ring(layout, f"{key} goal", boxes[1])
        tip = boxes[1].centre if boxes[1].meets(boxes[0]) else edge(boxes[1].inset(_CLEAR), boxes[0].centre)
        arrow(layout, f"{key} arrow", edge(boxes[0], boxes[1].centre), tip, dashed=True)
    return boxes


def _showing(layout: Layout, piece: Piece) -> Box:
    """A piece's box, less what others of its zone or family lie over, and with any caption on its edge."""
    box, stack = piece.box, layout.stacked()
    for other in stack[stack.index(piece) + 1 :]:
        akin = other.zone == piece.zone or (piece.look.family and other.look.family == piece.look.family)
        if akin and other.box.meets(box):
            box = _beside(box, other.box)
    captions = (
        line for line in words(layout) if line.meets(box) and box.left < line.left < line.right < box.right
    )
    return Box.holding([box, *captions])


def _beside(box: Box, cover: Box) -> Box:
    """The largest strip of a box that lies to one side of a cover; or all of it, if that is a mere sliver."""
    strip = max(
        Box(box.left, box.top, cover.left - box.left, box.height),
        Box(cover.right, box.top, box.right - cover.right, box.height),
        Box(box.left, box.top, box.width, cover.top - box.top),
        Box(box.left, cover.bottom, box.width, box.bottom - cover.bottom),
        key=_area,
    )
    return strip if min(strip.size) > 2 * _CLEAR else box


def show_pull(layout: Layout, key: str, sling: Sling, angle: int, power: int) -> list[Box]:
    """An arrow along which to pull for a throw. Returns the boxes of its ends."""
    grip = sling.area.at(0.42, 0.3)
    ends = [Box.around(at, (24, 24)) for at in (grip, shifted(grip, *sling.pull(angle, power)))]
    for number, end in enumerate(ends):
        ring(layout, f"{key} ring {number} of the pull", end)
    arrow(layout, f"{key} arrow", edge(ends[0], ends[1].centre), ends[1].centre, dashed=True)
    return ends


def edge(box: Box, toward: Point) -> Point:
    """Where a line from the centre to a point leaves the ring round a box."""
    across, down = abs(toward[0] - box.x), abs(toward[1] - box.y)
    part = min((box.width / 2 + _CLEAR) / (across or 1e-6), (box.height / 2 + _CLEAR) / (down or 1e-6), 1)
    return between(box.centre, toward, part)


def room(layout: Layout, size: Size, subjects: Sequence[Box], gap: float) -> Box:
    """A place for a note: off its subjects, near the first of them, and over as little else as can be."""
    pieces = [piece for piece in layout.pieces.values() if piece.level < Layer.BARS]
    others = [piece.box.inset(-2) for piece in pieces if piece.look.solid or _area(piece.box) < 20_000]
    others += [piece.placed(line.box).inset(-9) for piece in pieces for line in writing(piece.look)]
    for piece in pieces:
        if isinstance(piece.look, Arrow):
            reach = piece.look.length // 2
            along = (shifted(piece.at, *turned((x, 0), piece.angle)) for x in range(-reach, reach, 20))
            others += [Box.around(point, (60, 60)) for point in along] * 3
    near, clear = subjects[0] if subjects else Box(*PLAY.centre, 0, 0), [box.inset(-gap) for box in subjects]
    used = [piece.box for piece in pieces if piece.key in layout.clicks or piece.key in layout.drags]

    def cost(place: Box) -> float:
        away = dist(edge(near, place.centre), edge(place, near.centre))
        covered = 60 * place.overlap(clear) + 8 * place.overlap(used) + place.overlap(others)
        return covered + size[0] * size[1] * away / 700

    centres = PLAY.inset(size[0] / 2 + 8, size[1] / 2 + 8)
    places = [centres.at(across / 16, down / 10) for across in range(17) for down in range(11)]
    beside = near.inset(-size[0] / 2 - gap, -size[1] / 2 - gap)
    places += [beside.at(*side) for side in ((0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5))]
    return min((Box.around(place, size).kept_in(PLAY.inset(8)) for place in places), key=cost)


def _area(box: Box) -> float:
    return box.width * box.height
