"""What `hard`'s network is told. It hears nothing of a rival's habits, so a false one cannot lure it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import tanh

from tabletop.bots.network import Labelled, one_of
from tabletop.engine import OVER

from ..rules import State
from ..rules.cards import DECK, RANK, WORTH, ranks
from ..rules.memory import DISCARDS, HAND, LAID, PILE
from ..rules.view import COUNCIL, LANDSLIDE, QUORUM, Meeting, Phase, View

WORTHS = tuple(range(6))
LABELS = (
    *("legwork", "meet", "steal", "vote", "play", "discard", "done", "give"),
    *("call", "concede", "show", "pay cards", "pay vote", *(f"claim {worth}" for worth in WORTHS)),
)
PHASES = (
    Phase.ACTION,
    Phase.SWAP,
    Phase.PLAY,
    Phase.CLAIM,
    Phase.STANCE,
    Phase.PENALTY,
    Phase.GIVE,
    Phase.TRIM,
)
MARGIN = 8  # votes
_NEAR = (QUORUM - 1, QUORUM, LANDSLIDE - 2, LANDSLIDE - 1)
_NO_MEETING = [0.0] * 25


def features(view: View) -> list[float]:
    me, rival, zones, edition = view.actor, 1 - view.actor, view.zones, view.terms.edition
    hand, (mine, theirs) = zones[HAND[me]], (view.votes[me], view.votes[rival])
    held, pile = _theirs(view), view.memory[PILE if zones[PILE] else DISCARDS]
    likely = _likely(*held, rival)
    left = view.terms.turns - view.turn - 1
    return [
        *one_of(view.phase, PHASES),
        *_standing(mine),
        *_standing(theirs),
        (mine - theirs) / 4,
        min(COUNCIL - mine - theirs, 4) / 3,
        *_hand(hand, me),
        *likely,
        *one_of(held[2], (0, 1)),
        tanh((ranks(hand) - 15 * likely[-1]) / 4),
        2 * survival(view) - 1 if mine >= QUORUM - 1 and view.phase is Phase.ACTION else 0,
        *_spread(pile, me),
        min(len(zones[PILE]), 6) / 4,
        view.active == me,
        view.swapped,
        edition.bluff_draws,
        view.terms.steal_last,
        1 / (1 + left / 3),
        not left,
        *(_meeting(view, view.meeting, likely) if view.meeting else _NO_MEETING),
    ]


def _meeting(view: View, meeting: Meeting, likely: Sequence[float]) -> list[float]:
    me, rival = view.actor, 1 - view.actor
    worth, first = WORTH[me].get(view.laid(me), -1), meeting.first == me
    # A first claim that is held back is left out, so that the order of the cards makes no difference.
    claim, heard = meeting.claims[me], meeting.claims[rival] if worth >= 0 else -1
    return [
        meeting.steal,
        first,
        *one_of(worth, WORTHS),
        *one_of(heard, WORTHS),
        *one_of(claim, WORTHS[3:]),
        max(claim, 0) / 5,
        claim >= 0 and claim == worth,
        heard >= 0 and worth + first > heard,
        heard >= 0 and claim >= 0 and claim + first > heard,
        likely[heard] if heard >= 0 else 0,
        heard >= 0 and not likely[heard],
        sum(likely[worth + first : len(WORTHS)]) / 2 if worth >= 0 else 0,
        meeting.stances[rival] == "call",
    ]


def _theirs(view: View) -> tuple[int, int, int]:
    """The cards that the rival surely has, in hand or laid; those that it may have; and how many it has."""
    memory, rival = view.memory, 1 - view.actor
    maybe = memory[HAND[rival]] | memory[LAID[rival]]
    elsewhere = memory[PILE] | memory[DISCARDS] | memory[HAND[1 - rival]] | memory[LAID[1 - rival]]
    return maybe & ~elsewhere, maybe & elsewhere, len(view.zones[HAND[rival]] + view.zones[LAID[rival]])


@cache
def _cards(bits: int) -> list[str]:
    return [card for index, card in enumerate(DECK) if bits >> index & 1]


@cache
def _counts(bits: int, seat: int) -> list[float]:
    """Of each worth; and then their ranks, where 1 is a full hand's usual total."""
    worths = [WORTH[seat][card] for card in _cards(bits)]
    return [*map(worths.count, WORTHS), ranks(_cards(bits)) / 15]


def _likely(sure: int, maybe: int, size: int, seat: int) -> list[float]:
    share = (size - sure.bit_count()) / (maybe.bit_count() or 1)
    return [one + share * other for one, other in zip(_counts(sure, seat), _counts(maybe, seat), strict=True)]


