"""Whole matches between bots, for the arena and for a game's tuning to count things in."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import fsum, sqrt
from random import Random
from typing import Any

from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain, decide
from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.players import LEVELS
from tabletop.engine.rules import CHANCE, OVER, Move, OptionValue, Rules, parse
from tabletop.engine.words import listed

Policy = Callable[[Turn[Any]], str]
PLAIN: Mapping[str, Policy] = {
    "random": lambda turn: turn.rng.choice(turn.moves),
    "first": lambda turn: turn.moves[0],
    "last": lambda turn: turn.moves[-1],
}


@dataclass
class Outcome:
    """One match. `order` holds the entrant in each seat; `shares` and `thinking` go by seat."""

    order: list[int]
    shares: list[float] = field(default_factory=list)
    thinking: list[list[float]] = field(default_factory=list)
    steps: int = 0


def policy(game: Game, name: str) -> Policy:
    """An entrant by name: a level, one with more effort ("hard*10"), or a script."""
    level, _, effort = name.partition("*")
    if level in LEVELS and (name == level or effort.isdecimal()):
        return lambda turn: decide(game, level, replace(turn, effort=int(effort or 1)))
    scripts = {**PLAIN, **brain(game).scripts()}
    if name not in scripts:
        raise ValueError(f"unknown entrant {name!r}: choose {listed([*LEVELS, *scripts], 'or')}")
    return scripts[name]


def play(
    game: Game, policies: Sequence[Policy], options: Mapping[str, OptionValue], seed: int, number: int
) -> Outcome:
    """The match with this number. Each turn of the rotation draws from the same luck, to even it out."""
    return finish(game.rules(game.setup(len(policies), options)), policies, seed, number)


def finish(state: Rules[Any], policies: Sequence[Policy], seed: int, number: int) -> Outcome:
    """Play a state to its end, as `play` does, for a caller who wants to look at it afterwards."""
    seats = len(policies)
    outcome = Outcome([(seat + number) % seats for seat in range(seats)], thinking=[[] for _ in policies])
    luck, wits = Random(f"luck {seed} {number // seats}"), Random(f"wits {seed} {number}")
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            move = draw(state.odds(), luck)
        elif len(moves := sorted(state.moves())) == 1:
            move = moves[0]
        else:
            started = time.process_time()
            move = policies[outcome.order[seat]](Turn(state.view(seat), moves, wits))
            outcome.thinking[seat].append(time.process_time() - started)
            if move not in moves:
                raise RuntimeError(f"entrant {outcome.order[seat]} chose the illegal move {move!r}")
        state.step(move)
        outcome.steps += 1
    outcome.shares = state.result().shares()
    return outcome


def trial(game: Game, state: Rules[Any], entrants: Sequence[str], seed: int, number: int) -> list[Move]:
    """Play a state to its end, with the entrants seated in order. Returns the moves that were not forced."""
    made: list[Move] = []

    def noted(choose: Policy, turn: Turn[Any]) -> str:
        made.append(parse(choose(turn)))
        return made[-1].text

    finish(state, [partial(noted, policy(game, name)) for name in entrants], seed, number * len(entrants))
    return made


def interval(shares: Sequence[float]) -> tuple[float, float, float]:
    """The mean, and Wilson's 95% interval for it."""
    n, mean, z = len(shares), fsum(shares) / len(shares), 1.96
    middle = (mean + z * z / (2 * n)) / (1 + z * z / n)
    reach = z * sqrt(mean * (1 - mean) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return round(mean, 4), round(max(0.0, middle - reach), 4), round(min(1.0, middle + reach), 4)
