"""The diners round the table, a goblet at each place, and a note of everyone's habits."""

from collections.abc import Iterator

from tabletop.engine import who
from tabletop.engine.words import count, listed
from tabletop.table import Entry, Table, Tray
from tabletop.table.fonts import LEADING, wrap
from tabletop.table.geometry import Box, Point, between, shifted
from tabletop.table.looks import SMALL_PLATE, Button, Note, Stamp, Tag, Tone
from tabletop.table.theme import GAP, GOLD, INK, PLAY, SMALL, darker
from tabletop.table.zones import ring

from . import art
from .rules import EMPTY, HIDDEN, POISON, WINE, Phase, View

CENTRE = (512, PLAY.y)
CLOTH = (720, 500)
PLATES = Box.around(CENTRE, (836, 556))
GOBLETS = Box.around(shifted(CENTRE, 0, -10), (524, 326))
ROOM_FOR_FRUIT = 5  # seats
BOTTLE_REACH = 104
NOTES = Box(1032, 58, 232, 460)
NOTE_MARGINS = (28, 48)  # what a note keeps for its edges and its title
BUTTONS = (1148, 584)
HOST = Tag("Host", "bottle_wine", GOLD, INK, 12)
HOST_TIP = "The host pours in secret, may not swap, and drinks last."


def lay_out(table: Table, view: View) -> None:
    table.felt = art.FELT
    table.scene(art.Floor(), PLAY.centre)
    table.scene(art.Cloth(CLOTH), shifted(CENTRE, 0, 6))
    table.scene(art.Candles(), shifted(CENTRE, 0, -8), scale=0.92)
    first = 270 if table.trays and len(table.seats) == 2 else 180  # two alone sit on their own sides
    places, plates = (
        {seat: spot.at for seat, spot in zip(table.seats, ring(box, len(table.seats), first), strict=True)}
        for box in (GOBLETS, PLATES)
    )
    if len(places) <= ROOM_FOR_FRUIT:
        for spot in ring(GOBLETS.moved(0, 22), len(places), first + 180 / len(places)):
            table.scene(art.Platter(), spot.at)
    for seat, at in plates.items():
        table.scene(art.Place(seat), shifted(places[seat], 0, 45))
        score = view.wins[seat] if view.goal > 1 else ""
        table.plate(seat, at, score, _standing(table, view, seat), not view.alive[seat], SMALL_PLATE)
        if seat == view.host:
            table.put(
                "host",
                HOST,
                shifted(at, -52 if at[0] < CENTRE[0] - 1 else 52, 26 if at[1] < CENTRE[1] else -26),
                tip=HOST_TIP,
            )
    for seat in view.diners:
        _goblet(table, view, seat, places[seat])
    _notes(table, view)
    if view.phase is Phase.POUR:
        _pour(table, view)
    elif table.moves:
        _choose(table, view)
    if table.cue == "won" and view.goal > 1 and view.goal not in view.wins:
        table.score_sheet(f"First to {view.goal}", ["Dinners won"], [[wins] for wins in view.wins], CENTRE)


def lay_tray(tray: Tray, view: View) -> None:
    if tray.me != view.host:
        tray.prompt("drink, or swap")
        tray.offer("Drink, and find out now", "drink")
        for seat in view.diners:
            tray.offer(f"Swap with {who(seat)}", f"swap {seat}")
        if not tray.actions:
            tray.note("Only the host knows what was poured.")
        return
    tray.prompt(f"fill {_next_goblet(view)}")
    for drink in (WINE, POISON):
        tray.put(art.Bottle(drink), drink.title(), f"pour {drink}")
        holders = [seat for seat in view.diners if view.poured[view.holding[seat]] == drink]
        if holders:
            tray.note(
                f"{drink.title()}: {listed('you' if seat == tray.me else who(seat) for seat in holders)}"
            )


def glossary() -> Iterator[Entry]:
    yield Entry(
        "Goblets",
        "Covered",
        art.Goblet(HIDDEN, covered=True),
        "It can still be swapped. Only the host knows what it holds.",
    )
    yield Entry(
        "Goblets", "Wine", art.Goblet(WINE, covered=False), "Whoever drinks it stays for the next course."
    )
    yield Entry(
        "Goblets", "Poison", art.Goblet(POISON, covered=False), "Whoever drinks it is out of this dinner."
    )
    yield Entry("Marks", "Host", HOST, HOST_TIP)


def _standing(table: Table, view: View, seat: int) -> str:
    if not view.alive[seat]:
        return "poisoned"
    if table.result:
        return ""
    if view.drunk[seat]:
        return "drank wine"
    partner = dict(view.choices).get(seat, seat)
    return "" if partner == seat else "swapped"


def _key(view: View, seat: int) -> str:
    """A goblet keeps its key through the swaps, which everyone can follow."""
    return f"goblet {view.holding[seat]}"


