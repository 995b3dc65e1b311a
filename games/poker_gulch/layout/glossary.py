"""Every place, card and piece of the town, in words."""

from collections.abc import Iterator

from tabletop.table import Entry

from ..art import FRONTS, Building, PokerDie, Stagecoach
from ..art.pieces import Coin, Nugget, Star, card_look, card_use
from ..rules.cards import DEEDS, GOODS, TRICKS
from ..rules.dice import NAMES
from ..rules.town import ROW, STAR
from .boards import DIE_TIPS, MONEY_TIP, NUGGET_TIP, RANK_ORDER, STAR_TIP

TIPS = (
    "Most nines digs a nugget for each. The match ends with the round in which the mine runs out.",
    "Most tens takes all the money in the bank. What was paid for dice then arrives by stagecoach.",
    "Most jacks draws a store card for each, and keeps one: goods worth 1 to 8 points, or a trick.",
    "Most queens draws a card for each from one rival's deeds and store cards, and keeps one.",
    f"Most kings becomes sheriff, who breaks ties, takes bribes, and scores {STAR} at the end.",
    f"The best hand takes the leftmost deed, and one more for each ace, {ROW} at most. {RANK_ORDER}",
    "Whoever got nothing picks a remedy for a face that they hold. 9 or 10: two deeds are safe from theft. "
    "J or Q: a store card. K: $2 from each rival. A: a nugget from each.",
)
COACH_TIP = "The stagecoach carries what is paid for dice. It refills the bank once that has been taken."


def glossary() -> Iterator[Entry]:
    for place, front in enumerate(FRONTS):
        yield Entry("Places", front.sign, Building(place, 170), TIPS[place])
    for face, name in enumerate(NAMES):
        yield Entry("Dice", name.title(), PokerDie(face), DIE_TIPS[face])
    yield Entry("Pieces", "Dollar", Coin(), MONEY_TIP)
    yield Entry("Pieces", "Nugget", Nugget(), NUGGET_TIP)
    yield Entry("Pieces", "Star", Star(), STAR_TIP)
    yield Entry("Pieces", "Stagecoach", Stagecoach(), COACH_TIP)
    for kind, deck in (("Tricks", TRICKS), ("Deeds", DEEDS), ("Goods", GOODS)):
        for name, card in deck.items():
            yield Entry(kind, card.title, card_look(name), card_use(name))
