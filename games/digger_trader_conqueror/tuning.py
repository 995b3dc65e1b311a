"""The figures that planets, prices and rounds are tuned to, measured in matches between hard bots."""

from collections import Counter
from itertools import cycle, islice
from statistics import fmean

from tabletop.bots.trials import trial

from . import GAME
from .rules import State
from .rules.equipment import NONE

MATCHES = 80
FEWEST_PLANETS = 2.0
DEALINGS = {"a fight": "fight", "a purchase": "buy", "a bargain struck": "report"}


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. The matches are shared out among the seat counts."""
    owned: dict[int, list[float]] = {}
    retaken, verbs, diggers = [], [], []
    for number, players in enumerate(islice(cycle(GAME.players), max(matches, len(GAME.players)))):
        state, made = _match(["hard"] * players, seed, number)
        taken = sum(owner != NONE for owner in state.owners)
        owned.setdefault(players, []).append(taken / players)
        retaken.append(sum(state.conquests) - taken)
        if players == 4:
            verbs.append(made)
        if players == 2:
            seat = number // len(GAME.players) % 2
            duel, _ = _match(["digger", "hard"][:: -1 if seat else 1], seed, number)
            diggers.append(duel.result().shares()[seat])
    shares = {what: fmean(made[verb] > 0 for made in verbs) for what, verb in DEALINGS.items()}
    return [
        *(
            (f"Planets owned by each of {n} seats", f"{fmean(x):.2f}", fmean(x) >= FEWEST_PLANETS)
            for n, x in owned.items()
        ),
        ("Planets that change hands in a match", f"{fmean(retaken):.2f}", fmean(retaken) >= 1),
        *((f"Four-seat matches with {what}", f"{share:.0%}", share > 0.5) for what, share in shares.items()),
        ("Duels won by a bot that only digs", f"{fmean(diggers):.0%}", fmean(diggers) < 0.25),
    ]


def _match(entrants: list[str], seed: int, number: int) -> tuple[State, Counter[str]]:
    """A finished match, and how often each verb was played in it."""
    state = State(GAME.setup(len(entrants), {}))
    return state, Counter(move.verb for move in trial(GAME, state, entrants, seed, number))
