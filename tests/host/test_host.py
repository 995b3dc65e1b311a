"""The host and its screens, with no window."""

import subprocess
import sys
from random import Random

import pytest

import tabletop
from tabletop.checks.driver import QuickWorker
from tabletop.engine.catalog import find
from tabletop.engine.players import Player, seated
from tabletop.host.host import Host, Refused
from tabletop.host.screen import Screen
from tabletop.store import shelf
from tabletop.store.events import Kind
from tests.matches import every_game, played

DEALT = "prize 1, prize 1, prize 1, prize 2, prize 2, prize 2, deal 1, deal 2, deal 3, deal 1, deal 1, deal 4"
HEADLESS = """
import sys, time
from tabletop import Match
from tabletop.bots.worker import Worker
from tabletop.engine.players import seated
from tabletop.host.host import Host
from tabletop.host.screen import Screen
from tabletop.store.shelf import Sitting, take

host = Host(Sitting.new(Match("versus"), seated([None, "easy"])), Worker())
screen = Screen(host, 0)
while not (sight := screen.sight()).result:
    if sight.moves:
        host.submit(0, sight.moves[0], sight.seen)
    if not (screen.advance() or host.move_bot()):
        time.sleep(0.002)
print(take(host.sitting.path).match.result.scores == sight.result.scores, "pygame" in sys.modules)
"""


def hosting(match, levels=(None, None)):
    match = tabletop.Match(match, seed=1) if isinstance(match, str) else match
    return Host(shelf.Sitting.new(match, seated(levels)), QuickWorker(), seed=1)


def make(host, moves, seat=None):
    for move in moves.split(", "):
        host.submit(host.actor if seat is None else seat, move, host.clock)
    return host


def watched(screen):
    sights = []
    while screen.advance():
        sights.append(screen.sight())
    return sights


def log(host, seat=None):
    return " ".join(fact.text for fact in Screen(host, seat).sight().log)


def test_a_person_and_a_real_bot_play_to_the_end_with_no_window():
    assert subprocess.check_output([sys.executable, "-c", HEADLESS], text=True).split() == ["True", "False"]


@every_game
def test_screens_follow_at_their_own_pace_and_one_that_joins_late_sees_the_same(game):
    seats = max(2, game.players[0])
    host, rng = hosting(tabletop.Match(game, seats, seed=1), [None] * seats), Random(0)
    quick, slow, seen = Screen(host, 0, since=0), Screen(host, 1, since=0), [[], []]
    while not host.over and host.story.steps < 150:
        seat = rng.choice(host.choosing)
        sight = Screen(host, seat).sight()
        host.submit(seat, rng.choice(sight.moves), sight.seen)
        seen[0] += watched(quick)
        seen[1] += [slow.sight()] if slow.advance() else []
    seen[1] += watched(slow)
    for seat in (0, 1):
        late = watched(Screen(host, seat, since=0))
        assert [(one.view, one.fact) for one in seen[seat] if one.fact] == [
            (one.view, one.fact) for one in late if one.fact
        ]
        assert {one.view.seat for one in late} == {seat}
    assert Screen(Host(shelf.take(host.sitting.path), QuickWorker()), 1).sight().view == slow.sight().view


def test_a_screen_can_catch_up_from_before_the_match_was_taken_up():
    host = hosting(played("hidden-war", "play k, claim q, play 2, claim a, concede, play 3, claim j, play 2"))
    following = Screen(host, 0)
    assert watched(Screen(host, 1, since=0))[0].fact.text == "<0> lays a card face down."
    assert not following.advance()


def test_a_stale_repeated_illegal_or_out_of_turn_move_changes_nothing():
    host = make(hosting("odds-and-evens"), "claim even")
    seen = host.clock
    host.submit(1, "allow", seen)
    before = host.match.steps, host.clock, len(host.beats), host.sitting.path.read_bytes()
    for seat, move, clock in [
        (1, "allow", seen),
        (1, "pass", seen),
        (0, "pass", host.clock),
        (1, "x", host.clock),
        (1, "pass", 999),
    ]:
        with pytest.raises(Refused):
            host.submit(seat, move, clock)
    assert (host.match.steps, host.clock, len(host.beats), host.sitting.path.read_bytes()) == before


def test_a_move_sent_twice_is_made_once_though_it_is_legal_twice():
    host = hosting(played("versus", DEALT))
    seen = host.clock
    host.submit(1, "put 1 1", seen)
    with pytest.raises(Refused, match="changed"):
        host.submit(1, "put 1 1", seen)


def test_nobody_moves_for_a_bot():
    with pytest.raises(Refused):
        make(hosting("odds-and-evens", ["easy", None]), "pass")


def test_choices_made_at_once_come_in_any_order_and_are_saved_in_the_rules_order():
    host = hosting(played("versus", DEALT))
    before = host.clock
    make(host, "put 4 1, put 1 2", seat=1)
    host.submit(0, "put 2 3", before)  # the other's choices do not make this stale
    host = Host(shelf.take(host.sitting.path), QuickWorker())
    assert (host.match.steps[12:], Screen(host, 1).sight().view.sides[1].hand) == ([(0, "put 2 3")], (1,))
    make(make(host, "put 1 3", seat=1), "put 1 1, put 3 1", seat=0)
    steps = [move for _, move in tabletop.load(host.sitting.path).steps[12:18]]
    assert steps == ["put 2 3", "put 1 1", "put 3 1", "put 4 1", "put 1 2", "put 1 3"]


