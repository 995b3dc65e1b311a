"""The search of the last turns, and the beliefs that it rests on."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from tabletop.bots import Turn
from tabletop.bots.levels import brain
from tabletop.bots.network import LEAN, Trained
from tabletop.bots.packed import Packed
from tabletop.bots.showdown import edges
from tabletop.engine import CHANCE, OVER, Result, Rules, SeatView
from tabletop.engine.catalog import find
from tabletop.lab import beliefs

FACES = ("heads", "tails")
EVEN = dict.fromkeys(FACES, 0.5)


@dataclass(frozen=True)
class View(SeatView):
    coin: str
    said: str


class Tell(Rules):
    """Seat 0 sees a coin, and names a face. Seat 1 wins by guessing the coin."""

    def __init__(self, setup=None, *steps):
        self.actor, self.steps = CHANCE, ()
        for step in steps:
            self.step(step)

    def odds(self):
        return dict.fromkeys(FACES, 1)

    def moves(self):
        return FACES

    def play(self, move):
        self.actor, self.steps = (0, 1, OVER)[len(self.steps)], (*self.steps, move.verb)

    def result(self):
        return Result.ranked([0.5, self.steps[0] == self.steps[2]], "")

    def view(self, seat):
        return View(seat, self.actor, *(("", self.steps[1]) if seat else (self.steps[0], "")))

    @classmethod
    def imagine(cls, view, rng):
        return cls(None, rng.choice(FACES), view.said) if view.seat else cls(None, view.coin)

    progress = None


class Listener(Trained):
    """Its panel guesses blindly, and names the true face as often as its candour says."""

    labels = FACES

    def __init__(self, candour):
        game = SimpleNamespace(rules=Tell, options={}, recommended={}, revision=1, setup=lambda *_: None)
        super().__init__(game)
        self.panel = [[[[candour, 0, 0], [-candour, 0, 0]]]]

    def features(self, view):
        return [(face == "heads") - (face == "tails") for face in (view.coin, view.said)]

    def truths(self, state):
        return [float(state.steps[0] == "heads")]


@pytest.mark.parametrize(("candour", "odds"), [(1000, LEAN**2), (0, 1), (-1000, LEAN**-2)])
def test_hard_reads_what_the_rivals_move_gives_away_and_leans_only_so_far(monkeypatch, candour, odds):
    monkeypatch.setattr(beliefs, "CHOICES", 6000)
    listener, view = Listener(candour), Tell(None, "tails", "heads").view(1)
    listener._beliefs = Packed(beliefs.learnt(listener, listener.panel))
    guesses = [listener.hard(Turn(view, FACES, Random(seed), 0.25)) for seed in range(400)]
    assert guesses.count("heads") / len(guesses) == pytest.approx(odds / (1 + odds), abs=0.07)


def test_an_edge_is_measured_against_the_mix():
    worlds = [Tell(None, face, face) for face in [*FACES * 49, "heads", "heads"]]
    assert edges(worlds, [None], EVEN, 100, Random(0)) == pytest.approx({"heads": 1 / 3, "tails": -1 / 3})


@pytest.mark.parametrize(("work", "found"), [(100, {"heads": -1, "tails": 1}), (10, {})])
def test_a_player_answers_for_the_rival_and_too_few_worlds_are_no_evidence(work, found):
    def trusting(view, moves):
        return {view.said: 1}

    assert edges([Tell(None, "heads")] * 50, [trusting], EVEN, work, Random(0)) == found


@pytest.mark.parametrize("game", ["fight-or-fleece", "hidden-war", "idol-flattery", "rakshasa-run", "versus"])
def test_the_shipped_beliefs_favour_the_true_state(game):
    duel = brain(find(game))
    scores = [
        truths @ duel._beliefs(features.tolist())
        for features, truths in islice(beliefs._line_ups(duel, duel.panel), 1500)
    ]
    ahead, behind = (sum(sign * (one[0] - one[1]) > 0.5 for one in scores) for sign in (1, -1))
    assert ahead > 1.5 * behind > 0
