"""The figures that the cards and prices are tuned to, measured in matches between hard bots."""

from collections import Counter
from itertools import cycle, islice
from statistics import fmean

from tabletop.bots.trials import trial

from . import GAME
from .rules import State
from .rules.board import ACTIONS
from .rules.cards import CARDS, NUMBERS
from .rules.estate import BUILDINGS

MATCHES = 40
SOONEST, LATEST = 6, 9
LEAST_USE = 0.1


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. The matches are shared out among the seat counts."""
    years, points, from_orders = [], 0, 0
    uses = Counter[str]()
    for number, players in enumerate(islice(cycle(GAME.players), matches)):
        state = State(GAME.setup(players, GAME.recommended))
        made = trial(GAME, state, ["hard"] * players, seed, number)
        years.append(state.year if max(state.standing()) >= state.goal else state.year + 1)
        points += sum(state.standing())
        from_orders += sum(CARDS[NUMBERS[move.words[0]]].points for move in made if move.verb == "fill")
        uses.update({ACTIONS[m.words[0]].title for m in made if m.verb in ("worker", "foreman")})
        uses.update({f"building: {BUILDINGS[m.words[0]].title}" for m in made if m.verb == "build"})
    timely, share = fmean(SOONEST <= year <= LATEST for year in years), from_orders / points
    return [
        ("Years to reach 20 points", f"{fmean(years):.1f}", SOONEST <= fmean(years) <= LATEST),
        (f"Matches of {SOONEST} to {LATEST} years", f"{timely:.0%}", timely >= 0.8),
        ("Points that come from orders", f"{share:.0%}", share > 0.5),
        *(
            (f"Matches that use {name}", f"{uses[name] / matches:.0%}", uses[name] >= LEAST_USE * matches)
            for name in (
                *(a.title for a in ACTIONS.values()),
                *(f"building: {b.title}" for b in BUILDINGS.values()),
            )
        ),
    ]
