"""Where one observer thinks each card may be.

Cards go round from deck to hand to discards and back, mostly unseen. For each zone, a memory is the set of
cards that may be in it, as bits. It never rules out the truth.
"""

from collections.abc import Iterable, Sequence
from random import Random

from .cards import DECK, DOUBLED

PILE, DISCARDS = 0, 1
HAND, LAID = (2, 3), (4, 5)  # by seat
ZONES = range(6)
EVERY_CARD = (1 << len(DECK)) - 1

Memory = list[int]
_BIT = {card: 1 << DECK.index(card) for card in DECK}
_SECOND_COPY = 1 << (len(DECK) - 1)


def fresh() -> Memory:
    """Before the deal."""
    return [EVERY_CARD if zone == PILE else 0 for zone in ZONES]


def saw(memory: Memory, card: str, source: int, target: int) -> None:
    """A card moved in plain sight."""
    bit = _lift(memory, card, source)
    memory[target] |= bit


def missed(memory: Memory, source: int, target: int, size: int) -> None:
    """One of the `size` cards in a zone moved unseen."""
    maybe, memory[source] = memory[source], 0
    certain = maybe & ~(memory[0] | memory[1] | memory[2] | memory[3] | memory[4] | memory[5])
    memory[source] = certain if certain.bit_count() == size else maybe
    memory[target] |= memory[source]


def shown(memory: Memory, zone: int, cards: Iterable[str]) -> None:
    """All that is in a zone was turned up."""
    bits = sum(_lift(memory, card, zone) for card in cards)
    memory[zone] = bits


def certain(memory: Sequence[int], zone: int) -> list[str]:
    """The cards that can be nowhere else."""
    bits = memory[zone]
    for other in ZONES:
        if other != zone:
            bits &= ~memory[other]
    return [card for index, card in enumerate(DECK) if bits >> index & 1]


def dealt(memory: Sequence[int], sizes: Sequence[int], rng: Random) -> list[list[str]]:
    """Zones of these sizes that fit the memory."""
    homes = [[zone for zone in ZONES if memory[zone] >> index & 1] for index in range(len(DECK))]
    zones: list[list[int]] = [[] for _ in ZONES]

    def squeeze(index: int, tried: set[int]) -> bool:
        """Find a card a place, moving others along if need be."""
        for zone in homes[index]:
            if zone not in tried:
                tried.add(zone)
                if len(zones[zone]) < sizes[zone]:
                    zones[zone].append(index)
                    return True
                for place, other in enumerate(zones[zone]):
                    if squeeze(other, tried):
                        zones[zone][place] = index
                        return True
        return False

    for index in sorted(range(len(DECK)), key=lambda index: len(homes[index]) + rng.random()):
        room = [zone for zone in homes[index] for _ in range(sizes[zone] - len(zones[zone]))]
        if room:
            zones[rng.choice(room)].append(index)
        else:
            squeeze(index, set())
    return [sorted(DECK[index] for index in zone) for zone in zones]


def _lift(memory: Memory, card: str, source: int) -> int:
    """Take a card out of every zone, and return its bit."""
    bit = _BIT[card]
    if card == DOUBLED and memory[source] & _SECOND_COPY:
        if memory[source] & bit:  # it may be either copy, so the other may be wherever either might
            memory[:] = [maybe | _SECOND_COPY if maybe & bit else maybe for maybe in memory]
        else:
            bit = _SECOND_COPY
    rest = ~bit
    memory[:] = [maybe & rest for maybe in memory]
    return bit
