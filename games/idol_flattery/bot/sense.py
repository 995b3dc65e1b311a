"""Sound rules of thumb for a round."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp

from ..rules import OPENING
from ..rules.cards import DECK, MOST, SYMBOLS, Tally, covers

BLANK = "none"
CHEAPEST_FIRST = ("c", "j", "cc", "cj", "ch", "cjj", "cjjj")
BLANKS_ADDED = 0.4  # a No-one is this much less likely to be added than to be dealt
USUAL_BLUFFS = 0.25
WILD_BLUFFS = 0.003
WARY, WARY_STUCK = 0.4, 0.6  # the trust at which a call is a toss-up; higher for a seat with no honest raise
SHARPNESS = 9

_DEALT = {card: copies / sum(DECK.values()) for card, copies in DECK.items()}
_OFFERED = {card: copies * (BLANKS_ADDED if card == BLANK else 1) for card, copies in DECK.items()}
_ADDED = {card: weight / sum(_OFFERED.values()) for card, weight in _OFFERED.items()}


@cache
def chance(cameras: int, journalists: int, helicopters: int, dealt: int, added: int) -> float:
    """How likely some unseen cards, dealt or added to the crowd, are to hold at least these symbols."""
    if cameras <= 0 and journalists <= 0 and helicopters <= 0:
        return 1.0
    if not dealt and not added:
        return 0.0
    shares, rest = (_DEALT, (dealt - 1, added)) if dealt else (_ADDED, (0, added - 1))
    total = 0.0
    for card, share in shares.items():
        c, j, h = SYMBOLS[card]
        total += share * chance(max(0, cameras - c), max(0, journalists - j), max(0, helicopters - h), *rest)
    return total


@lru_cache(maxsize=65536)
def _doubt(c: int, j: int, h: int, dealt: int, added: int, stuck: bool) -> float:
    c, j, h = max(0, c), max(0, j), max(0, h)
    odds = chance(c, j, h, dealt, added)
    if odds == 0 or not (c or j or h):
        return float(odds == 0)
    # A bluff is seldom more than one symbol too high.
    lower = (c - 1, j, h), (c, j - 1, h), (c, j, h - 1)
    nearly = max(chance(*less, dealt, added) for less in lower if min(less) >= 0) - odds
    trust = odds / (odds + nearly * USUAL_BLUFFS + WILD_BLUFFS)
    return 1 / (1 + exp(SHARPNESS * (trust - (WARY_STUCK if stuck else WARY))))


def doubt(claim: Tally, known: Tally, unseen: Sequence[int], hand: Sequence[str]) -> float:
    """How readily to call a claim. `unseen` holds the places that the caller has not looked at, in order."""
    if claim == MOST or (claim[2] and "ch" in hand):
        return 1.0
    c, j, h = claim[0] - known[0], claim[1] - known[1], claim[2] - known[2]
    dealt = sum([place < 2 * OPENING for place in unseen[:OPENING]])
    stuck = c >= 0 and j >= 0 and hand.count(BLANK) == len(hand)
    return _doubt(c, j, h, dealt, len(unseen) - dealt, stuck)


def grounds(claim: Tally, known: Tally, added: Tally) -> Tally:
    """The most that a seat can claim in good faith: what it knows, or the last claim plus its cards."""
    return (
        min(MOST[0], max(known[0], claim[0] + added[0])),
        min(MOST[1], max(known[1], claim[1] + added[1])),
        min(MOST[2], max(known[2], claim[2] + added[2])),
    )


def steps(claim: Tally) -> list[Tally]:
    """The claims that are one symbol higher."""
    c, j, h = claim
    return [step for step in ((c + 1, j, h), (c, j + 1, h), (c, j, h + 1)) if covers(MOST, step)]


def to_add(claim: Tally, known: Tally, hand: Sequence[str]) -> str:
    """Nothing if a raise is already safe; or else the cheapest card that pays for one, or No-one."""
    if covers(claim, known):
        for card in (*CHEAPEST_FIRST, BLANK):
            if card in hand:
                return card
    return ""
