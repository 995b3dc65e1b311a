"""What the seats share: the actions of the valley, the rising hours and the inheritances."""

from dataclasses import dataclass
from typing import NamedTuple

from .tasks import Tasks, tasks_of

YEARS = 12
TRAINING = 4


@dataclass(frozen=True, slots=True)
class Edition:
    end_stands: bool  # the year in which the goal is reached is the last, even if points are then paid
    work_for_pay: bool  # work that a visitor rewards cannot be declined


EDITIONS = {
    1: Edition(end_stands=False, work_for_pay=False),
    2: Edition(end_stands=True, work_for_pay=True),
}


class Action(NamedTuple):
    season: str
    title: str
    icon: str
    gist: str
    does: str
    tasks: Tasks
    bonus: str  # what the first space adds, in words
    bonus_tasks: Tasks  # done in place of `tasks` on that space


def _action(season: str, title: str, icon: str, gist: str, does: str, *scripts: str) -> Action:
    plain, bonus, better = scripts if len(scripts) > 1 else (scripts[0], "", scripts[0])
    return Action(season, title, icon, gist, does, tasks_of(plain), bonus, tasks_of(better))


ACTIONS = {
    "vine": _action(
        "summer",
        "Nursery",
        "sprout",
        "draw a vine",
        "Draw a vine card.",
        "draw vine",
        "a second vine",
        "draw vine, draw vine",
    ),
    "plant": _action(
        "summer",
        "Tool shed",
        "shovel",
        "plant a vine",
        "Plant a vine from your hand in a field with room.",
        "plant",
        "plant a second vine",
        "plant, plant",
    ),
    "build": _action(
        "summer",
        "Builder",
        "hammer",
        "buy a building",
        "Pay for one building on your estate.",
        "build",
        "1 coin off",
        "build 1",
    ),
    "tour": _action(
        "summer",
        "Gatehouse",
        "walk",
        "tour: gain 2 coins",
        "Give a tour, for 2 coins.",
        "coins 2, tasting",
        "1 more coin",
        "coins 3, tasting",
    ),
    "sell": _action(
        "summer",
        "Market",
        "scale_balance",
        "sell grapes or land",
        "Sell any grapes, for 1 to 3 coins each. Or sell one empty field for good, for 3 to 5.",
        "sell",
        "1 point",
        "sell 1",
    ),
    "summer": _action(
        "summer",
        "Terrace",
        "white_balance_sunny",
        "host a visitor",
        "Host a summer visitor from your hand.",
        "host summer",
        "a second visitor",
        "host summer, host summer",
    ),
    "order": _action(
        "winter",
        "Post office",
        "email",
        "draw an order",
        "Draw an order card.",
        "draw order",
        "a second order",
        "draw order, draw order",
    ),
    "harvest": _action(
        "winter",
        "Barn",
        "basket",
        "harvest a field",
        "Harvest a field: one red and one white grape, each worth all the vines of its colour there.",
        "harvest",
        "a second field",
        "harvest, harvest",
    ),
    "make": _action(
        "winter",
        "Press house",
        "bottle_wine",
        "make 2 wines",
        "Make up to two wines from your grapes.",
        "make, make",
        "a third wine",
        "make, make, make",
    ),
    "fill": _action(
        "winter",
        "Depot",
        "truck",
        "fill an order",
        "Hand over the wines of an order, for points and income.",
        "fill",
        "1 more point",
        "fill 1",
    ),
    "train": _action(
        "winter",
        "School",
        "school",
        f"new worker: pay {TRAINING}",
        f"Pay {TRAINING} coins for another worker, who starts next year.",
        f"train {TRAINING}",
        "1 coin off",
        f"train {TRAINING - 1}",
    ),
    "winter": _action(
        "winter",
        "Inn",
        "snowflake",
        "host a visitor",
        "Host a winter visitor from your hand.",
        "host winter",
        "a second visitor",
        "host winter, host winter",
    ),
    "coin": _action(
        "winter",
        "Odd jobs",
        "broom",
        "take 1 coin",
        "Take a coin. There is room for every worker.",
        "coins 1",
    ),
    "cart": _action("", "Cart", "cart_variant", "harvest a field", "Harvest a field.", "harvest"),
}
UNLIMITED = ("coin", "cart")  # a cart is limited by its owner's use of it
HOURS = tuple(map(tasks_of, ("", "draw vine", "draw order", "coins 1", "pick", "points 1", "hire")))


def spaces_for(players: int) -> int:
    return {2: 1, 3: 2, 4: 2, 5: 3}[players]


def job(action: str, players: int, there: int) -> Tasks:
    """What a worker does at an action where so many already stand."""
    return ACTIONS[action].bonus_tasks if players > 2 and not there else ACTIONS[action].tasks


class Inheritance(NamedTuple):
    coins: int
    building: str
    cards: Tasks


def _left(coins: int, building: str, decks: str) -> Inheritance:
    return Inheritance(coins, building, tasks_of(", ".join(f"draw {deck}" for deck in decks.split())))


# By the relative who leaves it.
INHERITANCES = {
    "aunt": _left(6, "", "vine order summer"),
    "uncle": _left(6, "", "vine vine winter"),
    "godmother": _left(6, "", "vine summer winter"),
    "godfather": _left(4, "trellis", "vine order winter"),
    "grandmother": _left(4, "trellis", "vine vine order"),
    "grandfather": _left(3, "irrigation", "vine vine summer"),
    "great-aunt": _left(5, "cart", "vine order summer"),
    "great-uncle": _left(3, "medium", "vine order order"),
    "mother": _left(2, "cottage", "vine order winter"),
    "father": _left(2, "windmill", "vine vine summer"),
}
