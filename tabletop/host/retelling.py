"""Looking back over a match, a moment at a time."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from tabletop.engine.facts import Fact
from tabletop.engine.match import Match
from tabletop.engine.rules import CHANCE, OVER, Bluff
from tabletop.engine.story import Beat, Sight, Story
from tabletop.store.bluffs import Deed, deeds


class Retelling:
    """A finished match has no secrets left. An unfinished one is told only as `viewer` heard it."""

    def __init__(self, match: Match, viewer: int | None, resigned: bool = False) -> None:
        self._match, self._viewer = match, viewer
        self.finished = match.actor is None or resigned
        self._story = story = Story(match.game.rules(match._setup))
        self.moments: list[Beat] = []
        for actor, move in match.steps:
            if not self.moments and actor != "chance":
                self.moments.append(story.now(CHANCE))
            heard = [beat for beat in story.watch(move) if self._heard(beat.fact)]
            weighty = [beat for beat in heard if beat.fact and beat.fact.pace.weighty]
            if self.moments:  # the first deal is not worth stepping through
                self.moments += weighty or (heard[-1:] if actor != "chance" else [])
        self.withheld = not self.finished and story.state.tests_memory()
        self.moments = [*([] if self.withheld else self.moments), story.now(CHANCE)]

    def sight(self, index: int, seat: int | None, face_up: bool = False) -> Sight:
        """A moment from a seat, or from its side of the table with every secret showing."""
        if not self.finished and (face_up or seat != self._viewer):
            raise ValueError("an unfinished match is shown only from the viewer's own seat")
        beat = self.moments[index]
        sight = self._story.sight(beat, seat)
        if face_up:
            log = tuple(self._story.facts[: beat.told])
            sight = Sight(beat.state.face_up(seat or 0), sight.progress, beat.fact, log)
        if beat.fact is None and beat.state.actor == OVER:
            return replace(sight, result=beat.state.result())
        return sight

    def marks(self) -> list[tuple[int, Deed]]:
        """Each lie and each challenge, with its moment."""
        steps = [moment.steps for moment in self.moments]
        found = deeds(self._match) if self.finished else []
        return [(bisect_left(steps, deed.step), deed) for deed in found if deed.kind is not Bluff.TRUTH]

    def scores(self) -> list[tuple[int, ...]]:
        """For each seat, its score at each moment."""
        standings = [moment.state.standing() for moment in self.moments] if self.finished else []
        return list(zip(*standings, strict=True))

    def can_fork(self, index: int) -> bool:
        """Playing on from an unfinished match would show what its hidden cards are."""
        return self.finished and self.moments[index].steps < self._story.steps

    def index_of(self, step: int) -> int:
        """The last moment before a step."""
        return max(0, bisect_right([moment.steps for moment in self.moments], step) - 1)

    def fork(self, steps: int) -> Match:
        """A new match that has come so far, with its luck still to be drawn."""
        old = self._match
        match = Match(old.game, old.players, old.options, revision=old.revision)
        for _, move in old.steps[:steps]:
            match.play(move)
        return match

    def _heard(self, fact: Fact | None) -> bool:
        return fact is not None and (self.finished or fact.heard_by(self._viewer) is not None)
