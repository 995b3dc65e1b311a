"""The evidence. A card's name is its side and its rank."""

from collections.abc import Iterable

TYCOON, RESIDENT = SEATS = (0, 1)
HIDDEN = "?"  # in a view, a card that the seat does not know

HEADLINES = {
    "for1": "Glossy Brochure",
    "for2": "New Marina",
    "for3": "Tourist Boom",
    "for4": "Tax Windfall",
    "for5": "Jobs Forecast",
    "against1": "Lawn Signs",
    "against2": "Traffic Study",
    "against3": "Nesting Swallows",
    "against4": "Tainted Water",
    "against5": "Erosion Survey",
    "either1": "Hallway Gossip",
    "either2": "Radio Phone-in",
    "either3": "Opinion Poll",
    "either4": "Front Page",
    "either5": "Celebrity's Word",
}
DOUBLED = "either3"
DECK = (*HEADLINES, DOUBLED)
RANK = {card: int(card[-1]) for card in HEADLINES}
SIDE = {card: card[:-1] for card in HEADLINES}
WORTH = tuple(
    {card: 0 if SIDE[card] == useless else RANK[card] for card in HEADLINES} for useless in ("against", "for")
)


def ranks(cards: Iterable[str]) -> int:
    """What a hand counts for in an appeal, where a card's side makes no difference."""
    return sum(RANK[card] for card in cards)


def titled(card: str) -> str:
    """'Jobs Forecast (5)'."""
    return f"{HEADLINES[card]} ({RANK[card]})"
