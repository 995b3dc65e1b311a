"""The table of Kyoto Kitten: the kittens on the left, the city in the middle, and the medals on the right."""

from tabletop.engine.words import count, listed
from tabletop.table import Table
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Button, Note, Panel, Tag, Tone
from tabletop.table.pen import Layer
from tabletop.table.theme import PLAY

from .. import art
from ..rules.city import GRID
from ..rules.encounters import COURAGE, ENCOUNTERS, SKILLS
from ..rules.kitten import LESSONS, MASTERY, PRIZES_A_POINT, shoo_chance
from ..rules.view import ALONE, DAYS, FIRST, LATER, STEPS, Phase, Roll, Test, View
from .glossary import GOOD_FOR, glossary
from .streets import CENTRES, CITY, lay_city

__all__ = ["glossary", "lay_out"]

LEFT = Box(7, PLAY.top + 7, art.SIDE, PLAY.height - 14)
RIGHT = LEFT.moved(PLAY.width - art.SIDE - 14)
SHEETS = LEFT.rows(4, 6)
STORY = Box(RIGHT.left, RIGHT.top, art.SIDE, 96)
MEDALS = Box(RIGHT.left, STORY.bottom + 6, art.SIDE, 360).rows(5, 5)
FOOT = Box(RIGHT.left, MEDALS[-1].bottom + 6, art.SIDE, RIGHT.bottom - MEDALS[-1].bottom - 6)
ACTIONS = FOOT.rows(3, 5)
DIE_SCALE, GROWN_SCALE = 0.68, 0.86
_DAY = (
    "Four steps and one try, in any order. Every failed roll is a lesson, and two lessons grow the die. "
    "Home gives treats."
)


def lay_out(table: Table, view: View) -> None:
    lay_city(table, view)
    for seat, box in zip(range(len(view.kittens)), SHEETS, strict=False):
        _sheet(table, view, seat, box)
    if len(view.kittens) < len(SHEETS):
        top = SHEETS[len(view.kittens)].top
        table.recent(Box(LEFT.left, top, art.SIDE, LEFT.bottom - top))
    _medals(table, view)
    if table.moves and view.phase is Phase.CHOOSE:
        _talents(table)
    elif table.moves:
        _actions(table, view)
    else:
        table.put("reminder", Note(FOOT.size, "Each day", _DAY), FOOT.centre)
    if view.roll and view.roll.face:
        _roll(table, view, view.roll)
    _drama(table, view)


def _sheet(table: Table, view: View, seat: int, box: Box) -> None:
    kitten = view.kittens[seat]
    table.put(f"sheet {seat}", Panel(box.size, radius=22), box.centre)
    note = _day(view, seat) if view.phase is Phase.PLAY and not (table.result or table.cue == "count") else ""
    table.plate(seat, shifted(box.at(0.5, 0), 0, 22), kitten.score, note, size=(art.SIDE, 44))
    for skill, part in enumerate(box.inset(8, 0).columns(len(SKILLS))):
        sides, lessons, at = kitten.die(skill), kitten.lessons[skill], (part.x, box.top + 70)
        grown = table.cue == f"grow {seat} {skill}"
        if grown or table.cue == f"learn {seat} {skill}":
            table.put("burst", art.Burst(), at, scale=1 if grown else 0.75)
        more = (
            f"{count(LESSONS - lessons % LESSONS, 'more lesson')} will grow it."
            if lessons < MASTERY
            else "It is full grown."
        )
        tip = (
            f"{SKILLS[skill].capitalize()}: a d{sides}. {GOOD_FOR[skill]} {more} Any failed roll is a lesson."
        )
        scale = GROWN_SCALE if grown else DIE_SCALE
        table.put(f"die {seat} {skill}", art.die(skill, sides, sides), at, scale=scale, tip=tip)
        table.put(
            f"lessons {seat} {skill}", art.Lessons(skill, lessons % LESSONS), shifted(at, 0, 34), tip=tip
        )
    names = listed(ENCOUNTERS[key].name for key in kitten.prizes) or "none yet"
    carried = listed(ENCOUNTERS[key].name for key in kitten.carried) or "nothing"
    stores = (
        ("treats", kitten.treats, art.TREAT, "Treats. Eat one to roll a failed try again."),
        ("prizes", len(kitten.prizes), "trophy", f"Prizes, a point for every {PRIZES_A_POINT}: {names}."),
        (
            "carried",
            len(kitten.carried),
            "gift",
            f"Carrying {carried}. A gift counts once a turn ends at home.",
        ),
        ("earned", kitten.earned, "medal", "Medals earned."),
    )
    for (name, number, icon, tip), part in zip(stores, box.inset(8, 0).columns(len(stores)), strict=True):
        table.put(f"{name} {seat}", Tag(str(number), icon, points=13), (part.x, box.bottom - 16), tip=tip)


