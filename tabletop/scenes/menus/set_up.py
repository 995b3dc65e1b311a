"""Before a match: who sits where, the options, who starts, and how the laptop is shared."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tabletop.engine.catalog import RECOMMENDED, Game
from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS, Level, Player, colours, seated, starting_with
from tabletop.engine.words import count
from tabletop.host.lessons import has_lesson
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.forms import chips, labelled, question
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Framed, NameBox, WayCard
from tabletop.scenes.menus.options import Options
from tabletop.scenes.menus.people import People
from tabletop.scenes.overlays.dialog import Dialog, Pick, offer
from tabletop.scenes.overlays.naming import Naming
from tabletop.scenes.overlays.reader import Rulebook
from tabletop.scenes.play.lesson import Learn
from tabletop.scenes.play.table import Play
from tabletop.scenes.play.ways import can_sit_side_by_side, invite_phones
from tabletop.scenes.snapshot import settled
from tabletop.store.preferences import Choices
from tabletop.store.shelf import Sitting
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import art
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, Label, Panel, Tone
from tabletop.table.names import can_draw, readable
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, GAP, GOLD, LARGE, MUTED, darker

ABOUT, FORM = Box(40, 40, 400, 640), Box(470, 16, 770, 688)
WAYS = 88  # the height of the row of ways to share
_KINDS: dict[Level | None, str] = {None: "Person", **{level: f"{level.title()} bot" for level in LEVELS}}


class SetUp(Scene):
    def __init__(self, app: Manager, game: Game) -> None:
        super().__init__(app)
        self._game, self._roster = game, app.preferences.roster
        last = app.preferences.games.get(game.id, Choices())
        usual = max(game.players[0], min(game.players[-1], 4 if game.players[-1] > 4 else 3))
        self._seats: list[Level | None] = [None, *[LEVELS[1]] * (usual - 1)]
        if len(last.seats) in game.players:
            self._seats = list(last.seats)
        self._options = {
            name: last.options[name] if last.options.get(name) in values else game.presets[RECOMMENDED][name]
            for name, values in game.options.items()
        }
        self._names = [name if can_draw(name) else "" for name in app.preferences.names]
        for name in filter(None, self._names):
            self._roster.enrol(name)
        if company := sorted(
            app.company, key=lambda player: (bool(player.bot), self._roster.side(player), player.colour)
        ):
            self._names = [player.name for player in readable(company) if not player.bot]
            self._seats = [player.bot for player in company][: game.players[-1]]
            self._seats += [LEVELS[1]] * (game.players[0] - len(self._seats))
        self._names += [""] * (game.players[-1] - len(self._names))
        self._phones = app.phones is not None
        self._starter = last.starter if last.starter in (None, *range(len(self._seats))) else 0

    def shown(self) -> None:
        super().shown()
        game, opened = self._game, self.app.preferences.opened
        if game.id not in opened:
            opened.append(game.id)
            self.app.remember()
            if has_lesson(game):
                text = f"Play a few turns of {game.title} at the real table, alone or together."
                learn = partial(self._learn, ready=bool(self.app.company))
                self.app.push(
                    Dialog(self.app, "Learn it in two minutes?", text, "Teach me", learn, "school", "Not now")
                )

    def lay_out(self) -> Layout:
        game, players = self._game, self._players()
        page = Layout(darker(art(game).FELT, 0.55), colours=colours(players))
        self._about(page)
        lines = (len(game.players) > 1) + len(players) + bool(game.variants) + (len(players) > 1)
        fixed = 130 + WAYS * (shared := self._seats.count(None) > 1 or self._phones)
        step = min(56, (FORM.height - fixed) / lines)
        form = Box.around(FORM.centre, (FORM.width, step * lines + fixed))
        page.put("form", Panel(form.size, "#00000058", "#ffffff1c", 18), form.centre)
        y = form.top + 20 + step / 2
        if len(game.players) > 1:
            counts = {number: str(number) for number in game.players}
            question(page, "Players", _row(y), counts, len(players), self._set_count, 46)
            y += step
        for row, player in enumerate(players):
            self._seat(page, row, player, y)
            y += step
        y += 14
        if game.variants:
            self._presets(page, _row(y))
            y += step
        if len(players) > 1:
            label = f"Who is the {game.roles[0]}" if game.roles else "Who starts"
            names: dict[int | None, str] = {
                row: player.name if len(players) <= 3 else str(row + 1) for row, player in enumerate(players)
            }
            question(page, label, _row(y), {**names, None: "At random"}, self._starter, self._set_starter)
        if shared:
            self._ways(page, _row(y + (step + WAYS) / 2))
        y = form.bottom - 46
        page.focus = offer(page, Button("Start", width=200, key="Enter"), (form.right - 128, y), self._start)
        offer(page, Button("Library", tone=Tone.QUIET, key="Esc"), (form.left + 100, y), self.app.pop)
        people = Button("People", "", "account_group", Tone.QUIET)
        offer(
            page,
            people,
            (form.left + 256, y),
            lambda: self.app.push(People(self.app)),
            "Rename, merge, or pick colours.",
        )
        return page

    def rehearsal(self) -> Iterator[object]:
        """The table is painted while the players choose."""
        match, port = Match(self._game, len(self._seats), self._options), self.app.viewport
        players = readable(starting_with(self._players(), self._starter or 0))
        yield self._game.part("layout")
        sight = settled(match, None)
        table = Table(sight, players, 0)
        set_table(self._game, table, sight, players, port.bounds, Bars(style=self.app.style))
        yield from self.stage.painter(port, table).rehearse(table)

    def _about(self, page: Layout) -> None:
        game = self._game
        page.put("cover", Framed(game), (ABOUT.x, ABOUT.top + 180), scale=1.4)
        page.put("title", Label(game.title, 40, CREAM, TITLE, (ABOUT.width, 58)), (ABOUT.x, ABOUT.top + 334))
        minutes = game.minutes_for(len(self._seats), self._options)
        facts = Label(f"{game.company} · about {count(minutes, 'minute')}", BODY, GOLD)
        page.put("facts", facts, (ABOUT.x, ABOUT.top + 376))
        blurb = Label(game.blurb, LARGE - 1, CREAM, box=(ABOUT.width - 10, 100))
        page.put("blurb", blurb, (ABOUT.x, ABOUT.top + 446))
        ways = [(Button("Read the rules", "", "book_open_variant", Tone.QUIET, 250, "F1"), self._read)]
        if has_lesson(game):
            text = "Learn it together" if self._seats.count(None) > 1 else "Learn by playing"
            ways.insert(0, (Button(text, "", "school", Tone.PLAIN, 250), self._learn))
        for number, (look, action) in enumerate(ways):
            offer(page, look, (ABOUT.x, ABOUT.top + 526 + 54 * number), action)

    def _seat(self, page: Layout, row: int, player: Player, y: float) -> None:
        page.put(f"row {row}", Label(str(row + 1), BODY, GOLD, BOLD), (FORM.left + 32, y))
        page.put(f"colour {row}", Badge(row, 26), (FORM.left + 62, y))
        at = FORM.left + 86 + NameBox.size[0] / 2, y
        if player.bot:
            page.put(
                f"bot {row}", Label(player.name, BODY, MUTED, BOLD, (NameBox.size[0] - 18, 24), "left"), at
            )
        else:
            page.click(page.put(f"name {row}", NameBox(player.name), at), partial(self._pick, row))
        room = Box(FORM.left + 330, y - 20, FORM.width - 346, 40)
        chips(page, f"seat {row}", room, _KINDS, player.bot, partial(self._seats.__setitem__, row))

    def _presets(self, page: Layout, row: Box) -> None:
        game, chosen = self._game, self._game.preset_of(self._options)
        names = {
            game.preset_of(options): game.preset_of(options).capitalize() for options in game.presets.values()
        }
        if len(names) == 1:
            names[RECOMMENDED] = "As written, and recommended"
        question(
            page,
            "Rules",
            row,
            {**names, "": "Options…" if chosen else "House rules…"},
            chosen,
            self._set_preset,
        )
        for name in names:
            key = f"Rules: {name}"
            page.pieces[key] = replace(page.pieces[key], tip="\n".join(game.described(game.presets[name])))

    def _set_preset(self, name: str) -> None:
        if name:
            self._options = self._game.presets[name]
        else:
            self.app.push(Options(self.app, self._game, len(self._seats), self._options))

    def _ways(self, page: Layout, row: Box) -> None:
        beside = can_sit_side_by_side(self._game, self._seats.count(None))
        now = "phones" if self._phones else "side" if beside and self.app.preferences.side_by_side else "pass"
        ways = ["pass", *["side"] * beside, "phones"]
        room = row if beside else labelled(page, "Sharing", row)
        for number, way in enumerate(ways):
            at = room.left + (WayCard.size[0] + GAP) * number + WayCard.size[0] / 2, row.y
            page.click(page.put(f"way: {way}", WayCard(way, way == now), at), partial(self._set_way, way))

    def _set_way(self, way: str) -> None:
        self._phones = way == "phones"
        if not self._phones:
            self.app.preferences.side_by_side = way == "side"

    def _players(self) -> list[Player]:
        named = seated(self._seats, [self._roster.player(name).name for name in self._names])
        return [player if player.bot else self._roster.player(player.name) for player in named]

    def _pick(self, row: int) -> None:
        new = partial(
            self.app.push, Naming(self.app, f"Who has seat {row + 1}?", "", partial(self._name, row))
        )
        names = [person.name for person in self._roster.people if can_draw(person.name)]
        answers = {"Someone new…": new} | {name: partial(self._name, row, name) for name in names}
        if names:
            self.app.push(
                Pick(self.app, f"Who has seat {row + 1}?", "Each keeps their colour and records.", answers)
            )
        else:
            new()

    def _name(self, row: int, name: str) -> None:
        """Someone who has another seat already changes places."""
        name, was = self._roster.enrol(name).name, self._names[row]
        self._names = [was if self._roster.player(other).name == name else other for other in self._names]
        self._names[row] = name
        self.refresh()

    def _set_count(self, number: int) -> None:
        self._seats = (self._seats + [self._seats[-1]] * number)[:number]
        self._starter = self._starter if self._starter is None or self._starter < number else 0

    def _set_starter(self, row: int | None) -> None:
        self._starter = row

    def _read(self) -> None:
        self.app.push(Rulebook(self.app, self._game, self._options))

    def _remember(self) -> None:
        self.app.preferences.names = list(self._names)
        self.app.preferences.games[self._game.id] = Choices(self._seats, self._options, self._starter)
        self.app.remember()

    def _learn(self, ready: bool = True) -> None:
        """A set-up that is `ready` is started after the lesson. Any other is come back to."""
        self._remember()
        then = (
            ("Start the match", self._start)
            if ready and not self._clash()
            else ("Set up a match", self._return)
        )
        self.app.go(
            Learn(self.app, self._game, [player for player in self._players() if not player.bot], then)
        )

    def _return(self) -> None:
        self.app.go_home()
        self.app.push(self)

    def _clash(self) -> bool:
        return len({self._roster.identity(player.name) for player in self._players()}) < len(self._seats)

    def _start(self) -> None:
        if self._clash():
            self.stage.refuse(
                "Start", "Two seats have the same name. Change one, so that the table can tell you apart."
            )
            return
        self._remember()
        if not self._phones:
            self.app.dismiss_phones()
        elif not invite_phones(self.app):
            return
        first = random.randrange(len(self._seats)) if self._starter is None else self._starter
        match, self.app.company = Match(self._game, len(self._seats), self._options), []
        self.app.go(Play(self.app, Sitting.new(match, starting_with(self._players(), first))))


def _row(y: float) -> Box:
    return Box(FORM.left + 24, y - 20, FORM.width - 40, 40)
