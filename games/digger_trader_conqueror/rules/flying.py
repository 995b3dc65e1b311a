"""The rules of the Move action, and of the fights that a landing may start."""

from abc import ABC

from tabletop.engine import CHANCE, Move, Pace, who
from tabletop.engine.words import count

from .cargo import cargo_of, cargo_words
from .equipment import NAMES, NONE, SCANNER, fitted, strength
from .planets import PLANETS
from .space import Space
from .view import Phase


class Flying(Space, ABC):
    def _fly(self, planet: int) -> None:
        seat, hosts = self.turn, self.crew(planet)
        self.remember(seat, self.here)
        for other in self.crew(self.here):
            self.glimpse(other, seat)
        self.places[seat], self.plans[seat] = planet, ""
        self.tell(f"{who(seat)} lands on {PLANETS[planet]}.", cue="land")
        self.describe(seat, planet)
        self.whisper(hosts, self.cube_line(seat), pace=Pace.BRISK)
        if SCANNER in self.cubes[seat]:
            beyond = (planet + 1) % len(self.planets)
            self.remember(seat, beyond)
            self.whisper(seat, f"{who(seat)}’s scanner sweeps {PLANETS[beyond]}.")
            self.describe(seat, beyond)
        self.meetings = (*((seat, host) for host in hosts), *((host, seat) for host in hosts))
        self._next_meeting()

    def _next_meeting(self) -> None:
        self.rolls = ()
        if self.meetings:
            self._go(Phase.MEET, self.meetings[0][0])
        else:
            self._next_action()

    def _on_peace(self, _: Move) -> None:
        seat, other = self.meetings[0]
        self.tell(f"{who(seat)} leaves {who(other)} in peace.")
        self.meetings = self.meetings[1:]
        self._next_meeting()

    def _on_fight(self, _: Move) -> None:
        seat, other = self.meetings[0]
        if self.spurned[seat] == other:
            self.spurned[seat] = NONE
        self._go(Phase.ROLL, CHANCE)
        self.tell(f"{who(seat)} attacks {who(other)}!", cue="attack")

    def _on_roll(self, move: Move) -> None:
        seat, before = self.meetings[0][len(self.rolls)], self.rolls
        for shown, pips in enumerate(move.numbers, 1):
            self.rolls = (*before, tuple(number - 1 for number in move.numbers[:shown]))
            tile = self.cubes[seat][pips - 1]
            again = ", and rolls again" if shown < len(move.numbers) else ""
            self.locally(
                f"{who(seat)} rolls {pips}{f' with a {NAMES[tile]}' * (tile != NONE)}{again}.", "", Pace.SLOW
            )
        if len(self.rolls) < 2:
            return
        first, second = self._strengths()
        if first == second:
            self.locally(
                f"{first} against {second}: a tie changes nothing.", "The fight is a tie.", Pace.SLOW
            )
            self._end_fight()
            return
        winner, loser = self.meetings[0][:: 1 if first > second else -1]
        self._go(Phase.SPOILS, winner)
        words = f"{who(winner)} beats {who(loser)}"
        self.locally(f"{words}, {max(first, second)} to {min(first, second)}.", f"{words}.", Pace.SLOW, "hit")

    def _strengths(self) -> tuple[int, int]:
        (first, second), (one, two) = (self.cubes[s] for s in self.meetings[0]), (r[-1] for r in self.rolls)
        return strength(first, one, second[two]), strength(second, two, first[one])

    def _outcome(self) -> tuple[int, int]:
        """The looter and the looted."""
        return self.other, sum(self.meetings[0]) - self.other

    def _on_loot(self, _: Move) -> None:
        self.other = self.actor
        self._go(Phase.SEIZE, CHANCE)
        self.tell(f"{who(self.other)} breaks into the hold.", Pace.BRISK)

    def _on_seize(self, move: Move) -> None:
        (winner, loser), loot = self._outcome(), cargo_of(move.words)
        self._hand_over(loser, winner, loot)
        words = f"{who(winner)} loots %s from {who(loser)}."
        self.whisper((winner, loser), words % cargo_words(loot), words % count(sum(loot), "resource"))
        self._end_fight()

    def _on_wreck(self, move: Move) -> None:
        loser, face = sum(self.meetings[0]) - self.actor, move.numbers[0]
        words, tile = f"{who(self.actor)} wrecks {who(loser)}’s %s.", self.cubes[loser][face - 1]
        self.cubes[loser] = fitted(self.cubes[loser], face - 1, NONE)
        self.locally(words % f"{NAMES[tile]} on face {face}", words % "equipment")
        self._end_fight()

    def _end_fight(self) -> None:
        pair, self.other = set(self.meetings[0]), NONE
        self.meetings = tuple(meeting for meeting in self.meetings if set(meeting) != pair)
        self._next_meeting()
