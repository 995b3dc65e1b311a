"""Ways of sharing: whose screen the laptop is now. No game knows which is in use."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import dropwhile

from tabletop.engine.facts import Fact, Pace
from tabletop.engine.story import Sight
from tabletop.host.host import Host, Made
from tabletop.host.screen import Screen

_DRAMA = (Pace.SLOW, Pace.HOLD)


class Wait(Enum):
    """What the laptop is waiting for."""

    BEAT = auto()  # a beat is being shown
    MOVE = auto()  # a person's move
    BOT = auto()  # a bot's move
    LEAVE = auto()  # the viewer to read a private result, and give up the laptop
    GATHER = auto()  # everyone to look, as hands are hidden for a reveal
    HAND_OFF = auto()  # the next person to take it
    OVER = auto()


class Laptop:
    """One screen all match long: that of the only person, or else the onlooker's.

    It starts at the beat `at`, or else where the match was taken up, before any reveal that may be unwatched.
    The people who are `away` have screens of their own, and look at this one too.
    """

    def __init__(self, host: Host, at: int | None = None, away: Collection[int] = ()) -> None:
        self.host, self.wait, self.away = host, Wait.BEAT, away
        self.here = [seat for seat in host.people if seat not in away]
        self.anchor = next(iter(self.here or host.people), 0)  # the seat at the bottom of the screen
        self.screen = self.public = Screen(host, self.anchor if len(host.people) == 1 and not away else None)
        self.screen.at = min([host.opening, *(n - 1 for n in self._reveals(0))]) if at is None else at

    @property
    def viewer(self) -> int | None:
        """Who may look. None is everyone."""
        return self.screen.seat

    @property
    def mover(self) -> int:
        """The seat whose moves the table offers."""
        return self.host.actor if self.viewer is None else self.viewer

    @property
    def door(self) -> int | None:
        """The person who may now open their own side of the table."""
        return None

    @property
    def hides_hand(self) -> bool:
        """Whether the person to move has a secret that bears on it, and that this screen does not show."""
        return self.viewer is None and self.wait is Wait.MOVE and self.host.state_for(self.mover).private()

    def advance(self) -> Wait:
        """Go on to the next beat, or say what must happen first."""
        self.wait = self._next()
        return self.wait

    def sight(self) -> Sight:
        sight = self.screen.sight()
        return sight if self.wait is Wait.MOVE else replace(sight, moves=())

    def screen_of(self, seat: int) -> Screen:
        """A person's own screen at the present beat, for a peek or a tray."""
        own = Screen(self.host, seat)
        own.at = self.screen.at
        return own

    def sight_of(self, seat: int) -> Sight:
        sight = self.screen_of(seat).sight()
        return sight if self.wait is Wait.MOVE else replace(sight, moves=())

    def play(self, seat: int, undone: str | None, moves: Sequence[str], seen: int) -> None:
        self.host.carry_out(seat, undone, moves, seen, self.screen)

    def retractable(self) -> list[Made]:
        return [made for made in self.host.retractable(self.viewer) if made[0] not in self.away]

    def _next(self) -> Wait:
        return Wait.BEAT if self.screen.advance() else self._at_rest()

    def _at_rest(self) -> Wait:
        return Wait.OVER if self.host.over else Wait.MOVE if self.host.actor in self.host.people else Wait.BOT

    def _reveals(self, after: int) -> list[int]:
        beats = self.host.beats
        return [n for n in range(after + 1, len(beats)) if (fact := beats[n].fact) and fact.reveal]


class SideBySide(Laptop):
    """Two people watch the public table, and each looks into a tray."""

    def __init__(self, host: Host, left: int, at: int | None = None, away: Collection[int] = ()) -> None:
        super().__init__(host, at, away)
        self.anchor = left
        self.sides = left, next(seat for seat in self.here if seat != left)

    @property
    def in_trays(self) -> list[int]:
        """The people who are to choose, and can do so only in their trays."""
        due = self.hides_hand and not self.host.state_for(self.mover).open_moves()
        return [seat for seat in self.sides if due and seat in self.host.choosing]

    def goes_on(self, seat: int) -> bool:
        """Whether a seat that has just moved has another secret choice, with nothing to watch before it."""
        drama = any(sight.fact and sight.fact.dramatic for sight in self.screen.foresight())
        return seat in self.host.choosing and self.host.state_for(seat).private() and not drama


