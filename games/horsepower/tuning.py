"""The figures that the game is tuned to: how often a medium bot sinks the shots of each rating."""

from itertools import pairwise
from random import Random
from statistics import fmean

from .bot import HANDS, aiming
from .rules.flight import Throw, fly
from .rules.shots import DISTANCES, RATINGS, SHOTS, WINDS, court_for

MATCHES = 400  # throws of each card
EASIEST, HARDEST, LEEWAY = 0.7, 0.2, 0.05


def sink_rate(shot: str, throws: int, rng: Random, level: str = "medium") -> float:
    sunk, hand = 0, HANDS[level]
    for _ in range(throws):
        court = court_for(shot, rng.choice(DISTANCES), rng.choices(list(WINDS), list(WINDS.values()))[0])
        line = aiming.safest(court)
        angle, power = (
            aiming.thrown_angle(court, line, hand, rng),
            aiming.thrown_power(court, line, hand, rng),
        )
        sunk += fly(court, Throw(angle, power, rng.choice((-1, 0, 0, 1)))).sunk
    return sunk / throws


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    rng = Random(seed)
    rates = [
        fmean(sink_rate(name, matches, rng) for name, shot in SHOTS.items() if shot.rating == rating)
        for rating in range(len(RATINGS))
    ]
    ordered = all(easier > harder for easier, harder in pairwise(rates))
    return [
        (f"Medium sinks {RATINGS[0]} shots", f"{rates[0]:.0%}", abs(rates[0] - EASIEST) <= LEEWAY),
        (f"Medium sinks {RATINGS[-1]} shots", f"{rates[-1]:.0%}", abs(rates[-1] - HARDEST) <= LEEWAY),
        ("The five ratings are in order", ", ".join(f"{rate:.0%}" for rate in rates), ordered),
    ]
