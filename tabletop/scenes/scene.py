"""What every screen has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from tabletop.table.geometry import Point
from tabletop.table.layout import Action, Layout
from tabletop.table.pen import Look
from tabletop.table.sprites import ready, sprite
from tabletop.table.stage import Stage

if TYPE_CHECKING:
    from tabletop.scenes.app import App


class Scene(ABC):
    """A screen is a layout, like a game's table, and so has the same mouse, keyboard and animation."""

    overlay: ClassVar[bool] = False  # the scene beneath shows through, dimmed

    def __init__(self, app: App, deaf_for: float = 0) -> None:
        self.app = app
        self.deaf_until = app.now + deaf_for  # so that input meant for the last scene does not act here
        self.stage = Stage(self.act, app.speaker.play)
        self.preparing: Iterator[object] | None = None
        self.stale = False  # a stand-in can now give way to its look
        self._late: list[tuple[Look, float]] = []

    @abstractmethod
    def lay_out(self) -> Layout: ...

    def refresh(self, duration: float = 0) -> None:
        layout, scale = self.lay_out(), self.app.viewport.scale
        self._late, self.stale = [], False
        for key, piece in layout.pieces.items():
            if (stand_in := piece.look.stand_in) and not ready(piece.look, scale * piece.scale):
                layout.pieces[key] = replace(piece, look=stand_in)
                self._late.append((piece.look, scale * piece.scale))
        self.stage.show(layout, duration)
        self.preparing = self._paint_late() if self._late else self.rehearsal()

    def rehearsal(self) -> Iterator[object] | None:
        """Work to do in idle moments, a little at each step: painting what may be shown next."""
        return None

    def prepare(self) -> None:
        if self.preparing and next(self.preparing, None) is None:
            self.preparing = None

    def _paint_late(self) -> Iterator[object]:
        for look, scale in self._late:
            self.stale = True
            yield sprite(look, scale)

    def shown(self) -> None:
        """It has come to the top."""
        self.refresh()

    def act(self, action: Action) -> None:
        assert callable(action)
        action()
        if self.app.scene is self:
            self.refresh()

    def update(self) -> None:
        """Time has passed."""

    def wake(self) -> float:
        """When it next has something to do or to draw, if no input comes."""
        return self.stage.wake()

    def press(self, point: Point) -> None:
        self.stage.controls.press(point, self.app.now)

    def release(self, point: Point) -> None:
        self.stage.controls.release(point, self.app.now)

    def key(self, name: str) -> None:
        self.stage.controls.key(name, self.app.now)

    def key_up(self, name: str) -> None:
        if aim := self.stage.controls.aim:
            aim.key_up(name, self.app.now)

    def typed(self, text: str) -> None:
        pass

    def turn(self, way: int) -> None:
        """The wheel: 1 is down."""
        if action := self.stage.layout.hotkeys.get("wheel down" if way > 0 else "wheel up"):
            self.act(action)

    def right_click(self) -> None:
        self.stage.controls.cancel()

    def interrupted(self) -> None:
        """The window has lost the focus, or another scene has come on top."""
        self.stage.controls.cancel()
