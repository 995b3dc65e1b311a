"""Learning a duel by playing it, with numpy.

Policy gradients, with a pull toward an even mix and a stronger one toward the network's own running average
(magnetic mirror descent). Against itself, that nears an equilibrium; against a fixed rival, a best response.
A critic that knows the truth values every move on offer, which takes most of the luck out of the gradient.
Self-play alone would never meet what it has learnt not to do, so some of its rivals are given random quirks.
A quirk that wears off only leads to a strange position to learn in. One that lasts is a habit to punish.
A panel may then spar with its own attackers. It meets each only while that one wins: to go on and crush it
would be to learn its habits, and a rival could then feign them.
A panel's attacker starts as a copy and is pulled back toward that, or it would unlearn more than it gains.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np

from tabletop.bots.brain import Turn
from tabletop.bots.network import FARMING, Duel, Trained
from tabletop.bots.packed import Layers
from tabletop.bots.showdown import Mix
from tabletop.bots.trials import PLAIN, Policy
from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.rules import Setup
from tabletop.lab.nets import Array, Net
from tabletop.lab.tables import Rivals, Tables

CRITIC = 128, 64  # its hidden units
TABLES, TICKS, SLICES, EPOCHS = 192, 24, 9, 2
RATE, CLIP, TRACE = 1.5e-3, 0.3, 0.8
DRIFT = 0.15  # how far the running average moves after each batch
BRISK = 20_000_000  # the most choices of a run at this rate and drift; a longer one takes smaller steps
SETTLING = 0.06  # the share of the run, at its end, that the result is averaged over
QUIRK = 3.0  # the most that a passing quirk shifts scores by
HABIT, HABIT_SCORES = 4.0, 3  # how far a lasting one shifts them, and about how many
PHASES = 8  # the first features, by which a passing quirk differs
ATTACK = 800_000  # an attacker's choices


@dataclass(frozen=True)
class Regime:
    pull: tuple[float, float]  # toward an even mix: at first, and at last
    magnet: float  # the pull toward the running average
    decay: float = 0.0  # of the weights, which would otherwise wander where no data holds them
    passing: float = 0.0  # the share of the tables at which the rival has a quirk that wears off
    lasting: float = 0.0
    rate: float = 1.0
    grudge: float = 0.0  # how much less a fixed rival is met for a match that it loses, and more for a win


SELF_PLAY, GREEDY = Regime((0.05, 0.015), 0.15, 0.12, 0.35, 0.02), Regime((0.012, 0.002), 0.0)
SPARRING = Regime((0.015, 0.015), 0.15, 0.05, 0.25, 0.02, rate=0.2, grudge=0.02)
COPYING = Regime((0.004, 0.002), 0.01, rate=0.15)
NEW_FOES, STUDY, BOUT = 3, 3_000_000, 5_000_000  # in a round of it: attackers, their choices, and a member's
FOES = 0.3  # the most of its matches that are against attackers


class _Batch(NamedTuple):
    """By tick and table."""

    seen: Array
    moves: Array
    allowed: Array
    sides: Array
    learns: Array  # whether the choice was the learner's
    mixes: Array
    picks: Array
    gains: Array
    going: Array


def variants(game: Game) -> list[Setup]:
    """Every revision with every option, and the usual ones more often."""
    unusual = [{name: value} for name, values in game.options.items() for value in values[1:]]
    return [
        game.setup(2, options, revision)
        for options in [{}, {}, {}, game.recommended, game.recommended, *unusual]
        for revision in range(1, game.revision + 1)
    ]


def trained(brain: Trained[Any, Any]) -> list[Layers]:
    """A panel, in every variant, and mostly against itself."""
    rivals: dict[Policy | None, float] = {brain.easy: 3, brain.medium: 2, PLAIN["random"]: 1}
    rivals |= {script: 1 for name, script in brain.scripts().items() if not name.startswith(FARMING)}
    whole = sum(rivals.values())
    rivals = {None: 1 - brain.habits} | {rival: brain.habits * n / whole for rival, n in rivals.items()}
    setups = variants(brain.game)
    panel = [learn(brain, setups, rivals, brain.training, seed=seed) for seed in range(brain.members)]
    foes: list[Policy] = []
    for _ in range(brain.sparring):
        for seed in range(len(foes), len(foes) + NEW_FOES):
            foes.append(_against(brain, panel, setups[seed % len(setups)], STUDY, seed))
        rivals = {None: 1 - FOES} | dict.fromkeys(foes, FOES / len(foes))
        panel = [learn(brain, setups, rivals, BOUT, SPARRING, *one) for one in enumerate(panel, len(foes))]
    return panel


def attacker(brain: Duel[Any, Any], setup: Setup, seed: int) -> Policy:
    """A best response to `hard`, learnt from play. It starts from a copy if it can, so as to be no weaker."""
    if isinstance(brain, Trained):
        return _against(brain, brain.panel, setup, 2 * ATTACK, seed + 1)
    return quickly(brain, [learn(brain, [setup], {brain.hard: 1}, ATTACK, GREEDY, seed + 1)])


def _against(brain: Duel[Any, Any], panel: Sequence[Layers], setup: Setup, choices: int, seed: int) -> Policy:
    """It always makes its favourite move, since a panel can gain little by foreseeing it."""
    layers = learn(brain, [setup], {None: 1}, choices, COPYING, seed, panel[seed % len(panel)], panel)
    return quickly(brain, [layers], lambda mix, _: max(mix, key=mix.__getitem__))


def learn(
    brain: Duel[Any, Any],
    setups: Sequence[Setup],
    rivals: Rivals,
    choices: int,
    regime: Regime = SELF_PLAY,
    seed: int = 0,
    start: Layers = (),
    target: Sequence[Layers] = (),
) -> Layers:
    """A network, after so many choices. The rival `None` is itself, or else the target panel."""
    rng, batches = np.random.default_rng(seed), max(1, choices // (TABLES * TICKS))
    tables = Tables(brain, setups, rivals, TABLES, Random(seed), bool(target), regime.grudge)
    width, outputs = tables.features, len(brain.labels) + brain.traits
    actor = Net.of(start) if start else Net.fresh((width, *brain.units, outputs), rng)
    critic = Net.fresh((tables.offers().seen.shape[1] + 2, *CRITIC, outputs + 1), rng)
    average, result, haste = Net(actor.weights), Net(actor.weights), min(1, BRISK / choices)
    played = _played(tables, actor, [*map(Net.of, target)], brain.rarest, regime, rng)
    for number in range(batches):
        done, batch = number / batches, next(played)
        edges, targets, surprises = _judged(critic, batch)
        seen, moves, allowed, _, learns, mixes, picks, _, _ = (_flat(part[:-1]) for part in batch)
        usual = np.log(_mixes(average(seen[:, :width]), moves, allowed) + 1e-6)
        pull = regime.pull[0] * (regime.pull[1] / regime.pull[0]) ** done
        rate = RATE * haste**0.5 * min(1, 2.1 - 2 * done)
        for _ in range(EPOCHS):
            for part in np.array_split(rng.permutation(len(seen)), SLICES):
                offered, mix, pick = moves[part], mixes[part], picks[part]
                reads = np.hstack([_summed(pick - mix, offered), np.ones((len(part), 1), np.float32)])
                errors = targets[part] - (critic(seen[part]) * reads).sum(1)
                critic.climb(errors[:, None] * reads, 1.5 * rate, regime.decay)
                now = _mixes(actor(seen[part, :width]), offered, allowed[part])
                logs, surprise = np.log(now + 1e-6), surprises[part, None]
                trusted = (now - mix) * np.sign(surprise) < CLIP * mix
                worths = edges[part] + pick * trusted * surprise / (mix + 1e-6)
                worths += brain.stakes * (regime.magnet * (usual[part] - logs) - pull * logs)
                slope = now * (worths - (now * worths).sum(1, keepdims=True)) * learns[part, None]
                eased = rate * regime.rate * min(1, number / 10)  # the critic learns first
                actor.climb(_summed(slope, offered), eased, regime.decay)
        average.follow(actor, 0 if target else max(DRIFT * haste, 4 / (number + 4)))
        result.follow(actor, min(1, 1 / (SETTLING * batches)))
    return result.layers()


class _Quirks:
    """At each table, a shift in the rival's scores, and the number of choices for which it still holds."""

    def __init__(self, outputs: int, regime: Regime, rng: np.random.Generator) -> None:
        places, self._rng = np.arange(TABLES) / TABLES, rng
        self.lasting, self._passing = places < regime.lasting, places >= 1 - regime.passing
        self._by_phase, self._habits = np.zeros((TABLES, PHASES, outputs)), np.zeros((TABLES, outputs))
        self._left = np.zeros(TABLES)
        self._length: Array = np.zeros(TABLES, int)

    @property
    def straying(self) -> Array:
        return self._left > 0

    def shifts(self, features: Array) -> Array:
        phases = features[:, :PHASES] * self.straying[:, None]
        return (_summed(phases, self._by_phase[:, : phases.shape[1]]) + self._habits).astype(np.float32)

    def tick(self, going: Array) -> None:
        """A passing quirk wears off at any point of a match, if that is as long as the table's last."""
        self._left -= 1
        self._length += 1
        rng, shape = self._rng, self._by_phase.shape[1:]
        for table in np.flatnonzero(self._passing & (going == 0)):
            self._by_phase[table] = rng.normal(0, QUIRK * rng.random(), shape)
            self._left[table], self._length[table] = rng.integers(self._length[table]), 0
        for table in np.flatnonzero(self.lasting & (going == 0)):
            touched = rng.random(shape[1]) < HABIT_SCORES / shape[1]
            self._habits[table] = rng.normal(0, HABIT, shape[1]) * touched


