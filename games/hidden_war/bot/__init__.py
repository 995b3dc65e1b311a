"""Easy mostly tells the truth, and doubts high claims. Medium plays the solved strategy for one trick.
Hard starts from that, counts the cards, weighs what steals will do to each pile, and reads habits.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import product
from math import log
from pathlib import Path
from random import Random

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.solver import STRATEGY_FILE, Strategy, read_strategy, solve
from tabletop.bots.theories import credence, shares
from tabletop.engine.chance import draw
from tabletop.engine.words import signed

from ..rules import HAND, HIDDEN, POINTS, RANKS, TRICKS, WORDS, Phase, State, Trick, View
from .trick import CHALLENGE, YIELD, Node, OneTrick, ending, situation

ITERATIONS = 150_000
SLIP = 0.06  # how often anyone acts out of character
COOL = 0.12  # a choice this many points worse is made e times less often
MODEL = OneTrick()

# A theory of the rival: how it picks its claims, and how often it challenges. None is the solved strategy.
Theory = tuple[str | None, float | None]
THEORIES: dict[Theory, float] = {
    (None, None): 12.0,
    **{("truth", rate): 1.5 for rate in (0.0, 0.25, 0.6, 1.0)},
    **dict.fromkeys(product(("lie", "any", "half"), (0.0, 0.25, 0.6, 1.0)), 0.5),
    **dict.fromkeys(product(("2", "a"), (0.0, 1.0)), 0.2),
}


class GameBrain(Brain[State, View]):
    pace = 50_000

    def easy(self, turn: Turn[View]) -> str:
        return _plain(turn, lies=0.3, doubts=lambda claim: 0.4 if claim in "ka" else 0.15)

    def medium(self, turn: Turn[View]) -> str:
        view, said = turn.view, _said(turn.view)
        if view.phase in (Phase.LEAD, Phase.FOLLOW, Phase.SPOILS):
            return _simple_step(turn)
        if said and not _unseen(view)[said[-1]]:
            return CHALLENGE
        return _move(turn, draw(self._table[situation(view.trick.cards[turn.seat], *said)], turn.rng))

    def hard(self, turn: Turn[View]) -> str:
        view, reader = turn.view, _Reader(self._table, turn.view)
        role, card = int(turn.seat != view.declarer), view.trick.cards[turn.seat]
        if view.phase is Phase.SPOILS:
            points = sum(POINTS[rank] for rank in view.trick.cards)
            return (
                "take" if reader.outlook(points, True, None) > reader.outlook(points, False, None) else "give"
            )
        if not card:
            # A card that would do as well in the other role can wait.
            hand = dict.fromkeys(view.hands[turn.seat])
            gains = {rank: reader.worth(role, rank) - reader.worth(1 - role, rank) for rank in hand}
            return f"play {mixed(gains, 2 * COOL, turn.rng)}"
        said = _said(view)
        usual = self._table[situation(card, *said)]
        worths = reader.choices(role, card, said, reader.beliefs(role, said))
        return _move(
            turn,
            mixed({a: w + COOL * log(usual.get(a, 0) + 0.03) for a, w in worths.items()}, COOL, turn.rng),
        )

    def reason(self, turn: Turn[View], move: str) -> str:
        view, said = turn.view, _said(turn.view)
        if move == CHALLENGE and not _unseen(view)[said[-1]]:
            return f"You have seen both of their {WORDS[said[-1]].split()[1]}s, so this is a lie."
        if view.phase is Phase.SPOILS:
            return f"These two cards are worth {signed(sum(POINTS[rank] for rank in view.trick.cards))}."
        return ""

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_plain, lies=0.3, doubts=lambda _: 1),
            "never-challenge": partial(_plain, lies=0.3, doubts=lambda _: 0),
            "always-lie": partial(_plain, lies=1, doubts=lambda _: 0.4),
            "never-lie": partial(_plain, lies=0, doubts=lambda _: 0.4),
            "crafty": _crafty,
        }

    def solve(self) -> Strategy:
        return solve(MODEL, ITERATIONS, Random(1))

    @property
    def _table(self) -> Strategy:
        return read_strategy(Path(__file__).with_name(STRATEGY_FILE))


class _Reader:
    """What hard makes of a view: the rival's likely cards and habits, and the worth of each choice."""

    def __init__(self, table: Strategy, view: View) -> None:
        self._table, self._view, self._me = table, view, view.actor
        self._unseen = _unseen(view)
        self._theories = credence(
            THEORIES, lambda theory: map(partial(self._chance, theory), enumerate(view.past))
        )
        self._says = cache(self._mixture)
        self.outlook = cache(self._outlook)

    def beliefs(self, role: int, said: Node) -> dict[str, float]:
        """The rival's card, given what it has said."""
        weights = {rank: float(copies) for rank, copies in self._unseen.items() if copies}
        for spoken in range(1 - role, len(said), 2):
            weights = {rank: w * self._says(rank, said[:spoken])[said[spoken]] for rank, w in weights.items()}
        return shares(weights)

    def choices(self, role: int, card: str, said: Node, cards: dict[str, float]) -> dict[str, float]:
        return {
            action: self._value(role, card, (*said, action), cards)
            for action in MODEL.actions(("", "", *said))
        }

    def worth(self, role: int, card: str) -> float:
        """What a card would bring as the declarer's (role 0) or the responder's."""
        return self._value(role, card, (), self.beliefs(role, ()))

    def _value(self, role: int, card: str, said: Node, cards: dict[str, float]) -> float:
        """The worth of a line of play, summed over the rival's cards by their weights."""
        if said and said[-1] in (CHALLENGE, YIELD):
            return sum(weight * self._end(role, card, rank, said) for rank, weight in cards.items())
        if len(said) % 2 == role:
            return max(self.choices(role, card, said, cards).values())
        return sum(
            self._value(
                role, card, (*said, action), {r: w * self._says(r, said)[action] for r, w in cards.items()}
            )
            for action in MODEL.actions(("", "", *said))
        )

    def _end(self, role: int, card: str, rank: str, said: Node) -> float:
        seat, challenged = ending((rank, card) if role else (card, rank), said)
        points, mine = POINTS[card] + POINTS[rank], seat == role
        if not challenged:
            return self.outlook(points, mine, None)
        ways = self.outlook(points, True, mine), self.outlook(points, False, mine)
        return max(ways) if mine else min(ways)

    def _outlook(self, points: int, i_take: bool, i_steal: bool | None) -> float:
        """The lead expected at the end. Steals move a share of each pile, good or bad, to the other seat."""
        view, left = self._view, TRICKS - len(self._view.past) - 1
        hidden = sum(POINTS[rank] * copies for rank, copies in self._unseen.items()) / max(
            1, sum(self._unseen.values())
        )
        lead = 0.0
        for seat, sign in ((self._me, 1), (1 - self._me, -1)):
            ranks = [rank for trick in view.past if trick.taker == seat for rank in trick.cards]
            takes, robbed = i_take == (sign > 0), i_steal == (sign < 0)
            worth = sum(POINTS.get(rank, hidden) for rank in ranks) + takes * points + left / 6
            size, steals = len(ranks) + 2 * takes + left, view.steals[1 - seat] + robbed + left * 0.2
            lost = min(1.0, steals / size) if size else 0.0
            lead += sign * (worth + 0.02 * size) * (1 - 2 * lost)
        return lead

    def _mixture(self, card: str, said: Node) -> dict[str, float]:
        mix = dict.fromkeys(MODEL.actions(("", "", *said)), 0.0)
        for theory, weight in self._theories.items():
            if weight > 0.01:
                for action, share in self._policy(theory, card, said).items():
                    mix[action] += weight * share
        return mix

    def _chance(self, theory: Theory, numbered: tuple[int, Trick]) -> float:
        """How likely the rival's part in a past trick was."""
        number, trick = numbered
        declarer, rival = number % 2, 1 - self._me
        said = tuple(filter(None, (trick.claims[declarer], trick.claims[1 - declarer])))
        said += (YIELD if trick.shown is None else CHALLENGE,)
        cards = RANKS if trick.cards[rival] == HIDDEN else (trick.cards[rival],)
        total = 0.0
        for card in cards:
            chance = 1.0
            for spoken in range(int(rival != declarer), len(said), 2):
                chance *= self._policy(theory, card, said[:spoken])[said[spoken]]
            total += chance
        return total

    def _policy(self, theory: Theory, card: str, said: Node) -> dict[str, float]:
        if theory[0] is None:
            return _slipping(self._table[situation(card, *said)], said)
        return _habit(theory, card, said)


