"""Subdivision: engineers move between an office and two sites, and see only the board at which they sit.

Tiles that change hands can be counted from any room. What is on them, and what they score, cannot be seen.
"""

from dataclasses import replace
from typing import Any

from tabletop.engine import CHANCE, OVER, Move, Pace, who
from tabletop.engine.words import count

from .position import Position
from .site import MAP, SET, VALUES, built, finished, in_a_set, links
from .tiles import (
    DELIVERED,
    GRANT_POINTS,
    INSPECTION_POINTS,
    NAMED,
    TILES,
    Special,
    back_up,
    called,
    front_up,
    laid,
    service,
    special,
)
from .view import (
    BAG,
    CHAIRS,
    HAND,
    HEAPS,
    NOWHERE,
    OFFICE,
    PLAYS,
    REFILL,
    ROOM_OF,
    ROOMS,
    ROUNDS,
    SITES,
    Phase,
    as_heaped,
    changed,
    heaps_of,
    price,
    showing,
    without,
)

_CHANCES = {Phase.DEAL, Phase.SEAT, Phase.DRAW, Phase.REFILL, Phase.DELIVER}


class State(Position):
    def play(self, move: Move) -> None:
        tiles = [NAMED[word] for word in move.words if word in NAMED]
        match move.verb:
            case "deal":
                self._deal(tiles[0])
            case "draw":
                self._draw(tiles[0])
            case "seat":
                self._seat(move.numbers[0])
            case "sit":
                self._choose(move.numbers[0])
            case "pay":
                self._toll(tiles[0])
            case "take":
                self._take(move.numbers[0] - 1)
            case "put":
                self._put(tiles[0], move.numbers[0] - 1)
            case "survey":
                self._survey(tiles[0], move.numbers[0] - 1 if move.numbers else NOWHERE)
            case "play":
                self._special(tiles[0])
            case "build":
                self._build(tiles[0], MAP.names.index(move.words[1]), move.numbers[0])
            case "return":
                self._return(tiles[0])
            case _:
                self._done()

    def _enter(self, phase: Phase, **more: Any) -> None:
        self.stage = replace(self.stage, phase=phase, **more)
        self.actor = CHANCE if phase in _CHANCES else OVER if phase is Phase.END else self.turn

    def _show(
        self, room: int, text: str, others: str, cue: str = "", shown: str = "", also: int = NOWHERE
    ) -> None:
        """Tell those who sit in a room."""
        if self.listener:
            there = tuple(s for s, chair in enumerate(self.chairs) if ROOM_OF[chair] == room or s == also)
            pace = Pace.PLAIN if others else Pace.BRISK
            self.whisper(there, text, others, pace, cue, shown=shown, fleeting=not self.notes)

    # Tiles.

    def _gain(self, seat: int, *tiles: int) -> None:
        self.bags = changed(self.bags, seat, tuple(sorted((*self.bags[seat], *tiles))))

    def _spend(self, tile: int) -> None:
        self.hand = without(self.hand, tile)
        self.bags = changed(self.bags, self.turn, without(self.bags[self.turn], tile))

    def _reach_in(self, then: Phase) -> None:
        """Draw five from the bag. A bag with no more than that is simply emptied."""
        if len(self.bags[self.turn]) > HAND:
            self._enter(Phase.DRAW, after_draw=then)
        else:
            self.hand = self.bags[self.turn]
            self._enter(then)

    def _draw(self, tile: int) -> None:
        self.hand += (tile,)
        if len(self.hand) == HAND:
            self._enter(self.stage.after_draw)
        self.whisper(self.turn, f"Out of the bag comes {called(tile)}.", pace=Pace.BRISK, fleeting=True)

    def _deal(self, tile: int) -> None:
        self.supply, phase = without(self.supply, tile), self.stage.phase
        short = [seat for seat, bag in enumerate(self.bags) if len(bag) < BAG]
        if phase is Phase.DELIVER or (phase is Phase.DEAL and short):
            seat = short[0] if phase is Phase.DEAL else self.turn
            self._gain(seat, tile)
            self.whisper(seat, f"Into the bag goes {called(tile)}.", pace=Pace.BRISK, fleeting=True)
        else:
            piles = self.boards[OFFICE].piles
            heap = (
                self.heap
                if phase is Phase.REFILL
                else [len(p) < n for p, n in zip(piles, HEAPS, strict=True)].index(True)
            )
            self._heap_up(tile, heap)
            self._show(OFFICE, f"The supply adds {called(as_heaped(tile, heap))}.", "")
        if phase is not Phase.DEAL:
            self._from_supply(phase, self.stage.owed - 1)
        elif len(TILES) - len(self.supply) == BAG * self.players + sum(HEAPS):
            self._enter(Phase.SEAT)

    def _from_supply(self, phase: Phase, tiles: int) -> None:
        if tiles and self.supply:
            self._enter(phase, owed=tiles)
        else:
            self._go_on()

    # Chairs.

    def _seat(self, chair: int) -> None:
        seat = self.chairs.index(NOWHERE)
        self._move(seat, chair, "starts in")
        if NOWHERE not in self.chairs:
            self._enter(Phase.CHAIR, turn=self.chairs.index(min(self.chairs)))

    def _remember(self, seat: int, room: int) -> None:
        if room != NOWHERE:
            memory = showing(self.boards[room]), self.stage.round
            self.memories[seat] = changed(self.memories[seat], room, memory)

    def _move(self, seat: int, chair: int, does: str) -> None:
        left, room = ROOM_OF[self.chairs[seat]], ROOM_OF[chair]
        self._remember(seat, left)
        self.chairs = changed(self.chairs, seat, chair)
        if self.listener:
            text = f"{who(seat)} {does} chair {chair}, at the {ROOMS[room]}."
            cue = f"arrive {seat} {left}" if left != room else ""
            self.whisper(seat, text, text, cue=cue, shown=repr(showing(self.boards[room])))

    def _choose(self, chair: int) -> None:
        seat = self.turn
        self.stage = replace(self.stage, bumped=NOWHERE, lost=NOWHERE)
        if chair in self.chairs and chair != self.chairs[seat]:
            self.stage = replace(self.stage, wanted=chair)
            self.tell(
                f"{who(seat)} wants {who(self.chairs.index(chair))}'s chair, and must pay a tile for it."
            )
            self._reach_in(Phase.TOLL)
        else:
            self._move(seat, chair, "stays in" if chair == self.chairs[seat] else "moves to")
            self._act()

    def _toll(self, tile: int) -> None:
        seat, chair = self.turn, self.stage.wanted
        other = self.chairs.index(chair)
        self._spend(tile)
        self._gain(other, tile)
        self.hand, self.stage = (), replace(self.stage, wanted=NOWHERE)
        pays = f"{who(seat)} pays {who(other)}"
        self.whisper((seat, other), f"{pays} {called(tile)}.", f"{pays} a tile.", cue=f"toll {other}")
        if other in self.stage.had:
            free = max(c for c in CHAIRS if c not in self.chairs or c == self.chairs[seat])
            self._move(other, free, "has had a turn, and is moved to")
        else:
            self._remember(other, ROOM_OF[chair])
            self.chairs = changed(self.chairs, other, NOWHERE)
            self.stage = replace(self.stage, bumped=other, lost=chair)
            self.tell(f"{who(other)} gets up, and will go next.")
        self._move(seat, chair, "takes")
        self._act()

    def _act(self) -> None:
        """Begin the action of the chair."""
        seat, chair = self.turn, self.chairs[self.turn]
        if self.room == OFFICE:
            if any(self.boards[OFFICE].piles[heap] for heap in heaps_of(chair)):
                self._enter(Phase.HEAP)
            else:
                self.tell(f"{who(seat)} finds every heap empty.")
                self._go_on()
        elif not self.bags[seat]:
            self.tell(f"{who(seat)} has no tile to play.")
            self._go_on() if chair in PLAYS else self._seek_set()
        else:
            self.stage = replace(self.stage, plays=PLAYS.get(chair, 0))
            self._reach_in(Phase.SPECIAL if chair in PLAYS else Phase.SURVEY)

    # The office.

    def _heap_up(self, tile: int, heap: int) -> None:
        office = self.boards[OFFICE]
        self.boards[OFFICE] = office.with_pile(heap, (*office.piles[heap], tile))

    def _take(self, heap: int) -> None:
        self.heap, cost = heap, price(self.boards[OFFICE], heap) if self.bags[self.turn] else 0
        self.stage = replace(self.stage, owed=cost)
        text = f"{who(self.turn)} picks a heap " + (
            f"that costs {count(cost, 'tile')}." if cost else "for nothing."
        )
        self._show(OFFICE, text, text, shown=str(heap))
        self._reach_in(Phase.PAY) if cost else self._pick_up()

    def _put(self, tile: int, heap: int) -> None:
        self._spend(tile)
        self._heap_up(tile, heap)
        self.stage, pays = replace(self.stage, owed=self.stage.owed - 1), f"{who(self.turn)} pays"
        self._show(OFFICE, f"{pays} {called(as_heaped(tile, heap))}.", f"{pays} a tile.", "put", str(heap))
        if not self.stage.owed:
            self._pick_up()

    def _pick_up(self) -> None:
        tiles, self.hand = self.boards[OFFICE].piles[self.heap], ()
        self.boards[OFFICE] = self.boards[OFFICE].with_pile(self.heap, ())
        self._gain(self.turn, *tiles)
        text = f"{who(self.turn)} picks up {count(len(tiles), 'tile')}."
        self.whisper(self.turn, text, text, shown=repr(tiles))
        self._from_supply(Phase.REFILL, REFILL)

    # The sites.

    def _score(self, site: int, points: int) -> None:
        board = self.boards[site]
        self.boards[site] = replace(
            board, scores=changed(board.scores, self.turn, board.scores[self.turn] + points)
        )

    def _survey(self, tile: int, space: int) -> None:
        seat, away = self.turn, self.stage.phase is Phase.SEND
        site = 1 - self.room if away else self.room
        pile = self.boards[site].piles[seat]
        self._spend(tile)
        if space != NOWHERE:
            self._gain(seat, pile[space])
        pile = (*pile, tile) if space == NOWHERE else changed(pile, space, tile)
        self.boards[site] = self.boards[site].with_pile(seat, pile)
        how = f"at the {ROOMS[site]}" + ("." if space == NOWHERE else ", in place of another.")
        does = f"{who(seat)} surveys"
        self._show(
            site, f"{does} {called(front_up(tile))} {how}", f"{does} a tile {how}", "", str(space), seat
        )
        self._go_on() if away else self._seek_set()

    def _seek_set(self) -> None:
        if in_a_set(self.boards[self.room].piles[self.turn]):
            self.hand = self.hand if self.stage.plays else ()
            self._enter(Phase.BUILD, owed=SET)
            self.tell(f"{who(self.turn)} has a set of three, and starts to build.", cue="set")
        else:
            self._go_on()

    def _lift(self, tile: int) -> None:
        site = self.boards[self.room]
        self.boards[self.room] = site.with_pile(self.turn, without(site.piles[self.turn], tile))
        self.begun += (service(tile),)
        self.stage = replace(self.stage, owed=self.stage.owed - 1)

    def _build(self, tile: int, cell: int, turn: int) -> None:
        seat, room = self.turn, self.room
        made = links(self.boards[room].cells, self.players, cell)
        self._lift(tile)
        self._score(room, VALUES[cell] + made)
        site = self.boards[room]
        cells, tally = (
            built(site.cells, cell, laid(tile, turn)),
            changed(site.laid, seat, site.laid[seat] + 1),
        )
        self.boards[room] = replace(site, cells=cells, laid=tally, latest=cell)
        why = (
            f"{VALUES[cell]} for the {'centre' if cell == MAP.centre else 'space'} and {made} for connecting"
        )
        text = f"{who(seat)} builds and scores {why}."
        others = f"{who(seat)} builds a tile at the {ROOMS[room]}."
        self._show(room, text, others, "build", f"{cell} {laid(tile, turn)} {self._rack()}")
        if not self.stage.owed:
            self._go_on()

    def _return(self, tile: int) -> None:
        self._lift(tile)
        self._gain(self.turn, tile)
        back = f"fits nowhere, and goes back to {who(self.turn)}'s bag."
        self._show(
            self.room, f"{called(front_up(tile)).capitalize()} {back}", f"A tile {back}", shown=self._rack()
        )
        if not self.stage.owed:
            self._go_on()

    def _rack(self) -> str:
        return repr([front_up(tile) for tile in self.boards[self.room].piles[self.turn]])

    def _special(self, tile: int) -> None:
        seat, action, room = self.turn, special(tile), self.room
        self._spend(tile)
        self.supply = tuple(sorted((*self.supply, tile)))
        self.stage = replace(self.stage, plays=self.stage.plays - 1)
        plays = f"{who(seat)} plays {called(back_up(tile))}"
        if action in (Special.INSPECTION, Special.GRANT):
            lower = min((room, 1 - room), key=lambda site: self.boards[site].scores[seat])
            site, points = (
                (room, INSPECTION_POINTS) if action is Special.INSPECTION else (lower, GRANT_POINTS)
            )
            self._score(site, points)
            text = f"{plays}: {count(points, 'point')} at the {ROOMS[site]}."
            self._show(site, text, f"{who(seat)} plays a special for points.", also=seat)
            self._go_on()
        elif action is Special.DELIVERY:
            self.tell(f"{plays}, and draws from the supply.")
            self._from_supply(Phase.DELIVER, DELIVERED)
        elif action is Special.DRONE:
            self._enter(Phase.LOOK)
            text = f"{plays}, and looks at the {ROOMS[1 - room]}."
            self.whisper(
                seat, text, text, cue=f"arrive {seat} {room}", shown=repr(showing(self.boards[1 - room]))
            )
        else:
            self._enter({Special.STAKE: Phase.SURVEY, Special.COURIER: Phase.SEND}.get(action, Phase.SWAP))
            self.tell(f"{plays}.")

    def _done(self) -> None:
        if self.stage.phase is Phase.LOOK:
            self._remember(self.turn, 1 - self.room)
            self._enter(Phase.SPECIAL)
            self.tell(f"{who(self.turn)}'s drone lands.", Pace.BRISK, f"arrive {self.turn} {1 - self.room}")
        else:
            self.stage = replace(self.stage, plays=0)
            self.tell(f"{who(self.turn)} puts the tiles back.")
        self._go_on()

    # The end of a turn.

    def _go_on(self) -> None:
        self.heap, self.begun, stage = NOWHERE, (), self.stage
        if stage.plays and self.hand:
            self._enter(Phase.SPECIAL, owed=0)
            return
        self.hand, had = (), (*stage.had, stage.turn)
        closing = not stage.last and all(finished(self.boards[site].cells, self.players) for site in SITES)
        if closing and stage.round < ROUNDS:
            self.stage, had = replace(stage, round=stage.round + 1, last=True), ()
            self.tell("Both centres are built on or cut off. Everyone has one more turn!", Pace.SLOW, "last")
        elif len(had) == self.players:
            if stage.last or stage.round == ROUNDS:
                self.stage = replace(stage, last=stage.last or closing)
                self._enter(Phase.END, owed=0, plays=0)
                self.tell(
                    "The lights go on at both sites. Only the lower score counts.", Pace.HOLD, "end", True
                )
                return
            self.stage, had = replace(stage, round=stage.round + 1), ()
        waiting = [seat for seat in range(self.players) if seat not in had]
        self._enter(Phase.CHAIR, turn=min(waiting, key=self.chairs.__getitem__), had=had, owed=0, plays=0)
