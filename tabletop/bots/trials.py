"""Whole matches between bots, for a game's tuning to count things in."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tabletop.bots.arena import Policy
from tabletop.bots.brain import Turn
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, Rules


def played_out(state: Rules[Any], policies: Sequence[Policy], rng: Random) -> list[tuple[int, str]]:
    """Play a state to its end, with a policy for each seat. Returns the steps."""
    steps = []
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            move = draw(state.odds(), rng)
        else:
            moves = sorted(state.moves())
            move = moves[0] if len(moves) == 1 else policies[seat](Turn(state.view(seat), moves, rng))
        steps.append((seat, move))
        state.step(move)
    return steps
