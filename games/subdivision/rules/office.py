"""The supply and the office: dealing tiles, and buying a heap."""

from dataclasses import replace

from tabletop.engine import Pace, who
from tabletop.engine.words import count

from .position import Position
from .tiles import NAMES, TILES, called
from .turns import from_supply
from .view import HEAPS, OFFICE, REFILL, Phase, as_heaped, heaps_of, price, without


def moves(state: Position) -> list[str]:
    office, heaps = state.boards[OFFICE], heaps_of(state.chairs[state.turn])
    if state.stage.phase is Phase.PAY:
        return [f"put {NAMES[tile]} {h + 1}" for tile in state.hand for h in heaps if h != state.heap]
    purse = max(1, len(state.bags[state.turn]))
    return [f"take {heap + 1}" for heap in heaps if office.piles[heap] and price(office, heap) <= purse]


def deal(state: Position, tile: int) -> None:
    state.supply, phase = without(state.supply, tile), state.stage.phase
    short = [seat for seat, bag in enumerate(state.bags) if len(bag) < state.starting_bag]
    if phase is Phase.DELIVER or (phase is Phase.DEAL and short):
        seat = short[0] if phase is Phase.DEAL else state.turn
        state.gain(seat, tile)
        state.whisper(seat, f"Into the bag goes {called(tile)}.", pace=Pace.BRISK, fleeting=True)
    else:
        piles = state.boards[OFFICE].piles
        low = (number for number, size in enumerate(HEAPS) if len(piles[number]) < size)
        heap = state.heap if phase is Phase.REFILL else next(low)
        _heap_up(state, tile, heap)
        state.show(OFFICE, f"The supply adds {called(as_heaped(tile, heap))}.", "", dull=True)
    if phase is not Phase.DEAL:
        from_supply(state, phase, state.stage.owed - 1)
    elif len(TILES) - len(state.supply) == state.starting_bag * state.players + sum(HEAPS):
        state.enter(Phase.SEAT)


def _heap_up(state: Position, tile: int, heap: int) -> None:
    office = state.boards[OFFICE]
    state.boards[OFFICE] = office.with_pile(heap, (*office.piles[heap], tile))


def take(state: Position, heap: int) -> None:
    state.heap, cost = heap, price(state.boards[OFFICE], heap) if state.bags[state.turn] else 0
    state.stage = replace(state.stage, owed=cost)
    terms = f"that costs {count(cost, 'tile')}" if cost else "for nothing"
    text = f"{who(state.turn)} picks a heap {terms}."
    state.show(OFFICE, text, text, shown=str(heap), dull=True)
    state.reach_in(Phase.PAY) if cost else _pick_up(state)


def put(state: Position, tile: int, heap: int) -> None:
    state.spend(tile)
    _heap_up(state, tile, heap)
    state.stage, pays = replace(state.stage, owed=state.stage.owed - 1), f"{who(state.turn)} pays"
    state.show(
        OFFICE, f"{pays} {called(as_heaped(tile, heap))}.", f"{pays} a tile.", "put", str(heap), dull=True
    )
    if not state.stage.owed:
        _pick_up(state)


def _pick_up(state: Position) -> None:
    tiles, state.hand = state.boards[OFFICE].piles[state.heap], ()
    state.boards[OFFICE] = state.boards[OFFICE].with_pile(state.heap, ())
    state.gain(state.turn, *tiles)
    text = f"{who(state.turn)} picks up {count(len(tiles), 'tile')} at the office."
    state.whisper(state.turn, text, text, shown=repr(tiles))
    from_supply(state, Phase.REFILL, REFILL)
