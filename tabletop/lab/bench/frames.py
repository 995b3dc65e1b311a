"""Frame times: each game is played through the real scenes against real bots, sixty frames to the second."""

import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

import pygame

from tabletop.bots.worker import Worker
from tabletop.checks.case import Case
from tabletop.checks.driver import Driver, How
from tabletop.engine.catalog import Game
from tabletop.host.sharing import Wait
from tabletop.lab.bench.figure import Figure, milliseconds, percentile
from tabletop.scenes.app import FRAME_RATE, LULL
from tabletop.stage import sprites
from tabletop.table.geometry import Point, between

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
DRAG_FRAMES = 24
THOUGHT = 0.6  # seconds that the player takes over a move
LATE = 0.6  # how far through a match the second stretch begins, when the table is full


class _Enough(Exception):
    pass


class Camera(Driver):
    """A driver that draws every frame that the app would, and times it."""

    clock = staticmethod(time.perf_counter)

    def __init__(self, size: tuple[int, int]) -> None:
        self.frames: list[tuple[float, bool]] = []  # milliseconds, and whether a look was first painted in it
        self._until = 0
        super().__init__(size, Worker())

    def wait(self, seconds: float) -> None:
        end = self.app.now + seconds
        self._frame()
        while self.app.now < end:
            until = min(end, self.app.wake())
            if until > self.app.now + LULL:
                self.app.tidy()
            self.app.now = max(self.app.now, until - 1 / FRAME_RATE)
            self._frame()

    def carry(self, start: Point, end: Point) -> None:
        for frame in range(DRAG_FRAMES + 1):
            self.mouse(pygame.MOUSEMOTION, between(start, end, frame / DRAG_FRAMES))

    def film(self, frames: int) -> None:
        """Play at random until so many more frames have been drawn, or the match ends."""
        self._until, rng = len(self.frames) + frames, Random(0)
        with suppress(_Enough):
            while self.until_move():
                self.make(rng.choice(self.match.moves()))

    def tick(self) -> None:
        if self.play.laptop.wait is Wait.BOT and not self.app.worker.answer():
            time.sleep(1 / FRAME_RATE)  # the bot thinks by the real clock
        super().tick()

    def make(self, move: str, how: How = "drag", power: int = 0) -> None:
        self.wait(THOUGHT)
        super().make(move, how, power)

    def _frame(self) -> None:
        events = pygame.event.get()
        resting = not events and self.scene.wake() > self.app.now + 1 / FRAME_RATE
        painted, began = sprites.cache.painted, self.clock()
        self.app.step(events, self.app.now + 1 / FRAME_RATE)
        self.app.draw()
        drawn, fresh = self.clock(), sprites.cache.painted != painted
        self.app.prepare(began + 0.6 / FRAME_RATE, self.clock)
        if not resting and self.clock() - began > 1 / FRAME_RATE:  # painting ahead has held the next frame up
            self.frames.append((1000 * (self.clock() - began), True))
        if not resting or fresh:
            self.frames.append((1000 * (drawn - began), fresh))
        if len(self.frames) >= self._until:
            raise _Enough


def seat(camera: Driver, game: Game, part: float = 0) -> float:
    """Open a game for its most seats, so far through a match. Returns the milliseconds to its first frame."""
    case = Case(game, game.players[-1])
    steps = case.finished().steps if part else []
    match = case.match(1, [move for _, move in steps[: int(part * len(steps))]])

    def show() -> None:
        camera.sit(match, ",".join(["human", *["hard"] * (case.players - 1)]))
        camera.app.draw()

    return milliseconds(show)


def figures(games: list[Game], frames: int) -> Iterator[Figure]:
    for size, name, most in ((FULL_HD, "1080p", 8), (FOUR_K, "4K", 16)):
        camera = Camera(size)
        blank = camera.app.window.surface.copy()

        def blit() -> None:
            camera.app.window.surface.blit(blank, (0, 0))  # noqa: B023
            camera.app.window.present()  # noqa: B023

        base = milliseconds(blit, 50), "one blit and flip"
        for game in games:
            camera.frames.clear()
            opening = seat(camera, game)
            if size == FULL_HD:
                camera.film(frames // 2)
            seat(camera, game, LATE)
            camera.film(frames // (2 if size == FULL_HD else 4))
            every = [spent for spent, _ in camera.frames]
            moving = [spent for spent, painted in camera.frames if not painted]
            yield Figure(
                f"{game.id}: a moving frame at {name}, p99", percentile(moving, 0.99), "ms", most, *base
            )
            if size == FULL_HD:
                yield Figure(f"{game.id}: any frame, p99", percentile(every, 0.99), "ms", None, *base)
                yield Figure(f"{game.id}: the slowest frame", max(every), "ms", 50, *base)
                yield Figure(f"{game.id}: opening it", opening, "ms", 300, *base)
        camera.app.worker.close()
