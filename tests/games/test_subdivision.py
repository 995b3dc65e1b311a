from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import decide
from tabletop.checks.driver import Driver
from tabletop.games.subdivision import GAME
from tabletop.games.subdivision.bot.plans import advantage
from tabletop.games.subdivision.layout.advice import advised
from tabletop.games.subdivision.layout.boards import tile_tip
from tabletop.games.subdivision.rules.site import BARE, MAP, built, finished, in_a_set, network, placings
from tabletop.games.subdivision.rules.tiles import (
    FRONTS,
    NAMES,
    NO_BACK,
    NO_FRONT,
    TILES,
    Special,
    back_up,
    front_up,
    laid,
    service,
    shape,
    special,
)
from tabletop.games.subdivision.rules.view import NORTH, NOWHERE, OFFICE, SOUTH, Phase
from tabletop.games.subdivision.tuning import figures
from tabletop.host.retelling import Retelling
from tabletop.scenes.play.lesson import Learn
from tabletop.stage.legibility import flaws
from tabletop.table.theme import PLAY
from tests.matches import heard, play, random_play, seen

CELL = {name: cell for cell, name in enumerate(MAP.names)}
EAST_WEST = 0b010010


def tile(words):
    """The first tile with all these words in its name."""
    return next(tile for tile, name in NAMES.items() if set(words.split()) <= set(name.split("-")))


def name(words):
    return NAMES[tile(words)]


def seated(*chairs, revision=None, **options):
    match = tabletop.Match("subdivision", len(chairs), options, seed=0, revision=revision)
    while match.moves()[0].startswith("deal"):
        match.roll()
    return play(match, ", ".join(f"seat {chair}" for chair in chairs))


def rigged(chairs, bag, survey=(), revision=None, **board):
    """Seat 0 is to play with this bag, and has surveyed these at the north site."""
    state = seated(*chairs, revision=revision)._state
    bag, survey = (tuple(map(tile, tiles)) for tiles in (bag, survey))
    state.bags = (tuple(sorted(bag)), *state.bags[1:])
    state.supply = tuple(other for other in state.supply if other not in bag)
    state.boards[NORTH] = replace(state.boards[NORTH].with_pile(0, survey), **board)
    return state


def after(state, moves):
    for move in moves.split(", "):
        assert move in (state.moves() if state.actor >= 0 else state.odds())
        state.step(move)
    return state


def road(*cells):
    site = BARE
    for cell in cells:
        site = built(site, CELL[cell], EAST_WEST)
    return site


def test_there_are_144_different_tiles_in_the_stated_mix():
    assert len(set(NAMES.values())) == 144
    assert Counter(map(service, TILES)) == {0: 48, 1: 48, 2: 48}
    assert Counter(shape(t).sides.bit_count() for t in TILES) == {2: 24, 3: 48, 4: 48, 5: 15, 6: 9}
    assert set(map(special, TILES)) == set(Special)
    assert {laid for laid in FRONTS if laid < 64} == {sides for sides in range(64) if sides.bit_count() >= 2}


def test_no_tile_is_lost_or_doubled_in_a_match_or_in_an_imagined_one():
    rng = Random(0)
    for step, match in enumerate(random_play("subdivision", 4)):
        for state in [match._state, GAME.rules.imagine(seen(match, step % 4), rng)] * (step % 9 == 0):
            piles = [state.supply, *state.bags, *(pile for board in state.boards for pile in board.piles)]
            loose = [tile for pile in piles for tile in pile]
            assert len(set(loose)) == len(loose) == 144 - sum(sum(board.laid) for board in state.boards)


def test_the_lowest_chair_goes_first_and_draws_five():
    match = play(seated(6, 4), "sit 4")
    while match.actor == "chance":
        match.roll()
    assert (match.actor, len(match.moves())) == (1, 5)


def test_a_displaced_seat_is_paid_goes_next_and_may_not_go_back():
    state = after(rigged((1, 2, 4), ["water hub", "hydro hub"]), f"sit 4, pay {name('water hub')}")
    after(state, f"survey {name('hydro hub')}")
    assert tile("water hub") in state.bags[2]
    assert (state.actor, state.chairs, state.view(2).live) == (2, (4, 2, NOWHERE), ())
    assert "sit 4" not in state.moves()


def test_a_seat_that_has_had_its_turn_is_moved_to_the_highest_free_chair():
    state = after(rigged((4, 5, 6), ["water hub"]), f"sit 4, survey {name('water hub')}")
    state.bags = ((), (tile("hydro hub"),), ())
    after(state, f"sit 4, pay {name('hydro hub')}")
    assert (state.chairs, state.actor) == ((5, 4, 6), 2)


