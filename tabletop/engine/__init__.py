"""What rules are written with. A game imports only the names and modules that `__all__` lists."""

from tabletop.engine.catalog import Game, Option
from tabletop.engine.facts import Pace, who
from tabletop.engine.rules import (
    CHANCE,
    OVER,
    Bluff,
    Count,
    Ending,
    Move,
    Result,
    Rules,
    SeatView,
    Setup,
    parse,
)

__all__ = ["CHANCE", "OVER", "Bluff", "Count", "Ending", "Game", "Move", "Option", "Pace", "Result"]
__all__ += ["Rules", "SeatView", "Setup", "parse", "who"]
__all__ += ["chance", "fitting", "hexes", "maps", "words"]  # modules, loaded by the games that need them
