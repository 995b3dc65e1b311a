"""Opening the window on a first scene. The table is imported late, since the library has no need of it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.scenes.app import App, wake
from tabletop.scenes.manager import Manager
from tabletop.scenes.menus.library import Library
from tabletop.stage.window import open_window
from tabletop.store.saves import SaveError
from tabletop.store.shelf import Sitting

if TYPE_CHECKING:
    from tabletop.phones.room import Room


def library() -> None:
    _run(App.go_home)


def play(match: Match, players: list[Player], seed: int | None, phones: str | None = None) -> None:
    from tabletop.scenes.play.table import Play

    _run(lambda app: app.go(Play(app, Sitting.new(match, players), seed)), _room(phones))


def learn(game: Game) -> None:
    from tabletop.scenes.play.lesson import Learn

    _run(lambda app: app.go(Learn(app, game)))


def resume(sitting: Sitting, passed_over: Sequence[SaveError], phones: str | None = None) -> None:
    from tabletop.scenes.play.table import Play

    def first(app: App) -> None:
        if passed_over:
            app.notify(f"A later save was passed over: {passed_over[0].path.name} {passed_over[0].cause}")
        app.go(Play(app, sitting))

    _run(first, _room(phones, sitting.path.name))


def open_file(app: Manager, path: Path) -> None:
    from tabletop.scenes.menus import saved

    saved.resume(app, path)


def _room(where: str | None, match: str = "") -> "Room | None":
    if where is None:
        return None
    from tabletop.phones.room import Room

    room = Room(where, wake, match)
    room.eager = True
    print(room.url, flush=True)
    return room


def _run(first: Callable[[App], None], phones: "Room | None" = None) -> None:
    try:
        with closing(open_window()) as window:
            app = App(window, Library, open_file)
            app.phones, app.phones_at = phones, phones.address if phones else ""
            app.run(lambda: first(app))
    finally:
        pygame.quit()
