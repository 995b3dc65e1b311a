"""The search of an ending, on small trees whose answers can be read off."""

from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest

from tabletop.bots import Turn
from tabletop.bots.endings import HORIZON, unbeaten
from tabletop.bots.levels import surely_wins
from tabletop.engine import CHANCE, OVER, Result, Rules, SeatView

WIN, LOSS, DRAW = [1, 0], [0, 1], [0, 0]
HEADS, TAILS = "heads", "tails"  # an end that seat 0 wins if a coin, which it has not seen, lies so


@dataclass(frozen=True)
class View(SeatView):
    path: tuple


def tree(ways, heads=0.5):
    """A game whose nodes are (actor, {move: node})."""

    class Tree(Rules):
        def __init__(self, coin):
            self.coin, self.actor, self.node, self.path = coin, 0, (0, ways), ()

        def moves(self):
            return list(self.node[1])

        def odds(self):
            return dict.fromkeys(self.node[1], 1)

        def play(self, move):
            self.node, self.path = self.node[1][move.verb], (*self.path, move.verb)
            self.actor = self.node[0] if isinstance(self.node, tuple) else OVER

        def result(self):
            scores = self.node if isinstance(self.node, list) else WIN if self.node == self.coin else LOSS
            return Result.ranked(scores, "")

        def view(self, seat):
            return View(seat, self.actor, self.path)

        @classmethod
        def imagine(cls, view, rng):
            return cls(HEADS if rng.random() < heads else TAILS)

        progress = None

    return SimpleNamespace(rules=Tree, cooperative=False)


def turn(ways, seed=0):
    return Turn(View(0, 0, ()), list(ways), Random(seed))


def kept(**ways):
    """What seat 0 is left with."""
    return unbeaten(tree(ways), turn(ways))


def either(actor, one, other):
    return actor, {"left": one, "right": other}


def test_a_win_that_takes_several_moves_is_forced():
    trap = either(1, either(0, WIN, LOSS), either(0, LOSS, WIN))
    assert kept(trap=trap, gamble=HEADS, settle=DRAW) == ["trap"]


@pytest.mark.parametrize("actor", [1, CHANCE])
def test_a_win_that_the_rival_or_luck_can_spoil_is_not_forced(actor):
    assert kept(hope=either(actor, WIN, LOSS), gamble=HEADS) == ["hope", "gamble"]


def test_a_later_choice_may_not_depend_on_what_is_hidden():
    assert kept(guess=either(0, HEADS, TAILS), settle=DRAW) == ["guess", "settle"]


def test_a_move_that_loses_whatever_follows_is_dropped():
    assert kept(doomed=either(1, LOSS, either(0, LOSS, LOSS)), gamble=TAILS, settle=DRAW) == [
        "gamble",
        "settle",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_what_holds_in_all_but_one_world_in_fifty_is_not_proved(seed):
    ways = {"likely": HEADS, "unlikely": TAILS, "settle": DRAW}
    assert unbeaten(tree(ways, 0.98), turn(ways, seed)) == [*ways]
    assert not surely_wins(tree(ways, 0.98), turn(ways, seed), "likely")
    assert surely_wins(tree(ways, 1), turn(ways, seed), "likely")


def test_a_lost_match_leaves_every_move():
    assert kept(quickly=LOSS, slowly=either(1, LOSS, LOSS)) == ["quickly", "slowly"]


def far(end):
    for _ in range(HORIZON):
        end = 1, {"on": end}
    return end


def test_the_one_move_that_ends_the_match_is_never_overlooked():
    long = dict.fromkeys("abcdefghijklmnopqrst", far(DRAW))
    assert kept(**long, fatal=either(1, LOSS, LOSS)) == [*long]


def test_nothing_is_proved_beyond_the_horizon():
    near = dict.fromkeys("abcdefgh", DRAW)
    assert kept(**near, won=far(WIN), lost=far(LOSS)) == [*near, "won", "lost"]
