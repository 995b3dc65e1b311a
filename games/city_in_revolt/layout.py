"""The city plan on the left; on the right, each side's clues and pieces, and what it may do."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine import who
from tabletop.table import Entry, Table, TakeBack, Tray
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Button, Die, Known, Label, Panel, Slot, Stamp, Tag, Tone
from tabletop.table.pen import Look
from tabletop.table.theme import CREAM, GOLD, PLAY, SMALL
from tabletop.table.zones import column, line, row

from . import art
from .rules import (
    AGITATORS,
    HIDDEN,
    IMPERIAL,
    NOWHERE,
    RADICAL,
    SPARK,
    Attack,
    Phase,
    View,
    dice,
    spark_chance,
    suspects,
)
from .rules.city import AXES, BLANK, DISTRICTS, LAND, fitting, members, name, raidable

MAP = Box(14, PLAY.top + 10, *art.MAP)
RECENT = Box(MAP.left + 12, MAP.top + 12, 228, 266)
STANDINGS = Box(MAP.right - 240, MAP.top + 16, 226, 132)
TRAY = Box(MAP.right - 240, MAP.top + 156, 226, 120)
SIDE = (1124, PLAY.y)  # the middle of the right-hand column
PLATE_REACH, PIECES_REACH, CLUES_REACH = 270, 214, 130
CLUE_SCALE, CLUE_STEP = 0.84, 94
ON_TILE = 0.8


def _at(district: int) -> Point:
    return shifted(art.place(district), MAP.left, MAP.top)


def lay_out(table: Table, view: View) -> None:
    table.felt = art.FELT
    table.scene(art.Plan(), MAP.centre)
    table.scene(Panel(RECENT.size, art.SLATE_BOARD), RECENT.centre)
    table.recent(RECENT)
    _districts(table, view)
    _standings(table, view)
    _dice(table, view)
    for seat, side in ((table.rival, -1), (table.me, 1)):
        score = view.captures if seat == IMPERIAL else view.revolts.bit_count()
        note = "" if table.result else "the Imperial" if seat == IMPERIAL else "the Radical"
        table.plate(seat, shifted(SIDE, 0, side * PLATE_REACH), score, note, size=(276, 58))
        _clues(table, view, seat, shifted(SIDE, 0, side * CLUES_REACH))
        (_imperial if seat == IMPERIAL else _radical)(table, view, shifted(SIDE, 0, side * PIECES_REACH))
    if table.moves:
        _ask(table, view)
    else:
        _drama(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    """A tray lies over part of the map, or over clues, so it says what they would show."""
    me, pick = tray.me, view.picks[tray.me]
    if tray.moves and view.phase is Phase.AGITATE:
        _choose_target(tray, view)
    elif tray.moves and view.phase is Phase.SUSPECT:
        _choose_suspect(tray, view)
    elif pick == NOWHERE:
        tray.note(f"You have no {'target' if me == RADICAL else 'suspect'} yet.")
    else:
        prompts = {Phase.ATTACK: "soldier or spy?", Phase.STRIKE: "strike, or withdraw?"}
        tray.prompt(prompts.get(view.phase, "turn up a clue"))
        for axis, symbol in enumerate(DISTRICTS[pick] if view.phase not in prompts else ()):
            leaves = f"leaves {_leaves(view, axis)}" if me == RADICAL else "hidden"
            tray.put(art.CLUES[symbol], "shown" if view.clues[me][axis] else leaves, f"show {symbol}")
        tray.offer(f"Keep quiet: 2 dice, {spark_chance(2):.0%} for a 6", "done")
        tray.offer("Raid: free, and all clues turn up", "raid")
        tray.offer(f"Infiltrate: {_spy_cost(view)}", "infiltrate")
        tray.offer("Strike: spends the spy", "strike")
        tray.offer("Withdraw: keeps the spy", "withdraw")
        tray.offer("Another district", TakeBack(f"{'agitate' if me == RADICAL else 'suspect'} {name(pick)}"))
        if me == IMPERIAL:
            tray.note(f"Your suspect, the {name(pick)}, {_prospect(view)}.")
        else:
            exposed = raidable(view.revolts, view.soldiers) >> pick & 1
            tray.note(f"The {name(pick)} is {'open to' if exposed else 'safe from'} raids.")
    if shown := ", ".join(filter(None, view.clues[1 - me])):
        tray.note(f"{who(1 - me)} shows: {shown}.")


def glossary() -> Iterator[Entry]:
    for kind, symbols in zip(art.AXIS_NAMES, AXES, strict=True):
        for symbol in symbols:
            text = f"A {kind.lower()}. It fits {len(DISTRICTS) // len(symbols)} districts."
            yield Entry("Clues", symbol.title(), art.CLUES[symbol], text)
    yield Entry("Districts", "Lit", art.District(1, lit=True), "It fits the clues that are face up.")
    yield Entry(
        "Districts", "Hatched", art.District(1, cut_off=True), "No soldier can reach it, but a spy can."
    )
    yield Entry(
        "Districts",
        "In revolt",
        art.District(1, burning=True),
        "It counts for the Radical, and bars soldiers.",
    )
    yield Entry(
        "Pieces",
        "Agitator",
        art.AGITATOR,
        f"One goes out each night. Capturing all {AGITATORS} wins.",
    )
    yield Entry(
        "Pieces", "Soldier", art.SOLDIER, "It raids for free along open streets, and is lost if cut off."
    )
    yield Entry("Pieces", "Spy", art.SPY, "It goes anywhere, and is spent when it strikes.")
    yield Entry("Pieces", "Suspect", art.MARKER, "It marks the Imperial's secret guess.")


def _choose_target(tray: Tray, view: View) -> None:
    """Every district, with a column for each land."""
    tray.prompt("agitate where?")
    tray.columns, open_ = len(AXES[LAND]), raidable(view.revolts, view.soldiers)
    for abreast in zip(*(members(fitting(("", "", land))) for land in AXES[LAND]), strict=True):
        for district in abreast:
            tray.put(art.Signs(district, not open_ >> district & 1), "", f"agitate {name(district)}")
    if view.calm & ~open_:
        tray.note("Hatched: safe from raids.")


def _choose_suspect(tray: Tray, view: View) -> None:
    tray.prompt("pick your suspect")
    choices = suspects(view.opening, view.revolts, view.spies, view.soldiers)
    far = choices & ~raidable(view.revolts, view.soldiers)
    for district in members(choices):
        words = " ".join(symbol for symbol in DISTRICTS[district] if symbol not in view.opening)
        tray.offer(words.capitalize() + "*" * (far >> district & 1), f"suspect {name(district)}")
    tray.offer("Pass", "pass")
    if far:
        tray.note("* Only a spy can get there.")


def _leaves(view: View, axis: int) -> int:
    """How many districts would fit if the Radical turned up one more clue."""
    own = DISTRICTS[view.picks[RADICAL]]
    clues = tuple(own[n] if n == axis else clue for n, clue in enumerate(view.clues[RADICAL]))
    return (fitting(clues) & view.calm).bit_count()


def _spy_cost(view: View) -> str:
    return "spends a spy" if dice(view.opening) == 3 else "trade a clue, then decide"


def _prospect(view: View) -> str:
    left = fitting(view.clues[RADICAL]) & view.calm
    fits = left >> view.picks[IMPERIAL] & 1
    return f"is one of {left.bit_count()} that still fit" if fits else "no longer fits the clues"


def _districts(table: Table, view: View) -> None:
    clues, open_ = view.clues[RADICAL], raidable(view.revolts, view.soldiers)
    fits = fitting(clues) if clues != BLANK else 0
    for district in range(len(DISTRICTS)):
        burning, lit = bool(view.revolts >> district & 1), bool(fits >> district & 1)
        cut_off = not open_ >> district & 1
        state = "in revolt" if burning else "out of the soldiers' reach" if cut_off else "open to a raid"
        look = art.District(district, lit and not burning, bool(fits) and not lit, cut_off, burning)
        table.put(f"district {district}", look, _at(district), tip=f"The {name(district)}: {state}.")


def _standings(table: Table, view: View) -> None:
    revolts = view.revolts.bit_count()
    banners = (
        art.Banner(art.RADICAL_RED, "fire", f"Revolts: {revolts} of {view.goal}", revolts, view.goal),
        art.Banner(
            art.IMPERIAL_BLUE, "crown", f"Captures: {view.captures} of {AGITATORS}", view.captures, AGITATORS
        ),
    )
    for seat, (banner, cell) in enumerate(zip(banners, STANDINGS.rows(2), strict=True)):
        table.put(f"banner {seat}", banner, cell.centre)


def _dice(table: Table, view: View) -> None:
    table.scene(Panel(TRAY.size, art.EMBER, art.SEPIA), TRAY.centre)
    thrown = 0 if view.opening == BLANK else dice(view.opening)
    words = f"{thrown} dice: {spark_chance(thrown):.0%} for a 6" if thrown else "Any 6 starts a revolt"
    table.put("odds", Label(words, SMALL, CREAM, BOLD), TRAY.at(0.5, 0.84))
    for index, spot in enumerate(row(TRAY.at(0.5, 0.38), 3, 68)):
        table.scene(Slot((56, 58), "dice_6"), spot.at)
        if index < thrown:
            face = view.rolls[index] if index < len(view.rolls) else 0
            look = Die(face, GOLD if face == SPARK else CREAM)
            table.put(f"die {index}", look, spot.at, rolled=bool(face))


def _clues(table: Table, view: View, seat: int, centre: Point) -> None:
    pick = view.picks[seat]
    for axis, spot in enumerate(row(centre, len(BLANK), CLUE_STEP)):
        table.put(f"slot {seat} {axis}", Slot(text=art.AXIS_NAMES[axis]), spot.at, scale=0.86)
        if pick == NOWHERE:
            continue
        shown = view.clues[seat][axis]
        look: Look = art.CLUES[shown] if shown else art.BACKS[seat]
        if pick >= 0 and not shown:
            look = Known(art.CLUES[DISTRICTS[pick][axis]], art.BACKS[seat])
        key = table.put(f"clue {seat} {axis}", look, spot.at, scale=CLUE_SCALE, origin=f"plate {seat}")
        if seat == view.actor and pick >= 0 and not shown:
            table.click(key, f"show {DISTRICTS[pick][axis]}")


def _on(district: int, side: int) -> Point:
    """Pieces stand on a district's top corners, clear of its symbols."""
    return shifted(_at(district), side * 50, -34)


