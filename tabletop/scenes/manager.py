"""What every screen has in common, and the stack that they lie in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, ClassVar

from tabletop.bots.worker import Worker
from tabletop.engine.players import Player
from tabletop.scenes.fields import Typing
from tabletop.stage import sprites
from tabletop.stage.canvas import Canvas, Stroke
from tabletop.stage.orders import orders
from tabletop.stage.sound import Speaker
from tabletop.stage.sprites import Order, order, ready
from tabletop.stage.stage import Stage
from tabletop.stage.window import Window
from tabletop.store.guests import GuestList
from tabletop.store.preferences import Preferences
from tabletop.table.geometry import Point, Viewport
from tabletop.table.layout import Action, Layout
from tabletop.table.style import FELTS, LARGER, TEMPOS, Style
from tabletop.table.theme import NOTICE_TIME, PROMPT_BAR

if TYPE_CHECKING:
    from tabletop.phones.room import Room

FIELD = "field"  # the key of the piece that shows a scene's `text`
PARKING = 290  # how far along the prompt bar the pointer is sent, where a click does nothing


class Scene(ABC):
    """A screen is a layout, like a game's table, and so has the same mouse, keyboard and animation."""

    overlay: ClassVar[bool] = False  # the scene beneath shows through, dimmed
    paged: ClassVar[bool] = True  # the wheel turns pages, so that a whole swipe counts as one turn

    def __init__(self, app: Manager, deaf_for: float = 0) -> None:
        self.app = app
        self.deaf_until = app.now + deaf_for  # so that input meant for the last scene does not act here
        self.stage = Stage(self.act, app.speaker.play)
        self.stage.clothed = not self.overlay
        self.preparing: Iterator[object] | None = None
        self.text: Typing | None = None  # what letters are typed into
        self.stale = False  # a stand-in can now give way to its look
        self.late: list[Order] = []  # the looks that are stood in for
        self._intents: list[Action] = []

    @abstractmethod
    def lay_out(self) -> Layout: ...

    def refresh(self, duration: float = 0) -> None:
        layout, scale = self.lay_out(), self.app.viewport.scale
        self.late, self.stale, self.stage.style, self.stage.viewer = [], False, self.app.style, self.viewer()
        dress = self.stage.painter(self.app.viewport, layout).dress
        for key, piece in layout.pieces.items():
            if (stand_in := piece.look.stand_in) and not ready(piece.look, scale * piece.scale, dress):
                layout.pieces[key] = replace(piece, look=stand_in)
                self.late.append(order(piece.look, scale * piece.scale, dress))
        self.stage.show(layout, duration)
        self.preparing = self._paint_late() if self.late else self.rehearsal()

    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        first = next(iter(self.app.scenes), self)
        return None if first is self else first.viewer()

    def anticipate(self) -> None:
        """Rehearse again whenever the hand comes to something else that it could do."""
        before, self._intents = self._intents, self.stage.controls.intents()
        if self._intents and self._intents != before:
            self.preparing = self.rehearsal()

    def rehearsal(self) -> Iterator[object] | None:
        """Work to do in idle moments, a little at each step: painting what may be shown next."""
        return None

    def prepare(self) -> None:
        if self.preparing and next(self.preparing, None) is None:
            self.preparing = None

    def _paint_late(self) -> Iterator[object]:
        for picture in self.late:
            self.stale |= not orders.taken
            yield orders.ahead(picture, None)

    def shown(self) -> None:
        """It has come to the top."""
        self.refresh()

    def act(self, action: Action) -> None:
        assert callable(action)
        action()
        if self.app.scene is self:
            self.refresh()

    def keep(self) -> bool | None:
        """It is about to be left: try to save its match. Whether that is saved, or None if it has none."""
        return None

    def update(self) -> None:
        """Time has passed."""

    def wake(self) -> float:
        """When it next has something to do or to draw, if no input comes."""
        return self.stage.wake()

    def strokes(self, live: bool = True) -> list[Stroke]:
        return self.stage.strokes(self.app.viewport, live)

    def press(self, point: Point) -> None:
        self.stage.controls.press(point, self.app.now)

    def release(self, point: Point) -> None:
        self.stage.controls.release(point, self.app.now)

    def key(self, name: str) -> None:
        self.stage.controls.key(name, self.app.now)

    def key_at(self, place: str, down: bool) -> bool:
        """A key by its place, whatever is printed on it. Returns whether that was its whole meaning."""
        return False

    def key_up(self, name: str) -> None:
        if aim := self.stage.controls.aim:
            aim.key_up(name, self.app.now)

    def turn(self, way: int) -> None:
        """The wheel: 1 is down."""
        if action := self.stage.layout.hotkeys.get("wheel down" if way > 0 else "wheel up"):
            self.act(action)

    def right_click(self) -> None:
        self.stage.controls.cancel()

    def interrupted(self) -> None:
        """The window has lost the focus, or another scene has come on top."""
        self.stage.controls.cancel()


