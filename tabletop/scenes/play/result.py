"""The end of a match: who won, and why."""

from collections.abc import Callable, Sequence

from tabletop.engine.catalog import Game
from tabletop.engine.facts import named
from tabletop.engine.players import Player
from tabletop.engine.rules import Result
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.verdicts import verdict
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Plate, Tone
from tabletop.table.theme import CREAM, GAP, GOLD, LARGE, MUTED, SMALL

ARMS_AFTER = 0.5  # a click meant to hurry the last beat along must not start a rematch


class Outcome(Scene):
    overlay = True

    def __init__(
        self,
        app: Manager,
        game: Game,
        result: Result,
        players: Sequence[Player],
        rematch: Callable[[], None],
        review: Callable[[], None],
    ) -> None:
        super().__init__(app, ARMS_AFTER)
        self._game, self._result, self._players = game, result, players
        self._rematch, self._review = rematch, review

    def lay_out(self) -> Layout:
        result, players = self._result, self._players
        across = 3 if len(players) > 4 or len(players) == 3 else min(2, len(players))
        down = -(-len(players) // across)
        page, box = sheet((800, 350 + 70 * down))
        icon = "trophy" if len(result.winners) == 1 else "handshake" if result.winners else "flag_variant"
        page.put("icon", Icon(icon, 58, GOLD), (box.x, box.top + 54))
        title = Label(verdict(self._game, result.winners, players), 46, CREAM, TITLE, (box.width - 60, 66))
        page.put("title", title, (box.x, box.top + 118))
        why = Label(named(result.why, [player.name for player in players]), LARGE - 1, MUTED, box=(700, 56))
        page.put("why", why, (box.x, box.top + 178))
        page.put("score", Label(self._game.score.upper(), SMALL - 1, GOLD, BOLD), (box.x, box.top + 228))
        cells = Box(box.x - 124 * across, box.top + 248, 248 * across, 70 * down - GAP).grid(
            across, down, GAP
        )
        order = sorted(
            range(len(players)), key=lambda seat: (seat not in result.winners, -result.scores[seat])
        )
        for seat, cell in zip(order, cells, strict=False):
            player, won = players[seat], seat in result.winners
            plate = Plate(
                seat, player.name, f"{player.bot} bot" if player.bot else "", str(result.scores[seat]), won
            )
            page.put(f"seat {seat}", plate, cell.centre)
        choices = [
            ("See the table", self.app.pop, ""),
            ("Look back", self._review, "Step through the match with everything face up."),
            ("Rematch", self._rematch, "The next seat starts."),
            ("Library", self.app.go_home, ""),
        ]
        for (text, action, tip), cell in zip(choices, box.inset(26).columns(4, GAP), strict=True):
            look = Button(text, tone=Tone.MAIN if text == "Rematch" else Tone.QUIET, width=cell.width)
            offer(page, look, (cell.x, box.bottom - 50), action, tip)
        page.focus = "Rematch"
        page.hotkeys |= dict.fromkeys(("space", "escape"), self.app.pop)
        return page
