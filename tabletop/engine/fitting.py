"""Dealing unseen cards into places that cannot hold some of them, as after a failure to follow suit."""

from collections.abc import Iterable, Sequence
from random import Random


def mask(cards: Iterable[int]) -> int:
    """A set of small numbers, as bits."""
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


def fitted(cards: Iterable[int], slots: Sequence[int], rng: Random) -> tuple[list[int], list[int]]:
    """A random card for each slot, and the cards left over. A slot is the mask of the cards that it may hold.

    Every deal that fits is possible, and one is found whenever there is one.
    """
    random = rng.random
    loose = sorted(cards, key=lambda _: random())
    dealt = [-1] * len(slots)

    def fill(slot: int, asked: set[int]) -> bool:
        allowed = slots[slot]
        for index, card in enumerate(loose):
            if allowed >> card & 1:
                dealt[slot] = loose.pop(index)
                return True
        for other, card in enumerate(dealt):  # take a card from a slot that can do with another
            if card >= 0 and other not in asked and allowed >> card & 1:
                asked.add(other)
                if fill(other, asked):
                    dealt[slot] = card
                    return True
        return False

    for slot in sorted(range(len(slots)), key=lambda slot: slots[slot].bit_count()):
        if not fill(slot, {slot}):
            raise ValueError("no deal fits what is known")
    return dealt, loose
