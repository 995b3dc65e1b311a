"""What a lesson left out, said the first time that it matters in a match."""

from collections.abc import Sequence
from contextlib import suppress

from tabletop.engine.rules import parse
from tabletop.engine.story import Sight
from tabletop.host.host import Host
from tabletop.host.lessons import Lesson, Note
from tabletop.host.screen import Screen
from tabletop.scenes.coach import CARD, ring, say
from tabletop.scenes.manager import Manager
from tabletop.table.layout import Layout
from tabletop.table.table import Table

_LATELY = 40  # facts


def due(notes: Sequence[Note], sight: Sight) -> list[Note]:
    """The notes whose verb is on offer, or whose cue has lately been told."""
    met = {parse(move).verb for move in sight.moves}
    met |= {fact.cue.partition(" ")[0] for fact in sight.log[-_LATELY:]}
    return [note for note in notes if note.when in met]


class Notes:
    """At most one for a move, and each only once. Among several people, only what is public brings one."""

    def __init__(self, app: Manager, host: Host) -> None:
        self._app, self._host = app, host
        self._notes: Sequence[Note] = ()
        with suppress(ValueError):  # a game with no lesson, or a broken one, can still be played
            self._notes = () if host.script else Lesson.of(host.match.game).script.notes
        self._clock, self._showing = -1, list[Note]()

    def put(self, table: Table) -> None:
        """On a table that waits for a person's move."""
        host, chosen = self._host, self._app.preferences
        if self._notes and chosen.notes and self._clock != host.clock:
            sight = Screen(host, None if host.people[1:] else host.people[0]).sight()
            fresh = [note for note in due(self._notes, sight) if self._name(note) not in chosen.noted]
            self._clock, self._showing = host.clock, fresh[:1]
            if fresh:
                chosen.noted.append(self._name(fresh[0]))
                self._app.remember()
        for note in self._showing if chosen.notes else ():
            say(table, note.say, "Said once  ·  click to close", ring(table, note.at))
            Layout.click(table, CARD, self._close)

    def _close(self) -> None:
        self._showing = []
        self._app.scene.refresh()

    def _name(self, note: Note) -> str:
        return f"{self._host.match.game.id}: {note.when}"
