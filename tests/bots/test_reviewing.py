"""The coach. docs/bots.md has the figures from larger samples."""

import json
import shutil
from itertools import islice, pairwise
from random import Random

import pytest

import tabletop
from tabletop.bots import reviewing
from tabletop.bots.levels import brain
from tabletop.bots.playouts import Decision, Playouts
from tabletop.bots.reasons import for_a_hint
from tabletop.bots.reviewing import decisions, reports
from tabletop.checks.case import Case
from tabletop.checks.twins import twins
from tabletop.cli import main
from tabletop.engine.catalog import find
from tests.bots.hurry import hurry
from tests.matches import every_game, finished, played, seen
from tests.test_plug_ins import install, run
from tests.test_released import RELEASE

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


@every_game
def test_the_end_of_a_match_is_reviewed_in_every_game(game, monkeypatch):
    match = finished(game)
    last = dict(list(decisions(match, 0).items())[-2:])
    monkeypatch.setattr(reviewing, "decisions", lambda *_: last)
    monkeypatch.setattr(reviewing, "FEWEST_PLAYOUTS", 3)
    hurry(monkeypatch, game.id)
    *_, report = reports(match, 0, effort=0.002)
    assert (report.done, report.chances.keys()) == (1, last.keys())
    assert all(0 <= chance <= 1 for chance in report.chances.values())
    for moment in report.moments:
        assert moment.played == match.steps[moment.step][1] != moment.better
        assert moment.better in last[moment.step].moves


def test_a_plug_in_with_no_brain_is_reviewed_from_the_command_line(tmp_path):
    site = install(
        shutil.copytree(RELEASE / "kuhn", tmp_path / "source", copy_function=shutil.copy), tmp_path / "site"
    )
    script = """
import sys, tabletop
from tabletop.cli import main

match = tabletop.Match("kuhn")
for move in ("deal jack", "deal king", "bet", "fold"):
    match.play(move)
tabletop.save(match, sys.argv[1])
main(["review", sys.argv[1], "--seat", "1"])
"""
    ran = run(site, "-c", script, tmp_path / "a.json")
    assert ran.stdout.startswith("step 3: 'fold' cost 100%; better was 'call'. It wins"), ran.stderr


def test_a_long_estimate_reports_as_it_goes_so_that_the_worker_is_not_taken_to_hang(monkeypatch):
    match, playouts = played("hidden-war", THIRD_ACE), Playouts(find("hidden-war"))
    monkeypatch.setattr(reviewing, "Playouts", lambda *_: playouts)
    monkeypatch.setattr(type(brain(match.game)), "pace", 100)
    works = [playouts.work for _ in islice(reports(match, 0, effort=1000), 20)]
    assert max(after - before for before, after in pairwise([0, *works])) < 300


@pytest.mark.parametrize("seat", [None, 2, "0"])
def test_a_seat_that_is_not_there_is_refused(seat):
    with pytest.raises(ValueError, match="seat"):
        tabletop.review(tabletop.Match("versus"), seat)
