"""A match of Kyoto Kitten as everyone sees it. Nothing is secret: a face-down encounter is not yet drawn."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tabletop.engine import SeatView
from tabletop.engine.fitting import mask
from tabletop.engine.maps import Path

from .city import CORNERS, City, apart, city, homes
from .encounters import CHARM, ENCOUNTERS, HIGH
from .kitten import Kitten
from .stories import CHEER, STORIES, Story

DAYS, STEPS, PUSH = 12, 4, 2
FIRST, LATER = 3, 2  # points for a medal
ALONE = 3  # medals that win a match for one


@dataclass(frozen=True, slots=True)
class Edition:
    home_is_truce: bool  # a kitten at home cannot shoo, and so is never pushed out
    own_roof_wins: bool  # a rival's dropped gift is not a prize won on a roof


EDITIONS = {
    1: Edition(home_is_truce=False, own_roof_wins=False),
    2: Edition(home_is_truce=True, own_roof_wins=True),
}


class Phase(Enum):
    BUILD = "build"
    CHOOSE = "choose"
    PLAY = "play"


class Test(Enum):
    """What a die is rolled for."""

    TRY = "try"
    CLIMB = "climb"
    SHOO = "shoo"
    STAND = "stand"  # the answer to a shoo
    BARK = "bark"


class Roll(NamedTuple):
    """`cell` is where the encounter, the roof, the rival or the dog is. `face` is 0 until it is rolled."""

    test: Test
    seat: int
    skill: int
    sides: int
    need: int
    cell: int
    face: int = 0


class Turn(NamedTuple):
    seat: int = 0
    day: int = 1
    steps: int = STEPS
    tried: bool = False
    missed: bool = False  # the try has just failed, so a treat would buy another roll


@dataclass(frozen=True, slots=True)
class View(SeatView):
    edition: Edition
    story_name: str
    rotates: bool  # each day is begun by the next kitten
    phase: Phase
    quarters: tuple[str, ...]
    kittens: tuple[Kitten, ...]
    turn: Turn
    face_down: int  # a mask of cells
    face_up: tuple[tuple[int, str], ...]
    turning: int  # the cells whose encounters are about to be turned up
    rover: int  # how far along its round the dog or the procession is
    barked: tuple[int, ...]  # seats that have yet to face the dog
    roll: Roll | None
    trail: Path  # of whoever moved last

    @property
    def story(self) -> Story:
        return STORIES[self.story_name]

    @property
    def city(self) -> City:
        return city(self.quarters)

    @property
    def rovers(self) -> list[int]:
        """The cells of the dog or the procession, head first."""
        if self.phase is Phase.BUILD:
            return []
        loop = self.city.round
        return [loop[(self.rover - behind) % len(loop)] for behind in range(self.story.rovers)]

    def home(self, seat: int) -> int:
        return homes(len(self.kittens))[seat]

    def blocked(self, seat: int) -> int:
        """Where a kitten cannot go: onto another, a rover, or into a home that is not its own."""
        others = (kitten.at for other, kitten in enumerate(self.kittens) if other != seat)
        return mask([*others, *self.rovers, *(home for home in CORNERS if home != self.home(seat))])

    def walks(self) -> dict[int, Path]:
        seat = self.turn.seat
        return self.city.walks(self.kittens[seat].at, self.turn.steps, self.blocked(seat))

    def neighbours(self, seat: int) -> list[int]:
        """The kittens that one could shoo: at its side, at its height, and not at home."""
        here, heights = self.kittens[seat].at, self.city.heights
        if self.edition.home_is_truce and here in CORNERS:
            return []
        return [
            other
            for other, kitten in enumerate(self.kittens)
            if apart(here, kitten.at) == 1
            and heights[here] == heights[kitten.at]
            and kitten.at not in CORNERS
        ]

    def robbing(self, winner: Kitten, loser: Kitten) -> Kitten:
        """The winner of a shoo, with the gift that the loser drops."""
        gift = loser.carried[-1:]
        lofty = not self.edition.own_roof_wins and any(ENCOUNTERS[key].tier == HIGH for key in gift)
        return winner._replace(carried=winner.carried + gift, roof_wins=winner.roof_wins + lofty)

    def opener(self, day: int) -> int:
        """The seat that begins a day."""
        return (day - 1) % len(self.kittens) if self.rotates else 0

    def parading(self, cell: int) -> bool:
        return self.story.parades and any(apart(cell, rover) == 1 for rover in self.rovers)

    def need(self, key: str, cell: int) -> int:
        """The roll that wins an encounter on a cell."""
        encounter = ENCOUNTERS[key]
        return max(1, encounter.difficulty - CHEER * (encounter.skill == CHARM and self.parading(cell)))

    def climb_need(self, cell: int) -> int:
        return self.story.climbs[self.city.heights[cell] - 1]

    def bag(self, tier: int) -> list[str]:
        """The encounters that a face-down one of this tier may be."""
        out = {key for _, key in self.face_up}.union(
            *(kitten.prizes + kitten.carried for kitten in self.kittens)
        )
        return [key for key, encounter in ENCOUNTERS.items() if encounter.tier == tier and key not in out]

    def medal_points(self, medal: int) -> int:
        """What a medal gives to the next kitten that earns it."""
        taken = len(self.kittens) > 1 and any(kitten.medals[medal] for kitten in self.kittens)
        return LATER if taken else FIRST
