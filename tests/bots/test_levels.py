import time
from dataclasses import replace
from random import Random

import pytest

import tabletop
from tabletop.bots import trials
from tabletop.bots.brain import Brain, Turn
from tabletop.bots.habits import rate, tendencies
from tabletop.bots.levels import decide
from tabletop.bots.worker import BotFailed, Worker
from tabletop.engine.catalog import find
from tabletop.lab import arena
from tests.matches import played, seen


def answer(worker):
    for _ in range(3000):
        for move in worker.answer():
            return move
        time.sleep(0.02)
    raise AssertionError("no answer came")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def test_a_bot_needs_a_known_level_and_a_view_with_a_move():
    with pytest.raises(ValueError, match="unknown bot level 'cruel'"):
        tabletop.bot("cruel")
    with pytest.raises(ValueError, match="not the one to act"):
        tabletop.bot("easy").choose(tabletop.Match("hidden-war").view(1))


def test_plain_search_beats_random_play_with_no_help_from_the_game():
    game = find("hidden-war")
    players = [lambda turn: Brain(game).best(turn, 1000), trials.policy(game, "random")]
    outcomes = (trials.play(game, players, {}, 0, number) for number in range(20))
    assert arena.standings(game.id, ["search", "random"], outcomes).entrants[0].share >= 0.65


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_level_throws_away_a_win_in_one_move(level):
    """Ahead on the last turn of all, with nothing rolled: passing wins, and a bluff could lose."""
    game = find("odds-and-evens")
    match = played(game, "roll 1, roll 2, roll 3, roll 4, pass, roll 1, roll 2, roll 4, roll 6", rounds=10)
    view = replace(seen(match, 1), turn=19, tokens=(5, 4), bluff_tokens=3)
    assert {decide(game, level, Turn(view, match.moves(), Random(seed), 0.1)) for seed in range(8)} == {
        "pass"
    }


def test_the_worker_gives_the_bots_own_move_and_is_replaced_if_it_dies(worker):
    view = tabletop.Match("hidden-war").view(0)
    worker.ask("easy", 7, view)
    worker.start().kill()
    assert answer(worker) == tabletop.bot("easy", seed=7).choose(view)


def test_the_worker_answers_only_the_latest_question(worker):
    worker.ask("easy", 1, tabletop.Match("hidden-war").view(0))
    worker.ask("easy", 1, played("hidden-war", "play k").view(0))
    assert answer(worker).startswith("claim")


def test_the_worker_reports_a_bot_that_raises_and_ends_with_its_input(worker):
    worker.ask("easy", 1, {"moves": []})
    with pytest.raises(BotFailed, match="no move to choose"):
        answer(worker)
    process = worker.start()
    process.stdin.close()
    assert process.wait(60) == 0


def test_the_arena_rotates_seats_and_gives_the_same_shares_on_any_number_of_cores():
    one, two = (arena.arena("hidden-war", ["first", "random"], 40, seed=3, jobs=jobs) for jobs in (1, 2))
    assert [entrant.share for entrant in one.entrants] == [entrant.share for entrant in two.entrants]
    assert sum(entrant.share for entrant in one.entrants) == pytest.approx(1)
    game = find("hidden-war")
    assert [trials.play(game, [trials.PLAIN["first"]] * 2, {}, 0, n).order for n in range(2)] == [
        [0, 1],
        [1, 0],
    ]


def test_the_interval_is_wilsons():
    assert trials.interval([1] * 60 + [0] * 40) == pytest.approx((0.6, 0.502, 0.6906), abs=0.0005)


def test_a_habit_outweighs_the_usual_rate_as_it_is_seen_more():
    assert [rate(times, times, usual=0.5) for times in (0, 4, 36)] == [0.5, 0.75, 0.95]
    assert tendencies("aaaa", {"a": 0.5, "b": 0.5}) == {"a": 0.75, "b": 0.25}
