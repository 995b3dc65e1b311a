"""The phones of an evening: who holds which seat, and keeping each one's page up to date.

All of this runs in the frame loop, a little in each frame, so that only one thread ever touches the host.
"""

import secrets
import time
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import msgspec

from tabletop.engine.players import NAME_LENGTH, Player, seated
from tabletop.phones import addresses, wire
from tabletop.phones.hand import Desk, Hand
from tabletop.phones.pictures import Album
from tabletop.phones.server import Closed, Letter, Link, Server, listen
from tabletop.phones.sheet import Deed, Sheet
from tabletop.store.guests import GuestList
from tabletop.store.roster import folded
from tabletop.store.scribe import scribe
from tabletop.table.games import art
from tabletop.table.names import can_draw, readable

PORT = 7878
LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ", 6  # none that is taken for another
MOST_GUESTS = 64
SHARE = 0.004  # seconds of a frame, after which the other phones wait for the next


@dataclass(eq=False)
class Guest:
    """A phone that has given the code."""

    name: str = ""  # the person whose phone it is, from one match to the next
    seat: int | None = None
    watching: bool = False
    asks: int | None = None  # for a seat that is taken
    link: Link | None = None
    album: Album = field(default_factory=Album)
    hand: Hand | None = None
    deeds: dict[str, Deed] = field(default_factory=dict)
    trouble: str = ""
    heard: wire.Tap = field(default_factory=lambda: wire.Tap(""))
    sent: str = ""
    sent_for: object = None


