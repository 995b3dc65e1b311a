"""A player's saved matches."""

import os
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tabletop.engine import saves
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.saves import Save, SaveError
from tabletop.engine.storage import saves_folder


@dataclass(frozen=True)
class Sitting:
    """A match, who plays it, and the file that it is kept in."""

    match: Match
    players: list[Player]
    path: Path

    @classmethod
    def new(cls, match: Match, players: list[Player]) -> "Sitting":
        name = f"{match.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
        return cls(match, players, saves_folder() / name)

    def save(self) -> None:
        saves.write(self.match, self.players, self.path)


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


def glance(path: Path) -> Save | SaveError:
    """A save's keys, or what is wrong with it."""
    try:
        return saves.read(path)
    except SaveError as error:
        return error


def take(path: Path) -> Sitting:
    """Open a save to play on."""
    found = saves.read(path)
    return Sitting(saves.replay(found, path), found.company(), path)


def latest() -> tuple[Sitting | None, list[SaveError]]:
    """The latest match that can go on, and the damaged saves that were passed over to reach it."""
    damaged = []
    for path, _, _ in unfinished():
        try:
            sitting = take(path)
        except SaveError as error:
            damaged.append(error)
            continue
        if sitting.match.actor is not None:
            return sitting, damaged
    return None, damaged
