"""The table, with a match on it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from math import inf
from random import Random

from tabletop.bots.worker import HINT_SAMPLES
from tabletop.engine.facts import named
from tabletop.engine.match import Match
from tabletop.engine.story import Sight
from tabletop.host.session import Session, Wait
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.looking_back.review import Review
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.names import can_draw, readable
from tabletop.scenes.overlays.dialog import Dialog
from tabletop.scenes.overlays.keys import Keys
from tabletop.scenes.overlays.reader import Reader
from tabletop.scenes.play import hints, pacing
from tabletop.scenes.play.hand_off import HandOff
from tabletop.scenes.play.pause import Pause
from tabletop.scenes.play.result import Outcome
from tabletop.stage.routes import Values, with_draft
from tabletop.store.saves import SaveError
from tabletop.store.shelf import Sitting
from tabletop.table.geometry import Point
from tabletop.table.layout import Action, Draft, TakeBack, Throw
from tabletop.table.looks import Button, Tag, Tone
from tabletop.table.table import PEEK, Table
from tabletop.table.theme import GLIDE, SEAT_COLOURS, darker

_TOOL_KEYS = {
    "escape": "menu",
    "f1": "rules",
    "/": "rules",
    "?": "rules",
    "l": "log",
    "h": "hint",
    "ctrl+z": "undo",
}
_FORESIGHT, _GUESSES = 24, 10  # beats to come, and moves that might be made
_HINT_POLL = 1.0  # seconds between looks at whether the worker still lives


class Play(Scene):
    def __init__(self, app: Manager, sitting: Sitting, seed: int | None = None) -> None:
        super().__init__(app)
        self.sitting, self.game = sitting, sitting.match.game
        self.saved = True
        self._seed = Random(seed).getrandbits(48)
        self._draft: dict[str, int | str] = {}
        self._due = inf  # when the beat ends, or the bot may move
        self._peeking = self._skipping = self._started = False
        self._viewer: tuple[int | None, int] | None = None  # whose view is on the stage, and from which side
        self._rehearsed: deque[object] = deque(maxlen=2 * _FORESIGHT)
        self._hint: dict[str, float] | None = None  # empty while it is being worked out
        self.session = Session(sitting.match, readable(sitting.players), self._save, self._scripted)
        for shown, player in zip(self.session.players, sitting.players, strict=True):
            if not can_draw(player.name):
                app.notify(f"The table's fonts cannot draw a player's name, so here they are {shown.name}.")
        if len(self.session.people) < len(sitting.players):
            app.worker.start()
        self._consult()

    @property
    def table(self) -> Table:
        assert isinstance(self.stage.layout, Table)
        return self.stage.layout

    def table_for(self, draft: Values, bars: Bars | None = None, sight: Sight | None = None) -> Table:
        """The table as it would be with this draft."""
        session = self.session
        sight = sight or session.sight(self._peeking)
        table = Table(sight, session.players, session.anchor, draft, session.retractable())
        return set_table(
            self.game,
            table,
            sight,
            session.players,
            self.app.viewport.bounds,
            bars or Bars(style=self.app.style),
        )

    def lay_out(self) -> Table:
        session, bars = self.session, self._bars()
        if self._hint and (table := self.table_for(self._draft, replace(bars, line=hints.THROW))).sling:
            hints.mark_throw(table, table.sling, self._hint)
        elif self._hint:
            advice = hints.advice(self._hint, self.table_for, self._draft)
            table = self.table_for(
                self._draft, replace(bars, line=hints.words(self.table_for(self._draft), advice))
            )
            hints.mark(table, advice, self.app.style.text)
        else:
            table = self.table_for(self._draft, bars)
        table.hotkeys |= {key: bars.tools[tool] for key, tool in _TOOL_KEYS.items() if tool in bars.tools}
        table.hotkeys |= {"space": self._go_on, "s": self._skip, "f2": lambda: self.app.push(Keys(self.app))}
        if session.wait is not Wait.MOVE:
            table.focus = "go on" if bars.button else "prompt"
        return table

    def refresh(self, duration: float = 0) -> None:
        """Nothing is ever animated from one person's view to another's."""
        viewer = (self.session.actor if self._peeking else self.session.viewer, self.session.anchor)
        same, self._viewer = viewer == self._viewer, viewer
        if not same:
            self.stage.forget()
        super().refresh(duration if same and not self._skipping else 0)

    def rehearsal(self) -> Iterator[object]:
        painter = self.stage.painter(self.app.viewport)
        for sight in islice(self.session.foresight(), _FORESIGHT):
            if (mark := (len(sight.log), sight.view, painter)) not in self._rehearsed:
                yield from painter.rehearse(self.table_for({}, sight=sight))
                self._rehearsed.append(mark)
        yield from painter.rehearse_handling(self.table)
        for sight in self.session.guesses(_GUESSES):
            yield from painter.rehearse(self.table_for({}, sight=sight))

    def shown(self) -> None:
        if not self._started:
            self._started = True
            self.refresh()
            self._advance()

    def act(self, action: Action) -> None:
        if isinstance(action, str):
            self._play(action)
        elif isinstance(action, Throw):
            self._play(*(action.moves if action.moves[0] in self.table.moves else action.moves[1:]))
        elif isinstance(action, Draft):
            self._draft = with_draft(self._draft, action)
            self.refresh(GLIDE / 2)
        elif isinstance(action, TakeBack):
            self.session.undo(action.move)
            self._play(*filter(None, [action.then]))
        else:
            action()

    def update(self) -> None:
        wait = self.session.wait
        if self._hint == {} and (mix := self.app.worker.answer()):
            self._hint = mix
            self.refresh(GLIDE / 2)
        if self.app.now < self._due and not (self._skipping and self._due < inf):
            return
        if wait is Wait.BEAT:
            self._advance()
        elif wait is Wait.BOT and (move := self._scripted() or next(iter(self.app.worker.answer()), None)):
            self._play(move)
        elif wait is Wait.BOT and self.app.now >= self._due:
            self._due += pacing.thought(
                self.session, self.app.style.tempo
            )  # in whole pauses, which say little of how hard it was

    def wake(self) -> float:
        hurried = self._skipping and self.session.wait is Wait.BEAT and self._due < inf
        hinting = self.app.now + _HINT_POLL if self._hint == {} else inf
        return self.app.now if hurried else min(super().wake(), self._due, hinting)

    def press(self, point: Point) -> None:
        controls = self.stage.controls
        if self.session.wait is Wait.BEAT and not controls.pick(point):
            if self._due < inf and not controls.echoes(point, self.app.now):
                self._go_on()
        elif any(self.table.pieces[key].holds(point) for key in self.table.peeks):
            self._peek(True)
        else:
            super().press(point)

    def release(self, point: Point) -> None:
        self._peek(False)
        super().release(point)

    def key(self, name: str) -> None:
        if name == PEEK and self.table.peeks:
            self._peek(True)
        elif name == "return" and self.session.wait in (Wait.BEAT, Wait.BOT) and self._due < inf:
            self._go_on()
        elif name == "escape" and self._draft and not self.stage.controls.held:
            self.act(Draft(dict.fromkeys(self._draft)))
        else:
            super().key(name)

    def key_up(self, name: str) -> None:
        if name == PEEK:
            self._peek(False)
        super().key_up(name)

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
        self._peek(False)
        self.stage.motion.finish()

    def _play(self, *moves: str) -> None:
        self._draft, self._peeking, self._hint = {}, False, None
        for move in moves:
            self.session.play(move)
        self._consult()
        self._advance()

    def _undo(self) -> None:
        self.session.undo()
        self._play()

    def _scripted(self) -> str | None:
        """The next step, where it is fixed beforehand."""
        return None

    def _toggle_hint(self) -> None:
        self._hint = {} if self._hint is None else None
        if self._hint is not None:
            self.app.worker.ask("hard", self._seed, self.session.bot_view(), HINT_SAMPLES)
        self.refresh(GLIDE / 2)

    def _consult(self) -> None:
        """A bot starts to think as soon as it is to act, while the table catches up."""
        actor = self.session.actor
        if actor >= 0 and (level := self.session.players[actor].bot):
            self.app.worker.ask(level, self._seed + actor, self.session.bot_view())

    def _advance(self) -> None:
        """Show beats until one must stay, or the table must wait for someone."""
        session = self.session
        while (wait := session.advance()) is Wait.BEAT:
            if session.unheard:
                continue
            fact = session.sight().fact
            stay = pacing.stay(fact, session, self.app.style.tempo) if fact else 0
            self._skipping &= stay < inf
            if self._skipping:
                continue
            self._due = self.app.now + stay
            self.refresh(pacing.glide(fact))
            if stay:
                self._due += self.table.journey * self.app.style.tempo
                return
        self._due = self.app.now + pacing.thought(session, self.app.style.tempo) if wait is Wait.BOT else inf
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

    def _go_on(self) -> None:
        wait = self.session.wait
        if wait is Wait.BEAT:
            self.stage.motion.finish()
            self._advance()
        elif wait is Wait.LEAVE:
            self._hand_off()
        elif wait is Wait.OVER:
            self._result()

    def _skip(self) -> None:
        self._skipping = self.session.wait in (Wait.BEAT, Wait.BOT) and self._due < inf

    def _hand_off(self) -> None:
        self.session.leave()
        self.refresh()
        self.app.push(HandOff(self.app, self.session, self.saved, self._enter, self._pause))

    def _enter(self) -> None:
        self.session.enter()
        self.refresh()
        self._advance()

    def _peek(self, peeking: bool) -> None:
        peeking = peeking and self.session.wait is Wait.MOVE and self.session.shared
        if peeking != self._peeking:
            self._peeking = peeking
            self.refresh()

    def _result(self) -> None:
        result = self.session.sight().result
        assert result
        self.app.push(Outcome(self.app, self.game, result, self.session.players, self._rematch, self._review))

    def _rematch(self) -> None:
        """The same game and company, with the next seat to start."""
        old, players = self.sitting.match, self.sitting.players
        match = Match(self.game, old.players, old.options)
        self.app.go(Play(self.app, Sitting.new(match, players[1:] + players[:1])))

    def _pause(self) -> None:
        self._save()
        note = (
            "Every move is saved, so you can leave."
            if self.sitting.written is not None
            else "A lesson is not saved."
        )
        self.app.push(Pause(self.app, self.sitting.match, note if self.saved else None, self._review))

    def _review(self) -> None:
        self.app.push(
            Review(self.app, self.sitting.match, self.session.players, self.session.viewer, self._play_on)
        )

    def _play_on(self, match: Match) -> None:
        self.app.go(Play(self.app, Sitting.new(match, self.sitting.players, practice=True)))

    def _rules(self) -> None:
        self.app.push(Reader.of_rules(self.app, self.game, self.sitting.match.revision))

    def _log(self) -> None:
        names = [player.name for player in self.session.players]
        self.app.push(Reader.of_log(self.app, [named(fact.text, names) for fact in self.session.sight().log]))

    def _save(self) -> None:
        try:
            if self.sitting.save():
                self.app.notify(
                    "Another window is playing this match too. This one goes on as a copy, so both are kept."
                )
            self.saved = True
        except SaveError as error:
            if self.saved:
                self.app.notify(f"The match goes on, but its file {error.cause}. Saving resumes when it can.")
            self.saved = False

    def _bars(self) -> Bars:
        session, wait = self.session, self.session.wait
        tools: dict[str, Callable[[], None]] = {"menu": self._pause, "rules": self._rules, "log": self._log}
        if session.retractable():
            tools["undo"] = self._undo
        if wait is Wait.MOVE:
            tools["hint"] = self._toggle_hint
        line, button, privacy = "Asking the hard bot…" if self._hint == {} else "", None, None
        if wait is Wait.LEAVE:
            line = f"Your turn is done. Pass the laptop to {session.players[session.incoming].name}."
            button = Button("Hide and pass", key="Space"), self._go_on
        elif wait is Wait.OVER:
            button = Button("Result", key="Space"), self._go_on
        elif wait is Wait.BEAT and self._due == inf:
            button = Button("Go on", key="Space"), self._go_on
        elif wait is Wait.BOT or (wait is Wait.BEAT and session.by not in session.people):
            button = Button("Skip", tone=Tone.QUIET, key="S"), self._skip
        if session.shared and self.game.rules.guarded():
            seat = session.actor if self._peeking else session.viewer
            privacy = Tag("Everyone may look", "eye", "#ffffff20")
            if seat is not None:
                privacy = Tag(
                    f"Only {session.players[seat].name}",
                    "eye_lock",
                    darker(SEAT_COLOURS[seat], 0.2),
                    points=13,
                )
        return Bars(line, button, privacy, tools, self.app.style)
