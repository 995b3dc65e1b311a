"""The page itself, in Chromium, as a phone with touch."""

import os
import signal
import subprocess
import sys
from random import Random

import pytest

import tabletop
from tabletop.store import shelf
from tests.phones.browsing import CHROMIUM, FLAWS, PHONE, Phone, chromium, gather, play_on
from tests.phones.calling import laptop


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("NEED_BROWSER") else pytest.skip)("there is no chromium on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture(autouse=True)
def hang_up(browser):
    yield
    for context in browser.contexts:
        context.close()


def test_two_phones_play_a_match_to_its_end(browser):
    driver = laptop("versus", "human,human", ["Ana", "Ben"])
    ana, _ = phones = gather(browser, driver)
    play_on(driver, phones, Random(0))
    ana.until("Points: ")
    ana.tap("Rules")
    assert ana.page.locator("#words h2").count() > 2


def test_a_throw_is_a_swipe_either_way(browser):
    driver = laptop(tabletop.Match("horsepower", 2, seed=1), "human,easy")
    (phone,) = gather(browser, driver)
    for swipe in (((-50, 50), (50, -50)), ((50, -50), (-50, 50))):
        while not (sling := phone.settle() or phone.sling):
            phone.act(Random(0)) or driver.wait(5)
        before = len(driver.match.steps)
        phone.swipe(swipe)
        phone.until(lambda before=before: len(driver.match.steps) > before)
        meant = max(sling["angles"][0], min(sling["angles"][1], -45 if sling["mirrored"] else 45))
        assert abs(int(driver.match.steps[before][1].split()[1]) - meant) <= sling["sway"] + 1


def test_the_whole_table_is_pinched_and_a_piece_on_it_is_tapped_once(browser):
    driver = laptop("stained-glass", "human,easy")
    (phone,) = gather(browser, driver)
    phone.until("Your turn", 1)
    while phone.page.inner_text("#zoom") != "+":
        phone.page.tap("#zoom")
    heard = phone.guest.heard
    phone.swipe(((-20, 0), (-60, 0)), ((20, 0), (60, 0)))
    assert phone.page.inner_text("#zoom") == "−" and phone.guest.heard is heard
    phone.page.tap("#zoom")
    phone.page.tap("#pane canvas", position={"x": 50, "y": 150})
    phone.until("Confirm")
    assert not driver.play.host.steps_by(0) and not phone.page.evaluate(FLAWS)


def test_a_wrong_code_can_be_typed_again_and_a_name_stays_text(browser):
    driver = laptop("hidden-war", "human,human")
    phone = Phone(browser, driver, driver.app.phones.url[:-6])
    for prompt, typed in (("Type the code", driver.app.phones.code.lower()), ("Who are you?", "<i>Zoë&lt;")):
        phone.until(prompt)
        phone.page.fill("input", typed)
        phone.page.press("input", "Enter")
    phone.until("‹i›Zoë&lt;")
    assert not phone.page.locator("i").count()


def test_a_reload_keeps_the_seat_and_a_second_tab_does_not_get_it(browser):
    driver = laptop("hidden-war", "human,easy", ["Ana"])
    (phone,) = gather(browser, driver)
    phone.page.reload()
    phone.until("Your turn")
    phone.page = phone.context.new_page()
    phone.page.goto(driver.app.phones.url)
    phone.until("Who are you?")
    assert not phone.page.locator(".thing").count()


def test_a_tap_made_while_the_link_is_down_is_made_once_when_it_is_back(browser):
    driver = laptop("hidden-war", "human,human")
    (phone, _), room = gather(browser, driver), driver.app.phones
    phone.until("Your turn")
    phone.act(Random(0))
    room.close()
    phone.until("Looking for the laptop")
    phone.page.tap("footer .main", position={"x": 9, "y": 9})
    room.serve_at(room.address, room.port)
    phone.until("what do you say")
    assert len(driver.match.steps) == 1


def test_from_the_command_line_a_killed_laptop_is_resumed_with_its_phones(browser):
    def start(*words):
        command = [sys.executable, "-m", "tabletop", *words, "--phones", "127.0.0.1"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        started.append(process)
        return process.stdout.readline().strip()

    started, pages = [], [browser.new_context(**PHONE).new_page() for _ in range(2)]
    try:
        url = start("play", "hidden-war", "--seats", "human,human")
        for number, page in enumerate(pages, 1):
            page.goto(url)
            page.get_by_role("button", name=f"Player {number}").tap()
        pages[0].locator("button.thing").first.tap()
        pages[0].get_by_text("Confirm").tap()
        pages[0].get_by_text("what do you say").wait_for()
        started[0].send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
        pages[0].get_by_text("Looking for the laptop").wait_for()
        assert start("resume") == url
        pages[0].get_by_role("button", name="Say A").tap()
        pages[0].get_by_text("Waiting for Player 2").wait_for()
    finally:
        for process in started:
            process.kill()
            process.communicate()
    assert [actor for actor, _ in shelf.latest()[0].match.steps] == [0, 0]
