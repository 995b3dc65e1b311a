from random import Random

import pytest

from tabletop.bots.levels import brain
from tabletop.engine import OVER, Setup
from tabletop.games.hidden_war.bot.trick import STEAL_WORTH, YIELD, OneTrick
from tabletop.games.hidden_war.rules import Phase, State
from tests.matches import played, seen


def action(move):
    return YIELD if move in ("collect", "concede") else move.removeprefix("claim ")


def lead(state):
    """The first declarer's, once the winner of a challenge has disposed of the trick in its own favour."""
    if state.phase is not Phase.SPOILS:
        first, second = state.standing()
        return first - second + STEAL_WORTH * (state.steals[0] - state.steals[1])
    afters = {move: state.copy() for move in state.moves()}
    for move, after in afters.items():
        after.step(move)
    return (min if state.actor else max)(map(lead, afters.values()))


def test_the_solvers_trick_goes_as_the_rules_do():
    model, rng = OneTrick(), Random(0)
    for _ in range(500):
        state = State(Setup(2, {"piles": "own"}))
        node = cards = rng.choice(model.chances(model.root()))[0]
        while not state.past and state.phase is not Phase.SPOILS:
            if state.phase in (Phase.LEAD, Phase.FOLLOW):
                state.step(f"play {cards[state.actor]}")
            assert model.actor(node) == state.actor
            assert model.actions(node) == [action(move) for move in state.moves()]
            move = rng.choice(state.moves())
            state.step(move)
            node = model.after(node, action(move))
        assert model.actor(node) == OVER
        assert model.payoff(node) == pytest.approx(lead(state))


def test_hard_never_claims_a_rank_of_which_the_rival_has_seen_both():
    aces = "play a, claim 2, play 2, challenge, take, play 3, claim 3, play a, claim k, challenge, take"
    match = played("hidden-war", f"{aces}, play q")
    assert set(brain(match.game).labelled(seen(match, 0), match.moves())) == set(match.moves()) - {"claim a"}
