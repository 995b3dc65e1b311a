"""A position: what is where, which moves it offers, and how much of it each seat can see."""

from random import Random
from typing import Self

from tabletop.engine import CHANCE, Result, Rules, Setup, who
from tabletop.engine.words import count, listed

from .guess import guess
from .site import BARE, MAP, in_a_set, placings
from .tiles import NAMES, TILES, Special, special
from .view import (
    CHAIRS,
    HEAPS,
    NOWHERE,
    OFFICE,
    ROOM_OF,
    ROOMS,
    ROUNDS,
    SITES,
    SPACES,
    Board,
    Phase,
    Stage,
    View,
    heaps_of,
    price,
    showing,
)

_DEALS = {tile: f"deal {name}" for tile, name in NAMES.items()}


def hindrance(tile: int, hand: tuple[int, ...], here: tuple[int, ...], there: tuple[int, ...]) -> str:
    """Why a special cannot be played, given the seat's surveyed tiles at this site and the other."""
    action = special(tile)
    if action in (Special.STAKE, Special.COURIER, Special.RETHINK) and len(hand) < 2:
        return f"A {action.label} needs a second tile to work with."
    if action is Special.COURIER and len(there) == SPACES:
        return "Your surveying spaces at the other site are full."
    if action is Special.RETHINK and not here:
        return "You have surveyed nothing here to exchange."
    return ""


