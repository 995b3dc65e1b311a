"""Looking back over a match: from any seat or face up, along a timeline of its lies and its score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tabletop.bots.reviewing import Moment, Report
from tabletop.engine.facts import named
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.rules import Bluff
from tabletop.engine.story import Sight
from tabletop.engine.verdicts import verdict
from tabletop.host.host import Host
from tabletop.host.retelling import Retelling
from tabletop.scenes.looking_back.looks import CHART_SIDES, Chances, Chart, Cursor, Mark, Vantage
from tabletop.scenes.looking_back.verdict import NAMED, put_list, show_moment
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Chip
from tabletop.scenes.overlays.dialog import offer
from tabletop.scenes.snapshot import settled
from tabletop.stage.routes import Values
from tabletop.store.bluffs import Deed
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import lay_game
from tabletop.table.geometry import TABLE, Box, Point
from tabletop.table.layout import Action, Layout, Piece
from tabletop.table.looks import Button, IconButton, Label, Panel, Tone
from tabletop.table.pen import Layer
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, GLIDE, GOLD, MUTED, NIGHT, PLAY, SMALL, SMALLEST

SHRINK = 0.835
WINDOW = Box(TABLE.right - PLAY.width * SHRINK - 6, 50, PLAY.width * SHRINK, PLAY.height * SHRINK)
SIDE = 102  # the middle of the left column
TIMELINE = Box(WINDOW.left + 78, 606, WINDOW.width - 78 - CHART_SIDES, 108)
LANE = 22
_POLL = 1.0  # seconds between looks at whether the worker still lives
_DEEDS = {  # an icon, a name for the key, and what the seat did
    (Bluff.LIE, False): ("drama_masks", "a lie that passed", "lies, and gets away with it"),
    (Bluff.LIE, True): ("alert", "a lie, caught", "lies, and is caught"),
    (Bluff.RIGHT_CALL, False): ("check_bold", "a right challenge", "challenges, rightly"),
    (Bluff.WRONG_CALL, False): ("close_thick", "a wrong challenge", "challenges, wrongly"),
}


class Review(Scene):
    paged = False

    def __init__(
        self,
        app: Manager,
        host: Host,
        players: Sequence[Player],
        viewer: int | None,
        play_on: Callable[[Match], None],
    ) -> None:
        super().__init__(app)
        self._game, self._players, self._play_on = host.match.game, players, play_on
        self.told = told = Retelling(host.match, viewer, host.over)
        self._marks, self._scores = told.marks(), tuple(told.scores())
        self._last = len(told.moments) - 1
        self.index = 0 if told.finished else self._last
        self.seat, self.face_up = viewer, told.finished
        self._scrubbing, self._by_score = False, False
        self._match, self._report = host.match, Report(done=1)
        self._coached: int | None = None
        self._moment: Moment | None = None  # the coach's, while one is on the table
        self._winners = host.result.winners if host.result else []
        if told.finished and host.people:
            self._coach(host.people[0] if viewer is None else viewer)

    def lay_out(self) -> Layout:
        moment, seat = self._moment, self._coached if self._moment else self.seat
        sight = (
            settled(self.told.fork(moment.step), seat)
            if moment
            else self.told.sight(self.index, seat, self.face_up)
        )

        def table_for(draft: Values) -> Table:
            table = Table(sight, self._players, seat or 0, draft)
            lay_game(self._game, table, sight, self.app.style.felt)
            return table

        table = show_moment(self._game, sight, moment, table_for) if moment else table_for({})
        page = Layout(
            table.felt,
            [_shrunk(piece) for piece in table.scenery],
            sounds=table.sounds,
            colours=table.colours,
        )
        page.pieces = {f"table {key}": _shrunk(piece) for key, piece in table.pieces.items()}
        self._frame(page, sight)
        self._vantages(page)
        self._timeline(page, sight)
        for key in page.pieces.keys() - {f"table {key}" for key in table.pieces}:
            page.pieces[key] = replace(page.pieces[key], layer=Layer.BARS)
        return page

    def act(self, action: Action) -> None:
        assert callable(action)
        before = self.index
        action()
        if self.app.scene is self:
            self.refresh(GLIDE if abs(self.index - before) == 1 else 0)

    def key(self, name: str) -> None:
        if name in ("left", "right"):  # the arrows step here, and leave the focus where it is
            self.turn(1 if name == "right" else -1)
        else:
            super().key(name)

    def press(self, point: Point) -> None:
        self._scrubbing = TIMELINE.inset(-12, 0).holds(point) and not self.stage.controls.pick(point)
        super().press(point)

    def release(self, point: Point) -> None:
        self.update()
        self._scrubbing = False
        super().release(point)

    def interrupted(self) -> None:
        self._scrubbing = False
        super().interrupted()

    def wake(self) -> float:
        return min(super().wake(), self.app.now + _POLL) if self._report.done < 1 else super().wake()

    def update(self) -> None:
        if self._report.done < 1 and (report := self.app.worker.report()) != self._report:
            self._report = report
            self.refresh(GLIDE if self.stage.wake() <= self.app.now else 0)
        if self._scrubbing and (pointer := self.stage.controls.pointer):
            before = self.index
            self._go(round((pointer[0] - TIMELINE.left) / TIMELINE.width * self._last))
            if self.index != before:
                self.refresh()

    def _frame(self, page: Layout, sight: Sight) -> None:
        bounds = self.app.viewport.bounds.inset(-1)
        walls = [
            Box(bounds.left, bounds.top, bounds.width, WINDOW.top - bounds.top),
            Box(bounds.left, WINDOW.bottom, bounds.width, bounds.bottom - WINDOW.bottom),
            Box(bounds.left, WINDOW.top - 1, WINDOW.left - bounds.left, WINDOW.height + 2),
            Box(WINDOW.right, WINDOW.top - 1, bounds.right - WINDOW.right, WINDOW.height + 2),
        ]
        for number, wall in enumerate(walls):
            page.put(f"wall {number}", Panel(wall.size, NIGHT, radius=0), wall.centre)
        page.put(
            "title",
            Label(f"Looking back: {self._game.title}", 22, CREAM, TITLE, (470, 34), "left"),
            (248, 25),
        )
        page.put("progress", Label(sight.progress, BODY, MUTED, box=(400, 24)), (WINDOW.x - 40, 25))
        offer(page, Button("Close", tone=Tone.QUIET, key="Esc"), (TABLE.right - 72, 25), self._close)
        fork = Button(f"{'Try again' if self._moment else 'Play on'} from here", tone=Tone.PLAIN, width=196)
        steps = self._moment.step if self._moment else self.told.moments[self.index].steps
        if self._moment or self.told.can_fork(self.index):
            tip = "A new match from this point, with fresh luck. It does not count in the records."
            offer(page, fork, (TABLE.right - 246, 25), lambda: self._play_on(self.told.fork(steps)), tip)
        elif self.told.finished:
            page.put(fork.text, fork, (TABLE.right - 246, 25), dim=True)
            page.refuse(fork.text, "The match is over here. Go back a little first.")

    def _vantages(self, page: Layout) -> None:
        if not self.told.finished:
            who = "everyone" if self.seat is None else self._players[self.seat].name
            text = f"The match is not over, so this shows only what {who} may know.\n\n"
            text += "At the end you can turn everything face up, and see who was bluffing."
            page.put("unfinished", Label(text, SMALL + 1, MUTED, box=(176, 220), align="left"), (SIDE, 170))
            return
        seats: list[int | None] = [None, *range(len(self._players))]
        for row, seat in enumerate(seats):
            chosen = self.face_up if seat is None else seat == self.seat and not self.face_up
            look = Vantage("All face up" if seat is None else self._players[seat].name, seat, chosen)
            tip = "" if seat is None else f"Only what {look.text} knew."
            page.put(f"from {seat}", look, (SIDE, WINDOW.top + 20 + 36 * row), tip=tip)
            page.click(f"from {seat}", partial(self._look_from, seat))
        top, keyed = WINDOW.top + 14 + 36 * len(seats), bool(self._marks) and len(seats) < 6
        if self._coached is not None:
            room = Box(SIDE - 88, top, 176, WINDOW.bottom - 110 * keyed - top)
            put_list(page, room, self._report, self._moment, self._show)
        for row, (icon, text, _) in enumerate(_DEEDS.values() if keyed else ()):
            y = WINDOW.bottom - 94 + 26 * row
            page.put(f"key {row}", Mark(icon), (30, y))
            page.put(f"key words {row}", Label(text, SMALL, MUTED, box=(150, 20), align="left"), (122, y))

    def _timeline(self, page: Layout, sight: Sight) -> None:
        line = Label(self._line(sight), (BODY + 1) * self.app.style.text, CREAM, BOLD, (WINDOW.width, 38))
        page.put("line", line, (WINDOW.x, WINDOW.bottom + 20))
        lanes = ["Lies", "Challenges"] if self._marks else []
        chart = Box(
            TIMELINE.left,
            TIMELINE.top + LANE * len(lanes),
            TIMELINE.width,
            TIMELINE.height - LANE * len(lanes),
        )
        self._chart(page, chart)
        for text, y in [(text, TIMELINE.top + LANE * (lane + 0.5)) for lane, text in enumerate(lanes)]:
            page.put(
                f"lane {text}", Label(text, SMALLEST, GOLD, BOLD, (72, 18), "left"), (WINDOW.left + 32, y)
            )
        page.put("cursor", Cursor(TIMELINE.height + 4), (self._x(self.index), TIMELINE.y))
        for number, (index, deed) in enumerate(self._marks):
            look = Mark(_DEEDS[deed.kind, deed.caught][0], deed.seat)
            at = self._x(index), TIMELINE.top + LANE * (0.5 + (deed.kind is not Bluff.LIE))
            page.click(page.put(f"mark {number}", look, at, tip=self._deed(deed)), partial(self._go, index))
        steps = [
            ("page_first", "To the start (Home)", 0, ("home",)),
            ("chevron_left", "Back (←)", self.index - 1, ("wheel up",)),
            ("chevron_right", "On (→)", self.index + 1, ("wheel down", "space")),
            ("page_last", "To the end (End)", self._last, ("end",)),
        ]
        for number, (icon, tip, index, keys) in enumerate(steps):
            page.put(icon, IconButton(icon, "#ffffff24"), (SIDE - 8 + 42 * (number - 1.5), 634), tip=tip)
            page.click(icon, partial(self._go, index))
            page.hotkeys |= dict.fromkeys(keys, page.clicks[icon])
        page.focus = "chevron_right"
        page.put("count", Label(f"{self.index + 1} of {self._last + 1}"), (SIDE, 676))

    def _chart(self, page: Layout, box: Box) -> None:
        """The coached seat's chance of winning, or else every seat's score."""
        size, seat, report = box.inset(-CHART_SIDES, 0).size, self._coached, self._report
        kinds = ["Chance"] * bool(report.chances) + ["Score"] * bool(self._scores)
        shown = "Chance" if report.chances and not self._by_score else "Score"
        for row, kind in enumerate(kinds):
            at = WINDOW.left + 7, box.y + 26 * (row - (len(kinds) - 1) / 2)
            page.put(kind, Chip(kind, kind == shown, 68), at, scale=0.8)
            page.click(kind, partial(setattr, self, "_by_score", kind == "Score"))
        if seat is None or shown == "Score":
            page.put("chart", Chart(size, self._scores), box.centre)
            return
        points = [
            (self.told.index_of(step) / max(1, self._last), one) for step, one in report.chances.items()
        ]
        points += [(1, float(seat in self._winners))]
        page.put("chart", Chances(size, seat, tuple(sorted(points))), box.centre)
        for row, moment in enumerate(report.moments[:NAMED]):
            at = self._x(self.told.index_of(moment.step)), box.y
            page.put(f"costly {row}", Mark("school"), at, tip=f"This move cost {moment.loss:.0%}.")
            page.click(f"costly {row}", partial(self._show, moment))

    def _line(self, sight: Sight) -> str:
        names = [player.name for player in self._players]
        if self._moment:
            return f"This is all that {names[sight.view.actor]} knew then."
        if sight.result:
            outcome = verdict(self._game, sight.result.winners, self._players)
            return f"{outcome}. {named(sight.result.why, names)}"
        if sight.fact is None:
            if self.told.withheld:
                return "Remembering is part of this game, so you can look back only when it is over."
            if self.index == 0:
                return "Step on with the arrow keys, or drag along the timeline."
            return (
                "This is where the match stands." if self.index == self._last else "Something happens unseen."
            )
        lies = [deed for index, deed in self._marks if index == self.index and deed.kind is Bluff.LIE]
        aside = (
            (" A lie, to be caught." if lies[0].caught else " A lie, never caught.")
            if lies and self.face_up
            else ""
        )
        return named(sight.fact.text, names) + aside

    def _deed(self, deed: Deed) -> str:
        return f"{self._players[deed.seat].name} {_DEEDS[deed.kind, deed.caught][2]}."

    def _x(self, index: int) -> float:
        return TIMELINE.at(index / max(1, self._last), 0)[0]

    def _go(self, index: int) -> None:
        self.index, self._moment = max(0, min(self._last, index)), None

    def _look_from(self, seat: int | None) -> None:
        self.seat, self.face_up = self.seat if seat is None else seat, seat is None
        self._moment = None
        if seat is not None and seat != self._coached:
            self._coach(seat)

    def _coach(self, seat: int) -> None:
        self._coached, self._report = seat, Report()
        self.app.worker.review(self._match, seat)

    def _show(self, moment: Moment) -> None:
        self.index, self._moment = self.told.index_of(moment.step), moment
        self.seat, self.face_up = self._coached, False

    def _close(self) -> None:
        if self._report.done < 1:
            self.app.worker.rest()
        self.app.pop()


def _shrunk(piece: Piece) -> Piece:
    """A piece of the game's table, moved into the window that the review leaves for it."""

    def moved(point: Point) -> Point:
        return WINDOW.at(point[0] / PLAY.width, (point[1] - PLAY.top) / PLAY.height)

    way = piece.way and replace(piece.way, points=tuple(map(moved, piece.way.points)))
    key, origin = (name and f"table {name}" for name in (piece.key, piece.origin))
    return replace(piece, key=key, origin=origin, at=moved(piece.at), scale=piece.scale * SHRINK, way=way)