def test_an_empty_bag_pays_for_no_chair_and_takes_the_smallest_heap_free():
    state = rigged((1, 2), [])
    assert "sit 2" not in state.moves()
    assert after(state, "sit 1").moves() == ["take 1"]
    assert len(after(state, "take 1").bags[0]) == 2


def test_a_heap_is_paid_for_onto_the_others_and_is_refilled():
    state = after(rigged((1, 2), ["water hub", "hydro hub"]), "sit 1")
    assert state.moves() == ["take 1", "take 2"]
    after(state, f"take 2, put {name('water hub')} 1, put {name('hydro hub')} 1")
    while state.actor < 0:
        state.step(next(iter(state.odds())))
    assert ([len(heap) for heap in state.boards[OFFICE].piles[:3]], len(state.bags[0])) == ([4, 2, 4], 3)


def test_one_office_chair_shows_fronts_and_the_other_backs():
    heaps = seen(seated(1, 4), 0).boards[OFFICE].piles
    assert {tile % 8 for heap in heaps[:3] for tile in heap} == {NO_BACK}
    assert {tile // 8 for heap in heaps[3:] for tile in heap} == {NO_FRONT}


def test_a_set_is_three_alike_or_three_different():
    a, b, c, d, e = map(tile, ("water hub", "water fan", "water fork", "hydro hub", "comms hub"))
    assert [in_a_set(tiles) for tiles in ((a, b, d), (a, b, d, c), (a, d, e))] == [[], [a, b, c], [a, d, e]]
    assert in_a_set((b, d, e), begun=(service(a),)) == [d, e]


def test_a_set_is_built_from_the_start_and_scores_spaces_and_connections():
    state = rigged((4, 6), ["comms straight"], ["water straight", "hydro straight"])
    after(state, f"sit 4, survey {name('comms straight')}")
    assert {move.split(maxsplit=2)[2] for move in state.moves()} == {"d1 0"}
    for cell, kind in enumerate(("water", "comms", "hydro"), 1):
        after(state, f"build {name(kind + ' straight')} d{cell} 0")
    assert (state.boards[NORTH].scores, state.standing(), state.actor) == ((2 + 3 + 4, 0), [0, 0], 1)


def test_a_tile_must_match_every_neighbour_and_a_line_runs_through_anyones_tiles():
    cells = built(road("d1"), CELL["c2"], 0b000011)
    assert not list(placings(cells, 2, 0, tile("hub"), False))
    assert list(placings(cells, 2, 0, tile("straight"), False)) == [(CELL["d2"], 0, 3)]
    assert len(network(road(*(f"d{n}" for n in range(1, 8))), 2, 1)[0]) == 7


def test_a_tile_that_fits_nowhere_goes_back_to_the_bag():
    cells = built(road("d1"), CELL["c2"], 0b000011)
    state = rigged((4, 6), ["comms hub"], ["water hub", "hydro hub"], cells=cells)
    after(state, f"sit 4, survey {name('comms hub')}")
    after(state, ", ".join(f"return {name(kind + ' hub')}" for kind in ("water", "hydro", "comms")))
    assert (len(state.bags[0]), state.boards[NORTH].piles[0]) == (3, ())


@pytest.mark.parametrize(("revision", "ways"), [(1, 3), (2, 2)])
def test_a_first_tile_may_not_close_its_own_line(revision, ways):
    state = rigged((4, 6), ["comms fan"], ["water fan", "hydro fan"], revision)
    after(state, f"sit 4, survey {name('comms fan')}")
    assert sum(name("water fan") in move for move in state.moves()) == ways


@pytest.mark.parametrize(("revision", "shut_out"), [(1, True), (2, False)])
def test_no_line_is_closed_nor_centre_cut_off_however_the_tiles_are_laid(revision, shut_out):
    rng, closed, open_lines = Random(0), 0, GAME.part("rules").EDITIONS[revision].open_lines
    for players in GAME.players * 4:
        cells = BARE
        for seat, piece in zip(cycle(range(players)), rng.sample(TILES, 20)):
            if ways := list(placings(cells, players, seat, piece, open_lines)):
                cell, turn, _ = rng.choice(ways)
                cells = built(cells, cell, laid(piece, turn))
        closed += finished(cells, players) and not cells[MAP.centre]
        for seat in range(players):
            closed += not any(any(placings(cells, players, seat, piece, open_lines)) for piece in TILES)
    assert bool(closed) == shut_out


@pytest.mark.parametrize(("preset", "size"), [("recommended", 7), ("as written", 10)])
def test_the_starting_bag(preset, size):
    assert seen(seated(*range(1, 7), **GAME.presets[preset]), None).sizes == (size,) * 6


def test_a_survey_with_all_five_spaces_full_replaces_one():
    full = ["water hub", "water fan", "water fork", "hydro fan", "hydro fork"]
    state = after(rigged((4, 6), ["comms hub"], full), f"sit 4, survey {name('comms hub')} 2")
    assert (state.bags[0], state.stage.phase) == ((tile("water fan"),), Phase.BUILD)


def special_played(action, survey=(), **board):
    state = rigged((3, 6), [action, "comms hub"], survey, **board)
    return after(state, f"sit 3, play {name(action)}")


def test_a_stake_surveys_here_and_builds_a_set():
    state = after(special_played("stake", ["comms fan", "comms fork"]), f"survey {name('comms hub')}")
    assert state.stage.phase is Phase.BUILD
    assert tile("stake") in state.supply


def test_a_courier_surveys_at_the_other_site_without_showing_it():
    view = after(special_played("courier"), f"survey {name('comms hub')}").view(0)
    assert (view.surveys, view.boards[SOUTH]) == (((), (tile("comms hub"),)), None)


def test_a_delivery_draws_two():
    state = special_played("delivery")
    while state.actor < 0:
        state.step(next(iter(state.odds())))
    assert len(state.bags[0]) == 3


@pytest.mark.parametrize(("action", "scores"), [("inspection", (8, 0)), ("grant", (5, 2))])
def test_an_inspection_scores_here_and_a_grant_at_the_lower_site(action, scores):
    assert special_played(action, scores=(5, 0)).view(0).scores == scores


def test_a_rethink_exchanges_a_surveyed_tile():
    state = after(special_played("rethink", ["water fan"]), f"survey {name('comms hub')} 1")
    assert (state.boards[NORTH].piles[0], state.bags[0]) == ((tile("comms hub"),), (tile("water fan"),))


def test_a_drone_shows_the_other_site_until_it_lands():
    state = special_played("drone")
    assert state.view(0).live == (SOUTH, NORTH)
    assert after(state, "done").view(0).live == (NORTH,)


def test_chair_five_plays_two_specials():
    state = after(rigged((5, 6), ["grant", "inspection", "drone"]), "sit 5")
    after(state, f"play {name('inspection')}, play {name('grant')}")
    assert (state.view(0).scores, state.actor) == ((2, 3), 1)


def test_a_centre_is_finished_when_built_on_or_cut_off():
    closed = built(built(BARE, CELL["d1"], 0b110000), CELL["d7"], 0b000011)
    assert [finished(cells, 2) for cells in (BARE, road("d1", "d2", "d3"), road("d4"), closed)] == [
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("revision", "turns"), [(1, "sit 3, sit 3, sit 5"), (2, "sit 3, sit 5, sit 3, sit 5")]
)
def test_both_centres_bring_a_last_round_and_the_higher_site_breaks_a_tie(revision, turns):
    state = rigged((3, 5), [], revision=revision, cells=road("d4"), scores=(7, 9))
    state.bags, state.boards[SOUTH] = ((), ()), replace(state.boards[NORTH], scores=(12, 7))
    after(state, turns)
    assert (state.actor, state.result().winners, state.result().scores) == (tabletop.engine.OVER, [0], [7, 7])


def surveyed_and_left(notes):
    """Seat 0 has surveyed a tile in the north, and sits in the office."""
    match = seated(4, 6, notes=notes)
    for chair in (4, 6, 1):
        match.play(f"sit {chair}")
        while not match.moves()[0].startswith("sit"):
            match.play(match.moves()[0])
    while match.actor != 0:
        match.play("sit 6" if "sit 6" in match.moves() else match.moves()[0])
    return match


@pytest.mark.parametrize("notes", ["off", "on"])
def test_only_notes_bring_back_a_board_that_was_left(notes):
    match = surveyed_and_left(notes)
    driver = Driver.at_table(match, "human,easy")
    driver.until_move()
    assert ("Seat 0 surveys a tile" in heard(match, 0)) == (notes == "off")
    assert "Seat 0 surveys a tile" in heard(match, 1)
    assert f"ground {NORTH}" not in driver.layout.pieces
    assert (f"notes {NORTH}" in driver.layout.pieces) == (notes == "on")
    if notes == "on":
        driver.click(f"notes {NORTH}")
        assert {f"ground {NORTH}", "surveyed 0"} <= driver.layout.pieces.keys()
        assert not list(flaws(driver.layout, driver.app.viewport.bounds, PLAY))


def chosen(level, state, seed=0):
    return decide(GAME, level, Turn(state.view(0), sorted(state.moves()), Random(seed)))


def test_easy_forgets_which_site_is_behind_and_medium_does_not():
    def choices(level, scores):
        state = rigged((1, 2), ["water hub", "hydro fan", "comms fork", "water fan"], scores=scores)
        state.boards[SOUTH] = replace(state.boards[SOUTH], scores=(10, 0))
        return [chosen(level, state, seed) for seed in range(6)]

    assert choices("easy", (0, 0)) == choices("easy", (25, 0))
    assert set(choices("medium", (0, 0))) <= {"sit 3", "sit 4"}
    assert set(choices("medium", (25, 0))) <= {"sit 5", "sit 6"}


@pytest.mark.parametrize(("mine", "ends"), [(30, True), (0, False)])
def test_hard_builds_on_the_last_centre_only_when_it_is_in_the_running(mine, ends):
    cells = built(road("d1", "d2"), CELL["d3"], 63)
    state = rigged((4, 6), ["comms hub"], ["water hub", "hydro hub"], cells=cells, scores=(20, 15))
    state.boards[SOUTH] = replace(state.boards[SOUTH], cells=road("d4"), scores=(mine, 15))
    state._remember(0, SOUTH)
    while state.actor == 0 and not state.stage.closing:
        state.step("sit 4" if state.stage.phase is Phase.CHAIR else chosen("hard", state))
    assert state.stage.closing == ends


def test_hard_surveys_a_pair_that_its_bag_can_complete():
    state = after(rigged((4, 6), ["comms crown", "water bend", "water straight"], ["water hub"]), "sit 4")
    assert chosen("medium", state).startswith("survey comms")
    assert chosen("hard", state).startswith("survey water")


def test_hard_does_not_pay_with_the_only_tile_that_completes_a_set():
    state = after(rigged((1, 4), ["water bend", "comms cross"], ["water hub", "water fan"]), "sit 4")
    assert chosen("medium", state).startswith("pay water")
    assert chosen("hard", state).startswith("pay comms")


def test_hard_counts_a_rich_space_left_to_a_rival_against_a_build():
    near, far = road("d1", "d7", "d6", "d5"), road("d1", "d7", "d6")
    assert advantage(near, 2, 0) < advantage(far, 2, 0) < 0


def test_the_tuning_figures_cover_the_length_and_each_chair():
    assert [what.split()[0] for what, _, _ in figures(matches=1, seed=0)] == ["Finished", *["Turns"] * 6]


def test_a_tip_tells_only_the_sides_of_a_tile_that_show():
    whole = tile("hydro hairpin stake")
    front, back = "A power hairpin.", "Its special is Stake: Survey another drawn tile at this site."
    assert [*map(tile_tip, (whole, front_up(whole), back_up(whole)))] == [f"{front} {back}", front, back]


def test_with_no_notes_looking_back_mid_match_does_not_show_a_board_again():
    for notes, whole in (("off", False), ("on", True)):
        *_, match = islice(random_play("subdivision", 3, {"notes": notes}), 300)
        assert (Retelling(match, 0).moments[0].steps < 100) == whole


@pytest.mark.parametrize("notes", ["off", "on"])
def test_a_score_out_of_sight_shows_only_with_notes(notes):
    driver = Driver.at_table(surveyed_and_left(notes), "human,easy")
    driver.until_move()
    assert driver.layout.pieces[f"tally {NORTH}"].look.score == ("0" if notes == "on" else "?")


def test_the_table_suggests_a_chair_but_not_against_a_lesson():
    driver = Driver.at_table(surveyed_and_left("off"), "human,easy")
    driver.until_move()
    assert any(driver.layout.pieces[f"chair {chair}"].look.advised for chair in range(1, 7))
    driver.app.go(Learn(driver.app, GAME))
    driver.wait(3)
    assert driver.layout.moves
    assert not any(driver.layout.pieces[f"chair {chair}"].look.advised for chair in range(1, 7))


def test_advice_without_notes_does_not_remember_the_scores():
    match = surveyed_and_left("off")
    view, moves = replace(seen(match, 0), sizes=(7, 7)), tuple(match.moves())
    for notes, chairs in ((False, [4, 4]), (True, [4, 6])):
        views = [replace(view, notes=notes, scores=scores) for scores in ((0, 9), (9, 0))]
        assert [advised(one, moves)[0] for one in views] == chairs


def test_a_click_on_a_free_chair_takes_it():
    driver = Driver.at_table(surveyed_and_left("off"), "human,human")
    driver.until_move()
    seat = driver.match.actor
    free = next(chair for chair in range(1, 7) if chair not in seen(driver.match, seat).chairs)
    driver.click(f"chair {free}")
    driver.wait(1)
    assert seen(driver.match, seat).chairs[seat] == free
