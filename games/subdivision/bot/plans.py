"""What a bot makes of a view: the worth of a point at each site, of a tile, and of a set well built."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from math import exp

from ..rules.site import (
    BARE,
    MAP,
    SET,
    VALUES,
    Cells,
    built,
    finished,
    in_a_set,
    openings,
    placings,
    turns,
    walls_in,
)
from ..rules.tiles import NO_BACK, NO_FRONT, Special, back_up, front_up, laid, service, shape, special
from ..rules.view import NORTH, ROUNDS, SITES, SOUTH, View, without

PER_TILE = 4.0  # points that a built tile is expected to score
OPEN_END, WALLED_IN, MOST_ENDS = 0.35, 6.0, 4
OWN_SPACE, RIVAL_SPACE = 0.4, 1.1  # for each point of the richest space that a set leaves within reach
RIVAL_ENDS = 0.4  # what a rival's loose ends count, against one's own
BEAM = (6, 3, 2)
SHAPE_WORTH = {2: -0.3, 3: 0.0, 4: 0.2, 5: 0.3, 6: 0.1}
BACK_WORTH = {
    Special.STAKE: 0.15,
    Special.COURIER: 0.15,
    Special.DELIVERY: 0.3,
    Special.INSPECTION: 0.3,
    Special.GRANT: 0.1,
    Special.RETHINK: -0.1,
    Special.DRONE: -0.1,
}


@dataclass(frozen=True)
class Temper:
    """How a level weighs things up."""

    softness: float = 7.0  # a lead of this many points at one site makes the other e times as urgent
    credit: float = 0.7  # how far a surveyed tile counts as built
    tile: float = 1.35  # the worth of the first tile in the bag
    glut: float = 0.11  # and how much less each further one is worth
    toll: float = 1.15  # in tiles: one leaves the bag, and a rival has it
    shopping: float = 0.9
    specials: float = 0.9
    errands: float = 0.8  # how far a survey by special is trusted to come off
    closing: float = 0.5  # the extra worth of the tile that completes a set
    race: float = 0.0  # and more, where a rival is about to build
    foresight: float = 0.0  # the worth of holding the tile that a surveyed pair needs
    thrift: float = 0.0  # how far a good special is kept from being surveyed
    ending: float = 0.0  # the worth of ending the match while in the running
    shrewd: bool = False  # plans whole sets


STEADY = Temper()
SHREWD = Temper(
    softness=14,
    credit=0.1,
    tile=1.8,
    glut=0.17,
    toll=2.3,
    shopping=0.5,
    specials=0.7,
    errands=0.6,
    closing=3.5,
    race=2.5,
    foresight=1.1,
    thrift=0.9,
    ending=12,
    shrewd=True,
)
KEY = 5.0
DEFICIT = 6  # the points that a rich last set and the last turn may make up in a duel
SAFE_LEAD = 4  # and the lead that is needed in a crowd, where any rival may have a good last turn
PULL = 15  # an end that is wished for draws the work to its site, as if that were so many points lower
PATIENCE = 18  # the round from which a seat that trails no longer puts the end off


def merit(tile: int) -> float:
    """How much better than most a tile is, by what shows of it."""
    front = 0 if tile // 8 == NO_FRONT else SHAPE_WORTH[shape(tile).sides.bit_count()]
    return front + (0 if tile % 8 == NO_BACK else BACK_WORTH[special(tile)])


def short_of_a_set(survey: Sequence[int]) -> int:
    """How many more tiles these need, if the right ones come."""
    return 0 if in_a_set(survey) else max(1, SET - len(survey))


def prospects(cells: Cells, players: int, seat: int) -> float:
    """The worth of a seat's loose ends."""
    ends = [end for end in openings(cells, players, seat) if end[2].bit_count() <= 3]
    return OPEN_END * min(MOST_ENDS, len(ends)) if ends else -WALLED_IN


def _richest(cells: Cells, players: int, seat: int) -> int:
    """The most that a seat's next tile is likely to score."""
    ends = openings(cells, players, seat)
    return max(
        (VALUES[cell] + need.bit_count() for cell, need, ban in ends if ban.bit_count() <= 3), default=0
    )


@lru_cache(maxsize=4096)
def advantage(cells: Cells, players: int, seat: int) -> float:
    """What a site leaves open to a seat, less what it leaves to the average rival."""
    rivals = sum(
        RIVAL_ENDS * prospects(cells, players, other) + RIVAL_SPACE * _richest(cells, players, other)
        for other in range(players)
        if other != seat
    )
    return (
        prospects(cells, players, seat) + OWN_SPACE * _richest(cells, players, seat) - rivals / (players - 1)
    )


