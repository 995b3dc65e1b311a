"""What a check is given, and how it fails."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.rules import OptionValue, Setup

MOST_STEPS = 20_000


class Flaw(AssertionError):
    """A game breaks a promise of the table."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Flaw(otherwise)


@dataclass(frozen=True)
class Case:
    """A game with a choice of seats and options."""

    game: Game
    players: int
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    revision: int | None = None  # by default, the latest

    def __str__(self) -> str:
        chosen = {**self.options, **({"revision": self.revision} if self.revision else {})}
        return "-".join([self.game.id, str(self.players), *(f"{k}={v}" for k, v in chosen.items())])

    @property
    def setup(self) -> Setup:
        return self.game.setup(self.players, self.options, self.revision)

    def match(self, seed: int = 0, moves: list[str] | None = None) -> Match:
        match = Match(self.game, self.players, self.options, seed, revision=self.revision)
        for move in moves or ():
            match.play(move)
        return match

    def random_play(self, seed: int = 0) -> Iterator[Match]:
        """One match of random play, yielded before its first step and after each."""
        match, rng = self.match(seed), Random(seed)
        for _ in range(MOST_STEPS):
            yield match
            if match.actor is None:
                return
            if not match.moves():  # not `expect`, which would spell out every step at every step
                raise Flaw(f"{match.actor} is to act but has no move, after {match.steps}")
            if match.actor == "chance":
                match.roll()
            else:
                match.play(rng.choice(match.moves()))
        raise Flaw(f"a random match has not ended after {MOST_STEPS:,} steps")

    def finished(self, seed: int = 0) -> Match:
        *_, match = self.random_play(seed)
        return match


@dataclass(frozen=True)
class Check:
    run: Callable[[Case], None]
    cases: Callable[[Game], list[Case]]

    @property
    def name(self) -> str:
        return self.run.__name__


def in_every_setup(run: Callable[[Case], None]) -> Check:
    """In every seat count, preset and revision, and with every value of every option at least once."""

    def cases(game: Game) -> list[Case]:
        changes = [dict(preset) for preset in (game.recommended, game.as_written) if preset]
        singles = [(name, value) for name, values in game.options.items() for value in values[1:]]
        changes += [dict([one]) for one in singles if not any(one in preset.items() for preset in changes)]
        varied = [Case(game, game.players[n % len(game.players)], change) for n, change in enumerate(changes)]
        older = [Case(game, game.players[-1], {}, revision) for revision in range(1, game.revision)]
        return [Case(game, players) for players in game.players] + varied + older

    return Check(run, cases)


def in_turn(way: int, ways: int) -> Callable[[Callable[[Case], None]], Check]:
    """For slow checks that share the set-ups out. Each also has the fewest seats."""

    def check(run: Callable[[Case], None]) -> Check:
        def cases(game: Game) -> list[Case]:
            every = enumerate(in_every_setup(run).cases(game))
            return [case for n, case in every if not n or n % ways == way]

        return Check(run, cases)

    return check


def once(run: Callable[[Case], None]) -> Check:
    """In a middling seat count, with the default options."""
    return Check(run, lambda game: [Case(game, game.players[len(game.players) // 2])])
