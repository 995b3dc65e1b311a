"""Easy mostly tells the truth, and doubts high claims. Medium plays the solved strategy for one trick.
Hard plays what self-play found for the whole match, from the cards seen and the piles (sight.py).
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random

from tabletop.bots import Turn
from tabletop.bots.network import Trained
from tabletop.bots.solver import STRATEGY_FILE, Strategy, read_strategy, solve
from tabletop.engine import parse
from tabletop.engine.chance import draw

from ..rules import POINTS, RANKS, Phase, State, View
from . import sight
from .reasons import reason
from .trick import CHALLENGE, YIELD, Node, OneTrick, situation

ITERATIONS = 150_000


class GameBrain(Trained[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = (
        *(f"{verb} {rank}" for verb in ("play", "claim") for rank in RANKS),
        "challenge",
        "concede",
        "collect",
        "take",
        "give",
    )
    traits = 8
    members, units, stakes, training, sparring, rarest = 1, (256, 128), 0.65, 200_000_000, 11, 0.004
    pace = 40_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        return _plain(turn, lies=0.3, doubts=lambda claim: 0.4 if claim in "ka" else 0.15)

    def medium(self, turn: Turn[View]) -> str:
        view, said = turn.view, _said(turn.view)
        if view.phase in (Phase.LEAD, Phase.FOLLOW, Phase.SPOILS):
            return _simple_step(turn)
        if said and not view.unseen(1 - turn.seat)[said[-1]]:
            return CHALLENGE
        return _move(turn, draw(self._table[situation(view.trick.cards[turn.seat], *said)], turn.rng))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_plain, lies=0.3, doubts=lambda _: 1),
            "never-challenge": partial(_plain, lies=0.3, doubts=lambda _: 0),
            "always-lie": partial(_plain, lies=1, doubts=lambda _: 0.4),
            "never-lie": partial(_plain, lies=0, doubts=lambda _: 0.4),
            "crafty": _crafty,
            "farm-aces-first": self._aces_first,
            "farm-copy": self.by_a_copy,
        }

    def _aces_first(self, turn: Turn[View]) -> str:
        """Leads aces, then twos and threes, calling each an ace; otherwise it mostly tells the truth."""
        view, card = turn.view, turn.view.trick.cards[turn.seat]
        if not card:
            order = "a23jqk" if turn.seat == view.declarer else "kqj32a"
            return f"play {min(view.hands[turn.seat], key=order.index)}"
        wish = "claim a" if turn.seat == view.declarer and card in "a23" else f"claim {card}"
        return wish if wish in turn.moves else self.medium(turn)

    def solve(self) -> Strategy:
        return solve(OneTrick(), ITERATIONS, Random(1))

    @property
    def _table(self) -> Strategy:
        return read_strategy(Path(__file__).with_name(STRATEGY_FILE))


def _said(view: View) -> Node:
    claims = view.trick.claims[view.declarer], view.trick.claims[1 - view.declarer]
    return tuple(claim for claim in claims if claim in RANKS)


def _move(turn: Turn[View], action: str) -> str:
    if action == YIELD:
        return next(move for move in turn.moves if move != CHALLENGE)
    return action if action == CHALLENGE else f"claim {action}"


def _simple_step(turn: Turn[View]) -> str:
    """Any card from the hand; and a trick that was won is kept unless it is worth less than nothing."""
    if turn.view.phase is Phase.SPOILS:
        return "take" if sum(POINTS[rank] for rank in turn.view.trick.cards) >= 0 else "give"
    return f"play {turn.rng.choice(turn.view.hands[turn.seat])}"


def _plain(turn: Turn[View], lies: float, doubts: Callable[[str], float]) -> str:
    """Play by rule of thumb. A lie is high for a card worth having, and low for an ace."""
    view, said = turn.view, _said(turn.view)
    if view.phase in (Phase.LEAD, Phase.FOLLOW, Phase.SPOILS):
        return _simple_step(turn)
    if said and turn.rng.random() < doubts(said[-1]):
        return CHALLENGE
    if view.phase is Phase.ANSWER:
        return _move(turn, YIELD)
    card = view.trick.cards[turn.seat]
    if card not in said and turn.rng.random() >= lies:
        return f"claim {card}"
    fibs = [rank for rank in ("23j" if card == "a" else "qka") if rank not in (card, *said)]
    return f"claim {turn.rng.choice(fibs)}"


def _crafty(turn: Turn[View]) -> str:
    """Counts cards, tells the truth but for the odd low card, and challenges by what is left."""
    unseen, card = turn.view.unseen(1 - turn.seat), turn.view.trick.cards[turn.seat]
    return _plain(turn, 0.35 * (card in ("2", "3", "a")), lambda claim: (1, 0.3, 0.1)[unseen[claim]])
