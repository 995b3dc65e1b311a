"""The figures that the goals and the cost of a wrong accusation are tuned to."""

from statistics import fmean, median

from tabletop.bots.trials import finish, interval, policy

from . import GAME
from .rules import State

MATCHES = 60
SHORTEST, LONGEST = 15, 30


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. The matches go round the three rooms."""
    level = [_match(["hard"] * (2 + number % 4), seed, number)[0] for number in range(matches)]
    by_goals = [state for state in level if not all(state.hands)]
    in_time = sum(SHORTEST <= state.turn.round <= LONGEST for state in by_goals) / matches
    rounds = median(state.turn.round for state in level)
    duels = [_match(["hard", "open"], seed, number) for number in range(matches)]
    hiding, showing = (
        fmean(len(state.people[order.index(entrant)].lost) for state, order in duels) for entrant in (0, 1)
    )
    blind = [_match(["blind", "hard"], seed, number) for number in range(matches)]
    share, low, high = interval([state.result().shares()[order.index(0)] for state, order in blind])
    return [
        (
            "Matches of 2 to 5 hard bots that end by goals",
            f"{len(by_goals) / matches:.0%}",
            2 * len(by_goals) > matches,
        ),
        (f"…in {SHORTEST} to {LONGEST} rounds", f"{in_time:.0%}, median {rounds:g} rounds", in_time > 0.5),
        (
            "Goals lost to accusations in a duel",
            f"{showing:.2f} in the open, {hiding:.2f} hiding",
            showing > hiding,
        ),
        ("Duels won by accusing blindly", f"{share:.0%} ({low:.0%} to {high:.0%})", high < 0.5),
    ]


def _match(names: list[str], seed: int, number: int) -> tuple[State, list[int]]:
    """A finished match, and the entrant in each seat."""
    rooms = GAME.options["room"]
    state = State(GAME.setup(len(names), {**GAME.recommended, "room": rooms[number % len(rooms)]}))
    return state, finish(state, [policy(GAME, name) for name in names], seed, number).order
