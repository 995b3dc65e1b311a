from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.engine import parse
from tabletop.engine.maps import spaces
from tabletop.engine.players import seated
from tabletop.engine.story import Sight
from tabletop.games.tagged import GAME
from tabletop.games.tagged.bot.mirror import shrewdest, unwanted
from tabletop.games.tagged.bot.planner import Plan
from tabletop.games.tagged.bot.reading import suspicions
from tabletop.games.tagged.bot.reasons import reason
from tabletop.games.tagged.layout import lay_out
from tabletop.games.tagged.layout.advice import advise, suspected, watchers
from tabletop.games.tagged.layout.rivals import account
from tabletop.games.tagged.rules import State
from tabletop.games.tagged.rules.memory import Doubt
from tabletop.games.tagged.rules.rooms import GRID, PILE, ROOMS
from tabletop.games.tagged.rules.suspicion import chances, shared
from tabletop.games.tagged.rules.things import DECKS, GOALS, THINGS, TRAITS, fit
from tabletop.games.tagged.rules.view import ROUNDS, Phase
from tabletop.table.table import Table
from tests.matches import heard, play, random_play, seen

AT = GRID.named
HANDS = "red-4 book-4 metal-3 blue-4 tool-4 white-5"
SHELF = {"i8": "mug metal", "i9": "toaster metal", "i10": "hammer metal"}  # one bookcase, beside h9
TWO_BLUE = {"f5": "robot metal", "j4": "bowl wood"}


def room(things=SHELF, goals=HANDS, revision=None, **options):
    """A duel in the living room, which seat 0 enters at g11 and seat 1 at g1."""
    match = tabletop.Match("tagged", 2, options, revision=revision)
    play(match, "start 1" * (options.get("starts") == "drawn"))
    rest = [key for key in THINGS if key not in {thing.split()[0] for thing in things.values()}]
    for cell in spaces(ROOMS["living"].spots):
        thing = things.get(GRID.names[cell]) or f"{rest[-1]} {THINGS[rest.pop()].materials[0]}"
        match.play(f"put {thing}")
    return play(match, ", ".join(f"draw {goal}" for goal in goals.split()))


def test_the_things_are_all_different_and_every_goal_can_be_met():
    assert len({thing.icon for thing in THINGS.values()}) == len(THINGS) == 72
    assert all(len(set(thing.materials) & set(TRAITS)) == 2 for thing in THINGS.values())
    assert {len(set(deck)) for deck in DECKS.values()} == {30}
    assert {goal.points for goal in GOALS.values()} == set(range(3, 9))
    assert {goal.trait for goal in GOALS.values()} == set(TRAITS)
    for goal in GOALS.values():
        assert sum(fit(thing, "", goal.trait) for thing in THINGS) >= 2 * goal.need


@pytest.mark.parametrize("key", GOALS)
def test_each_goal_is_met_by_just_enough_of_its_own_things(key):
    goal, state = GOALS[key], room()._state
    cells = list(spaces(ROOMS["living"].spots))
    state.materials = tuple(
        goal.trait if thing and goal.trait in THINGS[thing].materials else material
        for thing, material in zip(state.things, state.materials, strict=True)
    )
    good = [cell for cell in cells if fit(state.things[cell], state.materials[cell], goal.trait)]
    state.hands[0] = (key,)
    state.tags[0] = sum(1 << cell for cell in cells if cell not in good[goal.need - 1 :])
    state._go_on()
    assert not state.people[0].reached
    state.tags[0] |= 1 << good[-1]
    state._go_on()
    assert sum(state.people[0].settled) == goal.points + goal.need


@pytest.mark.parametrize("plan", ROOMS.values(), ids=ROOMS)
def test_each_room_can_be_walked_and_everything_in_it_reached(plan):
    assert set(plan.map.paths(plan.starts(2)[0])) == set(spaces(plan.floor))
    assert plan.spots.bit_count() == len(THINGS)
    assert all(GRID.blocks[cell] & plan.floor for cell in [*spaces(plan.spots), PILE])
    for piece in plan.furniture:  # each is drawn as one rectangle
        columns, rows = map(set, zip(*map(GRID.place, piece.cells), strict=True))
        assert len(piece.cells) == len(columns) * len(rows), piece
    assert all(len(set(plan.starts(players))) == players for players in range(2, 6))


@cache
def crosses(eye, target, blocker):
    """Whether the line between two centres enters a square, worked out without the engine's grid walk."""
    low, high = Fraction(0), Fraction(1)
    for start, end, middle in zip(*map(GRID.place, (eye, target, blocker)), strict=True):
        if start != end:
            first, last = sorted(Fraction(2 * (middle - start) + side, 2 * (end - start)) for side in (-1, 1))
            low, high = max(low, first), min(high, last)
        elif start != middle:
            return False
    return low < high


