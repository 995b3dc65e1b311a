"""One turn of Odds and Evens as a small game of its own: what each outcome is worth, and its equilibrium."""

from collections.abc import Callable
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from ..rules import NEEDS, Terms, hands

HALVINGS = 18
HORIZON = 24  # turns from the last, within which a plain count starts to forget the dice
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


Judge = Callable[[Position, Terms, int], float]  # the roller's chance of winning, with so many turns to play


def by_count(at: Position, terms: Terms, turns: int) -> float:
    """Tokens are what counts, and until the end is near a die is worth three."""
    lead, haste = at.rival_tokens - at.tokens, max(0.0, 1 - turns / HORIZON)
    at_leisure = 1 / (1 + exp(-0.3 * (lead + 3 * (at.dice - at.rival_dice))))
    return at_leisure + haste * (1 / (1 + exp(-2 * lead / sqrt(turns))) - at_leisure)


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
    turns_left: int  # after this one

    def worth(self, after: Position) -> float:
        if not after.tokens:
            return 1.0
        if self.turns_left:
            return 1 - self.judge(after.turned(), self.terms, self.turns_left)
        return 0.5 + 0.5 * ((after.tokens < after.rival_tokens) - (after.tokens > after.rival_tokens))

    def proved(self, stood: Position) -> float:
        """The worth once the rival has paid for a wrong challenge."""
        return min(self.worth(paid.turned()) for paid in penalties(stood.turned(), self.terms).values())

    def outcomes(self, claim: str) -> tuple[float, float, float]:
        """The worth of a claim that is allowed, proved true, and caught."""
        return _outcomes(self, claim)


@lru_cache(maxsize=65536)
def _outcomes(stakes: Stakes, claim: str) -> tuple[float, float, float]:
    stood, caught = effects(stakes.at, claim).values(), penalties(stakes.at, stakes.terms).values()
    return max(map(stakes.worth, stood)), max(map(stakes.proved, stood)), max(map(stakes.worth, caught))


class Equilibrium(NamedTuple):
    claims: dict[frozenset[str], dict[str, float]]  # for each set of true claims, how often to say what
    challenges: dict[str, float]


class _Plan(NamedTuple):
    """The claimer's best reply when a bluff is worth so much."""

    truths: dict[frozenset[str], str]  # what each roll says, if it is better than a bluff
    lies: dict[str, float]  # how often each claim must be false, for a challenge to break even
    spare: float  # how often the roll is no better than a bluff, less those lies


@lru_cache(maxsize=32768)
def equilibrium(stakes: Stakes) -> Equilibrium:
    """The rival challenges each claim just enough to hold all lies to one worth, which halving finds."""
    rolls, quiet = hands(stakes.at.dice), stakes.worth(stakes.at)
    outcomes = {claim: stakes.outcomes(claim) for claim, needs in NEEDS.items() if needs <= stakes.at.dice}
    if not outcomes:
        return Equilibrium({true: {PASS: 1.0} for true in rolls}, {})
    boldest = max(outcomes, key=outcomes.__getitem__)
    most, _, caught = outcomes[boldest]

    def doubt(claim: str, bluff: float) -> float:
        allowed, proved, _ = outcomes[claim]
        if allowed <= caught:
            return float(allowed == 1)
        return 1.0 if proved <= allowed else max(0.0, (allowed - bluff) / (allowed - caught))

    def plan(bluff: float) -> _Plan:
        doubts = {claim: doubt(claim, bluff) for claim in outcomes}
        worths = {c: allowed + doubts[c] * (proved - allowed) for c, (allowed, proved, _) in outcomes.items()}
        good = sorted((c for c in worths if worths[c] >= bluff), key=worths.__getitem__, reverse=True)
        truths, lies, spare = {}, dict.fromkeys(outcomes, 0.0), 0.0
        for true, chance in rolls.items():
            if claim := next(filter(true.__contains__, good), PASS):
                truths[true], (allowed, proved, _) = claim, outcomes[claim]
                if doubts[claim] and proved > allowed:
                    lies[claim] += chance * (proved - allowed) / (allowed - caught)
            else:
                spare += chance
        return _Plan(truths, lies, spare - sum(lies.values()))

    low, high = max(quiet, min(caught, most)), max(quiet, most) + 1e-9
    under = over = plan(low)
    if under.spare < 0:
        over = plan(high)
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            if (found := plan(middle)).spare < 0:
                low, under = middle, found
            else:
                high, over = middle, found
    # The two plans are mixed so that the lies use up just the rolls that there are for them.
    share = 1.0 if under is over else over.spare / (over.spare - under.spare)
    bluffs = {claim: share * under.lies[claim] + (1 - share) * over.lies[claim] for claim in outcomes}
    idle = boldest if quiet <= caught and quiet < most else PASS
    bluffs[idle] = bluffs.get(idle, 0.0) + max(under.spare, 1e-12)
    total, claims = sum(bluffs.values()), {}
    for true in rolls:
        mix = claims[true] = dict.fromkeys((PASS, *outcomes), 0.0)
        for side, weight in ((under, share), (over, 1 - share)):
            for claim, part in ({side.truths[true]: total} if true in side.truths else bluffs).items():
                mix[claim] += weight * part / total
    return Equilibrium(claims, {claim: doubt(claim, low) for claim in outcomes})
