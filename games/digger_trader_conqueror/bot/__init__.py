"""The bots of Digger, Trader, Conqueror.

`easy` thinks only of the planet that it is on, and wanders when that has nothing for it. `medium` plans its
next conquest from all that it has seen. `hard` also stocks up for the conquests after that, with varied tiles
and the cards that markets like best. It prefers a rival's planet to a free one, makes its own hard to take
back, buys and extorts reports but yields to no threat, and trades tiles with the ships that it meets.
It plays the last rounds out before it chooses.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tabletop.bots import Finisher, Turn

from ..rules import State
from ..rules.cargo import KINDS, RESOURCES, cargo_of, minus, plus, some
from ..rules.equipment import (
    CANNON,
    CLAW,
    FACES,
    NONE,
    SHIELD,
    THRUSTER,
    Cube,
    chances,
    fitted,
    haul,
    lacking,
)
from ..rules.planets import PLANET_IDS, PLANET_POINTS, ROUNDS
from ..rules.view import NO_OFFER, THREAT, Lot, Phase, View
from .reasons import reason
from .voyages import CARD, Navigator, Pathfinder, Ship, Temper

SOUND = Temper(0.0, 0.0, 0.0)
SHREWD = Temper(1.0, 2.2, 0.25, savings=4, late=1.2, risk=1.6, shopping=1.3, daring=1.2)
PLUNDER = 1.5  # how much more a looted card is worth than one that is only counted
WRECK = 2.8  # what any tile is worth to a rival, while there is time to use it
TWICE = 2.4  # the gain in making a planet require a second tile of a kind
STALE = 3  # rounds, after which a report is worth renewing
LAST_TURNS, END_WORK = 10, 5_000  # of all seats together; and steps, to be shared among them
DEEDS = ("dig", "take", "trade", "done", "move", "course", "conquer", "fight", "peace", "loot", "wreck")


class GameBrain(Finisher[State, View]):
    pace = 3_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        view, seat, moves = turn.view, turn.seat, turn.moves
        planet, cube = view.planet(view.places[seat]), view.cube(seat)
        wanted = [] if view.owners[view.places[seat]] == seat else lacking(cube, planet.needs)
        slots = [slot for slot, tile in enumerate(planet.market) if tile != NONE and tile not in cube]
        slots = [slot for slot in slots if planet.market[slot] in wanted or slot == len(planet.market) - 1]
        buys = [(s, c) for s in slots for c in planet.coins if view.hand(seat)[c] >= planet.price(s, c)]
        match view.phase:
            case Phase.ANNOUNCE if "conquer" in moves:
                return "conquer"
            case Phase.ANNOUNCE if buys and NONE in cube:
                return "trade"
            case Phase.ANNOUNCE:
                hopeful = wanted and all(tile in planet.market for tile in wanted)
                return "dig" if "dig" in moves and (hopeful or turn.rng.random() < 0.6) else "move"
            case Phase.TRADE:
                if not buys or NONE not in cube:
                    return "done"
                return f"buy {buys[0][0] + 1} {cube.index(NONE) + 1} {RESOURCES[buys[0][1]]}"
            case Phase.BARGAIN:
                return "report"
            case Phase.COURSE | Phase.MEET | Phase.ATTACH:
                return turn.rng.choice(moves)
        return self.medium(turn)

    def medium(self, turn: Turn[View]) -> str:
        return Captain(turn, Navigator(turn.view, SOUND)).choose()

    def appraised(self, turn: Turn[View]) -> str:
        return Schemer(turn, Pathfinder(turn.view, SHREWD)).choose()

    def alternatives(self, turn: Turn[View]) -> list[str]:
        return [move for move in turn.moves if move.startswith(DEEDS)]

    def budget(self, view: View) -> int:
        return END_WORK // view.players * (ROUNDS[view.players] - view.round < LAST_TURNS // view.players)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move, Pathfinder(turn.view, SHREWD))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"digger": self._digger, "crafty": self._crafty}

    def _digger(self, turn: Turn[View]) -> str:
        """Digs for sets, and moves only when the heap is gone."""
        view = turn.view
        if view.phase is Phase.ANNOUNCE:
            return "dig" if "dig" in turn.moves else "move"
        if view.phase is Phase.TAKE:
            hand = view.hand(turn.seat)
            return min(
                turn.moves,
                key=lambda move: sum(h * c for h, c in zip(hand, cargo_of(move.split()), strict=True)),
            )
        return self.medium(turn)

    def _crafty(self, turn: Turn[View]) -> str:
        """Digs for five rounds, then plans conquests, fights everyone and never gives a report."""
        view = turn.view
        if view.phase is Phase.ANNOUNCE and view.round <= 5 and "dig" in turn.moves:
            return "dig"
        fixed = {Phase.MEET: "fight", Phase.BARGAIN: "refuse"}
        return (
            fixed.get(view.phase) or Captain(turn, Navigator(view, replace(SOUND, kit=SHREWD.kit))).choose()
        )


def best_face(cube: Cube, tile: int) -> int:
    """A thruster saves a low face, a bonus lifts a middling one, and a shield guards a high one."""
    order = {THRUSTER: (0, 1, 2, 3, 4, 5), SHIELD: (5, 4, 3, 2, 1, 0)}.get(tile, (3, 2, 4, 1, 5, 0))
    order = (2, 1, 3, 4, 0, 5) if tile in (CANNON, CLAW) else order
    return min(order, key=lambda face: (cube[face] != NONE, -cube.count(cube[face]) * (cube[face] != NONE)))


class Captain:
    """One decision, made by what it does to the worth of the ship."""

    def __init__(self, turn: Turn[View], chart: Navigator) -> None:
        self.turn, self.view, self.seat, self.chart = turn, turn.view, turn.seat, chart
        self.ship, self.cube = self.chart.ship, turn.view.cube(turn.seat)
        self.planet = turn.view.planet(self.ship.place)

    def choose(self) -> str:
        view, moves, worth = self.view, self.turn.moves, self.chart.worth
        match view.phase:
            case Phase.ANNOUNCE:
                return self.announcement()
            case Phase.COURSE:
                plan = self.plan()
                return f"course {PLANET_IDS[plan if isinstance(plan, int) else self.richest()]}"
            case Phase.BARGAIN:
                return self.reply()
            case Phase.TAKE:
                return max(
                    moves,
                    key=lambda m: worth(replace(self.ship, hand=plus(self.ship.hand, cargo_of(m.split())))),
                )
            case Phase.TRADE:
                return self.trade()
            case Phase.OFFER:
                return self.terms()
            case Phase.ANSWER if "accept" not in moves:
                return "decline"
            case Phase.ANSWER:
                gain = worth(self.exchanged(view.offer[1], view.offer[0], view.turn)) - worth(self.ship)
                return "accept" if gain > 0.3 else "decline"
            case Phase.FIT:
                return f"fit {best_face(self.cube, view.loose[0][1]) + 1}"
            case Phase.MEET:
                won, lost = chances(self.cube, view.cube(view.loser))
                return "fight" if won * self.booty() > lost * self.exposure() else "peace"
            case Phase.SPOILS:
                return max(moves, key=self.spoils)
        return max(moves, key=lambda move: self.fortified(int(move[-1]) - 1))

    def announcement(self) -> str:
        plan = self.plan()
        return "move" if isinstance(plan, int) else plan

    def plan(self) -> str | int:
        """An action here, or the planet to move to."""
        chart, ship = self.chart, self.ship
        voyages = [*chart.voyages(ship)[:1], *filter(None, [chart.exploration(ship)])]
        best = max(voyages, key=lambda voyage: voyage.profit, default=None)
        if "conquer" in self.turn.moves and not (best and best.first == "trade"):
            return "conquer"
        saving = self.view.round <= chart.temper.savings and self.planet.down and not ship.tiles
        if saving and not (best and best.target == ship.place and best.first == "trade"):
            return "dig"
        hurried = best and best.profit > 0 and ship.left <= 3
        if (
            not hurried
            and chart.basket(replace(ship, left=ship.left - 1), self.planet)[0] > chart.temper.shopping
        ):
            return "trade"
        if best and chart.pays(best):
            return best.first
        return "dig" if self.planet.down or any(self.planet.up) else self.richest()

    def richest(self) -> int:
        """The other planet with most left to dig."""
        known = self.chart.known
        others = [n for n in range(len(self.view.owners)) if n != self.ship.place]
        return max(others, key=lambda n: known[n].down + 2 * sum(known[n].up) if n in known else 17)

    def trade(self) -> str:
        _, basket = self.chart.basket(self.ship, self.planet)
        if not basket:
            return "done"
        slot, coin = basket[0]
        return f"buy {slot + 1} {best_face(self.cube, self.planet.market[slot]) + 1} {RESOURCES[coin]}"

    def terms(self) -> str:
        return "propose" if "propose" in self.turn.moves else "withdraw"

    def reply(self) -> str:
        return "refuse" if self.view.gift == THREAT and self.ship.tiles else "report"

    def without(self, face: int) -> Ship:
        return replace(self.ship, tiles=tuple(t for t in fitted(self.cube, face, NONE) if t != NONE))

    def exchanged(self, given: Lot, got: Lot, partner: int) -> Ship:
        ship = self.ship if given.face == NONE else self.without(given.face)
        tiles = ship.tiles if got.face == NONE else (*ship.tiles, self.view.cube(partner)[got.face])
        return replace(ship, tiles=tiles, hand=plus(minus(ship.hand, given.cargo), got.cargo))

    def booty(self) -> float:
        rival = self.view.loser
        return haul(self.cube, self.view.cube(rival), self.view.held[rival]) * CARD

    def exposure(self) -> float:
        return haul(self.view.cube(self.view.loser), self.cube, sum(self.ship.hand)) * CARD + 0.1

    def spoils(self, move: str) -> float:
        return self.booty() if move == "loot" else 0.1

    def fortified(self, face: int) -> float:
        return self.chart.worth(self.without(face))


class Schemer(Captain):
    """A captain who also reckons with the rivals."""

    @property
    def spite(self) -> float:
        return 1 / (self.view.players - 1)

    def announcement(self) -> str:
        plan = self.plan()
        return self.inquiry(plan) or ("move" if isinstance(plan, int) else plan)

    def inquiry(self, plan: str | int) -> str:
        """A card for a report that may save a flight; or else a threat, until one is refused."""
        view, hand = self.view, self.ship.hand
        if view.asked:
            return ""
        sources = [seat for seat, place in enumerate(view.places) if place in self.chart.unknown]
        spare = max(KINDS, key=hand.__getitem__)
        if sources and plan in self.chart.unknown and hand[spare] >= 2 and self.ship.left > 6:
            return f"bargain {sources[0]} {RESOURCES[spare]}"
        reports = (view.reports[place] for place in view.places)
        news = [seat for seat, last in enumerate(reports) if not last or view.round - last.round >= STALE]
        if news and view.round > 1 and view.spurned[self.seat] == NONE:
            return f"threaten {max(news, key=view.held.__getitem__)}"
        return ""

    def reply(self) -> str:
        """A card is worth a round's digging, and a threat costs a round to carry out."""
        return "refuse" if self.view.gift == THREAT else "report"

    def deal(self, partner: int) -> tuple[float, Lot, Lot]:
        """The best offer for one of a partner's tiles: a tile for a tile, or three cards."""
        hand, now = self.ship.hand, self.chart.worth(self.ship)
        cards = some(0, 0)
        for _ in range(min(3, sum(hand))):
            cards = plus(cards, some(max(KINDS, key=minus(hand, cards).__getitem__)))
        gives = [Lot(face=face) for face in FACES if self.cube[face] not in (NONE, *self.view.cube(partner))]
        gives += [Lot(cards)] * (sum(cards) >= 2)
        asks = [Lot(face=face) for face in FACES if self.view.cube(partner)[face] != NONE]
        deals = [(self.chart.worth(self.exchanged(g, a, partner)) - now, g, a) for g in gives for a in asks]
        return max(deals, key=lambda deal: deal[0], default=(0.0, *NO_OFFER))

    def trade(self) -> str:
        offers = {move: self.deal(int(move[-1]))[0] for move in self.turn.moves if move.startswith("offer")}
        if offers and max(offers.values()) > self.chart.basket(self.ship, self.planet)[0] + 0.5:
            return max(offers, key=offers.__getitem__)
        return super().trade()

    def terms(self) -> str:
        _, *lots = self.deal(self.view.other)
        for verb, lot, so_far in zip(("give", "ask"), lots, self.view.offer, strict=True):
            steps = [f"{verb} {RESOURCES[kind]}" for kind in KINDS if lot.cargo[kind] > so_far.cargo[kind]]
            for step in (*steps, f"{verb} {lot.face + 1}"):
                if step in self.turn.moves:
                    return step
        return super().terms()

    def booty(self) -> float:
        return max(self.spoils(move) for move in ("loot", *(f"wreck {face + 1}" for face in FACES)))

    def exposure(self) -> float:
        now = self.chart.worth(self.ship)
        wrecked = max(now - self.chart.worth(self.without(face)) for face in FACES)
        return max(PLUNDER * super().exposure() * (1 + self.spite), 0.6 * wrecked)

    def spoils(self, move: str) -> float:
        """Loot, unless a wrecked tile would cost the rival a conquest."""
        rival = self.view.loser
        if move == "loot":
            return PLUNDER * Captain.booty(self) * (1 + self.spite)
        cube, face = self.view.cube(rival), int(move[-1]) - 1
        if cube[face] == NONE or (self.ship.left < 1 and not self.view.plans[rival]):
            return 0.0
        stakes = [
            (0.7 if number == self.ship.place else 0.35)
            * (self.spite + (self.view.owners[number] == self.seat))
            for number, planet in self.chart.known.items()
            if self.view.owners[number] != rival
            and not lacking(cube, planet.needs)
            and lacking(fitted(cube, face, NONE), planet.needs)
        ]
        return PLANET_POINTS * max(stakes, default=0.0) + WRECK * self.spite * min(1.0, self.ship.left / 6)

    def fortified(self, face: int) -> float:
        """A tile that the planet already requires, or that rivals lack, makes it hard to take back."""
        tile, needs = self.cube[face], self.planet.needs
        seen = [glimpse.cube for seat, glimpse in enumerate(self.view.cubes) if glimpse and seat != self.seat]
        gaps = min((len(lacking(cube, (*needs, tile))) for cube in seen), default=0)
        return (
            super().fortified(face)
            + TWICE * (tile in needs)
            + 0.6 * min(2, gaps)
            - 0.5 * (tile in self.planet.market)
        )
