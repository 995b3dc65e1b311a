"""What is where, and the small changes that every phase is made of."""

from dataclasses import replace
from typing import Any

from tabletop.engine import CHANCE, OVER, Pace, Rules, Setup

from .site import BARE
from .tiles import TILES
from .view import (
    EDITIONS,
    HAND,
    HEAPS,
    NOWHERE,
    ROOM_OF,
    ROOMS,
    Board,
    Phase,
    Stage,
    View,
    changed,
    showing,
    without,
)

_CHANCES = {Phase.DEAL, Phase.SEAT, Phase.DRAW, Phase.REFILL, Phase.DELIVER}


class Position(Rules[View]):
    """The data that the phases work on."""

    def __init__(self, setup: Setup) -> None:
        self.players = seats = setup.players
        self.notes = setup.options["notes"] == "on"
        self.edition, self.starting_bag = EDITIONS[setup.revision], int(setup.options["bag"])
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

    def enter(self, phase: Phase, **more: Any) -> None:
        self.stage = replace(self.stage, phase=phase, **more)
        self.actor = CHANCE if phase in _CHANCES else OVER if phase is Phase.END else self.turn

    def show(
        self,
        room: int,
        text: str,
        others: str,
        cue: str = "",
        shown: str = "",
        also: int = NOWHERE,
        dull: bool = False,
    ) -> None:
        """Tell those who sit in a room."""
        if self.listener:
            there = tuple(s for s, chair in enumerate(self.chairs) if ROOM_OF[chair] == room or s == also)
            pace = Pace.BRISK if dull else Pace.PLAIN
            self.whisper(there, text, others, pace, cue, shown=shown, fleeting=not self.notes)

    def gain(self, seat: int, *tiles: int) -> None:
        self.bags = changed(self.bags, seat, tuple(sorted((*self.bags[seat], *tiles))))

    def spend(self, tile: int) -> None:
        self.hand = without(self.hand, tile)
        self.bags = changed(self.bags, self.turn, without(self.bags[self.turn], tile))

    def reach_in(self, then: Phase) -> None:
        """Draw five from the bag. A bag with no more than that is simply emptied."""
        if len(self.bags[self.turn]) > HAND:
            self.enter(Phase.DRAW, after_draw=then)
        else:
            self.hand = self.bags[self.turn]
            self.enter(then)

    def _remember(self, seat: int, room: int) -> None:
        if room != NOWHERE:
            memory = showing(self.boards[room]), self.stage.round
            self.memories[seat] = changed(self.memories[seat], room, memory)

    def reseat(self, seat: int, chair: int) -> None:
        """A seat gets up, with a last look at its room."""
        self._remember(seat, ROOM_OF[self.chairs[seat]])
        self.chairs = changed(self.chairs, seat, chair)
