"""The table of Stained Glass: aims and tools above, the pool in the middle, and a wall of windows below.

Every window is full size and keeps its place, because people who share the screen play without a hand-off.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tabletop.engine.words import count, signed
from tabletop.table import Entry, Grid, Table, TakeBack, Tray
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Badge, Button, Label, Mat, Note, Tag, Tone
from tabletop.table.theme import CREAM, HEADING, MARGIN, PLAY
from tabletop.table.zones import column, line, row

from . import art
from .rules import SHIFTS, State
from .rules.aims import AIMS, line_names, secret_pips, tally
from .rules.dice import COLOURS, NAMES, NO_DIE, SHADES, colour_of, die_of
from .rules.patterns import FREE, PATTERNS
from .rules.position import SETS
from .rules.tools import FIRST_COST, TOOLS
from .rules.view import DRAWN, HIDDEN, LINES, ROUNDS, Phase, View
from .rules.window import HEIGHT, SIZE, WIDTH, Waiver, each

CARDS = Box(MARGIN, PLAY.top + 8, PLAY.width - 2 * MARGIN, art.CARD[1]).columns(2 * DRAWN, 10)
TRACK = Box(MARGIN, CARDS[0].bottom + 10, *art.Track.size)
TRAY = Box(TRACK.right + 12, TRACK.top, 520, 76)
BAG = (TRAY.right + 42, TRAY.y)
RECENT = Box(PLAY.right - MARGIN - 268, TRACK.top, 268, TRACK.height)
CONTROLS = (TRAY.x, TRAY.bottom + 32)
QUEUE = (RECENT.left - 88, CONTROLS[1] + 10)
WINDOWS_Y = TRACK.bottom + 10 + art.Arch.size[1] / 2
SILL_Y = PLAY.bottom - 27
DIE_STEP, TRACK_SCALE, TOKEN_SCALE = 56, 0.62, 0.5
CHOOSING = (
    "A coloured cell takes only that colour, and a cell with pips only that number. "
    "A harder pattern pays more tokens, which buy the use of the three tools. "
    "The three pale cards are the aims that everyone scores."
)
SETTING = (
    "Start at the edge. Each later die touches another, at a side or a corner, and meets its cell’s demand."
    "\n \nDice that share a side must differ in colour and in number."
)
TOOLING = "One tool a turn. It costs 1 token the first time that anyone uses it, and then 2."
SCORING = (
    "The three aims.\nThe pips of your secret colour.\n+1 for each token left.\n−1 for each empty cell."
    "\n \nThe figure on a name plate is that player’s aims so far."
)


def lay_out(table: Table, view: View) -> None:
    table.scene(art.Wall(), TABLE.centre)
    if view.phase is Phase.COUNT:
        _wall(table, view)
        _count(table, view)
        return
    _aims(table, view)
    _tools(table, view)
    table.recent(RECENT)
    if view.phase in (Phase.SETUP, Phase.PATTERN):
        _patterns(table, view)
        return
    _wall(table, view)
    _track(table, view)
    _pool(table, view)
    _queue(table, view)
    if table.moves:
        _controls(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    if tray.me < len(view.colours):
        tray.put(_opened(view, tray.me))
    tray.note("Each pip on a die of your secret colour scores a point. Every move is made on the table.")


def glossary() -> Iterator[Entry]:
    yield Entry("Pieces", "Die", art.GlassDie(die_of(0, 4)), "It has one of five colours, and a number.")
    yield Entry("Pieces", "Colour cell", art.Pane(3, FREE), "It takes only a die of its colour.")
    yield Entry("Pieces", "Number cell", art.Pane(FREE, 2), "It takes only a die with its number.")
    yield Entry("Pieces", "Token", art.TOKEN, "It pays for a tool, or is worth a point at the end.")
    yield Entry(
        "Pieces", "Secret colour", art.Secret(0, "Red"), "Each pip on your dice of this colour scores."
    )
    for name, aim in AIMS.items():
        yield Entry("Aims", aim.title, art.AimCard(name, ()), f"{aim.text}: {count(aim.points, 'point')}.")
    for name, tool in TOOLS.items():
        yield Entry("Tools", tool.title, art.ToolCard(name, FIRST_COST), f"{tool.text}.")


def _opened(view: View, seat: int) -> art.Secret:
    colour = view.colours[seat]
    so_far = count(secret_pips(view.windows[seat], colour), "pip") if seat < len(view.windows) else "is yours"
    return art.Secret(colour, f"{COLOURS[colour].title()}\n{so_far}")


def _aims(table: Table, view: View) -> None:
    for aim, box in zip(view.aims, CARDS, strict=False):
        seats = table.seats if len(view.windows) == view.players else []
        scores = tuple((seat, AIMS[aim].score(view.windows[seat])) for seat in seats)
        tip = f"{AIMS[aim].text} scores {AIMS[aim].points}. Along the foot are each player’s points so far."
        table.put(f"aim {aim}", art.AimCard(aim, scores), box.centre, tip=tip)


def _tools(table: Table, view: View) -> None:
    # Whether a tool can be used depends on nothing secret, so any state that fits the view will say.
    state = State.imagine(view, Random(0)) if table.moves and view.phase is Phase.TURN else None
    for tool, paid, box in zip(view.tools, view.paid, CARDS[DRAWN:], strict=False):
        look = art.ToolCard(tool, view.cost(tool), tool == view.tool)
        key = table.put(f"tool {tool}", look, box.centre, tip=TOOLING)
        table.click(key, f"use {tool}")
        if state and (why := state.hindrance(tool)):
            table.refuse(key, why)
        spots = line((box.left + 18, box.bottom - 13), paid, (min(14, 90 / max(1, paid)), 0))
        table.spread(f"paid {tool}", [art.TOKEN] * paid, spots, scale=0.4)


def _patterns(table: Table, view: View) -> None:
    seat = len(view.windows) - (not view.offers and bool(view.windows))
    title = Label(f"A pattern for {table.name(seat)}", HEADING, CREAM, TITLE, (TRAY.width, 40))
    table.put("choosing", title, shifted(TRAY.centre, 0, -6))
    table.plate(seat, shifted(CONTROLS, -62, -12), size=SMALL_PLATE)
    _secret(table, view, seat, shifted(CONTROLS, 88, -12))
    table.put("advice", Note(TRACK.size, "Choosing a pattern", CHOOSING), TRACK.centre)
    names = view.offers or tuple(window.pattern for window in view.windows[-1:])
    for name, spot in zip(names, row((PLAY.x, WINDOWS_Y), 4 if view.offers else 1, art.BAY), strict=False):
        table.click(table.put(f"design {name}", art.Design(name), spot.at), f"pattern {name}")
        tokens = PATTERNS[name].difficulty
        table.put(
            f"pays {name}", Tag(f"Difficulty {tokens}: {tokens} tokens", "hammer"), (spot.at[0], SILL_Y)
        )
    table.prompt("choose a pattern for your window.")


def _secret(table: Table, view: View, seat: int, at: Point) -> None:
    colour = view.colours[seat] if seat < len(view.colours) else HIDDEN
    key = f"secret {seat}"
    if view.seat is None and not table.trays:
        table.peek(key, seat)
    if colour == HIDDEN:
        look = art.Secret(None, f"Hold to peek ({seat + 1})" if key in table.peeks else "Secret colour")
    else:
        look = _opened(view, seat)
    table.put(key, look, at, tip="Each pip on a die of the secret colour scores a point.")


def _bays(view: View) -> list[Point]:
    """The places along the wall. Three windows leave the last for a note, and two leave both ends."""
    return [spot.at for spot in row((PLAY.x, WINDOWS_Y), 4, art.BAY)][view.players == 2 :]


def _wall(table: Table, view: View) -> None:
    for seat in table.seats:
        _window(table, view, seat)
    size = (250, 200)
    if view.players < 4:
        table.put("setting", Note(size, "Setting a die", SETTING), shifted(_bays(view)[-1], 0, 40))
    if view.players == 2:
        table.put("scoring", Note(size, "The count", SCORING), shifted(_bays(view)[0], -art.BAY, 40))


def _grid(table: Table, view: View, seat: int) -> Grid:
    frame = Box.around(_bays(view)[table.seats.index(seat)], art.Arch.size)
    return Grid(f"window {seat}", art.Arch.GRID.moved(frame.left, frame.top), WIDTH, HEIGHT)


def _window(table: Table, view: View, seat: int) -> None:
    window, centre = view.windows[seat], _bays(view)[table.seats.index(seat)]
    pattern, frame = PATTERNS[window.pattern], Box.around(centre, art.Arch.size)
    table.put(f"arch {seat}", art.Arch(SIZE - window.empty, view.queue[:1] == (seat,)), centre)
    grid = _grid(table, view, seat)
    grid.put(table, map(art.Pane, pattern.colours, pattern.shades, (die != NO_DIE for die in window.dice)))
    for cell in each(window.filled):
        key = table.put(f"die {seat} {cell}", art.GlassDie(window.dice[cell]), grid.cells[cell].centre)
        if view.phase is Phase.MOVE and seat == view.actor:
            _offer_shift(table, view, key, cell)
    tokens = view.tokens[seat]
    spots = row((centre[0], grid.box.top - 17), tokens, 25)
    table.spread(
        f"tokens {seat}",
        [art.TOKEN] * tokens,
        spots,
        scale=TOKEN_SCALE,
        tip=f"{count(tokens, 'token')} for tools. Each one that is kept scores a point.",
    )
    score = sum(AIMS[aim].score(window) for aim in view.aims)
    if view.phase is Phase.COUNT:
        score = sum(tally(window, view.aims, view.colours[seat], tokens)[: view.counted])
    plate = table.plate(seat, (frame.left + SMALL_PLATE[0] / 2, SILL_Y), score, size=SMALL_PLATE)
    if view.phase is not Phase.COUNT:
        table.pieces[plate] = replace(table.pieces[plate], tip=_outlook(view, seat, score))
    _secret(table, view, seat, (frame.right - art.Secret.size[0] / 2, SILL_Y))


def _outlook(view: View, seat: int, aims: int) -> str:
    """What a seat's window would count for now, as far as the viewer knows."""
    window, colour, tokens = view.windows[seat], view.colours[seat], view.tokens[seat]
    pips = 0 if colour == HIDDEN else secret_pips(window, colour)
    lines = [
        f"The plate shows only the aims: {aims}",
        f"Secret colour: {'?' if colour == HIDDEN else signed(pips)}",
        f"Tokens left: {signed(tokens)}",
        f"Empty cells: {signed(-window.empty)}",
        f"Total now: {signed(aims + pips + tokens - window.empty)}" + " + ?" * (colour == HIDDEN),
    ]
    return "\n".join(lines)


