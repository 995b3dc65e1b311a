"""The library, the set-up screen and the saved matches, through input events."""

import subprocess
import sys

import pygame

import tabletop
from tabletop.checks.driver import Driver
from tabletop.engine.players import Player
from tabletop.scenes.menus.library import Library
from tabletop.scenes.menus.set_up import SetUp
from tabletop.stage.legibility import flaws
from tests.matches import played
from tests.scenes.test_play import words


def opened(game):
    driver = Driver((640, 360))
    while game not in driver.layout.pieces:
        driver.key("page down")
    driver.click(game)
    driver.wait(1)
    return driver


def test_every_game_has_a_readable_card_on_some_page_of_the_library():
    driver, found = Driver((1024, 640)), set()
    for _ in range(4):
        assert not list(flaws(driver.layout, driver.app.viewport.bounds))
        found |= driver.layout.clicks.keys()
        driver.wait(1)
        driver.post(pygame.MOUSEWHEEL, y=-1)
    assert found >= {game.id for game in tabletop.catalog()}


def test_drawing_the_library_loads_no_games_layout_or_bot():
    code = (
        "import sys; from tabletop.checks.driver import Driver; Driver((320, 180)).settle();"
        "print([m for m in sys.modules if '.games.' in m and m.endswith(('.layout', '.bot'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_filter_leaves_only_games_of_its_kind():
    driver = Driver((640, 360))
    driver.click("kind: Dice")
    assert "odds-and-evens" in driver.layout.pieces
    assert "hidden-war" not in driver.layout.pieces


def test_the_keyboard_alone_gets_from_the_library_to_a_table():
    driver = Driver((640, 360))
    driver.key("return")
    assert isinstance(driver.scene, SetUp)
    driver.key("return")
    assert driver.match.game is tabletop.catalog()[0]


def test_the_set_up_starts_the_match_as_chosen_and_is_remembered():
    driver = opened("versus")
    driver.click("name 0")
    for letters in ("Zo", "ë", "x"):
        driver.post(pygame.TEXTINPUT, text=letters)
    driver.key("backspace")
    driver.key("return")
    for key in ("seat 1: hard", "Rules: ", "Deck: 50", "Done", "Who starts: 1", "Start"):
        driver.wait(1)
        driver.click(key)
    expected = [Player("Basil", "hard", 1), Player("Zoë", None, 0)], {"deck": 50, "prizes": "shown"}
    assert (driver.play.players, driver.match.options) == expected
    again = opened("versus")
    again.key("return")
    assert (again.play.players, again.match.options) == expected


def test_a_name_that_cannot_be_drawn_or_is_taken_is_refused_with_a_reason():
    driver = opened("versus")
    driver.click("seat 1: None")
    driver.click("name 0")
    driver.post(pygame.TEXTINPUT, text="花子")
    assert "cannot draw" in driver.scene.stage.refusal
    driver.post(pygame.TEXTINPUT, text="player 2")
    driver.key("return")
    driver.click("Start")
    assert "same name" in driver.scene.stage.refusal


def test_continue_resumes_the_latest_match_past_a_damaged_one(home):
    tabletop.save(played("hidden-war", "play k"), home / "saves" / "good.json")
    (home / "saves" / "bad.json").write_text("{")
    driver = Driver((640, 360))
    driver.key("return")
    assert (driver.match.steps, driver.waiting_for()) == ([(0, "play k")], "HandOff")


def test_the_list_of_saves_names_a_damaged_one_and_deletes_only_after_asking(home):
    good, bad = home / "saves" / "good.json", home / "saves" / "bad.json"
    tabletop.save(played("hidden-war", "play k"), good)
    bad.write_text(good.read_text().replace("play k", "play z"))
    driver = Driver((1024, 640))
    driver.click("folder_outline")
    driver.settle()
    assert "bad.json open" not in driver.layout.pieces
    assert "step 1, 'play z', is an illegal move" in words(driver)
    assert not list(flaws(driver.layout, driver.app.viewport.bounds))
    for answer, kept in (("Keep it", True), ("Delete", False)):
        driver.wait(1)
        driver.click("good.json delete")
        driver.wait(1)
        driver.click(answer)
        assert good.exists() == kept
    driver.key("escape")
    assert isinstance(driver.scene, Library)
    assert bad.exists()


def shelved(driver):
    games = {game.id for game in tabletop.catalog()}
    return [key for key in driver.layout.pieces if key in games]


def test_typing_searches_the_library_and_enter_opens_the_first_game_found():
    driver = Driver((640, 360))
    for letters in ("BLUFFÉRS", " ", "px"):
        driver.post(pygame.TEXTINPUT, text=letters)
    assert (shelved(driver), "No game fits" in words(driver)) == ([], True)
    driver.key("backspace")
    assert shelved(driver) == ["bluffers-park"]
    driver.key("return")
    assert "Bluffer" in driver.layout.pieces["title"].look.text


def test_the_library_filters_by_seats_and_by_length():
    driver = Driver((1024, 640))
    for key in ("seats", "seats: 9", "length", "length: Under 10 minutes"):
        driver.click(key)
        assert not [
            flaw for flaw in flaws(driver.layout, driver.app.viewport.bounds) if "overlaps" not in flaw
        ]
    assert shelved(driver) == [
        game.id for game in tabletop.catalog() if 9 in game.players and game.minutes < 10
    ]
    assert shelved(driver)


def test_recent_games_come_first_and_a_newcomer_is_told_where_to_start(home):
    shortest = min(tabletop.catalog(), key=lambda game: (game.players[-1], game.minutes))
    assert f"Start with {shortest.title}" in words(Driver((640, 360), newcomer=True))
    tabletop.save(tabletop.Match("versus"), home / "saves" / "one.json")
    assert shelved(Driver((640, 360)))[0] == "versus"
