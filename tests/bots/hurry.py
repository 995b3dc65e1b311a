"""A `hard` that searches little or not at all, for tests that play whole matches."""

from dataclasses import replace

from tabletop.bots.levels import brain
from tabletop.engine.catalog import find

EFFORTS = {
    "bottle-imp": 0.15,
    "digger-trader-conqueror": 0,
    "five-worlds": 0.1,
    "gaido": 0.1,
    "kyoto-kitten": 0,
    "stained-glass": 0,
    "subdivision": 0,
    "tuscan-vineyard": 0,
}


def hurry(monkeypatch, game):
    if game in EFFORTS:
        kind = type(brain(find(game)))
        hard = kind.hard
        monkeypatch.setattr(kind, "hard", lambda self, turn: hard(self, replace(turn, effort=EFFORTS[game])))