@pytest.mark.parametrize("sight", ["line", "reach"])
def test_a_seat_knows_just_what_it_has_had_a_line_to(sight):
    plan, known, felt, stickers = ROOMS["living"], set(), set(), set()
    for match in islice(random_play("tagged", 4, {"sight": sight}, seed=5), len(THINGS), 150):
        state, view = match._state, seen(match, 0)
        eye = view.places[0]
        near = set(spaces(GRID.blocks[eye] & plan.spots))
        blockers = {*spaces(plan.tall), *view.places[1:]}
        clear = {
            cell for cell in spaces(plan.spots) if not any(crosses(eye, cell, b) for b in blockers - {cell})
        }
        now = clear if sight == "line" else near
        known, felt, stickers = known | now, felt | near, stickers | now & set(spaces(sum(state.tags)))
        assert {cell for cell in GRID.cells if view.things[cell]} == known
        assert {cell for cell in GRID.cells if view.materials[cell]} == felt
        assert set(spaces(sum(view.tags))) == stickers
    assert stickers < set(spaces(sum(state.tags)))


def test_tags_out_of_sight_are_twins_until_the_rival_gets_a_line():
    first, second = (play(room(), f"walk h9, tag {cell}, end") for cell in ("i9", "i10"))
    assert first.view(1) == second.view(1)
    assert first.view(None) == second.view(None)
    for match in (first, second):
        play(match, "walk g4, end, walk g11, end, walk i3, end, end, walk i6, end, end, walk h8")
    assert "sticker on the red toaster" in heard(first, 1)
    assert seen(second, 1).open_tags(0) == []
    assert seen(play(second, "end, end, walk h9"), 1).open_tags(0) == [AT["i10"]]


def test_a_person_blocks_the_view_of_a_tag():
    blocked = play(room(), "walk h9, end, walk g4, end, walk h7, end, walk g5, end, tag i8")
    clear = play(room(), "walk h9, end, walk g4, end, end, walk g5, end, tag i8")
    assert [seen(match, 1).open_tags(0) for match in (blocked, clear)] == [[], [AT["i8"]]]
    assert [seen(match, 0).spotted[1] for match in (blocked, clear)] == [0, 1 << AT["i8"]]


def test_a_material_is_a_secret_until_it_is_within_reach():
    wood, metal = (play(room({"i8": f"mug {made}"}), "walk h10, end, end") for made in ("wood", "metal"))
    assert wood.view(0) == metal.view(0)
    assert [seen(play(match, "walk h9"), 0).materials[AT["i8"]] for match in (wood, metal)] == [
        "wood",
        "metal",
    ]


def test_an_imagined_unseen_sticker_may_be_on_anything_that_was_in_reach():
    view, rng = seen(play(room(), "walk h9, tag i9"), 1), Random(0)
    places = Counter(State.imagine(view, rng).tags[0] for _ in range(80))
    assert sum(places) == GRID.blocks[AT["h9"]] & ROOMS["living"].spots & ~view.sight(1)


def test_a_turn_has_one_walk_and_one_tag_in_either_order():
    match = play(room(), "walk h9, end, end, tag i9")
    assert {move.split()[0] for move in match.moves()} == {"walk", "accuse", "end"}
    assert "walk h5" not in match.moves()
    assert play(match, "walk h10").moves() == ["accuse 1", "end"]
    assert "tag i9" not in play(match, "end, end").moves()


THREE = "walk h9, tag i8, end, end, tag i9, end, end, tag i10"


def test_a_met_goal_is_shown_scored_and_sends_its_owner_back_to_the_start():
    view = seen(play(room(), THREE), None)
    me = view.people[0]
    assert (me.at, me.reached, sum(me.settled), me.unused) == (AT["g11"], ("metal-3",), 6, 0)
    assert (len(view.hands[0]), view.things[AT["i9"]], view.turn.walked) == (2, "toaster", True)


def test_starts_that_are_drawn_are_those_that_people_go_back_to():
    match = room(starts="drawn")
    assert seen(match, None).places == [AT["g1"], AT["g11"]]
    match._state.hands[1] = ("metal-3", "tool-4")
    assert seen(play(match, f"end, {THREE}"), None).places == [AT["g1"], AT["g11"]]
    assert seen(match, None).people[1].reached == ("metal-3",)


def test_with_more_than_enough_tags_the_owner_chooses_which_to_use():
    match = room(SHELF | {"g8": "robot metal"}, "book-4 toy-5 dish-4 blue-4 tool-4 white-5")
    play(match, f"{THREE}, end, end, tag g8, end, accuse 0, name book, draw metal-3")
    assert (match.actor, len(match.moves())) == (0, 4)
    view = seen(play(match, "use i8, use i9, use g8"), 0)
    assert (view.open_tags(0), match.actor, view.turn.round) == ([AT["i10"]], 0, 5)


