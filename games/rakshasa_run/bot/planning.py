"""The runner's look ahead: what each move is expected to cost, in tokens taken less tokens given."""

from collections.abc import Mapping
from functools import cache

from tabletop.bots.theories import shares

from ..rules import FINE, FLIPPED_TOLL, PASSES, PEEK_COST, TOLL, Deed, View
from ..rules.course import BLOCK, HIDDEN, KINDS
from ..rules.forms import FORMS, PEEK
from .reading import Story, run_slots, story

SIGHT = 0.45  # what it is worth on the way back to have seen an obstacle
FORESIGHT = 0.8  # how much of a later run's cost is down to the forms kept for it

# A tale is the set of powers claimed in one form, a bit each. All tales that no form fits sound alike.
_BIT = {power: 1 << index for index, power in enumerate((*KINDS, PEEK))}
_ABSURD = sum(_BIT.values())


@cache
def _retold(forms: tuple[str, ...], tale: int, power: str) -> tuple[int, Story]:
    """The tale after one more claim, and how that claim sounds."""
    deeds = tuple(Deed(claimed, True) for claimed, bit in _BIT.items() if tale & bit)
    sound = story(forms, deeds, power)
    return _ABSURD if sound is Story.ABSURD else tale | _BIT[power], sound


class Planner:
    """Expectimax over the rest of one run, against a builder who challenges at known rates."""

    def __init__(self, view: View, challenges: Mapping[Story, float]) -> None:
        course = view.course
        self.forms, self.challenges, self.passed = view.unspent, challenges, view.passed
        self.course, self.slots = course, run_slots(view.passed)
        self.pool = shares({kind: copies for kind, copies in course.unseen().items() if copies})
        self.sight = SIGHT if view.passed < PASSES // 2 else 0.0
        self._later = [
            {form: self._honest_cost(form, run_slots(start)) for form in self.forms}
            for start in range(view.passed - view.passed % BLOCK + BLOCK, PASSES, BLOCK)
        ]
        self._kept: dict[tuple[str, ...], float] = {}
        self._spending = {
            form: FORESIGHT * self._reserve(tuple(other for other in self.forms if other != form))
            for form in self.forms
        }
        self._denied: set[str] = set()
        self._fresh: dict[int, float] = {}
        self._costs: dict[tuple[int, str, int | None], float] = {}

    def forms_from(self, step: int) -> dict[str, float]:
        """The cost of going on from this many passes ahead in each form, freshly veiled."""
        return {form: self._cost(step, form, 0) for form in self.forms}

    def moves(self, view: View) -> dict[str, float]:
        """The cost of each way past the obstacle in front."""
        tale = sum({_BIT[deed.power] for deed in view.deeds if deed.claimed})
        self._denied = {deed.power for deed in view.deeds if not deed.claimed}
        return self._ways(0, view.form, None if view.exposed else tale, view.toll)

    def _afresh(self, step: int) -> float:
        if step not in self._fresh:
            self._fresh[step] = min(self.forms_from(step).values())
        return self._fresh[step]

    def _cost(self, step: int, form: str, tale: int | None) -> float:
        """`tale` is None for a runner who is exposed."""
        if step == len(self.slots):
            return self._spending[form]
        key = step, form, tale
        if key not in self._costs:
            self._costs[key] = min(self._ways(step, form, tale, TOLL).values())
        return self._costs[key]

    def _ways(self, step: int, form: str, tale: int | None, toll: int) -> dict[str, float]:
        slot = self.slots[step]
        kind = self.course.kind(slot)
        if self.course.is_up(slot):
            return self._facing(step, form, tale, kind, toll)
        kinds = self.pool if kind == HIDDEN else {kind: 1.0}
        flip = sum(
            p * min(self._facing(step, form, tale, k, FLIPPED_TOLL).values()) for k, p in kinds.items()
        )
        ways = {"skirt": TOLL + self._cost(step + 1, form, tale), "flip": flip - self.sight}
        if tale is not None or PEEK in FORMS[form]:
            ways["peek"] = self._claim(step, form, tale, PEEK, TOLL)
        return ways

    def _facing(self, step: int, form: str, tale: int | None, kind: str, toll: int) -> dict[str, float]:
        ways = {"skirt": toll + self._cost(step + 1, form, tale)}
        if tale is not None or kind in FORMS[form]:
            ways["claim"] = self._claim(step, form, tale, kind, toll)
        return ways

    def _claim(self, step: int, form: str, tale: int | None, power: str, toll: int) -> float:
        price = PEEK_COST - self.sight / 2 if power == PEEK else 0.0
        if tale is None:
            return price + self._cost(step + 1, form, None)
        told, sound = _retold(self.forms, tale, power)
        doubt = self.challenges[Story.ABSURD if not step and power in self._denied else sound]
        allowed = price + self._cost(step + 1, form, told)
        if power in FORMS[form]:
            challenged = price - FINE + self._afresh(step + 1)
        else:
            challenged = toll + FINE + self._cost(step + 1, form, None)
        return doubt * challenged + (1 - doubt) * allowed

    def _honest_cost(self, form: str, slots: list[int]) -> float:
        cost = 0.0
        for slot in slots:
            kind = self.course.kind(slot) if slot < len(self.course.cards) else HIDDEN
            if kind != HIDDEN:
                cost += TOLL * (kind not in FORMS[form])
            elif PEEK in FORMS[form]:
                cost += PEEK_COST * 1.4  # it may be face up by then
            else:
                cost += TOLL * (1 - len(FORMS[form]) / len(KINDS))
        return cost

    def _reserve(self, forms: tuple[str, ...]) -> float:
        """The least that the later runs cost with these forms. One form is always left over."""
        if len(forms) == 1:
            return 0.0
        if forms not in self._kept:
            costs = self._later[1 - len(forms)]
            self._kept[forms] = min(
                costs[form] + self._reserve(tuple(other for other in forms if other != form))
                for form in forms
            )
        return self._kept[forms]
