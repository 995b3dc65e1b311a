import pytest

from tabletop.engine.players import seated
from tabletop.engine.story import Sight
from tabletop.table import TRAYS, Draft, Table, Tray
from tests.matches import played, seen

COMPANY = seated([None, None], ["Ada", "Benedict"])


def tray_of(match, seat, draft=None):
    sight = Sight(seen(match, seat), "", moves=tuple(match.moves()))
    tray = Tray(Table(sight, COMPANY, seat, draft))
    match.game.part("layout").lay_tray(tray, sight.view)
    return tray


@pytest.mark.parametrize("left", [0, 1])
def test_side_by_side_each_plate_of_a_duel_is_above_its_owners_tray(left):
    table = Table(Sight(seen(played("rakshasa-run", "lay wall"), 0), ""), COMPANY, left, trays=True)
    table.duel_plates([0, 0])
    for seat, tray in zip(table.seats, TRAYS, strict=True):
        plate = table.pieces[f"plate {seat}"].box
        assert tray.left < plate.x < tray.right
        assert plate.bottom < tray.top


@pytest.mark.parametrize(
    "second",
    [
        "lay wall, lay wall, lay wall, lay water, lay water",
        "lay wall, lay water, lay boulder, lay passage, lay passage",
    ],
)
def test_a_swap_among_many_slots_takes_two_keys_whatever_the_builder_holds(second):
    first = "lay wall, lay water, lay water, lay boulder, lay boulder, form swan" + ", skirt" * 5
    match = played("rakshasa-run", f"{first}, {second}, form dragon, claim, swap")
    slots = tray_of(match, 0).actions
    assert all(isinstance(slot, Draft) for slot in slots)
    reached = [action for slot in slots for action in tray_of(match, 0, slot.values).actions]
    assert {action for action in reached if isinstance(action, str)} == set(match.moves())
