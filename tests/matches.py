"""Matches for tests to work on."""

from random import Random

import pytest

import tabletop


def _setups(game):
    """Every seat count, and every value of every option at least once."""
    for players in game.players:
        yield players, {}
    changes = [{name: value} for name, values in game.options.items() for value in values[1:]]
    for number, options in enumerate(changes):
        yield game.players[number % len(game.players)], options


def _label(game, players, options):
    return "-".join([game.id, str(players), *(f"{name}={value}" for name, value in options.items())])


every_game = pytest.mark.parametrize("game", tabletop.catalog(), ids=lambda game: game.id)
every_setup = pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        pytest.param(game, players, options, id=_label(game, players, options))
        for game in tabletop.catalog()
        for players, options in _setups(game)
    ],
)


def random_play(game, players=None, options=None, seed=0):
    """One match of random play, yielded before its first step and after each."""
    match, rng = tabletop.Match(game, players, options, seed=seed), Random(seed)
    yield match
    while match.actor is not None:
        if match.actor == "chance":
            match.roll()
        else:
            match.play(rng.choice(match.moves()))
        yield match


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
