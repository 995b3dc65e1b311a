"""Fight or Fleece: two face-down rows, a cry of wolf, and three ways to meet it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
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
from tabletop.engine.chance import draw
from tabletop.engine.words import count, listed

from .flocks import (
    CARDS,
    FRESH,
    HIDDEN,
    SHEEP,
    WOLF,
    Flocks,
    Night,
    Row,
    chance,
    filled,
    left,
    moved,
    possible,
    retold,
    unguarded,
    winnings,
)

SEATS = (0, 1)
LONGEST_ROW = 3
ANSWERS = ("feast", "rally", "scatter")
CRY = "They're coming to eat you!"

_DRAWS = {card: f"card {card}" for card in CARDS}


class Phase(Enum):
    FIRST_ROW = "first row"
    SECOND_ROW = "second row"
    CUT_IN = "cut in"  # the rival is about to draw, and a yell would stop that
    LAST_WORD = "last word"
    ANSWER = "answer"
    COUNT = "count"


class Yelling(NamedTuple):
    """When a seat may yell, and what it earns by it."""

    optional: bool = False  # a turn may pass in silence
    any_time: bool = False
    bounty: int = 0  # in sheep, from the prey


YELLING = {
    "barred": Yelling(),
    "costly": Yelling(bounty=1),
    "allowed": Yelling(optional=True),
    "breakable": Yelling(optional=True, any_time=True),
}


@dataclass(frozen=True, slots=True)
class View(SeatView):
    turns: int
    yelling: Yelling
    phase: Phase
    sizes: tuple[int, ...]  # of each flock, its row included
    night: Night
    past: tuple[Night, ...]
    counted: tuple[int, ...]  # each seat's sheep, once the match is over

    @property
    def starter(self) -> int:
        return len(self.past) % 2

    def flocks(self) -> dict[Flocks, float]:
        """The flocks that this turn may have begun with, each with its weight."""
        first, second = self.night.rows
        begun = bool(first or second) or self.actor == CHANCE
        weights = {}
        for flocks, weight in possible(self.past).items():
            sheep = flocks[0][0], flocks[1][0]
            if sheep == self.counted if self.counted else all(sheep) or not begun:
                weights[flocks] = weight * chance(flocks[0], first) * chance(flocks[1], second)
        return {flocks: weight for flocks, weight in weights.items() if weight}

    def sheep(self, seat: int) -> tuple[int, int]:
        """The fewest and the most sheep that a seat can have."""
        paid = -self.night.paid if seat else self.night.paid
        counts = [max(0, flocks[seat][0] + paid) for flocks in self.flocks()]
        return min(counts), max(counts)


def _named(row: Row) -> str:
    return listed(f"a {card}" for card in row) or "no card"


def _sheep(number: int) -> str:
    return count(number, "sheep", "sheep")


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"card"})

    def __init__(self, setup: Setup) -> None:
        self.turns = int(setup.options["turns"])
        self.yelling = YELLING[str(setup.options["silence"])]
        self.flocks = FRESH
        self.past: tuple[Night, ...] = ()
        self.night = Night()
        self.actor, self.phase = CHANCE, Phase.FIRST_ROW

    def _drawer(self) -> int:
        return (len(self.past) + (self.phase is Phase.SECOND_ROW)) % 2

    def moves(self) -> Sequence[str]:
        if self.phase is Phase.ANSWER:
            return ANSWERS
        if self.phase in (Phase.CUT_IN, Phase.LAST_WORD):
            return ("hold", "yell") if self.yelling.optional else ("yell",)
        may_yell = self.phase is Phase.SECOND_ROW or self.yelling.any_time
        moves = ("draw", "hold", "yell") if may_yell else ("draw", "hold")
        room = min(LONGEST_ROW, sum(self.flocks[self.actor]))
        return moves if len(self.night.rows[self.actor]) < room else moves[1:]

    def odds(self) -> dict[str, int]:
        seat = self._drawer()
        return {_DRAWS[card]: n for card, n in left(self.flocks[seat], self.night.rows[seat]).items()}

    def play(self, move: Move) -> None:
        seat = self.actor
        match move.verb:
            case "card":
                self._lay(self._drawer(), move.words[0])
            case "draw":
                self.actor, self.phase = (
                    (1 - seat, Phase.CUT_IN) if self.yelling.any_time else (CHANCE, self.phase)
                )
                self.tell(f"{who(seat)} reaches for another card.", Pace.BRISK)
            case "hold":
                self._hold(seat)
            case "yell":
                forced = self.phase is Phase.LAST_WORD and not self.yelling.optional
                self.night = Night(self.night.rows, seat, bounty=self.yelling.bounty)
                self.actor, self.phase = 1 - seat, Phase.ANSWER
                self.tell(f"{who(seat)} {'must yell' if forced else 'yells'}: “{CRY}”", Pace.SLOW, cue="yell")
            case "feast":
                self._feast(seat)
            case answer:
                self._face(seat, answer)

    def _lay(self, seat: int, card: str) -> None:
        first, second = self.night.rows
        self.night = Night((first, (*second, card)) if seat else ((*first, card), second))
        self.actor = seat
        self.whisper(seat, f"{who(seat)} draws a {card}.", f"{who(seat)} draws a card.", Pace.BRISK)

    def _hold(self, seat: int) -> None:
        if self.phase is Phase.CUT_IN:
            self.actor = CHANCE
            self.phase = Phase.SECOND_ROW if seat == len(self.past) % 2 else Phase.FIRST_ROW
            self.tell(f"{who(seat)} keeps quiet.", Pace.BRISK)
            return
        if self.phase is Phase.LAST_WORD:
            self._end_turn()
            self.tell(f"{who(seat)} keeps quiet too, and both rows go home.")
            self._go_on()
            return
        if self.phase is Phase.FIRST_ROW:
            self.actor, self.phase = CHANCE, Phase.SECOND_ROW
        else:
            self.actor, self.phase = 1 - seat, Phase.LAST_WORD
        self.tell(f"{who(seat)} holds at {count(len(self.night.rows[seat]), 'card')}.")

    def _feast(self, prey: int) -> None:
        row = self.night.rows[prey]
        self.night = self.night._replace(answer="feast")
        self.tell(f"{who(prey)} lets them feast.", Pace.SLOW, cue="answer")
        self.flocks = moved(self.flocks, prey, row)
        bounty = min(self.night.bounty, self.flocks[prey][0])
        self.flocks = moved(self.flocks, prey, (SHEEP,) * bounty)
        self.night = self.night._replace(paid=bounty if prey else -bounty)
        self._end_turn()
        earned = f", and {_sheep(bounty)} for the yell" if bounty else ""
        self.tell(f"{who(1 - prey)} takes {count(len(row), 'card')}, unseen{earned}.", Pace.SLOW, cue="feast")
        self._go_on()

    def _face(self, prey: int, answer: str) -> None:
        """A rally turns up the prey's row, a scatter the carnivore's, and the loser pays sheep by sheep."""
        rows, carnivore, bounty = self.night.rows, 1 - prey, self.night.bounty
        deed = "rallies the mob" if answer == "rally" else "scatters the flock"
        self.tell(f"{who(prey)} {deed}!", Pace.SLOW, cue=answer, reveal=True)
        self.night = self.night._replace(answer=answer)
        shown = prey if answer == "rally" else carnivore
        owed = winnings(answer, rows[shown]) - bounty
        payer = prey if owed < 0 else carnivore
        if self.listener:
            self.tell(f"{who(shown)} shows {_named(rows[shown])}.", Pace.SLOW)
            debt = f"{who(payer)} owes {_sheep(abs(owed))}" if owed else "Nothing is owed"
            earned = f", and the yell earned {_sheep(bounty)}" if bounty else ""
            self.tell(f"{debt}: {_reason(answer, rows[shown])}{earned}.", Pace.SLOW, cue="verdict")
        sheep = min(abs(owed), self.flocks[payer][0])
        for paid in range(1, sheep + 1):
            self.flocks = moved(self.flocks, payer, (SHEEP,))
            self.night = self.night._replace(paid=paid if payer else -paid)
            self.tell(f"A sheep trots over to {who(1 - payer)}.", Pace.BRISK, cue="trot")
        self.tell(f"{who(1 - payer)} gains {_sheep(sheep)}." if sheep else "No sheep moves.", Pace.SLOW)
        self._end_turn()
        self.tell("The rows are shuffled back into their decks.", Pace.BRISK)
        self._go_on()

    def _end_turn(self) -> None:
        self.past += (self.night,)
        self.night, self.phase = Night(), Phase.FIRST_ROW

    def _go_on(self) -> None:
        sheep = self._count()
        if len(self.past) < self.turns and all(sheep):
            self.actor = CHANCE
        else:
            self.actor, self.phase = OVER, Phase.COUNT
            counts = listed(f"{who(seat)} has {_sheep(sheep[seat])}" for seat in SEATS)
            self.tell(f"The flocks are counted: {counts}.", Pace.SLOW, cue="count", reveal=True)

    def _count(self) -> tuple[int, int]:
        return self.flocks[0][0], self.flocks[1][0]

    def result(self) -> Result:
        sheep = self._count()
        if sheep[0] == sheep[1]:
            why = f"Both flocks end with {_sheep(sheep[0])}."
        elif 0 in sheep:
            why = f"{who(sheep.index(0))} has no sheep left."
        else:
            why = f"{who(sheep[1] > sheep[0])} has the larger flock: {max(sheep)} sheep to {min(sheep)}."
        return Result.ranked(sheep, why)

    def reckoning(self) -> list[Count]:
        first = FRESH[0][0]
        rallies, scatters = (
            sum(night.paid for night in self.past if night.answer == answer)
            for answer in ("rally", "scatter")
        )
        feasts = self._count()[0] - first - rallies - scatters
        gains = {"Rallies": rallies, "Scatters": scatters, "Feasts": feasts}
        return [Count("At the start", [first, first]), *(Count(name, [n, -n]) for name, n in gains.items())]

    def endings(self) -> list[Ending]:
        now, first, public = min(len(self.past) + 1, self.turns), FRESH[0][0], self.view(None)
        fewest = min(public.sheep(seat)[0] for seat in SEATS)
        timed = "After the last turn the flocks are counted, and more sheep wins."
        gone = "Whoever runs out of sheep loses at once. This shows the most that either can have lost."
        near = fewest <= LONGEST_ROW + self.yelling.bounty
        return [
            Ending(
                f"Ends after turn {self.turns}", now, self.turns, timed, "Last turn!" * (now == self.turns)
            ),
            Ending("Ends if a flock is lost", first - fewest, first, gone, "Few sheep left!" * near),
        ]

    def progress(self) -> str:
        if self.phase is Phase.COUNT:
            return "The count"
        return f"Turn {min(len(self.past) + 1, self.turns)} of {self.turns}"

    def routine(self) -> bool:
        return len(self.moves()) == 1

    def open_moves(self) -> Sequence[str]:
        """While a row is being built, there is always a new card to look at."""
        return self.moves() if self.phase in (Phase.CUT_IN, Phase.LAST_WORD, Phase.ANSWER) else ()

    def teaches(self, move: Move) -> bool:
        return False

    def standing(self) -> list[int]:
        return list(self._count())

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), night=self.night, past=self.past)

    def bluff(self, move: Move) -> Bluff | None:
        """A yell claims a wolf, unless the rules force it; a scatter calls that claim."""
        carnivore = self.actor if move.verb == "yell" else 1 - self.actor
        if move.verb not in ("yell", "scatter") or (
            carnivore == len(self.past) % 2 and not self.yelling.optional
        ):
            return None
        wolf = WOLF in self.night.rows[carnivore]
        return Bluff.claim(wolf) if move.verb == "yell" else Bluff.call(not wolf)

    def view(self, seat: int | None) -> View:
        return View(
            seat,
            self.actor,
            self.turns,
            self.yelling,
            self.phase,
            (sum(self.flocks[0]), sum(self.flocks[1])),
            _seen(self.night, seat),
            tuple(_seen(night, seat) for night in self.past),
            self._count() if self.phase is Phase.COUNT else (),
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase = view.actor, view.phase
        state.turns, state.yelling = view.turns, view.yelling
        state.flocks = flocks = draw(view.flocks(), rng)
        state.past = retold(view.past, flocks, rng)
        first, second = view.night.rows
        rows = filled(flocks[0], first, rng), filled(flocks[1], second, rng)
        state.night = view.night._replace(rows=rows)
        return state


def _seen(night: Night, seat: int | None) -> Night:
    (first, second), open_to = night.rows, (seat, night.shown)
    rows = (
        first if 0 in open_to else (HIDDEN,) * len(first),
        second if 1 in open_to else (HIDDEN,) * len(second),
    )
    return Night(rows, *night[1:])


def _reason(answer: str, row: Row) -> str:
    if WOLF not in row:
        return "no wolf is in the fold" if answer == "rally" else "there was no wolf"
    if answer == "scatter":
        return "the wolf was real"
    return "a wolf is loose" if unguarded(row) else "the shepherd stops the wolf"
