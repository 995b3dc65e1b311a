"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move

from ..rules.cards import HEADLINES, RANK, WORTH
from ..rules.view import Meeting, Phase, View
from .sight import survival

STRONG = 4  # a worth that wins most meetings


def reason(view: View, move: Move) -> str:
    me = view.actor
    if view.meeting and move.verb in ("concede", "show"):
        return _stance(view, view.meeting, move.verb)
    worth, best, card = WORTH[me], view.best(me), move.words[0] if move.words else ""
    name = HEADLINES.get(card)
    match move.verb:
        case "legwork" if best < STRONG:
            return f"You hold nothing worth {STRONG} or more, so look for better evidence before you meet."
        case "legwork":
            return "A better hand wins more of the meetings to come, and counts in an appeal."
        case "meet" | "steal" if not view.hand(1 - me):
            return "They have no card, so they lose the meeting without a contest."
        case "meet" | "steal" if best >= STRONG:
            return f"You hold a card worth {best}, which wins most meetings."
        case "meet" | "steal":
            return "A bold claim may win it, and if you must concede you draw two cards."
        case "vote":
            return f"Your hand survives the appeal against {survival(view):.0%} of those that they may hold."
        case "play" if worth[card] == best:
            return f"{name} is worth {best} to you, and you hold nothing better."
        case "play":
            return f"Playing {name} saves your best card, and you can still bluff or concede."
        case "discard" if view.phase is Phase.SWAP:
            return f"{name} is worth {worth[card]} to you in a meeting, and you draw another in its place."
        case "discard":
            return f"You can spare {name}, at {worth[card]} in a meeting and {RANK[card]} in an appeal."
        case "done":
            return "A fresh card is not likely enough to beat one that you would give up."
        case "give":
            return f"In a meeting {name} is worth {worth[card]} to you, and {WORTH[1 - me][card]} to them."
        case "pay" if card == "cards":
            return "Cards can be drawn again, but a vote has to be won."
        case "pay":
            return "Giving two cards would weaken your hand and strengthen theirs."
    return ""


def _stance(view: View, meeting: Meeting, stance: str) -> str:
    me = view.actor
    worth, heard = WORTH[me][view.laid(me)], meeting.claims[1 - me]
    if stance == "concede":
        return f"Your card is worth {worth} against a claim of {heard}, and conceding draws you two cards."
    if worth + (meeting.first == me) > heard:
        return f"Your {worth} wins against the {heard} that they claim, so you need not risk a call."
    return "If they are bluffing your card may still win, and you risk no penalty for a wrong call."
