"""Why a card is a good one to give or to play."""

from tabletop.engine import parse
from tabletop.engine.words import count

from ..rules import Phase, View
from ..rules.cards import COINS, winning, worth
from .instinct import LOW


def reason(view: View, text: str, unseen: int) -> str:
    move, (leader, cards, price) = parse(text), view.trick
    card = move.numbers[0]
    if view.phase is Phase.EXCHANGE:
        if card > LOW:
            return "It is a card that this hand can spare, and it leaves fewer of its colour to follow with."
        where = "the imp never plays it" if move.verb == "imp" else "now a neighbour has that worry"
        return f"A card as low as the {card} could stick you with the bottle, and {where}."
    cheaper, trick = (unseen & (1 << card) - 1).bit_count(), (*cards, card)
    best = winning(trick, price)
    if best == card < price:
        if not cheaper:
            return "No cheaper card is out, so this one may cost you the bottle whenever it is played."
        return (
            f"It bids {card} for the bottle, with {count(cheaper, 'cheaper card')} still out to sell it to."
        )
    if card < price:
        return f"It slips under the {best}, which rids you of a low card without buying the bottle."
    if not cards:
        return "It is above the price, so it leads with no risk of buying the bottle."
    if best == card:
        deed = "takes" if len(trick) == len(view.hands) else "is so far winning"
        return f"It {deed} {count(worth(trick), 'coin')} without buying the bottle."
    if view.owners[(leader + cards.index(best)) % len(view.owners)] == view.seat:
        return f"Your other hand is winning the trick, and this adds {count(COINS[card], 'coin')} to it."
    return f"The {best} is winning, so let the trick go and keep your other cards for later."
