"""A match as it is told: its facts, and the moment at which each was told."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from tabletop.engine.facts import Fact, mentioned
from tabletop.engine.rules import CHANCE, Ending, Result, Rules, SeatView


@dataclass(frozen=True, slots=True)
class Sight:
    """One moment as one seat may see it. This is the only door between a match and a screen."""

    view: SeatView
    progress: str
    fact: Fact | None = None  # what is being told; None when the table is at rest
    log: tuple[Fact, ...] = ()
    moves: tuple[str, ...] = ()
    result: Result | None = None
    by: int = CHANCE  # whose step it is
    seen: int = -1  # the host's clock, to send back with a move
    endings: tuple[Ending, ...] = ()


@dataclass(frozen=True, slots=True)
class Beat:
    """The state as it stood when a fact was told, or, with no fact, at the end of a step."""

    state: Rules[Any]
    fact: Fact | None
    told: int  # how many facts the match has had, this one included
    by: int  # whose step it belongs to
    steps: int  # how many steps the match has once that one is done


class Story:
    """Replays steps on a state of its own and listens. A match that nobody watches pays for none of this."""

    def __init__(self, start: Rules[Any]) -> None:
        self.state = start
        self.facts: list[Fact] = []
        self.starts: list[int] = []  # for each step, how many facts came before it
        self._heard: dict[int | None, list[Fact | None]] = {}
        self._turn = CHANCE, ""  # the last seat to act, and how far the match had come
        self._drawing = False

    @property
    def steps(self) -> int:
        return len(self.starts)

    def turned_to(self, actor: int) -> Rules[Any]:
        """The state, with one of the seats that choose at once to act."""
        if actor != self.state.actor:
            self.state.turn_to(actor)
        return self.state

    def read(self, moves: Iterable[str]) -> None:
        """Go on by some steps, keeping only their facts."""
        self.state.listener = self._note
        for move in moves:
            self._step(move)

    def watch(self, move: str) -> list[Beat]:
        """Go on by one step, and return its beats."""
        beats, by = [], self.state.actor

        def listen(fact: Fact) -> None:
            self._note(fact)
            beats.append(Beat(self.state.copy(), self.facts[-1], len(self.facts), by, self.steps))

        self.state.listener = listen
        self._step(move)
        return [*beats, self.now(by)]

    def now(self, by: int) -> Beat:
        """The table at rest after the latest step."""
        return Beat(self.state.copy(), None, len(self.facts), by, self.steps)

    def log(self, seat: int | None, start: int = 0, stop: int | None = None) -> tuple[Fact, ...]:
        """What a seat may look up of a stretch of the facts."""
        heard = self._heard.setdefault(seat, [])
        heard += [fact.logged_for(seat) for fact in self.facts[len(heard) :]]
        return tuple(filter(None, heard[start:stop]))

    def sight(self, beat: Beat, seat: int | None) -> Sight:
        """A beat as a seat may see it, with no moves on offer."""
        fact = beat.fact.heard_by(seat) if beat.fact else None
        state, log = beat.state, self.log(seat, 0, beat.told)
        return Sight(
            state.view(seat), state.progress(), fact, log, by=beat.by, endings=tuple(state.endings())
        )

    def _note(self, fact: Fact) -> None:
        """What follows from a seat's move is part of its turn, until the match or the luck moves on."""
        (seat, began), when = self._turn, self.state.progress()
        own = when == began and not (self._drawing and seat not in (mentioned(fact.text) or [seat]))
        self.facts.append(replace(fact, by=seat if own else CHANCE, when=when))

    def _step(self, move: str) -> None:
        self.starts.append(len(self.facts))
        self._drawing = self.state.actor == CHANCE
        if not self._drawing:
            self._turn = self.state.actor, self.state.progress()
        self.state.step(move)
