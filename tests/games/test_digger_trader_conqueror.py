"""What is special to Digger, Trader, Conqueror: each tile, the market, bargains, fights and conquests."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import decide
from tabletop.checks.driver import Driver
from tabletop.engine.players import Player
from tabletop.engine.story import Sight
from tabletop.games.digger_trader_conqueror import GAME
from tabletop.games.digger_trader_conqueror.layout import lay_out
from tabletop.games.digger_trader_conqueror.rules.cargo import handfuls, set_points
from tabletop.games.digger_trader_conqueror.rules.equipment import (
    BARE,
    CANNON,
    CLAW,
    DRILL,
    NAMES,
    NONE,
    SCANNER,
    SHIELD,
    THRUSTER,
    chances,
    fitted,
    haul,
    rolls,
    strength,
)
from tabletop.games.digger_trader_conqueror.rules.view import UNSEEN, Phase
from tabletop.games.digger_trader_conqueror.tuning import figures
from tabletop.stage.routes import route
from tabletop.table import Table
from tests.matches import heard, play, played, seen

EMBER, MIRAGE, HALO = 0, 3, 4
MEETING = "move, course mirage, trade"


def begun(moves="", cheapest="shield", players=2):
    """Every planet is rich in ore, takes ore or ice, and requires a cannon and a shield."""
    planets = 2 * players + 2
    stock = [f"stock {name}" for name in (cheapest, "cannon", "drill", "claw") for _ in range(planets)]
    setup = ["chart ore crystal ore ice"] * planets + ["needs cannon shield"] * planets + stock
    return played("digger-trader-conqueror", ", ".join([*setup, moves]), players)


def rigged(mine=(), theirs=(), hand=(1, 1, 1)):
    """The state of a new duel, with tiles from face 1 up."""
    state = begun()._state
    state.cubes = [(*tiles, *BARE)[:6] for tiles in (mine, theirs)]
    state.hands[0] = hand
    return state


def run(state, moves):
    for move in moves.split(", "):
        assert move in (state.odds() if state.actor < 0 else state.moves())
        state.step(move)
    return state


@pytest.mark.parametrize(
    ("hand", "points"), [((1, 1, 1), 3), ((4, 0, 0), 3), ((5, 1, 1), 6), ((4, 4, 1), 6), ((3, 3, 0), 0)]
)
def test_each_card_counts_in_the_set_that_scores_most(hand, points):
    assert set_points(hand) == points


@pytest.mark.parametrize(("tiles", "least"), [((), 1), ((DRILL,), 2), ((DRILL, DRILL), 2)])
def test_a_dig_turns_up_one_two_or_three_cards_and_a_drill_one_more(tiles, least):
    odds = run(rigged(tiles), "dig, dig").odds()
    sizes = [sum(n for move, n in odds.items() if move.count(" ") == least + extra) for extra in range(3)]
    assert [Fraction(size, sum(odds.values())) for size in sizes] == [Fraction(n, 6) for n in (3, 2, 1)]


def test_a_handful_is_as_likely_as_its_cards_and_no_larger_than_the_bag():
    assert handfuls("flip", (2, 1, 0), [(2, 1)]) == {"flip ore ore": 1, "flip ore crystal": 2}
    assert handfuls("flip", (0, 0, 1), [(1, 3), (2, 2)]) == {"flip ice": 5}


def test_the_cards_that_a_digger_leaves_stay_face_up():
    view = seen(begun("dig, dig, flip ore ore ice, take ice"), 0)
    assert (view.planet(EMBER).up, view.planet(EMBER).down, view.hand(0)) == ((2, 0, 0), 15, (1, 1, 2))


def test_prices_hold_while_a_buyer_shops_and_the_line_slides_afterwards():
    state = run(rigged(hand=(2, 0, 2)), "trade, dig, buy 4 1 ore")
    assert "buy 3 2 ore" not in state.moves()
    run(state, "buy 3 1 ice, done, stock scanner, stock thruster")
    assert state.planets[EMBER].market == (THRUSTER, SCANNER, CLAW, DRILL)
    assert (state.hands[0], state.cubes[0]) == ((0, 0, 0), fitted(BARE, 0, CANNON))


def test_every_fourth_round_scraps_the_cheapest_tile():
    match = begun(", ".join(["trade, trade, done, done"] * 4))
    assert seen(match, 0).phase is Phase.SCRAP
    play(match, ", ".join(["stock scanner"] * 6))
    assert seen(match, 0).planet(EMBER).market == (SCANNER, CLAW, DRILL, CANNON)


@pytest.mark.parametrize(
    ("tile", "bonus"), [(CANNON, 3), (CLAW, 2), (DRILL, 1), (SCANNER, 1), (SHIELD, 0), (THRUSTER, 0)]
)
def test_a_tile_adds_its_bonus_on_its_own_face_unless_a_shield_is_rolled(tile, bonus):
    cube = fitted(BARE, 2, tile)
    assert (strength(cube, 2, NONE), strength(cube, 2, SHIELD), strength(cube, 3, NONE)) == (3 + bonus, 3, 4)


def test_a_thruster_rolls_again_once():
    cube = fitted(BARE, 0, THRUSTER)
    assert {faces for faces in rolls(cube) if faces[0] == 0} == {(0, again) for again in range(6)}
    assert chances(cube, BARE)[0] > chances(BARE, BARE)[0] == 15 / 36
    assert run(rigged((THRUSTER,)), f"{MEETING}, fight, roll 1 6, roll 5").actor == 0


def test_a_claw_loots_one_card_more_and_a_shield_saves_one():
    assert [haul(a, b, 9) for a, b in (((), ()), ((CLAW,), ()), ((), (SHIELD,)))] == [2, 3, 1]
    assert haul((CLAW,), (), 1) == 1


@pytest.mark.parametrize("tile", ["scanner", "shield"])
def test_a_scanner_shows_the_next_planet_on_landing(tile):
    match = begun("trade, trade, buy 4 1 ice, done, stock claw, done, trade, move, course halo, done", tile)
    assert (seen(match, 0).reports[HALO + 1] is not None) == (tile == "scanner")


def test_the_winner_loots_or_wrecks_and_a_pair_fights_once():
    state = run(rigged(theirs=(CLAW,)), f"{MEETING}, fight, roll 4, roll 1")
    assert state.moves() == ["loot", "wreck 1"]
    assert run(state.copy(), "wreck 1").cubes[1] == BARE
    run(state, "loot, seize ore ice")
    assert (state.hands, state.phase) == ([(2, 1, 2), (0, 1, 0)], Phase.TRADE)


def test_the_host_may_attack_a_peaceful_visitor_and_a_tie_changes_nothing():
    state = run(rigged(), f"{MEETING}, peace")
    assert state.actor == 1
    assert run(state, "fight, roll 2, roll 2").hands == [(1, 1, 1)] * 2


def test_a_distant_seat_hears_who_won_but_not_the_rolls():
    match = begun("move, course verdigris, trade, trade, fight, roll 6, roll 1", players=3)
    assert "beats" in heard(match, 2)
    assert "rolls" in heard(match, 1) and "rolls" not in heard(match, 2)


def test_a_conquest_adds_the_attached_tile_to_the_requirement():
    assert "conquer" not in rigged((CANNON,)).moves()
    state = run(
        rigged((CANNON, SHIELD), (CANNON, SHIELD)), "conquer, move, course ember, attach 1, peace, peace"
    )
    assert (state.planets[EMBER].needs, state.standing()) == ((CANNON, SHIELD, CANNON), [13, 3])
    assert "conquer" not in state.moves()
    state.cubes[1] = fitted(state.cubes[1], 5, CANNON)
    assert run(state, "conquer, dig, attach 2").owners[EMBER] == 1


def test_a_wrecked_tile_loses_an_announced_conquest():
    state = run(
        rigged(theirs=(CANNON, SHIELD)), "move, course mirage, conquer, fight, roll 6, roll 2, wreck 1"
    )
    assert (state.owners[MIRAGE], state.round) == (NONE, 2)


def test_a_report_is_a_true_snapshot_that_ages_and_its_price_is_secret():
    match = begun("bargain 1 ice", players=3)
    assert (seen(match, 1).gift, seen(match, 2).gift) == (2, UNSEEN)
    play(match, "report")
    assert not any(move.startswith(("bargain", "threaten")) for move in match.moves())
    play(match, "trade, dig, trade, done, flip ore, take ore, done")
    view = seen(match, 0)
    assert (view.reports[2].round, view.planet(2).down, view.round, view.held[:2]) == (1, 18, 2, (2, 5))


def test_a_refused_threat_costs_nothing_and_shows_nothing():
    view = seen(begun("threaten 1, refuse"), 0)
    assert (view.reports[MIRAGE], view.held, view.spurned[0]) == (None, (3, 3), 1)


def test_an_exchange_moves_cards_and_tiles_and_cannot_take_what_is_not_held():
    state = run(rigged((CLAW,), (DRILL,), (0, 1, 1)), f"{MEETING}, peace, peace, offer 0, give ore, give 1")
    assert run(state.copy(), "ask ore, propose").moves() == ["decline"]
    run(state, "ask 1, propose, accept, fit 6, fit 2")
    assert state.cubes == [fitted(BARE, 5, DRILL), fitted(BARE, 1, CLAW)]
    assert state.hands == [(1, 1, 1), (0, 1, 1)]


def test_a_tie_goes_to_planets_and_then_to_cards():
    state = rigged(hand=(1, 1, 2))
    assert state.result().winners == [0]
    state.hands, state.owners = [(10, 10, 10), (0, 0, 0)], [1, 1, 1, NONE, NONE, NONE]
    assert (state.result().scores, state.result().winners) == ([30, 30], [1])


def test_the_table_says_what_a_conquest_lacks_and_what_a_tile_costs():
    driver = Driver.at_table(begun(), "human,easy")
    driver.until_move()
    driver.click("button Conquer")
    assert driver.scene.stage.refusal == "Your cube lacks: cannon and shield."
    driver = Driver.at_table(begun("trade, dig"), "human,easy")
    driver.until_move()
    driver.click("ware 0")
    assert driver.scene.stage.refusal == "You cannot pay for it: it costs 5 ore or 3 ice."


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_bot_buys_the_tile_that_completes_a_requirement(level):
    match = begun("trade, trade")
    match._state.cubes[0] = fitted(BARE, 0, CANNON)
    match._state.planets[EMBER] = replace(match._state.planets[EMBER], needs=(CANNON, NAMES.index("shield")))
    assert tabletop.bot(level, seed=1).choose(match.view(0)).startswith("buy 4")


def hard_move(state):
    return decide(GAME, "hard", Turn(state.view(state.actor), sorted(state.moves()), Random(0)))


def test_hard_digs_up_the_resource_that_the_market_likes_best():
    state = run(rigged(mine=(CANNON, SHIELD), hand=(1, 0, 1)), "dig, dig, flip crystal ice")
    assert hard_move(state) == "take ice"


@pytest.mark.parametrize(("asked", "answer"), [("threaten 1", "refuse"), ("bargain 1 ice", "report")])
def test_hard_sells_a_report_but_gives_none_away(asked, answer):
    state = rigged()
    state.hands[1], state.owners[MIRAGE] = (2, 2, 2), 1
    assert hard_move(run(state, asked)) == answer


def test_hard_threatens_for_news_until_it_is_refused():
    state = rigged()
    state.round = 3
    assert hard_move(state) == "threaten 1"
    state.spurned[0] = 1
    assert hard_move(state) == "dig"


def test_the_tuning_reports_every_figure():
    assert len({what for what, _, _ in figures(4, 0)}) == 9


def test_a_hint_to_move_rings_the_button_and_the_ship_can_still_be_clicked():
    driver = Driver.at_table(begun(), "human,easy")
    driver.until_move()
    assert route(driver.play.table_for, {}, "move") == [("button Move", None)]
    driver.click("ship 0")
    assert driver.match.steps[-1][1] == "move"


@pytest.mark.parametrize(
    ("hand", "plan", "doubted"),
    [((1, 1, 0), "dig", True), ((0, 0, 1), "dig", False), ((1, 1, 0), "mirage", False)],
)
def test_a_trade_is_doubted_with_no_tile_to_pay_for_and_no_ship_to_meet(hand, plan, doubted):
    state = begun("dig" if plan == "dig" else f"move, course {plan}")._state
    state.hands[1] = hand
    table = Table(Sight(state.view(1), "", moves=tuple(state.moves())), [Player("Ada"), Player("Ben")], 1)
    lay_out(table, state.view(1))
    assert ("trade" in table.doubts) == doubted


@pytest.mark.parametrize(
    ("hands", "decider"),
    [([(1, 1, 1), (1, 1, 0)], []), ([(1, 1, 1), (2, 1, 1)], ["Tie-break: cards"]), ([(1, 1, 1)] * 2, [])],
)
def test_a_tie_break_is_shown_only_if_it_decided(hands, decider):
    state = rigged()
    state.hands = hands
    assert [part.name for part in state.reckoning() if not part.adds] == decider
