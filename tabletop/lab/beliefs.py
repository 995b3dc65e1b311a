"""Learning what a panel's play gives away.

A network sees a seat's features, and has to pick the true state out of some imagined ones by their `truths`.
Its score for a state is then the logarithm of how much likelier the rival's moves have made it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

import numpy as np

from tabletop.bots.brain import Turn
from tabletop.bots.network import Trained
from tabletop.bots.packed import Layers
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER
from tabletop.lab.nets import Array, Net
from tabletop.lab.selfplay import quickly, variants

CHOICES, DECOYS, UNITS = 120_000, 3, 48
EPOCHS, BATCH, RATE, DECAY = 12, 256, 3e-3, 0.1


def learnt(brain: Trained[Any, Any], panel: Sequence[Layers]) -> Layers:
    """From the panel's matches against itself."""
    rng = np.random.default_rng(0)
    cases = zip(*islice(_line_ups(brain, panel), CHOICES), strict=True)
    seen, truths = map(np.array, cases)
    net = Net.fresh((seen.shape[1], UNITS, truths.shape[2]), rng)
    for epoch in range(EPOCHS):
        for part in np.array_split(rng.permutation(len(seen)), max(1, len(seen) // BATCH)):
            scores = (truths[part] @ net(seen[part])[..., None])[..., 0]
            odds = np.exp(scores - scores.max(1, keepdims=True))
            expected = (odds[:, None] @ truths[part])[:, 0] / odds.sum(1, keepdims=True)
            net.climb(truths[part, 0] - expected, RATE * (1 - epoch / EPOCHS), DECAY)
    return net.layers()


def _line_ups(brain: Trained[Any, Any], panel: Sequence[Layers]) -> Iterator[tuple[Array, Array]]:
    """At each choice, the features, and the truths of the real state and then of its decoys."""
    rules, setups, choose, rng = brain.game.rules, variants(brain.game), quickly(brain, panel), Random(0)
    while True:
        state = rules(rng.choice(setups))
        while state.actor != OVER:
            if state.actor == CHANCE:
                state.step(draw(state.odds(), rng))
                continue
            view, moves = state.view(state.actor), state.moves()
            if moves[1:]:
                states = state, *(rules.imagine(view, rng) for _ in range(DECOYS))
                yield (
                    np.array(brain.features(view), np.float32),
                    np.array([*map(brain.truths, states)], np.float32),
                )
            state.step(choose(Turn(view, brain.seemly(view, moves), rng)) if moves[1:] else moves[0])
