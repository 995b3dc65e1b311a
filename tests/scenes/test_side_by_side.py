"""Two people and their trays, through input events."""

import json

import pygame
import pytest

from tabletop.checks.driver import Driver
from tabletop.cli import main
from tabletop.scenes.play.trays import LINGER, POOLS
from tabletop.scenes.play.ways import TrayLesson
from tests.scenes.test_play import moves, words


def beside(match="hidden-war"):
    driver = Driver.at_table(match, "human,human", (640, 360), ["Ada", "Bo"], beside=True)
    driver.until_move()
    driver.wait(1)
    return driver


def key_for(trays, side, action):
    return trays.corners[side].keys[trays.corners[side].actions.index(action)]


def test_a_tray_is_open_while_its_key_is_held_and_for_a_few_seconds_after_a_tap():
    driver = beside()
    closed = driver.picture()
    driver.stroke(pygame.KEYDOWN, "q")
    driver.wait(60)
    assert driver.picture() != closed
    driver.stroke(pygame.KEYUP, "q")
    assert driver.picture() == closed
    driver.key("q")
    driver.settle()
    assert driver.app.wake() == pytest.approx(driver.app.now + LINGER)
    driver.wait(LINGER)
    assert driver.picture() == closed


def test_a_tray_closes_when_the_turn_is_made_and_when_the_window_loses_the_focus():
    driver, trays = (driver := beside()), driver.play.trays
    driver.stroke(pygame.KEYDOWN, "q")
    for move, still_open in (("play k", True), ("claim q", False)):
        driver.key(key_for(trays, 0, move))
        assert trays.is_open(0) == still_open
    driver.stroke(pygame.KEYDOWN, "p")
    driver.post(pygame.WINDOWFOCUSLOST)
    assert (trays.is_open(1), trays.strokes()) == (False, [])


def test_keys_are_dealt_afresh_from_all_that_one_hand_reaches():
    driver, dealt = beside(), set()
    for _ in range(250):
        driver.play.trays.hold(0, down=True)
        dealt.add(key_for(driver.play.trays, 0, "play k"))
        driver.play.trays.close(0)
    assert dealt == set(POOLS[0])


def test_keys_go_by_their_place_whatever_is_printed_on_them():
    driver = beside()
    driver.post(pygame.KEYDOWN, key=ord("й"), scancode=pygame.KSCAN_Q, mod=0)
    assert driver.play.trays.is_open(0)


def test_a_key_does_nothing_once_its_tray_has_closed():
    driver = beside()
    driver.key("p")
    driver.wait(LINGER + 0.1)
    for key in POOLS[1]:
        driver.key(key)
    assert (moves(driver), driver.scene, driver.play.sitting.events) == ([], driver.play, [])


def test_where_both_choose_at_once_either_may_go_first():
    driver = beside()
    assert driver.choose_in_tray("play 2", seat=1)
    for move in ("play k", "claim q"):
        assert driver.choose_in_tray(move, seat=0)
    assert moves(driver) == ["play k", "claim q", "play 2"]


def test_a_hint_shows_only_in_the_tray():
    driver = beside()
    driver.key("h")
    assert not [key for key in driver.layout.pieces if key.startswith("hint ")]
    tray, lit = driver.play.tray_for(0, {})
    assert (lit in tray.actions, "Hint" in tray.hint, driver.play.tray_for(1, {})[0].hint) == (True, True, "")


def test_the_menu_switches_ways_in_mid_match_and_the_first_use_teaches_it():
    driver = Driver.at_table("hidden-war", "human,human", names=["Ada", "Bo"])
    driver.app.preferences.trays_taught = False
    driver.until_move()
    driver.make("play k")
    driver.key("escape")
    driver.click("Sit side by side")
    assert isinstance(driver.scene, TrayLesson)
    for side, opener in enumerate("qp"):
        driver.expect_legible()
        driver.key(opener)
        driver.key(key_for(driver.scene.trays, side, "star"))
    assert words(driver).count("That is all.") == 2
    driver.key("space")
    driver.make("claim q")
    assert (driver.play.laptop.viewer, driver.play.sides) == (None, (0, 1))
    assert Driver().app.preferences.side_by_side
    for entry, sides in (("Swap sides", (1, 0)), ("Pass the laptop instead", ())):
        driver.key("escape")
        driver.wait(1)
        driver.click(entry)
        assert driver.play.sides == sides
    assert driver.waiting_for() == "HandOff"


def test_the_benchmark_counts_passes_and_gestures_in_each_way(capsys):
    assert main(["bench", "--sharing", "hidden-war", "--json"]) == 0
    passing, side = json.loads(capsys.readouterr().out)
    assert (passing["way"], side["way"], side["passes"], side["game"]) == ("pass", "side", 0, "hidden-war")
    assert 12 <= passing["passes"] < 30 < side["gestures"]
