"""The felt and the cover of a game that has no `art.py`."""

import sys
from functools import cache
from types import ModuleType

from tabletop.engine import faults
from tabletop.engine.catalog import Game
from tabletop.table.looks import Back
from tabletop.table.pen import Pen
from tabletop.table.theme import RED

FELT = "#1f6b4a"


@cache
def art(game: Game) -> ModuleType:
    """The game's own art, or else this module."""
    try:
        return game.part("art") if game.has("art") else sys.modules[__name__]
    except Exception:  # one game's pictures must not take the library down
        faults.note(f"The art of {game.title} cannot be loaded.")
        return sys.modules[__name__]


def cover(pen: Pen) -> None:
    for across, angle in ((0.32, -13), (0.5, 0), (0.68, 13)):
        pen.stamp(Back(RED, "cards_spade"), pen.box.at(across, 0.5 + abs(angle) / 300), 0.76, angle)