@lru_cache(maxsize=2048)
def best_builds(
    cells: Cells,
    players: int,
    seat: int,
    survey: tuple[int, ...],
    begun: tuple[int, ...],
    ending: float,
    final: bool,
    open_lines: bool,
) -> tuple[float, tuple[int, int, int] | None]:
    """The worth of the best way to finish a set, and its first (tile, cell, turn).

    `ending` is the worth of finishing the site, and in the `final` turn only the points count.
    """
    ways = [
        (points, tile, cell, turn)
        for tile in (in_a_set(survey, begun) if len(begun) < SET else ())
        for cell, turn, points in placings(cells, players, seat, tile, False)
    ]
    ways.sort(
        key=lambda way: (ending < 0 and way[2] == MAP.centre, -way[0] - _inward(way[2], laid(way[1], way[3])))
    )
    legal = (w for w in ways if not (open_lines and walls_in(cells, players, w[2], laid(w[1], w[3]))))
    ways = list(islice(legal, BEAM[len(begun)])) if ways else []  # only the best few are worth that test
    if not ways:
        worth = 0 if final else advantage(cells, players, seat)
        worth += ending if ending and finished(cells, players) else 0
        if ending > 0 and (ends := openings(cells, players, seat)):
            worth -= min(MAP.rings[cell] for cell, _, _ in ends)
        return worth, None
    if ending < 0:
        ways = [way for way in ways if way[2] != MAP.centre] or ways
    best: tuple[float, tuple[int, int, int] | None] = (-1000.0, None)
    for points, tile, cell, turn in ways:
        after, rest = built(cells, cell, laid(tile, turn)), without(survey, tile)
        further = (*begun, service(tile))
        worth = points + best_builds(after, players, seat, rest, further, ending, final, open_lines)[0]
        if worth > best[0]:
            best = worth, (tile, cell, turn)
    return best


@lru_cache(maxsize=8192)
def _inward(cell: int, sides: int) -> float:
    """A little for each connection that points at the site, and more if it points at a richer space."""
    pointed = [other for side, other in enumerate(MAP.neighbours[cell]) if sides >> side & 1 and other >= 0]
    return sum(0.3 if MAP.rings[other] < MAP.rings[cell] else 0.1 for other in pointed)


def greediest(view: View, site: int, rash: bool = False) -> tuple[int, int, int]:
    """The build that scores most at once. Unless `rash`, it also leaves the line somewhere to go."""
    board, seat = view.boards[site], view.stage.turn
    assert board

    def worth(way: tuple[int, int, int, int]) -> float:
        tile, cell, turn, points = way
        if rash:
            return points
        after = built(board.cells, cell, laid(tile, turn))
        return points + _inward(cell, laid(tile, turn)) + prospects(after, view.players, seat)

    ways = [
        (tile, *placing)
        for tile in in_a_set(view.surveys[site], view.begun)
        for placing in placings(board.cells, view.players, seat, tile, view.edition.open_lines)
    ]
    return max(ways, key=worth)[:3]


