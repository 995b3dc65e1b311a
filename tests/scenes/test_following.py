"""What the table tells a newcomer: what happened, what a move will do, and what things are."""

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.checks.teaching import follow_lesson
from tabletop.engine.catalog import find
from tabletop.engine.facts import Fact, Pace
from tabletop.engine.foretelling import foretold
from tabletop.engine.recaps import by_doer, gist
from tabletop.host.lessons import Lesson
from tabletop.scenes.coach import CARD
from tabletop.scenes.play.catching_up import Replay
from tabletop.scenes.play.lesson import Learn
from tabletop.stage.legibility import writing
from tabletop.stage.pointing import show_gesture
from tabletop.stage.routes import gestures, route
from tabletop.table import Draft
from tabletop.table.layout import Layout
from tabletop.table.looks import Back, Label
from tabletop.table.zones import row
from tests.matches import finished, play, played, seen
from tests.scenes.test_play import moves, seated_at, words

GLASS = find("stained-glass")


def after_the_rivals_two_turns():
    match = tabletop.Match(GLASS)
    return play(match, ", ".join(Lesson.of(GLASS).moves[: Lesson.of(GLASS).due(3)]))


def notes(driver):
    """What is drawn over the table once the pointer or the focus has rested."""
    stage = driver.scene.stage
    driver.app.draw()
    driver.wait(1)
    return stage._notes(driver.app.viewport.bounds, stage.controls.aimed())


def test_each_rival_has_a_line_with_what_touches_the_reader_first():
    log = [
        Fact("<0> digs.", by=0),
        Fact("<1> flies.", by=1),
        Fact("<1> draws.", Pace.BRISK, by=1),
        Fact("<1> robs <0>.", by=1),
        Fact("<0> loses a coin.", by=2),
        Fact("Night falls."),
    ]
    told = by_doer(log, 0)
    assert {seat: gist(facts, seat, 0, 9) for seat, facts in told.items()} == {
        1: "<1> robs <0>; flies.",
        -1: "<0> loses a coin. Night falls.",
    }
    assert gist(told[1], 1, 0, 1) == "<1> robs <0>."
    assert gist([Fact("<1> aims at <0>…", Pace.SLOW), Fact("<1> misses.")], 1, 0, 1) == "<1> misses."


def test_in_mid_turn_the_line_tells_the_readers_own_turn_in_order():
    log = [
        Fact("<1> digs.", by=1),
        *(Fact(text, by=0) for text in ("<0> attacks.", "It is a tie.", "<0> lands.")),
    ]
    assert gist(by_doer(log, 0)[0], 0, 0, 9) == "<0> attacks. It is a tie. <0> lands."


def test_a_rivals_line_lights_the_pieces_that_they_changed_and_those_are_marked():
    driver = seated_at(after_the_rivals_two_turns())
    table = driver.layout
    assert table.pieces["recap 1"].look.text.endswith("sets a blue 3 in A3; sets a green 4 in B4.")
    dice = {key: piece.at for key, piece in table.pieces.items() if key.startswith("die 1")}
    assert set(dice.values()) <= {ring.at for ring in table.previews["", "recap 1"]}
    assert {key.removeprefix("changed ") for key in table.pieces if key.startswith("changed die")} == set(
        dice
    )


def test_a_gestures_ring_leaves_out_the_card_that_overlaps_its_subject():
    table = Layout()
    first, second = table.spread("hand", [Back("#123456", "star")] * 2, row((300, 300), 2, 40))
    [box] = show_gesture(table, "hint", (first, None))
    assert (box.left, box.right) == (table.pieces[first].box.left, table.pieces[second].box.left)


def test_the_arrow_of_a_drag_leaves_a_gap_for_the_words_in_its_way():
    table = Layout()
    first, second = table.spread("hand", [Back("#123456", "star")] * 2, row((600, 300), 2, 600))
    table.put("advice", Label("Words between the cards"), (600, 300))
    show_gesture(table, "hint", (first, second))
    arrow, advice = table.pieces["hint arrow"], table.pieces["advice"].box
    starts = [arrow.box.left + start for start in arrow.look.dashes]
    assert min(starts) < advice.left < advice.right < max(starts)
    assert not [start for start in starts if advice.left < start < advice.right - 8]


def test_one_key_plays_the_stretch_again_and_changes_nothing():
    driver = seated_at(after_the_rivals_two_turns())
    steps, said = moves(driver), []
    driver.key("a")
    while isinstance(driver.scene, Replay):
        said.append(driver.layout.pieces["prompt"].look.text)
        driver.wait(2)
    assert [line.partition("sets a ")[2] for line in said if "sets" in line] == [
        "blue 3 in A3.",
        "green 4 in B4.",
    ]
    assert (moves(driver), driver.scene) == (steps, driver.play)


