"""Rules of thumb for a newcomer. They use only what the table shows, and so remember nothing for anyone."""

from tabletop.engine.words import count, listed

from ..rules.site import SET, in_a_set
from ..rules.tiles import SERVICES, SHAPES, service
from ..rules.view import NORTH, OFFICE, PLAYS, ROOM_OF, ROOMS, ROUNDS, SITES, SOUTH, Phase, View

WORK, SPECIALS = {NORTH: 4, SOUTH: 6}, {NORTH: 3, SOUTH: 5}
_STEPS = {
    Phase.TOLL: "Pay with the tile that you need least. Keep those that would finish a set.",
    Phase.HEAP: "Each turn at a site uses up tiles, so take a heap that is much larger than its price.",
    Phase.PAY: "Pay with the tiles that you need least. Rivals may buy them later.",
    Phase.SURVEY: "Only a set of three is built and scores. More connections give your line more ways on.",
    Phase.SPECIAL: "An Inspection or a Grant scores at once. A Stake or a Courier works toward a set.",
    Phase.BUILD: "Click a tile: the spaces that fit it turn gold. It scores the space, and 1 a connection.",
}


def toll(view: View, chair: int) -> int:
    return int(chair in view.chairs and chair != view.chairs[view.actor])


def advised(view: View, moves: tuple[str, ...]) -> tuple[int, str]:
    """A good chair for the seat to act, or 0, and the reason."""
    seat, chairs = view.actor, [int(move.split()[1]) for move in moves]
    tiles = view.sizes[seat]
    if tiles < SET and not _last(view) and (desks := [chair for chair in chairs if ROOM_OF[chair] == OFFICE]):
        chair = min(desks, key=lambda chair: toll(view, chair))
        return chair, f"Try chair {chair}, and buy a heap: you have {count(tiles, 'tile')} left."
    done = view.scores if view.notes else [laid[seat] for laid in view.laid]
    site = min(SITES, key=lambda site: (done[site], -view.pegged[site][seat], toll(view, WORK[site])))
    if done[site] < done[1 - site]:
        why = "it is your lower site" if view.notes else "you have built less there"
    else:
        why = "you have begun a set there" if view.pegged[site][seat] else "begin a set there"
    chair = WORK[site]
    if _last(view) and view.pegged[site][seat] < SET - 1:
        chair, why = SPECIALS[site], "it is too late for a set, but a special may score"
    if chair not in chairs or futile(view, chair):
        return 0, f"The {ROOMS[site]} needs you most, but you cannot use its chair now."
    return chair, f"Try chair {chair}, at the {ROOMS[site]}: {why}."


def advice(view: View, moves: tuple[str, ...]) -> str:
    phase = view.stage.phase
    if moves and phase is Phase.CHAIR:
        return advised(view, moves)[1]
    usual = "Survey three tiles at a site, build them to score, and then do the same at the other site."
    return _STEPS.get(phase, usual) if moves else usual


def futile(view: View, chair: int) -> str:
    """Why a turn in a chair would plainly do nothing for the seat to act."""
    room = ROOM_OF[chair]
    if room == OFFICE:
        return "This is your last turn, so you could never use the tiles." * _last(view)
    waiting = chair not in PLAYS and view.pegged[room][view.actor] >= SET
    return "You would have no tile to play there." * (
        view.sizes[view.actor] <= toll(view, chair) and not waiting
    )


def _last(view: View) -> bool:
    return view.stage.last or view.stage.round == ROUNDS


def wanted(survey: tuple[int, ...]) -> tuple[int, ...]:
    """The services of which one more tile would make a set."""
    samples = (kind * len(SHAPES) * 8 for kind in range(len(SERVICES)))
    return tuple(service(tile) for tile in samples if in_a_set((*survey, tile)))


def set_words(survey: tuple[int, ...], building: bool) -> str:
    if building or in_a_set(survey):
        return "A set! It is built tile by tile" if building else "A set is ready: work here to build it"
    if kinds := wanted(survey):
        return f"For a set, add {listed((SERVICES[kind] for kind in kinds), 'or')}"
    return f"Survey {SET - len(survey)}{' more' * bool(survey)}: a set is 3 alike or 3 different"
