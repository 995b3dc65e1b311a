from random import Random

from tabletop.bots.racing import race


def test_a_small_edge_shows_through_luck_that_all_choices_share():
    rng = Random(0)
    assert race([1, 5, 3, 2, 4], rng.random, lambda luck, choice: 1000 * luck + choice, playouts=1) == 5


def test_the_earlier_choice_wins_a_tie():
    assert race(["b", "a", "c"], lambda: None, lambda *_: 0.0, playouts=30) == "b"