def _goblet(table: Table, view: View, seat: int, at: Point) -> None:
    goblet = view.holding[seat]
    drink = view.poured[goblet]
    look = art.Goblet(drink, covered=drink != EMPTY and not view.drunk[seat])
    tip = f"Poured for {table.name(goblet)}." if drink else ""
    if table.cue == f"lift {seat}" or (table.cue == "toast" and look.covered):
        table.put(_key(view, seat), look, shifted(at, 0, -14), -12, scale=1.15)
    else:
        table.put(_key(view, seat), look, at, tip=tip)
    if table.cue == f"fate {seat}":
        verdict = Stamp("Wine" if drink == WINE else "POISON!", darker(art.DRINKS[drink][0], 0.25), 24)
        table.put("verdict", verdict, between(at, CENTRE, 0.62), -7)
        if drink == POISON:
            table.shake()


def _notes(table: Table, view: View) -> None:
    title, text = _habits(table, view)
    lines = wrap(text, SMALL, NOTES.width - NOTE_MARGINS[0])
    height = NOTE_MARGINS[1] + len(lines) * SMALL * LEADING
    table.put("habits", Note((NOTES.width, height), title, text), shifted(NOTES.at(0.5, 0), 0, height / 2))
    table.recent(Box(NOTES.left, NOTES.top + height + GAP, NOTES.width, NOTES.height - height - GAP))


def _habits(table: Table, view: View) -> tuple[str, str]:
    """What the host has poured before, for a guest; what the guests have done before, for the host."""
    host = table.name(view.host)
    if view.phase is Phase.POUR:
        lines = [line for guest in view.diners[:-1] if (line := _record(table, view, guest))]
        rule = f"{host} pours {_measure(view)}. Every guest may then drink, or swap with anyone."
        return ("The guests so far", "\n".join(lines)) if lines else ("The last alive wins", rule)
    hosted = [course.poured for course in view.past if course.host == view.host]
    if not hosted:
        return "The host so far", f"{host} has not hosted before, and pours {_measure(view)}."
    own = [poured[view.host] for poured in hosted]
    served = [drink for poured in hosted for seat, drink in enumerate(poured) if seat != view.host]
    kept, given = (f"{drinks.count(WINE)} wine, {drinks.count(POISON)} poison" for drinks in (own, served))
    return "The host so far", f"Own goblet: {kept}\nGuests: {given}"


def _measure(view: View) -> str:
    if not view.rationed:
        return "at least one of each"
    return "poison into " + ("one goblet" if view.most_poison == 1 else f"1 to {view.most_poison} goblets")


def _record(table: Table, view: View, guest: int) -> str:
    drank = [partner == guest for course in view.past for seat, partner in course.choices if seat == guest]
    tally = f"{count(drank.count(True), 'drink')}, {count(drank.count(False), 'swap')}"
    return f"{table.name(guest)}: {tally}" if drank else ""


def _next_served(view: View) -> int:
    return next((seat for seat in view.diners if not view.poured[seat]), view.host)


def _next_goblet(view: View) -> str:
    seat = _next_served(view)
    return "your own goblet" if seat == view.host else f"{who(seat)}'s goblet"


def _pour(table: Table, view: View) -> None:
    seat = _next_served(view)
    choices = []
    for drink, side, tone in ((WINE, -1, Tone.BOLD), (POISON, 1, Tone.QUIET)):
        move, other = f"pour {drink}", POISON if drink == WINE else WINE
        at = shifted(CENTRE, side * BOTTLE_REACH)
        key = table.put(
            drink, art.Bottle(drink), at, scale=0.9, dim=bool(table.moves) and move not in table.moves
        )
        table.drag(key, _key(view, seat), move)
        why = f"There must be one of each, so your own goblet gets the {other}."
        if drink == POISON and view.rationed:
            why = f"Half of the goblets at most may hold poison: {view.most_poison} of {len(view.diners)}."
        if move not in table.moves:
            table.refuse(key, why)
        choices.append((Button(f"Pour {drink}", icon=art.DRINKS[drink][1], tone=tone, width=216), move, why))
    if not table.moves:
        return
    for number, (button, move, why) in enumerate(choices):
        table.button(button, shifted(BUTTONS, 0, 54 * number - 27), move, why)
    for diner in view.diners:
        if diner != seat:
            table.refuse("", "Pour clockwise, and your own goblet last.", _key(view, diner))
    table.prompt(f"drag a bottle to {_next_goblet(view)}. Only you will know.")


def _choose(table: Table, view: View) -> None:
    guest = view.actor
    mine = _key(view, guest)
    for seat in view.diners:
        if seat != guest:
            table.drag(mine, _key(view, seat), f"swap {seat}")
            if view.drunk[seat]:
                table.refuse(mine, f"{who(seat)} has drunk that one already.", _key(view, seat))
            table.refuse(_key(view, seat), "Drag your own goblet onto the one that you want.")
    table.drag(mine, f"plate {guest}", "drink")
    table.button(Button("Drink", "keep it, and find out now", "glass_wine", width=232), BUTTONS, "drink")
    table.prompt("drink, or drag your goblet onto another to swap.")
