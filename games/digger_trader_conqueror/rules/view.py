"""What one seat knows of a match."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

from tabletop.engine import SeatView
from tabletop.engine.words import listed

from .cargo import KINDS, NOTHING, Cargo, cargo_words, plus, some
from .equipment import FACES, NAMES, NONE, TILES, Cube, fitted
from .planets import Planet

THREAT, UNSEEN = -2, -3  # in place of the resource that is offered for a report


class Phase(StrEnum):
    CHART = auto()  # chance sets the planets up, in these three
    NEEDS = auto()
    STOCK = auto()
    SCRAP = auto()
    ANNOUNCE = auto()
    COURSE = auto()
    BARGAIN = auto()  # the seat that was asked for a report answers
    FLIP = auto()
    TAKE = auto()
    TRADE = auto()
    RESTOCK = auto()
    OFFER = auto()
    ANSWER = auto()
    FIT = auto()
    MEET = auto()
    ROLL = auto()
    SPOILS = auto()
    SEIZE = auto()
    ATTACH = auto()
    COUNT = auto()


@dataclass(frozen=True, slots=True)
class Report:
    planet: Planet
    round: int


@dataclass(frozen=True, slots=True)
class Glimpse:
    cube: Cube
    round: int


@dataclass(frozen=True, slots=True)
class Lot:
    """One side of an exchange: some cards, and the tile on a face of the giver's cube."""

    cargo: Cargo = NOTHING
    face: int = NONE

    def words(self, cube: Cube) -> str:
        tile = [f"a {NAMES[cube[self.face]]}"] if self.face != NONE else []
        return listed([*tile, cargo_words(self.cargo)] if any(self.cargo) or not tile else tile)


NO_OFFER = (Lot(), Lot())


@dataclass(frozen=True, slots=True)
class View(SeatView):
    players: int
    round: int
    phase: Phase
    turn: int  # the seat whose announcement or action this is
    other: int  # the seat that it bargains or trades with
    pending: tuple[int, ...]  # the planets that chance is about to deal to
    owners: tuple[int, ...]
    conquests: tuple[int, ...]  # how often each planet has fallen
    places: tuple[int, ...]
    plans: tuple[str, ...]  # each seat's announcement: "dig", "trade", "conquer" or a planet; "" once done
    spurned: tuple[int, ...]  # for each seat, who last refused its threat
    asked: bool  # the seat in turn has used its one bargain, or its one offer
    bought: int
    meetings: tuple[tuple[int, ...], ...]  # who may yet start a fight with whom; the first is under way
    held: tuple[int, ...]
    hands: tuple[Cargo | None, ...]
    reports: tuple[Report | None, ...]
    cubes: tuple[Glimpse | None, ...]
    gift: int
    offer: tuple[Lot, ...]  # what the seat in turn gives, and what it asks
    loose: tuple[tuple[int, ...], ...]  # (seat, tile) for each exchanged tile that has no face yet
    rolls: tuple[tuple[int, ...], ...]  # the faces that each fighter rolled; empty when out of sight

    def cube(self, seat: int) -> Cube:
        """The cube of a ship that has been seen."""
        glimpse = self.cubes[seat]
        assert glimpse
        return glimpse.cube

    def planet(self, number: int) -> Planet:
        """A planet that has been seen."""
        report = self.reports[number]
        assert report
        return report.planet

    def in_sight(self, planet: int) -> bool:
        return self.phase is Phase.COUNT or (self.seat is not None and self.places[self.seat] == planet)

    def hand(self, seat: int) -> Cargo:
        return self.hands[seat] or NOTHING

    @property
    def loser(self) -> int:
        """The seat that the seat to act has beaten, or may fight."""
        return sum(self.meetings[0]) - self.actor


def guessed_hand(view: View, seat: int, gift: int, rng: Random) -> Cargo:
    """A hold of the right size, with all that its seat has put on offer."""
    hand = plus(view.offer[0].cargo, some(gift)) if seat == view.turn else NOTHING
    for _ in range(view.held[seat] - sum(hand)):
        hand = plus(hand, some(rng.choice(KINDS)))
    return hand


def guessed_cube(view: View, seat: int, rng: Random) -> Cube:
    cube = tuple(rng.choice(TILES) if view.round and rng.random() < 0.4 else NONE for _ in FACES)
    attaching = view.phase is Phase.ATTACH and seat == view.turn
    return fitted(cube, rng.choice(FACES), rng.choice(TILES)) if attaching else cube
