"""One turn between fresh flocks, as a small game for the solver. Seat 0 is the starter."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.bots.solver import Model
from tabletop.engine import CHANCE, OVER

from ..rules import ANSWERS, LONGEST_ROW, Phase
from ..rules.flocks import FRESH, SHEEP, SHEPHERD, WOLF, Row, Rows, left, winnings

WOLF_GIVEN = 0.3  # what it is worth, in sheep, to pass a wolf to the rival
SHEPHERD_GIVEN = -0.6


class Spot(NamedTuple):
    """What the seat to act knows of a turn."""

    silence: bool
    phase: Phase
    starter: bool
    row: Row  # sorted
    facing: int  # the length of the rival's row

    def key(self) -> str:
        role = "starter" if self.starter else "second"
        rule = "may pass, " if self.silence else ""
        return f"{rule}{self.phase.value}, {role}: {' '.join(self.row)} against {self.facing}"

    def actions(self) -> Sequence[str]:
        if self.phase is Phase.ANSWER:
            return ANSWERS
        if self.phase is Phase.LAST_WORD:
            return ("hold", "yell") if self.silence else ("yell",)
        moves = ("draw", "hold") if self.starter else ("draw", "hold", "yell")
        return moves if len(self.row) < LONGEST_ROW else moves[1:]


class Node(NamedTuple):
    silence: bool | None = None
    actor: int = CHANCE
    phase: Phase = Phase.FIRST_ROW
    rows: Rows = ((), ())
    gain: float = 0.0


def with_card(row: Row, card: str) -> Row:
    return tuple(sorted((*row, card)))


class TurnModel(Model[Node]):
    def root(self) -> Node:
        return Node()

    def actor(self, node: Node) -> int:
        return node.actor

    def chances(self, node: Node) -> Sequence[tuple[Node, float]]:
        if node.silence is None:
            return [(Node(silence), 1) for silence in (False, True)]
        seat = int(node.phase is Phase.SECOND_ROW)
        first, second = node.rows
        outcomes = []
        for card, copies in left(FRESH[seat], node.rows[seat]).items():
            rows = (first, with_card(second, card)) if seat else (with_card(first, card), second)
            outcomes.append((Node(node.silence, seat, node.phase, rows), copies))
        return outcomes

    def situation(self, node: Node) -> str:
        return _spot(node).key()

    def actions(self, node: Node) -> Sequence[str]:
        return _spot(node).actions()

    def after(self, node: Node, action: str) -> Node:
        silence, seat, phase, rows, _ = node
        if action == "draw":
            return Node(silence, CHANCE, phase, rows)
        if action == "yell":
            return Node(silence, 1 - seat, Phase.ANSWER, rows)
        if action == "hold" and phase is Phase.FIRST_ROW:
            return Node(silence, CHANCE, Phase.SECOND_ROW, rows)
        if action == "hold":
            return Node(silence, 0 if seat else OVER, Phase.LAST_WORD, rows)
        row = rows[seat]
        if action == "feast":
            gain = WOLF_GIVEN * row.count(WOLF) + SHEPHERD_GIVEN * row.count(SHEPHERD) - row.count(SHEEP)
        else:
            gain = winnings(action, row if action == "rally" else rows[1 - seat])
        return Node(silence, OVER, phase, rows, -gain if seat else gain)

    def payoff(self, node: Node) -> float:
        return node.gain


def _spot(node: Node) -> Spot:
    seat = node.actor
    return Spot(bool(node.silence), node.phase, seat == 0, node.rows[seat], len(node.rows[1 - seat]))
