"""Bots for Bluffer's Park.

Easy meets with any fair card, tells the truth and believes what it hears. Medium counts cards: it imagines
the hands that fit its memory, and prices each action, card and appeal against them. In a meeting it speaks
by the mixed strategy that regret minimisation finds (model.py). Hard plays what self-play found for
the whole match (sight.py).
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import exp
from random import Random

from tabletop.bots import Turn
from tabletop.bots.habits import mixed
from tabletop.bots.network import Trained
from tabletop.bots.solver import Strategy, solve
from tabletop.engine import parse
from tabletop.engine.chance import draw

from ..rules import State, memory
from ..rules.cards import RANK, WORTH, ranks
from ..rules.memory import HAND, LAID
from ..rules.view import FINE, HAND_LIMIT, LANDSLIDE, QUORUM, Phase, View
from . import sight
from .model import CARD, MeetingModel, Stakes
from .reasons import reason
from .styles import spot_of, styled

ITERATIONS = 60_000
IMAGINED = 24
MEAN_RANK = 3
TEMPERATURE = 0.04
CANDOUR = 0.15  # how often medium simply tells the truth, where the solved strategy would always boast

# All in votes.
KEEP = (0.2, 0.2, 0.25, 0.4, 0.7, 1.0)  # holding a card of each worth
QUORUM_BONUS, LANDSLIDE_BONUS = 0.5, 4.0
LEGWORK = 0.55
APPEAL = 0.05  # each rank in hand, once a vote is near

KEPT = 0.2  # a rival keeps its good cards, so a hand with a better best is likelier
HOPE = 0.7  # the same, where the rival has asked for the meeting
LEADS_GOOD, LEADS_POOR = 0.9, 0.3  # how often a rival brings its best card and not its worst
CONCEDED = 0.5  # how often the loser of a meeting has conceded it, and drawn
VOTE_AT = 0.72  # the chance of surviving an appeal that is worth the risk

Hands = Sequence[Sequence[str]]


class GameBrain(Trained[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits = 8
    stakes = 0.4
    members, units, training, sparring, rarest = 1, (192, 128), 90_000_000, 15, 0.004
    reach = 0  # a match that may end soon may also run long
    pace = 20_000
    matches = 100

    def easy(self, turn: Turn[View]) -> str:
        view, seat = turn.view, turn.seat
        if view.phase is Phase.ACTION:
            if "vote" in turn.moves and len(view.hand(seat)) >= len(view.hand(1 - seat)):
                return "vote"
            return _first_of(turn, "meet", "steal", "legwork") if view.best(seat) >= 3 else "legwork"
        if view.phase is Phase.PLAY:
            return f"play {_by_worth(view.hand(seat), seat)[-1]}"
        return "done" if view.phase is Phase.SWAP else _in_style("honest", "trusting", turn)

    def medium(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.ACTION:
            return _action(turn)
        if view.phase is Phase.PLAY:
            assert view.meeting
            values = _cards(view, view.meeting.steal, _brought(turn, _rival_hands(turn)))
            return f"play {mixed(values, TEMPERATURE, turn.rng)}"
        return _in_style("honest" if turn.rng.random() < CANDOUR else "solved", "solved", turn)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_in_style, "solved", "call"),
            "never-challenge": partial(_in_style, "solved", "trusting"),
            "always-lie": partial(_in_style, "liar", "solved"),
            "never-lie": partial(_in_style, "honest", "solved"),
            "crafty": partial(_in_style, "boastful", "wary"),
            "farm-copy": self.by_a_copy,
        }

    def solve(self) -> Strategy:
        return {
            situation: mix
            for bluff_draws in (False, True)
            for situation, mix in solve(MeetingModel(bluff_draws), ITERATIONS, Random(0)).items()
        }


def _first_of(turn: Turn[View], *moves: str) -> str:
    return next(move for move in moves if move in turn.moves)


def _by_worth(hand: Sequence[str], seat: int) -> list[str]:
    return sorted(hand, key=lambda card: (WORTH[seat][card], RANK[card]))


def _in_style(claiming: str, answering: str, turn: Turn[View]) -> str:
    """Rules of thumb, with a style for what is said in a meeting."""
    view, seat = turn.view, turn.seat
    hand = _by_worth(view.hand(seat), seat)
    match view.phase:
        case Phase.ACTION:
            return _thumb(turn)
        case Phase.PLAY:
            asked = seat == view.active
            return f"play {hand[-1] if asked or view.best(seat) >= 3 else hand[0]}"
        case Phase.CLAIM | Phase.STANCE:
            assert view.meeting
            speaks = view.phase is Phase.CLAIM
            spot = spot_of(view.meeting, seat, WORTH[seat][view.laid(seat)], speaks)
            style = claiming if speaks else answering
            return draw(styled(style, spot, view.terms.edition.bluff_draws), turn.rng)
        case Phase.PENALTY:
            cheap = len(hand) > FINE and all(WORTH[1 - seat][card] < 3 for card in _gifts(hand, seat)[:FINE])
            return _first_of(turn, *(("pay cards",) if cheap else ()), "pay vote", "pay cards")
        case Phase.GIVE:
            return f"give {_gifts(hand, seat)[0]}"
    if max(view.votes) >= QUORUM:  # an appeal is near, and there every rank counts
        worst, useful = min(hand, key=RANK.__getitem__), RANK
    else:
        worst, useful = hand[0], WORTH[seat]
    return "done" if view.phase is Phase.SWAP and useful[worst] >= 3 else f"discard {worst}"


def _gifts(hand: Sequence[str], seat: int) -> list[str]:
    return sorted(hand, key=lambda card: WORTH[0][card] + WORTH[1][card] + WORTH[seat][card] / 2)


def _thumb(turn: Turn[View]) -> str:
    view, seat = turn.view, turn.seat
    held, best = len(view.hand(1 - seat)), view.best(seat)
    if "vote" in turn.moves and ranks(view.hand(seat)) > MEAN_RANK * held:
        return "vote"
    if best == 5 or not held:
        return _first_of(turn, "steal", "meet", "legwork")
    return _first_of(turn, "meet", "steal", "legwork") if best == 4 else "legwork"


def _rival_hands(turn: Turn[View]) -> Hands:
    """Hands that fit the seat's memory. A card that the rival has laid comes first."""
    view, rival = turn.view, 1 - turn.seat
    sizes = [len(cards) for cards in view.zones]
    deals = (memory.dealt(view.memory, sizes, turn.rng) for _ in range(max(2, int(IMAGINED * turn.effort))))
    return [zones[LAID[rival]] + zones[HAND[rival]] for zones in deals]


