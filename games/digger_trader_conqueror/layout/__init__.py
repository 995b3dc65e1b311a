"""The table of Digger, Trader, Conqueror: the chart and seats at the left, and the stage at the right."""

from math import atan2, degrees, dist

from tabletop.engine.words import count
from tabletop.table import Table, TakeBack
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box, Point, between, shifted
from tabletop.table.looks import Button, IconButton, Label, Note, Panel, Tag, Tone
from tabletop.table.theme import CREAM, GOLD, INK, PLAY, SMALL, fade
from tabletop.table.zones import line

from .. import art
from ..rules import SCORING
from ..rules.cargo import KINDS, RESOURCES, Cargo, cargo_words, set_points
from ..rules.equipment import BARE, DRILL, NAMES, NONE, cube_words, haul, lacking, tile_words
from ..rules.planets import PLANET_IDS, PLANET_POINTS, PLANETS, SLOTS, Planet
from ..rules.view import THREAT, Phase, View
from . import stage
from .glossary import glossary

__all__ = ["glossary", "lay_out"]

CHART = Box(10, PLAY.top + 6, 596, 396)
SEATS = Box(12, CHART.bottom + 4, 592, PLAY.bottom - CHART.bottom - 8)
BRIDGE = Box(-200, CHART.bottom + 1, PLAY.width + 400, 400)
SEAT_ROW = 41.5
ACTIONS = (1199, SEATS.y)
PLAN_ICONS = {"dig": "pickaxe", "trade": "cart", "conquer": "flag_variant"}
PRIMER_ROUNDS = 2  # after these, the last moves take the place of how to win
PRIMER = f"{SCORING} Dig for cards, trade them for tiles, and carry a planet’s tiles to conquer it."


def lay_out(table: Table, view: View) -> None:
    table.scene(art.Stars(), TABLE.centre)
    table.scene(Panel(stage.STAGE.size, "#0a0d22e0", fade(art.BEAM, 0.3), 16), stage.STAGE.centre)
    table.scene(Panel(BRIDGE.size, "#1c2138f0", fade(art.BEAM, 0.3), 0), BRIDGE.centre)
    _chart(table, view)
    _seats(table, view)
    if view.phase is Phase.COUNT:
        _count(table, view)
    elif view.round and view.reports[view.places[table.me]] and view.hands[table.me]:
        stage.lay_stage(table, view)
    else:
        stage.lay_veil(table, view)
    stage.lay_ship(table, view)
    _aside(table, view)
    if table.moves:
        _controls(table, view)
    if sound := {"attack": "drum", "threat": "drum", "hit": "pop", "conquest": "chime"}.get(table.cue):
        table.sound(sound)


def _berths(planets: int) -> tuple[list[Point], float]:
    """Where each planet is, along a winding lane, and how large they are drawn."""
    lanes = {6: (3, 3), 8: (3, 2, 3), 10: (3, 4, 3), 12: (4, 4, 4)}[planets]
    places = []
    for number, (lane, length) in enumerate(zip(CHART.rows(len(lanes)), lanes, strict=True)):
        width = CHART.width / max(lanes)
        cells = Box.around(lane.centre, (width * length, lane.height)).columns(length)
        sway = 12 if planets == 6 else 3
        places += [shifted(c.centre, 0, sway * (-1) ** n) for n, c in enumerate(cells)][
            :: -1 if number % 2 else 1
        ]
    return places, 1.3 if planets == 6 else 1.0


