import pytest

from tabletop.engine import OVER
from tabletop.games.odds_and_evens.bot.stakes import HORIZON, Position, Stakes, by_experience
from tabletop.games.odds_and_evens.rules import NEEDS, Phase, patterns
from tests.matches import random_play


def position(state, seat):
    piles = state.centre, state.bluff_tokens, state.bluff_dice
    return Position(
        state.tokens[seat], state.tokens[1 - seat], state.dice[seat], state.dice[1 - seat], *piles
    )


def worth(state, move, stakes, claimer):
    """What the turn is worth to the claimer, if both play the rest of it well by the real rules."""
    state = state.copy()
    state.step(move)
    if state.actor == OVER or state.phase is Phase.ROLL:
        return stakes.worth(position(state, claimer))
    best = max if state.actor == claimer else min
    return best(worth(state, move, stakes, claimer) for move in state.moves())


@pytest.mark.parametrize("options", [{}, {"empty_pile": "allowed"}, {"dice": "staked"}], ids=str)
def test_the_bots_stakes_are_those_of_the_rules(options):
    tried = set()
    for seed in range(20):
        for match in random_play("odds-and-evens", options=options, seed=seed):
            if (state := match._state).phase is Phase.ANSWER and state.actor != OVER:
                claimer, true = 1 - state.actor, state.claim in patterns(state.roll)
                stakes = Stakes(position(state, claimer), by_experience, state.terms, HORIZON)
                allowed, proved, caught = stakes.outcomes(state.claim)
                assert allowed == worth(state, "allow", stakes, claimer)
                assert (proved if true else caught) == worth(state, "challenge", stakes, claimer)
                tried.add((state.claim, true))
    assert len(tried) == 2 * len(NEEDS)
