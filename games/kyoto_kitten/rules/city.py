"""The city: four quarters, a river and an avenue between them, and the pagoda where those cross."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from tabletop.engine.fitting import mask
from tabletop.engine.maps import Map, Path, Squares
from tabletop.engine.words import listed

from .encounters import FAR, HIGH, NEAR

GRID = Squares(9, 7)
WIDE, TALL = 4, 3  # a quarter
HOME, STREET, GARDEN, TEMPLE, ROOF, PAGODA, RIVER, BRIDGE = "hsgtrp~="
SUMMIT = GRID.named["e4"]
BRIDGES = GRID.named["e2"], GRID.named["e6"]
CORNERS = tuple(GRID.named[name] for name in ("a7", "a1", "i1", "i7"))  # clockwise
_SEATED = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_AVENUE, _RIVER = "sSTrprTSs", "~=~p~=~"
_NEAR_SITES = 3

# Each as it lies at the top left; in other corners it is mirrored. An encounter lies on each capital.
QUARTERS = {
    "weavers": ("Weavers’ Lane", "hsRR GSsS gSsG"),
    "moss": ("the Moss Garden", "hgGG sGgS RRsG"),
    "fox": ("the Fox Shrine", "hsTT SstT gRRS"),
    "market": ("the Fish Market", "hSsS sRRs SSsS"),
    "tea": ("the Tea Houses", "hGRg sSRS GsSs"),
    "bamboo": ("the Bamboo Grove", "hgGR GgGs GsSR"),
    "school": ("the School Yard", "hsSG RsSs RGgT"),
    "bell": ("the Bell Temple", "hGtT sTtT SsRR"),
}


def homes(players: int) -> tuple[int, ...]:
    return tuple(CORNERS[corner] for corner in _SEATED[players])


def quarter_cells(corner: int) -> list[int]:
    """The cells of a corner, in the order of a quarter's plan."""
    left, top = GRID.place(CORNERS[corner])
    return [GRID.cell(abs(left - x), abs(top - y)) for y in range(TALL) for x in range(WIDE)]


QUARTER_OF = {cell: corner for corner in range(len(CORNERS)) for cell in quarter_cells(corner)}


@dataclass(frozen=True, eq=False)
class City:
    """`marks` has a letter for each cell, and a space where no quarter lies yet."""

    marks: str

    @cached_property
    def terrain(self) -> str:
        return self.marks.lower()

    @cached_property
    def heights(self) -> tuple[int, ...]:
        return tuple({ROOF: 1, PAGODA: 2}.get(ground, 0) for ground in self.terrain)

    @cached_property
    def sites(self) -> dict[int, int]:
        """The tier of the encounter that starts on each cell."""
        tiers = {
            cell: HIGH if self.heights[cell] else FAR for cell in GRID.cells if self.marks[cell].isupper()
        }
        for corner, home in enumerate(CORNERS):
            low = [cell for cell in quarter_cells(corner) if tiers.get(cell) == FAR]
            tiers |= dict.fromkeys(sorted(low, key=lambda cell: apart(cell, home))[:_NEAR_SITES], NEAR)
        return tiers

    @cached_property
    def map(self) -> Map:
        """Every step, climbs included."""
        return GRID.map(lambda start, end: RIVER not in (self.terrain[start], self.terrain[end]))

    @cached_property
    def level(self) -> Map:
        """The steps that need no climb."""
        return GRID.map(lambda start, end: end in self.map.links[start] and not self.climbs(start, end))

    @cached_property
    def round(self) -> Path:
        """A loop on the ground over both bridges, which the dog and the procession follow."""
        north, south = BRIDGES
        west = mask(cell for cell in GRID.cells if GRID.place(cell)[0] < WIDE)
        east = mask(cell for cell in GRID.cells if GRID.place(cell)[0] > WIDE)
        down = self.level.paths(north, blocked=west | mask(CORNERS))[south]
        up = self.level.paths(south, blocked=east | mask(CORNERS))[north]
        return down[:-1] + up[:-1]

    def climbs(self, start: int, end: int) -> bool:
        return self.heights[end] > self.heights[start]

    def walks(self, start: int, steps: int, blocked: int) -> dict[int, Path]:
        """The path to each other space in range. Only its last step may be a climb."""
        paths = self.level.paths(start, steps, blocked)
        for foot, path in list(paths.items()):
            for top in self.map.links[foot] if len(path) <= steps else ():
                if top not in paths and not blocked >> top & 1:
                    paths[top] = (*path, top)
        del paths[start]
        return paths

    def flight(self, start: int, threat: int, steps: int, blocked: int) -> Path:
        """The way that a kitten runs from a threat: as far from it as it can get, and straight if it can."""
        paths = self.level.paths(start, steps, blocked)
        return paths[max(paths, key=lambda end: (apart(end, threat), _aligned(end, threat)))]


@lru_cache(maxsize=64)
def city(quarters: tuple[str, ...]) -> City:
    marks = [" "] * len(GRID.cells)
    for row, mark in enumerate(_RIVER):
        marks[GRID.cell(WIDE, row)] = mark
    for column, mark in enumerate(_AVENUE):
        marks[GRID.cell(column, TALL)] = mark
    for corner, name in enumerate(quarters):
        for cell, mark in zip(quarter_cells(corner), QUARTERS[name][1].replace(" ", ""), strict=True):
            marks[cell] = mark
    return City("".join(marks))


def apart(first: int, second: int) -> int:
    """Steps between two cells, were nothing in the way."""
    return sum(abs(a - b) for a, b in zip(GRID.place(first), GRID.place(second), strict=True))


def heading(start: int, end: int) -> str:
    """'2 north and 1 east'."""
    (left, top), (right, bottom) = GRID.place(start), GRID.place(end)
    legs = {"north": top - bottom, "south": bottom - top, "east": right - left, "west": left - right}
    return listed(f"{far} {way}" for way, far in legs.items() if far > 0)


def _aligned(first: int, second: int) -> bool:
    return any(a == b for a, b in zip(GRID.place(first), GRID.place(second), strict=True))
