"""The floor plan on the left: three rooms, their chairs, and who sits where."""

from tabletop.table import Draft, Table
from tabletop.table.geometry import Box, shifted
from tabletop.table.looks import Button, Icon, Tag
from tabletop.table.theme import MUTED

from .. import art
from ..rules.view import CHAIRS, NORTH, NOWHERE, OFFICE, ROOM_OF, ROOMS, SOUTH, Phase, View
from .advice import advised, futile, toll
from .boards import STAGE

FLOOR_PLAN = (OFFICE, NORTH, SOUTH)
PLANS = {room: Box(10, STAGE.top + 176 * number, *art.Room.size) for number, room in enumerate(FLOOR_PLAN)}
CHAIR_AT = {
    chair: shifted(PLANS[ROOM_OF[chair]].centre, 57 if chair % 2 == 0 else -57, 16) for chair in CHAIRS
}
_WORK = "Survey one tile at this site. Once three make a set, you build them and score."
CHAIR_TIPS = {
    1: "Pay 1 to 3 tiles for a heap. You see their pipes, but not their specials.",
    2: "Pay 1 to 3 tiles for a heap. You see their specials, but not their pipes.",
    3: "Give up a tile to play the special on its back.",
    4: _WORK,
    5: "Give up one or two tiles to play the specials on their backs.",
    6: _WORK,
}
CORRIDOR = Box(10, PLANS[SOUTH].bottom + 6, 240, STAGE.bottom - PLANS[SOUTH].bottom - 6)
WAITING, CHOICE = (CORRIDOR.left + 28, CORRIDOR.y), shifted(CORRIDOR.centre, 30)


def lay_rooms(table: Table, view: View) -> None:
    for room, box in PLANS.items():
        lit = room in view.live
        table.put(f"room {room}", art.Room(room, ROOMS[room].title(), lit), box.centre)
        corner = box.right - 44, box.top + 21
        if view.notes and not lit and view.boards[room]:
            look = Tag("Notes", "notebook", "#ffffff28", points=13)
            tip = f"The {ROOMS[room]} as you saw it in round {view.seen[room]}"
            table.click(table.put(f"notes {room}", look, corner, tip=tip), Draft({"notes": room}))
        elif not lit:
            tip = "You see a board only while you sit at it."
            table.put(f"dark {room}", Icon("lightbulb_off_outline", 18, MUTED), shifted(corner, 24), tip=tip)
    choosing = bool(table.moves) and view.stage.phase is Phase.CHAIR
    good, why = advised(view, table.moves) if choosing and table.advising else (0, "")
    for chair, at in CHAIR_AT.items():
        terms = _terms(table, view, chair, chair == good) if choosing else ""
        seat_look = art.Chair(chair, ROOM_OF[chair] in view.live, terms, chair == good)
        table.put(f"chair {chair}", seat_look, at, tip=CHAIR_TIPS[chair] + f"\n{why}" * (chair == good))
    for seat, chair in enumerate(view.chairs):
        done = seat in view.stage.had and not view.bags
        if chair != NOWHERE or view.stage.phase not in (Phase.DEAL, Phase.SEAT):
            at = WAITING if chair == NOWHERE else shifted(CHAIR_AT[chair], 0, -20)
            tip = table.name(seat) + (" has had this round’s turn." if done else "")
            tip += " has lost a chair, and goes next." * (chair == NOWHERE)
            table.put(f"engineer {seat}", art.Engineer(seat, done), at, tip=tip)


def _terms(table: Table, view: View, chair: int, good: bool) -> str:
    if f"sit {chair}" not in table.moves:
        return "Just lost" if chair == view.stage.lost else "No tile to pay"
    terms = "pay 1 tile" if toll(view, chair) else "stay" if chair == view.chairs[view.actor] else "vacant"
    return f"Try: {terms}" if good else terms.capitalize()


def offer_chairs(table: Table, view: View) -> None:
    seat, mine = view.actor, view.chairs[view.actor]
    key = f"engineer {seat}"
    for chair in CHAIRS:
        if wasted := futile(view, chair):
            table.doubt(f"sit {chair}", wasted)
        if chair == mine:
            table.button(Button(f"Stay in chair {chair}", key="C"), CORRIDOR.centre, f"sit {chair}")
        elif f"sit {chair}" not in table.moves:
            why = (
                "You have just lost that chair."
                if chair == view.stage.lost
                else "You have no tile to pay for it."
            )
            table.refuse(key, why, f"chair {chair}")
            table.refuse(f"chair {chair}", why)
        else:
            table.drag(key, f"chair {chair}", f"sit {chair}")
            table.click(f"chair {chair}", f"sit {chair}")
    if key not in table.drags:
        table.refuse(key, "Every other chair is taken, and you have no tile to pay for one.")
