"""Rules of thumb, and a round played out by them. A set of cards is a mask, for speed."""

from collections.abc import Sequence

from tabletop.engine.fitting import mask

from ..rules import GIFTS, IMP, LEFT, NOBODY, RIGHT, Phase, State, receiver
from ..rules.cards import COINS, DECK, SUIT, SUIT_MASKS, winning, worth

SAFE = 4  # a price is safe to pay with this many cheaper cards unseen, for some will be the imp's
LOW = 13  # a gift to the imp up to this counts as ridding the hand of a low card
POISON = (1 << 8) - 1  # the cards that are likely to be stuck with the bottle
_FOLLOWS = [SUIT_MASKS[SUIT[card]] if card in SUIT else 0 for card in range(max(DECK) + 1)]


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def lead(hand: int, price: int, unseen: int) -> int:
    """The card to lead."""
    cheap = hand & (1 << price) - 1
    if not cheap:
        return highest(hand) if not unseen & (1 << price) - 1 else lowest(hand)
    low = lowest(cheap)
    if cheap & POISON and (unseen & (1 << price) - (1 << low)).bit_count() >= SAFE:
        return low  # someone will have to overtake it
    high = highest(cheap)
    if cheap == hand or (unseen & (1 << high) - 1).bit_count() >= SAFE:
        return high
    return highest(hand)


def follow(legal: int, best: int, price: int, unseen: int, friendly: bool) -> int:
    """The card to play when `best` is winning. It is `friendly` if its coins would go to the same seat."""
    cheap = legal & (1 << price) - 1
    dear = legal ^ cheap
    if cheap:
        under = cheap & (1 << best) - 1 if best < price else 0
        if under & POISON:
            return lowest(under)
        high = highest(cheap)
        if cheap != under and (unseen & (1 << high) - 1).bit_count() >= SAFE:
            return high
        if under:
            return lowest(under)
        if not dear:
            return high
    if friendly or (best > price and dear >> best):
        return highest(dear)
    return lowest(dear)


def give(hand: int, gift: int) -> int:
    """The card to give up. The very lowest goes to a neighbour, who may then be stuck with it."""
    if gift == IMP:
        for _ in range(2):
            hand &= hand - 1
    return lowest(hand)


class Playout:
    """The rest of a round in one imagined world."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.hands = [mask(hand) for hand in state.hands]
        self.imp = [given[IMP] if given else 0 for given in state.gifts]

    def scores(self, card: int) -> Sequence[int]:
        """Each place's score, if this card is given or played and all then go by rule of thumb."""
        hands = self.hands.copy()
        if self.state.phase is Phase.TRICKS:
            return self._tricks(hands, self.imp, self.state.place, card)
        return self._tricks(hands, self._exchange(hands, card), self.state.leader, 0)

    def _exchange(self, hands: list[int], card: int) -> list[int]:
        gifts = [list(given) for given in self.state.gifts]
        gifts[self.state.place].append(card)
        hands[self.state.place] ^= 1 << card
        for place, given in enumerate(gifts):
            for gift in range(len(given), len(GIFTS)):
                given.append(give(hands[place], gift))
                hands[place] ^= 1 << given[gift]
        for place, given in enumerate(gifts):
            for gift in (LEFT, RIGHT):
                hands[receiver(place, gift, len(hands))] |= 1 << given[gift]
        return [given[IMP] for given in gifts]

    def _tricks(self, hands: list[int], imp: list[int], place: int, card: int) -> list[int]:
        state = self.state
        owners, places, price, holder = state.owners, len(hands), state.price, state.holder
        coins, out = state.coins.copy(), sum(hands) | mask(imp)
        count, pot, led, best, winner = len(state.cards), worth(state.cards), 0, 0, place
        if count:
            led, best = _FOLLOWS[state.cards[0]], winning(state.cards, price)
            winner = (state.leader + state.cards.index(best)) % places
        while hand := hands[place]:
            if not card:
                if count:
                    friendly = owners[winner] == owners[place]
                    card = follow(hand & led or hand, best, price, out ^ hand, friendly)
                else:
                    card = lead(hand, price, out ^ hand)
            hands[place] = hand ^ 1 << card
            out ^= 1 << card
            pot += COINS[card]
            if not count:
                led, best, winner = _FOLLOWS[card], card, place
            elif (best < card < price) if best < price else (card < price or card > best):
                best, winner = card, place
            count += 1
            card = 0
            if count < places:
                place = (place + 1) % places
                continue
            if best < price:
                if state.buyer_takes and holder != NOBODY:
                    coins[holder] -= COINS[price]
                    pot += COINS[price]
                holder, price = winner, best
            coins[winner] += pot
            place, count, pot = winner, 0, 0
        if holder != NOBODY:
            coins[holder] = -worth(imp)
        return coins
