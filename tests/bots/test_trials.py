from random import Random

import tabletop
from tabletop.bots.arena import policy
from tabletop.bots.trials import played_out


def test_the_steps_of_a_trial_replay_to_the_same_result():
    match = tabletop.Match("versus")
    state = match._state.copy()
    for _, move in played_out(state, [policy(match.game, "random")] * 2, Random(0)):
        match.play(move)
    assert match.result.scores == state.result().scores
