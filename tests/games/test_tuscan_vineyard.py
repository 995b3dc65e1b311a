"""What is special to Tuscan Vineyard: every action, hour, building and card."""

from dataclasses import replace

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.engine import CHANCE, OVER
from tabletop.engine.players import Player, seated
from tabletop.engine.story import Sight
from tabletop.games.tuscan_vineyard.art.pieces import Planted, Slip, card_look
from tabletop.games.tuscan_vineyard.layout import lay_out, lay_tray
from tabletop.games.tuscan_vineyard.layout.estates import Sheet
from tabletop.games.tuscan_vineyard.rules import Season, State
from tabletop.games.tuscan_vineyard.rules.board import INHERITANCES
from tabletop.games.tuscan_vineyard.rules.cards import (
    CARDS,
    FULL_DECKS,
    NUMBERS,
    ORDERS,
    SLUGS,
    VINES,
    VISITORS,
    deck_of,
)
from tabletop.games.tuscan_vineyard.rules.estate import BUILDINGS, Estate, aged, stored
from tabletop.games.tuscan_vineyard.rules.tasks import Do, Task, in_brief, in_shorthand, in_words
from tabletop.games.tuscan_vineyard.rules.work import choices, hindrance
from tabletop.games.tuscan_vineyard.tuning import figures
from tabletop.stage.legibility import flaws
from tabletop.stage.routes import with_draft
from tabletop.table import TRAYS, Table, Tray
from tabletop.table.layout import Layout
from tabletop.table.theme import PLAY
from tests.bots.hurry import hurry
from tests.matches import played

GAME = tabletop.Match("tuscan-vineyard").game


def cards(names):
    return tuple(sorted(NUMBERS[name] for name in names.split()))


STOCKED = Estate(
    coins=10,
    points=5,
    buildings=("medium",),
    fields=(cards("canaiolo"), cards("trebbiano"), ()),
    pad=((4, 6), (6,)),
    cellar=((6,), (1,), (), ()),
    hand=cards("ciliegiolo ansonica sangiovese trattoria"),
)


def at_work(season, estate=STOCKED, players=2, revision=None, **changes):
    """Seat 0 is to place a worker, and has this estate."""
    state = State(GAME.setup(players, {}, revision))
    state.estates[0] = replace(estate, **changes)
    state.season, state.actor, state.hours = Season(season), 0, list(range(1, players + 1))
    return state


def run(state, moves):
    for move in moves.split(", "):
        assert move in (state.odds() if state.actor == CHANCE else state.moves())
        state.step(move)
    return state


def finished(state):
    """Seat 0's estate after each of its tasks is done in the first way offered."""
    while state.tasks:
        state.step(next(iter(state.odds() if state.actor == CHANCE else state.moves())))
    return state.estates[0]


def tally(estate):
    figures = {"coins": estate.coins, "points": estate.points, "income": estate.income}
    figures |= {"workers": estate.workers, "idle": estate.idle, "built": len(estate.buildings)}
    figures |= {"cards": len(estate.hand), "vines": sum(map(len, estate.fields))}
    return figures | {"grapes": sum(map(sum, estate.pad)), "wine": sum(map(sum, estate.cellar))}


def change(before, after):
    """Such as "coins-2 built+1". Grapes and wine are counted by value."""
    old, new = tally(before), tally(after)
    return " ".join(f"{name}{new[name] - old[name]:+}" for name in old if new[name] != old[name])


