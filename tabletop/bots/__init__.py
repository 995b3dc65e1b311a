"""What brains are written with. A game imports only the names and modules that `__all__` lists."""

from tabletop.bots.brain import Brain, Turn
from tabletop.bots.lines import best_line
from tabletop.bots.lookahead import Finisher, Lookahead, prospects
from tabletop.bots.racing import race
from tabletop.bots.search import believed

__all__ = ["Brain", "Finisher", "Lookahead", "Turn", "believed", "best_line", "prospects", "race"]
__all__ += [
    "habits",
    "network",
    "solver",
    "theories",
    "trials",
    "wagers",
]  # modules, loaded by the games that need them
