from array import array
from random import Random

import pygame
import pytest

from tabletop.table import fonts, sprites
from tabletop.table.geometry import TABLE, Box, Viewport
from tabletop.table.layout import Layout
from tabletop.table.legibility import flaws
from tabletop.table.looks import Back, Label, Panel
from tabletop.table.pen import Pen
from tabletop.table.sound import SOUNDS, Speaker, samples

BACK = Back("#334455", "star")


@pytest.mark.parametrize(
    ("pieces", "flaw"),
    [
        ([(Label("far too many words for it", box=(60, 20)), (99, 99))], "clipped"),
        ([(Label("one"), (99, 99)), (Label("two"), (104, 101))], "overlaps"),
        ([(Label("one"), (99, 99)), (BACK, (99, 99))], "covered"),
        ([(Label("tiny", 9), (99, 99))], "too small"),
        ([(BACK, (20, 99))], "off the table"),
    ],
)
def test_the_legibility_check_finds_each_kind_of_flaw(pieces, flaw):
    layout = Layout()
    for number, (look, at) in enumerate(pieces):
        layout.put(str(number), look, at)
    (found,) = flaws(layout, TABLE)
    assert flaw in found


def test_text_shrinks_before_it_is_cut():
    size, lines, cut = fonts.fit("a few short words", 20, 120, 0, fonts.TEXT)
    assert (size < 20, lines, cut) == (True, ("a few short words",), False)


def test_a_sprite_is_painted_at_the_windows_own_size():
    assert [sprites.sprite(Panel((100, 40)), scale).get_size() for scale in (0.8, 3)] == [
        (80, 32),
        (300, 120),
    ]


def test_the_sprite_cache_keeps_to_its_bound(monkeypatch):
    monkeypatch.setattr(sprites.cache, "_most", 500_000)
    for width in range(100, 140):
        sprites.sprite(Panel((width, 100)), 1)
    assert 400_000 < sprites.cache.bytes <= 500_000


def test_the_table_is_centred_in_a_window_of_another_shape():
    port = Viewport((1024, 640))
    assert (port.to_pixels((0, 0)), port.to_table((1024, 320)), port.bounds.height) == (
        (0, 32),
        (1280, 360),
        800,
    )


@pytest.mark.parametrize("name", sorted(SOUNDS))
def test_each_sound_is_audible_and_quiet(name):
    assert 1000 < max(map(abs, array("h", samples(name)))) < 16000


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    speaker = Speaker()
    speaker.volume = 1
    speaker.play("card")
    assert pygame.mixer.get_init() is None


def test_a_rounded_box_of_any_size_and_radius_can_be_drawn_at_any_scale():
    rng = Random(0)
    for _ in range(4000):
        pen = Pen((60, 60), rng.choice((0.05, 0.15, 0.4, 1)))
        box = Box(rng.uniform(0, 9), rng.uniform(0, 9), rng.uniform(0, 50), rng.uniform(0, 50))
        radius = rng.choice((0.5, 3, 12, 99))
        pen.rect(box, "#ffffff", radius, "#00000080")
        pen.gradient(box, "#ffffff", "#000000", radius)
        assert pen.image.getbbox() or min(box.size) * pen.scale < 3
