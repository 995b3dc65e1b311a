"""The coach in a look back, medals, and today's table."""

import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

import tabletop
from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import game_of
from tabletop.engine.players import seated
from tabletop.store import shelf
from tabletop.store.events import Event, Kind
from tests.bots.test_reviewing import THIRD_ACE
from tests.matches import finished, played
from tests.scenes.test_play import moves, words


def test_a_look_back_names_a_costly_move_and_offers_to_try_it_again():
    match = played("hidden-war", f"{THIRD_ACE}, concede")
    before = [move for _, move in match.steps[:-1]]
    driver = Driver.at_table(match, "human,easy", (640, 360), worker=(worker := Worker()))
    try:
        driver.play.host.reseat(0, None, Kind.RESIGN)
        driver.play.start_over()
        driver.wait(1)
        driver.click("Look back")
        assert "The coach is at 0%" in words(driver)
        while "The coach is at" in words(driver):
            time.sleep(0.2)
            driver.wait(0.2)
    finally:
        worker.close()
    assert "100%" in words(driver)
    key = next(f"moment {n}" for n, one in enumerate(driver.scene._report.moments) if one.played == "concede")
    driver.click(key)
    assert not driver.layout.pieces[key].tip
    played_, better, why = driver.layout.pieces["table coach card"].look.text.splitlines()
    assert ("concedes" in played_, "challenges" in better, "is a lie" in why) == (True, True, True)
    driver.click("Try again from here")
    assert moves(driver) == before


def won_against(level, events=()):
    match = next(match for seed in range(9) if (match := finished("versus", seed=seed)).result.winners == [0])
    sitting = shelf.Sitting.new(match, seated([None, level]))
    sitting.events += events
    sitting.save()
    return sitting


@pytest.mark.parametrize(
    ("level", "events", "won"),
    [("medium", [], (False, True, False)), (None, [], None), ("hard", [Event(20, Kind.HINT, 0)], None)],
)
def test_a_clean_win_against_a_bot_earns_its_medal(level, events, won):
    won_against(level, events)
    driver = Driver((640, 360))
    driver.settle()
    medals = driver.layout.pieces.get("versus medals")
    assert (medals and medals.look.won) == won


def test_the_result_offers_the_next_level_up():
    driver = Driver.at_table(won_against("easy").match, "human,easy", (640, 360))
    driver.wait(1)
    driver.settle()
    driver.click("Try medium")
    assert ([player.bot for player in driver.play.players], driver.match.result) == (["medium", None], None)


def test_each_game_has_its_day_in_turn():
    games = len(tabletop.catalog())
    start = date.fromordinal(date(2027, 1, 1).toordinal() // games * games)
    assert len({game_of(start + timedelta(days)) for days in range(games)}) == games


def test_todays_table_has_the_same_luck_for_everyone_however_often_it_is_left(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "tabletop.scenes.menus.today.game_of", lambda _: tabletop.Match("odds-and-evens").game
    )
    monkeypatch.setattr("tabletop.scenes.menus.today.date", SimpleNamespace(today=lambda: date(2026, 12, 25)))
    matches = []
    for leaves in (False, True):
        monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / str(leaves)))
        driver = Driver((640, 360))
        driver.click("today")
        for _ in range(8):
            driver.until_move()
            driver.make(driver.moves[0])
            if leaves:
                driver.app.go_home()
                driver.wait(1)
                driver.click("today")
        matches.append(driver.match.steps)
        assert len(shelf.files()) == 1
    assert matches[0] == matches[1]
    assert len({move for actor, move in matches[0] if actor == "chance"}) > 2