class Manager:
    """A stack of scenes in a window, and all that they share. `home` makes the scene to return to."""

    def __init__(self, window: Window, home: Callable[[Manager], Scene], worker: Worker) -> None:
        self.window, self.canvas, self.speaker, self.worker = window, Canvas(), Speaker(), worker
        self.now = 0.0
        self.running = True
        self.scenes: list[Scene] = []
        self.preferences, trouble = Preferences.load()
        self.style = Style()
        self._apply_preferences()
        self.notice = ""
        self.company: list[Player] = []  # who is picking another game to play together
        self.phones: Room | None = None
        self.phones_at = ""  # ADDRESS[:PORT] for them, where that is not left to the app
        self.parked = True  # unless the system would not move the pointer
        self._notice_ends = -inf
        self._home, self._left = home, 0  # how many scenes have been left since their memory was taken back
        if self.preferences.window:
            window.restore(self.preferences.window)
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
            self.scene.stage.go_over()
            self.scene.interrupted()
            scene.stage.controls.follow(self.scene.stage.controls, self.now)
        self.scenes.append(scene)
        scene.stage.now = self.now
        scene.shown()

    def pop(self) -> None:
        gone = self.scenes.pop()
        self.scene.stage.controls.follow(gone.stage.controls, self.now)
        self.scene.shown()

    def back_to(self, scene: Scene) -> None:
        """Close all that lies over a scene."""
        while self.scene is not scene:
            self.pop()

    def go(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        while self.scenes:
            gone = self.scenes.pop()
            scene.stage.controls.follow(gone.stage.controls, self.now)
            gone.stage.unsettle()
            self._left += 1
        if self.phones:
            self.phones.follow(None)
        self.push(scene)

    def go_home(self) -> None:
        self.go(self._home(self))

    def quit(self) -> None:
        self.running = False

    def dismiss_phones(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones = None
            GuestList.forget()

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

    def park(self) -> None:
        """Someone else is to look: move the pointer from where it tells of the last person's choice."""
        port = self.viewport
        self.parked = self.window.park(port.to_pixels((PARKING, port.bounds.bottom - PROMPT_BAR / 2)))
        for scene in self.scenes:
            scene.stage.forget()

    def fill_screen(self, full: bool) -> None:
        if full != self.preferences.full_screen:
            self.preferences.full_screen = full
            self.window.fill_screen(full)
            self.canvas.forget()
            self.remember()

    def _apply_preferences(self) -> bool:
        """Returns whether the style has changed."""
        chosen, before = self.preferences, self.style
        self.speaker.volume = chosen.volume
        text = LARGER if chosen.larger_text else 1
        self.style = Style(TEMPOS.get(chosen.speed, 1), text, FELTS.get(chosen.felt, ""), chosen.back)
        return self.style != before
