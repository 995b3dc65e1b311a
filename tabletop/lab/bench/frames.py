"""Frame times: each game is played through the real scenes against real bots, sixty frames to the second."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from math import inf
from random import Random

import psutil
import pygame

from tabletop.bots.worker import Worker
from tabletop.checks.case import Case
from tabletop.checks.driver import Driver, How
from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.host.sharing import Wait
from tabletop.lab.bench.figure import Figure, milliseconds, percentile
from tabletop.scenes.app import FRAME_RATE, LULL, PRESSES, App, wait_for_events
from tabletop.stage import sprites
from tabletop.stage.orders import orders
from tabletop.store.scribe import scribe
from tabletop.table.geometry import Point, between

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
FRAME = 1 / FRAME_RATE
DRAG_FRAMES = 24
THOUGHT, REACH = 0.6, 0.15  # seconds that the player takes over a move, and on a piece before pressing it
LATE = 0.6  # how far through a match the second stretch begins, when the table is full
IDLE_TURN = 1.0  # milliseconds; a quicker turn that draws nothing is no frame


class _Enough(Exception):
    pass


class Camera(Driver):
    """A driver that takes every turn that the app's loop would, and times it. All times are milliseconds.

    It passes over idle time only while nothing is being painted or saved, which goes by the real clock.
    """

    clock = staticmethod(time.perf_counter)

    def __init__(self, size: tuple[int, int]) -> None:
        self.frames: list[tuple[float, bool]] = []  # with whether the loop itself painted a look
        self.inputs: list[float] = []  # from the turn that takes a press or a release, until all of it shows
        self.beats: list[float] = []  # how long each other change of the table was kept from the screen
        self._unshown: float | None = None  # since when an input has waited
        self._kept: float | None = None  # and a beat
        self._until = inf
        super().__init__(size, Worker())
        delegate(self.app)

    def wait(self, seconds: float) -> None:
        end = self.app.now + seconds
        self._frame()
        while self.app.now < end or self.app.held:
            if not (self.app.waiting or orders.backlog):
                until = min(end, self.app.wake())
                if until > self.app.now + LULL:
                    self.frames.append((self._timed(self.app.tidy), False))
                self.app.now = max(self.app.now, until - FRAME)
            self._frame()

    def carry(self, start: Point, end: Point) -> None:
        for frame in range(DRAG_FRAMES + 1):
            self.mouse(pygame.MOUSEMOTION, between(start, end, frame / DRAG_FRAMES))

    def mouse(self, kind: int, point: Point, button: int = 1) -> None:
        if kind == pygame.MOUSEBUTTONDOWN:
            super().mouse(pygame.MOUSEMOTION, point)
            self.wait(REACH)
        super().mouse(kind, point, button)

    def film(self, frames: int) -> None:
        """Play at random until so many more frames have been drawn, or the match ends."""
        self._until, rng = len(self.frames) + frames, Random(0)
        with suppress(_Enough):
            while self.until_move():
                self.make(rng.choice(self.match.moves()))
        self._until, self._unshown, self._kept = inf, None, None

    def waiting_for(self) -> Wait | str | None:
        while self.app.waiting:  # nobody acts on what they have not seen
            self._frame()
        return super().waiting_for()

    def tick(self) -> None:
        if self.play.laptop.wait is Wait.BOT and not self.app.worker.answer():
            time.sleep(FRAME)  # the bot thinks by the real clock
        super().tick()

    def make(self, move: str, how: How = "drag", power: int = 0) -> None:
        self.wait(THOUGHT)
        super().make(move, how, power)

    def _timed(self, work: Callable[[], None]) -> float:
        began = self.clock()
        work()
        return 1000 * (self.clock() - began)

    def _frame(self) -> None:
        """One turn of the loop, and the time until the next."""
        app, events, began = self.app, pygame.event.get(), time.perf_counter()
        painted, layout = sprites.cache.painted, self.layout
        if self._unshown is None and any(event.type in PRESSES for event in events):
            self._unshown = began
        spent = self._timed(lambda: app.turn(events, app.now))
        if app.drew or spent > IDLE_TURN:
            self.frames.append((spent, sprites.cache.painted != painted))
        if self._kept is None and self._unshown is None and self.layout is not layout:
            self._kept = began
        if self._kept is not None and not app.waiting:
            self.beats.append(1000 * (began - self._kept))
            self._kept = None
        if self._unshown is not None and not (app.waiting or self.scene.stage.sparing):
            self.inputs.append(1000 * (max(began, app.drawn_at) - self._unshown))
            self._unshown = None
        if len(self.frames) >= self._until:
            raise _Enough
        self._pause(began)

    def _pause(self, began: float) -> None:
        app = self.app
        if app.held:
            for event in wait_for_events(began + FRAME):
                pygame.event.post(event)
        elif app.hurried:
            app.now += time.perf_counter() - began
        else:
            while (orders.backlog or scribe.busy) and time.perf_counter() < began + FRAME:
                time.sleep(0.001)
            app.now += FRAME


def delegate(app: App) -> None:
    """Start the painting process, and wait until it is idle."""
    app.delegate()
    while not orders.taken or orders.backlog:
        if not orders.studio or orders.studio.given_up:
            raise ValueError("the painting process will not start")
        time.sleep(FRAME)
        orders.collect()


def show(app: App) -> None:
    """Go on to the first frame of what has just been laid out, with the clock standing."""
    app.turn([], app.now)
    while app.waiting:
        app.turn(wait_for_events(time.perf_counter() + FRAME), app.now)


def megabytes() -> float:
    """The resident size of this process and of those that it has started."""
    own = psutil.Process()
    return sum(process.memory_info().rss for process in (own, *own.children())) / 1e6


def match_of(game: Game, part: float) -> Match:
    """A match for the most seats, so far through."""
    moves = _moves(game) if part else []
    return Case(game, game.players[-1]).match(1, moves[: int(part * len(moves))])


@cache
def _moves(game: Game) -> list[str]:
    return [move for _, move in Case(game, game.players[-1]).finished().steps]


def seat(driver: Driver, match: Match) -> float:
    """Open a match against hard bots. Returns the milliseconds to its first frame."""

    def open_it() -> None:
        driver.sit(match, ",".join(["human", *["hard"] * (match.players - 1)]))
        show(driver.app)

    return milliseconds(open_it)


def figures(games: list[Game], frames: int) -> Iterator[Figure]:
    for size, named, film in ((FULL_HD, "1080p", _at_full_hd), (FOUR_K, "4K", _at_4k)):
        camera = Camera(size)
        with closing(camera.app):
            base, sizes = (_blit(camera), "one blit and flip"), [megabytes()]
            for game in games:
                for name, value, most in film(camera, game, frames):
                    yield Figure(f"{game.id}: {name}", value, "ms", most, *base)
                sizes.append(megabytes())
            name = f"memory of all processes at {named}, at its highest"
            yield Figure(name, max(sizes), "MB", 350, sizes[0], "before the first game")


def _blit(camera: Camera) -> float:
    window, blank = camera.app.window, camera.app.window.surface.copy()

    def blit() -> None:
        window.surface.blit(blank, (0, 0))
        window.present()

    return milliseconds(blit, 50)


def _at_full_hd(camera: Camera, game: Game, frames: int) -> Iterator[tuple[str, float, float | None]]:
    openings = []
    for _ in range(2):
        camera.app.go_home()
        show(camera.app)
        camera.wait(THOUGHT)
        openings.append(seat(camera, match_of(game, 0)))
    camera.frames, camera.inputs, camera.beats = [], [], []
    camera.film(frames // 2)
    seat(camera, match_of(game, LATE))
    camera.film(frames // 2)
    every = [spent for spent, _ in camera.frames]
    yield "a moving frame at 1080p, p99", _moving(camera), 8
    yield "any frame, p99", percentile(every, 0.99), 10
    yield "the slowest frame", max(every), 33
    yield "opening it", openings[0], 200
    yield "opening it again", openings[1], 100
    yield "the slowest input to show", max(camera.inputs, default=0), 2000 * FRAME
    yield "the longest wait of a beat", max(camera.beats, default=0), None


def _at_4k(camera: Camera, game: Game, frames: int) -> Iterator[tuple[str, float, float | None]]:
    seat(camera, match_of(game, LATE))
    camera.frames = []
    camera.film(frames // 4)
    yield "a moving frame at 4K, p99", _moving(camera), 16
    yield "any frame at 4K, p99", percentile([spent for spent, _ in camera.frames], 0.99), 1000 * FRAME


def _moving(camera: Camera) -> float:
    return percentile([spent for spent, painted in camera.frames if not painted], 0.99)
