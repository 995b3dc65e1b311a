"""Laying out one board: a site with its tiles and the gestures for building, or the office with its heaps."""

from itertools import pairwise

from tabletop.engine.hexes import bearing
from tabletop.engine.words import count
from tabletop.table import Action, Draft, Table, walks
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, between, shifted, toward
from tabletop.table.looks import Icon, IconButton, Label, Panel, Tag
from tabletop.table.pen import Layer
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, WHITE, fade
from tabletop.table.zones import block

from .. import art
from ..rules.site import MAP, STARTS, VALUES, in_a_set, links, network, placings, way_in
from ..rules.tiles import DOES, FRONTS, NAMES, NO_BACK, NO_FRONT, called, front_up, laid, special
from ..rules.view import OFFICE, ROOM_OF, Board, Phase, View, heaps_of, price
from . import places

STAGE = Box(258, 52, *places.BOARD)
TRAYS = [
    box.moved(STAGE.left, STAGE.top)
    for desk in places.DESKS
    for box in Box(desk.left + 18, desk.top + 54, desk.width - 36, art.Tray.size[1]).columns(3, 18)
]
_TARGET = art.Plot("#ffffff0c", "#00000000")
SIGN = Box(STAGE.right - 160, STAGE.top + 10, 150, 100)
_TARGET_SCALE = 0.84
_HEAP_TIP = "You take the whole heap, and pay its price onto the other two."


def tile_tip(tile: int) -> str:
    front = "" if tile // 8 == NO_FRONT else f"{called(front_up(tile)).capitalize()}."
    if tile % 8 == NO_BACK:
        return front
    return f"{front} Its special is {special(tile).label}: {DOES[special(tile)]}".strip()


def _place(cell: int, centre: Point = STAGE.centre, scale: float = 1) -> Point:
    x, y = places.offset(cell)
    return shifted(centre, x * scale, y * scale)


def site(
    table: Table, view: View, room: int, board: Board, centre: Point = STAGE.centre, scale: float = 1
) -> None:
    table.put(f"ground {room}", places.Ground(room), centre, scale=scale)
    lit, ends = network(board.cells, view.players, table.me)
    for seat, side in enumerate(STARTS[view.players]):
        at = toward(_place(MAP.corners[side], centre, scale), bearing(side), 2 * art.REACH * scale)
        table.put(
            f"start {room} {seat}", art.Main(seat, side), at, scale=scale, tip=f"{table.name(seat)}’s start"
        )
    for cell in ends:
        tip = f"{table.name(table.me)}’s line can go on here. A tile would score {VALUES[cell]},"
        tip += " plus 1 for each connection that it makes."
        end = art.Plot(fade(table.colour(table.me), 0.25), WHITE)
        table.put(f"end {room} {cell}", end, _place(cell, centre, scale), scale=0.92 * scale, tip=tip)
    builder = f"rack {view.stage.turn}" if table.cue == "build" else ""
    for cell, tile in enumerate(board.cells):
        if tile:
            origin = builder if cell == board.latest else ""
            look = art.Built(tile, cell in lit)
            tip = f"{called(FRONTS[tile]).capitalize()}, {'' if cell in lit else 'not '}linked to"
            tip += f" {table.name(table.me)}’s start."
            at = _place(cell, centre, scale)
            table.put(f"built {room} {cell}", look, at, scale=scale, origin=origin, tip=tip)
    if view.live == (room,) and "notes" not in table.draft:
        _directions(table, view, board)
    fresh = table.cue == "build" or (view.begun and not table.draft)
    if fresh and scale == 1 and board.latest >= 0 and ROOM_OF[view.chairs[view.stage.turn]] == room:
        table.put(
            "gain",
            _points(board, view, board.latest),
            shifted(_place(board.latest), 0, -34),
            layer=Layer.COVER,
        )


def _directions(table: Table, view: View, board: Board) -> None:
    """Arrows along a short way to the centre, and a sign that says what it is for."""
    for start, end in pairwise(map(_place, way_in(board.cells, view.players, table.me))):
        arrow, angle = Icon("arrow_up_bold", 26, WHITE), walks.bearing(start, end)
        tip = "A shortest way to the centre. You may build on any outlined space where the pipes match."
        table.put(f"arrow {start} {end}", arrow, between(start, end, 0.5), angle, tip=tip)
    words = "Build from your start toward the centre: inner spaces score more."
    if view.stage.closing:
        words = "Both sites are finished, so the match is about to end."
    elif board.cells[MAP.centre]:
        words = "This centre is built. The match ends soon after the other is."
    table.put("signboard", Panel(SIGN.size, CREAM, radius=6), SIGN.centre)
    table.put("sign", Label(words, SMALL, INK, BOLD, SIGN.inset(6).size), SIGN.centre)


def _points(board: Board, view: View, cell: int) -> Tag:
    return Tag(f"+{VALUES[cell] + links(board.cells, view.players, cell)}", fill=GOLD, ink=INK, points=16)