def _radical(table: Table, view: View, centre: Point) -> None:
    target, caught = view.picks[RADICAL], table.cue == "capture"
    out = target != NOWHERE and not caught
    home = AGITATORS - view.captures - out
    spots = line(shifted(centre, -116), home, (40, 0))
    keys = table.spread("agitators", [art.AGITATOR] * home, spots, scale=ON_TILE, tip="An agitator.")
    table.label("Agitators", shifted(centre, 98))
    cells = line(shifted(STANDINGS.at(0, 0.5), 59, 36), view.captures, (21, 0))
    table.spread("gaol", [art.AGITATOR] * view.captures, cells, scale=0.45, tip="A captured agitator.")
    if out:
        at = _on(target, -1) if target >= 0 else shifted(centre, 24, -3)
        table.put("agitator", art.AGITATOR, at, scale=ON_TILE, tip="Tonight's agitator.", dim=target < 0)
    if view.phase is Phase.AGITATE:
        _offer_districts(table, view, keys, "agitate")
    elif view.phase is Phase.CLUES and view.opening == BLANK:
        _offer_change(table, "agitator", "agitate", target, view.calm)


def _imperial(table: Table, view: View, centre: Point) -> None:
    suspect = view.picks[IMPERIAL]
    struck = view.attack is Attack.SPY and "" not in view.clues[IMPERIAL]
    probing = view.attack is Attack.SPY and not struck
    home = view.spies - probing
    spots = line(shifted(centre, -116), home, (34, 0))
    for key in table.spread(
        "spies", [art.SPY] * home, spots, scale=ON_TILE, tip="A spy: goes anywhere, once."
    ):
        if suspect >= 0:
            table.drag(key, f"district {suspect}", "infiltrate")
    table.label("Spies" if view.spies else "No spies left", shifted(centre, 28 if view.spies else -70))
    if struck or probing:
        at = _on(suspect, 1) if suspect >= 0 else shifted(centre, 76)
        table.put("spy", art.SPY, at, scale=ON_TILE, tip="Tonight's spy.")
    barracks = view.soldiers - (view.march != NOWHERE)
    spots = line(shifted(art.PALACE, MAP.left - 24, MAP.top + 108), barracks, (48, 0))
    for key in table.spread(
        "barracks", [art.SOLDIER] * barracks, spots, tip="A soldier: raids along the streets."
    ):
        if suspect >= 0:
            table.drag(key, f"district {suspect}", "raid")
    if view.march != NOWHERE:
        table.put("soldier", art.SOLDIER, _on(view.march, 1), scale=ON_TILE)
    relieved = struck or probing or view.march == suspect
    at = _on(suspect, 1) if suspect >= 0 and not relieved else shifted(centre, 116)
    hidden = suspect == HIDDEN
    table.put("marker", art.MARKER, at, scale=ON_TILE, tip="The Imperial's suspect.", dim=hidden)
    if view.phase is Phase.SUSPECT:
        _offer_districts(table, view, ["marker"], "suspect")
    elif view.phase is Phase.ATTACK:
        choices = suspects(view.opening, view.revolts, view.spies, view.soldiers)
        _offer_change(table, "marker", "suspect", suspect, choices)


