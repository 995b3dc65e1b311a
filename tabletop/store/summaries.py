"""What each save comes to, kept in the cache folder so that a save is replayed only when it has changed."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec.structs import replace

from tabletop.engine.catalog import catalog
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.store import listing, log, saves
from tabletop.store.bluffs import Bluffing, bluffing
from tabletop.store.events import Event, resignation
from tabletop.store.files import cache_folder, saves_folder, write_atomically
from tabletop.store.listing import Stamp
from tabletop.store.saves import Save, SaveError

EDITION = 3  # raise it when a summary is made differently
AT_ONCE = 20  # as many new saves as are glanced at before a screen comes up, however many there are
_KEEP_EVERY = 1.0  # seconds of reading that closing the window may waste


class Summary(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """Until it is `checked` by a replay, it has only the file's word for how the match stands."""

    name: str
    stamp: Stamp
    saved: float
    checked: bool = False
    damage: str = ""
    game: str = ""
    players: tuple[Player, ...] = ()
    steps: int = 0
    progress: str = ""
    winners: tuple[int, ...] | None = None
    practice: bool = False
    events: tuple[Event, ...] = ()
    mark: str = ""  # the same for a save and its copies
    bluffs: tuple[Bluffing, ...] = ()  # by seat, once the match is over
    difficulty: str = ""
    daily: str = ""

    @property
    def path(self) -> Path:
        return saves_folder() / self.name

    @property
    def going(self) -> bool:
        return self.winners is None and not self.damage


class Summaries:
    """The saves as they are now. What the cache lacks is read a little at a time, by `read_on`."""

    def __init__(self) -> None:
        stamps, self._opened = listing.stamps(), listing.opened()
        self._kept = {one.name: one for one in _cached() if stamps.get(one.name) == one.stamp}
        self._known, self._kept_at = dict(self._kept), time.perf_counter()
        self._new = sorted(
            (stamp[1], name, stamp) for name, stamp in stamps.items() if name not in self._kept
        )
        self.unchecked = len(self._new)
        self._sorted: list[Summary] | None = None
        self._work: Iterator[bool] | None = None
        self.glance(AT_ONCE)

    @property
    def latest_first(self) -> list[Summary]:
        if self._sorted is None:
            self._sorted = sorted(self._known.values(), key=self._recency, reverse=True)
        return self._sorted

    def glance(self, most: int) -> None:
        """Read some more of the new saves, without a replay."""
        for _ in range(min(most, len(self._new))):
            _, name, stamp = self._new.pop()
            try:
                self._learn(_glanced(name, stamp, saves.read(saves_folder() / name)))
            except SaveError as error:
                self._refuse(Summary(name, stamp, stamp[1] / 1e9), error)

    def read_on(self) -> bool:
        """Do a few milliseconds of what is left. False if nothing was."""
        self._work = self._work or self._reading()
        return next(self._work, False)

    def check(self, one: Summary) -> Summary:
        """Replay a save now, unless that has been done."""
        for _ in self._checking(one):
            pass
        return self._known[one.name]

    def refuse(self, one: Summary, error: SaveError) -> None:
        """It would not open after all."""
        self._learn(replace(one, checked=True, damage=error.cause), lasting=False)

    def keep(self) -> None:
        """Write the cache."""
        body, self._kept_at = msgspec.msgpack.encode(list(self._kept.values())), time.perf_counter()
        with suppress(OSError):
            write_atomically(_path(), _seal(body) + body, durably=False)

    def _reading(self) -> Iterator[bool]:
        if not self.unchecked:
            return
        while self._new:
            self.glance(1)
            yield True
        for one in [one for one in self.latest_first if not one.checked]:
            yield from self._checking(one)
            if time.perf_counter() > self._kept_at + _KEEP_EVERY:
                self.keep()
        self.keep()
        yield True

    def _checking(self, one: Summary) -> Iterator[bool]:
        if self._known[one.name].checked:
            return
        try:
            found = saves.read(one.path)
            match = saves.opening(found)
            yield from saves.replaying(match, found, one.path)
            self._learn(_checked(_glanced(one.name, one.stamp, found), match))
        except SaveError as error:
            self._refuse(one, error)
        except Exception:  # a fault in one game must not keep the library from opening
            self.refuse(one, SaveError(one.path, f"cannot be played: the details are in {log.write()}"))
        yield True

    def _refuse(self, one: Summary, error: SaveError) -> None:
        passing = isinstance(error.__cause__, OSError)
        self._learn(replace(one, checked=True, damage=error.cause), lasting=not passing)

    def _learn(self, one: Summary, lasting: bool = True) -> None:
        before, self._known[one.name], self._sorted = self._known.get(one.name), one, None
        self.unchecked -= one.checked and not (before and before.checked)
        if one.checked and lasting:
            with suppress(UnicodeError):  # a name that is not Unicode cannot be kept
                msgspec.msgpack.encode(one)
                self._kept[one.name] = one

    def _recency(self, one: Summary) -> tuple[float, float]:
        """A save's date is in whole seconds, so its file's time settles a tie."""
        if one.going and (opened := self._opened.get(one.name, 0)) > one.saved:
            return int(opened), max(opened, one.stamp[1] / 1e9)
        return int(one.saved), one.stamp[1] / 1e9


def counted(summaries: Iterable[Summary]) -> Iterator[Summary]:
    """The finished matches that were played from their start, each once however often it was copied."""
    seen = set()
    for one in summaries:
        if one.winners is not None and not (one.damage or one.practice or one.mark in seen):
            seen.add(one.mark)
            yield one


def _glanced(name: str, stamp: Stamp, found: Save) -> Summary:
    players = tuple(found.company())
    content = ascii((found.game, found.steps, [(player.name, player.bot) for player in players]))
    winners = found.winners and sorted(set(found.winners) & set(range(found.players)))
    return Summary(
        name,
        stamp,
        found.date() or stamp[1] / 1e9,
        game=found.game,
        players=players,
        steps=len(found.steps),
        progress=" ".join(found.progress.split())[:60],
        winners=None if winners is None else tuple(winners),
        practice=found.practice,
        events=tuple(found.happenings()),
        mark=f"{found.date()} {crc32(content.encode())}",
        difficulty=str(found.options.get("difficulty", "")),
        daily=found.daily[:10],
    )


def _checked(one: Summary, match: Match) -> Summary:
    one = replace(one, checked=True, progress=match._state.progress(), winners=None)
    if result := match.result or resignation(match, one.events):
        left = {event.seat: event.step for event in reversed(one.events) if event.was}
        return replace(one, winners=tuple(result.winners), bluffs=bluffing(match, left))
    return one


def _cached() -> list[Summary]:
    with suppress(OSError, msgspec.DecodeError):
        raw = _path().read_bytes()
        if raw[:4] == _seal(body := raw[4:]):
            return msgspec.msgpack.decode(body, type=list[Summary])
    return []


def _seal(body: bytes) -> bytes:
    """A checksum of the summaries, and of all that decides what a save comes to."""
    games = [(game.id, game.revision, game.players, game.options) for game in catalog()]
    return crc32(body, crc32(ascii((EDITION, saves.FORMAT, games)).encode())).to_bytes(4)


def _path() -> Path:
    return cache_folder() / "summaries.bin"
