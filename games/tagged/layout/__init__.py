"""The table of Tagged: your goals on the left, the room in the middle, and your rivals on the right."""

from tabletop.engine.words import count, listed, signed
from tabletop.table import Draft, Table, TakeBack
from tabletop.table.geometry import Box, shifted
from tabletop.table.looks import Bubble, Button, Icon, Label, Note, Panel, ScoreSheet, Stamp, Tone
from tabletop.table.theme import BAD, CREAM, GOOD, GREEN, INK, MUTED, PLAY, RED, SMALL

from .. import art
from ..rules.rooms import GRID
from ..rules.things import COLOURS, GOALS, KINDS, MATERIALS, plural
from ..rules.view import HAND, LINES, STEPS, Phase, View
from .advice import Advice, advise, exposure, suspected, threat
from .floor import CENTRES, PAD, ROOM, lay_room
from .glossary import glossary
from .rivals import account, dossier, score

__all__ = ["glossary", "lay_out"]

LEFT = Box(10, PLAY.top + 7, art.SIDE, PLAY.height - 14)
RIGHT = LEFT.moved(PLAY.width - art.SIDE - 20)
GOAL_ROWS = Box(LEFT.left, LEFT.top + 66, art.SIDE, 228).rows(HAND, 9)
AID = Box(LEFT.left, GOAL_ROWS[-1].bottom + 10, *art.Key.size)
FOOT = Box(LEFT.left, AID.bottom + 8, art.SIDE, LEFT.bottom - AID.bottom - 8)
DOSSIER = 136
PAIRED = (*(trait for pair in zip(COLOURS, KINDS, strict=True) for trait in pair), *MATERIALS)


def lay_out(table: Table, view: View) -> None:
    advice = advise(view) if table.advising and view.phase is Phase.TURN else None
    lay_room(table, view, advice)
    at, tip = shifted(LEFT.at(0.5, 0), 0, 29), account(view, table.me)
    table.plate(table.me, at, score(view, table.me), size=(art.SIDE, 58), tip=tip)
    if view.phase is Phase.NAME and table.moves:
        _charges(table, view)
    else:
        _goals(table, view)
        _counsel(table, view, advice)
        _controls(table, view)
    for place, seat in enumerate(table.seats[1:]):
        dossier(table, view, seat, Box(RIGHT.left, RIGHT.top + (DOSSIER + 6) * place, art.SIDE, DOSSIER))
    top = RIGHT.top + (DOSSIER + 6) * (len(table.seats) - 1)
    if RIGHT.bottom - top >= AID.height:
        tip = (
            "The marks under a thing that fits a goal, or bears a sticker. Point at any other for its traits."
        )
        table.put("key", art.Key(), (RIGHT.x, RIGHT.bottom - AID.height / 2), tip=tip)
    _drama(table, view)
    if table.moves:
        table.prompt(_prompt(table, view))


def _goals(table: Table, view: View) -> None:
    hand, reached = view.hands[table.me], view.people[table.me].reached
    for number, (goal, row) in enumerate(zip(hand, GOAL_ROWS, strict=False), 1):
        if not goal:
            table.put(
                f"hidden {number}",
                Note(row.size, "A secret goal", f"Only {table.name(table.me)} sees it."),
                row.centre,
            )
            continue
        card, leaving = GOALS[goal], goal in table.draft
        tip = (
            f"Tag {card}: a gold {number} marks those that fit, and a dark {number} those that may. "
            f"Met, it scores {card.points}, plus {card.need} for the tags. Unmet, it costs {card.points}."
            " A box with an eye is a tag that a rival has seen."
        )
        look = art.GoalCard(
            goal, view.progress(table.me, goal), number, leaving, exposure(view, table.me, goal)[0]
        )
        key = table.put(f"goal {goal}", look, row.centre, tip=tip, origin="" if table.cue else "pile")
        if f"exchange {goal}" in table.moves:
            table.click(key, Draft({goal: None if leaving else 1}))
    for goal, row in zip(reached, reversed(GOAL_ROWS), strict=False):
        table.put(f"goal {goal}", art.GoalCard(goal, GOALS[goal].need), row.centre, tip="Reached.")


