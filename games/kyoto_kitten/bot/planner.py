"""Planning a turn: what a kitten is worth, what each space offers, and the best way to spend the steps."""

from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from statistics import fmean

from tabletop.engine.maps import spaces

from ..rules.city import GRID, QUARTER_OF, SUMMIT, quarter_cells
from ..rules.encounters import AGILITY, COURAGE, ENCOUNTERS
from ..rules.kitten import PRIZES_A_POINT, Kitten, shoo_chance
from ..rules.view import DAYS, FIRST, STEPS, View

NOWHERE = -1
TOP = 4  # the bit, after those of the four quarters, for having stood on the pagoda
EFFORT = 0.002  # the cost of a step, so that nobody wanders
CARRIED = 0.55  # how much of a gift's worth it has before it is home
NEXT_BEST = (1.0, 0.5, 0.25)


@dataclass(frozen=True)
class Temper:
    """What a bot cares for. The figures are in points."""

    medals: float = 1.0
    rivalry: float = 0.0  # added to a medal that nobody has yet, and taken from any other
    lesson: float = 0.0
    treat: float = 0.3
    thrift: float = 0.0  # added to a treat at first, and less with each day that goes
    rerolls: int = 1  # how many it foresees on one try
    patience: float = 0.0  # what is left of a gain for each day that it is away
    reach: float = 0.97  # and for each step
    learns: bool = False  # whether it sees what a failure is worth