def _played(
    tables: Tables, actor: Net, target: Sequence[Net], rarest: float, regime: Regime, rng: np.random.Generator
) -> Iterator[_Batch]:
    """Runs of choices. The last of each only closes it, and is also the first of the next."""
    ticks, quirks = list[_Batch](), _Quirks(actor.weights[-1].shape[1], regime, rng)
    while True:
        seen, moves, allowed, sides, second = tables.offers()
        own, odd = seen[:, : tables.features], quirks.lasting | quirks.straying
        learns = ~quirks.straying & ~(second & (quirks.lasting | bool(target)))
        seen = np.column_stack([seen, odd & second, odd & ~second])
        mixes = _mixes(actor(own) + quirks.shifts(own) * second[:, None], moves, allowed)
        if target:
            theirs = np.mean([_mixes(net(own), moves, allowed) for net in target], 0)
            theirs *= theirs >= np.minimum(rarest, theirs.max(1, keepdims=True))
            mixes = np.where(second[:, None], theirs / theirs.sum(1, keepdims=True), mixes)
        picks = (mixes / rng.exponential(size=mixes.shape)).argmax(1)
        picked = np.eye(mixes.shape[1], dtype=np.float32)[picks]
        ticks.append(_Batch(seen, moves, allowed, sides, learns, mixes, picked, *tables.step(picks.tolist())))
        quirks.tick(ticks[-1].going)
        if len(ticks) > TICKS:
            yield _Batch(*map(_stacked, zip(*ticks, strict=True)))
            ticks = ticks[-1:]


