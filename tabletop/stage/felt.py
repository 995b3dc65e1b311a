"""The cloth on the table."""

from functools import cache
from random import Random

import pygame
from PIL import Image, ImageOps

from tabletop.table.theme import Colour, darker, rgba

_TILE = 256
_NAP = 7  # how much lighter the brightest fibre is


def felt(colour: Colour, pixels: tuple[int, int]) -> pygame.Surface:
    """Cloth of this colour, lit from above."""
    fall = Image.radial_gradient("L").point(lambda far: 255 * (far / 255) ** 1.5)
    light = ImageOps.colorize(fall, rgba(colour)[:3], rgba(darker(colour, 0.62))[:3])
    small = pygame.Surface(light.size, 0, 32)
    small.blit(pygame.image.frombytes(light.tobytes(), light.size, "RGB"), (0, 0))
    cloth = pygame.transform.smoothscale(small, pixels)
    for top in range(0, pixels[1], _TILE):
        for left in range(0, pixels[0], _TILE):
            cloth.blit(_nap(), (left, top), special_flags=pygame.BLEND_RGB_ADD)
    return cloth


@cache
def _nap() -> pygame.Surface:
    noise = Image.frombytes("L", (_TILE, _TILE), Random(0).randbytes(_TILE * _TILE))
    fibres = noise.point(lambda value: value * _NAP // 255).convert("RGB")
    tile = pygame.Surface(fibres.size, 0, 32)
    tile.blit(pygame.image.frombytes(fibres.tobytes(), fibres.size, "RGB"), (0, 0))
    return tile
