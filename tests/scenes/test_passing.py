"""Passing the laptop, through input events."""

from random import Random

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.host.sharing import Wait
from tabletop.scenes.manager import PARKING
from tabletop.scenes.play.hand_off import HandOff
from tabletop.stage.window import Window
from tabletop.store import shelf
from tests.matches import played
from tests.scenes.test_play import DEALT, moves, seated_at, words


def stops(driver):
    """Go on to the next move. Returns what needed a gesture on the way."""
    found = []
    driver.until_move(watch=lambda: found.append(driver.waiting_for()))
    return [stop for stop in found if stop not in (None, Wait.MOVE)]


def through(driver, made):
    found = []
    for move in made.split(", "):
        driver.make(move)
        found += stops(driver)
    return found


def handing_over(card="k"):
    driver = seated_at("hidden-war", "human,human")
    through(driver, f"play {card}")
    driver.make("claim q")
    while not driver.waiting_for():
        driver.tick()
    return driver


def test_one_person_never_meets_a_hand_off():
    assert through(seated_at("hidden-war"), "play k, claim q") == []


def test_a_change_of_hands_takes_one_gesture():
    driver = seated_at("hidden-war", "human,human")
    assert (through(driver, "play k, claim q, play 2"), driver.play.laptop.viewer) == (["HandOff"], 1)


def test_a_public_answer_is_given_at_the_open_table_with_a_look_on_offer():
    driver = seated_at("hidden-war", "human,human")
    through(driver, "play k, claim q, play 2, claim a")
    assert (driver.play.laptop.viewer, driver.layout.moves) == (None, ("challenge", "concede"))
    assert "Look first" in words(driver)
    driver.enter()
    driver.until_move()
    assert (driver.play.laptop.viewer, driver.layout.moves) == (0, ("challenge", "concede"))


def test_a_reveal_stays_until_someone_goes_on():
    driver = seated_at(played("odds-and-evens", "roll 2, roll 2, roll 3, roll 5, claim even"), "human,human")
    driver.make("challenge")
    for _ in range(60):
        driver.wait(1)
    assert (driver.waiting_for(), driver.layout.telling, driver.play.laptop.viewer) == (Wait.BEAT, True, None)


def test_a_reveal_waits_for_the_viewers_own_private_steps_and_the_other_then_sees_it():
    driver, told = seated_at("hidden-war", "human,human"), []
    through(driver, "play k, claim q, play 2")
    assert through(driver, "challenge, take, play 3") == []
    driver.make("claim 3")
    driver.until_move(watch=lambda: told.append((driver.play.laptop.viewer, words(driver))))
    assert any(viewer == 0 and "BLUFF!" in text for viewer, text in told)


@pytest.mark.parametrize("seats", ["human,human", "human,easy"])
def test_a_resumed_match_shows_a_reveal_that_may_be_unwatched(seats):
    match, told = played("odds-and-evens", "roll 2, roll 2, roll 3, roll 5, claim even, challenge"), []
    driver = Driver.at_table(match, seats, (640, 360))
    driver.until_move(watch=lambda: told.append(driver.play.table.cue))
    assert "challenge" in told


def test_of_people_who_choose_at_once_whoever_has_the_laptop_goes_first():
    driver = seated_at("go-go-gatherer", "human,human")
    while driver.until_move():
        driver.make(driver.moves[0])
    assert driver.passes <= sum(actor != "chance" for actor, _ in driver.match.steps) / 2 + 12


def test_a_private_result_is_read_before_the_laptop_is_passed():
    driver, rng, waits = seated_at("subdivision", "human,human"), Random(0), set()
    for _ in range(30):
        driver.make(rng.choice(driver.moves))
        waits |= set(stops(driver))
    assert Wait.LEAVE in waits