def _judged(critic: Net, batch: _Batch) -> tuple[Array, Array, Array]:
    """For each choice: every move's edge over the mix, what the pick came to, and how far that surprised."""
    outputs = critic(_flat(batch.seen)).reshape(*batch.sides.shape, -1)
    values, edges = outputs[..., -1], (batch.moves @ outputs[..., :-1, None])[..., 0]
    edges -= (edges * batch.mixes).sum(-1, keepdims=True)
    expected, surprises = values + (edges * batch.picks).sum(-1), np.zeros_like(values)
    for tick in reversed(range(TICKS)):
        later = batch.sides[tick + 1] * (values[tick + 1] + TRACE * surprises[tick + 1])
        surprises[tick] = batch.sides[tick] * (batch.gains[tick] + batch.going[tick] * later) - expected[tick]
    return _flat(edges[:-1]), _flat((expected + surprises)[:-1]), _flat(surprises[:-1])


def _stacked(parts: Sequence[Array]) -> Array:
    """Ticks differ in how many moves they have room for."""
    whole = np.zeros((len(parts), *max(part.shape for part in parts)), parts[0].dtype)
    for tick, part in enumerate(parts):
        whole[(tick, *map(slice, part.shape))] = part
    return whole


def _flat(by_tick: Array) -> Array:
    return by_tick.reshape(-1, *by_tick.shape[2:])


def _summed(weights: Array, moves: Array) -> Array:
    summed: Array = (weights[:, None] @ moves)[:, 0]
    return summed


def _mixes(outputs: Array, moves: Array, allowed: Array) -> Array:
    scores = np.where(allowed, (moves @ outputs[..., None])[..., 0], np.float32(-1e9))
    weights: Array = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -20)) * allowed
    return weights / weights.sum(1, keepdims=True)


def quickly(
    brain: Duel[Any, Any], panel: Sequence[Layers], pick: Callable[[Mix, Random], str] = draw
) -> Policy:
    """The brain's way with a panel, but ten times as fast, and with no search of the ending."""
    nets = [*map(Net.of, panel)]

    def choose(turn: Turn[Any]) -> str:
        features = np.array(brain.features(turn.view), np.float32)
        opinions = [net(features).tolist() for net in nets]
        return pick(brain.mix(opinions, brain.labelled(turn.view, turn.moves)), turn.rng)

    return choose
