"""Looks as pygame surfaces, cached within a bound."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple, Protocol
from zlib import crc32

import pygame
from PIL import Image, ImageChops, ImageFilter

from tabletop.stage import album
from tabletop.table.patches import blurred, padded, shadowed, tinted
from tabletop.table.pen import Look, painted
from tabletop.table.style import PLAIN_DRESS, Dress
from tabletop.table.theme import BLACK, GOLD, WHITE, fade, rgba

CACHE_BYTES, CACHED_WINDOWS = 56_000_000, 6  # the cache holds whichever is more
_SHARP, _SPIN, _LARGE = 2.2, 10, 500_000  # pixels to the unit, degrees, and bytes
MOST_PAINTED = 3_000_000  # pixels; larger looks are oversampled less


class Coat(Enum):
    """What to make of a look."""

    PLAIN = auto()
    DIM = auto()
    OFFER = auto()  # the halo of what can be moved
    TARGET = auto()  # of where it can go
    FOCUS = auto()
    LIFTED = auto()  # the shadow of a piece in the air

    __hash__ = object.__hash__  # an enum's own is slow


# Colour, the width of the ring, and the strength of the glow beyond it.
_HALOS = {Coat.OFFER: (GOLD, 2.6, 0.7), Coat.TARGET: (GOLD, 3.8, 1.0), Coat.FOCUS: (WHITE, 4.2, 0.6)}
_BODY = [max(0, cover - 128) * 2 for cover in range(256)]  # a shadow is no part of a shape
_ALL = [min(255, cover * 32) for cover in range(256)]


class Picture(Hashable, Protocol):
    """All that is needed to paint something, in this process or another."""

    def make(self, part: "Callable[[Picture], pygame.Surface]") -> pygame.Surface:
        """`part` gives the pictures that this one is made from."""


class Order(NamedTuple):
    """A look at so many pixels to the unit, centred on its surface."""

    look: Look
    scale: float
    dress: Dress = PLAIN_DRESS
    coat: Coat = Coat.PLAIN
    angle: int = 0

    def make(self, part: Callable[[Picture], pygame.Surface]) -> pygame.Surface:
        look, scale, dress, coat, angle = self
        cache.painted += 1
        if angle:  # turning blurs, so a small look is turned from a picture of twice the size
            detail = 2 if look.size[0] * look.size[1] * scale**2 < 150_000 and scale < 2.5 else 1
            return pygame.transform.rotozoom(
                part(Order(look, scale * detail, dress, coat)), -angle, 1 / detail
            )
        if coat is Coat.PLAIN:
            return _plain(look, scale, dress)
        return _coated(part(Order(look, scale, dress)), scale, coat, look.solid)


class _Cache:
    """Surfaces by key, the least recently used going first."""

    def __init__(self, most: int) -> None:
        self._most = most
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._private: dict[Hashable, set[Hashable]] = {}  # for whom, where it was never painted for all
        self.bytes = 0
        self.painted = 0  # how many looks this process has painted, for the benchmark

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        found = self.surfaces.get(key)
        if found is None:
            self.put(key, found := make())
        else:
            self.surfaces.move_to_end(key)
        return found

    def has(self, key: Hashable, viewer: Hashable = None) -> bool:
        """Whether it is here, and was painted for this viewer or for everyone."""
        try:
            self.surfaces.move_to_end(key)
        except KeyError:
            return False
        return viewer in self._private.get(key, (viewer,))

    def put(self, key: Hashable, surface: pygame.Surface, viewer: Hashable = None) -> None:
        if viewer is None:
            self._private.pop(key, None)
        elif key in self._private or key not in self.surfaces:
            self._private.setdefault(key, set()).add(viewer)
        if key not in self.surfaces:
            self.surfaces[key] = surface
            self.bytes += _weight(surface)
        while self.bytes > self._most:
            oldest, gone = self.surfaces.popitem(last=False)
            self.bytes -= _weight(gone)
            self._private.pop(oldest, None)

    def limit(self, most: int) -> None:
        self._most = most

    def suit(self, pixels: tuple[int, int]) -> None:
        """Make room for a window of this size."""
        self.limit(max(CACHE_BYTES, CACHED_WINDOWS * 4 * pixels[0] * pixels[1]))

    def clear(self) -> None:
        self.surfaces.clear()
        self._private.clear()
        self.bytes = 0


cache = _Cache(CACHE_BYTES)
_passing = _Cache(CACHE_BYTES // 8)  # kept apart, so that an animation does not push out what is at rest


def drawn(picture: Picture) -> pygame.Surface:
    """From the cache, or else painted here and now."""
    return cache.get(picture, lambda: picture.make(drawn))


def order(look: Look, scale: float, dress: Dress, coat: Coat = Coat.PLAIN, angle: float = 0) -> Order:
    return Order(look, round(scale, 3), dress, coat, round(angle) % 360)


def sprite(
    look: Look, scale: float, dress: Dress = PLAIN_DRESS, coat: Coat = Coat.PLAIN, angle: float = 0
) -> pygame.Surface:
    return drawn(order(look, scale, dress, coat, angle))


def passing(still: pygame.Surface, turn: int, zoom: float, squeeze: float, scale: float) -> pygame.Surface:
    """A picture in a pose that lasts for a moment, and so is drawn coarsely."""
    size = max(1, round(still.get_width() * zoom * squeeze)), max(1, round(still.get_height() * zoom))
    # Nobody sees the steps in something that flips or spins, or that moves at a great size.
    coarse = scale > _SHARP or squeeze < 1 or abs(turn) > _SPIN or _weight(still) > _LARGE

    def make() -> pygame.Surface:
        if turn and not coarse:
            return pygame.transform.rotozoom(still, -turn, zoom)
        sized = (pygame.transform.scale if coarse else pygame.transform.smoothscale)(still, size)
        return pygame.transform.rotate(sized, -turn) if turn else sized

    return _passing.get((still, turn, size), make)


def ready(look: Look, scale: float, dress: Dress) -> bool:
    """Whether a look can be shown with no painting, from memory or from an earlier run."""
    key = order(look, scale, dress)
    if key not in cache.surfaces and (kept := album.fetch(look, key.scale, dress)):
        cache.put(key, kept)
    return key in cache.surfaces


def release_memory() -> None:
    """Painting leaves holes in the heap, which glibc gives back to the system only when asked."""
    _glibc("malloc_trim", 0)


def retain_memory() -> None:
    """Until `release_memory`. Fresh pages for every large picture are a quarter of the time that it takes."""
    for threshold in (-1, -3):  # M_TRIM_THRESHOLD and M_MMAP_THRESHOLD
        _glibc("mallopt", threshold, 32 << 20)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)


def to_surface(image: Image.Image) -> pygame.Surface:
    """In the byte order of a window's pixels, which blits fastest."""
    return pygame.image.frombuffer(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def to_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _plain(look: Look, scale: float, dress: Dress) -> pygame.Surface:
    oversample = 3 if scale < 1.4 else 2
    while oversample > 1 and look.size[0] * look.size[1] * (scale * oversample) ** 2 > MOST_PAINTED:
        oversample -= 1
    image = painted(look, scale, oversample, not look.solid, dress)
    surface = to_surface(shadowed(image, scale) if look.solid else image)
    if look.stand_in:
        album.keep(look, scale, surface, dress)
    return surface


def _coated(plain: pygame.Surface, scale: float, coat: Coat, solid: bool) -> pygame.Surface:
    if coat is Coat.DIM:
        dim = plain.copy()
        dim.fill((150, 150, 158, 255) if solid else (255, 255, 255, 110), None, pygame.BLEND_RGBA_MULT)
        return dim
    cover = Image.frombytes("RGBA", plain.get_size(), plain.get_buffer().raw).getchannel("A")
    shape = cover.point(_BODY) if solid else padded(cover.point(_ALL), scale)

    def outline() -> pygame.Surface:
        return to_surface(_lifted(shape, scale) if coat is Coat.LIFTED else _halo(shape, scale, coat, solid))

    # All the cards of a deck have one shape, and so one halo.
    return cache.get((crc32(shape.tobytes()), shape.size, scale, coat, solid), outline)


def _lifted(shape: Image.Image, scale: float) -> Image.Image:
    return tinted(blurred(shape, 5, scale).point(lambda value: value * 0.35), BLACK)


def _halo(shape: Image.Image, scale: float, coat: Coat, solid: bool) -> Image.Image:
    colour, ring, glow = _HALOS[coat]
    near = shape.filter(ImageFilter.GaussianBlur(ring * scale * 0.8)).point(
        lambda v: min(255, max(0, v - 18) * 10)
    )
    far = blurred(shape, 5, scale).point(lambda value: min(255, value * 1.6 * glow))
    halo = ImageChops.lighter(near, far)
    if not solid:  # what lets light through gets a wash, not a slab
        wash = rgba(fade(colour, 0.16 if coat is Coat.TARGET else 0.04))[3]
        halo = Image.composite(Image.new("L", shape.size, wash), halo, shape)
    return tinted(halo, colour)


def _weight(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * 4