PLANTED, MADE = "cards-1 vines+1", "grapes-4 wine+4"
OFFERS = {
    "gardener": ("cards-2 vines+2", "coins+2 cards+1"),
    "grafter": (PLANTED, "cards+2"),
    "mason": ("built+1", "coins+3"),
    "carpenter": ("coins-3 built+2", "coins-2 points+1 built+1"),
    "painter": ("coins+4", "points+2 wine-6"),
    "pedlar": ("coins+5 cards-2", "coins-1 cards+2"),
    "banker": ("coins+7 points-1", "coins-6 points+2"),
    "botanist": ("vines+1", "points+2 vines-1"),
    "beekeeper": ("coins+1 grapes+2", f"coins+2 {PLANTED}"),
    "shepherd": ("coins+1 grapes+2", "coins+2 grapes+3"),
    "postman": ("cards+2", "coins+2 cards+1"),
    "cyclist": ("coins+1 idle+1", "grapes+1"),
    "dowser": (f"coins+1 {PLANTED}", "coins-1 built+1 cards+1"),
    "grocer": ("coins+3 points+1 grapes-4", "coins-2 grapes+6"),
    "poet": ("points+2 cards-3", "cards+2"),
    "countess": ("points+3 wine-6", "coins+1 income+1"),
    "architect": ("points-1 built+1", f"coins-2 built+1 {PLANTED}"),
    "cousin": ("coins-3 workers+1", "coins+2 cards+1"),
    "innkeeper": ("points+2 income+1 cards-1 wine-6", "coins+2 cards+1"),
    "pilgrim": ("points+1", f"coins+2 {MADE}"),
    "cooper": ("grapes-16 wine+15", "coins+2 wine+1"),
    "sommelier": ("points+3 income+1 cards-1 wine-6", "coins+2 cards+1"),
    "picker": ("grapes+2", "coins+2 grapes+1"),
    "teacher": ("coins-2 workers+1", "grapes-10 wine+9"),
    "chemist": ("grapes-4 wine+5", "grapes+6"),
    "monk": ("wine+2", "points+1"),
    "critic": ("points+4 wine-6", "coins+3 points+1 wine-6"),
    "carter": ("wine+1", "coins+3"),
    "exporter": ("coins+1 cards+2", "points+2 income+1 cards-1 grapes-4"),
    "blacksmith": ("built+1", "coins-1 idle+1 cards+1"),
    "cook": ("points+2 grapes-4", "coins+2 income+2 grapes-10"),
    "lawyer": ("coins-3 income+2", "coins+4 cards-1"),
    "neighbour": ("grapes+4", f"coins+1 {PLANTED}"),
    "glassblower": ("grapes-10 wine+9", "coins-4 points+2"),
    "mayor": ("points+2 income+1 wine-6", "cards+2"),
    "nurseryman": ("coins+1 cards+2", PLANTED),
    "woodcutter": ("coins+6 vines-1", "built+1"),
    "grandmother": ("grapes+3 wine+1", "coins-4 points+1 workers+1"),
    "gambler": ("coins+3 points-1 cards+2", "coins+3"),
    "truffler": ("coins+4", "coins-2 grapes+5"),
}


@pytest.mark.parametrize("guest", SLUGS[-len(VISITORS) :])
def test_each_visitor_does_what_it_offers(guest):
    season = "summer" if deck_of(NUMBERS[guest]) == 2 else "winter"
    hosting = run(at_work(season, hand=(*STOCKED.hand, NUMBERS[guest])), f"foreman {season}, host {guest}")
    assert (
        tuple(change(STOCKED, finished(run(hosting.copy(), f"choose {n}"))) for n in (1, 2)) == OFFERS[guest]
    )


@pytest.mark.parametrize(
    ("season", "action", "plain", "first"),
    [
        ("summer", "vine", "cards+1", "cards+2"),
        ("summer", "plant", PLANTED, "cards-2 vines+2"),
        ("summer", "build", "coins-2 built+1", "coins-1 built+1"),
        ("summer", "tour", "coins+2", "coins+3"),
        ("summer", "sell", "coins+6 grapes-16", "coins+6 points+1 grapes-16"),
        ("summer", "summer", "coins+4 cards-1", "coins+4 points+1 cards-2"),
        ("winter", "order", "cards+1", "cards+2"),
        ("winter", "harvest", "grapes+1", "grapes+2"),
        ("winter", "make", "grapes-10 wine+9", "grapes-16 wine+15"),
        ("winter", "fill", "points+2 income+1 cards-1 wine-6", "points+3 income+1 cards-1 wine-6"),
        ("winter", "train", "coins-4 workers+1", "coins-3 workers+1"),
        ("winter", "winter", "cards-1 wine+2", "coins+4 cards-2 wine+2"),
        ("winter", "coin", "coins+1", "coins+1"),
    ],
)
def test_each_action_and_the_bonus_of_its_first_space(season, action, plain, first):
    estate = replace(STOCKED, hand=STOCKED.hand + cards("painter pilgrim monk truffler"))
    for players, expected in ((2, plain), (3, first)):
        assert (
            change(estate, finished(run(at_work(season, estate, players), f"foreman {action}"))) == expected
        )


