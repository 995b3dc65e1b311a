"""What is done at a site: surveying, building, and the specials."""

from dataclasses import replace

from tabletop.engine import Pace, who
from tabletop.engine.words import count

from . import tiles
from .position import Position
from .site import MAP, VALUES, built, in_a_set, links, placings
from .tiles import NAMES, Special, back_up, called, front_up, laid, service, special
from .turns import from_supply, go_on, seek_set
from .view import NOWHERE, ROOMS, SPACES, Phase, changed, hindrance, showing, without


def moves(state: Position) -> list[str]:
    seat, phase, hand, site = state.turn, state.stage.phase, state.hand, state.boards[state.room]
    here, there = site.piles[seat], state.boards[1 - state.room].piles[seat]
    if phase is Phase.BUILD:
        ready = in_a_set(here, state.begun)
        return [
            f"build {NAMES[tile]} {MAP.names[cell]} {turn}"
            for tile in ready
            for cell, turn, _ in placings(site.cells, state.players, seat, tile, state.edition.open_lines)
        ] or [f"return {NAMES[tile]}" for tile in ready]
    if phase is Phase.SPECIAL:
        return [*(f"play {NAMES[tile]}" for tile in hand if not hindrance(tile, hand, here, there)), "done"]
    if phase is Phase.SWAP or (phase is Phase.SURVEY and len(here) == SPACES):
        return [f"survey {NAMES[tile]} {space + 1}" for tile in hand for space in range(len(here))]
    return [f"survey {NAMES[tile]}" for tile in hand]


def _score(state: Position, site: int, points: int) -> None:
    board = state.boards[site]
    scores = changed(board.scores, state.turn, board.scores[state.turn] + points)
    state.boards[site] = replace(board, scores=scores)


def survey(state: Position, tile: int, space: int) -> None:
    seat, away = state.turn, state.stage.phase is Phase.SEND
    site = 1 - state.room if away else state.room
    pile = state.boards[site].piles[seat]
    state.spend(tile)
    if space != NOWHERE:
        state.gain(seat, pile[space])
    pile = (*pile, tile) if space == NOWHERE else changed(pile, space, tile)
    state.boards[site] = state.boards[site].with_pile(seat, pile)
    how = f"at the {ROOMS[site]}" + ("." if space == NOWHERE else ", in place of another.")
    does = f"{who(seat)} surveys"
    state.show(site, f"{does} {called(front_up(tile))} {how}", f"{does} a tile {how}", "", str(space), seat)
    go_on(state) if away else seek_set(state)


def _lift(state: Position, tile: int) -> None:
    site = state.boards[state.room]
    state.boards[state.room] = site.with_pile(state.turn, without(site.piles[state.turn], tile))
    state.begun += (service(tile),)
    state.stage = replace(state.stage, owed=state.stage.owed - 1)


def build(state: Position, tile: int, cell: int, turn: int) -> None:
    seat, room = state.turn, state.room
    made = links(state.boards[room].cells, state.players, cell)
    _lift(state, tile)
    _score(state, room, VALUES[cell] + made)
    site = state.boards[room]
    cells = built(site.cells, cell, laid(tile, turn))
    tally = changed(site.laid, seat, site.laid[seat] + 1)
    state.boards[room] = replace(site, cells=cells, laid=tally, latest=cell)
    why = f"{VALUES[cell]} for the {'centre' if cell == MAP.centre else 'space'} and {made} for connecting"
    text = f"{who(seat)} builds and scores {VALUES[cell] + made}: {why}."
    others = f"{who(seat)} builds at the {ROOMS[room]}."
    state.show(room, text, others, "build", f"{cell} {laid(tile, turn)} {_rack(state)}")
    if not state.stage.owed:
        go_on(state)


def put_back(state: Position, tile: int) -> None:
    _lift(state, tile)
    state.gain(state.turn, tile)
    back = f"fits nowhere, and goes back to {who(state.turn)}'s bag."
    name = called(front_up(tile)).capitalize()
    state.show(state.room, f"{name} {back}", f"A tile {back}", shown=_rack(state))
    if not state.stage.owed:
        go_on(state)


def _rack(state: Position) -> str:
    return repr([front_up(tile) for tile in state.boards[state.room].piles[state.turn]])


def play_special(state: Position, tile: int) -> None:
    seat, action, room = state.turn, special(tile), state.room
    state.spend(tile)
    state.supply = tuple(sorted((*state.supply, tile)))
    state.stage = replace(state.stage, plays=state.stage.plays - 1)
    plays = f"{who(seat)} plays {called(back_up(tile))}"
    if action in (Special.INSPECTION, Special.GRANT):
        lower = min((room, 1 - room), key=lambda site: state.boards[site].scores[seat])
        inspected = action is Special.INSPECTION
        site, points = (room, tiles.INSPECTION_POINTS) if inspected else (lower, tiles.GRANT_POINTS)
        _score(state, site, points)
        text = f"{plays}: {count(points, 'point')} at the {ROOMS[site]}."
        state.show(site, text, f"{who(seat)} plays a special for points.", also=seat)
        go_on(state)
    elif action is Special.DELIVERY:
        state.tell(f"{plays}, and draws from the supply.")
        from_supply(state, Phase.DELIVER, tiles.DELIVERED)
    elif action is Special.DRONE:
        state.enter(Phase.LOOK)
        text = f"{plays}, and looks at the {ROOMS[1 - room]}."
        state.whisper(
            seat, text, text, cue=f"arrive {seat} {room}", shown=repr(showing(state.boards[1 - room]))
        )
    else:
        state.enter({Special.STAKE: Phase.SURVEY, Special.COURIER: Phase.SEND}.get(action, Phase.SWAP))
        state.tell(f"{plays}.", Pace.BRISK)
