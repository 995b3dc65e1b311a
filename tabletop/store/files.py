"""Where the app keeps its files, and how it writes them."""

import os
from contextlib import suppress
from pathlib import Path

import appdirs

APP = "tabletop"


def saves_folder() -> Path:
    return _folder(appdirs.user_data_dir(APP, False)) / "saves"


def config_folder() -> Path:
    return _folder(appdirs.user_config_dir(APP, False))


def cache_folder() -> Path:
    return _folder(appdirs.user_cache_dir(APP, False))


def log_folder() -> Path:
    return _folder(appdirs.user_log_dir(APP, False))


def write_atomically(path: Path, contents: str | bytes, durably: bool = True) -> None:
    """Replace a file so that, whenever the process dies, it holds all of the old or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("wb") as file:
            file.write(contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        scratch.replace(path)
    except OSError:
        with suppress(OSError):
            scratch.unlink()
        raise


def _folder(usual: str) -> Path:
    return Path(os.environ.get("TABLETOP_HOME") or usual).expanduser()
