"""One night as a small zero-sum game, whose prizes are the Radical's prospects on the morning after."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from operator import mul
from typing import NamedTuple

from ..rules import AGITATORS, NOWHERE, View, dice, spark_chance, suspects
from ..rules.city import BLANK, CITY, DISTRICTS, Symbols, fitting, members, raidable, reachable

Plan = tuple[int, Symbols]  # the Radical's district and opening clues
Sortie = tuple[int, str]  # the Imperial's suspect and its move against it
PASS: Sortie = (NOWHERE, "pass")

# Rough rates for the race that `_race` runs, each for one night.
OPEN_REVOLT, OPEN_CAPTURE = 0.27, 0.14  # agitating where soldiers can go
GATE_FALLS, CUT_OFF, SOLDIER_TRAPPED = 0.25, 4, 0.2  # of those revolts; districts; of those gates
SPY_CAPTURE, SPY_WASTED = 0.13, 0.25  # agitating where only spies can go


class Position(NamedTuple):
    goal: int
    revolts: int
    captures: int
    spies: int
    soldiers: int

    @classmethod
    def of(cls, view: View) -> "Position":
        return cls(view.goal, view.revolts, view.captures, view.spies, view.soldiers)


@dataclass(frozen=True)
class Hunt:
    """What follows some opening clues. `prizes` has a row for each target, and a column for each sortie."""

    targets: tuple[int, ...]
    sorties: list[Sortie]
    prizes: list[list[float]]


@dataclass(frozen=True)
class Solution:
    plans: dict[Plan, float]
    sorties: dict[Symbols, list[float]]


@cache
def _race(need: int, lives: int, spies: int, soldiers: int, safe: int) -> float:
    """The Radical's chance in a city with no map: only `safe` districts that soldiers cannot reach."""
    if not lives:
        return 0.0
    if need <= 0 or not (spies or soldiers):
        return 1.0
    safe = min(safe, need) if soldiers else need
    best = 0.0
    if soldiers:
        gate = SOLDIER_TRAPPED * _race(need - 1, lives, spies, soldiers - 1, safe + CUT_OFF)
        gate += (1 - SOLDIER_TRAPPED) * _race(need - 1, lives, spies, soldiers, safe + CUT_OFF)
        revolt = GATE_FALLS * gate + (1 - GATE_FALLS) * _race(need - 1, lives, spies, soldiers, safe)
        caught = _race(need, lives - 1, spies, soldiers, safe)
        best = (OPEN_REVOLT * revolt + OPEN_CAPTURE * caught) / (OPEN_REVOLT + OPEN_CAPTURE)
    if safe:
        behind = _race(need - 1, lives, spies, soldiers, safe - 1)
        if spies:
            hunted = OPEN_REVOLT * behind + SPY_CAPTURE * _race(need, lives - 1, spies - 1, soldiers, safe)
            hunted += SPY_WASTED * _race(need, lives, spies - 1, soldiers, safe)
            behind = min(behind, hunted / (OPEN_REVOLT + SPY_CAPTURE + SPY_WASTED))
        best = max(best, behind)
    return best


def prospects(at: Position) -> float:
    """The Radical's chance of winning, from the start of a night."""
    open_ = raidable(at.revolts, at.soldiers)
    safe = (CITY & ~at.revolts & ~open_).bit_count()
    need = at.goal - at.revolts.bit_count()
    # Even a won or a lost race is better run a revolt ahead: the nights are numbered.
    return _race(need, AGITATORS - at.captures, at.spies, at.soldiers if open_ else 0, safe) - 0.002 * need


@lru_cache(maxsize=8192)
def unhindered(at: Position, target: int, thrown: int, soldier_lost: bool = False) -> float:
    """The Radical's prospects as the dice are picked up."""
    risen = Position(at.goal, at.revolts | 1 << target, at.captures, at.spies, at.soldiers - soldier_lost)
    spark = spark_chance(thrown)
    return spark * prospects(risen) + (1 - spark) * prospects(at)


def struck(at: Position, target: int, suspect: int, thrown: int) -> float:
    """The Radical's prospects as a spy strikes."""
    spent = Position(at.goal, at.revolts, at.captures + (target == suspect), at.spies - 1, at.soldiers)
    return prospects(spent) if target == suspect else unhindered(spent, target, thrown)


