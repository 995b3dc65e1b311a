"""What the app costs the machine: processor time at rest, and memory."""

import threading
import time
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

import psutil
import pygame

from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import Game
from tabletop.lab.bench.figure import Figure
from tabletop.lab.bench.frames import FULL_HD, LATE, seat

SETTLE, REST = 3.0, 8.0  # seconds
REPEATS = 50
DRIFT = 15  # megabytes that the allocator may wander by


def at_rest(game: Game) -> Iterator[Figure]:
    """The real loop, at a table where a person is to move and a bot's process is waiting."""
    driver = Driver(FULL_HD, Worker())
    driver.sit(game.id, ",".join(["human", *["hard"] * (game.players[-1] - 1)]))
    driver.until_move()
    app, present = driver.app, driver.app.window.present
    driver.play.stage.motion.finish()
    frames: list[float] = []
    marks: list[tuple[float, float]] = []

    def count() -> None:
        present()
        frames.append(time.perf_counter())

    def watch() -> None:
        for pause in (SETTLE, REST):
            time.sleep(pause)
            marks.append((time.perf_counter(), _processor_seconds()))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    app.window.present = count  # type: ignore[method-assign]
    threading.Thread(target=watch, daemon=True).start()
    app.run(lambda: None)
    (began, before), (ended, after) = marks
    drawn = sum(began < frame < ended for frame in frames)
    yield Figure(f"frames in {REST:g} s at rest", drawn, "", 0, len(frames) - drawn, "before and after")
    idle = _processor_seconds()
    time.sleep(1)
    asleep = 100 * (_processor_seconds() - idle), "a sleeping process"
    yield Figure("at rest, with the bots' process", 100 * (after - before) / (ended - began), "%", 1, *asleep)


def memory(games: list[Game]) -> Iterator[Figure]:
    driver, rng = Driver(FULL_HD), Random(0)
    driver.app.draw()
    base = _megabytes(driver), "with only the library open"
    for game in games:
        seat(driver, game, LATE)
        driver.app.tidy()
    yield Figure(f"memory after opening {len(games)} games", _megabytes(driver), "MB", 300, *base)

    def play(matches: int) -> None:
        for game in islice(cycle(games), matches):
            seat(driver, game, 0.9)
            driver.app.tidy()
            while driver.until_move(watch=driver.app.draw):
                driver.play.act(rng.choice(driver.match.moves()))

    def resize(times: int) -> None:
        for _ in range(times):
            driver.resize((rng.randrange(1024, 1920), rng.randrange(640, 1080)))
            driver.app.draw()
        driver.resize(FULL_HD)
        driver.app.draw()

    for name, work in (("matches", play), ("resizes", resize)):
        work(len(games))  # until the caches are full
        driver.app.go_home()
        before = _megabytes(driver)
        work(REPEATS)
        driver.app.go_home()
        yield Figure(
            f"memory after {REPEATS} more {name}",
            _megabytes(driver),
            "MB",
            before + DRIFT,
            before,
            "before them",
        )


def _processor_seconds() -> float:
    children = (child.cpu_times() for child in psutil.Process().children())
    return time.process_time() + sum(spent.user + spent.system for spent in children)


def _megabytes(driver: Driver) -> float:
    """Once the app has come to rest."""
    driver.app.tidy()
    return psutil.Process().memory_info().rss / 1e6
