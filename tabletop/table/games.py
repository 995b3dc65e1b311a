"""Having a game lay its table and its trays; and the felt and the cover of one that has no `art.py`."""

import sys
from dataclasses import replace
from functools import cache
from types import ModuleType

from tabletop.engine import faults
from tabletop.engine.catalog import Game
from tabletop.engine.story import Sight
from tabletop.table.kits import Entry
from tabletop.table.looks import Back
from tabletop.table.pen import Pen
from tabletop.table.table import Table
from tabletop.table.theme import PLAY, RED, Colour
from tabletop.table.tray import Tray

FELT = "#1f6b4a"


def lay_game(game: Game, table: Table, sight: Sight, felt: Colour = "") -> Table:
    table.felt = art(game).FELT
    game.part("layout").lay_out(table, sight.view)
    if felt:  # a backdrop would hide it, and so is painted faintly
        table.felt = felt
        table.scenery = [replace(piece, dim=piece.box.encloses(PLAY.inset(60))) for piece in table.scenery]
    return table


def has_trays(game: Game) -> bool:
    return hasattr(game.part("layout"), "lay_tray")


def lay_tray(game: Game, table: Table, sight: Sight) -> Tray:
    game.part("layout").lay_tray(tray := Tray(table), sight.view)
    return tray


def glossary(game: Game) -> tuple[Entry, ...]:
    return tuple(getattr(game.part("layout"), "glossary", tuple)())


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
