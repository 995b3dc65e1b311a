"""The bots of Stained Glass.

`easy` sets whichever die scores most at once, and never thinks of the cells beside it. `medium` keeps its
window fillable and works toward the best paying aim, with a tool when it is stuck. `hard` plans for all three
aims and weighs every tool in every turn. It also reads the next player's secret colour from their window, and
takes the die that they want when that costs it little.
"""

from collections.abc import Callable, Mapping

from tabletop.bots import Brain, Turn

from ..rules import State
from ..rules.aims import AIMS, secret_pips
from ..rules.dice import COLOURS, DICE
from ..rules.patterns import PATTERNS
from ..rules.view import ROUNDS, Phase, View
from ..rules.window import CELLS, Window
from .outlook import outlook
from .planner import Planner

SPITE = 0.6  # what a point kept from the only rival is worth; more rivals share it
TOKEN = 1.3  # points, when choosing a pattern


class GameBrain(Brain[State, View]):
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

    def hard(self, turn: Turn[View]) -> str:
        view, colour = turn.view, turn.view.colours[turn.seat]
        if view.phase is Phase.PATTERN:
            return f"pattern {max(view.offers, key=lambda name: _promise(name, view.aims, colour))}"
        planner = Planner(view, turn.seat, view.aims, colour, turn.rng)
        worths = {move: planner.worth(move) for move in turn.moves}
        best = max(worths, key=worths.__getitem__)
        if view.phase is not Phase.TURN or not best.startswith("set"):
            return best
        denied = _denied(turn)
        return max(_sets(turn), key=lambda move: worths[move] + denied.get(DICE[move[4:-3]], 0.0))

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


def likely_colour(view: View, rival: int) -> int:
    """The colour that a rival has favoured, of those that could be theirs."""
    others = [colour for colour in range(len(COLOURS)) if colour not in view.colours]
    return max(others, key=lambda colour: secret_pips(view.windows[rival], colour))


def _sets(turn: Turn[View]) -> list[str]:
    return [move for move in turn.moves if move.startswith("set")]


def _promise(pattern: str, aims: tuple[str, ...], colour: int) -> float:
    return outlook(Window(pattern), aims, colour, 2 * ROUNDS) + TOKEN * PATTERNS[pattern].difficulty


def _denied(turn: Turn[View]) -> dict[int, float]:
    """The die that the next rival wants most, and what it is worth to take it first."""
    view = turn.view
    rival = next((seat for seat in view.queue if seat != turn.seat), None)
    if rival is None:
        return {}
    theirs = Planner(view, rival, view.aims, likely_colour(view, rival), turn.rng)
    first, second = sorted(theirs.pool, key=theirs.placed, reverse=True)[:2]
    return {first: SPITE * (theirs.placed(first) - theirs.placed(second)) / (view.players - 1)}
