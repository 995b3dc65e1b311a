"""Reading a rival's goals from the stickers that were seen."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import prod

from .things import DECKS, GOALS, PLENTY, THINGS, TRAITS
from .view import View

STRAY = 0.06  # how likely a thing that fits no goal is to be tagged, against one that does
WARY = 0.03  # and how much likelier it seems after each wrong accusation


def shared(view: View, cells: Iterable[int]) -> list[tuple[str, int]]:
    """The known traits of the things on some cells, with their counts, commonest first."""
    return Counter(trait for cell in cells for trait in TRAITS if view.fit(cell, trait) == 1).most_common()


def evidence(view: View, rival: int) -> list[int]:
    """A rival's unused tags that the viewer saw, without those that a goal since taken would explain."""
    lost = [GOALS[goal].trait for goal in view.people[rival].lost]
    return [cell for cell in view.open_tags(rival) if not any(view.fit(cell, trait) for trait in lost)]


def chances(view: View, rival: int) -> dict[str, float]:
    """For each trait, the chance that the rival has a goal for it."""
    them = view.people[rival]
    gone = {*view.hands[view.actor], *view.under}
    gone |= {goal for person in view.people for goal in person.reached} | set(view.aside)
    cells = evidence(view, rival)
    counts, cards = dict(shared(view, view.open_tags(rival))), Counter[str]()
    for key in DECKS[len(view.people)]:
        goal = GOALS[key]
        if key not in gone and goal.trait not in them.denied and goal.need > counts.get(goal.trait, 0):
            cards[goal.trait] += 1
    clues = tuple((trait, n, tuple(view.fit(cell, trait) for cell in cells)) for trait, n in cards.items())
    return _weighed(clues, len(view.hands[rival]), STRAY + WARY * view.people[view.actor].wrong)


@lru_cache(maxsize=512)
def _weighed(
    clues: tuple[tuple[str, int, tuple[float, ...]], ...], held: int, stray: float
) -> dict[str, float]:
    """Bayes' rule over every hand. A clue is a trait, its cards that are left, and how each tag fits it."""
    weights, total = dict.fromkeys(TRAITS, 0.0), 1e-12
    for hand in combinations(clues, held):
        traits, cards, fits = zip(*hand, strict=True)
        wanted = stray + sum(PLENTY[trait] for trait in traits) / len(THINGS)
        weight = prod(cards) * prod((stray + sum(tag)) / wanted for tag in zip(*fits, strict=True))
        total += weight
        for trait in traits:
            weights[trait] += weight
    return {trait: weight / total for trait, weight in weights.items()}
