"""The list of saved matches."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from tabletop.engine.catalog import catalog, find
from tabletop.engine.words import count
from tabletop.scenes.fields import Field, Typing
from tabletop.scenes.forms import chips
from tabletop.scenes.manager import FIELD, Manager, Scene
from tabletop.scenes.menu_looks import Chip, Framed
from tabletop.scenes.menus.saved_words import describe, headline, standing
from tabletop.scenes.menus.sifting import STATES, Sieve, people
from tabletop.scenes.overlays.dialog import Dialog, Pick, offer
from tabletop.scenes.paging import Pager
from tabletop.scenes.play.table import Play
from tabletop.scenes.play.ways import invite_phones
from tabletop.scenes.reading import reading
from tabletop.store import shelf
from tabletop.store.guests import GuestList
from tabletop.store.saves import SaveError
from tabletop.store.summaries import Summaries, Summary
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, IconButton, Label, Panel, Tone
from tabletop.table.names import readable_name
from tabletop.table.theme import BAD, CREAM, FAINT, LARGE, SMALL

FILTERS = Box(40, 94, 1200, 40)
ROWS = Box(40, 148, 1200, 546).rows(7, 8)
MOST_LETTERS = 24
TRASH = {"win32": "the Recycle Bin", "darwin": "the Trash"}.get(sys.platform, "the trash")


def resume(app: Manager, path: Path) -> SaveError | None:
    """Go to the table with a saved match, or say why not."""
    try:
        sitting = shelf.take_up(path)
    except SaveError as error:
        app.notify(f"{path.name} {error.cause}")
        return error
    if GuestList.at(sitting.path.name).guests:
        invite_phones(app, sitting.path.name)
    app.go(Play(app, sitting))
    return None


class SavedMatches(Scene):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.text: Typing = Typing(MOST_LETTERS, self._search, lambda why: self.stage.refuse(FIELD, why))
        self._saves, self._sieve, self._pager = Summaries(), Sieve(), Pager()

    def rehearsal(self) -> Iterator[object]:
        return reading(self, self._saves)

    def lay_out(self) -> Layout:
        page, every, words = Layout(), self._saves.latest_first, self._sieve.words
        title = Label("Saved matches", 36, CREAM, TITLE)
        page.put("title", title, (38 + title.size[0] / 2, 52))
        found = self._sieve.sift(every, self.app.preferences.roster)
        first = len(ROWS) * self._pager.turn(
            page, -(-len(found) // len(ROWS)), (FILTERS.right - 74, FILTERS.y)
        )
        for save, row in zip(found[first:], ROWS, strict=False):
            self._row(page, save, row)
        page.put(FIELD, Field(self.text.line, "Type to search"), (TABLE.right - 356, 52))
        if words:
            page.click(FIELD, self._clear_words, "escape")
        if every:
            self._filters(page, len(found))
        if not found:
            page.put("icon", Icon("magnify" if every else "cards_outline", 96, FAINT), (TABLE.x, 320))
            text = (
                "No match fits all of that."
                if every
                else "No matches yet. Each one that you start is kept here."
            )
            page.put("none", Label(text, LARGE), (TABLE.x, 410))
            if every:
                page.focus = offer(page, Button("Show every match"), (TABLE.x, 470), self._clear)
        back = Button("Library", tone=Tone.QUIET, width=144, key="" if words else "Esc")
        offer(page, back, (TABLE.right - 112, 52), self.app.pop)
        return page

    def _filters(self, page: Layout, found: int) -> None:
        sieve, every, roster = self._sieve, self._saves.latest_first, self.app.preferences.roster
        states = Box(FILTERS.left, FILTERS.top, 400, FILTERS.height)
        chips(
            page,
            "state",
            states,
            {"": "All"} | {one: one for one in STATES},
            sieve.state,
            partial(self._choose, "state"),
        )
        played = {one.game for one in every}
        games = [game for game in catalog() if game.id in played]
        self._menu(page, "game", 560, 230, {"": "Any game"} | {game.id: game.title for game in games})
        names = {who: readable_name(name, "Unreadable") for who, name in people(every, roster).items()}
        self._menu(page, "person", 766, 170, {"": "Anyone"} | names)
        left = self._saves.unchecked
        tally = f"Checking: {left:,} to go" if left else count(found, "match", "matches")
        page.put("tally", Label(tally, SMALL, box=(200, 22), align="left"), (970, FILTERS.y))

    def _menu(self, page: Layout, field: str, x: float, width: float, choices: Mapping[str, str]) -> None:
        chosen = getattr(self._sieve, field)
        page.put(field, Chip(choices.get(chosen, chosen), bool(chosen), width, "menu_down"), (x, FILTERS.y))
        answers = {text: partial(self._pick, field, value) for value, text in choices.items()}
        text = "Only the matches that fit are listed."
        page.click(field, lambda: self.app.push(Pick(self.app, f"Which {field}?", text, answers)))

    def _row(self, page: Layout, save: Summary, row: Box) -> None:
        key, words = save.name, Box(row.left + 136, row.top, row.width - 370, row.height)
        page.put(f"{key} row", Panel(row.size, "#ffffff0e"), row.centre)
        if save.damage:
            page.put(f"{key} icon", Icon("file_alert_outline", 38, BAD), (row.left + 66, row.y))
            describe(page, key, _title(save), f"This file {save.damage}", words, damaged=True)
        else:
            page.put(f"{key} cover", Framed(find(save.game)), (row.left + 66, row.y), scale=0.36)
            describe(page, key, _title(save), standing(save), words)
            look = Button("Resume", width=130) if save.going else Button("Look", "", "", Tone.QUIET, 130)
            page.click(page.put(f"{key} open", look, (row.right - 140, row.y)), partial(self._open, save))
            page.focus = page.focus or f"{key} open"
        page.put(f"{key} delete", IconButton("trash_can_outline"), (row.right - 38, row.y), tip="Delete")
        text = f"{_title(save)}\nIt goes to {TRASH}, and can be put back from there."
        ask = partial(self._ask, "Delete this match?", text, "Delete", partial(self._trash, save.path))
        page.click(f"{key} delete", ask)

    def _choose(self, field: str, value: str) -> None:
        self._sieve, self._pager.page = replace(self._sieve, **{field: value}), 0

    def _pick(self, field: str, value: str) -> None:
        self._choose(field, value)
        self.refresh()

    def _clear_words(self) -> None:
        self.text.select("")
        self._choose("words", "")

    def _clear(self) -> None:
        self.text.select("")
        self._sieve = Sieve()

    def _search(self, words: str) -> None:
        self._pick("words", words)
        self.stage.controls.focus, self.stage.controls.keyboard = self.stage.layout.focus, bool(words)

    def _open(self, save: Summary) -> None:
        if error := resume(self.app, save.path):
            self._saves.refuse(save, error)

    def _ask(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        self.app.push(Dialog(self.app, title, text, yes, then, "trash_can_outline", "Keep it", grave=True))

    def _trash(self, path: Path) -> None:
        try:
            shelf.trash(path)
        except OSError:
            if os.path.lexists(path):
                text = f"It could not be moved to {TRASH}, so deleting it cannot be undone."
                self._ask("Delete it for good?", text, "Delete for good", partial(self._erase, path))
        else:
            self.app.notify(f"{path.name} is now in {TRASH}, and can be put back from there.")
        self._saves = Summaries()
        self.refresh()

    def _erase(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.notify(f"{path.name} cannot be deleted: {error.strerror}.")
        self._saves = Summaries()
        self.refresh()


def _title(save: Summary) -> str:
    return (
        readable_name(save.path.name, "A file whose name cannot be drawn") if save.damage else headline(save)
    )
