"""City in Revolt: the Radical agitates a district in secret, and the Imperial hunts it by its clues."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count

from .city import (
    AXIS,
    BLANK,
    CITY,
    DISTRICTS,
    LOTS,
    NUMBER,
    Symbols,
    fitting,
    members,
    name,
    raidable,
    reachable,
    routes,
)

RADICAL, IMPERIAL = 0, 1
AGITATORS, SPIES, SOLDIERS = 4, 4, 2
ROUNDS_PER_REVOLT, FAR_OFF = 6, 500  # the last night, if nights are counted and if they are not
SPARK = 6  # the face that starts a revolt
NOWHERE, HIDDEN = -1, -2  # no district, and one that the seat may not see

_AGITATE = tuple(f"agitate {name(district)}" for district in range(len(DISTRICTS)))
_SUSPECT = tuple(f"suspect {name(district)}" for district in range(len(DISTRICTS)))
_SHOW = {symbol: f"show {symbol}" for symbol in AXIS}
_DIE = {f"roll {face}": 1 for face in range(1, 7)}


class Phase(Enum):
    AGITATE = "agitate"
    CLUES = "clues"
    SUSPECT = "suspect"
    ATTACK = "attack"
    PROBE = "probe"  # the Imperial shows a clue
    REPLY = "reply"  # and the Radical another
    STRIKE = "strike"
    ROLL = "roll"


class Attack(Enum):
    NONE = "none"
    RAID = "raid"
    SPY = "spy"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Night:
    """What was public in a finished round."""

    revolts: int  # as it began
    soldiers: int
    spies: int
    opening: Symbols  # the clues that the Radical began with
    clues: tuple[Symbols, Symbols]  # all that each seat had shown by its end
    attack: Attack


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    goal: int
    last_night: int
    revolts: int
    captures: int
    spies: int
    soldiers: int
    picks: tuple[int, ...]  # the target and the suspect
    opening: Symbols
    clues: tuple[Symbols, ...]
    attack: Attack
    march: int  # the district that a soldier stands in
    rolls: tuple[int, ...]
    past: tuple[Night, ...]

    @property
    def calm(self) -> int:
        return CITY & ~self.revolts


def dice(opening: Symbols) -> int:
    """One die more than the clues shown."""
    return len(opening) - opening.count("") + 1


def spark_chance(thrown: int) -> float:
    """The chance of a 6 among this many dice."""
    return 1 - (5 / 6) ** thrown


def suspects(clues: Symbols, revolts: int, spies: int, soldiers: int) -> int:
    """The districts that the Imperial may suspect."""
    return fitting(clues) & (~revolts if spies else raidable(revolts, soldiers))


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"agitate", "suspect"})

    def __init__(self, setup: Setup) -> None:
        self.goal = int(setup.options["goal"])
        self.last_night = ROUNDS_PER_REVOLT * self.goal if setup.options["nights"] == "counted" else FAR_OFF
        self.revolts = self.captures = 0
        self.spies, self.soldiers = SPIES, SOLDIERS
        self.past: tuple[Night, ...] = ()
        self._begin_round()

    def _begin_round(self) -> None:
        self.actor, self.phase = RADICAL, Phase.AGITATE
        self.picks = [NOWHERE, NOWHERE]
        self.opening, self.clues = BLANK, [BLANK, BLANK]
        self.attack, self.march = Attack.NONE, NOWHERE
        self.rolls: tuple[int, ...] = ()

    def moves(self) -> Sequence[str]:
        phase = self.phase
        if phase is Phase.AGITATE:
            return [_AGITATE[district] for district in members(CITY & ~self.revolts)]
        if phase is Phase.SUSPECT:
            return ["pass", *(_SUSPECT[district] for district in members(self._suspects(self.opening)))]
        if phase is Phase.ATTACK:
            raid = raidable(self.revolts, self.soldiers) >> self.picks[IMPERIAL] & 1
            return ["raid"] * raid + ["infiltrate"] * bool(self.spies)
        if phase is Phase.STRIKE:
            return "strike", "withdraw"
        shown = self.clues[self.actor]
        shows = [_SHOW[symbol] for symbol in DISTRICTS[self.picks[self.actor]] if symbol not in shown]
        return [*shows, "done"] if phase is Phase.CLUES and shown != BLANK else shows

    def odds(self) -> dict[str, int]:
        return _DIE

    def play(self, move: Move) -> None:
        match move.verb:
            case "roll":
                self._roll(move.numbers[0])
            case "agitate":
                self._agitate(NUMBER[move.words])
            case "show":
                self._show(self.actor, move.words[0])
            case "done":
                self._rest_case()
            case "suspect":
                self._suspect(NUMBER[move.words])
            case "pass":
                self._to_dice(f"{who(IMPERIAL)} lets the night pass.")
            case "raid":
                self._raid()
            case "infiltrate":
                self._infiltrate()
            case "strike":
                self._strike()
            case _:
                self.attack = Attack.WITHDRAWN
                self._to_dice(f"{who(IMPERIAL)} withdraws, and keeps the spy.")

    def _agitate(self, district: int) -> None:
        self.picks[RADICAL], self.phase = district, Phase.CLUES
        if self.listener:
            sends = f"{who(RADICAL)} sends an agitator"
            self.whisper(RADICAL, f"{sends} to the {name(district)}.", f"{sends} into the city.")

    def _show(self, seat: int, symbol: str) -> None:
        shown, axis = self.clues[seat], AXIS[symbol]
        self.clues[seat] = (*shown[:axis], symbol, *shown[axis + 1 :])
        if self.phase is Phase.CLUES:
            self.opening = self.clues[seat]
            self.tell(f"{who(seat)} turns up a clue: {symbol}.")
            if shown != BLANK:
                self._rest_case()
        else:
            self.tell(f"{who(seat)} turns up another clue: {symbol}.", Pace.SLOW)
            self.actor, self.phase = (RADICAL, Phase.REPLY) if seat == IMPERIAL else (IMPERIAL, Phase.STRIKE)

    def _rest_case(self) -> None:
        self.actor, self.phase = IMPERIAL, Phase.SUSPECT
        if self.listener:
            fits = len(members(fitting(self.opening) & ~self.revolts))
            fit = "1 district fits" if fits == 1 else f"{fits} districts fit"
            self.tell(f"{who(RADICAL)} takes {dice(self.opening)} dice. {fit}.")

    def _suspect(self, district: int) -> None:
        self.picks[IMPERIAL], self.clues[IMPERIAL], self.phase = district, self.opening, Phase.ATTACK
        if self.listener:
            imperial = who(IMPERIAL)
            self.whisper(IMPERIAL, f"{imperial} suspects the {name(district)}.", f"{imperial} has a suspect.")

    def _raid(self) -> None:
        suspect = self.picks[IMPERIAL]
        self.attack = Attack.RAID
        self.clues[IMPERIAL] = DISTRICTS[suspect]
        if self.listener:
            self.tell(f"{who(IMPERIAL)} raids the {name(suspect)}!", Pace.SLOW, "attack", reveal=True)
            for district in routes(self.revolts)[suspect]:
                self.march = district
                self.tell(f"The soldier marches into the {name(district)}.", Pace.BRISK)
        self.march = suspect
        self._compare()

    def _infiltrate(self) -> None:
        self.attack = Attack.SPY
        if self.opening.count("") == 1:
            self._strike()
        else:
            self.phase = Phase.PROBE
            self.tell(f"{who(IMPERIAL)} sends in a spy. Each side must turn up one more clue.")

    def _strike(self) -> None:
        self.spies -= 1
        self.clues[IMPERIAL] = DISTRICTS[self.picks[IMPERIAL]]
        if self.listener:
            strikes = f"{who(IMPERIAL)}'s spy strikes in the {name(self.picks[IMPERIAL])}!"
            self.tell(strikes, Pace.SLOW, "attack", reveal=True)
        self._compare()

    def _compare(self) -> None:
        """The Radical's last clues are turned up."""
        target, suspect = self.picks
        self.clues[RADICAL] = DISTRICTS[target]
        self.tell(f"{who(RADICAL)}'s agitator is in the {name(target)}…", Pace.SLOW)
        if target != suspect:
            self._to_dice(f"{who(IMPERIAL)} has the wrong district, and the agitator goes free.")
            return
        self.captures += 1
        self.tell(f"{who(IMPERIAL)} captures agitator {self.captures} of {AGITATORS}!", Pace.SLOW, "capture")
        self._end_round(self.revolts, self.soldiers, self.spies + (self.attack is Attack.SPY))

    def _to_dice(self, why: str) -> None:
        self.actor, self.phase = CHANCE, Phase.ROLL
        self.tell(why)

    def _roll(self, face: int) -> None:
        self.rolls += (face,)
        self.tell(f"{who(RADICAL)} rolls a {face}.", Pace.BRISK)
        if len(self.rolls) < dice(self.opening):
            return
        before = self.revolts, self.soldiers, self.spies + (self.attack is Attack.SPY)
        if SPARK in self.rolls:
            self._revolt(*self.picks)
        else:
            self.tell(f"{who(RADICAL)} rolls no 6: the city sleeps on.", Pace.SLOW)
        self._end_round(*before)

    def _revolt(self, target: int, suspect: int) -> None:
        self.revolts |= 1 << target
        self.clues[RADICAL] = DISTRICTS[target]
        self.tell(f"{who(RADICAL)} rolls a 6, and the {name(target)} rises in revolt!", Pace.SLOW, "revolt")
        if self.attack is Attack.RAID and not reachable(self.revolts) >> suspect & 1:
            self.soldiers -= 1
            self.march = NOWHERE
            self.tell(f"{who(IMPERIAL)} loses the soldier, who is cut off from the Palace.", Pace.SLOW)

    def _end_round(self, revolts: int, soldiers: int, spies: int) -> None:
        clues = self.clues[RADICAL], self.clues[IMPERIAL]
        self.past += (Night(revolts, soldiers, spies, self.opening, clues, self.attack),)
        self._begin_round()
        if self._verdict():
            self.actor = OVER

    def _verdict(self) -> tuple[int, str] | None:
        """The winner and the reason, once there is one."""
        if self.captures == AGITATORS:
            return IMPERIAL, f"{who(IMPERIAL)} has captured all {AGITATORS} agitators."
        if self.revolts.bit_count() >= self.goal:
            return RADICAL, f"{self.goal} districts are in revolt, and the Palace falls."
        if not self._suspects(BLANK):
            return RADICAL, f"{who(IMPERIAL)} has no spy left, and no soldier who can reach a district."
        if len(self.past) == self.last_night:
            short = count(self.goal - self.revolts.bit_count(), "revolt")
            return IMPERIAL, f"The rising has run out of nights, {short} short."
        return None

    def _suspects(self, clues: Symbols) -> int:
        return suspects(clues, self.revolts, self.spies, self.soldiers)

    def result(self) -> Result:
        verdict = self._verdict()
        assert verdict
        return Result([verdict[0]], self.standing(), verdict[1])

    def reckoning(self) -> list[Count]:
        attacks = sum(night.attack in (Attack.RAID, Attack.SPY) for night in self.past)
        return [
            Count("Needed to win", [self.goal, AGITATORS], adds=False),
            Count("Nights or attacks", [len(self.past), attacks], adds=False),
        ]

    def endings(self) -> list[Ending]:
        """Once the spies are spent, the open roads take the nights' meter, until the last night is near."""
        revolts, caught, last = self.revolts.bit_count(), self.captures, self.last_night
        now, roads = len(self.past) + (self.actor != OVER), raidable(self.revolts, self.soldiers).bit_count()
        stuck = "The Radical wins if the Imperial has no spy left, and no district to raid."
        risen = f"The Radical wins when {self.goal} districts are in revolt. {stuck}"
        gaoled = f"The Imperial wins on capturing all {AGITATORS} agitators."
        timed = f"The Imperial wins if the city holds out through night {last}."
        third = Ending(f"Night {last} at the latest", now, last, timed, "Last night!" * (now == last))
        if not self.spies and now < last - 2:
            near = self.soldiers == 1 or roads <= LOTS
            third = Ending(
                "Ends if all are cut off",
                len(DISTRICTS) - roads,
                len(DISTRICTS),
                stuck,
                "It could be tonight!" * near,
            )
        return [
            Ending(
                f"Ends at {self.goal} revolts",
                revolts,
                self.goal,
                risen,
                "One to go!" * (revolts == self.goal - 1),
            ),
            Ending(
                f"Ends at {AGITATORS} captures",
                caught,
                AGITATORS,
                gaoled,
                "One to go!" * (caught == AGITATORS - 1),
            ),
            third,
        ]

    def progress(self) -> str:
        return f"Night {len(self.past) + (self.actor != OVER)}"

    def open_moves(self) -> Sequence[str]:
        if self.phase is Phase.ATTACK:
            raid = raidable(self.revolts, self.soldiers) & fitting(self.opening)
            return ["raid"] * bool(raid) + ["infiltrate"] * bool(self.spies)
        return [move for move in self.moves() if move in ("done", "pass", "strike", "withdraw")]

    def teaches(self, move: Move) -> bool:
        return False

    def routine(self) -> bool:
        """An Imperial with nothing that fits the clues can only pass."""
        return self.phase is Phase.SUSPECT and not self._suspects(self.opening)

    def standing(self) -> list[int]:
        return [self.revolts.bit_count(), self.captures]

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), picks=tuple(self.picks))

    def view(self, seat: int | None) -> View:
        picks = tuple(
            pick if owner == seat or pick == NOWHERE or "" not in self.clues[owner] else HIDDEN
            for owner, pick in enumerate(self.picks)
        )
        return View(
            seat,
            self.actor,
            self.phase,
            self.goal,
            self.last_night,
            self.revolts,
            self.captures,
            self.spies,
            self.soldiers,
            picks,
            self.opening,
            tuple(self.clues),
            self.attack,
            self.march,
            self.rolls,
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.goal, state.past = view.actor, view.phase, view.goal, view.past
        state.revolts, state.captures, state.last_night = view.revolts, view.captures, view.last_night
        state.spies, state.soldiers = view.spies, view.soldiers
        state.opening, state.clues, state.picks = view.opening, list(view.clues), list(view.picks)
        state.attack, state.march, state.rolls = view.attack, view.march, view.rolls
        if view.picks[RADICAL] == HIDDEN:
            state.picks[RADICAL] = rng.choice(members(fitting(view.clues[RADICAL]) & view.calm))
        if view.picks[IMPERIAL] == HIDDEN:
            state.picks[IMPERIAL] = rng.choice(members(state._suspects(view.clues[IMPERIAL])))
        return state