class Passing(Laptop):
    """Behind the hand-off each person catches up on a screen of their own. Otherwise the table is open."""

    def __init__(self, host: Host, at: int | None = None, away: Collection[int] = ()) -> None:
        super().__init__(host, at, away)
        self._own = {seat: Screen(host, seat) for seat in self.here}
        for screen in self._own.values():
            screen.at = self.public.at
        self._awaited: int | None = None  # whom the table is covered for
        self._unread = False  # since their move, the viewer has been told something in private
        self._unwatched = bool(self._reveals(self.public.at))  # a match was taken up before a reveal

    @property
    def door(self) -> int | None:
        if self._awaited is not None or self.viewer is not None or not self._private(self._incoming):
            return self._awaited
        pause = self._held() and self._must_look() and not self._reveals(self.public.at)
        return self._incoming if self.wait is Wait.MOVE or pause else None

    def sight(self) -> Sight:
        sight = super().sight()
        if sight.fact and self._held():
            return replace(sight, fact=replace(sight.fact, pace=Pace.HOLD))
        return sight if self.wait is Wait.BEAT else replace(sight, fact=None)

    def play(self, seat: int, undone: str | None, moves: Sequence[str], seen: int) -> None:
        super().play(seat, undone, moves, seen)
        self._unread &= not moves

    def recap(self, seat: int) -> list[Fact]:
        """What was public since a person's last move."""
        story, step = self.host.story, self.host.last_step(seat)
        facts = story.log(None, 0 if step is None else story.starts[step])
        return [fact for fact in facts if fact.pace.weighty]

    def cover(self, seat: int | None) -> None:
        """Hide the viewer's side until a person takes the laptop, or, with none, open the table."""
        self.screen, self._awaited, self._unread = self.public, seat, False
        if not self.away:  # they have seen only the open table
            self.public.at = min(screen.at for screen in self._own.values())
        self.wait = Wait.BEAT if seat is None else Wait.HAND_OFF

    def detain(self) -> None:
        """Have the viewer hide their side themselves, as if there were a result to read."""
        self._unread = self.viewer is not None

    def leave(self) -> None:
        """The viewer has read their private result."""
        self._unread = False

    def enter(self) -> None:
        """The person at the door takes the laptop, and is shown what they missed."""
        if (seat := self.door) is not None:
            self._follow()
            self.screen, self.anchor, self._awaited, self.wait = self._own[seat], seat, None, Wait.BEAT

    @property
    def _incoming(self) -> int:
        """The next to act. Of people who choose at once, whoever has the laptop goes first."""
        host = self.host
        seats = (self.anchor, host.actor, *host.choosing) if host.actor in host.people else ()
        return next((seat for seat in seats if seat in self.here and seat in host.choosing), host.actor)

    def _private(self, seat: int) -> bool:
        return seat in self.here and self.host.state_for(seat).private()

    def _must_look(self) -> bool:
        """Whether the next step is a person's, and cannot be made at the open table."""
        return self._private(self._incoming) and not self.host.state_for(self._incoming).open_moves()

    def _next(self) -> Wait:
        if self._awaited is not None:
            return Wait.HAND_OFF
        if self.viewer is not None:
            return self._next_in_private(self.viewer)
        if self._unwatched:
            self._unwatched = False
            return Wait.GATHER
        self._follow()
        if self.public.advance():
            return Wait.BEAT
        if self._must_look():
            self.cover(self._incoming)
            return Wait.HAND_OFF
        self._face_mover()
        return self._at_rest()

    def _next_in_private(self, viewer: int) -> Wait:
        """The laptop stays until someone else is needed. A reveal waits for their private steps."""
        host, incoming, reveals = self.host, self._incoming, self._reveals(self.screen.at)
        reveal = min(reveals) if reveals and not (incoming == viewer and self._private(viewer)) else None
        unneeded = incoming not in host.people and not self.away
        keeps = reveal is None and not host.over and (incoming == viewer or unneeded)
        opens = reveal is not None or not (keeps or self._must_look())
        ahead = range(self.screen.at + 1, reveal or len(host.beats))
        if (not opens or any(map(self._is_result, ahead))) and self.screen.advance():
            self._unread |= self._is_result(self.screen.at)
            return Wait.BEAT
        if keeps:
            return self._at_rest()
        if self._unread:
            return Wait.LEAVE
        self.cover(None if opens else incoming)
        self._unwatched = opens and bool(self._reveals(self.public.at))
        self._face_mover()
        return self._next()

    def _follow(self) -> None:
        """What the open table has shown, everyone has seen."""
        for screen in self._own.values():
            screen.at = max(screen.at, self.public.at)

    def _face_mover(self) -> None:
        if self._awaited is None and not self._must_look() and self._private(self._incoming):
            self.anchor = self._incoming

    def _is_result(self, place: int) -> bool:
        """Whether a beat tells the viewer a secret, beyond saying their own move back to them."""
        before, beat = self.host.beats[place - 1 : place + 1]
        fact, last = beat.fact, self.host.last_step(self.anchor)
        if not fact or self.anchor not in (fact.audience or ()) or last is None or beat.steps <= last:
            return False
        echo = beat.by == self.anchor and before.fact is None and fact.pace not in _DRAMA
        return bool(fact.fleeting or fact.shown) or (fact.pace.weighty and not echo)

    def _held(self) -> bool:
        """Whether the open table shows the height of a reveal, which stays until someone goes on."""
        if self.viewer is not None or self.wait is not Wait.BEAT:
            return False
        beats, now = self.host.beats, self.host.beats[self.public.at]
        step = beats[self.host.recall(now.steps - 1) + 1 : self.host.recall(now.steps)] if now.fact else []
        told = [(beat, beat.fact) for beat in step if beat.fact and beat.fact.heard_by(None)]
        shown = list(dropwhile(lambda pair: not pair[1].reveal, told))
        drama = [beat for beat, fact in shown if fact.pace in _DRAMA] or [beat for beat, _ in shown]
        return bool(drama) and drama[-1] is now
