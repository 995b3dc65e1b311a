"""A match: a list of steps, and the state that they add up to."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, Literal, Self

import msgspec

from tabletop.engine.catalog import Game, find
from tabletop.engine.chance import draw
from tabletop.engine.facts import named
from tabletop.engine.rules import CHANCE, OVER, OptionValue, Result, parse
from tabletop.engine.story import Story
from tabletop.engine.words import listed

Actor = int | Literal["chance"]
Step = tuple[Actor, str]


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The match is as it was."""


class Match:
    """One match of one game. `seed` fixes what `roll` draws; `revision` picks older rules."""

    def __init__(
        self,
        game: str | Game,
        players: int | None = None,
        options: Mapping[str, OptionValue] | None = None,
        seed: int | None = None,
        *,
        revision: int | None = None,
    ) -> None:
        self.game = game if isinstance(game, Game) else find(game)
        self._setup = self.game.setup(players, options, revision)
        self._state = self.game.rules(self._setup)
        self._rng = Random(seed)
        self._steps: list[Step] = []
        self._legal: list[str] | None = None
        self._story: Story | None = None
        self._loaded: Mapping[str, Any] = {}  # the keys of the file that it came from, for `save` to keep

    def __copy__(self) -> Self:
        """A match that goes on by itself, and would draw the same luck."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._state, twin._rng, twin._steps = self._state.copy(), copy(self._rng), self.steps
        twin._legal = twin._story = None
        return twin

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._setup.players

    @property
    def options(self) -> dict[str, OptionValue]:
        """The value of every option."""
        return dict(self._setup.options)

    @property
    def revision(self) -> int:
        """The edition of the rules that this match is played by."""
        return self._setup.revision

    @property
    def actor(self) -> Actor | None:
        """The seat to act, "chance", or None when the match is over."""
        actor = self._state.actor
        return actor if actor >= 0 else "chance" if actor == CHANCE else None

    @property
    def steps(self) -> list[Step]:
        """The (actor, move) pairs so far."""
        return self._steps.copy()

    @property
    def result(self) -> Result | None:
        """The winners and the scores, or None while the match goes on."""
        if self._state.actor != OVER:
            return None
        result = self._state.result()
        return replace(result, why=named(result.why, self._seat_names()))

    def moves(self) -> list[str]:
        """The legal moves, sorted."""
        if self._legal is None:
            state = self._state
            self._legal = sorted(state.moves() if state.actor >= 0 else self.odds())
        return self._legal.copy()

    def odds(self) -> dict[str, int]:
        """At a chance step, each move with its weight. At any other step, nothing."""
        return dict(self._state.odds()) if self._state.actor == CHANCE else {}

    def play(self, move: str) -> None:
        """Make one step, a seat's or chance's."""
        if move not in (self._legal or self.moves()):
            raise IllegalMove(self._refusal(move))
        state = self._state
        actor, self._legal = state.actor, None
        state.play(parse(move))  # first, so that a step at which a game fails is never saved
        self._steps.append((actor if actor >= 0 else "chance", move))

    def roll(self) -> str:
        """Make one chance step, drawn at random, and return it."""
        state = self._state
        if state.actor != CHANCE:
            raise IllegalMove("the match is over" if state.actor == OVER else f"seat {state.actor} is to act")
        move = draw(state.odds(), self._rng)
        self._legal = None
        state.play(parse(move))
        self._steps.append(("chance", move))
        return move

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat knows, as plain JSON data. `None` is an onlooker."""
        self._check_seat(seat)
        names = self._seat_names()
        return {
            "game": self.game.id,
            "revision": self.revision,
            "players": self.players,
            "options": self.options,
            "seat": seat,
            "actor": self.actor,
            "moves": self.moves() if seat == self._state.actor else [],
            "table": msgspec.json.decode(msgspec.json.encode(self._state.view(seat))),
            "log": [named(fact.text, names) for fact in self._told().log(seat)],
        }

    # The rest is for the engine's own modules.

    def _told(self) -> Story:
        """The story of the match, brought up to date."""
        if self._story is None:
            self._story = Story(self.game.rules(self._setup))
        self._story.read(move for _, move in self._steps[self._story.steps :])
        return self._story

    def _rewind(self, steps: int) -> None:
        """Keep only the first steps."""
        del self._steps[steps:]
        self._state = self.game.rules(self._setup)
        self._legal = self._story = None
        for _, move in self._steps:
            self._state.step(move)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise ValueError(f"there is no seat {seat!r}: the seats are 0 to {self.players - 1}")

    def _seat_names(self) -> list[str]:
        return [f"Seat {seat}" for seat in range(self.players)]

    def _refusal(self, move: object) -> str:
        if self.actor is None:
            return f"{move!r} cannot be played: the match is over"
        legal = self.moves()
        offer = listed(legal if len(legal) <= 8 else [*legal[:6], f"{len(legal) - 6} others"], "or")
        actor = "chance" if self.actor == "chance" else f"seat {self.actor}"
        return f"{move!r} is not legal: {actor} may play {offer}"