def _chart(table: Table, view: View) -> None:
    places, scale = _berths(len(view.owners))
    width, height = art.Berth.size

    def within(planet: int, point: Point) -> Point:
        return shifted(places[planet], (point[0] - width / 2) * scale, (point[1] - height / 2) * scale)

    for number, at in enumerate(places):
        berth = _berth(view, number)
        key = table.put(f"planet {number}", berth, at, scale=scale, tip=_notes(table, view, number))
        # The name is apart from the berth, whose halo would blur its letters.
        name = Label(PLANETS[number], 15, CREAM, TITLE, (76, 22), "left")
        table.scene(name, within(number, (108, 11)), scale=scale)
        table.click(key, f"course {PLANET_IDS[number]}")
    for seat, place in enumerate(view.places):
        crew = [other for other, there in enumerate(view.places) if there == place]
        at = within(place, (86 + crew.index(seat) * min(26, 44 / max(1, len(crew) - 1)), 44))
        if view.plans[seat] in PLANET_IDS:
            goal = within(PLANET_IDS.index(view.plans[seat]), art.Berth.ORB)
            angle = degrees(atan2(goal[1] - at[1], goal[0] - at[0]))
            table.put(
                f"course {seat}", art.Course(seat, round(dist(at, goal)) - 40), between(at, goal, 0.5), angle
            )
        key = table.put(
            f"ship {seat}", art.Rocket(seat), at, scale=0.9 * scale, tip=f"{table.name(seat)}’s ship"
        )
        if seat == view.actor:
            for number in range(len(places)):
                table.drag(key, f"planet {number}", f"course {PLANET_IDS[number]}")
            table.refuse(key, "You are already there.", f"planet {place}")


def _berth(view: View, number: int) -> art.Berth:
    report, owner = view.reports[number], view.owners[number]
    if not report:
        return art.Berth(number, owner)
    planet, here = report.planet, view.seat is not None and view.places[view.seat] == number
    needs = planet.needs + (NONE,) * (2 + view.conquests[number] - len(planet.needs))
    return art.Berth(number, owner, view.round - report.round, needs, planet.market, planet.coins, here)


def _notes(table: Table, view: View, number: int) -> str:
    report, owner = view.reports[number], view.owners[number]
    held = "" if owner == NONE else f" {table.name(owner)} owns it."
    held += f" A scanner that lands here sees {PLANETS[(number + 1) % len(view.owners)]}."
    if not report:
        return f"Nothing is known of {PLANETS[number]}. Fly there, or bargain for a report.{held}"
    age, added = view.round - report.round, 2 + view.conquests[number] - len(report.planet.needs)
    seen = f" Seen {count(age, 'round')} ago." if age else ""
    since = f" It has since been fortified with {count(added, 'more tile')}." if added else ""
    return " ".join(report.planet.survey(PLANETS[number])) + held + seen + since


def _seats(table: Table, view: View) -> None:
    first = max(0, view.round - 1) % view.players
    for rank, spot in enumerate(line((SEATS.left, SEATS.top + 20), view.players, (0, SEAT_ROW))):
        _seat(table, view, (first + rank) % view.players, spot.at)


def _aside(table: Table, view: View) -> None:
    """In the room that the seats leave: how to win, or the last moves unless the stage has them."""
    rest = Box(SEATS.left, SEATS.top + SEAT_ROW * view.players + 3, SEATS.width, 0)
    height = SEATS.bottom - rest.top
    if view.players == 2 and view.round > PRIMER_ROUNDS and "recent" not in table.pieces:
        table.recent(Box(rest.left, rest.top, rest.width, height))
    elif view.players < 4:
        table.put(
            "scoring",
            Note((rest.width, min(height, 92)), "How to win", PRIMER),
            (rest.x, rest.top + min(height, 92) / 2),
        )
    elif view.players == 4:
        table.put(
            "scoring",
            Label(SCORING, SMALL - 1, box=(rest.width, height)),
            (rest.x, rest.top + height / 2),
            tip=PRIMER,
        )


