"""Every symbol, condition and shot."""

from collections.abc import Iterator

from tabletop.engine.words import listed
from tabletop.table import Entry

from .. import art
from ..rules.shots import RATINGS, SHOTS
from ..rules.twists import CONDITIONS, MEANINGS


def glossary() -> Iterator[Entry]:
    for symbol, meaning in MEANINGS.items():
        yield Entry("Symbols", symbol.title(), art.Sign(symbol), meaning)
    for name, (title, rule, _) in CONDITIONS.items():
        yield Entry("Conditions", title, art.ConditionCard(name, title, rule), f"{rule}.")
    for name, shot in SHOTS.items():
        text = f"{RATINGS[shot.rating].capitalize()}. Its symbols are {listed(shot.symbols)}."
        yield Entry("Shots", shot.name, art.ShotCard(name), text)
