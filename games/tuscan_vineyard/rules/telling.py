"""What a seat has just done, in words that follow its name."""

from tabletop.engine import Move
from tabletop.engine.words import count, listed

from .cards import CARDS, NUMBERS, WINE_WORDS, WINES
from .estate import BUILDINGS, Estate, Rack, wine_words
from .tasks import Do, Task, in_words


def _new(before: tuple[Rack, ...], after: tuple[Rack, ...]) -> list[tuple[int, int]]:
    return [(kind, value) for kind, rack in enumerate(after) for value in rack if value not in before[kind]]


def _grapes(before: Estate, after: Estate) -> str:
    grapes = listed(f"a {WINE_WORDS[kind]} grape of {value}" for kind, value in _new(before.pad, after.pad))
    return grapes or "nothing, as the crush pad has no place"


def instant_words(task: Task, before: Estate, after: Estate) -> str:
    n = task.n
    return {
        Do.COINS: f"{'gains' if n > 0 else 'pays'} {count(abs(n), 'coin')}",
        Do.POINTS: f"{'scores' if n > 0 else 'loses'} {count(abs(n), 'point')}",
        Do.INCOME: f"now has an income of {after.income}",
        Do.RIPEN: f"ages every grape by {n}",
        Do.MATURE: f"ages every wine by {n}, as far as the cellar allows",
        Do.TRAIN: f"pays {count(n, 'coin')} to train a worker, who starts next year",
        Do.HIRE: "hires a day labourer for this year",
        Do.TASTING: "scores 1 point for the tasting room",
    }.get(task.do) or f"gains {_grapes(before, after)}"


def move_words(task: Task, move: Move, before: Estate, after: Estate) -> str:
    word, number = move.words[0], move.numbers[0] if move.numbers else 0
    name = CARDS[NUMBERS[word]].name if word in NUMBERS else ""
    coins, points = count(abs(after.coins - before.coins), "coin"), after.points - before.points
    match move.verb:
        case "pick":
            return f"invites a {word} visitor"
        case "plant":
            return f"plants {name} in field {number}" + ", and the windmill scores 1 point" * points
        case "uproot":
            return f"digs up {name} from field {number}"
        case "build":
            return f"builds the {BUILDINGS[word].title.lower()} for {coins}"
        case "sell":
            return (
                f"sells {f'field {number}' if word == 'field' else f'a {word} grape of {number}'} for {coins}"
            )
        case "harvest":
            return f"harvests field {number}: {_grapes(before, after)}"
        case "make":
            kind, value = _new(before.cellar, after.cellar)[0]
            lower = ", the best place free in the cellar" * (value < sum(move.numbers) + task.n)
            return f"makes a {WINE_WORDS[kind]} wine of {value}{lower}"
        case "fill":
            return f"fills the {name} order: {count(points, 'point')}, and income is now {after.income}"
        case "host":
            return f"hosts the {name}"
        case "choose":
            return f"chooses: {in_words(CARDS[task.n].options[number - 1]).lower()}"
        case "give":
            return f"gives a {word} grape of {number}"
        case "pour":
            return f"gives a wine, the {wine_words(WINES.index(word), number)}"
    return f"discards the {name} card"
