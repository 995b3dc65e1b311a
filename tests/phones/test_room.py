"""Who has which seat, and what a phone's gestures may do."""

import subprocess
import sys
from random import Random

import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import find
from tabletop.host.sharing import Passing, SideBySide, Wait
from tabletop.phones.server import Closed
from tabletop.phones.wire import Hello, Point, Pull, Tap
from tabletop.scenes.menus import saved
from tabletop.scenes.menus.set_up import SetUp
from tabletop.scenes.play.lobby import PATIENCE, Lobby
from tests.phones.calling import Caller, laptop, play_out, seat_all, settle, until_due


def duel(game="hidden-war"):
    driver = laptop(game, "human,human", ["Ana", "Ben"])
    return driver, *seat_all(driver)


def click(driver, *keys):
    for key in keys:
        settle(driver, 1)
        driver.click(key)
    settle(driver)


def test_until_phones_are_chosen_their_libraries_are_not_imported():
    script = (
        "import sys; from tabletop.checks.driver import Driver;"
        "driver = Driver.at_table('hidden-war', 'human,easy'); driver.key('escape'); driver.picture();"
        "print([name for name in sys.modules if name.startswith(('aiohttp', 'segno', 'tabletop.phones'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_match_a_rematch_and_the_next_game_keep_each_phone_with_its_person():
    driver, ana, ben = duel("versus")
    play_out(driver, [ana, ben], Random(0))
    assert "Ana" in ana.page["aside"] and ana.page["line"] == ben.page["line"] != ""
    click(driver, "Rematch")
    assert driver.scene is driver.play and driver.play.host.players[0].name == "Ben"
    assert (ana.page["name"], ben.page["name"]) == ("Ana", "Ben")
    play_out(driver, [ana, ben], Random(1))
    click(driver, "Another game")
    assert "next game" in ana.page["line"]
    driver.sit("hidden-war", "human,human", ["Ana", "Ben"])
    assert until_due(driver, [ana, ben]).page["title"] == "Hidden War"


def test_phones_are_chosen_at_set_up_and_any_other_way_closes_the_port():
    driver = Driver()
    driver.app.push(SetUp(driver.app, find("hidden-war")))
    click(driver, "seat 1: None", "way: phones", "Start")
    assert isinstance(driver.scene, Lobby)
    click(driver, "Library")
    driver.app.push(SetUp(driver.app, find("hidden-war")))
    click(driver, "way: pass", "Start")
    assert driver.app.phones is None and isinstance(driver.play.laptop, Passing)


def test_phones_are_chosen_in_mid_match_and_given_up_again():
    driver = Driver.at_table("hidden-war", "human,human")
    click(driver, "door")
    driver.key("escape")
    click(driver, "Phones")
    callers = seat_all(driver)
    play_out(driver, callers, Random(0), moves=3)
    click(driver, "door", "No phones")
    assert driver.app.phones is None and isinstance(driver.play.laptop, Passing)


@pytest.mark.parametrize(
    ("typed", "seated", "trouble"),
    [
        ("  Zoe\u0308 ", "Zoë", ""),
        ("<b>&amp;<1>", "‹b›&amp;‹1›", ""),
        (" ANA", "Ana", ""),
        ("", "", "1 to 12"),
        ("Bartholomew Jr", "", "1 to 12"),
        ("\x00", "", "cannot draw"),
        ("basil", "", "A bot"),
    ],
)
def test_a_typed_name_takes_an_unnamed_seat_or_is_refused_by_cause(typed, seated, trouble):
    driver = laptop("last-glass", "human,human,easy", ["Ana"])
    (caller := Caller(driver, "token")).type(typed)
    assert caller.page.get("name", "") == seated and trouble in caller.page.get("aside", "")
    assert driver.play.host.players[0].name == "Ana" and not driver.play.sitting.events
    driver.expect_legible()


def test_a_taken_seat_changes_hands_only_by_a_yes_on_the_laptop():
    driver, ana, _ = duel()
    other = Caller(driver, "other")
    for answer in ("Refuse 0", "Allow 0"):
        other.tap("Ana")
        assert "things" not in other.page and "things" in ana.page and driver.scene is driver.play
        click(driver, "door", answer, "Start")
    assert other.page["due"] and ana.page["line"] == "Who are you?"


def test_a_seat_at_the_laptop_is_taken_too_once_the_match_has_begun():
    driver = laptop("hidden-war", "human,human", ["Ana", "Ben"])
    seat_all(driver, [1])
    (other := Caller(driver, "other")).tap("Ana")
    assert (
        "must allow" in other.page["line"] and "asks for Ana" in driver.app.notice + driver.app.phones.news[0]
    )


@pytest.mark.parametrize(("button", "bot"), [("To laptop 0", None), ("To a bot 0", "medium")])
def test_a_dead_phone_gives_way_to_the_laptop_or_a_bot(button, bot):
    driver, ana, ben = duel()
    ana.say(None)
    assert driver.layout.pieces["door"].look.text == "Ana is away"
    click(driver, "door", button, "Start")
    assert driver.play.host.players[0].bot == bot
    assert until_due(driver, [ben]) if bot else driver.play.laptop.wait is Wait.HAND_OFF
    ana.say(Hello())
    assert "things" not in ana.page


def test_a_second_socket_with_a_token_takes_over_from_the_first():
    driver, ana, _ = duel()
    again = Caller(driver, ana.token)
    assert ana.closed is Closed.ELSEWHERE and again.page["due"]
    again.say(Tap(again.page["things"][0]["id"]))
    ana.say(Tap(again.find("Confirm")["id"]))
    assert not driver.match.steps


def test_a_tap_that_is_repeated_stale_or_another_seats_makes_no_move():
    driver, ana, ben = duel()
    ana.say(Tap(ana.page["things"][0]["id"]))
    confirm = Tap(ana.find("Confirm")["id"])
    for caller, gesture in ((ben, confirm), (ben, Pull(45, 50, confirm.id)), (ben, Point(640, 360))):
        caller.say(gesture)
    assert not driver.match.steps
    for _ in range(3):
        ana.say(confirm)
    assert len(driver.match.steps) == 1 and ana.page["heard"] == confirm.id
    ana.tap("Undo")
    assert not driver.match.steps


def test_seats_that_choose_at_once_all_may_and_one_choice_does_not_void_anothers():
    driver = laptop("last-shall-be-first", "human,easy,human,human")
    first, second, third = callers = seat_all(driver)
    until_due(driver, callers)
    for caller in callers:
        caller.say(Tap(caller.page["things"][0]["id"]))
    taps = [Tap(caller.find("Confirm")["id"]) for caller in callers]
    for caller, tap in ((third, taps[2]), (first, taps[0]), (second, taps[1])):
        caller.say(tap)
    assert [driver.play.host.steps_by(seat) for seat in (0, 2, 3)] == [1, 1, 1]


def test_the_laptop_takes_public_moves_and_offers_no_look_at_a_phones_hand():
    driver, ana, ben = duel()
    play_out(driver, [ana, ben], Random(0), moves=3)
    settle(driver, 5), settle(driver, 5)
    assert ben.find("Challenge") and not {"hint", "undo"} & driver.layout.clicks.keys()
    driver.make("challenge")
    assert (1, "challenge") in driver.match.steps


def test_the_laptop_peeks_only_for_people_who_have_no_phone():
    driver = laptop("stained-glass", "human,human")
    play_out(driver, seat_all(driver, [0]), Random(0), moves=1)
    driver.until_move()
    driver.make(driver.moves[0])
    driver.until_move()
    assert list(driver.layout.peeks.values()) == [1]


def test_a_phone_does_not_run_ahead_of_a_reveal_on_the_laptop():
    driver, ana, ben = duel()
    play_out(driver, [ana, ben], Random(0), moves=3)
    ben.tap("Challenge")
    assert driver.play.host.choosing and not ana.page.get("due") and not ben.page.get("due")
    assert until_due(driver, [ana, ben])


@pytest.mark.parametrize(
    ("seats", "beside", "way"), [(3, False, Passing), (4, False, Passing), (4, True, SideBySide)]
)
def test_people_with_no_phone_use_the_laptop_in_the_other_two_ways(seats, beside, way):
    driver, rng = laptop("last-shall-be-first", ",".join(["human"] * (seats - 1) + ["easy"])), Random(0)
    driver.app.preferences.side_by_side = beside
    (phone,) = seat_all(driver, [1])
    assert isinstance(driver.play.laptop, way)
    while not driver.play.host.over:
        laptop_, host = driver.play.laptop, driver.play.host
        assert laptop_.viewer != 1
        if phone.page.get("due") or phone.find("Go on"):
            phone.act(rng)
        elif driver.waiting_for() is Wait.MOVE and (mine := sorted(set(host.choosing) - {1, seats - 1})):
            seat = laptop_.mover if laptop_.mover in mine else mine[0]
            move = rng.choice(sorted(host.state_for(seat).moves()))
            driver.play._forward(move, seat), driver.play._advance()
        elif driver.waiting_for() not in (None, Wait.MOVE):
            driver.go_on()
        settle(driver, 1)
    assert driver.play.host.steps_by(1) and driver.play.host.steps_by(0)


def test_an_onlooker_sees_the_public_table_and_can_do_nothing():
    driver, *_ = duel()
    (television := Caller(driver, "tv")).tap("Just watch")
    assert "board" in television.page and {one["text"] for one in television.offered} == {"Rules", "Join"}


def test_after_a_restart_the_phones_are_back_in_their_seats_at_the_same_address():
    driver, ana, ben = duel()
    play_out(driver, [ana, ben], Random(0), moves=2)
    code, path = driver.app.phones.code, driver.play.sitting.path
    driver.play.keep(), driver.app.phones.close()
    again = Driver()
    saved.resume(again.app, path)
    assert again.scene is again.play and again.app.phones.code == code
    assert Caller(again, ben.token).page["due"] and Caller(again, "new").page["line"] == "Who are you?"


def test_only_the_first_gathering_from_the_command_line_starts_by_itself():
    driver = laptop("versus", "human,easy")
    driver.app.phones.eager = True
    Caller(driver, "token").tap("Player 1")
    assert driver.scene is driver.play
    click(driver, "door")
    assert isinstance(driver.scene, Lobby)


def test_another_match_has_a_new_code_and_knows_no_old_token():
    driver, ana, _ = duel()
    room = laptop("versus", "human,human", ["Ana", "Ben"]).app.phones
    assert room.code != driver.app.phones.code and ana.token not in room.guests


def test_when_nobody_has_joined_for_a_while_the_laptop_says_what_may_be_wrong():
    driver = laptop("versus", "human,human")
    driver.app.phones.address = "192.168.1.20"
    driver.wait(PATIENCE + 1)
    assert "firewall" in driver.layout.pieces["how"].look.text
    driver.expect_legible()


def test_a_secret_that_is_shown_once_stays_until_its_reader_goes_on():
    match, rng = tabletop.Match("subdivision", 2, {"notes": "off"}, seed=1), Random(0)
    driver = laptop(match, "human,easy")
    (caller,) = seat_all(driver)
    hand = driver.app.phones.seats[0].hand
    for _ in range(400):
        if hand._screen.held:
            break
        caller.act(rng) if caller.page.get("due") or caller.find("Go on") else settle(driver, 5)
    page = caller.page
    for _ in range(5):
        settle(driver, 5)
    assert hand._screen.held and caller.page["board"] == page["board"] and caller.find("Go on")
