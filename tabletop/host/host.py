"""The authority over a running match. It has no viewer and no window."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from tabletop.bots.worker import HINT_SAMPLES, Worker
from tabletop.engine.chance import draw
from tabletop.engine.facts import Fact, Pace
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.rules import CHANCE, OVER, Result, Rules, parse
from tabletop.engine.story import Beat, Story
from tabletop.store.events import Event, Kind, resignation
from tabletop.store.saves import SaveError
from tabletop.store.scribe import Sequel, scribe
from tabletop.store.shelf import Sitting

Made = tuple[int, str]  # a seat or CHANCE, and its move


class Refused(Exception):
    """Something that the host will not do now. Nothing has changed, and the message is for the player."""


class Watcher(Protocol):
    at: int  # its place among the beats


class _Retractable(NamedTuple):
    step: int
    made_at: Watcher | None


class Host:
    """Takes moves, rolls chance, asks the bots and saves; and only then has new beats for the screens.

    Beats tell the moves in the order that they came. The match gets them in the rules' order, which differs
    only while seats choose at once. With a `script`, chance and the bots follow it, and nothing is saved.
    """

    def __init__(
        self, sitting: Sitting, worker: Worker, seed: int | None = None, script: Sequence[str] = ()
    ) -> None:
        self.sitting, self.match = sitting, sitting.match
        self.clock = 0  # counts the changes, so that a move can say which it has seen
        self.saved = True
        self.news: list[str] = []  # about saving, for the people at the table
        self.watchers: WeakSet[Watcher] = WeakSet()
        self._worker, self._seed, self.script = worker, Random(sitting.daily or seed).getrandbits(48), script
        self._asked = [0] * self.match.players  # for each seat, the clock when its choice last changed
        self._retractable: list[_Retractable] = []
        self._made = self._entered() + sitting.early
        # Each person has seen all that came before their own last move, and may have missed the rest.
        unsure = [self.last_step(seat) or 0 for seat in self.people if not (script or self.over)]
        self.story, self.beats = self._told(min(unsure, default=len(self._made)))
        self.opening = len(self.beats) - 1  # the beat at which the match was taken up
        if len(self.people) < len(self.players) and not script:
            worker.start()
            self.match._told()  # a bot's first view would replay the whole match in mid-play
        self._run_on()

    @property
    def players(self) -> list[Player]:
        return self.sitting.players

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def over(self) -> bool:
        return self.match.actor is None or resignation(self.match, self.sitting.events) is not None

    @property
    def result(self) -> Result | None:
        state = self.story.state
        return state.result() if state.actor == OVER else resignation(self.match, self.sitting.events)

    @property
    def actor(self) -> int:
        """The seat whose step is next in the rules' order, or OVER."""
        return OVER if self.over else self.match._state.actor

    @property
    def choosing(self) -> Sequence[int]:
        """The seats that may move now."""
        return () if self.over else self.story.state.together() or (self.actor,)

    def state_for(self, seat: int) -> Rules[Any]:
        """The latest state, with one of the seats that are choosing to act."""
        state = self.beats[-1].state
        if state.actor != seat:
            state = state.copy()
            state.turn_to(seat)
        return state

    def last_step(self, seat: int) -> int | None:
        """How many steps came before the seat's latest."""
        return next((n for n in reversed(range(len(self._made))) if self._made[n][0] == seat), None)

    def steps_by(self, seat: int | None) -> int:
        return sum(actor == seat for actor, _ in self._made)

    def recall(self, step: int) -> int:
        """Have the beats from a step on. Returns the place of the one at which it was about to be made."""
        if step < self.beats[0].steps:
            earlier = [beat for beat in self._told(step)[1] if beat.steps <= self.beats[0].steps][:-1]
            self.beats[:0], self.opening = earlier, self.opening + len(earlier)
            for watcher in self.watchers:
                watcher.at += len(earlier)
        return bisect_right(self.beats, step, key=lambda beat: beat.steps) - 1

    def submit(self, seat: int, move: str, seen: int, screen: Watcher | None = None) -> None:
        """Make a person's move, and all that follows by itself. `seen` is the clock on their screen."""
        if seat not in self.choosing or seat not in self.people:
            raise Refused("It is not your turn.")
        if not self._asked[seat] <= seen <= self.clock:
            raise Refused("The table has changed since you chose that.")
        state = self.state_for(seat)
        if move not in state.moves():
            raise Refused("What you hold does not allow that.")
        earlier = [one for one in self._retractable if self._made[one.step][0] == seat or state.together()]
        latest = _Retractable(len(self._made), screen)
        self._make(seat, move)
        self._retractable = [*earlier, latest] if state.retractable(parse(move)) else []
        self._run_on()

    def carry_out(
        self, seat: int, undone: str | None, moves: Iterable[str], seen: int, screen: Watcher
    ) -> None:
        """What one gesture comes to: it may undo a move, and make some."""
        if undone:
            self.undo(seat, undone)
            seen = self.clock
        for move in moves:
            self.submit(seat, move, seen, screen)
            seen = self.clock

    def move_bot(self) -> bool:
        """If a bot is to act and has chosen, make its move. Whoever runs the host sets the pace."""
        if self.actor < 0 or self.actor in self.people:
            return False
        if move := self.scripted() or next(iter(self._worker.answer()), None):
            self._make(self.actor, move)
            self._run_on()
        return bool(move)

    def scripted(self) -> str | None:
        """The next step, where it is fixed beforehand."""
        return next(iter(self.script[len(self._made) :]), None)

    def shown(self, screen: Watcher) -> None:
        """A move stands once it has been shown on any screen but the one at which it was made."""
        steps = self.beats[screen.at].steps
        if any(one.step < steps and one.made_at is not screen for one in self._retractable):
            self._retractable = [one for one in self._retractable if one.step >= steps]

    def retractable(self, seat: int | None = None) -> list[Made]:
        """The moves that may be undone without asking, oldest first: a seat's, or anyone's."""
        made = (self._made[one.step] for one in self._retractable)
        return [one for one in made if seat in (None, one[0])]

    def undo(self, seat: int, move: str) -> None:
        """Take back one of the retractable moves, and any later one that it made possible."""
        steps = [one.step for one in self._retractable if self._made[one.step] == (seat, move)]
        if not steps:
            raise Refused("That move can no longer be undone.")
        step, later = steps[-1], list[Made]()
        kept = [one for one in self._retractable if one.step < step]
        story = Story(self.beats[self.recall(step)].state.copy())
        for one in self._retractable[len(kept) + 1 :]:
            actor, made = self._made[one.step]
            if (
                actor in (story.state.actor, *story.state.together())
                and made in story.turned_to(actor).moves()
            ):
                story.read([made])
                kept.append(one._replace(step=step + len(later)))
                later.append((actor, made))
        self._rewrite(step, later)
        self._retractable = kept
        self._run_on()

    def take_back(self, seat: int) -> None:
        """Go back to before a seat's last choice, whatever has been learned since. The others must agree."""
        story, step, joined = Story(self.match.game.rules(self.match._setup)), None, False
        for number, (actor, move) in enumerate(self._made):
            state, told = story.turned_to(actor), len(story.facts)
            if actor == seat and not joined and not state.routine():
                step = number
            story.read([move])
            joined = actor == seat and all(fact.pace is Pace.INSTANT for fact in story.facts[told:])
        if step is None or self.over:
            raise Refused("There is no move to take back.")
        self._rewrite(step, ())
        self.note(Kind.TAKEBACK, seat)
        self._run_on()

    def reseat(self, seat: int, player: Player | None, kind: Kind = Kind.SEAT) -> None:
        """Give a seat to someone else, or, in resigning, to nobody."""
        if self.over:
            raise Refused("The match is over.")
        was, self._retractable = self.players[seat], []
        self.players[seat] = player or was
        self._changed()
        self.note(kind, seat, was, player)
        self._run_on()

    def rename(self, seat: int, player: Player) -> None:
        """Until a seat has moved, another person in it is no change of hands."""
        if self.last_step(seat) is None or self.over:
            self.players[seat] = player
            self.save()
        else:
            self.reseat(seat, player)

    def view(self, seat: int) -> dict[str, Any]:
        """What a bot is given, to choose for a seat that may move now."""
        match = self.match
        if seat != self.actor:  # the choices before this seat's are unseen, so any will do
            match = Match(match.game, match.players, match.options, revision=match.revision)
            for _, move in self.match.steps:
                match.play(move)
            own = [move for actor, move in self.sitting.early if actor == seat]
            while own or match.actor != seat:
                match.play(own.pop(0) if match.actor == seat else match.moves()[0])
        return match.view(seat)

    def ask_hint(self, seat: int) -> None:
        """Have the hard bot think from a seat's view. `hint` gives its answer."""
        self._worker.ask("hard", self._seed, self.view(seat), HINT_SAMPLES)
        if Event(len(self._made), Kind.HINT, seat) not in self.sitting.events:
            self.note(Kind.HINT, seat)

    def hint(self) -> dict[str, float]:
        """How often the hard bot would make each move. Empty until it has answered."""
        return self._worker.answer()

    def note(self, kind: Kind, seat: int, was: Player | None = None, now: Player | None = None) -> None:
        """Put something that is not a step into the log and the save."""
        self.sitting.events.append(event := Event(len(self._made), kind, seat, was, now))
        self.story.facts.append(Fact(event.sentence))
        self.beats[-1] = replace(self.beats[-1], told=len(self.story.facts))
        self._save_soon()

    def save(self) -> None:
        """Have the match on disk before going on."""
        self._save_soon()
        scribe.finish()

    def _save_soon(self) -> None:
        """While the `scribe` is busy with it, no screen may show what has happened since the last save."""
        if self.script:
            return
        write = self.sitting.saving()

        def attempt() -> Sequel:
            try:
                return partial(self._note_saving, write(), None)
            except SaveError as error:
                return partial(self._note_saving, False, error)

        scribe.do(attempt)

    def _note_saving(self, moved: bool, error: SaveError | None) -> bool:
        if moved:
            self.news.append(
                "Another window is playing this match too. This one goes on as a copy, so both are kept."
            )
        if error and self.saved:
            self.news.append(f"The match goes on, but its file {error.cause}. Saving resumes when it can.")
        was, self.saved = self.saved, error is None
        return moved or was != self.saved

    def _make(self, actor: int, move: str) -> None:
        before, self._retractable = self.story.state.together(), []
        self._made.append((actor, move))
        self.story.turned_to(actor)
        self.beats += self.story.watch(move)
        self._enter([(actor, move)])
        self._changed(set(before) & set(self.story.state.together()) - {actor})

    def _enter(self, made: Iterable[Made]) -> None:
        """Give the match each step as soon as the rules' order comes to it."""
        early = self.sitting.early
        for step in made:
            early.append(step)
            while due := next((one for one in early if one[0] == self.match._state.actor), None):
                early.remove(due)
                self.match.play(due[1])

    def _entered(self) -> list[Made]:
        return [(CHANCE if actor == "chance" else actor, move) for actor, move in self.match.steps]

    def _changed(self, spared: Iterable[int] = ()) -> None:
        self.clock += 1
        for seat in set(range(self.match.players)) - set(spared):
            self._asked[seat] = self.clock

    def _run_on(self) -> None:
        while (actor := self.actor) == CHANCE or (actor in self.people and self.state_for(actor).routine()):
            if actor == CHANCE:
                self._make(actor, self.scripted() or self._luck())
                continue
            (move,), own = self.match.moves(), self._retractable
            harmless = len(self.retractable(actor)) == len(own) and self.state_for(actor).retractable(
                parse(move)
            )
            self._make(actor, move)
            self._retractable = own if harmless else []  # it is undone with the move that forced it
        self._save_soon()
        if actor >= 0 and (level := self.players[actor].bot) and not self.script:
            self._worker.ask(level, self._seed + actor, self.view(actor))

    def _luck(self) -> str:
        """At a day's table, the date and the number of the draw fix it, so that no luck need be stored."""
        if not self.sitting.daily:
            return draw(self.match.odds(), self.match._rng)
        draws = self.steps_by(CHANCE)
        return draw(dict(sorted(self.match.odds().items())), Random(f"{self.sitting.daily} {draws}"))

    def _rewrite(self, step: int, kept: Sequence[Made]) -> None:
        """Drop the steps from one on, and make some again. No screen is to pass through what was dropped."""
        self._made[step:], self._retractable = kept, []
        entered = self._entered()
        sure = next((n for n in range(step) if entered[n : n + 1] != [self._made[n]]), step)
        self.match._rewind(sure)
        self.sitting.early.clear()
        self._enter(self._made[sure:])
        self.sitting.events[:] = [replace(one, step=min(one.step, step)) for one in self.sitting.events]
        self.story, (now,) = self._told(len(self._made))
        self.beats[:] = [*(beat for beat in self.beats if beat.steps <= step), now]
        for watcher in self.watchers:
            watcher.at = min(watcher.at, len(self.beats) - 1)
        self._changed()

    def _told(self, since: int) -> tuple[Story, list[Beat]]:
        """The story so far, and its beats from a step on."""
        story, beats = Story(self.match.game.rules(self.match._setup)), list[Beat]()
        for step in range(len(self._made) + 1):
            story.facts += [Fact(event.sentence) for event in self.sitting.events if event.step == step]
            if step == since:
                beats.append(story.now(CHANCE))
            for actor, move in self._made[step : step + 1]:
                story.turned_to(actor)
                if step < since:
                    story.read([move])
                else:
                    beats += story.watch(move)
        beats[-1] = replace(beats[-1], told=len(story.facts))
        return story, beats
