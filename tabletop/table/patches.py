"""Small pillow images that the pen lays down: ramps, glows, lines of text, icons and shadows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFilter

from tabletop.table import fonts
from tabletop.table.fonts import Align, Font
from tabletop.table.geometry import Point
from tabletop.table.theme import Colour, fade, rgba

SHADOW_ROOM, SHADOW_BLUR, SHADOW_DROP, SHADOW_OPACITY = 14, 4, 3.5, 0.42
_SHADOW_LEVELS = [round(cover * SHADOW_OPACITY) for cover in range(256)]


def padded(image: Image.Image, scale: float) -> Image.Image:
    """The image with room round it for a shadow or a halo."""
    room = ceil(SHADOW_ROOM * scale)
    return image.crop((-room, -room, image.width + room, image.height + room))


def trimmed(image: Image.Image, step: int) -> Image.Image:
    """Less its empty margins, cut alike on opposite sides and in whole steps."""
    width, height = image.size
    left, top, right, bottom = image.getbbox() or (width // 2, height // 2) * 2
    x, y = (
        max(0, spare // step - 2) * step for spare in (min(left, width - right), min(top, height - bottom))
    )
    return image.crop((x, y, width - x, height - y)) if x or y else image


def blurred(mask: Image.Image, units: float, scale: float) -> Image.Image:
    shrink = max(1, int(scale * 1.5))  # a blur needs few pixels
    soft = mask.reduce(shrink).filter(ImageFilter.GaussianBlur(units * scale / shrink))
    return soft.resize(mask.size, Image.Resampling.BILINEAR)


def shadowed(image: Image.Image, scale: float) -> Image.Image:
    image = padded(image, scale)
    soft = blurred(image.getchannel("A"), SHADOW_BLUR, scale).point(_SHADOW_LEVELS)
    drop = round(SHADOW_DROP * scale)
    return Image.alpha_composite(
        tinted(soft.crop((0, -drop, soft.width, soft.height - drop)), "#000000"), image
    )


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    patch = Image.new("RGBA", mask.size, rgba(fade(colour, 1)))
    patch.putalpha(mask)
    return patch


def rounded(patch: Image.Image, radius: float) -> Image.Image:
    if radius:
        cut = Image.new("RGBA", patch.size)
        cut.paste(patch, mask=stencil(patch.size, radius))
        return cut
    return patch


def stencil(size: tuple[int, int], radius: float) -> Image.Image:
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).rounded_rectangle(*curved([(0, 0), size], radius), 255)
    return mask


def curved(ends: Sequence[Point], radius: float) -> tuple[tuple[int, int, int, int], float]:
    """A span, and a radius that fits it. Pillow raises on some boxes whose corners would meet."""
    left, top, right, bottom = corners = span(ends)
    return corners, max(0, min(round(radius), min(right - left, bottom - top) // 2 - 1))


def span(ends: Sequence[Point]) -> tuple[int, int, int, int]:
    """Two corners as pillow wants them: both inside the shape."""
    (left, top), (right, bottom) = ((round(x), round(y)) for x, y in ends)
    return left, top, max(left, right - 1), max(top, bottom - 1)


@lru_cache(maxsize=256)
def ramp(start: Colour, end: Colour) -> Image.Image:
    steps = Image.frombytes("L", (1, 256), bytes(range(256)))
    first, last = (Image.new("RGBA", steps.size, rgba(colour)) for colour in (start, end))
    return Image.composite(last, first, steps)


@lru_cache(maxsize=32)
def pool(opacity: int) -> Image.Image:
    return Image.radial_gradient("L").point(lambda far: opacity * max(0.0, 1 - far / 181) ** 2)


def line_of_text(
    line: str, font: Font, pixels: float, align: Align, colour: Colour
) -> tuple[Image.Image, int, int]:
    """A line of text, and how far its corner is from its anchor."""
    return (_figures if len(line) * pixels < 150 else _lines)(line, font, pixels, align, colour)


def _line(line: str, font: Font, pixels: float, align: Align, colour: Colour) -> tuple[Image.Image, int, int]:
    suited, x, placed = fonts.suited(line, font), 0, []
    for character in line:
        letter, left, top, advance = _letter(character, suited, pixels)
        if letter:
            placed.append((letter, x + left, top))
        x += advance
    left, top = min((at for _, at, _ in placed), default=0), min((at for _, _, at in placed), default=0)
    right = max((at + letter.width for letter, at, _ in placed), default=1)
    bottom = max((at + letter.height for letter, _, at in placed), default=1)
    mask = Image.new("L", (right - left, bottom - top))
    draw, ink = ImageDraw.Draw(mask), rgba(colour)[3]
    for letter, across, down in placed:
        draw.bitmap((across - left, down - top), letter, ink)
    left -= {"left": 0, "centre": (x + 1) // 2, "right": x}[align]
    # Each letter's width is rounded to pixels, so the line is brought to the width that it was measured at.
    stretch = fonts.width(line, pixels, font) / max(1, x)
    if (width := max(1, round(mask.width * stretch))) != mask.width:
        mask = mask.resize((width, mask.height), Image.Resampling.BILINEAR)
    return tinted(mask, colour), round(left * stretch), top


@lru_cache(maxsize=3072)
def _letter(character: str, font: Font, pixels: float) -> tuple[Image.Image | None, int, int, int]:
    """Its shape, how far its corner is from where it stands, and how far on the next one stands."""
    face = fonts.face(font, pixels)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top)) if right > left and bottom > top else None
    if mask:
        ImageDraw.Draw(mask).text((-left, -top), character, 255, face, "ls")
    return mask, left, top, round(face.getlength(character))


# A log repeats a few long lines, and a track many small figures.
_lines, _figures = lru_cache(maxsize=24)(_line), lru_cache(maxsize=256)(_line)


@lru_cache(maxsize=32)
def glyph_of_icon(glyph: str, pixels: int, colour: Colour, angle: float) -> Image.Image:
    side = ceil(pixels * 1.1) + 2
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).text(
        (side / 2, side / 2), glyph, rgba(colour)[3], fonts.face(Font.ICON, pixels), "mm"
    )
    return tinted(mask.rotate(-angle, Image.Resampling.BILINEAR, expand=True) if angle else mask, colour)
