"""The map: eighteen districts, their symbols and their streets. A set of districts is a bit mask."""

from functools import cache, lru_cache

Symbols = tuple[str, ...]  # a trade, a people and a land; a clue that is face down is ""

AXES = (("bourgeois", "factory", "slum"), ("local", "refugee"), ("hills", "flats", "coast"))
TRADE, PEOPLE, LAND = range(len(AXES))
AXIS = {symbol: axis for axis, symbols in enumerate(AXES) for symbol in symbols}
BLANK: Symbols = ("", "", "")

_LOTS = {  # A to F; A is the gate
    "hills": "bourgeois local, bourgeois refugee, factory local, factory refugee, slum local, slum refugee",
    "flats": "factory refugee, factory local, slum refugee, slum local, bourgeois refugee, bourgeois local",
    "coast": "slum local, slum refugee, bourgeois local, bourgeois refugee, factory local, factory refugee",
}
LOTS = 6
DISTRICTS: tuple[Symbols, ...] = tuple(
    (*lot.split(), land) for land, lots in _LOTS.items() for lot in lots.split(", ")
)
NUMBER = {symbols: district for district, symbols in enumerate(DISTRICTS)}
GATES = tuple(range(0, len(DISTRICTS), LOTS))
STREETS = tuple(
    (gate + "ABCDEF".index(one), gate + "ABCDEF".index(other))
    for gate in GATES
    for one, other in ("AB", "AC", "AD", "BD", "BE", "BF", "CD", "DE", "EF")
)
CITY = (1 << len(DISTRICTS)) - 1
_NEIGHBOURS = tuple(
    tuple(one + other - district for one, other in STREETS if district in (one, other))
    for district in range(len(DISTRICTS))
)


def name(district: int) -> str:
    """'slum refugee coast'."""
    return " ".join(DISTRICTS[district])


@lru_cache(maxsize=8192)
def members(districts: int) -> tuple[int, ...]:
    """The districts in a mask."""
    return tuple(district for district in range(len(DISTRICTS)) if districts >> district & 1)


@cache
def fitting(clues: Symbols) -> int:
    """The districts that have all of these symbols."""
    return sum(
        1 << district
        for district, symbols in enumerate(DISTRICTS)
        if all(clue in ("", symbol) for clue, symbol in zip(clues, symbols, strict=True))
    )


def routes(revolts: int) -> dict[int, tuple[int, ...]]:
    """For each district that soldiers can reach, the shortest march to it from the Palace."""
    found: dict[int, tuple[int, ...]] = {gate: (gate,) for gate in GATES if not revolts >> gate & 1}
    frontier = list(found)
    for district in frontier:
        for neighbour in _NEIGHBOURS[district]:
            if neighbour not in found and not revolts >> neighbour & 1:
                found[neighbour] = (*found[district], neighbour)
                frontier.append(neighbour)
    return found


@lru_cache(maxsize=16384)
def reachable(revolts: int) -> int:
    """The calm districts that are joined to the Palace through calm districts."""
    return sum(1 << district for district in routes(revolts))


def raidable(revolts: int, soldiers: int) -> int:
    """The districts that can be raided."""
    return reachable(revolts) if soldiers else 0
