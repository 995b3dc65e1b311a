"""One phone at a match: its page, and what its gestures do."""

import re
from enum import Enum
from functools import partial
from typing import Protocol

from tabletop.engine import foretelling
from tabletop.engine.facts import named
from tabletop.engine.players import colours
from tabletop.engine.recaps import since
from tabletop.engine.verdicts import verdict
from tabletop.engine.words import listed
from tabletop.host.host import Host, Refused
from tabletop.host.screen import Follower
from tabletop.host.sharing import Laptop
from tabletop.phones import wire
from tabletop.phones.board import Board
from tabletop.phones.sheet import Sheet
from tabletop.stage.routes import Values, routes, tray_page, with_draft
from tabletop.store.roster import Roster
from tabletop.table.fonts import BOLD
from tabletop.table.games import art, glossary, has_trays, lay_game, lay_tray
from tabletop.table.layout import Action, Draft, TakeBack, unfolded
from tabletop.table.looks.pages import entries, heading, markdown
from tabletop.table.names import readable
from tabletop.table.style import Dress
from tabletop.table.table import Table
from tabletop.table.theme import SEAT_COLOURS
from tabletop.table.tray import Tray

FEWEST_NEWS, MOST_NEWS = 3, 12
_BY_TOUCH = {"click": "tap", "Click": "Tap", "drag": "move", "Drag": "Move"}
_BY_MOUSE = re.compile(rf"\b({'|'.join(_BY_TOUCH)})\b")


class Desk(Protocol):
    """The laptop's table, as the phones need it."""

    host: Host
    laptop: Laptop

    @property
    def holding(self) -> bool:
        """Whether it shows a beat until someone goes on."""

    @property
    def paused(self) -> bool: ...

    @property
    def roster(self) -> Roster: ...

    def rename(self, seat: int, name: str) -> None: ...

    def go_on(self) -> None: ...

    def catch_up(self, since: int) -> None:
        """The match has been changed by a phone that was at this beat."""


class View(Enum):
    TRAY = "My tray"
    TABLE = "Whole table"
    RULES = "Rules"


