"""The real painting process, and the saving thread."""

import os
import sys
import threading
import time
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.lab.bench.frames import delegate, show
from tabletop.stage import sprites
from tabletop.stage.orders import orders
from tabletop.stage.sprites import Coat, Order
from tabletop.store.scribe import scribe
from tabletop.table.layout import Layout
from tabletop.table.looks import Panel
from tabletop.table.pen import Look
from tabletop.table.studio import Rank, Studio

SIZE = (640, 360)


def eventually(holds):
    for _ in range(6000):
        if found := holds():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


@pytest.fixture(scope="module")
def process():
    orders.open(lambda: None)
    studio, orders.studio = orders.studio, None
    with closing(studio):
        yield studio


@pytest.fixture
def driver(process, monkeypatch):
    sprites.cache.clear()
    driver = Driver(SIZE)
    monkeypatch.setattr(orders, "studio", process)
    monkeypatch.setattr(scribe, "on_done", lambda: None)
    delegate(driver.app)
    yield driver
    scribe.finish()
    process.drop()


def arrive(app):
    eventually(lambda: (app.turn([], app.now), not (app.waiting or app.scene.stage.sparing))[1])


def film(driver, game):
    """Frames in the middle and at the end of each beat, and how many looks were painted here in play."""
    driver.sit(game, "human,easy")
    show(driver.app)
    rng, frames, painted = Random(0), [], sprites.cache.painted
    while len(frames) < 24:
        for seconds in (0, 0.11):
            driver.app.now += seconds
            arrive(driver.app)
            frames.append(driver.picture().tobytes())
        if driver.waiting_for() is None:
            driver.tick()
        elif driver.play.table.moves:
            driver.play.act(rng.choice(driver.play.table.moves))
        else:
            driver.play.key("space")
    return frames, sprites.cache.painted - painted


@pytest.mark.parametrize("game", ["hidden-war", "odds-and-evens"])
def test_the_process_paints_all_of_play_and_the_same_pixels_as_the_window_would(driver, game, monkeypatch):
    frames, painted = film(driver, game)
    assert not painted
    monkeypatch.setattr(orders, "studio", None)
    monkeypatch.setattr(scribe, "on_done", None)
    sprites.cache.clear()
    alone, _ = film(Driver(SIZE), game)
    assert [one == other for one, other in zip(frames, alone, strict=True)] == [True] * 24


def test_the_window_helps_to_paint_a_table_that_is_opening(driver):
    driver.sit("hidden-war", "human,easy")
    painted = sprites.cache.painted
    show(driver.app)
    assert sprites.cache.painted > painted


@pytest.mark.parametrize("opened", [False, True])
def test_memory_is_collected_while_a_table_waits_to_open_and_never_in_play(driver, monkeypatch, opened):
    app, collected = driver.app, []
    monkeypatch.setattr(app, "reclaim", lambda: collected.append(app.scene))
    driver.sit("hidden-war", "human,easy")
    if opened:
        show(app)
    collected.clear()
    monkeypatch.setattr(type(orders), "backlog", 99)
    app.held = True
    app.turn([], app.now)
    assert collected == ([] if opened else [app.scene])


def test_a_piece_that_changes_under_its_halo_has_the_new_halo_ordered_too(driver):
    driver.scene.preparing, driver.scene.late = None, []
    driver.scene.anticipate = lambda: None
    stage, port = driver.scene.stage, driver.app.viewport
    arrive(driver.app)
    painted = sprites.cache.painted
    for width in (40, 50):
        page = Layout()
        page.click(page.put("it", Panel((width, 30)), (99, 99)), "a move")
        stage.show(page, 0)
        arrive(driver.app)
        assert (len(stage.strokes(port)), sprites.cache.painted) == (2, painted)


def slow_disk(monkeypatch):
    flushed = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: flushed.wait(60))
    return flushed


def test_nothing_of_a_move_is_drawn_or_heard_until_it_is_on_disk(driver, monkeypatch):
    driver.sit("hidden-war", "human,easy")
    driver.until_move(watch=partial(show, driver.app))
    before, flushed = driver.picture(), slow_disk(monkeypatch)
    driver.sounds.clear()
    driver.play.act("play k")
    eventually(lambda: (driver.app.turn([], driver.app.now + 0.02), not orders.backlog)[1])
    assert (driver.picture(), driver.sounds, driver.app.held) == (before, [], True)
    flushed.set()
    show(driver.app)
    assert driver.picture() != before and driver.sounds
    assert tabletop.load(driver.play.sitting.path).steps == driver.match.steps


