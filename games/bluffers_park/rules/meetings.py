"""The rules of a meeting: evidence, claims, stances, the showdown and its penalties."""

from abc import ABC
from typing import TypeVar

from tabletop.engine import Pace, who

from .cards import HEADLINES, SEATS, WORTH, titled
from .memory import DISCARDS, HAND, LAID
from .piles import Piles
from .view import CONSOLATION, FINE, Meeting, Phase

T = TypeVar("T")


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    """A pair that goes by seat, with one seat's half replaced."""
    return (pair[0], value) if seat else (value, pair[1])


class Meetings(Piles, ABC):
    def _convene(self, seat: int, steal: bool) -> None:
        rival = 1 - seat
        first, second = (rival, seat) if steal else (seat, rival)
        self.meeting = Meeting(steal, first)
        self.agenda = [(Phase.ADJOURN, seat), (Phase.TRIM, seat)]
        whom = f"one of {who(rival)}'s councillors" if steal else "an undecided councillor"
        self.tell(f"{who(seat)} meets {whom}.")
        if self.zones[HAND[rival]]:
            self.agenda[:0] = [(phase, s) for s in (first, second) for phase in (Phase.PLAY, Phase.CLAIM)]
            self.agenda[4:4] = [(Phase.STANCE, second), (Phase.STANCE, first)]
        else:
            self.tell(f"{who(rival)} has no evidence to bring.", Pace.SLOW)
            self._award(seat)
            self.agenda[1:1] = [(Phase.DRAW, rival)] * CONSOLATION

    def _lay(self, seat: int, card: str) -> None:
        assert self.meeting
        self._move(card, HAND[seat], LAID[seat], only=seat)
        if self.listener:
            lays = f"{who(seat)} lays"
            self.whisper(seat, f"{lays} {titled(card)} face down.", f"{lays} a card face down.")
            if seat != self.meeting.first:
                self.tell(f"{who(1 - seat)}'s claim is heard: worth {self.meeting.claims[1 - seat]}.")

    def _claim(self, seat: int, worth: int) -> None:
        assert self.meeting
        steal, first, claims, *_ = self.meeting
        self.meeting = Meeting(steal, first, with_seat(claims, seat, worth))
        if seat == first:
            self.whisper(
                seat, f"{who(seat)} will claim a worth of {worth}.", f"{who(seat)} has a claim ready."
            )
        else:
            self.tell(f"{who(seat)} claims a worth of {worth}.")

    def _take_stance(self, seat: int, stance: str) -> None:
        assert self.meeting
        steal, first, claims, stances, *_ = self.meeting
        self.meeting = Meeting(steal, first, claims, with_seat(stances, seat, stance))
        if stance == "concede":
            self.tell(f"{who(seat)} concedes, and neither card is shown.", Pace.SLOW)
            self._award(1 - seat)
            adjourn, trim = self.agenda[-2:]
            self.agenda = [adjourn, *[(Phase.DRAW, seat)] * CONSOLATION, trim]
            return
        if stance == "call":
            self.tell(f"{who(seat)} calls {who(1 - seat)} a liar!", Pace.SLOW, cue="call")
        else:
            self.tell(f"{who(seat)} is ready to show.")
        if seat == first:
            self._showdown(first)

    def _showdown(self, first: int) -> None:
        assert self.meeting
        self.tell("The evidence goes before the councillor.", Pace.SLOW, cue="showdown", reveal=True)
        cards = tuple(self.zones[LAID[seat]][0] for seat in SEATS)
        worths = [WORTH[seat][cards[seat]] for seat in SEATS]
        self.meeting = meeting = self.meeting._replace(shown=cards)
        for seat in SEATS:
            self._show(LAID[seat])
        if self.listener:
            self.tell(f"{who(0)} has {HEADLINES[cards[0]]}; {who(1)} has {HEADLINES[cards[1]]}.", Pace.SLOW)
            tie = f"Both are worth {worths[0]}, and {who(first)} spoke first."
            self.tell(tie if worths[0] == worths[1] else f"{max(worths)} beats {min(worths)}.", Pace.SLOW)
        self._award(first if worths[first] >= worths[1 - first] else 1 - first)
        penalties, rewards = [], []
        for seat in (first, 1 - first):
            if meeting.caught(seat) or meeting.slandered(seat):
                penalties.append((Phase.PENALTY, seat))
                fault = "was caught lying" if meeting.caught(seat) else "called a true claim"
                self.tell(f"{who(seat)} {fault}, and owes a penalty.", Pace.SLOW, cue="penalty")
            if meeting.lied(seat) and not meeting.caught(seat):
                rewards.append((Phase.DRAW, seat))
                self.tell(f"{who(seat)} lied and got away with it, which earns a card.", Pace.SLOW)
        adjourn, trim = self.agenda
        self.agenda = [*penalties, adjourn, *rewards, trim]

    def _award(self, winner: int) -> None:
        assert self.meeting
        self.meeting = self.meeting._replace(winner=winner)
        if not self.meeting.steal:
            self.votes[winner] += 1
            self.tell(f"{who(winner)} wins the councillor's vote.", Pace.SLOW, cue="vote")
        elif self.votes[1 - winner]:
            self.votes[1 - winner] -= 1
            self.votes[winner] += 1
            self.tell(f"{who(winner)} takes a vote from {who(1 - winner)}.", Pace.SLOW, cue="vote")
        else:
            self.tell(f"{who(winner)} wins, but {who(1 - winner)} has no vote to lose.", Pace.SLOW)

    def _pay(self, seat: int, means: str) -> None:
        if means == "vote":
            self.votes[seat] -= 1
            self.tell(
                f"{who(seat)} pays with a vote: a councillor is undecided again.", Pace.SLOW, cue="vote"
            )
        else:
            self.agenda[:0] = [(Phase.GIVE, seat)] * FINE
            self.tell(f"{who(seat)} pays with two cards.")

    def _adjourn(self) -> None:
        assert self.meeting
        meeting, self.meeting = self.meeting, None
        self.past += (meeting,)
        for seat in SEATS:
            for card in self.zones[LAID[seat]][:]:
                self._move(card, LAID[seat], DISCARDS, only=None if meeting.shown else seat)
        self.tell("The meeting is over.", Pace.BRISK)