class Hand:
    """It is given a seat's sights and nothing else, so its pages can say no more. `None` is an onlooker."""

    def __init__(self, desk: Desk, seat: int | None) -> None:
        self.desk, self.seat, self._game = desk, seat, desk.host.match.game
        self._screen = Follower(desk.host, seat, desk.laptop.public.at)
        self._sight = self._screen.sight()
        self._views = [View.TRAY] * (seat is not None and has_trays(self._game)) + [View.TABLE, View.RULES]
        self._view = self._views[0]
        self._turn: object = None
        self._start_turn()

    def _start_turn(self) -> None:
        self._drafts: dict[View, Values] = {}
        self._board = Board()
        self._picked: Action | None = None
        self._aside = ""
        self._insists = False  # on the view that it has, though the move is to be made in another
        self._in_tray: set[str] | None = None  # the moves that can be made there

    def fill(self, sheet: Sheet) -> None:
        host, page, seat = self.desk.host, sheet.page, self.seat
        self._screen.follow(self.desk.laptop.public.at)
        sight = self._sight = self._screen.sight()
        self._players = readable(host.players)
        if (turn := (host.steps_by(seat), sight.progress, sight.moves)) != self._turn:
            self._turn = turn
            self._start_turn()
        view = self._shown()
        sheet.moment = turn[:2], self._drafts.get(view)
        sheet.dress = Dress(colours=colours(self._players))
        page.felt, page.progress, page.due = art(self._game).FELT, sight.progress, bool(sight.moves)
        if seat is not None:
            page.name, page.colour = self._players[seat].name, SEAT_COLOURS[sheet.dress.colours[seat]]
        page.tabs = [
            sheet.button(one.value, partial(self._show, one)) for one in self._views if one is not view
        ]
        instruction = {View.TRAY: self._tray, View.TABLE: self._table, View.RULES: self._rules}[view](sheet)
        page.line = _for_touch(self._line(instruction))
        page.aside = _for_touch(self._aside or page.aside)
        if view is not View.RULES:
            self._tell(page)
            self._foot(sheet, view)

    def point(self, gesture: wire.Point) -> None:
        self._board.asked, self._aside = (gesture.x, gesture.y), ""

    def pull(self, gesture: wire.Pull) -> None:
        self._board.aim = gesture.angle, gesture.power

    def _shown(self) -> View:
        """The table takes the tray's place while there is something to do or to see that only it has."""
        needed = self._screen.held or (self._sight.moves and not self._moves_in_tray())
        return View.TABLE if self._view is View.TRAY and needed and not self._insists else self._view

    def _moves_in_tray(self) -> set[str]:
        if self._in_tray is None:
            found = routes(partial(tray_page, lambda draft: self._filled(draft).actions))
            self._in_tray = {move for move, _ in found} if View.TRAY in self._views else set()
        return self._in_tray

    def _blank(self, draft: Values) -> Table:
        made = [move for _, move in self.desk.host.retractable(self.seat) if self.seat is not None]
        table = Table(self._sight, self._players, self.seat or 0, draft, made)
        table.away = table.seats
        return table

    def _filled(self, draft: Values) -> Tray:
        return lay_tray(self._game, self._blank(draft), self._sight)

    def _tray(self, sheet: Sheet) -> str:
        tray, page = self._filled(self._drafts.get(View.TRAY, {})), sheet.page
        for place, (look, caption, action, dim) in enumerate(tray.things):
            if look and (caption or min(look.size) > 8):  # the rest only keep places in a grid
                page.things.append(thing := sheet.thing(look, caption))
                thing.starts = place > 0 and tray.columns > 1 and not place % tray.columns
                thing.dim = dim and bool(tray.actions)
                if action is not None:
                    thing.id = sheet.tap(("pick", action), partial(self._pick, View.TRAY, action))
                    thing.chosen = action == self._picked
        for _, words, action, _ in tray.offers:
            assert action is not None
            text, _, note = words.partition(" · " if " · " in words else ": ")
            page.choices.append(
                wire.Choice(sheet.tap(action, partial(self._act, View.TRAY, action)), text, note)
            )
        if set(self._sight.moves) - self._moves_in_tray():
            page.choices.append(sheet.button("Choose on the table", partial(self._show, View.TABLE), "quiet"))
        page.notes = tray.notes
        return tray.instruction if self._moves_in_tray() else ""

    def _table(self, sheet: Sheet) -> str:
        table = lay_game(self._game, self._blank(self._drafts.get(View.TABLE, {})), self._sight)
        pick, act = partial(self._pick, View.TABLE), partial(self._act, View.TABLE)
        self._board.fill(sheet, table, self._picked, pick, act)
        if isinstance(self._picked, str):
            sheet.page.aside = table.doubts.get(self._picked) or sheet.page.aside
        return self._board.instruction(table)

    def _rules(self, sheet: Sheet) -> str:
        match, things = self.desk.host.match, glossary(self._game)
        blocks = [*markdown(self._game.page_for(match.options, match.revision), 1, things)]
        for block in blocks + ([heading("Cards and pieces"), *entries(things, 1)] if things else []):
            runs = [(text, font is BOLD) for text, font in block.runs]
            pictures = [sheet.thing(look) for look in block.pictures]
            sheet.page.passages.append(wire.Passage(runs, block.heading, block.bullet, pictures))
        return ""

    def _line(self, instruction: str) -> str:
        host, sight = self.desk.host, self._sight
        if sight.moves:
            line = f"Your turn: {instruction}" if instruction else "Your turn"
            return line if line.endswith((".", "?")) else f"{line}."
        if sight.fact:
            return self._named(sight.fact.text)
        if not self._screen.at_end:
            return ""
        if host.result:
            return f"{verdict(self._game, host.result.winners, self._players)}."
        if self.desk.paused and host.actor not in host.people:
            return "The laptop is paused."
        return f"Waiting for {listed(self._players[seat].name for seat in host.choosing)}."

    def _tell(self, page: wire.Page) -> None:
        """What has happened since the seat's last move, the latest first; and at the end, the scores."""
        told = [fact for fact in self._sight.log[-80:] if fact.pace.weighty and fact != self._sight.fact]
        fresh = 0 if self.seat is None else len(told) - since(told, self.seat)
        page.news = [self._named(fact.text) for fact in told[::-1][: max(FEWEST_NEWS, min(fresh, MOST_NEWS))]]
        if page.due and fresh and not page.board:
            page.latest, page.news = " ".join(page.news[: min(2, fresh)][::-1]), page.news[min(2, fresh) :]
        if self._screen.at_end and (result := self.desk.host.result):
            ranked = sorted(enumerate(result.scores), key=lambda one: (one[0] not in result.winners, -one[1]))
            scores = ", ".join(f"{self._players[seat].name} {score}" for seat, score in ranked)
            page.aside = page.aside or f"{self._named(result.why)}\n{self._game.score.capitalize()}: {scores}"

    def _foot(self, sheet: Sheet, view: View) -> None:
        page, picked = sheet.page, self._picked
        made = self.desk.host.retractable(self.seat) if self.seat is not None else []
        if picked is not None or self._board.lifted or self._drafts.get(view):
            page.foot.append(sheet.button("Back", partial(self._back, view), "quiet"))
        elif made:
            page.foot.append(sheet.button("Undo", partial(self._make, TakeBack(made[-1][1])), "quiet"))
        if picked is not None:
            page.foot.append(
                wire.Choice(sheet.tap(picked, partial(self._make, picked)), "Confirm", tone="main")
            )
            sure = (
                foretelling.in_words(self._game, self._sight.view, picked) if isinstance(picked, str) else ""
            )
            page.aside = "\n".join(filter(None, [page.aside, self._named(sure)]))
        elif self.seat is not None and (self._screen.held or (self.desk.holding and not page.due)):
            beat = "on", len(self._sight.log), self._sight.fact
            page.foot.append(wire.Choice(sheet.tap(beat, self._go_on), "Go on", tone="main"))

    def _named(self, text: str) -> str:
        return named(text, [player.name for player in self._players])

    def _show(self, view: View) -> None:
        self._view, self._insists, self._picked, self._aside = view, True, None, ""

    def _back(self, view: View) -> None:
        if self._picked is None and not self._board.lifted:
            self._drafts.pop(view, None)
        self._picked, self._aside = None, ""
        self._board.put_back()

    def _pick(self, view: View, action: Action | None) -> None:
        """A picture is easily tapped by mistake, so a move that one makes is confirmed first."""
        self._picked, self._aside = None, ""
        if isinstance(action, Draft):
            self._act(view, action)
        else:
            self._picked = action

    def _act(self, view: View, action: Action) -> None:
        if isinstance(action, Draft):
            self._drafts[view] = with_draft(self._drafts.get(view, {}), action)
            self._picked, self._aside = None, ""
            self._board.put_back()
        else:
            self._make(action)

    def _make(self, action: Action) -> None:
        """What a phone does in the open is the laptop's to show, and so may be undone after it has."""
        assert self.seat is not None and not isinstance(action, Draft) and not callable(action)
        try:
            steps = unfolded(action, self._sight.moves)
            self.desk.host.carry_out(self.seat, *steps, self._sight.seen, self.desk.laptop.public)
        except Refused as refusal:
            self._picked, self._aside = None, str(refusal)
        if self.desk.host.clock != self._sight.seen:
            self.desk.catch_up(self._screen.at)

    def _go_on(self) -> None:
        if self.desk.holding and self._screen.at >= self.desk.laptop.public.at:
            self.desk.go_on()
        self._screen.held = False


def _for_touch(text: str) -> str:
    return _BY_MOUSE.sub(lambda found: _BY_TOUCH[found[0]], text)
