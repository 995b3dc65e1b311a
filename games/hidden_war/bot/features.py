"""What `hard`'s network is told of a view."""

from functools import lru_cache

from tabletop.bots.network import one_of

from ..rules import HIDDEN, POINTS, RANKS, TRICKS, Phase, Trick, View

PHASES = tuple(Phase)[:-1]
_PLACE = {rank: place for place, rank in enumerate(RANKS)}


def features(view: View) -> list[float]:
    me, trick = view.actor, view.trick
    (card, theirs), (claim, heard) = (pair[::-1] if me else pair for pair in (trick.cards, trick.claims))
    unseen, secret, summary = counted(view.past, me, view.blind)
    hand = view.hands[me]
    return [
        *one_of(view.phase, PHASES),
        *one_of(card, RANKS),
        *one_of(claim, RANKS),
        *one_of(heard, RANKS),
        *one_of(heard in _PLACE and unseen[_PLACE[heard]] + 1, (1, 2, 3)),
        *[hand.count(rank) / 2 for rank in RANKS],
        me == view.declarer,
        bool(card) and card == claim,
        heard in _PLACE and claim in _PLACE and _PLACE[claim] > _PLACE[heard],
        POINTS.get(theirs, 0),
        view.steals[me] / 4,
        view.steals[1 - me] / 4,
        *[copies / 2 for copies in secret],
        *summary,
    ]


@lru_cache(maxsize=1024)
def counted(past: tuple[Trick, ...], me: int, blind: bool) -> tuple[list[int], list[int], list[float]]:
    """By rank, the rival's cards that I have not seen and mine that they have not; and all the rest."""
    rival, unseen, secret = 1 - me, [2] * len(RANKS), [2] * len(RANKS)
    their_claims, my_claims = [0.0] * len(RANKS), [0.0] * len(RANKS)  # for cards that were never seen
    piles, honesty, calls = [0.0] * 6, [0.0] * 4, [0.0] * 2
    for number, trick in enumerate(past):
        card, theirs, claim, heard = (
            trick.cards[me],
            trick.cards[rival],
            trick.claims[me],
            trick.claims[rival],
        )
        if trick.shown == me or trick.victor == rival or (trick.taker == rival and not blind):
            secret[_PLACE[card]] -= 1
        elif claim:
            my_claims[_PLACE[claim]] += 0.5
        if theirs != HIDDEN:
            unseen[_PLACE[theirs]] -= 1
            honesty[2 * (number % 2 == rival) + (theirs == heard)] += 0.3 * bool(heard)
        elif heard:
            their_claims[_PLACE[heard]] += 0.5
        if trick.shown != rival or number % 2 == me:
            calls[trick.shown == me] += 0.2
        pile = 3 * (trick.taker == rival)
        piles[pile] += (POINTS[card] + POINTS.get(theirs, 0)) / 3
        piles[pile + 1] += 1 / 6
        piles[pile + 2] += (theirs == HIDDEN) / 3
    counts = [*(copies / 2 for copies in unseen), *(not copies for copies in secret)]
    stage = [len(past) / TRICKS, len(past) >= TRICKS - 2, blind]
    return unseen, secret, [*counts, *their_claims, *my_claims, *piles, *honesty, *calls, *stage]
