"""Information-set Monte Carlo tree search.

Each pass imagines a whole state that fits the view, and plays it out. Statistics are kept for each view
met on the way, so no seat in the search, the rival included, chooses by something that it could not see.
"""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import Any, Generic, TypeVar

from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, Rules, SeatView, parse

V = TypeVar("V", bound=SeatView)
S = TypeVar("S", bound=Rules[Any])

PASS_COST = 8  # imagining a state takes about as long as this many steps
NODE_COST = 3  # and looking a view up, this many
FEWEST_PASSES = 8


class Guide(Generic[S, V]):
    """What a game may teach the search."""

    exploration = 0.7

    def candidates(self, state: S) -> Sequence[str]:
        """The moves worth trying. They may depend only on what the seat to act knows."""
        return state.moves()

    def playout(self, state: S, rng: Random) -> str:
        """A quick move in imagined play, beyond the tree."""
        moves = self.candidates(state)
        return moves[int(rng.random() * len(moves))]

    def evaluate(self, state: S, view: V) -> Sequence[float] | None:
        """Each seat's prospects, 0 to 1, once play has gone far enough past `view`; None to play on."""
        return None

    def plausibility(self, state: S, view: V) -> float:
        """How well an imagined state explains the rivals' moves, from just above 0 to 1."""
        return 1.0


class _Node:
    __slots__ = ("gains", "moves", "tries", "visits")

    def __init__(self, moves: Sequence[str], rng: Random) -> None:
        self.moves = rng.sample(list(moves), len(moves))
        self.tries = [0] * len(moves)
        self.gains = [0.0] * len(moves)
        self.visits = 0

    def pick(self, exploration: float) -> int:
        if self.visits < len(self.moves):
            return self.visits
        reach = exploration * sqrt(log(self.visits))
        bounds = [gain / n + reach / sqrt(n) for gain, n in zip(self.gains, self.tries, strict=True)]
        return bounds.index(max(bounds))


def believed(rules: type[Any], view: V, guide: Guide[S, V], rng: Random) -> tuple[S, int]:
    """An imagined state, as likely as it is plausible, and how many were imagined to find it."""
    tries = 0
    while True:
        state: S = rules.imagine(view, rng)
        tries += 1
        if tries == 30 or rng.random() < guide.plausibility(state, view):
            return state, tries


def search(rules: type[Any], view: V, guide: Guide[S, V], work: int, rng: Random) -> dict[str, int]:
    """How often each move was tried in `work` steps of search, the best paying first.

    A forced move is searched like any other: a quick answer would show that there was no choice.
    """
    root = _Node(guide.candidates(rules.imagine(view, rng)), rng)
    tree: dict[SeatView, _Node] = {view: root}
    while work > 0 or root.visits < max(FEWEST_PASSES, len(root.moves)):
        state, tries = believed(rules, view, guide, rng)
        work -= tries * PASS_COST
        path: list[tuple[_Node, int, int]] = []
        growing = True
        gains = None
        while gains is None:
            actor = state.actor
            if actor == CHANCE:
                move = draw(state.odds(), rng)
            elif growing:
                seen = state.view(actor) if path else view
                node = tree.get(seen)
                if node is None:
                    node = tree[seen] = _Node(guide.candidates(state), rng)
                    growing = False
                index = node.pick(guide.exploration)
                node.visits += 1
                node.tries[index] += 1
                path.append((node, index, actor))
                move = node.moves[index]
                work -= NODE_COST
            else:
                move = guide.playout(state, rng)
            state.play(parse(move))
            work -= 1
            gains = state.result().shares() if state.actor == OVER else guide.evaluate(state, view)
        for node, index, actor in path:
            node.gains[index] += gains[actor]
    ranked = sorted(range(len(root.moves)), key=lambda index: -root.gains[index] / root.tries[index])
    return {root.moves[index]: root.tries[index] for index in ranked}
