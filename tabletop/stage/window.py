"""The window: its size, full screen, and real pixels on a high-density display."""

import os
import sys
from contextlib import suppress
from math import dist
from typing import Any

import pygame

from tabletop.stage import album
from tabletop.stage.sprites import sprite
from tabletop.table.geometry import TABLE, Point
from tabletop.table.looks import Back
from tabletop.table.theme import GREEN

TITLE = "Tabletop"  # never more: other people can see a task bar


class NoDisplay(ValueError):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(_icon())
        pygame.display.set_mode(size, pygame.RESIZABLE)

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def pixel(self, position: Point) -> Point:
        """Where a pointer event's position falls on the surface."""
        return position

    def park(self, pixel: Point) -> bool:
        """Move the pointer to a place on the surface. False if it is in the window, and will not go."""
        if not pygame.mouse.get_focused():
            return True
        density = self.pixel((1, 1))[0]
        place = round(pixel[0] / density), round(pixel[1] / density)
        pygame.mouse.set_pos(place)
        pygame.event.clear(pygame.MOUSEMOTION)
        return dist(pygame.mouse.get_pos(), place) < 3

    def present(self) -> None:
        pygame.display.flip()

    def fill_screen(self, full: bool) -> None:
        if full:
            self._size = self.surface.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)


class DenseWindow(Window):
    """For macOS and Wayland, where a window is measured in points and only a renderer reaches its pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        from pygame._sdl2 import video

        dense: dict[str, Any] = {
            "allow_high_dpi" if getattr(pygame, "IS_CE", False) else "allow_highdpi": True
        }
        self._window = video.Window(TITLE, size, resizable=True, **dense)
        self._window.set_icon(_icon())
        self._renderer = video.Renderer(self._window)
        self._surface = pygame.Surface((1, 1), 0, 32)
        self._texture = video.Texture(self._renderer, (1, 1), streaming=True)

    @property
    def surface(self) -> pygame.Surface:
        pixels = self._renderer.get_viewport().size
        if pixels != self._surface.get_size() and all(pixels):
            self._surface = pygame.Surface(pixels, 0, 32)
            self._texture = type(self._texture)(self._renderer, pixels, streaming=True)
        return self._surface

    def pixel(self, position: Point) -> Point:
        points, _ = self._window.size
        density = self.surface.get_width() / max(1, points)
        return position[0] * density, position[1] * density

    def present(self) -> None:
        self._texture.update(self._surface)
        self._renderer.clear()
        self._texture.draw()
        self._renderer.present()

    def fill_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def open_window() -> Window:
    """A window of a size that suits the desktop."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    for system in ("X11", "WAYLAND"):
        os.environ.setdefault(f"SDL_VIDEO_{system}_WMCLASS", TITLE)
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on")
    if driver == "x11":  # shared memory is enough, and spares loading a graphics driver
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    width, height = pygame.display.get_desktop_sizes()[0]
    fits = min(width / TABLE.width, height / TABLE.height)
    scale = 1 if driver == "dummy" else min(fits, max(1, fits * 0.66))
    size = round(TABLE.width * scale), round(TABLE.height * scale)
    if sys.platform == "darwin" or driver == "wayland":
        with suppress(RuntimeError, ImportError):  # no renderer: a plain window still works
            return DenseWindow(size)
    return Window(size)


def _icon() -> pygame.Surface:
    look, scale = Back(GREEN, "cards_spade"), 0.4
    if not (icon := album.fetch(look, scale)):
        icon, card = pygame.Surface((64, 64), pygame.SRCALPHA), sprite(look, scale, angle=10)
        icon.blit(card, card.get_rect(center=(32, 32)))
        album.keep(look, scale, icon)
    return icon