@pytest.mark.parametrize(
    ("hour", "gift"),
    list(enumerate(["", "cards+1", "cards+1", "coins+1", "cards+1", "points+1", "idle+1"], 1)),
)
def test_each_hour_gives_its_gift_to_one_seat(hour, gift):
    state = at_work("spring")
    state.hours = [0, 0]
    assert change(STOCKED, finished(run(state, f"rise {hour}"))) == gift
    assert f"rise {hour}" not in state.moves()


@pytest.mark.parametrize("relative", INHERITANCES)
def test_each_inheritance_is_coins_and_three_cards_with_a_vine(relative):
    estate = finished(run(State(GAME.setup(2, {})), f"inherit {relative}"))
    assert len(estate.hand) == 3 and deck_of(estate.hand[0]) == 0
    assert 5 <= estate.coins + sum(BUILDINGS[name].price for name in estate.buildings) <= 7


@pytest.mark.parametrize("vine", VINES, ids=lambda card: card.name)
def test_each_vine_needs_its_buildings_and_bears_its_grapes(vine):
    number = CARDS.index(vine)
    for lacking in vine.needs:
        estate = Estate(hand=(number,), buildings=tuple(set(vine.needs) - {lacking}))
        assert not choices(estate, Task(Do.PLANT)) and choices(estate, Task(Do.PLANT, 1))
    state = at_work("summer", Estate(hand=(number,), buildings=(*vine.needs, "cart")))
    run(state, f"worker plant, plant {SLUGS[number]} 1, pass, worker cart, harvest 1")
    assert state.estates[0].pad == tuple((value,) if value else () for value in vine.grapes)
    assert "foreman cart" not in state.moves()


@pytest.mark.parametrize("order", ORDERS, ids=lambda card: card.name)
def test_each_order_takes_exactly_its_wines(order):
    number, cellar = CARDS.index(order), ((),) * 4
    for wine in order.wines:
        assert not choices(Estate(cellar=cellar, hand=(number,)), Task(Do.FILL))
        cellar = stored(cellar, *wine)
    estate = finished(run(at_work("winter", Estate(cellar=cellar, hand=(number,))), "worker fill"))
    assert (estate.points, estate.income, any(estate.cellar)) == (order.points, order.income, False)


def test_the_decks_are_full_and_every_card_can_be_read():
    assert [len(deck) for deck in FULL_DECKS] == [40, 36, 20, 20]
    assert len(set(SLUGS)) == len(CARDS)
    for number, card in enumerate(CARDS):
        table = Layout()
        table.put("card", card_look(number, (True,) * 3), PLAY.centre)
        if card in VINES:
            table.put("planted", Planted(number), (200, 200))
        assert not list(flaws(table, PLAY))


def test_a_field_holds_only_so_much_and_one_field_is_never_sold():
    estate = Estate(fields=(cards("vernaccia"), (), ()), sold=(1,), hand=cards("colorino"))
    assert choices(estate, Task(Do.PLANT, 1)) == ["plant colorino 3"]
    assert not choices(Estate(sold=(0, 1)), Task(Do.SELL))


def test_a_full_action_is_left_to_the_foreman():
    moves = run(at_work("summer"), "worker tour").moves()
    assert "foreman tour" in moves and "worker tour" not in moves


@pytest.mark.parametrize(
    ("buildings", "kinds", "best"),
    [
        ((), "red white", 3),
        (("medium",), "red rose white", 6),
        (("large", "medium"), "red rose sparkling white", 9),
    ],
)
def test_each_cellar_allows_more_kinds_and_values(buildings, kinds, best):
    state = run(at_work("winter", Estate(pad=((1, 9), (3,)), buildings=buildings)), "worker make")
    assert " ".join(sorted({move.split()[1] for move in state.moves()[:-1]})) == kinds
    assert run(state, "make red 9").estates[0].cellar[0] == (best,)


def test_a_taken_place_sends_a_value_lower_and_ageing_stops_at_the_cap():
    assert stored(((3, 4),), 0, 4) == ((2, 3, 4),)
    assert stored(((1,),), 0, 1) == ((1,),)
    assert aged(((1, 5, 6), (2, 3)), 1, 6) == ((2, 5, 6), (3, 4))


