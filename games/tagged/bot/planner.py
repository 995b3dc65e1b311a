"""Weighing a turn: what each sticker would gain, what it would give away, and where to stand next."""

from functools import cache, cached_property
from heapq import nlargest
from typing import NamedTuple

from tabletop.engine.fitting import mask
from tabletop.engine.maps import spaces

from ..rules.rooms import GRID, PILE, ROOMS
from ..rules.things import COLOURS, GOALS, KINDS, MATERIALS, THINGS
from ..rules.view import STEPS, View
from .reading import fit

DELAY = 0.55  # what is left of a sticker's worth when it must wait a turn
NEXT_BEST = (1.0, 0.45, 0.2)  # how the best few things nearby add up
SPARE = 0.2  # what a second goal that a thing fits adds to its worth
FINISH = 1.5  # the gain in having a goal safely shown
GIVEAWAY = (0.2, 0.75, 0.9, 0.9, 0.9)  # the risk of a right accusation, by the like stickers seen before
UNFELT = 0.4  # of that risk, for a material, which is known only within reach
MISLEADING = 0.5  # and where the stickers share another trait too
BAIT = (2.5, 4.5, 4.0, 0.0)  # the worth of a false trail that a rival sees, by its stickers so far
WASTE = 1.0  # what a sticker that fits no goal costs
LATER = 0.45  # the risk that a rival who could walk to a view of a sticker does


class Plan(NamedTuple):
    worth: float
    moves: tuple[str, ...]


