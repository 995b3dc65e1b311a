"""A game's parts: to be printed, and to be looked up in its rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.table.pen import Look


@dataclass(frozen=True)
class Part:
    """So many copies of one thing to cut out. A card has a back; a board or a token needs none."""

    face: Look
    copies: int = 1
    back: Look | None = None
    scale: float = 1  # at 1, a card of 100 by 140 units is 63 by 88 mm


@dataclass(frozen=True)
class Entry:
    """A card, tile, building or icon in a game's glossary, under the heading `kind`."""

    kind: str
    name: str
    look: Look
    text: str


@dataclass(frozen=True)
class Kit:
    parts: Sequence[Part]
    also: str  # what else to bring, and how to do at a real table what the app does by itself