def _seat(table: Table, view: View, seat: int, left: Point) -> None:
    hand, glimpse, name = view.hands[seat], view.cubes[seat], table.name(seat)
    planets, sets = view.owners.count(seat), set_points(hand) if hand else 0
    unseen = not hand and view.held[seat] >= len(KINDS)
    score = f"{PLANET_POINTS * planets + sets}{'+' * unseen}"
    parts = f"{PLANET_POINTS * planets} points for {count(planets, 'planet')}, and "
    parts += "more for any sets among cards that you cannot see." if unseen else f"{sets} for sets of cards."
    plate = table.plate(seat, shifted(left, 93), score, size=(186, 39), tip=parts)
    held = f"{name} holds {cargo_words(hand) if hand else count(view.held[seat], 'resource card')}."
    held += "" if hand else " Sets among them will add to the score at the end."
    table.put(f"held {seat}", Tag(str(view.held[seat]), "cards"), shifted(left, 216), tip=held)
    if tag := _doing(view, seat):
        tip = (
            f"What {name} has announced. Players act from the top row down, and the rows move up each round."
        )
        table.put(f"plan {seat}", tag, shifted(left, 298), tip=tip)
    age = view.round - glimpse.round if glimpse else 0
    tip = (
        f"{name}’s cube carries {cube_words(glimpse.cube)}."
        if glimpse
        else "You see a cube only on your own planet."
    )
    tip += f" Seen {count(age, 'round')} ago." * (age > 0)
    table.put(
        f"cube {seat}", art.CubeStrip(glimpse.cube if glimpse else None, age), shifted(left, 458), tip=tip
    )
    threat = f"Demand to see {name}’s planet, “or I come for you”. It is free, and neither of you is bound."
    for verb, icon, tip in (
        ("threaten", "bullhorn", threat),
        ("offer", "swap_horizontal", f"Offer {name} an exchange."),
    ):
        if f"{verb} {seat}" in table.moves:
            table.button(IconButton(icon, fade(GOLD, 0.3)), shifted(left, 572), f"{verb} {seat}", tip=tip)
    if view.phase is Phase.ANNOUNCE and seat != view.actor:
        why = "You have made your bargain this round." if view.asked else f"{name} is on your own planet."
        for kind in KINDS:
            table.refuse(f"hold {kind}", why, plate)


def _doing(view: View, seat: int) -> Tag | None:
    plan = view.plans[seat]
    if view.phase is Phase.BARGAIN and seat == view.turn:
        return Tag("threatens" if view.gift == THREAT else "bargains", "bullhorn", GOLD, INK, SMALL - 1)
    if not plan:
        return None
    words, icon = (plan, PLAN_ICONS[plan]) if plan in PLAN_ICONS else (plan.title(), "rocket_launch")
    return Tag(words, icon, GOLD, INK) if seat == view.turn else Tag(words, icon, "#39435c")


def _controls(table: Table, view: View) -> None:
    table.prompt(_instruction(table, view))
    quiet = Tone.QUIET
    match view.phase:
        case Phase.ANNOUNCE:
            _announcements(table, view)
        case Phase.COURSE:
            _buttons(table, (Button("Never mind", tone=quiet), TakeBack("move")))
        case Phase.BARGAIN:
            _buttons(table, (Button("Report"), "report"), (Button("Refuse", tone=quiet), "refuse"))
        case Phase.TAKE if "take nothing" in table.moves:
            _buttons(table, (Button("Go on"), "take nothing"))
        case Phase.TRADE:
            _buttons(table, (Button("Done", tone=quiet if table.drags else Tone.MAIN), "done"))
            if not view.bought and any(move.startswith("buy") for move in table.moves):
                table.doubt("done", "You have bought nothing, and this was your action for the round.")
        case Phase.OFFER:
            _buttons(table, (Button("Propose"), "propose"), (Button("Withdraw", tone=quiet), "withdraw"))
        case Phase.ANSWER:
            _buttons(table, (Button("Accept"), "accept"), (Button("Decline", tone=quiet), "decline"))
            if "accept" not in table.moves:
                table.refuse("button Accept", "You do not hold what is asked.")
        case Phase.MEET:
            _buttons(
                table, (Button("Fight", tone=Tone.BOLD), "fight"), (Button("Peace", tone=Tone.PLAIN), "peace")
            )
        case Phase.SPOILS:
            cards = haul(view.cube(view.actor), view.cube(view.loser), view.held[view.loser])
            _buttons(table, (Button("Loot", count(cards, "card")), "loot"))
            if not cards and table.moves[1:]:
                table.doubt("loot", "You would get no card. You could click one of their tiles, to wreck it.")


def _buttons(table: Table, *choices: tuple[Button, str | TakeBack]) -> None:
    table.buttons(
        ACTIONS, [(Button(b.text, b.note, tone=b.tone, width=136), act) for b, act in choices], True
    )


