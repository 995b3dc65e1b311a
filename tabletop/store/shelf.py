"""A player's saved matches."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.store import listing, saves
from tabletop.store.events import Event, resignation
from tabletop.store.files import saves_folder
from tabletop.store.saves import SaveError
from tabletop.store.summaries import Summaries


@dataclass
class Sitting:
    """A match, who plays it, and the file that it is kept in."""

    match: Match
    players: list[Player]
    path: Path
    practice: bool = False
    events: list[Event] = field(default_factory=list)
    early: list[tuple[int, str]] = field(default_factory=list)
    daily: str = ""  # the date whose table it is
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
        return self.saving()()

    def saving(self) -> Callable[[], bool]:
        """A `save` of the match as it stands now, which another thread may make while the match goes on."""
        holdings = self.holdings()
        text = saves.text(self.match, self.players, self.practice, self.events, self.early, self.daily)

        def save() -> bool:
            if holdings == self.written:
                return False
            moved = _contents(self.path) not in (None, self.contents)
            path = _new_path(self.match) if moved else self.path
            saves.put(path, text)
            self.path, self.written, self.contents = path, holdings, _contents(path)
            return moved

        return save


def files() -> list[tuple[Path, float]]:
    """Each save, with its file's time, the newest first. None is opened."""
    found = [(saves_folder() / name, stamp[1] / 1e9) for name, stamp in listing.stamps().items()]
    return sorted(found, key=lambda file: -file[1])


def take(path: Path) -> Sitting:
    """Open a save to play on."""
    contents, found = _contents(path), saves.read(path)
    match = saves.replay(found, path)
    sitting = Sitting(
        match, found.company(), path, found.practice, found.happenings(), found.early, found.daily
    )
    sitting.written, sitting.contents = sitting.holdings(), contents
    return sitting


def take_up(path: Path) -> Sitting:
    """Open a save that a player has chosen. If it can go on it becomes the latest, wherever it is kept."""
    sitting = take(path)
    if sitting.match.actor is not None and not resignation(sitting.match, sitting.events):
        listing.note_opened(path)
    return sitting


def latest() -> tuple[Sitting | None, list[SaveError]]:
    """The latest match that can go on, and the damaged saves that were passed over to reach it."""
    summaries, sitting, damaged = Summaries(), None, []
    summaries.glance(summaries.unchecked)
    for one in map(summaries.check, summaries.latest_first):
        if one.damage:
            damaged.append(SaveError(one.path, one.damage))
        elif one.going:
            try:
                sitting = take(one.path)
                break
            except SaveError as error:
                damaged.append(error)
    summaries.keep()
    return sitting, damaged


def trash(path: Path) -> None:
    """Move a save to the system's trash. If it has none, this raises OSError and the file stays."""
    try:
        from send2trash import send2trash  # late, since on some systems it loads a whole desktop library

        send2trash(str(path.absolute()))
    except OSError:
        raise
    except Exception as error:  # each system's binding has errors of its own
        raise OSError(str(error)) from error


def _new_path(match: Match) -> Path:
    stem = f"{match.game.id}-{time.strftime('%Y%m%d-%H%M%S')}"
    while _contents(path := saves_folder() / f"{stem}-{os.urandom(2).hex()}.json") is not None:
        pass
    return path


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(saves.MOST_BYTES)
    except (OSError, ValueError):
        return None
