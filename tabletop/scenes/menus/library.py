"""The first screen: every game, and the match to go on with."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from tabletop.engine.catalog import Game, catalog
from tabletop.engine.words import count, listed
from tabletop.scenes.fields import Field, Typing
from tabletop.scenes.forms import chips
from tabletop.scenes.manager import FIELD, Manager, Scene
from tabletop.scenes.menu_looks import Chip, Medals, Tile
from tabletop.scenes.menus import browsing
from tabletop.scenes.menus.browsing import LENGTHS, Wish
from tabletop.scenes.menus.saved_words import describe, headline, standing
from tabletop.scenes.menus.today import put_today
from tabletop.scenes.overlays.dialog import offer
from tabletop.scenes.paging import Pager
from tabletop.scenes.reading import reading
from tabletop.stage import album
from tabletop.stage.sprites import ready, sprite
from tabletop.store.records import medals, rungs
from tabletop.store.summaries import Summaries, Summary
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box, Point
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, IconButton, Label, Panel, Tag, Tone
from tabletop.table.names import readable
from tabletop.table.pen import Look
from tabletop.table.style import Dress
from tabletop.table.theme import CREAM, FAINT, GOLD, INK, LARGE, SLATE, SMALL

BANNER = Box(40, 88, 1200, 64)
FILTERS = Box(40, 166, 770, 40)
SHELF = Box(40, 222, 1200, 468).grid(4, 2, 21)
MOST_LETTERS = 24
RECENT = 20  # the latest saves, whose games come first
# The other screens load when they are first opened, so that the library comes up sooner.
_TOOLS = (
    ("trophy_outline", "Records", "menus.record_book", "RecordBook"),
    ("folder_outline", "Saved matches", "menus.saved", "SavedMatches"),
    ("keyboard_outline", "Keys (F2)", "overlays.keys", "Keys"),
    ("cog_outline", "Settings", "overlays.settings", "Settings"),
)


class Library(Scene):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.text: Typing = Typing(MOST_LETTERS, self._search, lambda why: self.stage.refuse(FIELD, why))
        self._games = catalog()
        self._wish = Wish(seats=len(app.company))
        self._menu = ""  # the filter whose choices are open
        self._pager = Pager()
        self._saves: Summaries
        self._recent: list[str] = []
        self._medals: tuple[object, Mapping[str, set[str]]] = None, {}  # with the saves that they are from
        self._unkept: list[tuple[Look, float]] | None = None

    @property
    def _dress(self) -> Dress:
        return self.stage.painter(self.app.viewport).dress

    def shown(self) -> None:
        self._saves = Summaries()
        super().shown()

    def lay_out(self) -> Layout:
        page, wish = Layout(), self._wish
        self._recent = list(dict.fromkeys(one.game for one in self._saves.latest_first[:RECENT] if one.game))
        title = Label("Tabletop", 38, CREAM, TITLE)
        page.put("title", title, (BANNER.left - 2 + title.size[0] / 2, 50))
        if people := [player.name for player in readable(self.app.company) if not player.bot]:
            look = Chip(
                f"For {listed(people) if len(people) < 4 else count(len(people), 'person', 'people')}",
                True,
                0,
                "close",
            )
            page.put("company", look, (BANNER.left + 200 + look.size[0] / 2, 50), tip="Pick for someone else")
            page.click("company", self._clear)
        else:
            put_today(self.app, page, (BANNER.right - 490, 50), self._saves, self._resume)
        suggested = browsing.suggestion(self._games, [*self._recent, *self.app.preferences.opened])
        self._banner(page, suggested)
        self._shelf(page, suggested)
        kinds = {"": f"All {len(self._games)}"} | {
            kind: kind for kind in sorted({kind for game in self._games for kind in game.kinds})
        }
        chips(page, "kind", FILTERS, kinds, wish.kind, partial(self._choose, "kind"))
        page.put(FIELD, Field(self.text.line, "Type to search"), (BANNER.right - 330, 50))
        if wish.words:
            page.click(FIELD, self._clear_words, "escape")
        for number, (icon, tip, module, scene) in enumerate(_TOOLS):
            page.put(icon, IconButton(icon), (BANNER.right - 150 + 44 * number, 50), tip=tip)
            page.click(icon, partial(self._push, module, scene), "f2" if scene == "Keys" else "")
        seats = sorted({seats for game in self._games for seats in game.players})
        self._drop_down(page, "seats", 870, 116, {0: "Any seats"} | {n: count(n, "player") for n in seats})
        self._drop_down(page, "length", 1012, 156, {"": "Any length"} | {name: name for name in LENGTHS})
        return page

    def refresh(self, duration: float = 0) -> None:
        super().refresh(duration)
        if self._unkept is None:  # the first frame is made of pictures from the last run, where it can be
            scale = round(self.app.viewport.scale, 3)
            looks = [piece.look for key, piece in self.stage.layout.pieces.items() if "latest" not in key]
            self._unkept = [(look, scale) for look in looks if not ready(look, scale, self._dress)]

    def rehearsal(self) -> Iterator[object]:
        while self._unkept:
            look, scale = self._unkept.pop()
            album.keep(look, scale, sprite(look, scale, self._dress), self._dress)
            yield look
        yield from reading(self, self._saves)

    def press(self, point: Point) -> None:
        if self._menu and not self.stage.controls.pick(point):
            self._toggle("")
            self.refresh()
        else:
            super().press(point)

    def _banner(self, page: Layout, suggested: Game | None) -> None:
        page.put("banner", Panel(BANNER.size, "#ffffff0c", "#ffffff1c", 14), BANNER.centre)
        latest = next((one for one in self._saves.latest_first if one.going), None)
        icon = Icon("history" if latest else "school", 28, GOLD)
        page.put("icon", icon, (BANNER.left + 34, BANNER.y))
        words = Box(BANNER.left + 62, BANNER.top, 920, BANNER.height)
        if latest:
            describe(page, "latest", headline(latest), standing(latest), words)
            button, action = Button("Continue", key="Enter"), partial(self._resume, latest)
        elif suggested:
            lead = "Try next:" if self.app.preferences.opened or self._recent else "New here? Start with"
            describe(page, "welcome", f"{lead} {suggested.title}", suggested.blurb, words)
            button, action = Button("Open it", key="Enter"), partial(self._open, suggested)
        else:
            describe(page, "welcome", "Pick a game", "Play a friend on this laptop, or a bot.", words)
            return
        if self._wish != Wish():
            button = replace(button, key="", tone=Tone.QUIET)
        page.focus = offer(page, button, (BANNER.right - 12 - button.size[0] / 2, BANNER.y), action)

    def _shelf(self, page: Layout, suggested: Game | None) -> None:
        games = browsing.found(self._games, self._wish, self._recent)
        first = len(SHELF) * self._pager.turn(
            page, -(-len(games) // len(SHELF)), (BANNER.right - 70, FILTERS.y)
        )
        if self._medals[0] is not self._saves.latest_first:
            self._medals = self._saves.latest_first, medals(self._saves.latest_first)
        for game, cell in zip(games[first:], SHELF, strict=False):
            page.click(page.put(game.id, Tile(game), cell.centre, tip=game.blurb), partial(self._open, game))
            if won := self._medals[1].get(game.id):
                look, tip = (
                    Medals(tuple(rung in won for rung in rungs(game))),
                    listed(filter(won.__contains__, rungs(game))),
                )
                at = cell.right - 8 - look.size[0] / 2, cell.top + 25
                page.put(f"{game.id} medals", look, at, tip=f"Won with no hint or takeback: {tip}.")
            if game is suggested or game.id in self._recent[:4]:
                tag = (
                    Tag("Start here", "star", GOLD, INK, SMALL - 1)
                    if game is suggested
                    else Tag("Recent", points=SMALL - 1)
                )
                page.put(f"{game.id} tag", tag, (cell.right - 14 - tag.size[0] / 2, cell.bottom - 21))
        if not games:
            page.put("nothing", Icon("magnify", 96, FAINT), (TABLE.x, 370))
            page.put("none", Label("No game fits all of that.", LARGE), (TABLE.x, 450))
            page.focus = offer(page, Button("Show every game"), (TABLE.x, 510), self._clear)
        elif self._wish != Wish() or not page.focus:
            page.focus = games[first].id

    def _drop_down(
        self, page: Layout, field: str, x: float, width: float, choices: Mapping[Any, str]
    ) -> None:
        chosen = getattr(self._wish, field)
        page.put(field, Chip(choices[chosen], bool(chosen), width, "menu_down"), (x, FILTERS.y))
        if self._menu != field:
            if not self._menu:
                page.click(field, partial(self._toggle, field))
            return
        page.clicks.clear()
        page.hotkeys.clear()
        page.click(field, partial(self._toggle, ""), "escape")
        box = Box(x - width / 2 - 8, FILTERS.bottom, width + 16, 36 * len(choices) + 12)
        page.put("choices", Panel(box.size, SLATE, FAINT), box.centre)
        for (value, text), row in zip(choices.items(), box.inset(6).rows(len(choices)), strict=True):
            key = page.put(f"{field}: {value}", Chip(text, value == chosen, width), row.centre)
            page.click(key, partial(self._choose, field, value))
        page.focus = f"{field}: {chosen}"
        page.pieces = {key: replace(piece, tip="") for key, piece in page.pieces.items()}

    def _toggle(self, menu: str) -> None:
        self._menu = menu

    def _choose(self, field: str, value: Any) -> None:
        self._wish, self._menu, self._pager.page = replace(self._wish, **{field: value}), "", 0

    def _clear_words(self) -> None:
        self.text.select("")
        self._choose("words", "")

    def _clear(self) -> None:
        self.text.select("")
        self._wish, self.app.company = Wish(), []

    def _search(self, words: str) -> None:
        self._choose("words", words)
        self.refresh()
        self.stage.controls.focus, self.stage.controls.keyboard = self.stage.layout.focus, bool(words)

    def _push(self, module: str, scene: str, *details: object) -> None:
        self.app.push(getattr(import_module(f"tabletop.scenes.{module}"), scene)(self.app, *details))

    def _open(self, game: Game) -> None:
        self._push("menus.set_up", "SetUp", game)

    def _resume(self, save: Summary) -> None:
        from tabletop.scenes.menus.saved import resume

        if error := resume(self.app, save.path):
            self._saves.refuse(save, error)
