"""The course winding through the middle, spent forms beside it, and the hand or the choices below."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine import who
from tabletop.engine.words import listed
from tabletop.table import MOST_CHOICES, Draft, Entry, Table, Tray
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import CARD, Bubble, Button, Known, Slot, Stamp, Tag, Tone
from tabletop.table.pen import Look
from tabletop.table.theme import GREEN, MARGIN, PLAY, RED
from tabletop.table.zones import row

from . import art
from .rules import A_KIND, BOASTS, FINE, FLIPPED_TOLL, PASSES, PEEK_COST, SWAP_COST, Phase, View, fitting
from .rules.course import BLOCK, HIDDEN, KINDS, LAID_FACE_UP, SLOTS
from .rules.forms import FORMS, PEEK

JUNGLE = Box(256, 78, *art.JUNGLE)
BESTIARY, RECENT = (MARGIN + 116, 251), Box(MARGIN, 384, 232, 196)
TALLY = (1158, 572)
HAND = (JUNGLE.x, 570)
WORN, SAID, CHOICES = (312, 570), (444, 570), (786, 570)
SPENT_X = (1108, 1208)  # on the way out, and on the way back
TOKEN_LINES = (PLAY.top + 22, PLAY.bottom - 17)  # the rival's, and mine
SMALL_CARD, HAND_CARD = 0.8, 0.84
SLOT = (CARD[0] * SMALL_CARD, CARD[1] * SMALL_CARD)


def _at(slot: int) -> Point:
    return shifted(art.place(slot), JUNGLE.left, JUNGLE.top)


def lay_out(table: Table, view: View) -> None:
    table.felt = art.FELT
    table.scene(art.Canopy(), PLAY.centre)
    table.scene(art.Jungle(), JUNGLE.centre)
    roles = ["builder" if seat == view.builder else "runner" for seat in (0, 1)]
    table.duel_plates(view.tokens, ("", "") if table.result else [f"the {role}" for role in roles])
    table.recent(RECENT)
    _aids(table, view)
    _course(table, view)
    _spent(table, view)
    _tokens(table, view)
    _pawn(table, view)
    if view.seat == view.builder and view.phase in (Phase.LAY, Phase.PUT):
        _obstacles_in_hand(table, view)
    elif view.seat == view.runner and view.phase in (Phase.FORM, Phase.REFORM) and table.moves:
        _forms_in_hand(table, view)
    else:
        _worn(table, view)
        if table.moves:
            (_run if view.phase is Phase.PASS else _answer)(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    course, building = view.course, tray.me == view.builder
    if tray.moves and view.phase is Phase.LAY:
        slot = len(course.cards)
        tray.prompt(f"lay slot {slot + 1}, face {'up' if slot in LAID_FACE_UP else 'down'}")
        _offer_obstacles(tray, view, "lay {}")
    elif tray.moves and view.phase is Phase.PUT:
        _offer_swaps(tray, view)
    elif tray.moves and view.phase in (Phase.FORM, Phase.REFORM):
        tray.prompt("take a secret form")
        for form in view.unspent:
            tray.put(art.Form(form), action=f"form {form}")
    elif not building and view.form:
        tray.put(art.Form(view.form))
    if tray.moves and view.phase in (Phase.PASS, Phase.ANSWER, Phase.AFTER):
        asks = {Phase.ANSWER: "do you believe it?", Phase.AFTER: "swap an obstacle?"}
        tray.prompt(asks.get(view.phase, f"get past slot {view.slot + 1}"))
        for button, move in (_ways_past if view.phase is Phase.PASS else _answers)(view):
            tray.offer(f"{button.text} · {button.note}", move)
    slots = {
        kind: [str(slot + 1) for slot in course.face_down() if course.kind(slot) == kind] for kind in KINDS
    }
    if known := [f"{kind} at {', '.join(slots[kind])}" for kind in KINDS if slots[kind]]:
        tray.note(f"Face down: {'; '.join(known)}")
    left = ", ".join(f"{copies} {kind}" for kind, copies in course.unseen().items() if copies)
    tray.note(f"{'In hand' if building else 'Unseen'}: {left}")


def glossary() -> Iterator[Entry]:
    for kind in KINDS:
        forms = listed(form.title() for form, powers in FORMS.items() if kind in powers)
        yield Entry("Obstacles", kind.title(), art.Obstacle(kind), f"The {forms} overcome it.")
    for form, powers in FORMS.items():
        can = listed(BOASTS[power] for power in powers)
        text = (
            f"It overcomes nothing, but may peek for {PEEK_COST} token."
            if PEEK in powers
            else f"It can {can}."
        )
        yield Entry("Forms", form.title(), art.Form(form), text)
    yield Entry(
        "Tokens", "Token", art.TOKEN, "Taken for skirts, peeks, swaps and lost challenges. Fewer wins."
    )


def _offer_obstacles(tray: Tray, view: View, move: str) -> None:
    for kind, copies in view.course.unseen().items():
        tray.put(art.Obstacle(kind), f"×{copies}", move.format(kind))


def _offer_swaps(tray: Tray, view: View) -> None:
    """A swap takes two keys where there could be too many for one, whatever kinds the hand holds."""
    course = view.course
    if len(course.face_down()) * min(len(KINDS), sum(course.unseen().values())) <= MOST_CHOICES:
        tray.prompt("put an obstacle in a slot")
        for kind in KINDS:
            for slot in course.face_down():
                tray.offer(f"{kind.title()} to slot {slot + 1}", f"put {kind} {slot + 1}")
    elif "slot" in tray.draft:
        tray.prompt(f"put what in slot {tray.draft['slot']}?")
        _offer_obstacles(tray, view, f"put {{}} {tray.draft['slot']}")
        tray.offer("Another slot", Draft({"slot": None}))
    else:
        tray.prompt("swap which obstacle?")
        for slot in course.face_down():
            tray.offer(f"Slot {slot + 1}", Draft({"slot": slot + 1}))


def _aids(table: Table, view: View) -> None:
    fits, claims = fitting(view.unspent, view.deeds), any(deed.claimed for deed in view.deeds)
    if view.exposed:
        fits = [view.form]
    tip = "Each form and what it overcomes. Bright ones fit the claims so far, and spent ones are struck out."
    table.put("bestiary", art.Bestiary(view.spent, tuple(fits), claims), BESTIARY, tip=tip)
    title = "In your hand" if view.seat == view.builder else "Obstacles not yet seen"
    table.put("tally", art.Tally(title, tuple(view.course.unseen().values())), TALLY)


def _course(table: Table, view: View) -> None:
    course = view.course
    for slot in range(SLOTS):
        at = _at(slot)
        if slot >= len(course.cards):
            table.put(f"slot {slot}", art.Slab(slot in LAID_FACE_UP), at)
        else:
            kind, up = course.kind(slot), course.is_up(slot)
            look = art.Obstacle(kind) if up else art.Overgrown("" if kind == HIDDEN else kind)
            tip = (
                ""
                if up
                else "Face down. The runner has peeked at it."
                if course.was_peeked(slot)
                else "Face down."
            )
            swapped = table.cue == f"swap {slot}"
            origin = f"plate {view.builder}"
            table.put(
                f"obstacle {slot}",
                look,
                at,
                10 * swapped,
                scale=SMALL_CARD * (1 + 0.15 * swapped),
                tip=tip,
                origin=origin,
            )
        peeked = slot < len(course.cards) and course.was_peeked(slot) and not course.is_up(slot)
        number = Tag(str(slot + 1), "eye" if peeked else "", points=12)
        table.put(f"number {slot}", number, shifted(at, 0, -54))  # the corner is for the mark of a change


def _spent(table: Table, view: View) -> None:
    runs = PASSES // BLOCK
    for run in range(runs):
        back = run >= runs // 2
        level = runs - 1 - run if back else run
        at = SPENT_X[back], 182 + 118 * level if table.trays else _at(BLOCK * level)[1]
        table.put(f"run {run}", Slot(SLOT, text=f"Run {run + 1}: {'back' if back else 'out'}"), at)
        if run < len(view.spent):
            table.put(
                f"spent {run}",
                art.Form(view.spent[run]),
                at,
                scale=SMALL_CARD,
                tip=f"Spent on run {run + 1}.",
            )


def _tokens(table: Table, view: View) -> None:
    """Each seat's tokens lie along its edge of the table, in tens; side by side, they run from its plate."""
    supply = sum(SPENT_X) / 2 + 44, 492 if table.trays else TOKEN_LINES[0] + 2
    table.put("supply", art.TOKEN, supply, scale=0.7, stock=True, tip="Tokens are bad: the fewest wins.")
    table.label("Fewest tokens wins", shifted(supply, -88))
    for seat, y in zip((table.rival, table.me), TOKEN_LINES, strict=True):
        tokens = view.tokens[seat]
        step = min(11, (JUNGLE.width / (1 + table.trays) - 48) / (1.15 * tokens + 1))
        for number in range(tokens):
            at = JUNGLE.left + 24 + step * (number + 1.5 * (number // 10)), y
            if table.trays:
                at = table.own_side(seat, (at[0], TOKEN_LINES[0]))
            table.put(f"token {seat}:{number}", art.TOKEN, at, scale=0.5, zone=f"tokens {seat}")


def _pawn(table: Table, view: View) -> None:
    """The pawn stands just short of the obstacle that it faces."""
    forward = (-1 if view.slot // BLOCK == 1 else 1) * (1 if view.passed < SLOTS else -1)
    behind = -forward if view.passed < PASSES else forward
    look = art.Pawn(table.colour(view.runner), view.form if view.unveiled else "")
    at = shifted(_at(view.slot), behind * art.STEP / 2, -8)
    table.put(
        "pawn",
        look,
        at,
        tip=f"{table.name(view.runner)}, on the way {'out' if view.passed < SLOTS else 'back'}.",
    )
    table.put(
        "heading", Tag("", "arrow_right_bold" if forward > 0 else "arrow_left_bold"), shifted(at, 0, 56)
    )


def _obstacles_in_hand(table: Table, view: View) -> None:
    course, slot = view.course, len(view.course.cards)
    for kind, spot in zip(KINDS, row(HAND, len(KINDS), 150), strict=True):
        copies = course.unseen()[kind]
        spots = row(spot.at, copies, 14)
        if not copies:
            table.put(f"none {kind}", Slot(SLOT, text=f"No {kind} left"), spot.at)
        for key in table.spread(f"hand {kind}", [art.Obstacle(kind)] * copies, spots, scale=HAND_CARD):
            if view.phase is Phase.LAY:
                table.drag(key, f"slot {slot}", f"lay {kind}")
            for down in course.face_down() if view.phase is Phase.PUT else ():
                table.drag(key, f"obstacle {down}", f"put {kind} {down + 1}")
    if view.phase is Phase.LAY:
        for later in range(slot + 1, SLOTS):
            table.refuse("", f"Slots are filled in order: {slot + 1} is next.", f"slot {later}")
        face = "up" if slot in LAID_FACE_UP else "down"
        table.prompt(f"drag an obstacle to slot {slot + 1}. It will lie face {face}.")
    else:
        for up in filter(course.is_up, range(slot)):
            table.refuse("", "Only a face-down obstacle can be swapped.", f"obstacle {up}")
        table.prompt("drag an obstacle from your hand onto a face-down one.")


def _forms_in_hand(table: Table, view: View) -> None:
    forms = view.unspent
    for form, spot in zip(forms, row(HAND, len(forms), 96), strict=True):
        key = table.put(
            f"form {form}", art.Form(form), spot.at, scale=HAND_CARD, origin=f"plate {view.runner}"
        )
        table.drag(key, "pawn", f"form {form}")
    if view.phase is Phase.FORM:
        first, last = view.slot + 1, view.slot + 1 + (BLOCK - 1) * (1 if view.passed < SLOTS else -1)
        table.prompt(f"drag a secret form onto your pawn, for slots {first} to {last}.")
    elif (view.passed + 1) % BLOCK:
        table.prompt("you told the truth, so you may change. Drag any form onto your pawn.")
    else:
        table.prompt("the run is over. Drag a form that you can spare onto your pawn.")


def _worn(table: Table, view: View) -> None:
    """The runner's form, what it has just claimed, and how that turned out."""
    table.put("wearing", Slot(SLOT, "drama_masks", "Form"), WORN)
    if view.form:
        look: Look = art.FORM_BACK if view.form == HIDDEN else art.Form(view.form)
        if view.form != HIDDEN and not view.unveiled:
            look = Known(art.Form(view.form), art.FORM_BACK)
        table.put("worn", look, WORN, scale=HAND_CARD, origin=f"plate {view.runner}")
    if view.claim:
        words = "I am the Rakshasa." if view.claim == PEEK else f"I can {BOASTS[view.claim]}."
        table.put("claim", Bubble(words, most=112), SAID)
    elif view.form:
        state = (
            Tag("Exposed", "eye", RED)
            if view.exposed
            else Tag("Shown", "eye")
            if view.unveiled
            else Tag("Veiled", "eye_off")
        )
        tip = "A veiled runner may lie. One who is caught is exposed, and cannot lie again in that run."
        table.put("state", state, shifted(SAID, -26), tip=tip)
    verdicts = {"challenge": ("CHALLENGE!", art.VEIL), "true": ("TRUE!", GREEN), "false": ("A LIE!", RED)}
    if table.cue in verdicts:
        table.put("verdict", Stamp(*verdicts[table.cue], 34), shifted(CHOICES, -60), -4)
    if table.cue == "false":
        table.shake()


def _ways_past(view: View) -> list[tuple[Button, str]]:
    slot, veiled = view.slot, view.form == HIDDEN
    powers = () if veiled else FORMS[view.form]
    kind, skirt = view.course.kind(slot), Button("Skirt", f"take {view.toll} tokens", tone=Tone.PLAIN)
    risk = f"a lie{'' if veiled else ':'} risks {view.toll + FINE}"
    if view.course.is_up(slot):
        true = kind in powers
        claim = Button(
            f"Claim to {BOASTS[kind]}",
            "true, and free" if true else f"free, but {risk}",
            tone=Tone.MAIN if true else Tone.BOLD,
        )
        return [(claim, "claim"), (skirt, "skirt")]
    true = PEEK in powers
    peek = Button(
        "Peek",
        f"take {PEEK_COST} token" if true else f"take {PEEK_COST}; {risk}",
        tone=Tone.MAIN if true else Tone.BOLD,
    )
    flip = Button("Flip", f"then 0, or skirt for {FLIPPED_TOLL}", tone=Tone.PLAIN if true else Tone.MAIN)
    return [(flip, "flip"), (skirt, "skirt"), (peek, "peek")]


def _run(table: Table, view: View) -> None:
    slot, choices = view.slot, _ways_past(view)
    if view.course.is_up(slot):
        table.prompt(
            f"{A_KIND[view.course.kind(slot)]} is in your way. Claim the power, true or not, or skirt it."
        )
        if view.course.kind(slot) in FORMS.get(view.form, ()):
            table.doubt(
                "skirt", f"Your form can overcome it for nothing, and skirting costs {view.toll} tokens."
            )
    else:
        table.click(f"obstacle {slot}", "flip")
        table.prompt(f"slot {slot + 1} is face down. Flip it, skirt it, or peek as the Rakshasa.")
    table.focus = next(f"button {button.text}" for button, move in choices if move in table.moves)
    _buttons(table, choices, "You are exposed, so you cannot lie.")


def _answers(view: View) -> list[tuple[Button, str]]:
    if view.phase is Phase.AFTER:
        swap = Button("Swap", f"take {SWAP_COST} token", tone=Tone.PLAIN)
        return [(Button("Leave it", "no tokens"), "done"), (swap, "swap")]
    stakes = f"lie: +{view.toll + FINE} · true: you +{FINE}"
    return [
        (Button("Allow", "let it pass"), "allow"),
        (Button("Challenge", stakes, tone=Tone.BOLD), "challenge"),
        (Button("Allow, swap", f"take {SWAP_COST} token", tone=Tone.PLAIN), "swap"),
    ]


def _answer(table: Table, view: View) -> None:
    if view.phase is Phase.AFTER:
        table.prompt("swap a face-down obstacle, or leave the course as it is?")
    else:
        table.prompt(f"do you believe {who(view.runner)}'s claim to {BOASTS[view.claim]}?")
    _buttons(table, _answers(view), "No face-down obstacle is left to pass.")


def _buttons(table: Table, choices: list[tuple[Button, str]], why_not: str) -> None:
    width = 490 / len(choices)
    for (button, move), spot in zip(choices, row(CHOICES, len(choices), width + 6), strict=True):
        table.button(replace(button, width=width - 2), spot.at, move, why_not)
