"""Betting on a rival's habit, where both choose at once and the sound mix fares alike against every reply.

A bot risks only its purse and what earlier bets have won. So the purse that it starts with is all that any
rival can expect to gain from it, even one who feigns a habit or foretells it with a copy.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import Generic, TypeVar

C = TypeVar("C")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Wager(Generic[C, R]):
    choice: C
    stake: float  # how often it makes that choice, in place of the sound mix
    purse: float
    gains: Mapping[R, float]  # of that choice over the sound mix, by the rival's reply

    def made(self, rng: Random) -> bool:
        return rng.random() < self.stake

    def worst_reply(self) -> R:
        return min(self.gains, key=self.settled)

    def settled(self, reply: R) -> float:
        """The purse once the reply is known. It goes by the stake, so luck neither fills nor drains it."""
        return self.purse + self.stake * self.gains[reply]


def wager(purse: float, gains: Mapping[C, Mapping[R, float]], forecast: Mapping[R, float]) -> Wager[C, R]:
    """The best choice against a forecast, with the stake that grows a purse fastest: Kelly's, near enough."""

    def expected(choice: C, power: int = 1) -> float:
        return fsum(share * gains[choice][reply] ** power for reply, share in forecast.items())

    best = max(gains, key=expected)
    edge, risk = expected(best), -min(gains[best].values())
    stake = min(1.0, purse * min(edge / expected(best, 2), 1 / risk)) if min(edge, risk) > 1e-9 else 0.0
    return Wager(best, stake, purse, gains[best])
