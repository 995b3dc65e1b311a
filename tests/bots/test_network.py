from collections import Counter
from random import Random

import pytest

from tabletop.bots import Turn
from tabletop.bots.levels import brain
from tabletop.bots.network import LEAN, Trained
from tabletop.engine.catalog import find
from tests.matches import played, random_play, seen


class Gullible(Trained):
    """Tosses a coin against a stranger, and would stake everything on a habit."""

    labels, habitual = ("challenge", "concede"), slice(1)
    panel = ([[[9000, 0], [-9000, 0]]],)

    def __init__(self, game, habit):
        super().__init__(game)
        self.habit = habit

    def features(self, view):
        return [self.habit]


@pytest.mark.parametrize(("habit", "odds"), [(0, 1), (1, LEAN**2), (-1, LEAN**-2)])
def test_a_habit_moves_a_network_only_so_far(habit, odds):
    match = played("hidden-war", "play k, claim a, play q")
    duel, view = Gullible(match.game, habit), seen(match, match.actor)
    made = Counter(duel.hard(Turn(view, Gullible.labels, Random(seed))) for seed in range(2000))
    assert made["challenge"] / made["concede"] == pytest.approx(odds, rel=0.15)


@pytest.mark.parametrize("game", ["fight-or-fleece", "rakshasa-run", "versus"])
def test_the_features_that_tell_of_habits_are_silent_until_there_is_a_past(game):
    duel, told = brain(find(game)), False
    for seed in range(4):
        for match in random_play(duel.game, 2, {}, seed):
            if (state := match._state).actor >= 0:
                view = state.view(state.actor)
                told |= (telling := any(duel.features(view)[duel.habitual]))
                assert view.past or not telling
    assert told