class Outlook:
    """One seat's reckoning."""

    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self.seat, self.temper = view, view.stage.turn, temper
        self.cells = [board.cells if board else BARE for board in view.boards[:2]]
        self.final = view.stage.last or view.stage.round == ROUNDS

    def alive(self, site: int) -> bool:
        """Whether the seat's line could go on, when it last looked."""
        return prospects(self.cells[site], self.view.players, self.seat) > 0

    @cached_property
    def weights(self) -> tuple[float, float]:
        """What a point is worth at each site; the two add up to 1."""
        view = self.view
        north, south = (
            view.scores[site]
            + (
                0
                if self.final
                else self.temper.credit * PER_TILE * len(view.surveys[site]) * self.alive(site)
            )
            for site in SITES
        )
        if self.temper.ending:
            north, south = north - PULL * (self.ending(NORTH) > 0), south - PULL * (self.ending(SOUTH) > 0)
        urgency = 1 / (
            1 + exp(max(-20, min(20, (north - south) / (1.5 if self.final else self.temper.softness))))
        )
        return urgency, 1 - urgency

    def gain(self, site: int, points: float) -> float:
        """What points at a site are worth. A planner counts the last ones only up to its other score."""
        if not (self.final and self.temper.shrewd):
            return self.weights[site] * points
        return min(points, max(0, self.view.scores[1 - site] - self.view.scores[site])) + 0.01 * points

    @cached_property
    def tile(self) -> float:
        """What one more tile in the bag is worth."""
        return 0.01 if self.final else max(0.3, self.temper.tile - self.temper.glut * len(self.view.bag))

    @cached_property
    def thirds(self) -> dict[tuple[int, ...], list[int]]:
        """For each survey that is one short of a set, the tiles in the bag that would complete it."""
        return {
            survey: [tile for tile in self.view.bag if in_a_set((*survey, tile))]
            for survey in (self.view.surveys if self.temper.foresight and not self.final else ())
            if short_of_a_set(survey) == 1
        }

    @property
    def stuck(self) -> list[tuple[int, ...]]:
        """The surveys that wait for a tile that is not in the bag."""
        return [survey for survey, tiles in self.thirds.items() if not tiles]

    def supplying(self, heap: Sequence[int]) -> float:
        """The worth of a heap's fronts for the sets that the bag cannot complete."""
        fronts = [tile for tile in heap if tile // 8 != NO_FRONT]
        mended = sum(any(in_a_set((*survey, tile)) for tile in fronts) for survey in self.stuck)
        return self.temper.foresight * mended

    def rival_score(self, rival: int, site: int) -> float:
        """The score as last seen, and a guess for each tile that has been heard built since."""
        board = self.view.boards[site]
        score, tiles = (board.scores[rival], board.laid[rival]) if board else (0, 0)
        return score + PER_TILE * (self.view.laid[site][rival] - tiles)

    def ending(self, site: int) -> float:
        """What it is worth to finish this site, if that may end the match."""
        view, other = self.view, 1 - site
        if self.final or view.stage.closing or finished(self.cells[site], view.players):
            return 0
        if view.stage.round >= PATIENCE:
            return self.temper.ending
        board = view.boards[other]
        unseen = sum(view.laid[other]) - (sum(board.laid) if board else 0)
        if not finished(self.cells[other], view.players) and unseen < SET:
            return 0
        mine = min(view.scores[site] + PER_TILE * (SET - len(view.begun)), view.scores[other])
        theirs = max(
            min(self.rival_score(rival, s) for s in SITES)
            for rival in range(view.players)
            if rival != self.seat
        )
        lead = -DEFICIT if view.players == 2 else SAFE_LEAD
        return self.temper.ending * (1 if mine > theirs + lead else -1)

    @cached_property
    def keyholes(self) -> dict[int, tuple[int, int]]:
        """The demand of each centre that is wanted, and so hemmed in that few tiles fit it."""
        return {
            site: (need, ban)
            for site in (SITES if self.temper.ending and not self.final else ())
            for cell, need, ban in openings(self.cells[site], self.view.players, self.seat)
            if cell == MAP.centre and (need | ban).bit_count() >= 4 and self.ending(site) >= 0
        }

    def is_key(self, tile: int, site: int) -> bool:
        return (
            site in self.keyholes
            and tile // 8 != NO_FRONT
            and bool(turns(shape(tile).sides, *self.keyholes[site]))
        )

    def keeping(self, tile: int) -> float:
        """How much better than most a tile is to have."""
        key = any(self.is_key(tile, site) for site in self.keyholes)
        return merit(tile) + KEY * key + self.temper.foresight * ([tile] in self.thirds.values())

    def build(
        self, site: int, survey: tuple[int, ...], begun: tuple[int, ...] = ()
    ) -> tuple[float, tuple[int, int, int] | None]:
        players, open_lines = self.view.players, self.view.edition.open_lines
        return best_builds(
            self.cells[site], players, self.seat, survey, begun, self.ending(site), self.final, open_lines
        )

    def surveying(self, site: int, tile: int, replaced: int | None = None, away: bool = False) -> float:
        """The worth of surveying a tile, in points at that site."""
        survey = (*(old for old in self.view.surveys[site] if old != replaced), tile)
        first_key = [old for old in survey if self.is_key(old, site)] == [tile]
        return self._progress(site, survey, away) + KEY * first_key + self._leaving(survey)

    def _leaving(self, survey: tuple[int, ...]) -> float:
        """The worth of what is left in the bag, once the last of these is surveyed."""
        if self.final or not self.temper.foresight:
            return 0
        tile, rest = survey[-1], without(self.view.bag, survey[-1])
        followed = len(survey) == SET - 1 and any(in_a_set((*survey, other)) for other in rest)
        missed = not in_a_set(survey) and [tile] in self.thirds.values()
        return self.temper.foresight * (followed - missed) - self.temper.thrift * merit(back_up(tile))

    def _progress(self, site: int, survey: tuple[int, ...], away: bool) -> float:
        tile = survey[-1]
        players, cells = self.view.players, self.cells[site]
        if not self.alive(site):
            return 0
        if not in_a_set(survey):
            spare = len(survey) >= SET
            return (
                0
                if self.final
                else PER_TILE * (0.45 if spare else 1) + merit(front_up(tile)) - merit(tile) / 2
            )
        if away:
            return 0 if self.final else PER_TILE * (0.3 if in_a_set(survey[:-1]) else 0.9)
        sunk = 0 if self.final else (SET - 1) * PER_TILE
        if self.temper.shrewd:
            before = 0 if self.final else advantage(cells, players, self.seat)
            return (
                max(self.build(site, survey)[0] - before - sunk, 0.6 * PER_TILE * (not self.final))
                + self.temper.closing
            )
        raced = any(
            pegged >= SET - 1 for seat, pegged in enumerate(self.view.pegged[site]) if seat != self.seat
        )
        return SET * PER_TILE - sunk + self.temper.closing + self.temper.race * raced + merit(front_up(tile))
