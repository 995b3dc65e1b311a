"""Bots for Rakshasa Run.

`easy` dresses for what it can see, seldom lies, and challenges on a whim or when a story cannot be true.
`medium` lies and challenges at set rates that leave a rival little to gain, and builds blocks that no form
suits. `hard` plays what self-play found for the whole match (sight.py).
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabletop.bots import Turn
from tabletop.bots.habits import mixed
from tabletop.bots.network import Trained
from tabletop.engine import parse

from ..rules import FLIPPED_TOLL, SWAP_COST, Deed, Phase, State, View, fitting
from ..rules.course import HIDDEN
from ..rules.forms import FORMS, PEEK
from . import sight
from .reasons import reason
from .story import Story, ahead, answered, story, swallowed

Rates = dict[Story, float]
NEVER: Rates = dict.fromkeys(Story, 0.0)
ALWAYS: Rates = dict.fromkeys(Story, 1.0)
EASY_LIES: Rates = dict.fromkeys(Story, 0.12)
EASY_CHALLENGES: Rates = dict.fromkeys(Story, 0.25) | {Story.ABSURD: 0.5}
SOUND_LIES: Rates = NEVER | {Story.FIRST: 0.45, Story.SECOND: 0.45, Story.AGAIN: 0.9}
SOUND_CHALLENGES: Rates = dict.fromkeys(Story, 0.3) | {Story.AGAIN: 0.15, Story.ABSURD: 1.0}


def _dress(turn: Turn[View], temperature: float) -> str:
    """A form that suits the obstacles known to be ahead."""
    view = turn.view
    kinds = [view.course.kind(slot) for slot in ahead(view)]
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
    block = [course.kind(slot) for slot in course.begun()]
    shown = [course.kind(slot) for slot in course.begun() if course.is_up(slot)]
    worth = {
        f"lay {kind}": 0.4 * copies - 1.5 * block.count(kind) - shown.count(kind)
        for kind, copies in course.unseen().items()
        if copies
    }
    return mixed(worth, 0.3, turn.rng)


def _swaps(view: View) -> dict[str, float]:
    """What each swap would cost an exposed runner in this run, less its own price."""
    course, slots, powers = view.course, ahead(view), FORMS[view.form] if view.exposed else ()
    return {
        f"put {kind} {slot + 1}": (slot in slots)
        * FLIPPED_TOLL
        * ((course.kind(slot) in powers) - (kind in powers))
        - SWAP_COST
        for slot in course.face_down()
        for kind, copies in course.unseen().items()
        if copies
    }


def _build(turn: Turn[View]) -> str:
    """Lay, or swap where it pays."""
    if turn.view.phase is Phase.LAY:
        return _lay_awkwardly(turn)
    swaps = _swaps(turn.view)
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
        doubt = challenges[story(view.unspent, answered(view), view.claim)]
        return "challenge" if turn.rng.random() < doubt else "allow"
    return _build(turn)


def _always_peek(turn: Turn[View]) -> str:
    """Keeps the Rakshasa unspent, and claims to be it at every face-down obstacle."""
    move = "peek" if "peek" in turn.moves else _by_rates(NEVER, SOUND_CHALLENGES, turn)
    return turn.moves[0] if move == "form rakshasa" else move


class GameBrain(Trained[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits, units = 19, (192, 96)
    members, stakes = 2, 0.9
    habitual = slice(27, 29)
    pace = 60_000
    matches = 100

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase in (Phase.LAY, Phase.PUT):
            return turn.rng.choice(turn.moves)
        return "done" if turn.view.phase is Phase.AFTER else _by_rates(EASY_LIES, EASY_CHALLENGES, turn)

    def medium(self, turn: Turn[View]) -> str:
        return _by_rates(SOUND_LIES, SOUND_CHALLENGES, turn)

    def seemly(self, view: View, moves: Sequence[str]) -> Sequence[str]:
        """It tells no lie that no form could make good, unless the rival has let such a story pass.

        Without that threat, a builder would do best never to challenge.
        """
        power = view.course.kind(view.slot) if "claim" in moves else PEEK
        if view.phase is not Phase.PASS or power in FORMS[view.form]:
            return moves
        absurd = not fitting(view.unspent, (*view.deeds, Deed(power, True))) and not swallowed(view)
        return [move for move in moves if not (absurd and move in ("claim", "peek"))]

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        sparing = NEVER | {Story.FIRST: 0.25, Story.SECOND: 0.25, Story.AGAIN: 0.7}
        return {
            "always-challenge": partial(_by_rates, SOUND_LIES, ALWAYS),
            "never-challenge": partial(_by_rates, SOUND_LIES, NEVER),
            "always-lie": partial(_by_rates, ALWAYS, SOUND_CHALLENGES),
            "never-lie": partial(_by_rates, NEVER, SOUND_CHALLENGES),
            "always-peek": _always_peek,
            "crafty": partial(_by_rates, sparing, SOUND_CHALLENGES),
            "farm-copy": self.by_a_copy,
        }
