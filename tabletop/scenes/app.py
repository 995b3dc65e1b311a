"""The main loop: input, drawing, and sleep."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

import pygame

from tabletop.bots.worker import Worker
from tabletop.scenes.input import Input
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import Dialog
from tabletop.stage import sprites
from tabletop.stage.canvas import VEIL, Stroke
from tabletop.stage.sprites import sprite
from tabletop.stage.window import Window
from tabletop.store import log
from tabletop.table.geometry import Viewport
from tabletop.table.looks.widgets import Tip
from tabletop.table.theme import GOLD, TOP_BAR

FRAME_RATE = 60
LULL = 0.5  # seconds with no input and nothing to draw, of which the last fifth may go to tidying
WAKE = pygame.event.custom_type()
_ALERT_NAP, _DEEP_NAP = 0.005, 0.03  # seconds between looks for input: just after some, and later
_LITTER = 80  # small garbage collections, after which a full one is due


class Unsaved(Dialog):
    def __init__(self, app: Manager, yes: str, then: Callable[[], None]) -> None:
        text = "Its file cannot be written, so the last moves would be lost. The disk may be full."
        super().__init__(app, "This match is not saved", text, yes, then, "content_save_alert", "Stay", True)


class App(Manager):
    """Runs the scenes. `open_file` is for a file that is dropped on the window."""

    def __init__(
        self,
        window: Window,
        home: Callable[[Manager], Scene],
        open_file: Callable[[Manager, Path], object],
        worker: Worker | None = None,
    ) -> None:
        super().__init__(window, home, worker or Worker(wake))
        self._input, self._faults_in_a_row = Input(self, open_file), 0

    def run(self, first: Callable[[], None]) -> None:
        """Open the first scene and run until the window closes. At rest this sleeps, and draws nothing."""
        clock, began = pygame.time.Clock(), time.perf_counter()
        events: list[pygame.event.Event] = []
        try:
            while self.running:
                try:
                    if not self.scenes:
                        first()
                    self.step(events, time.perf_counter() - began)
                    self.draw()
                    self.prepare(began + self.now + 0.6 / FRAME_RATE)
                    self._faults_in_a_row = 0
                except Exception:
                    self._recover()
                clock.tick(FRAME_RATE)
                events = self._sleep(0 if self._faults_in_a_row else began + self.wake())
        finally:
            self.worker.close()
            if self.phones:
                self.phones.close()
        if (place := self.window.place) != self.preferences.window:
            self.preferences.window = place
            self.remember()

    def go(self, scene: Scene) -> None:
        self._leave("Leave anyway", partial(super().go, scene))

    def quit(self) -> None:
        self._leave("Quit anyway", super().quit)

    def step(self, events: list[pygame.event.Event], now: float) -> None:
        """Bring the app up to a moment, with the input that came before it."""
        self.now = now
        for scene in self.scenes:
            scene.stage.go_on_to(now)
        if now >= self._notice_ends:
            self.notice = ""
        viewport = Viewport(self.window.surface.get_size())
        if viewport != self.viewport:
            self.viewport = viewport
            sprites.cache.suit(viewport.pixels)
            sprites.release_memory()
            for scene in self.scenes:
                scene.refresh()
        for event in events:
            self._input.handle(event)
        if not self.notice and (fault := log.report()):
            self.notify(fault)
        for scene in self._visible():
            if scene.stale:
                scene.refresh()
        if self.phones:
            self.phones.hear()
        self.scene.update()
        if self.phones:
            self.phones.tell()
        self._input.suit_scene()

    def prepare(self, until: float, clock: Callable[[], float] = time.perf_counter) -> None:
        """Use the time up to the next frame to paint what is to come. In an animation, less of it is used."""
        moving = self.scene.stage.wake() <= self.now
        while (scene := self._preparing()) and not (moving and clock() >= until - 0.3 / FRAME_RATE):
            scene.prepare()
            if clock() >= until:
                break

    def tidy(self) -> None:
        """Give back the memory of scenes that are gone. It takes a few frames, and so waits for a lull."""
        if self._untidy or gc.get_count()[2] >= _LITTER:
            self._untidy = False
            gc.collect()
            sprites.release_memory()

    def wake(self) -> float:
        if self.phones and self.phones.busy:
            return 0
        if not self.running or self._preparing() or any(scene.stale for scene in self._visible()):
            return 0
        return min(self.scene.wake(), self._notice_ends if self.notice else inf)

    def draw(self) -> None:
        port, (base, *over) = self.viewport, self._visible()
        strokes = [
            base.stage.painter(port).backdrop(base.stage.layout),
            *base.strokes(live=not over),
        ]
        for scene in over:
            strokes += [VEIL, *scene.strokes()]
        if self.notice:
            note = sprite(Tip(self.notice, GOLD, 620, self.style.text), port.scale)
            strokes.append(Stroke(note, (port.pixels[0] - note.get_width()) // 2, int(TOP_BAR * port.scale)))
        self.canvas.draw(self.window.surface, strokes)
        self.window.present()

    def _leave(self, yes: str, leave: Callable[[], None]) -> None:
        """Go at once if all is saved, and otherwise ask."""

        def anyway() -> None:
            self._keep()  # the player may have made room meanwhile
            leave()

        if self._keep() is not False:
            leave()
            return
        if isinstance(self.scene, Unsaved):
            self.pop()
        self.push(Unsaved(self, yes, anyway))

    def _keep(self) -> bool | None:
        """Try to save what is open. Whether it is all saved, or None if there is no match."""
        try:
            kept = [saved for scene in self.scenes if (saved := scene.keep()) is not None]
        except Exception:
            log.write()
            return False
        return all(kept) if kept else None

    def _sleep(self, until: float) -> list[pygame.event.Event]:
        """Until input or a time."""
        now = time.perf_counter()
        if until > now + LULL:
            if events := _wait_for_events(now + 0.8 * LULL):
                return events
            self.tidy()
        return _wait_for_events(until)

    def _visible(self) -> list[Scene]:
        """The top scene, after the one that it lies over if it is an overlay."""
        base = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        return [base] if base is self.scene else [base, self.scene]

    def _preparing(self) -> Scene | None:
        busy = (scene for scene in self._visible() if scene.preparing)
        return None if self.scene.stage.controls.dragging else next(busy, None)

    def _recover(self) -> None:
        """After a fault in a game or a scene, go to the library and say what has become of the match."""
        path = log.write()
        fate = {True: ", but your match is saved", False: ", and the last moves could not be saved", None: ""}
        message = f"Something went wrong{fate[self._keep()]}. The details are in {path}"
        self._faults_in_a_row += 1
        if self._faults_in_a_row > 2:
            raise ValueError(f"something keeps going wrong; the details are in {path}")
        self.notify(message)
        self.scenes.clear()
        with suppress(Exception):  # if the library fails too, the next turn of the loop gives up
            self.go_home()


def _wait_for_events(until: float) -> list[pygame.event.Event]:
    """Sleep until input or a time. pygame's own wait looks a thousand times a second, which costs battery."""
    since = time.perf_counter()
    while not (events := pygame.event.get()) and (now := time.perf_counter()) < until:
        time.sleep(min(until - now, _ALERT_NAP if now - since < 1 else _DEEP_NAP))
    return events


def wake() -> None:
    with suppress(pygame.error):  # the window may have closed meanwhile
        pygame.event.post(pygame.event.Event(WAKE))
