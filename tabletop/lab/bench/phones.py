"""Nine phones at the real loop. They are bare sockets, so a browser's drawing is not counted."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import psutil
import pygame

from tabletop.checks.driver import Driver
from tabletop.lab.bench import callers
from tabletop.lab.bench.figure import Figure, percentile
from tabletop.lab.bench.footprint import REST, SETTLE
from tabletop.lab.bench.frames import FULL_HD, IDLE_TURN, delegate
from tabletop.scenes.play.ways import invite_phones

GAME = "last-glass"


class Laptop:
    """The app in its own loop, which starts a new match whenever one ends. Times are by `perf_counter`."""

    def __init__(self) -> None:
        self.driver = Driver(FULL_HD)
        self.app, self._turn = self.driver.app, self.driver.app.turn
        self.frames: list[tuple[float, float]] = []  # milliseconds: in all, and without the phones' part
        self.shown: list[float] = []  # when each change of the match was first drawn
        self._spent, self._drawn = 0.0, 0
        delegate(self.app)
        room = invite_phones(self.app)
        assert room
        self.room, room.eager = room, True
        for name in ("hear", "tell"):
            setattr(room, name, partial(self._timed, getattr(room, name)))
        self.app.turn = self._timed_turn  # type: ignore[method-assign]
        self._sit()

    def _sit(self) -> None:
        self.driver.sit(GAME, ",".join(["human"] * callers.PHONES))

    def _timed(self, work: Callable[[], None]) -> None:
        began = time.perf_counter()
        work()
        self._spent += time.perf_counter() - began

    def _timed_turn(self, events: list[pygame.event.Event], now: float) -> None:
        began, self._spent = time.perf_counter(), 0
        self._turn(events, now)
        spent, play = time.perf_counter() - began, self.driver.play
        if not self.room.gathering and (self.app.drew or 1000 * spent > IDLE_TURN):
            self.frames.append((1000 * spent, 1000 * (spent - self._spent)))
        steps = play.host.beats[play.laptop.public.at].steps
        if self.app.drew and not self.app.waiting and steps != self._drawn:
            self._drawn = steps
            self.shown.append(self.app.drawn_at)
        if play.host.over and self.app.scene is not play:
            self._sit()


def figures() -> Iterator[Figure]:
    laptop, found, rests = Laptop(), dict[str, Any](), list[tuple[float, float]]()

    def watch() -> None:
        command = [sys.executable, "-P", "-m", callers.__name__, laptop.room.url]
        try:
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as phones:
                assert phones.stdout
                found.update(json.loads(phones.stdout.readline()), frames=list(laptop.frames))
                time.sleep(2 * SETTLE)
                own = psutil.Process()
                ours = [own, *(child for child in own.children() if child.pid != phones.pid)]
                for process in ours:
                    process.cpu_percent()
                time.sleep(REST)
                rests.extend((process.cpu_percent(), process.memory_info().rss / 1e6) for process in ours)
        finally:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    threading.Thread(target=watch, daemon=True).start()
    laptop.app.run(lambda: None)
    on_phones = [1000 * (last - tapped) for tapped, last in found["moves"]]
    drawn = [1000 * (min(t for t in laptop.shown if t > tapped) - tapped) for tapped, _ in found["moves"]]
    everywhere = percentile(list(map(max, on_phones, drawn)), 0.95)
    yield Figure(
        "phones: a tap on every screen, p95",
        everywhere,
        "ms",
        100,
        percentile(on_phones, 0.95),
        "on the phones",
    )
    yield Figure(
        "phones: joining, the slowest", max(found["joins"]), "ms", 1000, min(found["joins"]), "the quickest"
    )
    yield Figure(
        "phones: joining, the most sent",
        max(found["sizes"]) / 1e3,
        "kB",
        1500,
        found["page"] / 1e3,
        "the page alone",
    )
    whole, own = (percentile(part, 0.99) for part in zip(*found["frames"], strict=True))
    yield Figure("phones: any frame, p99", whole, "ms", 10, own, "without the phones' part")
    shares, sizes = zip(*rests, strict=True)
    yield Figure("phones: at rest", sum(shares), "%", 1, shares[0], "the window's process")
    yield Figure("phones: memory of all processes", sum(sizes), "MB", 350, sizes[0], "the window's process")
