"""Why a move is a good one, by what it does for the estate."""

from tabletop.bots import Turn
from tabletop.engine import parse
from tabletop.engine.words import count, listed

from ..rules import Season, View
from ..rules.board import HOURS
from ..rules.cards import CARDS, deck_of
from ..rules.estate import BUILDINGS, Estate, matched
from ..rules.tasks import DECK_WORDS, ORDER
from .appraisal import FITTED, Outlook, years_left
from .stewards import Steward

_PLAIN = {
    "pick": "You hold no more visitors of that season than of the other, and a mix gives more choice.",
    "discard": "It is the card that your estate will miss least.",
    "give": "It is the grape that your estate will miss least.",
    "pour": "It is the wine that your estate will miss least.",
    "done": "Going on would cost your estate more than it gains.",
}


def reason(turn: Turn[View], text: str) -> str:
    view, move = turn.view, parse(text)
    if move.verb in _PLAIN:
        return _PLAIN[move.verb]
    steward = Steward(turn, Outlook(years_left(view, True), view.players, weights=FITTED))
    before = steward.estate
    if move.verb == "pass":
        if view.season is Season.SUMMER:
            return (
                f"Your {count(before.hands_free, 'worker')} can do more in winter than at what is open now."
            )
        return "No work that is open would do your estate any good."
    if move.verb == "rise":
        gains = _gains(before, steward.finish(before, HOURS[move.numbers[0] - 1]))
        return (
            f"This hour brings you {gains}."
            if gains
            else "Rising first gives you the pick of the spaces all year."
        )
    after = (
        steward.finish(*steward.after(before, view.tasks, text))
        if view.tasks
        else steward.work(before, move.words[0])
    )
    gains = _gains(before, after)
    return (
        f"It can bring you {gains}."
        if gains
        else "It does the most for your estate in the years that are left."
    )


def _gains(before: Estate, after: Estate) -> str:
    """The first few things that an estate has gained, the weightiest first."""

    def total(racks: tuple[tuple[int, ...], ...]) -> int:
        return sum(map(len, racks))

    def ready(estate: Estate) -> int:
        return sum(all(matched(estate.cellar, c)) for c in estate.hand if c >= 0 and CARDS[c].deck == ORDER)

    more = {
        ("point", ""): after.points - before.points,
        ("order ready to fill", "orders ready to fill"): ready(after) - ready(before),
        ("new worker", ""): after.workers - before.workers,
        ("labourer for the year", ""): after.idle - before.idle,
        ("vine planted", "vines planted"): total(after.fields) - total(before.fields),
        ("wine", ""): total(after.cellar) - total(before.cellar),
        ("grape", ""): total(after.pad) - total(before.pad),
        ("more income", "more income"): after.income - before.income,
        ("coin", ""): after.coins - before.coins,
    }
    drawn = [deck_of(card) for card in after.hand if card < 0]
    more |= {(f"{DECK_WORDS[deck]} card", ""): drawn.count(deck) for deck in drawn}
    built = [
        f"the {BUILDINGS[name].title.lower()}" for name in after.buildings if name not in before.buildings
    ]
    return listed([*built, *(count(number, *noun) for noun, number in more.items() if number > 0)][:3])
