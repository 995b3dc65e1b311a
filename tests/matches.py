"""Matches for tests to work on."""

import pytest

import tabletop
from tabletop.checks.case import Case
from tabletop.engine.catalog import find

every_game = pytest.mark.parametrize("game", tabletop.catalog(), ids=lambda game: game.id)


def random_play(game, players=None, options=None, seed=0):
    """One match of random play, yielded before its first step and after each."""
    game = find(game) if isinstance(game, str) else game
    return Case(game, players or game.players[0], options or {}).random_play(seed)


def finished(game, players=None, options=None, seed=0):
    *_, match = random_play(game, players, options, seed)
    return match


def played(game, moves, players=None, **options):
    """A match after some moves, given as "move, move, ..."."""
    return play(tabletop.Match(game, players, options, seed=0), moves)


def play(match, moves):
    for move in filter(None, moves.split(", ")):
        match.play(move)
    return match


def seen(match, seat):
    """A seat's view, as the game's own typed object."""
    return match._state.view(seat)


def heard(match, seat):
    return " ".join(match.view(seat)["log"])
