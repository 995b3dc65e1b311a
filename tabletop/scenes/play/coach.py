"""The card that teaches: a lesson's sentence, or a note the first time that something matters."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.rules import parse
from tabletop.engine.story import Sight
from tabletop.host.host import Host
from tabletop.host.lessons import Lesson, Note, has_lesson
from tabletop.host.screen import Screen
from tabletop.scenes.manager import Manager
from tabletop.stage import pointing
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING
from tabletop.table.geometry import Box, Size
from tabletop.table.layout import Layout
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, INK, SMALL, darker

CARD = "coach card"
_WIDTH, _PAD, _FOOT = 300, 18, 24
_LATELY = 40  # facts


@dataclass(frozen=True)
class Coach(Look):
    """The card with a lesson's sentence."""

    text: str
    foot: str
    points: float

    solid = control = True
    layer = Layer.BARS

    @property
    def size(self) -> Size:
        width = _WIDTH * self.points / BODY
        lines = fonts.wrap(self.text, self.points, width, BOLD)
        return width + 2 * _PAD, len(lines) * self.points * LEADING + 2 * _PAD + _FOOT - 6

    def paint(self, pen: Pen) -> None:
        box = pen.box
        pen.rect(box, CREAM, 14, pointing.POINTER, 3.6)
        words = Box(_PAD - 1, _PAD, box.width - 2 * _PAD + 2, box.height - 2 * _PAD - _FOOT + 6)
        pen.paragraph(self.text, words, self.points, INK, BOLD, "left", 0)
        pen.icon("school", (_PAD + 8, box.bottom - 21), 17, darker(pointing.POINTER, 0.55))
        pen.text(
            self.foot, (_PAD + 23, box.bottom - 21), SMALL - 1, darker(pointing.POINTER, 0.55), align="left"
        )


def ring(table: Table, patterns: Sequence[str]) -> list[Box]:
    """Ring the pieces that are spoken of. Returns their boxes."""
    subjects = [box for pattern in patterns if (box := pointing.found(table, pattern))]
    for number, box in enumerate(subjects):
        pointing.ring(table, f"coach ring {number}", box)
    return subjects


def say(table: Table, text: str, foot: str, subjects: Sequence[Box]) -> None:
    """Put the card clear of its subjects, with an arrow to the first."""
    look = Coach(table.named(text), foot, (BODY + 1) * table.grow)
    place = pointing.room(table, look.size, subjects, 46)
    if subjects:
        ends = pointing.edge(place.inset(7), subjects[0].centre), pointing.edge(subjects[0], place.centre)
        pointing.arrow(table, "coach pointer", *ends)
    table.put(CARD, look, place.centre)


def due(notes: Sequence[Note], sight: Sight) -> list[Note]:
    """The notes whose verb is on offer, or whose cue has lately been told."""
    met = {parse(move).verb for move in sight.moves}
    met |= {fact.cue.partition(" ")[0] for fact in sight.log[-_LATELY:]}
    return [note for note in notes if note.when in met]


class Notes:
    """At most one for a move, and each only once. Among several people, only what is public brings one."""

    def __init__(self, app: Manager, host: Host) -> None:
        self._app, self._host, game = app, host, host.match.game
        self._notes = Lesson.of(game).script.notes if has_lesson(game) and not host.script else ()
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
