"""The main loop: input, drawing, and sleep."""

import gc
import threading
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
from tabletop.stage.canvas import VEIL
from tabletop.stage.orders import MOST_AHEAD, orders
from tabletop.stage.window import Window
from tabletop.store import log
from tabletop.store.scribe import scribe
from tabletop.table.geometry import TABLE, Viewport
from tabletop.table.layout import Piece
from tabletop.table.looks.widgets import Tip
from tabletop.table.theme import GAP, GOLD, TOP_BAR

FRAME_RATE = 60
LULL = 0.5  # seconds with no input and nothing to draw, of which the last fifth may go to tidying
SPARE = 0.003  # seconds into a turn, after which no more is rehearsed
WAKE = pygame.event.custom_type()
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN)
_ALERT_NAP, _DEEP_NAP = 0.005, 0.02  # seconds between looks for input: just after some, and later
_PATIENCE = 1.0  # seconds between looks at whether the painting process still lives
_MOST_LEFT = 4  # scenes whose memory may wait for a moment when the loop has nothing else to do
_stirred = threading.Event()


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
        self.held = False  # the last turn had nothing fit to draw, and so the clock stands
        self.drew, self.drawn_at = False, 0.0  # whether it changed the picture, and when one last did

    def run(self, first: Callable[[], None]) -> None:
        """Open the first scene and run until the window closes. At rest this sleeps, and draws nothing."""
        clock, began = pygame.time.Clock(), time.perf_counter()
        events: list[pygame.event.Event] = []
        try:
            while self.running:
                try:
                    if not self.scenes:
                        first()
                    began = time.perf_counter() - self.now if self.held else began
                    self.turn(events, time.perf_counter() - began)
                    self.delegate()
                    self._faults_in_a_row = 0
                except Exception:
                    self._recover()
                if not self.hurried:
                    clock.tick(FRAME_RATE)
                events = self._sleep(0 if self._faults_in_a_row else began + self.wake())
        finally:
            self.close()
        if (place := self.window.place) != self.preferences.window:
            self.preferences.window = place
            self.remember()

    def delegate(self) -> None:
        """From now on, paint in another process and save in another thread."""
        if not orders.studio:
            orders.open(wake)
            scribe.on_done = wake

    def close(self) -> None:
        self.worker.close()
        if self.phones:
            self.phones.close()
        orders.close()
        scribe.on_done = None
        scribe.finish()

    def turn(self, events: list[pygame.event.Event], now: float) -> None:
        """All the work of one frame."""
        until, idle = time.perf_counter() + SPARE, self.held and orders.backlog > MOST_AHEAD
        self.step(events, now)
        if self._left:
            self.speaker.ready()  # as a scene opens, and not at the first card
        if self._left >= (1 if idle and self.scene.stage.opening else _MOST_LEFT):
            self.reclaim()
        self.draw()
        while time.perf_counter() < until and (scene := self._preparing()):
            scene.prepare()

    @property
    def waiting(self) -> bool:
        """Whether something is kept from the screen until it is painted or saved."""
        return any(scene.stage.waiting for scene in self._visible())

    @property
    def hurried(self) -> bool:
        """Whether the next turn need not wait for a frame's time to pass."""
        return not (self._faults_in_a_row or self.drew) and (self.held or bool(self._preparing()))

    def go(self, scene: Scene) -> None:
        self._leave("Leave anyway", partial(super().go, scene))

    def quit(self) -> None:
        self._leave("Quit anyway", super().quit)

    def step(self, events: list[pygame.event.Event], now: float) -> None:
        """Bring the app up to a moment, with the input that came before it."""
        self.now = now
        self._collect()
        for scene in self.scenes:
            scene.stage.go_on_to(now)
        if now >= self._notice_ends:
            self.notice = ""
        viewport = Viewport(self.window.surface.get_size())
        if viewport != self.viewport:
            self.viewport = viewport
            sprites.cache.suit(viewport.pixels)
            orders.drop()
            sprites.release_memory()
            for scene in self.scenes:
                scene.refresh()
        for event in events:
            if event.type in PRESSES:  # none may act on a table that another is waiting to replace
                self.scene.stage.go_over()
            self._input.handle(event)
        if not self.notice and (fault := log.report()):
            self.notify(fault)
        for scene in self._visible():
            if scene.stale:
                scene.refresh()
        if self.phones:
            self.phones.hear()
        if not self.waiting:
            self.scene.update()
        if self.phones and not scribe.busy:  # a phone, too, sees only what is on disk
            self.phones.tell()
        if orders.taken:
            self.scene.anticipate()
        self._input.suit_scene()

    def tidy(self) -> None:
        """In a lull, have both processes give free memory back to the system. The loop does not wait."""
        orders.tidy()
        threading.Thread(target=sprites.release_memory, daemon=True).start()

    def reclaim(self) -> None:
        """Collect the scenes that are gone. It takes a few frames, and so is done as another opens."""
        self._left = 0
        gc.collect()

    def wake(self) -> float:
        if self.phones and self.phones.busy and not scribe.busy:
            return 0
        if not self.running or self._preparing() or any(scene.stale for scene in self._visible()):
            return 0
        if self.held:
            return self.now + _PATIENCE
        owed = self.now + _PATIENCE if orders.backlog else inf
        kept = (scene.stage.wake() for scene in self._visible() if scene.stage.waiting)
        return min(self.scene.wake(), self._notice_ends if self.notice else inf, owed, *kept)

    def draw(self) -> None:
        port, (base, *over) = self.viewport, self._visible()
        self.held, self.drew = sum(not scene.stage.ready(port) for scene in (base, *over)) > 0, False
        if self.held:
            return
        painter = base.stage.painter(port)
        strokes = [painter.backdrop(base.stage.controls.layout), *base.strokes(live=not over)]
        for scene in over:
            strokes += [VEIL, *scene.strokes()]
        if self.notice:
            note = Tip(self.notice, GOLD, 620, self.style.text)
            piece = Piece("", note, (TABLE.x, port.bounds.top + TOP_BAR + note.size[1] / 2 + GAP))
            strokes += [painter.still(piece)] if painter.has(piece) else []
        self.drew = self.canvas.draw(self.window.surface, strokes)
        if self.drew:
            self.window.present()
            self.drawn_at = time.perf_counter()

    def _collect(self) -> None:
        """Take in what the painting process and the saving thread have done."""
        if orders.collect():
            for scene in self._visible():
                scene.stale |= any(map(sprites.cache.has, scene.late))
        if scribe.collect():
            self._keep()
            for scene in self._visible():
                scene.stale = True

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
        if until > now + LULL and not self.held:
            if events := wait_for_events(now + 0.8 * LULL):
                return events
            self.tidy()
        return wait_for_events(until)

    def _visible(self) -> list[Scene]:
        """The top scene, after the one that it lies over if it is an overlay."""
        base = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        return [base] if base is self.scene else [base, self.scene]

    def _preparing(self) -> Scene | None:
        if (
            self.held
            or orders.backlog > MOST_AHEAD
            or (self.scene.stage.controls.dragging and not orders.taken)
        ):
            return None
        return next((scene for scene in self._visible() if scene.preparing), None)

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


def wait_for_events(until: float) -> list[pygame.event.Event]:
    """Sleep until input or a time. pygame's own wait looks a thousand times a second, which costs battery."""
    since = time.perf_counter()
    while True:
        _stirred.clear()
        if (events := pygame.event.get()) or (now := time.perf_counter()) >= until:
            return events
        if now - since < 1:
            _stirred.wait(min(until - now, _ALERT_NAP))
        else:  # a sleep that nothing can cut short costs a third less
            time.sleep(min(until - now, _DEEP_NAP))


def wake() -> None:
    with suppress(pygame.error):  # the window may have closed meanwhile
        pygame.event.post(pygame.event.Event(WAKE))
    _stirred.set()