def _queue(table: Table, view: View) -> None:
    """Who is still to play in this round."""
    if view.queue:
        tip = "The turns left in this round, from the present one. They go round the table, and then back."
        table.label("Turns to come", shifted(QUEUE, 0, -24), tip=tip)
        badges = [Badge(seat, 18) for seat in view.queue]
        table.spread("queue", badges, row(QUEUE, len(badges), 19), tip=tip)


def _track(table: Table, view: View) -> None:
    look = art.Track(view.round, ROUNDS)
    table.put("track", look, TRACK.centre, tip="The dice left over from each round. Two tools use them.")
    for number, (dice, box) in enumerate(zip(view.track, look.columns(), strict=False)):
        spots = column((TRACK.left + box.x, TRACK.top + 88), len(dice), 32, 46)
        for key, die in zip(
            table.spread(f"track {number}", map(art.GlassDie, dice), spots, scale=TRACK_SCALE),
            dice,
            strict=True,
        ):
            table.click(key, f"swap {NAMES[die]}")


def _pool(table: Table, view: View) -> None:
    table.put("tray", Mat(TRAY.size, fill="#00000055"), TRAY.centre)
    table.put("bag", art.Bag(), BAG, tip=f"{count(sum(view.bag), 'die', 'dice')} in the bag")
    spots = row(TRAY.centre, 2 * view.players + 1, DIE_STEP)
    for slot, die in enumerate(view.pool):
        if die == NO_DIE:
            continue
        key = table.put(
            f"pool {slot}", art.GlassDie(die), spots[slot].at, origin="bag", rolled=table.cue == "roll"
        )
        table.click(key, f"take {NAMES[die]}")
        if view.phase is Phase.TURN and view.drafted:
            table.refuse(key, "You have already taken a die this turn.")
        elif view.phase is Phase.TURN:
            _offer_set(table, view, key, die, Waiver.NONE)
        elif view.phase is Phase.TAKE and key not in table.clicks:
            table.refuse(key, "It fits no cell that is clear of your other dice.")
    if view.held != NO_DIE:
        look = art.GlassDie(view.held, blank=view.phase is Phase.SHADE and view.tool == "crucible")
        at = spots[view.slot].at if view.phase is Phase.SHADE else CONTROLS
        key = table.put("held", look, at, scale=1.1, origin="bag", rolled=view.tool == "kiln")
        if view.phase is Phase.SET:
            _offer_set(table, view, key, view.held, TOOLS[view.tool].waiver)


