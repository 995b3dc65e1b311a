"""The six kinds of equipment, and the ship cube that carries them into a fight."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.engine.words import listed


class Equipment(NamedTuple):
    name: str
    bonus: int
    fight: str  # what it does when its face is rolled
    aboard: str = ""  # what it does on any face; a second tile of the kind adds nothing

    @property
    def use(self) -> str:
        return f"Rolled in a fight, it {self.fight}." + f" On any face: {self.aboard}." * bool(self.aboard)


EQUIPMENT = (
    Equipment("cannon", 3, "adds 3"),
    Equipment("shield", 0, "cancels the rival’s bonus", "looters take one card fewer from you"),
    Equipment("thruster", 0, "rolls again, once"),
    Equipment("drill", 1, "adds 1", "you flip one more card when you dig"),
    Equipment("scanner", 1, "adds 1", "as you land, you also see the next planet on the chart"),
    Equipment("claw", 2, "adds 2", "you loot one card more"),
)
CANNON, SHIELD, THRUSTER, DRILL, SCANNER, CLAW = TILES = range(len(EQUIPMENT))
NAMES = tuple(equipment.name for equipment in EQUIPMENT)
NONE = -1
FACES = range(6)
LOOT = 2

Cube = tuple[int, ...]  # the tile on each face, or NONE; face 0 has one pip
BARE: Cube = (NONE,) * len(FACES)


def fitted(tiles: tuple[int, ...], place: int, tile: int) -> tuple[int, ...]:
    """A cube or a market with something else in one place."""
    return (*tiles[:place], tile, *tiles[place + 1 :])


def lacking(cube: Sequence[int], needs: Sequence[int]) -> list[int]:
    """The tiles of a requirement that a cube does not hold. A kind needed twice takes two tiles."""
    spare, missing = list(cube), []
    for tile in needs:
        if tile in spare:
            spare.remove(tile)
        else:
            missing.append(tile)
    return missing


def rolls(cube: Cube) -> dict[tuple[int, ...], int]:
    """The faces that a roll may show, a thruster's and the next, with their weights."""
    plain: dict[tuple[int, ...], int] = {(face,): len(FACES) for face in FACES if cube[face] != THRUSTER}
    return plain | {(face, again): 1 for face in FACES if cube[face] == THRUSTER for again in FACES}


def strength(cube: Cube, face: int, rival_tile: int) -> int:
    """Pips, and the bonus on that face unless the rival rolled a shield."""
    tile = cube[face]
    return face + 1 + (0 if tile == NONE or rival_tile == SHIELD else EQUIPMENT[tile].bonus)


@lru_cache(maxsize=4096)
def chances(cube: Cube, rival: Cube) -> tuple[float, float]:
    """How likely a cube is to win a fight, and to lose it."""
    won = lost = 0
    theirs = rolls(rival).items()
    for (*_, face), weight in rolls(cube).items():
        for (*_, other), ways in theirs:
            lead = strength(cube, face, rival[other]) - strength(rival, other, cube[face])
            won += weight * ways * (lead > 0)
            lost += weight * ways * (lead < 0)
    return won / len(FACES) ** 4, lost / len(FACES) ** 4


def haul(winner: Cube, loser: Cube, held: int) -> int:
    """How many cards the winner of a fight may loot."""
    return min(held, LOOT + (CLAW in winner) - (SHIELD in loser))


def tile_words(tiles: Sequence[int]) -> str:
    return listed(NAMES[tile] for tile in tiles if tile != NONE) or "nothing"


def cube_words(cube: Cube) -> str:
    return listed(f"a {NAMES[tile]} on {n}" for n, tile in enumerate(cube, 1) if tile != NONE) or "nothing"


def explained(tile: int) -> str:
    return f"{NAMES[tile].title()}. {EQUIPMENT[tile].use}"
