"""One trick of Hidden War as a small game of its own, for the solver.

Every card must be played some time, so the model deals each seat a rank at random. A steal's worth is fixed.
"""

from itertools import product

from tabletop.bots.solver import Model
from tabletop.engine import CHANCE, OVER

from ..rules import POINTS, RANKS

STEAL_WORTH = 0.6  # in points
CHALLENGE, YIELD = "challenge", "yield"

Node = tuple[str, ...]  # the declarer's card, the responder's, and then all that is said


def responses(claim: str) -> list[str]:
    return [CHALLENGE, *(rank for rank in RANKS if rank != claim)]


def situation(card: str, *said: str) -> str:
    """What the seat to speak knows: its own card, and the claims so far."""
    return " ".join((card, *said))


def ending(cards: tuple[str, ...], said: tuple[str, ...]) -> tuple[int, bool]:
    """Who disposes of a finished trick (0 is the declarer), and whether by winning a challenge."""
    if said[-1] == YIELD:
        return int(RANKS.index(said[1]) > RANKS.index(said[0])), False
    claimer = len(said) - 2
    return (claimer if cards[claimer] == said[claimer] else 1 - claimer), True


class OneTrick(Model[Node]):
    def root(self) -> Node:
        return ()

    def actor(self, node: Node) -> int:
        return CHANCE if not node else OVER if node[-1] in (CHALLENGE, YIELD) else len(node) % 2

    def chances(self, node: Node) -> list[tuple[Node, float]]:
        return [(cards, 1.0) for cards in product(RANKS, repeat=2)]

    def situation(self, node: Node) -> str:
        return situation(node[len(node) % 2], *node[2:])

    def actions(self, node: Node) -> list[str]:
        return list(RANKS) if len(node) == 2 else responses(node[2]) if len(node) == 3 else [CHALLENGE, YIELD]

    def after(self, node: Node, action: str) -> Node:
        return *node, action

    def payoff(self, node: Node) -> float:
        seat, challenged = ending(node[:2], node[2:])
        points = POINTS[node[0]] + POINTS[node[1]]
        return (abs(points) + STEAL_WORTH if challenged else points) * (-1 if seat else 1)