def test_a_hint_for_an_early_chooser_is_from_their_own_view():
    view = make(hosting(played("versus", DEALT)), "put 4 1", seat=1).view(1)
    assert (view["seat"], view["moves"]) == (1, ["put 1 1", "put 1 2", "put 1 3"])


def test_a_move_is_saved_with_all_that_it_reveals_before_any_of_it_is_shown():
    host = hosting("odds-and-evens")
    screen = Screen(host, 0)
    make(host, "pass")
    assert (len(tabletop.load(host.sitting.path).steps), screen.sight().view.turn) == (9, 0)


def test_a_move_can_be_undone_until_another_screen_shows_it_and_that_screen_never_does():
    host = hosting(played("versus", DEALT))
    rival = Screen(host, 1)
    make(host, "put 1 1, put 2 2")
    host.undo(0, "put 1 1")
    assert (host.match.steps[12:], host.retractable()) == ([(0, "put 2 2")], [(0, "put 2 2")])
    assert sum("behind the screen" in fact.text for fact in watched(rival)[-1].log) == 1
    with pytest.raises(Refused):
        host.undo(0, "put 2 2")


def test_undoing_a_move_takes_with_it_those_that_it_made_possible():
    host = hosting("city-in-revolt")
    for _ in range(2):
        host.submit(0, sorted(host.state_for(0).moves())[0], host.clock)
    first, _ = host.retractable()
    host.undo(*first)
    assert not host.retractable() and not host.steps_by(0)


def test_undo_stops_once_a_bot_has_acted():
    host = make(hosting("hidden-war", [None, "easy"]), "play k, claim q")
    assert len(host.retractable()) == 2
    assert host.move_bot()
    assert host.retractable() == []


def test_a_forced_move_is_undone_with_the_move_that_forced_it():
    host = hosting("last-glass")
    start = host.match.steps
    make(host, host.match.moves()[0])
    assert len(host.match.steps) == len(start) + 2
    host.undo(*host.retractable()[0])
    assert host.match.steps == start


def test_a_takeback_goes_past_luck_and_replies_and_is_told_after_a_save():
    host = hosting("odds-and-evens")
    start = host.match.steps
    make(host, "claim even, allow").take_back(0)
    assert (host.match.steps, host.actor) == (start, 0)
    assert "<0> takes a move back" in log(Host(shelf.take(host.sitting.path), QuickWorker()))
    with pytest.raises(Refused):
        host.take_back(1)


def test_a_throw_is_taken_back_whole():
    host = hosting("horsepower")
    while not host.match.moves()[0].startswith("angle"):
        make(host, host.match.moves()[0])
    before, seat = host.match.steps, host.actor
    for _ in range(2):
        make(host, host.match.moves()[0])
    host.take_back(seat)
    assert host.match.steps == before


def test_a_resignation_ends_the_match_and_a_seat_can_change_hands():
    host = make(hosting("odds-and-evens"), "claim even")
    host.reseat(1, Player("Clio", "easy"))
    assert host.move_bot()
    host.reseat(0, None, Kind.RESIGN)
    again = Host(shelf.take(host.sitting.path), QuickWorker())
    assert (again.result.winners, again.choosing, again.players[1].bot) == ([1], (), "easy")
    assert "Clio (the easy bot) takes over from Player 2." in log(again)
    assert log(again).endswith("Player 1 resigns.")


@pytest.mark.parametrize("game", ["versus", "bottle-imp", "last-shall-be-first", "poker-gulch", "hidden-war"])
def test_after_any_run_of_moves_undos_and_changes_the_screens_the_match_and_the_save_agree(game):
    match, rng = tabletop.Match(game, find(game).players[-1], seed=1), Random(0)
    host = hosting(match, [None] * match.players)
    screens = [Screen(host, seat) for seat in (None, *range(match.players))]
    while not host.over and host.clock < 250:
        seat, dice = rng.choice(host.choosing), rng.random()
        if seat not in host.people:
            host.move_bot() or host.reseat(seat, Player("Back"))
        elif dice < 0.12 and host.retractable():
            host.undo(*host.retractable()[-1])
        elif dice < 0.15 and host.last_step(seat) is not None:
            host.take_back(seat)
        elif dice < 0.18:
            host.reseat(seat, Player("Basil", "easy"))
        elif dice < 0.22:
            host.ask_hint(seat)
        else:
            make(host, rng.choice(host.state_for(seat).moves()), seat)
        rng.choice(screens).advance()
        if dice > 0.9:
            again = Host(shelf.take(host.sitting.path), QuickWorker())
            for screen in screens:
                watched(screen)
                assert screen.sight().view == Screen(again, screen.seat).sight().view
            for told in ("asks for a hint", "takes over", "takes a move back"):
                assert log(host).count(told) == log(again).count(told)
    assert host.sitting.events
