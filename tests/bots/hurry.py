"""A `hard` that searches little or not at all, for tests that play whole matches."""

from dataclasses import replace

from tabletop.bots.levels import brain
from tabletop.engine.catalog import find

EFFORTS = {
    "bottle-imp": 0.15,
    "digger-trader-conqueror": 0,
    "fight-or-fleece": 0.15,
    "five-worlds": 0.1,
    "gaido": 0.1,
    "hidden-war": 0.15,
    "idol-flattery": 0.15,
    "kyoto-kitten": 0,
    "rakshasa-run": 0.15,
    "stained-glass": 0,
    "subdivision": 0,
    "tagged": 0,
    "tuscan-vineyard": 0,
    "versus": 0.15,
}


def hurry(monkeypatch, game):
    if game in EFFORTS:
        kind = type(brain(find(game)))
        hard = kind.hard
        monkeypatch.setattr(kind, "hard", lambda self, turn: hard(self, replace(turn, effort=EFFORTS[game])))
