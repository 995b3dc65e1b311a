"""The Radical's chance of winning from the start of a night: solved for the usual goal, or else rough."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tabletop.bots.solver import VALUES_FILE

from ..rules import AGITATORS, View
from ..rules.city import AXES, CITY, GATES, PEOPLE, fitting, raidable

CERTAIN = 10_000  # a win, in the shipped table
HURRY = 0.002  # even a won or a lost race is better run a revolt ahead: the nights are numbered

# Rough rates for the race that `_race` runs, each for one night.
OPEN_REVOLT, OPEN_CAPTURE = 0.27, 0.14  # agitating where soldiers can go
GATE_FALLS, CUT_OFF, SOLDIER_TRAPPED = 0.25, 4, 0.2  # of those revolts; districts; of those gates
SPY_CAPTURE, SPY_WASTED = 0.13, 0.25  # agitating where only spies can go

_PEOPLES = [fitting(("", people, "")) for people in AXES[PEOPLE]]


class Position(NamedTuple):
    goal: int
    revolts: int
    captures: int
    spies: int
    soldiers: int

    @classmethod
    def of(cls, view: View) -> "Position":
        return cls(view.goal, view.revolts, view.captures, view.spies, view.soldiers)

    @property
    def need(self) -> int:
        return self.goal - self.revolts.bit_count()

    @property
    def shape(self) -> str:
        """What the table goes by. An agitator hides among the safe districts of its own people."""
        open_ = raidable(self.revolts, self.soldiers)
        few, many = sorted((people & ~self.revolts & ~open_).bit_count() for people in _PEOPLES)
        gates = sum(open_ >> gate & 1 for gate in GATES)
        soldiers = self.soldiers if open_ else 0
        return f"{self.need}/{self.goal} to go, {few}+{many} safe, {gates} gates, {soldiers} soldiers"


Table = Mapping[tuple[str, int, int], float]  # by shape, captures and spies


@lru_cache(maxsize=8192)
def prospects(at: Position) -> float:
    return chance(shipped(), at) - HURRY * at.need


def chance(table: Table, at: Position) -> float:
    if (solved := table.get((at.shape, at.captures, at.spies))) is not None:
        return solved
    open_ = raidable(at.revolts, at.soldiers)
    safe = (CITY & ~at.revolts & ~open_).bit_count()
    return _race(at.need, AGITATORS - at.captures, at.spies, at.soldiers if open_ else 0, safe)


@cache
def shipped() -> Table:
    """The file has a line for each shape: a row for each number of captures, which goes by spies."""
    return {
        (shape, captures, spies): int(figure) / CERTAIN
        for shape, rows in json.loads(Path(__file__).with_name(VALUES_FILE).read_bytes()).items()
        for captures, row in enumerate(rows.split(","))
        for spies, figure in enumerate(row.split())
    }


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
