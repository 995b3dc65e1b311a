import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own folders."""
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def hasty_disk(monkeypatch):
    """Waiting for the disk after every move would be a tenth of the time that the tests take."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def trash(tmp_path_factory, monkeypatch):
    """Nor their trash."""
    folder = tmp_path_factory.mktemp("trash")
    stand_in = SimpleNamespace(send2trash=lambda path: Path(path).rename(folder / Path(path).name))
    monkeypatch.setitem(sys.modules, "send2trash", stand_in)
    return folder