def _offer_set(table: Table, view: View, key: str, die: int, waiver: Waiver) -> None:
    if not table.moves:
        return
    window, grid = view.windows[view.actor], _grid(table, view, view.actor)
    grid.offer(table, key, SETS[die].__getitem__, lambda cell: window.refusal(die, cell, waiver))
    for seat in range(view.players):
        if seat != view.actor:
            table.refuse(key, f"That is {table.name(seat)}’s window.", f"arch {seat}")
    if key not in table.drags:
        rule = "It must touch a die, suit its cell, and differ in colour and number from those beside it."
        table.refuse(key, f"A {NAMES[die]} fits nowhere in your window. {rule}")


def _offer_shift(table: Table, view: View, key: str, start: int) -> None:
    window = view.windows[view.actor]
    rest, waiver = window.lifted(start), TOOLS[view.tool].waiver

    def why_not(goal: int) -> str:
        if goal == start or SHIFTS[start][goal] in table.moves:
            return ""
        return rest.refusal(window.dice[start], goal, waiver) or "No second die could then move."

    _grid(table, view, view.actor).offer(table, key, SHIFTS[start].__getitem__, why_not)
    if key not in table.drags:
        table.refuse(
            key,
            "This die has just moved."
            if start == view.moved
            else f"The {TOOLS[view.tool].title} cannot move this die.",
        )


