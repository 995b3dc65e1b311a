"""A frame as a list of pictures, and redrawing only where it differs from the last."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame

from tabletop.stage.sprites import cache

BANDS = 8  # changes are gathered by level bands, so that scattered ones do not run together into one patch


class Stroke(NamedTuple):
    """A picture, with its top left at a pixel. With none, a veil that dims all beneath it."""

    image: pygame.Surface | None
    x: int = 0
    y: int = 0
    alpha: int = 255


VEIL = Stroke(None)
_VEIL_LIGHT = (92, 96, 102)


class Canvas:
    """Remembers what is on a surface. Nothing else may draw on it, unless `forget` is called."""

    def __init__(self) -> None:
        self._drawn: Sequence[Stroke] = ()
        self._on: tuple[pygame.Surface, tuple[int, int]] | None = None

    def forget(self) -> None:
        self._on = None

    def draw(self, surface: pygame.Surface, strokes: Sequence[Stroke]) -> bool:
        """The first stroke must cover the surface. Returns whether anything was drawn."""
        whole, on = surface.get_rect(), (surface, surface.get_size())
        changed = [_area(stroke, whole) for stroke in _changed(self._drawn, strokes)]
        patches = _patches(changed if on == self._on else [whole], whole)
        self._drawn, self._on = strokes, on
        areas = [_area(stroke, whole) for stroke in strokes] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                paint(surface, strokes[index])
        surface.set_clip(None)
        return bool(patches)


def paint(surface: pygame.Surface, stroke: Stroke) -> None:
    image, x, y, alpha = stroke
    if image is None:
        surface.blit(_veil(surface.get_size()), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    elif alpha == 255:
        surface.blit(image, (x, y))
    elif alpha:  # pygame makes and blits a faded copy in under half the time that `set_alpha` takes
        area = surface.get_clip().clip((x, y), image.get_size())
        faded = pygame.Surface(area.size, pygame.SRCALPHA, 32)
        faded.fill((255, 255, 255, alpha))
        faded.blit(image, (x - area.x, y - area.y), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(faded, area)


def _veil(size: tuple[int, int]) -> pygame.Surface:
    """pygame blends a surface several times as fast as it blends a plain fill."""

    def make() -> pygame.Surface:
        veil = pygame.Surface(size, 0, 32)
        veil.fill(_VEIL_LIGHT)
        return veil

    return cache.get(("veil", size), make)


def _changed(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Stroke]:
    """The strokes that came or went, or that lie in another order among the rest."""
    if old == new:
        return []
    common = set(old) & set(new)
    kept = ([stroke for stroke in strokes if stroke in common] for strokes in (old, new))
    shuffled = [stroke for pair in zip_longest(*kept) if pair[0] != pair[1] for stroke in pair if stroke]
    return [stroke for stroke in (*old, *new) if stroke not in common] + shuffled


def _area(stroke: Stroke, whole: pygame.Rect) -> pygame.Rect:
    return stroke.image.get_rect().move(stroke.x, stroke.y) if stroke.image else whole


def _patches(areas: list[pygame.Rect], whole: pygame.Rect) -> list[pygame.Rect]:
    height = whole.height // BANDS + 1
    bands = (pygame.Rect(0, top, whole.width, height) for top in range(0, whole.height, height))
    return [
        patch
        for band in bands
        for patch in _merged([band.clip(areas[n]) for n in band.collidelistall(areas)])
    ]


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for area in areas:
        while (met := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(met))
        patches.append(area)
    return patches
