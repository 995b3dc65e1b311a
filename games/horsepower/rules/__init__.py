"""Horsepower: everyone tries the same trick shot, and the last to keep sinking it takes the card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count, listed

from .flight import POWERS, Court, Flight, Throw, fly
from .shots import DISTANCES, SHOTS, WINDS, court_for
from .twists import CONDITIONS

ROW, TO_WIN, LAST_SHOT = 3, 3, 60
REGULAR, OVERTIME, VOLLEY = range(3)
UNSET, HIDDEN = 0, -1  # for an angle or a power
NEAR = 90  # a miss by less than this is close
VERBS = {False: ("angle", "power"), True: ("line", "pull")}  # in double overtime they are secret
WIND_WORDS = {
    -2: "a stiff headwind",
    -1: "a light headwind",
    0: "no wind",
    1: "a light tailwind",
    2: "a stiff tailwind",
}
_REACH_WORDS = dict(zip(DISTANCES, ("close", "at middle range", "well out", "at long range"), strict=True))


@dataclass(frozen=True)
class Edition:
    conditions_bite: bool  # one that would leave the throw as it is cannot be set


EDITIONS = {1: Edition(conditions_bite=False), 2: Edition(conditions_bite=True)}


class Phase(Enum):
    TURN_UP = "turn up"
    PICK = "pick"
    PLACE = "place"
    WIND = "wind"
    CONDITION = "condition"
    ANGLE = "angle"
    POWER = "power"
    WOBBLE = "wobble"
    FLIGHT = "flight"  # this and LANDED pass within a step
    LANDED = "landed"


@dataclass(frozen=True, slots=True)
class Attempt:
    seat: int
    angle: int = UNSET
    power: int = UNSET
    wobble: int | None = None

    @property
    def throw(self) -> Throw:
        return Throw(self.angle, self.power, self.wobble or 0)


@dataclass(frozen=True, slots=True)
class Contest:
    """The shot that is being played for."""

    shot: str = ""
    distance: int = 0
    wind: int = 0
    stage: int = REGULAR
    condition: str = ""
    throwers: tuple[int, ...] = ()  # in this stage, in order
    attempts: tuple[Attempt, ...] = ()
    scorers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class View(SeatView):
    edition: Edition
    assisted: bool
    forgiving: bool  # when all miss in overtime, they go on to double overtime
    phase: Phase
    played: int
    row: tuple[str, ...]
    discards: tuple[str, ...]
    won: tuple[tuple[str, ...], ...]
    contest: Contest

    @property
    def court(self) -> Court:
        return _court(self.contest, self.assisted)


def tally(cards: Sequence[str]) -> Counter[str]:
    return Counter(symbol for card in cards for symbol in SHOTS[card].symbols)


def most_alike(cards: Sequence[str]) -> int:
    return max(tally(cards).values(), default=0)


def would_win(won: Sequence[Sequence[str]], shot: str) -> list[int]:
    """The seats for which this card would win the match."""
    return [seat for seat, cards in enumerate(won) if most_alike((*cards, shot)) >= TO_WIN]


def _court(contest: Contest, assisted: bool) -> Court:
    return court_for(contest.shot, contest.distance, contest.wind, contest.condition, assisted)


def _outcome(flight: Flight) -> str:
    if flight.landed:
        way = "rattles it in!" if flight.hit("rim") else "sinks it clean!"
        return f"is in, but {flight.foul}." if flight.foul else way
    if flight.hit("hand"):
        return "is blocked."
    if flight.hit("rim"):
        return "hits the rim, and out."
    return f"is {'just' if abs(flight.over) < NEAR else 'far'} {'long' if flight.over > 0 else 'short'}."


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset(VERBS[True])
    in_the_open = True

    def __init__(self, setup: Setup) -> None:
        self.edition = EDITIONS[setup.revision]
        self.assisted = setup.options["aim"] == "assisted"
        self.forgiving = setup.options["all_miss"] == "again"
        self.actor, self.phase, self.played = CHANCE, Phase.TURN_UP, 0
        self.row: tuple[str, ...] = ()
        self.discards: tuple[str, ...] = ()
        self.won: list[tuple[str, ...]] = [()] * setup.players
        self.contest = Contest()

    def moves(self) -> list[str]:
        if self.phase is Phase.PICK:
            return [f"pick {shot}" for shot in self.row]
        court, (aim, pull) = _court(self.contest, self.assisted), VERBS[self.contest.stage == VOLLEY]
        if self.phase is Phase.CONDITION:
            return [
                f"condition {name}"
                for name in CONDITIONS
                if not self.edition.conditions_bite
                or _court(replace(self.contest, condition=name), self.assisted) != court
            ]
        if self.phase is Phase.ANGLE:
            return [f"{aim} {angle}" for angle in range(court.lowest, court.highest + 1)]
        return [f"{pull} {power}" for power in range(court.softest, POWERS[-1] + 1)]

    def odds(self) -> dict[str, int]:
        if self.phase is Phase.TURN_UP:
            return {f"card {shot}": 1 for shot in self._deck()}
        if self.phase is Phase.PLACE:
            return {f"distance {distance}": 1 for distance in DISTANCES}
        if self.phase is Phase.WIND:
            return {f"wind {wind}": weight for wind, weight in WINDS.items()}
        return {"wobble -1": 1, "wobble 0": 2, "wobble 1": 1}

    def play(self, move: Move) -> None:
        match self.phase:
            case Phase.TURN_UP:
                self._turn_up(move.words[0])
            case Phase.PICK:
                self._pick(move.words[0])
            case Phase.PLACE:
                self.contest, self.phase = replace(self.contest, distance=move.numbers[0]), Phase.WIND
                self.tell(f"The bucket stands {_REACH_WORDS[move.numbers[0]]}.", Pace.BRISK)
            case Phase.WIND:
                self.contest = replace(self.contest, wind=move.numbers[0])
                self._next_thrower()
                self.tell(f"There is {WIND_WORDS[self.contest.wind]}.", Pace.BRISK)
            case Phase.CONDITION:
                self.contest, condition = (
                    replace(self.contest, condition=move.words[0]),
                    CONDITIONS[move.words[0]],
                )
                self._next_thrower()
                self.tell(
                    f"{who(self.actor)} sets the condition. {condition.title}: {condition.rule.lower()}."
                )
            case Phase.ANGLE:
                self._amend(angle=move.numbers[0])
                self.phase = Phase.POWER
                self._tell_setting("takes aim", move)
            case Phase.POWER:
                self._amend(power=move.numbers[0])
                self._tell_setting("is ready", move)
                self._release()
            case _:
                self._wobble(move.numbers[0])

    def _deck(self) -> list[str]:
        out = {*self.row, *self.discards, *(card for cards in self.won for card in cards)}
        return [shot for shot in SHOTS if shot not in out]

    def _turn_up(self, shot: str) -> None:
        self.row += (shot,)
        if len(self.row) == ROW:
            self.actor, self.phase = self.played % len(self.won), Phase.PICK
        self.tell(f"{SHOTS[shot].name} is turned up.", Pace.BRISK)

    def _pick(self, shot: str) -> None:
        seat, seats = self.actor, len(self.won)
        self.row = tuple(other for other in self.row if other != shot)
        self.contest = Contest(shot, throwers=tuple((seat + step) % seats for step in range(seats)))
        self.actor, self.phase = CHANCE, Phase.PLACE
        self.tell(f"{who(seat)} calls {SHOTS[shot].name}.")

    def _next_thrower(self) -> None:
        contest = self.contest
        self.actor, self.phase = contest.throwers[len(contest.attempts)], Phase.ANGLE
        self.contest = replace(contest, attempts=(*contest.attempts, Attempt(self.actor)))

    def _amend(self, index: int = -1, **settings: int) -> None:
        attempts = list(self.contest.attempts)
        attempts[index] = replace(attempts[index], **settings)
        self.contest = replace(self.contest, attempts=tuple(attempts))

    def _tell_setting(self, deed: str, move: Move) -> None:
        said = f"{who(self.actor)} {deed}."
        if self.contest.stage == VOLLEY:
            self.whisper(self.actor, said, said, Pace.INSTANT, shown=move.text)
        else:
            self.tell(said, Pace.INSTANT, shown=move.text)

    def _release(self) -> None:
        contest = self.contest
        if contest.stage == VOLLEY:
            self.tell(f"{who(self.actor)} has set a throw.")
        if contest.stage == VOLLEY and len(contest.attempts) < len(contest.throwers):
            self._next_thrower()
        else:
            self.actor, self.phase = CHANCE, Phase.WOBBLE

    def _wobble(self, by: int) -> None:
        index = next(index for index, attempt in enumerate(self.contest.attempts) if attempt.wobble is None)
        self._amend(index, wobble=by)
        self.tell(f"{who(self.contest.attempts[index].seat)} lets go.", Pace.INSTANT, shown=f"wobble {by}")
        if index + 1 == len(self.contest.attempts):
            (self._volley if self.contest.stage == VOLLEY else self._throw)()

    def _throw(self) -> None:
        contest = self.contest
        seat, flight = (
            contest.attempts[-1].seat,
            fly(_court(contest, self.assisted), contest.attempts[-1].throw),
        )
        self.phase = Phase.FLIGHT
        self.tell(f"{who(seat)} throws…", Pace.BRISK)
        self.contest = contest = replace(contest, scorers=contest.scorers + (seat,) * flight.sunk)
        self.phase = Phase.LANDED
        self.tell(f"{who(seat)} {_outcome(flight)}", cue="landed")
        if len(contest.attempts) < len(contest.throwers):
            self._next_thrower()
        elif len(contest.scorers) == 1:
            self._award(contest.scorers[0], "nobody else sank it")
        elif contest.stage == OVERTIME and (contest.scorers or self.forgiving):
            throwers = contest.scorers or contest.throwers
            self.contest = replace(contest, stage=VOLLEY, throwers=throwers, attempts=(), scorers=())
            self._next_thrower()
            self.tell("Double overtime! All throw at once, and the first ball in wins.", Pace.SLOW, "stage")
        elif contest.scorers:
            self.contest = replace(contest, stage=OVERTIME, throwers=contest.scorers, attempts=(), scorers=())
            self.actor, self.phase = contest.scorers[0], Phase.CONDITION
            self.tell(f"Overtime, between {listed(map(who, contest.scorers))}!", Pace.SLOW, "stage")
        else:
            self._award(None, "nobody sank it")

    def _volley(self) -> None:
        court, attempts = _court(self.contest, self.assisted), self.contest.attempts
        self.phase = Phase.FLIGHT
        self.tell("All the balls fly…", Pace.BRISK, shown=repr(attempts))
        flights = {attempt.seat: fly(court, attempt.throw) for attempt in attempts}
        times = {seat: len(flight.path) for seat, flight in flights.items() if flight.sunk}
        first = [seat for seat, time in times.items() if time == min(times.values())]
        self.contest, self.phase = replace(self.contest, scorers=tuple(first)), Phase.LANDED
        if len(first) == 1:
            self._award(first[0], "first in" if len(times) > 1 else "the only one in")
        else:
            self._award(None, "a dead heat" if first else "nobody sank it")

    def _award(self, seat: int | None, why: str) -> None:
        shot = self.contest.shot
        deed = f"{SHOTS[shot].name} is discarded" if seat is None else f"{who(seat)} takes {SHOTS[shot].name}"
        self.tell(f"{deed}: {why}.", Pace.SLOW, "discard" if seat is None else f"award {seat}")
        if seat is None:
            self.discards += (shot,)
        else:
            self.won[seat] += (shot,)
        self.played, self.contest = self.played + 1, Contest()
        self.actor, self.phase = CHANCE, Phase.TURN_UP
        if max(self.standing()) >= TO_WIN or self.played == LAST_SHOT:
            self.actor = OVER
        elif not self._deck():
            self.discards = ()
            self.tell("The discards are shuffled into a new deck.")

    def retractable(self, move: Move) -> bool:
        """A throw is a feat of the hand, and gets no second try."""
        return self.phase is Phase.CONDITION

    def standing(self) -> list[int]:
        return [most_alike(cards) for cards in self.won]

    def result(self) -> Result:
        ranks = [(most_alike(cards), len(cards)) for cards in self.won]
        (alike, cards), best = max(ranks), ranks.index(max(ranks))
        if alike >= TO_WIN:
            why = f"{who(best)} has three cards with the {tally(self.won[best]).most_common(1)[0][0]} symbol."
        else:
            why = f"After {LAST_SHOT} shots, the best is {alike} of one symbol, in {count(cards, 'card')}."
        return Result.ranked(self.standing(), why, by=ranks)

    def reckoning(self) -> list[Count]:
        alike = self.standing()
        decided = len(self.result().winners) < alike.count(max(alike))
        return [Count("Tie-break: cards" if decided else "Cards won", list(map(len, self.won)), adds=False)]

    def endings(self) -> list[Ending]:
        now, shot = self.played + (self.actor != OVER), self.contest.shot
        near = any(would_win(self.won, one) for one in ((shot,) if shot else self.row))
        alike = f"The first to hold {TO_WIN} cards that share a symbol wins."
        timed = f"After {LAST_SHOT} shots, the most cards of one symbol wins, and then the most cards."
        return [
            Ending(
                f"Ends at {TO_WIN} of one symbol", max(self.standing()), TO_WIN, alike, "Match point!" * near
            ),
            Ending(
                f"Shot {LAST_SHOT} at the latest", now, LAST_SHOT, timed, "Last shot!" * (now == LAST_SHOT)
            ),
        ]

    def progress(self) -> str:
        stage = ("", "  ·  Overtime", "  ·  Double overtime")[self.contest.stage]
        return f"Shot {self.played + (self.actor != OVER)}{stage}"

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), contest=self.contest)

    def view(self, seat: int | None) -> View:
        contest = self.contest
        if contest.stage == VOLLEY and self.phase not in (Phase.FLIGHT, Phase.LANDED):
            seen = tuple(
                one
                if one.seat == seat
                else replace(one, angle=one.angle and HIDDEN, power=one.power and HIDDEN)
                for one in contest.attempts
            )
            contest = replace(contest, attempts=seen)
        return View(
            seat,
            self.actor,
            self.edition,
            self.assisted,
            self.forgiving,
            self.phase,
            self.played,
            self.row,
            self.discards,
            tuple(self.won),
            contest,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.edition, state.assisted, state.forgiving = view.edition, view.assisted, view.forgiving
        state.actor, state.phase, state.played = view.actor, view.phase, view.played
        state.row, state.discards, state.won, state.contest = (
            view.row,
            view.discards,
            list(view.won),
            view.contest,
        )
        for index, attempt in enumerate(view.contest.attempts):
            if attempt.angle == HIDDEN:
                state._amend(index, angle=rng.randint(view.court.lowest, view.court.highest))
            if attempt.power == HIDDEN:
                state._amend(index, power=rng.randint(view.court.softest, POWERS[-1]))
        return state
