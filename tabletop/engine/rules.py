"""What a game's rules supply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Final, Generic, Self, TypeVar

from tabletop.engine.facts import Fact, Pace

CHANCE: Final = -1
OVER: Final = -2

OptionValue = int | str


@dataclass(frozen=True, slots=True)
class Setup:
    """What is agreed before the first step. Every option has a value."""

    players: int
    options: Mapping[str, OptionValue]
    revision: int = 1


@dataclass(frozen=True, slots=True)
class Move:
    """A move string, taken apart: "put 3 1" has the verb "put" and the numbers (3, 1)."""

    text: str
    verb: str
    words: tuple[str, ...]  # all that follows the verb, numbers too
    numbers: tuple[int, ...]


@lru_cache(maxsize=16384)
def parse(text: str) -> Move:
    """The one place where a move string is read."""
    verb, *words = text.split()
    numbers = tuple(int(word) for word in words if word.removeprefix("-").isdigit())
    return Move(text, verb, tuple(words), numbers)


@dataclass(frozen=True, slots=True)
class Result:
    """How a match ended: the winning seats, each seat's score, and one sentence that says why."""

    winners: list[int]
    scores: list[int]
    why: str = ""

    @classmethod
    def ranked(cls, scores: Sequence[int], why: str, by: Sequence[Any] | None = None) -> Self:
        """The seats with the highest `by` win. That is the score, unless tie-breaks or a low goal say so."""
        ranks = scores if by is None else by
        best = max(ranks)
        return cls([seat for seat, rank in enumerate(ranks) if rank == best], list(scores), why)

    def shares(self) -> list[float]:
        """Each seat's part of one win."""
        return [1 / len(self.winners) if seat in self.winners else 0.0 for seat in range(len(self.scores))]


@dataclass(frozen=True, slots=True)
class Ending:
    """One way in which the match can end, and how near it is: Ending("Ends at 20 points", 14, 20)."""

    words: str
    done: int
    of: int
    tip: str = ""  # the whole rule
    warning: str = ""  # in place of the figures, once the end is at hand: "Last round!"


@dataclass(frozen=True, slots=True)
class Count:
    """One part of the result, with a figure for each seat. A tie-break does not add to the score."""

    name: str
    figures: Sequence[int]
    adds: bool = True


class Bluff(Enum):
    """What a move is in a game of bluff. A call answers the latest claim by another seat."""

    TRUTH = "truth"
    LIE = "lie"
    RIGHT_CALL = "right call"
    WRONG_CALL = "wrong call"

    @classmethod
    def claim(cls, true: bool) -> "Bluff":
        return cls.TRUTH if true else cls.LIE

    @classmethod
    def call(cls, right: bool) -> "Bluff":
        return cls.RIGHT_CALL if right else cls.WRONG_CALL


@dataclass(frozen=True, slots=True)
class SeatView:
    """The base of each game's view: frozen, hashable, and made of numbers, strings, enums and tuples."""

    seat: int | None
    actor: int


V = TypeVar("V", bound=SeatView)


