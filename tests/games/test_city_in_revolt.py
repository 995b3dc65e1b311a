from math import e
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import brain
from tabletop.engine.catalog import find
from tabletop.games.city_in_revolt.bot import ITERATIONS
from tabletop.games.city_in_revolt.bot.night import solve
from tabletop.games.city_in_revolt.bot.prospects import Position, chance, prospects, shipped
from tabletop.games.city_in_revolt.bot.reading import Reading
from tabletop.games.city_in_revolt.bot.solving import stand_ins, worth
from tests.matches import heard, play, played, seen

GAME = "city-in-revolt"
BACK = "agitate slum local hills, show local, done"
MISSED = f"{BACK}, suspect factory local coast, raid, roll 1, roll 1"
AT_THE_GATE = "agitate slum local coast, show local, done"
GATE_FALLS = f"{AT_THE_GATE}, suspect factory local coast, raid, roll 2, roll 6"


def test_a_second_clue_buys_a_third_die():
    match = played(GAME, "agitate slum local coast, show local, show slum, pass, roll 1, roll 1")
    assert match.actor == "chance"


def test_a_soldier_behind_a_fallen_gate_is_lost_and_the_land_cannot_be_raided():
    match = played(GAME, GATE_FALLS)
    assert seen(match, None).soldiers == 1
    play(match, "agitate slum refugee coast, show coast, done, suspect slum refugee coast")
    assert match.moves() == ["infiltrate"]


def test_a_withdrawn_spy_is_kept_and_a_failed_roll_keeps_the_last_clue_secret():
    probe = "suspect factory local hills, infiltrate, show hills, show slum, withdraw, roll 1, roll 1"
    match = played(GAME, f"{AT_THE_GATE}, {probe}")
    assert seen(match, 1).spies == 4
    assert "coast" not in heard(match, 1)
    assert "factory" not in heard(match, 0)


def test_a_spy_is_spent_even_when_it_captures():
    match = played(
        GAME, "agitate slum local coast, show local, show slum, suspect slum local coast, infiltrate"
    )
    assert (seen(match, None).spies, seen(match, None).captures, match.actor) == (3, 1, 0)


def test_the_imperial_wins_when_the_nights_run_out():
    match = played(GAME, ", ".join([f"{AT_THE_GATE}, pass, roll 1, roll 1"] * 36), goal=6)
    assert (match.result.winners, match.result.scores) == ([1], [0, 0])


def test_as_written_only_a_far_off_night_is_the_last():
    quiet = f"{AT_THE_GATE}, pass, roll 1, roll 1"
    match = played(GAME, ", ".join([quiet] * 499), **find(GAME).presets["as written"])
    assert (match.result, seen(match, None).goal) == (None, 18)
    assert play(match, quiet).result.winners == [1]


def test_hard_spreads_its_first_agitator_over_the_city():
    view = played(GAME, "").view(0)
    assert len({tabletop.bot("hard", seed).choose(view) for seed in range(40)}) >= 6


def test_hard_catches_a_radical_who_keeps_going_back():
    view = played(GAME, ", ".join([*[MISSED] * 5, BACK])).view(1)
    suspects = [tabletop.bot("hard", seed).choose(view) for seed in range(40)]
    assert suspects.count("suspect slum local hills") >= 12


def leans(nights):
    """What each sortie's weight is multiplied by, once the Radical has gone back for so many nights."""
    view = seen(played(GAME, ", ".join([*[MISSED] * nights, BACK])), 1)
    night = solve(Position.of(view), ITERATIONS, prospects)
    leaning = zip(
        Reading(view).sorties(night[view.opening]).values(), night[view.opening].sorties, strict=True
    )
    return [leant / sound for leant, sound in leaning if sound > 1e-6]


def test_a_habit_that_is_shown_only_twice_moves_hard_little():
    assert 1 < max(leans(2)) < 1.3


@pytest.mark.parametrize(
    "at", [Position(8, 0, 0, 4, 2), Position(8, 0b1000, 2, 1, 1), Position(6, 1, 3, 0, 2)]
)
def test_neither_side_gains_by_leaving_a_solved_night(at):
    night = solve(at, ITERATIONS, prospects).values()
    radical = max(max(hunt.gains(sorties)) for hunt, _, sorties in night)
    imperial = sum(min(hunt.losses(plans)) for hunt, plans, _ in night if any(plans))
    assert 0 <= radical - imperial < 0.01


def test_a_sample_of_the_shipped_worths_are_what_their_nights_come_to():
    rng, table, cities = Random(0), shipped(), stand_ins(8)
    assert {shape for shape, _, _ in table} == {city.shape for city in cities}
    for city in rng.sample(cities, 40):
        at = city._replace(captures=rng.randrange(4), spies=rng.randrange(5))
        assert worth(table, at) == pytest.approx(chance(table, at), abs=0.005)


def test_hard_strikes_nowhere_that_the_clues_rule_out_and_never_clears_itself_to_a_spy():
    probed = (
        "agitate slum local hills, show local, done, suspect factory local hills, infiltrate, show factory"
    )
    replying, striking = played(GAME, probed).view(0), played(GAME, f"{probed}, show slum").view(1)
    assert {tabletop.bot("hard", seed).choose(replying) for seed in range(20)} == {"show hills"}
    assert {tabletop.bot("hard", seed).choose(striking) for seed in range(20)} == {"withdraw"}


def test_hard_plays_the_solved_night_against_a_rival_who_has_shown_nothing():
    radical, imperial = seen(played(GAME, ""), 0), seen(played(GAME, BACK), 1)
    night = solve(Position.of(radical), ITERATIONS, prospects)
    plans = [share for solved in night.values() for share in solved.plans]
    assert [*Reading(radical).plans(night).values()] == pytest.approx(plans, abs=1e-9)
    sorties = night[imperial.opening].sorties
    assert [*Reading(imperial).sorties(night[imperial.opening]).values()] == pytest.approx(sorties, abs=1e-9)


def test_no_habit_moves_the_odds_of_a_sortie_by_more_than_e_each_way():
    factors = leans(9)
    assert (min(factors), max(factors)) == pytest.approx((1 / e, e), rel=1e-3)


@pytest.mark.parametrize(
    ("moves", "move", "says"),
    [
        ("", "agitate slum local coast", "put 5 districts beyond the soldiers"),
        (GATE_FALLS, "agitate factory local coast", "No soldier can get there"),
        ("agitate slum local hills", "show local", "9 districts to hide among, and gives you 2 dice"),
        (
            "agitate slum local hills, show local",
            "show slum",
            "3 districts to hide among, and gives you 3 dice",
        ),
    ],
)
def test_a_hint_says_what_a_move_does_for_the_radical(moves, move, says):
    match = played(GAME, moves)
    assert says in brain(match.game).reason(Turn(seen(match, 0), match.moves(), Random(0)), move)
