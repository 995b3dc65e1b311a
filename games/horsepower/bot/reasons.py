"""Why a shot, a condition or a throw is a good one."""

from tabletop.engine import parse
from tabletop.engine.words import listed

from ..rules import VOLLEY, Phase, View, tally, would_win
from ..rules.shots import SHOTS


def reason(view: View, text: str) -> str:
    if view.phase is Phase.CONDITION:
        return "Of these conditions, it does most to shake a hand or to shrink the target."
    if view.phase is not Phase.PICK:
        if view.contest.stage == VOLLEY:
            return "The first ball in wins, and this line best trades speed against room for error."
        return "This line, with any rebound on the way, is about the most forgiving of an unsteady hand."
    shot = parse(text).words[0]
    if view.actor in would_win(view.won, shot):
        return "This card would give you three of a symbol, and the match."
    held = tally(view.won[view.actor])
    if paired := [symbol.lower() for symbol in SHOTS[shot].symbols if held[symbol]]:
        return f"It shares {listed(paired)} with a card of yours, a step toward three alike."
    if any(would_win(view.won, other) for other in view.row) and not would_win(view.won, shot):
        return "Another card here could win a rival the match, and this one cannot."
    return "It adds to none of your symbols, so choose by how easy it is and how little it helps a rival."
