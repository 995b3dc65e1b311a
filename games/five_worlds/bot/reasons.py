"""Why a move is a good one, in the numbers that it skips or frees."""

from tabletop.engine import parse
from tabletop.engine.words import count, listed

from ..rules import View
from ..rules.board import NAMES, lane, to_beat, unplayed


def reason(view: View, text: str) -> str:
    move = parse(text)
    match move.verb:
        case "run":
            row = view.rows[NAMES.index(move.words[0])]
            if skipped := [number for number in unplayed(row) if to_beat(row) < number < move.numbers[0]]:
                return f"It skips the {listed(skipped)}, which is the least harm that you can do now."
            return f"It is the very next number in the {move.words[0]}, so it strands no card."
        case "checkpoint":
            if behind := lane(view.rows[NAMES.index(move.words[0])]).behind:
                return (
                    f"It lets the {move.words[0]} start again, which frees {count(behind, 'skipped number')}."
                )
            return "Every level needs a checkpoint, and placing it now spares you a worse card."
        case "mark":
            return _of_markers(*move.words)
        case "aside":
            return "This card has long to wait, and a new one is likely to fit sooner."
        case "exchange":
            return "The rest of your hand is likely to fit as soon as new cards would."
        case "pause":
            return "Any move now would cost more than a pause is worth."
    return "The checkpoint is better kept for a partner who has no card that fits."


def _of_markers(can: str, needs: str) -> str:
    news = [f"you have a close number for the {can}"] * (can in NAMES)
    news += [f"your {needs} cards need a checkpoint"] * (needs in NAMES)
    return f"It tells the others that {listed(news)}." if news else "You have no close number to promise."
