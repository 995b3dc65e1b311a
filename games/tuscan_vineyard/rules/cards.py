"""The four decks. A card is its number in `CARDS`; one that cannot be seen is `hidden(deck)`."""

import re
from dataclasses import dataclass

from .tasks import DECKS, ORDER, SUMMER, VINE, WINTER, Tasks, tasks_of

WINES = ("red", "white", "rose", "sparkling")
WINE_WORDS = ("red", "white", "rosé", "sparkling")
RED, WHITE, ROSE, SPARKLING = range(len(WINES))


@dataclass(frozen=True, slots=True)
class Card:
    deck: int
    name: str
    icon: str = ""
    grapes: tuple[int, int] = (0, 0)  # a vine's red and white
    needs: tuple[str, ...] = ()  # the buildings that a vine needs
    wines: tuple[tuple[int, int], ...] = ()  # an order's (kind, least value), dearest first
    points: int = 0
    income: int = 0
    options: tuple[Tasks, ...] = ()  # a visitor's


def _vine(name: str, red: int, white: int, *needs: str) -> Card:
    return Card(VINE, name, grapes=(red, white), needs=needs)


def _order(name: str, icon: str, wines: str, points: int, income: int) -> Card:
    """`wines` is such as "r4 w2", with p for rosé and s for sparkling."""
    wanted = sorted((("rwps".index(wine[0]), int(wine[1])) for wine in wines.split()), key=lambda w: -w[1])
    return Card(ORDER, name, icon, wines=tuple(wanted), points=points, income=income)


def _visitor(deck: int, name: str, icon: str, *options: str) -> Card:
    return Card(deck, name, icon, options=tuple(map(tasks_of, options)))


