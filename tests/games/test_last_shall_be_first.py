from collections import Counter

import pytest

import tabletop
from tabletop.games.last_shall_be_first import bot
from tabletop.games.last_shall_be_first.bot.revolver import choices
from tabletop.games.last_shall_be_first.rules import HIDDEN, taker
from tests.matches import play, played, seen

GAME = "last-shall-be-first"
# With three seats, seat 0 is dealt the 6s and 5s, seat 1 the 4s and 3s, and seat 2 the 2s and 1s.
THREE_HANDS = ", ".join(f"deal {card}" for cards in ("642", "531") for card in cards * 4)
SAME_HANDS = ", ".join(f"deal {card}" for card in range(1, 7) for _ in range(4))


def tricks(match, *cards):
    for trick in cards:
        for _ in trick:
            match.play(f"play {trick[match.actor]}")
    return match


def at_the_revolver(**options):
    return tricks(
        played(GAME, THREE_HANDS, 3, **options), *["641"] * 2, *["642"] * 2, *["531"] * 2, *["532"] * 2
    )


@pytest.mark.parametrize(
    ("trick", "winner"),
    [((6, 1), 1), ((5, 1), 0), ((6, 6, 1, 2), 3), ((6, 1, 1), 0), ((6, 4, 4, 1), 3), ((3, 3), None)],
)
def test_ties_are_out_and_a_one_topples_a_six(trick, winner):
    assert taker(trick) == winner


def test_a_chosen_card_is_secret_until_all_have_chosen():
    match = played(GAME, f"{THREE_HANDS}, play 6, play 4", 3)
    assert seen(match, 1).trick == (HIDDEN, 4, 0)
    assert seen(play(match, "play 1"), None).past == ((6, 4, 1),)


def test_the_last_to_choose_is_the_first_in_the_next_trick():
    assert tricks(played(GAME, THREE_HANDS, 3), "641").actor == 2


def test_the_spoils_are_all_untied_cards_or_the_winner_alone():
    assert seen(at_the_revolver(), None).banks == (18, 0, 6)
    assert seen(at_the_revolver(spoils="winner"), None).banks == (6, 0, 2)


def test_the_revolver_needs_no_hand_off_and_a_spin_needs_an_open_chamber():
    match = at_the_revolver()
    assert (match.actor, match.moves(), match._state.private()) == (0, ["pass", "pull"], False)


def test_the_sixth_chamber_is_certain_and_the_fallen_lose_their_bank():
    match = play(at_the_revolver(), ", ".join(["pull, click"] * 5 + ["pull"]))
    assert match.odds() == {"bang": 1}
    assert (seen(play(match, "bang"), None).banks, match.actor) == ((18, 0, 0), 0)
    assert seen(play(match, "pass"), None).banks[0] == 16
    assert play(match, "pull, bang").result.scores == [2, 1, 0]


def test_with_empty_banks_the_revolver_is_an_even_bet():
    assert choices((0, 0), 0, 0)["pull"] == pytest.approx((0.5, 0.5))


def test_hard_passes_a_certain_bullet_to_a_rival_who_cannot_pay():
    match = play(at_the_revolver(), ", ".join(["pass"] + ["pull, click"] * 5))
    assert (match.actor, tabletop.bot("hard", 0).choose(match.view(0))) == (0, "pass")


def test_hard_ambushes_a_rival_who_always_plays_its_highest_card():
    match = tricks(played(GAME, SAME_HANDS), "16", "16", "25", "25")
    moves = Counter(tabletop.bot("hard", seed).choose(match.view(0)) for seed in range(20))
    assert moves["play 5"] + moves["play 4"] + moves["play 6"] > moves["play 3"] * 4


@pytest.mark.parametrize(("feigned", "pays"), [(0, True), (1, True), (3, True), (6, False)])
def test_a_rival_who_feigns_a_habit_and_then_foresees_every_bet_gains_no_more_than_the_purse(feigned, pays):
    match, gained = played(GAME, SAME_HANDS), 0.0
    for trick in range(11):
        own, theirs = (seen(match, seat).hands[seat] for seat in (0, 1))
        bet = bot._bet(own, seen(match, 0).past, 0)
        reply = theirs[-1] if trick < feigned else min(bet.gains, key=bet.gains.get)
        gained -= bet.stake * (expected(own, theirs, bet.choice, reply) - expected(own, theirs))
        tricks(match, f"{own[trick % len(own)]}{reply}")
    assert (gained > 0, gained <= bot.PURSE + 1e-9) == (pays, True)


def expected(own, theirs, *first):
    """The lead in tricks that two hands come to, after any first trick, if they go in a random order."""
    leads = {0: 1, 1: -1, None: 0}
    if not first:
        return sum(leads[taker((one, other))] for one in own for other in theirs) / len(own)
    own, theirs = (
        list((Counter(hand) - Counter([card])).elements())
        for hand, card in zip((own, theirs), first, strict=True)
    )
    return leads[taker(first)] + expected(own, theirs)
