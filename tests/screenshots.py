"""Draws the README's pictures: `python -m tests.screenshots`."""

import time
from pathlib import Path

import tabletop
from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.checks.suite import sandbox
from tabletop.checks.teaching import follow_lesson
from tabletop.engine.catalog import find
from tabletop.host.lessons import Lesson
from tabletop.scenes.play.lesson import Learn

ROOT = Path(__file__).parents[1]


def pictures():
    driver = Driver(newcomer=True)
    driver.settle()
    yield "library", driver.picture()

    lesson = Lesson.of(find("bluffers-park"))
    match = tabletop.Match(lesson.game, options=lesson.script.options)
    for move in lesson.moves[: lesson.moves.index("call")]:
        match.play(move)
    driver.sit(match, "human,hard", ["Ada"])
    driver.wait(1)
    yield "table", driver.picture()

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
        for name, picture in pictures():
            picture.save(ROOT / "docs" / f"{name}.png", optimize=True)
