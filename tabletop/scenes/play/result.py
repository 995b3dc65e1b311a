"""The end of a match: who won and why, how the evening stands, and what to play next."""

import time
from collections.abc import Callable, Iterator, Sequence

from tabletop.engine.facts import named
from tabletop.engine.match import Match
from tabletop.engine.players import Player, colours, starting_with
from tabletop.engine.words import count
from tabletop.host.host import Host
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.reading import reading
from tabletop.scenes.verdicts import verdict
from tabletop.store.evening import Company
from tabletop.store.shelf import Sitting
from tabletop.store.summaries import Summaries
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Panel, Plate, Tone
from tabletop.table.theme import BODY, CREAM, GAP, GOLD, LARGE, MUTED, SMALL

ARMS_AFTER = 0.5  # a click meant to hurry the last beat along must not start a rematch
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

    def rehearsal(self) -> Iterator[object]:
        return reading(self, self._saves)

    def lay_out(self) -> Layout:
        roster, matches = self.app.preferences.roster, self._saves.latest_first
        self._company = Company(self._host.players, self._game.id, roster, time.time(), matches)
        result, players = self._result, self._players
        across = 3 if len(players) > 4 or len(players) == 3 else min(2, len(players))
        down, tallied = -(-len(players) // across), bool(self._host.people and self._company.ever.played)
        page, box = sheet((880, 350 + 70 * down + (_TALLIES + GAP) * tallied))
        page.colours = colours(players)
        icon = "trophy" if len(result.winners) == 1 else "handshake" if result.winners else "flag_variant"
        page.put("icon", Icon(icon, 58, GOLD), (box.x, box.top + 54))
        title = Label(verdict(self._game, result.winners, players), 46, CREAM, TITLE, (box.width - 60, 66))
        page.put("title", title, (box.x, box.top + 118))
        why = Label(named(result.why, [player.name for player in players]), LARGE - 1, MUTED, box=(780, 56))
        page.put("why", why, (box.x, box.top + 178))
        page.put("score", Label(self._game.score.upper(), SMALL - 1, GOLD, BOLD), (box.x, box.top + 228))
        plates = Box(box.x - 124 * across, box.top + 248, 248 * across, 70 * down - GAP)
        order = sorted(
            range(len(players)), key=lambda seat: (seat not in result.winners, -result.scores[seat])
        )
        for seat, cell in zip(order, plates.grid(across, down, GAP), strict=False):
            player, won = players[seat], seat in result.winners
            note = f"{player.bot} bot" if player.bot else ""
            page.put(
                f"seat {seat}", Plate(seat, player.name, note, str(result.scores[seat]), won), cell.centre
            )
        if tallied:
            self._tallies(page, Box(box.left + 26, plates.bottom + 20, box.width - 52, _TALLIES))
        choices = [
            ("See the table", self.app.pop, ""),
            ("Look back", self._review, "Step through the match with everything face up."),
            ("Rematch", self._rematch, "The next seat starts."),
            ("Another game", self._another, "Pick a game for the same company."),
            ("Library", self.app.go_home, ""),
        ]
        for (text, action, tip), cell in zip(choices, box.inset(26).columns(len(choices), GAP), strict=True):
            look = Button(text, tone=Tone.MAIN if text == "Rematch" else Tone.QUIET, width=cell.width)
            offer(page, look, (cell.x, box.bottom - 46), action, tip)
        page.focus = "Rematch"
        page.hotkeys |= dict.fromkeys(("space", "escape"), self.app.pop)
        return page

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
            wins = "  ·  ".join(f"{rivals[rival]}\u00a0{tally.won[rival]}" for rival in ranked)
            page.put(f"{title} panel", Panel(cell.size, "#ffffff0e"), cell.centre)
            page.put(title, Label(title, SMALL, GOLD, BOLD, (cell.width - 12, 20)), (cell.x, cell.top + 16))
            page.put(f"{title} wins", Label(wins, BODY + 2, CREAM, BOLD, (cell.width - 12, 40)), cell.centre)
            played = Label(f"wins, in {count(tally.played, 'match', 'matches')}", SMALL - 1)
            page.put(f"{title} played", played, (cell.x, cell.bottom - 15))

    def _rematch(self) -> None:
        old = self._host.match
        self._begin(
            Sitting.new(Match(old.game, old.players, old.options), starting_with(self._host.players, 1))
        )

    def _another(self) -> None:
        self.app.company = starting_with(self._host.players, 0)
        self.app.go_home()
