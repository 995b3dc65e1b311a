"""What a hint says, in the games where no claim or challenge gives a general reason."""

from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import brain
from tabletop.bots.playouts import Decision
from tabletop.bots.reasons import for_a_hint
from tests.matches import played, random_play, seen

GAMES = [game for game in tabletop.catalog() if "Bluffing duels" not in game.kinds]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_kind_of_move_has_a_reason_of_one_short_sentence(game):
    met = set()
    for step, match in enumerate(random_play(game, game.players[1])):
        moves = match.moves() if isinstance(match.actor, int) else []
        for move in moves if moves[1:] else ():
            if (kind := (move.split()[0], step // 40)) not in met:
                met.add(kind)
                why = brain(game).reason(Turn(seen(match, match.actor), moves, Random(0)), move)
                assert why.endswith(".") and why[0].isupper() and ". " not in why and len(why) <= 110, why
    assert met


def test_a_hint_gives_the_games_own_reason_with_its_figures():
    match = played("last-glass", "pour poison, pour wine, swap 0, pour poison, pour wine, drink")
    while match.moves()[0].startswith("pour"):
        match.play(match.moves()[0])
    why = for_a_hint(match.game, Decision(seen(match, match.actor), match.moves()), {"drink": 1})
    assert "wine for themselves in 1 of 1 course" in why
