"""Odds and Evens: roll in secret, claim a pattern, and be rid of your tokens."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, Self

from tabletop.engine import (
    CHANCE,
    OVER,
    Bluff,
    Count,
    Ending,
    Move,
    Pace,
    Result,
    Rules,
    SeatView,
    Setup,
    who,
)
from tabletop.engine.words import count

TOKENS, DICE, FEWEST_DICE = 10, 4, 2
FACES = range(1, 7)
HIDDEN = 0  # in a view, a die under someone else's cup
NEEDS = {"even": 2, "odd": 2, "triple": 3, "straight": 4, "pairs": 4}  # the dice that each claim takes
WORDS = {
    "even": "an even pair",
    "odd": "an odd pair",
    "triple": "three alike",
    "straight": "a straight",
    "pairs": "two pairs",
}
SHEDS = ("even", "pairs")  # the claims that rid their maker of a token
_ROLLS = {f"roll {face}": 1 for face in FACES}
_CLAIMS = {
    dice: ("pass", *(f"claim {claim}" for claim, needs in NEEDS.items() if needs <= dice))
    for dice in range(11)
}


class Phase(Enum):
    ROLL = "roll"
    CLAIM = "claim"
    ANSWER = "answer"
    SHIFT = "shift"
    PENALTY = "penalty"


class Said(NamedTuple):
    """A past turn, as both seats saw it."""

    dice: int
    claim: str  # empty for a pass
    true: bool | None  # None unless it was challenged


class Terms(NamedTuple):
    """The options that bear on a turn."""

    free_pile: bool = False  # an empty bluff pile may be taken as a penalty
    safe_dice: int = FEWEST_DICE  # with none, a seat may also claim what it has too few dice for


@dataclass(frozen=True, slots=True)
class View(SeatView):
    rounds: int
    terms: Terms
    phase: Phase
    turn: int
    tokens: tuple[int, ...]
    dice: tuple[int, ...]
    centre: int
    bluff_tokens: int
    bluff_dice: int
    roll: tuple[int, ...]
    claim: str
    loser: int | None  # of this turn's challenge; set once the cup is lifted
    past: tuple[Said, ...]  # seat 0 had the even turns

    @property
    def claimer(self) -> int:
        return self.turn % 2


@cache
def patterns(roll: tuple[int, ...]) -> frozenset[str]:
    """The claims that are true of a sorted roll."""
    paired = [face for face in FACES if roll.count(face) >= 2]
    found = {
        "even": any(face % 2 == 0 for face in paired),
        "odd": any(face % 2 == 1 for face in paired),
        "triple": any(roll.count(face) >= 3 for face in paired),
        "straight": any(all(low + step in roll for step in range(4)) for low in (1, 2, 3)),
        "pairs": sum(roll.count(face) // 2 for face in paired) >= 2,
    }
    return frozenset(claim for claim, true in found.items() if true)


@cache
def hands(dice: int) -> dict[frozenset[str], float]:
    """Each set of true claims that so many dice can roll, with its chance."""
    rolls: dict[tuple[int, ...], float] = {(): 1.0}
    for _ in range(dice):
        longer: dict[tuple[int, ...], float] = {}
        for (roll, share), face in product(rolls.items(), FACES):
            key = tuple(sorted((*roll, face)))
            longer[key] = longer.get(key, 0.0) + share / 6
        rolls = longer
    found: dict[frozenset[str], float] = {}
    for roll, share in rolls.items():
        found[patterns(roll)] = found.get(patterns(roll), 0.0) + share
    return found


def chance_of(claim: str, dice: int) -> float:
    """How often so many dice make a claim true."""
    return sum(share for true, share in hands(dice).items() if claim in true)


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"roll"})

    def __init__(self, setup: Setup) -> None:
        self.rounds = int(setup.options["rounds"])
        safe_dice = FEWEST_DICE if setup.options["dice"] == "safe" else 0
        self.terms = Terms(setup.options["empty_pile"] == "allowed", safe_dice)
        self.turn = 0
        self.tokens, self.dice = [int(setup.options["tokens"])] * 2, [DICE, DICE]
        self.centre, self.bluff_tokens, self.bluff_dice = 1, 1, 2
        self.past: tuple[Said, ...] = ()
        self._begin_turn()

    def _begin_turn(self) -> None:
        seat = self.turn % 2
        self.actor, self.phase = (CHANCE, Phase.ROLL) if self.dice[seat] else (seat, Phase.CLAIM)
        self.roll: tuple[int, ...] = ()
        self.claim = ""
        self.loser: int | None = None

    def odds(self) -> dict[str, int]:
        return _ROLLS

    def moves(self) -> tuple[str, ...] | list[str]:
        if self.phase is Phase.CLAIM:
            return _CLAIMS[self.dice[self.actor] if self.terms.safe_dice else DICE]
        if self.phase is Phase.ANSWER:
            return "allow", "challenge"
        if self.phase is Phase.SHIFT:
            return ["shift bluff"] * (self.centre > 0) + ["shift centre"] * (self.bluff_tokens > 0)
        return self._penalties(self.actor)

    def _penalties(self, seat: int) -> list[str]:
        return (
            ["take tokens"] * (self.bluff_tokens > 0 or self.terms.free_pile)
            + ["grant die"] * (self.bluff_dice > 0)
            + ["lose die"] * (self.dice[seat] > self.terms.safe_dice)
        )

    def play(self, move: Move) -> None:
        match move.verb:
            case "roll":
                self._roll(move.numbers[0])
            case "pass":
                self.tell(f"{who(self.actor)} passes.", cue="pass")
                self._note(None)
                self._end_turn()
            case "claim":
                self.claim = move.words[0]
                self.tell(f"{who(self.actor)} claims {WORDS[self.claim]}.")
                self.actor, self.phase = 1 - self.actor, Phase.ANSWER
            case "allow":
                self.tell(f"{who(self.actor)} lets it stand.", Pace.BRISK, cue="allow")
                self._note(None)
                self._take_effect()
            case "challenge":
                self._challenge()
            case "shift":
                self._shift(move.words[0])
            case _:
                self._pay(move.verb)

    def _roll(self, face: int) -> None:
        seat = self.turn % 2
        self.roll = tuple(sorted((*self.roll, face)))
        self.whisper(seat, f"{who(seat)} rolls a {face}.", f"{who(seat)} rolls a die.", Pace.BRISK)
        if len(self.roll) == self.dice[seat]:
            self.actor, self.phase = seat, Phase.CLAIM

    def _challenge(self) -> None:
        """The cup is lifted, and whoever was wrong loses the challenge."""
        claimer, rival = self.turn % 2, self.actor
        self.tell(f"{who(rival)} challenges!", Pace.SLOW, cue="challenge", reveal=True)
        honest = self.claim in patterns(self.roll)
        self.loser = rival if honest else claimer
        verdict = f"{WORDS[self.claim]}, as claimed" if honest else "a bluff"
        shown = ", ".join(map(str, self.roll)) or "no dice"
        self.tell(
            f"{who(claimer)} shows {shown}: {verdict}. {who(self.loser)} loses the challenge.", Pace.SLOW
        )
        self._note(honest)
        if honest:
            self._take_effect()
        else:
            self._settle()

    def _take_effect(self) -> None:
        claimer = self.turn % 2
        rival = 1 - claimer
        if self.claim == "straight":
            if self.centre or self.bluff_tokens:
                self.actor, self.phase = claimer, Phase.SHIFT
                return
            effect = "finds no token to shift"
        elif self.claim == "even":
            self.tokens[claimer] -= 1
            self.centre += 1
            effect = "puts a token in the centre"
        elif self.claim == "pairs":
            self.tokens[claimer] -= 1
            self.tokens[rival] += 1
            effect = f"hands {who(rival)} a token"
        else:
            taken = self.centre if self.claim == "triple" else min(self.centre, 1)
            self.centre -= taken
            self.tokens[rival] += taken
            effect = (
                f"makes {who(rival)} take {count(taken, 'token')} from the centre"
                if taken
                else "finds the centre empty"
            )
        self.tell(f"{who(claimer)} {effect}, as the claim stands.", cue="stands")
        self._settle()

    def _shift(self, to: str) -> None:
        moved = 1 if to == "bluff" else -1
        self.centre -= moved
        self.bluff_tokens += moved
        self.tell(f"{who(self.actor)} shifts a token to the {'bluff pile' if to == 'bluff' else 'centre'}.")
        self._settle()

    def _settle(self) -> None:
        """After the claim's effect: the loser of a challenge pays, unless the match is won."""
        if self.loser is not None and all(self.tokens) and self._penalties(self.loser):
            self.actor, self.phase = self.loser, Phase.PENALTY
        else:
            self._end_turn()

    def _pay(self, verb: str) -> None:
        seat = self.actor
        if verb == "take":
            taken, self.bluff_tokens = self.bluff_tokens, 0
            self.tokens[seat] += taken
            self.tell(f"{who(seat)} takes the bluff pile's {count(taken, 'token')} as a penalty.")
        elif verb == "grant":
            self.bluff_dice -= 1
            self.dice[1 - seat] += 1
            self.tell(f"{who(seat)} grants {who(1 - seat)} a die as a penalty.")
        else:
            self.bluff_dice += 1
            self.dice[seat] -= 1
            self.tell(f"{who(seat)} gives up a die as a penalty.")
        self._end_turn()

    def _note(self, true: bool | None) -> None:
        self.past += (Said(len(self.roll), self.claim, true),)

    def _end_turn(self) -> None:
        if not all(self.tokens) or self.turn + 1 == 2 * self.rounds:
            self.actor = OVER
        else:
            self.turn += 1
            self._begin_turn()

    def result(self) -> Result:
        low, high = sorted(self.tokens)
        leader = who(self.tokens.index(low))
        if not low:
            why = f"{leader} was the first to be rid of every token."
        elif low < high:
            why = f"After {self.rounds} turns each, {leader} has fewer tokens."
        else:
            why = f"After {self.rounds} turns each, both have {count(low, 'token')}."
        return Result.ranked(self.tokens, why, by=[-tokens for tokens in self.tokens])

    def _first_tokens(self) -> int:
        """What each seat began with. No token leaves the table, and each pile began with one."""
        return (sum(self.tokens) + self.centre + self.bluff_tokens) // 2 - 1

    def reckoning(self) -> list[Count]:
        first, turns = self._first_tokens(), (self.past[::2], self.past[1::2])
        shed = [sum(said.claim in SHEDS and said.true is not False for said in own) for own in turns]
        return [
            Count("At the start", [first, first]),
            Count("Shed by claims", [-tokens for tokens in shed]),
            Count("Had to take", [left - first + gone for left, gone in zip(self.tokens, shed, strict=True)]),
        ]

    def endings(self) -> list[Ending]:
        first, fewest, now = self._first_tokens(), min(self.tokens), self.turn // 2 + 1
        rid = "The first to be rid of every token wins at once."
        timed = f"If nobody has won after {self.rounds} turns each, fewer tokens wins."
        return [
            Ending(
                "Ends when one has shed all",
                max(0, first - fewest),
                first,
                rid,
                "One token to go!" * (fewest == 1),
            ),
            Ending(
                f"Round {self.rounds} at the latest",
                now,
                self.rounds,
                timed,
                "Last round!" * (now == self.rounds),
            ),
        ]

    def progress(self) -> str:
        return f"Round {self.turn // 2 + 1}"

    def private(self) -> bool:
        """All but a claim is decided with the cup down, or lifted for both."""
        return self.phase is Phase.CLAIM and bool(self.roll)

    def teaches(self, move: Move) -> bool:
        return False

    def routine(self) -> bool:
        return self.phase in (Phase.SHIFT, Phase.PENALTY) and len(self.moves()) == 1

    def standing(self) -> list[int]:
        return self.tokens

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), roll=self.roll)

    def bluff(self, move: Move) -> Bluff | None:
        if move.verb == "claim":
            return Bluff.claim(move.words[0] in patterns(self.roll))
        return Bluff.call(self.claim not in patterns(self.roll)) if move.verb == "challenge" else None

    def view(self, seat: int | None) -> View:
        seen = seat == self.turn % 2 or self.loser is not None
        return View(
            seat,
            self.actor,
            self.rounds,
            self.terms,
            self.phase,
            self.turn,
            tuple(self.tokens),
            tuple(self.dice),
            self.centre,
            self.bluff_tokens,
            self.bluff_dice,
            self.roll if seen else (HIDDEN,) * len(self.roll),
            self.claim,
            self.loser,
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.turn = view.actor, view.phase, view.turn
        state.rounds, state.terms = view.rounds, view.terms
        state.tokens, state.dice, state.past = list(view.tokens), list(view.dice), view.past
        state.centre, state.bluff_tokens, state.bluff_dice = view.centre, view.bluff_tokens, view.bluff_dice
        state.roll = tuple(sorted(face or rng.choice(FACES) for face in view.roll))
        state.claim, state.loser = view.claim, view.loser
        return state
