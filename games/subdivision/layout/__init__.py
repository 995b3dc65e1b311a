"""The three rooms on the left, the board in sight in the middle, and the players on the right."""

from dataclasses import replace

from tabletop.engine.words import count
from tabletop.table import Draft, Piece, Table, Way
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Button, Icon, Panel, Tag, Tone
from tabletop.table.theme import CREAM, GOLD, INK, MUTED
from tabletop.table.zones import row

from .. import art
from ..rules.site import in_a_set
from ..rules.tiles import NAMES
from ..rules.view import NOWHERE, OFFICE, PLAYS, ROOM_OF, ROOMS, SITES, SPACES, Board, Phase, View, hindrance
from . import boards, places
from .boards import STAGE, tile_tip
from .glossary import glossary
from .rooms import CHOICE, CORRIDOR, PLANS, lay_rooms, offer_chairs
from .seats import SIDE, SMALL_TILE, lay_own, lay_rivals

__all__ = ["glossary", "lay_out"]

BOTH = Box(STAGE.left, STAGE.top, SIDE.right - STAGE.left, 434)
TRAVEL, TRAVEL_TIME = (1, 0.62, 0.34, 0.15, 0.04), 0.45
_PAPER = [Piece("", places.Blueprint(), box.centre) for box in Box(0, -120, TABLE.width, 960).grid(8, 6)]


def lay_out(table: Table, view: View) -> None:
    table.scenery += _PAPER
    lay_rooms(table, view)
    if view.bags:
        _lights_on(table, view)
        return
    room = int(table.draft.get("notes", view.live[0] if view.live else NOWHERE))
    board = None if room == NOWHERE else view.boards[room]
    _board(table, view, room, board)
    lay_rivals(table, view, room, board)
    rack, hand = lay_own(table, view, room)
    if "notes" in table.draft:
        table.focus = table.button(Button("Close the notes"), CHOICE, Draft({"notes": None}))
        table.prompt(f"these are your notes on the {ROOMS[room]}. It may have changed.")
    elif table.moves:
        _gestures(table, view, room, rack, hand)
        table.prompt(_instruction(table, view))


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
        offer_chairs(table, view)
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


def _specials(table: Table, view: View, room: int) -> None:
    spots = row((STAGE.x, STAGE.bottom - 88), len(view.hand), 134)
    for tile, spot in zip(view.hand, spots, strict=True):
        why = hindrance(tile, view.hand, view.surveys[room], view.surveys[1 - room])
        table.button(art.SpecialCard(tile), spot.at, f"play {NAMES[tile]}", why, key=f"special {NAMES[tile]}")
    none = view.stage.plays == PLAYS[view.chairs[view.actor]]
    table.button(Button("Play none" if none else "Play no more", tone=Tone.PLAIN), CHOICE, "done")
    if none and table.moves[1:]:
        table.doubt("done", "You have played no special, so this turn would do nothing.")


def _instruction(table: Table, view: View) -> str:
    stage, room = view.stage, ROOM_OF[view.chairs[view.actor]]
    match stage.phase:
        case Phase.CHAIR if stage.bumped == view.actor:
            return "you have lost your chair. Click another."
        case Phase.CHAIR:
            return "click a chair to move there and use it, or stay and use this one."
        case Phase.TOLL:
            return f"drag a drawn tile to chair {stage.wanted}, to pay for it. Then you draw afresh."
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
                else "drag a tile of your set to an outlined space where its pipes match."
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
