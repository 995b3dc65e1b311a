import pytest

from tabletop.games.versus.rules import taker
from tests.matches import heard, play, played, seen

PRIZES = "prize 4, prize 1, prize 2, prize 3, prize 1, prize 1"
DEAL = "deal 1, deal 1, deal 2, deal 1, deal 1, deal 2"


def round_of(match, first, second):
    """Both are dealt 1, 1 and 2, and put them on these positions."""
    play(match, DEAL)
    for _ in range(2):
        positions = (first, second)[match.actor]
        play(match, ", ".join(f"put {card} {at}" for card, at in zip("112", positions, strict=True)))
    return match


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [((3, 2), (4,), 0), ((2, 2), (4,), 1), ((1, 3), (2, 2), None), ((), (), None)],
)
def test_the_larger_sum_takes_a_position_and_then_the_fewer_cards(first, second, winner):
    assert taker(first, second) == winner


def test_the_second_to_place_knows_no_more_than_the_first():
    spread, piled = (played("versus", f"{PRIZES}, {DEAL}, put 1 1, put 1 {at}, put 2 {at}") for at in (3, 1))
    assert spread.view(1) == piled.view(1)


def test_lifted_screens_show_heights_but_no_values():
    rival = seen(round_of(played("versus", PRIZES), "113", "222"), 1).sides[0]
    assert (rival.stacks, rival.prizes) == (((0, 0), (), (0,)), (0, 0, 0))


def test_as_written_a_seat_knows_only_its_own_halves_of_won_prizes_until_the_end():
    match, other = (played("versus", PRIZES.replace("3", half), prizes="sealed") for half in "32")
    for _ in range(3):
        round_of(match, "113", "223")
        round_of(other, "113", "223")
    assert [side.won for side in seen(match, 0).sides] == [(4, 0), (1, 0)]
    assert match.view(0) == other.view(0)
    for number in range(6):
        round_of(play(match, "" if number % 3 else PRIZES), "111", "111")
    assert [side.won for side in seen(match, None).sides] == [(4, 3), (1, 1)]
    assert match.result.scores == [7, 2]


def test_won_prizes_leave_the_deck_and_tied_ones_go_back():
    match = played("versus", PRIZES)
    for _ in range(3):
        round_of(match, "113", "223")
    assert [side.won for side in seen(match, None).sides] == [(4, 3), (1, 1)]
    assert match.odds() == {"prize 1": 16, "prize 2": 13, "prize 3": 8, "prize 4": 4}
    assert "nobody takes it" in heard(match, None)
