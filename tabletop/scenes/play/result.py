"""The end of a match: who won and why, how the evening stands, and what to play next."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from tabletop.engine.facts import named
from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS, Player, colours, starting_with
from tabletop.engine.rules import OVER, Count
from tabletop.engine.verdicts import verdict
from tabletop.engine.words import count, signed
from tabletop.host.host import Host
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.reading import reading
from tabletop.store.evening import Company
from tabletop.store.records import medal, rungs
from tabletop.store.shelf import Sitting
from tabletop.store.summaries import Summaries
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, Icon, Label, Panel, Tone
from tabletop.table.theme import BODY, CREAM, GAP, GLIDE, GOLD, LARGE, MUTED, SMALL

ARMS_AFTER = 0.5  # a click meant to hurry the last beat along must not start a rematch
COUNTING = 0.6  # seconds for each part of the score
_ROW, _NAMES, _COLUMN = 41, 200, 112
_TALLIES = 92  # the height of the evening's score


class Outcome(Scene):
    overlay = True

    def __init__(
        self,
        app: Manager,
        host: Host,
        players: Sequence[Player],
        begin: Callable[[Sitting], None],
        review: Callable[[], None],
    ) -> None:
        super().__init__(app, ARMS_AFTER)
        assert host.result
        self._host, self._game, self._result, self._players = host, host.match.game, host.result, players
        self._begin, self._review = begin, review
        self._saves = Summaries()
        state = host.story.state
        self._counts = sorted(state.reckoning() if state.actor == OVER else (), key=lambda one: not one.adds)
        self._parts, self._pause = [one for one in self._counts if one.adds], COUNTING * app.style.tempo
        self._counted, self._next_part = 0, app.now + self._pause if self._parts else inf

    def rehearsal(self) -> Iterator[object]:
        return reading(self, self._saves)

    def lay_out(self) -> Layout:
        roster, matches = self.app.preferences.roster, self._saves.latest_first
        self._company = Company(self._host.players, self._game.id, roster, time.time(), matches)
        result, players = self._result, self._players
        tallied = bool(self._host.people and self._company.ever.played)
        rows = _ROW * (len(players) + 1) + 6 if len(players) < 8 else 32 * (len(players) + 1)
        width = min(1188, _NAMES + _COLUMN * (len(self._counts) + 1))
        page, box = sheet((max(960, width + 52), 250 + rows + (_TALLIES + GAP) * tallied))
        page.colours = colours(players)
        icon = "trophy" if len(result.winners) == 1 else "handshake" if result.winners else "flag_variant"
        words = verdict(self._game, result.winners, players)
        title = Label(words, 44, CREAM, TITLE, (min(box.width - 130, fonts.width(words, 44, TITLE) + 8), 62))
        page.put("icon", Icon(icon, 50, GOLD), (box.x - title.size[0] / 2, box.top + 54))
        page.put("title", title, (box.x + 34, box.top + 54))
        why = Label(named(result.why, [player.name for player in players]), LARGE - 1, MUTED, box=(800, 56))
        page.put("why", why, (box.x, box.top + 114))
        self._sums(page, Box(box.x - width / 2, box.top + 148, width, rows))
        if tallied:
            self._tallies(page, Box(box.left + 26, box.top + 166 + rows, box.width - 52, _TALLIES))
        choices = [
            ("See the table", self.app.pop, ""),
            ("Look back", self._review, "Step through the match with everything face up."),
            ("Rematch", self._rematch, "The next seat starts."),
            *self._step_up(),
            ("Another game", self._another, "Pick a game for the same company."),
            ("Library", self.app.go_home, ""),
        ]
        for (text, action, tip), cell in zip(choices, box.inset(26).columns(len(choices), GAP), strict=True):
            look = Button(text, tone=Tone.MAIN if text == "Rematch" else Tone.QUIET, width=cell.width)
            offer(page, look, (cell.x, box.bottom - 46), action, tip)
        page.focus = "Rematch"
        page.hotkeys |= dict.fromkeys(("space", "escape"), self.app.pop)
        return page

    def wake(self) -> float:
        return min(super().wake(), self._next_part)

    def update(self) -> None:
        if self.app.now >= self._next_part:
            self._counted += 1
            self._next_part = self.app.now + self._pause if self._counted < len(self._parts) else inf
            self.app.speaker.play("token")
            self.refresh(GLIDE)

    def _sums(self, page: Layout, box: Box) -> None:
        """A line for each seat. The parts come in one by one, and the total grows with them."""
        result, parts, done = self._result, self._parts, self._counted == len(self._parts)
        seats = sorted(
            range(len(self._players)), key=lambda seat: (seat not in result.winners, -result.scores[seat])
        )
        so_far = [sum(part.figures[seat] for part in parts[: self._counted]) for seat in range(len(seats))]
        total = Count(self._game.score.capitalize(), result.scores if done else so_far)
        shown = [*parts, total, *self._counts[len(parts) :]]
        head, *rows = box.rows(len(seats) + 1, 3)
        for seat, row in zip(seats, rows, strict=True):
            won = done and seat in result.winners
            page.put(f"row {seat}", Panel(row.size, "#ffffff0e", GOLD if won else None), row.centre)
            page.put(f"seat {seat}", Badge(seat, 24), (row.left + 22, row.y))
            name = Label(self._players[seat].name, BODY + 1, CREAM, BOLD, (_NAMES - 44, 26), "left")
            page.put(f"name {seat}", name, (row.left + 20 + _NAMES / 2, row.y))
        cells = Box(box.left + _NAMES, head.top, box.width - _NAMES, head.height).columns(len(shown))
        for number, (column, cell) in enumerate(zip(shown, cells, strict=True)):
            if number >= self._counted and column is not total and not done:
                continue
            ink = GOLD if column is total else CREAM if column.adds else MUTED
            page.put(f"part {number}", Label(column.name, SMALL - 1, ink, BOLD, cell.size), cell.centre)
            for seat, row in zip(seats, rows, strict=True):
                figure = column.figures[seat]
                text = signed(figure) if number < len(parts) else str(figure).replace("-", "−")
                look = Label(text, 22, ink, TITLE) if column is total else Label(text, BODY, ink, BOLD)
                page.put(f"figure {number} {seat}", look, (cell.x, row.y))

    def _tallies(self, page: Layout, box: Box) -> None:
        company, bots = self._company, [player.name for player in self._players if player.bot]
        seats = sorted(self._host.people, key=colours(self._players).__getitem__)
        rivals = {company.identity(self._host.players[seat]): self._players[seat].name for seat in seats}
        rivals |= {"": "the bots" if bots[1:] else bots[0]} if bots and not self._game.cooperative else {}
        tallies = {
            "Tonight": company.tonight,
            f"At {self._game.title}": company.at_this_game,
            "At all games": company.ever,
        }
        for (title, tally), cell in zip(tallies.items(), box.columns(len(tallies), GAP), strict=True):
            ranked = sorted(rivals, key=lambda rival: -tally.won[rival])[:4] if len(rivals) > 2 else rivals
            wins = "  ·  ".join(f"{rivals[rival]} won\u00a0{tally.won[rival]}" for rival in ranked)
            page.put(f"{title} panel", Panel(cell.size, "#ffffff0e"), cell.centre)
            page.put(title, Label(title, SMALL, GOLD, BOLD, (cell.width - 12, 20)), (cell.x, cell.top + 16))
            page.put(f"{title} wins", Label(wins, BODY + 2, CREAM, BOLD, (cell.width - 12, 40)), cell.centre)
            played = Label(f"of {count(tally.played, 'match', 'matches')}", SMALL - 1)
            page.put(f"{title} played", played, (cell.x, cell.bottom - 15))

    def _step_up(self) -> list[tuple[str, Callable[[], None], str]]:
        """After a medal, the way to the next."""
        name, ladder = self._host.sitting.path.name, rungs(self._game)
        own = (one for one in self._saves.latest_first if one.name == name and not one.practice)
        if (won := next(map(medal, own), "")) not in ladder[:-1]:
            return []
        up = ladder[ladder.index(won) + 1]
        return [
            (f"Try {up}", partial(self._rematch, up), f"You have the medal for {won}. The next is for {up}.")
        ]

    def _rematch(self, rung: str = "") -> None:
        old, players = self._host.match, starting_with(self._host.players, 1)
        options = old.options | ({"difficulty": rung} if rung and old.game.difficulties else {})
        if rung in LEVELS and not old.game.difficulties:
            players = [replace(one, bot=one.bot and rung) for one in players]
        self._begin(Sitting.new(Match(old.game, old.players, options), players))

    def _another(self) -> None:
        self.app.company = starting_with(self._host.players, 0)
        self.app.go_home()
