"""The code to scan, and who has which seat. The match waits while this shows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

import segno

from tabletop.engine.players import colours, stand_in
from tabletop.phones import addresses
from tabletop.phones.room import Room
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import Pick, offer
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import art
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, Icon, Label, Panel, Tone
from tabletop.table.names import readable
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BAD, BLACK, BODY, CREAM, GAP, GOLD, GOOD, LARGE, MUTED, WHITE, darker

JOINING, SEATS = Box(30, 16, 470, 688), Box(520, 16, 730, 688)
PATIENCE = 25  # seconds with no phone, after which it says what may be wrong
HOW = "Scan the code with a phone's camera, or type the address. The phone must be on this laptop's Wi-Fi."
TROUBLE = (
    "No phone has got through. Usually the laptop's firewall has not allowed Tabletop, the phone is on "
    "another Wi-Fi, or this is a guest network that keeps devices apart. A phone's hotspot will do instead."
)
ALONE = (
    "Only this laptop can reach this address. Join a Wi-Fi or a phone's hotspot, and then change the address."
)


@dataclass(frozen=True)
class Code(Look):
    text: str

    size = (330, 330)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, WHITE, 14)
        rows = list(segno.make_qr(self.text, error="m").matrix_iter(border=4))
        side = pen.box.width / len(rows)
        for down, row in enumerate(rows):
            for across in (across for across, dark in enumerate(row) if dark):
                pen.rect(Box(across * side, down * side, side + 0.3, side + 0.3), BLACK)


class Lobby(Scene):
    """`then` takes the match up, as it is now shared."""

    def __init__(self, app: Manager, room: Room, then: Callable[[], None]) -> None:
        super().__init__(app)
        assert room.desk
        self._room, self._host, self._then = room, room.desk.host, then
        self._seen, self._worried = room.version, app.now + PATIENCE
        room.gather()

    def lay_out(self) -> Layout:
        room, players = self._room, readable(self._host.players)
        page = Layout(darker(art(self._host.match.game).FELT, 0.55), colours=colours(players))
        self._joining(page)
        step = min(64, (SEATS.height - 190) / len(players))
        form = Box.around(SEATS.centre, (SEATS.width, 190 + step * len(players)))
        page.put("form", Panel(form.size, "#00000058", "#ffffff1c", 18), form.centre)
        title = Label(self._host.match.game.title, 30, CREAM, TITLE, (form.width - 48, 44), "left")
        page.put("title", title, (form.x, form.top + 44))
        for seat, player in enumerate(players):
            row = Box(form.left + 20, form.top + 84 + step * seat, form.width - 40, step - 5)
            self._seat(page, seat, player.name, row)
        y = form.bottom - 48
        begun = any(map(self._host.steps_by, self._host.people))
        start = Button("Play on" if begun else "Start", width=190, key="Enter")
        without = "Whoever has no phone plays at the laptop." * bool(room.free)
        page.focus = offer(page, start, (form.right - 119, y), self._start, without)
        offer(page, Button("No phones", tone=Tone.QUIET), (form.left + 250, y), self._dismiss)
        offer(page, Button("Library", tone=Tone.QUIET, width=130), (form.left + 89, y), self.app.go_home)
        page.hotkeys["escape"] = self._start if begun else self.app.go_home
        return page

    def update(self) -> None:
        room = self._room
        if room.eager and not room.free:
            self._start()
        elif room.version != self._seen or self.app.now >= self._worried > 0:
            self._seen, self._worried = room.version, self._worried * (self.app.now < self._worried)
            self.refresh()

    def wake(self) -> float:
        return min(super().wake(), self._worried or inf)

    def _joining(self, page: Layout) -> None:
        room, x = self._room, JOINING.x
        page.put("heading", Label("Join with your phone", 34, CREAM, TITLE), (x, JOINING.top + 44))
        page.put("code", Code(room.url), (x, JOINING.top + 252))
        address = Label(room.url.removeprefix("http://"), 28, GOLD, BOLD, (JOINING.width, 40))
        page.put("address", address, (x, JOINING.top + 454))
        trouble = (
            ""
            if room.visited
            else ALONE
            if room.address == addresses.LOOPBACK
            else TROUBLE * (not self._worried)
        )
        how = Label(trouble or HOW, BODY, BAD if trouble else MUTED, box=(JOINING.width - 20, 110))
        page.put("how", how, (x, JOINING.top + 540))
        if not self.app.phones_at:
            look = Button("Change the address", icon="wifi", tone=Tone.QUIET)
            offer(page, look, (x, JOINING.bottom - 50), self._pick_address)

    def _seat(self, page: Layout, seat: int, name: str, row: Box) -> None:
        room, level, guest = self._room, self._host.players[seat].bot, self._room.seats.get(seat)
        asker = next((one for one in room.guests.values() if one.asks == seat and not level), None)
        choices: dict[str, Callable[[], object]] = {}
        if level:
            icon, words, ink = "robot", f"{level.title()} bot", MUTED
        elif asker:
            icon, words, ink = "cellphone_message", "A phone asks for it", GOLD
            choices = {"Allow": partial(room.give, seat, asker), "Refuse": partial(room.refuse, asker)}
        elif guest:
            here = guest.link is not None
            icon, words, ink = (
                ("cellphone_check", "On a phone", GOOD) if here else ("cellphone_off", "Away", BAD)
            )
            choices = {"To laptop": partial(room.give, seat, None), "To a bot": partial(self._to_bot, seat)}
        else:
            icon, words, ink = "laptop", "No phone yet: plays at the laptop", MUTED
        page.put(f"row {seat}", Panel(row.size, "#ffffff0e"), row.centre)
        page.put(f"badge {seat}", Badge(seat, 28), (row.left + 26, row.y))
        page.put(f"name {seat}", Label(name, LARGE, CREAM, BOLD, (170, 28), "left"), (row.left + 135, row.y))
        page.put(f"icon {seat}", Icon(icon, 24, ink), (row.left + 240, row.y))
        state = Label(words, BODY, ink, box=(170 if choices else 400, 24), align="left")
        page.put(f"state {seat}", state, (row.left + 258 + state.size[0] / 2, row.y))
        for number, (text, action) in enumerate(choices.items()):
            look = Button(text, tone=Tone.MAIN if text == "Allow" else Tone.QUIET, width=120)
            at = row.right - 66 - (120 + GAP / 2) * (1 - number), row.y
            page.click(page.put(f"{text} {seat}", look, at), action)

    def _to_bot(self, seat: int) -> None:
        self._room.give(seat, None)
        if not self._host.over:
            self._host.reseat(seat, stand_in(self._host.players, seat, "medium"))

    def _pick_address(self) -> None:
        found = addresses.local()
        answers = {f"{address} ({name:.14})": partial(self._move, address) for address, name in found.items()}
        text = "Phones that have joined must scan the new code." if found else "This laptop is on no network."
        self.app.push(Pick(self.app, "Which network are the phones on?", text, answers))

    def _move(self, address: str) -> None:
        try:
            if address != self._room.address:
                self._room.serve_at(address)
        except ValueError as error:
            self.app.notify(f"The {error}.")

    def _start(self) -> None:
        self._room.start()
        self._then()

    def _dismiss(self) -> None:
        self.app.dismiss_phones()
        self._then()
