"""The numbers of Stained Glass, and what a seat sees of a match."""

from dataclasses import dataclass
from enum import Enum

from tabletop.engine import SeatView

from .tools import FIRST_COST, LATER_COST
from .window import Window

ROUNDS = 10
DRAWN = 3  # aims, and tools
HIDDEN = -1  # in a view, a colour that the seat does not know
COLOUR_LINE, TOKEN_LINE = DRAWN, DRAWN + 1  # of the count, after the aims
LINES = DRAWN + 3  # the last is for empty cells


class Phase(Enum):
    SETUP = "setup"
    PATTERN = "pattern"
    ROLL = "roll"
    TURN = "turn"
    # The steps of a tool.
    TAKE = "take"
    REROLL = "reroll"
    REDRAW = "redraw"
    SHADE = "shade"
    SWAP = "swap"
    SET = "set"
    MOVE = "move"
    BELLOWS = "bellows"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class View(SeatView):
    players: int
    phase: Phase
    round: int
    colours: tuple[int, ...]
    aims: tuple[str, ...]
    tools: tuple[str, ...]
    paid: tuple[int, ...]  # the tokens on each tool
    offers: tuple[str, ...]  # four patterns, to the seat that is choosing
    windows: tuple[Window, ...]
    tokens: tuple[int, ...]
    bag: tuple[int, ...]  # by colour
    pool: tuple[int, ...]  # a drafted die leaves NO_DIE in its place
    track: tuple[tuple[int, ...], ...]
    queue: tuple[int, ...]  # the turns left in this round, the present one first
    drafted: bool
    tool: str  # the one used in this turn
    slot: int  # the place in the pool of the die being worked on
    held: int
    moved: int | None  # where the tool has put a die, if it may move another
    counted: int  # lines of the final count

    def cost(self, tool: str) -> int:
        return LATER_COST if self.paid[self.tools.index(tool)] else FIRST_COST
