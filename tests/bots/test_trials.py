import tabletop
from tabletop.bots.trials import trial
from tabletop.engine import OVER


def test_a_trial_ends_the_match_and_gives_the_choices_of_the_entrants_in_their_seats():
    match = tabletop.Match("versus", seed=0)
    while match.actor == "chance":
        match.roll()
    state = match._state.copy()
    made = trial(match.game, state, ["first", "last"], 0, 1)
    assert state.actor == OVER
    assert made[0].text == sorted(match.moves())[0 if match.actor == 0 else -1]
