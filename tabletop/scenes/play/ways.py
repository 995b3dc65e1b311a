"""Which way of sharing a table uses, and teaching the one that needs it."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from tabletop.engine.catalog import Game
from tabletop.engine.players import Player, colours
from tabletop.engine.rules import SeatView
from tabletop.engine.story import Sight
from tabletop.host.host import Host
from tabletop.host.sharing import Laptop, Passing, SideBySide
from tabletop.scenes.app import wake
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer
from tabletop.scenes.play.trays import OPENERS, Trays
from tabletop.stage.canvas import Stroke
from tabletop.stage.routes import Values
from tabletop.store.preferences import Preferences
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import has_trays
from tabletop.table.geometry import TABLE, Box, Point
from tabletop.table.layout import Action, Layout
from tabletop.table.looks import Button, Face, Icon, Label, Panel, Tone
from tabletop.table.table import Table
from tabletop.table.theme import (
    BLUE,
    BODY,
    CREAM,
    FAINT,
    GOLD,
    GOOD,
    GREEN,
    HEADING,
    LARGE,
    MUTED,
    PROMPT_BAR,
    RED,
    SLATE,
)
from tabletop.table.tray import Tray

if TYPE_CHECKING:
    from tabletop.phones.room import Room

_CARDS = {"moon": Face("moon_waning_crescent", BLUE), "star": Face("star", RED), "leaf": Face("leaf", GREEN)}


def can_sit_side_by_side(game: Game, people: int) -> bool:
    return people == 2 and game.rules.guarded() and has_trays(game)


def laptop_for(
    host: Host, preferences: Preferences, at: int | None = None, away: Collection[int] = ()
) -> Laptop:
    game, here = host.match.game, [seat for seat in host.people if seat not in away]
    if preferences.side_by_side and can_sit_side_by_side(game, len(here)):
        tints = colours(host.players)
        left = min(here, key=lambda seat: (preferences.roster.side(host.players[seat]), tints[seat]))
        return SideBySide(host, left, at, away)
    return (Passing if here and host.people[1:] and game.rules.guarded() else Laptop)(host, at, away)


def invite_phones(app: Manager, match: str = "") -> "Room | None":
    """The app's room, opened if need be; or else a word on why it cannot be."""
    from tabletop.phones.room import Room  # late, since nothing else needs a server

    try:
        app.phones = app.phones or Room(app.phones_at, wake, match)
    except ValueError as error:
        app.notify(f"The {error}.")
    return app.phones


class TrayLesson(Scene):
    """Each person opens their tray once, and picks a card in it."""

    overlay = True

    def __init__(self, app: Manager, players: Sequence[Player], sides: Sequence[int]) -> None:
        super().__init__(app)
        self._players, self._sides, self._done = players, sides, [False, False]
        self.trays = Trays(app, self._fill, self._picked)

    def lay_out(self) -> Layout:
        page, box = Layout(colours=colours(self._players)), Box.around((TABLE.x, 222), (820, 330))
        page.put("sheet", Panel(box.size, SLATE, FAINT, 18), box.centre)
        page.put(
            "title", Label("Side by side: try it once", HEADING + 4, CREAM, TITLE), (box.x, box.top + 44)
        )
        text = "The table shows no secrets. Yours are in a tray in your corner, which you shield with a hand."
        page.put("text", Label(text, BODY, MUTED, box=(box.width - 50, 24)), (box.x, box.top + 86))
        columns = Box(box.left + 30, box.top + 116, box.width - 60, 130).columns(2, 30)
        for side, (seat, cell) in enumerate(zip(self._sides, columns, strict=True)):
            name, done = self._players[seat].name, self._done[side]
            self.trays.put_tab(
                page, side, seat, name, not done, self.app.viewport.bounds.bottom - PROMPT_BAR / 2
            )
            page.put(f"panel {side}", Panel(cell.size, "#ffffff0e"), cell.centre)
            heading = Label(f"{name} sits {('left', 'right')[side]}", LARGE, GOLD, BOLD)
            page.put(f"name {side}", heading, (cell.x, cell.top + 26))
            steps = f"Hold {self.trays.labels[OPENERS[side]]}, or tap it. Then press the star's key."
            if done:
                steps = "That is all. The keys are dealt afresh each time, so they tell a watcher nothing."
                page.put(f"done {side}", Icon("check_circle", 26, GOOD), (cell.right - 24, cell.top + 26))
            page.put(
                f"steps {side}", Label(steps, BODY, CREAM, box=(cell.width - 30, 70)), (cell.x, cell.y + 18)
            )
        look = Button("Play", "", "", Tone.MAIN if all(self._done) else Tone.QUIET, 190, "Space")
        page.focus = offer(page, look, (box.x, box.bottom - 42), self._close)
        page.hotkeys["escape"] = self._close
        return page

    def strokes(self, live: bool = True) -> list[Stroke]:
        return super().strokes(live) + self.trays.strokes()

    def key_at(self, place: str, down: bool) -> bool:
        return self.trays.key_at(place, down)

    def press(self, point: Point) -> None:
        if not self.trays.press(self.stage.layout, point):
            super().press(point)

    def release(self, point: Point) -> None:
        self.trays.release()
        super().release(point)

    def interrupted(self) -> None:
        self.trays.close(0, 1)

    def update(self) -> None:
        self.trays.update()

    def wake(self) -> float:
        return min(super().wake(), self.trays.wake())

    def _fill(self, side: int, draft: Values) -> tuple[Tray, None]:
        seat = self._sides[side]
        tray = Tray(Table(Sight(SeatView(seat, seat), "", moves=tuple(_CARDS)), self._players, seat))
        tray.prompt("press the star's key")
        for name, card in _CARDS.items():
            tray.put(card, "", name)
        return tray, None

    def _picked(self, side: int, action: Action) -> None:
        if action == "star":
            self._done[side] = True
            self.trays.close(side)
            self.refresh()

    def _close(self) -> None:
        self.app.preferences.trays_taught = True
        self.app.remember()
        self.app.pop()
