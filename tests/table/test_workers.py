from tabletop.engine.players import seated
from tabletop.engine.rules import SeatView
from tabletop.engine.story import Sight
from tabletop.table.table import Table
from tabletop.table.workers import Space, Worker, offer_site, put_crew

MOVES = {"hand": "work mill", "chief": "boss mill"}


def table_with(*moves):
    return Table(Sight(SeatView(0, 0), "", moves=moves), seated([None, None], ["Ada", "Ben"]), 0)


def test_workers_stand_on_the_spaces_and_a_crowd_closes_up():
    table = table_with()
    put_crew(table, "mill", (100, 100), [(Space("star"), "A bonus"), (Space(), "")], [Worker(1)], 80)
    put_crew(table, "pit", (300, 100), [], [Worker(0)] * 9, 80)
    assert table.pieces["mill worker 0"].at[0] == table.pieces["mill space 0"].at[0]
    assert table.pieces["mill worker 0"].tip == "Taken by Ben."
    assert table.pieces["pit worker 8"].at[0] - table.pieces["pit worker 0"].at[0] == 80


def test_a_site_refuses_only_the_workers_who_cannot_come():
    table = table_with("boss mill")
    offer_site(table, "mill", MOVES, "It is full.")
    assert table.drags == {"chief": {"mill": "boss mill"}}
    assert table.refusals == {("hand", "mill"): "It is full."}


def test_a_site_that_nobody_can_use_says_why_when_it_is_clicked():
    table = table_with("pass")
    offer_site(table, "mill", MOVES, "It is shut.")
    assert table.refusals["mill", ""] == "It is shut."
