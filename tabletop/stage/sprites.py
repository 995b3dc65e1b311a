"""Looks as pygame surfaces: painted on first use, and cached within a bound."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum, auto
from zlib import crc32

import pygame
from PIL import Image, ImageChops, ImageFilter

from tabletop.stage import album
from tabletop.table.patches import blurred, padded, shadowed, tinted
from tabletop.table.pen import Look, painted
from tabletop.table.style import PLAIN_DRESS, Dress
from tabletop.table.theme import BLACK, GOLD, WHITE, fade, rgba

CACHE_BYTES, CACHED_WINDOWS = 56_000_000, 6  # the cache holds whichever is more
_SHARP = 2.2  # pixels to the unit
MOST_PAINTED = 3_000_000  # pixels; larger looks are oversampled less


class Coat(Enum):
    """What to make of a look."""

    PLAIN = auto()
    DIM = auto()
    OFFER = auto()  # the halo of what can be moved
    TARGET = auto()  # of where it can go
    FOCUS = auto()
    LIFTED = auto()  # the shadow of a piece in the air


# Colour, the width of the ring, and the strength of the glow beyond it.
_HALOS = {Coat.OFFER: (GOLD, 2.6, 0.7), Coat.TARGET: (GOLD, 3.8, 1.0), Coat.FOCUS: (WHITE, 4.2, 0.6)}
_BODY = [max(0, cover - 128) * 2 for cover in range(256)]  # a shadow is no part of a shape
_ALL = [min(255, cover * 32) for cover in range(256)]


class _Cache:
    """Surfaces by key, the least recently used going first."""

    def __init__(self, most: int) -> None:
        self._most = most
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.bytes = 0
        self.painted = 0  # how many looks have been painted, for the benchmark

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        found = self.surfaces.get(key)
        if found is not None:
            self.surfaces.move_to_end(key)
            return found
        made = self.surfaces[key] = make()
        self.bytes += _weight(made)
        while self.bytes > self._most and len(self.surfaces) > 1:
            self.bytes -= _weight(self.surfaces.popitem(last=False)[1])
        return made

    def suit(self, pixels: tuple[int, int]) -> None:
        """Make room for a window of this size."""
        self._most = max(CACHE_BYTES, CACHED_WINDOWS * 4 * pixels[0] * pixels[1])

    def clear(self) -> None:
        self.surfaces.clear()
        self.bytes = 0


cache = _Cache(CACHE_BYTES)
_passing = _Cache(CACHE_BYTES // 8)  # kept apart, so that an animation does not push out what is at rest


def sprite(
    look: Look,
    scale: float,
    dress: Dress = PLAIN_DRESS,
    coat: Coat = Coat.PLAIN,
    angle: float = 0,
    zoom: float = 1,
    passing: bool = False,
) -> pygame.Surface:
    """A look at so many pixels to the unit, centred on its surface. A `passing` pose is drawn coarsely."""
    scale, angle, zoom = round(scale, 3), round(angle) % 360, round(zoom, 2)
    if not angle and zoom == 1:
        return _flat(look, scale, dress, coat)
    if passing:
        flat = _flat(look, scale, dress, coat)
        if scale > _SHARP:  # nobody sees the steps in something that moves at this size
            size = max(1, round(flat.get_width() * zoom)), max(1, round(flat.get_height() * zoom))
            return _passing.get(
                (flat, angle, zoom),
                lambda: pygame.transform.rotate(pygame.transform.scale(flat, size), -angle),
            )
        return _passing.get((flat, angle, zoom), lambda: pygame.transform.rotozoom(flat, -angle, zoom))
    # Turning blurs, so a small look is turned from a picture of twice the size.
    detail = 2 if look.size[0] * look.size[1] * scale**2 < 150_000 and scale < 2.5 else 1
    return cache.get(
        (look, scale, dress, coat, angle, zoom),
        lambda: pygame.transform.rotozoom(_flat(look, scale * detail, dress, coat), -angle, zoom / detail),
    )


def ready(look: Look, scale: float, dress: Dress) -> bool:
    """Whether a look can be shown with no painting, from memory or from an earlier run."""
    key = look, round(scale, 3), dress, Coat.PLAIN
    if key not in cache.surfaces and (kept := album.fetch(look, key[1], dress)):
        cache.get(key, lambda: kept)
    return key in cache.surfaces


def release_memory() -> None:
    """Painting leaves holes in the heap, which glibc gives back to the system only when asked."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def to_surface(image: Image.Image) -> pygame.Surface:
    """In the byte order of a window's pixels, which blits fastest."""
    return pygame.image.frombuffer(image.tobytes("raw", "BGRA"), image.size, "BGRA")


def to_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _flat(look: Look, scale: float, dress: Dress, coat: Coat) -> pygame.Surface:
    return cache.get((look, scale, dress, coat), lambda: _make(look, scale, dress, coat))


def _make(look: Look, scale: float, dress: Dress, coat: Coat) -> pygame.Surface:
    cache.painted += 1
    if coat is Coat.PLAIN:
        oversample = 3 if scale < 1.4 else 2
        while oversample > 1 and look.size[0] * look.size[1] * (scale * oversample) ** 2 > MOST_PAINTED:
            oversample -= 1
        image = painted(look, scale, oversample, not look.solid, dress)
        surface = to_surface(shadowed(image, scale) if look.solid else image)
        if look.stand_in:
            album.keep(look, scale, surface, dress)
        return surface
    plain = _flat(look, scale, dress, Coat.PLAIN)
    if coat is Coat.DIM:
        dim = plain.copy()
        dim.fill((150, 150, 158, 255) if look.solid else (255, 255, 255, 110), None, pygame.BLEND_RGBA_MULT)
        return dim
    cover = Image.frombytes("L", plain.get_size(), pygame.image.tobytes(plain, "RGBA")[3::4])
    shape = cover.point(_BODY) if look.solid else padded(cover.point(_ALL), scale)

    def outline() -> pygame.Surface:
        return to_surface(
            _lifted(shape, scale) if coat is Coat.LIFTED else _halo(shape, scale, coat, look.solid)
        )

    # All the cards of a deck have one shape, and so one halo.
    return cache.get((crc32(shape.tobytes()), shape.size, scale, coat, look.solid), outline)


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
