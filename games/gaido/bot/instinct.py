"""Rules of thumb for Gaido, as tables, and a day played out by them."""

from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from functools import cache
from statistics import fmean

from ..rules import TOKENS, Phase, State
from ..rules.cards import ARROWS, END, TURNS, Laid, Sides, claims, feet, payout

# A top card is a number here, for speed: four feet to each rank, and then these two.
EMPTY, ENDED = 16, 17
USELESS = -99.0
Act = tuple[int, int]  # a card and its foot, an end card and its land, or one of these
PASS, DISCARD, TURN = -1, -2, -3  # a turn comes with the top card that it makes


class Stance(IntEnum):
    """How a seat sees the chance that it, and not a rival, will end a journey."""

    NAIVE = 0  # forgets the quarter turn
    NO_END = 1
    AN_END = 2
    EVERY_END = 3


MY_TURN = {Stance.NO_END: 0.15, Stance.AN_END: 0.4, Stance.EVERY_END: 1.0}
END_CARD_WORTH = 0.8  # in tokens of lead, while a better journey may yet come
CARD_WORTH = 0.05  # a rank: a high card can cover more later


def code(laid: Laid) -> int:
    return (laid.card & 3) * 4 + laid.foot


def _laid(top: int) -> Laid:
    return Laid(top >> 2, top & 3)


def lead(tokens: Sequence[int], seat: int) -> float:
    """How far a seat is ahead of its average rival."""
    return tokens[seat] - (sum(tokens) - tokens[seat]) / (len(tokens) - 1)


@cache
def best_turn(top: int, ender: int, sides: Sides) -> Laid:
    turned = [_laid(top).turned(way) for way in TURNS]
    return max(turned, key=lambda laid: lead(payout(laid, ender, sides, TOKENS), ender))


@cache
def gain(top: int, ender: int, seat: int, sides: Sides) -> float:
    """The lead that a seat gains when `ender` ends this journey in its own favour."""
    return lead(payout(best_turn(top, ender, sides), ender, sides, TOKENS), seat)


def _prospect(top: int, seat: int, sides: Sides, stance: Stance) -> float:
    if top == EMPTY:
        return 0.0
    if stance is Stance.NAIVE:
        return _laid(top).arrows(sides[seat]) / 2
    theirs = fmean(gain(top, rival, seat, sides) for rival in range(len(sides)) if rival != seat)
    return MY_TURN[stance] * gain(top, seat, seat, sides) + (1 - MY_TURN[stance]) * theirs


def _best_lay(card: int, top: int, seat: int, sides: Sides, stance: Stance) -> tuple[float, int]:
    if top == ENDED:
        return 0.0, 0  # a discard changes nothing
    before = _prospect(top, seat, sides, stance) + CARD_WORTH * card
    ways = _ways(card, top, seat, sides)
    lays = [(_prospect(card * 4 + foot, seat, sides, stance) - before, foot) for _, foot in ways]
    return max(lays, default=(USELESS, 0))


@cache
def _tables(sides: Sides) -> tuple[list[list[list[list[tuple[float, int]]]]], list[list[float]]]:
    """The best lay by seat, stance, rank and top card; and the worth of an ending by seat and top card."""
    seats, tops = range(len(sides)), range(ENDED + 1)
    lays = [
        [
            [[_best_lay(rank - 1, top, seat, sides, stance) for top in tops] for rank in ARROWS]
            for stance in Stance
        ]
        for seat in seats
    ]
    ends = [
        [gain(top, seat, seat, sides) * 1.5 - END_CARD_WORTH if top < EMPTY else USELESS for top in tops]
        for seat in seats
    ]
    return lays, ends


@cache
def _ways(card: int, top: int, seat: int, sides: Sides) -> list[Act]:
    """One of each set of ways to lay a card that come to the same, now and after a turn."""
    ways: dict[Hashable, Act] = {}
    for foot in feet(card, None if top == EMPTY else _laid(top), sides[seat]):
        laid = Laid(card, foot)
        after = frozenset(tuple(map(laid.turned(way).arrows, sides)) for way in TURNS)
        ways.setdefault((tuple(map(laid.arrows, sides)), after), (card, foot))
    return list(ways.values())


class Day:
    """The rest of a day in one imagined world, with the deck in a fixed order."""

    def __init__(
        self, state: State, naive: Sequence[bool], judge: Callable[[tuple[int, ...]], Sequence[float]] = tuple
    ) -> None:
        self.lays, self.ends = _tables(state.sides)
        self.actor, self.sides, self.naive, self.judge = state.actor, state.sides, naive, judge
        self.hands, self.deck = [hand.copy() for hand in state.hands], state.deck.copy()
        self.tops = [code(laid[-1]) if laid else EMPTY for laid in state.journeys]
        for land in state.ended:
            self.tops[land] = ENDED
        self.turning = state.journeys[state.ended[-1]][-1] if state.phase is Phase.TURN else None
        self.open = len(self.tops) - len(state.ended) + bool(self.turning)
        self.pool, self.tokens = state.pool, state.tokens.copy()

    def choice(self) -> Act:
        """What the rules of thumb play. They look at no other hand."""
        seat, hand, tops = self.actor, self.hands[self.actor], self.tops
        held = hand.count(END)
        lays = self.lays[seat][0 if self.naive[seat] else 1 if not held else 2 if held < self.open else 3]
        best, act = USELESS, (PASS, 0)
        for card in hand:
            if card != END:
                top = tops[card >> 2]
                worth, foot = lays[card & 3][top]
                if worth > best:
                    best, act = worth, (DISCARD if top == ENDED else card, foot)
        if held:
            ends = self.ends[seat]
            for land, top in enumerate(tops):
                if ends[top] > best:
                    best, act = ends[top], (END, land)
        return act

    def moves(self) -> list[Act]:
        """A naive seat is taken to keep to its rule of thumb."""
        if self.turning:
            return [(TURN, code(self.turning.turned(way))) for way in TURNS]
        if not (self.open and self.pool):
            return []
        acts = [self.choice()]
        for card in () if self.naive[self.actor] else self.hands[self.actor]:
            if card == END:
                acts += [(END, land) for land, top in enumerate(self.tops) if top < EMPTY]
            elif (top := self.tops[card >> 2]) == ENDED:
                acts.append((DISCARD, 0))
            else:
                acts += _ways(card, top, self.actor, self.sides)
        return list(dict.fromkeys(acts))

    def step(self, move: Act) -> None:
        (card, where), hand, tops = move, self.hands[self.actor], self.tops
        if card == END:
            hand.remove(END)
            self._pay(best_turn(tops[where], self.actor, self.sides))
            tops[where] = ENDED
        elif card >= 0:
            hand.remove(card)
            tops[card >> 2] = (card & 3) * 4 + where
        elif card == DISCARD:
            hand.remove(next(one for one in hand if one != END and tops[one >> 2] == ENDED))
        elif card == TURN:
            self._pay(_laid(where))
        self.actor = (self.actor + 1) % len(self.hands)
        if self.deck:
            self.hands[self.actor].append(self.deck.pop())

    def finish(self) -> Sequence[float]:
        while self.open and self.pool:
            self.step(self.choice())
        return self.judge(tuple(self.tokens))

    def _pay(self, top: Laid) -> None:
        self.open, self.turning = self.open - 1, None
        for seat, arrows in claims(top, self.actor, self.sides):
            taken = min(arrows, self.pool)
            self.pool -= taken
            self.tokens[seat] += taken
