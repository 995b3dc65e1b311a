"""What `hard`'s network is told."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import tanh
from typing import NamedTuple

from tabletop.bots.network import Labelled, one_of, remembered

from ..rules import OPENING, Phase, Place, Round, State, View, claiming
from ..rules.cards import DECK, HIDDEN, MOST, NOTHING, SYMBOLS, Tally, covers, tally
from .sense import BLANK, chance

GAPS = (-1, 0, 1, 2)  # a claim's label: how far its cameras, and its journalists, are beyond what is known
LABELS = (
    *("peek", "face down", "done", "accept", "liar", *(f"add {card}" for card in DECK)),
    *(f"claim {cameras} {journalists}" for cameras, journalists in product(GAPS, GAPS)),
)
WILDEST = 4  # symbols beyond both the last claim and what is known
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
        *[count / min(DECK[card], 2) for card, count in _unseen(view).items()],
        *_unshown(view, me),
        *_unshown(view, 1 - me),
        *_less(view.fresh, NOTHING),
        *[rise > mark for rise in _less(claim, mine, 1)[:2] for mark in range(3)],
        len(bids) == 1,
        len(bids) % 2,
    ]


def _unseen(view: View) -> dict[str, int]:
    cards = [*view.hands[view.actor], *[place.card for place in view.crowd]]
    return {card: copies - cards.count(card) for card, copies in DECK.items()}


def _unshown(view: View, seat: int) -> Sequence[float]:
    """All that a seat has raised by in this round, less those of its cards that both have seen."""
    claims = NOTHING, *[bid.claim for bid in view.bids]
    rises = [_less(bid.claim, claims[n], 1) for n, bid in enumerate(view.bids) if bid.seat == seat]
    shown = tally([one.card for one in view.crowd if one.by == seat and all(one.seen)])
    return _less([*map(sum, zip(NOTHING, *rises, strict=True))], shown)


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
    useful = [card for card, count in _unseen(view).items() if card != BLANK for _ in range(count)]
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


@lru_cache(maxsize=1024)
def _raises(claim: Tally, known: Tally, fresh: Tally, dealt: int, added: int) -> Labelled:
    """All but the wildest. A rival may make any, and a network answers well only what it has met."""
    cameras, journalists, helicopters = (
        [(new, new - said, new - seen, max(0, new - max(said, seen))) for new in range(said, most + 1)]
        for said, seen, most in zip(claim, known, MOST, strict=True)
    )
    choices: dict[str, tuple[str, Sequence[float]]] = {}
    for c, j, h in product(cameras, journalists, helicopters):
        if c[-1] + j[-1] + h[-1] <= WILDEST:
            new, rise, gap, _ = zip(c, j, h, strict=True)
            if any(rise):
                choices[claiming(new)] = _raise(rise, gap, fresh, dealt, added)
    return choices


@lru_cache(maxsize=65536)
def _raise(rise: Tally, gap: Tally, fresh: Tally, dealt: int, added: int) -> tuple[str, list[float]]:
    c, j, h = gap
    odds, _, *gaps = _gap(c, j, h, dealt, added)[:5]
    unfounded = sum(max(0, min(over, up - paid)) for over, up, paid in zip(gap, rise, fresh, strict=True))
    figures = odds, *gaps, max(c, 0), max(j, 0), *rise
    kinds = sum(rise) == 1, max(gap) <= 0, unfounded, bool(unfounded), rise == fresh, rise[0] > 0, rise[1] > 0
    return "claim {} {}".format(*(max(GAPS[0], min(GAPS[-1], one)) for one in (c, j))), [*figures, *kinds]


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


def lies(past: tuple[Round, ...], rival: int) -> list[bool]:
    """Whether each of the rival's claims was false."""
    return [
        not covers(tally(old.crowd[: bid.size]), bid.claim)
        for old in past
        for bid in old.bids
        if bid.seat == rival
    ]
