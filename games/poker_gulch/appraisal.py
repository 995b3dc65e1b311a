"""What a hand of dice is worth in points, and what part of one is worth with some rolls still to come."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random
from statistics import fmean
from typing import TypeVar

from .cards import BACKS, CARDS, DEED_BACK, DOG, DYNAMITE, STORE_BACK, STORE_DECK, TAB, without, worth
from .dice import ACE, FACES, HAND, Dice, joined, parts, strength
from .town import FEE, HALL, SHOP, STAR, View, deeds_due

C = TypeVar("C", int, tuple[int, ...])  # a claim to a place

DOLLAR = 0.6  # half a point, and a little for the dice that it can buy
TRICK = 1.5
UNKNOWN = {DEED_BACK: 3.0, STORE_BACK: 3.5}
NUGGETS_A_ROUND, DEEDS_A_ROUND = 2.5, 2.0
FURTHEST = 3  # rolls looked ahead


@cache
def rolls(dice: int) -> tuple[tuple[Dice, float], ...]:
    """Each way that so many dice can fall, and its chance."""
    return tuple(
        (roll, factorial(dice) / prod(map(factorial, Counter(roll).values())) / len(FACES) ** dice)
        for roll in combinations_with_replacement(FACES, dice)
    )


@cache
def futures(kept: Dice) -> tuple[tuple[float, tuple[Dice, ...]], ...]:
    """For each roll of the other dice: its chance, and what the kept dice can become, the whole hand last."""
    return tuple(
        (chance, tuple(joined(kept, part) for part in parts(roll)[1:]))
        for roll, chance in rolls(HAND - len(kept))
    )


def rounds_left(view: View) -> float:
    """About how many rounds will follow this one."""
    return max(0.0, min(view.mine / NUGGETS_A_ROUND, (view.deeds_left + len(view.row)) / DEEDS_A_ROUND) - 1)


def card_value(view: View, card: str) -> float:
    if card in BACKS:
        return UNKNOWN[card]
    return CARDS[card].points or TRICK * min(1, rounds_left(view) / 2) * (1.4 if card == DYNAMITE else 1)


def best_of(values: Sequence[float], draws: int) -> float:
    """The mean of the best of so many draws from these, without putting any back."""
    mean, missed = 0.0, 1.0
    for rank, value in enumerate(sorted(values, reverse=True)):
        hit = missed * min(1, draws / (len(values) - rank))
        mean, missed = mean + hit * value, missed - hit
    return mean


def loot(view: View, victim: int, queens: int) -> float:
    hand = view.hands[victim]
    return 0.5 if DOG in hand else best_of([card_value(view, card) for card in hand], queens)


def prizes(view: View, seat: int) -> list[list[float]]:
    """What each place is worth to a seat, by its number of that place's face; for the hall, of aces."""
    rivals = [other for other in range(len(view.money)) if other != seat]
    swing = 1 + 1 / len(rivals)  # what is taken from a rival counts against it too
    seen = (card for cards in (*view.hands, *view.laid) for card in cards)
    shelf = [card_value(view, card) for card in without(STORE_DECK, seen)]
    star = 1 + STAR * 0.35 ** rounds_left(view)
    counts = range(HAND + 1)
    return [
        [min(view.mine, nines * (1 + (DYNAMITE in view.laid[seat]))) for nines in counts],
        [view.bank * DOLLAR for _ in counts],
        [best_of(shelf, jacks) for jacks in counts],
        [swing * max(loot(view, rival, queens) for rival in rivals) for queens in counts],
        [star for _ in counts],
        [worth(view.row[: deeds_due((ACE,) * aces)]) for aces in counts],
    ]


def alike(kept: Dice, cup: Dice, money: int) -> Dice:
    """The plain way to play: the dice of the face that there is most of, as many as can be paid for."""
    face = max(cup, key=lambda face: (kept.count(face) + cup.count(face), face))
    return (face,) * min(cup.count(face), money + 1)


def play_out(view: View, rng: Random, reading: bool) -> tuple[int, dict[int, Dice]]:
    """How the rivals might finish: the choices that they leave after this one, and their hands."""
    hands = {seat: dice if reading else () for seat, dice in enumerate(view.kept) if seat != view.actor}
    money, choices = list(view.money), -1
    while all(len(dice) < HAND for dice in hands.values()):
        choices += 1
        for seat, dice in hands.items():
            cup = tuple(rng.choices(FACES, k=HAND - len(dice)))
            more = alike(dice, cup, HAND if TAB in view.laid[seat] else max(0, money[seat]))
            hands[seat], money[seat] = dice + more, money[seat] - len(more) + 1
    return choices, {seat: joined(d, rng.choices(FACES, k=HAND - len(d))) for seat, d in hands.items()}


