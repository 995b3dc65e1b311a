"""Planning for the bots: what it would take to conquer each planet, from what a seat knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, comb
from typing import NamedTuple

from ..rules.cargo import KINDS, Cargo, minus, plus, set_points, some
from ..rules.equipment import DRILL, FACES, NONE, SCANNER, TILES, lacking
from ..rules.planets import HEAP, PLANET_POINTS, PRICES, ROUNDS, SCRAP_EVERY, SLOTS, Planet
from ..rules.view import Phase, View

ROUND = 1.35  # points that a round spent elsewhere would earn
CARD = 0.85  # points that a card is worth while there is time to use it
FLIPPED = 1.67  # cards in an average dig
COIN_HERE, COIN_ABOUT = 0.35, 0.2  # what a card gains by being the better coin here, and at every market
VARIETY, SCANNING = 1.6, 2.0  # what a kind of tile gains by being new, and a scanner by a chart all unseen
WITHIN_REACH, EACH_LACK = 0.9, 0.4  # the prizes that count if no tile is lacking, and the part left by each


@dataclass(frozen=True, slots=True)
class Ship:
    place: int
    tiles: tuple[int, ...]
    hand: Cargo
    left: int  # actions still to come


class Voyage(NamedTuple):
    """A way to one conquest: what it earns beyond its cost, and how it begins."""

    profit: float
    first: str | int  # an action here, or the planet to move to
    target: int


@dataclass(frozen=True, slots=True)
class Temper:
    """How far a captain thinks."""

    spite: float  # what a point taken from a rival is worth
    kit: float  # what a kind of tile is worth for conquests not yet planned
    chain: float  # how much the second-best voyage counts
    savings: int = 0  # rounds to dig at home before the first voyage
    late: float = CARD  # what a round is worth in the last eight
    risk: float = 0.7  # what it costs to count on a market out of sight
    shopping: float = ROUND + 0.3  # what a purchase must gain to be worth a round
    daring: float = 0.0  # the loss that a voyage may show and still beat digging, while there is time


class Navigator:
    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self.temper, self.seat = view, temper, view.actor
        undone = view.phase in (Phase.ANNOUNCE, Phase.COURSE, Phase.BARGAIN) or (
            view.turn != self.seat and bool(view.plans[self.seat])
        )
        tiles = tuple(tile for tile in view.cube(self.seat) if tile != NONE)
        left = ROUNDS[view.players] - view.round + undone
        self.ship = Ship(view.places[self.seat], tiles, view.hand(self.seat), left)
        self.known = {n: report.planet for n, report in enumerate(view.reports) if report}
        self.unknown = [n for n in range(len(view.reports)) if n not in self.known]
        self.shelves: dict[int, dict[int, list[int]]] = {tile: {} for tile in TILES}
        for number in self.known:
            for slot, tile in reversed(list(enumerate(self._market(number)))):
                if tile != NONE:
                    self.shelves[tile].setdefault(number, []).append(slot)

    def _market(self, number: int) -> Sequence[int]:
        """A market as the scrapping since it was seen has left it."""
        report = self.view.reports[number]
        assert report
        scraps = (self.view.round - 1) // SCRAP_EVERY - (report.round - 1) // SCRAP_EVERY
        return ((NONE,) * scraps + report.planet.market)[: len(SLOTS)]

    def prize(self, number: int) -> float:
        owner = self.view.owners[number]
        if owner == self.seat:
            return 0.0
        return PLANET_POINTS * (1 + (owner != NONE) * self.temper.spite / (self.view.players - 1))

    def _unseen_odds(self, ship: Ship, number: int) -> float:
        """The chance that a ship holds whatever of a requirement has not been seen."""
        kinds, planet = len(set(ship.tiles)), self.known.get(number)
        added = self.view.conquests[number] + 2 - (len(planet.needs) if planet else 2)
        if len(ship.tiles) < self.view.conquests[number] + 2:
            return 0.0 if added or not planet else 1.0
        return (1.0 if planet else comb(kinds, 2) / comb(len(TILES), 2)) * (kinds / 9) ** added

    def voyages(self, ship: Ship) -> list[Voyage]:
        """The best way to each planet that can still be taken in time, best first."""
        found = []
        for target, planet in self.known.items():
            if (prize := self.prize(target) * self._unseen_odds(ship, target)) > 0:
                ways = self._ways(ship, target, lacking(ship.tiles, planet.needs))
                if best := min(ways, key=lambda way: way[0], default=None):
                    found.append(Voyage(prize - best[0], best[1], target))
        return sorted(found, key=lambda voyage: -voyage.profit)

    def pays(self, voyage: Voyage) -> bool:
        return voyage.profit > -self.temper.daring * (self.ship.left > 6)

    def _ways(self, ship: Ship, target: int, missing: list[int]) -> Iterator[tuple[float, str | int]]:
        """The cost in points and the first action of each way to buy the missing tiles and conquer."""
        pace = ROUND if ship.left > 8 else self.temper.late
        if not missing:
            if ship.left > (ship.place != target):
                yield (pace, "conquer") if ship.place == target else (2 * pace, target)
            return
        if len(missing) > 2 or len(ship.tiles) + len(missing) > len(FACES) + 2:
            return
        for shops in product(*(self.shelves[tile] for tile in missing)):
            stops = sorted(set(shops), key=lambda shop: (shop != ship.place, shop == target))
            route = [ship.place, *stops, target]
            rounds = len(stops) + 1 + sum(route[n] != route[n + 1] for n in range(len(route) - 1))
            if rounds > ship.left or not (goods := self._goods(missing, shops)):
                continue
            for bills in product(*goods):
                bill = bills[0] if len(bills) == 1 else plus(*bills)
                at_home, at_shop = (self._digs(ship, bill, place) for place in route[:2])
                digs = min(at_home, at_shop)
                if rounds + ceil(digs) <= ship.left:
                    first = (
                        "dig" if 0 < at_home <= at_shop else "trade" if stops[0] == ship.place else stops[0]
                    )
                    risk = self.temper.risk * sum(shop != ship.place for shop in stops)
                    yield pace * (rounds + digs) + CARD * (sum(bill) - digs) + risk + 0.15 * digs, first

    def _goods(self, missing: list[int], shops: tuple[int, ...]) -> list[list[Cargo]]:
        """The two bills for each tile, or nothing if a shop has too few."""
        goods, wanted = [], list(zip(missing, shops, strict=True))
        for number, (tile, shop) in enumerate(wanted):
            slots = self.shelves[tile][shop][wanted[:number].count((tile, shop)) :]
            if not slots:
                return []
            goods.append(list(map(some, self.known[shop].coins, PRICES[slots[0]])))
        return goods

    def _digs(self, ship: Ship, bill: Cargo, place: int) -> float:
        """About how many digs on a planet would make up what the hold lacks of a bill."""
        planet, digs = self.known[place], 0.0
        for kind in KINDS:
            if (short := bill[kind] - ship.hand[kind]) > 0:
                buried, share = max(0, short - planet.up[kind]), planet.heap[kind] / sum(HEAP)
                if buried > planet.down * share:
                    return 99.0
                digs += short - buried + buried / min(1.0, share * (FLIPPED + (DRILL in ship.tiles)))
        return digs

    def exploration(self, ship: Ship) -> Voyage | None:
        """The best leap in the dark: a planet never seen, which the ship may already be fit to take."""
        if not self.unknown or ship.left < 2:
            return None
        sights = min(3.2, 0.8 * sum(ship.hand) + 0.4 * len(ship.tiles)) if ship.left > 5 else 0.0
        found = [
            Voyage(self._unseen_odds(ship, n) * (self.prize(n) - ROUND) + sights - ROUND, n, n)
            for n in self.unknown
        ]
        return max(
            found, key=lambda voyage: (voyage.profit, -((voyage.target - ship.place) % len(self.view.owners)))
        )

    def worth(self, ship: Ship) -> float:
        """What a ship's hold and tiles promise, in points."""
        early = min(1.0, ship.left / 6)
        hold = early * CARD * sum(ship.hand) + (1 - early) * set_points(ship.hand) + 0.05 * min(ship.hand)
        kit = self.temper.kit * min(1.0, max(0, ship.left - 2) / 8)
        profits = [max(0.0, voyage.profit) for voyage in self.voyages(ship)[:2]]
        plans = sum(
            part * profit for part, profit in zip((1, self.temper.chain * early), profits, strict=False)
        )
        return hold + plans + kit * (len(set(ship.tiles)) + len(ship.tiles)) / 2

    def basket(self, ship: Ship, planet: Planet) -> tuple[float, list[tuple[int, int]]]:
        """What the best purchase here gains, and each (slot, resource) in it."""
        baskets: list[tuple[Ship, list[tuple[int, int]]]] = [(ship, [])]
        for slot in SLOTS:
            for before, bought in list(baskets) if planet.market[slot] != NONE else ():
                for coin in planet.coins:
                    hand = minus(before.hand, some(coin, planet.price(slot, coin)))
                    if hand[coin] >= 0 and len(before.tiles) < len(FACES):
                        after = replace(before, tiles=(*before.tiles, planet.market[slot]), hand=hand)
                        baskets.append((after, [*bought, (slot, coin)]))
        worths = [self.worth(after) for after, _ in baskets]
        return max(worths) - worths[0], baskets[worths.index(max(worths))][1]


