"""Watching a match, for one seat or as an onlooker."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tabletop.engine.facts import Pace
from tabletop.engine.rules import OVER
from tabletop.engine.story import Beat, Sight, Story
from tabletop.host.host import Host


class Screen:
    """Goes through the host's beats at its own pace, and gives out nothing that its seat may not know.

    It starts where the match stands, or before the step `since`. A seat of `None` is an onlooker.
    """

    waits_for_bots = True  # where a bot chooses at the same time, and comes first

    def __init__(self, host: Host, seat: int | None, since: int | None = None) -> None:
        self._host, self.seat = host, seat
        self.at = len(host.beats) - 1 if since is None else host.recall(since)
        host.watchers.add(self)

    def advance(self) -> bool:
        """Go on to the next beat that the seat may notice. False if there is none."""
        place = next((place for place, _ in self._ahead()), None)
        if place is not None:
            self.at = place
            self._host.shown(self)
        return place is not None

    def sight(self) -> Sight:
        """The present beat. Only the latest has moves on offer, or the result."""
        return self._sight(self.at)

    def foresight(self) -> Iterator[Sight]:
        """The sights to come, as far as they are known."""
        return (self._sight(place) for place, _ in self._ahead())

    def guess(self, move: str) -> Sight:
        """How the table might look after one of the moves on offer, in a state imagined from the view."""
        sight = self.sight()
        story = Story(self._host.match.game.rules.imagine(sight.view, Random(0)))
        guessed = story.sight(story.watch(move)[0], self.seat)
        return replace(guessed, log=sight.log + guessed.log)

    def hindsight(self, seat: int) -> list[Sight]:
        """The sights from a seat's last step up to now, less all that was shown to be remembered."""
        host = self._host
        if host.beats[self.at].state.tests_memory():
            return []
        places = range(host.recall(host.last_step(seat) or 0), self.at + 1)
        told = ((place, host.beats[place].fact) for place in places)
        return [
            host.story.sight(host.beats[place], self.seat)
            for place, fact in told
            if not fact or (fact.heard_by(self.seat) and not fact.fleeting)
        ]

    def _ahead(self) -> Iterator[tuple[int, Beat]]:
        beats = self._host.beats
        for place in range(self.at + 1, len(beats)):
            if (fact := beats[place].fact) is None or fact.heard_by(self.seat):
                yield place, beats[place]

    def _sight(self, place: int) -> Sight:
        host, seat = self._host, self.seat
        beat, moves = host.beats[place], list[str]()
        if place < len(host.beats) - 1:
            return host.story.sight(beat, seat)
        mover = host.actor
        if seat is not None and seat in host.choosing and (mover in host.people or not self.waits_for_bots):
            mover = seat
        if mover >= 0:
            beat = replace(beat, state=host.state_for(mover))
            if mover in host.people and seat in (None, mover):
                moves = sorted(beat.state.open_moves() if seat is None else beat.state.moves())
        result = beat.state.result() if beat.state.actor == OVER else None
        return replace(host.story.sight(beat, seat), moves=tuple(moves), result=result, seen=host.clock)


class Follower(Screen):
    """A person's own screen beside a public one. It spoils no drama there, and never holds it up."""

    waits_for_bots = False

    def __init__(self, host: Host, seat: int | None, at: int) -> None:
        super().__init__(host, seat)
        self.at = at
        self.held = False  # at a secret that is shown only once, until its reader lets go

    @property
    def at_end(self) -> bool:
        return self.at == len(self._host.beats) - 1

    def follow(self, public: int) -> None:
        """Come up to the public screen's beat; or right to the end, to move, if there is nothing to watch."""
        beats = self._host.beats
        drama = any(beat.fact and beat.fact.dramatic and beat.fact.heard_by(None) for beat in beats[public:])
        goal = len(beats) if self.seat in self._host.choosing and not drama else public
        for place, beat in self._ahead():
            if self.held or place > goal:
                break
            self.at, fact = place, beat.fact
            if fact and self.seat in (fact.audience or ()):
                self.held = fact.pace is Pace.HOLD or (fact.fleeting and fact.pace.weighty)
