"""What `hard`'s network is told. Kinds and forms are given by what they do, and never by name."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import tanh

from tabletop.bots.network import Labelled, one_of, remembered

from ..rules import PASSES, TOLL, Deed, Disguise, Phase, State, View, fitting, unspent
from ..rules.course import BLOCK, HIDDEN, KINDS, SLOTS, Course
from ..rules.forms import FORMS, PEEK
from .story import Story, able, answered, powers, run_slots, story, swallowed

LABELS = (
    "lay",
    "form",
    "rakshasa",
    "skirt",
    "claim",
    "flip",
    "peek",
    "allow",
    "challenge",
    "swap",
    "done",
    "put",
)
MARGIN = 16  # tokens
RUN_COST = 0.55  # about what a pass costs the runner, less what it costs the builder
WORTH_A_SWAP = 0.3  # the least that a swap must add to the chance of stopping the runner
PHASES, STORIES, STEPS, RUNS = tuple(Phase), tuple(Story), tuple(range(BLOCK)), tuple(range(PASSES // BLOCK))
RANKS = tuple(range(len(KINDS)))
RANK_PAIRS = tuple(combinations_with_replacement(RANKS, 2))
_SLOTS = [run_slots(passed) for passed in range(PASSES)]
_FORM_WITH = {frozenset(own): form for form, own in FORMS.items()}
_CLAIMING, _UNTOLD = (Phase.PASS, Phase.ANSWER), [0.0] * 28

Traits = tuple[str, Sequence[float]]


def features(view: View) -> list[float]:
    me, course, passed = view.actor, view.course, view.passed
    run, step = passed // BLOCK, (len(course.cards) if view.phase is Phase.LAY else passed) % BLOCK
    due = RUN_COST * (PASSES - passed - PASSES * (view.builder == 0)) * (1 if me == view.builder else -1)
    return [
        *one_of(view.phase, PHASES),
        *one_of(step, STEPS),
        *one_of(run, RUNS),
        step / 4,
        passed >= SLOTS,
        view.builder,
        view.exposed,
        view.always,
        view.toll > TOLL,
        "rakshasa" in view.spent,
        sum([not course.is_up(slot) for slot in _SLOTS[passed][1:] if slot < len(course.cards)]) / 3,
        tanh((view.tokens[1 - me] - view.tokens[me] + due) / (12 if view.builder else 20)),
        *_habits(view.past, 1 - me),
        swallowed(view),
        *_kind_by_kind(view),
        *(_claim(view) if view.phase in _CLAIMING else _UNTOLD),
    ]


def _claim(view: View) -> list[float]:
    """How the claim in question sounds; and for the runner, what it can really do here and ahead."""
    course, (slot, *ahead), forms = view.course, _SLOTS[view.passed], _unspent(view.spent)
    up, before = course.is_up(slot), answered(view)
    power = course.kind(slot) if up else PEEK
    shown = tuple([course.kind(later) for later in ahead if course.is_up(later)])
    figures = [up, *_sound(forms, before, power, shown, view.toll > TOLL), shown.count(power) / 2]
    figures.append(_swapped(course, slot))
    if view.phase is Phase.ANSWER:
        return [*figures, *_UNTOLD[len(figures) :]]
    own, kind, kinds = FORMS[view.form], course.kind(slot), [course.kind(later) for later in ahead]
    told = {deed.power for deed in before if deed.claimed}
    pool = course.unseen() if kind == HIDDEN else {kind: 1}
    return [
        *figures,
        power in own,
        PEEK in own,
        sum([copies for one, copies in pool.items() if one in own]) / sum(pool.values()),
        sum([copies for one, copies in pool.items() if one in told]) / sum(pool.values()),
        kind == HIDDEN,
        sum(map(kinds.count, own)) / 2,
        kinds.count(HIDDEN) / 3,
        len(told.difference(own)),
        len(told.intersection(own)),
        _keeps(forms, _later(course, view.passed))[view.form],
    ]


def _in_play(view: View) -> tuple[Sequence[int], list[str]]:
    """The slots that a choice looks to, and what they show. Amid claims, that is only what lies face up."""
    course, quiet = view.course, view.phase in (Phase.LAY, Phase.FORM, Phase.REFORM)
    slots = course.begun() if view.phase is Phase.LAY else _SLOTS[view.passed][view.phase is not Phase.FORM :]
    return slots, [course.kind(slot) if quiet or course.is_up(slot) else HIDDEN for slot in slots]


def _standings(view: View) -> dict[str, tuple[float, ...]]:
    """All that tells one kind from another. The one in question is greatest, and then the most talked of."""
    course, (slots, shown), forms = view.course, _in_play(view), _unspent(view.spent)
    deeds, kinds = [(deed.power, deed.claimed) for deed in answered(view)], [*map(course.kind, slots)]
    asked = view.phase in _CLAIMING and course.is_up(view.slot) and course.kind(view.slot)
    block = [*map(course.kind, range(len(course.cards))[view.slot // BLOCK * BLOCK :][:BLOCK])]
    return {
        kind: (
            kind == asked,
            deeds.count((kind, True)),
            deeds.count((kind, False)),
            shown.count(kind),
            *[one == [kind] for one in _ends(shown)],
            bool(deeds) and deeds[0][0] == kind,
            kinds.count(kind),
            block.count(kind) - 1,
            copies / 2 - 1,
            able(forms, kind) / 2 - 1,
        )
        for kind, copies in course.unseen().items()
    }


def _kind_by_kind(view: View) -> list[float]:
    """The run, with the kinds in order of their standing, and then the forms in the same order."""
    course, (slots, shown), standings = view.course, _in_play(view), _standings(view)
    order, own = sorted(KINDS, key=standings.__getitem__, reverse=True), FORMS.get(view.form, ())
    keeps = _keeps(_unspent(view.spent), _later(course, view.passed))
    figures: list[float] = [
        sum([deed.power == PEEK for deed in answered(view)]),
        sum([course.was_peeked(slot) and not course.is_up(slot) for slot in slots]) / 2,
        *[one == [HIDDEN] for one in _ends(shown)],
    ]
    for kind in order:
        figures += *standings[kind][1:], kind in own
    for form in [_FORM_WITH[frozenset(pair)] for pair in combinations(order, 2)]:
        figures += form in keeps, keeps.get(form, 0)
    return figures


def _ranks(view: View) -> dict[str, int]:
    """Each kind's place in that order. Kinds that stand alike share one, and so are chosen alike."""
    standings = _standings(view)
    return {kind: sum([other > own for other in standings.values()]) for kind, own in standings.items()}


