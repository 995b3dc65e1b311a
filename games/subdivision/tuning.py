"""The figures that the game is tuned to, measured in matches of four hard bots."""

from collections import Counter
from statistics import median

from tabletop.bots import Turn
from tabletop.bots.trials import finish, policy

from . import GAME
from .rules import State
from .rules.view import CHAIRS, View

MATCHES = 150
SEATS, SHORTEST, LONGEST, ON_TIME, LEAST_USE = 4, 15, 30, 0.9, 0.07


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    chosen: Counter[str] = Counter()
    hard = policy(GAME, "hard")

    def counted(turn: Turn[View]) -> str:
        move = hard(turn)
        chosen[move] += 1
        return move

    states = [State(GAME.setup(SEATS, GAME.recommended)) for _ in range(matches)]
    for number, state in enumerate(states):
        finish(state, [counted] * SEATS, seed, number * SEATS)
    ends = [state.stage for state in states]
    on_time = sum(end.closing and SHORTEST <= end.round <= LONGEST for end in ends) / matches
    turns = sum(chosen[f"sit {chair}"] for chair in CHAIRS)
    uses = {chair: chosen[f"sit {chair}"] / turns for chair in CHAIRS}
    length = f"{on_time:.0%} (median {median(end.round for end in ends):g} rounds)"
    return [
        (f"Finished by the centres in {SHORTEST} to {LONGEST} rounds", length, on_time >= ON_TIME),
        *((f"Turns in chair {chair}", f"{use:.1%}", use >= LEAST_USE) for chair, use in uses.items()),
    ]
