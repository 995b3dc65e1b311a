"""What is special to Poker Gulch: the price of dice, every place, remedy and card, and who knows what."""

from random import Random

import pygame
import pytest

import tabletop
from tabletop.bots.brain import Turn
from tabletop.bots.levels import decide
from tabletop.checks.driver import Driver
from tabletop.engine import CHANCE, OVER
from tabletop.games.poker_gulch.art.pieces import Ledger
from tabletop.games.poker_gulch.bot.appraisal import best_of, rolls
from tabletop.games.poker_gulch.rules import State
from tabletop.games.poker_gulch.rules.cards import CARDS, DEED_DECK, DEEDS, GOODS, STORE_DECK, tidy
from tabletop.games.poker_gulch.rules.dice import read, strength
from tabletop.games.poker_gulch.rules.town import LAST_ROLL, NOBODY, Phase
from tabletop.games.poker_gulch.tuning import figures
from tabletop.table.theme import PLAY
from tests.matches import played

GAME = tabletop.Match("poker-gulch").game
OPENING = "sheriff 0, deed patch, deed farm, deed railhead"
ACES, NINES, TENS = "a a a a a", "9 9 9 9 9", "10 10 10 10 10"


def dice(faces):
    return tuple(sorted(read(faces.split())))


def run(state, moves):
    for move in moves.split(", "):
        assert move in (state.odds() if state.actor == CHANCE else state.moves())
        state.step(move)
    return state


def rolling(*cups):
    return ", ".join(f"roll {face}" for cup in cups for face in cup.split())


def rolled(*cups, hands=(), length="full", revision=None, **fields):
    """The first roll of a match, with seat 0 as sheriff."""
    state = run(State(GAME.setup(len(cups), {"length": length}, revision)), f"{OPENING}, {rolling(*cups)}")
    state.hands[: len(hands)] = [tidy(hand.split()) for hand in hands]
    vars(state).update(fields)
    return state


def settled(*cups, tricks="", **fields):
    """Every seat keeps its whole first roll, for $4, and the town is settled as far as the first choice."""
    state = rolled(*cups, **fields)
    keeps = [f"keep {cup}" for cup in cups]
    return run(state, ", ".join([tricks, *keeps] if tricks else keeps))


def test_the_decks_are_whole_and_every_card_is_its_own():
    assert (len(DEED_DECK), len(STORE_DECK)) == (25, 20)
    assert {card.points for card in GOODS.values()} == set(range(1, 9))
    assert len({card.title for card in CARDS.values()}) == len({card.icon for card in CARDS.values()}) == 20


@pytest.mark.parametrize("card", [*DEEDS, *GOODS])
def test_a_deed_or_goods_scores_what_it_shows(card):
    assert rolled(ACES, ACES, hands=["", card]).standing() == [4 + 5, 4 + CARDS[card].points]


def test_who_took_each_place_is_remembered_into_the_next_round():
    state = settled("9 9 9 9 9", "10 10 10 10 k")
    assert (state.takers, state.last_takers) == ((), (0, 1, NOBODY, NOBODY, 1, 0))


def test_hands_rank_as_in_poker_dice():
    rising = "9 10 j q a, 9 j q k a, 9 9 q k a, a a 9 10 j, 9 9 10 10 j, 9 9 9 10 j, 9 10 j q k, 10 j q k a"
    rising += ", 9 9 9 a a, 10 10 10 9 9, 9 9 9 9 10, 9 9 9 9 9"
    strengths = [strength(dice(hand)) for hand in rising.split(", ")]
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize(
    ("money", "keep", "cost"), [(8, "9", 0), (8, "9 9 9", 2), (8, "none", 1), (0, "none", 0)]
)
def test_dice_are_paid_for_onto_the_stagecoach_once_all_have_chosen(money, keep, cost):
    state = run(rolled(NINES, ACES, money=[money, 8]), f"keep {keep}")
    assert (state.view(1).money[0], state.view(1).chosen[0], state.view(1).kept[0]) == (money, (), ())
    run(state, "keep a")
    assert (state.money[0], state.coach, state.kept[0]) == (money - cost, cost, dice(keep))


def test_nobody_keeps_more_than_they_can_pay_for():
    assert rolled(NINES, ACES, money=[1, 8]).moves() == ["keep none", "keep 9", "keep 9 9"]


def test_the_last_to_choose_is_the_first_at_the_next_roll():
    state = run(rolled(NINES, TENS, ACES), "keep 9, keep 10, keep a")
    assert run(state, rolling("9 9 9 9 " * 3)).actor == 2


