"""The three rooms on the left, the board in sight in the middle, and the players on the right."""

from dataclasses import replace

from tabletop.engine.words import count
from tabletop.table import Draft, Piece, Table, Way
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Button, Icon, Label, Panel, Tag, Tone
from tabletop.table.theme import CREAM, GOLD, INK, MUTED, SMALL
from tabletop.table.zones import row

from .. import art
from ..rules.site import in_a_set
from ..rules.tiles import NAMES, SERVICES, service
from ..rules.view import (
    CHAIRS,
    HAND,
    NORTH,
    NOWHERE,
    OFFICE,
    ROOM_OF,
    ROOMS,
    SITES,
    SOUTH,
    SPACES,
    Board,
    Phase,
    View,
    hindrance,
)
from . import boards, places
from .boards import STAGE, tile_tip

FLOOR_PLAN = (OFFICE, NORTH, SOUTH)
PLANS = {room: Box(10, STAGE.top + 176 * number, *art.Room.size) for number, room in enumerate(FLOOR_PLAN)}
CHAIR_AT = {
    chair: shifted(PLANS[ROOM_OF[chair]].centre, 57 if chair % 2 == 0 else -57, 16) for chair in CHAIRS
}
_WORK = "Survey one tile at this site. Once three make a set, you build them and score."
CHAIR_TIPS = {
    1: "Pay 1 to 3 tiles for a heap. You see their lines, but not their specials.",
    2: "Pay 1 to 3 tiles for a heap. You see their specials, but not their lines.",
    3: "Give up a tile to play the special on its back.",
    4: _WORK,
    5: "Give up one or two tiles to play the specials on their backs.",
    6: _WORK,
}
CORRIDOR = Box(10, PLANS[SOUTH].bottom + 6, 240, STAGE.bottom - PLANS[SOUTH].bottom - 6)
WAITING, CHOICE = (CORRIDOR.left + 28, CORRIDOR.y), shifted(CORRIDOR.centre, 30)
SIDE = Box(STAGE.right + 8, STAGE.top, 320, STAGE.height)
OWN = Box(SIDE.left, SIDE.bottom - 326, SIDE.width, 326)
RACK, DRAWN, BAG = (shifted(OWN.at(0.5, 0), 0, down) for down in (116, 212, 298))
RIVAL_ROW, STEP, HELD, SMALL_TILE = 54, 61, 0.8, 0.38
BOTH = Box(STAGE.left, STAGE.top, SIDE.right - STAGE.left, 434)
TRAVEL, TRAVEL_TIME = (1, 0.62, 0.34, 0.15, 0.04), 0.45
_PAPER = [Piece("", places.Blueprint(), box.centre) for box in Box(0, -120, TABLE.width, 960).grid(8, 6)]


def lay_out(table: Table, view: View) -> None:
    table.scenery += _PAPER
    _rooms(table, view)
    if view.bags:
        _lights_on(table, view)
        return
    room = int(table.draft.get("notes", view.live[0] if view.live else NOWHERE))
    board = None if room == NOWHERE else view.boards[room]
    _board(table, view, room, board)
    _rivals(table, view, room, board)
    rack, hand = _own(table, view, room, board)
    if "notes" in table.draft:
        table.focus = table.button(Button("Close the notes"), CHOICE, Draft({"notes": None}))
        table.prompt(f"these are your notes on the {ROOMS[room]}. It may have changed.")
    elif table.moves:
        _gestures(table, view, room, rack, hand)
        table.prompt(_instruction(table, view))


def _rooms(table: Table, view: View) -> None:
    for room, box in PLANS.items():
        lit = room in view.live
        table.put(f"room {room}", art.Room(room, ROOMS[room].title(), lit), box.centre)
        corner = box.right - 44, box.top + 21
        if view.notes and not lit and view.boards[room]:
            look = Tag("Notes", "notebook", "#ffffff28", points=13)
            tip = f"The {ROOMS[room]} as you saw it in round {view.seen[room]}"
            table.click(table.put(f"notes {room}", look, corner, tip=tip), Draft({"notes": room}))
        elif not lit:
            tip = "You see a board only while you sit at it."
            table.put(f"dark {room}", Icon("lightbulb_off_outline", 18, MUTED), shifted(corner, 24), tip=tip)
    for chair, at in CHAIR_AT.items():
        table.put(f"chair {chair}", art.Chair(chair, ROOM_OF[chair] in view.live), at, tip=CHAIR_TIPS[chair])
    for seat, chair in enumerate(view.chairs):
        done = seat in view.stage.had and not view.bags
        if chair != NOWHERE or view.stage.phase not in (Phase.DEAL, Phase.SEAT):
            at = WAITING if chair == NOWHERE else shifted(CHAIR_AT[chair], 0, -20)
            tip = table.name(seat) + (" has had this round’s turn." if done else "")
            table.put(f"engineer {seat}", art.Engineer(seat, done), at, tip=tip)


