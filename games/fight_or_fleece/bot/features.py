"""What `hard`'s network is told of a view."""

from functools import lru_cache

from tabletop.bots.network import one_of

from ..rules import ANSWERS, Phase, View
from ..rules.flocks import CARDS, HIDDEN, SHEEP, SHEPHERD, WOLF, Night, unguarded

PHASES, LENGTHS = tuple(Phase)[:-1], (0, 1, 2, 3)


def features(view: View) -> list[float]:
    me, left = view.actor, view.turns - len(view.past) - 1
    row, (lead, *story) = view.night.rows[me], _story(view.past, me)
    return [
        *one_of(view.phase, PHASES),
        me == view.starter,
        *one_of(len(row), LENGTHS),
        *one_of(row.count(SHEEP), LENGTHS),
        *one_of(len(view.night.rows[1 - me]), LENGTHS),
        row.count(WOLF) / 2,
        SHEPHERD in row,
        unguarded(row),
        *view.yelling,
        min(left, 12) / 10,
        *one_of(left, (0, 1, 2, 3)),
        lead / 8,
        max(-2, min(2, lead / (2 + 2 * left**0.5))),
        *(max(0, 1 - abs(lead - close)) for close in range(-4, 5)),
        *story,
    ]


@lru_cache(maxsize=1024)
def _story(past: tuple[Night, ...], me: int) -> list[float]:
    """My likely lead in sheep, what feasts have moved, and what the rival has been seen to do."""
    lead, eaten, fed = 0.0, 0.0, [0.0] * len(CARDS)
    answers, yells = [0.0] * len(ANSWERS), [0.0] * 6
    for number, night in enumerate(past):
        mine, theirs = night.rows[me], night.rows[1 - me]
        lead += -night.paid if me else night.paid
        if night.carnivore == me:
            answers[ANSWERS.index(night.answer)] += 0.3
            eaten += len(theirs) * (night.answer == "feast")
        elif night.carnivore is not None:
            yells[3 * (number % 2 == me) + (HIDDEN not in theirs) * (1 + (WOLF in theirs))] += 0.4
            if night.answer == "feast":
                fed = [count + mine.count(card) for count, card in zip(fed, CARDS, strict=True)]
    return [lead - fed[0] + 0.5 * eaten, eaten / 5, sum(fed) / 5, fed[1] / 3, fed[2], *answers, *yells]
