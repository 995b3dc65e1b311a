"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move

from ..rules import LONGEST_ROW, Phase, View
from ..rules.flocks import SHEPHERD, WOLF, unguarded


def reason(view: View, move: Move) -> str:
    row, starts = view.night.rows[view.actor], view.actor == view.starter
    match move.verb:
        case "draw" if unguarded(row):
            return "With a wolf in your row, each card more costs them a sheep if you yell and they scatter."
        case "draw":
            return "No wolf is loose yet, and each sheep that you add makes a rally worth more."
        case "hold" if view.phase in (Phase.CUT_IN, Phase.LAST_WORD):
            return "Whoever answers a yell has the better of it, so leave the yelling to them."
        case "hold" if unguarded(row):
            return "A wolf is loose in your row, so a rally would fail, and more sheep would be at risk."
        case "hold" if len(row) < LONGEST_ROW and SHEPHERD not in row:
            return "Your row is safe to rally with, and one more card might be a wolf."
        case "hold":
            return "No wolf is loose in your row, so you can rally if they yell."
        case "yell" if WOLF in row:
            return f"You have a wolf, so a scatter would cost them {len(row)} sheep."
        case "yell":
            bounty = ", and a yell earns its bounty" * bool(view.yelling.bounty)
            return f"You have no wolf, but they may fear one{bounty}."
        case "rally" if not unguarded(row):
            return "No wolf is loose in your row, so a rally is sure to win its sheep."
        case "feast" if unguarded(row):
            return "A rally would fail, and a feast puts your wolf in their deck."
        case "rally" | "feast":
            return "It loses no more than the sheep in your row, whatever they hold."
    if not starts and not view.yelling.optional:
        return "They had to yell, so their row may hold no wolf, and then you win its sheep."
    return "If their yell is a bluff you win their sheep, and a rival who is never doubted bluffs for free."
