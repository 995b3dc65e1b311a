"""What is special to Stained Glass: every pattern, aim and tool."""

from collections import Counter
from dataclasses import replace
from random import Random

import pygame
import pytest

import tabletop
from tabletop.bots import believed
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import find
from tabletop.games.stained_glass.bot import GameBrain
from tabletop.games.stained_glass.rules.aims import AIMS, tally
from tabletop.games.stained_glass.rules.dice import COLOURS, DICE, NAMES, NO_DIE
from tabletop.games.stained_glass.rules.patterns import FREE, PATTERNS
from tabletop.games.stained_glass.rules.tools import TOOLS
from tabletop.games.stained_glass.rules.view import HIDDEN, Phase
from tabletop.games.stained_glass.rules.window import CELLS, SIZE, Window, each
from tabletop.games.stained_glass.tuning import figures
from tabletop.stage.legibility import flaws
from tabletop.table.theme import PLAY
from tests.bots.hurry import hurry
from tests.matches import finished, heard, play, played, random_play, seen

# Seat 0 has the pattern  y.2.b / .r.5. / 3...g / 4p6.1  and the secret colour red.
POOL = "roll red 1, roll yellow 3, roll green 6, roll blue 4, roll purple 2"
FIRST_ROUND = "set yellow 3 a1, pass, pass, pass, set blue 4 b1, pass"


def begun(tool, moves=""):
    """A duel with this tool and two others, after the first roll and some moves."""
    tools = [tool, *[other for other in ("bellows", "kiln", "mirror") if other != tool][:2]]
    setup = [
        "colour red, colour blue, aim corners, aim low-pairs, aim colour-rows",
        *(f"tool {name}" for name in tools),
        "offer daybreak, offer rosette, offer peacock, offer phoenix, pattern daybreak",
        "offer meadow, offer rosette, offer peacock, offer phoenix, pattern phoenix",
    ]
    return played("stained-glass", ", ".join([*setup, POOL, moves]))


def second_round(tool, moves=""):
    """Seat 0 is to play, with yellow 3 in A1 and blue 4 in B1. The track has red 1, green 6, purple 2."""
    pool = "roll red 5, roll red 2, roll green 3, roll green 4, roll blue 6"
    return begun(tool, f"{FIRST_ROUND}, {pool}, pass, {moves}")


def glazed(drawing):
    """A window from a drawing such as "r1 g2 .. .. ..", whatever its pattern allows."""
    window = Window("daybreak")
    for cell, mark in enumerate(drawing.split()):
        if mark != "..":
            colour = next(colour for colour in COLOURS if colour[0] == mark[0])
            window = window.put(DICE[f"{colour} {mark[1]}"], cell)
    return window


def dice_of(match, seat=0):
    window = seen(match, None).windows[seat]
    return {CELLS[cell]: NAMES[window.dice[cell]] for cell in each(window.filled)}


def filled(window, cell=0):
    """The window with every cell set by the rules, in reading order, or None."""
    if cell == SIZE:
        return window
    fits = (die for die in range(len(NAMES)) if window.spots(die) >> cell & 1)
    return next(filter(None, (filled(window.put(die, cell), cell + 1) for die in fits)), None)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_can_be_filled_completely(name):
    assert filled(Window(name)).empty == 0


def test_there_are_six_patterns_of_each_difficulty_and_harder_ones_demand_more():
    demands = Counter(
        (p.difficulty, sum(mark != FREE for mark in p.colours + p.shades)) for p in PATTERNS.values()
    )
    assert demands == {(3, 11): 6, (4, 12): 6, (5, 13): 6, (6, 14): 6}


SCORES = {
    "colour-rows": ("r1 y1 g1 b1 p1  r2 y3 g4 b5 r6  r1 y2 g3 b4 ..", 6),
    "colour-columns": ("r1 r1 r1 .. ..  y1 y2 y2 .. ..  g1 g3 g3 .. ..  b1 r4 .. .. ..", 5),
    "shade-rows": ("r1 r2 r3 r4 r6  r1 y2 g3 b4 p1  y6 y5 y4 y3 y2  r1 y2 g3 b4 ..", 10),
    "shade-columns": ("r1 r1 r1 .. ..  r2 y2 y2 .. ..  r3 g3 g3 .. ..  r6 b1 .. .. ..", 4),
    "low-pairs": ("r1 y1 g1 r2 y2 r3 r4", 4),
    "middle-pairs": ("r3 y3 g4 r1 r2 y1 y2", 2),
    "high-pairs": ("r5 y5 g5 r6 y6 g6 b6 r1", 6),
    "shade-sets": ("r1 r2 r3 r4 r5 r6 y1 y2 y3 y4 y5", 5),
    "colour-sets": ("r1 y1 g1 b1 p1 r2 y2 g2 b2 p2 r3 y3 g3 b3", 8),
    "corners": ("r1 .. r2 .. g1  g2 r3 .. .. b1  y1 .. .. .. ..  y2", 3),
}


@pytest.mark.parametrize("aim", AIMS)
def test_an_aim_pays_for_each_time_that_it_is_met(aim):
    drawing, points = SCORES[aim]
    assert AIMS[aim].score(glazed(drawing)) == points
    assert AIMS[aim].score(glazed("")) == 0


