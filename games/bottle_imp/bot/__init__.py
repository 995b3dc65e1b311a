"""The bots of The Imp's Bottle.

`easy` knows to give its lowest cards away, and then takes every trick that it can, whatever the price.
`medium` slips low cards under higher ones, and buys the bottle only while it can be sold. `hard` plays each
card out to the end of the round in imagined deals. These fit what was passed and who failed to follow, and
give the imp low cards as often as each rival has been seen to.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from tabletop.bots import Brain, Turn, race
from tabletop.bots.habits import rate
from tabletop.engine import parse
from tabletop.engine.fitting import mask

from ..rules import ANY_CARD, HIDDEN, IMP, Phase, State, View
from ..rules.cards import COINS, SUIT, winning
from .instinct import LOW, Playout, follow, give, lead
from .reasons import reason

PLAYOUTS = 700


class GameBrain(Brain[State, View]):
    pace = 100_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        cards, view = _cards(turn), turn.view
        if view.phase is Phase.EXCHANGE:
            return cards[min(cards)]
        wins = [card for card in cards if winning((*view.trick.cards, card), view.price) == card]
        return cards[max(wins) if wins else min(cards)]

    def medium(self, turn: Turn[View]) -> str:
        cards = _cards(turn)
        return cards[_by_thumb(turn.view, mask(cards))]

    def hard(self, turn: Turn[View]) -> str:
        cards, view = _cards(turn), turn.view
        rivals = len(view.totals) - 1
        weights = [1.0 if owner == turn.seat else -1 / rivals for owner in view.owners]
        dumping, could_hold = dumping_rates(view), view.could_hold()

        def world() -> Playout:
            return Playout(_believed(view, dumping, could_hold, turn.rng))

        def worth(playout: Playout, card: int) -> float:
            return sum([weight * score for weight, score in zip(weights, playout.scores(card), strict=True)])

        choices = _worth_giving(sorted(cards)) if view.phase is Phase.EXCHANGE else list(cards)
        return cards[
            race([_by_thumb(view, mask(cards)), *choices], world, worth, int(PLAYOUTS * turn.effort))
        ]

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move, _unseen(turn.view))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-high": lambda turn: _cards(turn)[max(_cards(turn))],
            "always-low": lambda turn: _cards(turn)[min(_cards(turn))],
            "crafty": self._crafty,
        }

    def _crafty(self, turn: Turn[View]) -> str:
        """Sound play, except that a hand which is stuck with the bottle keeps coins from everyone else."""
        view = turn.view
        stuck = view.holder == view.place and not _unseen(view) & (1 << view.price) - 1
        return self.easy(turn) if stuck else self.medium(turn)


def dumping_rates(view: View) -> list[float]:
    """For each place, how likely its seat is to have given the imp a low card."""
    rates = []
    for seat in view.owners:
        gifts = [
            line.imp[place] for line in view.sheet for place, owner in enumerate(view.owners) if owner == seat
        ]
        rates.append(rate(sum(card <= LOW for card in gifts), len(gifts), usual=0.8, trust=2))
    return rates


def _cards(turn: Turn[View]) -> dict[int, str]:
    return {parse(move).numbers[0]: move for move in turn.moves}


def _unseen(view: View) -> int:
    """The cards that another place may still play."""
    gone = [*view.hands[view.place], *(given[IMP] for given in view.gifts if given)]
    return ANY_CARD & ~mask(card for cards in (gone, *view.played()) for card in cards)


def _by_thumb(view: View, legal: int) -> int:
    if view.phase is Phase.EXCHANGE:
        return give(legal, len(view.gifts[view.place]))
    leader, cards, price = view.trick
    if not cards:
        return lead(legal, price, _unseen(view))
    best = winning(cards, price)
    friendly = view.owners[(leader + cards.index(best)) % len(view.owners)] == view.seat
    return follow(legal, best, price, _unseen(view), friendly)


def _worth_giving(hand: Sequence[int]) -> list[int]:
    """The three lowest cards, and the poorest card of the shortest colour."""
    suits = [SUIT[card] for card in hand]
    return [*hand[:3], min(hand, key=lambda card: (suits.count(SUIT[card]), COINS[card]))]


def _believed(view: View, dumping: Sequence[float], could_hold: Sequence[int], rng: Random) -> State:
    """A deal in which the rivals' unseen gifts are low cards, as often as is their habit."""
    state = State.imagine(view, rng)
    passed = {card for given in view.gifts for card in given}
    for place, given in enumerate(view.gifts):
        if HIDDEN not in given or rng.random() > dumping[place]:
            continue
        hand, gifts = state.hands[place], list(state.gifts[place])
        if view.phase is Phase.EXCHANGE:
            hand += gifts
            for gift in range(len(gifts)):
                gifts[gift] = give(mask(hand), gift)
                hand.remove(gifts[gift])
        elif gifts[IMP] > LOW:
            swaps = [
                (cards, index)
                for cards, allowed in zip(state.hands, could_hold, strict=True)
                for index, card in enumerate(cards)
                if card <= LOW and card not in passed and allowed >> gifts[IMP] & 1
                if not any(card in known for known in view.hands)
            ]
            if swaps:
                cards, index = rng.choice(swaps)
                cards[index], gifts[IMP] = gifts[IMP], cards[index]
        state.gifts[place] = tuple(gifts)
    return state
