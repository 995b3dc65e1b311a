import pytest

import tabletop
from tabletop.games.odds_and_evens.rules import chance_of, patterns
from tests.matches import play, played, seen

NOTHING = "roll 1, roll 2, roll 4, roll 6"
CAUGHT = f"{NOTHING}, claim even, challenge"


@pytest.mark.parametrize(
    ("roll", "true"),
    [
        ((1, 2, 4, 6), set()),
        ((3, 3, 3, 3), {"odd", "triple", "pairs"}),
        ((2, 2, 2, 5), {"even", "triple"}),
        ((2, 3, 3, 4, 5), {"odd", "straight"}),
    ],
)
def test_a_claim_is_true_if_any_of_the_dice_form_it(roll, true):
    assert patterns(roll) == true


def test_the_odds_shown_are_exact():
    assert chance_of("straight", 4) == pytest.approx(72 / 1296)
    assert chance_of("pairs", 4) == pytest.approx(96 / 1296)
    assert chance_of("even", 2) == pytest.approx(3 / 36)


def test_a_roll_is_secret_until_it_is_challenged():
    match = played("odds-and-evens", f"{NOTHING}, claim even")
    assert seen(match, 1).roll == (0, 0, 0, 0)
    assert seen(play(match, "challenge"), 1).roll == (1, 2, 4, 6)


def test_a_false_claim_has_no_effect_and_its_maker_pays():
    match = played("odds-and-evens", f"{CAUGHT}, take tokens")
    assert (seen(match, None).tokens, seen(match, None).centre) == ((11, 10), 1)


@pytest.mark.parametrize(("rule", "open_"), [("barred", False), ("allowed", True)])
def test_an_empty_bluff_pile_is_a_penalty_only_by_option(rule, open_):
    match = played("odds-and-evens", f"{CAUGHT}, take tokens, {CAUGHT}", empty_pile=rule)
    assert ("take tokens" in match.moves()) == open_


def down_to(left, **options):
    """Seat 0 is caught, and gives up a die, until it has so many. It is caught once more, if it has any."""
    match = played("odds-and-evens", "", **options)
    for owned in range(4, left, -1):
        roll = ", ".join(NOTHING.split(", ")[:owned])
        play(match, f"{roll}, claim even, challenge, lose die, {NOTHING}, pass")
    return match


@pytest.mark.parametrize(("rule", "open_"), [("safe", False), ("staked", True)])
def test_the_last_two_dice_can_be_lost_as_written(rule, open_):
    match = play(down_to(2, dice=rule), "roll 1, roll 2, claim even, challenge")
    assert ("lose die" in match.moves()) == open_


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_seat_with_no_dice_may_still_claim_and_is_not_believed(level):
    match = play(down_to(0, dice="staked"), "claim pairs")
    assert tabletop.bot(level, 0).choose(match.view(1)) == "challenge"
    assert "lose die" not in play(match, "challenge").moves()


def test_three_tokens_are_gone_in_three_claims():
    sheds = f"{NOTHING}, claim even, allow"
    match = played("odds-and-evens", ", ".join([sheds] * 5), tokens=3)
    assert (match.result.winners, match.result.scores) == ([0], [0, 1])
