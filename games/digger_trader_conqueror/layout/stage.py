"""The right of the table: your planet opened large, or a fight or an exchange on it, and your ship below."""

from random import Random

from tabletop.engine.words import count
from tabletop.table import Draft, Table
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, shifted, toward
from tabletop.table.looks import Badge, Die, Icon, Label, Slot, Tag
from tabletop.table.theme import CREAM, GOLD, GREEN, HEADING, INK, LARGE, MUTED, PLAY, SMALL
from tabletop.table.zones import Spot, line, row

from .. import art
from ..rules.cargo import KINDS, NOTHING, RESOURCES, cards, minus, set_points
from ..rules.equipment import BARE, FACES, NAMES, NONE, Cube, chances, explained, fitted, strength
from ..rules.planets import HEAP, PLANET_POINTS, PLANETS, ROUNDS, SCRAP_EVERY, SLOTS, Planet
from ..rules.view import NO_OFFER, Lot, Phase, View

STAGE = Box(616, PLAY.top + 8, 652, 390)
ORB = (STAGE.left + 146, STAGE.top + 178)
SHOP = Box(STAGE.left + 300, STAGE.top, 340, STAGE.height)
NET = Box(STAGE.left, STAGE.bottom + 12, 4 * 82 - 2, 3 * 66 - 2)
HOLD = Box(NET.right + 8, NET.top, 172, NET.height)
TITLE_AT, TITLE_WIDTH = (STAGE.left + 151, STAGE.top + 27), 270
ORB_RADIUS = 104
OFFERS_Y, REST_Y, DICE_Y = STAGE.top + 158, STAGE.top + 262, STAGE.top + 290  # in a bargain, and in a fight
NET_CELLS = (4, 1, 5, 6, 9, 7)  # where each face lies in a grid of four by three
CARD_SCALE, TILE_SCALE = 0.52, 0.78
CARD_USE = "It pays for tiles. At the end three different cards score 3, and so do four alike."
FIGHTING = (Phase.MEET, Phase.ROLL, Phase.SPOILS, Phase.SEIZE)

_scatter = Random(5)
HEAP_SPOTS = [
    Spot(toward(ORB, 137.5 * n, 17 * n**0.5), _scatter.randrange(-60, 60, 5)) for n in range(sum(HEAP))
]


def lay_veil(table: Table, view: View) -> None:
    """What an onlooker gets in place of a planet."""
    table.put("orb", art.Orb(view.places[view.turn], ORB_RADIUS, veiled=True), ORB)
    _title(table, PLANETS[view.places[view.turn]])
    table.label("Seen only by the ships on it", shifted(ORB, 0, 150))
    table.recent(SHOP.inset(4, 14))


def lay_stage(table: Table, view: View) -> None:
    here = view.places[table.me]
    local = view.places[view.turn] == here
    if local and view.phase in FIGHTING and view.meetings:
        _fight(table, view)
    elif local and (view.offer != NO_OFFER or (view.phase is Phase.OFFER and view.turn == table.me)):
        _exchange(table, view)
    else:
        planet = view.planet(here)
        _title(table, PLANETS[here])
        _heap(table, here, planet)
        _requirement(table, view, here, planet)
        _market(table, view, planet)


def _title(table: Table, words: str) -> None:
    table.put(
        "stage title",
        Label(words, HEADING, CREAM, TITLE, (TITLE_WIDTH, 36), "left"),
        TITLE_AT,
    )


def _caption(table: Table, words: str, y: float) -> None:
    table.put(f"caption {y}", Label(words, SMALL, GOLD, BOLD, (SHOP.width, 20), "left"), (SHOP.x, y))


def _heap(table: Table, here: int, planet: Planet) -> None:
    rich, next_ = (RESOURCES[kind] for kind in planet.veins)
    veins = Label(f"Rich in {rich}, with some {next_}", box=(TITLE_WIDTH, 20), align="left")
    tip = f"The heap began with {HEAP[0]} {rich}, {HEAP[1]} {next_} and {HEAP[2]} of the third resource."
    table.put("veins", veins, shifted(TITLE_AT, 0, 25), tip=tip)
    table.put("orb", art.Orb(here, ORB_RADIUS), ORB)
    tip = f"{count(planet.down, 'card')} still face down"
    for key in table.spread(f"heap {here}", [art.BACK] * planet.down, HEAP_SPOTS, scale=0.34, tip=tip):
        table.refuse(key, "A dig turns up cards of the heap, and you take one that is face up.")
    for kind, spot in zip(KINDS, row((ORB[0], STAGE.bottom - 50), len(KINDS), 78), strict=True):
        table.put(
            f"bed {kind}", Slot((56, 76), art.RESOURCE_ICONS[kind]), spot.at, tip=f"Face-up {RESOURCES[kind]}"
        )
        for key in _stack(table, f"up {kind}", kind, planet.up[kind], spot.at):
            table.drag(key, "hold", f"take {RESOURCES[kind]}")
            if key not in table.drags:
                table.refuse(key, "Announce Dig to take a card.")


