"""Typing a person's name."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.players import NAME_LENGTH
from tabletop.scenes.fields import Field, Typing
from tabletop.scenes.manager import FIELD, Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.table.fonts import TITLE
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tone
from tabletop.table.theme import CREAM, HEADING


class Naming(Scene):
    """`then` gets the name, without stray spaces. Typing replaces the one that it starts with."""

    overlay = True

    def __init__(self, app: Manager, title: str, name: str, then: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._then = title, then
        self.text: Typing = Typing(NAME_LENGTH, lambda _: self.refresh(), partial(self.stage.refuse, FIELD))
        self.text.select(name)

    def lay_out(self) -> Layout:
        page, box = sheet((520, 230))
        page.put("title", Label(self._title, HEADING + 2, CREAM, TITLE, (470, 42)), (box.x, box.top + 46))
        page.put(FIELD, Field(self.text.line), (box.x, box.top + 108), scale=1.3)
        y = box.bottom - 48
        offer(page, Button("Cancel", tone=Tone.QUIET, width=190, key="Esc"), (box.x - 102, y), self.app.pop)
        page.focus = offer(page, Button("Done", width=190, key="Enter"), (box.x + 102, y), self._done)
        return page

    def key(self, name: str) -> None:
        if name not in ("space", "left", "right"):
            super().key(name)

    def _done(self) -> None:
        if name := " ".join(self.text.line.text.split()):
            self.app.pop()
            self._then(name)
        else:
            self.stage.refuse(FIELD, "Type a name first.")
