"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move

from ..rules import ROUNDS, View
from .sight import USUAL, own_fronts


def reason(view: View, move: Move) -> str:
    (card, place), fronts = move.numbers, own_fronts(view)
    prize, own, facing, *_ = fronts[place - 1]
    halves, theirs = view.sides[view.actor].prizes, round(USUAL * facing)
    race = f"On position {place} that makes {own + card} against their likely {theirs}"
    if facing and own <= theirs < own + card:
        return f"{race}, so it should put you ahead."
    if prize == max(halves) > min(halves):
        return f"Your half of the prize on position {place} is a {prize}, and you see none richer."
    if facing and own > theirs:
        return f"{race}, and guards your lead against what they add."
    if facing:
        return f"{race}, and gives you a better chance at the prize."
    if view.round % ROUNDS:
        return f"You have seen them put nothing on position {place}, so its prize may go cheaply."
    return f"Their half of position {place} may be rich, and a card there hides which prize you want most."