def _announcements(table: Table, view: View) -> None:
    here = view.places[view.actor]
    missing = tile_words(lacking(view.cube(view.actor), view.planet(here).needs))
    unfit = "It is already yours." if view.owners[here] == view.actor else f"Your cube lacks: {missing}."
    wares = _affordable(view.planet(here), view.hand(view.actor))
    _doubt_trade(table, view, wares)
    flips = "2 to 4" if DRILL in view.cube(view.actor) else "1 to 3"
    choices = (
        ("dig", f"Turn up {flips} cards, by chance, and take any one face-up card.", "This heap is dug out."),
        (
            "trade",
            f"Buy tiles, or offer an exchange to a ship here. You can pay for: {tile_words(wares)}.",
            "",
        ),
        ("move", "Fly to any other planet.", ""),
        ("conquer", f"Claim this planet, for {PLANET_POINTS} points. One of your tiles stays on it.", unfit),
    )
    for (verb, tip, why), spot in zip(choices, line(shifted(ACTIONS, 0, -75), 4, (0, 50)), strict=True):
        look = Button(verb.title(), icon=PLAN_ICONS.get(verb, "rocket_launch"), width=136)
        key = table.button(look, spot.at, verb, "" if verb in table.moves else why, tip)
        if key in table.clicks and (not table.focus or verb == "conquer"):
            table.focus = key
    table.click(f"ship {view.actor}", "move")  # after the button, which is the one for a hint to ring


def _affordable(planet: Planet, hand: Cargo) -> list[int]:
    return [
        tile
        for slot, tile in enumerate(planet.market)
        if any(hand[coin] >= planet.price(slot, coin) for coin in planet.coins)
    ]


def _doubt_trade(table: Table, view: View, wares: list[int]) -> None:
    """A ship that has announced a course here lands before this seat acts."""
    seat, here = view.actor, view.places[view.actor]
    if wares:
        return
    planet = view.planet(here)
    poor = f"You can pay for no tile here: the cheapest costs {stage.prices(planet, SLOTS[-1])}."
    staying = [s for s, place in enumerate(view.places) if place == here and view.plans[s] not in PLANET_IDS]
    if staying == [seat] and PLANET_IDS[here] not in view.plans:
        table.doubt("trade", f"{poor} No ship will be here to exchange with.")
    elif not view.held[seat] and view.cube(seat) == BARE:
        table.doubt("trade", f"{poor} You have nothing to offer in an exchange.")


def _instruction(table: Table, view: View) -> str:
    verbs, asker = {move.split()[0] for move in table.moves}, table.name(view.turn)
    match view.phase:
        case Phase.ANNOUNCE if "bargain" in verbs:
            return "announce an action. Or first drag a card to a rival, to ask to see their planet."
        case Phase.BARGAIN if view.gift == THREAT:
            return f"{asker} demands a report of your planet, “or I come for you”."
        case Phase.BARGAIN:
            return f"{asker} offers 1 {RESOURCES[view.gift]} for a report of your planet."
        case Phase.TAKE if "take nothing" in table.moves:
            return "the heap was dug out before your turn came."
        case Phase.TRADE if "buy" in verbs:
            return "drag a tile from the market onto a face of your cube. You pay the ringed price."
        case Phase.TRADE if view.bought:
            return "that is all that you can pay for. Press Done."
        case Phase.TRADE:
            return "you can pay for no tile here. " + (
                "Offer an exchange, or press Done." if "offer" in verbs else "Press Done."
            )
        case Phase.FIT:
            return f"drag the {NAMES[view.loose[0][1]]} onto a face of your cube."
        case Phase.MEET:
            return f"will you fight {table.name(view.loser)}?"
        case Phase.SPOILS:
            return "you won. Loot their hold" + (
                ", or click a tile to wreck it." if "wreck" in verbs else "."
            )
    return {
        Phase.ANNOUNCE: "announce your action for this round.",
        Phase.COURSE: "click the planet to fly to, or drag your ship there.",
        Phase.TAKE: "drag one face-up card into your hold.",
        Phase.OFFER: "drag what you give, and what you ask, onto the two trays.",
        Phase.ANSWER: f"will you make this exchange with {asker}?",
        Phase.ATTACH: "give up a tile: drag it to the top right. Rivals will need one too.",
    }[view.phase]


def _count(table: Table, view: View) -> None:
    figures = []
    for seat in range(view.players):
        planets, sets = view.owners.count(seat), set_points(view.hand(seat))
        figures.append([f"{planets} × {PLANET_POINTS}", sets, planets * PLANET_POINTS + sets])
    table.score_sheet("The count", ["Planets", "Sets of cards", "Total"], figures, stage.STAGE.centre)
