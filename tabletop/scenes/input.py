"""Passing pygame's events on to the top scene."""

from collections.abc import Callable
from pathlib import Path

import pygame

from tabletop.scenes.manager import Manager
from tabletop.stage.keyboard import place_of

_KEY_NAMES = {"enter": "return"}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META  # Cmd serves for Ctrl


class Input:
    def __init__(self, app: Manager, open_file: Callable[[Manager, Path], object]) -> None:
        self._app, self._open_file = app, open_file
        self._down: set[int] = set()

    def handle(self, event: pygame.event.Event) -> None:
        scene = self._app.scene
        match event.type:
            case pygame.QUIT:
                self._app.quit()
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._pointer(event)
            case pygame.MOUSEWHEEL if event.y:
                scene.turn(-1 if event.y > 0 else 1)
            case pygame.KEYDOWN:
                held = event.key in self._down
                self._down.add(event.key)
                scene.stage.forget_refusal()
                if (name := _key_name(event)) in ("f11", "alt+return"):
                    self._app.fill_screen(not self._app.preferences.full_screen)
                elif name == "ctrl+q":
                    self._app.quit()
                elif self._app.now >= scene.deaf_until and not (held and name in ("return", "space")):
                    place = place_of(event) if "+" not in name[:-1] else ""
                    if not (place and scene.key_at(place, down=True)):
                        scene.key(name)
            case pygame.KEYUP:
                self._down.discard(event.key)
                scene.key_at(place_of(event), down=False)
                scene.key_up(pygame.key.name(event.key))
            case pygame.VIDEORESIZE | pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._app.canvas.forget()
            case pygame.DROPFILE:
                self._open_file(self._app, Path(event.file))
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._down.clear()
                scene.interrupted()

    def _pointer(self, event: pygame.event.Event) -> None:
        scene, point = self._app.scene, self._app.viewport.to_table(self._app.window.pixel(event.pos))
        scene.stage.controls.move(point)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            scene.stage.forget_refusal()
            if self._app.now >= scene.deaf_until:
                scene.press(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.right_click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(point)


def _key_name(event: pygame.event.Event) -> str:
    name, held = pygame.key.name(event.key), getattr(event, "mod", 0)
    name = _KEY_NAMES.get(name, name)
    if held & _SHORTCUT:
        return f"ctrl+{name}"
    if held & pygame.KMOD_ALT:
        return f"alt+{name}"
    return f"shift+{name}" if held & pygame.KMOD_SHIFT and name == "tab" else name