@cache
def nearness(room: str) -> dict[int, list[float]]:
    """For each thing, the part of its worth that is left from each cell, after the walk to it."""
    plan, found = ROOMS[room], {}
    for spot in spaces(plan.spots | 1 << PILE):
        beside = [plan.map.distances[cell] for cell in spaces(GRID.blocks[spot] & plan.floor)]
        steps = [min(far) for far in zip(*beside, strict=True)]
        found[spot] = [DELAY ** max(1, -(-far // STEPS)) * 0.96**far for far in steps]
    return found


class Planner:
    """`caution` scales the fear of being seen, and `curiosity` the wish to see rivals' stickers.

    One with no caution lays no false trails either.
    """

    def __init__(self, view: View, caution: float, curiosity: float = 0.0) -> None:
        self.view, self.seat, self.caution, self.curiosity = view, view.actor, caution, curiosity
        self.room, self.near = ROOMS[view.room], nearness(view.room)
        self.rivals = [seat for seat in range(len(view.people)) if seat != self.seat]
        self.free = self.room.spots & ~sum(view.tags)
        self.have = {goal: view.progress(self.seat, goal) for goal in view.hands[self.seat]}
        self.haunts = [mask(self.room.map.paths(view.places[rival], STEPS)) for rival in self.rivals]
        self.gains: dict[int, float] = {}
        self.stakes: dict[int, list[float]] = {}  # what it costs if each rival sees a sticker there
        self.baits = self._baits() if caution else {}
        self._weigh_things()
        self.lures = {cell: gain - 0.6 * self._risk(cell, ()) for cell, gain in self.gains.items()}

    def supply(self, goal: str) -> float:
        """How many untagged things the room is likely to hold for a goal."""
        return sum(fit(self.view, cell, GOALS[goal].trait) for cell in spaces(self.free))

    def hopeless(self, goal: str) -> bool:
        return self.supply(goal) < GOALS[goal].need - self.have[goal]

    def plans(self, errand: float = 0.0) -> list[Plan]:
        """The ways to finish the turn. `errand` is the worth of getting to the pile."""
        view, here = self.view, self.view.places[self.seat]
        may_tag = not view.turn.tagged and view.people[self.seat].stickers
        plans = []
        for cell in (here, *(() if view.turn.walked else view.walks())):
            places = view.places
            places[self.seat] = cell
            sights = [view.sight(rival, places) for rival in self.rivals] if self.caution else []
            pulls = nlargest(4, ((lure * self.near[spot][cell], spot) for spot, lure in self.lures.items()))
            detour = errand * (1 if GRID.blocks[cell] >> PILE & 1 else self.near[PILE][cell])
            detour += self.curiosity and self.curiosity * self._clues(view.sight(self.seat, places))
            walk = () if cell == here else (f"walk {GRID.names[cell]}",)
            plans.append(Plan(self._ahead(pulls, -1) + detour, walk))
            for spot in spaces((GRID.blocks[cell] | GRID.blocks[here]) & self.free if may_tag else 0):
                bait = self.baits.get(spot, 0)
                if spot in self.gains or bait:
                    at_once = GRID.blocks[here] >> spot & 1 and (
                        cell == here or not GRID.blocks[cell] >> spot & 1
                    )
                    now = [view.sight(rival) for rival in self.rivals] if at_once and sights else sights
                    watched = [before | after for before, after in zip(now, sights, strict=True)]
                    worth = self.gains[spot] - self._risk(spot, watched) if spot in self.gains else -WASTE
                    worth += bait * any(sight >> spot & 1 for sight in watched)
                    worth += self._ahead(pulls, spot) + detour
                    tag = f"tag {GRID.names[spot]}"
                    plans.append(Plan(worth, (tag, *walk) if at_once else (*walk, tag)))
        return plans

    @cached_property
    def hope(self) -> float:
        """How far a false trail pays. A rival who never bites is soon left alone."""
        strays = sum(not any(self.view.fit(cell, trait) for trait in self._traits) for cell in self._shown)
        bites = sum(self.view.people[rival].wrong for rival in self.rivals)
        crowd = len(self.rivals) ** 2  # in a crowd one rival's loss matters less, and things run out
        return min(1.0, (1 + bites) / (1 + strays)) / crowd

    @cached_property
    def _traits(self) -> set[str]:
        return {GOALS[goal].trait for goal in (*self.have, *self.view.people[self.seat].lost)}

    @cached_property
    def _shown(self) -> list[int]:
        mine = self.view.open_tags(self.seat)
        return [cell for cell in mine if any(self.view.spotted[rival] >> cell & 1 for rival in self.rivals)]

    def _baits(self) -> dict[int, float]:
        """What a sticker on each thing, if seen, does to draw an accusation for a trait not in hand."""
        view = self.view
        trails = {
            trait: self.hope * BAIT[min(3, sum(view.fit(cell, trait) == 1 for cell in self._shown))]
            for trait in {*COLOURS, *KINDS} - {*view.people[self.seat].denied, *self._traits}
        }
        things = {cell: THINGS[view.things[cell]] for cell in spaces(self.free) if view.things[cell]}
        return {
            cell: max(trails.get(thing.colour, 0), trails.get(thing.kind, 0))
            for cell, thing in things.items()
        }

    def _clues(self, sight: int) -> float:
        """How many unseen stickers are likely to lie in a field of view."""
        unseen = (doubt.spots for doubt in self.view.doubts if not doubt.spots & ~self.free)
        return sum((spots & sight).bit_count() / spots.bit_count() for spots in unseen) / len(self.rivals)

    def _weigh_things(self) -> None:
        view, mine = self.view, self.view.open_tags(self.seat)
        for key, have in self.have.items():
            goal, left = GOALS[key], GOALS[key].need - have
            if self.hopeless(key):
                continue
            # A goal swings twice its points, as it counts against a hand that still holds it.
            gain = (2 * goal.points + goal.need) / goal.need * (0.7 + 0.6 / left) + FINISH * (left == 1)
            fitting = mask(cell for cell in mine if view.fit(cell, goal.trait))
            stake = (goal.points + 3 * (have + 1)) * (left > 1)
            for cell in spaces(self.free):
                if chance := fit(view, cell, goal.trait):
                    other = self.gains.get(cell, 0.0)  # a tag is used up by one goal only
                    self.gains[cell] = max(other, chance * gain) + SPARE * min(other, chance * gain)
                    stakes = self.stakes.setdefault(cell, [0.0] * len(self.rivals))
                    for index, rival in enumerate(self.rivals):
                        stakes[index] += chance * stake * self._giveaway(cell, goal.trait, rival, fitting)

    def _giveaway(self, cell: int, trait: str, rival: int, fitting: int) -> float:
        """The risk of a right accusation if a rival sees a sticker here, beside others for the same goal."""
        view = self.view
        seen = list(spaces(view.spotted[rival] & fitting))
        risk = GIVEAWAY[len(seen)] * (UNFELT if trait in MATERIALS else 1)
        if seen and view.things[cell]:
            things = [THINGS[view.things[spot]] for spot in (cell, *seen)]
            alike = {thing.colour for thing in things}, {thing.kind for thing in things}
            if any(len(traits) == 1 and trait not in traits for traits in alike):
                return risk * MISLEADING
        return risk

    def _risk(self, spot: int, sights: list[int] | tuple[()]) -> float:
        """What a sticker here gives away. Only one rival can take the goal, so more eyes add less."""
        if not self.caution:
            return 0.0
        vantage = self.room.vistas[spot] if self.view.far_sight else GRID.blocks[spot]
        anywhere = (vantage & self.room.floor).bit_count() / self.room.floor.bit_count()
        risks = []
        for index, haunt in enumerate(self.haunts):
            soon = (vantage & haunt).bit_count() / haunt.bit_count()
            seen = 1.0 if sights and sights[index] >> spot & 1 else LATER * (soon + anywhere)
            risks.append(seen * self.stakes[spot][index])
        return self.caution * (max(risks) + sum(risks)) / 2

    def _ahead(self, pulls: list[tuple[float, int]], without: int) -> float:
        others = (pull for pull, spot in pulls if spot != without)
        return sum(pull * part for pull, part in zip(others, NEXT_BEST, strict=False))
