"""Pages to read over the table: a game's rules, or the log of a match."""

from collections.abc import Mapping, Sequence

from tabletop.engine.catalog import Game
from tabletop.engine.rules import OptionValue
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.paging import Pager
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tone
from tabletop.table.looks.pages import Block, columns, markdown, sentences
from tabletop.table.theme import CREAM, HEADING, SMALL


class Reader(Scene):
    overlay = True

    def __init__(
        self, app: Manager, title: str, blocks: tuple[Block, ...], keys: Sequence[str], page: int = 0
    ) -> None:
        super().__init__(app)
        self._title, self._blocks, self._keys = title, blocks, keys
        self._pager = Pager(page)

    @classmethod
    def of_rules(
        cls, app: Manager, game: Game, options: Mapping[str, OptionValue], revision: int | None = None
    ) -> "Reader":
        preset = game.preset_of(options) or "house rules"
        in_force = (
            [f"## In force: {preset}", *(f"- {line}" for line in game.described(options))] if options else []
        )
        blocks = markdown("\n".join([*in_force, "", game.page(revision)]), app.style.text)
        return cls(app, f"How to play {game.title}", blocks, ("f1", "/", "?"))

    @classmethod
    def of_log(cls, app: Manager, lines: Sequence[str]) -> "Reader":
        """Opens at the last page."""
        blocks = sentences(lines or ["Nothing has happened yet."], (SMALL + 1) * app.style.text)
        return cls(app, "The match so far", blocks, ("l",), len(blocks))

    def lay_out(self) -> Layout:
        page, box = sheet((1160, 672))
        title = Label(self._title, HEADING + 4, CREAM, TITLE, (720, 44), "left")
        page.put("title", title, (box.left + 38 + title.size[0] / 2, box.top + 44))
        places = Box(box.left + 40, box.top + 84, box.width - 80, box.height - 106).columns(2, 44)
        sheets = columns(self._blocks, places[0].size)
        number = self._pager.turn(page, -(-len(sheets) // 2), (box.right - 270, box.top + 44))
        for side, (column, place) in enumerate(zip(sheets[2 * number :], places, strict=False)):
            page.put(f"column {side}", column, place.centre)
        page.focus = offer(
            page, Button("Close", tone=Tone.QUIET, key="Esc"), (box.right - 100, box.top + 44), self.app.pop
        )
        page.hotkeys |= dict.fromkeys(self._keys, self.app.pop)
        return page

    def key(self, name: str) -> None:
        if name in ("left", "right"):  # the arrows turn pages here, and leave the focus where it is
            self.turn(1 if name == "right" else -1)
        else:
            super().key(name)
