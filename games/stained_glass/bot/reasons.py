"""Why a move is a good one for a window."""

from collections.abc import Sequence
from random import Random

from tabletop.engine import parse
from tabletop.engine.words import count, listed

from ..rules.aims import AIMS
from ..rules.dice import DICE, colour_of, pips
from ..rules.patterns import FREE, PATTERNS
from ..rules.tools import TOOLS
from ..rules.view import View
from ..rules.window import CELLS
from .planner import Planner


def reason(view: View, moves: Sequence[str], text: str) -> str:
    move, seat = parse(text), view.actor
    match move.verb:
        case "pattern":
            return f"For these aims, its {PATTERNS[move.words[0]].difficulty} tokens best repay its demands."
        case "set":
            return _of_a_die(view, DICE[text[4:-3]], CELLS.index(move.words[2]))
        case "use":
            planner = Planner(view, seat, view.aims, view.colours[seat], Random(0))
            plain = max(planner.worth(other) for other in moves if not other.startswith("use"))
            tool, gain = TOOLS[move.words[0]].title, round(planner.worth(text) - plain)
            if gain > 0:
                return f"Using the {tool} is worth about {count(gain, 'point')} more than its tokens."
            return f"It is a close call, but using the {tool} should just repay its tokens."
        case "pass" if view.drafted or view.tool:
            return "No tool would repay its tokens now, and each token kept is a point."
        case "pass":
            return "No die or tool here would do your window more good than harm."
        case "move" | "stop":
            return "This leaves the best prospects for the aims, and for your empty cells."
    return "Of the dice that the tool can give you, this leads to the best for your window."


def _of_a_die(view: View, die: int, cell: int) -> str:
    before = view.windows[view.actor]
    after, pattern = before.put(die, cell), PATTERNS[before.pattern]
    gains = {AIMS[aim].title: AIMS[aim].score(after) - AIMS[aim].score(before) for aim in view.aims}
    gains["your secret colour"] = pips(die) * (colour_of(die) == view.colours[view.actor])
    if scored := [f"{points} for {name}" for name, points in gains.items() if points > 0]:
        return f"It scores {listed(scored)}."
    if (pattern.colours[cell], pattern.shades[cell]) != (FREE, FREE):
        return "It meets this cell's demand, which few other dice would."
    return "It fills a cell at little cost to the cells beside it, or to the aims."
