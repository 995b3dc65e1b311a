"""The rules of a meeting: evidence, claims, stances, the showdown and its penalties."""

from typing import TypeVar

from tabletop.engine import Pace, who
from tabletop.engine.words import each

from .cards import HEADLINES, SEATS, WORTH, titled
from .memory import DISCARDS, HAND, LAID
from .position import Position
from .view import CONSOLATION, FINE, LANDSLIDE, UNSAID, Meeting, Phase

T = TypeVar("T")


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    """A pair that goes by seat, with one seat's half replaced."""
    return (pair[0], value) if seat else (value, pair[1])


def convene(state: Position, seat: int, steal: bool) -> None:
    rival = 1 - seat
    first, second = (rival, seat) if steal else (seat, rival)
    state.meeting = Meeting(steal, first)
    state.agenda = [(Phase.ADJOURN, seat), (Phase.TRIM, seat)]
    whom = f"one of {who(rival)}'s councillors" if steal else "an undecided councillor"
    state.tell(f"{who(seat)} meets {whom}.")
    if state.zones[HAND[rival]]:
        state.agenda[:0] = [(phase, s) for s in (first, second) for phase in (Phase.PLAY, Phase.CLAIM)]
        state.agenda[4:4] = [(Phase.STANCE, second), (Phase.STANCE, first)]
    else:
        state.tell(f"{who(rival)} has no evidence to bring.", Pace.SLOW)
        _award(state, seat)
        if not _won(state):
            state.agenda[1:1] = [(Phase.DRAW, rival)] * CONSOLATION


def lay(state: Position, seat: int, card: str) -> None:
    assert state.meeting
    state.move(card, HAND[seat], LAID[seat], only=seat)
    if state.listener:
        lays = f"{who(seat)} lays"
        state.whisper(seat, f"{lays} {titled(card)} face down.", f"{lays} a card face down.")
        _hear_when_ready(state)


def _hear_when_ready(state: Position) -> None:
    assert state.meeting
    first = state.meeting.first
    if state.meeting.claims[first] != UNSAID and state.zones[LAID[1 - first]]:
        state.tell(f"{who(first)} claims a worth of {state.meeting.claims[first]}.")


def claim(state: Position, seat: int, worth: int) -> None:
    assert state.meeting
    steal, first, claims, *_ = state.meeting
    state.meeting = Meeting(steal, first, with_seat(claims, seat, worth))
    if seat == first:
        state.whisper(
            seat, f"{who(seat)} will claim a worth of {worth}.", f"{who(seat)} has a claim ready.", Pace.BRISK
        )
        _hear_when_ready(state)
    else:
        state.tell(f"{who(seat)} claims a worth of {worth}.")


def take_stance(state: Position, seat: int, stance: str) -> None:
    assert state.meeting
    steal, first, claims, stances, *_ = state.meeting
    state.meeting = Meeting(steal, first, claims, with_seat(stances, seat, stance))
    if stance == "concede":
        _concede(state, seat)
        return
    if stance == "call":
        state.tell(f"{who(seat)} calls {who(1 - seat)} a liar!", Pace.SLOW, cue="call")
    else:
        state.tell(f"{who(seat)} is ready to show.")
    if seat == first:
        _showdown(state, first)


def _concede(state: Position, seat: int) -> None:
    winner = 1 - seat
    state.tell(f"{who(seat)} concedes to {who(winner)}, and neither card is shown.", Pace.SLOW)
    _award(state, winner)
    del state.agenda[:-2]
    if _won(state):
        return
    state.agenda[1:1] = [(Phase.DRAW, seat)] * CONSOLATION
    if state.terms.edition.bluff_draws:
        assert state.meeting
        lied = state.meeting.claims[winner] != WORTH[winner][state.zones[LAID[winner]][0]]
        state.meeting = state.meeting._replace(bluffed=lied)
        if lied:
            state.agenda.insert(-1, (Phase.DRAW, winner))
            state.tell(f"{who(winner)} was bluffing, which earns a card.", Pace.SLOW)


def _won(state: Position) -> bool:
    """Whether the vote just awarded has ended the match."""
    return state.terms.edition.sudden_win and max(state.votes) >= LANDSLIDE


def _showdown(state: Position, first: int) -> None:
    assert state.meeting
    state.tell("The evidence goes before the councillor.", Pace.SLOW, cue="showdown", reveal=True)
    cards = tuple(state.zones[LAID[seat]][0] for seat in SEATS)
    worths = [WORTH[seat][cards[seat]] for seat in SEATS]
    state.meeting = meeting = state.meeting._replace(shown=cards)
    for seat in SEATS:
        state.show(LAID[seat])
    if state.listener:
        state.tell(f"{each('shows', (HEADLINES[card] for card in cards))}.", Pace.SLOW)
        tie = f"Both are worth {worths[0]}, and {who(first)} spoke first."
        state.tell(tie if worths[0] == worths[1] else f"{max(worths)} beats {min(worths)}.", Pace.SLOW)
    _award(state, first if worths[first] >= worths[1 - first] else 1 - first)
    if _won(state):
        return
    penalties, rewards = [], []
    for seat in (first, 1 - first):
        if meeting.caught(seat) or meeting.slandered(seat):
            penalties.append((Phase.PENALTY, seat))
            fault = "was caught lying" if meeting.caught(seat) else "called a true claim"
            state.tell(f"{who(seat)} {fault}, and owes a penalty.", Pace.SLOW, cue="penalty")
        if meeting.lied(seat) and not meeting.caught(seat):
            rewards.append((Phase.DRAW, seat))
            state.tell(f"{who(seat)} lied and got away with it, which earns a card.", Pace.SLOW)
    adjourn, trim = state.agenda
    state.agenda = [*penalties, adjourn, *rewards, trim]


def _award(state: Position, winner: int) -> None:
    assert state.meeting
    state.meeting = state.meeting._replace(winner=winner)
    if not state.meeting.steal:
        state.votes[winner] += 1
        state.tell(f"{who(winner)} wins the councillor's vote.", Pace.SLOW, cue="vote")
    elif state.votes[1 - winner]:
        state.votes[1 - winner] -= 1
        state.votes[winner] += 1
        state.tell(f"{who(winner)} takes a vote from {who(1 - winner)}.", Pace.SLOW, cue="vote")
    else:
        state.tell(f"{who(winner)} wins, but {who(1 - winner)} has no vote to lose.", Pace.SLOW)


def pay(state: Position, seat: int, means: str) -> None:
    if means == "vote":
        state.votes[seat] -= 1
        state.forfeited[seat] += 1
        state.tell(f"{who(seat)} pays with a vote: a councillor is undecided again.", Pace.SLOW, cue="vote")
    else:
        state.agenda[:0] = [(Phase.GIVE, seat)] * FINE
        state.tell(f"{who(seat)} pays with two cards.")


def adjourn(state: Position) -> None:
    assert state.meeting
    meeting, state.meeting = state.meeting, None
    state.past += (meeting,)
    for seat in SEATS:
        for card in state.zones[LAID[seat]][:]:
            state.move(card, LAID[seat], DISCARDS, only=None if meeting.shown else seat)
    state.tell("The meeting is over.", Pace.BRISK)
