"""One turn, planned: what each legal move leads to by the end of the turn, tools included."""

from collections.abc import Iterable
from heapq import nlargest
from random import Random
from statistics import fmean

from tabletop.engine import parse

from ..rules.dice import COLOURS, DICE, NO_DIE, SHADES, colour_of, die_of, flipped, shade_of
from ..rules.tools import TOOLS, Job, shifts
from ..rules.view import ROUNDS, Phase, View
from ..rules.window import CELLS, Waiver, Window, each
from .outlook import outlook

SAVING = 0.07  # what a token is worth beyond its point, for each turn in which it could still be spent
BEAM = 3  # moves of set dice that are followed up
POOLS = 12  # imagined rolls of the bellows


def turns_left(view: View, seat: int) -> int:
    """The turns that a seat has after its next one."""
    return 2 * (ROUNDS - 1 - view.round) + view.queue.count(seat) - 1


class Planner:
    """Weighs moves for one seat, by the aims that it cares for and the secret colour that it has."""

    def __init__(self, view: View, seat: int, aims: tuple[str, ...], colour: int, rng: Random) -> None:
        self.view, self.seat, self.aims, self.colour, self.rng = view, seat, aims, colour, rng
        self.window, self.turns = view.windows[seat], turns_left(view, seat)
        self.pool = [die for die in view.pool if die != NO_DIE]
        self.track = [die for dice in view.track for die in dice]
        self._placed: dict[int, float] = {}

    def worth(self, text: str) -> float:
        """The outlook at the end of the turn, after this move and the best that can follow it."""
        move, view, window = parse(text), self.view, self.window
        match move.verb:
            case "set":
                return self._outlook(window.put(DICE[text[4:-3]], CELLS.index(move.words[2])))
            case "use":
                tool = move.words[0]
                return self._tool(tool) - view.cost(tool) * (1 + SAVING * self.turns)
            case "take":
                return self._taken(view.tool, DICE[text[5:]])
            case "shade":
                return self.placed(die_of(colour_of(view.held), move.numbers[0] - 1))
            case "swap":
                return self.placed(DICE[text[5:]])
            case "move":
                start, goal = map(CELLS.index, move.words)
                return self._shifted(
                    view.tool, window.moved(start, goal), goal if view.moved is None else None
                )
        return self._drafting(window) if view.phase is Phase.MOVE else self._outlook(window)

    def placed(self, die: int) -> float:
        """The outlook with this die in its best cell, or without it if it has none."""
        if die not in self._placed:
            self._placed[die] = max(self._settings(self.window, die), default=self._outlook(self.window))
        return self._placed[die]

    def _outlook(self, window: Window) -> float:
        return outlook(window, self.aims, self.colour, self.turns)

    def _settings(self, window: Window, die: int, waiver: Waiver = Waiver.NONE) -> list[float]:
        return [self._outlook(window.put(die, cell)) for cell in each(window.spots(die, waiver))]

    def _drafting(self, window: Window) -> float:
        """The outlook after the draft, if that is still to come."""
        dice = () if self.view.drafted else self.pool
        return max([self._outlook(window), *(worth for die in dice for worth in self._settings(window, die))])

    def _tool(self, tool: str) -> float:
        if TOOLS[tool].job is Job.DRAFT:
            return max(self._taken(tool, die) for die in self.pool)
        if TOOLS[tool].job is Job.MOVE:
            likely = self._likeliest(self.window, shifts(self.window, tool, self.track, None))
            return max(self._shifted(tool, window, goal) for window, goal in likely)
        if self.view.drafted:
            return self._outlook(self.window)
        if tool == "bellows":
            return fmean(max(self.placed(self._rerolled(die)) for die in self.pool) for _ in range(POOLS))
        # The candle secures the second best die. Waiting leaves one of the worse half.
        ranked = sorted(map(self.placed, self.pool), reverse=True)
        return ranked[0] + ranked[1] - ranked[len(ranked) // 2 + 1]

    def _rerolled(self, die: int) -> int:
        return die_of(colour_of(die), self.rng.randrange(SHADES))

    def _taken(self, tool: str, die: int) -> float:
        match tool:
            case "wash":
                shades = (shade for shade in range(SHADES) if abs(shade - shade_of(die)) == 1)
                return max(self.placed(die_of(colour_of(die), shade)) for shade in shades)
            case "mirror":
                return self.placed(flipped(die))
            case "kiln":
                return fmean(self._faces(colour_of(die)))
            case "crucible":
                bag = [left + (colour == colour_of(die)) for colour, left in enumerate(self.view.bag)]
                return fmean([max(self._faces(colour)) for colour in range(len(COLOURS))], bag)
            case "tongs":
                return max(map(self.placed, self.track))
        return max(self._settings(self.window, die, Waiver.TOUCH), default=self._outlook(self.window))

    def _faces(self, colour: int) -> list[float]:
        return [self.placed(die_of(colour, shade)) for shade in range(SHADES)]

    def _likeliest(
        self, window: Window, moves: Iterable[tuple[int, int]], most: int = BEAM
    ) -> list[tuple[Window, int]]:
        after = [(window.moved(start, goal), goal) for start, goal in moves]
        return nlargest(most, after, key=lambda moved: self._outlook(moved[0]))

    def _shifted(self, tool: str, window: Window, first: int | None) -> float:
        """The outlook once a die has moved. `first` is its cell, unless it was the second."""
        windows = [window]
        if first is not None and TOOLS[tool].dice == 2:
            seconds = [after for after, _ in self._likeliest(window, shifts(window, tool, (), first), 1)]
            windows = seconds if tool == "pulley" else windows + seconds
        return max(map(self._drafting, windows))