@cache
def _habit(theory: Theory, card: str, said: Node) -> dict[str, float]:
    manner, rate = theory[0], (theory[1] or 0) * bool(said)
    if len(said) == 2:
        return _slipping({CHALLENGE: rate, YIELD: 1 - rate}, said)
    ranks = [rank for rank in RANKS if rank not in said]
    favourite = manner if manner in RANKS else card
    others = 1.0 if manner in ("lie", "any", "half") or favourite not in ranks else 0.0
    weights = {rank: others for rank in ranks if rank != favourite}
    if favourite in ranks:
        weights[favourite] = {"lie": 0.0, "half": 5.0}.get(manner or "", 1.0)
    return _slipping(
        {CHALLENGE: rate, **{rank: (1 - rate) * share for rank, share in shares(weights).items()}}, said
    )


def _slipping(mix: Mapping[str, float], said: Node) -> dict[str, float]:
    actions = MODEL.actions(("", "", *said))
    return {action: (1 - SLIP) * mix.get(action, 0) + SLIP / len(actions) for action in actions}


def _said(view: View) -> Node:
    claims = view.trick.claims[view.declarer], view.trick.claims[1 - view.declarer]
    return tuple(claim for claim in claims if claim in RANKS)


def _unseen(view: View) -> dict[str, int]:
    """The rival's cards that have not been seen in past tricks."""
    gone = [trick.cards[1 - view.actor] for trick in view.past]
    return {rank: copies - gone.count(rank) for rank, copies in HAND.items()}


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
    unseen, card = _unseen(turn.view), turn.view.trick.cards[turn.seat]
    return _plain(turn, 0.35 * (card in ("2", "3", "a")), lambda claim: (1, 0.3, 0.1)[unseen[claim]])
