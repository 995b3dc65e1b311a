from random import Random

import numpy as np
import pytest

from tabletop.bots.packed import Packed
from tabletop.lab.nets import Net


@pytest.mark.parametrize("seed", range(5))
def test_numpy_and_plain_python_read_a_network_alike(seed):
    rng = Random(seed)
    layers = [
        [[rng.randint(-5000, 5000) for _ in range(wide + 1)] for _ in range(deep)]
        for wide, deep in ((30, 16), (16, 8), (8, 5))
    ]
    features = [rng.choice([0, 1, rng.randint(-3000, 3000) / 1000]) for _ in range(30)]
    assert Packed(layers)(features) == pytest.approx(Net.of(layers)(np.array(features)), abs=0.01)
