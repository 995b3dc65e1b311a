from random import Random

import pytest

from tabletop.engine.fitting import fitted, mask


def test_every_deal_that_fits_comes_up_and_no_other():
    slots, rng = [mask([0, 1]), mask([1, 2]), mask([0, 1])], Random(0)
    deals = {tuple(fitted(range(4), slots, rng)[0]) for _ in range(60)}
    assert deals == {(0, 2, 1), (1, 2, 0)}


def test_the_cards_that_no_slot_took_are_left_over():
    assert fitted([5, 5, 7], [mask([7])], Random(0)) == ([7], [5, 5])


def test_knowledge_that_no_deal_fits_is_an_error():
    with pytest.raises(ValueError, match="no deal fits"):
        fitted([0, 1], [mask([0]), mask([0])], Random(0))
