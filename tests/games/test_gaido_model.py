from random import Random

import pytest

from tabletop.engine import CHANCE
from tabletop.games.gaido.bot import _move
from tabletop.games.gaido.bot.instinct import Day, best_turn, code
from tabletop.games.gaido.rules import Phase
from tabletop.games.gaido.rules.cards import NAMES, TURNS
from tests.matches import random_play


def by_thumb(state, naive):
    if state.phase is Phase.TURN:
        top = state.journeys[state.ended[-1]][-1]
        best = best_turn(code(top), state.actor, state.sides)
        return next(f"turn {way}" for way in TURNS if top.turned(way).foot == best.foot)
    move = _move(state.view(state.actor), Day(state, naive).choice())
    assert move in state.moves()
    return move


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_bots_day_makes_legal_moves_and_pays_as_the_rules_do(players):
    rng = Random(0)
    states = (match._state for match in random_play("gaido", players, {"chairs": "moving"}))
    for state in [state.copy() for state in states if state.phase is Phase.PLAY and state.actor >= 0]:
        rng.shuffle(state.deck)
        deck, day, naive = state.deck.copy(), state.day, [rng.random() < 0.5 for _ in range(players)]
        view = state.view(state.actor)
        assert {_move(view, act) for act in Day(state, [False] * players).moves()} <= set(state.moves())
        expected = Day(state, naive).finish()
        while len(state.days) == day:
            state.step(f"draw {NAMES[deck.pop()]}" if state.actor == CHANCE else by_thumb(state, naive))
        assert state.days[day] == expected
