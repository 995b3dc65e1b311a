"""A mixed strategy for a whole match, held in small networks that `lab/selfplay.py` has trained."""

import json
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from math import exp
from operator import mul
from pathlib import Path
from random import Random
from sys import modules
from typing import Any, ClassVar, TypeVar

from tabletop.bots.brain import Brain, Turn
from tabletop.bots.endings import ends_soon, unbeaten
from tabletop.bots.packed import Layers, Packed
from tabletop.bots.showdown import Mix, Player, edges
from tabletop.engine.chance import draw
from tabletop.engine.rules import Rules, SeatView

V = TypeVar("V", bound=SeatView)
S = TypeVar("S", bound=Rules[Any])
P = TypeVar("P")
T = TypeVar("T")

NETWORK_FILE, BELIEFS_FILE = "network.json", "beliefs.json"
WORLDS, WORK = 120, 900  # for the search of the last turns: imagined states, and choices in imagined play
LEAN = 2.0  # the most that a rival's habits and the search together can multiply or divide a move's weight by
GREED = 10.0  # the same, for the search of an attacker
REMEMBERED = 4096
FARMING = "farm-"  # a script so named is an attacker for the ladder, which training never meets

Labelled = Mapping[str, tuple[str, Sequence[float]]]  # for each move, its label and its traits


class Duel(Brain[S, V]):
    """The brain of a duel that a network can learn, if only to attack `hard`.

    A network gives a score to each label and a weight to each trait. A move gets its label's score, plus its
    traits by their weights.
    """

    labels: ClassVar[Sequence[str]]
    traits: ClassVar[int] = 0  # the most that a move has
    stakes: ClassVar[float] = 1.0  # less where a choice matters little, so that it is mixed less freely
    units: ClassVar[Sequence[int]] = 96, 48  # in the hidden layers
    rarest: ClassVar[float] = 0.02  # a move that it makes less often is only the noise of training

    @abstractmethod
    def features(self, view: V) -> list[float]:
        """What matters of a view, always as so many figures, each about −1 to 1. Its phase comes first."""

    def labelled(self, view: V, moves: Sequence[str]) -> Labelled:
        """The moves that are worth making."""
        return {move: (move, ()) for move in moves}

    def seemly(self, view: V, moves: Sequence[str]) -> Sequence[str]:
        """The moves that `hard` keeps to. It trains with the rest too, since a person may make them."""
        return moves

    def truths(self, state: S) -> list[float]:
        """What the seat to act cannot see: for training's critic, and to weigh imagined states by."""
        return []

    def lead(self, state: S) -> float:
        """How far seat 0 is ahead, where 1 is a usual margin at the end. Training rewards it beside a win."""
        return 0.0

    def mix(self, opinions: Sequence[Sequence[float]], choices: Labelled) -> dict[str, float]:
        """How often to make each move: the mean of what each network's outputs say."""
        mix = dict.fromkeys(choices, 0.0)
        for outputs in opinions:
            worths = outputs[len(self.labels) :]
            scores = [
                outputs[self.labels.index(label)] + sum(map(mul, traits, worths))
                for label, traits in choices.values()
            ]
            best = max(scores)
            weights = [exp(score - best) for score in scores]
            total = sum(weights) * len(opinions)
            for move, weight in zip(choices, weights, strict=True):
                mix[move] += weight / total
        return {move: share for move, share in mix.items() if share >= self.rarest} or mix


