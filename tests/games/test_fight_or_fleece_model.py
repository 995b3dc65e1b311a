from random import Random

import pytest

from tabletop.engine import CHANCE, OVER, Setup
from tabletop.games.fight_or_fleece.bot.model import SHEPHERD_GIVEN, WOLF_GIVEN, TurnModel
from tabletop.games.fight_or_fleece.rules import YELLING, State
from tabletop.games.fight_or_fleece.rules.flocks import FRESH


@pytest.mark.parametrize("silence", ["barred", "costly", "allowed"])
def test_the_solvers_turn_goes_as_the_rules_do(silence):
    model, rng = TurnModel(YELLING[silence]), Random(0)
    for _ in range(500):
        state = State(Setup(2, {"turns": 10, "silence": silence}))
        node = model.sample(model.root(), rng)
        while not state.past:
            assert model.actor(node) == state.actor
            if state.actor == CHANCE:
                assert [weight for _, weight in model.chances(node)] == list(state.odds().values())
                move, (node, _) = rng.choice(list(zip(state.odds(), model.chances(node), strict=True)))
            else:
                assert list(model.actions(node)) == list(state.moves())
                move = rng.choice(state.moves())
                node = model.after(node, move)
            state.step(move)
        sheep, wolves, shepherds = (now - was for now, was in zip(state.flocks[0], FRESH[0], strict=True))
        assert model.actor(node) == OVER
        assert model.payoff(node) == pytest.approx(sheep - WOLF_GIVEN * wolves - SHEPHERD_GIVEN * shepherds)
