"""The course of a turn: taking a chair, beginning its action, and going on to the next seat."""

from dataclasses import replace

from tabletop.engine import Pace, who

from . import view
from .position import Position
from .site import SET, finished, in_a_set
from .tiles import called
from .view import CHAIRS, NOWHERE, OFFICE, PLAYS, ROOM_OF, ROOMS, ROUNDS, SITES, Phase, heaps_of, showing


def draw(state: Position, tile: int) -> None:
    state.hand += (tile,)
    if len(state.hand) == view.HAND:
        state.enter(state.stage.after_draw)
    state.whisper(state.turn, f"Out of the bag comes {called(tile)}.", pace=Pace.BRISK, fleeting=True)


def start_in(state: Position, chair: int) -> None:
    seat = state.chairs.index(NOWHERE)
    _move(state, seat, chair, "starts in")
    if NOWHERE not in state.chairs:
        state.enter(Phase.CHAIR, turn=state.chairs.index(min(state.chairs)))


def _move(state: Position, seat: int, chair: int, does: str) -> None:
    left, room = ROOM_OF[state.chairs[seat]], ROOM_OF[chair]
    state.reseat(seat, chair)
    if state.listener:
        text = f"{who(seat)} {does} chair {chair}, at the {ROOMS[room]}."
        cue = f"arrive {seat} {left}" if left != room else ""
        state.whisper(seat, text, text, Pace.BRISK, cue, shown=repr(showing(state.boards[room])))


def choose(state: Position, chair: int) -> None:
    seat = state.turn
    state.stage = replace(state.stage, bumped=NOWHERE, lost=NOWHERE)
    if chair in state.chairs and chair != state.chairs[seat]:
        state.stage = replace(state.stage, wanted=chair)
        state.tell(
            f"{who(seat)} wants {who(state.chairs.index(chair))}'s chair, and must pay a tile for it.",
            Pace.BRISK,
        )
        state.reach_in(Phase.TOLL)
    else:
        _move(state, seat, chair, "stays in" if chair == state.chairs[seat] else "moves to")
        _act(state)


def toll(state: Position, tile: int) -> None:
    seat, chair = state.turn, state.stage.wanted
    other = state.chairs.index(chair)
    state.spend(tile)
    state.gain(other, tile)
    state.hand, state.stage = (), replace(state.stage, wanted=NOWHERE)
    pays = f"{who(seat)} pays {who(other)}"
    state.whisper(
        (seat, other),
        f"{pays} {called(tile)} for chair {chair}.",
        f"{pays} a tile for chair {chair}.",
        cue=f"toll {other}",
    )
    if other in state.stage.had:
        free = max(c for c in CHAIRS if c not in state.chairs or c == state.chairs[seat])
        _move(state, other, free, "has had a turn, and so is moved to")
    else:
        state.reseat(other, NOWHERE)
        state.stage = replace(state.stage, bumped=other, lost=chair)
        state.tell(f"{who(other)} gets up, and will go next.", Pace.BRISK)
    _move(state, seat, chair, "takes")
    _act(state)


def _act(state: Position) -> None:
    """Begin the action of the chair."""
    seat, chair = state.turn, state.chairs[state.turn]
    if state.room == OFFICE:
        if any(state.boards[OFFICE].piles[heap] for heap in heaps_of(chair)):
            state.enter(Phase.HEAP)
        else:
            state.tell(f"{who(seat)} finds every heap empty.")
            go_on(state)
    elif not state.bags[seat]:
        state.tell(f"{who(seat)} has no tile to play.")
        go_on(state) if chair in PLAYS else seek_set(state)
    else:
        state.stage = replace(state.stage, plays=PLAYS.get(chair, 0))
        state.reach_in(Phase.SPECIAL if chair in PLAYS else Phase.SURVEY)


def seek_set(state: Position) -> None:
    if in_a_set(state.boards[state.room].piles[state.turn]):
        state.hand = state.hand if state.stage.plays else ()
        state.enter(Phase.BUILD, owed=SET)
        state.tell(f"{who(state.turn)} completes a set of three.", Pace.SLOW, "set")
    else:
        go_on(state)


def from_supply(state: Position, phase: Phase, tiles: int) -> None:
    if tiles and state.supply:
        state.enter(phase, owed=tiles)
    else:
        go_on(state)


def go_on(state: Position) -> None:
    state.heap, state.begun, stage = NOWHERE, (), state.stage
    if stage.plays and state.hand:
        state.enter(Phase.SPECIAL, owed=0)
        return
    state.hand, had = (), (*stage.had, stage.turn)
    closes = not stage.closing and all(finished(state.boards[site].cells, state.players) for site in SITES)
    state.stage = stage = replace(stage, closing=stage.closing or closes)
    final, played_out = stage.last or stage.round == ROUNDS, len(had) == state.players
    if final and played_out:
        state.enter(Phase.END, owed=0, plays=0)
        state.tell("The lights go on at both sites. Only the lower score counts.", Pace.HOLD, "end", True)
        return
    if played_out or (closes and not final and not state.edition.whole_rounds):
        state.stage, had = replace(stage, round=stage.round + 1, last=stage.closing), ()
        if stage.closing:
            how = "built on" if state.edition.open_lines else "built on or cut off"
            state.tell(f"Both centres are {how}. Everyone has one more turn!", Pace.SLOW, "last")
    elif closes and not final:
        state.tell(
            "Both centres are built on. This round is played out, and then one more.", Pace.SLOW, "closing"
        )
    waiting = [seat for seat in range(state.players) if seat not in had]
    state.enter(Phase.CHAIR, turn=min(waiting, key=state.chairs.__getitem__), had=had, owed=0, plays=0)
