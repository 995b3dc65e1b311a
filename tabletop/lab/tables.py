"""Many matches of a duel in step, so that one call of a network makes a choice in each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from struct import pack
from typing import Any, NamedTuple

import numpy as np

from tabletop.bots.brain import Turn
from tabletop.bots.network import Duel, Labelled
from tabletop.bots.playouts import HASTE
from tabletop.bots.trials import Policy
from tabletop.engine.chance import draw
from tabletop.engine.rules import CHANCE, OVER, Rules, Setup
from tabletop.lab.nets import Array

STAGGER = 60  # the most random choices that open a table's first match, so that the tables are out of phase
SELDOM = 0.05  # how often a beaten rival is still met, to see whether it has come back

Rivals = Mapping[Policy | None, float]  # by weight; None is a network


class Offers(NamedTuple):
    """A choice at each table. Its moves are padded to the same number."""

    seen: Array  # the features, and then the truths
    moves: Array  # for each: which label it has, and then its traits
    allowed: Array
    sides: Array  # 1 for seat 0, and -1 for seat 1
    second: Array  # whether it falls to the rival's seat


@dataclass(slots=True)
class _Table:
    state: Rules[Any]
    rival: Policy | None
    rival_seat: int
    choices: Labelled
    seen: list[float]
    lead: float = 0.0


class Tables:
    """Chance, fixed rivals and forced moves are played through, and a finished match is replaced."""

    def __init__(
        self,
        brain: Duel[Any, Any],
        setups: Sequence[Setup],
        rivals: Rivals,
        count: int,
        rng: Random,
        attack: bool,
        grudge: float,
    ) -> None:
        self._attack = attack  # a rival network then keeps to `hard`'s moves, and no margin is rewarded
        self._brain, self._setups, self._rivals, self._rng = brain, setups, rivals, rng
        self._grudge, self._keenness = grudge, dict.fromkeys(rivals, 1.0)
        self._places = {label: place for place, label in enumerate(brain.labels)}
        self._tables = [self._dealt() for _ in range(count)]
        for number in range(count):
            for _ in range(rng.randrange(STAGGER)):
                self._step(number, rng.randrange(len(self._tables[number].choices)))
        first = self._tables[0]
        self.features = len(first.seen) - len(brain.truths(first.state))

    def offers(self) -> Offers:
        tables, labels, traits = self._tables, len(self._places), self._brain.traits
        counts = np.array([len(table.choices) for table in tables])
        allowed = np.arange(counts.max()) < counts[:, None]
        choices = [choice for table in tables for choice in table.choices.values()]
        rows: Array = np.zeros((len(choices), labels + traits), np.float32)
        rows[np.arange(len(choices)), [self._places[label] for label, _ in choices]] = 1
        if traits:
            given = np.arange(traits) < np.array([len(figures) for _, figures in choices])[:, None]
            rows[:, labels:][given] = _floats([figures for _, figures in choices])
        moves = np.zeros((*allowed.shape, labels + traits), np.float32)
        moves[allowed] = rows
        seats = np.array([table.state.actor for table in tables], np.float32)
        seen = _floats([table.seen for table in tables]).reshape(len(tables), -1)
        return Offers(seen, moves, allowed, 1 - 2 * seats, seats == [table.rival_seat for table in tables])

    def step(self, picks: Sequence[int]) -> tuple[Array, Array]:
        """Make a choice at each table. Returns what seat 0 gained by the next, and whether play goes on."""
        gains, going = np.array([self._step(*numbered) for numbered in enumerate(picks)], np.float32).T
        return gains, going

    def _step(self, number: int, pick: int) -> tuple[float, bool]:
        table = self._tables[number]
        table.state.step(list(table.choices)[pick])
        before, going = table.lead, self._play_on(table)
        if going:
            return table.lead - before, True
        first, second = table.state.result().shares()
        if table.rival:
            won = second - first if table.rival_seat else first - second
            self._keenness[table.rival] = min(
                1, max(SELDOM, self._keenness[table.rival] + self._grudge * won)
            )
        self._tables[number] = self._dealt()
        margin = 0 if self._attack else self._brain.lead(table.state)
        return margin - before + first - second, False

    def _dealt(self) -> _Table:
        while True:
            state = self._brain.game.rules(self._rng.choice(self._setups))
            rivals = {rival: weight * self._keenness[rival] for rival, weight in self._rivals.items()}
            table = _Table(state, draw(rivals, self._rng), self._rng.randrange(2), {}, [])
            if self._play_on(table):
                return table

    def _play_on(self, table: _Table) -> bool:
        """As far as a network's next choice, if there is one."""
        state, brain = table.state, self._brain
        while (seat := state.actor) != OVER:
            if seat == CHANCE:
                state.step(draw(state.odds(), self._rng))
            elif len(moves := state.moves()) == 1:
                state.step(moves[0])
            elif table.rival and seat == table.rival_seat:
                state.step(table.rival(Turn(state.view(seat), sorted(moves), self._rng, HASTE)))
            else:
                view = state.view(seat)
                if self._attack and seat == table.rival_seat:
                    moves = brain.seemly(view, moves)
                if len(choices := brain.labelled(view, moves)) > 1:
                    table.choices, table.lead = choices, brain.lead(state)
                    table.seen = brain.features(view) + brain.truths(state)
                    return True
                state.step(next(iter(choices)))
        return False


def _floats(rows: Sequence[Sequence[float]]) -> Array:
    """All in one row. `struct` reads Python's numbers several times as fast as numpy does."""
    return np.frombuffer(pack(f"{sum(map(len, rows))}f", *chain.from_iterable(rows)), np.float32)
