"""Bots for Rakshasa Run.

`easy` dresses for what it can see, seldom lies, and challenges on a whim or when a story cannot be true.
`medium` lies and challenges at set rates that leave a rival little to gain, and builds blocks that no form
suits. `hard` runs by expectimax against the challenges that this builder has made (`planning`), and
challenges and swaps by Bayes' rule on the lies that this runner has told (`reading`). It mixes between
moves of nearly equal worth.
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed

from ..rules import FINE, FLIPPED_TOLL, PEEK_COST, SWAP_COST, Phase, State, View
from ..rules.course import BLOCK, HIDDEN, SLOTS
from ..rules.forms import FORMS, PEEK
from . import reading
from .planning import Planner
from .reading import Story, run_slots, story

Rates = dict[Story, float]
NEVER: Rates = dict.fromkeys(Story, 0.0)
ALWAYS: Rates = dict.fromkeys(Story, 1.0)
EASY_LIES: Rates = dict.fromkeys(Story, 0.12)
EASY_CHALLENGES: Rates = dict.fromkeys(Story, 0.25) | {Story.ABSURD: 0.5}
SOUND_LIES: Rates = NEVER | {Story.FIRST: 0.45, Story.SECOND: 0.45, Story.AGAIN: 0.9}
SOUND_CHALLENGES: Rates = dict.fromkeys(Story, 0.3) | {Story.AGAIN: 0.15, Story.ABSURD: 1.0}
TEMPERATURE = 0.2  # in tokens
EXPOSURE, FRESH_FORM = (
    0.2,
    0.3,
)  # for each pass left in the run: what the runner loses by one, gains by the other


def _ahead(view: View) -> list[int]:
    """The slots of this run that a form picked now, or a swap made now, will meet."""
    return run_slots(view.passed)[view.phase is not Phase.FORM :]


def _dress(turn: Turn[View], temperature: float) -> str:
    """A form that suits the obstacles known to be ahead."""
    view = turn.view
    kinds = [view.course.kind(slot) for slot in _ahead(view)]
    suits = {form: sum(map(kinds.count, FORMS[form])) + kinds.count(HIDDEN) / 2 for form in view.unspent}
    if "rakshasa" in suits:  # with nothing ahead, this is the form to be rid of
        suits["rakshasa"] -= 0.1 if kinds else -1
    return f"form {mixed(suits, temperature, turn.rng)}"


def _run_by_rates(turn: Turn[View], lies: Rates) -> str:
    view = turn.view
    kind, powers = view.course.kind(view.slot), FORMS[view.form]
    if view.course.is_up(view.slot):
        lie = "claim" in turn.moves and turn.rng.random() < lies[story(view.unspent, view.deeds, kind)]
        return "claim" if kind in powers or lie else "skirt"
    if PEEK in powers:
        return "peek"
    return "flip" if kind == HIDDEN or kind in powers else "skirt"


def _lay_awkwardly(turn: Turn[View]) -> str:
    """Spread the kinds, so that no form suits the block, and hide what the face-up cards do not call for."""
    course = turn.view.course
    block = [course.kind(slot) for slot in range(len(course.cards) // BLOCK * BLOCK, len(course.cards))]
    shown = [
        course.kind(slot)
        for slot in range(len(course.cards) - len(block), len(course.cards))
        if course.is_up(slot)
    ]
    worth = {
        f"lay {kind}": 0.4 * copies - 1.5 * block.count(kind) - shown.count(kind)
        for kind, copies in course.unseen().items()
        if copies
    }
    return mixed(worth, 0.3, turn.rng)


def _swaps(view: View, forms: Mapping[str, float]) -> dict[str, float]:
    """What each swap is expected to cost the runner in this run, less its own price."""
    course, ahead = view.course, _ahead(view)
    stopped = (
        FLIPPED_TOLL if view.exposed else FLIPPED_TOLL * 0.8
    )  # a veiled runner may still lie its way past
    passes = {kind: sum(p for form, p in forms.items() if kind in FORMS[form]) for kind in course.unseen()}
    return {
        f"put {kind} {slot + 1}": (slot in ahead) * stopped * (passes[course.kind(slot)] - passes[kind])
        - SWAP_COST
        for slot in course.face_down()
        for kind, copies in course.unseen().items()
        if copies
    }


def _build(turn: Turn[View], forms: Mapping[str, float]) -> str:
    """Lay, or swap where it pays."""
    if turn.view.phase is Phase.LAY:
        return _lay_awkwardly(turn)
    swaps = _swaps(turn.view, forms)
    if turn.view.phase is Phase.PUT:
        return mixed(swaps, 0.02, turn.rng)
    return "swap" if max(swaps.values()) > 0.2 else "done"


def _by_rates(lies: Rates, challenges: Rates, turn: Turn[View]) -> str:
    view = turn.view
    if view.phase is Phase.PASS:
        return _run_by_rates(turn, lies)
    if view.phase in (Phase.FORM, Phase.REFORM):
        return _dress(turn, 0.3)
    if view.phase is Phase.ANSWER:
        doubt = challenges[story(view.unspent, view.deeds[:-1], view.claim)]
        return "challenge" if turn.rng.random() < doubt else "allow"
    return _build(turn, {view.form: 1.0} if view.exposed else {})


def _answer(turn: Turn[View], forms: Mapping[str, float]) -> str:
    """Challenge as far as the chance of a lie pays for the risk."""
    view, left = turn.view, len(_ahead(turn.view))
    truth = sum(chance for form, chance in forms.items() if view.claim in FORMS[form])
    caught = view.toll + FINE - PEEK_COST * (view.claim == PEEK) + EXPOSURE * left
    wrong = FINE + FRESH_FORM * left * (1 if view.passed >= SLOTS else 0.4)
    worth = {"allow": 0.0, "challenge": (1 - truth) * caught - truth * wrong}
    if "swap" in turn.moves and (gain := max(_swaps(view, forms).values())) > 0.2:
        worth["swap"] = gain
    return mixed(worth, TEMPERATURE, turn.rng)


class GameBrain(Brain[State, View]):
    pace = 60_000

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase in (Phase.LAY, Phase.PUT):
            return turn.rng.choice(turn.moves)
        return "done" if turn.view.phase is Phase.AFTER else _by_rates(EASY_LIES, EASY_CHALLENGES, turn)

    def medium(self, turn: Turn[View]) -> str:
        return _by_rates(SOUND_LIES, SOUND_CHALLENGES, turn)

    def hard(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.LAY:
            return _lay_awkwardly(turn)
        if turn.seat == view.builder:
            # After a true claim the runner picks again, so its form says nothing of what is to come.
            forms = (
                {} if view.unveiled and not view.exposed else reading.likely_forms(view, reading.lies(view))
            )
            return _answer(turn, forms) if view.phase is Phase.ANSWER else _build(turn, forms)
        planner = Planner(view, reading.challenges(view))
        if view.phase is Phase.PASS:
            costs = planner.moves(view)
        else:
            costs = {
                f"form {form}": cost for form, cost in planner.forms_from(view.phase is Phase.REFORM).items()
            }
        return mixed({move: -cost for move, cost in costs.items()}, TEMPERATURE, turn.rng)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        sparing = NEVER | {Story.FIRST: 0.25, Story.SECOND: 0.25, Story.AGAIN: 0.7}
        return {
            "always-challenge": partial(_by_rates, SOUND_LIES, ALWAYS),
            "never-challenge": partial(_by_rates, SOUND_LIES, NEVER),
            "always-lie": partial(_by_rates, ALWAYS, SOUND_CHALLENGES),
            "never-lie": partial(_by_rates, NEVER, SOUND_CHALLENGES),
            "crafty": partial(_by_rates, sparing, SOUND_CHALLENGES),
        }
