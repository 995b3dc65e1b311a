"""Self-play, on a game whose answer is known; and the networks, against habits that they never met."""

from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest

from tabletop.bots import trials
from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain
from tabletop.bots.network import Trained
from tabletop.engine import OVER, Result, Rules, SeatView, Setup
from tabletop.engine.catalog import find
from tabletop.lab import selfplay
from tests.matches import played, seen

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


@dataclass(frozen=True)
class View(SeatView):
    pass


class Lopsided(Rules):
    """Rock, paper, scissors, but the second seat has no scissors."""

    def __init__(self, setup):
        self.actor, self.shown = 0, ()

    def moves(self):
        return ["rock", "paper"] if self.actor else list(BEATS)

    def play(self, move):
        self.actor, self.shown = OVER if self.actor else 1, (*self.shown, move.verb)

    def result(self):
        return Result.ranked([int(BEATS[one] == other) for one, other in (self.shown, self.shown[::-1])], "")

    def view(self, seat):
        return View(seat, self.actor)

    imagine = progress = None


class Fingers(Trained):
    labels = tuple(BEATS)

    def features(self, view):
        return [view.actor, 1 - view.actor]


def mix_after(rivals, seat, **details):
    learner = Fingers(SimpleNamespace(rules=Lopsided))
    learner.layers = selfplay.learn(learner, [Setup(2, {})], rivals, 100_000, **details)
    moves = ["rock", "paper"] if seat else list(BEATS)
    chosen = [learner.hard(Turn(View(seat, seat), moves, Random(n))) for n in range(300)]
    return {move: chosen.count(move) / len(chosen) for move in moves}


def test_self_play_nears_the_equilibrium():
    assert mix_after({None: 1}, 0, pull=(0.3, 0.1)) == pytest.approx(
        {"rock": 0, "paper": 2 / 3, "scissors": 1 / 3}, abs=0.12
    )


def test_against_a_habit_it_learns_the_best_response():
    assert mix_after({lambda turn: "paper": 1}, 0)["scissors"] > 0.95


def aces_first(turn):
    """Leads aces, then twos and threes, calling each an ace; otherwise it tells the truth, or challenges."""
    view, card = turn.view, turn.view.trick.cards[turn.seat]
    if not card:
        order = "a23jqk" if turn.seat == view.declarer else "kqj32a"
        return f"play {min(view.hands[turn.seat], key=order.index)}"
    wish = "claim a" if turn.seat == view.declarer and card in "a23" else f"claim {card}"
    return wish if wish in turn.moves else brain(find("hidden-war")).medium(turn)


def two_clean_cards(turn):
    """Starts with two cards, draws to a wolf as second, and feasts when the rival chose to yell."""
    view, row = turn.view, turn.view.night.rows[turn.seat]
    if "feast" in turn.moves:
        return "feast" if turn.seat == view.starter or "wolf" in row else "rally"
    more = "wolf" not in row and (turn.seat != view.starter or len(row) < 2)
    return "draw" if more and "draw" in turn.moves else "hold"


@pytest.mark.parametrize(
    ("game", "habit"), [("hidden-war", aces_first), ("fight-or-fleece", two_clean_cards)]
)
def test_a_habit_that_fits_in_a_sentence_does_not_farm_hard(game, habit):
    game = find(game)
    pair = habit, selfplay.quickly(brain(game), brain(game).layers)
    outcomes = [trials.play(game, pair, {}, 0, number) for number in range(300)]
    assert sum(one.shares[one.order.index(0)] for one in outcomes) / 300 < 0.55


def test_hard_never_claims_a_rank_of_which_the_rival_has_seen_both():
    match = played(
        "hidden-war",
        "play a, claim 2, play 2, challenge, take, play 3, claim 3, play a, claim k, challenge, take, play q",
    )
    view = seen(match, 0)
    assert set(brain(match.game).labelled(view, match.moves())) == set(match.moves()) - {"claim a"}
