"""The paparazzi, and how they are counted. A card's name is its symbols."""

from collections.abc import Iterable

from tabletop.engine.words import count, listed

Tally = tuple[int, int, int]  # cameras, journalists, helicopters

HIDDEN = "?"  # in a view, a card that the seat does not know
DECK = {"none": 6, "c": 4, "j": 1, "cc": 1, "cj": 3, "cjj": 1, "cjjj": 1, "ch": 1}
NAMES = {
    "none": "No-one",
    "c": "Photographer",
    "j": "Reporter",
    "cc": "Camera Crew",
    "cj": "News Team",
    "cjj": "Live Broadcast Unit",
    "cjjj": "Documentary Taskforce",
    "ch": "Helicopter",
}
NOUNS = ("camera", "journalist", "helicopter")
SYMBOLS: dict[str, Tally] = {
    card: (card.count("c"), card.count("j"), card.count("h")) for card in (*DECK, HIDDEN)
}
NOTHING: Tally = (0, 0, 0)
MOST: Tally = (12, 9, 1)


def tally(cards: Iterable[str]) -> Tally:
    """The symbols on these cards. A hidden card counts for nothing."""
    cameras = journalists = helicopters = 0
    for card in cards:
        c, j, h = SYMBOLS[card]
        cameras, journalists, helicopters = cameras + c, journalists + j, helicopters + h
    return cameras, journalists, helicopters


def covers(crowd: Tally, claim: Tally) -> bool:
    """Whether there is at least as much of each symbol as is claimed."""
    return crowd[0] >= claim[0] and crowd[1] >= claim[1] and crowd[2] >= claim[2]


def spoken(symbols: Tally) -> str:
    """'4 cameras and 1 journalist'."""
    return listed(count(n, noun) for n, noun in zip(symbols, NOUNS, strict=True) if n) or "nobody"


def article(card: str) -> str:
    """'a News Team', 'No-one'."""
    return NAMES[card] if card == "none" else f"a {NAMES[card]}"
