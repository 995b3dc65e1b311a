"""Why a move is a good one, for a seat's goals or against a rival's."""

from tabletop.engine import parse
from tabletop.engine.maps import spaces

from ..rules.rooms import GRID, ROOMS
from ..rules.things import GOALS, TRAITS, plural
from ..rules.view import View
from .planner import Planner
from .reading import suspicions


def reason(view: View, text: str) -> str:
    move, seat = parse(text), view.actor
    match move.verb:
        case "tag":
            cell = GRID.named[move.words[0]]
            if not (goal := _served(view, [cell])):
                return "It fits no goal of yours, but a rival who sees it may accuse you wrongly."
            rivals = (other for other in range(len(view.people)) if other != seat)
            unseen = not any(view.sight(rival) >> cell & 1 for rival in rivals)
            return f"It fits {goal}{', and no rival has it in sight' * unseen}."
        case "walk":
            near = GRID.blocks[GRID.named[move.words[0]]] & ROOMS[view.room].spots & ~sum(view.tags)
            if goal := _served(view, list(spaces(near))):
                return f"From there you can reach a thing that fits {goal}."
            return "It brings you nearer to things that may fit your goals, and shows you more of the room."
        case "accuse":
            trait, chance = max(
                suspicions(view, move.numbers[0]).items(), key=lambda one: one[1], default=(TRAITS[0], 0.0)
            )
            return f"By the stickers that you saw, the chance that they want {plural(trait)} is {chance:.0%}."
        case "name":
            chance = suspicions(view, view.turn.suspect).get(move.words[0], 0.0)
            return f"By the stickers that you saw, the chance that this is right is {chance:.0%}."
        case "exchange":
            return _given_up(view, move.words)
        case "use":
            return "Your other goals have the least use for this sticker."
    return "No accusation is worth making yet, and nothing else is left to gain in this turn."


def _given_up(view: View, goals: tuple[str, ...]) -> str:
    if any(map(Planner(view, 0).hopeless, goals)):
        return "The room is unlikely to hold enough untagged things for what you give up."
    seen, goal = max(
        (sum(view.fit(cell, GOALS[goal].trait) == 1 for cell in spaces(spotted & ~view.used)), goal)
        for rival, spotted in enumerate(view.spotted)
        if rival != view.actor
        for goal in goals
    )
    if seen > 1:
        return f"A rival has seen {seen} of your stickers for {GOALS[goal]}, and may soon take that goal."
    return "A new goal is likely to fit more of the stickers that you have already put on."


def _served(view: View, cells: list[int]) -> str:
    """The goal that a thing on these cells is known to fit, and that is nearest to being met."""
    seat, seen = view.actor, [cell for cell in cells if view.things[cell]]
    goals = [
        goal for goal in view.hands[seat] if any(view.fit(cell, GOALS[goal].trait) == 1 for cell in seen)
    ]
    goal = min(goals, key=lambda goal: GOALS[goal].need - view.progress(seat, goal), default=None)
    return f"your goal of {GOALS[goal]} ({view.progress(seat, goal)} so far)" if goal else ""
