"""The figures that the pauses and hands are tuned to: how often three hard bots win at each difficulty."""

from statistics import fmean

from tabletop.bots.trials import interval, play, policy

from . import GAME

MATCHES = 90  # at each difficulty
SEATS, ABOUT = 3, 0.1
ALONE = 5  # times as many matches, since they are quick
TARGETS = {"easy": 0.8, "normal": 0.55, "master": 0.25}


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    return [*(_wins(difficulty, matches, seed) for difficulty in TARGETS), _alone(matches, seed)]


def _alone(matches: int, seed: int) -> tuple[str, str, bool]:
    bot, numbers = [policy(GAME, "medium")], range(ALONE * matches)
    easy, normal, master = (
        fmean(any(play(GAME, bot, {"difficulty": difficulty}, seed, number).shares) for number in numbers)
        for difficulty in TARGETS
    )
    value = f"{easy:.0%}, {normal:.0%}, {master:.0%}, in {len(numbers)} matches each"
    return "Alone, medium wins less at each difficulty", value, easy > normal > master


def _wins(difficulty: str, matches: int, seed: int) -> tuple[str, str, bool]:
    team, target = [policy(GAME, "hard")] * SEATS, TARGETS[difficulty]
    played = [play(GAME, team, {"difficulty": difficulty}, seed, number * SEATS) for number in range(matches)]
    share, low, high = interval([any(outcome.shares) for outcome in played])
    value = f"{share:.0%} ({low:.0%} to {high:.0%})"
    return f"Wins on {difficulty}, about {target:.0%}", value, abs(share - target) <= ABOUT
