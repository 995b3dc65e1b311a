"""Where everything is, and who knows of it."""

from tabletop.engine import CHANCE, Pace, Rules, Setup, who

from .cargo import NOTHING, Cargo, minus, plus
from .equipment import BARE, NONE, cube_words
from .planets import PLANETS, Planet, planets_for
from .view import NO_OFFER, Glimpse, Lot, Phase, Report, View

START: Cargo = (1, 1, 1)


class Position(Rules[View]):
    """The data that the phases work on, with the fields that `View` describes."""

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
        self.acted = False  # the action under way is over; never so between steps
        self.offer: tuple[Lot, ...] = NO_OFFER
        self.meetings: tuple[tuple[int, ...], ...] = ()
        self.loose: tuple[tuple[int, ...], ...] = ()
        self.rolls: tuple[tuple[int, ...], ...] = ()

    @property
    def here(self) -> int:
        """The planet of the seat in turn."""
        return self.places[self.turn]

    def go(self, phase: Phase, actor: int) -> None:
        self.phase, self.actor = phase, actor

    def hand_over(self, giver: int, taker: int, cargo: Cargo) -> None:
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
        return f"{who(seat)}’s cube carries {cube_words(self.cubes[seat])}."