class Position(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal", "draw", "pay", "take", "put", "survey", "play", "build", "return"})

    def __init__(self, setup: Setup) -> None:
        self.players = seats = setup.players
        self.notes = setup.options["notes"] == "on"
        self.actor, self.stage = CHANCE, Stage()
        self.chairs = (NOWHERE,) * seats
        self.supply = TILES
        self.bags: tuple[tuple[int, ...], ...] = ((),) * seats  # with what is drawn from them
        self.hand: tuple[int, ...] = ()
        site = Board(((),) * seats, BARE, (0,) * seats, (0,) * seats)
        self.boards = [site, site, Board(((),) * len(HEAPS))]
        self.memories: list[tuple[tuple[Board | None, int], ...]] = [((None, 0),) * len(ROOMS)] * seats
        self.heap = NOWHERE
        self.begun: tuple[int, ...] = ()

    @property
    def turn(self) -> int:
        return self.stage.turn

    @property
    def room(self) -> int:
        return ROOM_OF[self.chairs[self.turn]]

    def odds(self) -> dict[str, int]:
        if self.stage.phase is Phase.SEAT:
            return {f"seat {chair}": 1 for chair in CHAIRS if chair not in self.chairs}
        if self.stage.phase is Phase.DRAW:
            return {f"draw {NAMES[tile]}": 1 for tile in self.bags[self.turn] if tile not in self.hand}
        return {_DEALS[tile]: 1 for tile in self.supply}

    def moves(self) -> list[str]:
        seat, stage, room = self.turn, self.stage, self.room
        names, mine = [NAMES[tile] for tile in self.hand], self.chairs[seat]
        match stage.phase:
            case Phase.CHAIR:
                open_ = [c for c in CHAIRS if self.bags[seat] or c == mine or c not in self.chairs]
                return [f"sit {chair}" for chair in open_ if chair != stage.lost]
            case Phase.TOLL:
                return [f"pay {name}" for name in names]
            case Phase.HEAP:
                office, purse = self.boards[OFFICE], max(1, len(self.bags[seat]))
                return [
                    f"take {h + 1}" for h in heaps_of(mine) if office.piles[h] and price(office, h) <= purse
                ]
            case Phase.PAY:
                return [f"put {name} {h + 1}" for name in names for h in heaps_of(mine) if h != self.heap]
            case Phase.LOOK:
                return ["done"]
            case Phase.BUILD:
                return self._builds()
        here, there = self.boards[room].piles[seat], self.boards[1 - room].piles[seat]
        if stage.phase is Phase.SPECIAL:
            playable = [tile for tile in self.hand if not hindrance(tile, self.hand, here, there)]
            return [*(f"play {NAMES[tile]}" for tile in playable), "done"]
        if stage.phase is Phase.SWAP or (stage.phase is Phase.SURVEY and len(here) == SPACES):
            return [f"survey {name} {space + 1}" for name in names for space in range(len(here))]
        return [f"survey {name}" for name in names]

    def _builds(self) -> list[str]:
        site = self.boards[self.room]
        tiles = in_a_set(site.piles[self.turn], self.begun)
        return [
            f"build {NAMES[tile]} {MAP.names[cell]} {turn}"
            for tile in tiles
            for cell, turn, _ in placings(site.cells, self.players, self.turn, tile)
        ] or [f"return {NAMES[tile]}" for tile in tiles]

    def result(self) -> Result:
        ranks = [sorted(self.boards[site].scores[seat] for site in SITES) for seat in range(self.players)]
        low, high = max(ranks)
        best = listed(who(seat) for seat, rank in enumerate(ranks) if rank == [low, high])
        why = f"Only the weaker site counts, and the best is {best}'s, with {count(low, 'point')}."
        if sum(rank[0] == low for rank in ranks) > ranks.count([low, high]):
            why = f"The weaker sites are level at {low}, and {best}'s {high} at the stronger breaks the tie."
        return Result.ranked([rank[0] for rank in ranks], why, ranks)

    def standing(self) -> list[int]:
        return [min(self.boards[site].scores[seat] for site in SITES) for seat in range(self.players)]

    def progress(self) -> str:
        return f"Round {self.stage.round}" + (", the last" if self.stage.last else f" of {ROUNDS} at most")

    def view(self, seat: int | None) -> View:
        return self._view(seat, self.stage.phase is Phase.END)

    def tests_memory(self) -> bool:
        return not self.notes

    def face_up(self, seat: int) -> View:
        return self._view(seat, True)

    def _view(self, seat: int | None, lit: bool) -> View:
        room, acting = NOWHERE if seat is None else ROOM_OF[self.chairs[seat]], seat == self.turn
        live: tuple[int, ...] = () if room == NOWHERE else (room,)
        if lit:
            live = (*SITES, OFFICE)
        elif acting and self.stage.phase is Phase.LOOK:
            live = 1 - room, room
        known = list(((None, 0),) * len(ROOMS) if seat is None else self.memories[seat])
        for number in live:
            known[number] = showing(self.boards[number]), self.stage.round
        north, south, _ = self.boards
        return View(
            seat,
            self.actor,
            self.players,
            self.notes,
            self.stage,
            self.chairs,
            len(self.supply),
            sizes=tuple(map(len, self.bags)),
            drawn=len(self.hand),
            pegged=(tuple(map(len, north.piles)), tuple(map(len, south.piles))),
            laid=(north.laid, south.laid),
            live=live,
            boards=tuple(board for board, _ in known),
            seen=tuple(when for _, when in known),
            heap=self.heap if OFFICE in live else NOWHERE,
            begun=self.begun if self.room in live else (),
            bag=() if seat is None else self.bags[seat],
            hand=self.hand if acting or lit else (),
            surveys=((), ()) if seat is None else (north.piles[seat], south.piles[seat]),
            scores=(0, 0) if seat is None else (north.scores[seat], south.scores[seat]),
            bags=self.bags if lit else (),
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(view.players, {"notes": "on" if view.notes else "off"}))
        state.actor, state.stage, state.chairs = view.actor, view.stage, view.chairs
        if view.seat is not None:
            state.memories[view.seat] = tuple(zip(view.boards, view.seen, strict=True))
        while True:  # a step that is under way out of sight must be one that can be made
            state.boards, state.bags, state.hand, state.supply, state.heap, state.begun = guess(view, rng)
            if state.actor < 0 or state.moves():
                return state
