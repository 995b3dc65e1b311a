import pytest

from tests.matches import heard, play, played, seen


def test_the_claim_is_heard_only_once_both_cards_are_down():
    match = played("hidden-war", "play k, claim q")
    assert (seen(match, 1).trick.claims[0], "queen" in heard(match, 1)) == ("?", False)
    assert seen(play(match, "play 2"), 1).trick.claims[0] == "q"


def test_only_the_winner_of_a_challenge_sees_the_other_card():
    won = played("hidden-war", "play k, claim k, play a, challenge")
    assert (won.actor, seen(won, 0).trick.cards, seen(won, None).trick.cards) == (0, ("k", "a"), ("k", "?"))
    lost = played("hidden-war", "play k, claim q, play a, challenge")
    assert (lost.actor, seen(lost, 0).trick.cards) == (1, ("k", "?"))


@pytest.mark.parametrize(("piles", "known"), [("own", ("k", "a")), ("blind", ("k", "?"))])
def test_getting_a_trick_shows_its_cards_unless_piles_are_blind(piles, known):
    match = played("hidden-war", "play k, claim q, play a, claim 2, collect", piles=piles)
    assert seen(match, 0).past[0].cards == known


def test_steals_from_an_empty_pile_lapse():
    match = played("hidden-war", "")
    for trick, rank in enumerate("2233jjqqkkaa"):
        seat_0_wins = f"claim {rank}" if trick % 2 == 0 else f"claim {'j' if rank != 'j' else 'q'}"
        play(match, f"play {rank}, {seat_0_wins}, play {rank}, challenge, take")
    assert (match.result.winners, match.result.scores) == ([0], [4, 0])
    assert "loses 12 steals" in heard(match, 1)
