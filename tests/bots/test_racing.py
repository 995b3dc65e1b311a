from collections import Counter
from itertools import cycle
from random import Random

from tabletop.bots.racing import race


def test_a_small_edge_shows_through_luck_that_all_choices_share():
    rng = Random(0)
    assert race([1, 5, 3, 2, 4], rng.random, lambda luck, choice: 1000 * luck + choice, work=1) == 5


def test_the_earlier_choice_wins_a_tie():
    assert race(["b", "a", "c"], lambda: None, lambda *_: 0.0, work=30) == "b"


def test_with_no_work_or_no_rival_the_favourite_is_not_played_out():
    assert race("ab", None, None, work=0) == race("aa", None, None, work=100) == "a"


def test_the_work_goes_to_the_close_call():
    rng, tried, means = Random(0), Counter(), {"good": 0.0, "better": 0.1, "bad": -3.0, "worse": -4.0}

    def worth(_, choice):
        tried[choice] += 1
        return rng.gauss(means[choice], 1)

    assert race(means, lambda: None, worth, work=2000) == "better"
    assert tried["bad"] + tried["worse"] < 30 < tried["good"]
    assert tried.total() <= 2000


def test_a_cautious_race_keeps_the_favourite_unless_the_gap_is_more_than_noise():
    def winner(gaps, caution, work=8):
        return race("ab", cycle(gaps).__next__, lambda gap, choice: gap * (choice == "b"), work, caution)

    assert [winner((5, -4), 0), winner((5, -4), 1), winner((5, 4), 1)] == ["b", "a", "b"]
    assert winner((5, 4), 1, work=2) == "a"


def test_long_playouts_use_the_work_up_sooner():
    steps = []
    race("ab", lambda: None, lambda *_: steps.append(25) or 0.0, work=200, spent=lambda: sum(steps))
    assert len(steps) == 8
