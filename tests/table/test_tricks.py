from tabletop.table.layout import Layout
from tabletop.table.looks import Face
from tabletop.table.tricks import Play, lay_trick


def test_the_winning_card_is_larger_on_top_and_named():
    table, high, low = Layout(), Face("crown", "#000000", "9"), Face("crown", "#000000", "2")
    lay_trick(table, (300, 300), [Play(high, (0, 70), winning=True), Play(low, (0, -70))], taker="pile")
    under, over, tag = table.stacked()
    assert (under.look, over.look, tag.look.text) == (low, high, "winning")
    assert over.scale > under.scale
    assert under.origin == over.origin == "pile"
