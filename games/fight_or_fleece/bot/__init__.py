"""Bots for Fight or Fleece.

Easy draws a couple of cards and yells when it really has a wolf. Medium plays the mixed strategy that regret
minimisation finds for one turn between fresh flocks (model.py). Hard works out every way that the turn can
go, with the flocks as they now stand and the rival as it has read them (reading.py), and plays for the match
rather than for sheep: it gambles when behind, and gives wolves away while they have time to do harm.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from math import sqrt, tanh
from random import Random

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.solver import Strategy, solve
from tabletop.engine.chance import draw

from ..rules import ANSWERS, LONGEST_ROW, YELLING, Phase, State, View
from ..rules.flocks import CARDS, SHEEP, SHEPHERD, WOLF, Row, unguarded, winnings
from .model import Spot, TurnModel
from .reading import draws, hands, read, styled

ITERATIONS = 60_000
# In sheep, for each turn still to come:
WOLF_HARM, SHEPHERD_HELP = 0.08, 0.1
STARTING = 1.0  # what a turn costs its starter, who must yell
SPREAD = 2.2  # how far luck moves the count in one turn
TEMPERATURE = 0.004

Beliefs = Mapping[Row, float]  # the rival's rows, with weights


class GameBrain(Brain[State, View]):
    pace = 100_000

    def easy(self, turn: Turn[View]) -> str:
        row = turn.view.night.rows[turn.seat]
        if turn.view.phase is Phase.ANSWER:
            return turn.rng.choice(("feast", "scatter")) if WOLF in row else "rally"
        if WOLF in row and "yell" in turn.moves:
            return "yell"
        more = WOLF not in row and (len(row) == 1 or turn.rng.random() < 0.3)
        return _allowed(turn, "draw" if more else "hold")

    def medium(self, turn: Turn[View]) -> str:
        return _in_style("solved", "solved", turn)

    def hard(self, turn: Turn[View]) -> str:
        spot = _spot(turn.view)
        if spot.phase is Phase.CUT_IN or (spot.phase is Phase.ANSWER and not (spot.row and spot.facing)):
            return self.medium(turn)
        values = _Plan(turn.view).values(spot)
        return mixed({move: values[move] for move in turn.moves if move in values}, TEMPERATURE, turn.rng)

    def reason(self, turn: Turn[View], move: str) -> str:
        row = turn.view.night.rows[turn.seat]
        if move == "rally" and not unguarded(row):
            return "No wolf is loose in your row, so a rally is sure to win its sheep."
        if move == "feast" and WOLF in row:
            return "A rally would fail, and a feast puts your wolf in their deck."
        return ""

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_in_style, "until wolf", "scatter"),
            "never-challenge": partial(_in_style, "until wolf", "timid"),
            "always-lie": partial(_in_style, "loud", "bold"),
            "never-lie": partial(_in_style, "cries wolf", "timid"),
            "crafty": _crafty,
        }

    def solve(self) -> Strategy:
        unpaid, paid = TurnModel(YELLING["barred"], YELLING["allowed"]), TurnModel(YELLING["costly"])
        return solve(unpaid, ITERATIONS, Random(0)) | solve(paid, ITERATIONS // 2, Random(0))


def _spot(view: View) -> Spot:
    seat, rows = view.actor, view.night.rows
    return Spot(
        view.yelling, view.phase, seat == view.starter, tuple(sorted(rows[seat])), len(rows[1 - seat])
    )


def _allowed(turn: Turn[View], move: str) -> str:
    """A deck may be too thin for another draw, and the starter may have to yell."""
    return next(choice for choice in (move, "hold", "yell") if choice in turn.moves)


def _in_style(drawing: str, answering: str, turn: Turn[View]) -> str:
    style = answering if turn.view.phase is Phase.ANSWER else drawing
    return _allowed(turn, draw(styled(style, _spot(turn.view)), turn.rng))


def _crafty(turn: Turn[View]) -> str:
    """Keeps a starting row short, builds a long one to rally with, and scatters rather than pay."""
    spot = _spot(turn.view)
    if spot.phase is Phase.ANSWER:
        return "rally" if not unguarded(spot.row) else "scatter" if SHEEP in spot.row else "feast"
    return _allowed(turn, "hold" if spot.starter or unguarded(spot.row) else "draw")


class _Plan:
    """The chance of the match, from −1 to 1, down each branch of this turn."""

    def __init__(self, view: View) -> None:
        seat, weights = view.actor, view.flocks()
        total = sum(weights.values())
        self.flock, self.rival_flock = (
            [
                sum(n * flocks[owner][kind] for flocks, n in weights.items()) / total
                for kind in range(len(CARDS))
            ]
            for owner in (seat, 1 - seat)
        )
        self.yelling, self.starter = view.yelling, seat == view.starter
        self.rival = read(view.past, 1 - seat, view.yelling)
        self.room = min(LONGEST_ROW, view.sizes[seat])
        self.to_come = to_come = view.turns - len(view.past) - 1
        sheep, wolves, shepherds = (
            mine - theirs for mine, theirs in zip(self.flock, self.rival_flock, strict=True)
        )
        self.lead = (sheep + to_come * (SHEPHERD_HELP * shepherds - WOLF_HARM * wolves)) / 2
        if to_come % 2 and not view.yelling.optional:
            self.lead += STARTING if self.starter else -STARTING
        self.spread = SPREAD * sqrt(to_come) + 0.3
        self._hands: dict[int, dict[tuple[int, str], dict[Row, float]]] = {}

    def values(self, spot: Spot) -> dict[str, float]:
        row, facing = spot.row, spot.facing
        if spot.phase is Phase.ANSWER:
            rows = self._rows(len(row), facing, "yell") if self.starter else self._quiet(row, facing)[0]
            return self._answers(row, rows or self._any(facing))
        if spot.phase is Phase.LAST_WORD:
            return self._last_word(row, self._rows(len(row), facing, "hold") or self._any(facing))
        values = self._first_row(row) if self.starter else self._second_row(row, facing)
        if len(row) < self.room:
            values["draw"] = sum(
                odds * max(self.values(spot._replace(row=longer)).values())
                for longer, odds in draws(self.flock, row)
            )
        return values

    def _first_row(self, row: Row) -> dict[str, float]:
        total = 0.0
        for (_, word), rows in self._grouped(len(row)).items():
            values = self._answers(row, rows) if word == "yell" else self._last_word(row, rows)
            total += sum(rows.values()) * max(values.values())
        return {"hold": total}

    def _second_row(self, row: Row, facing: int) -> dict[str, float]:
        rows = self._rows(0, facing, "hold") or self._any(facing)
        loud, quiet = self._quiet(row, facing)
        hold = quiet * self._worth(0)
        if loud:
            hold += (1 - quiet) * max(self._answers(row, loud).values())
        return {"hold": hold, "yell": self._yell(row, rows)}

    def _last_word(self, row: Row, rows: Beliefs) -> dict[str, float]:
        return {"yell": self._yell(row, rows), **({"hold": self._worth(0)} if self.yelling.optional else {})}

    def _quiet(self, row: Row, facing: int) -> tuple[Beliefs, float]:
        """The rows that the starter would yell with after a hold, and the chance that it keeps quiet."""
        rows = self._rows(0, facing, "hold") or self._any(facing)
        loud = {
            theirs: n * share
            for theirs, n in rows.items()
            if (share := self.rival(Spot(self.yelling, Phase.LAST_WORD, True, theirs, len(row))).get("yell"))
        }
        return loud, 1 - sum(loud.values()) / sum(rows.values())

    def _answers(self, row: Row, rows: Beliefs) -> dict[str, float]:
        bounty = self.yelling.bounty
        scatter = sum(n * self._worth(winnings("scatter", theirs) - bounty) for theirs, n in rows.items())
        return {
            "feast": self._worth(-self._meal(row) - bounty),
            "rally": self._worth(winnings("rally", row) - bounty),
            "scatter": scatter / sum(rows.values()),
        }

    def _yell(self, row: Row, rows: Beliefs) -> float:
        total, bounty = 0.0, self.yelling.bounty
        for theirs, n in rows.items():
            mix = self.rival(Spot(self.yelling, Phase.ANSWER, not self.starter, theirs, len(row)))
            gains = self._meal(theirs), -winnings("rally", theirs), -winnings("scatter", row)
            total += n * sum(
                mix.get(a, 0) * self._worth(gain + bounty) for a, gain in zip(ANSWERS, gains, strict=True)
            )
        return total / sum(rows.values())

    def _meal(self, row: Row) -> float:
        return row.count(SHEEP) + self.to_come * (
            SHEPHERD_HELP * row.count(SHEPHERD) - WOLF_HARM * row.count(WOLF)
        )

    def _worth(self, gain: float) -> float:
        """A little is added for each sheep, so that a match as good as decided is still played well."""
        return tanh(0.8 * (self.lead + gain) / self.spread) + 0.02 * gain

    def _grouped(self, facing: int) -> dict[tuple[int, str], dict[Row, float]]:
        """The rival's rows, by what can be seen of them: their length, and the word that ended them."""
        if facing not in self._hands:
            groups: dict[tuple[int, str], dict[Row, float]] = defaultdict(dict)
            for (row, word), odds in hands(self.rival, self.rival_flock, self.yelling, facing).items():
                if odds:
                    groups[len(row), word][row] = odds
            self._hands[facing] = groups
        return self._hands[facing]

    def _rows(self, facing: int, length: int, word: str) -> Beliefs:
        return self._grouped(facing).get((length, word), {})

    def _any(self, length: int) -> Beliefs:
        """For a row that no style explains."""
        return {(SHEEP,) * length: 0.5, (*(SHEEP,) * (length - 1), WOLF): 0.5}
