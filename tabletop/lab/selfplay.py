"""Learning a duel by playing it, with numpy.

Clipped policy gradients, with a pull toward mixing evenly that weakens as training goes on. Against itself,
that nears an equilibrium; against a fixed rival, a best response. The critic sees both seats' features, and
is thrown away afterwards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tabletop.bots.brain import Turn
from tabletop.bots.network import UNIT, Layers, Trained
from tabletop.bots.playouts import HASTE
from tabletop.bots.trials import Policy
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, OptionValue, Rules, Setup

Array: TypeAlias = NDArray[Any]
HIDDEN = (96, 48)
TABLES, BATCH, SLICES, EPOCHS = 192, 6144, 8, 2
RATE, CLIP, TRACE = 2e-3, 0.2, 0.7
PULL = (0.04, 0.008)  # toward an even mix: at first, and at last
HABITS = 0.15  # the share of its matches that are against a fixed rival
ATTACK, GREED = 800_000, (0.01, 0.002)  # an attacker's choices, and its pull


class Net:
    """Layers of rectified units, trained by Adam."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator, layers: Layers = ()) -> None:
        fresh = [rng.normal(0, (2 / wide) ** 0.5, (wide + 1, deep)) for wide, deep in pairwise(sizes)]
        fresh[-1] *= 0.02
        given = [np.array(rows).T / UNIT for rows in layers]
        self.weights = [np.ascontiguousarray(one, np.float32) for one in given or fresh]
        self._moments = [np.zeros((2, *one.shape), np.float32) for one in self.weights]
        self._inputs: list[Array] = []
        self._steps = 0

    def __call__(self, signal: Array) -> Array:
        self._inputs = []
        for weights in self.weights:
            self._inputs.append(np.maximum(signal, 0) if self._inputs else signal)
            signal = self._inputs[-1] @ weights[:-1] + weights[-1]
        return signal

    def climb(self, slope: Array, rate: float) -> None:
        """One step up a slope, which is given for the outputs of the last call."""
        self._steps += 1
        for weights, (mean, square), inputs in reversed(
            list(zip(self.weights, self._moments, self._inputs, strict=True))
        ):
            gradient = np.vstack([inputs.T @ slope, slope.sum(0)])
            slope = slope @ weights[:-1].T * (inputs > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            weights += rate * mean / (np.sqrt(square / (1 - 0.995**self._steps)) + 1e-5)

    def layers(self) -> Layers:
        return [np.rint(weights.T * UNIT).astype(int).tolist() for weights in self.weights]


@dataclass
class _Table:
    state: Rules[Any]
    rivals: dict[int, Policy]  # the seat that is not the learner's, if any
    latest: list[Array]  # each seat's features at its last choice
    choices: tuple[list[tuple[Any, ...]], ...] = field(default_factory=lambda: ([], []))


def trained(brain: Trained[Any, Any]) -> Layers:
    """In every variant, and mostly against itself. The rest teaches it to punish a habit that shows."""
    game, habits = brain.game, [brain.easy, brain.medium, *brain.scripts().values()]
    variants = [{name: value} for name, values in game.options.items() for value in values[1:]]
    setups = [game.setup(2, options) for options in [{}, {}, {}, game.recommended, *variants]]
    return learn(
        brain, setups, {None: 1 - HABITS, **dict.fromkeys(habits, HABITS / len(habits))}, brain.training
    )


def attacker(brain: Trained[Any, Any], options: Mapping[str, OptionValue], seed: int) -> Policy:
    """A best response to `hard`, learnt from play. It starts from a copy, so as to be no weaker."""
    rival, setup = quickly(brain, brain.layers), brain.game.setup(2, options)
    return quickly(brain, learn(brain, [setup], {rival: 1}, ATTACK, seed + 1, brain.layers, GREED))


def learn(
    brain: Trained[Any, Any],
    setups: Sequence[Setup],
    rivals: Mapping[Policy | None, float],
    choices: int,
    seed: int = 0,
    start: Layers = (),
    pull: tuple[float, float] = PULL,
) -> Layers:
    """A network, after so many choices against rivals drawn by their weights. `None` is itself."""
    arrays, batches = np.random.default_rng(seed), max(1, choices // BATCH)
    first = next(_deals(brain, setups, {None: 1}, Random(seed), 0))
    width = len(brain.features(first.state.view(first.state.actor)))
    actor, critic = (
        Net((width, *HIDDEN, len(brain.labels)), arrays, start),
        Net((2 * width, *HIDDEN, 1), arrays),
    )
    played = _played(brain, actor, _deals(brain, setups, rivals, Random(seed), width), Random(seed), arrays)
    for number in range(batches):
        done, rows, ends = number / batches, list[tuple[Any, ...]](), dict[int, float]()
        while len(rows) < BATCH:
            run, reward = next(played)
            rows += run
            ends[len(rows) - 1] = reward
        own, theirs, allowed, picked, chance = map(np.array, zip(*rows, strict=True))
        both = np.hstack([own, theirs])
        gains: Array = np.zeros(len(rows), np.float32)
        values, gain = critic(both)[:, 0].tolist(), 0.0
        for n in reversed(range(len(rows))):
            gain = ends[n] - values[n] if n in ends else values[n + 1] - values[n] + TRACE * gain
            gains[n] = gain
        targets, rate = gains + np.array(values, np.float32), RATE * (1.02 - done)
        for part in np.array_split(arrays.permutation(EPOCHS * len(rows)) % len(rows), EPOCHS * SLICES):
            critic.climb(targets[part, None] - critic(both[part]), rate)
            shares, chosen = (
                _shares(actor(own[part]), allowed[part]),
                np.eye(len(brain.labels), dtype=np.float32)[picked[part]],
            )
            ratio, logs = (shares * chosen).sum(1) / chance[part], np.log(shares + 1e-9)
            push = gains[part] * ratio * ((ratio - 1) * np.sign(gains[part]) < CLIP)
            evening = shares * ((shares * logs).sum(1, keepdims=True) - logs)
            actor.climb(
                push[:, None] * (chosen - shares) + pull[0] * (pull[1] / pull[0]) ** done * evening, rate / 2
            )
    return actor.layers()


def _shares(scores: Array, allowed: Array) -> Array:
    scores = np.where(allowed, scores, np.float32(-1e9))
    weights: Array = np.exp(scores - scores.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def _deals(
    brain: Trained[Any, Any],
    setups: Sequence[Setup],
    rivals: Mapping[Policy | None, float],
    rng: Random,
    width: int,
) -> Iterator[_Table]:
    """New matches, each at the learner's first choice."""
    while True:
        rival, state = draw(rivals, rng), brain.game.rules(rng.choice(setups))
        table = _Table(state, {rng.randrange(2): rival} if rival else {}, [np.zeros(width, np.float32)] * 2)
        if _offer(brain, table, rng):
            yield table


def _offer(
    brain: Trained[Any, Any], table: _Table, rng: Random
) -> tuple[list[float], Mapping[str, str]] | None:
    """Play on to the learner's next choice, and give its features and moves; or None at the end."""
    state = table.state
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            state.step(draw(state.odds(), rng))
        elif not (moves := sorted(state.moves()))[1:]:
            state.step(moves[0])
        elif seat in table.rivals:
            view = state.view(seat)
            table.latest[seat] = np.array(brain.features(view), np.float32)
            state.step(table.rivals[seat](Turn(view, moves, rng, HASTE)))
        else:
            view = state.view(seat)
            return brain.features(view), brain.labelled(view, moves)
    return None


def _played(
    brain: Trained[Any, Any], actor: Net, deals: Iterator[_Table], rng: Random, arrays: np.random.Generator
) -> Iterator[tuple[list[tuple[Any, ...]], float]]:
    """Each seat's choices in each match, and what it won. Many tables share a call of the network."""
    tables = [next(deals) for _ in range(TABLES)]
    while True:
        offers = []
        for number in range(TABLES):
            while not (offer := _offer(brain, table := tables[number], rng)):
                shares, tables[number] = table.state.result().shares(), next(deals)
                yield from (
                    (run, shares[seat] - shares[1 - seat]) for seat, run in enumerate(table.choices) if run
                )
            offers.append(offer)
        own = np.array([features for features, _ in offers], np.float32)
        allowed = np.array([[label in moves for label in brain.labels] for _, moves in offers])
        mixes = _shares(actor(own), allowed)
        picks = (np.log(mixes + 1e-30) + arrays.gumbel(size=mixes.shape)).argmax(1).tolist()
        for table, (_, moves), row, mask, mix, pick in zip(
            tables, offers, own, allowed, mixes, picks, strict=True
        ):
            seat = table.state.actor
            table.choices[seat].append((row, table.latest[1 - seat], mask, pick, mix[pick]))
            table.latest[seat] = row
            table.state.step(moves[brain.labels[pick]])


def quickly(brain: Trained[Any, Any], layers: Layers) -> Policy:
    """The brain's way with a network, but twenty times as fast."""
    net = Net((1, 1), np.random.default_rng(), layers)
    return lambda turn: draw(
        brain.mix(net(np.array(brain.features(turn.view), np.float32)).tolist(), turn), turn.rng
    )
