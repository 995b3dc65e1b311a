"""The gesture for each move, the reason for each refusal, and the prompt."""

from tabletop.engine import parse
from tabletop.engine.words import count
from tabletop.table import TRAYS, Draft, Table
from tabletop.table.geometry import Point, shifted
from tabletop.table.looks import Button, Slot, Tone
from tabletop.table.theme import PLAY
from tabletop.table.workers import offer_site

from ..art import pieces
from ..rules import NOBODY, Season, View, why_not_work
from ..rules.board import ACTIONS, HOURS, YEARS, job
from ..rules.cards import CARDS, SLUGS, WINE_WORDS, WINES, deck_of
from ..rules.estate import BUILDINGS, HAND_LIMIT, LEAST, ROOM, Estate
from ..rules.tasks import DECK_WORDS, DECKS, ORDER, VINE, Do, Task
from ..rules.work import RECIPES, deck_for, may_begin, why_not_build, why_not_fill, why_not_plant, wine_value
from .estates import BOARD, CELLARS, RACKS, RECIPE_WORDS

_PLACES = {VINE: "the Tool shed, in summer", ORDER: "the Depot, in winter"}


def buttons_at(table: Table) -> Point:
    return (TRAYS[1].left if table.trays else PLAY.right) - 92, (BOARD.bottom + PLAY.bottom) / 2


def offer_moves(table: Table, view: View) -> None:
    estate = view.estates[view.actor]
    if view.tasks:
        _task(table, view, estate, view.tasks[0])
    elif view.season is Season.SPRING:
        for number in range(len(HOURS)):
            table.click(f"hour {number}", f"rise {number + 1}")
            if number + 1 in view.hours:
                table.refuse(f"hour {number}", "This hour is taken.")
        table.prompt("pick an hour to rise, at the left. Earlier acts first; later gets a gift.")
    else:
        _placement(table, view, estate)
    table.focus = next((key for key in (*table.drags, *table.clicks) if not key.startswith("rival")), "")


def _placement(table: Table, view: View, estate: Estate) -> None:
    crew = [key for key in table.pieces if key.startswith(("worker ", "foreman"))]
    for name in ACTIONS:
        why = why_not_work(estate, name, view.season, view.players, view.at(name))
        if (
            view.seat is None
            and ACTIONS[name].season == view.season
            and may_begin(estate, ACTIONS[name].tasks)
        ):
            why = ""  # the open table cannot tell whether the cards would do
        moves = {key: f"{key.split()[0]} {name}" for key in reversed(crew)}
        site = "plot cart" if name == "cart" else f"site {name}"
        offer_site(table, site, moves, why or "It is full. Only a foreman, in the hat, may still come.")
        if legal := [move for move in moves.values() if move in table.moves]:
            table.click(site, legal[0])  # the foreman goes only if no other can
    for number, card in enumerate(estate.hand):
        place = (
            _PLACES.get(deck_of(card))
            or f"the {ACTIONS[DECKS[deck_of(card)]].title}, in {DECKS[deck_of(card)]}"
        )
        table.refuse(f"card {number}", f"To play this, first send a worker to {place}.")
    for name in BUILDINGS:
        if name not in estate.buildings:
            table.refuse(f"plot {name}", "To build this, first send a worker to the Builder, in summer.")
    summer = view.season is Season.SUMMER
    note = f"keep {estate.hands_free} for winter" if summer else "end your year"
    table.button(Button("Pass", note, tone=Tone.QUIET, width=164), buttons_at(table), "pass")
    if not summer:
        idle = count(estate.hands_free, "worker")
        table.doubt("pass", f"You still have {idle} to place this year, and Odd jobs always pays a coin.")
    if view.called or view.year == YEARS:
        for move in ("worker train", "foreman train"):
            table.doubt(move, "This is the last year, so a new worker would never start.")
    table.prompt(
        f"click a {view.season} building, or drag a worker there"
        + (". Or pass until winter." if summer else ".")
    )


def _task(table: Table, view: View, estate: Estate, task: Task) -> None:
    for number, card in enumerate(estate.hand if deck_for(task) is not None else ()):
        _card(table, estate, task, f"card {number}", card)
    if task.do is Do.PICK:
        choices = [(Button(f"{deck.title()} visitor", width=150), f"pick {deck}") for deck in DECKS[2:]]
        table.buttons(buttons_at(table), choices, upright=True)
    elif task.do is Do.DISCARD:
        table.put("discards", Slot((110, 130), "delete_outline", "Discard"), buttons_at(table))
        for number, card in enumerate(estate.hand):
            table.drag(f"card {number}", "discards", f"discard {SLUGS[card]}")
    elif task.do is Do.BUILD:
        for name in BUILDINGS:
            table.click(f"plot {name}", f"build {name}")
            if why := why_not_build(estate, name, task.n):
                table.refuse(f"plot {name}", why)
    elif task.do is Do.MAKE:
        _winemaking(table, estate, task)
    for move in map(parse, table.moves):
        if move.verb in ("harvest", "sell") and move.words[0] not in WINES:
            table.click(f"field {move.numbers[0] - 1}", move.text)
        elif move.verb in ("sell", "give", "pour"):
            table.click(f"{'wine' if move.verb == 'pour' else 'grape'} {' '.join(move.words)}", move.text)
        elif move.verb == "uproot":
            field = move.numbers[0] - 1
            for number, vine in enumerate(estate.fields[field]):
                table.click(f"vines {view.actor} {field}:{number}", f"uproot {SLUGS[vine]} {field + 1}")
    if "done" in table.moves and "blend" not in table.draft:
        at = shifted(buttons_at(table), 0, 42 * ("tray" in table.pieces))
        wasted = bool(table.moves[1:]) and _unbegun(view)
        tone = Tone.QUIET if table.moves[1:] else Tone.MAIN
        table.button(Button("Do nothing" if wasted else "Done", tone=tone, width=164), at, "done")
        if wasted:
            table.doubt("done", "Your worker has done nothing here, and is spent for the year.")
    table.prompt(_instruction(table, view, task))


