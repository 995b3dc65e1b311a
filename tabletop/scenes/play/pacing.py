"""How long things take at the table. No secret may bear on it, and no wording."""

from itertools import islice
from math import inf

from tabletop.engine.facts import Fact, Pace
from tabletop.engine.rules import CHANCE
from tabletop.engine.story import Sight
from tabletop.host.sharing import Laptop, SideBySide
from tabletop.table.theme import GLIDE, SLOW_GLIDE

DEALING, OWN_MOVE, GLANCE, DRAMA, UNATTENDED = 0.12, 0.55, 0.9, 1.9, 3.0
BOT_TURN, BOT_STEP = 0.8, 0.35
QUICKEST = 0.7  # words need time to be read, however fast the pieces move
HASTE = 0.6  # for a run of turns at a crowded table, and for what a hand-off has just recapped


def glide(fact: Fact | None) -> float:
    """How long the pieces take to move."""
    return SLOW_GLIDE if fact and fact.pace is Pace.SLOW else GLIDE


def stay(sight: Sight, laptop: Laptop, tempo: float) -> float:
    """How long a beat stays before the next."""
    pace = sight.fact.pace if sight.fact else Pace.INSTANT
    return _stay(pace, sight.by, laptop) * (tempo if pace is Pace.BRISK else max(QUICKEST, tempo))


def unseen(sight: Sight, laptop: Laptop) -> bool:
    """Whether a beat is passed through on the way to another as fleeting, and so need not be laid out."""

    def fleeting(one: Sight) -> bool:
        return not one.fact or (one.fact.pace is Pace.INSTANT and not one.fact.cue)

    return fleeting(sight) and all(map(fleeting, islice(laptop.screen.foresight(), 1)))


def thought(by: int, laptop: Laptop, tempo: float) -> float:
    """How long a bot seems to think after a step by someone, whether or not it has a choice."""
    return (BOT_STEP if by == laptop.host.actor else BOT_TURN) * _haste(by, laptop) * max(QUICKEST, tempo)


def _stay(pace: Pace, by: int, laptop: Laptop) -> float:
    host = laptop.host
    if pace is Pace.INSTANT:
        return 0
    if pace is Pace.HOLD:
        return inf if host.people else UNATTENDED
    if pace is Pace.SLOW:
        return DRAMA
    own = by in host.people and laptop.viewer in (None, by)
    if own and by in host.choosing and not any(sight.fact for sight in laptop.screen.foresight()):
        return 0  # nobody should have to wait between two steps of their own turn
    if (by in laptop.away or (own and isinstance(laptop, SideBySide))) and host.beats[
        laptop.screen.at
    ].state.together():
        return 0  # nor for a neighbour who is choosing at the same time
    if pace is Pace.BRISK:
        return DEALING if by == CHANCE else GLIDE
    return OWN_MOVE if own else GLANCE * _haste(by, laptop)


def _haste(by: int, laptop: Laptop) -> float:
    recapped = laptop.viewer is not None and by in laptop.host.people and by != laptop.viewer
    return HASTE if recapped or len(laptop.host.players) > 2 else 1