def _brought(turn: Turn[View], hands: Hands) -> dict[int, float]:
    """What the card that the rival brings to a meeting is likely to be worth."""
    view, rival = turn.view, 1 - turn.seat
    weights: dict[int, float] = {}
    for hand in hands:
        worths = [WORTH[rival][card] for card in hand]
        best = max(worths)
        if view.active == rival:  # nobody asks for a meeting without hope of winning it
            likelihood, leads = exp(HOPE * min(best, 4)), LEADS_GOOD
        else:
            likelihood, leads = exp(KEPT * best), LEADS_GOOD if best >= 3 else LEADS_POOR
        for worth, share in ((best, leads), (min(worths), 1 - leads)):
            weights[worth] = weights.get(worth, 0.0) + likelihood * share
    total = sum(weights.values())
    return {worth: weight / total for worth, weight in weights.items()}


def _standing(votes: int) -> float:
    return votes + QUORUM_BONUS * (votes >= QUORUM) + LANDSLIDE_BONUS * (votes >= LANDSLIDE)


def _stakes(view: View, steal: bool) -> Stakes:
    seats = view.actor, 1 - view.actor
    gains = [_standing(view.votes[seat] + 1) - _standing(view.votes[seat]) for seat in seats]
    drops = [_standing(view.votes[seat]) - _standing(max(0, view.votes[seat] - 1)) for seat in seats]
    win, loss = ((gains[i] + drops[1 - i] if drops[1 - i] else 0.0) if steal else gains[i] for i in (0, 1))
    fine, rival_fine = (drops[i] or float(len(view.hand(seat)) >= FINE) for i, seat in enumerate(seats))
    card, rival_card = (CARD * (0.5 if len(view.hand(seat)) >= HAND_LIMIT - 1 else 1) for seat in seats)
    return Stakes(win, loss, fine, rival_fine, card, rival_card, view.terms.edition.bluff_draws)


def _cards(view: View, steal: bool, brought: Mapping[int, float]) -> dict[str, float]:
    """What a meeting comes to with each card in hand, roughly."""
    seat, stakes = view.actor, _stakes(view, steal)
    first = (seat == view.active) != steal
    won = CONCEDED * stakes.granted() + (1 - CONCEDED) * stakes.win
    lost = CONCEDED * stakes.conceded() - (1 - CONCEDED) * stakes.loss
    spent = sum(n * KEEP[worth] for worth, n in brought.items())
    values = {}
    for card in view.hand(seat):
        wins = sum(n for worth, n in brought.items() if WORTH[seat][card] + first > worth)
        values[card] = wins * won + (1 - wins) * lost + spent - _keep(view, card)
    return values


def _keep(view: View, card: str) -> float:
    appeal = APPEAL * RANK[card] if max(view.votes) >= QUORUM - 1 else 0.0
    return KEEP[WORTH[view.actor][card]] + appeal


def _action(turn: Turn[View]) -> str:
    view, seat = turn.view, turn.seat
    hand, hands = view.hand(seat), _rival_hands(turn)
    if "vote" in turn.moves and sum(ranks(held) <= ranks(hand) for held in hands) >= VOTE_AT * len(hands):
        return "vote"
    poor = sorted(KEEP[WORTH[seat][card]] for card in hand)[:2]
    values = {"legwork": LEGWORK * (len(hand) < HAND_LIMIT) + sum(max(0.0, CARD - keep) for keep in poor)}
    for move in ("meet", "steal"):
        if move not in turn.moves:
            continue
        if view.hand(1 - seat):
            values[move] = max(_cards(view, move == "steal", _brought(turn, hands)).values())
        else:
            values[move] = _stakes(view, move == "steal").granted()
    return mixed(values, TEMPERATURE, turn.rng)
