"""Bots for Horsepower. All three miss their aim as a person does, with a steadier hand at each level.

Easy calls whichever shot looks easiest. Medium calls the shot that does most for its own symbols. Both take
the plain line with the most room (aiming.py). Hard also keeps away from cards that a rival needs, and sets
the condition that hurts an unsteady hand most. It studies the whole court for the aim that best survives its
own shake (study.py), and in double overtime for the one that is likeliest to be in first.
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Brain, Turn

from ..rules import TO_WIN, VERBS, VOLLEY, Phase, State, View, tally
from ..rules.flight import Throw
from ..rules.shots import SHOTS, court_for
from . import aiming
from .aiming import Hand, Line
from .reasons import reason
from .study import studied

HANDS = {"easy": Hand(4.2, 9.0), "medium": Hand(2.6, 5.6), "hard": Hand(1.6, 3.4)}
THREAT = 0.4  # what a rival's gain weighs against one's own
LOOKS = 6  # aims that hard looks at closely


class GameBrain(Brain[State, View]):
    pace = 1_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        return _play(HANDS["easy"], lambda _, shot: -SHOTS[shot].rating, turn)

    def medium(self, turn: Turn[View]) -> str:
        return _play(HANDS["medium"], lambda view, shot: _gain(view, view.actor, shot), turn)

    def hard(self, turn: Turn[View]) -> str:
        view, hand = turn.view, HANDS["hard"]
        if view.phase is Phase.PICK:
            return f"pick {max(view.row, key=partial(_net_gain, view))}"
        if view.phase is Phase.CONDITION:
            return f"condition {max(_conditions(turn), key=partial(_difficulty, view))}"
        racers = len(view.contest.throwers) - 1 if view.contest.stage == VOLLEY else 0
        return _throw(turn, studied(view.court, hand, racers, max(1, round(LOOKS * turn.effort))), hand)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        """A script has a person's hand: with none it would never miss."""
        return {
            "always-hardest": partial(_play, HANDS["medium"], lambda _, shot: SHOTS[shot].rating),
            "crafty": partial(_play, HANDS["medium"], _net_gain, races=True),
        }


def _play(hand: Hand, worth: Callable[[View, str], float], turn: Turn[View], races: bool = False) -> str:
    view, rng = turn.view, turn.rng
    if view.phase is Phase.PICK:
        return f"pick {max(view.row, key=partial(worth, view))}"
    if view.phase is Phase.CONDITION:
        suggested = [name for name in SHOTS[view.contest.shot].suggests if name in _conditions(turn)]
        return f"condition {rng.choice(suggested)}"
    sight = aiming.quickest if races and view.contest.stage == VOLLEY else aiming.safest
    return _throw(turn, sight(view.court), hand)


def _throw(turn: Turn[View], line: Line | Throw, hand: Hand) -> str:
    view, (aim, pull) = turn.view, VERBS[turn.view.contest.stage == VOLLEY]
    if view.phase is Phase.ANGLE:
        return f"{aim} {aiming.thrown_angle(view.court, line, hand, turn.rng)}"
    return f"{pull} {aiming.thrown_power(view.court, line, hand, turn.rng)}"


def _conditions(turn: Turn[View]) -> list[str]:
    return [move.removeprefix("condition ") for move in turn.moves]


def _gain(view: View, seat: int, shot: str) -> float:
    """How much nearer the card would bring a seat to three of a symbol."""
    held = tally(view.won[seat])
    counts = [held[symbol] + 1 for symbol in SHOTS[shot].symbols]
    return (10 if max(counts) >= TO_WIN else counts.count(TO_WIN - 1)) - 0.1 * SHOTS[shot].rating


def _net_gain(view: View, shot: str) -> float:
    rivals = (_gain(view, seat, shot) for seat in range(len(view.won)) if seat != view.actor)
    return _gain(view, view.actor, shot) - THREAT * max(rivals)


def _difficulty(view: View, condition: str) -> float:
    """By eye: how much a condition shakes the hand, and how much it shrinks the target."""
    contest = view.contest
    court = court_for(contest.shot, contest.distance, contest.wind, condition, view.assisted)
    shaken = HANDS["medium"].hindered(court)
    return (shaken.power + shaken.angle / 2) / (court.mouth - 12 * court.swish)