VINES = (
    _vine("Canaiolo", 1, 0),
    _vine("Ciliegiolo", 1, 0),
    _vine("Trebbiano", 0, 1),
    _vine("Ansonica", 0, 1),
    _vine("Old Rows", 1, 1),
    _vine("Colorino", 2, 0, "trellis"),
    _vine("Mammolo", 2, 0, "trellis"),
    _vine("Malvasia", 0, 2, "trellis"),
    _vine("Grechetto", 0, 2, "trellis"),
    _vine("Field Blend", 1, 1, "trellis"),
    _vine("Aleatico", 3, 0, "irrigation"),
    _vine("Pugnitello", 3, 0, "irrigation"),
    _vine("Vermentino", 0, 3, "irrigation"),
    _vine("Moscadello", 0, 3, "irrigation"),
    _vine("Hill Blend", 2, 1, "trellis"),
    _vine("Vale Blend", 1, 2, "trellis"),
    _vine("Sangiovese", 4, 0, "trellis", "irrigation"),
    _vine("Vernaccia", 0, 4, "trellis", "irrigation"),
    _vine("Abbey Rows", 2, 2, "trellis", "irrigation"),
    _vine("Noble Rows", 3, 1, "trellis", "irrigation"),
)
ORDERS = (
    _order("Trattoria", "silverware_fork_knife", "r3", 2, 1),
    _order("Fish Stall", "fish", "w3", 2, 1),
    _order("Picnic", "basket", "r1 w1", 2, 1),
    _order("Pizzeria", "pizza", "r2 r1", 2, 1),
    _order("Ferry Bar", "ferry", "w2 w1", 2, 1),
    _order("Hunt Lodge", "bow_arrow", "r5", 3, 1),
    _order("Convent", "church", "w5", 3, 1),
    _order("Village Fair", "tent", "r2 w2", 3, 1),
    _order("Bakery", "baguette", "r3 w1", 3, 1),
    _order("Cheese Shop", "cheese", "w3 r1", 3, 1),
    _order("Florist", "flower_tulip", "p4", 3, 1),
    _order("Barracks", "shield_sword", "r3 r2", 3, 1),
    _order("Spa", "hot_tub", "w3 w2", 3, 1),
    _order("Bookshop", "book_open_variant", "r4 w2", 4, 1),
    _order("Lighthouse", "lighthouse", "w4 r2", 4, 1),
    _order("Butcher", "food_steak", "r4 r3", 4, 1),
    _order("Regatta", "sail_boat", "w4 w3", 4, 1),
    _order("Beach Club", "beach", "p6", 4, 1),
    _order("Notary", "feather", "r7", 4, 1),
    _order("Observatory", "telescope", "w7", 4, 1),
    _order("Students", "school", "r2 r1 w2", 4, 1),
    _order("Christening", "baby_carriage", "s7", 5, 1),
    _order("Night Train", "train", "r5 w4", 5, 1),
    _order("Gallery", "palette", "p5 w3", 5, 1),
    _order("Cinema", "movie_open", "p5 r3", 5, 1),
    _order("Harvest Ball", "music", "r4 r3 r2", 5, 1),
    _order("Choir", "account_music", "w4 w3 w2", 5, 1),
    _order("Garden Party", "flower", "p5 p4", 5, 2),
    _order("Bank", "bank", "r6 r5", 5, 2),
    _order("Embassy", "flag", "w6 w5", 5, 2),
    _order("Grand Hotel", "bed", "r6 w6", 6, 2),
    _order("Opera", "drama_masks", "s8", 5, 2),
    _order("Wedding", "ring", "s7 w3", 6, 2),
    _order("Horse Race", "horse_variant", "s7 r3", 6, 2),
    _order("Ocean Liner", "anchor", "p4 r4 w4", 6, 2),
    _order("Palace", "crown", "s9", 6, 2),
)
VISITORS = (
    _visitor(SUMMER, "Gardener", "shovel", "plant, plant", "draw vine, coins 2"),
    _visitor(SUMMER, "Grafter", "content_cut", "plant 1", "draw vine, draw vine"),
    _visitor(SUMMER, "Mason", "wall", "build 2", "coins 3"),
    _visitor(SUMMER, "Carpenter", "hand_saw", "build 1, build 1", "build, points 1"),
    _visitor(SUMMER, "Painter", "brush", "coins 4", "give_wine 1, points 2"),
    _visitor(
        SUMMER, "Pedlar", "bag_personal", "discard, discard, coins 5", "coins -1, draw order, draw vine"
    ),
    _visitor(SUMMER, "Banker", "cash_multiple", "points -1, coins 7", "coins -6, points 2"),
    _visitor(SUMMER, "Botanist", "leaf", "draw vine, plant", "uproot, points 2"),
    _visitor(SUMMER, "Beekeeper", "bee", "white 2, coins 1", "plant, coins 2"),
    _visitor(SUMMER, "Shepherd", "sheep", "red 2, coins 1", "ripen 1, coins 2"),
    _visitor(SUMMER, "Postman", "email", "draw order, draw order", "draw winter, coins 2"),
    _visitor(SUMMER, "Cyclist", "bike", "hire, coins 1", "harvest"),
    _visitor(SUMMER, "Dowser", "water", "plant 1, coins 1", "build 1, draw vine"),
    _visitor(SUMMER, "Grocer", "store", "give_grape, coins 3, points 1", "coins -2, red 3, white 3"),
    _visitor(SUMMER, "Poet", "script_text", "discard, discard, discard, points 2", "pick, pick"),
    _visitor(SUMMER, "Countess", "chess_queen", "give_wine 4, points 3", "income 1, coins 1"),
    _visitor(SUMMER, "Architect", "ruler_square_compass", "points -1, build 5", "build, plant"),
    _visitor(SUMMER, "Cousin", "human_greeting", "train 3", "coins 2, draw summer"),
    _visitor(SUMMER, "Innkeeper", "glass_mug_variant", "fill", "coins 2, draw order"),
    _visitor(SUMMER, "Pilgrim", "hiking", "points 1", "make, coins 2"),
    _visitor(WINTER, "Cooper", "barrel", "make, make, make", "mature 1, coins 2"),
    _visitor(WINTER, "Sommelier", "glass_wine", "fill 1", "draw order, coins 2"),
    _visitor(WINTER, "Picker", "basket_fill", "harvest, harvest", "harvest, coins 2"),
    _visitor(WINTER, "Teacher", "human_male_board", "train 2", "make, make"),
    _visitor(WINTER, "Chemist", "flask", "make 2", "ripen 2"),
    _visitor(WINTER, "Monk", "candle", "mature 2", "points 1"),
    _visitor(WINTER, "Critic", "newspaper", "give_wine 6, points 4", "give_wine 1, points 1, coins 3"),
    _visitor(WINTER, "Carter", "horse", "harvest, make", "coins 3"),
    _visitor(WINTER, "Exporter", "earth", "draw order, draw order, coins 1", "make, fill"),
    _visitor(WINTER, "Blacksmith", "anvil", "build 2", "coins -1, hire, pick"),
    _visitor(WINTER, "Cook", "chef_hat", "give_grape, points 2", "give_grape, give_grape, income 2, coins 2"),
    _visitor(WINTER, "Lawyer", "scale_balance", "coins -3, income 2", "discard, coins 4"),
    _visitor(WINTER, "Neighbour", "home_heart", "red 2, white 2", "plant, coins 1"),
    _visitor(WINTER, "Glassblower", "bottle_wine", "make 1, make 1", "coins -4, points 2"),
    _visitor(WINTER, "Mayor", "medal", "give_wine 3, income 1, points 2", "draw summer, draw summer"),
    _visitor(WINTER, "Nurseryman", "sprout", "draw vine, draw vine, coins 1", "plant 1"),
    _visitor(WINTER, "Woodcutter", "axe", "uproot, coins 6", "build 1, coins 1"),
    _visitor(WINTER, "Grandmother", "human_cane", "ripen 1, mature 1", "train 4, points 1"),
    _visitor(
        WINTER, "Gambler", "cards_playing", "points -1, pick, pick, coins 3", "discard, draw order, coins 3"
    ),
    _visitor(WINTER, "Truffler", "dog_side", "coins 4", "coins -2, red 5"),
)
CARDS = (*VINES, *ORDERS, *VISITORS)
SLUGS = tuple(re.sub(r"\W", "-", card.name.lower()) for card in CARDS)
NUMBERS = {slug: number for number, slug in enumerate(SLUGS)}
FULL_DECKS = tuple(
    tuple(n for n, card in enumerate(CARDS) if card.deck == deck for _ in range(2 if deck == VINE else 1))
    for deck in range(len(DECKS))
)


def crop_words(crop: tuple[int, int]) -> str:
    return ", ".join(f"{WINE_WORDS[kind]} {value}" for kind, value in enumerate(crop) if value)


def hidden(deck: int) -> int:
    return deck - len(DECKS)


def deck_of(card: int) -> int:
    return CARDS[card].deck if card >= 0 else card + len(DECKS)


def of_deck(hand: tuple[int, ...], deck: int) -> list[int]:
    """The cards of a deck that can be seen in a hand, each once."""
    return [card for card in dict.fromkeys(hand) if card >= 0 and CARDS[card].deck == deck]


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