@pytest.mark.parametrize(("options", "cost"), [({}, 5), (GAME.presets["as written"], 1)])
def test_a_right_accusation_takes_the_goal_and_a_wrong_one_costs_a_sticker_and_points(options, cost):
    match = play(room(**options), "accuse 1, name blue, draw toy-4, accuse 0, name green")
    first, second = seen(match, None).people
    assert (first.taken, first.denied) == (("blue-4",), ("green",))
    assert sum(first.settled) == GOALS["blue-4"].points
    assert (second.stickers, sum(second.settled), len(seen(match, 1).hands[1])) == (29, -cost, 3)
    assert second.lines(())[-1] == -cost
    assert account(seen(match, 0), 1) == f"Wrong guesses: −{cost}"


def test_goals_are_exchanged_once_beside_the_pile_and_do_not_come_straight_back():
    match = play(room(), "end, walk g4, end, end")
    assert not any(move.startswith("exchange") for move in match.moves())
    play(match, "walk g5, exchange blue-4 tool-4")
    assert not {"draw blue-4", "draw tool-4"} & set(match.odds())
    play(match, "draw toy-4, draw toy-5, end, end")
    assert not any(move.startswith("exchange") for move in match.moves())


def test_the_last_round_ends_it_and_unmet_goals_and_unused_tags_count_against():
    match = play(room(), "walk h9, tag i9" + ", end" * 2 * ROUNDS)
    owed = [sum(GOALS[goal].points for goal in hand) for hand in (HANDS.split()[:3], HANDS.split()[3:])]
    assert match.result.scores == [-owed[0] - 1, -owed[1]]
    assert seen(match, None).phase is Phase.COUNT


def test_two_like_stickers_give_a_goal_away_and_bots_act_on_it():
    match = room(TWO_BLUE)
    play(match, "walk h9, end, walk g4, tag f5, end, walk h7, end, walk i3, tag j4, end")
    view = seen(match, 0)
    assert shared(view, view.open_tags(1))[0] == ("blue", 2)
    assert chances(view, 1)["blue"] > 0.6
    waiting = play(tabletop.Match("tagged", 2), ", ".join(move for _, move in match.steps))
    while waiting.actor == 0:
        waiting.play(tabletop.bot("hard", seed=1).choose(waiting.view(0)))
    assert seen(waiting, 0).people[0].taken == (), "hard lets a lone rival waste a third tag"
    while match.actor == 0:
        match.play(tabletop.bot("medium", seed=1).choose(match.view(0)))
    assert seen(match, 0).people[0].taken == ("blue-4",)


def test_hard_trusts_a_hidden_sticker_more_than_one_put_on_in_plain_sight():
    match = room(TWO_BLUE)
    view = seen(play(match, "walk h9, end, walk g4, tag f5, end, walk h7, end, walk i3, tag j4, end"), 0)
    hidden = replace(view, doubts=tuple(Doubt(1, 1 << AT[name]) for name in ("f5", "j4")))
    assert suspicions(hidden, 1)["blue"] > suspicions(replace(view, doubts=()), 1)["blue"] + 0.05


def test_hard_reads_a_sticker_that_it_has_not_found_by_where_it_may_be():
    view = seen(play(room(), "walk h9, end"), 0)
    shelf = sum(1 << AT[name] for name in SHELF)
    assert suspicions(replace(view, doubts=(Doubt(1, shelf),)), 1)["red"] > 2 * suspicions(view, 1)["red"]


def after_two_blue_stickers(watched):
    """Seat 1 has tagged two things for blue-4, and stands by the pile with its turn spent."""
    match = play(room(TWO_BLUE), "walk h9, end, walk g4, tag f5, end, walk h7, end, walk i3, tag j4, end")
    view = seen(play(match, "end, walk g4, end, end, walk g5"), 1)
    assert view.progress(1, "blue-4") == 2
    return Turn(replace(view, spotted=(view.tags[1] * watched, view.spotted[1])), match.moves(), Random(0))


def test_hard_exchanges_a_goal_that_its_rival_has_seen_through_and_says_why():
    turn = after_two_blue_stickers(watched=True)
    assert "blue-4" in unwanted(turn)
    assert "blue-4" not in unwanted(after_two_blue_stickers(watched=False))
    assert reason(turn.view, "exchange blue-4").startswith("A rival has seen 2 of your stickers for 4 blue")


def test_of_two_plans_that_look_alike_hard_takes_the_one_that_gives_less_away():
    match = play(room(TWO_BLUE), "walk h9, end, walk g4, tag f5, end, walk h7, end")
    turn = Turn(seen(match, 1), match.moves(), Random(0))
    telling, quiet = Plan(0.1, ("walk i3", "tag j4")), Plan(0, ("walk i3",))
    assert shrewdest(turn, [telling, quiet], hope=0) == quiet
    assert shrewdest(replace(turn, effort=0), [telling, quiet], hope=0) == telling


