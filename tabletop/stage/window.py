"""The window: its size, full screen, and real pixels on a high-density display."""

import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from math import dist
from typing import Any

import pygame
from pygame._sdl2 import video

from tabletop.stage import album, desktop
from tabletop.stage.sprites import sprite
from tabletop.table.geometry import TABLE, Point
from tabletop.table.looks import Back
from tabletop.table.theme import GREEN

TITLE = "Tabletop"  # never more: other people can see a task bar


class NoDisplay(ValueError):
    """There is no screen to open a window on."""


Place = tuple[int, int, int, int]  # left, top, width and height, in the desktop's own units
FIRST, TITLE_BAR = 0.86, 0.04  # parts of the work area, and so right at any scale of the display
SMALLEST = (320, 180)
_handles: list[video.Window] = []  # SDL keeps a bare pointer to each, and puts it in later events


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        self._windowed: Place | None = None  # where it was, while it fills the screen
        self._window = self._open(size)

    def _open(self, size: tuple[int, int]) -> video.Window:
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon())
        pygame.display.set_mode(size, pygame.RESIZABLE)
        with warnings.catch_warnings(action="ignore"):  # pygame-ce would rather have no display surface
            _handles.append(video.Window.from_display_module())
        return _handles[-1]

    @property
    def place(self) -> Place:
        (left, top), (width, height) = self._window.position, self._window.size  # type: ignore[misc]
        return self._windowed or (left, top, width, height)

    def restore(self, place: Place) -> None:
        """Go back to a place, as far as the monitors that there are now allow."""
        fitted = _fitted(place, desktop.work_areas())
        self._window.size, self._window.position = fitted.size, fitted.topleft

    def close(self) -> None:
        """Before pygame quits."""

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
        """On the monitor that it is on, and with no change of video mode."""
        if full:
            self._windowed = self.place
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._windowed = None


class DenseWindow(Window):
    """For macOS and Wayland, where a window is measured in points and only a renderer reaches its pixels."""

    def _open(self, size: tuple[int, int]) -> video.Window:
        dense: dict[str, Any] = {"allow_high_dpi": True} if getattr(pygame, "IS_CE", False) else {}
        window = video.Window(TITLE, size, resizable=True, **dense)
        window.set_icon(icon())
        self._renderer = video.Renderer(window)
        self._surface = pygame.Surface((1, 1), 0, 32)
        self._texture = video.Texture(self._renderer, (1, 1), streaming=True)
        return window

    def close(self) -> None:
        """A texture that outlived its renderer, or pygame, would crash the process as it ends."""
        del self._texture, self._renderer

    @property
    def surface(self) -> pygame.Surface:
        pixels = self._renderer.get_viewport().size
        if pixels != self._surface.get_size() and all(pixels):
            self._surface = pygame.Surface(pixels, 0, 32)
            self._texture = video.Texture(self._renderer, pixels, streaming=True)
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
    size = (1280, 720) if driver == "dummy" else _first_size(desktop.work_areas()[0])
    if sys.platform == "darwin" or driver == "wayland":
        with suppress(RuntimeError):  # no renderer: a plain window still works
            return DenseWindow(size)
    return Window(size)


def icon() -> pygame.Surface:
    look, scale = Back(GREEN, "cards_spade"), 0.4
    if not (kept := album.fetch(look, scale)):
        album.keep(look, scale, kept := painted_icon(64))
    return kept


def painted_icon(side: int) -> pygame.Surface:
    square, card = (
        pygame.Surface((side, side), pygame.SRCALPHA),
        sprite(Back(GREEN, "cards_spade"), side / 160, angle=10),
    )
    square.blit(card, card.get_rect(center=square.get_rect().center))
    return square


def _first_size(area: pygame.Rect) -> tuple[int, int]:
    """Most of the work area; and, on a small screen, all that is needed for one pixel to the unit."""
    fits = min(area.width / TABLE.width, area.height * (1 - TITLE_BAR) / TABLE.height)
    scale = max(min(1, fits), fits * FIRST)
    return round(TABLE.width * scale), round(TABLE.height * scale)


def _fitted(place: Place, areas: Sequence[pygame.Rect]) -> pygame.Rect:
    """Wholly on the monitor that has most of it, with its title bar in reach."""
    left, top, width, height = (max(-99_999, min(99_999, number)) for number in place)
    wanted = pygame.Rect(left, top, max(width, SMALLEST[0]), max(height, SMALLEST[1]))
    area = max(areas, key=lambda area: area.clip(wanted).width * area.clip(wanted).height)
    bar = min(round(area.height * TITLE_BAR), max(20, top - area.top))
    room = pygame.Rect(area.left, area.top + bar, area.width, area.height - bar)
    wanted.size = min(wanted.width, room.width), min(wanted.height, room.height)
    return wanted.clamp(room)
