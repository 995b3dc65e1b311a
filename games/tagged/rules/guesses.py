"""Filling in what a view leaves open, at random: the things, the stickers, the goals, and who saw what."""

from collections.abc import Callable
from random import Random

from tabletop.engine.fitting import fitted, mask
from tabletop.engine.maps import spaces

from .memory import Doubt, Memory
from .rooms import GRID, ROOMS
from .things import DECKS, GOALS, THINGS
from .view import HIDDEN, Phase, View


def things(view: View, rng: Random) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The thing on each cell, and its material."""
    found, materials, known = list(view.things), list(view.materials), set(view.things)
    unseen = [thing for thing in THINGS if thing not in known]
    rng.shuffle(unseen)
    for cell in spaces(ROOMS[view.room].spots & ~view.to_scatter):
        found[cell] = found[cell] or unseen.pop()
        materials[cell] = materials[cell] or THINGS[found[cell]].materials[rng.random() < 0.5]
    return tuple(found), tuple(materials)


def tags(view: View, rng: Random) -> list[int]:
    """Each seat's stickers. Every doubt gets a thing of its own, and those since spotted are among them."""
    suspects = 0
    for doubt in view.doubts:
        suspects |= doubt.spots
    bare = [suspects & ~sum(view.tags)] * (suspects.bit_count() - len(view.doubts))
    cells, _ = fitted(spaces(suspects), [*(doubt.spots for doubt in view.doubts), *bare], rng)
    stuck = list(view.tags)
    for doubt, cell in zip(view.doubts, cells, strict=False):
        stuck[doubt.owner] |= 1 << cell
    return stuck


def memories(view: View, stuck: list[int], rng: Random) -> list[Memory]:
    """The viewer's own memory, and one for each of the others that agrees with where they have been."""
    found = []
    public = view.used | (view.proof.spots if view.proof else 0)
    for seat, (seen, felt) in enumerate([*view.explored, (public, public)]):
        present = seat < len(stuck)
        if seat == (len(stuck) if view.seat is None else view.seat):
            seen, felt = (seen, felt) if present else (mask(c for c, t in enumerate(view.things) if t),) * 2
            found.append(Memory(seen, felt, sum(view.tags), view.doubts))
            continue
        noticed = public
        if present:
            glimpsed = view.sight(seat) | stuck[seat] | rng.getrandbits(len(view.things))
            mine = 0 if view.seat is None else stuck[view.seat]
            noticed |= sum(stuck) & seen & glimpsed & ~mine | view.spotted[seat]
        unsure = ROOMS[view.room].spots & ~noticed & ~(view.sight(seat) if present else 0)
        missed = (
            Doubt(owner, 1 << cell | GRID.blocks[cell] & unsure)
            for owner, own in enumerate(stuck)
            for cell in spaces(own & ~noticed)
        )
        found.append(Memory(seen, felt, noticed, tuple(missed)))
    return found


def goals(
    view: View, met: Callable[[int, str], int], rng: Random
) -> tuple[list[tuple[str, ...]], tuple[tuple[int, str], ...], tuple[str, ...]]:
    """The hands, the goals under the pile, and the pile; ValueError if no hands fit the stickers.

    A goal that is met would have been shown, unless its owner is still drawing or showing others.
    """
    known = {goal for hand in view.hands for goal in hand} | {*view.under, view.proof and view.proof.goal}
    known |= {goal for person in view.people for goal in person.reached} | set(view.aside)
    loose = [goal for goal in DECKS[len(view.people)] if goal not in known]
    busy = (view.turn.seat, view.turn.suspect) if view.phase in (Phase.DRAW, Phase.USE) else ()

    def possible(seat: int) -> int:
        return mask(
            number
            for number, goal in enumerate(loose)
            if GOALS[goal].trait not in view.people[seat].denied and (seat in busy or not met(seat, goal))
        )

    slots = [slot for seat, hand in enumerate(view.hands) for slot in [possible(seat)] * hand.count(HIDDEN)]
    dealt, rest = ([loose[number] for number in part] for part in fitted(range(len(loose)), slots, rng))
    hands = [tuple(goal or dealt.pop(0) for goal in hand) for hand in view.hands]
    other = next(seat for seat in range(len(hands)) if seat != view.seat)
    under = tuple((view.seat or 0, goal) if goal else (other, rest.pop()) for goal in view.under)
    return hands, under, tuple(rest)