def _board(table: Table, view: View, room: int, board: Board | None) -> None:
    before = len(table.pieces)
    if board is None:
        table.put("corridor", places.Corridor(), STAGE.centre)
    elif room == OFFICE:
        boards.office(table, view, board, room in view.live)
    else:
        boards.site(table, view, room, board)
    if board and (room not in view.live or len(view.live) > 1):
        words = "Seen by drone" if room in view.live else f"As it was in round {view.seen[room]}"
        look = Tag(words, "quadcopter" if room in view.live else "notebook", art.MANILA, INK, 16)
        table.put("how seen", look, (STAGE.right - 8 - look.size[0] / 2, STAGE.top + 16))
    verb, *numbers = table.cue.split() or [""]
    if verb == "arrive" and int(numbers[0]) == view.seat and room != NOWHERE:
        left = int(numbers[1])
        far = STAGE.height * (-1 if left != NOWHERE and PLANS[left].y > PLANS[room].y else 1)
        for key, piece in list(table.pieces.items())[before:]:
            way = Way(tuple(shifted(piece.at, 0, far * part) for part in TRAVEL), TRAVEL_TIME)
            table.pieces[key] = replace(piece, way=way)


def _plate(table: Table, view: View, seat: int, at: Point, board: Board | None) -> None:
    score = board.scores[seat] if board and board.cells else ""
    table.plate(seat, at, score, f"{count(view.sizes[seat], 'tile')} in bag", size=SMALL_PLATE)


def _rivals(table: Table, view: View, room: int, board: Board | None) -> None:
    for number, seat in enumerate(table.seats[1:]):
        y = SIDE.top + RIVAL_ROW * number + 24
        _plate(table, view, seat, (SIDE.left + SMALL_PLATE[0] / 2, y), board)
        if board and board.cells:
            _small_rack(table, f"rack {seat}", room, board.piles[seat], (SIDE.right - 75, y))
    top = SIDE.top + RIVAL_ROW * (view.players - 1) + 2
    if OWN.top - top > 100:
        table.recent(Box(SIDE.left, top, SIDE.width, OWN.top - top - 8))


def _small_rack(table: Table, key: str, room: int, tiles: tuple[int, ...], at: Point) -> None:
    table.put(key, art.Rack(), at, scale=SMALL_TILE / HELD, tip="Surveyed tiles")
    for space, (tile, spot) in enumerate(zip(tiles, row(at, SPACES, STEP * SMALL_TILE / HELD), strict=False)):
        table.put(
            f"{key} {room} {space}", art.Tile(tile, False), spot.at, scale=SMALL_TILE, tip=tile_tip(tile)
        )


def _caption(table: Table, text: str, at: Point) -> None:
    table.put(f"caption {at[1]}", Label(text, SMALL - 1, MUTED, BOLD, (OWN.width - 16, 20)), at)


