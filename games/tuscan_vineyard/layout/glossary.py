"""Every building, card and piece of the game, in words."""

from collections.abc import Iterator

from tabletop.engine.words import count, listed
from tabletop.table import Entry
from tabletop.table.looks import Tag
from tabletop.table.workers import Space, Worker

from .. import art
from ..art import pieces
from ..rules.board import ACTIONS, TRAINING
from ..rules.cards import CARDS, WINE_WORDS, crop_words
from ..rules.estate import BUILDINGS, LEAST, MOST_INCOME, Estate, wine_words
from ..rules.tasks import DECK_WORDS, DECKS, ORDER, VINE, in_words
from .estates import PAD_TIP, RECIPE_WORDS, ticks

WORKER_TIP = "A worker does one action a year."
FOREMAN_TIP = "The foreman may use an action even when its spaces are full."
INCOME_TIP = f"Coins paid at each year’s end, {MOST_INCOME} at most. Orders raise it."
_WITH_BONUS = {
    "vine": "draw 2 vines",
    "plant": "plant 2 vines",
    "build": "build, 1 coin off",
    "tour": "tour: gain 3 coins",
    "sell": "sell, +1 point",
    "summer": "host 2 visitors",
    "order": "draw 2 orders",
    "harvest": "harvest 2 fields",
    "make": "make 3 wines",
    "fill": "fill order, +1 point",
    "train": f"new worker: pay {TRAINING - 1}",
    "winter": "host 2 visitors",
}


def site_look(name: str, snow: bool = False, shut: bool = False, bonus: bool = False) -> art.Site:
    """Its sign says what the next worker gets."""
    action, style = ACTIONS[name], list(ACTIONS).index(name)
    gist = _WITH_BONUS[name] if bonus else action.gist
    return art.Site(style, action.title, gist, action.icon, DECKS.index(action.season), snow, shut)


def card_words(number: int) -> str:
    card = CARDS[number]
    if card.deck == VINE:
        needs = f" It needs: {listed(card.needs)}." * bool(card.needs)
        return f"A vine, to plant in summer. It bears {crop_words(card.grapes)}.{needs}"
    if card.deck == ORDER:
        wines = listed(wine_words(*wine) for wine in card.wines)
        return f"An order for {wines}, or better: {card.points} points and {card.income} income."
    return f"A {DECKS[card.deck]} visitor. {'. Or: '.join(map(in_words, card.options))}."


def glossary() -> Iterator[Entry]:
    for name, action in ACTIONS.items():
        if action.season:
            bonus = f" Bonus: {action.bonus}." * bool(action.bonus)
            yield Entry(f"Work in {action.season}", action.title, site_look(name), action.does + bonus)
    for name, building in BUILDINGS.items():
        text = f"{building.does} It costs {count(building.price, 'coin')}."
        yield Entry("Buildings", building.title, pieces.Plot(name, True, building.price), text)
    yield Entry("Pieces", "Worker", Worker(0), WORKER_TIP)
    yield Entry("Pieces", "Foreman", Worker(0, chief=True), FOREMAN_TIP)
    bonus = "With three players or more, the first worker at a building gets its bonus."
    yield Entry("Pieces", "Bonus space", Space("plus_thick"), bonus)
    yield Entry("Pieces", "Income", Tag("income 1", "hand_coin"), INCOME_TIP)
    yield Entry(
        "Pieces", "Grape", pieces.Grape(0, 3), f"A red one is round, and a white one square. {PAD_TIP}"
    )
    for kind, recipe in enumerate(RECIPE_WORDS):
        yield Entry("Pieces", f"{WINE_WORDS[kind].title()} wine", pieces.Bottle(kind, LEAST[kind]), recipe)
    for number, card in enumerate(CARDS):
        look = pieces.card_look(number, ticks(Estate(), number))
        yield Entry(f"{DECK_WORDS[card.deck].capitalize()}s", card.name, look, card_words(number))
