"""The figures that the starting tokens are tuned to."""

from statistics import median

from tabletop.bots.trials import finish, policy

from . import GAME
from .rules import State

MATCHES = 200
LONGEST = 40


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    return [_turns(level, matches, seed) for level in ("medium", "hard")]


def _turns(level: str, matches: int, seed: int) -> tuple[str, str, bool]:
    states = [State(GAME.setup(2, GAME.recommended)) for _ in range(matches)]
    for number, state in enumerate(states):
        finish(state, [policy(GAME, level)] * 2, seed, 2 * number)
    turns, capped = median(state.turn + 1 for state in states), sum(all(state.tokens) for state in states)
    return (
        f"Turns in a match of {level} bots, {LONGEST} at most",
        f"median {turns:g}; {capped} of {matches} run into the cap",
        turns <= LONGEST,
    )
