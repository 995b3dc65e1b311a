"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move
from tabletop.engine.words import signed

from ..rules import POINTS, WORDS, View


def reason(view: View, move: Move) -> str:
    me, rival = view.actor, 1 - view.actor
    claim = view.trick.claims[rival]
    match move.verb:
        case "play" if POINTS[move.words[0]] < 0:
            return "An ace costs its holder a point, so you can aim to lose this trick."
        case "play" if POINTS[move.words[0]]:
            return f"{WORDS[move.words[0]].capitalize()} is worth a point, so you can aim to win this trick."
        case "play":
            return f"{WORDS[move.words[0]].capitalize()} is worth nothing, so you can afford to lose it."
        case "challenge" if not view.unseen(rival)[claim]:
            return f"You have seen both of their {WORDS[claim].split()[1]}s, so this is a lie."
        case "collect" if POINTS[view.trick.cards[me]] >= 0:
            return "Yours is the higher claim, so you get the trick without risking a challenge."
        case "concede" if POINTS[view.trick.cards[me]] < 0:
            return "That hands them your ace, which costs them a point."
        case "take" | "give":
            worth = sum(POINTS[rank] for rank in view.trick.cards)
            return f"These two cards are worth {signed(worth)}{_beyond(worth, move.verb == 'take')}."
    return ""


def _beyond(worth: int, taken: bool) -> str:
    """What speaks for a trick's fate, where its worth does not."""
    if taken and worth < 0:
        return ", but their steals may draw them in place of your better ones"
    if not taken and worth > 0:
        return ", but your steals may win them back"
    return ", and more cards wins a tie" * (taken and not worth)
