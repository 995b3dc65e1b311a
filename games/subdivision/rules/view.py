"""The rooms, chairs and boards, and what a seat knows of them."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from tabletop.engine import SeatView

from .site import Cells
from .tiles import Special, back_up, front_up, special

T = TypeVar("T")

NORTH, SOUTH, OFFICE = range(3)
SITES = NORTH, SOUTH
NOWHERE = -1  # also no chair, no seat, no heap and no cell
ROOMS = ("north site", "south site", "office")
ROOM_OF = {NOWHERE: NOWHERE, 1: OFFICE, 2: OFFICE, 3: NORTH, 4: NORTH, 5: SOUTH, 6: SOUTH}
CHAIRS = range(1, 7)
PLAYS = {3: 1, 5: 2}  # specials, by chair
HEAPS = (2, 3, 4, 2, 3, 4)  # chair 1's three, then chair 2's
HAND, SPACES, REFILL, ROUNDS = 5, 5, 2, 40


@dataclass(frozen=True, slots=True)
class Edition:
    whole_rounds: bool  # the round in which the centres are finished is played out before the last one
    open_lines: bool  # no tile may wall a line in


EDITIONS = {
    1: Edition(whole_rounds=False, open_lines=False),
    2: Edition(whole_rounds=True, open_lines=True),
}


class Phase(Enum):
    # Chance's.
    DEAL = "deal"
    SEAT = "seat"
    DRAW = "draw"
    REFILL = "refill"
    DELIVER = "deliver"
    # A seat's.
    CHAIR = "chair"
    TOLL = "toll"
    HEAP = "heap"
    PAY = "pay"
    SURVEY = "survey"
    SPECIAL = "special"
    SEND = "send"
    SWAP = "swap"
    LOOK = "look"
    BUILD = "build"
    END = "end"


@dataclass(frozen=True, slots=True)
class Board:
    """A site, whose piles are the seats' surveyed tiles, or the office, whose piles are the heaps."""

    piles: tuple[tuple[int, ...], ...]
    cells: Cells = ()
    scores: tuple[int, ...] = ()
    laid: tuple[int, ...] = ()  # how many tiles each seat has built
    latest: int = NOWHERE  # the cell last built on

    def with_pile(self, number: int, tiles: tuple[int, ...]) -> "Board":
        return replace(self, piles=changed(self.piles, number, tiles))


@dataclass(frozen=True, slots=True)
class Stage:
    """How far the match and the turn have come. All of this is public."""

    phase: Phase = Phase.DEAL
    after_draw: Phase = Phase.DRAW
    round: int = 1
    closing: bool = False  # the centres are done
    last: bool = False  # and this round is the one more that follows
    turn: int = 0  # whose it is
    had: tuple[int, ...] = ()  # the seats that have had theirs
    bumped: int = NOWHERE  # the seat that has lost its chair, and has a turn to come
    lost: int = NOWHERE  # and that chair
    wanted: int = NOWHERE  # the chair being paid for
    owed: int = 0  # tiles still to be paid, dealt or built
    plays: int = 0  # specials left


@dataclass(frozen=True, slots=True)
class View(SeatView):
    """What a seat has seen is here whether or not it keeps notes: with none, the table does not show it."""

    edition: Edition
    players: int
    notes: bool
    starting_bag: int
    stage: Stage
    chairs: tuple[int, ...]
    supply: int
    sizes: tuple[int, ...]  # of the bags, with what is drawn from them
    drawn: int
    pegged: tuple[tuple[int, ...], ...]  # how many tiles are surveyed, by site and seat
    laid: tuple[tuple[int, ...], ...]  # and how many built
    live: tuple[int, ...]  # the rooms in sight, the one being looked at first
    boards: tuple[Board | None, ...]  # as they are, or as they were last seen
    seen: tuple[int, ...]  # in which round
    heap: int  # the one being paid for
    begun: tuple[int, ...]  # the services built of the present set
    bag: tuple[int, ...]
    hand: tuple[int, ...]
    surveys: tuple[tuple[int, ...], ...]  # the seat's own, by site
    scores: tuple[int, ...]
    bags: tuple[tuple[int, ...], ...] = ()  # everyone's, once nothing is secret


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def without(tiles: tuple[int, ...], tile: int) -> tuple[int, ...]:
    return tuple(other for other in tiles if other != tile)


def heaps_of(chair: int) -> range:
    return range(3 * chair - 3, 3 * chair)


def price(office: Board, heap: int) -> int:
    """One tile, and one more for each smaller heap at its chair. An empty heap does not count."""
    size = len(office.piles[heap])
    return 1 + sum(0 < len(office.piles[other]) < size for other in heaps_of(heap // 3 + 1))


def hindrance(tile: int, hand: tuple[int, ...], here: tuple[int, ...], there: tuple[int, ...]) -> str:
    """Why a special cannot be played, given the seat's surveyed tiles at this site and the other."""
    action = special(tile)
    if action in (Special.STAKE, Special.COURIER, Special.RETHINK) and len(hand) < 2:
        return f"A {action.label} needs a second tile to work with."
    if action is Special.COURIER and len(there) == SPACES:
        return "Your surveying spaces at the other site are full."
    if action is Special.RETHINK and not here:
        return "You have surveyed nothing here to exchange."
    return ""


def as_heaped(tile: int, heap: int) -> int:
    return front_up(tile) if heap < 3 else back_up(tile)


@lru_cache(maxsize=256)
def showing(board: Board) -> Board:
    """A board with only the upper side of each tile."""
    piles = tuple(
        tuple(front_up(tile) if board.cells else as_heaped(tile, number) for tile in pile)
        for number, pile in enumerate(board.piles)
    )
    return replace(board, piles=piles)