def _own(table: Table, view: View, room: int, board: Board | None) -> tuple[dict[int, str], dict[int, str]]:
    """The viewer's surveying spaces, drawn tiles and bag. Returns the keys of the first two, by tile."""
    me = table.me
    table.put("own", Panel(OWN.size, "#0b1219b0"), OWN.centre)
    _plate(table, view, me, (OWN.left + 8 + SMALL_PLATE[0] / 2, OWN.top + 30), board)
    if view.seat != me:
        table.put("shut", Icon("eye_off", 60, MUTED), DRAWN, tip="Bags and boards are secret.")
        return {}, {}
    if view.notes:
        words = f"North {view.scores[NORTH]} · South {view.scores[SOUTH]}"
        table.put("tally", Label(words, SMALL - 1, GOLD, BOLD, (140, 20)), (OWN.right - 72, OWN.top + 30))
    elif room in SITES:
        table.put(
            "tally",
            Label("points at this site", SMALL - 1, box=(132, 20), align="left"),
            (OWN.right - 70, OWN.top + 30),
        )
    rack = {}
    if room in SITES:
        _caption(table, "Surveyed: 3 alike or 3 different make a set", shifted(RACK, 0, -46))
        table.put(f"rack {me}", art.Rack(), RACK)
        for space, (tile, spot) in enumerate(zip(view.surveys[room], row(RACK, SPACES, STEP), strict=False)):
            rack[tile] = _tile(table, f"surveyed {space}", tile, spot.at, HELD)
    else:
        words = "Your surveyed tiles and your scores stay at the sites."
        table.put("away", Label(words, box=(240, 44)), shifted(RACK, 0, -8))
    hand = {}
    if view.hand:
        _caption(table, "Drawn from your bag", shifted(DRAWN, 0, -47))
        for place, (tile, spot) in enumerate(zip(view.hand, row(DRAWN, HAND, STEP), strict=False)):
            hand[tile] = _tile(table, f"drawn {place}", tile, spot.at, HELD)
    rest = [tile for tile in view.bag if tile not in view.hand]
    kinds = ", ".join(f"{sum(service(t) == kind for t in rest)} {name}" for kind, name in enumerate(SERVICES))
    lines = 1 if hand else 3
    sack = Box(OWN.left + 6, BAG[1] + 17 - 40 * lines, OWN.width - 12, 40 * lines + 6)
    _caption(
        table,
        f"In your bag: {kinds}" if rest else "Nothing else in your bag" if hand else "Your bag is empty",
        (sack.x, sack.top - 12),
    )
    table.put("bag", Panel(sack.size, "#00000040"), sack.centre)
    groups = [rest] if hand else [[tile for tile in rest if service(tile) == kind] for kind in range(lines)]
    spots = [
        spot
        for group, box in zip(groups, sack.inset(3).rows(lines), strict=True)
        for spot in row(box.centre, len(group), 36, 268)
    ]
    for place, (tile, spot) in enumerate(zip(rest, spots, strict=True)):
        _tile(table, f"bagged {place}", tile, spot.at, 0.46)
    return rack, hand


def _tile(table: Table, key: str, tile: int, at: Point, scale: float) -> str:
    zone = key.split()[0]
    return table.put(key, art.Tile(tile), at, scale=scale, zone=zone, tip=tile_tip(tile))


def _gestures(table: Table, view: View, room: int, rack: dict[int, str], hand: dict[int, str]) -> None:
    phase, seat = view.stage.phase, view.actor
    for tile, key in hand.items():
        table.click(key, f"play {NAMES[tile]}")
        name = NAMES[tile]
        table.drag(key, f"chair {view.stage.wanted}", f"pay {name}")
        table.drag(key, f"room {1 - room}" if phase is Phase.SEND else f"rack {seat}", f"survey {name}")
        for heap in range(len(boards.TRAYS)):
            table.drag(key, f"heap {heap}", f"put {name} {heap + 1}")
        for space, old in enumerate(rack.values(), 1):
            table.drag(key, old, f"survey {name} {space}")
        if phase is Phase.SURVEY:
            table.refuse(key, "A tile is surveyed first, and built as part of a set.", f"ground {room}")
    if phase is Phase.CHAIR:
        _chairs(table, view)
    elif phase is Phase.SPECIAL:
        _specials(table, view, room)
    elif phase is Phase.LOOK:
        table.button(Button("Land the drone"), CHOICE, "done")
    elif phase is Phase.BUILD and table.moves[0].startswith("return"):
        for tile, key in rack.items():
            table.drag(key, "bag", f"return {NAMES[tile]}")
    elif phase is Phase.BUILD:
        boards.building(table, view, room, rack)
    if not table.focus:
        table.focus = next(iter(table.drags), "") or next(
            k for k, a in table.clicks.items() if isinstance(a, str)
        )


def _chairs(table: Table, view: View) -> None:
    seat, mine = view.actor, view.chairs[view.actor]
    key = f"engineer {seat}"
    for chair in CHAIRS:
        if chair == mine:
            table.button(Button(f"Stay in chair {chair}", key="C"), CORRIDOR.centre, f"sit {chair}")
        elif f"sit {chair}" not in table.moves:
            why = (
                "You have just lost that chair."
                if chair == view.stage.lost
                else "You have no tile to pay for it."
            )
            table.refuse(key, why, f"chair {chair}")
        else:
            table.drag(key, f"chair {chair}", f"sit {chair}")
            if chair in view.chairs:
                table.preview(
                    key,
                    f"chair {chair}",
                    Tag("Pay 1 tile", fill=GOLD, ink=INK),
                    shifted(CHAIR_AT[chair], 0, -60),
                )
    if key not in table.drags:
        table.refuse(key, "Every other chair is taken, and you have no tile to pay for one.")