def test_while_a_bots_move_waits_the_last_table_is_drawn_and_takes_input(driver, monkeypatch):
    driver.sit("hidden-war", "easy,human")
    show(driver.app)
    last, flushed = driver.layout, slow_disk(monkeypatch)
    eventually(lambda: (driver.app.turn([], driver.app.now + 0.5), scribe.busy)[1])
    controls, before = driver.scene.stage.controls, driver.picture()
    assert controls.layout is last is not driver.layout
    driver.mouse(pygame.MOUSEMOTION, last.pieces["log"].at)
    eventually(lambda: (driver.wait(0.02), driver.picture() != before)[1])
    assert (controls.layout, driver.app.held) == (last, False)
    driver.key("l")
    assert type(driver.scene).__name__ == "Log" and controls.layout is not last and driver.app.waiting
    flushed.set()


def test_a_save_that_fails_in_its_thread_is_told_of(driver, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("a file, where the folder should be")
    driver.sit("hidden-war", "human,easy")
    show(driver.app)
    assert "Saving resumes when it can" in driver.app.notice


def test_what_was_painted_for_one_viewer_comes_no_sooner_for_another(driver):
    def there(viewer):
        return orders.place(Order(Panel((31, 7)), 1), viewer, Rank.NOW)

    eventually(lambda: (orders.collect(), there(0))[1])
    assert not there(1) and not there(None)
    eventually(lambda: (orders.collect(), there(None))[1])
    assert there(2)


def test_nor_does_one_that_the_window_took_over_or_any_part_of_it(driver):
    plain, dim = (Order(Panel((33, 7)), 1, coat=coat) for coat in (Coat.PLAIN, Coat.DIM))
    orders.place(dim, 0, Rank.NOW)
    orders.take_over(dim, 0)
    assert sprites.cache.has(dim, 0) and not orders.owes(dim, 0)
    assert not sprites.cache.has(dim, 1) and not sprites.cache.has(plain, 1)


def test_a_look_that_cannot_be_sent_is_painted_in_place(driver):
    @dataclass(frozen=True)
    class Local(Look):
        size = (8, 8)

        def paint(self, pen):
            pen.rect(pen.box, "#ff0000")

    assert not orders.place(Order(Local(), 1), None, Rank.NOW)
    orders.collect()
    assert sprites.cache.surfaces[Order(Local(), 1)].get_at((4, 4)) == (255, 0, 0, 255)


def test_when_the_process_dies_the_table_is_painted_in_place_and_another_starts(driver, process):
    driver.sit("versus", "human,easy")
    process._process.kill()
    painted = sprites.cache.painted
    show(driver.app)
    assert driver.app.drew and sprites.cache.painted > painted
    eventually(lambda: (orders.collect(), orders.taken)[1])


@pytest.mark.skipif(os.name != "posix", reason="a script stands in for the built app")
def test_a_built_app_serves_as_its_own_painter(tmp_path, monkeypatch):
    app = tmp_path / "Tabletop"
    app.write_text(f"#!{sys.executable}\nfrom tabletop.cli import windowed\nwindowed()\n")
    app.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(app))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with closing(Studio(lambda: None)) as studio:
        studio.ask("sum", partial(sum, [1, 2]), Rank.NOW)
        assert eventually(studio.results) == [("sum", 3)]


def test_a_job_that_is_withdrawn_is_not_done(tmp_path):
    with closing(Studio(lambda: None)) as studio:
        studio.ask("busy", partial(time.sleep, 0.5), Rank.NOW)
        for name in ("withdrawn", "kept"):
            studio.ask(name, (tmp_path / name).touch, Rank.NOW)
        studio.withdraw("withdrawn")
        eventually(lambda: (studio.results(), not studio.owed)[1])
    assert (tmp_path / "kept").exists() and not (tmp_path / "withdrawn").exists()


def test_the_most_pressing_job_is_done_first_and_one_that_fails_gives_nothing():
    with closing(Studio(lambda: None, partial(time.sleep, 0.3))) as studio:
        studio.ask("later", partial(str, 1), Rank.LATER)
        studio.ask("wrong", partial(int, "x"), Rank.SOON)
        studio.ask("hurried", partial(str, 2), Rank.LATER)
        studio.ask("hurried", partial(str, 2), Rank.NOW)
        results = []
        eventually(lambda: (results.extend(studio.results()), not studio.owed)[1])
    assert results == [("hurried", "2"), ("wrong", None), ("later", "1")]
