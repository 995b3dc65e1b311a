"""The gatherer between his piles, the rows above and below, and the villages down one side."""

from collections.abc import Iterator

from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import Box, shifted, toward
from tabletop.table.looks import Badge, Button, Mat, Slot, Tag, Tone
from tabletop.table.theme import GOLD, MARGIN, PLAY, SHADE, Colour
from tabletop.table.zones import heap, line

from . import art
from .rules import (
    CALLS,
    COMMANDS,
    GOODS,
    HIDDEN,
    NAMES,
    PILE,
    PLACES,
    TURNS,
    UNKNOWN,
    WISHES,
    Phase,
    View,
    counted,
    favoured,
    heading,
    met,
)

CENTRE = (632, PLAY.y)
PILE_REACH = 152
VILLAGES = Box(1012, PLAY.top + 12, 252, PLAY.height - 24).rows(PLACES, 10)
HAND = Box(MARGIN + 4, 298, 224, 282).grid(2, 2, 6)
RECENT = Box(MARGIN, 126, 232, 164)
ROWS = Box(316, 58, 682, 58), Box(316, 590, 682, 58)  # the rival's, and mine
# Side by side, all that a choice needs lies above the trays, or between them.
VILLAGES_ABOVE_TRAYS = [cell for left in (10, 1018) for cell in Box(left, 122, 252, 278).rows(PLACES // 2, 4)]
ROWS_BETWEEN_TRAYS = Box(404, 58, 524, 58), Box(404, 590, 524, 58)
RECENT_UNDER_TRAY, HAND_UNDER_TRAY = Box(MARGIN, 414, 232, 236), Box(1046, 412, 196, 244).grid(2, 2, 6)
LAID, DECIDED = (330, PLAY.y), (934, PLAY.y)  # midway between the seats' commands, and their choices
SMALL_CARD, APART = 0.9, 76
OBEYS = "He obeys both commands, and then offers the pile that he faces."
NUMBERED = "The secret number that says which village is a player's own."


def lay_out(table: Table, view: View) -> None:
    table.felt = art.FELT
    table.scene(art.Meadow(), PLAY.centre)
    table.scene(art.Clearing(), CENTRE)
    table.duel_plates([_wishes_met(view, seat) for seat in (0, 1)])
    table.recent(RECENT_UNDER_TRAY if table.trays else RECENT)
    _villages(table, view)
    _piles(table, view)
    table.put("gatherer", art.Gatherer(), CENTRE, 90 * view.facing, tip=OBEYS)
    for seat, row, side in zip(
        (table.rival, table.me), ROWS_BETWEEN_TRAYS if table.trays else ROWS, (-1, 1), strict=True
    ):
        _row(table, view, seat, row)
        _laid(table, view, seat, side)
    if table.trays:
        for command, cell in zip(COMMANDS, HAND_UNDER_TRAY, strict=True):
            table.put(f"crib {command}", art.COMMANDS[command], cell.centre, scale=0.84)
    else:
        _hand(table, view)
    if view.phase is Phase.CHOOSE and table.moves:
        _offer(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    me = tray.me
    if me >= len(view.homes):
        tray.note("You have no village yet.")
        return
    tray.put(_home(view, me, "Your village", tray.colour(me)))
    if view.phase is Phase.COMMAND:
        tray.prompt("shout a command")
        for command in COMMANDS:
            pile = NAMES[GOODS[heading(view.facing, command)]]
            tray.offer(f"{CALLS[command]}: {pile}, if they say stay put", command)
        if view.commands[me]:
            tray.note(f"You have laid “{CALLS[view.commands[me]]}”.")
    elif view.phase is Phase.CHOOSE:
        good = GOODS[view.facing]
        tray.prompt(f"he faces the {NAMES[good]}")
        tray.offer(f"Take: {'your next wish' if good == _next_wish(view, me) else 'not needed now'}", "take")
        tray.offer("Pass: take nothing", "pass")
        if view.choices[me]:
            tray.note(f"You will {view.choices[me]}.")
        elif view.piles[view.facing] == 1:
            tray.note("The last one ends the match.")


def glossary() -> Iterator[Entry]:
    for command in COMMANDS:
        text = f"Alone, it takes him from the ore to the {NAMES[GOODS[heading(0, command)]]}."
        text = text if TURNS[command] else "Only your rival's command moves him."
        yield Entry("Commands", CALLS[command], art.COMMANDS[command], text)
    for good, name in NAMES.items():
        yield Entry("Tokens", name.title(), art.GOODS[good], f"Its pile begins with {PILE}.")
    yield Entry("Pieces", "Gatherer", art.Gatherer(), OBEYS)
    yield Entry(
        "Pieces", "Village", art.Village(1, "owwh"), "Its four wishes must be met from left to right."
    )
    yield Entry("Pieces", "Number", art.Number(1), NUMBERED)


def _wishes_met(view: View, seat: int) -> str:
    if seat >= len(view.homes) or view.homes[seat] == UNKNOWN:
        return f"?/{WISHES}"
    return f"{met(view.villages[view.homes[seat]], view.rows[seat])}/{WISHES}"


def _villages(table: Table, view: View) -> None:
    for place, cell in enumerate(VILLAGES_ABOVE_TRAYS if table.trays else VILLAGES):
        table.scene(Slot(art.Village.size, "home"), cell.centre)
        if place < len(view.villages):
            tip = f"Wishes for {', then '.join(NAMES[good] for good in view.villages[place])}."
            dim = view.phase is Phase.END and place not in view.homes
            table.put(f"village {place}", _village(table, view, place), cell.centre, tip=tip, dim=dim)


def _village(table: Table, view: View, place: int) -> art.Village:
    """A known village is ticked off. Any other says how far a row would have got, were it that seat's."""
    village = view.villages[place]
    if place in view.homes:
        seat = view.homes.index(place)
        secret = seat == view.seat and {UNKNOWN, place}.issuperset(view.homes)
        whose = "Your village" if secret else f"{table.name(seat)}'s"
        return _home(view, seat, whose, table.colour(seat))
    if view.phase is Phase.END:
        note = "Nobody lives here"
    elif view.seat is None:
        made = [f"{table.name(seat)[:10]} {met(village, view.rows[seat])}" for seat in table.seats]
        note = f"Met: {', '.join(made)}"
    else:
        note = f"If {table.name(table.rival)}'s: {met(village, view.rows[table.rival])} of {WISHES} met"
    return art.Village(place + 1, village, note=note)


def _home(view: View, seat: int, whose: str, colour: Colour) -> art.Village:
    village = view.villages[view.homes[seat]]
    done = met(village, view.rows[seat])
    over = view.phase is Phase.END or done == WISHES
    state = f"{done} of {WISHES} met" if over else f"{NAMES[village[done]]} next"
    return art.Village(view.homes[seat] + 1, village, f"{whose}: {state}", colour, done)


def _piles(table: Table, view: View) -> None:
    for pile, good in enumerate(GOODS):
        at, left = toward(CENTRE, 180 + 90 * pile, PILE_REACH), view.piles[pile]
        lit = pile == view.facing and view.phase in (Phase.CHOOSE, Phase.GATHER)
        table.put(f"mat {good}", art.Pile(good, lit), at, tip=_priority(table, view) if left == 1 else "")
        table.spread(f"pile {good}", [art.GOODS[good]] * left, heap(shifted(at, 0, -6), left, 20), scale=0.7)
        name = NAMES[good].title()
        tag = Tag(f"Last {NAMES[good]}!", ink=GOLD) if left == 1 else Tag(f"{name} {left}")
        table.put(f"count {good}", tag, shifted(at, 0, 56))


def _priority(table: Table, view: View) -> str:
    first = favoured(view.rows)
    if first is None:
        return "The rows are level, so nobody may take a last token."
    return f"{table.name(first)} has the shorter row, and gets a last token that both take."


def _row(table: Table, view: View, seat: int, box: Box) -> None:
    """A seat's number card and takings. The tokens that count stand out to whoever knows the village."""
    row, home = view.rows[seat], view.homes[seat] if seat < len(view.homes) else None
    table.scene(Mat(box.size, fill=SHADE), box.centre)
    if table.trays:
        table.put(f"owner {seat}", Badge(seat, 30), (box.right + 20, box.y), tip=f"{table.name(seat)}'s row.")
    if home is not None:
        look = art.NUMBER_BACK if home == UNKNOWN else art.Number(home + 1)
        table.put(
            f"number {seat}", look, (box.left - 32, box.y), scale=0.42, origin=f"plate {seat}", tip=NUMBERED
        )
    if not row:
        table.label(f"{table.name(seat)}'s row: tokens count from the left", box.centre)
        return
    counts = range(0) if home in (None, UNKNOWN) else counted(view.villages[view.homes[seat]], row)
    step = min(48, (box.width - 60) / len(row))
    for index, (spot, good) in enumerate(
        zip(line((box.left + 32, box.y), len(row), (step, 0)), row, strict=True)
    ):
        wasted = view.phase is Phase.END and index not in counts
        table.put(f"row {seat}:{index}", art.GOODS[good], spot.at, zone=f"row {seat}", dim=wasted)
        if index in counts:
            table.put(
                f"tick {seat}:{index}", Tag("", "check_bold", GOLD, art.BARK, 9), shifted(spot.at, 8, 17)
            )
    if 1 in view.piles and favoured(view.rows) == seat:
        tag = Tag("Shorter row: wins a last token", "star", ink=GOLD)
        table.put("priority", tag, (box.right - 124, box.y + (46 if seat == table.rival else -46)))


def _laid(table: Table, view: View, seat: int, side: int) -> None:
    """A seat's command on the left of the clearing, and its take or pass on the right.

    Side by side, both lie on the seat's own side.
    """
    at, decided = shifted(LAID, 0, side * APART), shifted(DECIDED, 0, side * APART)
    if table.trays:
        at, decided = (table.own_side(seat, (LAID[0], y)) for y in (192, 330))
    command, choice = view.commands[seat], view.choices[seat]
    table.put(f"slot {seat}", Slot(icon="bullhorn", text="Command"), at, scale=SMALL_CARD)
    if command:
        scale = SMALL_CARD * (1.12 if table.cue == f"obey {seat}" else 1)
        look = art.BACK if command == HIDDEN else art.COMMANDS[command]
        table.put(f"command {seat}", look, at, scale=scale, origin=f"plate {seat}")
    if choice:
        look = art.CHOICE_BACK if choice == HIDDEN else art.CHOICES[choice]
        table.put(f"choice {seat}", look, decided, scale=SMALL_CARD, origin=f"plate {seat}")
    elif not (view.phase is Phase.CHOOSE and table.moves and seat == table.me):
        table.put(f"undecided {seat}", Slot(icon="basket", text="Take or pass"), decided, scale=SMALL_CARD)


def _hand(table: Table, view: View) -> None:
    for command, cell in zip(COMMANDS, HAND, strict=True):
        table.scene(Slot(), cell.centre, scale=0.96)
        if command == view.commands[table.me]:
            continue
        ends = [
            f"“{CALLS[reply]}”: {NAMES[GOODS[heading(view.facing, command, reply)]]}" for reply in COMMANDS
        ]
        tip = (
            "\n".join([f"If {table.name(table.rival)} shouts…", *ends]) if view.phase is Phase.COMMAND else ""
        )
        key = table.put(f"hand {command}", art.COMMANDS[command], cell.centre, scale=0.96, tip=tip)
        for target in (f"slot {table.me}", "gatherer"):
            table.drag(key, target, command)
        table.refuse(key, "That place is your rival's. Yours is below it.", f"slot {table.rival}")
        if view.phase is Phase.CHOOSE:
            table.refuse(key, "He has turned already. Take a token, or pass.")
    if view.phase is Phase.COMMAND and table.moves:
        table.prompt(f"drag a command to the gatherer. You need {NAMES[_next_wish(view, view.actor)]} next.")


def _next_wish(view: View, seat: int) -> str:
    village = view.villages[view.homes[seat]]
    return village[met(village, view.rows[seat])]


def _offer(table: Table, view: View) -> None:
    good, left = GOODS[view.facing], view.piles[view.facing]
    wanted = good == _next_wish(view, view.actor)
    take = Button(
        "Take", "your next wish" if wanted else "not needed now", tone=Tone.MAIN if wanted else Tone.PLAIN
    )
    leave = Button("Pass", "take nothing", tone=Tone.PLAIN if wanted else Tone.MAIN)
    table.buttons(shifted(DECIDED, -4, APART), [(take, "take"), (leave, "pass")], upright=True)
    table.focus = f"button {'Take' if wanted else 'Pass'}"
    if wanted and left > 2:  # with fewer, taking it could end the match too soon
        table.doubt("pass", f"Your village wishes for {NAMES[good]} next, and there is enough for both.")
    warning = " The last one ends the match." if left == 1 else ""
    table.prompt(f"he faces the {NAMES[good]}. Take one, or pass?{warning}")
