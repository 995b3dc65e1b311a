"""Bots for City in Revolt.

`easy` goes back to the same district, is often loud for the extra die, and spends its spies freely.
`medium` mixes by rules of thumb: the quietest clue, and districts as likely as their revolt is costly.
`hard` solves each night as a small game (night.py), whose prizes are the solved worths of the morning after
(prospects.py). It leans that mix against a rival whose picks fit some habit (reading.py).
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from tabletop.bots import Turn
from tabletop.bots.network import Duel
from tabletop.bots.solver import Valued
from tabletop.bots.theories import shares
from tabletop.engine import parse
from tabletop.engine.chance import draw

from ..rules import IMPERIAL, NOWHERE, RADICAL, Phase, State, View, suspects
from ..rules.city import AXIS, BLANK, DISTRICTS, NUMBER, PEOPLE, Symbols, fitting, members, name, raidable
from . import sight
from .night import Plan, Solved, Sortie, solve
from .prospects import Position, prospects
from .reading import Reading, picks
from .reasons import reason
from .solving import solved

ITERATIONS = 50
EASY_RETURNS, EASY_IS_LOUD, EASY_SPIES = 0.4, 0.3, 0.25


def _added(view: View, seat: int) -> str:
    """The clue that a seat has shown beyond the opening ones, if any."""
    return next((clue for clue in view.clues[seat] if clue and clue not in view.opening), "")


def _by_plan(view: View, plan: Plan) -> str:
    """The plan's next move, or none if the night has gone another way."""
    if view.phase is Phase.AGITATE:
        return f"agitate {name(plan.target)}"
    if plan.target != view.picks[RADICAL] or fitting(plan.opening) & ~fitting(view.opening):
        return ""
    if view.phase is Phase.REPLY:
        return f"show {plan.reply(_added(view, IMPERIAL))}" if plan.opening == view.opening else ""
    # Of two clues the people's goes first, so that the order tells nothing.
    due = sorted(set(plan.opening) - {*view.opening, ""}, key=lambda clue: (AXIS[clue] != PEOPLE, clue))
    return f"show {due[0]}" if due else "done"


def _by_sortie(view: View, sortie: Sortie) -> str:
    if view.phase is Phase.SUSPECT:
        return "pass" if sortie.suspect == NOWHERE else f"suspect {name(sortie.suspect)}"
    if sortie.suspect != view.picks[IMPERIAL]:
        return ""
    if view.phase is Phase.ATTACK:
        return sortie.move
    if view.phase is Phase.PROBE:
        return sortie.probe and f"show {sortie.probe}"
    if sortie.probe != _added(view, IMPERIAL):
        return ""
    return "strike" if sortie.strikes(_added(view, RADICAL)) else "withdraw"


def _night(turn: Turn[View]) -> dict[Symbols, Solved]:
    return solve(Position.of(turn.view), max(2, int(ITERATIONS * turn.effort)), prospects)


def _by_a_copy(turn: Turn[View]) -> str:
    """The best reply to the mix that a copy of `hard` would play tonight, its lean included."""
    view, night, copy = turn.view, _night(turn), Reading(replace(turn.view, actor=1 - turn.seat))
    if turn.seat == RADICAL:
        ways = []
        for part in night.values():
            gains = part.hunt.gains([*shares(copy.sorties(part)).values()])
            ways += [(gain, _by_plan(view, one)) for one, gain in zip(part.hunt.plans, gains, strict=True)]
    else:
        hunt, mix = night[view.opening].hunt, copy.plans(night)
        losses = hunt.losses([mix[plan] for plan in hunt.plans])
        ways = [(-loss, _by_sortie(view, one)) for one, loss in zip(hunt.sorties, losses, strict=True)]
    return max(way for way in ways if way[1])[1]


def _by_thumb(habit: str, turn: Turn[View], loud: float = 0.0, spies: float = 0.0) -> str:
    """Pick by one habit. Show the people's clue, at times another; raid if possible, at times infiltrate."""
    view, rng, seat = turn.view, turn.rng, turn.seat
    open_ = raidable(view.revolts, view.soldiers)
    last = NUMBER.get(view.past[-1].clues[seat], NOWHERE) if view.past else NOWHERE
    match view.phase:
        case Phase.AGITATE:
            return f"agitate {name(draw(picks(habit, members(view.calm), open_, last), rng))}"
        case Phase.CLUES if view.opening == BLANK:
            return f"show {DISTRICTS[view.picks[seat]][PEOPLE]}"
        case Phase.CLUES:
            return (
                rng.choice([move for move in turn.moves if move != "done"]) if rng.random() < loud else "done"
            )
        case Phase.SUSPECT if choices := members(
            suspects(view.opening, view.revolts, view.spies, view.soldiers)
        ):
            return f"suspect {name(draw(picks(habit, choices, open_, last), rng))}"
        case Phase.ATTACK if len(turn.moves) > 1:
            return "infiltrate" if rng.random() < spies else "raid"
        case Phase.STRIKE:
            return "strike" if fitting(view.clues[RADICAL]) >> view.picks[seat] & 1 else "withdraw"
    return rng.choice(turn.moves)


class GameBrain(Duel[State, View], Valued):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits = 10
    stakes = 0.4
    pace = 100_000

    def easy(self, turn: Turn[View]) -> str:
        habit = "again" if turn.rng.random() < EASY_RETURNS else "even"
        return _by_thumb(habit, turn, EASY_IS_LOUD, EASY_SPIES)

    def medium(self, turn: Turn[View]) -> str:
        return _by_thumb("both", turn)

    def hard(self, turn: Turn[View]) -> str:
        """A night takes several moves. Each is drawn from the ways that fit the moves made so far."""
        view, night, reading = turn.view, _night(turn), Reading(turn.view)
        if turn.seat == RADICAL:
            ways = [(_by_plan(view, plan), share) for plan, share in reading.plans(night).items()]
        else:
            ways = [(_by_sortie(view, one), n) for one, n in reading.sorties(night[view.opening]).items()]
        moves, weights = zip(*(way for way in ways if way[0]), strict=True)
        return str(turn.rng.choices(moves, weights)[0])

    def values(self) -> Mapping[str, str]:
        return solved(int(self.game.options["goal"][0]))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def crafty(turn: Turn[View]) -> str:
            """Mixed and quiet, but loud where the Imperial has nothing left that could get there."""
            view = turn.view
            target = view.picks[RADICAL]
            safe = target >= 0 and not suspects(BLANK, view.revolts, view.spies, view.soldiers) >> target & 1
            return _by_thumb("both" if view.spies else "safe", turn, loud=safe)

        return {
            "always-loud": partial(_by_thumb, "both", loud=1.0),
            "always-spy": partial(_by_thumb, "both", spies=1.0),
            "always-gates": partial(_by_thumb, "gates"),
            "always-again": partial(_by_thumb, "again"),
            "crafty": crafty,
            "farm-copy": _by_a_copy,
        }
