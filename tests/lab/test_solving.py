import json
import sys

import pytest

from tabletop.bots.levels import brain
from tabletop.cli import main
from tabletop.engine import Game
from tabletop.engine.catalog import find


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Hidden War, as if it stood in an environment inside some other project."""
    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(
        Game, "file", lambda _, name: tmp_path / "env/site-packages/tabletop/games/war" / name
    )
    monkeypatch.setattr(type(brain(find("hidden-war"))), "solve", lambda _: {"start": {"lie": 1.0}})
    monkeypatch.setattr("tabletop.lab.selfplay.trained", lambda _: [[[1]]])
    monkeypatch.setattr("tabletop.lab.beliefs.learnt", lambda _, panel: [[2]])


def test_solve_never_writes_into_an_installed_package(installed, capsys):
    assert main(["solve", "hidden-war"]) == 2
    assert "name a folder with --output" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "more"), [([], {}), (["--networks"], {"network": [[[1]]], "beliefs": [[2]]})]
)
def test_solve_writes_to_the_folder_that_it_is_given(installed, tmp_path, flags, more):
    assert main(["solve", "hidden-war", "gaido", "-o", str(tmp_path / "out"), *flags]) == 0
    written = {path.stem: json.loads(path.read_bytes()) for path in tmp_path.glob("out/*/*")}
    assert written == {"strategy": {"start": {"lie": 1.0}}, **more}


def test_without_numpy_solve_rebuilds_what_does_not_need_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numpy", None)
    monkeypatch.delitem(sys.modules, "tabletop.games.odds_and_evens.bot.solving", raising=False)
    monkeypatch.setattr(type(brain(find("city-in-revolt"))), "values", lambda _: {})
    assert main(["solve", "city-in-revolt", "odds-and-evens", "-o", str(tmp_path / "out")]) == 0
    assert [path.parent.name for path in tmp_path.glob("out/*/values.json")] == ["city-in-revolt"]
    assert "kept what needs numpy" in capsys.readouterr().out
