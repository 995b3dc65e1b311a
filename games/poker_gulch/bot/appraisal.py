"""What a hand of dice is worth in points, and what part of one is worth with some rolls still to come."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import prod
from operator import itemgetter
from random import Random
from statistics import fmean
from typing import TypeVar

from ..rules.cards import BACKS, CARDS, DEED_BACK, DOG, DYNAMITE, STORE_BACK, STORE_DECK, TAB, without, worth
from ..rules.dice import ACE, FACES, HAND, KING, Dice, joined, parts, strength
from ..rules.town import FEE, HALL, JAIL, SALOON, SHOP, STAR, View, deeds_due

C = TypeVar("C", int, tuple[int, ...])  # a claim to a place
Leanings = tuple[float, ...]  # for each face, how many dice more it counts as
EVEN: Leanings = (0.0,) * len(FACES)

DOLLAR = 0.6  # half a point, and a little for the dice that it can buy
TRICK = 1.5
UNKNOWN = {DEED_BACK: 3.0, STORE_BACK: 3.5}
NUGGETS_A_ROUND, DEEDS_A_ROUND = 1.9, 1.5
FURTHEST = 3  # rolls looked ahead
TIES = {
    False: (0.15, 0.3),
    True: (0.05, 0.15),
}  # won without the star, by `reading`: in a duel, and with more
# What `stakes` makes of a prize, as tuned by play. Those for the saloon and the star are for one rival.
SHOP_WEIGHT, HALL_WEIGHT, SALOON_EXTRA, STAR_EXTRA = 0.8, 1.5, 0.6, 4.0
GREED = 0.3  # how many dice alike a rival would give up for a point of a place's worth


@cache
def _throws(dice: int) -> list[Dice]:
    """Every way that so many dice can fall, all equally likely."""
    return [tuple(sorted(throw)) for throw in product(FACES, repeat=dice)]


@cache
def rolls(dice: int) -> tuple[tuple[Dice, float], ...]:
    """Each way that so many dice can fall, and its chance."""
    return tuple((roll, ways / len(FACES) ** dice) for roll, ways in Counter(_throws(dice)).items())


HANDS = [hand for size in range(HAND + 1) for hand in combinations_with_replacement(FACES, size)]
_NUMBERS = {hand: number for number, hand in enumerate(HANDS)}
_Picker = Callable[[list[float]], tuple[float, ...]]  # takes some hands' figures from a list of every hand's


def _picker(kept: Dice, additions: Iterable[Dice]) -> _Picker:
    numbers = [_NUMBERS[joined(kept, more)] for more in additions]
    return itemgetter(*numbers) if len(numbers) > 1 else lambda figures: (figures[numbers[0]],)


@cache
def _futures(kept: Dice, most: int) -> tuple[tuple[float, _Picker], ...]:
    """For each roll of the other dice: its chance, and what the kept dice become with `most` more at most."""
    return tuple(
        (chance, _picker(kept, (part for part in parts(roll) if 0 < len(part) <= most)))
        for roll, chance in rolls(HAND - len(kept))
    )


@cache
def _one_more(kept: Dice) -> _Picker:
    return _picker(kept, ((face,) for face in FACES))


@cache
def _grown(kept: Dice) -> list[tuple[int, Dice]]:
    """The hands that these dice can become, themselves too, each with its number; the largest first."""
    held = Counter(kept)
    return [(number, hand) for number, hand in enumerate(HANDS) if Counter(hand) >= held][::-1]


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


def stakes(view: View, seat: int) -> list[list[float]]:
    """The prizes, with what they do for the rest of the match: above all, a sheriff wins the ties to come."""
    worths, rivals = prizes(view, seat), len(view.money) - 1
    for place, weight in (SHOP, SHOP_WEIGHT), (SALOON, 1 + SALOON_EXTRA / rivals), (HALL, HALL_WEIGHT):
        worths[place] = [weight * prize for prize in worths[place]]
    ties = STAR_EXTRA / rivals * min(1, rounds_left(view) / 4)
    worths[JAIL] = [star + ties for star in worths[JAIL]]
    return worths


def _leanings(worths: list[list[float]]) -> Leanings:
    """How much a seat is drawn to each face, by what a pair would win. Aces alone seldom take the hall."""
    return tuple(GREED * worths[face][2] / (2 if face == ACE else 1) for face in FACES)


@lru_cache(maxsize=16384)
def alike(kept: Dice, cup: Dice, money: int, leanings: Leanings = EVEN) -> Dice:
    """The plain way to play: the dice of the face that there is most of, as many as can be paid for."""
    face = max(cup, key=lambda face: (kept.count(face) + cup.count(face) + leanings[face], face))
    return (face,) * min(cup.count(face), money + 1)


def play_out(
    view: View, rng: Random, reading: bool, leanings: Mapping[int, Leanings]
) -> tuple[int, dict[int, Dice]]:
    """How the rivals might finish: the choices that they leave after this one, and their hands."""
    hands = {seat: dice if reading else () for seat, dice in enumerate(view.kept) if seat != view.actor}
    money, choices = list(view.money), -1
    while all(len(dice) < HAND for dice in hands.values()):
        choices += 1
        for seat, dice in hands.items():
            cup = rng.choice(_throws(HAND - len(dice)))
            more = alike(
                dice, cup, HAND if TAB in view.laid[seat] else min(HAND, money[seat]), leanings[seat]
            )
            hands[seat], money[seat] = joined(dice, more), max(0, money[seat] - len(more) + 1)
    return choices, {seat: joined(d, rng.choice(_throws(HAND - len(d)))) for seat, d in hands.items()}


class Outlook:
    """The worth of the actor's dice against a sample of the rivals' hands.

    With `reading`, the sample grows from the dice that they have kept, toward the places that are worth most
    to them. Each place is then judged by its `stakes`, and what a rival wins counts as a loss.
    """

    def __init__(self, view: View, rng: Random, samples: int, reading: bool) -> None:
        me, rivals = view.actor, len(view.money) - 1
        theirs = {seat: (stakes if reading else prizes)(view, seat) for seat in range(rivals + 1)}
        self.mine = theirs.pop(me)
        leanings = {seat: _leanings(worths) if reading else EVEN for seat, worths in theirs.items()}
        games = [play_out(view, rng, reading, leanings) for _ in range(samples)]
        self.choices = Counter(min(FURTHEST, choices) if reading else 1 for choices, _ in games)
        self.kept, self.samples = view.kept[me], samples
        self.spite = reading / rivals
        self.tie = 0.9 if view.sheriff == me else TIES[reading][rivals > 1]
        self.places = []  # for each face and each number of it: the chance of the place, and its worth
        for face in range(HALL):
            tops = Counter(max((d.count(face), seat) for seat, d in hands.items()) for _, hands in games)
            claims = [(top, theirs[seat][face][top] * (top > 0), n) for (top, seat), n in tops.items()]
            self.places.append([self._contest(n, self.mine[face][n], claims) for n in range(HAND + 1)])
        if reading:  # with no king on the table, the sheriff keeps the star
            kingless = fmean(all(KING not in dice for dice in hands.values()) for _, hands in games)
            star = self.mine[JAIL][0] * (1 if view.sheriff == me else -self.spite)
            self.places[JAIL][0] = 0.0, self.places[JAIL][0][1] + kingless * star
        halls = Counter(
            max((strength(d), theirs[seat][HALL][d.count(ACE)]) for seat, d in hands.items())
            for _, hands in games
        )
        self.halls = [(top, prize, n) for (top, prize), n in halls.items()]
        swing = 1 + self.spite
        fees = sum(min(FEE, view.money[seat]) for seat in theirs) * DOLLAR * swing
        gold = sum(view.nuggets[seat] > 0 for seat in theirs) * swing
        self.cures = (0.5, 0.5, self.mine[SHOP][1], self.mine[SHOP][1], fees, gold)
        self.dollar = 0 if TAB in view.laid[me] else DOLLAR + 0.3 * (view.money[me] < 3)
        self.spare = HAND if TAB in view.laid[me] else view.money[me] // 2
        self.plan = self._plan(self.kept)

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

    def _plan(self, kept: Dice) -> list[list[float]]:
        """The worth of each hand that can come, by the number of choices left before the last roll."""
        blind = [0.0] * len(HANDS)
        for number, hand in _grown(kept):
            blind[number] = (
                self._whole(hand) if len(hand) == HAND else sum(_one_more(hand)(blind)) / len(FACES)
            )
        plan = [blind]
        for _ in range(max(self.choices)):
            net = [value - self.dollar * len(hand) for value, hand in zip(plan[-1], HANDS, strict=True)]
            plan.append(blind.copy())
            for number, hand in _grown(kept):
                if (room := HAND - len(hand)) > 0:
                    futures = _futures(hand, min(room, self.spare + 1))
                    best = sum([chance * max(pick(net)) for chance, pick in futures])
                    plan[-1][number] = best + self.dollar * (len(hand) + 1)  # one die of a roll is free
        return plan

    def of_keeping(self, dice: Dice, cost: int) -> float:
        number = _NUMBERS[joined(self.kept, dice)]
        worths = [self.plan[choices][number] for choices in self.choices]
        return fmean(worths, list(self.choices.values())) - cost * self.dollar
