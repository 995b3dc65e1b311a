"""The planets: their heaps, markets and requirements."""

from dataclasses import dataclass, replace
from itertools import combinations, permutations
from random import Random

from tabletop.engine.chance import shuffled

from .cargo import KINDS, NOTHING, RESOURCES, Cargo, cargo_words, minus
from .equipment import NAMES, NONE, TILES, tile_words

PLANETS = (
    *("Ember", "Thalassa", "Verdigris", "Mirage", "Halo", "Umbra"),
    *("Rime", "Saffron", "Quill", "Tempest", "Opal", "Nadir"),
)
PLANET_IDS = tuple(name.lower() for name in PLANETS)
HEAP = (10, 5, 3)  # cards of the richest resource, the next and the rarest
PRICES = ((5, 3), (4, 3), (3, 2), (2, 1))  # newest tile first, in the planet's first or second resource
SLOTS = range(len(PRICES))
PLANET_POINTS = 10
SCRAP_EVERY = 4
ROUNDS = {2: 24, 3: 22, 4: 22, 5: 22}

_PAIRS = [f"{first} {second}" for first, second in permutations(RESOURCES, 2)]
CHARTS = {f"chart {veins} {coins}": 1 for veins in _PAIRS for coins in _PAIRS}
NEEDS = {f"needs {first} {second}": 1 for first, second in combinations(NAMES, 2)}
STOCKS = {f"stock {name}": 1 for name in NAMES}


def planets_for(players: int) -> int:
    return 2 * players + 2


@dataclass(frozen=True, slots=True)
class Planet:
    """All that a ship on a planet can see of it."""

    veins: tuple[int, ...] = (0, 1)  # its richest resource, and the next
    coins: tuple[int, ...] = (0, 1)  # the two resources that it accepts
    needs: tuple[int, ...] = ()
    market: tuple[int, ...] = (NONE,) * len(PRICES)
    up: Cargo = NOTHING
    down: int = sum(HEAP)

    @property
    def heap(self) -> Cargo:
        """Its cards before any was dug."""
        return tuple(HEAP[self.veins.index(kind) if kind in self.veins else -1] for kind in KINDS)

    def price(self, slot: int, resource: int) -> int:
        return PRICES[slot][self.coins.index(resource)]

    def stocked(self, tile: int) -> "Planet":
        """A new tile enters and the rest slide down. If there was no gap, the cheapest falls off."""
        line = (tile, *(old for old in self.market if old != NONE))[: len(PRICES)]
        return replace(self, market=(NONE,) * (len(PRICES) - len(line)) + line)

    def survey(self, name: str) -> list[str]:
        """The planet in words."""
        first, second = (RESOURCES[kind] for kind in self.coins)
        rich, next_ = (RESOURCES[kind] for kind in self.veins)
        return [
            f"To conquer {name}, carry {tile_words(self.needs)}.",
            f"It sells {tile_words(self.market)}, dearest first, for {first} or {second}.",
            f"It is rich in {rich}, then {next_}. Face up: {cargo_words(self.up)}. Face down: {self.down}.",
        ]


def guessed(last: Planet | None, conquests: int, rng: Random) -> Planet:
    """A planet out of sight: what never changes is as it was last seen, and the rest may have moved on."""
    last = last or Planet(
        tuple(rng.sample(KINDS, 2)), tuple(rng.sample(KINDS, 2)), tuple(sorted(rng.sample(TILES, 2)))
    )
    down = rng.randint(0, last.down)
    rest = shuffled(dict(enumerate(last.heap)), rng)[: rng.randint(0, sum(HEAP) - down)]
    return replace(
        last,
        needs=(*last.needs, *rng.choices(TILES, k=2 + conquests - len(last.needs))),
        market=tuple(rng.choices(TILES, k=len(PRICES))),
        up=tuple(rest.count(kind) for kind in KINDS),
        down=down,
    )


def guessed_heap(planet: Planet, rng: Random) -> Cargo:
    """Which cards may be the face-down ones."""
    buried = shuffled(dict(enumerate(minus(planet.heap, planet.up))), rng)[: planet.down]
    return tuple(buried.count(kind) for kind in KINDS)