def _stack(table: Table, key: str, kind: int, number: int, at: Point) -> list[str]:
    """Cards of a kind and their count. Returns the key of the top card, if there is one."""
    for depth in range(min(number, 4) - 1, -1, -1):
        name = f"{key} under {depth}" if depth else key
        tip = f"{RESOURCES[kind].title()}. {CARD_USE}"
        table.put(name, art.Resource(kind), shifted(at, 0, -4 * depth), scale=CARD_SCALE, zone=key, tip=tip)
    if number > 1:
        table.put(f"{key} count", Tag(f"×{number}", points=SMALL - 1), shifted(at, 0, -44))
    return [key] * (number > 0)


def _requirement(table: Table, view: View, here: int, planet: Planet) -> None:
    owner, spare = view.owners[here], list(view.cube(table.me))
    held = "" if owner == NONE else f" from {table.name(owner)}"
    words = "Yours. To take it, a rival must carry" if owner == table.me else f"To conquer it{held}, carry"
    _caption(table, words, STAGE.top + 24)
    tray = Box(SHOP.left, STAGE.top + 40, SHOP.width, 92)
    table.put(
        "needs", Slot(tray.size), tray.centre, tip=f"Its owner at the end scores {PLANET_POINTS} points."
    )
    spots = row(shifted(tray.centre, 0, -8), len(planet.needs), 70, tray.width - 66)
    for number, (tile, spot) in enumerate(zip(planet.needs, spots, strict=True)):
        key = table.put(
            f"need {here} {number}", art.Tile(tile), spot.at, scale=TILE_SCALE, tip=explained(tile)
        )
        table.refuse(key, "This is what a conqueror must carry. Buy tiles in a market.")
        if tile in spare and owner != table.me:
            spare.remove(tile)
            tick = Icon("check_circle", 20, "#8fdca4")
            table.put(f"tick {number}", tick, shifted(spot.at, 0, 41), tip="Your cube carries this.")


def _market(table: Table, view: View, planet: Planet) -> None:
    _caption(table, "Market: a tile costs either price", STAGE.top + 158)
    liked = planet.coins[int(table.draft.get("coin", 1))]
    trading = view.phase is Phase.TRADE and bool(table.moves)
    for slot, spot in zip(SLOTS, row((SHOP.x, STAGE.top + 214), len(SLOTS), 86), strict=True):
        table.put(f"shelf {slot}", Slot((76, 76), "cart"), spot.at)
        able = [coin for coin in planet.coins if f"buy {slot + 1} 1 {RESOURCES[coin]}" in table.moves]
        paid = liked if liked in able else next(iter(able), None)
        for number, coin in enumerate(planet.coins):
            price = planet.price(slot, coin)
            tip = f"{price} {RESOURCES[coin]}" + ". Click to pay this way." * (coin in able and coin != paid)
            at = shifted(spot.at, 0, 58 + 31 * number)
            key = table.put(f"price {slot} {number}", art.Price(coin, price, coin == paid), at, tip=tip)
            if coin in able and coin != paid:
                table.click(key, Draft({"coin": number}))
        if (tile := planet.market[slot]) == NONE:
            continue
        key = table.put(f"ware {slot}", art.Tile(tile), spot.at, zone="market", tip=explained(tile))
        if paid is None:
            dear = f"You cannot pay for it: it costs {prices(planet, slot)}."
            table.refuse(key, dear if trading else "Announce Trade to buy tiles.")
            continue
        for face in FACES:
            _offer_face(table, view, key, face, f"buy {slot + 1} {face + 1} {RESOURCES[paid]}")
        table.refuse(key, "A tile goes on a face of your cube.", "hold")
    wait = -view.round % SCRAP_EVERY
    when = f"in {count(wait + 1, 'round')}" if wait else "after this round"
    words = "Tiles slide right, and get cheaper, after a sale."
    words += f" The cheapest is scrapped {when}." * (view.round + wait < ROUNDS[view.players])
    table.put("scrap", Label(words, SMALL - 1, box=(SHOP.width, 42)), (SHOP.x, STAGE.bottom - 38))


