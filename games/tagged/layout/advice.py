"""What a seat can work out from its own view: a good next move, who is on to it, and whom to suspect."""

from typing import NamedTuple

from tabletop.engine import who
from tabletop.engine.fitting import mask
from tabletop.engine.maps import Path, spaces
from tabletop.engine.words import count, listed

from ..rules.rooms import GRID, ROOMS
from ..rules.suspicion import evidence, shared
from ..rules.things import GOALS, THINGS, plural
from ..rules.view import STEPS, View

TELLING = 2  # tags on one trait that give it away


class Advice(NamedTuple):
    words: str
    path: Path = ()
    thing: int | None = None


def watchers(view: View, seat: int, stand: int, cell: int) -> list[int]:
    """The rivals who would see a cell, if a seat stood at a place."""
    places = [stand if other == seat else at for other, at in enumerate(view.places)]
    return [other for other in range(len(places)) if other != seat and view.sight(other, places) >> cell & 1]


def fitting(view: View, seat: int) -> dict[int, list[str]]:
    """The things not known to be tagged that surely fit any of a seat's goals, with those goals."""
    free = (cell for cell in spaces(ROOMS[view.room].spots & ~sum(view.tags)) if view.things[cell])
    fits = {cell: [g for g in view.hands[seat] if view.fit(cell, GOALS[g].trait) == 1] for cell in free}
    return {cell: goals for cell, goals in fits.items() if goals}


def exposure(view: View, seat: int, goal: str) -> tuple[int, int]:
    """The most of a seat's tags for a goal that any one rival has seen, and that rival."""
    tags = mask(cell for cell in view.open_tags(seat) if view.fit(cell, GOALS[goal].trait) == 1)
    return max(((seen & tags).bit_count(), rival) for rival, seen in enumerate(view.spotted) if rival != seat)


def threat(view: View, seat: int) -> str:
    (seen, rival), goal = max(((exposure(view, seat, g), g) for g in view.hands[seat]), default=((0, 0), ""))
    if seen < TELLING:
        return ""
    return f"{who(rival)} saw {seen} of your tags on {plural(GOALS[goal].trait)}, and may guess that goal."


def suspected(view: View, rival: int) -> list[tuple[str, int]]:
    """The traits that the evidence against a rival points to, commonest first, unless they are cleared."""
    cleared = view.people[rival].denied
    return [(trait, times) for trait, times in shared(view, evidence(view, rival)) if trait not in cleared]


def advise(view: View) -> Advice:
    """For the seat to act: the best tag of this turn, or else the way toward one."""
    seat, turn, me = view.actor, view.turn, view.people[view.actor]
    if not me.stickers:
        return Advice("You have no stickers left. End your turn.")
    room, fits = ROOMS[view.room], fitting(view, seat)
    stands = {me.at: (me.at,), **({} if turn.walked else view.walks())}
    tags = [(stand, cell) for stand in stands for cell in fits if GRID.blocks[stand] >> cell & 1]
    if tags and not turn.tagged:
        stand, cell = min(
            tags, key=lambda tag: (_drawbacks(view, tag[0], tag[1], fits[tag[1]]), len(stands[tag[0]]))
        )
        eyes = listed(map(who, watchers(view, seat, stand, cell))) or "Nobody"
        how = "Tag" if stand == me.at else "Follow the arrows, and tag"
        what = f"the {THINGS[view.things[cell]]}, for {plural(GOALS[fits[cell][0]].trait)}"
        screened = watchers(view, seat, me.at, cell) and not watchers(view, seat, stand, cell)
        return Advice(
            f"{how} {what}. {'From there you block the view' if screened else f'{eyes} would see it'}.",
            stands[stand],
            cell,
        )
    if turn.walked:
        return Advice("End your turn. Accuse only on good evidence: two or three tags that agree.")
    unseen = [cell for cell in spaces(room.spots) if not view.things[cell]]
    for stand, path in room.map.paths(me.at, len(GRID.cells), mask(view.places)).items():
        for cell in (cell for cell in fits or unseen if stand != me.at and GRID.blocks[stand] >> cell & 1):
            if not fits:
                return Advice(
                    "Nothing that you know of fits a goal. Walk on, and look round.", path[: STEPS + 1]
                )
            far = count(len(path) - 1, "step")
            words = (
                f"Head for the {THINGS[view.things[cell]]}, which fits a goal: {far} will bring it in reach."
            )
            return Advice(words, path[: STEPS + 1], cell)
    return Advice("Feel the things with a dark number, or exchange goals at the pile.")


def _drawbacks(view: View, stand: int, cell: int, goals: list[str]) -> tuple[int, ...]:
    """A tag that meets a goal is best whoever sees it; then an unseen one; then one for the nearest goal."""
    short = min(GOALS[goal].need - view.progress(view.actor, goal) for goal in goals)
    return short > 1, len(watchers(view, view.actor, stand, cell)), short, -len(goals)
