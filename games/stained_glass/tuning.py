"""The figures that the patterns and tools are tuned to, measured in duels between hard bots."""

from itertools import cycle, islice, permutations
from random import Random
from statistics import fmean

from tabletop.bots import Turn
from tabletop.bots.trials import interval, policy
from tabletop.engine import CHANCE, OVER
from tabletop.engine.chance import draw

from . import GAME
from .rules import State
from .rules.patterns import DIFFICULTIES
from .rules.view import Phase

MATCHES = 800
MOST_EMPTY = 2.0
FEWEST_TOOLS = 0.5  # uses by one seat in a match, for the tools to count as used
FAIR_LOW, FAIR_HIGH = 0.4, 0.6


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. Every difficulty meets every other, in both seats."""
    empty: list[int] = []
    uses: list[float] = []
    shares: dict[int, list[float]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for number, pair in enumerate(islice(cycle(permutations(DIFFICULTIES, 2)), matches)):
        state, tools = _duel(pair, Random(f"{seed} {number}"))
        empty += [window.empty for window in state.windows]
        uses.append(tools / len(pair))
        for difficulty, share in zip(pair, state.result().shares(), strict=True):
            shares[difficulty].append(share)
    return [
        ("Empty cells in a window", f"{fmean(empty):.2f}", fmean(empty) <= MOST_EMPTY),
        ("Tools used by a seat", f"{fmean(uses):.2f}", fmean(uses) >= FEWEST_TOOLS),
        *(_fairness(difficulty, won) for difficulty, won in shares.items()),
    ]


def _fairness(difficulty: int, shares: list[float]) -> tuple[str, str, bool]:
    what = f"Duels won at difficulty {difficulty}"
    if not shares:
        return what, "none played", False
    share, low, high = interval(shares)
    return what, f"{share:.0%} ({low:.0%} to {high:.0%}) of {len(shares)}", FAIR_LOW <= share <= FAIR_HIGH


def _duel(difficulties: tuple[int, ...], rng: Random) -> tuple[State, int]:
    """A finished match on patterns of these difficulties, and how often a tool was used in it."""
    state, tools = State(GAME.setup(len(difficulties), {})), 0
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            move = draw(state.odds(), rng)
        elif state.phase is Phase.PATTERN:
            move = f"pattern {state.offers[DIFFICULTIES.index(difficulties[seat])]}"
        else:
            move = policy(GAME, "hard")(Turn(state.view(seat), sorted(state.moves()), rng))
        tools += move.startswith("use")
        state.step(move)
    return state, tools
