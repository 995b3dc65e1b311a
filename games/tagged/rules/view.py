"""What a seat knows of a match of Tagged, and the numbers that its score is made of."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tabletop.engine import SeatView
from tabletop.engine.fitting import mask
from tabletop.engine.maps import Path, spaces

from .memory import Doubt
from .rooms import GRID, ROOMS
from .things import GOALS, fit

STICKERS, HAND, STEPS, ROUNDS = 30, 3, 3, 50
HIDDEN = ""
LINES = ("Goals reached", "Goals taken", "Used tags", "Unmet goals", "Unused tags", "Wrong guesses")


@dataclass(frozen=True, slots=True)
class Edition:
    fresh_draws: bool  # a goal just given up or taken is not shuffled into the pile that replaces it


EDITIONS = {1: Edition(fresh_draws=False), 2: Edition(fresh_draws=True)}


class Phase(Enum):
    LOTS = "lots"  # for who starts where
    SCATTER = "scatter"
    DRAW = "draw"
    TURN = "turn"
    NAME = "name"  # the accuser names a trait
    USE = "use"  # a seat with more than enough tags for a goal picks which to use up
    COUNT = "count"


class Person(NamedTuple):
    """All that everyone knows about a seat."""

    at: int
    stickers: int = STICKERS
    reached: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()  # its goals that others took
    wrong: int = 0
    fined: int = 0  # the points that those wrong accusations have cost
    denied: tuple[str, ...] = ()  # traits that it has been wrongly accused of since it last drew
    exchanged: bool = False

    @property
    def used(self) -> int:
        return sum(GOALS[goal].need for goal in self.reached)

    @property
    def unused(self) -> int:
        return STICKERS - self.stickers - self.wrong - self.used

    @property
    def settled(self) -> tuple[int, ...]:
        """The `LINES` without what is still open: goals in hand, and unused tags."""
        return _points(self.reached), _points(self.taken), self.used, 0, 0, -self.fined

    def lines(self, hand: tuple[str, ...]) -> tuple[int, ...]:
        """The figure for each of the `LINES`."""
        gains = _points(self.reached), _points(self.taken), self.used
        return *gains, -_points(hand), -self.unused, -self.fined


class Turn(NamedTuple):
    """How far the turn under way has come."""

    seat: int = 0
    round: int = 1
    walked: bool = False
    tagged: bool = False
    closing: bool = False  # it ends once the goals that it caused are drawn and shown
    trail: Path = ()
    suspect: int = -1
    swapped: int = 0  # goals put under the pile


class Proof(NamedTuple):
    """A goal on show, the things held up for it, and those that its owner has chosen to use."""

    seat: int
    goal: str
    spots: int
    chosen: int = 0


@dataclass(frozen=True, slots=True)
class View(SeatView):
    """`things` and `materials` go by cell; a set of cells is a mask."""

    edition: Edition
    room: str
    far_sight: bool
    penalty: int  # points lost for a wrong accusation
    phase: Phase
    turn: Turn
    starts: tuple[int, ...]
    people: tuple[Person, ...]
    hands: tuple[tuple[str, ...], ...]
    owed: tuple[int, ...]
    proof: Proof | None
    pile: int
    under: tuple[str, ...]
    aside: tuple[str, ...]
    to_scatter: int
    things: tuple[str, ...]
    materials: tuple[str, ...]
    tags: tuple[int, ...]  # for each seat, the stickers that the viewer knows of
    used: int
    doubts: tuple[Doubt, ...]
    spotted: tuple[int, ...]  # for each seat, those of the viewer's stickers that it has seen
    explored: tuple[tuple[int, int], ...]  # for each seat, what it has seen and felt: all can work that out

    @property
    def places(self) -> list[int]:
        return [person.at for person in self.people]

    def open_tags(self, seat: int) -> list[int]:
        """The cells of a seat's unused stickers, as far as the viewer knows them."""
        return list(spaces(self.tags[seat] & ~self.used))

    def fit(self, cell: int, trait: str) -> float:
        """The chance that a thing which the viewer has seen has a trait."""
        return fit(self.things[cell], self.materials[cell], trait)

    def progress(self, seat: int, goal: str) -> int:
        return sum(self.fit(cell, GOALS[goal].trait) == 1 for cell in self.open_tags(seat))

    def sight(self, seat: int, places: list[int] | None = None) -> int:
        """What a seat has in sight, with people where they are or in these places."""
        return sight(self.room, self.far_sight, places or self.places, seat)

    def walks(self) -> dict[int, Path]:
        return walks(self.room, self.places, self.turn.seat)


def sight(room: str, far_sight: bool, places: list[int], seat: int) -> int:
    """The cells that a seat can see, with people in these places."""
    eye = places[seat]
    return ROOMS[room].vistas[eye] & ~GRID.shadow(eye, mask(places)) if far_sight else GRID.blocks[eye]


def walks(room: str, places: list[int], seat: int) -> dict[int, Path]:
    """The path to each other cell that a seat can walk to."""
    paths = ROOMS[room].map.paths(places[seat], STEPS, mask(places))
    del paths[places[seat]]
    return paths


def _points(goals: tuple[str, ...]) -> int:
    return sum(GOALS[goal].points for goal in goals)
