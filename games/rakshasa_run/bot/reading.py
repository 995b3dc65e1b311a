"""Reading the other demon: which form a story points to, how often it lies, and what it challenges."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache

from tabletop.bots.habits import rate
from tabletop.bots.theories import shares

from ..rules import Deed, View, fitting, slot_of
from ..rules.course import BLOCK, HIDDEN
from ..rules.forms import FORMS, PEEK


class Story(IntEnum):
    """How a claim sounds after what the runner has already done in this form."""

    FIRST = auto()
    SECOND = auto()  # a new power, and one form has both
    AGAIN = auto()
    PEEKING = auto()
    ABSURD = auto()  # no unspent form fits, or the same obstacle was skirted before


USUAL_CHALLENGES = {
    Story.FIRST: 0.3,
    Story.SECOND: 0.36,
    Story.AGAIN: 0.25,
    Story.PEEKING: 0.45,
    Story.ABSURD: 0.8,
}
USUAL_LIES = {Story.FIRST: 0.4, Story.SECOND: 0.4, Story.AGAIN: 0.75, Story.PEEKING: 0.06, Story.ABSURD: 0.1}
TRUTH_TOLD = 0.97  # how often a runner who has a power claims it
LURE = 2.2  # each obstacle in sight that a form overcomes makes it this much likelier


@lru_cache(maxsize=4096)
def story(forms: tuple[str, ...], before: tuple[Deed, ...], power: str) -> Story:
    """How a claim to this power would sound."""
    if not fitting(forms, [*before, Deed(power, True)]) or Deed(power, False) in before:
        return Story.ABSURD
    claimed = [deed.power for deed in before if deed.claimed]
    if power in claimed:
        return Story.AGAIN
    return Story.PEEKING if power == PEEK else Story.SECOND if claimed else Story.FIRST


def _rates(seen: Sequence[tuple[Story, bool]], usual: Mapping[Story, float]) -> dict[Story, float]:
    """A rate for each kind of story. What is done with one kind says something about the others."""
    plain = [(kind, done) for kind, done in seen if kind is not Story.ABSURD]
    times, expected = sum(done for _, done in plain), sum(usual[kind] for kind, _ in plain)
    odds = (times + 1) / (expected + 1) * (len(plain) - expected + 1) / (len(plain) - times + 1)
    rates = {}
    for kind, prior in usual.items():
        mine = [done for other, done in seen if other is kind]
        scaled = prior * odds / (prior * odds + 1 - prior)
        rates[kind] = rate(sum(mine), len(mine), scaled, trust=2.0 if kind is Story.ABSURD else 5.0)
    return rates


def challenges(view: View) -> dict[Story, float]:
    """How often this builder challenges each kind of story."""
    tales = [(old.unspent, old.deeds) for old in view.past if old.runner == view.runner]
    seen = [
        (story(forms, deeds[:index], deed.power), deed.challenged)
        for forms, deeds in (*tales, (view.unspent, view.deeds))
        for index, deed in enumerate(deeds)
        if deed.claimed
    ]
    return _rates(seen, USUAL_CHALLENGES)


def lies(view: View) -> dict[Story, float]:
    """How often this runner tells each kind of story when it lacks the power."""
    seen = [
        (story(old.unspent, old.deeds[:index], deed.power), deed.claimed)
        for old in view.past
        if old.runner == view.runner
        for index, deed in enumerate(old.deeds)
        if deed.power not in FORMS[old.form] and deed.power != PEEK
    ]
    return _rates(seen, USUAL_LIES)


def run_slots(passed: int) -> list[int]:
    """The slots that are left in the run, the present one first."""
    return [slot_of(later) for later in range(passed, passed - passed % BLOCK + BLOCK)]


def likely_forms(view: View, lie_rates: Mapping[Story, float]) -> dict[str, float]:
    """The builder's belief about the runner's form: those that suit what it could see, and fit its story."""
    if view.exposed:
        return {view.form: 1.0}
    course, forms = view.course.seen(by_runner=True), view.unspent
    ahead = [course.kind(slot) for slot in run_slots(view.passed)]
    sighted = [deed.power for deed in view.deeds[:-1]] + [kind for kind in ahead if kind != HIDDEN]
    if view.toll > 2:  # just flipped, so the form was picked without seeing it
        sighted.remove(ahead[0])
    lure = LURE if view.passed >= len(course.cards) or view.passed < 2 else 1.3
    weights = {form: lure ** sum(kind in FORMS[form] for kind in sighted) for form in forms}
    for index, deed in enumerate(view.deeds):
        lie = lie_rates[story(forms, view.deeds[:index], deed.power)]
        for form in forms:
            claims = TRUTH_TOLD if deed.power in FORMS[form] else lie
            weights[form] *= claims if deed.claimed else 1 - claims
    return shares(weights)