def _controls(table: Table, view: View) -> None:
    me = view.people[table.me]
    pad = shifted(FOOT.at(0, 0), 36, 34)
    table.put(
        PAD, art.Pad(table.me), pad, dim=not me.stickers, tip="Drag a sticker onto a thing within reach."
    )
    words = f"{count(me.stickers, 'sticker')} left"
    if me.unused:
        words += f"\n{count(me.unused, 'tag')} in no met goal: −{me.unused}"
    if all(hand := view.hands[table.me]) and view.phase is not Phase.COUNT:
        words += f"\nScore if it ended now: {signed(sum(me.lines(hand))).removeprefix('+')}"
    tip = "A tag scores 1 once it is used to meet a goal. Any other tag costs 1 at the end."
    tip += f" Taken from rivals: {listed(GOALS[goal] for goal in me.taken)}." if me.taken else ""
    stock = Label(words, SMALL, CREAM, box=(186, 60), align="left")
    table.put("stock", stock, shifted(pad, 136, -2), tip=tip)
    if not table.moves or view.phase is not Phase.TURN:
        return
    at = shifted(FOOT.at(0.5, 1), 0, -23)
    if table.draft:
        look = Button(
            f"Exchange {count(len(table.draft), 'goal')}", icon="swap_horizontal_bold", width=art.SIDE
        )
        table.button(look, at, " ".join(("exchange", *sorted(table.draft))), key="exchange")
    else:
        tone = Tone.MAIN if view.turn.walked else Tone.QUIET
        table.button(Button("End turn", tone=tone, width=art.SIDE, key="E"), at, "end")
        if me.stickers and not (view.turn.walked or view.turn.tagged):
            table.doubt("end", "You have neither walked nor tagged anything this turn.")
    table.focus = next((key for key in (f"pawn {view.actor}", PAD) if key in table.drags), "")


def _counsel(table: Table, view: View, advice: Advice | None) -> None:
    """What to do next, and under it the worst danger."""
    idea = "Tag the things on gold cards until a goal’s boxes are full."
    usual = "A red eye marks what a rival can see. Whoever guesses your goal takes it."
    if over := view.phase is Phase.COUNT:
        idea, usual = "Unmet goals and unused tags now count against you.", "Every goal is now face up."
    danger = threat(view, table.me) if view.seat == table.me and not over else ""
    table.put("counsel", Panel(AID.size, edge=GOOD), AID.centre)
    for key, words, ink, icon, box in (
        (
            "advice",
            advice.words if advice else idea,
            GOOD,
            "sign_direction",
            Box(AID.left, AID.top + 4, art.SIDE, 92),
        ),
        (
            "threat",
            danger or usual,
            BAD if danger else MUTED,
            "eye",
            Box(AID.left, AID.top + 96, art.SIDE, 68),
        ),
    ):
        table.put(f"{key} sign", Icon(icon, 24, ink), (box.left + 20, box.y))
        label = Label(table.named(words), SMALL, ink, box=(box.width - 44, box.height), align="left")
        table.put(key, label, shifted(box.centre, 16))


def _charges(table: Table, view: View) -> None:
    """A button for each trait, in place of the accuser's goals."""
    suspect = view.turn.suspect
    seen, denied = dict(suspected(view, suspect)), view.people[suspect].denied
    fine = count(view.penalty, "point")
    stakes = (
        f"Right: you take that goal and its points. Wrong: you lose a sticker and {fine}. Your turn ends."
    )
    note = Box(LEFT.left, GOAL_ROWS[0].top, art.SIDE, 104)
    table.put("stakes", Note(note.size, f"What is {table.name(suspect)} after?", stakes), note.centre)
    cells = Box(LEFT.left, note.bottom + 10, art.SIDE, 366).grid(2, 8, 7)
    for trait, cell in zip(PAIRED, cells, strict=True):
        text = f"{trait} ×{seen[trait]}" if trait in seen else trait
        tip = f"Tags of theirs that point to {plural(trait)}: {seen.get(trait, 0)}."
        if trait in denied:
            tip = "They have been cleared of this."
            table.doubt(
                f"name {trait}", f"They have been cleared of {plural(trait)}, so this would cost {fine}."
            )
        look = art.Chip(trait, text, cell.size, CREAM, INK)
        table.click(
            table.put(f"trait {trait}", look, cell.centre, tip=tip, dim=trait in denied), f"name {trait}"
        )
    back = Button("Never mind", tone=Tone.QUIET, width=art.SIDE)
    table.button(back, shifted(FOOT.at(0.5, 1), 0, -23), TakeBack(f"accuse {suspect}"))


