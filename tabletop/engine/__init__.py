"""What rules are written with. A game imports only the names and modules that `__all__` lists."""

from tabletop.engine.catalog import Game, Option
from tabletop.engine.facts import Pace, who
from tabletop.engine.rules import CHANCE, OVER, Bluff, Move, Result, Rules, SeatView, Setup, parse

__all__ = [
    "CHANCE",
    "OVER",
    "Bluff",
    "Game",
    "Move",
    "Option",
    "Pace",
    "Result",
    "Rules",
    "SeatView",
    "Setup",
]
__all__ += ["parse", "who"]
__all__ += ["chance", "fitting", "hexes", "maps", "words"]  # modules, loaded by the games that need them