def building(table: Table, view: View, room: int, rack: dict[int, str]) -> None:
    """Let the tiles of a set be dragged to the site. One that fits in several ways is then turned there."""
    board = view.boards[room]
    assert board
    ends = network(board.cells, view.players, view.actor)[1]
    for cell in MAP.cells:
        if board.cells[cell]:
            table.refuse("", "That space is built on.", f"built {room} {cell}")
            continue
        table.put(f"plot {cell}", _TARGET, _place(cell), scale=_TARGET_SCALE)
        why = (
            "However it is turned there, a pipe would meet a blank side."
            if cell in ends
            else "Your line does not reach there."
        )
        table.refuse("", why, f"plot {cell}")
    ready = in_a_set(view.surveys[room], view.begun)
    for tile, key in rack.items():
        turns: dict[int, list[int]] = {}
        for cell, turn, _ in placings(board.cells, view.players, view.actor, tile, False):
            if _build(tile, cell, turn) in table.moves:
                turns.setdefault(cell, []).append(turn)
            elif tile in ready:
                table.refuse(key, "However it is turned there, it would wall a line in.", f"plot {cell}")
        if not turns:
            nowhere = "It fits nowhere just now" + ", or would wall a line in" * view.edition.open_lines
            table.refuse(key, f"{nowhere}." if tile in ready else "That tile is not part of the set.")
        for cell, ways in turns.items():
            action: Action = Draft({"tile": tile, "cell": cell, "way": 0})
            table.drag(key, f"plot {cell}", action if len(ways) > 1 else _build(tile, cell, ways[0]))
            table.preview(key, f"plot {cell}", art.Built(laid(tile, ways[0]), True), _place(cell))
            table.preview(key, f"plot {cell}", _points(board, view, cell), shifted(_place(cell), 0, -46))
        if table.draft.get("tile") == tile:
            table.drags.pop(key)
            del table.pieces[key]
            _turning(table, view, board, tile, turns[int(table.draft["cell"])])


def _build(tile: int, cell: int, turn: int) -> str:
    return f"build {NAMES[tile]} {MAP.names[cell]} {turn}"


def _turning(table: Table, view: View, board: Board, tile: int, turns: list[int]) -> None:
    cell, way = int(table.draft["cell"]), int(table.draft["way"])
    back, on = (Draft({"way": (way + step) % len(turns)}) for step in (-1, 1))
    at = _place(cell)
    key = table.put("turning", art.Built(laid(tile, turns[way]), True), at)
    table.click(key, on, "r")
    table.dial(key, back, on)
    table.put("worth", _points(board, view, cell), shifted(at, 0, -50))
    choices: tuple[tuple[str, str, Action, str], ...] = (
        ("cancel", "close_thick", Draft(dict.fromkeys(table.draft)), "Take it back (Esc)"),
        ("turn", "rotate_right", on, f"Turn it (R, or the wheel): way {way + 1} of {len(turns)}"),
        ("build", "check_bold", _build(tile, cell, turns[way]), "Build it"),
    )
    for step, (name, icon, action, tip) in enumerate(choices, -1):
        look = IconButton(icon, GOLD, INK) if name == "build" else IconButton(icon, "#10171cf0")
        table.button(look, shifted(at, 40 * step, 62), action, tip=tip, key=name)
    table.focus = "build"


def office(table: Table, view: View, board: Board, live: bool) -> None:
    table.put(f"ground {OFFICE}", places.Office(), STAGE.centre)
    free = live and view.stage.phase is Phase.HEAP and not view.sizes[view.stage.turn]
    for heap, (tiles, box) in enumerate(zip(board.piles, TRAYS, strict=True)):
        cost, chosen = price(board, heap), live and heap == view.heap
        words = f"Costs {count(cost, 'tile')}" if tiles else "Empty"
        if chosen:
            words = "Chosen"
        elif free and f"take {heap + 1}" in table.moves:
            words = "Free"
        key = table.put(f"heap {heap}", art.Tray(words, chosen), box.centre, tip=_HEAP_TIP)
        columns = 2 if len(tiles) <= 4 else 3 if len(tiles) <= 9 else 4 if len(tiles) <= 16 else 7
        spots = block(shifted(box.centre, 0, -14), len(tiles), columns, 158 / columns)
        for number, (tile, spot) in enumerate(zip(tiles, spots, strict=True)):
            table.put(
                f"heaped {heap} {number}",
                art.Tile(tile, False),
                spot.at,
                scale=1.82 / columns,
                tip=tile_tip(tile),
            )
        if live and table.moves and view.stage.phase in (Phase.HEAP, Phase.PAY):
            table.click(key, f"take {heap + 1}")
            if heap not in heaps_of(view.chairs[view.actor]):
                table.refuse(key, "That heap belongs to the other chair.")
                table.refuse("", "That heap belongs to the other chair.", key)
            elif view.stage.phase is Phase.HEAP and key not in table.clicks:
                table.refuse(key, "You have too few tiles to pay for it." if tiles else "That heap is empty.")
            elif chosen:
                table.refuse("", "Pay onto one of the other two heaps.", key)
