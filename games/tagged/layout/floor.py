"""The room on the table: what is in sight, what is remembered, and the gestures of walking and tagging."""

from functools import cache, lru_cache
from itertools import pairwise

from tabletop.engine.fitting import mask
from tabletop.engine.maps import spaces
from tabletop.engine.words import count, listed
from tabletop.table import Table
from tabletop.table.geometry import Box, Point, between, shifted
from tabletop.table.looks import Tag
from tabletop.table.theme import BAD, GOOD, PLAY
from tabletop.table.walks import Footing, Patch, bearing, offer_walk, walking

from .. import art
from ..art.furnishings import CELL, INSIDE, Floor, Furnishing, Gloom
from ..rules.rooms import EVERYWHERE, GRID, PILE, ROOMS
from ..rules.things import GOALS, THINGS, fit
from ..rules.view import STEPS, Phase, View
from .advice import Advice, fitting, watchers

ROOM = Box.around(PLAY.centre, INSIDE)
CENTRES = [box.centre for box in ROOM.grid(GRID.columns, GRID.rows)]
UNDERFOOT = 0.66  # the scale of a thing that someone stands over
PAD, ADVISED = "pad", "#00d060"


def lay_room(table: Table, view: View, advice: Advice | None) -> None:
    table.scene(Floor(view.room), ROOM.centre)
    for seat, start in enumerate(view.starts):
        table.scene(art.Doormat(seat), CENTRES[start])
    seen = EVERYWHERE if view.phase is Phase.COUNT else 0 if view.seat is None else view.sight(view.seat)
    table.put("gloom", Patch(INSIDE) if view.phase is Phase.COUNT else _gloom(view, seen), ROOM.centre)
    for key, look, at, tip in _furniture(view.room):
        table.scene(look, at)
        if not table.telling:
            table.put(key, Patch(look.size), at, tip=tip)
            table.refuse(f"pawn {view.actor}", f"You cannot stand on the {look.name}.", key)
    pile = f"The pile of {count(view.pile + len(view.under), 'goal')}."
    table.put(
        "pile", art.Pile(), CENTRES[PILE], tip=f"{pile} Once a match, from beside it, exchange any of yours."
    )
    if view.proof:
        for cell in spaces(view.proof.spots & ~view.proof.chosen):
            table.put(f"proof {cell}", art.Ring(table.colour(view.proof.seat)), CENTRES[cell])
            table.click(f"proof {cell}", f"use {GRID.names[cell]}")
    if table.moves and view.phase is Phase.TURN:
        _walks(table, view)
        _tags(table, view)
    if advice and advice.thing is not None:
        table.put("advised", art.Ring(ADVISED), CENTRES[advice.thing], scale=1.16)
    underfoot = mask(view.places)
    _things(table, view, ROOMS[view.room].spots & ~underfoot, seen, 1)
    for here, there in pairwise(CENTRES[cell] for cell in (advice.path if advice else ())):
        table.put(f"footprint {there}", art.Footprint(), between(here, there, 0.72), bearing(here, there))
    _people(table, view)
    _things(table, view, ROOMS[view.room].spots & underfoot, seen, UNDERFOOT)


@cache
def _furniture(room: str) -> list[tuple[str, Furnishing, Point, str]]:
    found = []
    for piece in ROOMS[room].furniture:
        (left, top), (right, bottom) = CENTRES[piece.cells[0]], CENTRES[piece.cells[-1]]
        look = Furnishing(piece.name, round((right - left) / CELL) + 1, round((bottom - top) / CELL) + 1)
        does = "tall, so nobody can see past" if piece.tall else "low enough to see over"
        at = (left + right) / 2, (top + bottom) / 2
        found.append((f"furniture {piece.cells[0]}", look, at, f"{piece.name.capitalize()}: {does}."))
    return found


def _gloom(view: View, seen: int) -> Gloom:
    if view.seat is None:
        return Gloom(None)
    eye = view.places[view.seat]
    blockers = (ROOMS[view.room].tall | mask(view.places)) & ~(1 << eye)
    return Gloom(GRID.place(eye), _places(blockers), _places(blockers & seen), view.far_sight)


@lru_cache(maxsize=64)
def _places(cells: int) -> tuple[tuple[int, int], ...]:
    return tuple(map(GRID.place, spaces(cells)))


def _things(table: Table, view: View, cells: int, seen: int, scale: float) -> None:
    hand = () if view.seat is None or view.phase is Phase.COUNT else view.hands[view.seat]
    owners = {cell: seat for seat, tags in enumerate(view.tags) for cell in spaces(tags & cells)}
    shown = view.proof.spots if view.proof else 0
    sights = {seat: view.sight(seat) for seat in table.seats if seat != view.seat and hand}
    for cell in spaces(cells):
        at = CENTRES[cell] if scale == 1 else shifted(CENTRES[cell], 14, 11)
        if not view.things[cell]:
            table.put(f"thing {cell}", art.Unseen(), at, scale=scale, tip="Something not yet seen.")
            continue
        used, faded = bool(view.used >> cell & 1), not (seen | shown) >> cell & 1
        clue = bool(shown >> cell & 1) or (cell in owners and not used)
        eyes = listed(table.name(seat) for seat, sight in sights.items() if sight >> cell & 1)
        look, tip = _item(
            view.things[cell], view.materials[cell], faded, () if cell in owners else hand, clue, eyes
        )
        table.put(f"thing {cell}", look, at, scale=scale, tip=tip, dim=used)
        if cell in owners:
            _sticker(table, view, cell, owners[cell], shifted(at, 13 * scale, -13 * scale))


