"""The numbers of Bluffer's Park, and what a seat sees of a match."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tabletop.engine import SeatView

from .cards import WORTH
from .memory import HAND, LAID

COUNCIL = 15
FIRST_VOTES, FIRST_HAND = 2, 3
QUORUM, LANDSLIDE = 8, 11
FORFEIT = 3  # votes lost to an appeal
HAND_LIMIT = 5
SWAPS = 2  # in legwork
CONSOLATION = 2  # cards drawn for conceding
FINE = 2  # cards given as a penalty
UNSAID, UNHEARD = -1, -2  # a claim not yet made; in a view, one that is held back


@dataclass(frozen=True)
class Edition:
    bluff_draws: bool  # a lie that is conceded to earns its card
    sudden_win: bool  # the eleventh vote wins before any penalty
    both_trim: bool  # the hand limit holds for the seat whose turn it is not


EDITIONS = {1: Edition(False, False, False), 2: Edition(True, True, True)}


class Terms(NamedTuple):
    """What was agreed before the match."""

    edition: Edition
    turns: int
    steal_last: bool  # no stealing while a councillor is undecided


class Phase(Enum):
    DRAW = "draw"
    ACTION = "action"
    DIG = "dig"  # the first draw of legwork
    SWAP = "swap"
    PLAY = "play"
    CLAIM = "claim"
    STANCE = "stance"
    PENALTY = "penalty"
    GIVE = "give"
    ADJOURN = "adjourn"
    APPEAL = "appeal"
    TRIM = "trim"


Task = tuple[Phase, int]  # and the seat that it falls to


class Meeting(NamedTuple):
    """What is public of a meeting. Pairs go by seat."""

    steal: bool
    first: int
    claims: tuple[int, int] = (UNSAID, UNSAID)
    stances: tuple[str, str] = ("", "")
    shown: tuple[str, ...] = ()
    winner: int | None = None
    bluffed: bool | None = None  # whether a concession was to a lie, where the edition tells

    def lied(self, seat: int) -> bool:
        return self.claims[seat] != WORTH[seat][self.shown[seat]]

    def caught(self, seat: int) -> bool:
        return self.stances[1 - seat] == "call" and self.lied(seat)

    def slandered(self, seat: int) -> bool:
        """Whether the seat called a true claim."""
        return self.stances[seat] == "call" and not self.lied(1 - seat)


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    turn: int
    votes: tuple[int, ...]
    zones: tuple[tuple[str, ...], ...]
    memory: tuple[int, ...]
    meeting: Meeting | None
    agenda: tuple[Task, ...]
    swapped: int
    past: tuple[Meeting, ...]
    terms: Terms

    @property
    def active(self) -> int:
        return self.turn % 2

    def hand(self, seat: int) -> tuple[str, ...]:
        return self.zones[HAND[seat]]

    def best(self, seat: int) -> int:
        """The most that a card in the seat's own hand is worth to it; -1 with no card."""
        return max((WORTH[seat][card] for card in self.hand(seat)), default=-1)

    def laid(self, seat: int) -> str:
        """The card that a seat has brought to the meeting, or has just dug up; "" if there is none."""
        return "".join(self.zones[LAID[seat]])