def openings(district: int) -> list[Symbols]:
    """Each way to show one or two of a district's clues."""
    axes = range(len(BLANK))
    return [
        tuple(symbol if axis in shown else "" for axis, symbol in enumerate(DISTRICTS[district]))
        for size in (1, 2)
        for shown in combinations(axes, size)
    ]


_OPENINGS = tuple(dict.fromkeys(clues for district in members(CITY) for clues in openings(district)))
_SHARED = [[len(set(one) & set(other)) for other in DISTRICTS] for one in DISTRICTS]


@lru_cache(maxsize=256)
def hunt(at: Position, opening: Symbols) -> Hunt:
    """The Imperial's choices against these clues, and what each is worth to the Radical."""
    thrown, open_ = dice(opening), raidable(at.revolts, at.soldiers)
    choices = members(suspects(opening, at.revolts, at.spies, at.soldiers))
    raids = [district for district in choices if open_ >> district & 1]
    probes = choices if at.spies else ()
    caught = prospects(at._replace(captures=at.captures + 1))
    targets = members(fitting(opening) & ~at.revolts)
    prizes = []
    for target in targets:
        free, left = unhindered(at, target, thrown), reachable(at.revolts | 1 << target)
        row = [free]
        for raid in raids:
            row.append(
                caught
                if raid == target
                else free
                if left >> raid & 1
                else unhindered(at, target, thrown, True)
            )
        if probes:
            wasted = struck(at, target, NOWHERE, thrown)
            # A spy is drawn into a vain strike only by a target with two of its suspect's symbols. After one
            # clue, that takes the Radical's showing the right one.
            lured = wasted if thrown == 3 else (wasted + free) / 2
            by_shared = (free, free, lured, struck(at, target, target, thrown))
            row += [by_shared[_SHARED[target][probe]] for probe in probes]
        prizes.append(row)
    return Hunt(targets, [PASS, *((d, "raid") for d in raids), *((d, "infiltrate") for d in probes)], prizes)


def _matched(regrets: list[float]) -> list[float]:
    total = sum(regrets)
    return [regret / total for regret in regrets] if total else [1 / len(regrets)] * len(regrets)


@lru_cache(maxsize=256)
def solve(at: Position, iterations: int) -> Solution:
    """Both sides' mixed strategies, by regret matching with alternating updates (CFR+)."""
    hunts = {opening: hunt(at, opening) for opening in _OPENINGS if fitting(opening) & ~at.revolts}
    columns = {opening: list(zip(*found.prizes, strict=True)) for opening, found in hunts.items()}
    plans = [(target, opening) for opening, found in hunts.items() for target in found.targets]
    plan_regrets, plan_totals = [0.0] * len(plans), [0.0] * len(plans)
    regrets = {opening: [0.0] * len(found.sorties) for opening, found in hunts.items()}
    totals = {opening: [0.0] * len(found.sorties) for opening, found in hunts.items()}
    for iteration in range(1, iterations + 1):
        mix, values, start = _matched(plan_regrets), [], 0
        for opening, found in hunts.items():
            reach = mix[start : start + len(found.targets)]
            start += len(reach)
            reply = _matched(regrets[opening])
            if any(reach):
                losses = [sum(map(mul, reach, column)) for column in columns[opening]]
                usual = sum(map(mul, reply, losses))
                regrets[opening] = [
                    max(r + usual - loss, 0.0) for r, loss in zip(regrets[opening], losses, strict=True)
                ]
                reply = _matched(regrets[opening])
            totals[opening] = [t + iteration * share for t, share in zip(totals[opening], reply, strict=True)]
            values += [sum(map(mul, reply, row)) for row in found.prizes]
        usual = sum(map(mul, mix, values))
        plan_regrets = [max(r + value - usual, 0.0) for r, value in zip(plan_regrets, values, strict=True)]
        plan_totals = [t + iteration**2 * s for t, s in zip(plan_totals, _matched(plan_regrets), strict=True)]
    return Solution(
        dict(zip(plans, _matched(plan_totals), strict=True)),
        {opening: _matched(total) for opening, total in totals.items()},
    )
