"""The figures that the limit on stealing is tuned to."""

from statistics import median

from tabletop.bots.trials import finish, interval, policy

from . import GAME
from .rules import State
from .rules.view import LANDSLIDE, Phase

MATCHES = 200
MOST_CAPPED = 0.1


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    return [_capped(level, matches, seed) for level in ("medium", "hard")]


def _capped(level: str, matches: int, seed: int) -> tuple[str, str, bool]:
    states = [State(GAME.setup(2, GAME.recommended)) for _ in range(matches)]
    bots = [policy(GAME, level)] * 2
    tycoon = [finish(state, bots, seed, 2 * number).shares[0] for number, state in enumerate(states)]
    capped = sum(state.phase is not Phase.APPEAL and max(state.votes) < LANDSLIDE for state in states)
    turns = median(state.turn + 1 for state in states)
    return (
        f"Matches of {level} bots that run into the cap, under {MOST_CAPPED:.0%}",
        f"{capped} of {matches}; median {turns:g} turns; the tycoon wins {interval(tycoon)[0]:.0%}",
        capped < MOST_CAPPED * matches,
    )
