"""Pictures kept in the user's cache folder between runs, for a quick start. Any of them may go missing."""

import os
import struct
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from zlib import crc32

import pygame

from tabletop.store.files import cache_folder, write_atomically
from tabletop.table.pen import Look
from tabletop.table.style import PLAIN_DRESS, Dress

MOST_BYTES = 64_000_000
_PAINTERS = ("tabletop.table", "tabletop.scenes")
_HEAD = struct.Struct("<III")  # the width, the height, and a checksum of those and the pixels


def fetch(look: Look, scale: float, dress: Dress = PLAIN_DRESS) -> pygame.Surface | None:
    with suppress(OSError, ValueError, struct.error):
        raw = _path(look, scale, dress).read_bytes()
        width, height, checksum = _HEAD.unpack_from(raw)
        if _checksum((width, height), pixels := raw[_HEAD.size :]) == checksum:
            return pygame.image.frombytes(pixels, (width, height), "BGRA")
    return None


def keep(look: Look, scale: float, surface: pygame.Surface, dress: Dress = PLAIN_DRESS) -> None:
    path, pixels = _path(look, scale, dress), pygame.image.tobytes(surface, "BGRA")
    with suppress(OSError):
        size = surface.get_size()
        write_atomically(path, _HEAD.pack(*size, _checksum(size, pixels)) + pixels, durably=False)
        room = MOST_BYTES
        for kept in sorted(path.parent.glob("*.bgra"), key=os.path.getmtime, reverse=True):
            if (room := room - kept.stat().st_size) < 0:
                kept.unlink()


def _checksum(size: tuple[int, int], pixels: bytes) -> int:
    return crc32(pixels, crc32(_HEAD.pack(*size, 0)))


def _path(look: Look, scale: float, dress: Dress) -> Path:
    """The name changes with the look, and with the code that paints it."""
    editions = [_edition(package) for package in (*_PAINTERS, *look.painted_by)]
    mark = crc32(f"{look!r} {editions} {dress}".encode())
    return cache_folder() / "pictures" / f"{type(look).__name__}-{scale}-{mark:08x}.bgra"


@cache
def _edition(package: str) -> int:
    return max(file.stat().st_mtime_ns for file in Path(import_module(package).__path__[0]).rglob("*.py"))