class Room:
    """`where` is ADDRESS[:PORT]. Phones that were at the saved `match` get their seats back."""

    def __init__(self, where: str, wake: Callable[[], None], match: str = "") -> None:
        before = GuestList.at(match)
        self.code = before.code or "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        self.guests = {token: Guest(name, watching=not name) for token, name in before.guests.items()}
        self.desk: Desk | None = None
        self.gathering = False  # seats are being picked, and the match waits
        self.eager = False  # it starts by itself once every person has a phone
        self.visited = False
        self.news: list[str] = []  # for the people at the laptop
        self.version = 0  # counts the changes to who is where
        self._without: set[str] = set(before.without)  # the people who play at the laptop
        self._letters, self._wake, self._kept = deque[Letter](), wake, before
        self._server: Server | None = None
        address, port = addresses.parse(where)
        known = before.address if before.address in addresses.local() else ""
        self.serve_at(address or known, port, before.port or PORT)

    @property
    def url(self) -> str:
        return f"http://{self.address}:{self.port}/{self.code}"

    @property
    def players(self) -> list[Player]:
        return self.desk.host.players if self.desk else []

    @property
    def seats(self) -> dict[int, Guest]:
        return {guest.seat: guest for guest in self.guests.values() if guest.seat is not None}

    @property
    def free(self) -> list[int]:
        """The people with no phone."""
        return [seat for seat, player in enumerate(self.players) if not player.bot and seat not in self.seats]

    @property
    def busy(self) -> bool:
        return bool(self._letters) or any(self._behind())

    def serve_at(self, address: str, port: int | None = None, usual: int = PORT) -> None:
        """With no address it takes the likeliest. If it cannot, it raises ValueError and stays as it is."""
        own = [*addresses.local(), addresses.LOOPBACK] if address in ("", addresses.EVERY) else [address]
        listener = listen(address or own[0], usual if port is None else port, or_any=port is None)
        self.close()
        self.address, self.port = own[0], listener.getsockname()[1]
        hosts = {*own, "localhost"} if addresses.LOOPBACK in own else own
        self._server = Server(listener, hosts, self.code, self.guests, self._post)
        self._changed()

    def close(self) -> None:
        if self._server:
            self._server.close()
            self._server = None
        self._letters.clear()
        for guest in self.guests.values():
            guest.link = None

    def follow(self, desk: Desk | None) -> None:
        """Go to a match, where each phone has its person's seat. If anyone is new, the room gathers first."""
        self.desk, identity = desk, desk.roster.identity if desk else folded
        for guest in self.guests.values():
            guest.seat = guest.asks = guest.hand = None
        for guest in self.guests.values():
            own = (seat for seat in self.free if identity(self.players[seat].name) == identity(guest.name))
            guest.seat = next(own, None) if guest.name else None
        self.gathering = any(self.players[seat].name not in self._without for seat in self.free)
        self.eager &= self.gathering or not desk
        self._changed()

    def gather(self) -> None:
        self.gathering, self.news = True, []
        self._changed()

    def start(self) -> None:
        """Whoever has no phone by now plays at the laptop."""
        self.gathering = self.eager = False
        self._without = {self.players[seat].name for seat in self.free}
        self._changed()

    def give(self, seat: int, guest: Guest | None) -> None:
        """A seat goes to a phone, or to none."""
        name = self.players[seat].name
        for other in self.guests.values():
            if other.seat == seat or other.name == name:
                other.name, other.seat, other.hand = "", None, None
        if guest:
            guest.name, guest.seat, guest.watching, guest.asks, guest.hand = name, seat, False, None, None
        self._changed()

    def refuse(self, guest: Guest) -> None:
        guest.asks, guest.trouble = None, "The laptop said no."
        self._changed()

    def reseated(self) -> set[int]:
        """The seats that have phones, less any that has gone to a bot."""
        for seat in self.seats:
            if self.players[seat].bot:
                self.give(seat, None)
        for guest in self.guests.values():
            guest.asks = None if guest.asks is None or self.players[guest.asks].bot else guest.asks
        self._changed()
        return set(self.seats)

    def hear(self) -> None:
        """Take the phones' gestures. One may be answered with a page, so none is taken during a save."""
        until = time.perf_counter() + SHARE
        while self._letters and not scribe.busy and time.perf_counter() < until:
            self._read(*self._letters.popleft())

    def tell(self) -> None:
        """Send the pages that have changed; first to the seats that are to act."""
        until, acting = time.perf_counter() + SHARE, self.desk.host.choosing if self.desk else ()
        for guest in sorted(self._behind(), key=lambda guest: guest.seat not in acting):
            self._send(guest)
            if time.perf_counter() > until:
                break

    def _post(self, letter: Letter) -> None:
        self._letters.append(letter)
        self._wake()

    def _read(self, link: Link, says: wire.Hello | wire.Gesture | None) -> None:
        if isinstance(says, wire.Hello):
            self._welcome(link)
        elif (guest := self.guests.get(link.token)) and guest.link is link:
            if says:
                self._take(guest, says)
            else:
                guest.link = guest.asks = None
                self._changed()

    def _welcome(self, link: Link) -> None:
        guest = self.guests.setdefault(link.token, Guest())
        if guest.link:
            guest.link.close(Closed.ELSEWHERE)
        guest.link, guest.album, guest.sent, self.visited = link, Album(), "", True
        idle = (token for token, one in self.guests.items() if not one.link and one.seat is None)
        if len(self.guests) > MOST_GUESTS and (token := next(idle, "")):
            del self.guests[token]
        self._changed()

    def _take(self, guest: Guest, gesture: wire.Gesture) -> None:
        if guest.sent_for != self._state():  # so that only what is on offer now can be done
            self._send(guest)
        guest.sent_for, guest.trouble = None, ""
        if guest.hand and isinstance(gesture, wire.Point):
            guest.hand.point(gesture)
        if guest.hand and isinstance(gesture, wire.Pull):
            guest.hand.pull(gesture)
        if not isinstance(gesture, wire.Point) and gesture.id:
            guest.heard = gesture if isinstance(gesture, wire.Tap) else wire.Tap(gesture.id)
            if deed := guest.deeds.get(gesture.id):
                deed()

    def _state(self) -> object:
        """All that a page depends on, besides its own phone's gestures."""
        desk = self.desk
        return self.version, desk and (desk.host.clock, desk.laptop.public.at, desk.holding, desk.paused)

    def _behind(self) -> Iterator[Guest]:
        state = self._state()
        return (guest for guest in self.guests.values() if guest.link and guest.sent_for != state)

    def _send(self, guest: Guest) -> None:
        assert guest.link
        guest.album.turn_page()
        desk = self.desk
        sheet = Sheet(guest.album, desk.host.match.game.title if desk else "Tabletop")
        if desk and (guest.watching or (guest.seat is not None and not self.gathering)):
            guest.hand = guest.hand or Hand(desk, guest.seat)
            guest.hand.fill(sheet)
            if guest.watching:
                sheet.page.tabs.append(sheet.button("Join", partial(self._watch, guest, False)))
        else:
            self._porch(guest, sheet)
        sheet.page.heard, sheet.page.oldest = guest.heard.id, guest.album.oldest
        guest.deeds, guest.sent_for = sheet.deeds, self._state()
        if (text := msgspec.json.encode(sheet.page).decode()) != guest.sent:
            guest.link.send(text, guest.album.wanted)
            guest.sent = text

    def _porch(self, guest: Guest, sheet: Sheet) -> None:
        """The page of a phone that is not at the table."""
        page, names = sheet.page, [player.name for player in readable(self.players)]
        if not self.desk:
            page.line = "The next game is being chosen on the laptop. Keep this page open."
            return
        page.felt, page.aside = art(self.desk.host.match.game).FELT, guest.trouble
        if guest.seat is not None:
            page.name, page.line = names[guest.seat], "You have a seat. The laptop starts the match."
            page.foot = [sheet.button("Not you?", partial(self.give, guest.seat, None), "quiet")]
        elif guest.asks is not None:
            page.line = f"Someone at the laptop must allow you to take {names[guest.asks]}'s seat."
            page.foot = [sheet.button("Never mind", partial(self._claim, guest, None), "quiet")]
        else:
            page.line, free = "Who are you?", self.free if self.gathering else []
            for seat in sorted(self.desk.host.people, key=lambda seat: seat not in free):
                tone, note = ("", "") if seat in free else ("quiet", "Taken: ask the laptop for it")
                name = sheet.tap((seat, names[seat], seat in free), partial(self._claim, guest, seat))
                page.choices.append(wire.Choice(name, names[seat], note, tone))
            if free:
                page.field = sheet.button("Join", partial(self._name, guest), "main", "Or type a new name")
            page.foot = [sheet.button("Just watch", partial(self._watch, guest, True), "quiet")]

    def _claim(self, guest: Guest, seat: int | None) -> None:
        if seat is not None and self.gathering and seat in self.free:
            self.give(seat, guest)
            return
        guest.asks = seat
        if seat is not None and not self.gathering:
            name = readable(self.players)[seat].name
            self.news = [f"A phone asks for {name}'s seat. Answer it under Phones, in the menu (Esc)."]
        self._changed()

    def _name(self, guest: Guest) -> None:
        """A name at the table means that seat. A new one takes a free seat, and an unnamed one if it can."""
        assert self.desk
        name, roster = unicodedata.normalize("NFC", " ".join(guest.heard.text.split())), self.desk.roster
        same = [
            seat
            for seat, one in enumerate(self.players)
            if roster.identity(one.name) == roster.identity(name)
        ]
        if not name or len(name) > NAME_LENGTH:
            guest.trouble = f"A name has 1 to {NAME_LENGTH} letters."
        elif not can_draw(name):
            guest.trouble = "The table's fonts cannot draw that name."
        elif same and self.players[same[0]].bot:
            guest.trouble = "A bot has that name."
        elif same:
            self._claim(guest, same[0])
        else:
            unnamed = {folded(player.name) for player in seated([None] * len(self.players))}
            seat = min(self.free, key=lambda seat: folded(self.players[seat].name) not in unnamed)
            self.desk.rename(seat, name)
            self.give(seat, guest)

    def _watch(self, guest: Guest, on: bool) -> None:
        guest.watching, guest.hand = on, None
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        if self.desk:
            guests = {token: one.name for token, one in self.guests.items() if one.name or one.watching}
            match, without = self.desk.host.sitting.path.name, sorted(self._without)
            if (
                listed := GuestList(match, self.address, self.port, self.code, guests, without)
            ) != self._kept:
                self._kept = listed
                listed.keep()
