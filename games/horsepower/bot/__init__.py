"""Bots for Horsepower. All three aim as a person does (aiming.py), with a steadier hand at each level.

Easy calls whichever shot looks easiest. Medium calls the shot that does most for its own symbols. Hard also
keeps away from cards that a rival needs, sets the condition that hurts an unsteady hand most, and in double
overtime throws for speed.
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Brain, Turn

from ..rules import TO_WIN, VERBS, VOLLEY, Phase, State, View, tally
from ..rules.shots import SHOTS, court_for
from . import aiming
from .aiming import Hand
from .reasons import reason

HANDS = {"easy": Hand(4.2, 9.0), "medium": Hand(2.6, 5.6), "hard": Hand(1.6, 3.4)}
THREAT = 0.4  # what a rival's gain weighs against one's own


class GameBrain(Brain[State, View]):
    pace = 1_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        return _play(HANDS["easy"], lambda _, shot: -SHOTS[shot].rating, turn)

    def medium(self, turn: Turn[View]) -> str:
        return _play(HANDS["medium"], lambda view, shot: _gain(view, view.actor, shot), turn)

    def hard(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.CONDITION:
            return f"condition {max(_conditions(turn), key=partial(_difficulty, turn.view))}"
        return _play(HANDS["hard"], _net_gain, turn, races=True)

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
    court, volley = view.court, view.contest.stage == VOLLEY
    line, (aim, pull) = (aiming.quickest if races and volley else aiming.safest)(court), VERBS[volley]
    if view.phase is Phase.ANGLE:
        return f"{aim} {aiming.thrown_angle(court, line, hand, rng)}"
    return f"{pull} {aiming.thrown_power(court, line, hand, rng)}"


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