class Outlook:
    """The worth of the actor's dice against a sample of the rivals' hands.

    With `reading`, the sample grows from the dice that they have kept, and what they win counts as a loss.
    """

    def __init__(self, view: View, rng: Random, samples: int, reading: bool) -> None:
        me, rivals = view.actor, len(view.money) - 1
        games = [play_out(view, rng, reading) for _ in range(samples)]
        self.choices = Counter(min(FURTHEST, choices) if reading else 1 for choices, _ in games)
        self.view, self.samples = view, samples
        self.mine = prizes(view, me)
        theirs = {seat: prizes(view, seat) for seat in games[0][1]}
        self.spite = reading / rivals
        self.tie = 0.9 if view.sheriff == me else 0.15 if rivals == 1 else 0.3
        self.places = []  # for each face and each number of it: the chance of the place, and its worth
        for face in range(HALL):
            tops = Counter(max((d.count(face), seat) for seat, d in hands.items()) for _, hands in games)
            claims = [(top, theirs[seat][face][top] * (top > 0), n) for (top, seat), n in tops.items()]
            self.places.append([self._contest(n, self.mine[face][n], claims) for n in range(HAND + 1)])
        halls = Counter(
            max((strength(d), theirs[seat][HALL][d.count(ACE)]) for seat, d in hands.items())
            for _, hands in games
        )
        self.halls = [(top, prize, n) for (top, prize), n in halls.items()]
        swing = 1 + self.spite
        others = [seat for seat in range(rivals + 1) if seat != me]
        fees = sum(min(FEE, view.money[seat]) for seat in others) * DOLLAR * swing
        gold = sum(view.nuggets[seat] > 0 for seat in others) * swing
        self.cures = (0.5, 0.5, self.mine[SHOP][1], self.mine[SHOP][1], fees, gold)
        self.dollar = 0 if TAB in view.laid[me] else DOLLAR + 0.3 * (view.money[me] < 3)
        self.spare = HAND if TAB in view.laid[me] else view.money[me] // 2
        self._worth: dict[tuple[Dice, int], float] = {}

    def _contest(
        self, claim: C, prize: float, against: Sequence[tuple[C, float, int]]
    ) -> tuple[float, float]:
        chance = lost = 0.0
        for top, theirs, times in against:
            share = 0 if not claim or claim < top else self.tie if claim == top else 1
            chance, lost = chance + share * times, lost + (1 - share) * times * theirs
        return chance / self.samples, (chance * prize - self.spite * lost) / self.samples

    def _whole(self, hand: Dice) -> float:
        claims = [self.places[face][hand.count(face)] for face in range(HALL)]
        claims.append(self._contest(strength(hand), self.mine[HALL][hand.count(ACE)], self.halls))
        nothing = prod(1 - chance for chance, _ in claims)
        return sum(value for _, value in claims) + nothing * max(self.cures[face] for face in hand)

    def worth(self, kept: Dice, choices: int) -> float:
        """Of these dice, played as well as can be with so many choices left before the last roll."""
        key = kept, choices if len(kept) < HAND else 0
        if key not in self._worth:
            self._worth[key] = self._whole(kept) if len(kept) == HAND else self._ahead(kept, choices)
        return self._worth[key]

    def _ahead(self, kept: Dice, choices: int) -> float:
        if not choices:
            return sum(chance * self.worth(hands[-1], 0) for chance, hands in futures(kept))
        free = len(kept) + 1
        net = {
            hand: self.worth(hand, choices - 1) - self.dollar * (len(hand) - free)
            if len(hand) - free <= self.spare
            else -99.0
            for hand in _reach(kept)
        }
        return sum(chance * max(map(net.__getitem__, hands)) for chance, hands in futures(kept))

    def of_keeping(self, dice: Dice, cost: int) -> float:
        hand = joined(self.view.kept[self.view.actor], dice)
        worths = [self.worth(hand, choices) for choices in self.choices]
        return fmean(worths, list(self.choices.values())) - cost * self.dollar


@cache
def _reach(kept: Dice) -> tuple[Dice, ...]:
    return tuple(dict.fromkeys(hand for _, hands in futures(kept) for hand in hands))
