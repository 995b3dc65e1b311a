"""Reading a rival's goals from how its stickers went on, as well as from what they are on.

A sticker put on in plain sight may be a false trail, and one put on out of sight seldom is. One that has not
been found still tells something, by the things that were within its owner's reach.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import prod
from statistics import fmean
from typing import NamedTuple

from tabletop.engine.maps import spaces

from ..rules.things import DECKS, GOALS, PLENTY, THINGS, TRAITS
from ..rules.view import View

# How likely a thing that fits no goal is to be tagged, against one that does.
STRAY_HIDDEN, STRAY_SHOWN = 0.04, 0.15
WARY = 0.3  # how much likelier that seems in plain sight, after each wrong accusation
FORMER = 1.5  # how far a goal since taken explains a sticker, against one still held


class Clue(NamedTuple):
    fits: tuple[float, ...]  # the chance that the tagged thing has each of the `TRAITS`
    stray: float


def suspicions(view: View, rival: int) -> dict[str, float]:
    """For each trait, the chance that the rival has a goal for it."""
    them = view.people[rival]
    gone = {*view.hands[view.actor], *view.under, *view.aside}
    gone |= {goal for person in view.people for goal in person.reached}
    cards = Counter(
        TRAITS.index(GOALS[goal].trait)
        for goal in DECKS[len(view.people)]
        if goal not in gone
        and GOALS[goal].trait not in them.denied
        and view.progress(rival, goal) < GOALS[goal].need
    )
    lost = tuple(TRAITS.index(GOALS[goal].trait) for goal in them.lost)
    return _weighed(tuple(cards.items()), len(view.hands[rival]), lost, _clues(view, rival))


def fit(view: View, cell: int, trait: str) -> float:
    """The chance that a thing has a trait, whether or not it has been seen."""
    return view.fit(cell, trait) if view.things[cell] else PLENTY[trait] / len(THINGS)


def _clues(view: View, rival: int) -> tuple[Clue, ...]:
    """One for each unused sticker. Each that went on out of sight is matched to a found one, if any fits."""

    def clue(spots: int, stray: float) -> Clue:
        return Clue(
            tuple(fmean([fit(view, cell, trait) for cell in spaces(spots)]) for trait in TRAITS), stray
        )

    shown, hidden = view.tags[rival], []
    for spots in sorted((spots for owner, spots in view.doubts if owner == rival), key=int.bit_count):
        found = next((1 << cell for cell in spaces(spots & shown)), 0)
        hidden.append(found or spots & ~sum(view.tags))
        shown &= ~found
    wary = STRAY_SHOWN + WARY * view.people[view.actor].wrong
    return (
        *(clue(spots, STRAY_HIDDEN) for spots in hidden if spots & ~view.used),
        *(clue(1 << cell, wary) for cell in spaces(shown & ~view.used)),
    )


@lru_cache(maxsize=512)
def _weighed(
    cards: tuple[tuple[int, int], ...], held: int, lost: tuple[int, ...], clues: tuple[Clue, ...]
) -> dict[str, float]:
    """Bayes' rule over every hand. A trait goes by its number, and `cards` has how many are left of each."""
    common = [PLENTY[trait] / len(THINGS) for trait in TRAITS]
    excuses = [clue.stray + FORMER * sum(clue.fits[trait] for trait in lost) for clue in clues]
    usual = [clue.stray + FORMER * sum(common[trait] for trait in lost) for clue in clues]
    fits = [[clue.fits[trait] for clue in clues] for trait in range(len(TRAITS))]
    weights, total = dict.fromkeys(TRAITS, 0.0), 1e-300
    for hand in combinations(cards, held):
        wanted = sum(common[trait] for trait, _ in hand)
        tagged = map(sum, zip(excuses, *(fits[trait] for trait, _ in hand), strict=True))
        weight = prod(n for _, n in hand) * prod(tagged) / prod([wanted + rest for rest in usual])
        total += weight
        for trait, _ in hand:
            weights[TRAITS[trait]] += weight
    return {trait: weight / total for trait, weight in weights.items()}
