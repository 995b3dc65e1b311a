"""The twelve tools, and the moves of set dice that four of them allow."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum

from .dice import colour_of
from .window import Waiver, Window, each

FIRST_COST, LATER_COST = 1, 2


class Job(Enum):
    DRAFT = "draft"  # works on the die that is drafted this turn
    MOVE = "move"  # moves set dice
    ROUND = "round"  # changes the pool or the order of turns


@dataclass(frozen=True, slots=True)
class Tool:
    title: str
    text: str
    job: Job
    waiver: Waiver = Waiver.NONE
    dice: int = 1  # the most that it moves


TOOLS = {
    "wash": Tool("Tinting Wash", "Take a die, one pip higher or lower", Job.DRAFT),
    "mirror": Tool("Mirror", "Take a die and turn it over", Job.DRAFT),
    "kiln": Tool("Kiln", "Take a die and roll it again", Job.DRAFT),
    "crucible": Tool("Crucible", "Trade a die with the bag, and pick its number", Job.DRAFT),
    "tongs": Tool("Tongs", "Trade a die for one on the round track", Job.DRAFT),
    "scaffold": Tool("Scaffold", "Take a die and set it touching nothing", Job.DRAFT, Waiver.TOUCH),
    "bellows": Tool("Bellows", "Roll the whole pool again", Job.ROUND),
    "candle": Tool("Candle", "Take both turns of this round at once", Job.ROUND),
    "prism": Tool("Prism", "Move a die, ignoring the cell’s colour", Job.MOVE, Waiver.COLOUR),
    "lens": Tool("Smoked Lens", "Move a die, ignoring the cell’s number", Job.MOVE, Waiver.SHADE),
    "pulley": Tool("Pulley", "Move exactly two dice", Job.MOVE, dice=2),
    "swatch": Tool("Swatch", "Move 1 or 2 of your dice, of one colour that the track has", Job.MOVE, dice=2),
}


def shifts(window: Window, tool: str, track: Collection[int], moved: int | None) -> Iterator[tuple[int, int]]:
    """Each (from, to) that a moving tool allows next. `moved` is where it has put a die already."""
    movable = window.filled
    if tool == "swatch":
        colours = {colour_of(die) for die in (track if moved is None else [window.dice[moved]])}
        movable = sum(window.colours[colour] for colour in colours)
    if moved is not None:
        movable &= ~(1 << moved)
    needs_second = tool == "pulley" and moved is None
    for start in each(movable):
        for goal in each(window.goals(start, TOOLS[tool].waiver)):
            if not needs_second or any(shifts(window.moved(start, goal), tool, track, goal)):
                yield start, goal