def _day(view: View, seat: int) -> str:
    """How far a kitten is with today's turn. Whoever begins tomorrow may play twice between two of yours."""
    turn, opener, kittens = view.turn, view.opener(view.turn.day), len(view.kittens)
    if seat == turn.seat:
        return f"{count(turn.steps, 'step')}, {'no try' if turn.tried else '1 try'} left"
    played = (seat - opener) % kittens < (turn.seat - opener) % kittens
    opens = view.rotates and turn.day < DAYS and seat == view.opener(turn.day + 1)
    return ("has played" if played else "to come") + (", first tomorrow" if opens else " today")


def _medals(table: Table, view: View) -> None:
    table.put("story", Note(STORY.size, f"Story: {view.story.title}", view.story.twist), STORY.centre)
    worth = f"{FIRST} points for the first kitten, {LATER} for each later one."
    worth = worth if len(view.kittens) > 1 else f"Any {ALONE} medals win."
    for index, (medal, box) in enumerate(zip(view.story.medals, MEDALS, strict=True)):
        standing = tuple((medal.progress(kitten), kitten.medals[index]) for kitten in view.kittens)
        look = art.MedalCard(
            medal.name, medal.icon, medal.asks, medal.need, view.medal_points(index), standing
        )
        table.put(
            f"medal {index}", look, box.centre, tip=f"{medal.asks}. The bars count {medal.unit}. {worth}"
        )


def _talents(table: Table) -> None:
    for skill, part in enumerate(CITY.inset(22, 0).columns(len(SKILLS))):
        look = art.Talent(skill, SKILLS[skill].capitalize(), GOOD_FOR[skill])
        table.click(table.put(f"talent {skill}", look, part.centre), f"choose {SKILLS[skill]}")
    table.prompt("choose the skill that starts as a d6. The others start as a d4.")


def _actions(table: Table, view: View) -> None:
    seat = view.actor
    kitten, key = view.kittens[seat], dict(view.face_up).get(view.kittens[seat].at)
    move = next((move for move in ("try", "reroll") if move in table.moves), None)
    why = "You have had today’s try." if view.turn.tried else "Stand on an encounter to try it."
    look = Button("Try", tone=Tone.QUIET, width=art.SIDE, key="T")
    if key and move:
        skill = ENCOUNTERS[key].skill
        chance = kitten.chance(skill, view.need(key, kitten.at))
        words, to_learn = (
            ("Eat a treat", "Eat, to learn") if move == "reroll" else ("Try it", "Try, to learn")
        )
        look = Button(
            f"{words if chance else to_learn}: {chance:.0%}",
            icon=art.SKILL_ICONS[skill],
            width=art.SIDE,
            key="T",
        )
        table.drag(f"die {seat} {skill}", f"encounter {kitten.at}", move)
    table.button(look, ACTIONS[0].centre, move, why, key="try")
    _shoos(table, view)
    tone = Tone.MAIN if view.turn.tried and not move else Tone.PLAIN
    table.button(Button("End turn", tone=tone, width=art.SIDE, key="E"), ACTIONS[2].centre, "end")
    if move == "try":
        table.doubt("end", "You could still try the encounter here. Even a failure is a lesson.")
    elif view.turn.steps == STEPS and not view.turn.tried and view.walks() and not _rests(view):
        table.doubt("end", "You have neither walked nor tried anything today.")
    walk = f"kitten {seat}" in table.drags
    table.focus = "try" if move else f"kitten {seat}" if walk else "button End turn"
    steps = count(view.turn.steps, "step")
    if move == "reroll":
        table.prompt(f"eat a treat to roll again, {'walk on, ' * walk}or end your turn.")
    elif key and move:
        table.prompt(f"try the {ENCOUNTERS[key].name}, {'walk on, ' * walk}or end your turn.")
    elif walk:
        then = "or end your turn" if view.turn.tried else "and try an encounter where it stands"
        table.prompt(f"drag your kitten up to {steps}, {then}.")
    else:
        table.prompt(
            "end your turn." if len(table.moves) == 1 else "shoo the kitten beside you, or end your turn."
        )


