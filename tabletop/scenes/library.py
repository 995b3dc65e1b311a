"""The first screen: every game, and the match to go on with."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from tabletop.engine import shelf
from tabletop.engine.catalog import Game, catalog
from tabletop.engine.saves import Save
from tabletop.scenes.app import App
from tabletop.scenes.dialog import offer
from tabletop.scenes.menu_looks import Chip, Tile
from tabletop.scenes.paging import Pager
from tabletop.scenes.saved import SavedMatches, describe, resume
from tabletop.scenes.saved_words import headline, standing
from tabletop.scenes.scene import Scene
from tabletop.scenes.set_up import SetUp
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, IconButton, Label, Panel
from tabletop.table.theme import CREAM, GOLD

BANNER = Box(40, 88, 1200, 64)
FILTERS_AT = 186
SHELF = Box(40, 222, 1200, 468).grid(4, 2, 21)
QUICK = 10  # minutes
MOST_DAMAGED = 20  # saves to pass over in search of one to continue


class Library(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = catalog()
        self._filter = "All"
        self._pager = Pager()
        self._latest: tuple[Path, float, Save] | None = None
        self._unplayable: set[Path] = set()

    def shown(self) -> None:
        found = islice(shelf.unfinished(), MOST_DAMAGED)
        whole = ((path, written, save) for path, written, save in found if isinstance(save, Save))
        self._latest = next((entry for entry in whole if entry[0] not in self._unplayable), None)
        super().shown()

    def lay_out(self) -> Layout:
        page = Layout()
        title = Label("Tabletop", 38, CREAM, TITLE)
        page.put("title", title, (BANNER.left - 2 + title.size[0] / 2, 50))
        self._banner(page)
        filters = self._filters()
        games = [game for game in self._games if filters[self._filter](game)]
        first = len(SHELF) * self._pager.turn(
            page, -(-len(games) // len(SHELF)), (BANNER.right - 70, FILTERS_AT)
        )
        for game, cell in zip(games[first:], SHELF, strict=False):
            page.click(page.put(game.id, Tile(game), cell.centre, tip=game.blurb), partial(self._open, game))
        page.focus = page.focus or games[first].id
        left = BANNER.left
        for name in filters:
            chip = Chip(f"All {len(self._games)}" if name == "All" else name, name == self._filter)
            page.put(f"filter {name}", chip, (left + chip.size[0] / 2, FILTERS_AT))
            page.click(f"filter {name}", partial(self._choose, name))
            left += chip.size[0] + 8
        tools = [
            ("folder_outline", "Saved matches", lambda: self.app.push(SavedMatches(self.app))),
            ("fullscreen", "Full screen (F11)", self.app.toggle_full_screen),
        ]
        for number, (icon, tip, action) in enumerate(tools):
            page.click(
                page.put(icon, IconButton(icon), (BANNER.right - 62 + 44 * number, 50), tip=tip), action
            )
        return page

    def _banner(self, page: Layout) -> None:
        page.put("banner", Panel(BANNER.size, "#ffffff0c", "#ffffff1c", 14), BANNER.centre)
        page.put(
            "icon",
            Icon("history" if self._latest else "cards_playing", 28, GOLD),
            (BANNER.left + 34, BANNER.y),
        )
        words = Box(BANNER.left + 62, BANNER.top, 920, BANNER.height)
        if self._latest is None:
            how = (
                "Play a friend on this laptop, or a bot. Every game explains itself, and every move is saved."
            )
            describe(page, "welcome", "Pick a game", how, words)
            return
        path, written, save = self._latest
        describe(page, "latest", headline(save), standing(save, written), words)
        button = Button("Continue", key="Enter")
        page.focus = offer(
            page, button, (BANNER.right - 12 - button.size[0] / 2, BANNER.y), partial(self._resume, path)
        )

    def _filters(self) -> dict[str, Callable[[Game], bool]]:
        def of_kind(kind: str) -> Callable[[Game], bool]:
            return lambda game: kind in game.kinds

        kinds = sorted({kind for game in self._games for kind in game.kinds})
        filters = {"All": lambda _: True, **{kind: of_kind(kind) for kind in kinds}}
        filters["For three or more"] = lambda game: game.players[-1] > 2
        filters[f"Under {QUICK} minutes"] = lambda game: game.minutes < QUICK
        return {name: test for name, test in filters.items() if any(map(test, self._games))}

    def _choose(self, name: str) -> None:
        self._filter, self._pager.page = name, 0

    def _open(self, game: Game) -> None:
        self.app.push(SetUp(self.app, game))

    def _resume(self, path: Path) -> None:
        if resume(self.app, path):
            self._unplayable.add(path)
            self.shown()
