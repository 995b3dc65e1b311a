"""How strong a game's bots are: every figure in docs/bots.md, and the table that holds them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import pairwise
from random import Random
from typing import Any

from tabletop.bots.levels import brain
from tabletop.bots.network import FARMING, Duel
from tabletop.bots.trials import PLAIN, finish, interval, policy
from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS
from tabletop.engine.rules import Setup
from tabletop.lab.arena import Share, Standings, arena

RUNGS = ("random", *LEVELS)
CRAFTY = "crafty"
DUELS = "Bluffing duels"
OVER_RANDOM, OVER_LEVEL, OVER_OPENSPIEL, STUBBORN, CRAFTIEST = 0.6, 0.55, 0.55, 0.45, 0.5
SLOWEST_THOUGHT, ATTACKER = 1.0, 0.55
HEAT = 12  # the fewest matches in which a stubborn script can show that it is no threat
HEADINGS = (
    "Game",
    "Matches",
    "easy v random",
    "medium v easy",
    "hard v medium",
    "hard v OpenSpiel",
    "Best stubborn script v hard",
    "Crafty script v hard",
    "Best attacker v hard",
    "hard's p95, ms",
    "Steps a second",
)


@dataclass
class Row:
    """A game's line of the table, and what in it falls short."""

    cells: list[str]
    misses: list[str] = field(default_factory=list)

    def add(self, share: Share, holds: bool, lead: str = "") -> None:
        text = f"{lead}{100 * share.share:.1f} ({100 * share.low:.0f}–{100 * share.high:.0f})"
        if not holds:
            self.misses.append(f"{HEADINGS[len(self.cells)]}: {text}")
        self.cells.append(text if holds else f"**{text}**")

    def __str__(self) -> str:
        return f"| {' | '.join(self.cells)} |"


def measure(game: Game, matches: int | None = None, seed: int = 0, jobs: int | None = None) -> Row:
    """At the fewest seats that make a contest, one entrant against copies of the other."""
    matches = matches or brain(game).matches
    seats = game.fewest_rivals
    row = Row([game.id, str(matches)])

    def meet(one: str, others: str, times: int = matches) -> Standings:
        return arena(game.id, [one, *[others] * (seats - 1)], times, seed, jobs=jobs)

    if game.cooperative:
        tables = [meet(rung, rung) for rung in RUNGS]
        for lower, team in pairwise(table.entrants[0] for table in tables):
            row.add(team, team.share > lower.share, "wins ")
        hard = tables[-1].entrants[0]
        row.cells += ["", "", ""]
    else:
        for below, level in pairwise(RUNGS):
            hard = meet(level, below).entrants[0]
            row.add(hard, hard.share >= (OVER_RANDOM if below == "random" else OVER_LEVEL))
        if DUELS in game.kinds and find_spec("pyspiel"):
            share = meet("hard", f"openspiel:{max(hard.think_mean, hard.think_p95)}").entrants[0]
            row.add(share, share.share >= OVER_OPENSPIEL)
        else:
            row.cells.append("not run" if DUELS in game.kinds else "")
        scripts = brain(game).scripts()
        names = [name for name in (*PLAIN, *scripts) if name not in ("random", CRAFTY)]
        names = [name for name in names if not name.startswith(FARMING)]
        heats = [meet(name, "hard", min(matches, max(HEAT, matches // 10))).entrants[0] for name in names]
        leader = max(heats, key=lambda heat: heat.share)
        finals = [meet(heat.name, "hard") for heat in heats if heat is leader or heat.high > STUBBORN]
        best = max((final.entrants[0] for final in finals), key=lambda script: script.share)
        row.add(best, best.share <= STUBBORN, f"{best.name} ")
        if CRAFTY in scripts:
            crafty = meet(CRAFTY, "hard").entrants[0]
            row.add(crafty, crafty.share <= CRAFTIEST)
        else:
            row.cells.append("")
    if attackers := _attackers(game, meet, 2 * matches, seed):
        worst = max(attackers, key=lambda attacker: attacker.share)
        row.add(worst, worst.share <= ATTACKER, f"{worst.name} ")
    else:
        row.cells.append("not run" if DUELS in game.kinds else "")
    if hard.think_p95 > SLOWEST_THOUGHT:
        row.misses.append(f"hard thinks for {hard.think_p95:.2f} s")
    row.cells += [f"{1000 * hard.think_p95:.1f}", f"{round(steps_a_second(game), -3):,.0f}"]
    return row


def attacked(game: Game) -> dict[str, Setup]:
    """The ways to set a duel up that each get a learnt attacker, by the attacker's name."""
    setups = {"learnt": game.setup(2, {})}
    if game.revision > 1:
        setups["learnt, revision 1"] = game.setup(2, {}, 1)
    if game.recommended:
        setups["learnt, recommended"] = game.setup(2, game.recommended)
    return setups


def _attackers(
    game: Game, meet: Callable[[str, str, int], Standings], matches: int, seed: int
) -> list[Share]:
    """A duel's learnt ones, and the game's scripts. Without numpy a duel has none, lest it seem safe."""
    own, learnt = brain(game), []
    if isinstance(own, Duel):
        if not find_spec("numpy"):
            return []
        learnt = [_learnt(own, name, setup, matches, seed) for name, setup in attacked(game).items()]
    return learnt + [
        meet(name, "hard", matches).entrants[0] for name in own.scripts() if name.startswith(FARMING)
    ]


def _learnt(duel: Duel[Any, Any], name: str, setup: Setup, matches: int, seed: int) -> Share:
    """What a best response to `hard`, learnt from play, takes from it."""
    from tabletop.lab import selfplay  # late, as it needs numpy

    pair = selfplay.attacker(duel, setup, seed), policy(duel.game, "hard")
    played = (finish(duel.game.rules(setup), pair, seed, number) for number in range(matches))
    return Share(name, *interval([one.shares[one.order.index(0)] for one in played]))


def steps_a_second(game: Game, seconds: float = 1) -> float:
    """Random play through the public `Match`, in processor time."""
    rng, steps, began = Random(0), 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        match = Match(game, seed=steps)
        while (actor := match.actor) is not None:
            if actor == "chance":
                match.roll()
            else:
                match.play(rng.choice(match.moves()))
            steps += 1
    return steps / spent


def heading() -> Iterator[str]:
    yield str(Row(list(HEADINGS)))
    yield "|---" * len(HEADINGS) + "|"


def updated(page: str, rows: Sequence[Row]) -> str:
    """A Markdown page with these rows in place of its table's rows for the same games."""
    lines, (title, _) = page.splitlines(), heading()
    if title not in lines:
        raise ValueError("it has no table of the ladder to update")
    start = lines.index(title) + 2
    stop = next((n for n in range(start, len(lines)) if not lines[n].startswith("|")), len(lines))
    by_game = {line.split()[1]: line for line in [*lines[start:stop], *map(str, rows)]}
    lines[start:stop] = sorted(by_game.values())
    return "\n".join(lines) + "\n"
