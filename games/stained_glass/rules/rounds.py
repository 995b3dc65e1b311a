"""The rules of a round: rolling the pool, setting dice, and the tools."""

from abc import ABC, abstractmethod
from functools import lru_cache

from tabletop.engine import CHANCE, Pace, Rules, Setup, who
from tabletop.engine.words import count

from .dice import COLOURS, COPIES, NAMES, NO_DIE, SHADES, colour_of, die_of, flipped, pips, shade_of
from .tools import FIRST_COST, LATER_COST, TOOLS, Job, shifts
from .view import DRAWN, ROUNDS, Phase, View
from .window import CELLS, Waiver, Window, each

SETS = tuple(tuple(f"set {name} {cell}" for cell in CELLS) for name in NAMES)


@lru_cache(maxsize=8192)
def _set_moves(die: int, cells: int) -> tuple[str, ...]:
    return tuple(SETS[die][cell] for cell in each(cells))


class Rounds(Rules[View], ABC):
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

    @abstractmethod
    def _count(self) -> None:
        """Score the windows, after the last round."""

    def _on_offer(self) -> set[int]:
        return set(self.pool) - {NO_DIE}

    def _leftovers(self) -> list[int]:
        return [die for dice in self.track for die in dice]

    def _sets(self, die: int, waiver: Waiver = Waiver.NONE) -> tuple[str, ...]:
        return _set_moves(die, self.windows[self.queue[0]].spots(die, waiver))

    def _takeable(self, tool: str) -> list[int]:
        return [die for die in self._on_offer() if tool != "scaffold" or self._sets(die, Waiver.TOUCH)]

    def _shades(self) -> list[int]:
        shade = shade_of(self.held)
        return [other for other in range(SHADES) if self.tool == "crucible" or abs(other - shade) == 1]

    def _cost(self, tool: str) -> int:
        return LATER_COST if self.paid[self.tools.index(tool)] else FIRST_COST

    def hindrance(self, tool: str) -> str:
        """Why the seat whose turn it is cannot use a tool now, or nothing if it can."""
        seat, job = self.queue[0], TOOLS[tool].job
        if self.tool:
            return "Only one tool a turn."
        if self.tokens[seat] < self._cost(tool):
            return "You have too few tokens."
        if job is Job.DRAFT and self.drafted:
            return "You have already drafted a die this turn."
        if tool in ("tongs", "swatch") and not self.track:
            return "The round track is still empty."
        if tool == "scaffold" and not self._takeable(tool):
            return "No die fits a cell that is clear of your others."
        if tool == "candle" and seat not in self.queue[2:]:
            return "You have no later turn in this round to bring forward."
        if job is Job.MOVE and not any(shifts(self.windows[seat], tool, self._leftovers(), None)):
            return "It has no move to make in your window."
        return ""

    # A round.

    def _roll(self, die: int) -> None:
        if self.phase is Phase.REROLL:
            self._change(die, "rolls")
        elif self.phase is Phase.BELLOWS:
            self.pool[self.slot] = die
            self.tell(f"A die is rolled again: {NAMES[die]}.", Pace.BRISK, "roll")
            self._blow(self.slot + 1)
        else:
            self.bag[colour_of(die)] -= 1
            self.pool.append(die)
            if self.listener:
                self.tell(f"Out of the bag comes a {NAMES[die]}.", Pace.BRISK, "roll")
            if len(self.pool) > 2 * self.players:
                out = tuple((self.round + step) % self.players for step in range(self.players))
                self.queue = out + out[::-1]
                self.actor, self.phase = out[0], Phase.TURN

    def _set(self, die: int, cell: int) -> None:
        seat = self.actor
        if self.phase is Phase.TURN:
            self.pool[self.pool.index(die)] = NO_DIE
        self.windows[seat] = self.windows[seat].put(die, cell)
        self.drafted, self.held = True, NO_DIE
        if self.listener:
            self.tell(f"{who(seat)} sets a {NAMES[die]} in {CELLS[cell].upper()}.", cue="set")
        self._go_on()

    def _go_on(self) -> None:
        """The turn goes on while there is a die to draft or a tool to use."""
        self.actor, self.phase, self.slot, self.moved = self.queue[0], Phase.TURN, 0, None
        if self.drafted and all(map(self.hindrance, self.tools)):
            self._end_turn()

    def _end_turn(self) -> None:
        self.queue, self.drafted, self.tool = self.queue[1:], False, ""
        if self.queue:
            self.actor = self.queue[0]
            return
        left = tuple(die for die in self.pool if die != NO_DIE)
        self.track, self.pool = (*self.track, left), []
        self.actor, self.phase = CHANCE, Phase.ROLL
        self.tell(f"Round {self.round + 1} ends, and leaves {count(len(left), 'die', 'dice')} on the track.")
        if len(self.track) == ROUNDS:
            self._count()
        else:
            self.round += 1

    # The tools.

    def _use(self, tool: str) -> None:
        seat, cost = self.actor, self._cost(tool)
        self.tokens[seat] -= cost
        self.paid[self.tools.index(tool)] += cost
        self.tool = tool
        if tool == "candle":
            self.queue = (seat, seat, *(other for other in self.queue if other != seat))
        self.tell(f"{who(seat)} pays {count(cost, 'token')} for the {TOOLS[tool].title}.", cue="tool")
        if tool == "candle":
            self._go_on()
        elif tool == "bellows":
            self._blow(0)
        else:
            self.phase = Phase.TAKE if TOOLS[tool].job is Job.DRAFT else Phase.MOVE

    def _blow(self, first: int) -> None:
        """The bellows roll the next die of the pool, from this place on."""
        slots = [slot for slot in range(first, len(self.pool)) if self.pool[slot] != NO_DIE]
        if slots:
            self.actor, self.phase, self.slot = CHANCE, Phase.BELLOWS, slots[0]
        else:
            self._go_on()

    def _take(self, die: int) -> None:
        self.slot = self.pool.index(die)
        self.pool[self.slot], self.held, self.drafted = NO_DIE, die, True
        self.tell(f"{who(self.actor)} drafts a {NAMES[die]}.")
        match self.tool:
            case "wash":
                self.phase = Phase.SHADE
            case "mirror":
                self._change(flipped(die), "turns it over to")
            case "kiln":
                self.actor, self.phase = CHANCE, Phase.REROLL
            case "crucible":
                self.bag[colour_of(die)] += 1
                self.actor, self.phase, self.held = CHANCE, Phase.REDRAW, NO_DIE
                self.tell("It goes back into the bag.")
            case "tongs":
                self.phase = Phase.SWAP
            case _:
                self.phase = Phase.SET

    def _redraw(self, colour: int) -> None:
        self.bag[colour] -= 1
        self.actor, self.phase, self.held = self.queue[0], Phase.SHADE, die_of(colour, 0)
        self.tell(f"{who(self.actor)} draws a {COLOURS[colour]} die.", Pace.SLOW)

    def _swap(self, die: int) -> None:
        track = [list(dice) for dice in self.track]
        dice = next(dice for dice in track if die in dice)
        dice[dice.index(die)] = self.held
        self.track = tuple(map(tuple, track))
        self._change(die, "trades it for")

    def _change(self, die: int, deed: str) -> None:
        """The drafted die has become this one. It must be set if it can be."""
        seat = self.queue[0]
        self.actor, self.phase, self.held = seat, Phase.SET, die
        if self.listener:
            self.tell(
                f"{who(seat)} {deed} a {NAMES[die] if self.tool == 'tongs' else pips(die)}.", cue="change"
            )
        if not self.windows[seat].spots(die):
            self.pool[self.slot], self.held = die, NO_DIE
            self.tell("It fits nowhere, and goes back to the pool.", Pace.SLOW)
            self._go_on()

    def _move(self, start: int, goal: int) -> None:
        seat, first = self.actor, self.moved is None
        window = self.windows[seat] = self.windows[seat].moved(start, goal)
        if self.listener:
            way = f"from {CELLS[start].upper()} to {CELLS[goal].upper()}"
            self.tell(f"{who(seat)} moves the {NAMES[window.dice[goal]]} {way}.")
        if first and TOOLS[self.tool].dice == 2 and any(shifts(window, self.tool, (), goal)):
            self.moved = goal
        else:
            self._go_on()
