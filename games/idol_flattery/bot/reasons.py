"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move

from ..rules import OPENING, View
from ..rules.cards import NAMES, SYMBOLS, covers, spoken
from .sense import BLANK, grounds


def reason(view: View, move: Move) -> str:
    match move.verb:
        case "peek" if all(place.seen[view.actor] for place in view.crowd):
            return "You have seen the whole crowd, so any card will do."
        case "peek" if move.numbers[0] > 2 * OPENING:
            return f"They added card {move.words[0]}, so it shows whether their claim has grounds."
        case "peek":
            return f"You have not seen card {move.words[0]}, and each that you know makes your claims safer."
        case "face" if move.words[0] == "down":
            return "Turning it up would tell you nothing more, and might help them."
        case "add" if move.words[0] == BLANK:
            return "No-one costs you nothing, and they must answer before they can peek at it."
        case "add":
            card = move.words[0]
            return f"The {NAMES[card]} adds {spoken(SYMBOLS[card])}, as grounds for a raise."
        case "done" if {*view.hands[view.actor]} == {BLANK}:
            return "Nothing in your hand would swell the crowd."
        case "done":
            return "Each card that you keep can pay for a later raise."
        case "claim":
            cameras, journalists, helicopters = move.numbers
            claim, known = (cameras, journalists, helicopters), view.known
            if covers(grounds(view.claim, known, view.fresh), claim) and not covers(known, claim):
                return "It is true if their last claim was, given the cards that you know."
    return ""