def _specials(table: Table, view: View, room: int) -> None:
    spots = row((STAGE.x, STAGE.bottom - 88), len(view.hand), 134)
    for tile, spot in zip(view.hand, spots, strict=True):
        why = hindrance(tile, view.hand, view.surveys[room], view.surveys[1 - room])
        table.button(art.SpecialCard(tile), spot.at, f"play {NAMES[tile]}", why, key=f"special {NAMES[tile]}")
    table.button(Button("Play no more", tone=Tone.PLAIN), CHOICE, "done")


def _instruction(table: Table, view: View) -> str:
    stage, room = view.stage, ROOM_OF[view.chairs[view.actor]]
    match stage.phase:
        case Phase.CHAIR if stage.bumped == view.actor:
            return "you have lost your chair. Drag your engineer to another."
        case Phase.CHAIR:
            return "drag your engineer to a chair, or stay and use this one."
        case Phase.TOLL:
            return f"drag a drawn tile to chair {stage.wanted}, to pay for it."
        case Phase.HEAP:
            return "click the heap that you want."
        case Phase.PAY:
            return f"pay {count(stage.owed, 'more tile')}: drag one to either of the other heaps."
        case Phase.SPECIAL:
            return f"click a special to play it ({stage.plays} left). That uses up its tile."
        case Phase.SEND:
            return f"drag a tile to the {ROOMS[1 - room]}, on the left."
        case Phase.LOOK:
            return "take a good look, and then land the drone."
        case Phase.BUILD if table.moves[0].startswith("return"):
            return "no tile of your set fits. Drag one back to your bag."
        case Phase.BUILD:
            return (
                "turn the tile as you like, and click the tick."
                if table.draft
                else "drag a tile of your set to an outlined space."
            )
    if stage.phase is Phase.SWAP or len(view.surveys[room]) == SPACES:
        return "drag a drawn tile onto the surveyed one that it replaces."
    sets = any(in_a_set((*view.surveys[room], tile)) for tile in view.hand)
    return "drag a drawn tile to your surveying spaces" + (": you can make a set." if sets else ".")


def _lights_on(table: Table, view: View) -> None:
    """Both sites side by side, and under them each seat's two scores, surveyed tiles and bag."""
    sites = [board for board in view.boards[:OFFICE] if board]
    for room, box in enumerate(BOTH.columns(2, 8)):
        boards.site(table, view, room, sites[room], box.centre, BOTH.height / STAGE.height)
    office = view.boards[OFFICE]
    for heap, box in enumerate(CORRIDOR.grid(3, 2)):
        _strew(table, f"heaped {heap}", office.piles[heap] if office else (), box.centre, 44)
    strip = Box(BOTH.left, BOTH.bottom + 6, BOTH.width, STAGE.bottom - BOTH.bottom - 6)
    for seat, spot in zip(table.seats, row(strip.centre, view.players, 250, strip.width - 168), strict=True):
        card = Box.around(spot.at, (168, strip.height))
        scores = [board.scores[seat] for board in sites]
        table.put(f"card {seat}", Panel(card.size, "#0b1219b0"), card.centre)
        table.plate(seat, (card.x, card.top + 24), min(scores), size=SMALL_PLATE)
        for room in SITES:
            lower = scores[room] == min(scores)
            look = Tag(
                f"{'NS'[room]} {scores[room]}",
                fill=GOLD if lower else "#ffffff20",
                ink=INK if lower else CREAM,
                points=13,
            )
            y = card.top + 66 + 34 * room
            tip = f"At the {ROOMS[room]}" + (": the lower score, which counts." if lower else ".")
            table.put(f"score {seat} {room}", look, (card.left + 32, y), tip=tip)
            _strew(table, f"surveyed {seat} {room}", sites[room].piles[seat], (card.right - 54, y), 70)
        table.put(f"sack {seat}", Icon("sack", 22, MUTED), (card.left + 18, card.bottom - 24), tip="The bag")
        _strew(table, f"bag {seat}", view.bags[seat], (card.x + 14, card.bottom - 24), 100)


def _strew(table: Table, key: str, tiles: tuple[int, ...], at: Point, most: float) -> None:
    for number, (tile, spot) in enumerate(zip(tiles, row(at, len(tiles), 28, most), strict=True)):
        table.put(f"{key} {number}", art.Tile(tile, False), spot.at, scale=SMALL_TILE, tip=tile_tip(tile))
