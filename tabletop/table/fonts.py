"""Type and icons: loading, measuring, wrapping."""

from enum import Enum
from functools import cache, lru_cache
from typing import Any, Literal

import fontpkg_fraunces
import fontpkg_inter
from PIL import ImageFont

from tabletop.table.theme import SMALLEST

Align = Literal["left", "centre", "right"]
LEADING = 1.3
CAP_HEIGHT = 0.72
_INTER = str(fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf")
_FRAUNCES = str(fontpkg_fraunces.ROOT / "files" / "Fraunces[SOFT,WONK,opsz,wght].ttf")
_RULER = 256  # text is measured once at this size, so that it breaks alike in every window


class Font(Enum):
    """A file, and the settings of its variable axes."""

    TEXT = _INTER, (14, 450)
    BOLD = _INTER, (14, 640)
    TITLE = _FRAUNCES, (24, 680, 0, 0)
    ICON = "", ()

    __hash__ = object.__hash__  # an enum's own is slow, and a font is part of every key


TEXT, BOLD, TITLE = Font.TEXT, Font.BOLD, Font.TITLE


@lru_cache(maxsize=28)  # each takes half a megabyte
def face(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    path, axes = font.value
    engine = ImageFont.Layout.BASIC  # the only one that every system has, so that text is as wide on all
    loaded = ImageFont.truetype(path or _icons().__font_file__, max(1.0, pixels), layout_engine=engine)
    if axes:
        loaded.set_variation_by_axes(list(axes))
    return loaded


@cache
def glyph(icon: str) -> str:
    """The character of a Material Design icon, by its name with underscores."""
    return str(getattr(_icons(), icon))[-1]


def width(text: str, size: float, font: Font = TEXT) -> float:
    return _length(text, font) * size / _RULER


@lru_cache(maxsize=1024)
def wrap(text: str, size: float, room: float, font: Font = TEXT) -> tuple[str, ...]:
    """The text in lines no wider than the room, unless a single word is."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(f"{line} {word}", size, font) > room:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=4096)
def fit(
    text: str, size: float, room: float, height: float, font: Font
) -> tuple[float, tuple[str, ...], bool]:
    """The largest size up to `size` at which the text fits, its lines, and whether it had to be cut."""
    least = min(size, max(SMALLEST, size * 0.5))
    while True:
        lines = list(wrap(text, size, room, font))
        most = max(1, int((height + size * (LEADING - 1)) / (size * LEADING)))
        if len(lines) <= most and all(width(line, size, font) <= room + 0.01 for line in lines):
            return size, tuple(lines), False
        if size <= least:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) > most else lines[most - 1 :]
            return size, tuple(_cut(line, size, room, font) for line in lines), True
        size = max(least, size - 0.5)


@cache
def drawable(character: str, font: Font = TEXT) -> bool:
    if character.isascii() or not character.isprintable():
        return character.isprintable()
    return _shape(character, font) != _shape("\uffff", font)


def suited(line: str, font: Font) -> Font:
    """The title font has no Greek or Cyrillic, so a line with any is set in bold instead."""
    lacking = (
        font is TITLE and not line.isascii() and any(c.isalpha() and not drawable(c, TITLE) for c in line)
    )
    return BOLD if lacking else font


def _icons() -> Any:
    from fonticon_mdi7 import MDI7  # late: its 7,000 names load slowly, and a start may need none

    return MDI7


def _shape(character: str, font: Font) -> bytes:
    return bytes(face(font, 24).getmask(character))


def _cut(line: str, size: float, room: float, font: Font) -> str:
    while len(line) > 1 and width(line, size, font) > room:
        line = line[:-2] + "…"
    return line


@lru_cache(maxsize=16384)
def _length(text: str, font: Font) -> float:
    font = suited(text, font)
    return sum(_advance(character, font) for character in text)


@lru_cache(maxsize=4096)
def _advance(character: str, font: Font) -> float:
    """The basic layout does not kern these fonts, so a line is as long as its letters together."""
    return face(font, _RULER).getlength(character)
