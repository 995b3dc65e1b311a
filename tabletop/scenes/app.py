"""The scene manager and the main loop."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path

import pygame

from tabletop.bots.worker import Worker
from tabletop.engine import faults
from tabletop.engine.preferences import Preferences
from tabletop.scenes.scene import Scene
from tabletop.scenes.window import Window
from tabletop.table import sprites
from tabletop.table.canvas import VEIL, Canvas, Stroke
from tabletop.table.geometry import Viewport
from tabletop.table.looks.widgets import Tip
from tabletop.table.sound import Speaker
from tabletop.table.sprites import sprite
from tabletop.table.stage import backdrop
from tabletop.table.style import FELTS, LARGER, TEMPOS, style
from tabletop.table.theme import GOLD, NOTICE_TIME, TOP_BAR

FRAME_RATE = 60
LULL = 0.5  # seconds with no input and nothing to draw, of which the last fifth may go to tidying
WAKE = pygame.event.custom_type()
_ALERT_NAP, _DEEP_NAP = 0.005, 0.03  # seconds between looks for input: just after some, and later
_LITTER = 80  # small garbage collections, after which a full one is due
_KEY_NAMES = {"enter": "return"}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META  # Cmd serves for Ctrl


class App:
    """A stack of scenes in a window. `home` makes the scene that everything returns to."""

    def __init__(self, window: Window, home: Callable[["App"], Scene], worker: Worker | None = None) -> None:
        self.window, self.canvas = window, Canvas()
        self.now = 0.0
        self.running = True
        self.scenes: list[Scene] = []
        self.worker = worker or Worker(_wake)
        self.speaker = Speaker()
        self.preferences, trouble = Preferences.load()
        self._apply_preferences()
        self.notice = ""
        self._notice_ends = -inf
        self._home, self._faults_in_a_row = home, 0
        self._down: set[int] = set()
        self._untidy = False
        if self.preferences.full_screen:
            window.fill_screen(True)
        self.viewport = Viewport(window.surface.get_size())
        sprites.cache.suit(self.viewport.pixels)
        if trouble:
            self.notify(trouble)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.interrupted()
            scene.stage.controls.follow(self.scene.stage.controls, self.now)
        self.scenes.append(scene)
        scene.stage.now = self.now
        scene.shown()

    def pop(self) -> None:
        gone = self.scenes.pop()
        self.scene.stage.controls.follow(gone.stage.controls, self.now)
        self.scene.shown()

    def go(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        while self.scenes:
            gone = self.scenes.pop()
            scene.stage.controls.follow(gone.stage.controls, self.now)
            gone.stage.unsettle()
            self._untidy = True
        self.push(scene)

    def go_home(self) -> None:
        self.go(self._home(self))

    def quit(self) -> None:
        self.running = False

    def notify(self, text: str) -> None:
        """Say something over whatever is on the screen, for long enough to read it."""
        self.notice, self._notice_ends = text, self.now + NOTICE_TIME + len(text) / 20

    def remember(self) -> None:
        """Store the preferences, and have them take effect."""
        if self._apply_preferences():
            for scene in self.scenes:
                scene.refresh()
        try:
            self.preferences.save()
        except OSError as error:
            self.notify(f"The settings cannot be saved: {error.strerror}.")

    def fill_screen(self, full: bool) -> None:
        if full != self.preferences.full_screen:
            self.preferences.full_screen = full
            self.window.fill_screen(full)
            self.canvas.forget()
            self.remember()

    def run(self, first: Callable[[], None]) -> None:
        """Open the first scene and run until the window closes. At rest this sleeps, and draws nothing."""
        clock, began = pygame.time.Clock(), time.monotonic()
        events: list[pygame.event.Event] = []
        try:
            while self.running:
                try:
                    if not self.scenes:
                        first()
                    self.step(events, time.monotonic() - began)
                    self.draw()
                    self.prepare(began + self.now + 0.6 / FRAME_RATE)
                    self._faults_in_a_row = 0
                except Exception:
                    self._recover()
                clock.tick(FRAME_RATE)
                events = self._sleep(0 if self._faults_in_a_row else began + self.wake())
        finally:
            self.worker.close()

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
            self._handle(event)
        if faults.unreported and not self.notice:
            self.notify(faults.unreported.pop(0))
        for scene in self._visible():
            if scene.stale:
                scene.refresh()
        self.scene.update()

    def prepare(self, until: float, clock: Callable[[], float] = time.monotonic) -> None:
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
        if not self.running or self._preparing() or any(scene.stale for scene in self._visible()):
            return 0
        return min(self.scene.wake(), self._notice_ends if self.notice else inf)

    def draw(self) -> None:
        port, (base, *over) = self.viewport, self._visible()
        strokes = [backdrop(base.stage.layout, port), *base.stage.strokes(port, live=not over)]
        for scene in over:
            strokes += [VEIL, *scene.stage.strokes(port)]
        if self.notice:
            note = sprite(Tip(self.notice, GOLD, 620, style.text), port.scale)
            strokes.append(Stroke(note, (port.pixels[0] - note.get_width()) // 2, int(TOP_BAR * port.scale)))
        self.canvas.draw(self.window.surface, strokes)
        self.window.present()

    def _sleep(self, until: float) -> list[pygame.event.Event]:
        """Until input or a time."""
        now = time.monotonic()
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

    def _apply_preferences(self) -> bool:
        """Returns whether the style has changed."""
        chosen, before = self.preferences, replace(style)
        self.speaker.volume = chosen.volume
        style.tempo, style.felt = TEMPOS.get(chosen.speed, 1), FELTS.get(chosen.felt, "")
        style.text, style.back = LARGER if chosen.larger_text else 1, chosen.back
        if style.back != before.back:
            sprites.cache.clear()
        return style != before

    def _handle(self, event: pygame.event.Event) -> None:
        scene = self.scene
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._pointer(event)
            case pygame.MOUSEWHEEL if event.y:
                scene.turn(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                held = event.key in self._down
                self._down.add(event.key)
                scene.stage.forget_refusal()
                if (name := _key_name(event)) in ("f11", "alt+return"):
                    self.fill_screen(not self.preferences.full_screen)
                elif name == "ctrl+q":
                    self.quit()
                elif self.now >= scene.deaf_until and not (held and name in ("return", "space")):
                    scene.key(name)
            case pygame.KEYUP:
                self._down.discard(event.key)
                scene.key_up(pygame.key.name(event.key))
            case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self.canvas.forget()
            case pygame.DROPFILE:
                self._dropped(Path(event.file))
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._down.clear()
                scene.interrupted()

    def _pointer(self, event: pygame.event.Event) -> None:
        scene, point = self.scene, self.viewport.to_table(self.window.pixel(event.pos))
        scene.stage.controls.move(point)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            scene.stage.forget_refusal()
            if self.now >= scene.deaf_until:
                scene.press(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.right_click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(point)

    def _dropped(self, path: Path) -> None:
        from tabletop.scenes.saved import resume  # late, as the scenes are built on this module

        resume(self, path)

    def _recover(self) -> None:
        """A fault in a game or a scene costs the player nothing: the match is already saved."""
        path = faults.log()
        message = f"Something went wrong, but your match is saved. The details are in {path}"
        self._faults_in_a_row += 1
        if self._faults_in_a_row > 2:
            raise ValueError(f"something keeps going wrong; the details are in {path}")
        self.notify(message)
        self.scenes.clear()
        with suppress(Exception):  # if the library fails too, the next turn of the loop gives up
            self.go_home()


def _wait_for_events(until: float) -> list[pygame.event.Event]:
    """Sleep until input or a time. pygame's own wait looks a thousand times a second, which costs battery."""
    since = time.monotonic()
    while not (events := pygame.event.get()) and (now := time.monotonic()) < until:
        time.sleep(min(until - now, _ALERT_NAP if now - since < 1 else _DEEP_NAP))
    return events


def _key_name(event: pygame.event.Event) -> str:
    name, held = pygame.key.name(event.key), getattr(event, "mod", 0)
    name = _KEY_NAMES.get(name, name)
    if held & _SHORTCUT:
        return f"ctrl+{name}"
    if held & pygame.KMOD_ALT:
        return f"alt+{name}"
    return f"shift+{name}" if held & pygame.KMOD_SHIFT and name == "tab" else name


def _wake() -> None:
    with suppress(pygame.error):  # the window may have closed meanwhile
        pygame.event.post(pygame.event.Event(WAKE))
