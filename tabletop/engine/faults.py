"""Where the details of a fault go, since a player never sees a traceback."""

import time
import traceback
from contextlib import suppress
from pathlib import Path

from tabletop.engine.storage import log_folder

MOST_BYTES = 1_000_000

unreported: list[str] = []  # faults that were worked round, for whoever next has the player's ear


def log() -> Path:
    """Write down the exception that is being handled. Returns the log's path."""
    path = log_folder() / "tabletop.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{time.ctime()}\n{traceback.format_exc()}\n")
    return path


def note(what: str) -> None:
    """Log the exception that is being handled, and have the player told."""
    unreported.append(f"{what} The details are in {log()}")
