"""The bots that a player meets: a level and a seed."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

import msgspec

from tabletop.bots.brain import Brain, Turn
from tabletop.engine.catalog import Game, find
from tabletop.engine.players import LEVELS
from tabletop.engine.rules import OVER
from tabletop.engine.words import listed

GLANCE, PROOFS = 40, 500  # imagined states in which a move must win, to seem a win and to count as a sure one


class Bot:
    """An opponent for any game. The same level, seed and view always give the same move."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise ValueError(f"unknown bot level {level!r}: choose {listed(LEVELS, 'or')}")
        self.level = level
        self._seed = Random().getrandbits(64) if seed is None else seed

    def choose(self, view: Mapping[str, Any]) -> str:
        """A move for the seat whose view this is."""
        return next(self._choices(view))

    def _choices(self, view: Mapping[str, Any]) -> Iterator[str]:
        """Again and again with one turn, so that a brain which works out a mix does so only once."""
        if not view["moves"]:
            raise ValueError("this view has no move to choose: its seat is not the one to act")
        game = find(view["game"])
        unworded = {**view, "log": len(view["log"])}  # rewording a sentence must not change a move
        rng = Random(f"{self._seed} {json.dumps(unworded, sort_keys=True)}")
        turn = Turn(msgspec.convert(view["table"], game.rules.view_type), view["moves"], rng)
        while True:
            yield decide(game, self.level, turn)


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot of level "easy", "medium" or "hard"."""
    return Bot(level, seed)


@cache
def brain(game: Game) -> Brain[Any, Any]:
    """The game's own brain, or the general one."""
    kind: type[Brain[Any, Any]] = game.part("bot").GameBrain if game.has("bot") else Brain
    return kind(game)


def decide(game: Game, level: str, turn: Turn[Any]) -> str:
    """The level's move, unless that would throw away a win on the spot."""
    move: str = getattr(brain(game), level)(turn)
    likely = _winning(game, turn, turn.moves, GLANCE)
    return move if move in likely else next((one for one in likely if surely_wins(game, turn, one)), move)


def surely_wins(game: Game, turn: Turn[Any], move: str) -> bool:
    return bool(_winning(game, turn, [move], PROOFS))


def _wins(game: Game, winners: list[int], seat: int) -> bool:
    return bool(winners) if game.cooperative else winners == [seat]


def _winning(game: Game, turn: Turn[Any], moves: Sequence[str], worlds: int) -> Sequence[str]:
    for _ in range(worlds):
        state = game.rules.imagine(turn.view, turn.rng)
        winning = []
        for move in moves:
            after = state.copy()
            after.step(move)
            if after.actor == OVER and _wins(game, after.result().winners, turn.seat):
                winning.append(move)
        if not winning:
            return []
        moves = winning
    return moves
