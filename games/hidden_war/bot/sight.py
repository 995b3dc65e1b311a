"""What `hard`'s network is told. It hears nothing of a rival's habits, so a false one cannot lure it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.bots.network import Labelled, one_of

from ..rules import HIDDEN, POINTS, RANKS, TRICKS, Phase, State, Trick, View

PHASES = tuple(Phase)[:-1]
MARGIN = 5  # points
_PLACE = {rank: place for place, rank in enumerate(RANKS)}


class Counted(NamedTuple):
    """The past tricks, for one seat. The lists go by rank."""

    unseen: list[int]  # the rival's cards
    doubted: list[int]  # how many of those were claimed, in tricks that are gone
    secret: list[int]  # my cards that the rival has not seen
    spoken: list[int]  # how many of those I claimed
    piles: tuple[float, float]  # their likely points: mine, and the rival's
    sizes: tuple[int, int]
    summary: list[float]


def features(view: View) -> list[float]:
    me, trick, past = view.actor, view.trick, _counted(view.past, view.actor, view.blind)
    (card, theirs), (claim, heard) = (pair[::-1] if me else pair for pair in (trick.cards, trick.claims))
    hand, steals = view.hands[me], (view.steals[me], view.steals[1 - me])
    margin, said, told = _margin(past.piles, past.sizes, steals), _PLACE.get(claim), _PLACE.get(heard)
    return [
        *one_of(view.phase, PHASES),
        *one_of(card, RANKS),
        *one_of(claim, RANKS),
        *one_of(heard, RANKS),
        *one_of(None if told is None else past.unseen[told], (1, 2)),
        *one_of(None if said is None else past.secret[said], (1, 2)),
        0 if told is None else past.doubted[told] / 2,
        0 if said is None else past.spoken[said] / 2,
        *[hand.count(rank) / 2 for rank in RANKS],
        me == view.declarer,
        bool(card) and card == claim,
        bool(card) and card == heard,
        said is not None and told is not None and said > told,
        POINTS.get(card, 0),
        POINTS.get(theirs, 0),
        steals[0] / 3,
        steals[1] / 3,
        margin / 4,
        max(-1.5, min(1.5, margin / (TRICKS - len(view.past)))),
        *past.summary,
    ]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """A rank of which both have been seen is never claimed, and always challenged."""
    me, past = view.actor, _counted(view.past, view.actor, view.blind)
    hand, card, told = view.hands[me], view.trick.cards[me], _PLACE.get(view.trick.claims[1 - me])
    if "challenge" in moves and told is not None and not past.unseen[told]:
        moves = ["challenge"]
    choices: dict[str, tuple[str, Sequence[float]]] = {}
    for move in moves:
        if move[-2] != " ":
            choices[move] = move, ()
        elif secret := past.secret[place := _PLACE[rank := move[-1]]]:
            outranks = told is not None and place > told
            traits = secret - 1, past.spoken[place], hand.count(rank) - 1, past.unseen[place] - 1
            choices[move] = move, (*traits, POINTS[rank], rank == card, outranks, told is not None)
    return choices


def truths(state: State) -> list[float]:
    me = state.actor
    card, claim, hand = state.cards[1 - me], state.claims[1 - me], state.hands[1 - me]
    return [
        *one_of(card, RANKS),
        *[hand.count(rank) / 2 for rank in RANKS],
        bool(claim) and card == claim,
        bool(claim) and card != claim,
        POINTS.get(card, 0),
        abs(POINTS.get(card, 0) + POINTS.get(state.cards[me], 0)),
        lead(state) * (-1 if me else 1),
    ]


def lead(state: State) -> float:
    """By the steals that were earned, and not by what they drew."""
    piles, sizes = [0.0, 0.0], [0, 0]
    for trick in state.past:
        piles[bool(trick.taker)] += POINTS[trick.cards[0]] + POINTS[trick.cards[1]]
        sizes[bool(trick.taker)] += 2
    steals = [state.steals[seat] + len(state.stolen[seat]) for seat in (0, 1)]
    return _margin(piles, sizes, steals) / MARGIN


def _margin(piles: Sequence[float], sizes: Sequence[int], steals: Sequence[int]) -> float:
    """The first pile's lead, once each has lost an average card to each steal."""
    return piles[0] * (1 - 2 * steals[1] / max(sizes[0], steals[1], 1)) - piles[1] * (
        1 - 2 * steals[0] / max(sizes[1], steals[0], 1)
    )


@lru_cache(maxsize=1024)
def _counted(past: tuple[Trick, ...], me: int, blind: bool) -> Counted:
    rival, ranks = 1 - me, len(RANKS)
    unseen, secret, doubted, spoken = [2] * ranks, [2] * ranks, [0] * ranks, [0] * ranks
    known, sizes, hidden = [0, 0], [0, 0], [0, 0]
    for trick in past:
        card, theirs = trick.cards[me], trick.cards[rival]
        claim, heard = trick.claims[me], trick.claims[rival]
        if trick.shown == me or trick.victor == rival or (trick.taker == rival and not blind):
            secret[_PLACE[card]] -= 1
        elif claim:
            spoken[_PLACE[claim]] += 1
        if theirs != HIDDEN:
            unseen[_PLACE[theirs]] -= 1
        elif heard:
            doubted[_PLACE[heard]] += 1
        pile = trick.taker == rival
        known[pile] += POINTS[card] + POINTS.get(theirs, 0)
        sizes[pile] += 2
        hidden[pile] += theirs == HIDDEN
    usual = (unseen[0] + unseen[1] - unseen[-1]) / sum(unseen)
    piles = known[0] + usual * hidden[0], known[1] + usual * hidden[1]
    summary = [
        *[count / 2 for count in unseen + secret + doubted + spoken + hidden],
        *[piles[pile] / 3 for pile in (0, 1)],
        *[sizes[pile] / 10 for pile in (0, 1)],
        *[2 * piles[pile] / (sizes[pile] + 2) for pile in (0, 1)],
        2 * usual,
        (secret[0] + secret[1] - secret[-1]) / sum(secret) * 2,
        len(past) / TRICKS,
        *one_of(TRICKS - len(past), (1, 2)),
        blind,
    ]
    return Counted(unseen, doubted, secret, spoken, piles, (sizes[0], sizes[1]), summary)
