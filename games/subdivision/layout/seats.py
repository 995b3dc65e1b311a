"""The column on the right: the rivals, a word of advice, and the viewer's scores, tiles and bag."""

from dataclasses import replace

from tabletop.engine.words import count
from tabletop.table import Table
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Icon, Label, Panel, Tag
from tabletop.table.theme import CREAM, GOLD, GOOD, INK, MUTED, SMALL, Colour
from tabletop.table.zones import row

from .. import art
from ..rules.site import in_a_set
from ..rules.tiles import SERVICES, service
from ..rules.view import HAND, NORTH, ROOMS, SITES, SOUTH, SPACES, Board, Phase, View
from .advice import advice, set_words, wanted
from .boards import STAGE, tile_tip

SIDE = Box(STAGE.right + 8, STAGE.top, 320, STAGE.height)
OWN = Box(SIDE.left, SIDE.bottom - 372, SIDE.width, 372)
RACK, DRAWN, BAG = (shifted(OWN.at(0.5, 0), 0, down) for down in (160, 252, 346))
RIVAL_ROW, STEP, HELD, SMALL_TILE = 46, 61, 0.8, 0.38
SURVEYED = "Your tiles wait here until three are all of one colour, or all different. Then you build them."
BAGGED = f"You draw {HAND} tiles from your bag whenever you play or pay. The office refills it."


def _plate(table: Table, view: View, seat: int, at: Point, score: object, tip: str) -> None:
    key = table.plate(seat, at, score, f"{count(view.sizes[seat], 'tile')} in bag", size=SMALL_PLATE)
    table.pieces[key] = replace(table.pieces[key], tip=tip)


def lay_rivals(table: Table, view: View, room: int, board: Board | None) -> None:
    site = board if board and board.cells else None
    top = SIDE.top
    if view.players < 6:
        heading = (
            "Rivals’ points and tiles at this site only" if site else "Rivals, and the tiles they have built"
        )
        _caption(table, heading, (SIDE.x, top + 7))
        top += 18
    for seat in table.seats[1:]:
        y, built = top + RIVAL_ROW / 2 - 1, f"{view.laid[NORTH][seat]} north, {view.laid[SOUTH][seat]} south"
        tip = "The figure is their score at this site alone. " * bool(site) + f"Tiles built: {built}."
        _plate(table, view, seat, (SIDE.left + SMALL_PLATE[0] / 2, y), site.scores[seat] if site else "", tip)
        if site:
            _small_rack(table, f"rack {seat}", room, site.piles[seat], (SIDE.right - 75, y))
        else:
            table.label(built, (SIDE.right - 75, y), tip=tip)
        top += RIVAL_ROW
    if OWN.top - top > 70 and view.seat == table.me:
        box = Box(SIDE.left, OWN.top - 72, SIDE.width, 66)
        table.put("advice", Panel(box.size, "#0b1219b0", GOOD), box.centre)
        table.put("bulb", Icon("sign_direction", 26, GOOD), (box.left + 24, box.y))
        words = Label(
            advice(view, table.moves if table.advising else ()), SMALL, CREAM, box=(266, 62), align="left"
        )
        table.put("advice words", words, shifted(box.centre, 20))


def _standing(table: Table, view: View) -> None:
    """Both scores side by side. Without notes, one that is out of sight is the player's to remember."""
    me = table.me
    known = [view.seat == me and (view.notes or site in view.live) for site in SITES]
    tip = "Your score is the lower of your two sites."
    _plate(
        table,
        view,
        me,
        (OWN.left + 6 + SMALL_PLATE[0] / 2, OWN.top + 27),
        min(view.scores) if all(known) else "",
        tip,
    )
    rule = Label("Only your LOWER site counts", SMALL, GOLD, BOLD, (136, 42))
    table.put("rule", rule, (OWN.right - 74, OWN.top + 27), tip=tip)
    for site in SITES:
        work = f"{view.laid[site][me]} built, {view.pegged[site][me]} surveyed"
        counts = all(known) and view.scores[site] < view.scores[1 - site]
        look = art.Tally(site, str(view.scores[site]) if known[site] else "?", work, counts)
        tip = f"Your points at the {ROOMS[site]}" + (
            "." if known[site] else " show only while you are there: remember them."
        )
        table.put(f"tally {site}", look, (OWN.left + 82 + 156 * site, OWN.top + 77), tip=tip)