def test_the_windmill_and_the_tasting_room_score_once_a_year():
    state = at_work("summer", players=3, buildings=("tasting", "windmill"))
    run(state, "worker plant, plant ansonica 3, plant ciliegiolo 3, pass, pass, worker tour")
    assert state.estates[0].points == 7
    assert finished(run(state, "foreman tour")).points == 7
    assert finished(run(at_work("summer", Estate(buildings=("tasting",))), "worker tour")).points == 0


def test_the_cottage_brings_a_second_visitor_in_autumn():
    state = run(at_work("summer", buildings=("cottage",)), "pass, pass, pick summer, draw poet")
    assert run(state, "pick winter, draw monk").actor == 1


def test_the_year_ends_with_ageing_income_a_hand_limit_and_a_new_first_riser():
    state = run(at_work("winter", income=2, workers=4, hand=FULL_DECKS[1][:8]), "pass, pass, discard picnic")
    estate = state.estates[0]
    assert (estate.coins, estate.idle, estate.pad, estate.cellar[:2]) == (12, 3, ((5, 7), (7,)), ((6,), (2,)))
    assert (state.year, state.actor, len(estate.hand)) == (2, 1, 7)


def test_the_match_ends_after_the_year_of_twenty_points_and_coins_break_a_tie():
    state = at_work("winter", points=20)
    state.estates[1] = Estate(points=20, coins=10)
    assert run(state, "pass, worker coin, pass").actor == OVER
    assert state.result().winners == [1]


@pytest.mark.parametrize(("revision", "ends"), [(1, False), (2, True)])
def test_the_last_year_stays_the_last_when_a_point_is_paid(revision, ends):
    state = at_work("winter", revision=revision, points=18, hand=cards("trattoria gambler"))
    run(state, "worker fill, fill trattoria, pass")
    assert "the last" in state.progress()
    assert finished(run(state, "worker winter, host gambler, choose 1")).points == 19
    assert ("the last" in state.progress(), run(state, "pass").actor == OVER) == (ends, ends)


def test_a_short_match_ends_after_the_year_of_twelve_points():
    match = tabletop.Match("tuscan-vineyard", 2, {"goal": 12}, seed=0)
    bot = tabletop.bot("medium", seed=0)
    while match.actor is not None:
        state = match._state
        assert ("the last" in state.progress()) >= (max(state.standing()) >= 12)
        match.roll() if match.actor == "chance" else match.play(bot.choose(match.view(match.actor)))
    assert 12 <= max(match.result.scores) < 20


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize(
    "offer", ["carpenter 2", "pilgrim 2", "beekeeper 2", "dowser 1", "dowser 2", "picker 2", "woodcutter 2"]
)
def test_work_that_a_visitor_rewards_cannot_be_declined(offer, revision):
    guest, number = offer.split()
    season = "summer" if deck_of(NUMBERS[guest]) == 2 else "winter"
    state = at_work(season, revision=revision, hand=(*STOCKED.hand, NUMBERS[guest]))
    assert ("done" in run(state, f"worker {season}, host {guest}, choose {number}").moves()) == (
        revision == 1
    )


@pytest.mark.parametrize("wording", [in_words, in_brief, in_shorthand])
def test_every_face_shows_each_effect_with_its_number_and_how_often_it_is_done(wording):
    for option in (option for guest in VISITORS for option in guest.options):
        for place, task in enumerate(option):
            before, rest = option[:place], option[place + 1 :]
            others = [(*before, *rest)] if before or rest else []
            others += [(*before, replace(task, n=3 if task.n == 2 else 2), *rest)] if task.n else []
            assert wording(option) not in map(wording, others), option


def test_a_grape_that_is_bought_does_not_read_as_part_of_the_price():
    assert in_brief(CARDS[NUMBERS["truffler"]].options[1]) == ["Pay 2 coins for", "+ red grape 5"]


def test_the_mayors_face_counts_its_visitors():
    assert in_brief(CARDS[NUMBERS["mayor"]].options[1]) == ["Draw 2 summer", "visitors"]


def test_an_empty_deck_is_made_again_from_its_discards():
    state = at_work("winter")
    state.decks[1], state.discards[1] = (), cards("opera")
    assert run(state, "worker order").odds() == {"draw opera": 1}


