"""How long things take at the table. Only what everyone knows may bear on it, or a pause would tell tales."""

from math import inf

from tabletop.engine.facts import Fact, Pace
from tabletop.engine.rules import CHANCE
from tabletop.host.session import Session
from tabletop.table.theme import GLIDE, SLOW_GLIDE

DEALING, OWN_MOVE, GLANCE, DRAMA, UNATTENDED = 0.12, 0.55, 0.7, 0.8, 3.0
PER_LETTER = 0.024
BOT_TURN, BOT_STEP = 0.8, 0.35
QUICKEST = 0.7  # words need time to be read, however fast the pieces move
HASTE = 0.6  # for a run of turns at a crowded table, and for what a hand-off has just recapped


def glide(fact: Fact | None) -> float:
    """How long the pieces take to move."""
    return SLOW_GLIDE if fact and fact.pace is Pace.SLOW else GLIDE


def stay(fact: Fact, session: Session, tempo: float) -> float:
    """How long a beat stays before the next."""
    return _stay(fact, session) * (tempo if fact.pace is Pace.BRISK else max(QUICKEST, tempo))


def _stay(fact: Fact, session: Session) -> float:
    reading = len(fact.text) * PER_LETTER
    if fact.pace is Pace.INSTANT:
        return 0
    if fact.pace is Pace.HOLD:
        return inf if session.people else UNATTENDED
    if fact.pace is Pace.SLOW:
        return DRAMA + reading
    own = session.by in session.people and session.viewer in (None, session.by)
    if own and session.actor == session.by and not session.more_to_tell():
        return 0  # nobody should have to wait between two steps of their own turn
    if fact.pace is Pace.BRISK:
        return DEALING if session.by == CHANCE else GLIDE
    return OWN_MOVE if own and len(fact.text) < 40 else max(GLANCE, reading) * _haste(session)


def thought(session: Session, tempo: float) -> float:
    """How long a bot seems to think, whether or not it has a choice."""
    return (BOT_STEP if session.by == session.actor else BOT_TURN) * _haste(session) * max(QUICKEST, tempo)


def _haste(session: Session) -> float:
    recapped = session.viewer is not None and session.by in session.people and session.by != session.viewer
    return HASTE if recapped or len(session.players) > 2 else 1
