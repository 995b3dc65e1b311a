"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move
from tabletop.engine.words import count

from ..rules import IMPERIAL, RADICAL, Phase, View, dice, spark_chance
from ..rules.city import NUMBER, fitting, raidable
from .sight import cut_off, plus


def reason(view: View, move: Move) -> str:
    open_, left = raidable(view.revolts, view.soldiers), fitting(view.clues[RADICAL]) & view.calm
    match move.verb:
        case "agitate" if not open_ >> NUMBER[move.words] & 1:
            return "No soldier can get there, so only a spy could catch you."
        case "agitate" | "suspect" if cut := (cut_off(view.revolts, NUMBER[move.words]) & open_).bit_count():
            prize = f"A revolt there would put {count(cut, 'district')} beyond the soldiers"
            return f"{prize}, so the Radical wants it." if move.verb == "suspect" else f"{prize}."
        case "agitate":
            return "A revolt there cuts no road, so the Imperial has less cause to raid it."
        case "suspect":
            return "It fits the clues, and a district that you never try becomes a safe place to hide."
        case "show" if view.phase is Phase.REPLY:
            return "A spy who cannot rule its suspect out may strike in vain, and is then spent."
        case "show" if view.phase is Phase.CLUES:
            fit = (view.calm & fitting(plus(view.opening, move.words[0]))).bit_count()
            thrown = dice(view.opening) + 1
            return f"That leaves {count(fit, 'district')} to hide among, and gives you {thrown} dice."
        case "show":
            return "Whichever clue you turn up, the Radical must turn up another."
        case "pass":
            return "Tonight's chance of a capture is not worth the risk to a spy or a soldier."
        case "done":
            gain = spark_chance(3) - spark_chance(2)
            return f"Another clue adds only {gain:.0%} to the chance of a revolt, and narrows the search."
        case "raid":
            return "A raid spends no spy, and costs a soldier only if a revolt cuts him off."
        case "infiltrate" if not open_ >> view.picks[IMPERIAL] & 1:
            return "No soldier can get there, but a spy can."
        case "infiltrate":
            return "A spy cannot be cut off by a revolt, as a soldier can."
        case "strike":
            return f"The clues leave {count(left.bit_count(), 'district')}, and a capture is worth the spy."
        case "withdraw" if not left >> view.picks[IMPERIAL] & 1:
            return "The clues rule your suspect out, and you keep the spy."
        case "withdraw":
            return f"The clues still leave {count(left.bit_count(), 'district')}, so the spy is better kept."
    return ""
