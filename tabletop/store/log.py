"""Where the details of a fault go, since a player never sees a traceback."""

import time
import traceback
from contextlib import suppress
from pathlib import Path

from tabletop.engine import faults
from tabletop.store.files import log_folder

MOST_BYTES = 1_000_000


def write(details: str = "") -> Path:
    """Write down the details, or else the exception that is being handled. Returns the log's path."""
    path = log_folder() / "tabletop.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{time.ctime()}\n{details or traceback.format_exc()}\n")
    return path


def report() -> str:
    """Log the oldest fault that was worked round, and return what to tell the player; or nothing."""
    if not faults.unreported:
        return ""
    what, details = faults.unreported.pop(0)
    return f"{what} The details are in {write(details)}"
