"""Continue, the list of saves, and leaving a match that is not saved."""

import os
import subprocess
import sys

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.engine.players import Player
from tabletop.scenes.app import Unsaved
from tabletop.scenes.menus.library import Library
from tabletop.scenes.menus.saved import TRASH
from tabletop.store import saves
from tabletop.store.summaries import AT_ONCE
from tests.matches import played
from tests.scenes.test_play import moves, seated_at
from tests.store.test_saves import BARE, written
from tests.store.test_summaries import over


def listed(driver):
    return sorted(key.removesuffix(".json row") for key in driver.layout.pieces if key.endswith(" row"))


def at_the_list():
    driver = Driver()
    driver.click("folder_outline")
    driver.settle()
    return driver


def answer(driver, *keys):
    for key in keys:
        driver.wait(1)
        driver.click(key)


def test_continue_finds_a_match_behind_any_number_of_finished_ones(home):
    os.utime(written(home / "saves" / "going.json", BARE), (1e9, 1e9))
    for number in range(AT_ONCE + 5):
        over(home / "saves" / f"{number}.json")
    Driver((640, 360)).settle()
    driver = Driver((640, 360))
    driver.key("return")
    assert driver.play.sitting.path.name == "going.json"


def test_continue_goes_on_with_a_save_that_was_dropped_until_another_is_played(home, tmp_path):
    written(home / "saves" / "own.json", BARE | {"saved": "2021-01-01"})
    mailed = written(tmp_path / "own.json", BARE | {"saved": "2020-01-01"})
    Driver((640, 360)).post(pygame.DROPFILE, file=str(mailed))
    driver = Driver((640, 360))
    driver.key("return")
    assert driver.play.sitting.path == mailed.resolve()
    driver.sit("versus", "human,human")
    driver.app.go_home()
    driver.click("Continue")
    assert driver.match.game.id == "versus"


def test_the_list_is_searched_and_filtered(home):
    folder, zoe = home / "saves", Player("Zoë")
    saves.write(tabletop.Match("versus"), [zoe, Player("Basil", "hard")], folder / "1.json")
    saves.write(played("hidden-war", "play k"), [zoe, Player("Ada")], folder / "2.json")
    over(folder / "3.json")
    written(folder / "4.json", BARE | {"game": "x" * 10_000})
    driver = at_the_list()
    assert len(driver.layout.pieces["4.json detail"].look.text) < 200
    for words, found in {"ZOE": "12", "war ada": "23", "hard": "1", "chess": ""}.items():
        driver.post(pygame.TEXTINPUT, text=words)
        assert listed(driver) == list(found)
        driver.expect_legible()
        driver.key("escape")
    for keys, found in (
        (["state: Damaged"], "4"),
        (["state: Unfinished"], "12"),
        (["state: ", "game", "answer: Hidden War"], "23"),
        (["person", "answer: Zoë"], "2"),
        (["state: Finished"], ""),
        (["Show every match"], "1234"),
    ):
        answer(driver, *keys)
        assert listed(driver) == list(found)
        driver.expect_legible()


def test_a_deleted_save_goes_to_the_trash_and_is_listed_when_put_back(home, trash):
    path = written(home / "saves" / "a.json", BARE)
    driver = at_the_list()
    answer(driver, "a.json delete", "Delete")
    assert (listed(driver), f"now in {TRASH}" in driver.app.notice) == ([], True)
    (trash / "a.json").rename(path)
    assert listed(at_the_list()) == ["a"]


def test_with_no_trash_nothing_is_lost_without_asking(home, trash):
    path = written(home / "saves" / "a.json", BARE)
    trash.rmdir()
    driver = at_the_list()
    for choice, kept in (("Keep it", True), ("Delete for good", False)):
        answer(driver, "a.json delete", "Delete")
        driver.expect_legible()
        answer(driver, choice)
        assert path.exists() == kept


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the trash be moved into the test's folder")
def test_send2trash_is_loaded_only_to_delete(home, tmp_path):
    path = written(home / "saves" / "a.json", BARE)
    code = (
        "import sys, tabletop.scenes.menus.saved, tabletop.scenes.launch; from tabletop.store import shelf\n"
        "assert 'send2trash' not in sys.modules; shelf.trash(shelf.files()[0][0])"
    )
    private = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], env=os.environ | private, check=True)
    assert (path.exists(), (tmp_path / "Trash" / "files" / "a.json").exists()) == (False, True)


@pytest.fixture
def unsaved(home):
    written(home / "saves", b"a file stands where the folder should")
    driver = seated_at("hidden-war")
    driver.make("play k")
    return driver


def test_closing_the_window_tries_again_to_save(unsaved, home):
    (home / "saves").unlink()
    unsaved.post(pygame.QUIT)
    assert (unsaved.app.running, tabletop.load(unsaved.play.sitting.path).steps) == (False, [(0, "play k")])


def test_closing_the_window_on_an_unsaved_match_asks_once(unsaved):
    for _ in range(2):
        unsaved.post(pygame.QUIT)
    unsaved.expect_legible()
    answer(unsaved, "Stay")
    assert (unsaved.app.running, unsaved.scene, moves(unsaved)) == (True, unsaved.play, ["play k"])
    unsaved.post(pygame.QUIT)
    answer(unsaved, "Quit anyway")
    assert not unsaved.app.running


def test_the_menu_asks_before_an_unsaved_match_is_left(unsaved):
    unsaved.key("escape")
    answer(unsaved, "Quit", "Stay", "Leave for the library")
    assert (type(unsaved.scene), unsaved.app.running) == (Unsaved, True)
    answer(unsaved, "Leave anyway")
    assert [type(scene) for scene in unsaved.app.scenes] == [Library]


@pytest.mark.parametrize(("mended", "said"), [(True, "your match is saved"), (False, "could not be saved")])
def test_after_a_fault_the_app_says_truly_whether_the_match_is_saved(
    unsaved, home, monkeypatch, mended, said
):
    app, path = unsaved.app, unsaved.play.sitting.path
    if mended:
        (home / "saves").unlink()
    monkeypatch.setattr(unsaved.play, "update", lambda: 1 / 0)
    monkeypatch.setattr(Library, "update", lambda _: app.quit())
    app.run(first=pytest.fail)
    assert (said in app.notice, path.exists()) == (True, mended)
