"""How the bots think about one game. A game's `bot.py` overrides what it knows better, as `GameBrain`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from tabletop.bots.search import Guide, search
from tabletop.bots.solver import Strategy
from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.rules import Rules, SeatView

V = TypeVar("V", bound=SeatView)
S = TypeVar("S", bound=Rules[Any])

# Steps of imagined play. Budgets are work, not seconds, so that a bot plays alike on every machine.
EASY_WORK, MEDIUM_WORK, HARD_WORK = 1_500, 8_000, 50_000


@dataclass(frozen=True, slots=True)
class Turn(Generic[V]):
    """All that a bot is given. `effort` scales its budget, to measure what more thinking would buy."""

    view: V
    moves: Sequence[str]
    rng: Random
    effort: float = 1.0

    @property
    def seat(self) -> int:
        return self.view.actor


class Brain(Guide[S, V]):
    """Three levels of play, which are plain tree search until a game says otherwise.

    One brain serves every match, so it keeps nothing between turns: what it remembers is in the view.
    """

    matches: ClassVar[int] = 400  # for each figure of the ladder; fewer if long, and more if luck rules
    pace: ClassVar[int] = (
        1_000  # about how many steps `medium` plays in a second, which sizes the coach's work
    )

    def __init__(self, game: Game) -> None:
        self.game = game

    def easy(self, turn: Turn[V]) -> str:
        """A beginner: a glance ahead, and any move that looked good at that glance."""
        visits = self.search(turn, EASY_WORK)
        return draw({move: times**2 for move, times in visits.items()}, turn.rng)

    def medium(self, turn: Turn[V]) -> str:
        """Sound play that takes no notice of who the rival is."""
        return self.best(turn, MEDIUM_WORK)

    def hard(self, turn: Turn[V]) -> str:
        """The best that the game's bot can do."""
        return self.best(turn, HARD_WORK)

    def reason(self, turn: Turn[V], move: str) -> str:
        """Why this is a good move, in a sentence for the seat, where the game has something to say."""
        return ""

    def scripts(self) -> Mapping[str, Callable[[Turn[V]], str]]:
        """Stubborn ways to play this game, by name, for the arena to hold `hard` against."""
        return {}

    def solve(self) -> Strategy:
        """Work out the table that the game ships as `strategy.json`, beside its bot."""
        return {}

    def ships_a_table(self) -> bool:
        return type(self).solve is not Brain.solve

    def search(self, turn: Turn[V], work: int) -> dict[str, int]:
        """How often a tree search of this size tried each move."""
        return search(self.game.rules, turn.view, self, int(work * turn.effort), turn.rng)

    def best(self, turn: Turn[V], work: int) -> str:
        """The move that a tree search of this size likes best."""
        visits = self.search(turn, work)
        return max(visits, key=visits.__getitem__)