class Planner:
    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self.temper, self.seat = view, temper, view.actor
        self.me, self.city, self.days = view.kittens[self.seat], view.city, DAYS - view.turn.day
        self.blocked = view.blocked(self.seat)
        self.points = [
            temper.medals * points + (temper.rivalry if points == FIRST else -temper.rivalry)
            for points in map(view.medal_points, range(len(self.me.medals)))
        ]
        self._worths: dict[Kitten, float] = {}
        self._values: dict[tuple[int, int, int | None, int], float] = {}
        self._pulls: dict[int, list[tuple[float, int]]] = {}
        self._tries: dict[tuple[str, int], float] = {}

    def best(self, moves: list[str]) -> str:
        """Of equal plans it takes the longest walk, which is the fewest moves to watch."""
        view, here = self.view, self.me.at
        spent = NOWHERE if view.turn.tried else None
        been = self.me.quarters | self.me.summit << TOP
        onward = self._value(here, view.turn.steps, NOWHERE, been)
        worths = {"end": (self._rest(here, NOWHERE), 9)}
        for cell, path in view.walks().items():
            worths[f"walk {GRID.names[cell]}"] = self._follow(path, view.turn.steps, spent, been), len(path)
        for move in moves:
            if move in ("try", "reroll"):
                key = dict(view.face_up)[here]
                kitten = self.me.fed(-(move == "reroll"))
                gain = self._attempt(kitten, key, view.need(key, here), self.temper.rerolls)
                worths[move] = gain + self._value(here, view.turn.steps, here, been), 8
            elif move.startswith("shoo"):
                worths[move] = self._shoo(view.kittens[int(move[-1])]) + onward, 0
        return max(worths, key=lambda move: (round(worths[move][0], 6), worths[move][1]))

    def gain(self, kitten: Kitten) -> float:
        return self._worth(kitten) - self._worth(self.me)

    def _worth(self, kitten: Kitten) -> float:
        if kitten not in self._worths:
            worth = self._medals(kitten)
            if kitten.carried:
                worth += CARRIED * (self._medals(kitten.rested(0)) - worth)
            ahead = self.days / DAYS
            worth += self.temper.lesson * sum(kitten.lessons) * (ahead + 0.05)
            treat = self.temper.treat + self.temper.thrift * ahead
            self._worths[kitten] = worth + treat * min(kitten.treats, self.days) ** 0.85
        return self._worths[kitten]

    def _medals(self, kitten: Kitten) -> float:
        worth = len(kitten.prizes) / PRIZES_A_POINT
        for medal, points, earned in zip(self.view.story.medals, self.points, kitten.medals, strict=True):
            if not earned:
                done = medal.progress(kitten)
                part, in_time = done / medal.need, medal.need - done <= self.days + bool(self.days)
                worth += points * (part if part == 1 else 0.85 * part**1.2 * in_time)
        return worth

    def _attempt(self, kitten: Kitten, key: str, need: int, rerolls: int) -> float:
        """What a roll for an encounter gains, with a treat spent on another if that is better."""
        skill = ENCOUNTERS[key].skill
        chance, wiser = kitten.chance(skill, need), self._taught(kitten, skill)
        failed = self.gain(wiser)
        if rerolls and wiser.treats:
            failed = max(failed, self._attempt(wiser.fed(-1), key, need, rerolls - 1))
        return chance * self.gain(kitten.winning(key)) + (1 - chance) * failed

    def _taught(self, kitten: Kitten, skill: int) -> Kitten:
        return kitten.taught(skill) if self.temper.learns else kitten

    def _tried(self, key: str, cell: int) -> float:
        need = self.view.need(key, cell)
        if (key, need) not in self._tries:
            self._tries[key, need] = self._attempt(self.me, key, need, self.temper.rerolls)
        return self._tries[key, need]

    def _shoo(self, rival: Kitten) -> float:
        chance = shoo_chance(self.me.die(COURAGE), rival.die(COURAGE))
        won = self.view.robbing(self.me, rival)
        lost = self.me._replace(carried=self.me.carried[:-1]).taught(COURAGE)
        spite = 1.5 * bool(rival.carried) / (len(self.view.kittens) - 1)
        return chance * (self.gain(won) + spite) + (1 - chance) * (self.gain(lost) - 0.2)

    @cached_property
    def _offers(self) -> dict[int, float]:
        """What a try on each space gains; for a face-down encounter, on average."""
        view = self.view
        offers = {cell: self._tried(key, cell) for cell, key in view.face_up}
        bags = {tier: view.bag(tier) for tier in set(self.city.sites.values())}
        means = {tier: fmean(self._tried(key, 0) for key in bag) for tier, bag in bags.items() if bag}
        return offers | {cell: means[self.city.sites[cell]] for cell in spaces(view.face_down)}

    @cached_property
    def _lures(self) -> dict[int, float]:
        """What each space promises for another day."""
        view, me = self.view, self.me
        up = [1.0, *(0.35 + 0.65 * me.chance(AGILITY, need) for need in view.story.climbs)]
        lures = {cell: offer * up[self.city.heights[cell]] for cell, offer in self._offers.items()}
        lures[view.home(self.seat)] = self._homecoming
        lures[SUMMIT] = self.gain(me._replace(summit=True)) * up[1] * up[2]
        for corner in range(TOP):
            nearest = min(quarter_cells(corner)[1:], key=self.city.map.distances[me.at].__getitem__)
            lures[nearest] = lures.get(nearest, 0.0) + self.gain(
                me._replace(quarters=me.quarters | 1 << corner)
            )
        if view.story.parades:
            loop = self.city.round
            ahead = loop[(view.rover + view.story.pace + 1) % len(loop)]
            lures[ahead] = lures.get(ahead, 0.0) + self._parade
        return {cell: lure for cell, lure in lures.items() if lure > 0}

    @cached_property
    def _homecoming(self) -> float:
        return self.gain(self.me.rested(self.view.story.home_treats))

    @cached_property
    def _parade(self) -> float:
        return self.gain(self.me._replace(parades=self.me.parades + 1))

    def _rest(self, cell: int, spent: int) -> float:
        """The worth of ending the turn on a space, having tried the encounter on another."""
        if cell not in self._pulls:
            far, temper = self.city.map.distances[cell], self.temper
            waits = ((max(1, -(-far[spot] // STEPS)), spot, lure) for spot, lure in self._lures.items())
            pulls = (
                (lure * temper.patience**days * temper.reach ** far[spot], spot)
                for days, spot, lure in waits
                if days <= self.days
            )
            self._pulls[cell] = nlargest(5, pulls)
        home = cell == self.view.home(self.seat)
        now = self._homecoming if home else self._parade * self.view.parading(cell)
        others = (pull for pull, spot in self._pulls[cell] if spot != spent and not (home and spot == cell))
        return now + sum(pull * part for pull, part in zip(others, NEXT_BEST[: self.days], strict=False))

    def _value(self, cell: int, steps: int, spent: int | None, been: int) -> float:
        """The best that is left in the turn. `spent` is where the try went; None if it is yet to come."""
        key = cell, steps, spent, been
        if key not in self._values:
            best = self._rest(cell, NOWHERE if spent is None else spent)
            if spent is None and cell in self._offers:
                best = max(best, self._offers[cell] + self._value(cell, steps, cell, been))
            for onward in self.city.map.links[cell] if steps else ():
                if not self.blocked >> onward & 1:
                    best = max(best, self._follow((cell, onward), steps, spent, been))
            self._values[key] = best
        return self._values[key]

    def _follow(self, path: tuple[int, ...], steps: int, spent: int | None, been: int) -> float:
        """The worth of a walk and of all that may follow it."""
        if len(path) == 1:
            return self._value(path[0], steps, spent, been)
        here, onward = path[:2]
        now = been | (
            1 << TOP if onward == SUMMIT else 1 << QUARTER_OF[onward] if onward in QUARTER_OF else 0
        )
        worth = self._follow(path[1:], steps - 1, spent, now) - EFFORT
        if now != been:
            worth += self._travelled(now) - self._travelled(been)
        if not self.city.climbs(here, onward):
            return worth
        chance = self.me.chance(AGILITY, self.view.climb_need(onward))
        return chance * worth + (1 - chance) * (
            self.gain(self._taught(self.me, AGILITY)) + self._value(here, 0, spent, been)
        )

    def _travelled(self, been: int) -> float:
        return self._worth(self.me._replace(quarters=been & ~(1 << TOP), summit=bool(been >> TOP)))