class Rules(ABC, Generic[V]):
    """The state of one match, and the rules that change it.

    Attributes hold immutable values, or lists, dicts and sets of them, so that `copy` is right as it stands.
    """

    view_type: ClassVar[type[SeatView]]
    # The verbs of moves, chance's too, that hide something from some seat. The checks hold a game to this.
    secret_verbs: ClassVar[frozenset[str]] = frozenset()
    in_the_open: ClassVar[bool] = False  # no secret is ever on the screen, so nobody need look away

    actor: int  # a seat, CHANCE or OVER
    listener: Callable[[Fact], None] | None = None

    @abstractmethod
    def __init__(self, setup: Setup) -> None: ...

    @abstractmethod
    def moves(self) -> Sequence[str]:
        """The legal moves of the seat to act, each once."""

    def odds(self) -> Mapping[str, int]:
        """At a chance step, each possible move with its positive weight."""
        return {}

    @abstractmethod
    def play(self, move: Move) -> None:
        """Carry out a legal move, and tell what happens."""

    @abstractmethod
    def result(self) -> Result:
        """The result, once the actor is OVER."""

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """All that this seat knows and no more. `None` is an onlooker."""

    @classmethod
    @abstractmethod
    def imagine(cls, view: V, rng: Random) -> Self:
        """A whole state that fits the view. Every state that fits must be possible."""

    @abstractmethod
    def progress(self) -> str:
        """How far the match has come, for anyone to read: "Trick 5 of 12"."""

    def endings(self) -> Sequence[Ending]:
        """Each way in which the match can end, from public knowledge alone. There is room for three."""
        return ()

    def reckoning(self) -> Sequence[Count]:
        """Once the match is over, the parts that the scores add up from, and then any tie-breaks."""
        return ()

    def private(self) -> bool:
        """Whether the seat to act needs the screen to itself, to see a secret or to make one."""
        return self.guarded()

    @classmethod
    def guarded(cls) -> bool:
        """Whether the screen ever shows one seat's secret."""
        return bool(cls.secret_verbs) and not cls.in_the_open

    def open_moves(self) -> Sequence[str]:
        """The moves that the seat to act may make with everyone watching, worked out from public knowledge.

        In a private step these are its answers, such as a challenge. Where a secret decides whether one is
        legal, it is listed all the same.
        """
        return () if self.private() else self.moves()

    def together(self) -> Sequence[int]:
        """The seats that are choosing at once, unseen, and have not finished; or none.

        Any of them may go next, by `turn_to`. What each may choose, and the state once all have finished,
        must not depend on the order. They have all finished when the list empties, or gains a seat.
        """
        return ()

    def turn_to(self, seat: int) -> None:
        """Let one of the seats that choose together act next."""
        self.actor = seat

    def retractable(self, move: Move) -> bool:
        """Whether this move, about to be made, may be taken back for as long as nobody else has seen it."""
        if self.teaches(move):
            return False
        facts: list[Fact] = []
        after = self.copy()
        after.listener = facts.append
        after.play(move)
        return after.actor >= 0 and not any(fact.reveal for fact in facts)

    def teaches(self, move: Move) -> bool:
        """Whether, for all its maker knows, this move may show them something new.

        A move that leads to a chance step, a reveal or the end is final anyway, and need not be named.
        """
        return bool(self.secret_verbs)

    def routine(self) -> bool:
        """Whether everyone knows that the seat has just one move, so that the table may make it."""
        return False

    def tests_memory(self) -> bool:
        """Whether remembering is part of the game, so that nobody may look back before the end."""
        return False

    # The next three are for looking back at a finished match, and so may give any secret away.

    def face_up(self, seat: int) -> V:
        """The seat's view with every secret showing. Only the layout gets it, and with no moves on offer."""
        return self.view(seat)

    def standing(self) -> Sequence[int]:
        """Each seat's score so far, for a chart. At the end it is the result's. With none, no chart."""
        return ()

    def bluff(self, move: Move) -> Bluff | None:
        """Whether this move, about to be made, is a claim or a challenge, and how it stands to the truth."""
        return None

    def tell(
        self, text: str, pace: Pace = Pace.PLAIN, cue: str = "", reveal: bool = False, shown: str = ""
    ) -> None:
        """Tell everyone a fact. The table shows the state as it stands at this call, as one beat.

        `cue` lets a layout recognise the beat. `reveal` calls everyone to the screen, with hands hidden.
        `shown` is what the table shows of it beyond the words.
        """
        if self.listener:
            self.listener(Fact(text, pace, cue, reveal, shown=shown))

    def whisper(
        self,
        to: int | tuple[int, ...],
        text: str,
        others: str = "",
        pace: Pace = Pace.PLAIN,
        cue: str = "",
        shown: str = "",
        fleeting: bool = False,
    ) -> None:
        """Tell a fact to some seats alone. The rest hear `others` with the same pace and cue, or nothing.

        A `fleeting` fact is for remembering: it has its beat, and then every log has `others` in its place.
        """
        if self.listener:
            audience = (to,) if isinstance(to, int) else to
            self.listener(Fact(text, pace, cue, False, audience, others, shown, fleeting))

    def step(self, move: str) -> None:
        """Play a move string that is known to be legal."""
        self.play(parse(move))

    def copy(self) -> Self:
        """An independent state that nobody listens to."""
        twin = object.__new__(type(self))
        twin.__dict__ = _copied(self.__dict__)
        twin.listener = None
        return twin


_MUTABLE: Final = frozenset({list, dict, set})


def _copied(value: Any) -> Any:
    if type(value) is list:
        return [_copied(item) if type(item) in _MUTABLE else item for item in value]
    if type(value) is dict:
        return {key: _copied(item) if type(item) in _MUTABLE else item for key, item in value.items()}
    return value.copy()
