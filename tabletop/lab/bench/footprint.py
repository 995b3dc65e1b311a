"""What the app costs the machine: processor time at rest, and memory."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from random import Random

import psutil
import pygame

from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import Game
from tabletop.host.sharing import Wait
from tabletop.lab.bench.figure import Figure
from tabletop.lab.bench.frames import FRAME, FULL_HD, LATE, delegate, match_of, megabytes, seat, show
from tabletop.scenes.app import LULL
from tabletop.stage import sprites

SETTLE, REST = 3.0, 8.0  # seconds
REPEATS, NUDGES = 50, 8
WATCHED = 8  # beats and moves that are drawn of each match, besides its end
DRIFT = 15  # megabytes that the allocator may wander by


def at_rest(game: Game) -> Iterator[Figure]:
    """The real loop, at a table where a person is to move and the other processes are waiting."""
    driver = Driver(FULL_HD, Worker())
    driver.sit(game.id, ",".join(["human", *["hard"] * (game.players[-1] - 1)]))
    driver.until_move()
    app, present = driver.app, driver.app.window.present
    driver.play.stage.motion.finish()
    frames: list[float] = []
    marks: list[tuple[float, float]] = []
    nudges: list[float] = []

    def count() -> None:
        present()
        frames.append(time.perf_counter())

    def watch() -> None:
        for pause in (SETTLE, REST):
            time.sleep(pause)
            marks.append((time.perf_counter(), _processor_seconds()))
        for number in range(NUDGES):  # round about the moment of tidying, and so some fall within it
            nudges.append(time.perf_counter())
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, scancode=0))
            time.sleep(0.8 * LULL + FRAME + 0.004 * number)
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    app.window.present = count  # type: ignore[method-assign]
    threading.Thread(target=watch, daemon=True).start()
    app.run(lambda: None)
    (began, before), (ended, after) = marks
    drawn = sum(began < frame < ended for frame in frames)
    yield Figure(f"frames in {REST:g} s at rest", drawn, "", 0, len(frames) - drawn, "before and after")
    waits = [1000 * (min(frame for frame in frames if frame > nudge) - nudge) for nudge in nudges]
    name = "an input in a lull, until it shows"
    yield Figure(name, max(waits), "ms", 2000 * FRAME, waits[0], "after a long rest")
    idle = _processor_seconds()
    time.sleep(1)
    asleep = 100 * (_processor_seconds() - idle), "a sleeping process"
    yield Figure("at rest, with the bots' process", 100 * (after - before) / (ended - began), "%", 1, *asleep)


def memory(games: list[Game]) -> Iterator[Figure]:
    """Of the window's process and the painter's together."""
    driver = Driver(FULL_HD)
    with closing(driver.app):
        delegate(driver.app)
        yield from _memory(driver, games)


def _memory(driver: Driver, games: list[Game]) -> Iterator[Figure]:
    rng = Random(0)

    def draw() -> None:
        driver.scene.preparing = None  # most of what it would paint is never reached
        show(driver.app)

    draw()
    base = _megabytes(driver), "with only the library open"
    for game in games:
        seat(driver, match_of(game, LATE))
        driver.app.tidy()
    yield Figure(f"memory after opening {len(games)} games", _megabytes(driver), "MB", 300, *base)

    def play(matches: int) -> None:
        for game in islice(cycle(games), matches):
            seat(driver, match_of(game, 0.9))
            for _ in range(WATCHED):
                if (waiting := driver.waiting_for()) is Wait.MOVE:
                    driver.play._move(rng.choice(driver.match.moves()))
                elif waiting != "Outcome":
                    driver.go_on() if waiting else driver.tick()
                draw()
            seat(driver, match_of(game, 1))
            driver.app.tidy()

    def resize(times: int) -> None:
        for _ in range(times):
            driver.resize((rng.randrange(1024, 1920), rng.randrange(640, 1080)))
            draw()
        driver.resize(FULL_HD)
        draw()

    for name, work, first in (("matches", play, len(games)), ("resizes", resize, 8)):
        work(first)  # until the caches are full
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
    driver.app.reclaim()
    sprites.release_memory()
    driver.app.tidy()
    delegate(driver.app)
    return megabytes()
