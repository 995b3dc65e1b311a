"""How a thing looks, and the pen that paints it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from math import ceil, comb, floor
from operator import mul
from typing import TYPE_CHECKING, ClassVar

from PIL import Image, ImageDraw

from tabletop.table import fonts, patches
from tabletop.table.fonts import CAP_HEIGHT, LEADING, TEXT, Align, Font
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.patches import shadowed, tinted
from tabletop.table.style import PLAIN_DRESS, Dress
from tabletop.table.theme import BODY, CREAM, SEAT_COLOURS, SEAT_SHAPES, Colour, rgba

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Change(Enum):
    """How a piece goes from one look to another."""

    SWAP = auto()
    FADE = auto()
    FLIP = auto()


class Layer(IntEnum):
    """What lies above what. Within a layer, the piece put later is on top."""

    TABLE = 0
    FLYING = 1  # a piece on its way from one zone to another
    COVER = 2  # screens, cups, bubbles
    BARS = 3


class Look(ABC):
    """A picture of something. Subclasses are frozen dataclasses: equal looks share one cached sprite."""

    solid: ClassVar[bool] = False  # casts a shadow, and hides what it lies on
    change: ClassVar[Change] = Change.SWAP
    layer: ClassVar[Layer] = Layer.TABLE
    sound: ClassVar[str] = ""  # made when it moves
    enlarges: ClassVar[bool] = False  # shown large under the pointer
    control: ClassVar[bool] = False  # plainly made to be clicked, so that it needs no halo to say so
    hint: ClassVar[bool] = False  # its words are only for while nothing lies on it

    if TYPE_CHECKING:  # a subclass may give its size as a constant, a field or a property

        @property
        def size(self) -> Size: ...

    @property
    def family(self) -> str:
        """When one piece of a family goes and another comes, the table shows one piece moving."""
        return ""

    @property
    def top(self) -> "Look":
        """What a piece that is drawn from this one looks like as it leaves."""
        return self

    @property
    def stand_in(self) -> "Look | None":
        """For a slow look of the menus: what shows until it is painted. It is then kept between runs."""
        return None

    @property
    def painted_by(self) -> tuple[str, ...]:
        """The packages, besides Tabletop's own, whose code a kept picture goes out of date with."""
        return ()

    @property
    def opened(self) -> "Look | None":
        """What it sums up, shown beside it under the pointer or the focus."""
        return None

    def tumbling(self, turn: int) -> "Look":
        """What it shows at some moment of a roll."""
        return self

    @abstractmethod
    def paint(self, pen: "Pen") -> None:
        """Paint within `pen.box`."""


@dataclass(frozen=True, slots=True)
class Writing:
    """A line that a pen wrote, kept so that checks can tell whether it can be read."""

    text: str
    box: Box
    size: float
    cut: bool


