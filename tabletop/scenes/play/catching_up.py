"""What the rivals did since a person's last move: marks on the table, and that stretch played again."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from tabletop.engine.recaps import doer, since
from tabletop.engine.rules import CHANCE
from tabletop.engine.story import Sight
from tabletop.host.screen import Screen
from tabletop.scenes.bars import RECAP, Bars
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.play import pacing
from tabletop.stage.pointing import Ring
from tabletop.table.layout import Layout, Piece
from tabletop.table.looks import Back, Button, Plate, Tag, Tone
from tabletop.table.looks.story import Recent, Spark
from tabletop.table.pen import Layer
from tabletop.table.table import Table
from tabletop.table.theme import GLIDE, PLAY

AGAIN = "a"
MOST_MARKS = 6  # of one rival's pieces: more is a new deal, or a new place, and no news
SMALL_PIECE = 48  # under this side, a mark of full size would hide the face
STAY = 1.5  # seconds for each weighty fact of a replay

Changes = Mapping[int, Sequence[Piece]]


def stretch(screen: Screen, reader: int) -> list[Sight]:
    """The table as the reader's last doing left it, and every sight since."""
    sights = screen.hindsight(reader)
    start = since(sights[-1].log, reader) if sights else 0
    return sights[max(0, sum(len(sight.log) <= start for sight in sights) - 1) :]


def comparing(sights: Sequence[Sight], reader: int, laid: Callable[[Sight], Layout]) -> Iterator[Changes]:
    """The pieces that each rival's doings put, moved or altered. Each step lays one table more."""
    ends: list[tuple[int, Sight]] = [(reader, sight) for sight in sights[:1]]
    for sight in sights[1:]:
        seat = doer(sight.fact, reader) if sight.fact else ends[-1][0]
        ends[len(ends) - (seat == ends[-1][0]) :] = [(seat, sight)]
    found: dict[int, list[Piece]] = {}
    yield found
    before = None
    for seat, sight in ends if ends[1:] else ():
        after = laid(replace(sight, fact=None))
        if before:
            found.setdefault(seat, []).extend(_new(before, after))
        before = after
        yield found


def mark(table: Table, changed: Changes, again: Callable[[], None]) -> None:
    """Star what is still as a rival left it, and have each line of the recap light its pieces."""
    for seat, pieces in changed.items():
        if (line := f"{RECAP} {seat}") not in table.pieces:
            continue
        here = {one.key: now for one in pieces if (now := table.pieces.get(one.key)) and now.at == one.at}
        solid = [piece for piece in here.values() if piece.look.solid and piece.level < Layer.COVER]
        for piece in (solid or list(here.values()))[-3 * MOST_MARKS :]:
            size = round(piece.box.width) + 10, round(piece.box.height) + 10
            table.preview("", line, Ring(size), piece.at)
        for piece in solid if seat != CHANCE and len(solid) <= MOST_MARKS else ():
            small = min(piece.box.size) < SMALL_PIECE
            corner = piece.box.inset(0 if small else 4).kept_in(PLAY.inset(10)).at(0, 0)
            if f"changed {piece.key}" not in table.pieces:
                tip = "New or changed since your last move."
                table.put(f"changed {piece.key}", Spark(), corner, scale=0.7 if small else 1, tip=tip)
        tip = f"{table.pieces[line].tip}\nClick, or press {AGAIN.upper()}, to see it again."
        table.pieces[line] = replace(table.pieces[line], tip=tip)
        Layout.click(table, line, again, AGAIN)


def _new(before: Layout, after: Layout) -> Iterator[Piece]:
    """A piece that only shifted within its zone, as the cards of a hand do, is not new."""

    def identity(piece: Piece) -> Hashable:
        return piece.zone, piece.look, piece.zone == piece.key and piece.at

    old = Counter(map(identity, before.pieces.values()))
    for piece in after.pieces.values():
        old[identity(piece)] -= 1
        if (
            old[identity(piece)] < 0
            and piece.level < Layer.BARS
            and not isinstance(piece.look, Recent | Plate | Back)
        ):
            yield piece


class Replay(Scene):
    """Some sights again, at a reader's pace. Any click or Space hurries it."""

    def __init__(self, app: Manager, sights: Sequence[Sight], laid: Callable[[Bars, Sight], Table]) -> None:
        super().__init__(app)
        self._sights, self._laid, self._due = list(sights), laid, app.now + 2 * GLIDE

    def lay_out(self) -> Layout:
        stop = Button("Stop", tone=Tone.QUIET, key="Esc"), self.app.pop
        tag = Tag("Seen again", "replay", "#ffffff20")
        line = "" if self._sights[0].fact else "Since your last move…"
        table = self._laid(Bars(line, stop, tag, style=self.app.style), self._sights[0])
        table.hotkeys = {"escape": self.app.pop, AGAIN: self.app.pop, "space": self._hurry}
        return table

    def press(self, point: tuple[float, float]) -> None:
        super().press(point) if self.stage.controls.pick(point) == "go on" else self._hurry()

    def wake(self) -> float:
        return min(super().wake(), self._due)

    def update(self) -> None:
        if self.app.now < self._due:
            return
        self._sights = [sight for sight in self._sights[1:] if sight.fact]
        if not self._sights:
            self.app.pop()
        elif fact := self._sights[0].fact:
            self.refresh(pacing.glide(fact))
            self._due = self.app.now + (STAY if fact.pace.weighty else GLIDE) + self.stage.layout.journey

    def _hurry(self) -> None:
        self._due = self.app.now