def test_once_a_seat_has_five_the_others_keep_their_next_roll_free():
    state = run(rolled(ACES, NINES), f"keep {ACES}, keep 9, {rolling('9 9 k k')}")
    assert (state.nuggets, state.money, state.sheriff) == ([0, 3], [4, 8], 1)


def test_a_round_ends_even_if_nobody_keeps_anything():
    state = rolled(ACES, NINES)
    for _ in range(LAST_ROLL - 1):
        run(state, f"keep none, keep none, {rolling(ACES, NINES)}")
    assert state.phase is Phase.SURVEY and sum(state.nuggets) == 5


def test_the_bank_is_emptied_and_then_refilled_by_the_stagecoach():
    state = settled(TENS, ACES)
    assert (state.money, state.bank, state.coach) == ([7, 4], 8, 0)


def test_the_stagecoach_waits_while_nobody_takes_the_bank():
    state = settled(NINES, ACES)
    assert (state.bank, state.coach) == (3, 8)


def test_the_store_shows_a_card_for_each_jack_and_takes_the_rest_back():
    state = run(settled("9 9 9 j j", ACES), "draw ring, draw beans")
    assert state.view(1).drawn == ("store", "store")
    run(state, "take ring")
    assert state.hands[0] == ("ring",) and len(state.stock()) == 19 and "beans" in state.stock()


def test_the_saloon_steals_a_card_that_only_thief_and_victim_see():
    state = settled("9 9 9 q q", TENS, ACES, hands=["", "pen ranch piano"])
    run(state, "rob 1, draw pen, draw piano, take piano")
    assert state.hands[:2] == [("piano",), ("pen", "ranch")]
    assert state.view(0).hands[1] == ("pen", "deed")
    assert state.view(1).hands[0] == ("piano",)
    assert state.view(2).hands[:2] == (("store",), ("deed", "deed"))


@pytest.mark.parametrize(("hand", "deeds"), [("k k k k k", 1), ("k k k k a", 2), ("k a a a a", 3)])
def test_the_best_hand_takes_a_deed_and_one_for_each_ace(hand, deeds):
    state = settled(hand, "9 9 9 10 10")
    assert state.view(1).hands[0] == ("patch", "farm", "railhead")[:deeds]


def test_the_sheriff_breaks_a_tie_and_only_the_chosen_bribe_is_paid():
    state = run(settled(ACES, "9 9 9 9 k", "9 9 9 9 a"), "offer 3, offer 1")
    assert (state.actor, state.moves()) == (0, ["favour 1", "favour 2"])
    run(state, "favour 2")
    assert (state.money, state.nuggets) == ([5, 4, 3], [0, 0, 4])


def test_a_new_sheriff_breaks_the_tie_for_the_town_hall():
    state = run(settled("k a a a a", "k a a a a"), "offer 0, favour 1, offer 0")
    assert (state.actor, state.moves()) == (1, ["favour 0", "favour 1"])


def at_the_doctor(remedy):
    cups = ("9 9 10 10 10", "k k k k k", "9 10 j k a", "9 10 j j a")
    state = settled(*cups, hands=["", "", "patch pen ranch"], nuggets=[0, 2, 0, 0])
    return run(state, f"draw axe, draw hat, take hat, remedy {remedy}")


def test_the_doctor_fences_the_two_best_deeds():
    state = at_the_doctor("fence")
    assert (state.fenced[2], state.hands[2]) == (("pen", "ranch"), ("patch",))


def test_the_doctor_gives_a_card():
    assert "ring" in run(at_the_doctor("card"), "draw ring, take ring").hands[2]


def test_the_doctor_collects_money_or_gold_from_each_rival_who_has_it():
    assert at_the_doctor("money").money == [5, 2, 10, 2]
    assert at_the_doctor("gold").nuggets == [1, 1, 2, 0]


def test_a_remedy_needs_its_face():
    assert settled("k k k k k", "k a a a a", nuggets=[1, 0]).moves() == ["remedy money", "remedy gold"]


def test_a_loaded_die_turns_one_die():
    state = run(rolled("9 9 9 9 a", ACES, hands=["loaded"]), "play loaded, turn a 9")
    assert f"keep {NINES}" in state.moves() and not state.hands[0]


def test_dynamite_doubles_the_dig_and_goes_back_to_the_store():
    state = settled(NINES, ACES, hands=["dynamite"], tricks="play dynamite")
    assert state.nuggets[0] == 10 and len(state.stock()) == 20


def test_an_open_tab_pays_for_the_dice():
    state = settled(NINES, ACES, hands=["tab"], tricks="play tab", money=[0, 8])
    assert (state.money[0], state.nuggets[0], state.coach) == (0, 5, 4)


