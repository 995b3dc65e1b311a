"""Which files are a player's saves: those in the folder, and those taken up from anywhere else."""

import json
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.store.files import saves_folder, write_atomically

Stamp = tuple[int, int, int]  # a file's size, and when it was written and changed, in nanoseconds
_MOST_OPENED = 100


def stamps() -> dict[str, Stamp]:
    """Each save by its name, which outside the folder is its whole path. None is opened."""
    found: dict[str, Stamp] = {}

    def add(name: str, look: Callable[[], os.stat_result]) -> None:
        try:
            status = look()
        except (OSError, ValueError):
            if not Path(name).is_absolute():
                found[name] = 0, 0, 0  # reading it will say what is wrong
        else:
            if stat.S_ISREG(status.st_mode):
                found[name] = status.st_size, status.st_mtime_ns, status.st_ctime_ns

    with suppress(OSError), os.scandir(saves_folder()) as entries:  # there may be no folder yet
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("._"):  # a Mac's own
                add(entry.name, entry.stat)
    for name in opened().keys() - found.keys():
        if (path := Path(name)).is_absolute():
            add(name, path.stat)
    return found


def opened() -> dict[str, float]:
    """When each of the latest matches to be taken up was, by name."""
    try:
        times = msgspec.convert(json.loads(_path().read_bytes()), dict[str, float])
    except (OSError, ValueError, msgspec.ValidationError, RecursionError):
        return {}
    return {name: moment for name, moment in times.items() if 0 <= moment <= time.time()}


def note_opened(path: Path) -> None:
    with suppress(OSError):
        folder = path.parent.resolve()
        name = path.name if folder == saves_folder().resolve() else str(folder / path.name)
        times = sorted((opened() | {name: time.time()}).items(), key=lambda item: item[1])
        write_atomically(_path(), json.dumps(dict(times[-_MOST_OPENED:]), indent=1), durably=False)


def _path() -> Path:
    return saves_folder().with_name("opened.json")
