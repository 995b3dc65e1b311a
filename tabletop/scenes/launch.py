"""Opening the window on a first scene. The table is imported late, since the library has no need of it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import pygame

from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.scenes.app import App
from tabletop.scenes.manager import Manager
from tabletop.scenes.menus.library import Library
from tabletop.stage.window import open_window
from tabletop.store.saves import SaveError
from tabletop.store.shelf import Sitting


def library() -> None:
    _run(App.go_home)


def play(match: Match, players: list[Player], seed: int | None) -> None:
    from tabletop.scenes.play.table import Play

    _run(lambda app: app.go(Play(app, Sitting.new(match, players), seed)))


def learn(game: Game) -> None:
    from tabletop.scenes.play.lesson import Learn

    _run(lambda app: app.go(Learn(app, game)))


def resume(sitting: Sitting, passed_over: Sequence[SaveError]) -> None:
    from tabletop.scenes.play.table import Play

    def first(app: App) -> None:
        if passed_over:
            app.notify(f"A later save was passed over: {passed_over[0].path.name} {passed_over[0].cause}")
        app.go(Play(app, sitting))

    _run(first)


def open_file(app: Manager, path: Path) -> None:
    from tabletop.scenes.menus import saved

    saved.resume(app, path)


def _run(first: Callable[[App], None]) -> None:
    try:
        with closing(open_window()) as window:
            app = App(window, Library, open_file)
            app.run(lambda: first(app))
    finally:
        pygame.quit()
