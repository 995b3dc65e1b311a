"""A log as a reader wants it: by whose doing, and since their own last move."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from tabletop.engine.facts import Fact, Pace, mentioned, who

_OWN = 4  # facts


def doer(fact: Fact, reader: int | None = None) -> int:
    """Whose turn a fact is part of; unless it speaks only of others, as in "Ben takes the trick".

    What then speaks only of the reader is news to them, and nobody's doing.
    """
    seats = mentioned(fact.text)
    return fact.by if fact.by in seats or not seats else next((seat for seat in seats if seat != reader), -1)


def since(log: Sequence[Fact], reader: int) -> int:
    """Where in a log the part begins that came after the reader's own last doing."""
    own = (n for n in reversed(range(len(log))) if doer(log[n], reader) == reader)
    return next(own, -1) + 1


def by_doer(log: Sequence[Fact], reader: int) -> dict[int, list[Fact]]:
    """What each rival has done since the reader's last move. What nobody did is under a negative seat.

    If that is nothing, it is the reader's own turn so far.
    """
    told: dict[int, list[Fact]] = {}
    for fact in log[since(log, reader) :]:
        if fact.pace.weighty:
            told.setdefault(doer(fact, reader), []).append(fact)
    own = [fact for fact in takewhile(lambda one: one.by == reader, reversed(log)) if fact.pace.weighty]
    return told or ({reader: own[_OWN - 1 :: -1]} if own[1:] else {})


def gist(facts: Sequence[Fact], seat: int, reader: int, most: int) -> str:
    """The weightiest and latest of a seat's doings as one line, with what touches the reader first.

    A fact that trails off, as in "Ben throws…", only leads up to the news, and is the first to be left out.
    """

    def remote(place: int) -> bool:
        return seat != reader and reader not in mentioned(facts[place].text)

    def slightness(place: int) -> tuple[int, ...]:
        fact = facts[place]
        return (
            fact.text.endswith("…"),
            remote(place),
            fact.pace is Pace.PLAIN,
            -place,
        )

    ranked = sorted(range(len(facts)), key=slightness)
    return run_on(
        dict.fromkeys(facts[n].text for n in sorted(ranked[:most], key=lambda n: (remote(n), n))), seat
    )


def run_on(texts: Iterable[str], seat: int) -> str:
    """Sentences as one line, in which a seat's name is not said again and again."""
    line, name, running = "", f"{who(seat)} " if seat >= 0 else "\n", False
    for text in texts:
        joins = running and text.startswith(name)
        line = f"{line[:-1]}; {text.removeprefix(name)}" if joins else f"{line} {text}".lstrip()
        running = text.startswith(name) and text.endswith(".") and ". " not in text
    return line
