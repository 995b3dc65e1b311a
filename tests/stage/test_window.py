"""The window's size and place, and ending cleanly."""

import subprocess
import sys

import pygame
import pytest
from PIL import ImageFont
from pygame import Rect

from tabletop.checks.driver import Driver
from tabletop.stage.window import _first_size, _fitted
from tabletop.store.preferences import Preferences
from tabletop.table import fonts

LAPTOP, SECOND = Rect(0, 0, 1366, 720), Rect(1366, 0, 2560, 1400)
DENSE = """
import pygame
from tabletop.scenes import launch
from tabletop.stage.window import DenseWindow

pygame.display.init()
launch.open_window = lambda: DenseWindow((320, 200))
launch._run(lambda app: (app.go_home(), app.quit()))
"""


@pytest.mark.parametrize("area", [LAPTOP, SECOND, Rect(0, 0, 1024, 600), Rect(0, 0, 3840, 2064)])
def test_the_first_window_takes_most_of_the_work_area_and_leaves_room_for_its_title(area):
    width, height = _first_size(area)
    assert width <= area.width and height <= area.height - 24
    assert max(width / area.width, height / area.height) > 0.8


@pytest.mark.parametrize(
    ("place", "areas", "expected"),
    [
        ((1500, 100, 1280, 720), [LAPTOP, SECOND], (1500, 100, 1280, 720)),
        ((1500, 100, 1280, 720), [LAPTOP], (86, 29, 1280, 691)),
        ((-(10**12), 0, 0, -5), [LAPTOP], (0, 20, 320, 180)),
    ],
)
def test_a_remembered_place_is_kept_on_a_monitor_that_is_there(place, areas, expected):
    assert _fitted(place, areas) == expected


def test_the_size_is_remembered_between_runs_and_through_full_screen():
    driver = Driver((700, 400))
    driver.key("f11")
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    driver.app.run(pytest.fail)
    assert Preferences.load()[0].window[2:] == (700, 400)
    driver.key("f11")
    assert Driver((320, 200)).app.window.place[2:] == (700, 400)


def test_a_dense_window_ends_without_a_crash():
    assert subprocess.run([sys.executable, "-c", DENSE], check=False).returncode == 0


def test_text_is_laid_out_by_the_engine_that_every_system_has():
    assert {fonts.face(font, 20).layout_engine for font in fonts.Font} == {ImageFont.Layout.BASIC}