def _offer_districts(table: Table, view: View, pieces: list[str], verb: str) -> None:
    for district in range(len(DISTRICTS)):
        key, move = f"district {district}", f"{verb} {name(district)}"
        table.click(key, move)
        for piece in pieces:
            table.drag(piece, key, move)
        if move not in table.moves:
            why = "No soldier can get there, and you have no spy left."
            if view.seat is None:
                why = "That choice is secret, so look first."
            elif view.revolts >> district & 1:
                why = "That district is in revolt already."
            elif not fitting(view.opening) >> district & 1:
                why = "That district does not fit the clues."
            table.refuse(key, why)
            table.refuse("", why, key)


def _offer_change(table: Table, piece: str, verb: str, pick: int, choices: int) -> None:
    """Until something is shown, the piece may be moved to another district."""
    for district in members(choices) if pick >= 0 else ():
        if district != pick:
            table.drag(
                piece, f"district {district}", TakeBack(f"{verb} {name(pick)}", f"{verb} {name(district)}")
            )


def _ask(table: Table, view: View) -> None:
    """The prompt, and the buttons between the two rows of clues."""
    suspect, buttons = view.picks[IMPERIAL], []
    match view.phase:
        case Phase.AGITATE:
            table.prompt("drag an agitator to a calm district, or click one. It stays secret.")
        case Phase.CLUES if view.opening == BLANK:
            table.prompt("click one of your three clues to turn it up.")
            _count_fits(table, view)
        case Phase.CLUES:
            deed = "open your side to turn up" if view.seat is None else "turn up"
            table.prompt(f"{deed} a second clue for a third die ({spark_chance(3):.0%}), or keep quiet.")
            buttons = [(Button("Keep quiet", f"2 dice: {spark_chance(2):.0%} for a 6"), "done", "")]
            _count_fits(table, view)
        case Phase.SUSPECT:
            deed = "Look, to pick" if view.seat is None else "Click"
            table.prompt(f"the agitator is in one of the lit districts. {deed} your suspect.")
            buttons = [(Button("Pass", "attack nowhere tonight", tone=Tone.QUIET), "pass", "")]
        case Phase.ATTACK:
            place = "your suspect" if suspect == HIDDEN else f"the {name(suspect)}"
            table.prompt(f"send a soldier or a spy to {place}.")
            no_raid = "No soldier can get there." if view.soldiers else "You have no soldier left."
            buttons = [
                (Button("Raid", "free: all clues turn up", "shield_sword"), "raid", no_raid),
                (
                    Button("Infiltrate", _spy_cost(view), "incognito", Tone.PLAIN),
                    "infiltrate",
                    "You have no spy left.",
                ),
            ]
        case Phase.PROBE:
            table.prompt(f"click one more of your clues. {who(RADICAL)} must then show one too.")
        case Phase.REPLY:
            table.prompt("a spy is asking questions. Click one more of your clues.")
            _count_fits(table, view)
        case _:
            fits = suspect == HIDDEN or bool(fitting(view.clues[RADICAL]) >> suspect & 1)
            news = "the clues are traded" if suspect == HIDDEN else f"your suspect {_prospect(view)}"
            table.prompt(f"{news}. Strike, or withdraw?")
            buttons = [
                (
                    Button("Strike", "spends the spy", "incognito", Tone.BOLD if fits else Tone.QUIET),
                    "strike",
                    "",
                ),
                (Button("Withdraw", "keeps the spy", "undo", Tone.PLAIN), "withdraw", ""),
            ]
            table.focus = "button Strike" if fits else "button Withdraw"
            if not fits:
                table.doubt("strike", "Your suspect no longer fits the clues, so the spy would be wasted.")
    for (button, move, why), spot in zip(
        buttons, column(shifted(SIDE, 0, -4), len(buttons), 64), strict=True
    ):
        table.button(replace(button, width=264), spot.at, move, why)


def _count_fits(table: Table, view: View) -> None:
    """Over each clue that could be turned up, how many districts would still fit."""
    if view.picks[RADICAL] == HIDDEN:
        return
    for axis, spot in enumerate(row(shifted(SIDE, 0, CLUES_REACH - 74), len(BLANK), CLUE_STEP)):
        if not view.opening[axis]:
            table.put(f"fits {axis}", Tag(f"leaves {_leaves(view, axis)}", points=12), spot.at)


def _drama(table: Table, view: View) -> None:
    verdicts = {
        "attack": Stamp("RAID!" if view.attack is Attack.RAID else "STRIKE!", art.IMPERIAL_BLUE),
        "capture": Stamp("CAPTURED!", art.IMPERIAL_BLUE),
        "revolt": Stamp("REVOLT!", art.RADICAL_RED),
    }
    if table.cue in verdicts:
        table.put("verdict", verdicts[table.cue], SIDE, -6)
    if table.cue == "revolt":
        table.shake()
