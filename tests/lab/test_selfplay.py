"""Self-play, on a game whose answer is known; and the networks, against habits that they never met."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from tabletop.bots import trials
from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain
from tabletop.bots.network import Trained
from tabletop.engine import OVER, Result, Rules, SeatView, Setup
from tabletop.engine.catalog import catalog, find
from tabletop.games.city_in_revolt import bot as city
from tabletop.games.odds_and_evens import bot as odds
from tabletop.games.odds_and_evens.bot.stakes import Equilibrium, equilibrium
from tabletop.lab import selfplay
from tabletop.lab.ladder import DUELS
from tabletop.lab.tables import Tables
from tests.matches import played, random_play, seen

every_duel = pytest.mark.parametrize("game", [g for g in catalog() if DUELS in g.kinds], ids=lambda g: g.id)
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

    @classmethod
    def imagine(cls, view, rng):
        state = cls(None)
        if view.actor:
            state.step(rng.choice(state.moves()))
        return state

    progress = None


class Fingers(Trained):
    labels, units, reach = tuple(BEATS), (96, 48), 0

    def features(self, view):
        return [view.actor, 1 - view.actor]


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(selfplay, "TABLES", 32)
    monkeypatch.setattr(selfplay, "SLICES", 3)


def mix_after(rivals, seat, regime=selfplay.GREEDY, **details):
    learner = Fingers(SimpleNamespace(rules=Lopsided))
    learner.panel = [selfplay.learn(learner, [Setup(2, {})], rivals, 24_000, regime, **details)]
    moves = ["rock", "paper"] if seat else list(BEATS)
    chosen = [learner.hard(Turn(View(seat, seat), moves, Random(n))) for n in range(300)]
    return {move: chosen.count(move) / len(chosen) for move in moves}


def test_self_play_nears_the_equilibrium():
    mix = mix_after({None: 1}, 0, selfplay.Regime((0.1, 0.03), 0.6))
    assert mix == pytest.approx({"rock": 0, "paper": 2 / 3, "scissors": 1 / 3}, abs=0.12)


def test_against_a_habit_it_learns_the_best_response():
    assert mix_after({lambda turn: "paper": 1}, 0)["scissors"] > 0.95


def test_with_a_grudge_a_rival_is_met_for_as_long_as_it_wins():
    met = []
    rivals = {(lambda turn, move=move: met.append(move) or move): 1 for move in ("rock", "paper")}
    tables = Tables(
        Fingers(SimpleNamespace(rules=Lopsided)), [Setup(2, {})], rivals, 8, Random(0), False, 0.1
    )
    for _ in range(100):
        tables.step([1] * 8)  # paper, which beats the one rival and holds the other
    assert met[-400:].count("rock") < 40 < met[:200].count("paper")


def test_against_a_network_it_learns_the_best_response():
    papery = [[[0, 0, 0], [0, 0, 5000], [0, 0, 0]]]
    assert mix_after({None: 1}, 0, target=[papery])["scissors"] > 0.95


def test_a_panels_attacker_finds_the_best_response_and_never_strays_from_it(monkeypatch):
    monkeypatch.setattr(selfplay, "ATTACK", 12_000)
    duel = Fingers(SimpleNamespace(rules=Lopsided))
    duel.panel = [[[[0, 0, 10], [0, 0, 0], [0, 0, 0]]]]  # all but even, with rock as its favourite
    attacker = selfplay.attacker(duel, Setup(2, {}), 0)
    assert {attacker(Turn(View(0, 0), list(BEATS), Random(n))) for n in range(30)} == {"paper"}


@every_duel
def test_a_duels_network_is_told_what_it_expects_in_every_variant(game):
    duel, widths = brain(game), set()
    for seed, options in enumerate([{}, *game.presets.values()]):
        for match in islice(random_play(game, 2, options, seed), 300):
            if (state := match._state).actor >= 0:
                view = state.view(state.actor)
                choices = duel.labelled(view, duel.seemly(view, state.moves()))
                assert choices and set(choices) <= set(state.moves())
                assert all(label in duel.labels and len(t) <= duel.traits for label, t in choices.values())
                widths.add((len(duel.features(view)), len(duel.truths(state))))
    ((width, _),) = widths
    if isinstance(duel, Trained):
        shapes = [(len(layers[0][0]), *map(len, layers)) for layers in duel.panel]
        assert shapes == [(width + 1, *duel.units, len(duel.labels) + duel.traits)] * duel.members


@pytest.mark.parametrize(
    ("game", "habit"),
    [
        ("hidden-war", "farm-aces-first"),
        ("fight-or-fleece", "farm-two-clean"),
        ("go-go-gatherer", "farm-second-guess"),
    ],
)
def test_a_habit_that_fits_in_a_sentence_does_not_farm_hard(game, habit):
    duel = brain(game := find(game))
    pair = (
        trials.policy(game, habit),
        selfplay.quickly(duel, duel.panel) if isinstance(duel, Trained) else duel.hard,
    )
    outcomes = [trials.play(game, pair, {}, 0, number) for number in range(200)]
    assert sum(one.shares[one.order.index(0)] for one in outcomes) / 200 < 0.55


def taken_by_a_copy(game, matches):
    pair = [trials.policy(game := find(game), "farm-copy"), trials.policy(game, "hard")]
    outcomes = [trials.play(game, pair, game.recommended, 0, number) for number in range(matches)]
    return sum(one.shares[one.order.index(0)] for one in outcomes) / matches


def test_a_copy_farms_a_hard_that_leaves_its_nights_half_solved(monkeypatch):
    monkeypatch.setattr(city, "ITERATIONS", 2)
    assert taken_by_a_copy("city-in-revolt", 40) > 0.65


def test_a_copy_farms_a_hard_that_challenges_half_as_often_as_it_should(monkeypatch):
    def lax(stakes):
        claims, rates = equilibrium(stakes)
        return Equilibrium(claims, {claim: rate / 2 for claim, rate in rates.items()})

    monkeypatch.setattr(odds, "equilibrium", lax)
    assert taken_by_a_copy("odds-and-evens", 200) > 0.65


def test_at_the_last_a_copy_leaves_a_networks_favourite_for_the_move_that_wins(monkeypatch):
    duel = brain(find("fight-or-fleece"))
    monkeypatch.setattr(duel, "_members", [lambda _: [float(label == "feast") for label in duel.labels]])
    drawn = "card sheep, hold, card sheep, hold, yell"
    level = played("fight-or-fleece", ", ".join([*[f"{drawn}, rally"] * 5, drawn]), turns=6)
    assert duel.by_a_copy(Turn(seen(level, 0), level.moves(), Random(0))) == "rally"


def test_false_peeks_do_not_farm_rakshasa_runs_hard():
    duel = brain(game := find("rakshasa-run"))
    pair = trials.policy(game, "always-peek"), selfplay.quickly(duel, duel.panel)
    outcomes = [trials.play(game, pair, {}, 0, number) for number in range(10)]
    assert sum(one.shares[one.order.index(0)] for one in outcomes) <= 2


def test_a_network_that_is_trained_afresh_has_the_shape_of_the_shipped_one(monkeypatch):
    duel = brain(find("fight-or-fleece"))
    monkeypatch.setattr(type(duel), "training", 1)
    monkeypatch.setattr(type(duel), "sparring", 1)
    monkeypatch.setattr(selfplay, "STUDY", 1)
    monkeypatch.setattr(selfplay, "BOUT", 1)
    (fresh,), (shipped,) = selfplay.trained(duel), duel.panel
    assert list(map(np.shape, fresh)) == list(map(np.shape, shipped))