def at_table():
    deal = "inherit aunt, draw canaiolo, draw picnic, draw poet"
    deal += ", inherit aunt, draw mammolo, draw spa, draw mason"
    driver = Driver.at_table(played("tuscan-vineyard", f"{deal}, rise 1, rise 4"), "human,easy")
    driver.until_move()
    return driver


def test_the_table_says_why_an_action_is_shut_and_what_an_order_lacks():
    driver = at_table()
    driver.click("site fill")
    assert driver.scene.stage.refusal == "This is work for the winter."
    driver.click("plot windmill")
    assert driver.scene.stage.refusal == "To build this, first send a worker to the Builder, in summer."
    assert driver.layout.pieces["card 1"].tip.endswith("Your cellar lacks: red 1 and white 1.")


def test_a_click_on_a_building_sends_a_worker_and_spares_the_foreman():
    driver = at_table()
    driver.click("site tour")
    assert (0, "worker tour") in driver.match.steps


def test_a_rivals_estate_opens_under_the_pointer_and_on_a_click():
    driver = at_table()
    driver.mouse(pygame.MOUSEMOTION, driver.layout.pieces["rival 1"].box.at(0.9, 0.5))
    driver.app.draw()
    driver.wait(1)
    assert any(isinstance(note.look, Sheet) for note in driver.scene.stage._notes(PLAY, ""))
    driver.click("rival 1")
    assert not driver.layout.drags
    driver.click("button Go back")
    assert driver.layout.drags


def test_the_tuning_reports_every_action_and_building(monkeypatch):
    hurry(monkeypatch, "tuscan-vineyard")
    assert len({what for what, _, _ in figures(1, 0)}) == 3 + 14 + 8


def test_every_card_can_be_read_in_a_tray_by_turning_pages_out_of_turn():
    sight = Sight(at_work("summer", hand=tuple(range(len(CARDS)))).view(0), "")
    draft, seen = {}, []
    while draft or not seen:
        tray, page = Tray(Table(sight, seated([None, None]), 0, draft)), Layout()
        lay_tray(tray, sight.view)
        tray.arrange(page, TRAYS[0], "W")
        assert not list(flaws(page, TRAYS[0]))
        seen += [piece.look.card for piece in page.pieces.values() if isinstance(piece.look, Slip)]
        draft = with_draft(draft, *tray.actions)
    assert seen == list(range(len(CARDS)))


def test_a_rivals_estate_has_a_name_and_face_up_its_hand():
    state = at_work(Season.SUMMER)
    state.estates[1] = STOCKED
    for view, known in ((state.view(0), False), (state.face_up(0), True)):
        table = Table(Sight(view, ""), [Player("Ada"), Player("Ben")], 0)
        lay_out(table, view)
        household = table.pieces["rival 1"].look.opened.household
        assert (household.name, household.estate.coins) == ("Ben", 10)
        assert (household.estate.hand == STOCKED.hand) == known


@pytest.mark.parametrize(
    ("changes", "decider"),
    [({"points": 6, "coins": 0}, []), ({"coins": 9}, ["coins"]), ({"pad": ((), ())}, ["grapes"]), ({}, [])],
)
def test_only_the_tie_break_that_decided_is_shown_and_apart_from_the_sum(changes, decider):
    state = at_work(Season.WINTER)
    state.estates[1] = replace(STOCKED, **changes)
    assert [part.name for part in state.reckoning() if not part.adds] == [f"Tie-break: {n}" for n in decider]


def test_points_are_counted_under_what_earned_them():
    state = at_work(Season.WINTER)
    for move in ("worker fill", "fill trattoria"):
        state.step(move)
    assert [(part.name, part.figures) for part in state.reckoning()] == [("Orders", [2, 0])]


def test_a_vine_that_cannot_be_planted_is_refused_for_what_it_lacks():
    estate, plant = Estate(0, buildings=("trellis",), hand=cards("sangiovese")), (Task(Do.PLANT),)
    assert hindrance(estate, plant) == "Sangiovese needs the irrigation, from the Builder."
    landless = replace(estate, buildings=("irrigation", "trellis"), sold=(0, 1, 2))
    assert hindrance(landless, plant).startswith("No field has room")
