"""The hand as slips, a page at a time, with the choices that play a card or lie under a tray."""

from typing import TypeVar

from tabletop.engine import Move, parse
from tabletop.table import Draft, Tray

from ..art.pieces import Slip
from ..rules import View
from ..rules.cards import CARDS, NUMBERS, SLUGS, crop_words
from ..rules.estate import BUILDINGS, FIELD_PRICES, ROOM, Estate, grape_price
from ..rules.tasks import Do, Task
from ..rules.work import price_of
from .estates import ticks

Thing = TypeVar("Thing")
SLIPS, SLIPS_OVER_CHOICES, CHOICES = 5, 2, 8  # on a page
_PLAYS = {Do.FILL: "fill an order", Do.HOST: "host a visitor", Do.DISCARD: "discard a card"}
_COVERED = {
    Do.PLANT: "plant a vine",
    Do.BUILD: "build, at these prices",
    Do.SELL: "sell, at these prices",
    Do.HARVEST: "harvest a field",
    Do.UPROOT: "dig up a vine",
}


def lay_tray(tray: Tray, view: View) -> None:
    estate, task = view.estates[tray.me], view.tasks[0] if view.tasks and tray.moves else None
    do = task.do if task else Do.DRAW
    moves = [parse(move) for move in tray.moves if move != "done" and (do in _PLAYS or do in _COVERED)]
    playable = {NUMBERS[move.words[0]] for move in moves if do in _PLAYS or do is Do.PLANT}
    hand = sorted(estate.hand, key=lambda card: card not in playable)
    each = SLIPS_OVER_CHOICES if moves and do in _COVERED else SLIPS
    listed = moves if do in _COVERED and do is not Do.PLANT else []
    pages = max(1, -(-len(hand) // each), -(-len(listed) // CHOICES))
    page = int(tray.draft.get("page", 0)) % pages
    tray.prompt(_PLAYS.get(do) or _COVERED.get(do) or "your hand")
    tray.columns = 1
    cards = _leaf(hand, each, page)
    for card in cards:
        tray.put(Slip(card, ticks(estate, card)), "", f"{do} {SLUGS[card]}" if do in _PLAYS else None)
    if do is Do.PLANT and moves:
        _planting(tray, estate, cards)
    for move in _leaf(listed, CHOICES, page):
        assert task
        tray.offer(_words(estate, task, move), move.text)
    tray.offer("Done", "done")
    if pages > 1:
        tray.offer(f"More ({page + 1} of {pages})", Draft({"page": (page + 1) % pages or None}), always=True)
    if not hand:
        tray.note("No cards in hand.")


def _leaf(things: list[Thing], each: int, page: int) -> list[Thing]:
    """A page of a list, which starts again if another list has more pages."""
    first = page % max(1, -(-len(things) // each)) * each
    return things[first : first + each]


def _planting(tray: Tray, estate: Estate, cards: list[int]) -> None:
    for card in dict.fromkeys(cards):
        for field in range(1, len(ROOM) + 1):
            tray.offer(f"{CARDS[card].name}: field {field}", f"plant {SLUGS[card]} {field}")
    crops = ("sold" if n in estate.sold else crop_words(estate.crop(n)) or "bare" for n in range(len(ROOM)))
    tray.note(" ".join(f"Field {n}: {crop}." for n, crop in enumerate(crops, 1)))


def _words(estate: Estate, task: Task, move: Move) -> str:
    word = move.words[0]
    if move.verb == "build":
        return f"{BUILDINGS[word].title}: {price_of(word, task.n)}"
    number = move.numbers[0]
    if move.verb == "harvest":
        return f"Field {number}: {crop_words(estate.crop(number - 1))}"
    if move.verb == "uproot":
        return f"{CARDS[NUMBERS[word]].name}, field {number}"
    if word == "field":
        return f"Field {number}: {FIELD_PRICES[number - 1]}"
    return f"{word.title()} grape {number}: {grape_price(number)}"
