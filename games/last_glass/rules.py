"""The Last Glass: the host pours wine or poison, and each guest drinks or swaps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count

WINE, POISON = "wine", "poison"
HIDDEN, EMPTY = "?", ""  # a goblet that the seat cannot see into, and one with nothing poured
DINNERS = {"standard": (1, 3), "long": (2, 5)}  # to win: in company, and with two seats

_POURS = ("pour wine", "pour poison")
_SWAPS = tuple(f"swap {seat}" for seat in range(9))


class Phase(Enum):
    POUR = "pour"
    CHOOSE = "choose"
    TOAST = "toast"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Course:
    """A finished course. Every goblet was drunk, so all of it is public."""

    host: int
    poured: tuple[str, ...]  # by the seat that it was poured for
    choices: tuple[tuple[int, int], ...]  # a guest, and whom it swapped with: itself, if it drank

    def drinks(self) -> list[str]:
        """What each seat drank in the end."""
        drinks = list(self.poured)
        for guest, partner in self.choices:
            drinks[guest], drinks[partner] = drinks[partner], drinks[guest]
        return drinks


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    goal: int
    wins: tuple[int, ...]
    host: int
    diners: tuple[int, ...]  # who sat down to this course, clockwise, the host last
    alive: tuple[bool, ...]
    poured: tuple[str, ...]  # by goblet; a goblet is named by the seat that it was poured for
    holding: tuple[int, ...]  # the goblet in front of each seat
    drunk: tuple[bool, ...]  # by seat
    choices: tuple[tuple[int, int], ...]
    past: tuple[Course, ...]
    rationed: bool  # half of the goblets at most may hold poison

    @property
    def most_poison(self) -> int:
        return _most_poison(len(self.diners), self.rationed)


def _most_poison(goblets: int, rationed: bool) -> int:
    return goblets // 2 if rationed else goblets - 1


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"pour"})

    def __init__(self, setup: Setup) -> None:
        self.goal = DINNERS[str(setup.options["length"])][setup.players == 2]
        self.rationed = setup.options["poison"] == "half"
        self.wins = [0] * setup.players
        self.past: tuple[Course, ...] = ()
        self._begin_dinner()

    def _begin_dinner(self) -> None:
        self.alive = [True] * len(self.wins)
        self._begin_course(sum(self.wins) % len(self.wins))

    def _begin_course(self, host: int) -> None:
        seats = len(self.wins)
        self.actor = self.host = host
        self.phase = Phase.POUR
        self.diners = tuple([s % seats for s in range(host + 1, host + seats + 1) if self.alive[s % seats]])
        self.poured = [EMPTY] * seats
        self.holding = list(range(seats))
        self.drunk = [False] * seats
        self.choices: tuple[tuple[int, int], ...] = ()

    def moves(self) -> Sequence[str]:
        if self.phase is Phase.CHOOSE:
            return ["drink", *(_SWAPS[s] for s in self.diners if s != self.actor and not self.drunk[s])]
        if self.poured.count(POISON) == _most_poison(len(self.diners), self.rationed):
            return _POURS[:1]
        if self.poured[self.diners[-2]] and POISON not in self.poured:  # the host's own is the last chance
            return _POURS[1:]
        return _POURS

    def play(self, move: Move) -> None:
        if self.phase is Phase.POUR:
            self._pour(move.words[0])
        else:
            self._choose(self.actor, move.numbers[0] if move.numbers else self.actor)

    def _pour(self, drink: str) -> None:
        host = self.host
        seat = self.diners[len(self.poured) - self.poured.count(EMPTY)]
        self.poured[seat] = drink
        if self.listener:
            goblet = "the host's own goblet" if seat == host else f"{who(seat)}'s goblet"
            self.whisper(
                host, f"{who(host)} pours {drink} into {goblet}.", f"{who(host)} fills {goblet}.", Pace.BRISK
            )
        if seat == host:
            self.actor, self.phase = self.diners[0], Phase.CHOOSE
            self.tell(f"{who(host)} has poured for everyone.")

    def _choose(self, guest: int, partner: int) -> None:
        self.choices += ((guest, partner),)
        if partner == guest:
            self.tell(f"{who(guest)} lifts the goblet…", Pace.SLOW, f"lift {guest}")
            self._drink(guest)
        else:
            self.holding[guest], self.holding[partner] = self.holding[partner], self.holding[guest]
            self.tell(f"{who(guest)} swaps goblets with {who(partner)}.", Pace.SLOW)
        if (following := self.diners[len(self.choices)]) != self.host:
            self.actor = following
        else:
            self._toast()

    def _drink(self, seat: int) -> None:
        self.drunk[seat] = True
        self.alive[seat] = self.poured[self.holding[seat]] == WINE
        if self.listener:
            fate = "wine, and lives." if self.alive[seat] else "poison, and is out!"
            self.tell(f"{who(seat)} drinks {fate}", Pace.SLOW, f"fate {seat}")

    def _toast(self) -> None:
        """Every goblet that is still covered is drunk, the host's last."""
        self.phase = Phase.TOAST
        self.tell("A toast! Every covered goblet must now be drunk.", Pace.SLOW, "toast")
        for seat in self.diners:
            if not self.drunk[seat]:
                self._drink(seat)
        self.past += (Course(self.host, tuple(self.poured), self.choices),)
        if sum(self.alive) == 1:
            self._end_dinner(self.alive.index(True))
        else:
            self._begin_course(next(seat for seat in self.diners[-2::-1] if self.alive[seat]))
            self.tell(f"{who(self.host)} hosts the next course, with {sum(self.alive)} left.")

    def _end_dinner(self, survivor: int) -> None:
        self.wins[survivor] += 1
        self.phase = Phase.WON
        won = self.wins[survivor] == self.goal
        self.tell(
            f"{who(survivor)} is the last alive, and wins the dinner.", Pace.SLOW if won else Pace.HOLD, "won"
        )
        if won:
            self.actor = OVER
        else:
            self._begin_dinner()
            self.tell(f"Everyone is back for another dinner. {who(self.host)} is the host.")

    def result(self) -> Result:
        winner = who(self.wins.index(self.goal))
        if self.goal == 1:
            return Result.ranked(
                self.wins, f"{winner} outlived the table, after {count(len(self.past), 'course')}."
            )
        return Result.ranked(self.wins, f"{winner} was the first to outlive {self.goal} dinners.")

    def reckoning(self) -> list[Count]:
        fates = [
            (seat, drink, seat == course.host)
            for course in self.past
            for seat, drink in enumerate(course.drinks())
        ]
        kinds = {
            "Guest: wine": (WINE, False),
            "Host: wine": (WINE, True),
            "Guest: poison": (POISON, False),
            "Host: poison": (POISON, True),
        }
        return [
            Count(name, [fates.count((seat, *kind)) for seat in range(len(self.wins))], adds=False)
            for name, kind in kinds.items()
        ]

    def endings(self) -> list[Ending]:
        seats, alive, most = len(self.alive), sum(self.alive), max(self.wins)
        tip = "Whoever drinks poison is out, and the last one alive wins the dinner."
        words = f"{'Ends' if self.goal == 1 else 'Dinner ends'} when {seats - 1} are out"
        dinner = Ending(words, seats - alive, seats - 1, tip, "Last course!" * (alive == 2))
        if self.goal == 1:
            return [dinner]
        tip += f" The first to win {self.goal} dinners wins the match."
        match = Ending(
            f"Ends at {self.goal} dinners won", most, self.goal, tip, "Match point!" * (most == self.goal - 1)
        )
        return [match, dinner] if seats > 2 else [match]

    def progress(self) -> str:
        if self.goal == 1:
            return f"{sum(self.alive)} of {len(self.alive)} alive"
        dinner = sum(self.wins) + (self.phase is not Phase.WON)
        return f"Dinner {dinner}"

    def private(self) -> bool:
        return self.phase is Phase.POUR

    def teaches(self, move: Move) -> bool:
        """The last guest's swap brings on the toast."""
        return move.verb == "drink" or (move.verb == "swap" and self.actor == self.diners[-2])

    def routine(self) -> bool:
        """With two at the table, the host's own goblet gets whatever the guest's did not."""
        return self.phase is Phase.POUR and len(self.diners) == 2 and bool(self.poured[self.diners[0]])

    def standing(self) -> list[int]:
        return self.wins

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), poured=tuple(self.poured))

    def view(self, seat: int | None) -> View:
        poured = self.poured
        if seat != self.host:
            poured = [HIDDEN if drink else EMPTY for drink in poured]
            for diner in self.diners:
                if self.drunk[diner]:
                    poured[self.holding[diner]] = self.poured[self.holding[diner]]
        return View(
            seat,
            self.actor,
            self.phase,
            self.goal,
            tuple(self.wins),
            self.host,
            self.diners,
            tuple(self.alive),
            tuple(poured),
            tuple(self.holding),
            tuple(self.drunk),
            self.choices,
            self.past,
            self.rationed,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.goal, state.host = view.actor, view.phase, view.goal, view.host
        state.diners, state.choices, state.past = view.diners, view.choices, view.past
        state.wins, state.alive = list(view.wins), list(view.alive)
        state.holding, state.drunk = list(view.holding), list(view.drunk)
        state.rationed, fewest = view.rationed, 0 if EMPTY in (view.poured[s] for s in view.diners) else 1
        while True:
            state.poured = [rng.choice((WINE, POISON)) if drink == HIDDEN else drink for drink in view.poured]
            if fewest <= state.poured.count(POISON) <= view.most_poison:
                return state