def _drama(table: Table, view: View) -> None:
    accuser = view.people[view.turn.seat]
    if table.cue.startswith("accuse"):
        above = GRID.place(accuser.at)[1] > 1
        words = Bubble(f"You are after {plural(table.cue.split()[1])}!", "down" if above else "up", most=300)
        at = shifted(CENTRES[accuser.at], 0, -54 if above else 54)
        table.put("charge", words, Box.around(at, words.size).kept_in(ROOM).centre)
        table.sound("drum")
    elif table.cue == "right":
        card = art.Announced(accuser.taken[-1], 0)
        table.put("taken", card, shifted(ROOM.centre, 0, 30), scale=1.3, origin=f"plate {view.turn.suspect}")
        table.put("verdict", Stamp("CAUGHT!", GREEN), shifted(ROOM.centre, 0, -62), -5)
        table.sound("chime")
    elif table.cue == "wrong":
        table.put("verdict", Stamp(f"WRONG!  −{view.penalty}", RED), ROOM.centre, -5)
        table.shake()
    elif view.proof:
        card = art.Announced(view.proof.goal, GOALS[view.proof.goal].need)
        table.put("shown", card, _clear_of(view.proof.spots), origin=f"plate {view.proof.seat}")
        table.sound("chime")
    elif table.cue == "count":
        figures = [
            (*map(signed, person.lines(hand)), score(view, seat))
            for seat, (person, hand) in enumerate(zip(view.people, view.hands, strict=True))
        ]
        lines = tuple((seat, table.name(seat), line) for seat, line in enumerate(figures))
        table.put("score sheet", ScoreSheet("The count", (*LINES, "Total"), lines, 66), ROOM.centre)


def _clear_of(spots: int) -> tuple[float, float]:
    """A place in the room for a goal card, where it covers as few of these things as may be."""
    places = [ROOM.at(across, down) for down in (0.5, 0.3, 0.7, 0.1, 0.9) for across in (0.5, 0.22, 0.78)]
    things = [CENTRES[cell] for cell in GRID.cells if spots >> cell & 1]
    return min(places, key=lambda at: sum(map(Box.around(at, art.GoalCard.size).inset(-30).holds, things)))


def _prompt(table: Table, view: View) -> str:
    if view.phase is Phase.NAME:
        return f"click the trait that you think {table.name(view.turn.suspect)} is after."
    if view.proof:
        more = GOALS[view.proof.goal].need - view.proof.chosen.bit_count()
        return f"you have more than enough: click {more} of the lit things to use up."
    if table.draft:
        return "exchange the goals that you marked, or click them to keep them."
    walk, tag = f"pawn {view.actor}" in table.drags, PAD in table.drags
    if walk and tag:
        return f"drag your pawn up to {STEPS} steps, and a sticker onto a thing, in either order."
    if any(move.startswith("exchange") for move in table.moves):
        first = "walk on" if walk else "tag a thing" if tag else "accuse someone"
        return f"{first}, click goals to exchange at the pile, or end your turn."
    if walk or tag:
        step = f"drag your pawn up to {STEPS} steps" if walk else "drag a sticker onto a thing within reach"
        return f"{step}, or end your turn."
    return "end your turn, or accuse a rival if you have guessed a goal."
