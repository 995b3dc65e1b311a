"""What there is in a match, and what it allows the seat whose turn it is."""

from functools import lru_cache

from tabletop.engine import CHANCE, Rules, Setup

from .aims import tally
from .dice import COLOURS, COPIES, NAMES, NO_DIE
from .tools import FIRST_COST, LATER_COST, TOOLS, Job, shifts
from .view import DRAWN, Phase, View
from .window import CELLS, Waiver, Window, each

SETS = tuple(tuple(f"set {name} {cell}" for cell in CELLS) for name in NAMES)


@lru_cache(maxsize=8192)
def _set_moves(die: int, cells: int) -> tuple[str, ...]:
    return tuple(SETS[die][cell] for cell in each(cells))


class Position(Rules[View]):
    """The data that the phases work on, with the fields that `View` describes."""

    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        self.actor, self.phase, self.round = CHANCE, Phase.SETUP, 0
        self.colours: tuple[int, ...] = ()
        self.aims: tuple[str, ...] = ()
        self.tools: tuple[str, ...] = ()
        self.offers: tuple[str, ...] = ()
        self.windows: list[Window] = []
        self.paid, self.tokens, self.bag = [0] * DRAWN, [0] * self.players, [COPIES] * len(COLOURS)
        self.pool: list[int] = []
        self.track: tuple[tuple[int, ...], ...] = ()
        self.queue: tuple[int, ...] = ()
        self.drafted, self.tool, self.slot, self.held = False, "", 0, NO_DIE
        self.moved: int | None = None
        self.counted = 0

    def on_offer(self) -> set[int]:
        return set(self.pool) - {NO_DIE}

    def leftovers(self) -> list[int]:
        return [die for dice in self.track for die in dice]

    def sets(self, die: int, waiver: Waiver = Waiver.NONE) -> tuple[str, ...]:
        return _set_moves(die, self.windows[self.queue[0]].spots(die, waiver))

    def takeable(self, tool: str) -> list[int]:
        return [die for die in self.on_offer() if tool != "scaffold" or self.sets(die, Waiver.TOUCH)]

    def cost(self, tool: str) -> int:
        return LATER_COST if self.paid[self.tools.index(tool)] else FIRST_COST

    def hindrance(self, tool: str) -> str:
        """Why the seat whose turn it is cannot use a tool now, or nothing if it can."""
        seat, job = self.queue[0], TOOLS[tool].job
        if self.tool:
            return "Only one tool a turn."
        if self.tokens[seat] < self.cost(tool):
            return "You have too few tokens."
        if job is Job.DRAFT and self.drafted:
            return "You have already taken a die this turn."
        if tool in ("tongs", "swatch") and not self.track:
            return "The round track is still empty."
        if tool == "scaffold" and not self.windows[seat].filled:
            return "Your first die needs no Scaffold: set it on the edge."
        if tool == "scaffold" and not self.takeable(tool):
            return "No die fits a cell that is clear of your others."
        if tool == "candle" and seat not in self.queue[2:]:
            return "You have no later turn in this round to bring forward."
        if job is Job.MOVE and not any(shifts(self.windows[seat], tool, self.leftovers(), None)):
            return "It has no move to make in your window."
        return ""

    def tallies(self) -> list[tuple[int, ...]]:
        seats = zip(self.windows, self.colours, self.tokens, strict=True)
        return [tally(window, self.aims, colour, tokens) for window, colour, tokens in seats]
