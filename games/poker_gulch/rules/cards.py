"""The deeds, and the store's goods and tricks. A card is known by its word in a move."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

Cards = tuple[str, ...]


class Card(NamedTuple):
    title: str
    icon: str
    points: int = 0
    copies: int = 1
    brief: str = ""  # what a trick does, as its card has it
    does: str = ""


DEEDS = {
    "patch": Card("Dust Patch", "cactus", 1, 5),
    "pen": Card("Hog Pen", "pig_variant", 2, 5),
    "farm": Card("Corn Farm", "corn", 3, 5),
    "ranch": Card("Creek Ranch", "cow", 4, 5),
    "railhead": Card("Railhead", "train", 5, 5),
}
GOODS = {
    "beans": Card("Pot of Beans", "pot_steam", 1),
    "shovel": Card("Shovel", "shovel", 2),
    "lamp": Card("Oil Lamp", "oil_lamp", 2),
    "axe": Card("Felling Axe", "axe", 3),
    "hat": Card("Sunday Hat", "hat_fedora", 3),
    "fiddle": Card("Fiddle", "violin", 4),
    "spyglass": Card("Spyglass", "telescope", 5),
    "piano": Card("Piano", "piano", 6),
    "mustang": Card("Mustang", "horse", 7),
    "ring": Card("Ruby Ring", "ring", 8),
}
LOADED, DYNAMITE, TAB, TIP_OFF, DOG = "loaded", "dynamite", "tab", "tipoff", "dog"
_WHEN = "Play it while you choose dice."
TRICKS = {
    LOADED: Card(
        "Loaded Die", "dice_multiple", 0, 2, "Turn a die to any face", f"{_WHEN} Turn one to any face."
    ),
    DYNAMITE: Card(
        "Dynamite",
        "bomb",
        0,
        2,
        "Dig double this round",
        f"{_WHEN} If you take the mine this round, you dig twice the nuggets.",
    ),
    TAB: Card(
        "Open Tab",
        "glass_mug_variant",
        0,
        2,
        "Keep dice free this round",
        f"{_WHEN} For the rest of the round you pay nothing, however many you keep.",
    ),
    TIP_OFF: Card(
        "Tip-off",
        "ear_hearing",
        0,
        2,
        "Half of a rival's bank haul",
        f"{_WHEN} If a rival takes the bank this round, you get half of the haul.",
    ),
    DOG: Card(
        "Guard Dog",
        "dog_side",
        0,
        2,
        "Stops one theft by itself",
        "It plays itself when a rival comes from the saloon to rob you, and stops the theft.",
    ),
}
STORE = GOODS | TRICKS
CARDS = DEEDS | STORE
DEED_BACK, STORE_BACK = BACKS = "deed", "store"  # what stands in a view for a card that is not known
_ORDER = {card: number for number, card in enumerate((*CARDS, *BACKS))}


def back(card: str) -> str:
    return DEED_BACK if card in DEEDS or card == DEED_BACK else STORE_BACK


def tidy(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Cards, gone: Iterable[str]) -> Cards:
    """The cards, less one copy of each of those that are among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def worth(cards: Iterable[str]) -> int:
    """The points on the cards whose faces show."""
    return sum(CARDS[card].points for card in cards if card in CARDS)


def called(card: str) -> str:
    """'the Fiddle (4)', or for a back 'a deed'."""
    if card in BACKS:
        return "a deed" if card == DEED_BACK else "a store card"
    points = CARDS[card].points
    return f"the {CARDS[card].title}{f' ({points})' if points else ''}"


DEED_DECK, STORE_DECK = (
    tuple(card for card, kind in deck.items() for _ in range(kind.copies)) for deck in (DEEDS, STORE)
)


def unseen(seen: Iterable[str], rng: Random) -> dict[str, list[str]]:
    """All the other cards, shuffled, by their backs."""
    left = without(DEED_DECK + STORE_DECK, seen)
    mixed = rng.sample(left, len(left))
    return {kind: [card for card in mixed if back(card) == kind] for kind in BACKS}
