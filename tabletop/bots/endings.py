"""The last steps of a match, searched to the end. Nothing here rests on a guess at how a rival plays."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import Any

from tabletop.bots.brain import Turn
from tabletop.bots.racing import played_on
from tabletop.engine.catalog import Game
from tabletop.engine.rules import CHANCE, OVER, Rules, SeatView

TRIES = 6  # for a sign of the end, and at least one for each move
WORLDS, DEALS = 24, 20  # a proof is tried in so many worlds, and then again in as many fresh ones
HORIZON = 10  # steps
WORK, ALL_WORK = 6_000, 18_000  # steps: for one deal of worlds, and past which there is no other


def unbeaten(game: Game, turn: Turn[Any]) -> Sequence[str]:
    """The moves that force a win; or else those that are not sure to lose; or else all.

    A rival can steer into a world that luck seldom deals, so what seems proved is put to many more.
    """
    tries = islice(cycle(turn.moves), max(TRIES, len(turn.moves)))
    if len(turn.moves) == 1 or not any(ends_soon(game, turn, move, HORIZON) for move in tries):
        return turn.moves
    won, lost, spent = turn.moves, turn.moves, 0
    for _ in range(DEALS):
        proof, worlds = _Proof(turn.seat), [game.rules.imagine(turn.view, turn.rng) for _ in range(WORLDS)]
        lost = [move for move in lost if not proof.may_win(worlds, move, HORIZON)]
        won = [move for move in won if move not in lost and proof.must_win(worlds, move, HORIZON)]
        spent += proof.work
        if len(won or lost) in (0, len(turn.moves)) or spent >= ALL_WORK:
            break
    return won or [move for move in turn.moves if move not in lost] or turn.moves


def ends_soon(game: Game, turn: Turn[Any], move: str, steps: int) -> bool:
    """Whether a move, and one try at random play after it, end the match within so many steps."""
    start = game.rules.imagine(turn.view, turn.rng)
    line = played_on(start, turn.rng.random(), move, lambda state, rng: rng.choice(state.moves()))
    return any(state.actor == OVER for state in islice(line, steps))


def _ways_on(state: Rules[Any]) -> Iterable[str]:
    return state.odds() if state.actor == CHANCE else state.moves()


class _Proof:
    """Whatever lies beyond the horizon or the budget may be won, and need not be."""

    def __init__(self, seat: int) -> None:
        self._seat, self.work = seat, 0

    def may_win(self, worlds: Sequence[Rules[Any]], move: str, depth: int) -> bool:
        """Whether any line of play, in any of the worlds, gives the seat a share of the win."""
        for state in (self._after(world, move) for world in worlds):
            if state.actor == OVER:
                if self._seat in state.result().winners:
                    return True
            elif self._spent(depth) or any(self.may_win([state], way, depth - 1) for way in _ways_on(state)):
                return True
        return False

    def must_win(self, worlds: Sequence[Rules[Any]], move: str, depth: int) -> bool:
        """Whether the seat can win against all play and luck, choosing alike in worlds that look alike."""
        lines = [(world, move, depth) for world in worlds]
        alike: dict[tuple[SeatView, int], list[Rules[Any]]] = {}
        while lines:
            before, way, left = lines.pop()
            state = self._after(before, way)
            if state.actor == OVER:
                if state.result().winners != [self._seat]:
                    return False
            elif self._spent(left):
                return False
            elif state.actor == self._seat:
                alike.setdefault((state.view(self._seat), left), []).append(state)
            else:
                lines += [(state, way, left - 1) for way in _ways_on(state)]
        return all(
            any(self.must_win(states, way, left - 1) for way in states[0].moves())
            for (_, left), states in alike.items()
        )

    def _after(self, state: Rules[Any], move: str) -> Rules[Any]:
        self.work += 1
        state = state.copy()
        state.step(move)
        return state

    def _spent(self, depth: int) -> bool:
        return depth <= 1 or self.work >= WORK