def _ends(shown: list[str]) -> tuple[list[str], ...]:
    return shown[:1], shown[1:2], shown[-1:]


def _swapped(course: Course, slot: int) -> bool:
    """Each swap before a slot was filled took one number from the cards."""
    return course.cards[slot] != slot + sum([len(crowd) <= slot + 1 for crowd in course.crowds])


@lru_cache(maxsize=65536)
def _sound(
    forms: tuple[str, ...], before: tuple[Deed, ...], power: str, shown: tuple[str, ...], flipped: bool
) -> list[float]:
    deeds = (*before, Deed(power, True))
    sighted = tuple(sorted(shown + (() if flipped else (power,))))
    claimed = [deed.power for deed in before if deed.claimed]
    return [
        *one_of(story(forms, before, power), STORIES),
        2 * powers(forms, deeds, sighted)[power] - 1,
        2 * powers(forms, before, sighted)[power] - 1,
        able(forms, power) / len(forms),
        min(len(fitting(forms, deeds)), 2) / 2,
        claimed.count(power) / 2,
        len(set(claimed)) / 2,
        len({deed.power for deed in before if not deed.claimed}) / 2,
        Deed(power, False) in before,
        sum(kind in claimed for kind in shown) / 2,
        len(shown) / 3,
    ]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """A power that it has is claimed, and one that no form has is challenged. A swap has to hinder."""
    phase, course = view.phase, view.course
    if phase is Phase.LAY:
        ranks = _ranks(view)
        return {move: ("lay", [*_laid(view, move[4:]), *one_of(ranks[move[4:]], RANKS)]) for move in moves}
    if phase is Phase.FORM or phase is Phase.REFORM:
        return _forms(view)
    if phase is Phase.PUT:
        return _puts(view) or dict.fromkeys(moves, ("put", ()))
    if phase is Phase.PASS:
        if "claim" in moves and course.kind(view.slot) in FORMS[view.form]:
            moves = ["claim"]
    elif phase is Phase.ANSWER and not able(_unspent(view.spent), view.claim):
        moves = ["challenge"]
    choices: dict[str, Traits] = {move: (move, ()) for move in moves if move != "swap"}
    if "swap" in moves and (puts := _puts(view)):
        choices["swap"] = "swap", max(tuple(traits) for _, traits in puts.values())
    return choices


def _laid(view: View, kind: str) -> list[float]:
    course, forms = view.course, _unspent(view.spent)
    block = course.begun()
    kinds, shown = [course.kind(slot) for slot in block], [course.kind(s) for s in block if course.is_up(s)]
    pairs = [FORMS[form] for form in forms if kind in FORMS[form]]
    return [
        course.unseen()[kind] - 2,
        kinds.count(kind),
        kind in kinds,
        shown.count(kind),
        kinds[-1:] == [kind],
        len(pairs) - 2,
        max((sum(map(kinds.count, pair)) for pair in pairs), default=0),
        max((sum(map(shown.count, pair)) for pair in pairs), default=0),
    ]


