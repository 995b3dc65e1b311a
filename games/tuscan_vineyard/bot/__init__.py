"""The bots of Tuscan Vineyard.

`easy` does whatever looks good now, and makes wine without reading its orders. `medium` works toward the
orders in its hand, and keeps workers for winter by rule of thumb. `hard` plans the winter before it spends a
worker in summer, and sees from the scores when the end is near. It plays its best few moves on to the year's
end, while rivals take the spaces that their estates seem to need.
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Brain, Turn

from ..rules import State, View
from .appraisal import FITTED, Outlook, years_left
from .reasons import reason
from .stewards import Steward
from .year import Year

PLAYOUTS = 60


class GameBrain(Brain[State, View]):
    pace = 2_000
    matches = 100

    def easy(self, turn: Turn[View]) -> str:
        return Steward(
            turn, Outlook(years_left(turn.view, False), turn.view.players, orders=False), 0.5
        ).choose()

    def medium(self, turn: Turn[View]) -> str:
        return Steward(turn, Outlook(years_left(turn.view, False), turn.view.players)).choose()

    def hard(self, turn: Turn[View]) -> str:
        outlook = Outlook(years_left(turn.view, True), turn.view.players, weights=FITTED)
        return Year(turn, outlook).raced(int(PLAYOUTS * turn.effort))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "tourist": partial(self._by_rote, ("tour", "build", "summer", "winter", "train", "coin"), 6),
            "crafty": partial(self._by_rote, ("fill",), 6),
        }

    def _by_rote(self, actions: tuple[str, ...], hour: int, turn: Turn[View]) -> str:
        """Takes one hour and some actions, in order, whenever it can, and otherwise what looks best now."""
        wishes = [f"rise {hour}", *(f"{who} {action}" for action in actions for who in ("worker", "foreman"))]
        outlook = Outlook(years_left(turn.view, False), turn.view.players, weights=FITTED)
        return next((move for move in wishes if move in turn.moves), None) or Steward(turn, outlook).choose()
