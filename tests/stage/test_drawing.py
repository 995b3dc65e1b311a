from array import array
from random import Random

import pygame
import pytest
from PIL import Image, ImageChops

from tabletop.stage import sprites
from tabletop.stage.canvas import Stroke, paint
from tabletop.stage.legibility import flaws
from tabletop.stage.sound import SOUNDS, Speaker, samples
from tabletop.stage.sprites import Coat
from tabletop.stage.stage import Stage
from tabletop.table import fonts, patches
from tabletop.table.geometry import TABLE, Box, Viewport
from tabletop.table.layout import Layout
from tabletop.table.looks import Back, Label, Panel
from tabletop.table.pen import Pen, painted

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


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_trimming_a_picture_loses_nothing_and_keeps_its_centre(align):
    look = Label("a word", box=(400, 60), align=align)
    whole, cut = (painted(look, 1.5, 2, trim) for trim in (False, True))
    assert cut.height < whole.height
    restored = Image.new("RGBA", whole.size)
    restored.paste(cut, ((whole.width - cut.width) // 2, (whole.height - cut.height) // 2))
    assert restored.tobytes() == whole.tobytes()


def test_a_fading_picture_blends_as_pygames_own_alpha_does():
    picture = sprites.sprite(BACK, 1).copy()
    ours, theirs = surfaces = [pygame.Surface((90, 120), 0, 32) for _ in range(2)]
    for surface in surfaces:
        surface.fill("#d0a040")
        surface.set_clip((5, 5, 70, 100))
    paint(ours, Stroke(picture, -20, 10, 100))
    picture.set_alpha(100)
    theirs.blit(picture, (-20, 10))
    difference = ImageChops.difference(*map(sprites.to_image, surfaces))
    assert max(most for _, most in difference.getextrema()) <= 2


@pytest.mark.parametrize(("size", "fades"), [((1280, 720), True), ((3840, 2160), False)])
def test_pieces_fade_in_unless_that_is_too_many_pixels(size, fades):
    stage, layout = Stage(lambda _: None, lambda _: None), Layout()
    for number in range(4):
        layout.put(str(number), Panel((200, 200)), (200 + 220 * number, 300))
    stage.show(layout, 1)
    stage.go_on_to(0.4)
    assert [stroke.alpha < 255 for stroke in stage.strokes(Viewport(size))] == [fades] * 4


def test_two_cards_of_one_shape_share_a_halo():
    halos = [
        sprites.sprite(look, 1, coat=Coat.OFFER) for look in (BACK, Back("#553344", "heart"), Panel((9, 9)))
    ]
    assert halos[0] is halos[1] is not halos[2]


@pytest.mark.parametrize("pixels", [12, 15, 32, 48])
def test_a_line_is_painted_as_wide_as_it_was_measured(pixels):
    line = "Most of the window must touch the dice of your own colour, and I"
    patch, left, _ = patches.line_of_text(line, fonts.TEXT, pixels, "left", "#ffffff")
    assert abs(left + patch.width - fonts.width(line, pixels)) <= 1.5
