"""Dealing out all that a seat cannot see, in a way that fits what it can."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from tabletop.engine.fitting import fitted, mask

from .site import BARE, SET, built, placings
from .tiles import FRONTS, SERVICES, TILES, back_up, front_up, laid
from .view import HEAPS, OFFICE, ROOM_OF, SITES, Board, Phase, View, heaps_of

_FITS = {
    face: mask(tile for tile in TILES if side(tile) == face)
    for side in (front_up, back_up)
    for face in set(map(side, TILES))
}
_PLACING_TRIES = 8


class Guess(NamedTuple):
    boards: list[Board]
    bags: tuple[tuple[int, ...], ...]
    hand: tuple[int, ...]
    supply: tuple[int, ...]
    heap: int
    begun: tuple[int, ...]


def guess(view: View, rng: Random) -> Guess:
    """Tiles that were seen built stay; surveys and heaps out of sight are dealt afresh."""
    stage, seats = view.stage, range(view.players)
    bare = Board((), BARE, (0,) * view.players, (0,) * view.players)
    boards = [board or bare for board in view.boards]
    known = {*view.bag, *view.surveys[0], *view.surveys[1], *(tile for bag in view.bags for tile in bag)}
    showing = [
        (room, number)
        for room in view.live
        for number in range(len(boards[room].piles))
        if room == OFFICE or number != view.seat
    ]
    faces = [face for room, number in showing for face in boards[room].piles[number]]
    faces += [FRONTS[tile] for site in SITES for tile in boards[site].cells if tile]
    dealt, loose = fitted((tile for tile in TILES if tile not in known), [_FITS[face] for face in faces], rng)
    piles = {(room, number): _cut(dealt, len(boards[room].piles[number])) for room, number in showing}
    if view.seat is not None:
        piles |= {(site, view.seat): view.surveys[site] for site in SITES}

    for site in SITES:
        racks = tuple(piles.get((site, seat)) or _cut(loose, view.pegged[site][seat]) for seat in seats)
        boards[site] = replace(_grown(boards[site], view, site, loose, rng), piles=racks)
    bags = view.bags or tuple(
        view.bag if seat == view.seat else tuple(sorted(_cut(loose, view.sizes[seat]))) for seat in seats
    )
    supply = tuple(sorted(_cut(loose, view.supply)))
    heaps = [list(piles.get((OFFICE, heap), ())) for heap in range(len(HEAPS))]
    for tile in loose:
        rng.choice(heaps).append(tile)
    boards[OFFICE] = Board(tuple(map(tuple, heaps)))

    chair, heap, begun = view.chairs[stage.turn], view.heap, view.begun
    if ROOM_OF[chair] not in view.live:
        paying = stage.phase is Phase.DRAW and stage.after_draw is Phase.PAY
        if paying or stage.phase in (Phase.PAY, Phase.REFILL):
            heap = rng.choice(heaps_of(chair))
        if stage.phase is Phase.BUILD:
            begun = tuple(rng.randrange(len(SERVICES)) for _ in range(SET - stage.owed))
    hand = view.hand or tuple(rng.sample(bags[stage.turn], view.drawn))
    return Guess(boards, bags, hand, supply, heap, begun)


def _cut(tiles: list[int], number: int) -> tuple[int, ...]:
    """Take so many off the front of a list."""
    taken = tuple(tiles[:number])
    del tiles[:number]
    return taken


def _grown(board: Board, view: View, site: int, loose: list[int], rng: Random) -> Board:
    """A site as it was last seen, with the tiles that each seat has been heard to build since."""
    cells, scores = board.cells, list(board.scores)
    since = [seat for seat, now in enumerate(view.laid[site]) for _ in range(now - board.laid[seat])]
    for seat in since:
        for place, tile in enumerate(loose[:_PLACING_TRIES]):
            if ways := list(placings(cells, view.players, seat, tile, view.edition.open_lines)):
                cell, turn, points = rng.choice(ways)
                cells, scores[seat] = built(cells, cell, laid(tile, turn)), scores[seat] + points
                del loose[place]
                break
        else:
            loose.pop()  # the guesses so far have walled this line in, but the tile is gone all the same
    if view.seat is not None:
        scores[view.seat] = view.scores[site]
    return replace(board, cells=cells, scores=tuple(scores), laid=view.laid[site])