def _forms(view: View) -> Labelled:
    course, forms = view.course, _unspent(view.spent)
    _, ahead = _in_play(view)
    pool, rest = course.unseen(), ahead.count(HIDDEN)
    hope = {kind: ahead.count(kind) + rest * copies / sum(pool.values()) for kind, copies in pool.items()}
    keeps = _keeps(forms, _later(course, view.passed))
    ranks = _ranks(view)
    choices: dict[str, Traits] = {}
    for form in forms:
        own = FORMS[form]
        traits = [
            sum([hope.get(power, 0) for power in own]),
            sum([power in ahead for power in own]),
            sum(map(ahead[:1].count, own)),
            sum(map(ahead[:2].count, own)),
            sum(map(ahead[-2:].count, own)),
            keeps[form],
            sum([ahead.count(power) ** 2 for power in own]) / 3,
            sum([(able(forms, power) - 2) * hope.get(power, 0) for power in own]) / 2,
            rest * (PEEK in own) / 2,
            *one_of(tuple(sorted([ranks[power] for power in own if power != PEEK])), RANK_PAIRS),
        ]
        choices[f"form {form}"] = "rakshasa" if PEEK in own else "form", traits
    return choices


def _later(course: Course, passed: int) -> tuple[tuple[str, ...], ...]:
    """What the runner knows to lie in each run after this one."""
    known = [*map(course.seen(by_runner=True).kind, range(len(course.cards)))]
    starts = [min(run) for run in _SLOTS[(passed // BLOCK + 1) * BLOCK :: BLOCK]]
    return tuple([tuple(sorted(known[start : start + BLOCK])) for start in starts])


@lru_cache(maxsize=4096)
def _keeps(forms: tuple[str, ...], later: tuple[tuple[str, ...], ...]) -> dict[str, float]:
    """How far each form would be missed: its edge over the others, in the later run that suits it."""
    keeps = dict.fromkeys(forms, 0.0)
    for kinds in filter(None, later):
        suits = {form: sum(map(kinds.count, FORMS[form])) for form in forms}
        usual = sum(suits.values()) / len(forms)
        keeps = {form: max(keeps[form], suits[form] - usual) for form in forms}
    return keeps


def _puts(view: View) -> Labelled:
    """The swaps in this run that are likely to stop the runner. One who was wrongly doubted picks afresh."""
    course, ahead = view.course, _SLOTS[view.passed][1:]
    hidden = [slot for slot in ahead if not course.is_up(slot)]
    if not hidden or (view.unveiled and not view.exposed):
        return {}
    if view.exposed:
        chance = {kind: float(kind in FORMS[view.form]) for kind in KINDS}
    else:
        chance = powers(_unspent(view.spent), view.deeds, ())
    hand = [kind for kind, copies in course.unseen().items() if copies]
    return {
        f"put {kind} {slot + 1}": ("put", (3 * gain, chance[kind], course.was_peeked(slot), slot == ahead[0]))
        for slot in hidden
        for kind in hand
        if (gain := chance[course.kind(slot)] - chance[kind]) > WORTH_A_SWAP
    }


def truths(state: State) -> list[float]:
    own, course = FORMS.get(state.form, ()), state.course
    here, *ahead = [slot < len(course.cards) and course.kind(slot) in own for slot in _SLOTS[state.passed]]
    claimed = bool(state.claim)
    return [
        claimed and state.claim in own,
        claimed and state.claim not in own,
        here,
        sum(ahead) / 2,
        any(ahead[:1]),
        PEEK in own,
        lead(state) * (-1 if state.actor else 1),
    ]


def lead(state: State) -> float:
    """Allowing for the passes that each seat has still to make."""
    return (
        state.tokens[1] - state.tokens[0] - RUN_COST * abs(PASSES * state.builder - state.passed)
    ) / MARGIN


_unspent = lru_cache(maxsize=4096)(unspent)


@remembered
def _habits(past: tuple[Disguise, ...], rival: int) -> list[float]:
    """How far the rival's challenges and lies have been above or below one in three."""
    calls = [deed.challenged for old in past if old.runner != rival for deed in old.deeds if deed.claimed]
    runs = [(old.deeds, FORMS[old.form]) for old in past if old.runner == rival]
    lies = [deed.claimed for deeds, own in runs for deed in deeds if deed.power not in own]
    return [(3 * sum(done) - len(done)) / (len(done) + 6) for done in (calls, lies)]