@pytest.mark.parametrize(
    ("drawing", "die", "cell", "why"),
    [
        ("", "red 1", "b2", "edge"),
        ("y3", "red 1", "a1", "already"),
        ("y3", "red 1", "d1", "must touch"),
        ("y3", "blue 1", "b2", "only red"),
        ("y3 b4", "red 1", "c1", "only a 2"),
        ("y3", "yellow 1", "b1", "another yellow"),
        ("y3", "red 3", "b1", "another 3"),
    ],
)
def test_a_refused_cell_says_why(drawing, die, cell, why):
    assert why in glazed(drawing).refusal(DICE[die], CELLS.index(cell))


def test_dice_that_meet_at_a_corner_may_match():
    assert glazed("y3").refusal(DICE["red 3"], CELLS.index("b2")) == ""


def test_turns_go_there_and_back_and_the_starter_moves_on():
    turns = [actor for actor, move in begun("wash", "pass, pass, pass, pass").steps if move == "pass"]
    assert turns == [0, 1, 1, 0]
    assert seen(begun("wash", f"pass, pass, pass, pass, {POOL}"), None).queue == (1, 0, 0, 1)


def test_a_tool_costs_one_token_at_first_and_then_two_and_is_used_once_a_turn():
    match = begun("bellows", f"use bellows, {POOL}")
    assert not any(move.startswith("use") for move in match.moves())
    assert seen(play(match, "pass, use bellows"), None).tokens == (2, 4)


def test_a_tool_that_cannot_be_paid_for_is_not_offered():
    match = begun(
        "bellows", f"use bellows, {POOL}, pass, pass, pass, use bellows, {POOL}, pass, {POOL}, pass"
    )
    assert (match.actor, [move for move in match.moves() if move.startswith("use")]) == (0, [])


def test_the_wash_changes_a_die_by_one_pip_and_never_between_six_and_one():
    assert begun("wash", "use wash, take green 6").moves() == ["shade 5"]
    assert begun("wash", "use wash, take red 1").moves() == ["shade 2"]
    assert dice_of(begun("wash", "use wash, take blue 4, shade 3, set blue 3 a3")) == {"a3": "blue 3"}


def test_the_mirror_turns_a_die_over():
    assert dice_of(begun("mirror", "use mirror, take red 1, set red 6 c4")) == {"c4": "red 6"}


def test_the_kiln_rolls_a_die_again():
    match = begun("kiln", "use kiln, take red 1")
    assert match.odds() == {f"roll red {pips}": 1 for pips in range(1, 7)}
    assert dice_of(play(match, "roll red 2, set red 2 c1")) == {"c1": "red 2"}


def test_a_changed_die_that_fits_nowhere_goes_back_to_the_pool():
    match = begun("kiln", "set yellow 3 a1, pass, pass, pass, use kiln, take green 6, roll green 3")
    assert DICE["green 3"] in seen(match, None).track[0]
    assert dice_of(match) == {"a1": "yellow 3"}


def test_the_crucible_trades_with_the_bag_and_lets_the_shade_be_chosen():
    match = begun("crucible", "use crucible, take red 1")
    assert (match.odds()["draw red"], match.odds()["draw blue"]) == (18, 17)
    assert len(play(match, "draw blue").moves()) == 6
    assert dice_of(play(match, "shade 6, set blue 6 e1")) == {"e1": "blue 6"}


def test_the_tongs_trade_with_the_round_track():
    assert "use tongs" not in begun("tongs").moves()
    match = second_round("tongs", "use tongs, take red 5, swap purple 2, set purple 2 c1")
    assert [NAMES[die] for die in seen(match, None).track[0]] == ["red 1", "green 6", "red 5"]
    assert dice_of(match)["c1"] == "purple 2"


def test_the_scaffold_sets_a_die_where_it_touches_nothing():
    assert "use scaffold" not in begun("scaffold").moves()
    assert "first die" in begun("scaffold")._state.hindrance("scaffold")
    moves = second_round("scaffold", "use scaffold, take red 5").moves()
    assert {move[-2:] for move in moves} == {"d1", "d2", "e2", "b3", "c3", "d3", "d4"}


def test_the_bellows_roll_every_die_left_in_the_pool_and_keep_their_colours():
    match = begun(
        "bellows", "set yellow 3 a1, use bellows, roll red 6, roll green 5, roll blue 5, roll purple 5"
    )
    pool = [NAMES[die] for die in seen(match, None).pool if die != NO_DIE]
    assert (pool, match.actor) == (["red 6", "green 5", "blue 5", "purple 5"], 1)


def test_the_candle_brings_the_second_turn_forward():
    match = begun("candle", "use candle, set yellow 3 a1, set blue 4 b1, pass")
    assert seen(match, None).queue == (1, 1)
    assert "use candle" not in begun("candle", "pass").moves()


def test_the_prism_moves_a_die_whatever_colour_the_cell_demands():
    moves = second_round("prism", "use prism").moves()
    assert "move a1 b2" in moves
    assert "move a1 c1" not in moves


