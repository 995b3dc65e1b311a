"""The bots of Stained Glass.

`easy` sets whichever die scores most at once, and never thinks of the cells beside it. `medium` keeps its
window fillable and works toward the best paying aim, with a tool when it is stuck. `hard` plans for all three
aims and weighs every tool in every turn. It plays its best few moves on to the end of the round, and late in
the match to the count, with the rivals' secret colours read from their windows.
"""

from collections.abc import Callable, Mapping
from math import exp
from random import Random

from tabletop.bots import Lookahead, Turn, prospects
from tabletop.engine import OVER

from ..rules import State
from ..rules.aims import AIMS, secret_pips
from ..rules.dice import COLOURS, DICE
from ..rules.patterns import PATTERNS
from ..rules.view import HIDDEN, ROUNDS, Phase, View
from ..rules.window import CELLS, Window
from .outlook import outlook
from .planner import SAVING, Planner
from .reasons import reason

TRIED, CELLS_TRIED, CLOSE = 8, 2, 4.0  # moves played on from; cells for one die; points behind the best
PLAYED_OUT = 3  # the last rounds, from which play goes on to the count
ROUND_WORK, END_WORK = 300, 1500
SPREAD = 2.0  # the doubt in a final score, in points; turns to come add to it
TELLING = 3.0  # a colour with so many fewer pips is e times less likely to be the secret one
TOKEN = 1.3  # points, when choosing a pattern


class GameBrain(Lookahead[State, View]):
    pace = 8_000

    def easy(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.PATTERN:
            return f"pattern {view.offers[0]}"
        if view.phase is not Phase.TURN:
            return self.medium(turn)
        window, colour = view.windows[turn.seat], view.colours[turn.seat]

        def at_once(move: str) -> float:
            after = window.put(DICE[move[4:-3]], CELLS.index(move[-2:]))
            return outlook(after, view.aims, colour, 0) + turn.rng.random()

        return max(_sets(turn), key=at_once, default="pass")

    def medium(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.PATTERN:
            return f"pattern {view.offers[1]}"
        aim = max(view.aims, key=lambda aim: AIMS[aim].points)
        planner = Planner(view, turn.seat, (aim,), view.colours[turn.seat], turn.rng)
        if view.phase is Phase.TURN and (view.drafted or _sets(turn)):
            return max(["pass", *_sets(turn)], key=planner.worth)
        return max(turn.moves, key=planner.worth)

    def shortlist(self, turn: Turn[View]) -> list[str]:
        """The moves that look best, but no die in so many cells that it crowds the other dice out."""
        view, colour = turn.view, turn.view.colours[turn.seat]
        if view.phase is Phase.PATTERN:
            return [f"pattern {max(view.offers, key=lambda name: _promise(name, view.aims, colour))}"]
        planner = Planner(view, turn.seat, view.aims, colour, turn.rng)
        worths = {move: planner.worth(move) for move in turn.moves}
        best, *others = sorted(worths, key=lambda move: -worths[move])
        close = [move for move in others if worths[move] > worths[best] - CLOSE]
        if best.startswith("set"):
            close = [move for n, move in enumerate(close) if _like(close[:n], move) < CELLS_TRIED]
        return [best, *close][:TRIED]

    def budget(self, view: View) -> int:
        return END_WORK if ROUNDS - PLAYED_OUT <= view.round < ROUNDS - 1 else ROUND_WORK

    def playout(self, state: State, rng: Random) -> str:
        """Weighing the tools is slow, so they are kept for when no die fits."""
        seat, moves = state.actor, sorted(state.moves())
        planner = Planner(state.view(seat), seat, state.aims, state.colours[seat], rng)
        if state.drafted or any(move.startswith("set") for move in moves):
            moves = [move for move in moves if not move.startswith("use")]
        return max(moves, key=planner.worth) if moves[1:] else moves[0]

    def evaluate(self, state: State, view: View) -> list[float] | None:
        """At the end of the round, up to which the dice are known, or late in the match at the count."""
        if state.actor != OVER and (state.round == view.round or view.round >= ROUNDS - PLAYED_OUT):
            return None
        turns = 0 if state.actor == OVER else 2 * (ROUNDS - state.round)
        worths = [
            outlook(window, state.aims, colour, turns) + tokens * (1 + SAVING * turns)
            for window, colour, tokens in zip(state.windows, state.colours, state.tokens, strict=True)
        ]
        return prospects(worths, SPREAD + turns / 2)

    def plausibility(self, state: State, view: View) -> float:
        """A rival's secret colour is likely to be one that they have many pips of."""
        shortfall = 0
        for window, colour, known in zip(view.windows, state.colours, view.colours, strict=False):
            if known == HIDDEN:
                pips = [secret_pips(window, one) for one in range(len(COLOURS)) if one not in view.colours]
                shortfall += max(pips) - secret_pips(window, colour)
        return exp(-shortfall / TELLING)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, turn.moves, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"always-tool": self._always_tool, "crafty": self._crafty}

    def _always_tool(self, turn: Turn[View]) -> str:
        return next((move for move in turn.moves if move.startswith("use")), None) or self.medium(turn)

    def _crafty(self, turn: Turn[View]) -> str:
        """Plans for every aim on the pattern with most tokens, and hoards them for their points."""
        view = turn.view
        if view.phase is Phase.PATTERN:
            return f"pattern {view.offers[-1]}"
        planner = Planner(view, turn.seat, view.aims, view.colours[turn.seat], turn.rng)
        return max((move for move in turn.moves if not move.startswith("use")), key=planner.worth)


def _like(moves: list[str], move: str) -> int:
    """How many of some moves set the same die as this one."""
    return sum(other[:-3] == move[:-3] for other in moves)


def _sets(turn: Turn[View]) -> list[str]:
    return [move for move in turn.moves if move.startswith("set")]


def _promise(pattern: str, aims: tuple[str, ...], colour: int) -> float:
    return outlook(Window(pattern), aims, colour, 2 * ROUNDS) + TOKEN * PATTERNS[pattern].difficulty
