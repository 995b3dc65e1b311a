"""Rules of thumb for Gaido, as tables, and a day played out by them."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from statistics import fmean

from ..rules import TOKENS, State
from ..rules.cards import ARROWS, END, TURNS, Laid, Sides, claims, feet, land_of, payout

# A top card is a number here, for speed: four feet to each rank, and then these two.
EMPTY, ENDED = 16, 17
PASS = -1
USELESS = -99.0
Act = tuple[int, int]  # a card and its foot, or an end card and its land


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
    ways = feet(card, None if top == EMPTY else _laid(top), sides[seat])
    lays = [(_prospect(card * 4 + foot, seat, sides, stance) - before, foot) for foot in ways]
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


class Day:
    """The rest of a day in one imagined world, with the deck in a fixed order."""

    __slots__ = ("deck", "ends", "hands", "lays", "naive", "open", "pool", "sides", "tokens", "tops")

    def __init__(self, state: State, naive: Sequence[bool]) -> None:
        self.lays, self.ends = _tables(state.sides)
        self.sides = state.sides
        self.hands, self.deck = [hand.copy() for hand in state.hands], state.deck.copy()
        self.tops = [code(laid[-1]) if laid else EMPTY for laid in state.journeys]
        for land in state.ended:
            self.tops[land] = ENDED
        self.open = len(self.tops) - len(state.ended)
        self.pool, self.tokens, self.naive = state.pool, state.tokens.copy(), naive

    def choice(self, seat: int) -> Act:
        """What the rules of thumb play. They look at no other hand."""
        hand, tops = self.hands[seat], self.tops
        held = hand.count(END)
        lays = self.lays[seat][0 if self.naive[seat] else 1 if not held else 2 if held < self.open else 3]
        best, act = USELESS, (PASS, 0)
        for card in hand:
            if card != END:
                worth, foot = lays[card & 3][tops[card >> 2]]
                if worth > best:
                    best, act = worth, (card, foot)
        if held:
            ends = self.ends[seat]
            for land, top in enumerate(tops):
                if ends[top] > best:
                    best, act = ends[top], (END, land)
        return act

    def pay(self, top: Laid, ender: int) -> None:
        for seat, arrows in claims(top, ender, self.sides):
            taken = min(arrows, self.pool)
            self.pool -= taken
            self.tokens[seat] += taken

    def finish(self, seat: int, act: Act) -> list[int]:
        """Everyone's tokens at dusk, if the seat does this and all then go by rule of thumb."""
        hands, tops, deck, sides = self.hands, self.tops, self.deck, self.sides
        while True:
            card, where = act
            if card != PASS:
                hands[seat].remove(card)
                if card == END:
                    self.pay(best_turn(tops[where], seat, sides), seat)
                    tops[where] = ENDED
                    self.open -= 1
                elif tops[land_of(card)] != ENDED:
                    tops[card >> 2] = (card & 3) * 4 + where
            if not (self.open and self.pool):
                return self.tokens
            seat = (seat + 1) % len(hands)
            if deck:
                hands[seat].append(deck.pop())
            act = self.choice(seat)