def test_the_log_is_grouped_by_round_and_filtered_by_seat():
    driver = seated_at(after_the_rivals_two_turns())
    driver.key("l")
    assert all(text in words(driver) for text in ("Round 1 of 10", "red 6 in A2", "blue 3 in A3"))
    driver.click("Seat: 1")
    assert ("red 6 in A2" in words(driver), "blue 3 in A3" in words(driver)) == (False, True)


def test_pointing_at_a_move_says_what_it_will_do_clear_of_the_choices():
    driver = seated_at(after_the_rivals_two_turns())
    ((source, target),) = route(driver.play.table_for, {}, "set yellow 2 a3")
    driver.click(source)
    driver.mouse(pygame.MOUSEMOTION, driver.layout.pieces[target].at)
    (tip,) = notes(driver)
    assert all(text in tip.look.text for text in ("sets a yellow 2 in A3", "Points: +1"))
    assert not any(tip.box.meets(driver.layout.pieces[key].box) for key in driver.layout.drags[source])


def test_what_a_challenge_would_show_is_not_foretold():
    match = played("hidden-war", "play q, claim k, play 2")
    facts, gain = foretold(match.game, seen(match, 1), "challenge")
    assert (len(facts), gain) in ((0, 0), (1, 0))
    assert not any(word in fact.text for fact in facts for word in ("lie", "truth", "queen"))


@pytest.mark.parametrize(("answer", "made"), [("Go back", []), ("Do it anyway", ["pass"])])
def test_a_move_that_throws_a_turn_away_is_asked_about(answer, made):
    driver = seated_at(after_the_rivals_two_turns())
    before = len(moves(driver))
    driver.click("button Pass")
    driver.wait(1)
    driver.click(answer)
    assert moves(driver, before)[:1] == made


def test_the_keyboard_reaches_all_that_can_be_read_about_and_presses_none_of_it():
    driver = seated_at("hidden-war")
    driver.key("i")
    shown = set()
    for _ in driver.scene.stage.controls.stops():
        shown |= {note.look for note in notes(driver)}
        driver.key("tab")
    assert {piece.look for key, piece in driver.layout.pieces.items() if key.startswith("hand 0")} <= shown
    driver.key("return")
    assert (driver.scene.stage.controls.browsing, driver.scene.stage.controls.held, moves(driver)) == (
        False,
        "",
        [],
    )


def test_the_rules_open_at_the_step_in_play_and_can_be_searched():
    driver = seated_at(after_the_rivals_two_turns())
    driver.key("f1")
    now = driver.layout.pieces["now"]
    columns = [piece for key, piece in driver.layout.pieces.items() if key.startswith("column")]
    level = [
        line.text
        for one in columns
        for line in writing(one.look)
        if abs(one.placed(line.box).y - now.at[1]) < 9
    ]
    assert "Setting a die" in level
    driver.post(pygame.TEXTINPUT, text="KILN")
    assert (words(driver).count("Kiln."), "Mirror" in words(driver)) == (2, False)


def test_the_result_is_counted_up_part_by_part():
    match = finished(GLASS)
    driver, totals = Driver.at_table(match, "human,easy", (640, 360)), []
    driver.until_move()
    for _ in range(7):
        totals.append(int(driver.layout.pieces["figure 6 0"].look.text.replace("−", "-")))
        driver.wait(0.61)
    parts = [count.figures[0] for count in match._state.reckoning()]
    assert totals == [sum(parts[:number]) for number in range(7)]


@pytest.mark.parametrize("wanted", [True, False])
def test_a_first_time_note_is_said_once_unless_turned_off(wanted):
    shown = []
    for _ in range(2):
        driver = Driver((640, 360))
        driver.app.preferences.notes = wanted
        driver.sit(after_the_rivals_two_turns(), "human,easy")
        driver.until_move()
        shown.append(CARD in driver.layout.pieces)
    assert shown == [wanted, False]


def test_a_lesson_refuses_to_begin_another_move_than_its_own():
    driver, begun = Driver((640, 360)), []
    driver.app.go(Learn(driver.app, find("subdivision")))

    def look(_):
        offered = gestures(driver.play.table_for({})), gestures(driver.layout)
        begun.append([len({str(one) for *_, one in found if isinstance(one, Draft)}) for found in offered])

    follow_lesson(driver, look)
    assert max(free for free, _ in begun) > max(confined for _, confined in begun) == 1
