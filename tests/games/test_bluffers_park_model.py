from random import Random

import pytest

from tabletop.engine import OVER
from tabletop.games.bluffers_park.bot.model import CARD, MeetingModel, Node
from tabletop.games.bluffers_park.rules.cards import WORTH
from tabletop.games.bluffers_park.rules.view import Phase
from tests.matches import random_play


def meetings():
    """States in which a meeting begins, no seat can win, and each could lose a vote and pay a fine."""
    for seed in range(20):
        for match in random_play("bluffers-park", seed=seed):
            state = match._state
            if (
                state.phase is Phase.PLAY
                and state.actor == state.meeting.first
                and 1 < min(state.votes) <= max(state.votes) < 10
            ):
                yield state.copy()


def worth(state, seat):
    owed = state.agenda.count
    return state.votes[seat] - owed((Phase.PENALTY, seat)) + CARD * owed((Phase.DRAW, seat))


def test_the_solvers_meeting_goes_as_the_rules_do():
    model, rng, endings = MeetingModel(bluff_draws=True), Random(0), set()
    for state in meetings():
        seats = first, second = state.actor, 1 - state.actor
        cards = [rng.choice(state.view(seat).hand(seat)) for seat in seats]
        node = Node(state.meeting.steal, (WORTH[first][cards[0]], WORTH[second][cards[1]]))
        assert node in dict(model.chances(model.root()))
        lead = state.votes[first] - state.votes[second]
        while state.phase in (Phase.PLAY, Phase.CLAIM, Phase.STANCE):
            if state.phase is Phase.PLAY:
                state.step(f"play {cards.pop(0)}")
                continue
            assert seats[model.actor(node)] == state.actor
            assert list(model.actions(node)) == list(state.moves())
            move = rng.choice(state.moves())
            state.step(move)
            node = model.after(node, move)
        assert model.actor(node) == OVER
        assert model.payoff(node) == pytest.approx(worth(state, first) - worth(state, second) - lead)
        endings.add((node.steal, node.stances))
    assert len(endings) == 14
