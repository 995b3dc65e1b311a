"""One turn of Odds and Evens as a small game of its own: what each outcome is worth, and its equilibrium."""

from collections.abc import Callable
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from ..rules import FEWEST_DICE, NEEDS, Terms, hands

ITERATIONS = 60
PASS = ""


class Position(NamedTuple):
    """The table between turns, for the seat about to roll."""

    tokens: int
    rival_tokens: int
    dice: int
    rival_dice: int
    centre: int
    bluff_tokens: int
    bluff_dice: int

    def turned(self) -> "Position":
        """The same table, for the other seat."""
        return Position(self.rival_tokens, self.tokens, self.rival_dice, self.dice, *self[4:])


Judge = Callable[[Position], float]  # the roller's chance of winning


def by_count(at: Position) -> float:
    """Tokens are what counts, and a die is worth three."""
    return 1 / (1 + exp(-0.3 * (at.rival_tokens - at.tokens + 3 * (at.dice - at.rival_dice))))


def features(at: Position) -> tuple[float, ...]:
    length = sqrt(at.tokens + at.rival_tokens)
    lead, power = (at.rival_tokens - at.tokens) / length, _POWER[at.dice] - _POWER[at.rival_dice]
    return (
        1 / length,
        lead,
        1 / at.tokens - 1 / at.rival_tokens,
        power,
        power * length,
        power * at.centre / length,
        at.centre / length,
        lead * at.centre / 10,
        lead * at.bluff_tokens / 10,
        (at.dice <= FEWEST_DICE) - (at.rival_dice <= FEWEST_DICE),
    )


_POWER = dict(enumerate((0, 0, 0, 0.6, 1.5, 2.7, 4, 5, 5.6, 6, 6.2)))
# Of the features, by logistic regression.
WEIGHTS = (0.24, 0.55, 0.85, 0.3, 0.27, 0.16, 0.03, -0.23, 0.3, -0.95)


def by_experience(at: Position) -> float:
    """Fitted to the results of self-play. Dice matter far more than they seem to, most of all early on."""
    return 1 / (1 + exp(-sum(weight * x for weight, x in zip(WEIGHTS, features(at), strict=True))))


def effects(at: Position, claim: str) -> dict[str, Position]:
    """The table after a claim stands, by the move that a straight needs; other claims need none."""
    if claim == "even":
        return {"": at._replace(tokens=at.tokens - 1, centre=at.centre + 1)}
    if claim == "pairs":
        return {"": at._replace(tokens=at.tokens - 1, rival_tokens=at.rival_tokens + 1)}
    if claim == "straight":
        shifts = {"shift bluff": 1 if at.centre else 0, "shift centre": -1 if at.bluff_tokens else 0}
        moved = {
            m: at._replace(centre=at.centre - n, bluff_tokens=at.bluff_tokens + n)
            for m, n in shifts.items()
            if n
        }
        return moved or {"": at}
    taken = at.centre if claim == "triple" else min(1, at.centre)
    return {"": at._replace(rival_tokens=at.rival_tokens + taken, centre=at.centre - taken)}


def penalties(at: Position, terms: Terms) -> dict[str, Position]:
    """The table after each penalty that the position's own seat could pay."""
    paid = {}
    if at.bluff_tokens or terms.free_pile:
        paid["take tokens"] = at._replace(tokens=at.tokens + at.bluff_tokens, bluff_tokens=0)
    if at.bluff_dice:
        paid["grant die"] = at._replace(rival_dice=at.rival_dice + 1, bluff_dice=at.bluff_dice - 1)
    if at.dice > terms.safe_dice:
        paid["lose die"] = at._replace(dice=at.dice - 1, bluff_dice=at.bluff_dice + 1)
    return paid or {"": at}


class Stakes(NamedTuple):
    """One turn, and how its outcomes are judged. Every worth is the claimer's chance of winning."""

    at: Position
    judge: Judge
    terms: Terms
    turns_left: int  # after this one; no more than a few, as far as they matter

    def worth(self, after: Position) -> float:
        if not after.tokens:
            return 1.0
        lead = after.rival_tokens - after.tokens
        if not self.turns_left:
            return 0.5 + 0.5 * ((lead > 0) - (lead < 0))
        going_on = 1 - self.judge(after.turned())
        haste = max(0.0, 1 - self.turns_left / HORIZON)  # near the last turn, only the tokens count
        return going_on + haste * (1 / (1 + exp(-2 * lead / sqrt(self.turns_left))) - going_on)

    def outcomes(self, claim: str) -> tuple[float, float, float]:
        """The worth of a claim that is allowed, proved true, and caught."""
        stood = effects(self.at, claim).values()
        proved = max(
            min(self.worth(paid.turned()) for paid in penalties(at.turned(), self.terms).values())
            for at in stood
        )
        caught = max(map(self.worth, penalties(self.at, self.terms).values()))
        return max(map(self.worth, stood)), proved, caught


HORIZON = 24


class Equilibrium(NamedTuple):
    claims: dict[frozenset[str], dict[str, float]]  # for each set of true claims, how often to say what
    challenges: dict[str, float]


@lru_cache(maxsize=4096)
def equilibrium(stakes: Stakes) -> Equilibrium:
    """Regret minimisation over the turn. It is small enough to weigh every roll in each iteration."""
    rolls, quiet = hands(stakes.at.dice), stakes.worth(stakes.at)
    outcomes = {claim: stakes.outcomes(claim) for claim, needs in NEEDS.items() if needs <= stakes.at.dice}
    choices = [PASS, *outcomes]
    regrets = {true: [0.0] * len(choices) for true in rolls}
    totals = {true: [0.0] * len(choices) for true in rolls}
    doubts = {claim: [0.0, 0.0] for claim in outcomes}  # regrets for allowing and for challenging
    challenged = dict.fromkeys(outcomes, 0.0)
    for weight in range(1, ITERATIONS + 1):
        rates = {claim: _mix(doubt)[1] for claim, doubt in doubts.items()}
        gains = dict.fromkeys(outcomes, 0.0)  # what challenging would win
        for true, chance in rolls.items():
            swings = [shown[1 if claim in true else 2] - shown[0] for claim, shown in outcomes.items()]
            worths = [
                quiet,
                *(outcomes[c][0] + rates[c] * swing for c, swing in zip(outcomes, swings, strict=True)),
            ]
            regrets[true] = _regretted(regrets[true], worths)
            mix = _mix(regrets[true])
            totals[true] = [total + weight * share for total, share in zip(totals[true], mix, strict=True)]
            for claim, share, swing in zip(outcomes, mix[1:], swings, strict=True):
                gains[claim] -= chance * share * swing
        for claim in outcomes:
            doubts[claim] = _regretted(doubts[claim], [0.0, gains[claim]])
            challenged[claim] += _mix(doubts[claim])[1] * 2 * weight / (ITERATIONS * (ITERATIONS + 1))
    return Equilibrium(
        {true: dict(zip(choices, _mix(totals[true]), strict=True)) for true in rolls}, challenged
    )


def _mix(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)


def _regretted(regrets: list[float], worths: list[float]) -> list[float]:
    expected = sum(share * worth for share, worth in zip(_mix(regrets), worths, strict=True))
    return [max(0.0, regret + worth - expected) for regret, worth in zip(regrets, worths, strict=True)]
