"""The checks of `tabletop check`, on every game in the catalog.

The slowest run here in only some of their set-ups. `tabletop check GAME` has them all.
"""

import pytest

import tabletop
from tabletop.checks import playing, rules, tables
from tabletop.checks.suite import CHECKS

STRIDES = {
    playing.two_people_play_a_whole_match_by_mouse: 3,
    playing.two_people_play_a_whole_match_side_by_side: 3,
    playing.one_person_plays_a_whole_match_by_keyboard: 3,
    playing.random_input_never_crashes_the_table_or_makes_a_move_twice: 3,
    tables.all_text_can_be_read_and_no_piece_is_off_the_table: 2,
    rules.twin_matches_give_a_seat_the_same_views: 2,
    rules.an_imagined_state_fits_its_view_and_can_be_played_on: 2,
    rules.a_seat_is_told_no_more_than_its_view_knows: 2,
    rules.a_match_saved_at_any_step_loads_the_same: 2,
}
RUNS = [
    pytest.param(check, case, id=f"{check.name}-{case}")
    for game in tabletop.catalog()
    for check in CHECKS
    for case in check.cases(game)[:: STRIDES.get(check, 1)]
]


@pytest.mark.parametrize(("check", "case"), RUNS)
def test(check, case):
    check.run(case)
