"""One turn between fresh flocks, as a small game for the solver. Seat 0 is the starter."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.bots.solver import Model
from tabletop.engine import CHANCE, OVER

from ..rules import ANSWERS, LONGEST_ROW, Phase, Yelling
from ..rules.flocks import FRESH, SHEEP, SHEPHERD, WOLF, Row, Rows, left, winnings

WOLF_GIVEN = 0.3  # what it is worth, in sheep, to pass a wolf to the rival
SHEPHERD_GIVEN = -0.6


class Spot(NamedTuple):
    """What the seat to act knows of a turn."""

    yelling: Yelling
    phase: Phase
    starter: bool
    row: Row  # sorted
    facing: int  # the length of the rival's row

    def key(self) -> str:
        role = "starter" if self.starter else "second"
        rule = "may pass, " if self.yelling.optional else "bounty, " if self.yelling.bounty else ""
        return f"{rule}{self.phase.value}, {role}: {' '.join(self.row)} against {self.facing}"

    def actions(self) -> Sequence[str]:
        if self.phase is Phase.ANSWER:
            return ANSWERS
        if self.phase in (Phase.CUT_IN, Phase.LAST_WORD):
            return ("hold", "yell") if self.yelling.optional else ("yell",)
        moves = ("draw", "hold") if self.starter else ("draw", "hold", "yell")
        return moves if len(self.row) < LONGEST_ROW else moves[1:]


class Node(NamedTuple):
    yelling: Yelling | None = None
    actor: int = CHANCE
    phase: Phase = Phase.FIRST_ROW
    rows: Rows = ((), ())
    gain: float = 0.0


def with_card(row: Row, card: str) -> Row:
    return tuple(sorted((*row, card)))


class TurnModel(Model[Node]):
    """Nobody cuts in here, so yelling at any time is played as if it were only optional."""

    def __init__(self, *rules: Yelling) -> None:
        self.rules = rules

    def root(self) -> Node:
        return Node()

    def actor(self, node: Node) -> int:
        return node.actor

    def chances(self, node: Node) -> Sequence[tuple[Node, float]]:
        if node.yelling is None:
            return [(Node(yelling), 1) for yelling in self.rules]
        seat = int(node.phase is Phase.SECOND_ROW)
        first, second = node.rows
        outcomes = []
        for card, copies in left(FRESH[seat], node.rows[seat]).items():
            rows = (first, with_card(second, card)) if seat else (with_card(first, card), second)
            outcomes.append((Node(node.yelling, seat, node.phase, rows), copies))
        return outcomes

    def situation(self, node: Node) -> str:
        return _spot(node).key()

    def actions(self, node: Node) -> Sequence[str]:
        return _spot(node).actions()

    def after(self, node: Node, action: str) -> Node:
        yelling, seat, phase, rows, _ = node
        if action == "draw":
            return Node(yelling, CHANCE, phase, rows)
        if action == "yell":
            return Node(yelling, 1 - seat, Phase.ANSWER, rows)
        if action == "hold" and phase is Phase.FIRST_ROW:
            return Node(yelling, CHANCE, Phase.SECOND_ROW, rows)
        if action == "hold":
            return Node(yelling, 0 if seat else OVER, Phase.LAST_WORD, rows)
        row = rows[seat]
        if action == "feast":
            gain = WOLF_GIVEN * row.count(WOLF) + SHEPHERD_GIVEN * row.count(SHEPHERD) - row.count(SHEEP)
        else:
            gain = winnings(action, row if action == "rally" else rows[1 - seat])
        assert yelling is not None
        gain -= yelling.bounty
        return Node(yelling, OVER, phase, rows, -gain if seat else gain)

    def payoff(self, node: Node) -> float:
        return node.gain


def _spot(node: Node) -> Spot:
    seat = node.actor
    assert node.yelling is not None
    return Spot(node.yelling, node.phase, seat == 0, node.rows[seat], len(node.rows[1 - seat]))
