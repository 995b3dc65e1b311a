"""The coach. docs/bots.md has the figures from larger samples."""

import json
from random import Random

import pytest

import tabletop
from tabletop.bots.playouts import Decision
from tabletop.bots.reasons import for_a_hint
from tabletop.bots.reviewing import decisions, reports
from tabletop.checks.case import Case
from tabletop.checks.twins import twins
from tabletop.cli import main
from tabletop.engine.catalog import find
from tests.matches import played, seen

# Seat 1 has shown both its aces, and claims a third. Seat 0 lets that pass.
ACES = "play 2, claim 2, play a, claim k, challenge, take, play a, claim k, play 2, challenge, take"
THIRD_ACE = f"{ACES}, play 3, claim 3, play k, claim a"


def test_a_hint_says_when_what_was_seen_proves_a_lie():
    match = played("hidden-war", THIRD_ACE)
    why = for_a_hint(match.game, Decision(seen(match, 0), match.moves()), {"challenge": 1})
    assert "is a lie" in why


def test_letting_a_proven_lie_pass_is_found_and_challenging_it_is_not(tmp_path, capsys):
    match = played("hidden-war", f"{THIRD_ACE}, concede")
    tabletop.save(match, tmp_path / "a.json")
    assert main(["review", str(tmp_path / "a.json"), "--seat", "0", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    (slip,) = (one for one in found if one["step"] == len(match.steps) - 1)
    assert (slip["played"], slip["better"], "is a lie" in slip["why"]) == ("concede", "challenge", True)
    assert [one["loss"] for one in found] == sorted((one["loss"] for one in found), reverse=True)
    *_, sound = reports(played("hidden-war", f"{THIRD_ACE}, challenge"), 0, chart=False, effort=0.2)
    assert slip["step"] not in [one.step for one in sound.moments]


@pytest.mark.parametrize("game", ["hidden-war", "versus", "gaido"])
def test_the_coach_has_no_hindsight(game):
    case = Case(find(game), 2)
    pairs = [pair for pair in twins(case.game, case.setup, Random(0), forks=1) if pair.seat is not None]
    assert pairs
    for pair in pairs:
        first, second = (decisions(case.match(moves=moves), pair.seat) for moves in pair.moves)
        assert first == second


@pytest.mark.parametrize("seat", [None, 2, "0"])
def test_a_seat_that_is_not_there_is_refused(seat):
    with pytest.raises(ValueError, match="seat"):
        tabletop.review(tabletop.Match("versus"), seat)
