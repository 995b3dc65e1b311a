"""The last turns of a duel, played out in the worlds that a seat has reason to believe in."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import cycle
from math import fsum
from random import Random
from typing import Any

from tabletop.bots.racing import played_on
from tabletop.engine.chance import draw
from tabletop.engine.rules import Rules, SeatView

FEWEST = 12  # worlds, to judge by
CLEAR = 0.03  # an edge in the chance of winning that counts as ample evidence

Mix = Mapping[str, float]
Player = Callable[[SeatView, tuple[str, ...]], Mix]


def edges(worlds: Sequence[Rules[Any]], players: Sequence[Player], mix: Mix, work: float, rng: Random) -> Mix:
    """The evidence, −1 to 1, that each move beats the mix. In each world, one player takes both seats.

    There is none if the work will not stretch to enough worlds. A match that looks decided gets no more.
    """
    wins, spent = dict.fromkeys(mix, 0.0), 0
    ask: Callable[..., Mix] = cache(lambda player, view, moves: player(view, moves))

    def choose(player: Player, state: Rules[Any], wits: Random) -> str:
        nonlocal spent
        spent += 1
        return draw(ask(player, state.view(state.actor), tuple(state.moves())), wits)

    for tried, (world, player) in enumerate(zip(worlds, cycle(players)), 1):
        seed = rng.random()
        for move in mix:
            *_, state = played_on(world, seed, move, partial(choose, player))
            wins[move] += state.result().shares()[world.actor]
        if tried < FEWEST and spent > work * (tried + 1) / FEWEST:
            return {}
        if spent > work or (tried == FEWEST and {*wins.values()} in ({0}, {FEWEST})):
            break
    usual = fsum(mix[move] * won for move, won in wins.items()) / fsum(mix.values())
    return {move: max(-1, min(1, (won - usual) / tried / CLEAR)) for move, won in wins.items()}
