import pytest

from tabletop.engine import CHANCE
from tabletop.games.city_in_revolt.bot import _by_plan, _by_sortie, night
from tabletop.games.city_in_revolt.bot.prospects import Position
from tabletop.games.city_in_revolt.rules import IMPERIAL, NOWHERE, RADICAL, Phase
from tests.matches import random_play


def prospects(at):
    """The bot's own judge often gives a lost soldier no weight, which would hide a fault."""
    return at.revolts.bit_count() + 10 * at.captures + 100 * at.spies + 1000 * at.soldiers


def after(state, move):
    state = state.copy()
    state.step(move)
    return state


def sorties(state):
    """Each suspect and attack that the rules allow."""
    suspecting = (after(state, move) for move in state.moves() if move != "pass")
    return {(NOWHERE, "pass")} | {(one.picks[IMPERIAL], way) for one in suspecting for way in one.moves()}


def prize(state, plan, sortie):
    """The Radical's prospects in the morning."""
    if state.phase is Phase.AGITATE:
        return prospects(Position.of(state.view(RADICAL)))
    if state.actor == CHANCE:
        six, other = (prize(after(state, f"roll {face}"), plan, sortie) for face in (6, 1))
        return (six + 5 * other) / 6
    view = state.view(state.actor)
    move = _by_plan(view, plan) if state.actor == RADICAL else _by_sortie(view, sortie)
    assert move in state.moves()
    return prize(after(state, move), plan, sortie)


def test_the_bots_night_has_the_sorties_and_the_prizes_of_the_rules():
    states = (match._state for seed in range(4) for match in random_play("city-in-revolt", seed=seed))
    for state in [state.copy() for state in states if state.phase is Phase.SUSPECT]:
        model = night._hunt(Position.of(state.view(RADICAL)), state.opening, prospects)
        assert state.picks[RADICAL] in {plan.target for plan in model.plans}
        assert {sortie[:2] for sortie in model.sorties} == sorties(state)
        for plan, prizes in zip(model.plans, model.prizes, strict=True):
            state.picks[RADICAL] = plan.target
            assert prizes == pytest.approx([prize(state, plan, sortie) for sortie in model.sorties])
