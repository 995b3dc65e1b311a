"""The list of saved matches."""

from functools import partial
from pathlib import Path

from tabletop.engine.catalog import find
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Framed
from tabletop.scenes.menus.saved_words import describe, headline, standing
from tabletop.scenes.overlays.dialog import Dialog, offer
from tabletop.scenes.paging import Pager
from tabletop.scenes.play.table import Play
from tabletop.store import shelf
from tabletop.store.saves import Save, SaveError
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, IconButton, Label, Panel, Tone
from tabletop.table.theme import BAD, CREAM, FAINT, LARGE

ROWS = Box(40, 100, 1200, 590).rows(7, 10)


def resume(app: Manager, path: Path) -> SaveError | None:
    """Go to the table with a saved match, or say why not."""
    try:
        sitting = shelf.take(path)
    except SaveError as error:
        app.notify(f"{path.name} {error.cause}")
        return error
    app.go(Play(app, sitting))
    return None


class SavedMatches(Scene):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._files = shelf.files()
        self._read: dict[Path, Save | SaveError] = {}
        self._pager = Pager()

    def lay_out(self) -> Layout:
        page = Layout()
        title = Label("Saved matches", 36, CREAM, TITLE)
        page.put("title", title, (38 + title.size[0] / 2, 52))
        first = len(ROWS) * self._pager.turn(page, -(-len(self._files) // len(ROWS)), (TABLE.right - 290, 52))
        for (path, written), row in zip(self._files[first:], ROWS, strict=False):
            self._row(page, path, written, row)
        if not self._files:
            page.put("icon", Icon("cards_outline", 96, FAINT), (TABLE.x, 320))
            page.put(
                "none", Label("No matches yet. Each one that you start is kept here.", LARGE), (TABLE.x, 410)
            )
        offer(page, Button("Library", tone=Tone.QUIET, key="Esc"), (TABLE.right - 112, 52), self.app.pop)
        return page

    def _row(self, page: Layout, path: Path, written: float, row: Box) -> None:
        if path not in self._read:
            self._read[path] = shelf.glance(path)
        found, key = self._read[path], path.name
        words = Box(row.left + 136, row.top, row.width - 370, row.height)
        page.put(f"{key} row", Panel(row.size, "#ffffff0e"), row.centre)
        if isinstance(found, SaveError):
            page.put(f"{key} icon", Icon("file_alert_outline", 38, BAD), (row.left + 66, row.y))
            describe(page, key, path.name, f"This file {found.cause}", words, damaged=True)
        else:
            page.put(f"{key} cover", Framed(find(found.game)), (row.left + 66, row.y), scale=0.39)
            describe(page, key, headline(found), standing(found, written), words)
            look = (
                Button("Resume", width=130)
                if found.winners is None
                else Button("Look", "", "", Tone.QUIET, 130)
            )
            page.click(page.put(f"{key} open", look, (row.right - 140, row.y)), partial(self._open, path))
            page.focus = page.focus or f"{key} open"
        page.put(f"{key} delete", IconButton("trash_can_outline"), (row.right - 38, row.y), tip="Delete")
        page.click(f"{key} delete", partial(self._ask, path))

    def _open(self, path: Path) -> None:
        if error := resume(self.app, path):
            self._read[path] = error

    def _ask(self, path: Path) -> None:
        found = self._read[path]
        text = f"{path.name if isinstance(found, SaveError) else headline(found)}\nThis cannot be undone."
        delete = partial(self._delete, path)
        self.app.push(
            Dialog(
                self.app,
                "Delete this match?",
                text,
                "Delete",
                delete,
                "trash_can_outline",
                "Keep it",
                grave=True,
            )
        )

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.notify(f"{path.name} cannot be deleted: {error.strerror}.")
        self._files = shelf.files()
        self.refresh()
