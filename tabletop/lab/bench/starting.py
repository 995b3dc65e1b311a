"""From the command to the library, with few saves and with many."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from tabletop.checks.case import Case
from tabletop.checks.driver import Driver, QuickWorker
from tabletop.engine.catalog import Game
from tabletop.engine.players import seated
from tabletop.host.host import Host
from tabletop.lab.bench.figure import Figure, milliseconds
from tabletop.lab.bench.frames import FULL_HD
from tabletop.scenes.menus.record_book import RecordBook
from tabletop.scenes.menus.saved import SavedMatches
from tabletop.stage import sprites
from tabletop.store import saves, shelf
from tabletop.store.files import cache_folder, saves_folder
from tabletop.store.summaries import AT_ONCE

TRIES = 9
NOISE = 1.1  # two medians of the same start differ by about this
_BARE = "import os, pygame as p; p.init(); p.display.set_mode((1280, 720)); p.display.flip(); os._exit(0)"
# The real command, ended by the first frame that it presents.
_FIRST_FRAME = """
import os
from tabletop import cli, commands
pygame = commands._launch().pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
cli.main([])
"""


def figures(games: list[Game]) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        # An installed package has its bytecode; a checkout may not, and may be told not to write any.
        keep = {"PYTHONPYCACHEPREFIX": scratch, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(_run, environment=keep)
        run(_BARE)
        run(_FIRST_FRAME)
        bare = milliseconds(partial(run, _BARE), TRIES)
        base = bare, "a bare pygame window"
        homes = (Path(scratch, f"home {number}") for number in range(TRIES))
        first = statistics.median(
            milliseconds(partial(_run, _FIRST_FRAME, {**keep, "TABLETOP_HOME": str(home)})) for home in homes
        )
        yield Figure("to the library, on the very first run", first, "ms", 3 * bare, *base)
        driver = Driver()
        yield Figure("to the library", _start(driver, run), "ms", 1.5 * bare, *base)
        _fill(games, AT_ONCE)
        few = _start(driver, run), f"with {AT_ONCE} saves"
        for number in (1000, 10_000):
            _fill(games, number)
            yield Figure(
                f"to the library, with {number:,} saves",
                _start(driver, run),
                "ms",
                few[0] * NOISE * number / 1000,
                *few,
            )
            listing = milliseconds(partial(_list_saves, driver))
            yield Figure(
                f"the list of {number:,} saves",
                listing,
                "ms",
                number / 5,
                milliseconds(lambda: list(saves_folder().iterdir())),
                "listing the folder",
            )
            if number == 1000:
                yield from _records(driver, number)
    shutil.rmtree(saves_folder())
    longest = max(
        (Case(game, game.players[-1]).finished(seed) for game in games for seed in range(3)),
        key=lambda match: len(match.steps),
    )
    saves.save(longest, path := saves_folder() / "longest.json")

    def load() -> None:
        Host(shelf.take(path), QuickWorker())

    name = f"loading the longest match ({longest.game.id}, {len(longest.steps):,} steps)"
    yield Figure(
        name, milliseconds(load, 3), "ms", 200, milliseconds(partial(saves.read, path), 3), "reading it"
    )


def _run(code: str, environment: dict[str, str]) -> None:
    subprocess.run(
        [sys.executable, "-c", code], env={**os.environ, **environment}, check=True, stdout=subprocess.DEVNULL
    )


def _start(driver: Driver, run: "partial[None]") -> float:
    """A start after the library has been seen once before, and has read the saves."""
    sprites.cache.clear()
    driver.resize((1280, 720))
    driver.app.go_home()
    driver.settle()
    return milliseconds(partial(run, _FIRST_FRAME), TRIES)


def _fill(games: list[Game], number: int) -> None:
    """Have so many saves."""
    folder = saves_folder()
    for index in range(len(shelf.files()), number):
        if index < len(games):
            match = Case(games[index], games[index].players[0]).finished()
            saves.write(match, seated([None] * match.players), folder / f"{index}.json")
        else:  # with a date of its own, or it would be taken for a copy
            keys = json.loads((folder / f"{index % len(games)}.json").read_bytes())
            keys["saved"] = datetime.fromtimestamp(1.7e9 + 600 * index, UTC).isoformat()
            (folder / f"{index}.json").write_text(json.dumps(keys), encoding="utf-8")


def _records(driver: Driver, number: int) -> Iterator[Figure]:
    frames: list[float] = []

    def frame() -> None:
        driver.wait(0.01)
        driver.app.draw()

    def show() -> None:
        driver.app.push(RecordBook(driver.app))
        while "none" in driver.layout.pieces and driver.scene.wake() <= driver.app.now:
            frames.append(milliseconds(frame))
        driver.app.draw()
        driver.app.scenes.pop()

    (cache_folder() / "summaries.bin").unlink()
    cold, name = milliseconds(show), f"the records of {number:,} saves"
    yield Figure(f"{name}, read for the first time", cold, "ms", None, max(frames), "its longest frame")
    yield Figure(name, milliseconds(show, 3), "ms", 300, cold, "the first time")


def _list_saves(driver: Driver) -> None:
    driver.resize(FULL_HD)
    driver.app.push(SavedMatches(driver.app))
    driver.app.draw()
