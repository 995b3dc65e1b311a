"""Bots against bots: many matches, seats rotated, on all cores."""

import multiprocessing
import os
import re
import signal
import statistics
import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec

from tqdm import tqdm

from tabletop.bots.trials import Outcome, Policy, interval, play, policy
from tabletop.engine.catalog import Game, find
from tabletop.engine.rules import OptionValue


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


def entrant(game: Game, name: str, seats: int = 2) -> Policy:
    """Any `policy`, or "openspiel:SECONDS"."""
    if not re.fullmatch(r"openspiel:\d+(\.\d+)?(e-\d+)?", name):
        return policy(game, name)
    if not find_spec("pyspiel"):
        raise ValueError("the entrant openspiel needs the package open_spiel: install tabletop[ladder]")
    from tabletop.lab.openspiel import ismcts

    return partial(ismcts, game, seats, float(name.partition(":")[2]))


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
    game_id = game.id
    game.setup(len(names), options)
    for name in names:
        entrant(game, name)
    one = partial(_play_named, game_id, tuple(names), dict(options or {}), seed)
    watched = partial(tqdm, total=matches, desc=game_id, unit="match", leave=False, disable=None)
    jobs = min(jobs or os.cpu_count() or 1, matches)
    if jobs == 1:
        return standings(game_id, names, watched(map(one, range(matches))))
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        return standings(game_id, names, watched(pool.map(one, range(matches), chunksize=matches // 100 + 1)))
    finally:
        pool.shutdown(cancel_futures=True)


def standings(game_id: str, names: Sequence[str], outcomes: Iterable[Outcome]) -> Standings:
    """Sum some matches up."""
    played = list(outcomes)
    if find(game_id).cooperative:  # each has the whole of the team's win
        played = [replace(one, shares=[float(any(one.shares))] * len(names)) for one in played]
    entrants = []
    for number, name in enumerate(names):
        places = [(outcome, outcome.order.index(number)) for outcome in played]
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


def _end_with_parent() -> None:
    """A worker ends when the arena does, however that is killed, and says nothing at Ctrl+C."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


def _play_named(
    game_id: str, names: Sequence[str], options: Mapping[str, OptionValue], seed: int, number: int
) -> Outcome:
    game = find(game_id)
    return play(game, [entrant(game, name, len(names)) for name in names], options, seed, number)
