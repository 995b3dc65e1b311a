"""The city on the table: its spaces, encounters and kittens, and the gesture of walking."""

from functools import lru_cache

from tabletop.engine.maps import spaces
from tabletop.engine.words import count, listed
from tabletop.table import Piece, Table
from tabletop.table.geometry import Box, Point, between, shifted
from tabletop.table.looks import Panel, Tag
from tabletop.table.theme import PLAY
from tabletop.table.walks import Footing, Patch, bearing, offer_walk, walking

from .. import art
from ..art.scenery import CELL, KERB, District, Pagoda, River
from ..rules.city import (
    CORNERS,
    GRID,
    PAGODA,
    QUARTER_OF,
    QUARTERS,
    RIVER,
    SUMMIT,
    TALL,
    WIDE,
    city,
    quarter_cells,
)
from ..rules.encounters import AGILITY, ENCOUNTERS
from ..rules.kitten import PRIZES_A_POINT
from ..rules.view import Phase, View
from .glossary import TIERS, about

CITY = Box.around(PLAY.centre, (CELL * GRID.columns, CELL * GRID.rows))
CENTRES = [box.centre for box in CITY.grid(GRID.columns, GRID.rows)]
SHARED = 0.72  # the scale of an encounter that has someone on its space
_FOOTING, _UNLIT = Footing((CELL, CELL), "#5a403880"), Patch((CELL, CELL))
_GROUNDS = {"s": "A street", "g": "A garden", "t": "Temple grounds", "h": "A home", "=": "A bridge"}


def lay_city(table: Table, view: View) -> None:
    table.scenery += _scenery(view.quarters, view.story_name, bool(view.story.rovers))
    for seat in table.seats:
        table.scene(art.Cushion(seat), shifted(CENTRES[view.home(seat)], 0, 26))
    if not table.telling and view.phase is Phase.PLAY:
        _spaces(table, view)
    taken = {*view.rovers, *(kitten.at for kitten in view.kittens)}
    busy = {*spaces(view.face_down), *dict(view.face_up)}
    for number, cell in enumerate(view.rovers):
        way = walking([CENTRES[step] for step in _rover_trail(view, number)]) if table.cue == "rove" else None
        rover = art.Dog() if view.story.barks else art.Float()
        table.put(f"rover {number}", rover, _stand(cell, cell in busy), way=way, tip=view.story.twist)
    for seat, kitten in enumerate(view.kittens):
        way = walking([CENTRES[step] for step in view.trail]) if table.cue == f"walk {seat}" else None
        look = art.Cat(seat, bool(kitten.carried))
        table.put(f"kitten {seat}", look, _stand(kitten.at, kitten.at in busy), way=way, tip=table.name(seat))
    for cell in spaces(view.face_down):
        tier = view.city.sites[cell]
        tip = f"An encounter: {TIERS[tier]}. Come next to it to turn it up."
        table.put(f"encounter {cell}", art.FaceDown(tier), _lie(cell, cell in taken), tip=tip)
    _encounters(table, view, taken)


@lru_cache(maxsize=8)
def _scenery(quarters: tuple[str, ...], story: str, rovers: bool) -> list[Piece]:
    plan = city(quarters)
    river = "".join(plan.terrain[GRID.cell(WIDE, row)] for row in range(GRID.rows))
    pieces = [
        Piece("", Panel(CITY.inset(-8).size, KERB, radius=16), CITY.centre),
        Piece("", River(river, story), CITY.centre),
        Piece(
            "", District(plan.terrain[GRID.cell(0, TALL) :][: GRID.columns], GRID.columns, story), CITY.centre
        ),
        Piece("", Pagoda(story), shifted(CITY.centre, 0, -15)),
    ]
    for corner in range(len(quarters)):
        cells = sorted(quarter_cells(corner))
        look = District("".join(plan.terrain[cell] for cell in cells), WIDE, story)
        pieces.append(Piece("", look, between(CENTRES[cells[0]], CENTRES[cells[-1]], 0.5)))
    if rovers and len(quarters) == len(CORNERS):
        points = [CENTRES[cell] for cell in plan.round]
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            pieces.append(Piece("", art.Spoor(), between(start, end, 0.5), bearing(start, end)))
    return pieces


def _rover_trail(view: View, behind: int) -> list[int]:
    loop = view.city.round
    return [loop[loop.index(cell) - behind] for cell in view.trail]


