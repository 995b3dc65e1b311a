"""The coach: which of a seat's decisions cost it most, judged only by what it knew at the time.

A move that `hard` would also make is no mistake. Any other is a suspect, and is played on against
`hard`'s favourite. The suspects are sifted in heats, and the last few are judged on fresh playouts, since the
luckiest of many always looks better than it is.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import hypot
from random import Random

from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain, decide
from tabletop.bots.playouts import Budget, Decision, Estimate, Playouts, Seen
from tabletop.bots.reasons import SURE, plainly
from tabletop.engine.match import Match
from tabletop.engine.rules import CHANCE, parse

RECALL = 6  # steps before a decision that a belief must explain
OPINIONS, LAST_OPINIONS = 6, 30  # asked of `hard` unless it agrees sooner: at first, and before a verdict
CHART, HEAT, FINAL = 1.5, 1.5, 3.5  # seconds of work, at the brain's pace
POINTS, FINALISTS, FEWEST_PLAYOUTS, MOST_PLAYOUTS = 16, 5, 30, 600
SMALLEST_LOSS, SMALLEST_FALL = 0.03, 0.25


@dataclass(frozen=True)
class Moment:
    """A costly decision: after `step` steps, `played` lost so much chance of winning against `better`."""

    step: int
    played: str
    better: str
    loss: float
    why: str


@dataclass
class Report:
    """As far as the work has come. `chances` go by step; `luck` is a fall between two of them."""

    done: float = 0
    chances: dict[int, float] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)
    luck: tuple[int, int] | None = None


def review(match: Match, seat: int) -> list[Moment]:
    """The seat's costly moments, the worst first."""
    *_, report = reports(match, seat, chart=False)
    return report.moments


def reports(
    match: Match, seat: int, chart: bool = True, effort: float = 1, wanted: Callable[[], bool] = lambda: True
) -> Iterator[Report]:
    """One report, again and again as it grows."""
    if seat is None:
        raise ValueError("a review is for a seat, not for an onlooker")
    match._check_seat(seat)
    game, report, chosen, steps = match.game, Report(), decisions(match, seat), match.steps
    second, chances = brain(game).pace * effort, dict[int, Estimate]()
    playouts, points = Playouts(game, wanted), list(chosen)[:: len(chosen) // POINTS + 1] if chart else []

    def estimate(trials: Iterator[float]) -> Generator[Report, None, Estimate]:
        """It reports after each second of work, since a worker that is long silent is taken to hang."""
        found, told = [], playouts.work
        for one in trials:
            found.append(one)
            if playouts.work - told > brain(game).pace:
                told = playouts.work
                yield report
        return Estimate.of(found)

    def preferred(step: int, most: int) -> Generator[Report, None, str]:
        """`hard`'s favourite move; or nothing, if it ever makes the one that was played."""
        turn, opinions = Turn(chosen[step].view, chosen[step].moves, Random(0)), Counter[str]()
        for asked in range(1, most + 1):
            if (opinion := decide(game, "hard", turn)) == steps[step][1]:
                return ""
            opinions[opinion] += 1
            if asked % OPINIONS == 0:
                yield report
        return opinions.most_common(1)[0][0]

    for step in reversed(points):  # the short playouts first
        budget = Budget(CHART * second / len(points), FEWEST_PLAYOUTS // 2 + 1, MOST_PLAYOUTS // 3)
        chances[step] = yield from estimate(playouts.wins(chosen[step], budget))
        report.chances[step], report.done = chances[step].mean, report.done + 0.2 / len(points)
        yield report
    suspects: dict[int, str] = {}
    for step in chosen:
        if better := (yield from preferred(step, OPINIONS)):
            suspects[step] = better
        report.done += 0.2 / len(chosen)
        yield report
    playouts, leads = Playouts(game, wanted), dict.fromkeys(suspects, 0.0)
    for heat in (1, 2):
        for step in leads if len(leads) > FINALISTS else ():
            budget = Budget(HEAT * second / len(leads), 4 * heat, MOST_PLAYOUTS)
            lead = yield from estimate(playouts.leads(chosen[step], suspects[step], steps[step][1], budget))
            leads[step], report.done = leads[step] + heat * lead.mean, report.done + 0.15 / len(leads)
            yield report
        kept = max(FINALISTS, len(leads) // 3) if heat == 1 else FINALISTS
        leads = dict(sorted(leads.items(), key=lambda lead: -lead[1])[:kept])
    spare = max(FINAL * second, (FINAL + 2 * HEAT) * second - playouts.work)
    for step in leads:
        decision, played, better = chosen[step], steps[step][1], suspects[step]
        budget = Budget(spare / len(leads), FEWEST_PLAYOUTS, MOST_PLAYOUTS)
        lead = yield from estimate(playouts.leads(decision, better, played, budget))
        sure = lead.mean > max(SMALLEST_LOSS, SURE * lead.error)
        if sure and (yield from preferred(step, LAST_OPINIONS)):
            trial = f"Played on from what you knew, it wins about {lead.mean:.0%} more matches."
            moment = Moment(
                step, played, better, round(lead.mean, 3), plainly(game, decision, better) or trial
            )
            report.moments = sorted([*report.moments, moment], key=lambda one: -one.loss)
        report.done += 0.29 / len(leads)
        yield report
    report.done, report.luck = 1, _bad_luck(chances, [step for step, lead in leads.items() if lead >= 0])
    yield report


def decisions(match: Match, seat: int) -> dict[int, Decision]:
    """By step, each choice that the seat had. The coach looks at nothing else but its own moves."""
    state, found, lately = match.game.rules(match._setup), {}, list[Seen]()
    for step, (_, move) in enumerate(match.steps):
        view = state.view(seat)
        if state.actor == seat and len(moves := sorted(state.moves())) > 1:
            found[step] = Decision(view, moves, lately[-RECALL:])
        open_luck = state.actor == CHANCE and parse(move).verb not in state.secret_verbs
        lately.append(Seen(view, move if open_luck or state.actor == seat else None))
        state.step(move)
    return found


def _bad_luck(chances: dict[int, Estimate], doubted: list[int]) -> tuple[int, int] | None:
    """The steepest sure fall in the chance of winning that no doubtful move lies within."""
    falls = {
        (start, end): before.mean - after.mean
        for (start, before), (end, after) in pairwise(sorted(chances.items()))
        if before.mean - after.mean > max(SMALLEST_FALL, (SURE + 1) * hypot(before.error, after.error))
        and not any(start <= step < end for step in doubted)
    }
    return max(falls, key=falls.__getitem__, default=None)
