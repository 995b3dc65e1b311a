"""What each task does to an estate. The rules, the bots and the table all ask here."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from tabletop.engine import Move, parse
from tabletop.engine.words import count, listed

from .board import Edition
from .cards import (
    CARDS,
    NUMBERS,
    RED,
    ROSE,
    SLUGS,
    SPARKLING,
    WHITE,
    WINES,
    deck_of,
    hidden,
    of_deck,
    without,
)
from .estate import (
    BEST,
    BUILDINGS,
    FIELD_PRICES,
    LEAST,
    MOST_INCOME,
    MOST_WORKERS,
    ROOM,
    Estate,
    Wine,
    aged,
    free_place,
    grape_price,
    matched,
    stored,
    taken,
    wine_words,
)
from .tasks import CHOICES, COSTS, DECK_WORDS, OPTIONAL, ORDER, REWARDS, VINE, Do, Task, Tasks

FIELDS = range(len(ROOM))
RECIPES = ((RED,), (WHITE,), (RED, WHITE), (RED, RED, WHITE))  # the grapes in each kind of wine
_NOTHING_TO = {
    Do.BUILD: "You cannot pay for any building.",
    Do.SELL: "You have no grapes, and no empty field to spare.",
    Do.HARVEST: "You have no planted field left to harvest this year.",
    Do.MAKE: "You have no grapes that your cellar has a place for.",
    Do.DISCARD: "You have too few cards.",
    Do.GIVE_GRAPE: "You have too few grapes.",
    Do.GIVE_WINE: "You have no such wine.",
    Do.UPROOT: "You have no vine planted.",
}


def deck_for(task: Task) -> int | None:
    """The deck of the card that a task plays from the hand."""
    return (
        VINE
        if task.do is Do.PLANT
        else ORDER
        if task.do is Do.FILL
        else task.n
        if task.do is Do.HOST
        else None
    )


def instant(estate: Estate, task: Task) -> Estate:
    """After a task with no choice in it. A drawn card is a hidden one."""
    n = task.n
    match task.do:
        case Do.COINS:
            return replace(estate, coins=estate.coins + n)
        case Do.POINTS:
            return replace(estate, points=estate.points + n)
        case Do.INCOME:
            return replace(estate, income=min(MOST_INCOME, estate.income + n))
        case Do.DRAW:
            return replace(estate, hand=(*estate.hand, hidden(n)))
        case Do.RED | Do.WHITE:
            return replace(estate, pad=stored(estate.pad, WINES.index(task.do), n))
        case Do.RIPEN:
            return replace(estate, pad=aged(estate.pad, n, BEST))
        case Do.MATURE:
            return replace(estate, cellar=aged(estate.cellar, n, estate.cap))
        case Do.TRAIN:
            return replace(estate, coins=estate.coins - n, workers=estate.workers + 1)
        case Do.HIRE:
            return replace(estate, idle=estate.idle + 1)
    if any(estate.cellar) and unused(estate, "tasting"):
        return replace(estate, points=estate.points + 1, used=(*estate.used, "tasting"))
    return estate


def unused(estate: Estate, building: str) -> bool:
    return building in estate.buildings and building not in estate.used


def choices(estate: Estate, task: Task) -> list[str]:
    """The moves that carry out a task."""
    match task.do:
        case Do.PICK:
            return ["pick summer", "pick winter"]
        case Do.PLANT:
            plots = product(of_deck(estate.hand, VINE), FIELDS)
            return [f"plant {SLUGS[v]} {f + 1}" for v, f in plots if not why_not_plant(estate, v, f, task.n)]
        case Do.BUILD:
            return [f"build {name}" for name in BUILDINGS if not why_not_build(estate, name, task.n)]
        case Do.SELL | Do.SELL_MORE:
            spare = task.do is Do.SELL and len(estate.sold) < len(ROOM) - 1
            bare = [f for f in FIELDS if spare and not estate.fields[f] and f not in estate.sold]
            return [*_each("sell", estate.pad), *(f"sell field {field + 1}" for field in bare)]
        case Do.HARVEST:
            return [f"harvest {f + 1}" for f in FIELDS if estate.fields[f] and f not in estate.harvested]
        case Do.MAKE:
            return list(_blends(estate, task.n))
        case Do.FILL:
            return [f"fill {SLUGS[o]}" for o in of_deck(estate.hand, ORDER) if all(matched(estate.cellar, o))]
        case Do.HOST:
            return [f"host {SLUGS[card]}" for card in of_deck(estate.hand, task.n) if _welcome(estate, card)]
        case Do.CHOOSE:
            options = enumerate(CARDS[task.n].options, 1)
            return [f"choose {number}" for number, option in options if not hindrance(estate, option)]
        case Do.DISCARD:
            return [f"discard {SLUGS[card]}" for card in dict.fromkeys(estate.hand) if card >= 0]
        case Do.GIVE_GRAPE:
            return _each("give", estate.pad)
        case Do.GIVE_WINE:
            return _each("pour", estate.cellar, task.n)
    return [f"uproot {SLUGS[vine]} {f + 1}" for f in FIELDS for vine in dict.fromkeys(estate.fields[f])]


def steps(estate: Estate, tasks: Tasks, edition: Edition) -> list[str]:
    """The choices for the first task, with "done" if it may be declined or cannot be done."""
    moves = choices(estate, tasks[0])
    rewarded = edition.work_for_pay and any(task.do in REWARDS for task in tasks[1:2])
    return [*moves, "done"] if (tasks[0].do in OPTIONAL and not rewarded) or not moves else moves


def _each(verb: str, racks: tuple[tuple[int, ...], ...], least: int = 1) -> list[str]:
    return [f"{verb} {WINES[kind]} {v}" for kind, rack in enumerate(racks) for v in rack if v >= least]


def _welcome(estate: Estate, visitor: int) -> bool:
    rest = replace(estate, hand=without(estate.hand, visitor))
    return any(not hindrance(rest, option) for option in CARDS[visitor].options)


def _blends(estate: Estate, extra: int) -> Iterator[str]:
    reds, whites = estate.pad
    pairs = (
        [(*pair, white) for pair in combinations(reds, 2) for white in whites] if estate.cap == BEST else []
    )
    mixes = ([(red,) for red in reds], [(white,) for white in whites], list(product(reds, whites)), pairs)
    for kind in (RED, WHITE, ROSE, SPARKLING):
        for grapes in mixes[kind]:
            if wine_value(estate, kind, grapes, extra):
                yield f"make {WINES[kind]} {' '.join(map(str, grapes))}"


def wine_value(estate: Estate, kind: int, grapes: tuple[int, ...], extra: int) -> int:
    """Where in the cellar some grapes would go as a wine; 0 if nowhere."""
    return free_place(estate.cellar[kind], min(estate.cap, sum(grapes) + extra), LEAST[kind])


def why_not_plant(estate: Estate, vine: int, field: int, waived: int) -> str:
    card = CARDS[vine]
    if not waived and (lacks := [name for name in card.needs if name not in estate.buildings]):
        return f"{card.name} needs a building that you lack: {listed(lacks)}."
    if field in estate.sold:
        return "You have sold this field."
    room = ROOM[field] - sum(estate.crop(field))
    return (
        f"{card.name} takes up {sum(card.grapes)}, and there is room for {room}."
        if sum(card.grapes) > room
        else ""
    )


def price_of(building: str, discount: int) -> int:
    return max(0, BUILDINGS[building].price - discount)


def why_not_build(estate: Estate, building: str, discount: int) -> str:
    if building in estate.buildings:
        return "You have already built it."
    if building == "large" and "medium" not in estate.buildings:
        return "Build the medium cellar first."
    price = price_of(building, discount)
    return f"It costs {price}, and you have {count(estate.coins, 'coin')}." if price > estate.coins else ""


def why_not_fill(estate: Estate, order: int) -> str:
    wines = zip(CARDS[order].wines, matched(estate.cellar, order), strict=True)
    missing = listed(wine_words(*wine) for wine, value in wines if not value)
    return f"Your cellar lacks: {missing}." if missing else ""


def hindrance(estate: Estate, tasks: Tasks) -> str:
    """Why some tasks cannot be begun: a cost that cannot be met, or nothing to do them with."""
    for task in tasks:
        if task.do in CHOICES:
            moves = choices(estate, task)
            if not moves:
                return _idle_reason(estate, task)
            if task.do not in COSTS:
                break
            estate = perform(estate, task, parse(moves[0]))[0]
        elif task.do is Do.DRAW:
            break
        elif task.do is Do.TRAIN and estate.workers == MOST_WORKERS:
            return f"You already have {MOST_WORKERS} workers."
        else:
            before, estate = estate, instant(estate, task)
            if estate.coins < 0:
                return f"It costs {abs(task.n)}, and you have {count(before.coins, 'coin')}."
            if estate.points < 0:
                return "You have no point to lose."
    return ""


def takes_card(task: Task) -> bool:
    return task.do is Do.DISCARD or deck_for(task) is not None


def may_begin(estate: Estate, tasks: Tasks) -> bool:
    """Whether some tasks might be begun, for all that the backs of the cards in the hand show."""
    if not hindrance(replace(estate, hand=()), tasks):
        return True
    for number, task in enumerate(tasks):
        if takes_card(task):
            held = any(deck_for(task) in (None, deck_of(card)) for card in estate.hand)
            return held and not hindrance(estate, tasks[:number])
    return False


def _idle_reason(estate: Estate, task: Task) -> str:
    deck = deck_for(task)
    if deck is None:
        return _NOTHING_TO[task.do]
    if not any(deck_of(card) == deck for card in estate.hand):
        return f"You have no {DECK_WORDS[deck]} in your hand."
    vines = [CARDS[card] for card in of_deck(estate.hand, VINE)]
    lacks = [[name for name in vine.needs if name not in estate.buildings] for vine in vines]
    if deck == VINE and not task.n and vines and all(lacks):
        return f"{vines[0].name} needs {listed(f'the {name}' for name in lacks[0])}, from the Builder."
    return {
        VINE: "No field has room for a vine that you could plant.",
        ORDER: "Your cellar lacks the wines for any of your orders.",
    }.get(deck, "None of your visitors could do anything now.")


def perform(estate: Estate, task: Task, move: Move) -> tuple[Estate, Tasks]:
    """After one of a task's choices, and the tasks that it leads to."""
    word, numbers = move.words[0], move.numbers
    if word in NUMBERS and move.verb != "uproot":
        estate = replace(estate, hand=without(estate.hand, NUMBERS[word]))
    match move.verb:
        case "pick":
            return estate, (Task(Do.DRAW, DECK_WORDS.index(f"{word} visitor")),)
        case "plant":
            estate = _replanted(estate, numbers[0] - 1, (*estate.fields[numbers[0] - 1], NUMBERS[word]))
            if unused(estate, "windmill"):
                estate = replace(estate, points=estate.points + 1, used=(*estate.used, "windmill"))
        case "uproot":
            estate = _replanted(estate, numbers[0] - 1, without(estate.fields[numbers[0] - 1], NUMBERS[word]))
        case "build":
            coins = estate.coins - price_of(word, task.n)
            estate = replace(estate, coins=coins, buildings=tuple(sorted((*estate.buildings, word))))
        case "sell":
            return _sale(estate, task, word, numbers[0])
        case "harvest":
            red, white = estate.crop(numbers[0] - 1)
            pad = stored(stored(estate.pad, RED, red), WHITE, white)
            estate = replace(estate, pad=pad, harvested=(*estate.harvested, numbers[0] - 1))
        case "make":
            kind, pad = WINES.index(word), estate.pad
            for grape in zip(RECIPES[kind], numbers, strict=True):
                pad = taken(pad, *grape)
            value = wine_value(estate, kind, numbers, task.n)
            estate = replace(estate, pad=pad, cellar=stored(estate.cellar, kind, value))
        case "fill":
            estate = _delivery(estate, NUMBERS[word], task.n)
        case "host":
            return estate, (Task(Do.CHOOSE, NUMBERS[word]),)
        case "choose":
            return estate, CARDS[task.n].options[numbers[0] - 1]
        case "give":
            estate = replace(estate, pad=taken(estate.pad, WINES.index(word), numbers[0]))
        case "pour":
            estate = replace(estate, cellar=taken(estate.cellar, WINES.index(word), numbers[0]))
    return estate, ()