class Pen:
    """Paints in table units, from the top left of a look. With no scale it only notes what it would write."""

    def __init__(self, size: Size, scale: float = 0, multiple: int = 1, dress: Dress = PLAIN_DRESS) -> None:
        self.box, self.scale, self.dress = Box(0, 0, *size), scale, dress
        width, height = (max(1, ceil(side * scale / multiple - 1e-6)) * multiple for side in size)
        self.image = Image.new("RGBA", (width, height))
        self.writing: list[Writing] = []
        self._blank = True

    def colour(self, seat: int) -> Colour:
        """The colour of whoever sits in a seat. People keep theirs, wherever they sit."""
        return SEAT_COLOURS[self.dress.colours[seat]]

    def shape(self, seat: int) -> str:
        """The icon that goes with that colour."""
        return SEAT_SHAPES[self.dress.colours[seat]]

    def rect(
        self,
        box: Box,
        fill: Colour | None = None,
        radius: float = 0,
        edge: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        """A rectangle, filled or edged or both."""
        corner, thick = radius * self.scale, self._thick(width)
        ends = [(box.left, box.top), (box.right, box.bottom)]
        self._shape(ends, fill, lambda d, p, ink: d.rounded_rectangle(*patches.curved(p, corner), ink))
        self._shape(
            ends, edge, lambda d, p, ink: d.rounded_rectangle(*patches.curved(p, corner), None, ink, thick)
        )

    def oval(
        self, box: Box, fill: Colour | None = None, edge: Colour | None = None, width: float = 1.5
    ) -> None:
        ends, thick = [(box.left, box.top), (box.right, box.bottom)], self._thick(width)
        self._shape(ends, fill, lambda d, p, ink: d.ellipse(patches.span(p), ink))
        self._shape(ends, edge, lambda d, p, ink: d.ellipse(patches.span(p), None, ink, thick))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        edge: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        self.oval(Box.around(centre, (2 * radius, 2 * radius)), fill, edge, width)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        edge: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        self._shape(points, fill, lambda d, p, ink: d.polygon(p, ink))
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1.5) -> None:
        """A line through the points, with round ends and joints."""
        thick = self._thick(width)

        def stroke(draw: ImageDraw.ImageDraw, pixels: list[Point], ink: tuple[int, ...]) -> None:
            draw.line(pixels, ink, thick)
            reach = (thick - 1) / 2
            for x, y in pixels:
                draw.ellipse((x - reach, y - reach, x + reach, y + reach), ink)

        self._shape(points, colour, stroke, thick)

    def arc(
        self, centre: Point, radius: float, start: float, end: float, colour: Colour, width: float = 1.5
    ) -> None:
        """Part of a circle, between two bearings: 0 is up, 90 is to the right."""
        steps = max(2, int(abs(end - start) / 4))
        self.line(
            [toward(centre, start + (end - start) * n / steps, radius) for n in range(steps + 1)],
            colour,
            width,
        )

    def gradient(self, box: Box, start: Colour, end: Colour, radius: float = 0, across: bool = False) -> None:
        """A rectangle that shades from top to bottom, or from left to right."""
        if self.scale:
            strip = patches.ramp(start, end)
            patch = (strip.transpose(Image.Transpose.ROTATE_90) if across else strip).resize(
                self._pixels(box.size), Image.Resampling.NEAREST
            )
            corner = self._pixel((box.left, box.top))
            if rgba(start)[3] == rgba(end)[3] == 255:
                self._blank = False
                self.image.paste(
                    patch, corner, patches.stencil(patch.size, radius * self.scale) if radius else None
                )
            else:
                self._lay(patches.rounded(patch, radius * self.scale), corner)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        """A pool of light that fades to nothing at the radius."""
        (x, y), side = self._pixel(shifted(centre, -radius, -radius)), self._thick(2 * radius)
        left, top, right, bottom = (
            max(0, x),
            max(0, y),
            min(self.image.width, x + side),
            min(self.image.height, y + side),
        )
        if self.scale and left < right and top < bottom:  # only the part that falls on the look
            pool = patches.pool(rgba(colour)[3])
            x0, y0, x1, y1 = (edge * pool.width / side for edge in (left - x, top - y, right - x, bottom - y))
            mask = pool.resize((right - left, bottom - top), Image.Resampling.BILINEAR, (x0, y0, x1, y1))
            self._lay(tinted(mask, colour), (left, top))

    def icon(self, name: str, centre: Point, size: float, colour: Colour = CREAM, angle: float = 0) -> None:
        """A Material Design icon, such as "sword_cross"."""
        glyph = fonts.glyph(name)
        if self.scale:
            self._centred(patches.glyph_of_icon(glyph, round(size * self.scale), colour, angle), centre)

    def text(
        self,
        text: str,
        at: Point,
        size: float = BODY,
        colour: Colour = CREAM,
        font: Font = TEXT,
        align: Align = "centre",
        width: float | None = None,
    ) -> None:
        """One line, whose middle is level with `at`. It shrinks to fit `width`, or else the look."""
        left, right = at[0], self.box.width - at[0]
        room = width or {"left": right, "centre": 2 * min(left, right), "right": left}[align]
        size, lines, cut = fonts.fit(text, size, room, 0, font)
        self._write(lines[0], at, size, colour, font, align, cut)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = BODY,
        colour: Colour = CREAM,
        font: Font = TEXT,
        align: Align = "centre",
        down: float = 0.5,
    ) -> None:
        """Text wrapped, and shrunk if need be, to fit a box. `down` is 0 at its top and 1 at its bottom."""
        sizes = {size, size * self.dress.text if size < BODY else size}
        size, lines, cut = max(fonts.fit(text, one, box.width, box.height, font) for one in sizes)
        spare = box.height - size * (1 + LEADING * (len(lines) - 1))
        for number, line in enumerate(lines):
            at = box.at(_ALIGN[align], 0)[0], box.top + spare * down + size * (0.5 + LEADING * number)
            self._write(line, at, size, colour, font, align, cut)

    def stamp(
        self, look: Look, centre: Point, scale: float = 1, angle: float = 0, shadow: bool = True
    ) -> None:
        """Another look, as part of this one."""
        if self.scale:
            self._centred(
                _stamped(look, self.scale * scale, angle, look.solid and shadow, self.dress), centre
            )

    @contextmanager
    def inside(self, box: Box, radius: float = 0) -> Iterator[None]:
        """What is painted within this block is cut off at the edge of a rounded box."""
        under, self.image = self.image, Image.new("RGBA", self.image.size)
        yield
        corner = self._pixel((box.left, box.top))
        width, height = self._pixels(box.size)
        patch = self.image.crop((*corner, corner[0] + width, corner[1] + height))
        self.image = under
        self._lay(patches.rounded(patch, radius * self.scale), corner)

    def _write(
        self, line: str, at: Point, size: float, colour: Colour, font: Font, align: Align, cut: bool
    ) -> None:
        if not line.strip():
            return
        length = fonts.width(line, size, font)
        left, cap = at[0] - length * _ALIGN[align], size * CAP_HEIGHT
        self.writing.append(Writing(line, Box(left, at[1] - cap / 2, length, cap), size, cut))
        if self.scale:
            patch, right, down = patches.line_of_text(
                line, font, round(size * self.scale * 2) / 2, align, colour
            )
            x, y = self._pixel((at[0], at[1] + cap / 2))
            self._lay(patch, (x + right, y + down))

    def _shape(
        self,
        points: Sequence[Point],
        colour: Colour | None,
        draw: Callable[[ImageDraw.ImageDraw, list[Point], tuple[int, ...]], None],
        reach: int = 0,
    ) -> None:
        if not (self.scale and colour):
            return
        pixels = [(x * self.scale, y * self.scale) for x, y in points]
        ink = rgba(colour)
        blank, self._blank = self._blank, False
        if ink[3] == 255 or blank:
            draw(ImageDraw.Draw(self.image), pixels, ink)
            return
        # Pillow replaces pixels where it draws, so what lets light through goes by way of a patch.
        xs, ys = zip(*pixels, strict=True)
        left, top = max(0, floor(min(xs)) - reach), max(0, floor(min(ys)) - reach)
        right = min(self.image.width, ceil(max(xs)) + reach + 1)
        bottom = min(self.image.height, ceil(max(ys)) + reach + 1)
        if left < right and top < bottom:
            patch = Image.new("RGBA", (right - left, bottom - top))
            draw(ImageDraw.Draw(patch), [(x - left, y - top) for x, y in pixels], ink)
            self._lay(patch, (left, top))

    def _thick(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def _pixels(self, size: Size) -> tuple[int, int]:
        return self._thick(size[0]), self._thick(size[1])

    def _centred(self, patch: Image.Image, centre: Point) -> None:
        x, y = centre[0] * self.scale - patch.width / 2, centre[1] * self.scale - patch.height / 2
        self._lay(patch, (round(x), round(y)))

    def _lay(self, patch: Image.Image, corner: tuple[int, int]) -> None:
        if not self._blank:
            region = (*corner, corner[0] + patch.width, corner[1] + patch.height)
            patch = Image.alpha_composite(self.image.crop(region), patch)
        self.image.paste(patch, corner)
        self._blank = False


def curve(*points: Point, steps: int = 24) -> list[Point]:
    """Points along the Bézier curve with these control points, for `Pen.line` and `Pen.polygon`."""
    xs, ys = zip(*points, strict=True)
    return [(sum(map(mul, row, xs)), sum(map(mul, row, ys))) for row in _bernstein(len(points) - 1, steps)]


@cache
def _bernstein(degree: int, steps: int) -> list[list[float]]:
    parts = (step / steps for step in range(steps + 1))
    return [[comb(degree, n) * t**n * (1 - t) ** (degree - n) for n in range(degree + 1)] for t in parts]


def painted(
    look: Look, scale: float, oversample: int = 1, trim: bool = False, dress: Dress = PLAIN_DRESS
) -> Image.Image:
    """A look at so many pixels to the unit. `trim` cuts off empty margins, and keeps the centre."""
    pen = Pen(look.size, scale * oversample, oversample, dress)
    look.paint(pen)
    image = patches.trimmed(pen.image, oversample) if trim else pen.image
    return image.reduce(oversample) if oversample > 1 else image


@lru_cache(maxsize=12)
def _stamped(look: Look, scale: float, angle: float, shadow: bool, dress: Dress) -> Image.Image:
    image = painted(look, scale, dress=dress)
    if angle:
        image = image.rotate(-angle, Image.Resampling.BILINEAR, expand=True)
    return shadowed(image, scale) if shadow else image
