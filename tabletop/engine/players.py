"""Who sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
NAME_LENGTH = 12
_BOT_NAMES = ("Basil", "Clio", "Dex", "Edda", "Finch", "Gus", "Hana", "Ivo", "Juno")


@dataclass(frozen=True, slots=True)
class Player:
    """A named person, or a bot of some level."""

    name: str
    bot: Level | None = None


def seated(levels: Sequence[Level | None], names: Sequence[str] = ()) -> list[Player]:
    """A player for each seat (`None` is a person), with a name of its own where none is given."""
    given = [names[seat] if seat < len(names) and not level else "" for seat, level in enumerate(levels)]
    bots = (name for name in _BOT_NAMES * 2 if name not in given)
    return [
        Player(name or (next(bots) if level else f"Player {number}"), level)
        for number, (name, level) in enumerate(zip(given, levels, strict=True), 1)
    ]
