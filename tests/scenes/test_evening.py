"""The same people, game after game: the roster, the result, and changes made from the menu."""

import pygame
import pytest
from msgspec.structs import replace

from tabletop.checks.driver import Driver
from tabletop.checks.teaching import follow_lesson
from tabletop.engine.players import Player
from tabletop.scenes.menus.people import People
from tabletop.scenes.play.lesson import Learn
from tabletop.scenes.play.result import Outcome
from tabletop.store import saves, shelf
from tabletop.store.events import Event, Kind
from tabletop.store.records import outcomes
from tabletop.store.roster import Roster
from tabletop.store.summaries import Summaries
from tests.matches import finished
from tests.scenes.test_following import notes
from tests.scenes.test_menus import opened
from tests.scenes.test_play import moves, seated_at, words


def click(driver, *keys):
    for key in keys:
        driver.wait(1)
        driver.expect_legible()
        driver.click(key)


def type_name(driver, name):
    driver.post(pygame.TEXTINPUT, text=name)
    driver.key("return")


def ada_and_bo(game="hidden-war"):
    driver = opened(game)
    click(driver, "seat 1: None", "name 0")
    type_name(driver, "Ada")
    click(driver, "name 1", "answer: Someone new…")
    type_name(driver, "Bo")
    return driver


def menu(driver, *keys):
    driver.wait(1)
    driver.key("escape")
    click(driver, *keys)


def colours(driver):
    return {player.name: driver.play.table.colour(seat) for seat, player in enumerate(driver.play.players)}


def test_people_keep_colour_and_side_through_a_rematch_and_another_game_and_the_score_is_kept():
    driver = ada_and_bo()
    click(driver, "way: side", "Start")
    first = colours(driver)
    driver.make("play k")
    for loser, tonight, next_match in (
        ("Bo", "Ada won 1  ·  Bo won 0", ["Rematch"]),
        ("Bo", "Ada won 2  ·  Bo won 0", ["Another game", "fight-or-fleece", "Start"]),
        ("Ada", "Ada won 2  ·  Bo won 1", []),
    ):
        assert colours(driver) == first
        assert [driver.play.players[seat].name for seat in driver.play.sides] == ["Ada", "Bo"]
        menu(driver, "Resign", f"answer: {loser}", "Resign")
        assert driver.layout.pieces["Tonight wins"].look.text.replace("\u00a0", " ") == tonight
        click(driver, *next_match)
    assert driver.layout.pieces["At Fight or Fleece wins"].look.text == "Ada won\u00a00  ·  Bo won\u00a01"


def test_the_tip_of_a_button_keeps_off_the_evenings_score():
    driver = ada_and_bo()
    click(driver, "way: side", "Start")
    driver.make("play k")
    menu(driver, "Resign", "answer: Bo", "Resign")
    driver.wait(1)
    driver.mouse(pygame.MOUSEMOTION, driver.spot("Rematch"))
    (tip,) = notes(driver)
    assert not any(tip.box.meets(piece.box) for key, piece in driver.layout.pieces.items() if "played" in key)


def test_a_name_is_the_same_person_however_it_is_typed():
    driver = ada_and_bo()
    click(driver, "name 1", "answer: Someone new…")
    type_name(driver, " ada ")
    click(driver, "Start")
    assert [player.name for player in driver.play.players] == ["Bo", "Ada"]
    assert len(driver.app.preferences.people) == 2


def test_names_can_be_renamed_and_merged_and_old_names_still_lead_to_the_person():
    driver = ada_and_bo()
    click(driver, "People", "person 0 rename")
    type_name(driver, "Adele")
    click(driver, "person 1 merge", "answer: Adele", "Merge", "person 0 colour 5")
    assert isinstance(driver.scene, People)
    roster = Driver().app.preferences.roster
    assert [roster.player(name) for name in ("ADA", "bo", "Adele")] == [Player("Adele", None, 5)] * 3


def test_two_newcomers_take_a_lesson_together_and_go_straight_to_their_own_match():
    driver, feet = ada_and_bo(), []
    click(driver, "Rules: ", "Tricks you get: blind", "Done", "Learn it together")
    follow_lesson(driver, lambda _: feet.append(driver.layout.pieces["coach card"].look.foot))
    assert {"Ada's move", "Bo's move"} <= {foot.split("·  ")[1] for foot in feet}
    driver.key("space")
    assert not isinstance(driver.play, Learn)
    assert ([one.name for one in driver.play.players], moves(driver)) == (["Ada", "Bo"], [])
    assert (driver.match.options["piles"], driver.play.sitting.practice) == ("blind", False)


@pytest.mark.parametrize(("answer", "left"), [("No", ["claim even", "allow"]), ("Allow it", [])])
def test_a_move_is_taken_back_only_if_the_other_allows_it(answer, left):
    driver = seated_at("odds-and-evens", "human,human")
    for move in ("claim even", "allow"):
        driver.make(move)
        driver.until_move()
    menu(driver, "Take a move back", "answer: Player 1", answer)
    assert moves(driver)[4:6] == left


def test_a_seat_is_given_to_a_bot_and_taken_over_again_and_the_log_says_so():
    driver = seated_at("hidden-war", "human,human")
    menu(driver, "Change a seat", "answer: A bot for Player 2", "answer: The hard bot")
    assert (driver.play.laptop.viewer, driver.play.host.people) == (0, [0])
    driver.key("h")
    menu(driver, "Change a seat", "answer: Take over from Basil", "answer: Player 2")
    driver.until_move()
    driver.key("l")
    for line in (
        "Basil (the hard bot) takes over from Player 2.",
        "Player 1 asks for a hint.",
        "Player 2 takes over",
    ):
        assert line in words(driver)


def test_starting_again_keeps_the_old_match_and_a_resigned_one_opens_on_its_result():
    driver = seated_at("hidden-war")
    driver.make("play k")
    old = driver.play.sitting.path
    menu(driver, "Start again", "Start again")
    assert (moves(driver), shelf.take(old).match.steps) == ([], [(0, "play k")])
    menu(driver, "Resign", "Resign")
    driver.post(pygame.DROPFILE, file=str(driver.play.sitting.path))
    assert (type(driver.scene), "Player 1 resigned." in words(driver)) == (Outcome, True)
    click(driver, "Look back")
    assert driver.scene.face_up


ADA, BO, BOT = Player("Ada"), Player("Bo"), Player("Basil", "hard")


@pytest.mark.parametrize(
    ("seats", "event", "counted"),
    [
        ([ADA, BO], Event(1, Kind.HINT, 0), {"Ada": True, "Bo": False}),
        ([BOT, BO], Event(1, Kind.RESIGN, 0, ADA, BOT), {"Ada": False, "Bo": False}),
        ([BOT, BO], Event(1, Kind.SEAT, 0, ADA, BOT), {"Bo": False}),
        ([ADA, BO], Event(1, Kind.SEAT, 0, BOT, ADA), {"Bo": False}),
    ],
)
def test_nobody_is_given_a_win_that_someone_else_played_for(home, seats, event, counted):
    saves.write(finished("versus"), seats, home / "saves" / "a.json", events=[event])
    match = replace(Summaries().latest_first[0], winners=(0,))
    assert {one.name: won for one, won in outcomes(match).values()} == counted


def test_a_newcomer_gets_the_least_used_colour():
    roster = Roster([])
    assert [roster.enrol(name).colour for name in ("a", "b", "A", "c")] == [0, 1, 0, 2]
