"""Passing pygame's events on to the top scene."""

from collections.abc import Callable
from math import inf
from pathlib import Path

import pygame

from tabletop.scenes.manager import FIELD, Manager
from tabletop.stage.keyboard import name_of, place_of

REPEAT_AFTER, REPEAT_EVERY = 380, 50  # milliseconds
SWIPE = 0.15  # seconds: turns of the wheel that come closer than this are one swipe
_REPEATING = {"left", "right", "up", "down", "tab", "backspace", "delete", "page up", "page down"}


class Input:
    def __init__(self, app: Manager, open_file: Callable[[Manager, Path], object]) -> None:
        self._app, self._open_file = app, open_file
        self._down: set[int] = set()
        self._wheel: tuple[int, float] = (0, -inf)  # which way it last turned, and when
        self._typing: bool | None = None
        pygame.key.set_repeat(REPEAT_AFTER, REPEAT_EVERY)

    def suit_scene(self) -> None:
        """Ask for text only while a field wants it, or an input method would swallow the hotkeys."""
        if (typing := self._app.scene.text is not None) != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def handle(self, event: pygame.event.Event) -> None:
        scene = self._app.scene
        match event.type:
            case pygame.QUIT:
                self._app.quit()
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._pointer(event)
            case pygame.MOUSEWHEEL if event.y:
                (way, when), self._wheel = self._wheel, (-1 if event.y > 0 else 1, self._app.now)
                if not (scene.paged and way == self._wheel[0] and self._app.now - when < SWIPE):
                    scene.turn(self._wheel[0])
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._down.discard(event.key)
                scene.key_at(place_of(event), down=False)
                scene.key_up(name_of(event).rpartition("+")[2])
            case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._app.canvas.forget()
            case pygame.DROPFILE:
                self._open_file(self._app, Path(event.file))
            case pygame.TEXTINPUT if scene.text:
                scene.text.insert(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._down.clear()
                scene.interrupted()

    def _key(self, event: pygame.event.Event) -> None:
        app, scene = self._app, self._app.scene
        name, held = name_of(event, typing=scene.text is not None), event.key in self._down
        plain = name.removeprefix("shift+")
        self._down.add(event.key)
        if not name or (
            held and (plain not in _REPEATING or scene.stage.controls.aim)
        ):  # a throw has its own
            return
        scene.stage.forget_refusal()
        if name in ("f11", "alt+return"):
            app.fill_screen(not app.preferences.full_screen)
        elif name == "ctrl+q":
            app.quit()
        elif app.now >= scene.deaf_until:
            browsing = plain == "left" and scene.stage.controls.focus != scene.stage.layout.focus
            if scene.text and not browsing and scene.text.key(name):
                return
            if "+" in name[:-1] or not (place_of(event) and scene.key_at(place_of(event), down=True)):
                scene.key(name if plain == "tab" else plain)

    def _pointer(self, event: pygame.event.Event) -> None:
        scene, point = self._app.scene, self._app.viewport.to_table(self._app.window.pixel(event.pos))
        scene.stage.controls.move(point)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            scene.stage.forget_refusal()
            in_text = scene.text and scene.text.click(scene.stage.layout.pieces[FIELD], point)
            if self._app.now >= scene.deaf_until and not in_text:
                scene.press(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.right_click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(point)
