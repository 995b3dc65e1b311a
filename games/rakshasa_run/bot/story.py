"""How a runner's claims sound, and which forms they point to."""

from enum import IntEnum, auto
from functools import lru_cache

from tabletop.bots.network import remembered

from ..rules import Deed, Disguise, Phase, View, fitting, slot_of
from ..rules.course import BLOCK, KINDS
from ..rules.forms import FORMS, PEEK


class Story(IntEnum):
    """How a claim sounds after what the runner has already done in this form."""

    FIRST = auto()
    SECOND = auto()  # a new power, and one form has both
    AGAIN = auto()
    PEEKING = auto()
    ABSURD = auto()  # no unspent form fits, or the same obstacle was skirted before


USUAL_LIES = {Story.FIRST: 0.4, Story.SECOND: 0.4, Story.AGAIN: 0.75, Story.PEEKING: 0.06, Story.ABSURD: 0.1}
TRUTH_TOLD = 0.97  # how often a runner who has a power claims it
LURE = 2.0  # each obstacle in sight that a form overcomes makes it this much likelier


@lru_cache(maxsize=4096)
def story(forms: tuple[str, ...], before: tuple[Deed, ...], power: str) -> Story:
    """How a claim to this power would sound."""
    if not fitting(forms, [*before, Deed(power, True)]) or Deed(power, False) in before:
        return Story.ABSURD
    claimed = [deed.power for deed in before if deed.claimed]
    if power in claimed:
        return Story.AGAIN
    return Story.PEEKING if power == PEEK else Story.SECOND if claimed else Story.FIRST


@lru_cache(maxsize=4096)
def able(forms: tuple[str, ...], power: str) -> int:
    """How many of these forms have the power."""
    return sum(power in FORMS[form] for form in forms)


def answered(view: View) -> tuple[Deed, ...]:
    """What was done in the present form, less a claim that awaits its answer."""
    return view.deeds[:-1] if view.phase is Phase.ANSWER else view.deeds


def swallowed(view: View) -> bool:
    """Whether the builder has allowed a claim that made the runner's story impossible."""
    return _passed(view.unspent, answered(view)) or _swallowed_before(view.past, view.runner)


@remembered
def _swallowed_before(past: tuple[Disguise, ...], runner: int) -> bool:
    return any(_passed(old.unspent, old.deeds) for old in past if old.runner == runner)


def _passed(forms: tuple[str, ...], deeds: tuple[Deed, ...]) -> bool:
    return not fitting(forms, [deed for deed in deeds if not deed.challenged])


def run_slots(passed: int) -> list[int]:
    """The slots that are left in the run, the present one first."""
    return [slot_of(later) for later in range(passed, passed - passed % BLOCK + BLOCK)]


def ahead(view: View) -> list[int]:
    """The slots of this run that a form picked now, or a swap made now, will meet."""
    return run_slots(view.passed)[view.phase is not Phase.FORM :]


@lru_cache(maxsize=16384)
def powers(forms: tuple[str, ...], deeds: tuple[Deed, ...], sighted: tuple[str, ...]) -> dict[str, float]:
    """A rough chance that a veiled runner has each power, by its story and what it could see to dress for."""
    weights = {form: LURE ** sum(map(sighted.count, FORMS[form])) for form in forms}
    for index, deed in enumerate(deeds):
        lie = USUAL_LIES[story(forms, deeds[:index], deed.power)]
        for form in forms:
            claims = TRUTH_TOLD if deed.power in FORMS[form] else lie
            weights[form] *= claims if deed.claimed else 1 - claims
    chances, total = dict.fromkeys((*KINDS, PEEK), 0.0), sum(weights.values())
    for form, weight in weights.items():
        for power in FORMS[form]:
            chances[power] += weight / total
    return chances
