"""What is special to Gaido."""

from random import Random

import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.games.gaido.bot import GameBrain
from tabletop.games.gaido.rules import State
from tabletop.games.gaido.rules.cards import CARDS, END, SEATING, Laid, payout
from tests.matches import heard, play, played, random_play, seen

# Seat 0 holds river 3, river 4 and an end card; seat 1 holds river 1, river 2 and shrine 1.
DEAL = "draw river 3, draw river 1, draw river 4, draw river 2, draw end, draw shrine 1"
OPENED = f"{DEAL}, draw village 1, play river 3 west"


def test_a_card_must_point_more_arrows_at_its_player_than_the_one_beneath():
    match = played("gaido", f"{DEAL}, draw village 1, play river 3 south, draw shrine 2")
    assert [move for move in match.moves() if "river" in move] == ["play river 2 north"]


def test_the_quarter_turn_comes_before_the_payment():
    moves = f"{OPENED}, draw shrine 2, play shrine 1 south, draw village 2, end river"
    assert seen(played("gaido", f"{moves}, turn left"), None).tokens == (3, 1)
    assert seen(played("gaido", f"{moves}, turn right"), None).tokens == (1, 3)


def test_a_short_pool_pays_the_fewest_arrows_first_and_then_clockwise_from_the_ender():
    top = Laid(CARDS["river 4"], 0)
    assert payout(top, 3, SEATING[4], 6) == [0, 1, 2, 3]
    assert payout(top, 0, SEATING[4], 6) == [0, 3, 2, 1]


def test_only_the_drawer_hears_what_was_drawn():
    match = played("gaido", DEAL)
    assert "river 4" in heard(match, 0)
    assert "river 4" not in heard(match, 1) + heard(match, None)


def test_the_quarter_turn_needs_no_hand_off():
    match = played("gaido", f"{OPENED}, draw shrine 2, play shrine 1 south, draw village 2")
    assert match._state.private()
    assert not play(match, "end river")._state.private()


def test_a_seat_that_passed_is_imagined_with_cards_that_it_could_not_play():
    deal = "draw river 4, draw river 1, draw end, draw river 2, draw shrine 4, draw river 3"
    turns = "draw village 1, play shrine 4 north, draw shrine 1, play river 3 north, draw village 2"
    match = played("gaido", f"{deal}, {turns}, play river 4 north, draw shrine 2, pass")
    stuck = {CARDS[name] for name in ("river 1", "river 2", "shrine 1", "shrine 2", "shrine 3")}
    rng = Random(0)
    assert {card for _ in range(50) for card in State.imagine(seen(match, 0), rng).hands[1]} == stuck


def test_hard_doubts_that_a_rival_who_spared_a_rich_journey_has_an_end_card():
    match = played("gaido", f"{OPENED}, draw shrine 2, play shrine 1 south, draw village 2")
    view, rng = seen(match, 0), Random(0)
    worlds = [State.imagine(view, rng) for _ in range(30)]
    brain = GameBrain(match.game)
    assert {(END in world.hands[1], brain.plausibility(world, view) < 1) for world in worlds} == {
        (True, True),
        (False, False),
    }


def test_every_level_turns_the_foot_toward_itself():
    match = played("gaido", f"{OPENED}, draw shrine 2, play shrine 1 south, draw village 2, end river")
    for level in ("easy", "medium", "hard"):
        assert tabletop.bot(level, seed=1).choose(match.view(0)) == "turn left"


def test_a_card_on_its_stack_turns_only_to_legal_sides():
    match = played("gaido", f"{OPENED}, draw shrine 2, play shrine 1 south, draw village 2")
    driver = Driver.at_table(match, "human,easy")
    driver.until_move()
    driver.drag("hand 0:2", "scroll 3")
    offered = set()
    for _ in range(4):
        offered.add(driver.layout.clicks["button Lay it"])
        driver.key("r")
    assert offered == {"play river 4 south", "play river 4 west", "play river 4 east"}


@pytest.mark.parametrize(
    ("ties", "days", "winners"),
    [
        ("shared", ((9, 5), (6, 7), (8, 8)), [0, 1]),
        ("tokens", ((9, 5), (6, 7), (8, 8)), [0]),
        ("tokens", ((9, 5), (3, 7), (8, 8)), [1]),
        ("tokens", ((12, 2), (6, 7), (7, 8)), [1]),
    ],
)
def test_tokens_break_a_tie_on_rewards_and_then_the_later_day(ties, days, winners):
    state = played("gaido", "", ties=ties)._state
    state.days, state.rewards = days, [sum(day[seat] == max(day) for day in days) for seat in (0, 1)]
    assert state.result().winners == winners


@pytest.mark.parametrize(("chairs", "middles"), [("kept", [1, 1, 1]), ("moving", [1, 2, 0])])
def test_three_players_may_each_have_the_middle_chair_for_a_day(chairs, middles):
    views = (seen(match, None) for match in random_play("gaido", 3, {"chairs": chairs}))
    assert list({view.day: view.sides.index(1) for view in views}.values()) == middles


@pytest.mark.parametrize(
    ("days", "shown"),
    [
        (((9, 1, 1), (9, 1, 1), (1, 9, 1)), []),
        (((9, 1, 1), (1, 8, 1), (1, 1, 7)), ["all tokens"]),
        (((9, 1, 1), (1, 8, 1), (1, 2, 7)), ["all tokens", "day 3 tokens"]),
    ],
)
def test_the_reckoning_shows_only_the_tie_breaks_that_decided(days, shown):
    state = tabletop.Match("gaido", 3, {"ties": "tokens"})._state.copy()
    state.days, state.rewards = days, [sum(day[seat] == max(day) for day in days) for seat in range(3)]
    assert [count.name.removeprefix("Tie-break: ") for count in state.reckoning() if not count.adds] == shown
