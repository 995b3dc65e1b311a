"""What can go wrong round a match, and that none of it loses anything."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
import pygame
import pytest

import tabletop
from tabletop.bots import worker as workers
from tabletop.checks.driver import Driver
from tabletop.scenes.menus.library import Library
from tabletop.scenes.play.table import Play
from tabletop.stage import album
from tabletop.stage.sound import Speaker
from tabletop.store import shelf
from tabletop.table.looks import Panel
from tests.bots.test_levels import answer
from tests.matches import played
from tests.scenes.test_play import DEALT, moves, seated_at

# Plays as fast as it can save, so that most kills fall within a write. It reports each move before making it.
RACE = """
import os, random, signal, sys, time
from tabletop import Match
from tabletop.store import shelf
from tabletop.engine.players import seated
from tabletop.checks.driver import QuickWorker
from tabletop.host.host import Host

rng = random.Random(0)
for trial in range(200):
    told, tell = os.pipe()
    if (child := os.fork()) == 0:
        sitting = shelf.Sitting.new(Match("odds-and-evens", seed=trial), seated(["easy"] * 2))
        sitting.path = sitting.path.with_name(f"{trial}.json")
        host = Host(sitting, QuickWorker())
        while not host.over:
            os.write(tell, b"%8d" % len(sitting.match.steps))
            host.move_bot()
        os._exit(0)
    os.close(tell)
    reports = os.read(told, 8)
    time.sleep(rng.uniform(0, 0.01))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    print(trial, int((reports + os.read(told, 1 << 16))[-8:]))
    os.close(told)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork and signals")


def eventually(holds):
    for _ in range(3000):
        if found := holds():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


@posix
def test_killed_at_200_random_moments_the_save_opens_at_most_one_move_behind(home):
    reports = subprocess.check_output([sys.executable, "-c", RACE], text=True).splitlines()
    assert len(reports) == len(shelf.files()) == 200
    for trial, steps_before_the_last_move in map(str.split, reports):
        assert len(tabletop.load(home / "saves" / f"{trial}.json").steps) >= int(steps_before_the_last_move)


def test_no_worker_or_painter_outlives_a_killed_window():
    window = subprocess.Popen(
        [sys.executable, "-m", "tabletop", "play", "hidden-war", "--seats", "hard,hard"]
    )
    try:
        children = eventually(lambda: (found := psutil.Process(window.pid).children())[1:] and found)
    finally:
        window.kill()
        window.wait()
    for child in children:
        assert eventually(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)  # noqa: B023


@posix
def test_a_worker_that_hangs_is_replaced(monkeypatch):
    worker, view = workers.Worker(), tabletop.Match("hidden-war").view(0)
    try:
        hung = worker.start()
        hung.send_signal(signal.SIGSTOP)
        worker.ask("easy", 7, view)
        monkeypatch.setattr(worker, "_asked", time.perf_counter() - workers.PATIENCE - 1)
        assert answer(worker) == tabletop.bot("easy", seed=7).choose(view)
        assert hung.poll() is not None
    finally:
        worker.close()


def test_a_folder_that_cannot_be_written_is_told_once_and_saving_resumes(home):
    home.mkdir()
    (home / "saves").write_text("a file stands where the folder should")
    driver = Driver.at_table(played("versus", DEALT), "human,easy", (640, 360))
    assert "Saving resumes when it can" in driver.app.notice
    driver.until_move()
    driver.wait(60)
    driver.make("put 1 1")
    assert not driver.app.notice
    (home / "saves").unlink()
    driver.make("put 2 1")
    assert tabletop.load(driver.play.sitting.path).steps == driver.match.steps


def test_leaving_a_match_that_could_not_be_saved_tries_once_more(home):
    home.mkdir()
    (home / "saves").write_text("")
    driver = seated_at("hidden-war")
    driver.make("play k")
    (home / "saves").unlink()
    driver.key("escape")
    assert tabletop.load(driver.play.sitting.path).steps == [(0, "play k")]


def test_two_windows_on_one_match_keep_both_lines_of_play():
    first = seated_at("hidden-war")
    second = shelf.take(first.play.sitting.path)
    second.match.play("play 2")
    assert not second.save()
    first.make("play k")
    assert "Another window" in first.app.notice
    assert sorted(tabletop.load(path).steps for path, _ in shelf.files()) == [
        [(0, "play 2")],
        [(0, "play k")],
    ]


def test_a_save_dropped_on_the_window_opens_and_anything_else_is_refused(tmp_path):
    driver = Driver((640, 360))
    driver.post(pygame.DROPFILE, file=__file__)
    assert (type(driver.scene), "test_faults.py is not valid JSON" in driver.app.notice) == (Library, True)
    tabletop.save(played("hidden-war", "play k"), tmp_path / "Mailed.JSON")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "Mailed.JSON"))
    assert (type(driver.app.scenes[0]), moves(driver)) == (Play, ["play k"])


def test_a_match_goes_on_in_a_tiny_window_and_after_it_was_minimised():
    driver = seated_at("hidden-war")
    before = driver.picture()
    driver.click("hand 0:3")
    driver.post(pygame.WINDOWMINIMIZED)
    for size in ((1, 1), (40, 900), (640, 360)):
        driver.resize(size)
        driver.app.draw()
    driver.scene.stage.controls.pointer = None
    assert driver.picture() == before
    driver.resize((96, 54))
    driver.make("play k", "keys")
    assert moves(driver) == ["play k"]


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    speaker = Speaker()
    speaker.volume = 1
    speaker.play("card")
    assert pygame.mixer.get_init() is None


def test_a_damaged_picture_in_the_cache_is_painted_again(home):
    from tabletop.stage import sprites

    pictures = []
    for _ in range(2):
        sprites.cache.clear()
        driver = Driver((320, 180))
        driver.settle()
        pictures.append(driver.picture())
        kept = list(Path(home, "pictures").iterdir())
        for number, path in enumerate(kept):
            raw = path.read_bytes()
            path.write_bytes(
                raw[: len(raw) // 2] if number % 2 else raw[:12] + Random(0).randbytes(len(raw) - 12)
            )
    assert len(kept) >= 8
    assert pictures[0] == pictures[1]


def test_no_flipped_bit_in_a_cached_pictures_header_is_believed(home):
    pygame.display.init()
    look = Panel((6, 4), "#ffffff")
    album.keep(look, 1, pygame.Surface((6, 4), pygame.SRCALPHA))
    (path,) = (home / "pictures").iterdir()
    raw = path.read_bytes()
    assert album.fetch(look, 1).get_size() == (6, 4)
    for bit in range(96):
        path.write_bytes((int.from_bytes(raw[:12]) ^ 1 << bit).to_bytes(12) + raw[12:])
        assert album.fetch(look, 1) is None


def test_no_worker_outlives_a_killed_arena():
    command = "arena hidden-war --seats easy,easy --matches 10000000 --jobs 2"
    arena = psutil.Popen([sys.executable, "-m", "tabletop", *command.split()], stderr=subprocess.DEVNULL)

    def working():
        with suppress(psutil.Error, OSError):  # of a process that is only starting
            found = [child for child in arena.children(True) if child.cpu_times().user > 0.6]
            return len(found) >= 2 and found
        return False

    try:
        workers = eventually(working)
    finally:
        arena.kill()
        arena.wait()
    try:
        assert eventually(
            lambda: all(not one.is_running() or one.status() == psutil.STATUS_ZOMBIE for one in workers)
        )
    finally:
        for one in workers:
            with suppress(psutil.NoSuchProcess):
                one.kill()
