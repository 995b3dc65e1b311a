from itertools import combinations

import pytest
from PIL import Image

from tabletop.games.bottle_imp.art import TILES
from tabletop.games.go_go_gatherer.art import GOODS
from tabletop.games.stained_glass.art import GLASS
from tests.vision import MATRICES, distance, seen

PALETTES = {
    "glass dice": GLASS,
    "gathered goods": [token.colour for token in GOODS.values()],
    "the imp's suits": [ground for ground, _ in TILES],
}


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


@pytest.mark.parametrize("vision", MATRICES)
@pytest.mark.parametrize("pieces", PALETTES)
def test_small_pieces_that_are_sorted_by_colour_stay_far_apart(pieces, vision):
    assert min(distance(*pair, vision) for pair in combinations(PALETTES[pieces], 2)) > 20
