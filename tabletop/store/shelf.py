"""A player's saved matches."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.store import saves
from tabletop.store.events import Event, resignation
from tabletop.store.files import saves_folder
from tabletop.store.saves import Save, SaveError

RECENT = 20  # as many saves as the library reads, however many there are


@dataclass
class Sitting:
    """A match, who plays it, and the file that it is kept in."""

    match: Match
    players: list[Player]
    path: Path
    practice: bool = False
    events: list[Event] = field(default_factory=list)
    early: list[tuple[int, str]] = field(default_factory=list)
    written: object = None  # what the file holds
    contents: bytes | None = None  # and the file itself, as this sitting last left it

    @classmethod
    def new(cls, match: Match, players: list[Player], practice: bool = False) -> "Sitting":
        return cls(match, list(players), _new_path(match), practice)

    def holdings(self) -> object:
        return self.match.steps, list(self.players), list(self.events), list(self.early)

    def save(self) -> bool:
        """Write the match, if it has changed. If another window has written to its file meanwhile, it
        moves to a new file so that both are kept, and this returns True.
        """
        if self.holdings() == self.written:
            return False
        moved = _contents(self.path) not in (None, self.contents)
        path = _new_path(self.match) if moved else self.path
        saves.write(self.match, self.players, path, self.practice, self.events, self.early)
        self.path, self.written, self.contents = path, self.holdings(), _contents(path)
        return moved


def files() -> list[tuple[Path, float]]:
    """Each save, with when it was last written, the latest first. None is opened."""
    found = []
    try:
        with os.scandir(saves_folder()) as entries:
            for entry in entries:
                if entry.name.lower().endswith(".json") and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path))
    except OSError:  # no folder yet, or one that changes as it is read: offer what there is
        pass
    return [(Path(path), written / 1e9) for written, path in sorted(found, reverse=True)]


def unfinished() -> Iterator[tuple[Path, float, Save | SaveError]]:
    """The saves that do not say that they are over, the latest first, each read only when asked for."""
    for path, written in files():
        found = glance(path)
        if isinstance(found, SaveError) or found.winners is None:
            yield path, written, found


def recent() -> list[tuple[Path, float, Save]]:
    """The latest few saves that can be read."""
    found = ((path, written, glance(path)) for path, written in files()[:RECENT])
    return [(path, written, save) for path, written, save in found if isinstance(save, Save)]


def glance(path: Path) -> Save | SaveError:
    """A save's keys, or what is wrong with it."""
    try:
        return saves.read(path)
    except SaveError as error:
        return error


def take(path: Path) -> Sitting:
    """Open a save to play on."""
    contents, found = _contents(path), saves.read(path)
    match = saves.replay(found, path)
    sitting = Sitting(match, found.company(), path, found.practice, found.events, found.early)
    sitting.written, sitting.contents = sitting.holdings(), contents
    return sitting


def latest() -> tuple[Sitting | None, list[SaveError]]:
    """The latest match that can go on, and the damaged saves that were passed over to reach it."""
    damaged = []
    for path, _, _ in unfinished():
        try:
            sitting = take(path)
        except SaveError as error:
            damaged.append(error)
            continue
        if sitting.match.actor is not None and not resignation(sitting.match, sitting.events):
            return sitting, damaged
    return None, damaged


def _new_path(match: Match) -> Path:
    stem = f"{match.game.id}-{time.strftime('%Y%m%d-%H%M%S')}"
    while _contents(path := saves_folder() / f"{stem}-{os.urandom(2).hex()}.json") is not None:
        pass
    return path


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(saves.MOST_BYTES)
    except OSError:
        return None