def _rests(view: View) -> bool:
    """Whether a turn that ends here gains something."""
    here = view.kittens[view.actor].at
    return here == view.home(view.actor) or view.parading(here)


def _shoos(table: Table, view: View) -> None:
    seat = view.actor
    rivals = [other for other in view.neighbours(seat) if f"shoo {other}" in table.moves]
    if not rivals and len(view.kittens) > 1:
        why = (
            "You have had today’s try."
            if view.turn.tried
            else "Leave your home first: nobody shoos or is shooed there."
            if view.edition.home_is_truce and view.kittens[seat].at == view.home(seat)
            else "Stand beside it, both on roofs or both on the ground. It is safe at home."
        )
        why = f"A shoo pushes a rival away, and takes a gift that it carries. {why}"
        table.button(Button("Shoo", tone=Tone.QUIET, width=art.SIDE), ACTIONS[1].centre, None, why)
    for other, part in zip(rivals, ACTIONS[1].columns(len(rivals) or 1, 4), strict=False):
        chance = shoo_chance(view.kittens[seat].die(COURAGE), view.kittens[other].die(COURAGE))
        words = (f"Shoo: {chance:.0%}", "Shoo", "")[len(rivals) - 1]
        tip = (
            f"Shoo {table.name(other)}, instead of a try: courage against courage, a {chance:.0%} chance. "
            "The loser is pushed two spaces, drops a gift, and gets a lesson."
        )
        look = Button(words, icon=table.shape(other), tone=Tone.PLAIN, width=part.width)
        table.button(look, part.centre, f"shoo {other}", tip=tip, key=f"shoo {other}")
        table.drag(f"die {seat} {COURAGE}", f"kitten {other}", f"shoo {other}")


def _roll(table: Table, view: View, roll: Roll) -> None:
    purposes = {Test.CLIMB: "A climb", Test.SHOO: "Shoo!", Test.STAND: "Stand firm", Test.BARK: "The dog"}
    words = f"{SKILLS[roll.skill].capitalize()}, d{roll.sides}" + f"\nneeds {roll.need} or more" * bool(
        roll.need
    )
    at = _beside(view.kittens[roll.seat].at, 165)
    table.put("tray", art.Tray(purposes.get(roll.test, "A try"), words), at)
    look = art.die(roll.skill, roll.sides, roll.face)
    table.put(
        "rolled",
        look,
        shifted(at, -71),
        scale=1.2,
        rolled=True,
        layer=Layer.COVER,
        origin=f"die {roll.seat} {roll.skill}",
        zone=f"rolled {roll.test}",
    )


def _beside(cell: int, gap: float) -> Point:
    """A place over the city that is near a cell, and leaves it and its neighbours clear."""
    at = shifted(CENTRES[cell], 0, gap if GRID.place(cell)[1] <= GRID.rows // 2 else -gap)
    return Box.around(at, art.Tray.size).kept_in(CITY.inset(6)).centre


def _drama(table: Table, view: View) -> None:
    kind, *numbers = table.cue.split() or [""]
    if kind == "medal":
        seat, index = map(int, numbers)
        medal = view.story.medals[index]
        table.put(
            "award",
            art.Award(medal.name, medal.icon),
            _beside(view.kittens[seat].at, 140),
            origin=f"medal {index}",
        )
    elif kind == "count":
        figures = [
            (sum(kitten.medals), len(kitten.prizes) // PRIZES_A_POINT, kitten.score)
            for kitten in view.kittens
        ]
        table.score_sheet(view.story.title, ("For medals", "For prizes", "Total"), figures)
    elif kind == "bark":
        table.shake()
    if sound := {"medal": "chime", "grow": "chime", "win": "pop", "bark": "drum"}.get(kind):
        table.sound(sound)
