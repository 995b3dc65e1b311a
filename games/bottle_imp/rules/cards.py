"""The thirty-six cards, who wins a trick of them, and who sits where."""

from collections.abc import Sequence

from tabletop.engine.fitting import mask

OPENING_PRICE = 19
COLOURS = ("yellow", "blue", "red")
SUITS = (
    (1, 2, 3, 5, 7, 9, 12, 15, 18, 22, 25, 28),
    (4, 6, 8, 10, 13, 17, 20, 24, 27, 30, 32, 34),
    (11, 14, 16, 21, 23, 26, 29, 31, 33, 35, 36, 37),
)
DECK = tuple(sorted(card for suit in SUITS for card in suit))
SUIT = {card: suit for suit, cards in enumerate(SUITS) for card in cards}
SUIT_MASKS = tuple(mask(cards) for cards in SUITS)
COINS = {OPENING_PRICE: 0} | {card: index // 2 + 1 for cards in SUITS for index, card in enumerate(cards)}
OWNERS = {2: (0, 1, 1, 0), 3: (0, 1, 2), 4: (0, 1, 2, 3)}  # for each seat count, the seat of each place


def winning(cards: Sequence[int], price: int) -> int:
    """The highest card below the price, or failing that the highest of all."""
    return max([card for card in cards if card < price] or cards)


def playable(hand: Sequence[int], trick: Sequence[int]) -> Sequence[int]:
    """The cards that follow the colour led, or any if there are none."""
    if not trick:
        return hand
    led = SUIT_MASKS[SUIT[trick[0]]]
    return [card for card in hand if led >> card & 1] or hand


def worth(cards: Sequence[int]) -> int:
    return sum([COINS[card] for card in cards])
