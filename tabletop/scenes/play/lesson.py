"""Learning by playing: a scripted match on the real table, a sentence at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.engine.catalog import Game
from tabletop.engine.players import Level, Player, seated
from tabletop.engine.rules import parse
from tabletop.host.lessons import Lesson, Page
from tabletop.host.sharing import Wait
from tabletop.scenes import coach
from tabletop.scenes.bars import Bars
from tabletop.scenes.manager import Manager
from tabletop.scenes.play.pacing import OWN_MOVE
from tabletop.scenes.play.table import Play
from tabletop.stage import pointing
from tabletop.stage.routes import Gesture, gestures, route
from tabletop.store.shelf import Sitting
from tabletop.table.layout import Action, Layout, Throw
from tabletop.table.looks import Button, Plate, Tag, Tone
from tabletop.table.names import readable
from tabletop.table.table import THINKING, Table

_LEEWAY = 10  # a throw within so many degrees, and steps of power, is taken for the lesson's own


class Learn(Play):
    """Chance and the bots keep to the script. Nothing is saved unless the player plays on.

    The `learners` share one seat and take turns at its moves. `then` is a button for the last page.
    """

    def __init__(
        self,
        app: Manager,
        game: Game,
        learners: Sequence[Player] = (),
        then: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        self.lesson, self.number, self._then = Lesson.of(game), 0, then
        self._learners = readable(learners or [Player(next(iter(app.preferences.names), "") or "Player 1")])
        match, learner = self.lesson.match(), self.lesson.script.seat
        levels: list[Level | None] = [None if seat == learner else "easy" for seat in range(match.players)]
        players = seated(levels, [self._learners[0].name] * match.players)
        super().__init__(app, Sitting.new(match, players, practice=True), script=self.lesson.moves)

    @property
    def page(self) -> Page | None:
        """The page that is showing, if the table has stopped for one."""
        resting = self.laptop.wait in (Wait.MOVE, Wait.BOT)
        due = len(self.sitting.match.steps) == self.lesson.due(self.number)
        return self.lesson.pages[self.number] if resting and due else None

    @property
    def throw(self) -> tuple[int, int]:
        """The angle and the power, on a page whose move is a throw."""
        angle, power = self.lesson.moves[len(self.sitting.match.steps) :][:2]
        return parse(angle).numbers[0], parse(power).numbers[0]

    def lay_out(self) -> Table:
        table, page = super().lay_out(), self.page
        move = page.move if page else ""
        path = route(self.table_for, self.draft, move) if move and not table.sling else []
        self._confine(table, move, path[:1])
        if page is None:
            return table
        for key, piece in table.pieces.items():
            if isinstance(piece.look, Plate) and piece.look.note == THINKING:  # it waits for the learner
                table.pieces[key] = replace(piece, look=replace(piece.look, note="", active=False))
        subjects = coach.ring(table, page.at)
        if page.move and table.sling:
            subjects += pointing.show_pull(table, "coach", table.sling, *self.throw)
        elif path:
            subjects += pointing.show_gesture(table, "coach", path[0])
            table.focus = path[0][0]
        turn = sum(bool(earlier.move) for earlier in self.lesson.pages[: self.number]) % len(self._learners)
        whose = f"{self._learners[turn].name}'s" if self._learners[1:] else "your"
        how = f"{whose} move" if page.move else "click here, or Space"
        coach.say(table, page.say, f"{self.number + 1} of {len(self.lesson.pages)}  ·  {how}", subjects)
        if not page.move:
            Layout.click(table, coach.CARD, self.go_on)
            table.focus = "go on"
        return table

    def act(self, action: Action) -> None:
        if isinstance(action, Throw) and self.table.sling:
            made = (parse(move).numbers[0] for move in action.moves)
            wide = any(abs(one - wanted) > _LEEWAY for one, wanted in zip(made, self.throw, strict=True))
            if wide and not self.stage.controls.keyboard:  # the rings are no guide to the keys
                self.stage.refuse(self.table.sling.ball, "Not quite. Pull from one blue ring to the other.")
                return
            action = Throw(self.table.sling.moves(*self.throw))
            self.number += 1
        elif isinstance(action, str):
            if not self.page or action != self.page.move:
                self.stage.refuse("prompt", "For the lesson, make the move that is marked in blue.")
                return
            self.number += 1
        super().act(action)

    def wake(self) -> float:
        return self.stage.wake() if self.page else super().wake()

    def update(self) -> None:
        if self.page:
            return
        if self.laptop.wait is not Wait.MOVE:
            super().update()
        elif self.app.now >= self.due and (move := self.host.scripted()):
            super().act(move)

    def _advance(self) -> None:
        super()._advance()
        if self.laptop.wait is Wait.MOVE and not self.page:  # a move of the learner's that teaches nothing
            self.due = self.app.now + OWN_MOVE

    def _confine(self, table: Table, move: str, marked: Sequence[Gesture]) -> None:
        """Leave only what does the same as the marked gesture, so that nobody can stray from the page."""
        wanted = [move, *(action for source, target, action in gestures(table) if (source, target) in marked)]
        why = "For the lesson, follow the blue marks." if move else "Read the note first, then press Space."

        def leads(action: Action) -> bool:
            return callable(action) or action in wanted

        for source, target, action in gestures(table):
            if leads(action) or (table.sling and source == table.sling.ball):
                continue
            table.refusals[source, target or ""] = why
            if target is None:
                del table.clicks[source]
            elif len(table.drags[source]) > 1:
                del table.drags[source][target]
            else:
                del table.drags[source]
                table.refusals[source, ""] = why
        table.sling, table.doubts = table.sling if move else None, {}
        table.dials.clear()
        table.hotkeys = {key: action for key, action in table.hotkeys.items() if leads(action)}

    def go_on(self) -> None:
        if not self.page:
            super().go_on()
        elif self.number + 1 == len(self.lesson.pages):
            self._then[1]() if self._then else self._play_on()
        elif not self.page.move:
            self.number += 1
            self._advance()

    def _play_on(self) -> None:
        self._begin(self.sitting)

    def _bars(self) -> Bars:
        bars, page = super()._bars(), self.page
        tools = {name: action for name, action in bars.tools.items() if name not in ("undo", "hint")}
        bars = replace(bars, tools=tools, privacy=Tag("Lesson", "school", "#ffffff20"))
        if page and self.number + 1 == len(self.lesson.pages):
            if self._then:
                door = Button("Play on here", tone=Tone.QUIET), self._play_on
                start = Button(self._then[0], key="Space"), self.go_on
                line = "That is the lesson. Now for a match of your own."
                return replace(bars, line=line, button=start, door=door, privacy=None)
            line = "That is the lesson. Play on from here against the easy bot, or leave by the menu."
            return replace(bars, line=line, button=(Button("Play on", key="Space"), self.go_on))
        if page and not page.move:
            line = "Read the note, then go on."
            return replace(bars, line=line, button=(Button("Next", key="Space"), self.go_on))
        if not page and self.laptop.wait is Wait.MOVE:
            return replace(bars, line="The lesson makes this move for you.")
        return bars
