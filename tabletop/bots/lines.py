"""A tree search over lines of play, for a game with a quick model of its own and little to bluff about.

A node is a line of moves, whatever hands lie behind it. So it is met often enough for the rivals' replies to
sharpen, which plain playouts never do. The price is that a rival's reply is not fitted to its own hand.
"""

from collections.abc import Callable, Hashable, Sequence
from math import inf, log, sqrt
from typing import Generic, Protocol, TypeVar

T = TypeVar("T", bound=Hashable)

RIPE = 8  # playouts from a line, before it branches
EXPLORATION = 0.5  # of the gap between the best result so far and the worst


class Quick(Protocol[T]):
    """One imagined world, with its luck settled. Playing on uses it up."""

    actor: int

    def moves(self) -> Sequence[T]:
        """The favourite first; none once it is over."""

    def step(self, move: T) -> None: ...

    def finish(self) -> Sequence[float]:
        """Each seat's prospects, once it is played out by rule of thumb."""


class _Line(Generic[T]):
    __slots__ = ("gain", "offers", "onward", "tries")

    def __init__(self) -> None:
        self.gain, self.tries, self.offers = 0.0, 0, 0
        self.onward: dict[T, _Line[T]] = {}

    def pick(self, moves: Sequence[T], exploration: float) -> T:
        best, picked = -inf, moves[0]
        for move in moves:
            if not (line := self.onward.get(move)):
                self.onward[move] = _Line()
                return move
            line.offers += 1
            bound = line.gain / line.tries + exploration * sqrt(log(line.offers) / line.tries)
            if bound > best:
                best, picked = bound, move
        return picked


def best_line(world: Callable[[], Quick[T]], playouts: int) -> T:
    """The first move of the line that was tried most."""
    root, low, high = _Line[T](), inf, -inf
    for _ in range(max(1, playouts)):
        state, line, path = world(), root, []
        while (line is root or line.tries > RIPE) and (moves := state.moves()):
            move = line.pick(moves, EXPLORATION * max(0, high - low))
            line = line.onward[move]
            path.append((line, state.actor))
            state.step(move)
        prospects = state.finish()
        low, high = min(low, prospects[path[0][1]]), max(high, prospects[path[0][1]])
        for line, seat in path:
            line.tries += 1
            line.gain += prospects[seat]
    return max(root.onward, key=lambda move: root.onward[move].tries)
