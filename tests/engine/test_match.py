import copy
import subprocess
import sys

import pytest

import tabletop
from tests.matches import finished, played


def test_importing_the_api_and_listing_the_games_loads_neither_pygame_nor_any_rules():
    code = (
        "import sys, tabletop; assert tabletop.catalog();"
        "print([m for m in sys.modules if m == 'pygame' or '.games.' in m and m.count('.') > 2])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_catalog_gives_seat_counts_and_options_with_the_default_first():
    versus = next(game for game in tabletop.catalog() if game.id == "versus")
    assert (versus.title, versus.players, versus.options["deck"]) == ("Versus", (2,), (45, 50))
    assert tabletop.Match("versus").options == {"deck": 45, "prizes": "shown"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"players": 3}, "for 2 players, not 3"),
        ({"options": {"deck": 46}}, "45 or 50, not 46"),
        ({"options": {"deck": [45]}}, "45 or 50"),
        ({"options": {"size": 1}}, "no option 'size'"),
        ({"revision": 2}, "revision 2"),
    ],
)
def test_a_bad_set_up_is_refused_by_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tabletop.Match(**{"game": "versus", **arguments})


def test_a_seed_fixes_the_rolls():
    assert (
        finished("versus", seed=4).steps
        == finished("versus", seed=4).steps
        != finished("versus", seed=5).steps
    )


def test_rolls_follow_the_weights():
    firsts = [tabletop.Match("versus", seed=seed).roll() for seed in range(2000)]
    assert firsts.count("prize 1") / 2000 == pytest.approx(18 / 45, abs=0.04)
    assert firsts.count("prize 4") / 2000 == pytest.approx(5 / 45, abs=0.03)


@pytest.mark.parametrize("move", ["", "nonsense 1", "claim k", "play z"])
def test_an_illegal_move_is_refused_and_changes_nothing(move):
    match = tabletop.Match("hidden-war")
    with pytest.raises(tabletop.IllegalMove, match="not legal: seat 0 may play"):
        match.play(move)
    assert (match.steps, match.view(0)) == ([], tabletop.Match("hidden-war").view(0))


def test_only_chance_can_be_rolled():
    with pytest.raises(tabletop.IllegalMove, match="seat 0 is to act"):
        tabletop.Match("hidden-war").roll()
    with pytest.raises(tabletop.IllegalMove, match="over"):
        finished("hidden-war").roll()


def test_changing_what_a_match_returned_does_not_change_the_match():
    match = played("odds-and-evens", "roll 1")
    for returned in (match.moves(), match.odds(), match.steps, match.options):
        returned.clear()
    assert (len(match.moves()), len(match.odds()), match.steps) == (6, 6, [("chance", "roll 1")])


def test_a_view_remembers_what_has_left_the_table():
    first, second = (
        played("odds-and-evens", f"roll 1, roll 2, roll 3, roll {face}, pass") for face in (5, 6)
    )
    assert first.view(0) != second.view(0)
    assert first.view(1) == second.view(1)


@pytest.mark.parametrize("seat", [2, -1, "0", True])
def test_there_is_no_view_for_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="no seat"):
        tabletop.Match("versus").view(seat)


@pytest.mark.parametrize("game", tabletop.catalog(), ids=lambda game: game.id)
def test_a_copy_goes_on_by_itself(game):
    def go_on(match, steps):
        for _ in range(steps):
            if match.actor is not None:
                match.roll() if match.actor == "chance" else match.play(match.moves()[-1])
        return match.steps, match.view(0)

    before = go_on(match := tabletop.Match(game, seed=1), 3)
    further = go_on(copy.copy(match), 60)
    assert go_on(match, 0) == before != further
    assert go_on(match, 60) == further


@pytest.mark.parametrize("game", tabletop.catalog(), ids=lambda game: game.id)
def test_a_game_is_found_by_its_title_however_it_is_typed(game):
    bare = game.title.removeprefix("The ").replace("'", "").replace(",", "").replace("ō", "o")
    for typed in (game.title, game.title.replace("'", "’"), f" {bare.upper()} ", game.id.replace("-", "_")):
        assert tabletop.Match(typed).game is game
