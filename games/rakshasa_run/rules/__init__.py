"""Rakshasa Run: an obstacle course, run in secret shapes by a demon who may lie about its powers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import OVER, Bluff, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count

from .course import BLOCK, HIDDEN, KINDS, LAID_FACE_UP, SLOTS, Course
from .forms import FORMS, PEEK

BOASTS = {
    "wall": "fly",
    "boulder": "be strong",
    "water": "swim",
    "passage": "be small",
    PEEK: "be the Rakshasa",
}
PASSES = 2 * SLOTS
TOLL, FLIPPED_TOLL, FINE, PEEK_COST, SWAP_COST = 2, 3, 2, 1, 1
NONE = ""

A_KIND = {"wall": "a wall", "boulder": "a boulder", "water": "water", "passage": "a passage"}
_LAY = {kind: f"lay {kind}" for kind in KINDS}
_FORM = {form: f"form {form}" for form in FORMS}
_PUT = {kind: tuple(f"put {kind} {slot + 1}" for slot in range(SLOTS)) for kind in KINDS}


class Phase(Enum):
    LAY = "lay"
    FORM = "form"
    PASS = "pass"
    ANSWER = "answer"
    AFTER = "after"  # the builder may swap
    PUT = "put"
    REFORM = "reform"


class Cost(Enum):
    """What a token was taken for."""

    SKIRT = "Skirting"
    LIE = "Caught lying"
    PEEK = "Peeks"
    DOUBT = "Wrong challenges"
    SWAP = "Swaps"


@dataclass(frozen=True, slots=True)
class Deed:
    """What a veiled runner did about one power: claimed it, or skirted the obstacle that needs it."""

    power: str
    claimed: bool
    challenged: bool = False


@dataclass(frozen=True, slots=True)
class Disguise:
    """A form that has come to light, the forms that it might have been, and what was done in it."""

    runner: int
    form: str
    unspent: tuple[str, ...]
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    always: bool  # the builder may swap after a skirt too
    builder: int
    course: Course
    passed: int  # passes finished in this leg
    spent: tuple[str, ...]  # by run
    form: str
    unveiled: bool
    exposed: bool
    toll: int
    claim: str  # the power claimed in this pass
    tokens: tuple[int, ...]
    deeds: tuple[Deed, ...]  # in the present form
    past: tuple[Disguise, ...]

    @property
    def runner(self) -> int:
        return 1 - self.builder

    @property
    def slot(self) -> int:
        return slot_of(self.passed)

    @property
    def unspent(self) -> tuple[str, ...]:
        return unspent(self.spent)


def slot_of(passed: int) -> int:
    """The slot that the runner faces after this many passes: out along the course, then back."""
    return passed if passed < SLOTS else max(PASSES - 1 - passed, 0)


def unspent(spent: Sequence[str]) -> tuple[str, ...]:
    """The forms that the runner may still take."""
    return tuple(form for form in FORMS if form not in spent)


def fitting(forms: Sequence[str], deeds: Sequence[Deed]) -> list[str]:
    """The forms in which every claim among these deeds would be true."""
    return [form for form in forms if all(deed.power in FORMS[form] for deed in deeds if deed.claimed)]


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"lay", "form", "put"})

    def __init__(self, setup: Setup) -> None:
        self.always = setup.options["swaps"] == "always"
        self.tokens = [0, 0]
        self.bill: tuple[tuple[int, Cost], ...] = ()  # who took each token, and why
        self.past: tuple[Disguise, ...] = ()
        self._begin_leg(0)

    def _begin_leg(self, builder: int) -> None:
        self.actor = self.builder = builder
        self.phase, self.course, self.passed = Phase.LAY, Course(), 0
        self.spent: tuple[str, ...] = ()
        self.deeds: tuple[Deed, ...] = ()
        self.form = self.claim = NONE
        self.unveiled = self.exposed = False
        self.toll = TOLL

    def moves(self) -> Sequence[str]:
        match self.phase:
            case Phase.PASS:
                return self._ways_past()
            case Phase.ANSWER:
                return ("allow", "challenge", "swap") if self._may_swap() else ("allow", "challenge")
            case Phase.AFTER:
                return "swap", "done"
            case Phase.LAY:
                return [_LAY[kind] for kind in self._hand()]
            case Phase.PUT:
                hand = self._hand()
                return [_PUT[kind][slot] for slot in self.course.face_down() for kind in hand]
        return [_FORM[form] for form in unspent(self.spent)]

    def _ways_past(self) -> Sequence[str]:
        slot = slot_of(self.passed)
        if self.course.is_up(slot):
            return ("skirt", "claim") if self._may_claim(self.course.kind(slot)) else ("skirt",)
        return ("skirt", "flip", "peek") if self._may_claim(PEEK) else ("skirt", "flip")

    def _may_claim(self, power: str) -> bool:
        return not self.exposed or power in FORMS[self.form]

    def _may_swap(self) -> bool:
        """Only while a face-down obstacle lies on a later pass."""
        ahead = len(self.course.cards) if self.passed < SLOTS else slot_of(self.passed)
        hidden = self.course.face_down()
        return bool(hidden) and hidden[0] < ahead

    def _hand(self) -> list[str]:
        return [kind for kind, copies in self.course.unseen().items() if copies]

    def play(self, move: Move) -> None:
        match move.verb:
            case "lay":
                self._lay(move.words[0])
            case "form":
                self._take_form(move.words[0])
            case "skirt":
                self._skirt()
            case "flip":
                self._flip()
            case "claim":
                self._claim(self.course.kind(slot_of(self.passed)))
            case "peek":
                self._claim(PEEK)
            case "allow":
                self._allow()
                self._move_on()
            case "challenge":
                self._challenge()
            case "swap":
                self._call_swap()
            case "put":
                self._put(move.words[0], move.numbers[0] - 1)
            case _:
                self.tell(f"{who(self.builder)} leaves the course as it is.", Pace.BRISK)
                self._move_on()

    def _lay(self, kind: str) -> None:
        slot = len(self.course.cards)
        self.course = self.course.lay(kind)
        if self.listener:
            laid = f"{who(self.builder)} lays {A_KIND[kind]} in slot {slot + 1}"
            if slot in LAID_FACE_UP:
                self.tell(f"{laid}, face up.")
            else:
                unseen = f"{who(self.builder)} lays slot {slot + 1} face down."
                self.whisper(self.builder, f"{laid}, face down.", unseen, Pace.BRISK)
        if (slot + 1) % BLOCK == 0:
            self.actor, self.phase = 1 - self.builder, Phase.FORM

    def _take_form(self, form: str) -> None:
        self.form, self.unveiled = form, False
        runner = self.actor
        self.whisper(
            runner, f"{who(runner)} becomes the {form.title()}.", f"{who(runner)} takes a secret form."
        )
        if self.phase is Phase.REFORM:
            self._end_pass()
        else:
            self.phase = Phase.PASS

    def _charge(self, seat: int, tokens: int, cost: Cost) -> None:
        self.tokens[seat] += tokens
        self.bill += ((seat, cost),) * tokens

    def _skirt(self) -> None:
        slot, runner = slot_of(self.passed), self.actor
        known = self.course.is_up(slot)
        if known and not self.exposed:
            self.deeds += (Deed(self.course.kind(slot), claimed=False),)
        self._charge(runner, self.toll, Cost.SKIRT)
        if self.listener:
            what = f"the {self.course.kind(slot)}" if known else f"slot {slot + 1} unseen"
            self.tell(f"{who(runner)} skirts {what}, and takes {self.toll} tokens.")
        if self.always:
            self._offer_swap()
        else:
            self._end_pass()

    def _flip(self) -> None:
        slot = slot_of(self.passed)
        self.course, self.toll = self.course.flip(slot), FLIPPED_TOLL
        self.tell(f"{who(self.actor)} flips slot {slot + 1}: {A_KIND[self.course.kind(slot)]}.")

    def _claim(self, power: str) -> None:
        self.claim = power
        if self.exposed:
            deed = "peeks" if power == PEEK else f"overcomes the {power}"
            self.tell(f"{who(self.actor)} {deed}, in plain sight as the {self.form.title()}.")
            self._look()
            self._offer_swap()
        else:
            self.deeds += (Deed(power, claimed=True),)
            self.tell(f"{who(self.actor)} claims to {BOASTS[power]}.", cue="claim")
            self.actor, self.phase = self.builder, Phase.ANSWER

    def _allow(self) -> None:
        self.tell(f"{who(self.builder)} allows it.")
        self._look()

    def _challenge(self) -> None:
        """The veil drops. The truth fines the builder; a lie fines the runner, and leaves it exposed."""
        builder, runner = self.builder, 1 - self.builder
        self.deeds = (*self.deeds[:-1], Deed(self.claim, claimed=True, challenged=True))
        self.tell(
            f"{who(builder)} challenges the claim to {BOASTS[self.claim]}!", Pace.SLOW, "challenge", True
        )
        self._unveil()
        self.tell(f"{who(runner)} is unveiled as the {self.form.title()}.", Pace.SLOW, "unveil")
        if self.claim in FORMS[self.form]:
            self._charge(builder, FINE, Cost.DOUBT)
            self.tell(f"{who(builder)} takes {FINE} tokens for doubting the truth.", Pace.SLOW, "true")
            self._look()
        else:
            self._charge(runner, self.toll + FINE, Cost.LIE)
            self.exposed = True
            fined = f"{who(runner)} lied, takes {self.toll} + {FINE} tokens, and is exposed for this run."
            self.tell(fined, Pace.SLOW, "false")
        self._offer_swap()

    def _unveil(self) -> None:
        if not self.unveiled:
            self.past += (Disguise(1 - self.builder, self.form, unspent(self.spent), self.deeds),)
            self.unveiled, self.deeds = True, ()

    def _look(self) -> None:
        """A peek that stands shows the runner the obstacle."""
        if self.claim == PEEK:
            slot, runner = slot_of(self.passed), 1 - self.builder
            self.course = self.course.peek(slot)
            self._charge(runner, PEEK_COST, Cost.PEEK)
            peeks = f"{who(runner)} takes {PEEK_COST} token, and peeks at slot {slot + 1}"
            self.whisper((0, 1), f"{peeks}: {A_KIND[self.course.kind(slot)]}.", f"{peeks}.", Pace.SLOW)

    def _offer_swap(self) -> None:
        if self._may_swap():
            self.actor, self.phase = self.builder, Phase.AFTER
        else:
            self._move_on()

    def _call_swap(self) -> None:
        if self.phase is Phase.ANSWER:
            self._allow()
        self.phase = Phase.PUT
        self.tell(f"{who(self.builder)} will swap a face-down obstacle.", Pace.BRISK)

    def _put(self, kind: str, slot: int) -> None:
        builder, old = self.builder, self.course.kind(slot)
        self.course = self.course.put(kind, slot)
        self._charge(builder, SWAP_COST, Cost.SWAP)
        self.whisper(
            builder,
            f"{who(builder)} takes {SWAP_COST} token to swap slot {slot + 1}: {kind} for {old}.",
            f"{who(builder)} takes {SWAP_COST} token to swap the obstacle in slot {slot + 1}.",
            cue=f"swap {slot}",
        )
        self._move_on()

    def _move_on(self) -> None:
        """A runner who was wrongly doubted picks its form again."""
        if self.unveiled and not self.exposed and self.passed < PASSES - 1:
            self.actor, self.phase = 1 - self.builder, Phase.REFORM
        else:
            self._end_pass()

    def _end_pass(self) -> None:
        self.passed += 1
        self.actor, self.phase = 1 - self.builder, Phase.PASS
        self.claim, self.toll = NONE, TOLL
        if self.passed % BLOCK == 0:
            self._end_run()

    def _end_run(self) -> None:
        """The form is shown and spent, and with it any lie that went unchallenged."""
        lies = sum(deed.claimed and deed.power not in FORMS[self.form] for deed in self.deeds)
        self._unveil()
        if self.listener:
            bluffs = f", and got away with {count(lies, 'lie')}!" if lies else "."
            self.tell(
                f"{who(self.actor)} ends the run as the {self.form.title()}{bluffs}", Pace.SLOW, "unveil"
            )
        self.spent += (self.form,)
        self.form, self.unveiled, self.exposed = NONE, False, False
        if self.passed < SLOTS:
            self.actor, self.phase = self.builder, Phase.LAY
        elif self.passed < PASSES:
            self.phase = Phase.FORM
        elif self.builder == 0:
            totals = f"{who(0)} has {count(self.tokens[0], 'token')} and {who(1)} has {self.tokens[1]}"
            self.tell(f"Half way: {totals}. Now they change places.", Pace.HOLD)
            self._begin_leg(1)
        else:
            self.actor = OVER

    def result(self) -> Result:
        fewest, most = sorted(self.tokens)
        why = f"{who(self.tokens.index(fewest))} took fewer tokens: {fewest} to {most}."
        if fewest == most:
            why = f"Each took {count(most, 'token')}."
        return Result.ranked(self.tokens, why, by=[-tokens for tokens in self.tokens])

    def reckoning(self) -> list[Count]:
        return [Count(cost.value, [self.bill.count((seat, cost)) for seat in (0, 1)]) for cost in Cost]

    def endings(self) -> list[Ending]:
        runs = PASSES // BLOCK
        now = self.builder * runs + min(len(self.spent) + 1, runs)
        tip = f"Each of you makes {runs} runs, out and back. Then fewer tokens wins."
        return [
            Ending(f"Ends after {2 * runs} runs in all", now, 2 * runs, tip, "Last run!" * (now == 2 * runs))
        ]

    def progress(self) -> str:
        runs = PASSES // BLOCK
        return f"Leg {self.builder + 1} of 2 · Run {min(len(self.spent) + 1, runs)} of {runs}"

    def private(self) -> bool:
        """An exposed runner who has not peeked has nothing to hide, nor has the builder of an open course."""
        if self.phase is Phase.PASS:
            return not self.exposed or bool(self.course.peeked & ~self.course.face_up)
        return self.phase not in (Phase.ANSWER, Phase.AFTER) or bool(self.course.face_down())

    def open_moves(self) -> Sequence[str]:
        return self.moves() if self.phase in (Phase.PASS, Phase.ANSWER, Phase.AFTER) else ()

    def teaches(self, move: Move) -> bool:
        """The runner may learn an obstacle, and a builder who lets a run end learns the form."""
        if move.verb == "flip" or (move.verb == "peek" and self.exposed):
            return self.course.seen(True).kind(slot_of(self.passed)) == HIDDEN
        ends_run = move.verb in ("allow", "done", "put") and (self.passed + 1) % BLOCK == 0
        return ends_run and not self.unveiled

    def routine(self) -> bool:
        return self.phase is Phase.PASS and len(self._ways_past()) == 1

    def standing(self) -> list[int]:
        return self.tokens

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), course=self.course, form=self.form)

    def bluff(self, move: Move) -> Bluff | None:
        if move.verb in ("claim", "peek") and not self.exposed:
            power = PEEK if move.verb == "peek" else self.course.kind(slot_of(self.passed))
            return Bluff.claim(power in FORMS[self.form])
        return Bluff.call(self.claim not in FORMS[self.form]) if move.verb == "challenge" else None

    def view(self, seat: int | None) -> View:
        running = seat == 1 - self.builder
        return View(
            seat,
            self.actor,
            self.phase,
            self.always,
            self.builder,
            self.course if seat == self.builder else self.course.seen(running),
            self.passed,
            self.spent,
            self.form if running or self.unveiled or not self.form else HIDDEN,
            self.unveiled,
            self.exposed,
            self.toll,
            self.claim,
            tuple(self.tokens),
            self.deeds,
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.always = view.actor, view.phase, view.always
        state.builder, state.course, state.passed = view.builder, view.course.imagined(rng), view.passed
        state.form = rng.choice(view.unspent) if view.form == HIDDEN else view.form
        state.spent, state.unveiled, state.exposed = view.spent, view.unveiled, view.exposed
        state.toll, state.claim, state.tokens = view.toll, view.claim, list(view.tokens)
        state.deeds, state.past, state.bill = view.deeds, view.past, ()
        return state
