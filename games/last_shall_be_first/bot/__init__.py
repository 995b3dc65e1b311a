"""Bots for The Last Shall Be First.

Easy leads its high cards, and pays as soon as a chamber is open. Medium counts the cards, expects
high ones from its rivals and leans toward what beats them, passes when the next player cannot
outbid it, and spins on bad odds. Hard matches each rival's cards against
some styles of play, and plays the card that does better now than it would later. With two at the table it
plays an even mix, which cannot be exploited, and only bets a small purse on that card. At the revolver it
works the odds out (revolver.py).
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from math import exp, log

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.theories import blended, credence
from tabletop.bots.wagers import Wager, wager
from tabletop.engine import parse
from tabletop.engine.chance import draw, shuffled
from tabletop.engine.words import count

from ..rules import CHAMBERS, DECK, HIGHEST, LOWEST, Phase, State, View, taker, untied
from .revolver import choices

Cards = tuple[int, ...]  # sorted
Mix = Mapping[int, float]

STYLES = {
    "even": 0.25,
    "sly": 0.25,
    "greedy": 0.15,
    "high": 0.2,
    "highest": 0.05,
    "low": 0.05,
    "lowest": 0.05,
}
TILTS = {"even": 0.0, "high": 0.7, "highest": 4.0, "low": -0.7, "lowest": -4.0}
GREED = 0.15  # a card this much less likely to win the trick is e times rarer
GUILE = 0.2  # the same for a sly player, who expects high cards and plays what gains most by that
SLIP = 0.03  # one odd card does not rule a style out
DEALS, TRICKS = 8, 10  # hands that hard imagines for its rivals, and tricks that it tries in each
PURSE = 0.6  # in tricks: all that a lone rival can expect to gain by foreseeing the bets
HORIZON = 9
FRIGHT = 3  # the open chambers at which medium starts to spin
TEMPERATURE = 0.04


class GameBrain(Brain[State, View]):
    pace = 40_000
    matches = 4_000

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.CHOOSE:
            return _in_style("high", turn)
        return _first_of(turn, "pass", "spin", "pull") if turn.view.opened else "pull"

    def medium(self, turn: Turn[View]) -> str:
        return _in_style("sly", turn)

    def hard(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.CHOOSE and len(view.banks) == 2:
            bet = _bet(view.hands[turn.seat], view.past, turn.seat)
            return f"play {bet.choice}" if bet.made(turn.rng) else _in_style("even", turn)
        if view.phase is Phase.CHOOSE:
            return f"play {mixed(_advantages(turn), TEMPERATURE, turn.rng)}"
        order = sorted(view.living, key=lambda seat: (seat - turn.seat) % len(view.banks))
        horizon = HORIZON + int(turn.effort).bit_length() - 1
        moves = choices(tuple(view.banks[seat] for seat in order), view.opened, horizon)
        return max(moves, key=lambda move: moves[move][0])

    def reason(self, turn: Turn[View], move: str) -> str:
        view = turn.view
        if view.phase is Phase.CHOOSE:
            card = parse(move).numbers[0]
            twins = _others(view.hands[turn.seat], view.past).count(card)
            if not twins:
                return "No rival can tie this card, so only a better one can beat it."
            return f"A rival may tie it, with {twins} more unseen, but a varied order is hardest to beat."
        risk, price = f"1 in {CHAMBERS - view.opened}", count(len(view.living), "card")
        return {
            "pull": f"At {risk}, the risk is not yet worth the cards that you may need for worse odds.",
            "spin": f"One card eases the risk from {risk} to 1 in {CHAMBERS}.",
            "pass": f"For {price}, the next player faces the risk of {risk} in your place.",
        }[move]

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-high": partial(_in_style, "highest"),
            "always-low": partial(_in_style, "lowest"),
            "always-pay": lambda turn: _first_of(turn, "pass", "spin", self.medium(turn)),
            "never-pay": lambda turn: _first_of(turn, "pull", self.medium(turn)),
            "crafty": partial(_in_style, "even"),
            "farm-copy": self._by_a_copy,
        }

    def _by_a_copy(self, turn: Turn[View]) -> str:
        """A lone rival's hand is known, and so is its bet: this plays the card that costs it most."""
        view = turn.view
        if view.phase is not Phase.CHOOSE or len(view.banks) > 2:
            return self.hard(turn)
        bet = _bet(_others(view.hands[turn.seat], view.past), view.past, 1 - turn.seat)
        return f"play {bet.worst_reply()}"


def _first_of(turn: Turn[View], *moves: str) -> str:
    return next(move for move in moves if move in turn.moves)


