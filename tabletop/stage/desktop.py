"""The clipboard and the monitors, from SDL itself: pygame and pygame-ce offer no one way to either."""

import ctypes
import sys
from functools import cache

import pygame


def paste() -> str:
    _sdl().SDL_GetClipboardText.restype = ctypes.c_void_p
    text = ctypes.c_void_p(_sdl().SDL_GetClipboardText())
    pasted = ctypes.string_at(text).decode(errors="replace") if text else ""
    _sdl().SDL_free(text)
    return pasted


def copy(text: str) -> None:
    _sdl().SDL_SetClipboardText(text.encode())


def work_areas() -> list[pygame.Rect]:
    """Each monitor less its task bar, the main one first."""
    areas = []
    for monitor, size in enumerate(pygame.display.get_desktop_sizes()):
        area = (ctypes.c_int * 4)(0, 0, *size)
        _sdl().SDL_GetDisplayUsableBounds(monitor, area)
        areas.append(pygame.Rect(*area))
    return areas


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