def prices(planet: Planet, slot: int) -> str:
    return " or ".join(f"{planet.price(slot, coin)} {RESOURCES[coin]}" for coin in planet.coins)


def _offer_face(table: Table, view: View, key: str, face: int, move: str) -> None:
    table.drag(key, f"face {face}", move)
    cube = view.cube(table.me)
    if cube[face] != NONE and NONE in cube:
        table.doubt(move, f"The {NAMES[cube[face]]} on that face would be lost, and another face is empty.")


def lay_ship(table: Table, view: View) -> None:
    """The viewer's cube, unfolded, and their hold."""
    me, glimpse, cells = table.me, view.cubes[table.me], NET.grid(4, 3, 2)
    hand, cube = view.hands[me], glimpse.cube if glimpse else BARE
    if hand and view.offer != NO_OFFER and me in (view.turn, view.other):
        lot = view.offer[me == view.other]
        hand, cube = tuple(max(0, left) for left in minus(hand, lot.cargo)), _less(cube, lot.face)
    table.put("cube name", Label("Your ship’s cube", SMALL, GOLD, BOLD), shifted(cells[2].centre, 34, -12))
    table.label("one tile to a face" if hand else "out of sight", shifted(cells[2].centre, 34, 8))
    for face in FACES:
        at = cells[NET_CELLS[face]].centre
        table.put(
            f"face {face}",
            art.Facet(face + 1),
            at,
            tip="A fight rolls the cube: pips, plus the tile on that face.",
        )
        if cube[face] != NONE:
            look, tip = art.Tile(cube[face]), explained(cube[face])
            key = table.put(f"tile {face}", look, shifted(at, 8), scale=TILE_SCALE, tip=tip)
            table.drag(key, "needs", f"attach {face + 1}")
            table.drag(key, "tray 0", f"give {face + 1}")
    if view.loose and view.loose[0][0] == me and view.loose[0][1] != NONE:
        tile, at = view.loose[0][1], shifted(cells[10].centre, 44)
        key = table.put("loose", art.Tile(tile), at, scale=TILE_SCALE, tip=explained(tile))
        for face in FACES:
            _offer_face(table, view, key, face, f"fit {face + 1}")
    table.put("hold", Slot(HOLD.size, radius=12), HOLD.centre)
    table.put("hold name", Label("Your hold", SMALL, GOLD, BOLD), shifted(HOLD.at(0.5, 0), 0, 20))
    sets = (
        f"{count(set_points(view.hand(me)), 'point')} in sets"
        if hand
        else count(view.held[me], "hidden card")
    )
    table.label(
        sets, shifted(HOLD.at(0.5, 1), 0, -24), tip="Three different cards score 3, and so do four alike."
    )
    for kind, spot in zip(KINDS, row(shifted(HOLD.centre, 0, 4), len(KINDS), 55), strict=True):
        for key in _stack(table, f"hold {kind}", kind, (hand or NOTHING)[kind], spot.at):
            table.drag(key, "tray 0", f"give {RESOURCES[kind]}")
            for seat in range(view.players):
                table.drag(key, f"plate {seat}", f"bargain {seat} {RESOURCES[kind]}")


def _less(cube: Cube, face: int) -> Cube:
    return cube if face == NONE else fitted(cube, face, NONE)


def _name(table: Table, seat: int, words: str, at: Point) -> None:
    table.put(f"side badge {at}", Badge(seat), shifted(at, -126))
    table.put(f"side {at}", Label(words, LARGE, CREAM, TITLE, (236, 28), "left"), shifted(at, 12))


def _cube(table: Table, seat: int, cube: Cube, faces: list[Point]) -> dict[int, str]:
    """A cube laid out on the stage. Returns the key of the tile on each face that has one."""
    keys = {}
    for face, at in enumerate(faces):
        table.put(f"shown face {seat} {face}", art.Facet(face + 1), at)
        if cube[face] != NONE:
            look, tip = art.Tile(cube[face]), explained(cube[face])
            keys[face] = table.put(f"shown {seat} {face}", look, shifted(at, 8), scale=TILE_SCALE, tip=tip)
    return keys


