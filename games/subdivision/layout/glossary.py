"""Every tile, special and chair, for the rules' pages."""

from collections.abc import Iterator

from tabletop.engine.words import count
from tabletop.table import Entry

from .. import art
from ..rules.tiles import DOES, SERVICES, SHAPES, back_up
from ..rules.view import CHAIRS, ROOM_OF, ROOMS
from .rooms import CHAIR_TIPS


def glossary() -> Iterator[Entry]:
    yield Entry(
        "Pieces", "Engineer", art.Engineer(0, True), "You. A tick means that this round’s turn is over."
    )
    yield Entry("Pieces", "Start", art.Main(0, 4), "Your line begins here, at each site.")
    for chair in CHAIRS:
        text = f"At the {ROOMS[ROOM_OF[chair]]}. {CHAIR_TIPS[chair]}"
        yield Entry("Chairs", f"Chair {chair}", art.Chair(chair, True), text)
    for kind, name in enumerate(SERVICES):
        look = art.Built(kind << 6 | SHAPES[-1].sides)
        yield Entry("Services", name.title(), look, "A service matters only for sets: any two may connect.")
    for action, does in DOES.items():
        yield Entry("Specials", action.label, art.Tile(back_up(action), False), does)
    for shape in SHAPES:
        text = f"It has {count(shape.sides.bit_count(), 'connection')}. Each service has {shape.copies}."
        yield Entry("Shapes", shape.name.title(), art.Built(shape.sides), text)
