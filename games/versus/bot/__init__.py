"""Easy backs its best prize with its best card. Medium plays the odds of each position as the stacks stand.
Hard plays what self-play found for the whole match (sight.py).
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate, product

from tabletop.bots import Turn
from tabletop.bots.habits import mixed
from tabletop.bots.network import Trained
from tabletop.engine import parse

from ..rules import DECKS, HAND, POSITIONS, State, View
from . import sight
from .reasons import reason

WORLDS = 120
HIGHEST = 40  # more than any stack can add up to
COOL = 0.04  # a placing worth this many points less is chosen e times less often

Worth = list[float]  # of one position, by one's own sum there


class GameBrain(Trained[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits = 9
    stakes = 0.5
    members, training, habits = 1, 4_000_000, 0.3
    habitual = slice(-5, None)
    pace = 15_000

    def easy(self, turn: Turn[View]) -> str:
        side, sums = turn.view.sides[turn.seat], _sums(turn.view)
        keen = {p: side.prizes[p] - 0.3 * sums[p] for p in POSITIONS}
        return f"put {max(side.hand)} {mixed(keen, 0.3, turn.rng) + 1}"

    def medium(self, turn: Turn[View]) -> str:
        return _place(turn, _worths(turn))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-lie": partial(_by_rank, ranks=(2, 1, 2)),
            "never-lie": partial(_by_rank, ranks=(0, 1, 2)),
            "crafty": _two_fronts,
            "farm-copy": self.by_a_copy,
        }


def _sums(view: View) -> list[int]:
    side = view.sides[view.actor]
    return [sum(side.stacks[p]) + sum(side.screened[p]) for p in POSITIONS]


def _worths(turn: Turn[View]) -> list[Worth]:
    """For each position, the points that each sum would win less those it would lose, over imagined bouts."""
    view, rng = turn.view, turn.rng
    mine, theirs = view.sides[turn.seat], view.sides[1 - turn.seat]
    known = [*mine.won, *theirs.won, *sum(mine.stacks + mine.screened, mine.prizes + mine.hand)]
    unseen = [value for value, copies in DECKS[view.deck].items() for _ in range(copies - known.count(value))]
    heights = [len(stack) for stack in theirs.stacks]
    steps, worlds = [[0.0] * (HIGHEST + 1) for _ in POSITIONS], max(4, int(WORLDS * turn.effort))
    for _ in range(worlds):
        added = rng.choices(POSITIONS, k=HAND)
        for p in POSITIONS:
            rival = sum(rng.choices(unseen, k=heights[p] + added.count(p)))
            prize = mine.prizes[p] + rng.choice(unseen)
            steps[p][rival] += prize  # a level sum is half-way from losing the prize to winning it
            steps[p][rival + 1] += prize
    return [[total / worlds for total in accumulate(step)] for step in steps]


def _place(turn: Turn[View], worths: list[Worth]) -> str:
    """Choose a placing for the whole hand, and make its first move."""
    hand, values = turn.view.sides[turn.seat].hand, {}
    for places in product(POSITIONS, repeat=len(hand)):
        sums = _sums(turn.view)
        for card, place in zip(hand, places, strict=True):
            sums[place] += card
        values[places] = sum(worth[own] for worth, own in zip(worths, sums, strict=True))
    return f"put {hand[-1]} {mixed(values, COOL, turn.rng)[-1] + 1}"


def _by_rank(turn: Turn[View], ranks: Sequence[int]) -> str:
    """The cards, highest first, go to the positions of these ranks by one's own half of the prize."""
    side = turn.view.sides[turn.seat]
    richest = sorted(POSITIONS, key=lambda p: -side.prizes[p])
    return f"put {max(side.hand)} {richest[ranks[HAND - len(side.hand)]] + 1}"


def _two_fronts(turn: Turn[View]) -> str:
    """Give up the worst position, and keep the other two ahead of what the rival seems to have there."""
    mine, theirs, sums = turn.view.sides[turn.seat], turn.view.sides[1 - turn.seat], _sums(turn.view)
    lead = [sums[p] - 1.9 * len(theirs.stacks[p]) for p in POSITIONS]
    fronts = sorted(POSITIONS, key=lambda p: -(mine.prizes[p] + lead[p] / 2))[:2]
    return f"put {max(mine.hand)} {min(fronts, key=lead.__getitem__) + 1}"
