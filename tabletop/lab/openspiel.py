"""Our rules as an OpenSpiel game, and its ISMCTSBot as a rival. Only the ladder needs this: `.[ladder]`."""

import time
from functools import cache
from random import Random
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from tabletop.bots.brain import Turn
from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, Rules

EXPLORATION = 1.4
FEWEST_SIMULATIONS = 4  # however short the time, so that it is never left to play at random
_MOST_ACTIONS = _MOST_STEPS = 1_000_000


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Move strings are numbered as they are met."""

    def __init__(self, game: Game, players: int) -> None:
        kinds = pyspiel.GameType
        kind = kinds(
            short_name=game.id,
            long_name=game.title,
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
            information=kinds.Information.IMPERFECT_INFORMATION,
            utility=kinds.Utility.CONSTANT_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=players,
            min_num_players=players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(_MOST_ACTIONS, _MOST_ACTIONS, players, 0.0, 1.0, 1.0, _MOST_STEPS)
        super().__init__(kind, info, {})
        self.moves: list[str] = []
        self._numbers: dict[str, int] = {}

    def action(self, move: str) -> int:
        if move not in self._numbers:
            self._numbers[move] = len(self.moves)
            self.moves.append(move)
        return self._numbers[move]


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, state: Rules[Any]) -> None:
        super().__init__(game)
        self.game, self.state = game, state

    def clone(self) -> "_State":
        return _State(self.game, self.state.copy())

    def current_player(self) -> int:
        actor = self.state.actor
        special = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}
        return actor if actor >= 0 else int(special[actor])

    def is_terminal(self) -> bool:
        return self.state.actor == OVER

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.game.action, self.state.moves()))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds = self.state.odds()
        total = sum(odds.values())
        return [(self.game.action(move), weight / total) for move, weight in odds.items()]

    def _apply_action(self, action: int) -> None:
        self.state.step(self.game.moves[action])

    def returns(self) -> list[float]:
        return self.state.result().shares()

    def information_state_string(self) -> object:
        """The bot only hashes and compares this, and the view itself is quicker to make than its text."""
        return self.state.view(self.state.actor)


class _Rollout(RandomRolloutEvaluator):  # type: ignore[misc]
    """The same random playout, made on our state directly: the bot gets several times as many in its time."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def evaluate(self, wrapped: _State) -> list[float]:
        state, rng = wrapped.state.copy(), self._rng
        while state.actor != OVER:
            state.step(draw(state.odds(), rng) if state.actor == CHANCE else rng.choice(state.moves()))
        return state.result().shares()


class _TimeIsUp(Exception):
    pass


def ismcts(game: Game, players: int, seconds: float, turn: Turn[Any]) -> str:
    """The move of OpenSpiel's ISMCTSBot after so many seconds of processor time."""
    wrapped, stop, simulations = _wrapped(game, players), time.process_time() + seconds, 0
    luck = numpy.random.RandomState(turn.rng.getrandbits(32))
    bot = ISMCTSBot(wrapped, _Rollout(turn.rng), EXPLORATION, _MOST_STEPS, random_state=luck)

    def resample(*_: object) -> _State:
        nonlocal simulations
        simulations += 1
        if simulations > FEWEST_SIMULATIONS + 1 and time.process_time() > stop:
            raise _TimeIsUp
        return _State(wrapped, game.rules.imagine(turn.view, turn.rng))

    bot.set_resampler(resample)
    root = _State(wrapped, game.rules.imagine(turn.view, turn.rng))
    try:
        policy = bot.run_search(root)
    except _TimeIsUp:
        policy = bot.get_final_policy(root, bot.lookup_node(root))
    actions, chances = zip(*policy, strict=True)
    return str(wrapped.moves[turn.rng.choices(actions, chances)[0]])


@cache
def _wrapped(game: Game, players: int) -> _Game:
    return _Game(game, players)
