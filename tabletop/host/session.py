"""A match at a table: who may look, when the laptop changes hands, and what may be taken back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import Any

from tabletop.engine.facts import Fact
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.rules import CHANCE, OVER, parse
from tabletop.engine.story import Sight, Story


class Wait(Enum):
    """What the table is waiting for."""

    BEAT = auto()  # a beat is being shown
    GATHER = auto()  # hands are hidden, and everyone is called to watch a reveal
    MOVE = auto()  # a person's move
    BOT = auto()  # a bot's move
    LEAVE = auto()  # the viewer to give up the laptop
    HAND_OFF = auto()  # the next person to take it
    OVER = auto()


class Session:
    """Runs a match for the people at one laptop.

    The match is always ahead: a move is played, chance is rolled and `on_change` saves it all, and only then
    are its beats handed out, one for each call of `advance`. Chance follows `script`, while that lasts.
    """

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        on_change: Callable[[], None] = lambda: None,
        script: Callable[[], str | None] = lambda: None,
    ) -> None:
        self.match, self.players = match, list(players)
        self.people = [seat for seat, player in enumerate(players) if not player.bot]
        self.shared = len(self.people) > 1
        self.viewer = self.people[0] if len(self.people) == 1 else None  # None: everyone may look
        self.anchor = self.people[0] if self.people else 0  # the seat at the bottom of the screen
        self.wait = Wait.BEAT
        self._on_change, self._script = on_change, script
        self._story = match._told()
        self._beats = [self._story.now(CHANCE)]
        self._shown = 0
        self._seen = dict.fromkeys(self.people, 0)  # the last beat that each person has watched
        self._looked = {seat: self._story.last_move.get(seat, 0) for seat in self.people}
        self._retractable: list[str] = []
        self._before_retractable = 0  # how many beats came before the first of them
        # Nobody knows who is in front of a match that was just resumed.
        self.resumed = self.shared and bool(match.steps) and match.game.rules.guarded()
        self._run_on()

    @property
    def actor(self) -> int:
        """Who is to act in the match itself, which may be ahead of the screen."""
        return self._story.state.actor

    @property
    def by(self) -> int:
        """Whose step is on the screen."""
        return self._beats[self._shown].by

    @property
    def incoming(self) -> int:
        """The person whom a hand-off is for."""
        return self.actor if self.actor in self.people else self.anchor

    @property
    def private(self) -> bool:
        """Whether the person to act needs the screen to themselves."""
        return self.actor in self.people and self._story.state.private()

    @property
    def unheard(self) -> bool:
        """Whether the present beat is a whisper that the viewer is not to notice."""
        fact = self._beats[self._shown].fact
        return fact is not None and fact.heard_by(self.viewer) is None

    def has_played(self, seat: int) -> bool:
        return seat in self._story.last_move

    def more_to_tell(self) -> bool:
        """Whether the viewer has facts still to hear."""
        return any(beat.fact and beat.fact.heard_by(self.viewer) for beat in self._beats[self._shown + 1 :])

    def advance(self) -> Wait:
        """Go on to the next beat, or say what must happen first."""
        self.wait = self._next()
        told = self._beats[self._shown].told
        for seat in self.people:
            if self.viewer in (None, seat):
                self._seen[seat] = self._shown
        if self.viewer is not None:
            self._looked[self.viewer] = told
        return self.wait

    @property
    def progress(self) -> str:
        """How far the match itself has come."""
        return self._story.state.progress()

    def sight(self, peek: bool = False) -> Sight:
        """What is on the screen now. With `peek`, the person to act holds up their own secrets."""
        seat = self.actor if peek and self.wait is Wait.MOVE else self.viewer
        sight = self._story.sight(self._beats[self._shown], seat)
        if self.wait is Wait.MOVE:
            return replace(sight, moves=tuple(self.match.moves()))
        if self.wait is Wait.OVER:
            return replace(sight, result=self._story.state.result())
        return replace(sight, fact=None) if self.wait is Wait.GATHER else sight

    def foresight(self) -> Iterator[Sight]:
        """The viewer's next sights, as far as they are known, so that their pictures can be painted early."""
        for beat in self._beats[self._shown + 1 :]:
            if beat.fact and not beat.fact.heard_by(self.viewer):
                continue
            sight = self._story.sight(beat, self.viewer)
            if beat is self._beats[-1] and self.actor in self.people and self.viewer in (None, self.actor):
                yield replace(
                    sight, moves=() if self.private and self.viewer is None else tuple(self.match.moves())
                )
            elif sight.fact or beat is self._beats[-1]:
                yield sight

    def guesses(self, most: int) -> Iterator[Sight]:
        """How the table might look after some of the moves on offer, in a state imagined from the view."""
        moves, log = self.match.moves() if self.wait is Wait.MOVE else [], self.sight().log
        by_verb = {parse(move).verb: move for move in moves}.values()
        for move in list(dict.fromkeys([*by_verb, *moves[:: len(moves) // most + 1]]))[:most]:
            story = Story(self.match.game.rules.imagine(self._story.state.view(self.actor), Random(0)))
            sight = story.sight(story.watch(move)[0], self.viewer)
            yield replace(sight, log=log + sight.log)

    def recap(self) -> list[Fact]:
        """What was public since the incoming person last had the table."""
        facts = self._story.log(None, self._looked[self.incoming])
        return [fact for fact in facts if fact.pace.weighty]

    def bot_view(self) -> dict[str, Any]:
        """All that the bot to act is given."""
        return self.match.view(self.actor)

    def leave(self) -> None:
        """The viewer gives up the laptop."""
        self.viewer = None
        self._retractable.clear()
        self.wait = Wait.HAND_OFF

    def enter(self) -> None:
        """The incoming person takes the laptop, and is shown what they missed."""
        if self.resumed:
            self.resumed = False
            self._seen = dict.fromkeys(self.people, len(self._beats) - 1)
        seat = self.incoming
        self._shown = self._seen[seat]
        self.viewer, self.anchor = seat if self.private else None, seat
        self.wait = Wait.BEAT

    def play(self, move: str) -> None:
        """Make the move of the seat to act, and all that follows by itself."""
        seat, state = self.actor, self._story.state
        told = len(self._story.facts)
        retractable = seat in self.people and move in self.match.moves() and state.retractable(parse(move))
        self.match.play(move)
        if not retractable or self._beats[-1].by != seat:
            self._retractable.clear()
        if retractable:
            if not self._retractable:
                self._before_retractable = len(self._beats)
            self._retractable.append(move)
        if seat in self.people:
            self._looked[seat] = told
        self._beats += self._story.watch(move)
        self.wait = Wait.BEAT
        self._run_on()

    def retractable(self) -> tuple[str, ...]:
        """The moves that may still be taken back, oldest first."""
        return tuple(self._retractable)

    def undo(self, move: str | None = None) -> None:
        """Take back the latest move, or one that the later moves do not depend on."""
        moves = self._retractable
        index = len(moves) - 1 if move is None else max(i for i, made in enumerate(moves) if made == move)
        kept = moves[index + 1 :]
        seat = self._beats[-1].by
        self.match._rewind(len(self.match.steps) - len(kept) - 1)
        for later in kept:
            self.match.play(later)
        del moves[index]
        self._story = self.match._told()
        # The others' catching up must not pass through moves that were never made.
        self._beats[self._before_retractable :] = [self._story.now(seat)]
        self._shown = len(self._beats) - 1
        self._seen = {person: min(shown, self._shown) for person, shown in self._seen.items()}
        self.wait = Wait.BEAT
        self._on_change()

    def _run_on(self) -> None:
        while self.actor == CHANCE or (self.actor in self.people and self._story.state.routine()):
            move = self._script() if self.actor == CHANCE else self.match.moves()[0]
            if move is None:
                move = self.match.roll()
            else:
                self.match.play(move)
            self._beats += self._story.watch(move)
            self._retractable.clear()
        self._on_change()

    def _next(self) -> Wait:
        if self.resumed and self.actor != OVER:
            return Wait.HAND_OFF
        if self._shown + 1 < len(self._beats):
            fact = self._beats[self._shown + 1].fact
            if fact and fact.reveal and self.shared and self.viewer is not None:
                self._open()
                return Wait.GATHER
            self._shown += 1
            return Wait.BEAT
        if self.shared and not self.private:
            self._open()
        if self.actor == OVER:
            self._retractable.clear()
            return Wait.OVER
        if self.actor not in self.people:
            return Wait.BOT
        if self.private and self.viewer != self.actor:
            return Wait.HAND_OFF if self.viewer is None else Wait.LEAVE
        return Wait.MOVE

    def _open(self) -> None:
        """Hide the viewer's secrets, so that everyone may look."""
        if self.viewer is not None:
            self.viewer = None
            self._retractable.clear()
