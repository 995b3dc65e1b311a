"""What `hard`'s network is told. Positions are given by their rank, so it has no favourite place."""

from collections.abc import Sequence
from functools import lru_cache
from math import tanh

from tabletop.bots.network import Labelled, one_of

from ..rules import BOUTS, DECKS, POSITIONS, ROUNDS, Bout, Cards, Stacks, State, View

LABELS = ("richest", "middle", "poorest")
MARGIN = 12  # points
USUAL = 2.0  # about what an unseen card is worth

Front = tuple[int, int, int, int, int]  # my half of the prize, sum, the rival's height, my height, new cards


def _fronts(prizes: Cards, stacks: Stacks, screened: Sequence[Cards], facing: Stacks) -> list[Front]:
    return [
        (prize, sum(old) + sum(new), len(theirs), len(old), len(new))
        for prize, old, new, theirs in zip(prizes, stacks, screened, facing, strict=True)
    ]


def own_fronts(view: View) -> list[Front]:
    mine = view.sides[view.actor]
    return _fronts(mine.prizes, mine.stacks, mine.screened, view.sides[1 - view.actor].stacks)


def features(view: View) -> list[float]:
    me, (bout, stage) = view.actor, divmod(view.round, ROUNDS)
    hand, (ahead, *story) = view.sides[me].hand, _story(view.past, me, view.deck)
    figures = [*one_of(stage, (0, 1, 2)), *one_of(len(hand), (1, 2, 3)), *one_of(hand[-1], (1, 2, 3, 4))]
    figures += [card / 2 for card in (0, 0, *hand)[-3:-1]]
    for prize, own, facing, height, new in sorted(own_fronts(view), reverse=True):
        edge = own - USUAL * facing
        figures += [prize / 2 - 1, own / 6, facing / 3, not facing, height / 3, new / 2, tanh(edge / 4)]
    return [*figures, *one_of(bout, (0, 1, 2)), tanh(ahead / (6 * (BOUTS - bout))), view.sealed, *story]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """The highest card goes first, since the order is never seen."""
    card, fronts = view.sides[view.actor].hand[-1], own_fronts(view)
    ranked = sorted(fronts, reverse=True)
    return {
        f"put {card} {place}": (LABELS[ranked.index(front)], _traits(front, card))
        for place, front in enumerate(fronts, 1)
    }


@lru_cache(maxsize=16384)
def _traits(front: Front, card: int) -> list[float]:
    """Among them, what the card would gain if the rival added nothing here, a little, or much."""
    prize, own, facing, height, new = front
    edge = own - USUAL * facing
    gains = [(tanh((edge + card - more) / 3) - tanh((edge - more) / 3)) for more in (0, 3, 6)]
    return [
        prize / 2,
        own / 5,
        facing / 2,
        height + new,
        not own,
        not facing,
        *(g * (prize + 2) / 2 for g in gains),
    ]


def truths(state: State) -> list[float]:
    me, rival = state.actor, 1 - state.actor
    fronts = _fronts(state.prizes[me], state.stacks[me], state.screened[me], state.stacks[rival])
    figures, total = [], 0.0
    for place in sorted(POSITIONS, key=fronts.__getitem__, reverse=True):
        prize, own, *_ = fronts[place]
        half, edge = (
            state.prizes[rival][place],
            own - sum(state.stacks[rival][place] + state.screened[rival][place]),
        )
        total += (prize + half) * tanh(edge / 4)
        figures += [half / 2 - 1, edge / 6, tanh(edge / 2)]
    ahead = lead(state) * (-1 if me else 1)
    return [*figures, sum(state.hands[rival]) / 6, total / MARGIN, ahead, ahead + total / MARGIN]


def lead(state: State) -> float:
    return (sum(state.won[0]) - sum(state.won[1])) / MARGIN


@lru_cache(maxsize=1024)
def _story(past: tuple[Bout, ...], me: int, deck: int) -> list[float]:
    """My likely lead, the 4s that are left, and how the rival has laid its stacks."""
    rival, fours, habits = 1 - me, DECKS[deck][4], [0.0] * 5
    guessed = [Bout(tuple(tuple(half or 2 for half in own) for own in b.prizes), b.stacks) for b in past]
    for bout in guessed:
        halves, stacks = bout.prizes[rival], bout.stacks[rival]
        fours -= (bout.prizes[0] + bout.prizes[1]).count(4)
        for half, stack in zip(halves, stacks, strict=True):
            richer, taller = half - sum(halves) / len(halves), len(stack) - ROUNDS
            stronger = sum(stack) - USUAL * len(stack)
            habits[0] += richer * taller / 8
            habits[1] += abs(taller) / 8 - 1 / 6
            habits[2] += taller * stronger / 10
            habits[3] += (not stack) / 2
            habits[4] += richer * stronger / 6
    return [sum(bout.points(me) - bout.points(rival) for bout in guessed), fours / 5, *habits]
