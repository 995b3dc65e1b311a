"""Every card, tile and sign of the game."""

from collections.abc import Iterator

from tabletop.table import Entry

from .. import art
from ..rules.cargo import RESOURCES
from ..rules.equipment import BARE, CANNON, CLAW, DRILL, EQUIPMENT, SCANNER, SHIELD, fitted
from .stage import CARD_USE

CHARTED = (
    "What you last knew of a planet, and how many rounds ago. By the small flag is what a conqueror must "
    "carry, and by the cart its market and what that accepts. The large flag is its owner’s."
)


def glossary() -> Iterator[Entry]:
    for tile, equipment in enumerate(EQUIPMENT):
        yield Entry("Tiles", equipment.name.title(), art.Tile(tile), equipment.use)
    for kind, name in enumerate(RESOURCES):
        yield Entry("Resources", name.title(), art.Resource(kind), CARD_USE)
    berth = art.Berth(0, 0, 2, (DRILL, SHIELD), (CLAW, CANNON, SCANNER, SHIELD), (0, 2))
    yield Entry("Signs", "Planet", berth, CHARTED)
    yield Entry("Signs", "Ship", art.Rocket(0), "Where a player is. Dashes show a move that was announced.")
    yield Entry(
        "Signs", "Price", art.Price(0, 2), "One of two ways to pay for the tile above it: here, 2 ore."
    )
    yield Entry("Signs", "Face", art.Facet(3), "One of the six of your cube. It has room for a tile.")
    cube = art.CubeStrip(fitted(BARE, 2, CANNON), 2)
    yield Entry("Signs", "Rival’s cube", cube, "Its faces from 1 to 6, as you last saw them.")
