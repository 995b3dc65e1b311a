"""The settings, the keys, and names."""

from math import inf

import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.stage.legibility import flaws
from tabletop.store.preferences import Preferences
from tabletop.table.style import FELTS
from tests.matches import played
from tests.scenes.test_play import seated_at, words


def choose(*keys):
    driver = Driver((1024, 640))
    driver.click("cog_outline")
    driver.wait(1)
    for key in keys:
        driver.click(key)
    assert not list(flaws(driver.layout, driver.app.viewport.bounds))


def test_the_settings_are_kept_in_the_config_folder(home):
    choose("Animation: fast", "Sound: 0.0", "Text: True", "Felt: claret", "Card back: rings")
    kept, _ = Preferences.load()
    assert (kept.speed, kept.volume, kept.larger_text, kept.felt, kept.back) == (
        "fast",
        0,
        True,
        "claret",
        "rings",
    )
    assert (home / "settings.json").exists()
    assert seated_at("hidden-war").layout.felt == FELTS["claret"]


@pytest.mark.parametrize("key", ["Text: True", "Felt: green", "Card back: stripes"])
def test_a_setting_changes_the_table(key):
    before = seated_at("hidden-war").picture()
    choose(key)
    assert seated_at("hidden-war").picture() != before


def test_with_no_animation_nothing_is_ever_in_motion():
    choose("Animation: none")
    driver = seated_at("hidden-war")
    driver.make("play k")
    assert driver.scene.stage.wake() == inf


def test_with_larger_text_small_print_is_magnified_under_the_pointer():
    pictures = []
    for size in ("Text: False", "Text: True"):
        choose(size)
        driver = seated_at("hidden-war")
        resting = driver.picture()
        driver.scene.stage.controls.move(driver.layout.pieces["plate 0"].at)
        driver.picture()
        driver.wait(1)
        pictures.append(driver.picture() != resting)
    assert pictures == [False, True]


def test_one_overlay_lists_the_keys_in_the_library_and_at_the_table():
    for driver in (Driver((1024, 640)), seated_at("hidden-war")):
        driver.key("f2")
        assert "skip the bots' turns" in words(driver)
        assert not list(flaws(driver.layout, driver.app.viewport.bounds))


def test_a_saved_name_that_cannot_be_drawn_gives_a_message_and_stays_in_the_file():
    driver = Driver.at_table("hidden-war", "human,human", (640, 360), ["花子", "Zoe\u0308"])
    assert "cannot draw" in driver.app.notice
    assert [player.name for player in driver.play.players] == ["Player 1", "Zoë"]
    assert "花子" in driver.play.sitting.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["<7>", "../../x", "**{0}**", "%s\\"])
def test_a_name_is_only_ever_text(name, home):
    match = played("hidden-war", "play k, claim q, play 2")
    driver = Driver.at_table(match, "human,human", (640, 360), [name, "Bo"])
    driver.until_move()
    assert f"challenge {name.replace('<7>', '‹7›')}'s claim" in words(driver)
    assert [tabletop.load(path).steps for path in home.parent.rglob("*.json")] == [match.steps]
