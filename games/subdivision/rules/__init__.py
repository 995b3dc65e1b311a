"""Subdivision: engineers move between an office and two sites, and see only the board at which they sit.

Tiles that change hands can be counted from any room. What is on them, and what they score, cannot be seen.
"""

from dataclasses import replace
from random import Random
from typing import Self

from tabletop.engine import Count, Ending, Move, Pace, Result, Setup, who
from tabletop.engine.words import count, listed

from . import office, sites, turns
from .guess import guess
from .position import Position
from .site import MAP, finished
from .tiles import NAMED, NAMES
from .view import (
    CHAIRS,
    EDITIONS,
    NOWHERE,
    OFFICE,
    PLAYS,
    ROOM_OF,
    ROOMS,
    ROUNDS,
    SITES,
    Phase,
    View,
    showing,
)

__all__ = ["EDITIONS", "State"]

_DEALS = {tile: f"deal {name}" for tile, name in NAMES.items()}


class State(Position):
    view_type = View
    secret_verbs = frozenset({"deal", "draw", "pay", "take", "put", "survey", "play", "build", "return"})

    def odds(self) -> dict[str, int]:
        if self.stage.phase is Phase.SEAT:
            return {f"seat {chair}": 1 for chair in CHAIRS if chair not in self.chairs}
        if self.stage.phase is Phase.DRAW:
            return {f"draw {NAMES[tile]}": 1 for tile in self.bags[self.turn] if tile not in self.hand}
        return {_DEALS[tile]: 1 for tile in self.supply}

    def moves(self) -> list[str]:
        seat, stage, mine = self.turn, self.stage, self.chairs[self.turn]
        match stage.phase:
            case Phase.CHAIR:
                open_ = [c for c in CHAIRS if self.bags[seat] or c == mine or c not in self.chairs]
                return [f"sit {chair}" for chair in open_ if chair != stage.lost]
            case Phase.TOLL:
                return [f"pay {NAMES[tile]}" for tile in self.hand]
            case Phase.HEAP | Phase.PAY:
                return office.moves(self)
            case Phase.LOOK:
                return ["done"]
        return sites.moves(self)

    def play(self, move: Move) -> None:
        tiles = [NAMED[word] for word in move.words if word in NAMED]
        match move.verb:
            case "deal":
                office.deal(self, tiles[0])
            case "draw":
                turns.draw(self, tiles[0])
            case "seat":
                turns.start_in(self, move.numbers[0])
            case "sit":
                turns.choose(self, move.numbers[0])
            case "pay":
                turns.toll(self, tiles[0])
            case "take":
                office.take(self, move.numbers[0] - 1)
            case "put":
                office.put(self, tiles[0], move.numbers[0] - 1)
            case "survey":
                sites.survey(self, tiles[0], move.numbers[0] - 1 if move.numbers else NOWHERE)
            case "play":
                sites.play_special(self, tiles[0])
            case "build":
                sites.build(self, tiles[0], MAP.names.index(move.words[1]), move.numbers[0])
            case "return":
                sites.put_back(self, tiles[0])
            case _:
                self._done()

    def _done(self) -> None:
        if self.stage.phase is Phase.LOOK:
            self._remember(self.turn, 1 - self.room)
            self.enter(Phase.SPECIAL)
            self.tell(f"{who(self.turn)}'s drone lands.", Pace.BRISK, f"arrive {self.turn} {1 - self.room}")
        else:
            played = self.stage.plays < PLAYS[self.chairs[self.turn]]
            self.stage = replace(self.stage, plays=0)
            self.tell(
                f"{who(self.turn)} plays no {'more specials' if played else 'special'}.",
                Pace.BRISK if played else Pace.PLAIN,
            )
        turns.go_on(self)

    def result(self) -> Result:
        ranks = [sorted(self.boards[site].scores[seat] for site in SITES) for seat in range(self.players)]
        low, high = max(ranks)
        best = listed(who(seat) for seat, rank in enumerate(ranks) if rank == [low, high])
        why = f"Only the weaker site counts, and the best is {best}'s, with {count(low, 'point')}."
        if sum(rank[0] == low for rank in ranks) > ranks.count([low, high]):
            why = f"The weaker sites are level at {low}, and {best}'s {high} at the stronger breaks the tie."
        return Result.ranked([rank[0] for rank in ranks], why, ranks)

    def teaches(self, move: Move) -> bool:
        """Another room may come into sight, and a turn's end tells whether both sites are finished."""
        seat, after = self.turn, self.copy()
        after.play(move)
        if ROOM_OF[after.chairs[seat]] != self.room or after.stage.phase is Phase.LOOK:
            return True
        ended = after.stage.phase in (Phase.CHAIR, Phase.END)
        return ended and (self.room == OFFICE or finished(after.boards[self.room].cells, self.players))

    def standing(self) -> list[int]:
        return [min(self.boards[site].scores[seat] for site in SITES) for seat in range(self.players)]

    def progress(self) -> str:
        return f"Round {self.stage.round}"

    def endings(self) -> list[Ending]:
        """One centre alone is seen only from its own site, and so cannot be counted here."""
        stage, cut = self.stage, "" if self.edition.open_lines else " or cut off"
        tip = f"Once the centre of each site is built on{cut}, everyone has one more turn. Then the best"
        tip += " lower score wins. You learn of one centre only by seeing it."
        last = "Last round!" * (stage.round == ROUNDS)
        warning = "Last round!" if stage.last else (last or "One more round!") * stage.closing
        return [
            Ending("Ends once both centres are built", int(stage.closing), 1, tip, warning),
            Ending("or by round", stage.round, ROUNDS, f"Round {ROUNDS} is the last in any case.", last),
        ]

    def reckoning(self) -> list[Count]:
        north, south = (self.boards[site].scores for site in SITES)
        lower = self.standing()
        tied = lower.count(max(lower)) > len(self.result().winners)
        return [
            Count("North site", north, adds=False),
            Count("South site", south, adds=False),
            *[Count("Tie-break: the higher site", list(map(max, north, south)), adds=False)] * tied,
        ]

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
            self.edition,
            self.players,
            self.notes,
            self.starting_bag,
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
        state = cls(Setup(view.players, {"notes": "on" if view.notes else "off", "bag": view.starting_bag}))
        state.edition = view.edition
        state.actor, state.stage, state.chairs = view.actor, view.stage, view.chairs
        if view.seat is not None:
            state.memories[view.seat] = tuple(zip(view.boards, view.seen, strict=True))
        while True:  # a step that is under way out of sight must be one that can be made
            state.boards, state.bags, state.hand, state.supply, state.heap, state.begun = guess(view, rng)
            if state.actor < 0 or state.moves():
                return state
