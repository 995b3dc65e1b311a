"""Where the app keeps its files, and how it writes them."""

import errno
import os
import re
import stat
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import appdirs

APP = "tabletop"
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)  # seconds between tries to replace a file that is held open
_SCRATCH = re.compile(r"\.tabletop-[0-9a-f]{8}\.tmp")
_OLD_SCRATCH = re.compile(r"\..+\.(json|bgra)\.\d+\.tmp")  # not so surely ours, outside our own folders
_ABANDONED = 3600  # seconds after which nobody is still writing a scratch file


def saves_folder() -> Path:
    return _folder(appdirs.user_data_dir(APP, False)) / "saves"


def config_folder() -> Path:
    return _folder(appdirs.user_config_dir(APP, False))


def cache_folder() -> Path:
    return _folder(appdirs.user_cache_dir(APP, False))


def log_folder() -> Path:
    return _folder(appdirs.user_log_dir(APP, False))


def write_atomically(path: Path, contents: str | bytes, durably: bool = True) -> None:
    """Replace a file so that, whenever the process dies, it holds all of the old or all of the new.

    A symbolic link is followed, the file keeps its mode, and anything but an ordinary file is refused.
    """
    mode = _mode(path)
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    scratch = path.with_name(f".tabletop-{threading.get_native_id() % 16**8:08x}.tmp")
    try:
        with scratch.open("wb") as file:
            if mode is not None:
                with suppress(OSError):  # some file systems have no modes
                    scratch.chmod(mode)
            file.write(contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        _replace(scratch, path)
    except BaseException:
        with suppress(OSError):
            scratch.chmod(0o600)  # Windows will not delete what is read-only
        with suppress(OSError):
            scratch.unlink()
        raise


def _mode(path: Path) -> int | None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    except ValueError as error:
        raise OSError(errno.EINVAL, "No file can have that name") from error
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "It is a folder" if stat.S_ISDIR(mode) else "It is not an ordinary file")
    return stat.S_IMODE(mode)


def _replace(scratch: Path, path: Path) -> Path:
    """Windows refuses while another program, such as a backup or a virus scanner, has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return scratch.replace(path)
        time.sleep(pause)
    return scratch.replace(path)


@cache
def _sweep(folder: Path) -> None:
    """Once in a run, clear away what a process that was killed in mid-write left behind."""
    ours = (saves_folder(), config_folder(), cache_folder() / "pictures")
    own = str(folder) in map(os.path.realpath, ours)
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _SCRATCH.fullmatch(entry.name) or (own and _OLD_SCRATCH.fullmatch(entry.name)):
                with suppress(OSError):
                    if entry.stat().st_mtime < time.time() - _ABANDONED:
                        Path(entry).unlink()


def _folder(usual: str) -> Path:
    return Path(os.environ.get("TABLETOP_HOME") or usual).expanduser()
