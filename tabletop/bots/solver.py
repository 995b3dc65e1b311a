"""Monte Carlo counterfactual regret minimisation, for small two-seat, zero-sum models of a game."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

from tabletop.engine.rules import CHANCE, OVER

N = TypeVar("N")
Strategy = dict[str, dict[str, float]]  # situation -> action -> probability
STRATEGY_FILE, VALUES_FILE = "strategy.json", "values.json"


class Valued(ABC):
    """A brain that ships the worths of its game's positions, as `values.json` beside its bot."""

    @abstractmethod
    def values(self) -> Mapping[str, str]:
        """Work them out, with numpy if need be: some named tables, each packed into text."""


class Model(ABC, Generic[N]):
    """A small game that stands for the heart of a real one. Its nodes are never changed in place."""

    @abstractmethod
    def root(self) -> N: ...

    @abstractmethod
    def actor(self, node: N) -> int:
        """0, 1, CHANCE or OVER."""

    @abstractmethod
    def chances(self, node: N) -> Sequence[tuple[N, float]]:
        """What may follow a chance node, with weights."""

    @abstractmethod
    def situation(self, node: N) -> str:
        """What the seat to act knows. Nodes with one situation have the same seat and actions."""

    @abstractmethod
    def actions(self, node: N) -> Sequence[str]: ...

    @abstractmethod
    def after(self, node: N, action: str) -> N: ...

    @abstractmethod
    def payoff(self, node: N) -> float:
        """What seat 0 wins from seat 1 at a final node."""

    def sample(self, node: N, rng: Random) -> N:
        """One outcome of a chance node. Override it where listing them all is slow."""
        nodes, weights = zip(*self.chances(node), strict=True)
        outcome: N = rng.choices(nodes, weights)[0]
        return outcome


def solve(model: Model[N], iterations: int, rng: Random) -> Strategy:
    """A mixed strategy for both seats, by external sampling, with later iterations counting for more."""
    table: dict[str, tuple[Sequence[str], list[float], list[float]]] = {}

    def walk(node: N, learner: int, weight: int) -> float:
        actor = model.actor(node)
        if actor == OVER:
            return -model.payoff(node) if learner else model.payoff(node)
        if actor == CHANCE:
            return walk(model.sample(node, rng), learner, weight)
        situation = model.situation(node)
        if situation not in table:
            actions = model.actions(node)
            table[situation] = actions, [0.0] * len(actions), [0.0] * len(actions)
        actions, regrets, totals = table[situation]
        mix = _normalised([max(regret, 0.0) for regret in regrets])
        if actor != learner:
            for index, share in enumerate(mix):
                totals[index] += weight * share
            return walk(model.after(node, rng.choices(actions, mix)[0]), learner, weight)
        values = [walk(model.after(node, action), learner, weight) for action in actions]
        expected = sum(share * worth for share, worth in zip(mix, values, strict=True))
        for index, worth in enumerate(values):
            regrets[index] += weight * (worth - expected)
        return expected

    for iteration in range(1, iterations + 1):
        for learner in (0, 1):
            walk(model.root(), learner, iteration)
    return {
        situation: dict(zip(actions, _normalised(totals), strict=True))
        for situation, (actions, _, totals) in table.items()
    }


def value(model: Model[N], strategy: Strategy, node: N | None = None) -> float:
    """What seat 0 expects when both follow the strategy. Walks the whole tree."""
    node = model.root() if node is None else node
    if model.actor(node) == OVER:
        return model.payoff(node)
    return sum(share * value(model, strategy, child) for child, share in _branches(model, strategy, node))


def exploitability(model: Model[N], strategy: Strategy) -> float:
    """What a best reply gains against the strategy, averaged over the seats: 0 at an equilibrium."""
    return sum(_best_reply(model, strategy, seat, [(model.root(), 1.0)]) for seat in (0, 1)) / 2


@cache
def read_strategy(path: Path) -> Strategy:
    """A table that a game ships."""
    strategy: Strategy = json.loads(path.read_text(encoding="utf-8"))
    return strategy


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total > 0 else [1 / len(weights)] * len(weights)


def _branches(model: Model[N], strategy: Strategy, node: N) -> Iterable[tuple[N, float]]:
    if model.actor(node) == CHANCE:
        children, weights = zip(*model.chances(node), strict=True)
        return zip(children, _normalised(weights), strict=True)
    actions, mix = model.actions(node), strategy.get(model.situation(node), {})
    shares = _normalised([mix.get(action, 0.0) for action in actions])
    return zip((model.after(node, action) for action in actions), shares, strict=True)


def _best_reply(model: Model[N], strategy: Strategy, seat: int, nodes: list[tuple[N, float]]) -> float:
    """The most that `seat` can win from these nodes, each weighted by how likely it is to be reached."""
    total = 0.0
    choices: dict[str, list[tuple[N, float]]] = defaultdict(list)
    while nodes:
        node, reach = nodes.pop()
        actor = model.actor(node)
        if actor == OVER:
            total += reach * (-model.payoff(node) if seat else model.payoff(node))
        elif actor == seat:
            choices[model.situation(node)].append((node, reach))
        else:
            nodes += [(child, reach * share) for child, share in _branches(model, strategy, node) if share]
    for alike in choices.values():
        total += max(
            _best_reply(model, strategy, seat, [(model.after(node, action), reach) for node, reach in alike])
            for action in model.actions(alike[0][0])
        )
    return total