def test_the_lens_moves_a_die_whatever_shade_the_cell_demands():
    match = second_round("lens", "use lens")
    assert "move a1 b2" not in match.moves()
    assert dice_of(play(match, "move a1 c1")) == {"b1": "blue 4", "c1": "yellow 3"}


def test_the_pulley_moves_exactly_two_different_dice():
    match = second_round("pulley", "use pulley, move a1 c2")
    assert {move[:7] for move in match.moves()} == {"move b1"}
    assert dice_of(play(match, "move b1 c3")) == {"c2": "yellow 3", "c3": "blue 4"}
    assert "use pulley" not in begun("pulley", "set yellow 3 a1").moves()


def test_the_swatch_moves_up_to_two_dice_of_one_colour_on_the_track():
    assert "use swatch" not in second_round("swatch").moves()
    match = second_round("swatch", "set green 3 c2, pass, set green 4 d3, use swatch")
    assert {move[:7] for move in match.moves()} == {"move c2", "move d3"}
    assert {move[:7] for move in play(match, "move d3 d1").moves()} == {"move c2", "stop"}
    assert seen(play(match, "stop"), None).phase is Phase.TURN


def test_random_play_meets_every_tool_and_loses_no_die():
    used = set()
    for seed in range(40):
        match = finished("stained-glass", 4, seed=seed)
        view = seen(match, None)
        used |= {move[4:] for _, move in match.steps if move.startswith("use")}
        assert sum(SIZE - window.empty for window in view.windows) + sum(map(len, view.track)) == 90
    assert used == set(TOOLS)


def test_the_count_adds_aims_secret_pips_and_tokens_and_takes_off_empty_cells():
    window = glazed("r1 y2 g3 b4 p5  y3 r6")
    assert tally(window, ("colour-rows", "low-pairs", "shade-sets"), 0, 2) == (6, 2, 5, 7, 2, -13)


def test_a_tie_goes_to_the_secret_colour_and_then_to_tokens():
    state = finished("stained-glass")._state
    state.aims, state.colours = ("colour-rows", "shade-rows", "colour-sets"), (0, 1)
    state.windows, state.tokens = [glazed("r3"), glazed("y2")], [0, 1]
    assert (state.result().winners, state.result().scores) == ([0], [-16, -16])
    state.windows, state.tokens = [glazed("r3 g1"), glazed("y3")], [0, 1]
    assert (state.result().winners, state.result().scores) == ([1], [-15, -15])


def test_a_colour_is_secret_until_the_count_and_needs_no_hand_off():
    match = begun("wash")
    assert (seen(match, 0).colours, seen(match, None).colours) == ((0, HIDDEN), (HIDDEN, HIDDEN))
    assert "secret colour is red" not in heard(match, 1)
    assert not any(match._state.private() for match in random_play("stained-glass"))
    assert HIDDEN not in seen(finished("stained-glass"), None).colours


def test_hard_reads_a_rivals_colour_from_their_window():
    view = replace(seen(begun("wash"), 0), windows=(glazed(""), glazed("r6 g5 r5 g6 y2")))
    brain, rng = GameBrain(find("stained-glass")), Random(0)
    guesses = Counter(COLOURS[believed(brain.game.rules, view, brain, rng)[0].colours[1]] for _ in range(40))
    assert guesses["green"] >= 30
    assert "red" not in guesses


def test_a_planning_bot_does_not_spoil_the_cell_beside_its_die():
    match = begun("wash", "set yellow 3 a1, pass, pass, pass")
    assert "set red 1 b1" in match.moves()  # beside the cell that demands red
    assert tabletop.bot("medium", seed=1).choose(match.view(0)) == "set red 1 b2"


def test_the_tuning_figures_cover_cells_tools_and_each_difficulty(monkeypatch):
    hurry(monkeypatch, "stained-glass")
    measured = figures(matches=3, seed=0)
    assert [what.split()[0] for what, _, _ in measured] == ["Empty", "Tools", *["Duels"] * 4]
    assert measured[2][1].endswith("of 3")


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_is_used_from_start_to_finish_with_the_mouse(tool):
    match = begun(tool) if tool == "candle" else second_round(tool, "set green 4 c2, pass")
    driver = Driver.at_table(match, "human,human")
    move = f"use {tool}"
    while driver.until_move() and (move.startswith("use") or seen(match, None).phase is not Phase.TURN):
        assert not list(flaws(driver.layout, driver.app.viewport.bounds, PLAY))
        driver.make(move if move.startswith("use") else match.moves()[0])
        move = ""
    assert seen(match, None).tokens[0] == 2


def test_a_shared_screen_shows_the_secret_colour_only_while_the_key_is_held():
    driver = Driver.at_table(begun("wash"), "human,human")
    driver.until_move()

    def shown():
        return [driver.layout.pieces[f"secret {seat}"].look.colour for seat in (0, 1)]

    assert shown() == [None, None]
    driver.stroke(pygame.KEYDOWN, "1")
    assert shown() == [COLOURS.index("red"), None]
    driver.stroke(pygame.KEYUP, "1")
    assert shown() == [None, None]
