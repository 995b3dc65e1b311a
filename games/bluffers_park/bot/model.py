"""One meeting, once both cards are down, as a small game for the solver. Seat 0 speaks first."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.bots.solver import Model
from tabletop.engine import CHANCE, OVER

from ..rules.view import CONSOLATION, UNSAID

WORTHS = range(6)
STANCES = ("call", "concede", "show")
CARD = 0.45  # what one more card is worth, in votes

# How often each worth is brought by the seat that asked for the meeting, and by the other.
ASKER = (0.07, 0.03, 0.08, 0.22, 0.28, 0.32)
ASKED = (0.27, 0.11, 0.12, 0.20, 0.15, 0.15)


class Stakes(NamedTuple):
    """What each outcome of a meeting is worth to one seat, in votes."""

    win: float
    loss: float
    fine: float = 1.0  # that it would pay
    rival_fine: float = 1.0
    card: float = CARD
    rival_card: float = CARD
    bluff_draws: bool = False

    def conceded(self, deceived: bool = False) -> float:
        return CONSOLATION * self.card - self.loss - (deceived and self.bluff_draws) * self.rival_card

    def granted(self, lied: bool = False) -> float:
        return self.win - CONSOLATION * self.rival_card + (lied and self.bluff_draws) * self.card

    def showdown(self, wins: bool, lied: bool, deceived: bool, calls: bool, called: bool) -> float:
        gain = self.win if wins else -self.loss
        if (lied and called) or (calls and not deceived):
            gain -= self.fine
        if (deceived and calls) or (called and not lied):
            gain += self.rival_fine
        return gain + (lied and not called) * self.card - (deceived and not calls) * self.rival_card


class Spot(NamedTuple):
    """What a seat knows when it has to speak. Its own claim is UNSAID if that is what it must choose."""

    steal: bool
    first: bool
    worth: int
    claim: int = UNSAID
    heard: int = UNSAID
    called: bool = False

    def key(self, bluff_draws: bool) -> str:
        rule = "bluffs draw, " if bluff_draws else ""
        said = "" if self.claim == UNSAID else f", said {self.claim}"
        heard = "" if self.heard == UNSAID else f", heard {self.heard}"
        role = f"{'steal' if self.steal else 'meet'} {'first' if self.first else 'second'}"
        return f"{rule}{role}: has {self.worth}{said}{heard}{', called' if self.called else ''}"

    def actions(self) -> Sequence[str]:
        return [f"claim {worth}" for worth in WORTHS] if self.claim == UNSAID else STANCES


class Node(NamedTuple):
    steal: bool = False
    worths: tuple[int, ...] = ()
    claims: tuple[int, ...] = ()
    stances: tuple[str, ...] = ()  # the second speaker's comes first


class MeetingModel(Model[Node]):
    def __init__(self, bluff_draws: bool) -> None:
        self.bluff_draws = bluff_draws
        self.deals = [
            (Node(steal, (asked, asker) if steal else (asker, asked)), ASKER[asker] * ASKED[asked])
            for steal in (False, True)
            for asker in WORTHS
            for asked in WORTHS
        ]

    def root(self) -> Node:
        return Node()

    def actor(self, node: Node) -> int:
        if not node.worths:
            return CHANCE
        if len(node.claims) < 2:
            return len(node.claims)
        return OVER if len(node.stances) == 2 or "concede" in node.stances else 1 - len(node.stances)

    def chances(self, node: Node) -> Sequence[tuple[Node, float]]:
        return self.deals

    def situation(self, node: Node) -> str:
        return self._spot(node).key(self.bluff_draws)

    def actions(self, node: Node) -> Sequence[str]:
        return self._spot(node).actions()

    def after(self, node: Node, action: str) -> Node:
        steal, worths, claims, stances = node
        if action in STANCES:
            return Node(steal, worths, claims, (*stances, action))
        return Node(steal, worths, (*claims, int(action[-1])))

    def payoff(self, node: Node) -> float:
        steal, worths, claims, stances = node
        stakes = Stakes(1 + steal, 1 + steal, bluff_draws=self.bluff_draws)
        lies = claims[0] != worths[0], claims[1] != worths[1]
        if "concede" in stances:
            return stakes.granted(lies[0]) if len(stances) == 1 else stakes.conceded(lies[1])
        return stakes.showdown(worths[0] >= worths[1], *lies, stances[1] == "call", stances[0] == "call")

    def _spot(self, node: Node) -> Spot:
        seat, claims = self.actor(node), (*node.claims, UNSAID, UNSAID)
        return Spot(
            node.steal, not seat, node.worths[seat], claims[seat], claims[1 - seat], "call" in node.stances
        )
