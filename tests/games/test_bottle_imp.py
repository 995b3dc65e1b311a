"""What is special to The Imp's Bottle."""

from dataclasses import replace
from random import Random

import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.engine.fitting import mask
from tabletop.games.bottle_imp.art import LastTrick
from tabletop.games.bottle_imp.bot import dumping_rates
from tabletop.games.bottle_imp.bot.instinct import Playout, follow, lead
from tabletop.games.bottle_imp.rules import HIDDEN, Round, State
from tabletop.games.bottle_imp.rules.cards import DECK, SUIT, winning, worth
from tests.matches import finished, heard, played, seen

# In order, so that four places hold 1 5 9 13 17 22 26 30 34, 2 6 10 14 18 23 27 31 35, and so on.
DEAL = ", ".join(f"deal {card}" for card in DECK)
GIFTS = [
    "imp 1, left 5, right 9",
    "imp 2, left 6, right 10",
    "imp 3, left 7, right 11",
    "imp 4, left 8, right 12",
]


def exchanged(moves="", **options):
    gifts = ", ".join(GIFTS[place] for place in (1, 2, 3, 0))
    return played("bottle-imp", f"{DEAL}, {gifts}, {moves}", players=4, **options)


def test_the_highest_card_below_the_price_wins_and_otherwise_the_highest_of_any_colour():
    assert winning((24, 17, 4), 19) == 17
    assert winning((24, 17, 37), 5) == 37


@pytest.mark.parametrize(("rule", "moved"), [("buyer", 3), ("seller", 0)])
def test_the_old_price_card_goes_where_the_option_says(rule, moved):
    match = exchanged(
        "play 17, play 27, play 20, play 37, play 30, play 5, play 24, play 33", price_card=rule
    )
    view = seen(match, None)
    assert (view.holder, view.price) == (1, 5)
    assert view.coins[:2] == (18 - moved, 16 + moved)


def test_a_sale_tells_of_the_coins_that_go_with_the_old_price_card():
    match = exchanged("play 17, play 27, play 20, play 37, play 30, play 5, play 24, play 33")
    assert "buys the bottle with the 5, and takes Seat 0's 17 (3 coins)." in heard(match, None)


def test_the_table_shows_the_last_trick_with_its_winner():
    match = exchanged("play 17, play 27, play 20, play 37, play 30, play 5, play 24, play 33")
    table = Driver.at_table(match, "human,easy,easy,easy").layout
    assert table.pieces["last trick"].look == LastTrick(((0, 30), (1, 5), (2, 24), (3, 33)), 5)


@pytest.mark.parametrize(("rule", "coins"), [("buyer", 10), ("seller", 7)])
def test_a_cheap_cards_tip_counts_the_old_price_card_and_the_cards_that_could_undercut_it(rule, coins):
    match = exchanged("play 17, play 27, play 20, play 37, play 30", price_card=rule)
    pieces = Driver.at_table(match, "easy,human,easy,easy").layout.pieces
    tip = pieces["hand 1:0"].tip
    assert f"at least {coins} coins" in tip
    assert "at most 3 cards" in tip  # the 1, 3 and 4: this seat gave the imp the 2


def test_the_holder_scores_minus_the_imps_cards_and_nothing_else():
    for line in seen(finished("bottle-imp", 3), None).sheet:
        assert line.scores[line.holder] == -worth(line.imp)


def test_a_passed_card_is_known_to_its_giver_and_only_on_arrival_to_its_receiver():
    early = played("bottle-imp", f"{DEAL}, {GIFTS[1]}", players=4)
    assert seen(early, 1).gifts[1] == (2, 6, 10)
    assert seen(early, 2).gifts[1] == (HIDDEN,) * 3
    assert seen(exchanged(), 2).gifts[1] == (HIDDEN, 6, HIDDEN)
    assert seen(exchanged(), 3).gifts[1] == (HIDDEN,) * 3
    assert "the 6 from Seat 1" in heard(exchanged(), 2)


def test_two_seats_each_see_both_of_their_hands():
    hands = seen(played("bottle-imp", DEAL, players=2), 0).hands
    assert [HIDDEN in hand for hand in hands] == [False, True, True, False]


def test_an_imagined_deal_respects_what_was_passed_and_who_did_not_follow():
    view, rng = (
        seen(
            exchanged("play 17, play 27, play 20, play 37"),
            0,
        ),
        Random(0),
    )
    for _ in range(30):
        hands = State.imagine(view, rng).hands
        assert 5 in hands[1]
        assert 9 in hands[3]
        assert all(SUIT[card] != SUIT[17] for card in hands[3])


def test_the_bots_playout_scores_a_round_as_the_rules_do():
    state = exchanged()._state
    expected, card = Playout(state).scores(34), 34
    state = state.copy()
    while not state.sheet:
        if state.past or state.cards:
            hand = mask(state.hands[state.place])
            unseen = mask(held for cards in (*state.hands, [1, 2, 3, 4]) for held in cards) ^ hand
            legal = mask(int(move.split()[1]) for move in state.moves())
            if state.cards:
                card = follow(legal, winning(state.cards, state.price), state.price, unseen, friendly=False)
            else:
                card = lead(hand, state.price, unseen)
        state.step(f"play {card}")
    assert list(state.sheet[0].scores) == expected


def test_medium_slips_a_low_card_under_a_higher_one():
    match = exchanged("play 17, play 27")
    assert tabletop.bot("medium", seed=1).choose(match.view(2)) == "play 6"


def test_hard_learns_who_gives_the_imp_high_cards():
    view = replace(seen(exchanged(), 0), sheet=(Round((0, 0, 0, 0), 0, (1, 37, 2, 3)),) * 3)
    rates = dumping_rates(view)
    assert rates[1] < 0.5 < rates[2]
