import pytest
from PIL import Image

from tests.vision import MATRICES, seen


def seen_as(colour, vision):
    return seen(Image.new("RGB", (1, 1), colour), vision).getpixel((0, 0))


@pytest.mark.parametrize("vision", MATRICES)
def test_greys_look_the_same_to_everyone(vision):
    for level in range(256):
        assert seen_as((level,) * 3, vision) == (level,) * 3


@pytest.mark.parametrize(
    ("vision", "expected"), [("protan", (109, 95, 0)), ("deutan", (163, 144, 0)), ("tritan", (255, 0, 15))]
)
def test_red_is_mixed_as_linear_light_and_clipped(vision, expected):
    assert seen_as("red", vision) == expected
