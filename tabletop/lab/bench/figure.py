"""One measurement."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None  # the aim; None for a figure that is only reported
    baseline: float
    baseline_is: str

    @property
    def holds(self) -> bool:
        return self.most is None or self.value <= self.most

    def __str__(self) -> str:
        verdict, aim = (
            ("    ", "") if self.most is None else ("ok  " if self.holds else "MISS", f"≤ {self.most:.4g}")
        )
        figure = f"{self.value:.1f} {self.unit}"
        return f"{verdict}  {self.name:<56}{figure:>10}  {aim:<9}{self.baseline_is}: {self.baseline:.1f}"


def milliseconds(work: Callable[[], object], times: int = 1) -> float:
    """The median of some tries, by the wall clock."""
    spent = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        spent.append(1000 * (time.perf_counter() - began))
    return statistics.median(spent)


def percentile(values: Sequence[float], part: float) -> float:
    return sorted(values)[min(len(values) - 1, int(part * len(values)))]
