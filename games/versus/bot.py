"""Easy backs its best prize with its best card. Medium plays the odds of each position as the stacks stand.
Hard builds two fronts and bluffs with 1s on the third; in a bout's last round it weights imagined bouts by
how well they explain the rival's stacks, given the habits that it has seen.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from math import prod
from random import Random

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.theories import credence

from .rules import DECKS, HAND, POSITIONS, ROUNDS, State, View

WORLDS = 120
HIGHEST = 40  # more than any stack can add up to
COOL = 0.04  # a placing worth this many points less is chosen e times less often
DECOYS = 0.9  # how often a last 1 is spent on making a lost position look contested
STICKING = 4.0  # the fewer, the more a rival is expected to add where it already has cards

# Where a seat puts its cards: how strongly its half of a prize draws them, and a liking for each position.
Habit = tuple[float, tuple[int, ...]]
EVEN: Habit = (0, (1, 1, 1))
HABITS: dict[Habit, float] = {
    EVEN: 2.0,
    (0.6, EVEN[1]): 3.0,
    (2, EVEN[1]): 2.0,
    (5, EVEN[1]): 0.5,
    (-1, EVEN[1]): 0.5,
    **{(0, liking): 0.1 for liking in product((1, 30), repeat=3) if len(set(liking)) > 1},
}
Worth = list[float]  # of one position, by one's own sum there


class GameBrain(Brain[State, View]):
    pace = 15_000

    def easy(self, turn: Turn[View]) -> str:
        side, sums = turn.view.sides[turn.seat], _sums(turn.view)
        keen = {p: side.prizes[p] - 0.3 * sums[p] for p in POSITIONS}
        return f"put {max(side.hand)} {mixed(keen, 0.3, turn.rng) + 1}"

    def medium(self, turn: Turn[View]) -> str:
        return _place(turn, _worths(turn, reading=False))

    def hard(self, turn: Turn[View]) -> str:
        if turn.view.round % ROUNDS == ROUNDS - 1:
            return _place(turn, _worths(turn, reading=True))
        return _build(turn)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-lie": partial(_by_rank, ranks=(2, 1, 2)),
            "never-lie": partial(_by_rank, ranks=(0, 1, 2)),
            "crafty": _two_fronts,
        }


def _sums(view: View) -> list[int]:
    side = view.sides[view.actor]
    return [sum(side.stacks[p]) + sum(side.screened[p]) for p in POSITIONS]


def _worths(turn: Turn[View], reading: bool) -> list[Worth]:
    """For each position, the points that each sum would win less those it would lose, over imagined bouts."""
    view, rng = turn.view, turn.rng
    mine, theirs = view.sides[turn.seat], view.sides[1 - turn.seat]
    known = [*mine.won, *theirs.won, *sum(mine.stacks + mine.screened, mine.prizes + mine.hand)]
    unseen = [value for value, copies in DECKS[view.deck].items() for _ in range(copies - known.count(value))]
    heights = [len(stack) for stack in theirs.stacks]
    belief = credence(HABITS, partial(_foretold, view)) if reading else {EVEN: 1.0}
    steps, total = [[0.0] * (HIGHEST + 1) for _ in POSITIONS], 0.0
    for habit in rng.choices(list(belief), list(belief.values()), k=max(4, int(WORLDS * turn.effort))):
        halves = rng.choices(unseen, k=len(POSITIONS))
        leaning = _leaning(habit, halves)
        weight = prod(share**height for share, height in zip(leaning, heights, strict=True))
        pull = [STICKING * share + reading * height for share, height in zip(leaning, heights, strict=True)]
        ends = _grown(heights, pull, HAND, rng)
        total += weight
        for p in POSITIONS:
            rival, prize = sum(rng.choices(unseen, k=ends[p])), weight * (mine.prizes[p] + halves[p])
            steps[p][rival] += prize  # a level sum is half-way from losing the prize to winning it
            steps[p][rival + 1] += prize
    return [[sum(step[: own + 1]) / total for own in range(HIGHEST + 1)] for step in steps]


def _foretold(view: View, habit: Habit) -> list[float]:
    rival = 1 - view.actor
    return [
        share ** (len(stack) / 2)  # the cards of one stack are not independent choices
        for bout in view.past
        for share, stack in zip(_leaning(habit, bout.prizes[rival]), bout.stacks[rival], strict=True)
    ]


def _leaning(habit: Habit, halves: Sequence[int]) -> list[float]:
    """Halves that stayed sealed count alike."""
    weights = [max(half, 1) ** habit[0] * liking for half, liking in zip(halves, habit[1], strict=True)]
    return [weight / sum(weights) for weight in weights]


def _grown(heights: list[int], pull: list[float], cards: int, rng: Random) -> list[int]:
    added = rng.choices(POSITIONS, pull, k=cards)
    return [heights[p] + added.count(p) for p in POSITIONS]


def _place(turn: Turn[View], worths: list[Worth]) -> str:
    """Choose a placing for the whole hand, and make its first move."""
    hand, values = turn.view.sides[turn.seat].hand, {}
    for places in product(POSITIONS, repeat=len(hand)):
        sums = _sums(turn.view)
        for card, place in zip(hand, places, strict=True):
            sums[place] += card
        values[places] = sum(worth[own] for worth, own in zip(worths, sums, strict=True))
    return f"put {hand[-1]} {mixed(values, COOL, turn.rng)[-1] + 1}"


def _build(turn: Turn[View]) -> str:
    """An early card: to the weaker of the two chosen fronts, or as a decoy to the third."""
    view, sums = turn.view, _sums(turn.view)
    side = view.sides[turn.seat]
    usual = [sum(sum(bout.stacks[1 - turn.seat][p]) for bout in view.past) / ROUNDS for p in POSITIONS]
    facing = [len(stack) for stack in view.sides[1 - turn.seat].stacks]
    cheap = {p: 0.12 * usual[p] + 0.3 * (facing[p] - max(0, sums[p] - 2)) - side.prizes[p] for p in POSITIONS}
    given_up = mixed(cheap, 0.15, turn.rng)
    if side.hand == (1,) and _can_be_drawn(view) and turn.rng.random() < DECOYS:
        return f"put 1 {given_up + 1}"
    return (
        f"put {side.hand[-1]} {min(set(POSITIONS) - {given_up}, key=lambda p: sums[p] - 0.9 * facing[p]) + 1}"
    )


def _can_be_drawn(view: View) -> bool:
    """A decoy is wasted on a rival who has always spread their cards evenly."""
    rival = 1 - view.actor
    laid = [view.sides[rival].stacks, *(bout.stacks[rival] for bout in view.past)]
    return not view.round or any(len(set(map(len, stacks))) > 1 for stacks in laid)


def _by_rank(turn: Turn[View], ranks: Sequence[int]) -> str:
    """The cards, highest first, go to the positions of these ranks by one's own half of the prize."""
    side = turn.view.sides[turn.seat]
    richest = sorted(POSITIONS, key=lambda p: -side.prizes[p])
    return f"put {max(side.hand)} {richest[ranks[HAND - len(side.hand)]] + 1}"


def _two_fronts(turn: Turn[View]) -> str:
    """Give up the worst position, and keep the other two ahead of what the rival seems to have there."""
    mine, theirs, sums = turn.view.sides[turn.seat], turn.view.sides[1 - turn.seat], _sums(turn.view)
    lead = [sums[p] - 1.9 * len(theirs.stacks[p]) for p in POSITIONS]
    fronts = sorted(POSITIONS, key=lambda p: -(mine.prizes[p] + lead[p] / 2))[:2]
    return f"put {max(mine.hand)} {min(fronts, key=lead.__getitem__) + 1}"
