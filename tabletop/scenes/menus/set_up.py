"""Before a match: who sits where, the options, and who starts."""

import random
import unicodedata
from collections.abc import Iterator
from functools import partial

from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS, NAME_LENGTH, Level, Player, seated
from tabletop.host.lessons import has_lesson
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.forms import chips, question
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Field, Framed
from tabletop.scenes.names import can_draw, readable
from tabletop.scenes.overlays.dialog import Dialog, offer
from tabletop.scenes.overlays.reader import Reader
from tabletop.scenes.plain_art import art
from tabletop.scenes.play.lesson import Learn
from tabletop.scenes.play.table import Play
from tabletop.scenes.snapshot import settled
from tabletop.store.preferences import Choices
from tabletop.store.shelf import Sitting
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Panel, Tone
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, GOLD, LARGE, MUTED, darker

ABOUT, FORM = Box(40, 40, 400, 640), Box(470, 40, 770, 640)
_KINDS: dict[Level | None, str] = {None: "Person", **{level: f"{level.title()} bot" for level in LEVELS}}


class SetUp(Scene):
    def __init__(self, app: Manager, game: Game) -> None:
        super().__init__(app)
        self._game = game
        last = app.preferences.games.get(game.id, Choices())
        usual = max(game.players[0], min(game.players[-1], 4 if game.players[-1] > 4 else 3))
        self._seats: list[Level | None] = [None, *[LEVELS[1]] * (usual - 1)]
        if len(last.seats) in game.players:
            self._seats = list(last.seats)
        self._options = {
            name: last.options[name] if last.options.get(name) in values else values[0]
            for name, values in game.options.items()
        }
        self._starter = last.starter if last.starter in (None, *range(len(self._seats))) else 0
        self._names = [name[:NAME_LENGTH] if can_draw(name) else "" for name in app.preferences.names]
        self._names += [""] * (game.players[-1] - len(self._names))
        self._editing: int | None = None
        self._selected = False

    def shown(self) -> None:
        super().shown()
        game, opened = self._game, self.app.preferences.opened
        if game.id not in opened:
            opened.append(game.id)
            self.app.remember()
            if has_lesson(game):
                text = f"Play a few turns of {game.title} at the real table, a sentence at a time."
                self.app.push(
                    Dialog(
                        self.app,
                        "Learn it in two minutes?",
                        text,
                        "Teach me",
                        self._learn,
                        "school",
                        "Not now",
                    )
                )

    def lay_out(self) -> Layout:
        game, players = self._game, self._players()
        page = Layout(darker(art(game).FELT, 0.55))
        self._about(page)
        lines = (len(game.players) > 1) + len(players) + len(game.variants) + (len(players) > 1)
        step = min(58, (FORM.height - 150) / lines)
        form = Box.around(FORM.centre, (FORM.width, step * lines + 150))
        page.put("form", Panel(form.size, "#00000058", "#ffffff1c", 18), form.centre)
        y = form.top + 22 + step / 2
        if len(game.players) > 1:
            counts = {number: str(number) for number in game.players}
            question(page, "Players", _row(y), counts, len(players), self._set_count, 46)
            y += step
        for row, player in enumerate(players):
            self._seat(page, row, player, y)
            y += step
        y += 20
        for option in game.variants:
            choose = partial(self._options.__setitem__, option.name)
            question(page, option.label, _row(y), dict(option.values), self._options[option.name], choose)
            y += step
        if len(players) > 1:
            label = f"Who is the {game.roles[0]}" if game.roles else "Who starts"
            names: dict[int | None, str] = {
                row: player.name if len(players) <= 3 else str(row + 1) for row, player in enumerate(players)
            }
            question(page, label, _row(y), {**names, None: "At random"}, self._starter, self._set_starter)
        y = form.bottom - 48
        page.focus = offer(page, Button("Start", width=200, key="Enter"), (form.right - 128, y), self._start)
        offer(page, Button("Library", tone=Tone.QUIET, key="Esc"), (form.left + 100, y), self.app.pop)
        return page

    def rehearsal(self) -> Iterator[object]:
        """The table is painted while the players choose."""
        match, players, port = (
            Match(self._game, len(self._seats), self._options),
            readable(self._players()),
            self.app.viewport,
        )
        yield self._game.part("layout")
        sight = settled(match, None)
        table = Table(sight, players, 0)
        set_table(self._game, table, sight, players, port.bounds, Bars(style=self.app.style))
        yield from self.stage.painter(port, table).rehearse(table)

    def key(self, name: str) -> None:
        row = self._editing
        if row is not None and name == "backspace":
            self._rename(row, "" if self._selected else self._names[row][:-1])
        elif row is not None and name in ("return", "escape"):
            self._editing, self.stage.controls.focus = None, "Start"
            self.refresh()
        elif row is None or name != "space":
            super().key(name)
            self._follow_focus()

    def release(self, point: Point) -> None:
        if not self.stage.controls.pick(point):
            self.stage.controls.focus = "Start"
        super().release(point)
        self._follow_focus()

    def typed(self, text: str) -> None:
        if self._editing is None:
            return
        name = unicodedata.normalize("NFC", ("" if self._selected else self._names[self._editing]) + text)
        if not can_draw(name):
            self.stage.refuse(
                f"name {self._editing}", "The table's fonts cannot draw that. Try Latin letters."
            )
        elif len(name) > NAME_LENGTH:
            self.stage.refuse(f"name {self._editing}", f"A name has room for {NAME_LENGTH} letters.")
        else:
            self._rename(self._editing, name)

    def _about(self, page: Layout) -> None:
        game = self._game
        page.put("cover", Framed(game), (ABOUT.x, ABOUT.top + 180), scale=1.4)
        page.put("title", Label(game.title, 40, CREAM, TITLE, (ABOUT.width, 58)), (ABOUT.x, ABOUT.top + 334))
        page.put(
            "facts",
            Label(f"{game.company} · about {game.minutes} minutes", BODY, GOLD),
            (ABOUT.x, ABOUT.top + 376),
        )
        page.put(
            "blurb",
            Label(game.blurb, LARGE - 1, CREAM, box=(ABOUT.width - 10, 100)),
            (ABOUT.x, ABOUT.top + 446),
        )
        ways = [(Button("Read the rules", "", "book_open_variant", Tone.QUIET, 250, "F1"), self._read)]
        if has_lesson(game):
            ways.insert(0, (Button("Learn by playing", "", "school", Tone.PLAIN, 250), self._learn))
        for number, (look, action) in enumerate(ways):
            offer(page, look, (ABOUT.x, ABOUT.top + 526 + 54 * number), action)

    def _learn(self) -> None:
        self.app.go(Learn(self.app, self._game))

    def _read(self) -> None:
        self.app.push(Reader.of_rules(self.app, self._game))

    def _seat(self, page: Layout, row: int, player: Player, y: float) -> None:
        page.put(f"row {row}", Label(str(row + 1), BODY, GOLD, BOLD), (FORM.left + 34, y))
        page.put(
            f"kind {row}", Icon("robot_happy" if player.bot else "account", 24, MUTED), (FORM.left + 62, y)
        )
        at = FORM.left + 86 + Field.size[0] / 2, y
        if player.bot:
            page.put(
                f"bot {row}", Label(player.name, BODY, MUTED, BOLD, (Field.size[0] - 18, 24), "left"), at
            )
        else:
            editing = self._editing == row
            text = self._names[row] if editing and not self._selected else player.name
            page.click(
                page.put(f"name {row}", Field(text, editing, editing and self._selected), at),
                self._follow_focus,
            )
        room = Box(FORM.left + 330, y - 20, FORM.width - 346, 40)
        chips(page, f"seat {row}", room, _KINDS, player.bot, partial(self._seats.__setitem__, row))

    def _players(self) -> list[Player]:
        return seated(self._seats, [name.strip() for name in self._names])

    def _follow_focus(self) -> None:
        """A name is being typed while its field has the focus."""
        kind, _, row = self.stage.controls.focus.partition(" ")
        editing = int(row) if kind == "name" else None
        if editing != self._editing and self.app.scene is self:
            self._editing, self._selected = editing, True
            self.refresh()

    def _rename(self, row: int, name: str) -> None:
        self._names[row], self._selected = name, False
        self.refresh()

    def _set_count(self, number: int) -> None:
        self._seats = (self._seats + [self._seats[-1]] * number)[:number]
        self._starter = self._starter if self._starter is None or self._starter < number else 0

    def _set_starter(self, row: int | None) -> None:
        self._starter = row

    def _start(self) -> None:
        players = self._players()
        names = [player.name.casefold() for player in players]
        if len(set(names)) < len(names):
            self.stage.refuse(
                "Start", "Two players have the same name. Change one, so that the table can tell you apart."
            )
            return
        self.app.preferences.names = [name.strip() for name in self._names]
        self.app.preferences.games[self._game.id] = Choices(self._seats, self._options, self._starter)
        self.app.remember()
        first = random.randrange(len(players)) if self._starter is None else self._starter
        match = Match(self._game, len(players), self._options)
        self.app.go(Play(self.app, Sitting.new(match, players[first:] + players[:first])))


def _row(y: float) -> Box:
    return Box(FORM.left + 24, y - 20, FORM.width - 40, 40)
