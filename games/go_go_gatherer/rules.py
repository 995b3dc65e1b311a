"""Go Go Gatherer: two secret villages, and one gatherer who obeys them both at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count, listed

GOODS = "owhf"  # the piles, clockwise from the bottom
NAMES = dict(zip(GOODS, ("ore", "wood", "herbs", "food"), strict=True))
TURNS = {"stay": 0, "left": -1, "right": 1, "around": 2}  # quarter turns clockwise, in the order obeyed
COMMANDS = tuple(TURNS)
CHOICES = ("take", "pass")
VILLAGES = tuple(
    "".join(GOODS[(GOODS.index(good) + shift) % len(GOODS)] for good in pattern)
    for shift in range(len(GOODS))
    for pattern in ("owwh", "owfh", "ohwf", "ohof", "ofhw", "ofww")
)
PLACES, WISHES, PILE = 6, 4, 8
SEATS = (0, 1)
HIDDEN, NONE = "?", ""  # a choice that the seat may not see, and one not yet made
UNKNOWN = -1  # a village's place that the seat may not see

Pair = tuple[str, str]  # by seat
_NEITHER: Pair = (NONE, NONE)
CALLS = {"stay": "Stay put", "left": "Turn left", "right": "Turn right", "around": "Turn around"}
_OBEYED = {"stay": "stays put", "left": "turns left", "right": "turns right", "around": "turns around"}


class Phase(Enum):
    DEAL = "deal"
    COMMAND = "command"
    SPIN = "spin"
    CHOOSE = "choose"
    GATHER = "gather"
    END = "end"


@dataclass(frozen=True, slots=True)
class Day:
    """A finished turn, all of it public: the pile faced and the rows before it, and what each seat did."""

    facing: int
    rows: Pair
    commands: Pair
    choices: Pair


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    last_turn: int
    villages: tuple[str, ...]
    homes: tuple[int, ...]  # each seat's place among the villages, from 0
    piles: tuple[int, ...]
    bearing: int  # quarter turns clockwise since the start, so that a spin has a direction
    rows: Pair
    commands: Pair
    choices: Pair
    past: tuple[Day, ...]

    @property
    def facing(self) -> int:
        return self.bearing % len(GOODS)


@lru_cache(maxsize=4096)
def counted(village: str, row: str) -> tuple[int, ...]:
    """The positions in a row of the tokens that meet the village's wishes, in order."""
    met: list[int] = []
    for position, good in enumerate(row):
        if len(met) < WISHES and good == village[len(met)]:
            met.append(position)
    return tuple(met)


def met(village: str, row: str) -> int:
    """How many of the village's wishes a row meets."""
    return len(counted(village, row))


def heading(facing: int, *commands: str) -> int:
    """The pile that the gatherer faces after these commands."""
    return (facing + sum(TURNS[command] for command in commands)) % len(GOODS)


def favoured(rows: Pair) -> int | None:
    """Who gets a last token that both reach for: the shorter row."""
    return None if len(rows[0]) == len(rows[1]) else int(len(rows[1]) < len(rows[0]))


def _with(pair: Pair, seat: int, word: str) -> Pair:
    return (pair[0], word) if seat else (word, pair[1])


