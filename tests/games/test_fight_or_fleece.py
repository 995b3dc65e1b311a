from collections import Counter
from random import Random

import pytest

import tabletop
from tabletop.games.fight_or_fleece.rules import YELLING, State
from tabletop.games.fight_or_fleece.rules.flocks import FRESH, HIDDEN
from tests.matches import heard, play, played, random_play, seen

GAME = "fight-or-fleece"


def row(cards):
    return ", draw, ".join(f"card {card}" for card in cards.split())


def turn(first, second, answer):
    """The starter yells, and the second seat answers."""
    return f"{row(first)}, hold, {row(second)}, hold, yell, {answer}"


def choices(level, match, tries=20):
    return Counter(tabletop.bot(level, seed).choose(match.view(match.actor)) for seed in range(tries))


@pytest.mark.parametrize(
    ("carnivore", "prey", "answer", "gain"),
    [
        ("wolf", "sheep sheep", "rally", 2),
        ("sheep", "sheep wolf sheep", "rally", -2),
        ("sheep", "sheep wolf shepherd", "rally", 1),
        ("sheep shepherd", "wolf", "scatter", 1),
        ("sheep wolf shepherd", "sheep", "scatter", -3),
    ],
)
def test_what_an_answer_wins_the_prey(carnivore, prey, answer, gain):
    view = seen(played(GAME, turn(carnivore, prey, answer)), None)
    assert (view.sheep(0), view.sheep(1)) == ((23 - gain,) * 2, (23 + gain,) * 2)


def test_an_answer_shows_one_row_only():
    match = played(GAME, turn("wolf", "sheep", "rally"))
    assert seen(match, 1).past[0].rows == ((HIDDEN,), ("sheep",))
    assert "a wolf" not in heard(match, 1)


def test_after_a_feast_only_the_giver_knows_the_counts():
    match = played(GAME, turn("sheep", "sheep wolf", "feast"))
    assert [seen(match, 1).sheep(seat) for seat in (0, 1)] == [(24, 24), (22, 22)]
    assert [seen(match, 0).sheep(seat) for seat in (0, 1)] == [(23, 25), (21, 23)]


def test_drawing_a_second_shepherd_shows_what_a_feast_brought():
    match = played(
        GAME, f"{turn('sheep', 'shepherd', 'feast')}, card sheep, hold, {row('shepherd shepherd')}"
    )
    view = seen(match, 0)
    assert view.sheep(0) == (23, 23)
    assert State.imagine(view, Random(0)).past[0].rows[1] == ("shepherd",)


def test_the_true_flocks_always_fit_what_each_seat_has_seen():
    rules = list(YELLING)
    for seed in range(10):
        for match in random_play(GAME, options={"turns": 20, "silence": rules[seed % len(rules)]}, seed=seed):
            assert all(match._state.flocks in seen(match, seat).flocks() for seat in (0, 1, None))


def test_the_starter_must_yell_unless_silence_is_allowed():
    quiet = "card sheep, hold, card sheep, hold"
    assert played(GAME, quiet).moves() == ["yell"]
    match = played(GAME, f"{quiet}, hold", silence="allowed")
    assert (match._state.flocks, len(seen(match, None).past)) == (FRESH, 1)


def test_a_debt_is_paid_as_far_as_there_are_sheep_and_an_empty_flock_ends_the_match():
    match = tabletop.Match(GAME, options={"turns": 20})
    for number in range(8):
        three = row("sheep sheep sheep")
        play(
            match,
            f"{three}, hold, card wolf, yell" if number % 2 else f"card wolf, hold, {three}, hold, yell",
        )
        match.play("rally")
    assert match.result.scores == [0, 46]


def test_medium_yells_with_full_rows_both_with_and_without_a_wolf():
    for cards in ("sheep sheep", "sheep wolf"):
        assert choices("medium", played(GAME, row(cards))).most_common(1)[0][0] == "draw"
