"""The table, through input events."""

import os
import weakref
from math import inf

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.host.sharing import Wait
from tabletop.scenes.menus.library import Library
from tabletop.scenes.play.result import Outcome
from tabletop.stage.legibility import writing
from tabletop.stage.window import DenseWindow
from tabletop.table.geometry import shifted
from tests.matches import finished, played

DEALT = "prize 1, prize 1, prize 1, prize 2, prize 2, prize 2, deal 1, deal 2, deal 3, deal 1, deal 1, deal 4"


def seated_at(match, seats="human,easy"):
    driver = Driver.at_table(match, seats, (640, 360))
    driver.until_move()
    driver.wait(1)
    return driver


def words(driver):
    return " ".join(line.text for piece in driver.layout.pieces.values() for line in writing(piece.look))


def moves(driver, since=0):
    return [move for _, move in driver.match.steps[since:]]


def test_a_card_let_go_in_the_wrong_place_springs_back_and_says_why():
    driver = seated_at("hidden-war")
    before = driver.picture()
    driver.drag("hand 0:3", (300, 200))
    assert "cannot go there" in driver.scene.stage.refusal
    driver.wait(5)
    assert (driver.picture(), moves(driver)) == (before, [])


def test_picking_a_card_up_lights_its_place_and_escape_puts_it_back():
    driver = seated_at("hidden-war")
    place = tuple(round(side / 2) for side in driver.layout.pieces["place 0"].box.at(0.5, 0.1))
    dark = driver.picture().getpixel(place)
    driver.click("hand 0:3")
    assert driver.picture().getpixel(place) != dark
    driver.key("escape")
    assert (driver.scene, driver.picture().getpixel(place)) == (driver.play, dark)


def test_a_refusal_says_why():
    driver = seated_at(played("hidden-war", "play k, claim q, play 2"), "easy,human")
    driver.click("button claim q")
    assert (driver.scene.stage.refusal, len(moves(driver))) == ("You may not claim the same rank.", 3)


def test_a_card_under_the_pointer_is_shown_large_after_a_moment():
    driver = seated_at("hidden-war")
    driver.mouse(pygame.MOUSEMOTION, driver.spot("hand 0:3"))
    before = driver.picture()
    driver.settle()
    driver.wait(driver.app.wake() - driver.app.now)
    assert driver.picture() != before


def test_at_rest_the_app_has_nothing_to_wake_for():
    driver = seated_at("hidden-war")
    driver.settle()
    assert driver.app.wake() == inf


def test_a_double_click_makes_one_move():
    driver = seated_at(played("odds-and-evens", "roll 2, roll 2, roll 3, roll 5, claim even"), "human,human")
    point = driver.spot("button Challenge")
    driver.click(point)
    driver.click(point)
    assert (moves(driver, 5), driver.layout.cue) == (["challenge"], "challenge")


def test_a_click_during_a_beat_hurries_it_and_makes_no_move():
    driver = Driver.at_table("versus", "human,easy", (640, 360))
    shown = driver.layout
    driver.click((640, 600))
    assert driver.layout is not shown
    assert len(moves(driver)) == 12


def test_cards_behind_the_screen_can_be_dragged_back_or_across_or_undone():
    driver = seated_at(played("versus", DEALT))
    for move in ("put 1 1", "put 2 2"):
        driver.make(move)
    driver.wait(1)
    driver.drag("screened 0 0:0", "slot 2")
    assert moves(driver, 12) == ["put 2 2", "put 1 3"]
    driver.wait(1)
    driver.drag("screened 0 1:0", "hand")
    assert moves(driver, 12) == ["put 1 3"]
    driver.key("z", pygame.KMOD_META)
    assert moves(driver, 12) == []
    assert tabletop.load(driver.play.sitting.path).steps == driver.match.steps


def test_losing_the_focus_in_mid_drag_puts_the_card_back():
    driver = seated_at("hidden-war")
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.spot("hand 0:3"))
    driver.mouse(pygame.MOUSEMOTION, driver.layout.pieces["place 0"].at)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.mouse(pygame.MOUSEBUTTONUP, driver.layout.pieces["place 0"].at)
    assert moves(driver) == []


