"""The small set of effects that every action, hour and visitor is made of."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from tabletop.engine.words import count

DECKS = ("vine", "order", "summer", "winter")
DECK_WORDS = ("vine", "order", "summer visitor", "winter visitor")
VINE, ORDER, SUMMER, WINTER = range(len(DECKS))


class Do(StrEnum):
    """Beside each is what a task's number means."""

    COINS = auto()  # gained, or paid if negative
    POINTS = auto()  # likewise
    INCOME = auto()
    DRAW = auto()  # the deck
    RED = auto()  # the value of the grape gained
    WHITE = auto()
    RIPEN = auto()  # years added to every grape
    MATURE = auto()  # to every wine
    TRAIN = auto()  # the price
    HIRE = auto()
    TASTING = auto()
    PICK = auto()
    PLANT = auto()  # 1 if no building is needed
    BUILD = auto()  # coins off
    SELL = auto()  # points for the first sale
    SELL_MORE = auto()
    HARVEST = auto()
    MAKE = auto()  # added to the wine's value
    FILL = auto()  # extra points
    HOST = auto()  # the deck
    CHOOSE = auto()  # the visitor
    DISCARD = auto()
    GIVE_GRAPE = auto()
    GIVE_WINE = auto()  # its least value
    UPROOT = auto()


COSTS = frozenset({Do.DISCARD, Do.GIVE_GRAPE, Do.GIVE_WINE, Do.UPROOT})
OPTIONAL = frozenset({Do.PLANT, Do.BUILD, Do.SELL, Do.SELL_MORE, Do.HARVEST, Do.MAKE, Do.FILL, Do.HOST})
REWARDS = frozenset({Do.COINS, Do.POINTS, Do.DRAW})
CHOICES = COSTS | OPTIONAL | {Do.PICK, Do.CHOOSE}


@dataclass(frozen=True, slots=True)
class Task:
    do: Do
    n: int = 0


Tasks = tuple[Task, ...]


def tasks_of(script: str) -> Tasks:
    """Tasks from such as "coins -2, draw vine, plant"."""
    parts = (part.partition(" ") for part in script.split(", ") if part)
    return tuple(Task(Do(do), DECKS.index(n) if n in DECKS else int(n or 0)) for do, _, n in parts)


def in_words(tasks: Tasks) -> str:
    """'Pay 2 coins, draw 2 vines'."""
    words = ", ".join(_phrase(task, len(list(run))) for task, run in groupby(tasks))
    return words[0].upper() + words[1:]


def _phrase(task: Task, times: int) -> str:
    n = task.n
    match task.do:
        case Do.COINS:
            return f"{'gain' if n > 0 else 'pay'} {count(abs(n), 'coin')}"
        case Do.POINTS:
            return f"{'score' if n > 0 else 'lose'} {count(abs(n), 'point')}"
        case Do.DRAW:
            return f"draw {count(times, DECK_WORDS[n])}"
        case Do.RED | Do.WHITE:
            return f"gain a {task.do} grape of {n}"
        case Do.RIPEN | Do.MATURE:
            return f"age your {'grapes' if task.do is Do.RIPEN else 'wines'} by {n}"
    return {
        Do.INCOME: f"gain {n} income",
        Do.TRAIN: f"train a worker for {count(n, 'coin')}",
        Do.HIRE: "hire a labourer this year",
        Do.PICK: f"draw {count(times, 'visitor')}",
        Do.PLANT: f"plant {count(times, 'vine')}" + " with no building" * n,
        Do.BUILD: "build" + " twice" * (times == 2) + f" for {n} less" * (n > 0),
        Do.HARVEST: f"harvest {count(times, 'field')}",
        Do.MAKE: f"make {count(times, 'wine')}" + f" worth {n} more" * (n > 0),
        Do.FILL: "fill an order" + f" for {count(n, 'extra point')}" * (n > 0),
        Do.DISCARD: f"discard {count(times, 'card')}",
        Do.GIVE_GRAPE: f"give {count(times, 'grape')}",
        Do.GIVE_WINE: "give a wine" + f" of {n} or more" * (n > 1),
        Do.UPROOT: "dig up a vine",
    }[task.do]


def in_brief(tasks: Tasks) -> list[str]:
    """A line or two for each effect, short enough for a card."""
    text = "\n".join(_brief(task, len(list(run))) for task, run in groupby(tasks))
    return text.replace("coins\n+", "coins for\n+", text.startswith("Pay")).splitlines()


def in_shorthand(tasks: Tasks) -> str:
    """All the effects on one line, with gains and costs as signed numbers."""
    return ", ".join(_shorthand(task, len(list(run))) for task, run in groupby(tasks))


def _shorthand(task: Task, times: int) -> str:
    n, sign = task.n, "+" if task.n > 0 else "−"
    if task.do is Do.DRAW:
        return f"+{count(times, DECKS[n] if n < SUMMER else DECK_WORDS[n])}"
    return {
        Do.COINS: sign + count(abs(n), "coin"),
        Do.POINTS: sign + count(abs(n), "point"),
        Do.INCOME: f"+{n} income",
        Do.RED: f"+red {n}",
        Do.WHITE: f"+white {n}",
        Do.PICK: f"+{count(times, 'visitor')}",
        Do.HIRE: "labourer",
        Do.DISCARD: f"−{count(times, 'card')}",
        Do.GIVE_GRAPE: f"−{count(times, 'grape')}",
        Do.GIVE_WINE: f"−wine {n}+" if n > 1 else "−1 wine",
    }.get(task.do) or _brief(task, times).lower()


def _brief(task: Task, times: int) -> str:
    n = task.n
    if task.do is Do.DRAW and n >= SUMMER:
        return f"Draw {times} {DECKS[n]}\nvisitors" if times > 1 else DECK_WORDS[n].capitalize()
    return {
        Do.RED: f"+ red grape {n}",
        Do.WHITE: f"+ white grape {n}",
        Do.RIPEN: f"Grapes age {n}",
        Do.MATURE: f"Wines age {n}",
        Do.TRAIN: f"Worker for {n}",
        Do.HIRE: "Extra worker",
        Do.PLANT: "Plant any vine" * n,
        Do.BUILD: f"Build{' twice' * (times == 2)}, {n} off" * (n > 0),
        Do.MAKE: f"{count(times, 'wine')} at +{n}" * (n > 0),
        Do.FILL: f"Fill order, +{n} pt" * (n > 0),
        Do.GIVE_WINE: f"Give a wine {n}+" * (n > 1),
    }.get(task.do) or _phrase(task, times).capitalize()
