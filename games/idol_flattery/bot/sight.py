"""What `hard`'s network is told."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import tanh
from typing import NamedTuple

from tabletop.bots.network import Labelled, one_of, remembered

from ..rules import OPENING, Phase, Place, Round, State, View, claiming
from ..rules.cards import DECK, HIDDEN, MOST, NOTHING, SYMBOLS, Tally, covers, tally
from .sense import BLANK, chance

LABELS = ("peek", "face down", "done", "claim", "accept", "liar", *(f"add {card}" for card in DECK))
PHASES = (Phase.PEEK, Phase.ADD, Phase.CLAIM, Phase.ANSWER)
MARGIN = 2  # favours


class Crowd(NamedTuple):
    """As one seat has seen it."""

    known: Tally
    shared: Tally  # on the cards that both have seen
    dealt: int  # the cards that it has not seen
    added: int
    figures: list[float]


@remembered
def _crowd(crowd: tuple[Place, ...], me: int) -> Crowd:
    known = tally([place.card for place in crowd])
    shared = tally([place.card for place in crowd if place.seen[1 - me]])
    unseen, dark = ([n for n, place in enumerate(crowd) if not place.seen[seat]] for seat in (me, 1 - me))
    dealt, missed = (sum([n < 2 * OPENING for n in places]) for places in (unseen, dark))
    last = SYMBOLS[crowd[dark[-1]].card] if dark else NOTHING
    theirs = [place.card for place in crowd[2 * OPENING :] if place.by != me]
    figures = [dealt / 2, (len(unseen) - dealt) / 2, missed / 2, (len(dark) - missed) / 2, *last]
    figures += [theirs.count("none") / 2, len(crowd) / 5 - 1, not unseen, not dark]
    return Crowd(known, shared, dealt, len(unseen) - dealt, figures)


def features(view: View) -> list[float]:
    me, bids, hand = view.actor, view.bids, view.hands[view.actor]
    crowd = _crowd(view.crowd, me)
    older, mine, claim = (NOTHING, NOTHING, NOTHING, *[bid.claim for bid in bids[-3:]])[-3:]
    sizes = (2 * OPENING, 2 * OPENING, *[bid.size for bid in bids[-2:]])[-2:]
    fresh = [place.card for place in view.crowd[sizes[0] : sizes[1]]]
    (c, j, h), (known_c, known_j, known_h), (held_c, held_j, held_h) = claim, crowd.known, _held(hand)[0]
    return [
        *one_of(view.phase, PHASES),
        *_held(hand)[1],
        *crowd.figures,
        *_gap(c - known_c, j - known_j, h - known_h, crowd.dealt, crowd.added),
        *_less(claim, crowd.shared),
        *_less(claim, mine),
        *_less(mine, older),
        *_less(_less(claim, mine, 1), tally(fresh), 2),
        c / 5,
        j / 4,
        h,
        known_h,
        h and held_h,
        (MOST[0] - known_c - held_c) / 4 - 1,
        (MOST[1] - known_j - held_j) / 4 - 1,
        len(fresh),
        fresh.count(HIDDEN),
        len(view.hands[1 - me]) / 3,
        not view.hands[1 - me],
        view.added,
        min(len(bids), 8) / 4,
        not bids,
        *habits(view.past, 1 - me),
    ]


def _less(one: Sequence[float], other: Sequence[float], unit: int = 2) -> tuple[float, float, float]:
    return (one[0] - other[0]) / unit, (one[1] - other[1]) / unit, one[2] - other[2]


@lru_cache(maxsize=4096)
def _held(hand: tuple[str, ...]) -> tuple[Tally, list[float]]:
    c, j, _ = held = tally(hand)
    return held, [
        *(hand.count(card) / 2 for card in DECK),
        c / 3,
        j / 3,
        (len(hand) - hand.count("none")) / 3,
    ]


@lru_cache(maxsize=16384)
def _gap(c: int, j: int, h: int, dealt: int, added: int) -> list[float]:
    """How far a claim is beyond what is known, and how likely the unseen cards are to make that up."""
    odds = chance(max(c, 0), max(j, 0), max(h, 0), dealt, added)
    marks = [gap > mark for gap in (c, j) for mark in (-1, 0, 1)]
    return [2 * odds - 1, tanh(8 * odds), tanh(c / 3), tanh(j / 3), h, *marks]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """It looks at a card that is new to it, and keeps it dark. It calls a sure lie, and no sure truth."""
    me, phase = view.actor, view.phase
    if phase is Phase.FACE:
        return {"face down": ("face down", ())}
    if phase is Phase.PEEK:
        return _peeks(view) or dict.fromkeys(moves, ("peek", ()))
    crowd, claim = _crowd(view.crowd, me), view.claim
    if phase is Phase.CLAIM:
        return _raises(claim, crowd.known, view.fresh, crowd.dealt, crowd.added)
    if phase is Phase.ADD:
        room = crowd.known[0] - claim[0], crowd.known[1] - claim[1], crowd.known[2] - claim[2]
        return _adds(view.hands[me], room, crowd.dealt, crowd.added)
    if covers(crowd.known, claim) and "accept" in moves:
        moves = ["accept"]
    elif not _possible(view):
        moves = ["liar"]
    return {move: (move, ()) for move in moves}


def _possible(view: View) -> bool:
    """Whether any of the cards that the seat has not seen could make the claim true."""
    cards = [place.card for place in view.crowd]
    left = [*(Counter(DECK) - Counter([*cards, *view.hands[view.actor]])).elements()]
    useful = [card for card in left if card != BLANK]
    fillings = combinations(useful, min(cards.count(HIDDEN), len(useful)))
    return any(covers(tally((*cards, *filling)), view.claim) for filling in fillings)


def _peeks(view: View) -> Labelled:
    """Cards that came at the same time have the same traits, so it has no favourite among them."""
    choices: dict[str, tuple[str, Sequence[float]]] = {}
    for index, place in enumerate(view.crowd):
        if not place.seen[view.actor]:
            since = sum([bid.size > index for bid in view.bids])
            added = index >= 2 * OPENING
            choices[f"peek {index + 1}"] = "peek", (added, added and since == 1, added * since / 3)
    return choices


@lru_cache(maxsize=32768)
def _adds(hand: tuple[str, ...], room: Tally, dealt: int, added: int) -> Labelled:
    """Each card, by how it would leave the last claim and the cheapest raise."""
    choices: dict[str, tuple[str, Sequence[float]]] = {}
    for card in (*dict.fromkeys(hand), HIDDEN):
        c, j, h = (-spare - more for spare, more in zip(room, SYMBOLS[card], strict=True))
        odds = [_gap(*gap, dealt, added)[0] for gap in ((c, j, h), (c + 1, j, h), (c, j + 1, h))]
        move = "done" if card == HIDDEN else f"add {card}"
        choices[move] = move, (odds[0], max(odds[1:]), min(c, j, h) < 0, *SYMBOLS[card], hand.count(card) > 1)
    return choices


@lru_cache(maxsize=32768)
def _raises(claim: Tally, known: Tally, fresh: Tally, dealt: int, added: int) -> Labelled:
    """For each symbol: the least raise, what it has just added, and on or just beyond what it knows."""
    cameras, journalists, helicopters = (
        sorted({said, said + 1, said + more, *range(max(said, seen), max(said, seen) + 3)})
        for said, seen, more in zip(claim, known, fresh, strict=True)
    )
    return {
        claiming(new): ("claim", _raise(_less(new, claim, 1), _less(new, known, 1), fresh, dealt, added))
        for new in product(cameras, journalists, helicopters)
        if new != claim and covers(MOST, new)
    }


@lru_cache(maxsize=65536)
def _raise(rise: Tally, gap: Tally, fresh: Tally, dealt: int, added: int) -> list[float]:
    c, j, h = map(int, gap)
    odds, _, *gaps = _gap(c, j, h, dealt, added)[:5]
    unfounded = sum(max(0, min(over, up - paid)) for over, up, paid in zip(gap, rise, fresh, strict=True))
    sure = max(gap) <= 0
    figures = odds, *gaps, max(c, 0), max(j, 0), *rise
    return [*figures, sum(rise) == 1, sure, unfounded, bool(unfounded), rise == fresh]


def truths(state: State) -> list[float]:
    me, whole, claim = state.actor, tally([place.card for place in state.crowd]), state.claim
    theirs = tally([place.card for place in state.crowd if place.seen[1 - me]])
    mine = tally([place.card for place in state.crowd if place.seen[me]])
    return [
        2 * covers(whole, claim) - 1,
        *_less(whole, claim),
        *_less(whole, mine),
        *_less(theirs, claim),
        *_held(tuple(state.hands[1 - me]))[1][-3:],
        *one_of(state.favours[me], (1, 2)),
        *one_of(state.favours[1 - me], (1, 2)),
    ]


def lead(state: State) -> float:
    return (state.favours[0] - state.favours[1]) / MARGIN


@remembered
def habits(past: tuple[Round, ...], rival: int) -> list[float]:
    """How often the rival's claims have been false, and how often it has called a true one."""
    judged = [
        (bid.seat == rival, covers(tally(old.crowd[: bid.size]), bid.claim), bid is old.bids[-1])
        for old in past
        for bid in old.bids
    ]
    lies = [not true for theirs, true, _ in judged if theirs]
    calls = [called for theirs, true, called in judged if true and not theirs]
    return [(4 * sum(done) - len(done)) / (len(done) + 6) for done in (lies, calls)]
