"""Who sits in a seat."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, get_args

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
NAME_LENGTH, MOST_SEATS = 12, 9
_BOT_NAMES = ("Basil", "Clio", "Dex", "Edda", "Finch", "Gus", "Hana", "Ivo", "Juno")


@dataclass(frozen=True, slots=True)
class Player:
    """A named person, or a bot of some level."""

    name: str
    bot: Level | None = None
    colour: int | None = None  # a place among the seat colours; by default, the seat's own


def tidied(name: str) -> str:
    """A name from a file, as it could have been typed. Accents are joined first, so none is cut off."""
    return unicodedata.normalize("NFC", " ".join(name.split()))[:NAME_LENGTH].strip()


def seated(levels: Sequence[Level | None], names: Sequence[str] = ()) -> list[Player]:
    """A player for each seat (`None` is a person), with a name of its own where none is given."""
    given = [names[seat] if seat < len(names) and not level else "" for seat, level in enumerate(levels)]
    bots = (name for name in _BOT_NAMES * 2 if name not in given)
    return [
        Player(name or (next(bots) if level else f"Player {number}"), level)
        for number, (name, level) in enumerate(zip(given, levels, strict=True), 1)
    ]


def colours(players: Sequence[Player]) -> tuple[int, ...]:
    """A different colour for each of the nine seats: the player's own, or else the seat's, or any."""
    given: dict[int, int] = {}
    wishes = [(seat, player.colour) for seat, player in enumerate(players)]
    seats = range(MOST_SEATS)
    for seat, colour in (*wishes, *enumerate(seats), *product(seats, seats)):
        if seat not in given and colour is not None and colour in seats and colour not in given.values():
            given[seat] = colour
    return tuple(given[seat] for seat in seats)


def starting_with(players: Sequence[Player], first: int) -> list[Player]:
    """The same company in the same order, from another seat on. Each keeps their colour."""
    kept = [replace(player, colour=colour) for player, colour in zip(players, colours(players), strict=False)]
    return kept[first:] + kept[:first]


def stand_in(players: Sequence[Player], seat: int, level: Level) -> Player:
    """A bot for a seat, in its colour, and with a name that nobody at the table has."""
    bot = seated([*[None] * len(players), level], [player.name for player in players])[-1]
    return replace(bot, colour=colours(players)[seat])
