"""What the hero meets on each card, and how she gets past it."""

from enum import Enum

from .board import number_of, world_of

HERO = "Pip"


class Feat(Enum):
    JUMP = "jumps"
    FLY = "flies over"
    FIGHT = "fights"


# By world, one for each feat.
OBSTACLES = (
    ("toadstool", "pine", "boar"),
    ("cactus", "pyramid", "scorpion"),
    ("buoy", "whale", "crab"),
    ("cloud", "balloon", "hawk"),
    ("crystal", "lava pit", "bat"),
)


def feat(card: int) -> Feat:
    """Low cards are jumped, middle ones flown over, and the two highest fought."""
    return tuple(Feat)[(number_of(card) - 1) // 3]


def obstacle(card: int) -> str:
    return OBSTACLES[world_of(card)][tuple(Feat).index(feat(card))]