def _veiled(pair: Pair, seat: int | None) -> Pair:
    first, second = (HIDDEN if word and owner != seat else word for owner, word in enumerate(pair))
    return first, second


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"number", *COMMANDS, *CHOICES})

    def __init__(self, setup: Setup) -> None:
        self.actor, self.phase = CHANCE, Phase.DEAL
        self.last_turn = int(setup.options["turns"])
        self.villages: tuple[str, ...] = ()
        self.homes: tuple[int, ...] = ()
        self.piles = [PILE] * len(GOODS)
        self.bearing = 0
        self.rows = self.commands = self.choices = _NEITHER
        self.past: tuple[Day, ...] = ()

    def moves(self) -> Sequence[str]:
        return COMMANDS if self.phase is Phase.COMMAND else CHOICES

    def odds(self) -> dict[str, int]:
        if len(self.villages) < PLACES:
            return {f"village {village}": 1 for village in VILLAGES if village not in self.villages}
        return {f"number {place + 1}": 1 for place in range(PLACES) if place not in self.homes}

    def play(self, move: Move) -> None:
        if self.phase is Phase.COMMAND:
            self._command(self.actor, move.verb)
        elif self.phase is Phase.CHOOSE:
            self._choose(self.actor, move.verb)
        elif move.verb == "village":
            self._found(move.words[0])
        else:
            self._settle(move.numbers[0])

    def _found(self, village: str) -> None:
        self.villages += (village,)
        if self.listener:
            wishes = listed((NAMES[good] for good in village), "then")
            self.tell(f"Village {len(self.villages)} wishes for {wishes}.", Pace.BRISK)

    def _settle(self, number: int) -> None:
        seat = len(self.homes)
        self.homes += (number - 1,)
        self.whisper(seat, f"{who(seat)} draws village {number}.", f"{who(seat)} draws a secret village.")
        if seat:
            self.actor, self.phase = 0, Phase.COMMAND

    def _command(self, seat: int, command: str) -> None:
        self.commands = _with(self.commands, seat, command)
        if self.listener:
            self.whisper(
                seat,
                f"{who(seat)} lays “{CALLS[command]}” face down.",
                f"{who(seat)} lays a command.",
                Pace.BRISK,
            )
        if all(self.commands):
            self._spin()
        else:
            self.actor = 1 - seat

    def _spin(self) -> None:
        """Both commands are shown, and obeyed one after the other."""
        self.phase = Phase.SPIN
        if self.listener:
            calls = [f"{who(seat)} shouts “{CALLS[self.commands[seat]]}!”" for seat in SEATS]
            self.tell(" ".join(calls), Pace.SLOW)
        for seat in sorted(SEATS, key=lambda seat: COMMANDS.index(self.commands[seat])):
            self.bearing += TURNS[self.commands[seat]]
            if self.listener:
                self.tell(f"He {_OBEYED[self.commands[seat]]} for {who(seat)}.", Pace.BRISK, f"obey {seat}")
        pile = self.bearing % len(GOODS)
        if self.piles[pile] == 1 and favoured(self.rows) is None:
            self.tell(
                f"The rows are level, so nobody may have the last of the {NAMES[GOODS[pile]]}.", Pace.SLOW
            )
            self._end_turn(self.rows)
        else:
            self.actor, self.phase = 1, Phase.CHOOSE
            self.tell(f"The gatherer faces the {NAMES[GOODS[pile]]}.")

    def _choose(self, seat: int, choice: str) -> None:
        self.choices = _with(self.choices, seat, choice)
        if self.listener:
            self.whisper(seat, f"{who(seat)} will {choice}.", f"{who(seat)} has decided.", Pace.BRISK)
        if all(self.choices):
            self._gather()
        else:
            self.actor = 1 - seat

    def _gather(self) -> None:
        """Both choices are shown, and each taker gets a token while there is one."""
        self.phase = Phase.GATHER
        pile, before = self.bearing % len(GOODS), self.rows
        good = GOODS[pile]
        takers = [seat for seat in SEATS if self.choices[seat] == "take"]
        contested = len(takers) > self.piles[pile]
        if contested:
            self.tell(f"Both reach for the last of the {NAMES[good]}: the shorter row gets it.", Pace.SLOW)
            takers = [seat for seat in SEATS if seat == favoured(before)]
        for seat in takers:
            self.piles[pile] -= 1
            self.rows = _with(self.rows, seat, self.rows[seat] + good)
        if len(takers) == 1:
            rival = "" if contested else f"; {who(1 - takers[0])} passes"
            self.tell(f"{who(takers[0])} takes {NAMES[good]}{rival}.", Pace.SLOW)
        else:
            self.tell(f"Both {'take' if takers else 'pass on the'} {NAMES[good]}.", Pace.SLOW)
        self._end_turn(before)

    def _end_turn(self, rows_before: Pair) -> None:
        facing = heading(self.bearing - sum(TURNS[command] for command in self.commands))
        self.past += (Day(facing, rows_before, self.commands, self.choices),)
        self.commands = self.choices = _NEITHER
        self.actor, self.phase = 0, Phase.COMMAND
        if WISHES in self._scores():
            self._end("A village has all that it wished for!")
        elif 0 in self.piles:
            self._end(f"The {NAMES[GOODS[self.piles.index(0)]]} pile is empty, and that ends the match.")
        elif len(self.past) == self.last_turn:
            self._end(f"Turn {self.last_turn} was the last.")

    def _end(self, why: str) -> None:
        self.actor = OVER
        self.tell(why, Pace.SLOW, reveal=True)
        self.phase = Phase.END
        if self.listener:
            homes = [f"{who(seat)}'s is village {self.homes[seat] + 1}" for seat in SEATS]
            self.tell(f"The numbers are turned up: {listed(homes)}.", Pace.SLOW)

    def _scores(self) -> list[int]:
        return [met(self.villages[home], row) for home, row in zip(self.homes, self.rows, strict=True)]

    def result(self) -> Result:
        scores, lengths = self._scores(), [len(row) for row in self.rows]
        if scores[0] != scores[1]:
            best = count(max(scores), "wish", "wishes")
            why = f"{who(scores[1] > scores[0])} met {best}, against {min(scores)}."
        elif (tidier := favoured(self.rows)) is not None:
            why = f"Level on wishes, {who(tidier)} has the shorter row: {min(lengths)} to {max(lengths)}."
        else:
            why = "Level on wishes, and the rows are equally long."
        return Result.ranked(scores, why, by=[(scores[seat], -lengths[seat]) for seat in SEATS])

    def reckoning(self) -> list[Count]:
        scores, lengths = self._scores(), [len(row) for row in self.rows]
        counts = [
            Count("Tokens taken", lengths),
            Count("Met no wish", [scores[seat] - lengths[seat] for seat in SEATS]),
        ]
        if scores[0] == scores[1] and lengths[0] != lengths[1]:
            counts.append(Count("Tie-break: shorter row", lengths, adds=False))
        return counts

    def endings(self) -> list[Ending]:
        """The villages are secret, so the wishes shown are the most that a row could have met."""
        could = (met(village, row) for village in self.villages for row in self.rows)
        most = max(self._scores()) if self.phase is Phase.END else min(WISHES - 1, max(could, default=0))
        left, now, last = min(self.piles), len(self.past) + (self.actor != OVER), self.last_turn
        wished = (
            f"The first to meet all {WISHES} wishes wins. This is the most that either row could have met."
        )
        then = "more wishes met wins, and then the shorter row."
        return [
            Ending(
                f"Ends at {WISHES} wishes (estimate)",
                most,
                WISHES,
                wished,
                "May be one away!" * (most == WISHES - 1),
            ),
            Ending(
                "Ends if a pile is emptied",
                PILE - left,
                PILE,
                f"Once a pile is empty, {then}",
                "Last token!" * (left == 1),
            ),
            Ending(
                f"Turn {last} at the latest",
                now,
                last,
                f"After turn {last}, {then}",
                "Last turn!" * (now == last),
            ),
        ]

    def progress(self) -> str:
        return f"Turn {len(self.past) + (self.actor != OVER)}"

    def together(self) -> list[int]:
        chosen = {Phase.COMMAND: self.commands, Phase.CHOOSE: self.choices}.get(self.phase, ())
        return [seat for seat, word in enumerate(chosen) if not word]

    def teaches(self, move: Move) -> bool:
        """The second of two secret choices shows the first."""
        return len(self.together()) == 1

    def standing(self) -> list[int]:
        return self._scores() if len(self.homes) == len(SEATS) else [0, 0]

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), homes=self.homes, commands=self.commands, choices=self.choices)

    def view(self, seat: int | None) -> View:
        phase = self.phase
        return View(
            seat,
            self.actor,
            phase,
            self.last_turn,
            self.villages,
            tuple(
                h if owner == seat or phase is Phase.END else UNKNOWN for owner, h in enumerate(self.homes)
            ),
            tuple(self.piles),
            self.bearing,
            self.rows,
            _veiled(self.commands, seat) if phase is Phase.COMMAND else self.commands,
            _veiled(self.choices, seat) if phase is Phase.CHOOSE else self.choices,
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.villages = view.actor, view.phase, view.villages
        state.piles, state.bearing, state.rows, state.past = (
            list(view.piles),
            view.bearing,
            view.rows,
            view.past,
        )
        state.homes, state.last_turn = view.homes, view.last_turn
        while UNKNOWN in state.homes or len(set(state.homes)) < len(state.homes):
            state.homes = tuple(
                rng.choice(possible_homes(view, seat)) if home == UNKNOWN else home
                for seat, home in enumerate(view.homes)
            )
        first, second = (rng.choice(COMMANDS) if word == HIDDEN else word for word in view.commands)
        state.commands = first, second
        first, second = (rng.choice(CHOICES) if word == HIDDEN else word for word in view.choices)
        state.choices = first, second
        return state


def possible_homes(view: View, seat: int) -> list[int]:
    """Where a seat whose village is unknown may live: not at a finished one, or the match would be over."""
    return [
        place
        for place, village in enumerate(view.villages)
        if place not in view.homes and met(village, view.rows[seat]) < WISHES
    ]
