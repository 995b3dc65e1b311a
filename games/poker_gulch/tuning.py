"""The figures that the town is tuned to, measured at a table of four."""

from statistics import fmean

from tabletop.bots.trials import play, policy, trial

from . import GAME
from .rules import State
from .rules.dice import NAMES

MATCHES = 24
SEATS = 4
FEWEST, MOST = 8, 14


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. Chasers of a face sit in twos with two hard bots."""
    rounds = []
    for number in range(matches):
        state = State(GAME.setup(SEATS, {}))
        trial(GAME, state, ["hard"] * SEATS, seed, number)
        rounds.append(state.round)
    timely = fmean(FEWEST <= length <= MOST for length in rounds)
    found = [
        ("Rounds in a match of four hard bots", f"{fmean(rounds):.1f}", FEWEST <= fmean(rounds) <= MOST),
        (f"Matches of {FEWEST} to {MOST} rounds", f"{timely:.0%}", timely >= 0.8),
    ]
    for pair in zip(NAMES[:3], NAMES[3:], strict=True):
        table = [policy(GAME, entrant) for name in pair for entrant in (f"{name}s", "hard")]
        outcomes = [play(GAME, table, {}, seed, number) for number in range(matches)]
        for entrant, name in zip((0, 2), pair, strict=True):
            share = fmean(outcome.shares[outcome.order.index(entrant)] for outcome in outcomes)
            found.append((f"Wins for a bot that chases {name}s", f"{share:.0%}", share <= 1 / SEATS))
    return found