def _fight(table: Table, view: View) -> None:
    pair = view.meetings[0]
    _title(table, "Two ships meet" if view.phase is Phase.MEET else "A fight")
    cubes = [view.cube(seat) for seat in pair]
    faces = [rolled[-1] for rolled in view.rolls]
    if view.phase is Phase.MEET:
        stakes = "The winner loots cards or wrecks a tile. Some fights tie, and change nothing."
        table.put("stakes", Label(stakes, box=(290, 42)), (STAGE.right - 163, STAGE.top + 30))
    table.put("swords", Icon("sword_cross", 46, MUTED), (STAGE.x, DICE_Y + 2))
    for side, seat in enumerate(pair):
        half = STAGE.columns(2)[side if pair[1] != table.me else 1 - side]
        _name(table, seat, table.name(seat), (half.x + 12, STAGE.top + 74))
        cells = Box.around((half.x, STAGE.top + 165), (3 * 82 - 2, 130)).grid(3, 2, 2)
        for face, key in _cube(table, seat, cubes[side], [cell.centre for cell in cells]).items():
            if seat != view.actor:
                table.click(key, f"wreck {face + 1}")
        at = (half.x, DICE_Y)
        if side >= len(faces):
            table.put(f"fighter {seat}", art.Rocket(seat), at, scale=1.8)
            won = chances(cubes[side], cubes[1 - side])[0]
            table.put(f"odds {seat}", Tag(f"wins {won:.0%} of fights"), shifted(at, 0, 66))
            continue
        face, rival = faces[side], cubes[1 - side][faces[1 - side]] if len(faces) == 2 else NONE
        table.put(f"die {seat}", Die(face + 1, table.colour(seat), CREAM), at, scale=1.25, rolled=True)
        total = strength(cubes[side], face, rival)
        words = f"{face + 1} + {total - face - 1} = {total}" if total > face + 1 else str(total)
        words += ", shielded" * (total < strength(cubes[side], face, NONE))
        won = view.phase is not Phase.ROLL and seat == (
            view.actor if view.phase is Phase.SPOILS else view.other
        )
        look = Tag(words, "trophy" * won, GREEN if won else CREAM, CREAM if won else INK, LARGE)
        table.put(f"odds {seat}", look, shifted(at, 0, 66))
    if table.cue == "hit":
        table.shake()


def _exchange(table: Table, view: View) -> None:
    _title(table, "An exchange")
    pair, drafting = (view.turn, view.other), view.phase is Phase.OFFER
    for side, (seat, lot) in enumerate(zip(pair, view.offer, strict=True)):
        tray = Box.around((STAGE.columns(2)[side].x, OFFERS_Y), (290, 120))
        _name(table, seat, f"{table.name(seat)} gives", (tray.x, tray.top - 22))
        hint = "" if lot != Lot() else "Up to three cards and a tile" if drafting else "Nothing"
        table.put(f"tray {side}", Slot(tray.size, text=hint), tray.centre)
        kinds = cards(lot.cargo)
        spots = line((tray.left + 36, tray.y), len(kinds), (58, 0))
        table.spread(f"lot {side}", map(art.Resource, kinds), spots, scale=CARD_SCALE)
        if lot.face != NONE:
            tile = view.cube(seat)[lot.face]
            table.put(f"lot tile {side}", art.Tile(tile), (tray.right - 48, tray.y), tip=explained(tile))
    table.put("swap", Icon("swap_horizontal", 30, GOLD), (STAGE.x, OFFERS_Y))
    if not drafting:
        side = pair[0] == table.me
        cube = _less(view.cube(pair[side]), view.offer[side].face)
        table.label(f"The rest of {table.name(pair[side])}’s cube", (STAGE.x, REST_Y))
        _cube(
            table, pair[side], cube, [spot.at for spot in row((STAGE.x, STAGE.bottom - 66), len(FACES), 82)]
        )
        return
    holds = count(view.held[view.other], "card")
    table.label(f"Ask for a tile of {table.name(view.other)}’s, or guess at their {holds}", (STAGE.x, REST_Y))
    faces = [spot.at for spot in line((STAGE.left + 48, STAGE.bottom - 66), len(FACES), (80, 0))]
    for face, key in _cube(
        table, view.other, _less(view.cube(view.other), view.offer[1].face), faces
    ).items():
        table.drag(key, "tray 1", f"ask {face + 1}")
    for kind, spot in zip(
        KINDS, line((STAGE.right - 136, STAGE.bottom - 66), len(KINDS), (53, 0)), strict=True
    ):
        key = table.put(f"wish {kind}", art.Resource(kind), spot.at, scale=CARD_SCALE, stock=True)
        table.drag(key, "tray 1", f"ask {RESOURCES[kind]}")