def _in_style(style: str, turn: Turn[View]) -> str:
    view = turn.view
    if view.phase is Phase.CHOOSE:
        hand = view.hands[turn.seat]
        return f"play {draw(_mix(style, hand, _others(hand, view.past), len(view.banks) - 1), turn.rng)}"
    after = min(view.living, key=lambda seat: (seat - turn.seat - 1) % len(view.banks))
    passes, replies = (view.banks[seat] // len(view.living) for seat in (turn.seat, after))
    if passes > replies:
        return "pass"
    return _first_of(turn, "spin", "pull") if view.opened >= FRIGHT else "pull"


def _others(hand: Cards, past: Sequence[Cards]) -> Cards:
    """The cards that the holder of this hand has not seen."""
    gone = Counter([*hand, *(card for trick in past for card in trick)])
    return tuple(card for card, copies in DECK.items() for _ in range(copies - gone[card]))


@lru_cache(maxsize=16384)
def _mix(style: str, hand: Cards, others: Cards, rivals: int) -> Mix:
    if style in TILTS:
        keenness = {card: TILTS[style] * card for card in hand}
    else:
        even, high = (_mix(usual, others, (), rivals) for usual in ("even", "high"))
        keenness = {card: _prospect(card, even, rivals) / GREED for card in set(hand)}
        if style == "sly":
            keenness = {
                card: (_prospect(card, high, rivals) - _prospect(card, even, rivals)) / GUILE
                for card in keenness
            }
    weights = {card: hand.count(card) * exp(keen) for card, keen in keenness.items()}
    total = sum(weights.values())
    return {card: weights[card] / total for card in sorted(weights)}


def _prospect(card: int, mix: Mix, rivals: int) -> float:
    """Roughly how likely a card is to win a trick against rivals who each play this mix."""
    if rivals == 1:
        return sum(share for face, share in mix.items() if taker((card, face)) == 0)
    alone = {face: rivals * share * (1 - share) ** (rivals - 1) for face, share in mix.items()}
    odds = (1 - mix.get(card, 0.0)) ** rivals
    if card == LOWEST:
        return odds * alone.get(HIGHEST, 0.0)
    for face in range(card + 1, HIGHEST + 1) if card < HIGHEST else (LOWEST,):
        odds *= 1 - alone.get(face, 0.0)
    return odds


def _next_card(past: Sequence[Cards], seat: int, hand: Cards, rivals: int) -> Mix:
    """What a rival with this hand is likely to play, by the style that fits its past tricks."""
    before = []
    held = hand
    for number in reversed(range(len(past))):
        card = past[number][seat]
        held = tuple(sorted((*held, card)))
        before.append((card, held, _others(held, past[:number])))

    def fit(style: str) -> Iterator[float]:
        return (SLIP + _mix(style, held, others, rivals)[card] for card, held, others in before)

    others = _others(hand, past)
    return blended(credence(STYLES, fit), lambda style: _mix(style, hand, others, rivals))


@lru_cache(maxsize=16384)
def _gains(rivals: Cards, all_untied: bool) -> Mapping[int, float]:
    """For each card played against these: what it banks, less what the average rival does."""
    gains = {}
    for card in DECK:
        trick = (card, *rivals)
        winner, spoils = taker(trick), len(untied(trick)) if all_untied else 1
        gains[card] = 0.0 if winner is None else spoils if winner == 0 else -spoils / len(rivals)
    return gains


def _advantages(turn: Turn[View]) -> dict[int, float]:
    """For each card in hand: what it gains now, less what it would gain in a later trick."""
    view, rng = turn.view, turn.rng
    hand = view.hands[turn.seat]
    rivals = [seat for seat in range(len(view.banks)) if seat != turn.seat]
    now, later = Counter[Cards](), Counter[Cards]()
    for _ in range(max(1, int(DEALS * turn.effort))):
        unseen = shuffled(Counter(_others(hand, view.past)), rng)
        hands = {seat: tuple(sorted(unseen.pop() for _ in hand)) for seat in rivals}
        mixes = [_next_card(view.past, seat, held, len(rivals)) for seat, held in hands.items()]
        soon = [rng.choices(list(mix), list(mix.values()), k=TRICKS) for mix in mixes]
        now.update(tuple(sorted(trick)) for trick in zip(*soon, strict=True))
        anytime = [rng.choices(held, k=TRICKS) for held in hands.values()]
        later.update(tuple(sorted(trick)) for trick in zip(*anytime, strict=True))
    weights = {trick: (now[trick] - later[trick]) / now.total() for trick in now | later}
    return {
        card: sum(n * _gains(trick, view.all_untied)[card] for trick, n in weights.items())
        + TEMPERATURE * log(hand.count(card))
        for card in dict.fromkeys(hand)
    }


@lru_cache(maxsize=256)
def _bet(hand: Cards, past: tuple[Cards, ...], seat: int) -> Wager[int, int]:
    """For two, where the whole deck is dealt and so the rival's hand is known. The gains are in tricks."""
    theirs, purse, size = _others(hand, past), PURSE, len(hand)
    if past:
        purse = _bet(tuple(sorted((*hand, past[-1][seat]))), past[:-1], seat).settled(past[-1][1 - seat])
    takes = {(own, other): _gains((other,), False)[own] for own in hand for other in theirs}
    rows = {own: sum(takes[own, other] for other in theirs) for own in hand}
    columns = {other: sum(takes[own, other] for own in hand) for other in theirs}
    pairs = sum(rows[own] for own in hand)

    def gain(own: int, other: int) -> float:
        """This trick and the rest in any order, less all of them in any order."""
        rest = pairs - rows[own] - columns[other] + takes[own, other]
        return takes[own, other] + rest / max(1, size - 1) - pairs / size

    gains = {own: {other: gain(own, other) for other in columns} for own in rows}
    return wager(purse, gains, _next_card(past, 1 - seat, theirs, 1))
