"""Draws the README's animation and pictures: `python -m tests.screenshots`."""

import os
import time
from math import dist, pi, sin
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

import tabletop
from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.checks.suite import sandbox
from tabletop.checks.teaching import follow_lesson
from tabletop.engine.catalog import find
from tabletop.scenes.play.lesson import Learn
from tabletop.table.geometry import between
from tabletop.table.theme import NIGHT
from tests.phones.browsing import chromium, gather
from tests.phones.calling import laptop

ROOT = Path(__file__).parents[1]
FILM, FRAME = (880, 495), 0.07
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


class Camera(Driver):
    """Plays at a person's speed, and films it, pointer and all."""

    def __init__(self):
        super().__init__(FILM, Worker())
        self.frames, self.pointer = [], (900, 400)

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / FRAME))):
            super().wait(FRAME)
            frame, (x, y) = self.picture(), self.app.viewport.to_pixels(self.pointer)
            ImageDraw.Draw(frame).polygon([(x + a, y + b) for a, b in ARROW], "white", "black")
            self.frames.append(frame)

    def tick(self):
        time.sleep(0.05)  # for the bots' process
        super().tick()

    def mouse(self, kind, point, button=1):
        start, steps = self.pointer, round(dist(self.pointer, point) / 60)
        for step in range(1, steps + 1):
            self.pointer = between(start, point, sin(step / steps * pi / 2))
            super().mouse(pygame.MOUSEMOTION, self.pointer)
        self.pointer = point
        super().mouse(kind, point, button)


def film(path):
    """Two tricks of Hidden War against the hard bot."""
    camera, player = Camera(), tabletop.bot("medium", seed=3)
    camera.sit("hidden-war", "human,hard", ["Ada"])
    while camera.until_move() and "3 of" not in camera.play.host.story.state.progress():
        moves = camera.moves
        camera.make("challenge" if "challenge" in moves else player.choose(camera.match.view(0)))
    camera.wait(1)
    camera.app.worker.close()
    sample = Image.new("RGB", (FILM[0], FILM[1] * 8))
    for number, frame in enumerate(camera.frames[:: len(camera.frames) // 8 + 1]):
        sample.paste(frame, (0, FILM[1] * number))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in camera.frames)
    first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def ways():
    def begun():
        match = tabletop.Match("hidden-war")
        for move in ("play j", "claim q"):
            match.play(move)
        return match

    names = ["Ada", "Ben"]
    driver = Driver.at_table(begun(), "human,human", names=names)
    driver.wait(1)
    yield "passing", driver.picture()

    driver = Driver.at_table(begun(), "human,human", names=names, beside=True)
    driver.until_move()
    driver.key("p")
    driver.wait(1)
    yield "side-by-side", driver.picture()

    driver, picture = laptop(begun(), "human,human", names), Image.new("RGB", (1280, 720), NIGHT)
    with chromium() as browser:
        ada, ben = gather(browser, driver)
        driver.until_move()
        ada.tap("Whole table")
        for left, phone in ((16, ada), (994, ben)):
            phone.picture(shot := Path(os.environ["TABLETOP_HOME"], "phone.png"))
            ImageDraw.Draw(picture).rounded_rectangle((left - 9, 106, left + 279, 614), 20, "#48525c")
            picture.paste(Image.open(shot).resize((270, 480), Image.Resampling.LANCZOS), (left, 120))
        driver.wait(1)
        picture.paste(driver.picture().resize((672, 378), Image.Resampling.LANCZOS), (304, 171))
    driver.app.dismiss_phones()
    yield "phones", picture


def pictures():
    driver = Driver(newcomer=True)
    driver.settle()
    yield "library", driver.picture()

    pages = []
    driver.app.preferences.names = ["Ada"]
    driver.app.go(Learn(driver.app, find("horsepower")))
    follow_lesson(driver, lambda _: pages.append(driver.picture()))
    yield "lesson", pages[2]

    driver.sit(tabletop.load(ROOT / "saves" / "hidden-war-finished.json"), "human,medium", ["Ada"])
    driver.app.worker = Worker()
    for key in ("Look back", "mark 12"):
        driver.wait(1)
        driver.click(key)
    while driver.scene._report.done < 1:
        time.sleep(0.5)
        driver.wait(0.5)
    driver.app.worker.close()
    driver.wait(1)
    driver.scene.stage.controls.pointer = None
    yield "review", driver.picture()


if __name__ == "__main__":
    with sandbox():
        film(ROOT / "docs" / "play.gif")
        for name, picture in (*pictures(), *ways()):
            picture.save(ROOT / "docs" / f"{name}.png", optimize=True)
