"""The menu at the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS, Player, colours, stand_in
from tabletop.engine.words import listed
from tabletop.host.host import Refused
from tabletop.host.sharing import Laptop
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import Dialog, Pick, offer, sheet
from tabletop.scenes.overlays.keys import Keys
from tabletop.scenes.overlays.reader import Rulebook
from tabletop.scenes.overlays.settings import Settings
from tabletop.scenes.play.ways import can_sit_side_by_side
from tabletop.store.events import Event, Kind
from tabletop.store.shelf import Sitting
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tone
from tabletop.table.names import readable, readable_name
from tabletop.table.theme import BAD, CREAM, HEADING, MUTED, SMALL

Entry = tuple[str, str, Callable[[], object]]  # its words, its icon or hotkey, and what it does


class Pause(Scene):
    """`changed` is called once the match or its seats have been changed, and `begin` to start another."""

    overlay = True

    def __init__(
        self,
        app: Manager,
        laptop: Laptop,
        changed: Callable[[], None],
        begin: Callable[[Sitting], None],
        review: Callable[[], None],
        gather: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._host, self._changed, self._begin, self._review = laptop.host, changed, begin, review
        self._here, self._gather = laptop.here, gather
        self._names = [player.name for player in readable(self._host.players)]

    def lay_out(self) -> Layout:
        app, host, changes = self.app, self._host, self._changes()
        page, box = sheet((730 if changes else 400, 526))
        page.put("title", Label("Paused", HEADING + 6, CREAM, TITLE), (box.x, box.top + 46))
        note = "A lesson is not saved." if host.script else "Every move is saved, so you can leave."
        look = (
            Label(note, SMALL, MUTED)
            if host.saved
            else Label("The last moves could not be saved.", SMALL, BAD)
        )
        page.put("note", look, (box.x, box.top + 84))
        usual: list[Entry] = [
            ("Back to the table", "Esc", app.pop),
            (
                "How to play",
                "F1",
                lambda: app.push(Rulebook(app, host.match.game, host.match.options, host.match.revision)),
            ),
            ("Keys", "F2", lambda: app.push(Keys(app))),
            ("Look back", "", self._review),
            ("Settings", "", lambda: app.push(Settings(app))),
            ("Leave for the library", "", app.go_home),
            ("Quit", "", app.quit),
        ]
        columns = Box(box.left + 45, box.top + 113, box.width - 90, 55 * len(usual)).columns(
            1 + bool(changes), 20
        )
        for (text, key, action), row in zip(usual, columns[0].rows(len(usual)), strict=True):
            offer(
                page,
                Button(text, "", "", Tone.MAIN if key == "Esc" else Tone.QUIET, row.width, key),
                row.centre,
                action,
            )
        for (text, icon, action), row in zip(changes, columns[-1].rows(len(usual)), strict=False):
            offer(page, Button(text, "", icon, Tone.QUIET, row.width), row.centre, action)
        return page

    def _changes(self) -> list[Entry]:
        host, beside = self._host, self.app.preferences.side_by_side
        if host.over or host.script:
            return []
        entries: list[Entry] = [("Phones", "cellphone", self._gather)]
        if can_sit_side_by_side(host.match.game, len(self._here)):
            entries.append(
                ("Pass the laptop instead" if beside else "Sit side by side", "laptop", self._switch)
            )
            entries += [("Swap sides", "swap_horizontal", self._swap)] * beside
        if movers := [seat for seat in host.people if host.last_step(seat) is not None]:
            entries.append(
                ("Take a move back", "undo", partial(self._who, "Who asks?", movers, self._ask_back))
            )
        entries.append(("Change a seat", "account_switch", self._pick_seat))
        if host.people:
            again = partial(self._who, "Who wants to start again?", host.people, self._ask_restart)
            entries.append(("Start again", "restart", again))
            entries.append(
                ("Resign", "flag_variant", partial(self._who, "Who resigns?", host.people, self._ask_resign))
            )
        return entries

    def _who(self, title: str, seats: list[int], then: Callable[[int], None]) -> None:
        if seats[1:]:
            answers = {self._names[seat]: partial(then, seat) for seat in seats}
            self.app.push(Pick(self.app, title, "The log will say so.", answers))
        else:
            then(seats[0])

    def _confirm(self, title: str, text: str, yes: str, icon: str, change: Callable[[], object]) -> None:
        self.app.push(Dialog(self.app, title, text, yes, partial(self._do, change), icon, "No", grave=True))

    def _do(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refused as refusal:
            self.app.notify(str(refusal))
        if self.app.scene is self:
            self._changed()

    def _others(self, seat: int) -> str:
        return listed(self._names[other] for other in self._host.people if other != seat)

    def _switch(self) -> None:
        self.app.preferences.side_by_side ^= True
        self._do(self.app.remember)

    def _swap(self) -> None:
        players = self._host.players
        pair = (replace(players[seat], colour=colours(players)[seat]) for seat in self._here)
        self.app.preferences.roster.swap_sides(*pair)
        self._do(self.app.remember)

    def _ask_back(self, seat: int) -> None:
        title, text = "Take your last move back?", "The bots allow it. A win will then be recorded as helped."
        if others := self._others(seat):
            title, text = f"May {self._names[seat]} take it back?", f"{others}: it is for you to allow."
        text += " All that followed the move is undone, and its luck is drawn afresh."
        self._confirm(
            title, text, "Allow it" if others else "Take it back", "undo", partial(self._host.take_back, seat)
        )

    def _ask_restart(self, seat: int) -> None:
        def restart() -> None:
            old = self._host.match
            self._host.note(Kind.RESTART, seat)
            sitting = Sitting.new(Match(old.game, old.players, old.options), self._host.players)
            sitting.events.append(Event(0, Kind.RESTART, seat))
            self._begin(sitting)

        text = "A new match begins, with the same seats. This one stays among the saved matches."
        self._confirm("Start again?", text, "Start again", "restart", restart)

    def _ask_resign(self, seat: int) -> None:
        host = self._host
        goes_on = len(host.players) > 2 and bool(self._others(seat)) and not host.match.game.cooperative
        text = f"It counts as a loss, and {'a bot plays the seat on' if goes_on else 'the match ends'}."
        change = partial(
            host.reseat, seat, stand_in(host.players, seat, "medium") if goes_on else None, Kind.RESIGN
        )
        self._confirm(f"Does {self._names[seat]} resign?", text, "Resign", "flag_variant", change)

    def _pick_seat(self) -> None:
        answers = {
            f"Take over from {name}" if player.bot else f"A bot for {name}": partial(self._pick_heir, seat)
            for seat, (name, player) in enumerate(zip(self._names, self._host.players, strict=True))
        }
        text = "A seat that changes hands is left out of the records."
        self.app.push(Pick(self.app, "Change a seat", text, answers))

    def _pick_heir(self, seat: int) -> None:
        host, roster = self._host, self.app.preferences.roster
        heirs = {f"The {level} bot": stand_in(host.players, seat, level) for level in LEVELS}
        if host.players[seat].bot:
            former = (event.was.name for event in host.sitting.events if event.was and not event.was.bot)
            names = [*former, *(person.name for person in roster.people), f"Player {seat + 1}"]
            seated_now = {roster.identity(player.name) for player in host.players}
            free = (roster.player(name).name for name in names if roster.identity(name) not in seated_now)
            heirs = {
                readable_name(name, "Guest"): Player(name, None, colours(host.players)[seat]) for name in free
            }
        answers = {text: partial(self._do, partial(host.reseat, seat, heir)) for text, heir in heirs.items()}
        self.app.push(
            Pick(self.app, f"Who takes {self._names[seat]}'s seat?", "They play on from here.", answers)
        )
