"""Every game on phones, as pages of data. `python -m tests.phones.tour` plays them all out in a browser."""

from random import Random

import pytest

import tabletop
from tabletop.checks.frames import _restful_length, _sit
from tabletop.checks.twins import twins
from tabletop.engine.rules import parse
from tabletop.host.sharing import Wait
from tabletop.scenes.play.ways import invite_phones
from tests.phones.calling import Caller, laptop, play_out, seat_all, settle
from tests.phones.fumbling import fumble_on_phones

GAMES = tabletop.catalog()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_full_table_of_phones_plays_by_taps(game):
    seats = game.players[-1]
    driver = laptop(tabletop.Match(game, seats, seed=2), ",".join(["human"] * seats))
    play_out(driver, seat_all(driver), Random(0), moves=12)
    host = driver.play.host
    assert host.over or host.clock >= 12
    assert driver.play.laptop.viewer is None


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_random_taps_and_input_neither_crash_nor_stall_a_match(game):
    fumble_on_phones(game, 0, 120)


def sent(pair, moves, whole):
    """All that the seat's phone is sent while the moves are made."""
    driver = _sit(pair, moves, [pair.seat])
    play, room = driver.play, invite_phones(driver.app)
    room.follow(play)
    caller = Caller(driver, "token")
    caller.tap("Just watch" if pair.seat is None else play.players[pair.seat].name)
    room.start()
    play._share(None)
    play.shown()
    settle(driver)
    if whole and caller.find("Whole table"):
        caller.tap("Whole table")
    while play.host.scripted() or play.laptop.wait is Wait.BEAT:
        if caller.find("Go on"):
            caller.tap("Go on")
        elif play.holding:
            play.go_on()
        elif play.laptop.wait is Wait.MOVE:
            play.host.submit(play.host.actor, play.host.scripted(), play.host.clock)
            play.catch_up(0)
        settle(driver, 5)
    driver.app.dismiss_phones()
    return caller.got


@pytest.mark.parametrize(
    "game", [game for game in GAMES if game.rules.secret_verbs], ids=lambda game: game.id
)
def test_twin_matches_send_a_seat_the_same_messages_and_pictures(game):
    setup, compared = game.setup(game.players[len(game.players) // 2], {}), set()
    for pair in twins(game, setup, Random(0), forks=1, reach=12):
        kind = parse(pair.moves[0][pair.fork]).verb, pair.seat is None
        if kind not in compared and len(compared) < 4 and (length := _restful_length(pair, 2)):
            compared.add(kind)
            first, second = (sent(pair, moves[:length], len(compared) % 2) for moves in pair.moves)
            assert first[2:] and first == second
    assert compared
