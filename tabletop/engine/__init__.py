"""Matches, rules, the catalog and saves. Internal; this module names what a game's rules build on."""

from tabletop.engine.catalog import Game, Option
from tabletop.engine.facts import Pace, who
from tabletop.engine.rules import CHANCE, OVER, Bluff, Move, Result, Rules, SeatView, Setup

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
    "who",
]
