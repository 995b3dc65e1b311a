"""`hard`'s mixes: the night's equilibrium, with a bounded lean against the habits that a rival shows."""

from collections.abc import Mapping, Sequence
from math import exp, log
from operator import mul
from typing import TypeVar

from tabletop.bots.theories import blended, credence, shares

from ..rules import NOWHERE, RADICAL, Attack, Night, View
from ..rules.city import DISTRICTS, GATES, NUMBER, Symbols, fitting, members, name, raidable
from .night import Plan, Solved, Sortie
from .prospects import Position, prospects

T = TypeVar("T")

# How much each habit prefers a gate, and a district that no soldier can reach. "none" is sound play, roughly.
TASTES = {
    "none": (1.5, 2),
    "gates": (6, 1),
    "safe": (1, 8),
    "both": (3, 4),
    "shy": (0.15, 1),
    "bold": (1, 0.15),
}
HABITS = {"none": 0.3, "shy": 0.25, "gates": 0.15, "both": 0.15, "safe": 0.1} | dict.fromkeys(
    ("even", "bold", "again", "elsewhere", "first", "last"), 0.05
)
TILT = 0.04  # with ample evidence, a choice that gains so many captures is e times likelier, and none more so
AMPLE = 20_000  # the odds against sound play that are ample evidence; shorter ones are cheap to feign
UNFORESEEN = 0.002  # how often a district is taken to be picked, with clues that sound play never shows
_BY_NAME = sorted(range(len(DISTRICTS)), key=name)


def picks(habit: str, choices: Sequence[int], open_: int, last: int) -> dict[int, float]:
    """How someone with this habit picks among some districts."""
    gate, safe = TASTES.get(habit, (1.0, 1.0))
    weights = {one: (gate if one in GATES else 1.0) * (1.0 if open_ >> one & 1 else safe) for one in choices}
    if habit in ("first", "last"):
        weights[(min if habit == "first" else max)(choices, key=_BY_NAME.index)] = 100.0
    elif habit in ("again", "elsewhere") and last in weights:
        weights[last] = 10.0 if habit == "again" else 0.05
    return shares(weights)


def _choices(seat: int, at: Night | View, opening: Symbols) -> tuple[int, ...]:
    """What a seat picked among. An Imperial's habits are those of its raids, as long as it can raid."""
    calm = fitting(opening) & ~at.revolts
    return members(calm if seat == RADICAL else calm & raidable(at.revolts, at.soldiers))


class Reading:
    """What the seat to act makes of its rival."""

    def __init__(self, view: View) -> None:
        self._view, self._rival, self._last = view, 1 - view.actor, NOWHERE
        known = []
        for old in view.past:
            pick = NUMBER.get(old.clues[self._rival], NOWHERE)
            if pick != NOWHERE and (self._rival == RADICAL or old.attack is Attack.RAID):
                choices = _choices(self._rival, old, old.opening)
                known.append(((choices, raidable(old.revolts, old.soldiers), self._last), pick))
            self._last = pick
        habits = credence(HABITS, lambda habit: (picks(habit, *seen)[pick] for seen, pick in known))
        sound = habits.pop("none") / shares(HABITS)["none"]
        self._proof = -log(min(1, max(1 / AMPLE, sound)), AMPLE)  # 0 to 1
        self._habits = {habit: belief for habit, belief in habits.items() if belief > 0.01}

    def plans(self, night: Mapping[Symbols, Solved]) -> dict[Plan, float]:
        """The Radical's mix."""
        mix, gains = dict[Plan, float](), []
        for opening, (hunt, plans, sorties) in night.items():
            habitual, sound = self._habitual(opening), list(zip(hunt.sorties, sorties, strict=True))
            raids, left = sum(n for one, n in sound if one.move == "raid"), 1 - sum(habitual.values())
            gains += hunt.gains(
                [
                    n * left + raids * habitual.get(one.suspect, 0) if one.move == "raid" else n
                    for one, n in sound
                ]
            )
            mix |= zip(hunt.plans, plans, strict=True)
        return self._tilted(mix, gains)

    def sorties(self, solved: Solved) -> dict[Sortie, float]:
        """The Imperial's mix, by where the opening clues and the rival's habits put the agitator."""
        hunt, plans, sorties = solved
        habitual = self._habitual(hunt.plans[0].opening)
        ways = len(plans) / len({one.target for one in hunt.plans})
        sound = shares({one: n + UNFORESEEN / ways for one, n in zip(hunt.plans, plans, strict=True)})
        left = 1 - sum(habitual.values())
        losses = hunt.losses([left * n + habitual.get(one.target, 0) / ways for one, n in sound.items()])
        return self._tilted(dict(zip(hunt.sorties, sorties, strict=True)), [-loss for loss in losses])

    def _habitual(self, opening: Symbols) -> dict[int, float]:
        """The chance that the rival picks each district out of habit. The rest, up to 1, is sound play."""
        view, choices = self._view, _choices(self._rival, self._view, opening)
        open_ = raidable(view.revolts, view.soldiers)
        return (
            blended(self._habits, lambda habit: picks(habit, choices, open_, self._last)) if choices else {}
        )

    def _tilted(self, mix: Mapping[T, float], gains: Sequence[float]) -> dict[T, float]:
        at, usual = Position.of(self._view), sum(map(mul, mix.values(), gains))
        scale = TILT * max(0.01, prospects(at) - prospects(at._replace(captures=at.captures + 1)))
        return {
            choice: share * exp(self._proof * max(-1, min(1, (gain - usual) / scale))) + 1e-12
            for (choice, share), gain in zip(mix.items(), gains, strict=True)
        }
