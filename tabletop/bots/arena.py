"""Bots against bots: many matches, seats rotated, on all cores."""

import multiprocessing
import os
import re
import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.util import find_spec
from math import sqrt
from random import Random
from typing import Any

from tqdm import tqdm

from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain, decide
from tabletop.engine.catalog import Game, find
from tabletop.engine.chance import draw
from tabletop.engine.players import LEVELS
from tabletop.engine.rules import CHANCE, OVER, OptionValue, Rules
from tabletop.engine.words import listed

Policy = Callable[[Turn[Any]], str]
PLAIN: Mapping[str, Policy] = {
    "random": lambda turn: turn.rng.choice(turn.moves),
    "first": lambda turn: turn.moves[0],
    "last": lambda turn: turn.moves[-1],
}


@dataclass(frozen=True)
class Share:
    """A share of the wins, with its 95% interval."""

    name: str
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Entrant(Share):
    """An entrant's share, and the processor seconds that it took over a move with a choice in it."""

    think_mean: float
    think_p95: float


@dataclass(frozen=True)
class Standings:
    game: str
    matches: int
    entrants: list[Entrant]
    seats: list[Share]
    length: dict[str, float]  # steps in a match: median, mean and most


@dataclass
class Outcome:
    """One match. `order` holds the entrant in each seat; `shares` and `thinking` go by seat."""

    order: list[int]
    shares: list[float] = field(default_factory=list)
    thinking: list[list[float]] = field(default_factory=list)
    steps: int = 0


def policy(game: Game, name: str, seats: int = 2) -> Policy:
    """An entrant by name: a level, one with more effort ("hard*10"), a script, or "openspiel:SECONDS"."""
    if re.fullmatch(r"openspiel:\d+(\.\d+)?(e-\d+)?", name):
        if not find_spec("pyspiel"):
            raise ValueError("the entrant openspiel needs the package open_spiel: install tabletop[ladder]")
        from tabletop.bots.openspiel import ismcts

        return partial(ismcts, game, seats, float(name.partition(":")[2]))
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


def arena(
    game_id: str,
    names: Sequence[str],
    matches: int,
    seed: int = 0,
    options: Mapping[str, OptionValue] | None = None,
    jobs: int | None = None,
) -> Standings:
    """Play the entrants against each other. The same seed gives the same shares on any number of cores."""
    game = find(game_id)
    game.setup(len(names), options)
    for name in names:
        policy(game, name)
    one = partial(_play_named, game_id, tuple(names), dict(options or {}), seed)
    watched = partial(tqdm, total=matches, desc=game_id, unit="match", leave=False, disable=None)
    jobs = min(jobs or os.cpu_count() or 1, matches)
    if jobs == 1:
        return standings(game_id, names, watched(map(one, range(matches))))
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        return standings(game_id, names, watched(pool.map(one, range(matches), chunksize=matches // 100 + 1)))


def standings(game_id: str, names: Sequence[str], outcomes: Iterable[Outcome]) -> Standings:
    """Sum some matches up."""
    played = list(outcomes)
    if find(game_id).cooperative:  # each has the whole of the team's win
        played = [replace(one, shares=[float(any(one.shares))] * len(names)) for one in played]
    entrants = []
    for entrant, name in enumerate(names):
        places = [(outcome, outcome.order.index(entrant)) for outcome in played]
        times = sorted(seconds for outcome, seat in places for seconds in outcome.thinking[seat]) or [0.0]
        share = interval([outcome.shares[seat] for outcome, seat in places])
        thinking = round(statistics.fmean(times), 5), round(times[int(0.95 * len(times))], 5)
        entrants.append(Entrant(name, *share, *thinking))
    seats = [
        Share(f"seat {seat}", *interval([outcome.shares[seat] for outcome in played]))
        for seat in range(len(names))
    ]
    steps = [outcome.steps for outcome in played]
    length = {
        "median": statistics.median(steps),
        "mean": round(statistics.fmean(steps), 1),
        "most": max(steps),
    }
    return Standings(game_id, len(played), entrants, seats, length)


def interval(shares: Sequence[float]) -> tuple[float, float, float]:
    """The mean, and Wilson's 95% interval for it."""
    n, mean, z = len(shares), statistics.fmean(shares), 1.96
    middle = (mean + z * z / (2 * n)) / (1 + z * z / n)
    reach = z * sqrt(mean * (1 - mean) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return round(mean, 4), round(max(0.0, middle - reach), 4), round(min(1.0, middle + reach), 4)


def _play_named(
    game_id: str, names: Sequence[str], options: Mapping[str, OptionValue], seed: int, number: int
) -> Outcome:
    game = find(game_id)
    return play(game, [policy(game, name, len(names)) for name in names], options, seed, number)
