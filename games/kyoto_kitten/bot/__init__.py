"""The bots of Kyoto Kitten.

`easy` chases whichever prize it is likeliest to win, and hardly thinks of medals. `medium` makes the most of
each day for its medals. `hard` also starts with the skill that suits the story, fails on purpose for the
lessons, races for the medals that nobody has yet, saves treats early and spends them late, and gives up a
little today to end well placed for tomorrow.
"""

from collections.abc import Callable, Mapping

from tabletop.bots import Brain, Turn

from ..rules import State
from ..rules.encounters import AGILITY, CHARM, SKILLS
from ..rules.view import Phase, View
from .planner import Planner, Temper
from .reasons import reason

EASY = Temper(medals=0.05, treat=0.05, patience=0.05)
MEDIUM = Temper(patience=0.05)
HARD = Temper(
    rivalry=0.6, lesson=0.09, treat=0, thrift=0.9, rerolls=2, patience=0.55, reach=0.89, learns=True
)
CRAFTY = Temper(lesson=0.12, treat=0.1, patience=0.05, learns=True)
TALENTS = {"blossom": AGILITY, "festival": CHARM, "snow": AGILITY}


class GameBrain(Brain[State, View]):
    pace = 2_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        return _play(turn, EASY)

    def medium(self, turn: Turn[View]) -> str:
        return _play(turn, MEDIUM)

    def hard(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.CHOOSE:
            return f"choose {SKILLS[TALENTS[turn.view.story_name]]}"
        return _play(turn, HARD)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"crafty": _crafty, "bully": _bully}


def _play(turn: Turn[View], temper: Temper) -> str:
    if turn.view.phase is Phase.CHOOSE:
        return f"choose {turn.rng.choice(SKILLS)}"
    return Planner(turn.view, temper).best(list(turn.moves))


def _crafty(turn: Turn[View]) -> str:
    """Takes the day's best step toward a medal, and never saves a treat."""
    return "reroll" if "reroll" in turn.moves else _play(turn, CRAFTY)


def _bully(turn: Turn[View]) -> str:
    return next((move for move in turn.moves if move.startswith("shoo")), None) or _play(turn, MEDIUM)
