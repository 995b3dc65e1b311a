"""Bluffer's Park: meetings won by face-down evidence, until one side dares to call the vote."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Bluff, Count, Ending, Move, Pace, Result, who
from tabletop.engine.words import count, listed

from . import meetings, memory
from .cards import HEADLINES, HIDDEN, SEATS, WORTH, ranks, titled
from .meetings import with_seat
from .memory import DISCARDS, HAND, LAID, PILE
from .position import Position
from .view import (
    COUNCIL,
    EDITIONS,
    FINE,
    FIRST_VOTES,
    FORFEIT,
    HAND_LIMIT,
    LANDSLIDE,
    QUORUM,
    SWAPS,
    UNHEARD,
    UNSAID,
    Phase,
    View,
)

__all__ = ["EDITIONS", "State", "View"]

_WITH_CARD = {
    verb: {card: f"{verb} {card}" for card in HEADLINES} for verb in ("draw", "play", "give", "discard")
}
_CLAIMS = tuple(f"claim {worth}" for worth in range(6))


class State(Position):
    view_type = View
    secret_verbs = frozenset({"draw", "discard", "play", "claim"})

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
            if undecided := sum(self.votes) < COUNCIL:
                moves.append("meet")
            if self.votes[1 - seat] and not (undecided and self.terms.steal_last):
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
                meetings.convene(self, seat, move.verb == "steal")
            case "play":
                meetings.lay(self, seat, move.words[0])
            case "claim":
                meetings.claim(self, seat, move.numbers[0])
            case "concede" | "show" | "call":
                meetings.take_stance(self, seat, move.verb)
            case "pay":
                meetings.pay(self, seat, move.words[0])
            case "give":
                self.move(move.words[0], HAND[seat], HAND[1 - seat])
                self.tell(f"{who(seat)} gives {titled(move.words[0])} to {who(1 - seat)}.", Pace.SLOW)
            case _:
                self._call_vote(seat)
        self._go_on()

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
        self.move(card, PILE, target, only=seat)
        if self.listener:
            pace = Pace.BRISK if self.agenda[-1][0] is Phase.ACTION else Pace.PLAIN
            self.whisper(seat, f"{who(seat)} draws {titled(card)}.", f"{who(seat)} draws a card.", pace)

    def _discard(self, seat: int, card: str, phase: Phase) -> None:
        self.move(card, HAND[seat], DISCARDS, only=seat)
        self.swapped += phase is Phase.SWAP
        self.agenda.insert(0, (phase, seat))
        if self.listener:
            self.whisper(seat, f"{who(seat)} discards {titled(card)}.", f"{who(seat)} discards a card.")

    def _restock(self, seat: int) -> None:
        """The card that legwork dug up joins the hand, and the discards are replaced."""
        for card in self.zones[LAID[seat]][:]:
            self.move(card, LAID[seat], HAND[seat], only=seat)
        self.agenda[:0] = [(Phase.DRAW, seat)] * self.swapped
        self.swapped = 0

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
                meetings.adjourn(self)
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

    def _call_vote(self, seat: int) -> None:
        """The rival always appeals, and both hands are weighed."""
        rival = 1 - seat
        self.tell(
            f"{who(seat)} calls the vote, and {who(rival)} appeals!", Pace.SLOW, cue="gavel", reveal=True
        )
        self.phase = Phase.APPEAL
        hands = [self.zones[zone] for zone in HAND]
        for zone in HAND:
            self.show(zone)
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
        self.forfeited[seat] += FORFEIT
        self.tell(f"{who(seat)} loses three councillors, who are undecided again.", Pace.SLOW, cue="vote")
        self.agenda = [(Phase.TRIM, seat)]

    def _end_turn(self) -> None:
        rival = 1 - self.turn % 2
        if self.terms.edition.both_trim and self._needs_a_step(Phase.TRIM, rival):
            self.agenda = [(Phase.TRIM, rival)]
        elif max(self.votes) >= LANDSLIDE or self.turn + 1 == self.terms.turns:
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

    def reckoning(self) -> list[Count]:
        won = [sum(past.winner == seat and not past.steal for past in self.past) for seat in SEATS]
        stolen = [self.votes[seat] - FIRST_VOTES - won[seat] + self.forfeited[seat] for seat in SEATS]
        counts = [
            Count("At the start", [FIRST_VOTES, FIRST_VOTES]),
            Count("Won over", won),
            Count("Steals", stolen),
            Count("Penalties, appeals", [-votes for votes in self.forfeited]),
        ]
        if self.phase is Phase.APPEAL:
            counts.append(Count("Ranks in hand", [ranks(self.zones[zone]) for zone in HAND], adds=False))
        return counts

    def endings(self) -> list[Ending]:
        most, now, last = max(self.votes), self.turn + 1, self.terms.turns
        called = (
            f"With {QUORUM} votes you may call the vote, and win unless your rival's hand outranks yours."
        )
        outright = f"Whoever has {LANDSLIDE} of the {COUNCIL} votes wins outright."
        timed = f"If nobody has won by the end of turn {last}, more votes wins."
        return [
            Ending(
                f"Vote can be called at {QUORUM}", most, QUORUM, called, "Within reach!" * (most >= QUORUM)
            ),
            Ending(
                f"Ends at {LANDSLIDE} votes",
                most,
                LANDSLIDE,
                outright,
                "One to go!" * (most == LANDSLIDE - 1),
            ),
            Ending(f"Turn {last} at the latest", now, last, timed, "Last turn each!" * (now >= last - 1)),
        ]

    def progress(self) -> str:
        return f"Turn {self.turn + 1}"

    def together(self) -> list[int]:
        """The first claim is held back, so neither seat need wait for the other's card."""
        if not self.meeting:
            return []
        unseen = (Phase.PLAY, 1 - self.meeting.first), (Phase.CLAIM, self.meeting.first)
        return [seat for phase, seat in unseen if (phase, seat) in self.agenda]

    def turn_to(self, seat: int) -> None:
        task = next(task for task in self.agenda if task[1] == seat)
        self.agenda.remove(task)
        self.agenda.insert(0, task)
        self.phase, self.actor = task

    def private(self) -> bool:
        """With no card in hand, and no more in mind than an onlooker has, there is nothing to hide."""
        seat = self.actor
        if self.phase is not Phase.ACTION or self.zones[HAND[seat]]:
            return True
        return self.memories[seat] != self.memories[-1]

    def open_moves(self) -> Sequence[str]:
        spoken = self.phase in (Phase.ACTION, Phase.CLAIM, Phase.STANCE, Phase.PENALTY)
        return self.moves() if spoken and not self.together() else ()

    def teaches(self, move: Move) -> bool:
        """Once both cards are down and the first claim is ready, it is heard."""
        first_card = move.verb == "play" and self.meeting is not None and self.actor == self.meeting.first
        return self.together() == [self.actor] and not first_card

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
            meeting = (
                meeting._replace(claims=with_seat(meeting.claims, first, UNHEARD)) if held_back else meeting
            )
        zones = tuple(
            tuple(cards) if zone in open_zones else (HIDDEN,) * len(cards)
            for zone, cards in enumerate(self.zones)
        )
        mind, agenda = tuple(self.memories[-1 if seat is None else seat]), tuple(self.agenda)
        stage = self.actor, self.phase, self.turn, tuple(self.votes)
        return View(seat, *stage, zones, mind, meeting, agenda, self.swapped, self.past, self.terms)

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.turn, state.swapped = view.actor, view.phase, view.turn, view.swapped
        state.votes, state.agenda, state.past = list(view.votes), list(view.agenda), view.past
        state.zones = memory.dealt(view.memory, [len(cards) for cards in view.zones], rng)
        state.terms, state.forfeited = view.terms, [0, 0]
        state.meeting = meeting = view.meeting
        if meeting and UNHEARD in meeting.claims:
            claims = with_seat(meeting.claims, meeting.first, rng.randrange(len(_CLAIMS)))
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