class Trained(Duel[S, V]):
    """A duel's brain whose `hard` plays the strategy that self-play found, and searches the last turns.

    One network errs in positions that self-play seldom reaches, and a rival can learn to steer there.
    Networks that were trained apart err in different ones, so a panel of them is much harder to farm.
    """

    units: ClassVar[Sequence[int]] = 128, 64
    members: ClassVar[int] = 4
    training: ClassVar[int] = 20_000_000  # choices, for each member
    habits: ClassVar[float] = 0.0  # the share of its training matches that are against a fixed rival
    sparring: ClassVar[int] = 0  # rounds against its own attackers, to mend the errors that members share
    reach: ClassVar[int] = 24  # steps from the end, to search within; further off, luck drowns a move's edge
    habitual: ClassVar[slice] = slice(0)  # the features that tell of a rival's habits; 0 with no evidence

    def lean(self, view: V) -> Mapping[str, float]:
        """The moves that punish a habit which the panel overlooks, with the evidence, where 1 is ample."""
        return {}

    def hard(self, turn: Turn[V]) -> str:
        return draw(_strategy(self, turn.view, tuple(turn.moves), turn.rng, turn.effort), turn.rng)

    def by_a_copy(self, turn: Turn[V]) -> str:
        """An attacker. It takes a copy's favourite, unless another move does far better against the copy."""
        mix = self.mix(self.opinions(self.features(turn.view)), self.labelled(turn.view, turn.moves))
        found = self.searched(turn, mix)
        return max(mix, key=lambda move: mix[move] * GREED ** found.get(move, 0))

    def searched(self, turn: Turn[V], mix: Mix) -> Mix:
        """The evidence that each move beats the mix, if the end is near enough to play them out."""
        worlds, rng = int(WORLDS * turn.effort), turn.rng
        if len(mix) > 1 and worlds and ends_soon(self.game, turn, rng.choice(turn.moves), self.reach):
            return edges(self.believed(turn.view, worlds, rng), self.players(), mix, WORK * turn.effort, rng)
        return {}

    def opinions(self, features: list[float]) -> list[list[float]]:
        return [member(features) for member in self._members]

    def believed(self, view: V, worlds: int, rng: Random) -> list[S]:
        """Imagined states, each the likelier for explaining what the rival has done."""
        hunches = self._beliefs(self.features(view))
        states: list[Any] = [self.game.rules.imagine(view, rng) for _ in range(worlds)]
        weights = [exp(sum(map(mul, hunches, self.truths(state)))) for state in states]
        return rng.choices(states, weights, k=worlds)

    def players(self) -> list[Player]:
        """Each member by itself, which is quicker than the panel."""

        def alone(member: Packed, view: Any, moves: Sequence[str]) -> Mix:
            if len(choices := self.labelled(view, self.seemly(view, moves))) == 1:
                return dict.fromkeys(choices, 1)
            return self.mix([member(self.features(view))], choices)

        return [partial(alone, member) for member in self._members]

    @cached_property
    def panel(self) -> Sequence[Layers]:
        panel: Sequence[Layers] = self._shipped(NETWORK_FILE)
        return panel

    @cached_property
    def _members(self) -> list[Packed]:
        return [*map(Packed, self.panel)]

    @cached_property
    def _beliefs(self) -> Packed:
        return Packed(self._shipped(BELIEFS_FILE))

    def _shipped(self, name: str) -> Any:
        return json.loads(Path(str(modules[type(self).__module__].__file__)).with_name(name).read_bytes())


@lru_cache(maxsize=1)  # a hint and the coach ask again and again, with one turn
def _strategy(
    brain: Trained[Any, Any], view: SeatView, moves: Sequence[str], rng: Random, effort: float
) -> Mix:
    """What the panel makes of this rival and this ending, but never far from its play against a stranger."""
    choices = brain.labelled(view, brain.seemly(view, moves))
    turn = Turn(view, list(choices), rng, effort)
    kept = unbeaten(brain.game, turn)
    if len(kept) == 1:
        return {kept[0]: 1}
    choices, features = {move: choices[move] for move in kept}, brain.features(view)
    keen = sound = brain.mix(brain.opinions(features), choices)
    if any(habits := features[brain.habitual]):
        features[brain.habitual] = [0.0] * len(habits)
        sound = brain.mix(brain.opinions(features), choices)
    keen = keen | {move: sound.get(move, 0) * LEAN**proof for move, proof in brain.lean(view).items()}
    keen |= {move: keen.get(move, 0) * LEAN**proof for move, proof in brain.searched(turn, sound).items()}
    return {move: min(share * LEAN, max(share / LEAN, keen.get(move, 0))) for move, share in sound.items()}


@cache
def one_of(value: Hashable, values: Sequence[Hashable]) -> tuple[float, ...]:
    """A feature for each of some values, of which at most one holds."""
    return tuple(float(value == one) for one in values)


def remembered(summary: Callable[[P, int], T]) -> Callable[[P, int], T]:
    """Cache a summary of the past for a seat. The past is known by its identity, as it is slow to hash."""
    known: dict[tuple[int, int], tuple[P, T]] = {}

    def recall(past: P, seat: int) -> T:
        if not (found := known.get(key := (id(past), seat))):
            if len(known) >= REMEMBERED:
                known.clear()
            found = known[key] = past, summary(past, seat)  # keeping the past keeps its identity its own
        return found[1]

    return recall
