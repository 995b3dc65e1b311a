"""The table, with a match on it. It shows what the laptop is given, and forwards moves to the host."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from math import inf

from tabletop.engine import foretelling
from tabletop.engine.match import Match
from tabletop.engine.players import Player, colours
from tabletop.engine.rules import parse
from tabletop.engine.story import Sight
from tabletop.host.host import Host, Refused
from tabletop.host.sharing import Passing, SideBySide, Wait
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.looking_back.review import Review
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import Dialog
from tabletop.scenes.overlays.keys import Keys
from tabletop.scenes.overlays.reader import Log, Rulebook
from tabletop.scenes.play import catching_up, hints, pacing, status
from tabletop.scenes.play.hand_off import HandOff
from tabletop.scenes.play.notes import Notes
from tabletop.scenes.play.pause import Pause
from tabletop.scenes.play.rehearsal import Rehearsal, tray_steps
from tabletop.scenes.play.result import Outcome
from tabletop.scenes.play.trays import Trays
from tabletop.scenes.play.ways import TrayLesson, invite_phones, laptop_for
from tabletop.stage.canvas import Stroke
from tabletop.stage.controls import BROWSE
from tabletop.stage.routes import Values, with_draft
from tabletop.store.roster import Roster
from tabletop.store.shelf import Sitting
from tabletop.table.games import lay_tray
from tabletop.table.geometry import Point
from tabletop.table.layout import Action, Draft, TakeBack, Throw, unfolded
from tabletop.table.looks import Button, Tone
from tabletop.table.names import can_draw, readable
from tabletop.table.table import Table
from tabletop.table.theme import GLIDE, PROMPT_BAR
from tabletop.table.tray import Tray

_TOOL_KEYS = {
    "escape": "menu",
    "f1": "rules",
    "/": "rules",
    "?": "rules",
    "l": "log",
    "h": "hint",
    "ctrl+z": "undo",
}
_HINT_POLL = 1.0  # seconds between looks at whether the worker still lives


class Play(Scene):
    paged = False

    def __init__(
        self, app: Manager, sitting: Sitting, seed: int | None = None, script: Sequence[str] = ()
    ) -> None:
        super().__init__(app)
        self.sitting, self.game = sitting, sitting.match.game
        self.host = Host(sitting, app.worker, seed, script)
        self.laptop = laptop_for(self.host, app.preferences)
        self.trays = Trays(app, self.tray_for, self._act_in_tray)
        self.players = readable(sitting.players)
        self.draft: dict[str, int | str] = {}
        self.due = inf  # when the beat ends, or the bot may move
        self._sight = self.laptop.sight()  # what is on the stage
        self._notes = Notes(app, self.host)
        self._skipping = self._started = False
        self._peeker: int | None = None
        self._phones_seen = 0
        self._viewer: tuple[int | None, int] | None = None  # whose view is on the stage, and from which side
        self._rehearsal = Rehearsal(
            self.game, self.stage, lambda draft, sight: self.table_for(draft, sight=sight)
        )
        self._hint: tuple[int, dict[str, float]] | None = None  # for whom; empty while it is being worked out
        for shown, player in zip(self.players, sitting.players, strict=True):
            if not can_draw(player.name):
                app.notify(f"The table's fonts cannot draw a player's name, so here they are {shown.name}.")
        self._pass_on_news()

    @property
    def table(self) -> Table:
        assert isinstance(self.stage.layout, Table)
        return self.stage.layout

    @property
    def sides(self) -> Sequence[int]:
        """The seats at the left and the right, when people sit side by side."""
        return self.laptop.sides if isinstance(self.laptop, SideBySide) else ()

    def table_for(self, draft: Values, bars: Bars | None = None, sight: Sight | None = None) -> Table:
        """The table as it would be with this draft."""
        laptop, sight = self.laptop, sight or self._sight
        made = [move for seat, move in laptop.retractable() if seat == laptop.mover]
        table = Table(sight, self.players, laptop.anchor, draft, made, bool(self.sides))
        table.away = laptop.away
        table.advising &= not (self.host.script or self._hint)
        bars = bars or Bars(style=self.app.style)
        return set_table(self.game, table, sight, self.players, self.app.viewport.bounds, bars)

    def tray_for(self, side: int, draft: Values) -> tuple[Tray, Action | None]:
        """A tray knows the table's draft, but the table never learns the tray's."""
        seat = self.sides[side]
        sight, made = self.laptop.sight_of(seat), [move for _, move in self.host.retractable(seat)]

        def filled(draft: Values) -> Tray:
            return lay_tray(self.game, Table(sight, self.players, seat, {**self.draft, **draft}, made), sight)

        if self._hint and self._hint[0] == seat:
            told = partial(foretelling.as_told, self.game, sight.view)
            words = partial(hints.unmarked, told, self.table)
            return hints.in_tray(self._hint[1], self.app.worker.reason(), filled, draft, words)
        return filled(draft), None

    def lay_out(self) -> Table:
        self._sight = self.laptop.sight()
        if self._peeker is not None:
            self._sight = replace(self.laptop.sight_of(self._peeker), moves=self._sight.moves)
        bars = self._bars()
        if self._hint and self._hint[1] and not self.sides:
            bars = replace(bars, aside=self.app.worker.reason())
            told = partial(foretelling.as_told, self.game, self._sight.view)
            table = hints.on_table(self._hint[1], told, self.table_for, self.draft, bars)
        else:
            table = self.table_for(self.draft, bars)
            if self._sight.moves and self._peeker is None:
                self._explain(table)
        for side, seat in enumerate(self.sides):
            y = self.app.viewport.bounds.bottom - PROMPT_BAR / 2
            due = isinstance(self.laptop, SideBySide) and seat in self.laptop.in_trays
            self.trays.put_tab(table, side, seat, self.players[seat].name, due, y)
        table.hotkeys |= {key: bars.tools[tool] for key, tool in _TOOL_KEYS.items() if tool in bars.tools}
        table.hotkeys[BROWSE] = self.stage.controls.browse
        table.hotkeys |= {"space": self.go_on, "s": self._skip, "f2": lambda: self.app.push(Keys(self.app))}
        if not self._sight.moves:
            table.focus = "go on" if bars.button else "prompt"
        return table

    def refresh(self, duration: float = 0) -> None:
        """Nothing is animated from one person's view to another's, and nothing of the last is left behind."""
        before, self._viewer = self._viewer, (self.laptop.viewer, self.laptop.anchor)
        if before and before[0] != self._viewer[0]:
            self.draft, self._hint = {}, None
            self.app.park()
        elif before != self._viewer:
            self.stage.forget()
        super().refresh(duration if before == self._viewer and not self._skipping else 0)
        self.trays.refresh()

    def keep(self) -> bool | None:
        self.host.save()
        self._pass_on_news()
        return None if self.host.script else self.host.saved

    def strokes(self, live: bool = True) -> list[Stroke]:
        return super().strokes(live) + self.trays.strokes()

    def rehearsal(self) -> Iterator[object]:
        yield from self._rehearsal.steps(self.app.viewport, self.laptop, self._sight, self.draft)
        for side in range(len(self.sides)):
            yield from tray_steps(self.app.viewport, self.trays, side, self.tray_for(side, {})[0])

    def viewer(self) -> int | None:
        return self.laptop.viewer if self._peeker is None else self._peeker

    def shown(self) -> None:
        room = None if self.host.script else self.app.phones
        if room and not room.desk:
            room.follow(self)
            self._share(None)
        if room and room.gathering:
            self._gather()
        elif not self._started:
            self._started, self.due = True, self.app.now
            self.refresh()
            self._advance()
            if self.sides and not self.app.preferences.trays_taught and self.app.scene is self:
                self.app.push(TrayLesson(self.app, self.players, self.sides))

    def act(self, action: Action) -> None:
        if isinstance(action, Draft):
            self.draft = with_draft(self.draft, action)
            self.refresh(GLIDE / 2)
        elif callable(action):
            action()
        elif isinstance(action, str) and (why := self.table.doubts.get(action)):
            anyway = partial(self._move, action)
            self.app.push(
                Dialog(self.app, "Are you sure?", why, "Do it anyway", anyway, "help", "Go back", True)
            )
        else:
            self._move(action)

    def update(self) -> None:
        self.trays.update()
        if self.app.phones and self._phones_seen != self.app.phones.version:
            self._phones_seen = self.app.phones.version
            self._pass_on_news()
            self.refresh(GLIDE)
        if self._hint and not self._hint[1] and (mix := self.host.hint()):
            self._hint = self._hint[0], mix
            self.refresh(GLIDE / 2)
        if self.app.now < self.due and not (self._skipping and self.due < inf):
            return
        if self.laptop.wait is Wait.BEAT or (self.laptop.wait is Wait.BOT and self.host.move_bot()):
            self._advance()
        elif self.laptop.wait is Wait.BOT and self.app.now >= self.due:
            self.due += self._thought()  # in whole pauses, which say little of how hard it was

    def wake(self) -> float:
        hurried = self._skipping and self.laptop.wait is Wait.BEAT and self.due < inf
        hinting = self.app.now + _HINT_POLL if self._hint and not self._hint[1] else inf
        return self.app.now if hurried else min(super().wake(), self.due, hinting, self.trays.wake())

    def press(self, point: Point) -> None:
        controls, pieces = self.stage.controls, self.table.pieces
        in_bar = point[1] >= self.app.viewport.bounds.bottom - PROMPT_BAR - 8
        if self.trays.press(self.table, point):
            return
        if self.trays.covers(point):
            self.stage.refuse("prompt", "Choose by a key: a click would show what you chose.")
        elif peeks := [seat for key, seat in self.table.peeks.items() if pieces[key].holds(point)]:
            self._peek(peeks[0])
        elif self.laptop.wait is Wait.BEAT and not controls.pick(point):
            if self.due < inf and not in_bar and not controls.echoes(point, self.app.now):
                self.go_on()
        else:
            super().press(point)

    def release(self, point: Point) -> None:
        self._peek(None)
        self.trays.release()
        super().release(point)

    def key_at(self, place: str, down: bool) -> bool:
        if self.sides:
            return self.trays.key_at(place, down)
        if place.isdigit() and int(place) - 1 in (self._peeker, *self.table.peeks.values()):
            self._peek(int(place) - 1 if down else None)
            return True
        return False

    def key(self, name: str) -> None:
        if name == "return" and self.laptop.wait in (Wait.BEAT, Wait.BOT) and self.due < inf:
            self.go_on()
        elif name in ("space", "return") and self.laptop.wait is Wait.LEAVE and self._pointer_tells():
            self.stage.refuse("go on", "Click here, so that the pointer does not stay on your choice.")
        elif (
            name == "escape" and self.draft and not (self.stage.controls.held or self.stage.controls.browsing)
        ):
            self.act(Draft(dict.fromkeys(self.draft)))
        else:
            super().key(name)

    def turn(self, way: int) -> None:
        pointer = self.stage.controls.pointer
        for key, (back, forward) in self.table.dials.items():
            if pointer and self.table.pieces[key].holds(pointer) and not self.stage.controls.held:
                self.act(back if way > 0 else forward)
                return

    def right_click(self) -> None:
        self.turn(-1)
        super().right_click()

    def interrupted(self) -> None:
        super().interrupted()
        self._peek(None)
        self.trays.close(0, 1)
        self.stage.motion.finish()

    def start_over(self) -> None:
        """The seats, the way of sharing or the match itself have been changed from the menu."""
        self._share(len(self.host.beats) - 1 if self._started else None)
        if self.app.scene is self:
            self.shown()
        while self.app.scenes[1:] and not self._started:
            self.app.pop()

    def _share(self, at: int | None) -> None:
        away = self.app.phones.reseated() if self.app.phones else ()
        self.players, self.draft, self._hint = readable(self.host.players), {}, None
        self.laptop, self._started = laptop_for(self.host, self.app.preferences, at, away), False

    # What follows, down to `_gather`, is for the phones: see `phones.hand.Desk`.

    @property
    def holding(self) -> bool:
        return self.laptop.wait is Wait.BEAT and self.due == inf and self.app.scene is self

    @property
    def paused(self) -> bool:
        return self.app.scene is not self

    @property
    def roster(self) -> Roster:
        return self.app.preferences.roster

    def rename(self, seat: int, name: str) -> None:
        colour = colours(self.host.players)[seat]
        self.host.rename(seat, Player(self.roster.enrol(name, colour).name, None, colour))
        self.app.remember()

    def catch_up(self, since: int) -> None:
        laptop, fact = self.laptop, self._sight.fact
        if laptop.wait in (Wait.MOVE, Wait.BOT, Wait.BEAT) and not (fact and fact.dramatic):
            laptop.wait, self.due = Wait.BEAT, self.app.now
            if not laptop.here:  # a phone that was ahead, as in a long deal, does not leave the table behind
                laptop.public.at = max(laptop.public.at, since - 1)

    def _gather(self) -> None:
        from tabletop.scenes.play.lobby import Lobby  # late, since nothing else needs its libraries

        if room := invite_phones(self.app):
            if not room.desk:
                room.follow(self)
            self.app.push(Lobby(self.app, room, self.start_over))

    def _explain(self, table: Table) -> None:
        """Add what has changed since the mover's last turn, what each move would do, and any note."""
        sight = self._sight
        catching_up.mark(table, self._rehearsal.changes(self.laptop), self._replay)
        table.foretell = cache(lambda move: table.named(foretelling.in_words(self.game, sight.view, move)))
        self._notes.put(table)

    def _replay(self) -> None:
        sights = catching_up.stretch(self.laptop.screen, self.laptop.mover)
        self.app.push(catching_up.Replay(self.app, sights, partial(self.table_for, {})))

    def _move(self, action: str | Throw | TakeBack) -> None:
        if self._forward(action, self.laptop.mover):
            self._advance()

    def _forward(self, action: str | Throw | TakeBack, seat: int) -> bool:
        """Send a move to the host. If it is refused, say why."""
        try:
            self.laptop.play(seat, *unfolded(action, self.table.moves), self._sight.seen)
        except Refused as refusal:
            self.stage.refuse("prompt", str(refusal))
            return False
        self.draft, self._hint = {}, None
        self._peek(None)
        if isinstance(self.laptop, Passing) and self._pointer_tells():
            self.laptop.detain()
        return True

    def _pointer_tells(self) -> bool:
        """Whether a choice was made by a pointer that only its owner can move away."""
        return not (self.app.parked or self.stage.controls.keyboard)

    def _act_in_tray(self, side: int, action: Action) -> None:
        assert isinstance(action, str | TakeBack) and isinstance(self.laptop, SideBySide)
        if self._forward(action, self.sides[side]):
            if not self.laptop.goes_on(self.sides[side]):
                self.trays.close(side)
            self._advance()

    def _undo(self) -> None:
        seat, move = self.laptop.retractable()[-1]
        self.app.back_to(self)
        if self._forward(TakeBack(move), seat):
            if isinstance(self.laptop, Passing) and self.laptop.wait is Wait.HAND_OFF:
                self.laptop.cover(seat)
            self._advance()

    def _toggle_hint(self) -> None:
        """Of two who choose at once, it is for the one whose tray is open."""
        looking = (seat for side, seat in enumerate(self.sides) if self.trays.is_open(side))
        seat = next((seat for seat in looking if seat in self.host.choosing), self.laptop.mover)
        self._hint = None if self._hint and self._hint[0] == seat else (seat, {})
        if self._hint:
            self.host.ask_hint(seat)
        self.refresh(GLIDE / 2)

    def _advance(self) -> None:
        """Show beats until one must stay, or the table must wait for someone."""
        laptop, tempo = self.laptop, self.app.style.tempo
        self._pass_on_news()
        for side, seat in enumerate(self.sides):
            if seat in self.host.choosing:  # what is told in mid-turn must not use up a tap
                self.trays.linger(side)
        while (wait := laptop.advance()) is Wait.BEAT:
            sight = laptop.sight()
            stay = pacing.stay(sight, laptop, tempo)
            self._skipping &= stay < inf
            if self._skipping or pacing.unseen(sight, laptop):
                continue
            self.due = self.app.now + stay
            self.refresh(pacing.glide(sight.fact))
            if stay:
                self.due += self.table.journey * tempo
                return
        self.due = self.app.now + self._thought() if wait is Wait.BOT else inf
        self._skipping &= wait is Wait.BOT
        self.refresh(GLIDE)
        if wait is Wait.HAND_OFF:
            self._hand_off()
        elif wait is Wait.GATHER:
            text = "All hands are hidden, so turn the screen and watch together."
            self.app.push(
                Dialog(self.app, "A reveal is coming", text, "Everyone is looking", self._advance, "eye")
            )
        elif wait is Wait.OVER:
            self.app.speaker.play("chime")
            self._result()

    def _thought(self) -> float:
        return pacing.thought(self.laptop.sight().by, self.laptop, self.app.style.tempo)

    def _pass_on_news(self) -> None:
        for news in self.host.news, self.app.phones.news if self.app.phones else []:
            while news:
                self.app.notify(news.pop(0))

    def go_on(self) -> None:
        laptop = self.laptop
        if isinstance(laptop, Passing) and laptop.wait is Wait.LEAVE:
            laptop.leave()
        if laptop.wait in (Wait.BEAT, Wait.LEAVE):
            self.stage.motion.finish()
            self.stage.controls.disarm(self.app.now)
            self._advance()
        elif laptop.wait is Wait.OVER:
            self._result()

    def _skip(self) -> None:
        self._skipping = self.laptop.wait in (Wait.BEAT, Wait.BOT) and self.due < inf

    def _hand_off(self) -> None:
        assert isinstance(self.laptop, Passing)
        self.app.push(HandOff(self.app, self.laptop, self.players, self._enter, self._pause, self._undo))
        self.app.park()
        self.app.scene.refresh()

    def _enter(self) -> None:
        assert isinstance(self.laptop, Passing)
        self.app.back_to(self)
        self.laptop.enter()
        self.refresh()
        self._advance()

    def _peek(self, seat: int | None) -> None:
        seat = seat if isinstance(self.laptop, Passing) and self.laptop.viewer is None else None
        if seat != self._peeker:
            self._peeker = seat
            self.stage.controls.cancel()
            self.refresh()

    def _result(self) -> None:
        self.app.push(Outcome(self.app, self.host, self.players, self._begin, self._review))

    def _begin(self, sitting: Sitting) -> None:
        self.app.go(Play(self.app, sitting))

    def _pause(self) -> None:
        """No hand stays showing behind the menu."""
        if isinstance(self.laptop, Passing) and self.laptop.viewer is not None:
            self.laptop.cover(self.laptop.viewer)
            self._advance()
        self.host.save()
        self.app.push(Pause(self.app, self.laptop, self.start_over, self._begin, self._review, self._gather))

    def _review(self) -> None:
        def play_on(match: Match) -> None:
            self._begin(Sitting.new(match, self.sitting.players, practice=True))

        self.app.push(Review(self.app, self.host, self.players, self.laptop.viewer, play_on))

    def _rules(self) -> None:
        match, verbs = self.host.match, {parse(move).verb for move in self._sight.moves}
        self.app.push(Rulebook(self.app, self.game, match.options, match.revision, verbs))

    def _log(self) -> None:
        self.app.push(Log(self.app, self.laptop.sight().log, self.players))

    def _bars(self) -> Bars:
        laptop, sight, names = self.laptop, self._sight, [player.name for player in self.players]
        tools: dict[str, Callable[[], None]] = {"menu": self._pause, "rules": self._rules, "log": self._log}
        if laptop.retractable():
            tools["undo"] = self._undo
        if laptop.wait is Wait.MOVE and laptop.mover in laptop.here and (self.sides or not laptop.hides_hand):
            tools["hint"] = self._toggle_hint
        line = status.line(laptop, sight, names, self.trays.labels)
        if self._hint:
            line = (
                f"{names[self._hint[0]]}, your hint is in your tray."
                if self.sides
                else "Asking the hard bot…"
            )
        button = None
        if look := status.onward(laptop, self.due == inf):
            button = look, self.go_on
        elif laptop.wait is Wait.BOT or (laptop.wait is Wait.BEAT and sight.by not in self.host.people):
            button = Button("Skip", tone=Tone.QUIET, key="S"), self._skip
        door = (look, self._enter) if (look := status.door(laptop, names, self.app.parked)) else None
        if self.app.phones and laptop.away and not laptop.here:
            door = status.phones(self.app.phones, names), self._gather
        privacy = status.privacy(laptop, sight, self.players)
        return Bars(line, button, privacy, door, tools, self.app.style, self.host.match.options)
