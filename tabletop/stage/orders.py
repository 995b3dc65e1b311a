"""Ordering pictures from the painting process. Without one, each is painted in place when it is drawn."""

from collections.abc import Callable, Hashable
from functools import partial
from importlib import import_module

import pygame

from tabletop.engine import faults
from tabletop.stage import load_pygame, sound, sprites
from tabletop.stage.sprites import Order, Picture, cache
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.looks import Icon, Label
from tabletop.table.studio import Rank, Studio

MOST_AHEAD = 12  # pictures that may be owed before a rehearsal waits
STUDIO_CACHE = 12_000_000  # bytes: enough to make a halo without painting its piece again

Viewer = Hashable  # whose eyes a picture is for; None is everyone's
Ticket = tuple[Picture | str | None, Viewer]  # a string names a sound; None is an errand with no result


class _Orders:
    """A picture that was painted for one viewer is painted again for another, or its speed would tell."""

    def __init__(self) -> None:
        self.studio: Studio[Ticket] | None = None
        self._littered = False

    def open(self, on_arrival: Callable[[], None]) -> None:
        self.studio = self.studio or Studio(on_arrival, load_pygame, _set_up)
        for name in sound.SOUNDS - sound.made.keys():
            self.studio.ask((name, None), partial(sound.samples, name), Rank.LATER)

    def close(self) -> None:
        if self.studio:
            self.studio.close()
        self.studio = None

    @property
    def taken(self) -> bool:
        """Whether there is a process that takes orders."""
        return bool(self.studio and self.studio.ready)

    @property
    def backlog(self) -> int:
        return len(self.studio.owed) if self.studio and self.studio.ready else 0

    def place(self, picture: Picture, viewer: Viewer, rank: Rank) -> bool:
        """Order a picture, unless it is there. Returns whether it may be drawn now."""
        if not (self.studio and self.studio.ready) or cache.has(picture, viewer):
            return True
        self.studio.ask((picture, viewer), partial(_paint, picture, viewer), rank)
        return False

    def ahead(self, picture: Picture, viewer: Viewer) -> object:
        """One step of a rehearsal."""
        return self.place(picture, viewer, Rank.LATER) if self.taken else sprites.drawn(picture)

    def owes(self, picture: Picture, viewer: Viewer) -> bool:
        return bool(self.studio and (picture, viewer) in self.studio.owed)

    def take_over(self, picture: Picture, viewer: Viewer) -> None:
        """Paint here a picture that is owed."""
        assert self.studio
        self.studio.withdraw((picture, viewer))
        cache.put(picture, _afresh(picture), viewer)

    def expect(self, module: str) -> None:
        """Have a module of looks loaded there, while it is loaded here."""
        if self.studio:
            self.studio.ask((None, module), partial(_load, module), Rank.NOW)

    def tidy(self) -> None:
        if self.studio and self._littered:
            self._littered = False
            self.studio.ask((None, None), sprites.release_memory, Rank.LATER)

    def drop(self) -> None:
        if self.studio and self.studio.ready:
            self.studio.drop()

    def collect(self) -> bool:
        """Take in what has come. Returns whether anything had."""
        results = self.studio.results() if self.studio else []
        for (picture, viewer), result in results:
            if isinstance(picture, str):
                sound.made[picture] = result
            elif picture is not None:
                self._littered = True
                cache.put(picture, _unpacked(*result) if result else sprites.drawn(picture), viewer)
        return bool(results)


orders = _Orders()


def _unpacked(pixels: bytes, size: tuple[int, int], opaque: bool) -> pygame.Surface:
    surface = pygame.image.frombuffer(pixels, size, "BGRA")
    if opaque:
        surface.set_alpha(None)
    return surface


def _afresh(picture: Picture) -> pygame.Surface:
    """With no part from the cache, or left in it for another viewer."""
    return picture.make(_afresh)


def _load(module: str) -> None:
    import_module(module)


def _set_up() -> None:
    """In the painting process: load what every table needs."""
    cache.limit(STUDIO_CACHE)
    sprites.retain_memory()
    for look in (Icon("menu"), Label("A"), Label("A", font=BOLD), Label("A", font=TITLE)):
        _paint(Order(look, 1), None)


def _paint(picture: Picture, viewer: Viewer) -> tuple[bytes, tuple[int, int], bool] | None:
    """In the painting process. A fault that a look worked round is left for the window to meet and report."""

    def part(one: Picture) -> pygame.Surface:
        return cache.get((one, viewer), partial(one.make, part))

    surface = (
        part(picture) if isinstance(picture, Order) else picture.make(part)
    )  # a cloth is no part of another
    if faults.unreported:
        faults.unreported.clear()
        return None
    opaque = not surface.get_masks()[3]
    exact = surface.get_shifts()[:3] == (16, 8, 0) and surface.get_pitch() == 4 * surface.get_width()
    return (
        surface.get_buffer().raw if exact else pygame.image.tobytes(surface, "BGRA"),
        surface.get_size(),
        opaque,
    )