def test_hard_lays_false_trails_in_plain_sight_and_medium_does_not():
    match, bots, strays = tabletop.Match("tagged", 2, seed=3), ("hard", "medium"), []
    while (seat := match.actor) is not None:
        if seat == "chance":
            match.roll()
            continue
        view, move = seen(match, seat), tabletop.bot(bots[seat], seed=1).choose(match.view(seat))
        cell = AT.get(move.removeprefix("tag "))
        if cell is not None and not any(view.fit(cell, GOALS[goal].trait) for goal in view.hands[seat]):
            strays.append((bots[seat], bool(view.sight(1 - seat) >> cell & 1)))
        match.play(move)
    assert ("hard", True) in strays
    assert all(level == "hard" for level, _ in strays)


@pytest.mark.parametrize(("revision", "back"), [(1, {"draw blue-4", "draw tool-4"}), (2, set())])
def test_an_exchange_that_empties_the_pile_does_not_hand_back_what_was_given_up(revision, back):
    match = play(room(revision=revision), "end, walk g4, end, end, walk g5")
    match._state.pile, match._state.under = ("toy-4",), ((0, "toy-5"),)
    assert set(play(match, "exchange blue-4 tool-4, draw toy-4").odds()) == {"draw toy-5", *back}


@pytest.mark.parametrize(("revision", "back"), [(1, {"draw red-4"}), (2, set())])
def test_an_empty_pile_is_made_again_from_the_goals_that_were_taken_before(revision, back):
    match = room(revision=revision)
    match._state.pile = ("toy-4",)
    play(match, "accuse 1, name blue, draw toy-4, accuse 0, name red")
    assert set(match.odds()) == {"draw blue-4", *back}
    assert sum(seen(match, 0).people[0].settled) == GOALS["blue-4"].points


def test_a_rival_is_not_called_done_before_the_goals_are_dealt():
    view = seen(room(goals=""), 0)
    table = Table(Sight(view, ""), seated([None, None], ["Ada", "Ben"]), 0)
    lay_out(table, view)
    labels = [piece.look.text for key, piece in table.pieces.items() if key.startswith("verdict")]
    assert labels == ["No tags seen."]


def test_the_advice_at_the_count_is_about_the_count():
    view = seen(play(room(), ", ".join(["end"] * 2 * ROUNDS)), 0)
    table = Table(Sight(view, ""), seated([None, None], ["Ada", "Ben"]), 0)
    lay_out(table, view)
    assert "now count against you" in table.pieces["advice"].look.text


def test_no_imagined_rival_holds_a_goal_that_is_met_or_was_denied():
    rng, imagined = Random(0), 0
    for match in random_play("tagged", 4, {"room": "workshop"}):
        view = seen(match, 2)
        if view.phase is Phase.TURN and view.turn.round > 20:
            state, imagined = State.imagine(view, rng), imagined + 1
            for seat, hand in enumerate(state.hands):
                assert not any(state._met(seat, goal) for goal in hand)
                assert not {GOALS[goal].trait for goal in hand} & set(view.people[seat].denied)
    assert imagined > 50


def test_advice_is_legal_and_names_just_those_who_would_see_the_tag():
    followed = 0
    for match in random_play("tagged", 4, {}):
        if not isinstance(match.actor, int) or (view := seen(match, match.actor)).phase is not Phase.TURN:
            continue
        advice, state, seat = advise(view), match._state.copy(), match.actor
        if advice.path[1:]:
            walk = f"walk {GRID.names[advice.path[-1]]}"
            assert walk in state.moves()
            state.play(parse(walk))
        if "would see it" in advice.words and (tag := f"tag {GRID.names[advice.thing]}") in state.moves():
            state.play(parse(tag))
            if not state.proof and state.used == view.used:
                saw = [n for n in range(4) if n != seat and state.memories[n].noticed >> advice.thing & 1]
                assert saw == watchers(view, seat, advice.path[-1], advice.thing)
                followed += 1
    assert followed > 20


def test_tags_that_a_lost_goal_explains_raise_no_suspicion():
    match = room({"i9": "mug metal", "i10": "bowl wood"})
    view = replace(match._state.face_up(0), tags=(0, 1 << AT["i9"] | 1 << AT["i10"]))
    assert suspected(view, 1)[0] == ("dish", 2)
    robbed = replace(view, people=(view.people[0], view.people[1]._replace(lost=("blue-4",))))
    assert dict(suspected(robbed, 1)) == {"red": 1, "dish": 1, "metal": 1}
