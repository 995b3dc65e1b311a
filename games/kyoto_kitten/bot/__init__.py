"""The bots of Kyoto Kitten.

`easy` chases whichever prize it is likeliest to win, and hardly thinks of medals. `medium` makes the most of
each day for its medals. `hard` also starts with the skill that suits the story, fails on purpose for the
lessons, races for the medals that nobody has yet, saves treats early and spends them late, and gives up a
little today to end well placed for tomorrow. It plays the last days out before it chooses.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from tabletop.bots import Finisher, Turn

from ..rules import State
from ..rules.city import GRID, SUMMIT
from ..rules.encounters import AGILITY, CHARM, SKILLS
from ..rules.view import DAYS, Phase, View
from .planner import Planner, Temper
from .reasons import reason

EASY = Temper(medals=0.05, treat=0.05, patience=0.05)
MEDIUM = Temper(patience=0.05)
HARD = Temper(
    rivalry=0.6, lesson=0.09, treat=0, thrift=0.9, rerolls=2, patience=0.55, reach=0.89, learns=True
)
CRAFTY = Temper(lesson=0.12, treat=0.1, patience=0.05, learns=True)
TALENTS = {"blossom": AGILITY, "festival": CHARM, "snow": AGILITY}
END_WORK = 3_000  # steps, to be shared among the seats


class GameBrain(Finisher[State, View]):
    pace = 2_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        return _play(turn, EASY)

    def medium(self, turn: Turn[View]) -> str:
        return _play(turn, MEDIUM)

    def appraised(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.CHOOSE:
            return f"choose {SKILLS[TALENTS[turn.view.story_name]]}"
        return _shrewdest(replace(turn.view, roll=None, trail=()), tuple(turn.moves))

    def alternatives(self, turn: Turn[View]) -> list[str]:
        """Of the walks, only those to a known encounter, to home or to the pagoda, with a try in hand."""
        view = turn.view
        aims = () if view.turn.tried else (*dict(view.face_up), view.home(turn.seat), SUMMIT)
        walks = {f"walk {GRID.names[cell]}" for cell in aims}
        return [move for move in turn.moves if move in walks or not move.startswith("walk")]

    def budget(self, view: View) -> int:
        seats = len(view.kittens)
        return END_WORK // max(2, seats) * (view.turn.day >= DAYS - (seats <= 2))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"crafty": _crafty, "bully": _bully}


def _play(turn: Turn[View], temper: Temper) -> str:
    if turn.view.phase is Phase.CHOOSE:
        return f"choose {turn.rng.choice(SKILLS)}"
    return Planner(turn.view, temper).best(list(turn.moves))


@lru_cache(maxsize=1024)  # playouts meet the same positions again and again, by different rolls
def _shrewdest(view: View, moves: tuple[str, ...]) -> str:
    return Planner(view, HARD).best(list(moves))


def _crafty(turn: Turn[View]) -> str:
    """Takes the day's best step toward a medal, and never saves a treat."""
    return "reroll" if "reroll" in turn.moves else _play(turn, CRAFTY)


def _bully(turn: Turn[View]) -> str:
    return next((move for move in turn.moves if move.startswith("shoo")), None) or _play(turn, MEDIUM)
