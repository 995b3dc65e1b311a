"""Keyboards, wheels and hands as they really are."""

import pygame
import pytest

from tabletop.checks.driver import Driver
from tabletop.scenes.fields import Line, Typing
from tabletop.scenes.overlays.reader import Reader
from tabletop.stage import desktop
from tabletop.stage.legibility import writing
from tabletop.table import fonts
from tabletop.table.looks import Label
from tabletop.table.pen import painted
from tests.matches import played
from tests.scenes.test_menus import shelved
from tests.scenes.test_play import moves, seated_at, words

ALT_GR = pygame.KMOD_LCTRL | pygame.KMOD_RALT


def press(driver, key, scancode=0, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=key, scancode=scancode, mod=mod)


def test_alt_gr_is_no_shortcut():
    driver = Driver((640, 360))
    press(driver, pygame.K_q, pygame.KSCAN_Q, ALT_GR)
    assert driver.app.running
    press(driver, pygame.K_q, pygame.KSCAN_Q, pygame.KMOD_LCTRL)
    assert not driver.app.running


def test_hotkeys_work_on_a_keyboard_that_is_not_latin():
    driver = seated_at("hidden-war")
    driver.make("play k")
    press(driver, ord("я"), pygame.KSCAN_Z, pygame.KMOD_CTRL)
    assert moves(driver) == []
    press(driver, ord("д"), pygame.KSCAN_L)
    assert "The match so far" in words(driver)


@pytest.mark.parametrize(
    ("key", "scancode"), [("/", 56), ("ß", 45), (",", 16), ("7", 36)], ids=["us", "de", "fr", "ru"]
)
def test_the_question_mark_opens_the_rules(key, scancode):
    driver = seated_at("hidden-war")
    press(driver, ord(key), scancode, pygame.KMOD_LSHIFT)
    assert isinstance(driver.scene, Reader)


def test_the_keypads_arrows_move_the_focus_and_a_held_arrow_repeats_but_no_other_key():
    driver = seated_at("hidden-war")
    controls, seen = driver.scene.stage.controls, set()
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_KP_6, mod=0)
        seen.add(controls.focus)
    assert len(seen) == 3
    assert pygame.key.get_repeat() != (0, 0)
    for _ in range(4):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.wait(1)
    assert (bool(controls.held), moves(driver)) == (True, [])


def test_a_swipe_turns_one_page_and_each_notch_of_a_wheel_another():
    driver = Driver((640, 360))
    for _ in range(40):
        driver.post(pygame.MOUSEWHEEL, y=-1)
    assert "2 / 3" in words(driver)
    driver.wait(0.3)
    driver.post(pygame.MOUSEWHEEL, y=-1)
    assert "3 / 3" in words(driver)


@pytest.mark.parametrize("gap", [0.05, 0.38, 0.5])
@pytest.mark.parametrize("how", ["clicks", "keys"])
@pytest.mark.parametrize(
    "game", ["fight-or-fleece", "bluffers-park", "kyoto-kitten", "five-worlds", "rakshasa-run"]
)
def test_a_doubled_press_never_makes_a_second_move(game, how, gap):
    driver = seated_at(game, "human,human")
    for turn in range(12):
        driver.make(driver.moves[-turn % len(driver.moves)], how)
        made, point = driver.play.host.clock, driver.scene.stage.controls.pointer
        driver.wait(gap - 0.03)
        if driver.scene is driver.play and driver.play.laptop.wait.name != "BOT":
            driver.key("return") if how == "keys" else point and driver.click(point)
            assert driver.play.host.clock == made
        driver.scene.stage.controls.cancel()
        driver.play.draft = {}
        driver.play.refresh()
        driver.until_move()


def test_a_deliberate_next_move_need_not_wait():
    driver = seated_at("hidden-war")
    driver.drag("hand 0:3", "place 0")
    driver.click("button claim q")
    assert len(moves(driver)) == 2


def test_enter_shows_the_focus_before_it_presses_anything():
    driver = seated_at(played("odds-and-evens", "roll 2, roll 2, roll 3, roll 5, claim even"), "easy,human")
    for made in (5, 6):
        driver.key("return")
        assert len(moves(driver)[:6]) == made


def typing(text, *keys):
    refused = []
    field = Typing(12, lambda _: None, refused.append)
    field.insert(text)
    for key in keys:
        field.key(key) or field.insert(key)
    return field.line, refused


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["left", "left", "x"], Line("Axda", 2, 2)),
        (["home", "delete", "end", "backspace"], Line("d", 1, 1)),
        (["shift+left", "shift+left", "l"], Line("Al", 2, 2)),
        (["ctrl+a", "Ольга"], Line("Ольга", 5, 5)),
        (["ctrl+a", "left"], Line("Ada", 0, 0)),
    ],
)
def test_a_field_has_a_caret_and_a_selection(keys, line):
    assert typing("Ada", *keys) == (line, [])


def test_an_accent_joins_its_letter_before_the_letters_are_counted():
    assert typing("Bartholomeo", "e", "\u0308") == (Line("Bartholomeoë", 12, 12), [])
    assert typing("Bartholomeoë", "s")[1] == ["There is room for 12 letters."]


def test_text_can_be_cut_and_pasted_and_a_click_places_the_caret():
    driver = Driver((640, 360))
    desktop.copy(" hidden\nwar ")
    driver.key("v", pygame.KMOD_CTRL)
    assert shelved(driver) == ["hidden-war"]
    field = driver.layout.pieces["field"]
    driver.click((field.box.left + field.look.x(6), field.at[1]))
    driver.key("home", pygame.KMOD_SHIFT)
    driver.key("x", pygame.KMOD_CTRL)
    assert (desktop.paste(), driver.scene.text.line.text) == ("hidden", " war")


@pytest.mark.parametrize("name", ["Ζωή", "Ольга"])
def test_greek_and_cyrillic_names_are_drawn_in_titles_too(name):
    driver = Driver.at_table("hidden-war", "human,human", (640, 360), [name, "Bo"])
    assert [line.text for line in writing(driver.layout.pieces["title"].look)] == [f"Pass to {name}"]
    title, bold = (painted(Label(name, 30, font=font), 1) for font in (fonts.TITLE, fonts.BOLD))
    assert title == bold


def test_text_is_asked_for_only_while_a_field_wants_it(monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    driver = Driver((640, 360))
    driver.wait(1)
    driver.sit("hidden-war", "human,easy")
    driver.wait(1)
    assert calls == ["start", "stop"]