@lru_cache(maxsize=2048)
def _item(
    key: str, material: str, faded: bool, hand: tuple[str, ...], clue: bool, eyes: str
) -> tuple[art.Item, str]:
    thing = THINGS[key]
    fits = [(number, fit(key, material, GOALS[goal].trait)) for number, goal in enumerate(hand, 1)]
    wanted = tuple((number, chance == 1) for number, chance in fits if chance)
    made = material or f"{listed(thing.materials, 'or')} (get within reach to tell)"
    words = [f"{str(thing).capitalize()}: {thing.colour}, {thing.kind}, {made}."]
    words += [f"It {'fits' if sure else 'may fit'} goal {number}." for number, sure in wanted]
    words += ["Out of sight now."] * faded
    words += [f"{eyes or 'No rival'} can see it now."] * bool(wanted)
    return art.Item(key, material, faded, wanted, clue or bool(wanted), bool(wanted and eyes)), " ".join(
        words
    )


def _sticker(table: Table, view: View, cell: int, owner: int, at: Point) -> None:
    used = bool(view.used >> cell & 1)
    knowing = [
        table.name(seat) for seat, spotted in enumerate(view.spotted) if seat != owner and spotted >> cell & 1
    ]
    tip = f"{table.name(owner)}’s sticker" + (", used for a goal." if used else ".")
    if owner == view.seat and not used:
        tip += f" Seen by {listed(knowing) or 'nobody else'}."
    look = art.Sticker(owner, used, bool(knowing) and not used)
    origin = f"pawn {owner}" if table.cue == "tag" else ""
    table.put(f"sticker {cell}", look, at, 8, tip=tip, origin=origin, scale=0.62 if used else 0.92)


def _people(table: Table, view: View) -> None:
    for seat, cell in enumerate(view.places):
        trail = view.turn.trail if table.cue == "walk" and seat == view.turn.seat else ()
        at = shifted(CENTRES[cell], -4, -1) if ROOMS[view.room].spots >> cell & 1 else CENTRES[cell]
        way = walking([CENTRES[step] for step in trail])
        table.put(
            f"pawn {seat}", art.Pawn(seat), at, way=way, tip=f"{table.name(seat)}, on {GRID.names[cell]}."
        )
        if table.moves and view.phase is Phase.TURN and seat != view.actor:
            for key in (f"pawn {seat}", f"gaze {seat}"):
                table.preview("", key, art.Watched(seat, _places(view.sight(seat))), ROOM.centre)
                table.refuse(key, f"The tinted squares are those that {table.name(seat)} can see.")


def _walks(table: Table, view: View) -> None:
    pawn = f"pawn {view.actor}"
    if view.turn.walked:
        table.refuse(pawn, "Your walk is over for this turn.")
        return
    fits = 0 if view.turn.tagged else mask(fitting(view, view.actor))
    for cell, path in view.walks().items():
        key = table.put(f"step {cell}", Footing((CELL, CELL)), CENTRES[cell])
        offer_walk(table, pawn, key, f"walk {GRID.names[cell]}", [CENTRES[step] for step in path])
        for near in spaces(fits & GRID.blocks[cell]):
            seen = bool(watchers(view, view.actor, cell, near))
            mark = Tag("Seen" if seen else "Safe", ink=BAD if seen else GOOD, points=12)
            table.preview(pawn, key, mark, shifted(CENTRES[near], 0, 18))
    table.refuse(pawn, f"You can walk up to {STEPS} steps, and not through furniture or people.", "gloom")
    if pawn not in table.drags:
        table.refuse(pawn, "You are hemmed in.")


def _tags(table: Table, view: View) -> None:
    me = view.people[view.actor]
    if view.turn.tagged or not me.stickers:
        table.refuse(PAD, "You cannot tag again this turn." if me.stickers else "You have no stickers left.")
        return
    fits = fitting(view, view.actor)
    for cell in spaces(ROOMS[view.room].spots & GRID.blocks[me.at]):
        key = f"thing {cell}"
        if sum(view.tags) >> cell & 1:
            table.refuse(PAD, "That one is tagged already.", key)
            continue
        table.drag(PAD, key, f"tag {GRID.names[cell]}")
        if cell not in view.places:
            table.refuse(key, "To tag it, drag a sticker here from your pad.")
        eyes = listed(map(table.name, watchers(view, view.actor, me.at, cell)))
        words = f"{eyes or 'Nobody'} can see this" + ". It fits no goal: −1" * (cell not in fits)
        warning = Tag(words, "eye" if eyes else "eye_off", ink=GOOD if cell in fits and not eyes else BAD)
        table.preview(PAD, key, warning, shifted(CENTRES[cell], 0, -CELL))
    table.refuse(PAD, "You can tag only what is on your square or the eight round it.", "gloom")
    if PAD not in table.drags:
        table.refuse(PAD, "Nothing untagged is within reach.")