def _controls(table: Table, view: View) -> None:
    table.prompt(_instruction(table, view))
    if view.phase is Phase.TURN:
        stuck = not any(move.startswith("set") for move in table.moves)
        look = Button(
            "End turn" if view.drafted or view.tool else "Pass",
            tone=Tone.MAIN if stuck else Tone.QUIET,
            key="E",
        )
        ending = table.button(look, CONTROLS, "pass")
        if not (stuck or view.drafted):
            table.doubt("pass", "A die still fits your window, and each empty cell costs a point at the end.")
        table.focus = ending if stuck else next(iter(table.drags))
    elif view.phase is Phase.SHADE:
        shades = [shade for shade in range(SHADES) if f"shade {shade + 1}" in table.moves]
        for shade, spot in zip(shades, row(CONTROLS, len(shades), DIE_STEP), strict=True):
            key = table.put(f"shade {shade}", art.Choice(die_of(colour_of(view.held), shade)), spot.at)
            table.click(key, f"shade {shade + 1}")
    elif "stop" in table.moves:
        table.button(Button("One is enough"), CONTROLS, "stop")
    elif view.phase in (Phase.TAKE, Phase.MOVE) and view.moved is None:
        table.button(Button("Put the tool back", tone=Tone.QUIET), CONTROLS, TakeBack(f"use {view.tool}"))


def _instruction(table: Table, view: View) -> str:
    verbs = {move.split()[0] for move in table.moves}
    match view.phase:
        case Phase.TAKE:
            return f"pick a die from the pool for the {TOOLS[view.tool].title}."
        case Phase.SHADE:
            return "pick the die’s new number."
        case Phase.SWAP:
            return "pick the die on the round track to trade it for."
        case Phase.SET:
            return "drag the die into your window."
        case Phase.MOVE:
            return f"drag {'a' if view.moved is None else 'a second'} die of your window to a new cell."
    if "set" in verbs:
        return "drag a die into your window" + (", or click a tool." if "use" in verbs else ".")
    if view.drafted:
        return "use a tool, or end your turn."
    return "no die fits your window. " + ("Use a tool, or pass." if "use" in verbs else "You must pass.")


def _count(table: Table, view: View) -> None:
    """The sheet fills in a line at a time, above the windows that it counts."""
    figures = []
    for window, colour, tokens in zip(view.windows, view.colours, view.tokens, strict=True):
        lines = tally(window, view.aims, colour, tokens)[: view.counted]
        figures.append(
            [*map(signed, lines), *[""] * (LINES - view.counted), signed(sum(lines)).removeprefix("+")]
        )
    table.score_sheet("The count", [*line_names(view.aims), "Total"], figures, (PLAY.x, PLAY.top + 136))
