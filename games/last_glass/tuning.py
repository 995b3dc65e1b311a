"""The figures that the ration of poison is tuned to."""

from statistics import median

from tabletop.bots.trials import finish, interval, policy

from . import GAME
from .rules import State

MATCHES = 450
SEATS, FEWEST_COURSES, UNFAIR = 9, 3, 1.3


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    states = [State(GAME.setup(SEATS, GAME.recommended)) for _ in range(matches)]
    bots = [policy(GAME, "hard")] * SEATS
    played = [finish(state, bots, seed, number).shares for number, state in enumerate(states)]
    courses = median(len(state.past) for state in states)
    shares = [interval(by_seat) for by_seat in zip(*played, strict=True)]
    share, low, high = max(shares)
    seat = shares.index(max(shares))
    return [
        (f"Courses among {SEATS} hard bots", f"median {courses:g}", courses >= FEWEST_COURSES),
        (
            f"The best of their seats wins {UNFAIR} times its share at most",
            f"{share:.0%} ({low:.0%} to {high:.0%}), by seat {seat}, in {matches} matches",
            share * SEATS <= UNFAIR,
        ),
    ]
