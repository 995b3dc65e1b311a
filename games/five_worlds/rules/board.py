"""The cards and the map, and what anyone can work out from the map alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

NAMES = ("forest", "desert", "sea", "sky", "cave")
WORLDS = range(len(NAMES))
NUMBERS = range(1, 9)
LEVELS, CHECKPOINTS = 10, 2
CHECKPOINT = 0  # in a row, in place of a number
NO_WORLD = -1
CARDS = range(len(WORLDS) * len(NUMBERS))
ALL_OPEN = (1 << len(WORLDS)) - 1

Row = tuple[int, ...]  # what lies in one world, level by level
Rows = tuple[Row, ...]


def card_of(world: int, number: int) -> int:
    return world * len(NUMBERS) + number - 1


def world_of(card: int) -> int:
    return card // len(NUMBERS)


def number_of(card: int) -> int:
    return card % len(NUMBERS) + 1


CARD_NAMES = tuple(f"{NAMES[world_of(card)]} {number_of(card)}" for card in CARDS)


class Lane(NamedTuple):
    """All that matters about a world's future."""

    behind: int  # unplayed numbers that are too low, and must wait for a checkpoint
    ahead: int  # those that would fit
    checkpoints: int


def level(rows: Rows) -> int:
    """How many levels are full."""
    return min(map(len, rows))


def is_open(rows: Rows, world: int) -> bool:
    return len(rows[world]) == level(rows)


def open_worlds(rows: Rows) -> int:
    """The worlds with an empty space in this level, as bits."""
    now = level(rows)
    return sum(1 << world for world in WORLDS if len(rows[world]) == now)


def checkpointed(rows: Rows) -> bool:
    """Whether this level has its checkpoint."""
    now = level(rows)
    return any(row[now:] == (CHECKPOINT,) for row in rows)


def to_beat(row: Row) -> int:
    return row[-1] if row else 0


def unplayed(row: Row) -> list[int]:
    return [number for number in NUMBERS if number not in row]


@lru_cache(maxsize=4096)
def lane(row: Row) -> Lane:
    left = unplayed(row)
    behind = sum(number < to_beat(row) for number in left)
    return Lane(behind, len(left) - behind, CHECKPOINTS - row.count(CHECKPOINT))


def skipped(rows: Rows, card: int) -> list[int]:
    """The numbers that a card would strand until a checkpoint."""
    row = rows[world_of(card)]
    return [number for number in unplayed(row) if to_beat(row) < number < number_of(card)]


def laid(rows: Rows, world: int, number: int) -> Rows:
    return (*rows[:world], (*rows[world], number), *rows[world + 1 :])


def run_refusal(rows: Rows, card: int) -> str:
    """Why a card cannot be played now, or nothing if it can."""
    world = world_of(card)
    if not is_open(rows, world):
        return f"The {NAMES[world]} is done for this level."
    if number_of(card) < to_beat(rows[world]):
        return f"It must be higher than the {to_beat(rows[world])} to its left."
    if open_worlds(rows) == 1 << world and not checkpointed(rows):
        return "This level has no checkpoint yet, so its last space must take one."
    return ""


def checkpoint_refusal(rows: Rows, world: int) -> str:
    if not lane(rows[world]).checkpoints:
        return f"The {NAMES[world]} has no checkpoint left."
    if checkpointed(rows):
        return "This level already has its checkpoint."
    return "" if is_open(rows, world) else f"The {NAMES[world]} is done for this level."


def slacks(lanes: Sequence[Lane], open_: int, spent: bool) -> list[int] | None:
    """By how many levels each checkpoint to come could be put off, or None if no order of cards can win.

    A world can run until its higher numbers are gone, and must have a checkpoint by then. Each level takes
    one, so the most pressing goes first.
    """
    due, first = [], None
    for world, (behind, ahead, checkpoints) in enumerate(lanes):
        if not checkpoints:
            if behind:
                return None
            continue
        is_empty = open_ >> world & 1
        due.append(ahead + 1 - is_empty)
        if is_empty and (first is None or ahead < first):
            first = ahead
    if not spent:
        if first is None:
            return None
        due.remove(first)
    found = [deadline - place for place, deadline in enumerate(sorted(due), 1)]
    return None if min(found, default=0) < 0 else found


def doom(rows: Rows) -> str:
    """Why the map can no longer be filled, whoever holds which cards; or nothing if it can."""
    lanes = [lane(row) for row in rows]
    if level(rows) == LEVELS or slacks(lanes, open_worlds(rows), checkpointed(rows)) is not None:
        return ""
    for world, (behind, _, checkpoints) in enumerate(lanes):
        if behind and not checkpoints:
            return f"No checkpoint is left to save the {NAMES[world]} {unplayed(rows[world])[0]}."
    if not checkpointed(rows) and not any(lanes[w].checkpoints for w in WORLDS if is_open(rows, w)):
        return "This level needs a checkpoint, and no world with an empty space has one left."
    return "The worlds need their checkpoints sooner than one a level can bring them."
