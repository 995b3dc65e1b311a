"""Bluffer's Park: meetings won by face-down evidence, until one side dares to call the vote."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import NamedTuple, Self, TypeVar

from tabletop.engine import CHANCE, OVER, Bluff, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count, listed

from . import memory
from .cards import DECK, HEADLINES, HIDDEN, SEATS, WORTH, ranks, titled
from .memory import DISCARDS, HAND, LAID, PILE

T = TypeVar("T")

COUNCIL = 15
FIRST_VOTES, FIRST_HAND = 2, 3
QUORUM, LANDSLIDE = 8, 11
FORFEIT = 3  # votes lost to an appeal
HAND_LIMIT = 5
SWAPS = 2  # in legwork
CONSOLATION = 2  # cards drawn for conceding
FINE = 2  # cards given as a penalty
LAST_TURN = 80
UNSAID, UNHEARD = -1, -2  # a claim not yet made; in a view, one that is held back

_WITH_CARD = {
    verb: {card: f"{verb} {card}" for card in HEADLINES} for verb in ("draw", "play", "give", "discard")
}
_CLAIMS = tuple(f"claim {worth}" for worth in range(6))


class Phase(Enum):
    DRAW = "draw"
    ACTION = "action"
    DIG = "dig"  # the first draw of legwork
    SWAP = "swap"
    PLAY = "play"
    CLAIM = "claim"
    STANCE = "stance"
    PENALTY = "penalty"
    GIVE = "give"
    ADJOURN = "adjourn"
    APPEAL = "appeal"
    TRIM = "trim"


Task = tuple[Phase, int]  # and the seat that it falls to


class Meeting(NamedTuple):
    """What is public of a meeting. Pairs go by seat."""

    steal: bool
    first: int
    claims: tuple[int, int] = (UNSAID, UNSAID)
    stances: tuple[str, str] = ("", "")
    shown: tuple[str, ...] = ()
    winner: int | None = None

    def lied(self, seat: int) -> bool:
        return self.claims[seat] != WORTH[seat][self.shown[seat]]

    def caught(self, seat: int) -> bool:
        return self.stances[1 - seat] == "call" and self.lied(seat)

    def slandered(self, seat: int) -> bool:
        """Whether the seat called a true claim."""
        return self.stances[seat] == "call" and not self.lied(1 - seat)


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    turn: int
    votes: tuple[int, ...]
    zones: tuple[tuple[str, ...], ...]
    memory: tuple[int, ...]
    meeting: Meeting | None
    agenda: tuple[Task, ...]
    swapped: int
    past: tuple[Meeting, ...]

    @property
    def active(self) -> int:
        return self.turn % 2

    def hand(self, seat: int) -> tuple[str, ...]:
        return self.zones[HAND[seat]]

    def laid(self, seat: int) -> str:
        """The card that a seat has brought to the meeting, or has just dug up; "" if there is none."""
        return "".join(self.zones[LAID[seat]])


def _with(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


class State(Rules[View]):
    """`agenda` lists what the turn still holds, the task in hand first."""

    view_type = View
    secret_verbs = frozenset({"draw", "discard", "play", "claim"})

    def __init__(self, setup: Setup) -> None:
        self.turn = 0
        self.votes = [FIRST_VOTES, FIRST_VOTES]
        self.zones = [sorted(DECK) if zone == PILE else [] for zone in memory.ZONES]
        self.memories = [memory.fresh() for _ in (*SEATS, None)]  # the last is an onlooker's
        self.meeting: Meeting | None = None
        self.swapped = 0
        self.past: tuple[Meeting, ...] = ()
        self.agenda = [(Phase.DRAW, seat) for seat in SEATS for _ in range(FIRST_HAND)] + [(Phase.ACTION, 0)]
        self.actor, self.phase = CHANCE, Phase.DRAW

    def moves(self) -> Sequence[str]:
        seat, phase = self.actor, self.phase
        if phase is Phase.ACTION:
            return self._actions(seat)
        if phase is Phase.CLAIM:
            return _CLAIMS
        if phase is Phase.STANCE:
            return "call", "concede", "show"
        if phase is Phase.PENALTY:
            return self._penalties(seat)
        named = _WITH_CARD["play" if phase is Phase.PLAY else "give" if phase is Phase.GIVE else "discard"]
        moves = [named[card] for card in dict.fromkeys(self.zones[HAND[seat]])]
        return [*moves, "done"] if phase is Phase.SWAP else moves

    def _actions(self, seat: int) -> list[str]:
        moves = ["legwork"]
        if self.zones[HAND[seat]]:
            if sum(self.votes) < COUNCIL:
                moves.append("meet")
            if self.votes[1 - seat]:
                moves.append("steal")
        if self.votes[seat] >= QUORUM:
            moves.append("vote")
        return moves

    def _penalties(self, seat: int) -> list[str]:
        return ["pay cards"] * (len(self.zones[HAND[seat]]) >= FINE) + ["pay vote"] * (self.votes[seat] > 0)

    def odds(self) -> dict[str, int]:
        pile, named = self.zones[PILE], _WITH_CARD["draw"]
        return {named[card]: pile.count(card) for card in pile}

    def play(self, move: Move) -> None:
        phase, seat = self.agenda.pop(0)
        match move.verb:
            case "draw":
                self._draw(seat, move.words[0], LAID[seat] if phase is Phase.DIG else HAND[seat])
            case "legwork":
                self.agenda = [(Phase.DIG, seat), (Phase.SWAP, seat), (Phase.TRIM, seat)]
                self.tell(f"{who(seat)} does some legwork.")
            case "discard":
                self._discard(seat, move.words[0], phase)
            case "done":
                self.tell(f"{who(seat)} keeps the rest.", Pace.BRISK)
                self._restock(seat)
            case "meet" | "steal":
                self._convene(seat, move.verb == "steal")
            case "play":
                self._lay(seat, move.words[0])
            case "claim":
                self._claim(seat, move.numbers[0])
            case "concede" | "show" | "call":
                self._take_stance(seat, move.verb)
            case "pay":
                self._pay(seat, move.words[0])
            case "give":
                self._move(move.words[0], HAND[seat], HAND[1 - seat])
                self.tell(f"{who(seat)} gives {titled(move.words[0])} to {who(1 - seat)}.", Pace.SLOW)
            case _:
                self._call_vote(seat)
        self._go_on()

    def _go_on(self) -> None:
        """Work down the agenda until somebody, or chance, has to act."""
        while self.actor != OVER:
            phase, seat = self.agenda[0]
            if self._needs_a_step(phase, seat):
                self.actor, self.phase = CHANCE if phase in (Phase.DRAW, Phase.DIG) else seat, phase
                return
            del self.agenda[0]
            if phase is Phase.SWAP:
                self._restock(seat)
            elif phase is Phase.ADJOURN:
                self._adjourn()
            elif phase is Phase.TRIM:
                self._end_turn()

    def _needs_a_step(self, phase: Phase, seat: int) -> bool:
        if phase is Phase.DRAW or phase is Phase.DIG:
            return bool(self.zones[PILE]) or self._reshuffle()
        if phase is Phase.SWAP:
            return self.swapped < SWAPS and bool(self.zones[HAND[seat]])
        if phase is Phase.PENALTY:
            return bool(self._penalties(seat))
        if phase is Phase.TRIM:
            return len(self.zones[HAND[seat]]) > HAND_LIMIT and max(self.votes) < LANDSLIDE
        return phase is not Phase.ADJOURN

    def _move(self, card: str, source: int, target: int, only: int | None = None) -> None:
        """Move a card in sight of all, or of one seat only."""
        cards = self.zones[source]
        for observer, mind in enumerate(self.memories):
            if only is None or observer == only:
                memory.saw(mind, card, source, target)
            else:
                memory.missed(mind, source, target, len(cards))
            if len(cards) == 1:
                mind[source] = 0
        cards.remove(card)
        self.zones[target].append(card)
        self.zones[target].sort()

    def _show(self, zone: int) -> None:
        for mind in self.memories:
            memory.shown(mind, zone, self.zones[zone])

    def _reshuffle(self) -> bool:
        if not self.zones[DISCARDS]:
            self.tell("No card is left to draw.")
            return False
        self.zones[PILE], self.zones[DISCARDS] = self.zones[DISCARDS], []
        for mind in self.memories:
            mind[PILE], mind[DISCARDS] = mind[DISCARDS], 0
        self.tell("The discards are shuffled into a new deck.", cue="shuffle")
        return True

    def _draw(self, seat: int, card: str, target: int) -> None:
        self._move(card, PILE, target, only=seat)
        if self.listener:
            pace = Pace.BRISK if self.agenda[-1][0] is Phase.ACTION else Pace.PLAIN
            self.whisper(seat, f"{who(seat)} draws {titled(card)}.", f"{who(seat)} draws a card.", pace)

    def _discard(self, seat: int, card: str, phase: Phase) -> None:
        self._move(card, HAND[seat], DISCARDS, only=seat)
        self.swapped += phase is Phase.SWAP
        self.agenda.insert(0, (phase, seat))
        if self.listener:
            self.whisper(seat, f"{who(seat)} discards {titled(card)}.", f"{who(seat)} discards a card.")

    def _restock(self, seat: int) -> None:
        """The card that legwork dug up joins the hand, and the discards are replaced."""
        for card in self.zones[LAID[seat]][:]:
            self._move(card, LAID[seat], HAND[seat], only=seat)
        self.agenda[:0] = [(Phase.DRAW, seat)] * self.swapped
        self.swapped = 0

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
        self.meeting = Meeting(steal, first, _with(claims, seat, worth))
        if seat == first:
            self.whisper(
                seat, f"{who(seat)} will claim a worth of {worth}.", f"{who(seat)} has a claim ready."
            )
        else:
            self.tell(f"{who(seat)} claims a worth of {worth}.")

    def _take_stance(self, seat: int, stance: str) -> None:
        assert self.meeting
        steal, first, claims, stances, *_ = self.meeting
        self.meeting = Meeting(steal, first, claims, _with(stances, seat, stance))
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

    def _call_vote(self, seat: int) -> None:
        """The rival always appeals, and both hands are weighed."""
        rival = 1 - seat
        self.tell(
            f"{who(seat)} calls the vote, and {who(rival)} appeals!", Pace.SLOW, cue="gavel", reveal=True
        )
        self.phase = Phase.APPEAL
        hands = [self.zones[zone] for zone in HAND]
        for zone in HAND:
            self._show(zone)
        if self.listener:
            shows = (
                f"{who(s)} shows {listed(HEADLINES[card] for card in hands[s]) or 'nothing'}" for s in SEATS
            )
            self.tell(f"{'; '.join(shows)}.", Pace.BRISK)
        own, other = ranks(hands[seat]), ranks(hands[rival])
        weighed = f"{who(rival)}'s ranks add up to {other}, and {who(seat)}'s to {own}"
        if other <= own:
            self.tell(f"{weighed}: the vote stands.", Pace.HOLD, cue="weighed")
            self.actor = OVER
            return
        self.tell(f"{weighed}: the appeal succeeds.", Pace.HOLD, cue="weighed")
        self.votes[seat] -= FORFEIT
        self.tell(f"Three of {who(seat)}'s councillors are undecided again.", Pace.SLOW, cue="vote")
        self.agenda = [(Phase.TRIM, seat)]

    def _end_turn(self) -> None:
        if max(self.votes) >= LANDSLIDE or self.turn + 1 == LAST_TURN:
            self.actor, self.phase = OVER, Phase.TRIM
        else:
            self.turn += 1
            self.agenda = [(Phase.ACTION, self.turn % 2)]

    def result(self) -> Result:
        most = max(self.votes)
        leader = who(self.votes.index(most))
        if self.phase is Phase.APPEAL:
            why = f"{leader} called the vote with {most} councillors, and the appeal failed."
        elif most >= LANDSLIDE:
            why = f"{leader} has {most} of the {COUNCIL} councillors, too many for any appeal."
        elif most == min(self.votes):
            why = f"Time is up, and Council is split, with {count(most, 'vote')} each."
        else:
            why = f"Time is up, and {leader} has more votes: {most} to {min(self.votes)}."
        return Result.ranked(self.votes, why)

    def progress(self) -> str:
        return f"Turn {self.turn + 1} of at most {LAST_TURN}"

    def retractable(self, move: Move) -> bool:
        if self.meeting:
            return move.verb in ("play", "claim") and self.actor == self.meeting.first
        return self.phase is Phase.SWAP and move.verb == "discard" and self._more_to_swap()

    def _more_to_swap(self) -> bool:
        return self.swapped + 1 < SWAPS and len(self.zones[HAND[self.actor]]) > 1

    def routine(self) -> bool:
        return self.phase is Phase.PENALTY and len(self._penalties(self.actor)) == 1

    def standing(self) -> list[int]:
        return self.votes

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), zones=tuple(map(tuple, self.zones)), meeting=self.meeting)

    def bluff(self, move: Move) -> Bluff | None:
        if move.verb not in ("claim", "call"):
            return None
        assert self.meeting
        claimer = self.actor if move.verb == "claim" else 1 - self.actor
        worth = WORTH[claimer][self.zones[LAID[claimer]][0]]
        if move.verb == "claim":
            return Bluff.claim(move.numbers[0] == worth)
        return Bluff.call(self.meeting.claims[claimer] != worth)

    def view(self, seat: int | None) -> View:
        meeting = self.meeting
        open_zones: list[int] = [] if seat is None else [HAND[seat], LAID[seat]]
        if self.phase is Phase.APPEAL:
            open_zones += HAND
        if meeting and meeting.shown:
            open_zones += LAID
        elif meeting and seat != (first := meeting.first):
            held_back = meeting.claims[first] != UNSAID and not self.zones[LAID[1 - first]]
            meeting = meeting._replace(claims=_with(meeting.claims, first, UNHEARD)) if held_back else meeting
        zones = tuple(
            tuple(cards) if zone in open_zones else (HIDDEN,) * len(cards)
            for zone, cards in enumerate(self.zones)
        )
        return View(
            seat,
            self.actor,
            self.phase,
            self.turn,
            tuple(self.votes),
            zones,
            tuple(self.memories[-1 if seat is None else seat]),
            meeting,
            tuple(self.agenda),
            self.swapped,
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.turn, state.swapped = view.actor, view.phase, view.turn, view.swapped
        state.votes, state.agenda, state.past = list(view.votes), list(view.agenda), view.past
        state.zones = memory.dealt(view.memory, [len(cards) for cards in view.zones], rng)
        state.meeting = meeting = view.meeting
        if meeting and UNHEARD in meeting.claims:
            claims = _with(meeting.claims, meeting.first, rng.randrange(len(_CLAIMS)))
            state.meeting = meeting._replace(claims=claims)
        state.memories = [state._glance(seat) for seat in (*SEATS, None)]
        state.memories[-1 if view.seat is None else view.seat] = list(view.memory)
        return state

    def _glance(self, seat: int | None) -> memory.Memory:
        """The memory of one who has only just sat down."""
        mind = [memory.EVERY_CARD if cards else 0 for cards in self.zones]
        for zone in () if seat is None else (HAND[seat], LAID[seat]):
            memory.shown(mind, zone, self.zones[zone])
        return mind