def _replanted(estate: Estate, field: int, vines: tuple[int, ...]) -> Estate:
    return replace(estate, fields=(*estate.fields[:field], vines, *estate.fields[field + 1 :]))


def _sale(estate: Estate, task: Task, what: str, number: int) -> tuple[Estate, Tasks]:
    bonus = (Task(Do.POINTS, task.n),) if task.n else ()
    if what == "field":
        return replace(
            estate, coins=estate.coins + FIELD_PRICES[number - 1], sold=(*estate.sold, number - 1)
        ), bonus
    pad = taken(estate.pad, WINES.index(what), number)
    return replace(estate, coins=estate.coins + grape_price(number), pad=pad), (*bonus, Task(Do.SELL_MORE))


def _delivery(estate: Estate, order: int, extra: int) -> Estate:
    card, cellar = CARDS[order], estate.cellar
    wines: list[Wine] = [(kind, v) for (kind, _), v in zip(card.wines, matched(cellar, order), strict=True)]
    for wine in wines:
        cellar = taken(cellar, *wine)
    income = min(MOST_INCOME, estate.income + card.income)
    return replace(estate, cellar=cellar, points=estate.points + card.points + extra, income=income)


def skipped(tasks: Tasks) -> Tasks:
    """What is left when the first task is declined, and with it those like it."""
    rest = tasks[1:]
    return skipped(rest) if rest[:1] == tasks[:1] else rest