def _small_rack(table: Table, key: str, room: int, tiles: tuple[int, ...], at: Point) -> None:
    table.put(key, art.Rack(), at, scale=SMALL_TILE / HELD, tip="Their surveyed tiles at this site.")
    for space, (tile, spot) in enumerate(zip(tiles, row(at, SPACES, STEP * SMALL_TILE / HELD), strict=False)):
        table.put(
            f"{key} {room} {space}", art.Tile(tile, False), spot.at, scale=SMALL_TILE, tip=tile_tip(tile)
        )


def _caption(table: Table, text: str, at: Point, ink: Colour = MUTED) -> None:
    table.put(f"caption {at[1]}", Label(text, SMALL - 1, ink, BOLD, (OWN.width - 16, 20)), at)


def lay_own(table: Table, view: View, room: int) -> tuple[dict[int, str], dict[int, str]]:
    """The viewer's surveying spaces, drawn tiles and bag. Returns the keys of the first two, by tile."""
    me = table.me
    table.put("own", Panel(OWN.size, "#0b1219b0"), OWN.centre)
    _standing(table, view)
    if view.seat != me:
        table.put("shut", Icon("eye_off", 60, MUTED), DRAWN, tip="Bags and boards are secret.")
        return {}, {}
    rack = {}
    if room in SITES:
        survey, building = view.surveys[room], view.stage.phase is Phase.BUILD and view.stage.turn == me
        kinds = () if building or in_a_set(survey) else wanted(survey)
        _caption(table, set_words(survey, building), shifted(RACK, 0, -50), GOOD if kinds else CREAM)
        table.put(f"rack {me}", art.Rack(), RACK, tip=SURVEYED)
        if kinds and len(survey) < SPACES:
            table.put("wanted", art.Wanted(kinds), row(RACK, SPACES, STEP)[len(survey)].at)
        for space, (tile, spot) in enumerate(zip(survey, row(RACK, SPACES, STEP), strict=False)):
            rack[tile] = _tile(table, f"surveyed {space}", tile, spot.at, HELD)
    else:
        words = "Your surveyed tiles stay at the sites."
        table.put("away", Label(words, box=(280, 44)), shifted(RACK, 0, -8))
    hand, surveying = {}, table.moves and view.stage.phase is Phase.SURVEY and room in view.live
    if view.hand:
        toll = view.stage.phase is Phase.TOLL
        _caption(table, "Drawn only to pay with" if toll else "Drawn from your bag", shifted(DRAWN, 0, -45))
        for place, (tile, spot) in enumerate(zip(view.hand, row(DRAWN, HAND, STEP), strict=False)):
            hand[tile] = _tile(table, f"drawn {place}", tile, spot.at, HELD)
            if surveying and _completes(view.surveys[room], tile):
                table.put(
                    f"completes {place}", Tag("Set", fill=GOOD, ink=INK, points=12), shifted(spot.at, 0, 40)
                )
    rest = [tile for tile in view.bag if tile not in view.hand]
    stock = ", ".join(f"{sum(service(t) == kind for t in rest)} {name}" for kind, name in enumerate(SERVICES))
    lines = 1 if hand else 3
    sack = Box(OWN.left + 6, BAG[1] + 17 - 40 * lines, OWN.width - 12, 40 * lines + 6)
    _caption(
        table,
        f"In your bag: {stock}" if rest else "Nothing else in your bag" if hand else "Your bag is empty",
        (sack.x, sack.top - 12),
    )
    table.put("bag", Panel(sack.size, "#00000040"), sack.centre, tip=BAGGED)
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


def _completes(survey: tuple[int, ...], tile: int) -> bool:
    return len(survey) < SPACES and tile in in_a_set((*survey, tile))
