"""Working out the table of prospects, backward from the last night."""

from collections import defaultdict
from functools import cache, partial
from itertools import product
from operator import mul

from ..rules import AGITATORS, SOLDIERS, SPIES, suspects
from ..rules.city import BLANK, CITY
from .night import solve
from .prospects import CERTAIN, Position, Table, chance

ITERATIONS, GUESSES = 40, 3
STRIDE = 2  # about half of all nights change nothing, so a night's worth goes only halfway to the answer


def solved(goal: int) -> dict[str, str]:
    """As `prospects.shipped` reads it."""
    table: dict[tuple[str, int, int], float] = {}
    cities = stand_ins(goal)
    for city, captures, spies in product(cities, reversed(range(AGITATORS)), range(SPIES + 1)):
        at = city._replace(captures=captures, spies=spies)
        for _ in range(GUESSES):
            guess = chance(table, at)
            table[at.shape, captures, spies] = max(0, min(1, guess + STRIDE * (worth(table, at) - guess)))
    return {
        city.shape: ", ".join(
            " ".join(str(round(CERTAIN * table[city.shape, captures, spies])) for spies in range(SPIES + 1))
            for captures in range(AGITATORS)
        )
        for city in cities
    }


def stand_ins(goal: int) -> list[Position]:
    """One city of each shape, those nearest to the goal first."""
    alike = defaultdict(list)
    for revolts, soldiers in product(range(CITY), range(SOLDIERS + 1)):
        if revolts.bit_count() < goal:
            city = Position(goal, revolts, 0, SPIES, soldiers)
            alike[city.need, city.shape].append(city)
    return [cities[len(cities) // 2] for _, cities in sorted(alike.items())]


def worth(table: Table, at: Position) -> float:
    """What a night comes to when both sides play it well, and the table values the morning after."""
    if not suspects(BLANK, at.revolts, at.spies, at.soldiers):
        return 1
    night = solve(at, ITERATIONS, cache(partial(chance, table))).values()
    return sum(sum(map(mul, plans, hunt.gains(sorties))) for hunt, plans, sorties in night)