class Pathfinder(Navigator):
    """A navigator who also values what no voyage calls for yet."""

    def worth(self, ship: Ship) -> float:
        return (
            super().worth(ship)
            + min(1.0, ship.left / 7) * self._spending_power(ship)
            + min(1.0, max(0, ship.left - 2) / 10) * self._versatility(ship)
            + min(1.0, ship.left / 4) * self._readiness(ship)
        )

    def _spending_power(self, ship: Ship) -> float:
        """A market's second resource buys nearly twice as much as its first."""
        coins = {number: ship.hand[planet.coins[1]] for number, planet in self.known.items()}
        return COIN_HERE * coins[ship.place] + COIN_ABOUT * sum(coins.values()) / len(coins)

    def _versatility(self, ship: Ship) -> float:
        unseen = len(self.unknown) / len(self.view.owners)
        return VARIETY * len(set(ship.tiles)) + SCANNING * unseen * (SCANNER in ship.tiles)

    def _readiness(self, ship: Ship) -> float:
        """How near the ship is to every requirement seen, whether or not the rest is on sale."""
        prizes = (
            self.prize(number) * EACH_LACK ** len(lacking(ship.tiles, planet.needs))
            for number, planet in self.known.items()
        )
        return WITHIN_REACH * sum(prizes) / len(self.view.owners)
