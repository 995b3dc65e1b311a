import pytest

import tabletop
from tabletop.engine import OVER
from tabletop.games.last_glass.bot import pennies
from tabletop.lab.arena import arena
from tests.matches import heard, play, played, seen

GAME = "last-glass"
POURED = "pour poison, pour wine, pour wine"


def test_the_last_pour_makes_up_one_of_each():
    assert played(GAME, "pour wine, pour wine", 3).moves() == ["pour poison"]
    assert len(played(GAME, "pour wine, pour poison", 3).moves()) == 2


def test_only_the_host_knows_what_was_poured_and_follows_it_through_a_swap():
    match = played(GAME, f"{POURED}, swap 0", 3)
    assert seen(match, 0).poured == ("wine", "poison", "wine")
    assert seen(match, 0).holding == (1, 0, 2)
    assert seen(match, 1).poured == ("?", "?", "?")
    assert "poison" not in heard(match, 1)


def test_a_drunk_goblet_cannot_be_swapped_for():
    assert played(GAME, f"{POURED}, drink", 3).moves() == ["drink", "swap 0"]


def test_the_bottles_pass_anticlockwise_to_the_living():
    view = seen(played(GAME, f"{POURED}, swap 0, drink", 3), None)
    assert (view.alive, view.host, view.diners) == ((False, True, True), 2, (1, 2))


def test_only_the_host_needs_the_screen_alone():
    match = played(GAME, "pour poison, pour wine", 3)
    assert match._state.private()
    assert not play(match, "pour wine")._state.private()


def test_two_seats_play_to_three_dinners():
    seat_0_wins = "pour poison, pour wine, drink, pour wine, pour poison, drink"
    assert played(GAME, seat_0_wins).result is None
    assert played(GAME, f"{seat_0_wins}, pour poison, pour wine, drink").result.scores == [3, 0]


def test_hard_mixes_its_pours_until_it_meets_a_guest_who_always_drinks():
    def poisonings(match):
        return sum(tabletop.bot("hard", seed).choose(match.view(0)) == "pour poison" for seed in range(40))

    assert 8 <= poisonings(played(GAME, "")) <= 32
    two_dinners = "pour poison, pour wine, drink, pour poison, pour wine, drink"
    assert poisonings(played(GAME, ", ".join([two_dinners] * 4), length="long")) >= 36


@pytest.mark.parametrize("length", ["standard", "long"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_best_reply_to_hard_takes_its_purse_and_no_more(length, seat):
    def taken(state):
        if state.actor == OVER:
            return state.result().shares()[1 - seat]
        hosts, wager = state.host == seat, pennies.bet(state.past, seat, state.goal)
        mix = {said: (1 - wager.stake) / 2 + wager.stake * (said == wager.choice) for said in (False, True)}
        return max(
            sum(
                share * taken(dined(state, *(own, reply)[:: 1 if hosts else -1]))
                for own, share in mix.items()
            )
            for reply in (False, True)
        )

    def dined(state, keeps, swaps):
        state = state.copy()
        for choice in (keeps, 0, swaps):
            state.step(state.moves()[choice])
        return state

    assert 0.54 < taken(played(GAME, "", length=length)._state) < 0.5 + pennies.PURSE + 1e-9 < 0.55


@pytest.mark.parametrize("habit", ["first", "last", "always-drink"])
def test_hard_beats_the_habits_that_it_expects_least(habit):
    assert arena(GAME, ["hard", habit], 2000, jobs=1).entrants[0].share > 0.55


def test_a_ration_allows_poison_in_half_of_the_goblets_rounding_down():
    assert played(GAME, "pour poison, pour poison", 5, poison="half").moves() == ["pour wine"]
    assert "pour poison" in played(GAME, "pour poison, pour poison", 6, poison="half").moves()
    assert "pour poison" in played(GAME, "pour poison, pour poison, pour poison", 5).moves()


def test_a_bot_pours_all_of_its_ration():
    match, host = played(GAME, "", 9, poison="half"), tabletop.bot("medium", 0)
    while match.actor == 0:
        match.play(host.choose(match.view(0)))
    assert seen(match, 0).poured.count("poison") == 4


def test_the_reckoning_follows_each_goblet_through_the_swaps():
    match = played(GAME, f"{POURED}, swap 0, drink, pour poison, pour wine, drink", 3)
    assert {count.name: count.figures for count in match._state.reckoning()} == {
        "Guest: wine": [0, 1, 1],
        "Host: wine": [0, 0, 1],
        "Guest: poison": [0, 1, 0],
        "Host: poison": [1, 0, 0],
    }
