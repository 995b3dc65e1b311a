"""One night as a small zero-sum game, whose prizes are the Radical's prospects on the morning after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, compress
from operator import mul
from typing import NamedTuple

from ..rules import NOWHERE, dice, spark_chance
from ..rules.city import AXIS, DISTRICTS, Symbols, fitting, members, raidable, reachable
from .prospects import Position

Prospects = Callable[[Position], float]


class Plan(NamedTuple):
    """The Radical's whole night. It shows a spy's clue back if that is among its `echoes`."""

    target: int
    opening: Symbols
    echoes: tuple[str, ...] = ()

    def reply(self, probe: str) -> str:
        """Otherwise it shows its clue of the remaining kind, which may lure the spy all the same."""
        unshown = (one for one in DISTRICTS[self.target] if one not in self.opening)
        return probe if probe in self.echoes else next(one for one in unshown if AXIS[one] != AXIS[probe])


class Sortie(NamedTuple):
    """The Imperial's whole night. A `wary` spy strikes only if its `probe` is shown back."""

    suspect: int
    move: str
    probe: str = ""
    wary: bool = False

    def strikes(self, reply: str) -> bool:
        return reply == self.probe if self.wary else reply in DISTRICTS[self.suspect]


@dataclass(frozen=True)
class Hunt:
    """What follows some opening clues. `prizes` has a row for each plan, and a column for each sortie."""

    plans: Sequence[Plan]
    sorties: Sequence[Sortie]
    prizes: Sequence[Sequence[float]]

    def gains(self, mix: Sequence[float]) -> list[float]:
        """Each plan's prize against a mix of sorties."""
        used = [share for share in mix if share]
        return [sum(map(mul, used, compress(row, mix))) for row in self.prizes]

    def losses(self, mix: Sequence[float]) -> list[float]:
        """Each sortie's cost against a mix of plans."""
        used = [share for share in mix if share]
        return [sum(map(mul, used, column)) for column in zip(*compress(self.prizes, mix), strict=True)]


class Solved(NamedTuple):
    """How often each side makes each choice of a hunt. The plans of all a night's hunts add up to 1."""

    hunt: Hunt
    plans: Sequence[float]
    sorties: Sequence[float]


@lru_cache(maxsize=8192)
def _unhindered(prospects: Prospects, at: Position, target: int, thrown: int, trapped: bool = False) -> float:
    """The Radical's prospects as the dice are picked up."""
    risen = Position(at.goal, at.revolts | 1 << target, at.captures, at.spies, at.soldiers - trapped)
    spark = spark_chance(thrown)
    return spark * prospects(risen) + (1 - spark) * prospects(at)


_OPENINGS = tuple(
    dict.fromkeys(
        tuple(symbol if symbol in shown else "" for symbol in symbols)
        for symbols in DISTRICTS
        for size in (1, 2)
        for shown in combinations(symbols, size)
    )
)


@cache
def _spying(opening: Symbols, districts: int) -> tuple[list[Plan], list[Sortie], list[list[int]]]:
    """The plans and spies among some districts, and whether each spy withdraws, misses or hits."""
    plans, sorties = [], []
    for one in members(districts):
        probes = [symbol for symbol in DISTRICTS[one] if symbol not in opening and opening.count("") > 1]
        plans += [Plan(one, opening, echoes) for size in range(3) for echoes in combinations(probes, size)]
        ways = [Sortie(one, "infiltrate", probe, wary) for probe in probes for wary in (False, True)]
        sorties += ways or [Sortie(one, "infiltrate")]

    def outcome(plan: Plan, spy: Sortie) -> int:
        return (not spy.probe or spy.strikes(plan.reply(spy.probe))) * (1 + (plan.target == spy.suspect))

    return plans, sorties, [[outcome(plan, spy) for spy in sorties] for plan in plans]


def _hunt(at: Position, opening: Symbols, prospects: Prospects) -> Hunt:
    thrown, calm, spent = dice(opening), fitting(opening) & ~at.revolts, at._replace(spies=at.spies - 1)
    raids, targets = members(calm & raidable(at.revolts, at.soldiers)), members(calm)
    caught, unspied = prospects(at._replace(captures=at.captures + 1)), {}
    for target in targets:
        free, left = _unhindered(prospects, at, target, thrown), reachable(at.revolts | 1 << target)
        unspied[target] = [free] + [
            caught if raid == target else _unhindered(prospects, at, target, thrown, not left >> raid & 1)
            for raid in raids
        ]
    sorties = [Sortie(NOWHERE, "pass"), *(Sortie(raid, "raid") for raid in raids)]
    if not at.spies:
        return Hunt([Plan(target, opening) for target in targets], sorties, list(unspied.values()))
    plans, spies, outcomes = _spying(opening, calm)
    hit = prospects(spent._replace(captures=at.captures + 1))
    ends = {one: (unspied[one][0], _unhindered(prospects, spent, one, thrown), hit) for one in targets}
    prizes = [
        [*unspied[plan.target], *map(ends[plan.target].__getitem__, row)]
        for plan, row in zip(plans, outcomes, strict=True)
    ]
    return Hunt(plans, sorties + spies, prizes)


class _Regrets:
    """One side's mix as it learns, and the mean of its mixes, in which later ones count for more."""

    def __init__(self, choices: int) -> None:
        self.mix = [1 / choices] * choices
        self._regrets, self._totals, self._turns = [0.0] * choices, [0.0] * choices, 0

    def learn(self, gains: Sequence[float]) -> None:
        usual, self._turns = sum(map(mul, self.mix, gains)), self._turns + 1
        regrets = [old + gain - usual for old, gain in zip(self._regrets, gains, strict=True)]
        self._regrets = [regret if regret > 0 else 0.0 for regret in regrets]
        ahead = [old + gain - usual for old, gain in zip(self._regrets, gains, strict=True)]  # if it recurs
        if total := sum([regret for regret in ahead if regret > 0]):
            self.mix = [regret / total if regret > 0 else 0.0 for regret in ahead]
        weight = self._turns**2
        self._totals = [old + weight * share for old, share in zip(self._totals, self.mix, strict=True)]

    def mean(self) -> list[float]:
        total = sum(self._totals)
        return [one / total for one in self._totals]


@lru_cache(maxsize=256)
def solve(at: Position, iterations: int, prospects: Prospects) -> dict[Symbols, Solved]:
    """Both sides' mixed strategies, by predictive regret matching with alternating updates (PCFR+)."""
    hunts = {clues: _hunt(at, clues, prospects) for clues in _OPENINGS if fitting(clues) & ~at.revolts}
    stops = list(accumulate(len(hunt.plans) for hunt in hunts.values()))
    radical, gains = _Regrets(stops[-1]), [0.0] * stops[-1]
    parts = [
        (hunt, slice(stop - len(hunt.plans), stop), _Regrets(len(hunt.sorties)))
        for hunt, stop in zip(hunts.values(), stops, strict=True)
    ]
    for _ in range(iterations):
        for hunt, part, imperial in parts:
            if any(reach := radical.mix[part]):
                imperial.learn([-loss for loss in hunt.losses(reach)])
                gains[part] = hunt.gains(imperial.mix)
        radical.learn(gains)
    plans = radical.mean()
    return {
        hunt.plans[0].opening: Solved(hunt, plans[part], imperial.mean()) for hunt, part, imperial in parts
    }