def _unbegun(view: View) -> bool:
    """Whether all the work of the worker who was just placed is still to do."""
    if view.guest != NOBODY or not view.placed:
        return False
    action = view.placed[-1].action
    return view.tasks == job(action, view.players, view.at(action) - 1)


def _card(table: Table, estate: Estate, task: Task, key: str, card: int) -> None:
    deck = deck_of(card)
    if deck != deck_for(task):
        table.refuse(key, f"This is not the time for this {DECK_WORDS[deck]}.")
    elif deck == VINE:
        reasons = [why_not_plant(estate, card, field, task.n) for field in range(len(ROOM))]
        for field, why in enumerate(reasons):
            table.drag(key, f"field {field}", f"plant {SLUGS[card]} {field + 1}")
            if why:
                table.refuse(key, why, f"field {field}")
        if all(reasons):
            table.refuse(key, reasons[-1])
    else:
        verb, icon = ("fill", "truck") if deck == ORDER else ("host", "door_open")
        if "tray" not in table.pieces:
            table.put(
                "tray",
                Slot((164, 78), icon, "Deliver" if deck == ORDER else "Welcome"),
                shifted(buttons_at(table), 0, -28),
            )
        table.drag(key, "tray", f"{verb} {SLUGS[card]}")
        if key not in table.drags:
            why = (
                why_not_fill(estate, card)
                if deck == ORDER
                else f"You can do neither thing that the {CARDS[card].name} offers."
            )
            table.refuse(key, why)


def _winemaking(table: Table, estate: Estate, task: Task) -> None:
    """Grapes are dragged to a rack of the cellar. Those for a blend wait in the draft until it is whole."""
    blend, waiting = table.draft.get("blend"), str(table.draft.get("grapes", "")).split(",")
    waiting = [key for key in waiting if key]
    for move in (move for move in map(parse, table.moves) if move.verb == "make"):
        kind = WINES.index(move.words[0])
        grapes = [
            f"grape {WINES[colour]} {value}"
            for colour, value in zip(RECIPES[kind], move.numbers, strict=True)
        ]
        rest, rack = [key for key in grapes if key not in waiting], f"wine rack {kind}"
        if blend not in (None, kind) or len(rest) != len(grapes) - len(waiting):
            continue
        for key in rest:
            more = Draft({"blend": kind, "grapes": ",".join(sorted([*waiting, key]))})
            table.drag(key, rack, more if rest[1:] else move.text)
        if len(rest) == 1:
            value = wine_value(estate, kind, move.numbers, task.n)
            cell = CELLARS[estate.cap][kind].cells(RACKS[2 + kind].centre)[value - 1]
            table.preview(rest[0], rack, pieces.Bottle(kind, value), cell.centre)
    for kind, recipe in enumerate(RECIPE_WORDS):
        reachable = estate.cap >= LEAST[kind]
        table.refuse("", recipe + " It must have a free place, too." * reachable, f"wine rack {kind}")
    if blend is not None:
        cells = CELLARS[estate.cap][int(blend)].cells(RACKS[2 + int(blend)].centre)
        for key, cell in zip(waiting, cells, strict=False):
            piece = table.pieces.pop(key)
            table.put(
                key, piece.look, cell.centre, zone="vat", tip="This grape waits for the rest of its blend."
            )
        table.button(
            Button("Start again", tone=Tone.QUIET, width=164),
            buttons_at(table),
            Draft({"blend": None, "grapes": None}),
        )


def _instruction(table: Table, view: View, task: Task) -> str:
    if table.moves == ("done",):
        return "you have nothing more to do this with. Press Done."
    if "blend" in table.draft:
        return f"drag another grape to the {WINE_WORDS[int(table.draft['blend'])]} rack."
    left = next((n for n, later in enumerate(view.tasks) if later != task), len(view.tasks))
    times = f" (up to {left})" if left > 1 else ""
    return {
        Do.PICK: "draw a visitor, for next summer or for the winter.",
        Do.PLANT: f"drag a vine from your hand to a field{times}.",
        Do.BUILD: "click a building of your estate to build it.",
        Do.SELL: "click grapes to sell them, or an empty field to sell it for good.",
        Do.SELL_MORE: "click more grapes to sell them, or press Done.",
        Do.HARVEST: f"click a field to harvest it{times}.",
        Do.MAKE: f"drag a grape down to a wine rack. You may make {count(left, 'wine')}.",
        Do.FILL: "drag an order with all its wines ticked to the space at the right.",
        Do.HOST: f"drag a {view.season} visitor from your hand to the space at the right.",
        Do.CHOOSE: "choose one of the visitor’s two offers.",
        Do.DISCARD: f"discard {count(left, 'card')}"
        + (f", to keep {HAND_LIMIT}." if view.season is Season.REST else "."),
        Do.GIVE_GRAPE: "click the grape to give.",
        Do.GIVE_WINE: "click the wine to give.",
        Do.UPROOT: "click the vine to dig up.",
    }[task.do]
