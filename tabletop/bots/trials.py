"""Whole matches between bots, for a game's tuning to count things in."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tabletop.bots.arena import Policy, finish, policy
from tabletop.bots.brain import Turn
from tabletop.engine.catalog import Game
from tabletop.engine.rules import Move, Rules, parse


def trial(game: Game, state: Rules[Any], entrants: Sequence[str], seed: int, number: int) -> list[Move]:
    """Play a state to its end, with the entrants seated in order. Returns the moves that were not forced."""
    made: list[Move] = []

    def noted(choose: Policy, turn: Turn[Any]) -> str:
        made.append(parse(choose(turn)))
        return made[-1].text

    finish(state, [partial(noted, policy(game, name)) for name in entrants], seed, number * len(entrants))
    return made
