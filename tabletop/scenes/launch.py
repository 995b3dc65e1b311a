"""Opening the window on a first scene. The table is imported late, since the library has no need of it."""

from collections.abc import Callable, Sequence

import pygame

from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.saves import SaveError
from tabletop.engine.shelf import Sitting
from tabletop.scenes.app import App
from tabletop.scenes.library import Library
from tabletop.scenes.window import open_window


def library() -> None:
    _run(App.go_home)


def play(match: Match, players: list[Player], seed: int | None) -> None:
    from tabletop.scenes.play import Play

    _run(lambda app: app.go(Play(app, Sitting.new(match, players), seed)))


def learn(game: Game) -> None:
    from tabletop.scenes.lesson import Learn

    _run(lambda app: app.go(Learn(app, game)))


def resume(sitting: Sitting, passed_over: Sequence[SaveError]) -> None:
    from tabletop.scenes.play import Play

    def first(app: App) -> None:
        if passed_over:
            app.notify(f"A later save was passed over: {passed_over[0].path.name} {passed_over[0].cause}")
        app.go(Play(app, sitting))

    _run(first)


def _run(first: Callable[[App], None]) -> None:
    try:
        app = App(open_window(), Library)
        app.run(lambda: first(app))
    finally:
        pygame.quit()
