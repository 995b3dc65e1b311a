"""The figures that the bounty for a yell is tuned to."""

from collections import Counter

from tabletop.bots.trials import finish, policy

from . import GAME
from .rules import ANSWERS, State

MATCHES = 200
FEWEST_CHOSEN = 0.25


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    return [_chosen(level, matches, seed) for level in ("medium", "hard")]


def _chosen(level: str, matches: int, seed: int) -> tuple[str, str, bool]:
    states = [State(GAME.setup(2, GAME.recommended)) for _ in range(matches)]
    for number, state in enumerate(states):
        finish(state, [policy(GAME, level)] * 2, seed, 2 * number)
    chosen = [night.carnivore != turn % 2 for state in states for turn, night in enumerate(state.past)]
    answers = Counter(night.answer for state in states for night in state.past)
    met = ", ".join(f"{answer} {answers[answer] / len(chosen):.0%}" for answer in ANSWERS)
    return (
        f"Yells that {level} bots choose, {FEWEST_CHOSEN:.0%} or more",
        f"{sum(chosen) / len(chosen):.0%} of {len(chosen)}; all are met by {met}",
        sum(chosen) >= FEWEST_CHOSEN * len(chosen),
    )
