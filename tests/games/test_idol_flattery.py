from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import brain
from tabletop.games.idol_flattery.rules import State
from tabletop.games.idol_flattery.rules.cards import DECK, HIDDEN, MOST, tally
from tests.matches import heard, play, played, seen

GAME = "idol-flattery"


def deal(crowd="c cj none j", first="none none c cc cjj", second="none none c cj ch"):
    return ", ".join(f"deal {card}" for card in f"{crowd} {first} {second}".split())


def choices(level, match, tries=30):
    return Counter(tabletop.bot(level, seed).choose(match.view(match.actor)) for seed in range(tries))


def test_the_top_claim_is_all_that_the_deck_holds():
    assert tally(Counter(DECK).elements()) == MOST


def test_a_seat_sees_its_opening_cards_and_what_it_peeks_at_or_adds():
    match = played(GAME, f"{deal()}, peek 4, face down, add cc")
    assert [place.card for place in seen(match, 0).crowd] == ["c", "cj", HIDDEN, "j", "cc"]
    assert [place.card for place in seen(match, 1).crowd] == [HIDDEN, HIDDEN, "none", "j", HIDDEN]
    assert seen(match, 0).known == (4, 2, 0)
    assert "Camera Crew" not in heard(match, 1)


def test_a_card_turned_up_is_public_and_cannot_be_peeked_at():
    match = played(GAME, f"{deal()}, peek 1, face up, done, claim 1 0 0, accept")
    assert seen(match, None).crowd[0].card == "c"
    assert match.moves() == ["peek 2", "peek 3", "peek 4"]


def test_the_peek_is_skipped_when_the_whole_crowd_is_face_up():
    turns = (f"peek {n}, face up, done, claim {n} 0 0, accept" for n in range(1, 5))
    assert "done" in played(GAME, ", ".join([deal(), *turns])).moves()


def test_a_claim_is_true_when_the_crowd_has_at_least_as_much():
    for claim, favours in (("1 2 0", (1, 0)), ("2 2 0", (1, 0)), ("2 3 0", (0, 1)), ("0 0 1", (0, 1))):
        match = played(GAME, f"{deal()}, peek 3, face down, done, claim {claim}, liar")
        assert seen(match, None).favours == favours
        assert play(match, deal()).actor == favours.index(1)


def test_the_top_claim_must_be_called():
    assert played(GAME, f"{deal()}, peek 3, face down, done, claim 12 9 1").moves() == ["liar"]


def test_hands_stay_secret_after_a_showdown():
    match = played(GAME, f"{deal()}, peek 3, face down, done, claim 1 0 0, liar")
    assert "Helicopter" not in heard(match, 0)


def test_an_imagined_crowd_never_holds_a_card_that_is_in_the_seats_hand():
    view = seen(played(GAME, deal()), 1)
    crowds = {place.card for seed in range(200) for place in State.imagine(view, Random(seed)).crowd}
    assert crowds == set(DECK) - {"ch"}


@pytest.mark.parametrize("claim", ["1 0 1", "4 0 0", "0 7 0", "3 5 0"])
def test_a_bot_calls_a_claim_that_the_cards_it_has_not_seen_cannot_make_true(claim):
    match = played(GAME, f"{deal()}, peek 3, face down, done, claim {claim}")
    assert choices("medium", match, 12) == choices("hard", match, 12) == {"liar": 12}


def test_medium_sometimes_adds_no_one_to_back_a_raise():
    match = played(GAME, f"{deal()}, peek 4, face down, done, claim 2 2 0, accept, peek 1, face down")
    assert choices("medium", match).keys() == {"add c", "add none"}


def test_hard_calls_a_proven_liar_more_readily_but_within_a_bound():
    bluff = f"{deal()}, peek 3, face down, done, claim 3 3 0"
    earlier = f"{bluff}, accept, peek 1, face down, done, claim 9 9 0, liar"
    match = played(GAME, f"{earlier}, {earlier}, {bluff}")

    def calls(view):
        turn = Turn(view, match.moves(), Random(0), effort=0)
        return [brain(match.game).hard(turn) for _ in range(3000)].count("liar")

    assert 1.2 < calls(seen(match, 1)) / calls(replace(seen(match, 1), past=())) < 2


def test_hard_and_its_attackers_weigh_claims_far_beyond_what_they_know_and_below_it():
    match = played(GAME, f"{deal()}, peek 3, face down, done")
    view = seen(match, 0)
    weighed = brain(match.game).labelled(view, match.moves()).keys()
    assert view.known == (2, 1, 0)
    assert weighed >= {"claim 2 5 0", "claim 6 0 0", "claim 3 3 1", "claim 1 0 0"}
    assert not weighed & {"claim 2 6 0", "claim 4 3 1", "claim 0 0 0"}


def test_hard_has_no_favourite_among_the_cards_that_it_has_not_seen():
    peeks = choices("hard", played(GAME, deal()))
    assert peeks.keys() == {"peek 3", "peek 4"}
    assert min(peeks.values()) >= 8
