"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move
from tabletop.engine.words import count

from ..rules import View, patterns


def reason(view: View, move: Move) -> str:
    tokens = count(view.bluff_tokens, "token")
    match move.verb:
        case "pass" if patterns(view.roll):
            return "What your dice show would not help you now, and a lie may cost you a penalty."
        case "pass":
            return "Your dice show no pattern, and a lie may cost you a penalty."
        case "shift" if move.words[0] == "bluff":
            return "A token on the bluff pile raises the price of losing a challenge."
        case "shift":
            return "From the centre, an odd pair or three alike can push it onto your rival."
        case "take" if view.bluff_tokens:
            return f"Dice make the patterns that shed tokens, so {tokens} is the smaller loss here."
        case "take":
            return "The bluff pile has no token, so this costs you nothing."
        case "grant" | "lose" if view.bluff_tokens:
            return f"Each token takes a turn or more to shed, so a die is a smaller loss here than {tokens}."
        case "grant":
            return "You keep your own dice, which you need to make patterns."
        case "lose":
            return "With one die more, their claims would be true more often."
    return ""