def test_from_the_first_frame_of_the_hand_off_on_nothing_shows_the_last_players_secrets():
    films = []
    for card in "2a":
        driver = handing_over(card)
        films.append([driver.picture()])
        driver.wait(1)
        driver.key("o")
        for _ in range(12):
            films[-1].append(driver.picture())
            driver.wait(0.1)
        driver.key("l")
        films[-1].append(driver.picture())
    assert films[0] == films[1]
    assert pygame.display.get_caption()[0] == "Tabletop"


@pytest.mark.parametrize("rate", [0.05, 0.45, 1.1])
@pytest.mark.parametrize(
    ("game", "seats"), [("last-shall-be-first", "human," * 3), ("bottle-imp", "human,easy,")]
)
def test_no_tapping_that_hurries_or_moves_ever_opens_a_hand(game, seats, rate):
    driver = seated_at(tabletop.Match(game, seats.count(",") + 1, seed=3), f"{seats}human")
    holder, rng, spot = driver.play.laptop.viewer, Random(0), driver.spot(next(iter(driver.layout.drags)))
    while driver.waiting_for() is Wait.MOVE and driver.mover == holder:
        driver.make(driver.moves[0], "keys")
    for _ in range(80):
        rng.choice([lambda: driver.key("space"), lambda: driver.key("return"), lambda: driver.click(spot)])()
        driver.wait(rate)
        assert driver.play.laptop.viewer in (None, holder)
    assert isinstance(driver.scene, HandOff)


def test_a_click_where_a_hand_is_opened_does_not_hurry_the_table():
    place = handing_over().layout.pieces["door"].box
    driver = Driver.at_table("versus", "human,human", (640, 360))
    shown = driver.layout
    for point in (place.at(0.5, 0), place.centre, (60, place.y)):
        driver.click(point)
    assert driver.layout is shown


def test_the_pointer_goes_to_one_place_and_where_it_will_not_only_a_click_enters(monkeypatch):
    places = set()
    monkeypatch.setattr(Window, "park", lambda _, pixel: bool(places.add(pixel)))
    driver = handing_over()
    driver.key("space")
    assert (driver.waiting_for(), "Click here" in driver.scene.stage.refusal) == (Wait.LEAVE, True)
    driver.go_on()
    driver.wait(1)
    driver.key("o")
    assert ({x for x, _ in places}, type(driver.scene)) == ({PARKING / 2}, HandOff)
    driver.click("door")
    assert (driver.play.laptop.viewer, driver.scene.stage.controls.pointer) == (1, None)


def test_the_menu_leaves_no_hand_showing():
    pictures = []
    for hand in ("deal 1, deal 2, deal 3", "deal 4, deal 4, deal 4"):
        driver = seated_at(played("versus", DEALT.replace("deal 1, deal 2, deal 3", hand)), "human,human")
        driver.key("escape")
        pictures.append(driver.picture())
    assert pictures[0] == pictures[1]
    driver.key("escape")
    assert (stops(driver), driver.play.laptop.viewer) == (["HandOff"], 0)


def test_the_last_move_can_be_undone_from_the_hand_off_without_showing_the_hand():
    driver = handing_over()
    driver.wait(1)
    driver.click("undo")
    assert (moves(driver), "For Player 1 alone" in words(driver)) == (["play k"], True)
    assert shelf.take(driver.play.sitting.path).match.steps == driver.match.steps


@pytest.mark.parametrize("seat", [0, 1])
def test_a_peek_shows_the_secret_of_whoever_asks(seat):
    driver = seated_at("stained-glass", "human,human")
    for _ in range(2):
        driver.make(driver.moves[0])
        driver.until_move()
    driver.stroke(pygame.KEYDOWN, str(seat + 1))
    shown = [other for other in (0, 1) if "peek" not in repr(driver.layout.pieces[f"secret {other}"].look)]
    assert f"Only Player {seat + 1}" in words(driver)
    assert [other for other in shown if "pip" in repr(driver.layout.pieces[f"secret {other}"].look)] == [seat]
    driver.stroke(pygame.KEYUP, str(seat + 1))
    assert "Everyone may look" in words(driver)
