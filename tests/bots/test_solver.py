from itertools import permutations
from random import Random

import pytest

from tabletop.bots.solver import Model, exploitability, read_strategy, solve, value
from tabletop.engine import CHANCE, OVER
from tabletop.lab.solving import text_of


class Kuhn(Model):
    """A node is the two cards, and the passes and bets so far."""

    def root(self):
        return (), ""

    def actor(self, node):
        cards, bets = node
        return CHANCE if not cards else OVER if bets in ("pp", "bp", "bb", "pbp", "pbb") else len(bets) % 2

    def chances(self, node):
        return [((cards, ""), 1) for cards in permutations(range(3), 2)]

    def situation(self, node):
        return f"{node[0][len(node[1]) % 2]}{node[1]}"

    def actions(self, node):
        return "pb"

    def after(self, node, action):
        return node[0], node[1] + action

    def payoff(self, node):
        (first, second), bets = node
        if bets.endswith("bp"):
            return 1 if bets == "bp" else -1
        return (2 if "b" in bets else 1) * (1 if first > second else -1)


def test_kuhn_poker_is_solved(tmp_path):
    (tmp_path / "kuhn.json").write_text(text_of(solve(Kuhn(), 40_000, Random(1))))
    strategy = read_strategy(tmp_path / "kuhn.json")
    assert value(Kuhn(), strategy) == pytest.approx(-1 / 18, abs=0.005)
    assert 0 <= exploitability(Kuhn(), strategy) < 0.01


def test_random_play_in_kuhn_poker_has_its_known_exploitability():
    assert exploitability(Kuhn(), {}) == pytest.approx(11 / 24)
