"""A building site: where a tile fits, what it scores, and whose line reaches where."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from tabletop.engine.hexes import OFF, SIDES, HexMap, opposite, turned

from .tiles import laid, service, shape

MAP = HexMap(3)
VALUES = tuple((5, 3, 2, 1)[ring] for ring in MAP.rings)
SET = 3
MOST_BLANKS = 4  # no tile has just one connection
# The side of the site at which each seat starts, by the number of seats.
STARTS = {2: (4, 1), 3: (4, 0, 2), 4: (3, 5, 0, 2), 5: (4, 5, 0, 1, 2), 6: (4, 5, 0, 1, 2, 3)}

Cells = tuple[int, ...]  # by cell: 0, or `tiles.laid`
BARE: Cells = (0,) * len(MAP.cells)

_AROUND = tuple(
    tuple((other, 1 << side, 1 << opposite(side)) for side, other in enumerate(others) if other != OFF)
    for others in MAP.neighbours
)
_MAINS = {players: {MAP.corners[side]: 1 << side for side in sides} for players, sides in STARTS.items()}


def demand(cells: Cells, players: int, cell: int) -> tuple[int, int]:
    """The sides on which a tile here must have a connection, and those on which it must not."""
    need, ban = _MAINS[players].get(cell, 0), 0
    for other, side, facing in _AROUND[cell]:
        if cells[other] & facing:
            need |= side
        elif cells[other]:
            ban |= side
    return need, ban


@lru_cache(maxsize=4096)
def network(cells: Cells, players: int, seat: int) -> tuple[frozenset[int], tuple[int, ...]]:
    """The tiles that are linked to a seat's start, and the empty cells at their loose ends."""
    reached = [MAP.corners[STARTS[players][seat]]]
    met = set(reached)
    for cell in reached:
        for other, side, _ in _AROUND[cell]:
            if cells[cell] & side and other not in met:
                met.add(other)
                reached.append(other)
    return frozenset(cell for cell in met if cells[cell]), tuple(sorted(c for c in met if not cells[c]))


@cache
def turns(sides: int, need: int, ban: int) -> tuple[int, ...]:
    """Each different way in which a shape meets a demand."""
    ways = {turned(sides, turn): turn for turn in reversed(SIDES)}
    return tuple(sorted(turn for way, turn in ways.items() if way & need == need and not way & ban))


@lru_cache(maxsize=4096)
def openings(cells: Cells, players: int, seat: int) -> tuple[tuple[int, int, int], ...]:
    """Each cell on which a seat may build, with its demand."""
    return tuple((cell, *demand(cells, players, cell)) for cell in network(cells, players, seat)[1])


def placings(
    cells: Cells, players: int, seat: int, tile: int, open_lines: bool
) -> Iterator[tuple[int, int, int]]:
    """Each way to build a tile, as (cell, turn, points). With `open_lines`, none that walls a line in."""
    sides = shape(tile).sides
    for cell, need, ban in openings(cells, players, seat):
        for turn in turns(sides, need, ban):
            if not (open_lines and walls_in(cells, players, cell, laid(tile, turn))):
                yield cell, turn, VALUES[cell] + need.bit_count()


def walls_in(cells: Cells, players: int, cell: int, tile: int) -> bool:
    """Whether a laid tile cuts any seat's line off from the free centre, or from most of its room to grow.

    A tile with a connection on every side that may have one never does, so a loose end is never dead.
    """
    for before, after in zip(_room(cells, players), _room(built(cells, cell, tile), players), strict=True):
        lost = before & ~after & ~(1 << cell)
        if lost >> MAP.centre & 1 or lost.bit_count() > after.bit_count():
            return True
    return False


@lru_cache(maxsize=4096)
def _room(cells: Cells, players: int) -> tuple[int, ...]:
    """For each seat, the mask of the free cells that its line could come to, by anyone's tiles."""
    rooms: dict[int, int] = {}
    for corner in _MAINS[players]:
        if corner not in rooms:
            area, free = _area(cells, corner)
            rooms |= dict.fromkeys(area, free)
    return tuple(rooms[corner] for corner in _MAINS[players])


def _area(cells: Cells, start: int) -> tuple[list[int], int]:
    """The cells that are or could be linked to one, and the mask of those on which a tile would fit."""
    reached, met, free = [start], 1 << start, 0
    for cell in reached:
        tile, blanks = cells[cell], 0
        for other, side, facing in _AROUND[cell]:
            if (tile and not tile & side) or (cells[other] and not cells[other] & facing):
                blanks += 1
            elif not met >> other & 1:
                met |= 1 << other
                reached.append(other)
        free |= (not tile and blanks <= MOST_BLANKS) << cell
    return reached, free


def links(cells: Cells, players: int, cell: int) -> int:
    """How many connections a tile makes here."""
    return demand(cells, players, cell)[0].bit_count()


def built(cells: Cells, cell: int, laid: int) -> Cells:
    return (*cells[:cell], laid, *cells[cell + 1 :])


@lru_cache(maxsize=4096)
def finished(cells: Cells, players: int) -> bool:
    """Whether the centre is built on, or no line can reach it any more."""
    if cells[MAP.centre]:
        return True
    demands = {cell: demand(cells, players, cell) for cell in MAP.cells if not cells[cell]}
    free = {cell for cell, (_, ban) in demands.items() if ban.bit_count() <= MOST_BLANKS}
    reached = [cell for cell in free if demands[cell][0]]
    free.difference_update(reached)
    for cell in reached:
        for other, _, _ in _AROUND[cell]:
            if other in free:
                free.remove(other)
                reached.append(other)
    return MAP.centre not in reached


def way_in(cells: Cells, players: int, seat: int) -> tuple[int, ...]:
    """A shortest run of free cells from one of a seat's loose ends to the centre, if there is one."""
    ways: list[tuple[int, ...]] = [(cell,) for cell in network(cells, players, seat)[1]]
    met = {cell for (cell,) in ways}
    for way in ways:
        if way[-1] == MAP.centre:
            return way
        for other, _, _ in _AROUND[way[-1]]:
            if not cells[other] and other not in met:
                met.add(other)
                ways.append((*way, other))
    return ()


def in_a_set(survey: Sequence[int], begun: tuple[int, ...] = ()) -> list[int]:
    """The surveyed tiles that can go on with a set, of which these services have been built."""
    found: set[int] = set()
    for rest in combinations(survey, SET - len(begun)):
        if len({*begun, *map(service, rest)}) != 2:
            found.update(rest)
    return [tile for tile in survey if tile in found]
