"""Stained Glass: ten rounds of drafting dice into a window, with three tools that bend the rules."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count, listed, signed

from .aims import AIMS, tally
from .dice import COLOURS, COPIES, DICE, NAMES, NO_DIE, SHADES, colour_of, die_of, flipped, pips, shade_of
from .patterns import DIFFICULTIES, PATTERNS
from .tools import FIRST_COST, LATER_COST, TOOLS, Job, shifts
from .window import CELLS, Waiver, Window, each

ROUNDS = 10
DRAWN = 3  # aims, and tools
HIDDEN = -1  # in a view, a colour that the seat does not know
COLOUR_LINE, TOKEN_LINE, EMPTY_LINE, LINES = range(DRAWN, DRAWN + 4)  # of the count, after the aims

SETS = tuple(tuple(f"set {name} {cell}" for cell in CELLS) for name in NAMES)
SHIFTS = tuple(tuple(f"move {start} {goal}" for goal in CELLS) for start in CELLS)
_ROLLS = tuple(tuple(f"roll {colour} {shade + 1}" for shade in range(SHADES)) for colour in COLOURS)


@lru_cache(maxsize=8192)
def _set_moves(die: int, cells: int) -> tuple[str, ...]:
    return tuple(SETS[die][cell] for cell in each(cells))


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


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"colour"})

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

    def odds(self) -> dict[str, int]:
        match self.phase:
            case Phase.ROLL:
                return {
                    roll: left for left, rolls in zip(self.bag, _ROLLS, strict=True) if left for roll in rolls
                }
            case Phase.REROLL | Phase.BELLOWS:
                colour = colour_of(self.held if self.phase is Phase.REROLL else self.pool[self.slot])
                return dict.fromkeys(_ROLLS[colour], 1)
            case Phase.REDRAW:
                return {
                    f"draw {colour}": left for colour, left in zip(COLOURS, self.bag, strict=True) if left
                }
        return dict.fromkeys(self._setup_draws(), 1)

    def _setup_draws(self) -> list[str]:
        if len(self.colours) < self.players:
            return [f"colour {name}" for colour, name in enumerate(COLOURS) if colour not in self.colours]
        if len(self.aims) < DRAWN:
            return [f"aim {aim}" for aim in AIMS if aim not in self.aims]
        if len(self.tools) < DRAWN:
            return [f"tool {tool}" for tool in TOOLS if tool not in self.tools]
        taken, difficulty = {window.pattern for window in self.windows}, DIFFICULTIES[len(self.offers)]
        return [
            f"offer {p.name}" for p in PATTERNS.values() if p.difficulty == difficulty and p.name not in taken
        ]

    def moves(self) -> list[str]:
        match self.phase:
            case Phase.TURN:
                sets = [] if self.drafted else [move for die in self._on_offer() for move in self._sets(die)]
                return [*sets, *(f"use {tool}" for tool in self.tools if not self.hindrance(tool)), "pass"]
            case Phase.PATTERN:
                return [f"pattern {name}" for name in self.offers]
            case Phase.TAKE:
                return [f"take {NAMES[die]}" for die in self._takeable(self.tool)]
            case Phase.SHADE:
                return [f"shade {shade + 1}" for shade in self._shades()]
            case Phase.SWAP:
                return [f"swap {NAMES[die]}" for die in set(self._leftovers())]
            case Phase.SET:
                return list(self._sets(self.held, TOOLS[self.tool].waiver))
        found = shifts(self.windows[self.actor], self.tool, self._leftovers(), self.moved)
        moves = [SHIFTS[start][goal] for start, goal in found]
        return [*moves, "stop"] if self.tool == "swatch" and self.moved is not None else moves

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

    def play(self, move: Move) -> None:
        words = move.words
        match move.verb:
            case "roll":
                self._roll(DICE[move.text[5:]])
            case "set":
                self._set(DICE[move.text[4:-3]], CELLS.index(words[2]))
            case "pass":
                self.tell(f"{who(self.actor)} {'ends the turn' if self.drafted or self.tool else 'passes'}.")
                self._end_turn()
            case "use":
                self._use(words[0])
            case "take":
                self._take(DICE[move.text[5:]])
            case "draw":
                self._redraw(COLOURS.index(words[0]))
            case "shade":
                self._change(die_of(colour_of(self.held), move.numbers[0] - 1), "makes it")
            case "swap":
                self._swap(DICE[move.text[5:]])
            case "move":
                self._move(CELLS.index(words[0]), CELLS.index(words[1]))
            case "stop":
                self.tell(f"{who(self.actor)} moves no second die.")
                self._go_on()
            case "pattern":
                self._choose(words[0])
            case _:
                self._set_up(move.verb, words[0])

    # Before the first round.

    def _set_up(self, verb: str, name: str) -> None:
        if verb == "colour":
            seat = len(self.colours)
            self.colours += (COLOURS.index(name),)
            self.whisper(
                seat, f"{who(seat)}'s secret colour is {name}.", f"{who(seat)} gets a secret colour."
            )
        elif verb == "aim":
            self.aims += (name,)
            self.tell(f"An aim is drawn: {AIMS[name].title}.", Pace.BRISK)
        elif verb == "tool":
            self.tools += (name,)
            self.tell(f"A tool is drawn: the {TOOLS[name].title}.", Pace.BRISK)
        else:
            self.offers += (name,)
            self.tell(f"{who(len(self.windows))} is offered {name.title()}.", Pace.BRISK)
            if len(self.offers) == len(DIFFICULTIES):
                self.actor, self.phase = len(self.windows), Phase.PATTERN

    def _choose(self, name: str) -> None:
        seat = self.actor
        self.windows.append(Window(name))
        self.tokens[seat], self.offers = PATTERNS[name].difficulty, ()
        self.actor, self.phase = CHANCE, Phase.ROLL if len(self.windows) == self.players else Phase.SETUP
        self.tell(f"{who(seat)} chooses {name.title()}, and takes {self.tokens[seat]} tokens.")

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

    # The end.

    def _tallies(self) -> list[tuple[int, ...]]:
        seats = zip(self.windows, self.colours, self.tokens, strict=True)
        return [tally(window, self.aims, colour, tokens) for window, colour, tokens in seats]

    def _count(self) -> None:
        self.phase = Phase.COUNT
        if self.listener:
            shown = listed(f"{who(seat)} {COLOURS[colour]}" for seat, colour in enumerate(self.colours))
            self.tell(f"The secret colours: {shown}.", Pace.SLOW, "count", reveal=True)
            titles = [*(AIMS[aim].title for aim in self.aims), "Secret colour", "Tokens left", "Empty cells"]
            for title, line in zip(titles, zip(*self._tallies(), strict=True), strict=True):
                self.counted += 1
                points = listed(f"{who(seat)} {signed(points)}" for seat, points in enumerate(line))
                self.tell(f"{title}: {points}.", Pace.HOLD if self.counted == LINES else Pace.SLOW, "count")
        self.actor, self.counted = OVER, LINES

    def result(self) -> Result:
        ranks = [(sum(lines), lines[COLOUR_LINE], lines[TOKEN_LINE]) for lines in self._tallies()]
        best, second = sorted(ranks, reverse=True)[:2]
        winner = who(ranks.index(best))
        if best[0] > second[0]:
            why = f"{winner} has the finest window, by {count(best[0] - second[0], 'point')}."
        elif best[1] > second[1]:
            why = f"Level on points, {winner} has more pips in the secret colour."
        elif best[2] > second[2]:
            why = f"Level on points and secret colour, {winner} has more tokens left."
        else:
            why = "Level on points, secret colour and tokens."
        return Result.ranked([rank[0] for rank in ranks], why, by=ranks)

    def progress(self) -> str:
        if self.phase in (Phase.SETUP, Phase.PATTERN):
            return "Choosing patterns"
        return "The count" if self.phase is Phase.COUNT else f"Round {self.round + 1} of {ROUNDS}"

    def private(self) -> bool:
        return False  # the one secret is peeked at

    def retractable(self, move: Move) -> bool:
        """Anything but the very last turn's end, which shows the secret colours."""
        if self.round + 1 < ROUNDS or len(self.queue) > 1:
            return True
        after = self.copy()
        after.play(move)
        return after.actor != OVER

    def standing(self) -> list[int]:
        return (
            [sum(lines) for lines in self._tallies()]
            if len(self.windows) == self.players
            else [0] * self.players
        )

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), colours=tuple(self.colours))

    def view(self, seat: int | None) -> View:
        shown = self.phase is Phase.COUNT
        return View(
            seat,
            self.actor,
            self.players,
            self.phase,
            self.round,
            tuple(colour if shown or owner == seat else HIDDEN for owner, colour in enumerate(self.colours)),
            self.aims,
            self.tools,
            tuple(self.paid),
            self.offers,
            tuple(self.windows),
            tuple(self.tokens),
            tuple(self.bag),
            tuple(self.pool),
            self.track,
            self.queue,
            self.drafted,
            self.tool,
            self.slot,
            self.held,
            self.moved,
            self.counted,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        unseen = [colour for colour in range(len(COLOURS)) if colour not in view.colours]
        rng.shuffle(unseen)
        state.colours = tuple(unseen.pop() if colour == HIDDEN else colour for colour in view.colours)
        state.actor, state.players, state.phase, state.round = (
            view.actor,
            view.players,
            view.phase,
            view.round,
        )
        state.aims, state.tools, state.paid, state.offers = (
            view.aims,
            view.tools,
            list(view.paid),
            view.offers,
        )
        state.windows, state.tokens, state.bag = list(view.windows), list(view.tokens), list(view.bag)
        state.pool, state.track, state.queue = list(view.pool), view.track, view.queue
        state.drafted, state.tool, state.slot, state.held = view.drafted, view.tool, view.slot, view.held
        state.moved, state.counted = view.moved, view.counted
        return state
