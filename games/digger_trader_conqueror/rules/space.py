"""Where everything is, and who knows of it. `rules.State` adds what the seats can do."""

from abc import ABC, abstractmethod
from random import Random
from typing import Self

from tabletop.engine import CHANCE, Pace, Rules, Setup, who

from .cargo import KINDS, NOTHING, Cargo, minus, plus, some
from .equipment import BARE, FACES, NONE, TILES, Cube, cube_words, fitted
from .planets import PLANETS, Planet, guessed, guessed_heap, planets_for
from .view import NO_OFFER, THREAT, UNSEEN, Glimpse, Lot, Phase, Report, View

START: Cargo = (1, 1, 1)


class Space(Rules[View], ABC):
    view_type = View

    def __init__(self, setup: Setup) -> None:
        self.players = seats = setup.players
        number = planets_for(seats)
        self.actor, self.phase, self.round = CHANCE, Phase.CHART, 0
        self.turn, self.other = 0, NONE
        self.pending = tuple(range(number))
        self.planets = [Planet()] * number
        self.heaps = [NOTHING] * number  # the face-down cards, which nobody knows
        self.owners, self.conquests = [NONE] * number, [0] * number
        self.places = [seat * number // seats for seat in range(seats)]
        self.plans, self.spurned = [""] * seats, [NONE] * seats
        self.hands, self.cubes = [START] * seats, [BARE] * seats
        self.reports: list[tuple[Report | None, ...]] = [(None,) * number] * seats
        self.glimpses: list[tuple[Glimpse | None, ...]] = [(None,) * seats] * seats
        self.asked, self.bought, self.gift = False, 0, NONE
        self.offer: tuple[Lot, ...] = NO_OFFER
        self.meetings: tuple[tuple[int, ...], ...] = ()
        self.loose: tuple[tuple[int, ...], ...] = ()
        self.rolls: tuple[tuple[int, ...], ...] = ()

    @property
    def here(self) -> int:
        """The planet of the seat in turn."""
        return self.places[self.turn]

    @abstractmethod
    def _next_action(self) -> None:
        """The seat in turn has carried its action out."""

    def _go(self, phase: Phase, actor: int) -> None:
        self.phase, self.actor = phase, actor

    def _hand_over(self, giver: int, taker: int, cargo: Cargo) -> None:
        self.hands[giver], self.hands[taker] = minus(self.hands[giver], cargo), plus(self.hands[taker], cargo)

    def crew(self, planet: int) -> tuple[int, ...]:
        """The seats on a planet."""
        return tuple(seat for seat, place in enumerate(self.places) if place == planet)

    def locally(self, text: str, others: str = "", pace: Pace = Pace.PLAIN, cue: str = "") -> None:
        """Tell a fact to those on the planet of the seat in turn."""
        self.whisper(self.crew(self.here), text, others, pace, cue)

    def remember(self, seat: int, planet: int) -> None:
        """The seat notes a planet as it is now, and the cubes on it."""
        old, report = self.reports[seat], Report(self.planets[planet], self.round)
        self.reports[seat] = (*old[:planet], report, *old[planet + 1 :])
        for other in self.crew(planet):
            self.glimpse(seat, other)

    def glimpse(self, seat: int, other: int) -> None:
        old = self.glimpses[seat]
        self.glimpses[seat] = (*old[:other], Glimpse(self.cubes[other], self.round), *old[other + 1 :])

    def describe(self, seat: int, planet: int) -> None:
        """Put what a seat has just been shown into its log."""
        if self.listener:
            cubes = [self.cube_line(other) for other in self.crew(planet) if other != seat]
            for line in (*self.planets[planet].survey(PLANETS[planet]), *cubes):
                self.whisper(seat, line, pace=Pace.BRISK)

    def cube_line(self, seat: int) -> str:
        return f"{who(seat)}’s cube: {cube_words(self.cubes[seat])}."

    def view(self, seat: int | None) -> View:
        return self._view(seat, self.phase is Phase.COUNT)

    def face_up(self, seat: int) -> View:
        return self._view(seat, True)

    def _view(self, seat: int | None, bare: bool) -> View:
        seats, planets = range(self.players), range(len(self.planets))
        reports = list((None,) * len(planets) if seat is None else self.reports[seat])
        cubes = list((None,) * self.players if seat is None else self.glimpses[seat])
        in_sight = planets if bare else () if seat is None else (self.places[seat],)
        for planet in in_sight:
            reports[planet] = Report(self.planets[planet], self.round) if self.round or bare else None
            for other in self.crew(planet):
                cubes[other] = Glimpse(self.cubes[other], self.round)
        near, party = self.here in in_sight, bare or seat in (self.turn, self.other)
        shown = party if self.phase is Phase.ANSWER else bare or seat == self.turn
        return View(
            seat,
            self.actor,
            self.players,
            self.round,
            self.phase,
            self.turn,
            self.other,
            self.pending,
            tuple(self.owners),
            tuple(self.conquests),
            tuple(self.places),
            tuple(self.plans),
            tuple(self.spurned),
            self.asked,
            self.bought,
            self.meetings,
            held=tuple(map(sum, self.hands)),
            hands=tuple(self.hands[other] if bare or other == seat else None for other in seats),
            reports=tuple(reports),
            cubes=tuple(cubes),
            gift=self.gift if party or self.gift in (NONE, THREAT) else UNSEEN,
            offer=self.offer if shown else NO_OFFER,
            loose=self.loose if near else tuple((owner, NONE) for owner, _ in self.loose),
            rolls=self.rolls if near else ((),) * len(self.rolls),
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(view.players, {}))
        state.actor, state.phase, state.round = view.actor, view.phase, view.round
        state.turn, state.other, state.pending = view.turn, view.other, view.pending
        state.owners, state.conquests = list(view.owners), list(view.conquests)
        state.places, state.plans, state.spurned = list(view.places), list(view.plans), list(view.spurned)
        state.asked, state.bought, state.meetings = view.asked, view.bought, view.meetings
        state.offer = view.offer
        state.gift = rng.choice(KINDS) if view.gift == UNSEEN else view.gift
        state.loose = tuple((seat, rng.choice(TILES) if tile == NONE else tile) for seat, tile in view.loose)
        state.rolls = tuple(faces or (rng.choice(FACES),) for faces in view.rolls)
        if view.seat is not None:
            state.reports[view.seat], state.glimpses[view.seat] = view.reports, view.cubes
        for number, report in enumerate(view.reports):
            if report and _in_sight(view, number):
                state.planets[number] = report.planet
            elif view.round or view.phase is not Phase.CHART or number not in view.pending:
                state.planets[number] = guessed(
                    report.planet if report else None, view.conquests[number], rng
                )
            state.heaps[number] = guessed_heap(state.planets[number], rng)
        for seat in range(view.players):
            state.hands[seat] = view.hands[seat] or _guessed_hand(view, seat, state.gift, rng)
            seen = _in_sight(view, view.places[seat])
            state.cubes[seat] = view.cube(seat) if seen else _guessed_cube(view, seat, rng)
        return state


def _in_sight(view: View, planet: int) -> bool:
    return view.phase is Phase.COUNT or (view.seat is not None and view.places[view.seat] == planet)


def _guessed_hand(view: View, seat: int, gift: int, rng: Random) -> Cargo:
    """A hold of the right size, with all that its seat has put on offer."""
    hand = plus(view.offer[0].cargo, some(gift)) if seat == view.turn else NOTHING
    for _ in range(view.held[seat] - sum(hand)):
        hand = plus(hand, some(rng.choice(KINDS)))
    return hand


def _guessed_cube(view: View, seat: int, rng: Random) -> Cube:
    cube = tuple(rng.choice(TILES) if view.round and rng.random() < 0.4 else NONE for _ in FACES)
    attaching = view.phase is Phase.ATTACH and seat == view.turn
    return fitted(cube, rng.choice(FACES), rng.choice(TILES)) if attaching else cube
