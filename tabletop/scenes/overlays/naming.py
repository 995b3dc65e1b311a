"""Typing a person's name."""

import unicodedata
from collections.abc import Callable

from tabletop.engine.players import NAME_LENGTH
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Field
from tabletop.scenes.names import can_draw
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
        self._title, self._name, self._then, self._selected = title, name, then, bool(name)

    def lay_out(self) -> Layout:
        page, box = sheet((520, 230))
        page.put("title", Label(self._title, HEADING + 2, CREAM, TITLE, (470, 42)), (box.x, box.top + 46))
        page.put("name", Field(self._name, True, self._selected), (box.x, box.top + 108), scale=1.3)
        y = box.bottom - 48
        offer(page, Button("Cancel", tone=Tone.QUIET, width=190, key="Esc"), (box.x - 102, y), self.app.pop)
        page.focus = offer(page, Button("Done", width=190, key="Enter"), (box.x + 102, y), self._done)
        return page

    def key(self, name: str) -> None:
        if name == "backspace":
            self._set("" if self._selected else self._name[:-1])
        elif name != "space":
            super().key(name)

    def typed(self, text: str) -> None:
        name = unicodedata.normalize("NFC", ("" if self._selected else self._name) + text)
        if not can_draw(name):
            self.stage.refuse("name", "The table's fonts cannot draw that. Try Latin letters.")
        elif len(name) > NAME_LENGTH:
            self.stage.refuse("name", f"A name has room for {NAME_LENGTH} letters.")
        else:
            self._set(name)

    def _set(self, name: str) -> None:
        self._name, self._selected = name, False
        self.refresh()

    def _done(self) -> None:
        if name := " ".join(self._name.split()):
            self.app.pop()
            self._then(name)
        else:
            self.stage.refuse("name", "Type a name first.")