def test_a_tip_off_takes_half_of_a_rivals_haul():
    assert settled(ACES, TENS, hands=["tipoff"], tricks="play tipoff", bank=9).money == [8, 9]


@pytest.mark.parametrize(("revision", "patient"), [(1, True), (2, False)])
def test_whoever_collects_by_a_tip_off_does_not_see_the_doctor(revision, patient):
    state = settled(
        "10 10 10 10 a", TENS, hands=["tipoff"], tricks="play tipoff", revision=revision, nuggets=[0, 1]
    )
    assert (state.money[0], state.phase is Phase.REMEDY) == (5, patient)


@pytest.mark.parametrize(("revision", "idle"), [(1, ["remedy gold"]), (2, [])])
def test_the_doctor_offers_no_collection_from_rivals_who_have_nothing(revision, idle):
    assert settled("k k k k k", "k a a a a", revision=revision).moves() == ["remedy money", *idle]


def test_a_guard_dog_stops_one_theft():
    state = run(settled("9 9 9 q q", TENS, hands=["", "ring dog"]), "rob 1")
    assert state.hands == [(), ("patch", "ring")]


@pytest.mark.parametrize("shortage", [{"mine": 2}, {"deeds_left": 0}])
def test_the_match_ends_with_the_round_in_which_gold_or_deeds_run_out(shortage):
    assert settled(NINES, ACES, **shortage).actor == OVER


def test_a_tie_on_points_goes_to_the_deeds():
    result = settled(NINES, ACES, mine=4).result()
    assert (result.scores, result.winners) == ([11, 11], [1])


def test_a_short_match_has_half_the_gold_and_half_the_deeds():
    state = rolled(NINES, ACES, length="short")
    assert (state.mine, state.deeds_left + len(state.row)) == (10, 9)


def test_the_bots_odds_are_exact():
    assert sum(chance for _, chance in rolls(4)) == pytest.approx(1)
    assert best_of([1, 2, 6], 2) == pytest.approx((2 + 6 + 6) / 3)


def test_hard_pays_for_the_tens_that_take_a_full_bank():
    state = rolled("10 10 10 j q", ACES, bank=20)
    move = decide(GAME, "hard", Turn(state.view(0), state.moves(), Random(0)))
    assert move.count("10") >= 2


def test_in_a_duel_hard_plays_for_the_star_long_before_it_scores():
    state = rolled("9 9 10 k k", ACES, sheriff=1)
    turns = (Turn(state.view(0), state.moves(), Random(seed)) for seed in range(3))
    assert all("k" in decide(GAME, "hard", turn).split() for turn in turns)


@pytest.mark.parametrize("card", ["dynamite", "piano"])
def test_a_later_seat_that_may_hold_a_trick_waits_its_turn(card):
    assert list(rolled(ACES, NINES, hands=[card, "farm"]).together()) == [0, 1]
    assert not rolled(ACES, NINES, hands=["", card]).together()


def at_table():
    match = played("poker-gulch", f"{OPENING}, {rolling('9 9 j k a', ACES)}")
    driver = Driver.at_table(match, "human,easy")
    driver.until_move()
    return driver


def test_like_dice_are_picked_by_one_click_and_show_their_cost_and_claim_until_the_cup_is_slammed():
    driver = at_table()
    driver.click("die 0")
    driver.wait(0.5)
    pieces = driver.layout.pieces
    assert (pieces["keep"].look.text, pieces["claim 0"].look.text) == ("Keep 2 dice: $1", "two nines")
    driver.click("cup 0")
    assert (0, "keep 9 9") in driver.match.steps


def test_a_rivals_board_opens_under_the_pointer():
    driver = at_table()
    driver.mouse(pygame.MOUSEMOTION, driver.layout.pieces["board 1"].box.at(0.4, 0.97))
    driver.app.draw()
    driver.wait(1)
    assert any(isinstance(note.look, Ledger) for note in driver.scene.stage._notes(PLAY, ""))


def test_the_tuning_reports_the_length_and_a_chaser_of_each_face(monkeypatch):
    monkeypatch.setattr("tabletop.games.poker_gulch.bot.GameBrain.hard", lambda self, turn: self.easy(turn))
    assert len({what for what, _, _ in figures(1, 0)}) == 2 + 6


@pytest.mark.parametrize(
    ("clicks", "words"), [(["die 0", "die 1"], "Keep 1 die: free"), (["button All"], "Keep 5 dice: $4")]
)
def test_one_die_is_put_back_and_all_are_picked_by_one_click(clicks, words):
    driver = at_table()
    for key in clicks:
        driver.click(key)
        driver.wait(1)
    assert driver.layout.pieces["keep"].look.text == words