def test_a_bot_takes_as_long_over_a_forced_move_as_over_a_choice():
    pauses = []
    for hand in ("deal 1, deal 1, deal 1", "deal 1, deal 2, deal 3"):
        driver = Driver.at_table(
            played("versus", DEALT.replace("deal 1, deal 2, deal 3", hand)), "easy,human"
        )
        driver.until_move()
        pauses.append(driver.app.now)
    assert pauses[0] == pauses[1] > 1


def test_skipping_runs_on_to_ones_own_turn_at_once():
    driver = Driver.at_table("versus", "easy,human", (640, 360))
    driver.key("s")
    for _ in range(40):
        driver.wait(0.001)
    assert driver.waiting_for() is Wait.MOVE


def test_a_full_disk_is_told_once_and_saving_resumes(monkeypatch):
    driver, told = seated_at(played("versus", DEALT)), []
    driver.app.notify = told.append

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", full)
        for move in ("put 1 1", "put 2 1"):
            driver.make(move)
    driver.make("put 3 1")
    assert ["No space left" in notice for notice in told] == [True]
    assert tabletop.load(driver.play.sitting.path).steps == driver.match.steps


def test_the_result_says_why_and_a_rematch_changes_who_starts():
    driver = Driver.at_table(finished("versus"), "human,hard", names=["Ada"])
    assert isinstance(driver.scene, Outcome)
    assert "took prizes worth" in words(driver)
    driver.wait(1)
    driver.key("return")
    assert [player.name for player in driver.play.players] == ["Basil", "Ada"]
    assert driver.match.result is None


def test_the_rules_are_one_key_away_and_the_menu_leads_to_the_library():
    driver = seated_at("hidden-war")
    driver.key("f1")
    assert "How to play Hidden War" in words(driver)
    for key in ("escape", "escape"):
        driver.key(key)
    driver.click("Leave for the library")
    assert isinstance(driver.scene, Library)
    assert "Hidden War: Player 1 against the easy bot" in words(driver)


def test_a_card_just_played_is_shown_large_only_on_request_and_clear_of_the_next_choice():
    driver = seated_at("hidden-war")
    driver.make("play q")
    driver.until_move()
    stage, bounds = driver.scene.stage, driver.app.viewport.bounds
    driver.app.draw()
    driver.wait(2)
    assert stage._notes(bounds, "") == []
    driver.mouse(pygame.MOUSEMOTION, shifted(stage.controls.pointer, 10))
    driver.app.draw()
    driver.wait(2)
    large = stage._notes(bounds, "")[0]
    assert large.scale > 1
    assert not any(large.holds(driver.layout.pieces[key].at) for key in stage.controls.stops())


def test_a_table_that_was_left_is_let_go_of_within_a_few_more_scenes():
    driver = seated_at("hidden-war")
    table, app = weakref.ref(driver.play), driver.app
    for _ in range(4):
        app.go_home()
        app.turn([], app.now)
    assert table() is None


def test_a_game_that_raises_returns_to_the_library_with_its_save_and_names_a_log(home, monkeypatch):
    driver = seated_at("hidden-war")
    path, app = driver.play.sitting.path, driver.app
    monkeypatch.setattr(driver.play, "update", lambda: 1 / 0)
    monkeypatch.setattr(Library, "update", lambda _: app.quit())
    pygame.event.post(pygame.event.Event(pygame.USEREVENT))
    app.run(first=pytest.fail)
    assert isinstance(app.scene, Library)
    assert str(home / "tabletop.log") in app.notice
    assert "ZeroDivisionError" in (home / "tabletop.log").read_text()
    assert tabletop.load(path).actor == 0


def test_a_dense_window_turns_points_into_pixels():
    pygame.display.init()
    window = DenseWindow((320, 200))
    window.surface.fill("red")
    window.present()
    assert (window.surface.get_size(), window.pixel((10, 20))) == ((320, 200), (10, 20))


@pytest.mark.parametrize("game", ["tuscan-vineyard", "poker-gulch"])
def test_a_rivals_board_opens_under_the_keyboards_focus(game):
    driver = seated_at(game)
    summary = next(key for key, piece in driver.layout.pieces.items() if piece.look.opened)
    steps = driver.match.steps
    driver.enter_on(summary)
    closed = driver.picture()
    driver.wait(1)
    assert (driver.picture() != closed, driver.match.steps) == (True, steps)
