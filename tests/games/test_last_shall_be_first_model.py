import pytest

from tabletop.engine import CHANCE, OVER
from tabletop.games.last_shall_be_first.bot.revolver import EXACT_SEATS, choices
from tabletop.games.last_shall_be_first.rules import Phase
from tests.matches import random_play


def foreseen(state):
    """The model's chances for each move, by seat."""
    living = sorted(state.view(None).living, key=lambda seat: (seat - state.actor) % state.seats)
    moves = choices(tuple(state.banks[seat] for seat in living), state.opened, 1)
    return {
        move: [dict(zip(living, shares, strict=True)).get(seat, 0) for seat in range(state.seats)]
        for move, shares in moves.items()
    }


def chances(state, move):
    """By the rules up to the next choice, and by the model from there."""
    state = state.copy()
    state.step(move)
    if state.actor == OVER:
        return state.result().shares()
    if state.actor != CHANCE:
        return max(foreseen(state).values(), key=lambda shares: shares[state.actor])
    odds = state.odds()
    parts = [[weight * share for share in chances(state, step)] for step, weight in odds.items()]
    return [sum(column) / sum(odds.values()) for column in zip(*parts, strict=True)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_bots_revolver_has_the_moves_and_the_odds_of_the_rules(players):
    tried = set()
    for seed in range(8):
        for match in random_play("last-shall-be-first", players, seed=seed):
            if (state := match._state).phase is Phase.TURN:
                assert list(foreseen(state)) == state.moves()
                if players - len(state.fallen) <= EXACT_SEATS:
                    for move, shares in foreseen(state).items():
                        assert shares == pytest.approx(chances(state, move))
                        tried.add(move)
    assert tried == {"pull", "spin", "pass"}