def _stand(cell: int, shared: bool) -> Point:
    return shifted(CENTRES[cell], -14, 8) if shared else CENTRES[cell]


def _lie(cell: int, shared: bool) -> Point:
    return shifted(CENTRES[cell], 21, -17) if shared else CENTRES[cell]


def _encounters(table: Table, view: View, taken: set[int]) -> None:
    seat = view.turn.seat
    kitten = view.kittens[seat]
    walks = view.walks() if table.moves and view.phase is Phase.PLAY else {}
    in_reach = {kitten.at, *walks} if table.moves and not view.turn.tried else set()
    odds = {}
    for cell, key in view.face_up:
        met, need = ENCOUNTERS[key], view.need(key, cell)
        chance = f"{kitten.chance(met.skill, need):.0%}"
        tip = f"The {met.name}. {about(met, need)} {table.name(seat)}’s chance: {chance}. {worth(view, key)}"
        at, scale = _lie(cell, cell in taken), SHARED if cell in taken else 1
        origin = f"prizes {seat}" if view.roll and view.roll.cell == cell else ""
        table.put(f"encounter {cell}", art.FaceUp(key, need), at, scale=scale, tip=tip, origin=origin)
        if cell in in_reach:
            odds[cell] = chance
    for cell, path in walks.items():
        if view.city.climbs(*path[-2:]):
            odds[cell] = f"Climb {kitten.chance(AGILITY, view.climb_need(cell)):.0%}"
    for cell, words in odds.items():
        table.put(f"chance {cell}", Tag(words, points=12), shifted(CENTRES[cell], -2, -37))


def worth(view: View, key: str) -> str:
    """What an encounter's prize would do for the kitten whose turn it is."""
    kitten = view.kittens[view.turn.seat].rested(0)
    won = kitten.winning(key).rested(0)
    medals = listed(f"“{m.name}”" for m in view.story.medals if m.progress(won) > m.progress(kitten))
    if medals:
        return f"It counts toward {medals}."
    return f"It brings no medal nearer, but any {PRIZES_A_POINT} prizes make a point."


def _spaces(table: Table, view: View) -> None:
    pawn, kitten = f"kitten {view.turn.seat}", view.kittens[view.turn.seat]
    walks = view.walks() if table.moves else {}
    for cell, ground in enumerate(view.city.terrain):
        key = table.put(
            f"space {cell}",
            _FOOTING if cell in walks else _UNLIT,
            CENTRES[cell],
            tip=_about(view, cell, ground),
        )
        if path := walks.get(cell):
            offer_walk(table, pawn, key, f"walk {GRID.names[cell]}", [CENTRES[step] for step in path], "paw")
            if view.city.climbs(*path[-2:]):
                need = view.climb_need(cell)
                odds = Tag(
                    f"Climb: needs {need}, {kitten.chance(AGILITY, need):.0%}", art.SKILL_ICONS[AGILITY]
                )
                table.preview(pawn, key, odds, shifted(CENTRES[cell], 0, 52))
        elif walks and cell != kitten.at:
            table.refuse(pawn, _why_not(view, cell), key)
    if not walks:
        table.refuse(pawn, "The way is blocked." if view.turn.steps else "There are no steps left today.")


def _about(view: View, cell: int, ground: str) -> str:
    if ground == RIVER:
        return "The river. Cross by a bridge, or over the pagoda."
    if view.city.heights[cell]:
        what = "The pagoda. To climb it from a roof beside it" if ground == PAGODA else "A roof. To climb it"
        return f"{what}, roll {view.climb_need(cell)} or more on agility."
    where = f" in {QUARTERS[view.quarters[QUARTER_OF[cell]]][0]}" if cell in QUARTER_OF else ""
    rover = "dog" if view.story.barks else "procession"
    arrows = f" The red arrows mark the {rover}’s round." * bool(
        view.story.rovers and cell in view.city.round
    )
    home = " A turn that you end in your own gives treats, and stores your gifts." * (cell in CORNERS)
    return f"{_GROUNDS[ground]}{where}.{arrows}{home}"


def _why_not(view: View, cell: int) -> str:
    if view.city.terrain[cell] == RIVER:
        return "Kittens do not swim."
    if view.blocked(view.turn.seat) >> cell & 1:
        return "That is someone else’s home." if cell in CORNERS else "Someone is in the way."
    if cell == SUMMIT:
        return "Climb a roof beside the pagoda first."
    return f"Too far for {count(view.turn.steps, 'step')}. A walk pauses at each climb."