@cache
def _spread(bits: int, seat: int) -> list[float]:
    """How rich the next draw may be."""
    return [3 * count / (bits.bit_count() or 1) for count in _counts(bits, seat)[3:]]


def survival(view: View) -> float:
    """The share of the rival's possible hands that would lose an appeal."""
    return _survives(ranks(view.hand(view.actor)), *_theirs(view))


@lru_cache(maxsize=16384)
def _survives(total: int, sure: int, maybe: int, size: int) -> float:
    totals = _totals(tuple(sorted(RANK[card] for card in _cards(maybe))), size - sure.bit_count())
    room = total - ranks(_cards(sure))
    return sum(hands for rest, hands in totals.items() if rest <= room) / sum(totals.values())


@cache
def _totals(pool: tuple[int, ...], size: int) -> dict[int, int]:
    totals = list(map(sum, combinations(pool, size)))
    return {total: totals.count(total) for total in set(totals)}


@cache
def _standing(votes: int) -> list[float]:
    return [votes / 5 - 1, not votes, *(votes >= mark for mark in _NEAR)]


@lru_cache(maxsize=16384)
def _hand(hand: tuple[str, ...], seat: int) -> list[float]:
    worths = [WORTH[seat][card] for card in hand]
    best = one_of(max(worths, default=0), WORTHS[3:])
    return [
        *(worths.count(worth) / 2 for worth in WORTHS),
        *best,
        len(hand) / 3,
        len(hand) > 4,
        ranks(hand) / 15,
    ]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """It calls a vote that is sure to stand, and none that is sure to fall; and it calls a sure lie."""
    me, phase, hand = view.actor, view.phase, view.hand(view.actor)
    if phase is Phase.CLAIM:
        assert view.meeting
        first = view.meeting.first == me
        return _claims(WORTH[me][view.laid(me)], -1 if first else view.meeting.claims[1 - me])
    if phase is Phase.STANCE:
        assert view.meeting
        if not _likely(*_theirs(view), 1 - me)[view.meeting.claims[1 - me]]:
            moves = "call", "concede"
    elif "vote" in moves:
        chance = survival(view)
        moves = ["vote"] if chance == 1 else [move for move in moves if chance or move != "vote"]
    elif phase is not Phase.ACTION and phase is not Phase.PENALTY:
        return _partings(moves[0].split()[0] if phase is not Phase.SWAP else "discard", hand, me, phase)
    return {move: (move, ()) for move in moves}


@cache
def _claims(worth: int, heard: int) -> Labelled:
    return {
        f"claim {claim}": (f"claim {claim}", (claim == worth, claim > worth, claim > heard, claim == heard))
        for claim in WORTHS
    }


@lru_cache(maxsize=32768)
def _partings(verb: str, hand: tuple[str, ...], seat: int, phase: Phase) -> Labelled:
    """Each card that could leave the hand."""
    worths = [WORTH[seat][card] for card in hand]
    choices: dict[str, tuple[str, Sequence[float]]] = {"done": ("done", ())} if phase is Phase.SWAP else {}
    for card, worth in zip(hand, worths, strict=True):
        figures = worth / 2 - 1, RANK[card] / 2 - 1.5, WORTH[1 - seat][card] / 2 - 1
        kinds = worth == max(worths), worth == min(worths), *one_of(worth, WORTHS[3:])
        choices[f"{verb} {card}"] = verb, (*figures, *kinds)
    return choices


def truths(state: State) -> list[float]:
    me, rival, meeting = state.actor, 1 - state.actor, state.meeting
    mine, theirs = (WORTH[seat].get("".join(state.zones[LAID[seat]]), -1) for seat in (me, rival))
    met = meeting is not None and min(mine, theirs) >= 0
    wins = 2 * (mine + (meeting.first == me) > theirs) - 1 if meeting and met else 0
    honest = 2 * (meeting.claims[rival] == theirs) - 1 if meeting and meeting.claims[rival] >= 0 else 0
    edge = ranks(state.zones[HAND[me]]) - ranks(state.zones[HAND[rival]])
    return [*_hand(tuple(state.zones[HAND[rival]]), rival), theirs / 3, wins, honest, edge >= 0, edge / 8]


def lead(state: State) -> float:
    """A win is worth the same by any margin, or it would put off calling the vote."""
    if state.actor == OVER:
        first, second = state.result().shares()
        return first - second
    return (state.votes[0] - state.votes[1]) / MARGIN
