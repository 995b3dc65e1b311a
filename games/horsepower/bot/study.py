"""Choosing an aim for what an unsteady hand will make of it, off the walls and the ceiling too."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from heapq import nlargest
from itertools import product
from math import exp

from ..rules.flight import POWERS, Court, Throw, fly
from .aiming import Hand, lines, quickest

SURVEY = 4, 5  # the degrees, and the steps of power, between the throws that are first imagined
GRAIN = 0.6  # spreads of the hand, between those of a close look
INSIDE = 2, 3  # an aim keeps so far from the limits of a throw, which would steady the hand
REACH = 2  # spreads, past which a slip is too rare to count


@lru_cache(maxsize=2048)
def studied(court: Court, hand: Hand, racers: int, looks: int) -> Throw:
    """The aim that is likeliest to go in, or in a race with so many rivals, to beat their quickest line."""
    study = Study(court, hand)
    if not racers:
        return study.best(lambda _: 1, looks)
    line = quickest(court)
    theirs = list(study.baskets(Throw(line.angle, round(line.power)), study.fine))

    @cache
    def prize(ticks: int) -> float:
        """For taking the card, and for keeping it from a rival, which a dead heat does too."""
        first = (1 - sum(chance for time, chance in theirs if time <= ticks)) ** racers
        unbeaten = (1 - sum(chance for time, chance in theirs if time < ticks)) ** racers
        unopposed = (1 - sum(chance for _, chance in theirs)) ** racers
        return first + (unbeaten - unopposed) / racers

    return study.best(prize, looks)


class Study:
    """The throws that have been imagined on one court."""

    def __init__(self, court: Court, hand: Hand) -> None:
        self.court, self.hand = court, hand.hindered(court)
        self.angles = range(court.lowest + INSIDE[0], court.highest - INSIDE[0] + 1)
        self.powers = range(court.softest + INSIDE[1], POWERS[-1] - INSIDE[1] + 1)
        self.fine = round(GRAIN * self.hand.angle), round(GRAIN * self.hand.power)
        self._times: dict[tuple[int, int], int] = {}

    def best(self, prize: Callable[[int], float], looks: int) -> Throw:
        """Survey the whole court, look closely at so many aims, and edge the best toward its best.

        The `prize` is for a ball that is in after so many ticks.
        """

        def worth(aim: Throw, steps: tuple[int, int] = self.fine) -> float:
            return sum(chance * prize(ticks) for ticks, chance in self.baskets(aim, steps))

        survey = product(_multiples(self.angles, SURVEY[0]), _multiples(self.powers, SURVEY[1]))
        found = [Throw(angle, power) for angle, power in survey if self._ticks(angle, power)]
        found += [self._aim(line.angle, round(line.power)) for line in lines(self.court)]
        aim = max(nlargest(looks, found, key=lambda aim: worth(aim, SURVEY)), key=worth)
        while (better := max(self._around(aim), key=worth)) != aim:
            aim = better
        return aim

    def baskets(self, aim: Throw, steps: tuple[int, int]) -> Iterator[tuple[int, float]]:
        """The ways that an aim can go in: the ticks that each takes, and its chance."""
        for angle, of_angle in _slips(aim.angle, self.hand.angle, steps[0]):
            for power, of_power in _slips(aim.power, self.hand.power, steps[1]):
                if ticks := self._ticks(angle, power):
                    yield ticks, of_angle * of_power

    def _ticks(self, angle: int, power: int) -> int:
        """How long a throw takes to go in; 0 for a miss."""
        court = self.court
        throw = _within(angle, court.lowest, court.highest), _within(power, court.softest, POWERS[-1])
        if throw not in self._times:
            flight = fly(court, Throw(*throw))
            self._times[throw] = len(flight.path) * flight.sunk
        return self._times[throw]

    def _aim(self, angle: int, power: int) -> Throw:
        angles, powers = self.angles, self.powers
        return Throw(_within(angle, angles[0], angles[-1]), _within(power, powers[0], powers[-1]))

    def _around(self, aim: Throw) -> list[Throw]:
        """The aim itself is first, so that it stands unless another is better."""
        return [self._aim(aim.angle + up, aim.power + on) for up, on in product((0, -1, 1), repeat=2)]


@cache
def _slips(meant: int, spread: float, step: int) -> list[tuple[int, float]]:
    """The multiples of `step` that may come of what was meant, each with its chance."""
    reach = int(REACH * spread) + 1
    near = _multiples(range(meant - reach, meant + reach + 1), step)
    odds = [exp(-(((one - meant) / spread) ** 2) / 2) for one in near]
    return [(one, odd / sum(odds)) for one, odd in zip(near, odds, strict=True)]


def _multiples(among: range, step: int) -> range:
    return among[-among.start % step :: step]


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))
