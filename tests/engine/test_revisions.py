"""A game with two revisions: the first scored a tie as a win for seat 0, and the second corrects that."""

import sys
from dataclasses import dataclass
from importlib import import_module

import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.store import shelf
from tests import recording
from tests.scenes.test_play import words

FILES = {
    "__init__.py": """
from tabletop.engine import Game

GAME = Game("fingers", "Fingers", __name__, "", (2,), 1, (), "fingers", revision=2)
""",
    "rules.py": "from tests.engine.test_revisions import EDITIONS, State",
    "layout.py": "def lay_out(table, view): pass",
    "rules.md": "More wins. {ties_draw: A tie is a draw.}{not ties_draw: The first player wins a tie.}",
}


@dataclass(frozen=True)
class Edition:
    ties_draw: bool


EDITIONS = {1: Edition(ties_draw=False), 2: Edition(ties_draw=True)}


@dataclass(frozen=True)
class View(tabletop.engine.SeatView):
    edition: Edition
    shown: tuple[int, ...]


class State(tabletop.engine.Rules):
    view_type = View

    def __init__(self, setup):
        self.actor, self.edition, self.shown = 0, EDITIONS[setup.revision], ()

    def moves(self):
        return ["show 1", "show 2"]

    def play(self, move):
        self.shown += move.numbers
        self.actor = tabletop.engine.OVER if self.actor else 1

    def result(self):
        by = self.shown if self.edition.ties_draw else list(zip(self.shown, (1, 0), strict=True))
        return tabletop.Result.ranked(self.shown, "", by)

    def view(self, seat):
        return View(seat, self.actor, self.edition, self.shown)

    @classmethod
    def imagine(cls, view, rng):
        state = cls.__new__(cls)
        state.actor, state.edition, state.shown = view.actor, view.edition, view.shown
        return state

    def progress(self):
        return ""


@pytest.fixture
def fingers(tmp_path, monkeypatch):
    (tmp_path / "fingers").mkdir()
    for name, text in FILES.items():
        (tmp_path / "fingers" / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    game = import_module("fingers").GAME
    monkeypatch.setattr(sys.modules["tabletop.engine.catalog"], "_plug_ins", lambda: {game.id: game})
    yield game
    for name in [name for name in sys.modules if name.partition(".")[0] == "fingers"]:
        del sys.modules[name]


@pytest.mark.parametrize(("revision", "winners"), [(1, [0]), (2, [0, 1]), (None, [0, 1])])
def test_a_save_goes_on_under_its_own_rules(fingers, tmp_path, revision, winners):
    match = tabletop.Match("fingers", revision=revision)
    match.play("show 2")
    tabletop.save(match, tmp_path / "a.json")
    resumed = tabletop.load(tmp_path / "a.json")
    resumed.play("show 2")
    assert (resumed.revision, resumed.result.winners) == (revision or 2, winners)


@pytest.mark.parametrize("revision", [0, 3, "1", True])
def test_an_unknown_revision_is_refused(fingers, revision):
    with pytest.raises(ValueError, match="plays up to revision 2"):
        tabletop.Match("fingers", revision=revision)


@pytest.mark.parametrize(("revision", "rule"), [(1, "The first player wins a tie."), (2, "A tie is a draw.")])
def test_the_rules_page_is_that_of_the_open_match(fingers, revision, rule):
    driver = Driver.at_table(tabletop.Match("fingers", revision=revision), "human,human", (640, 360))
    for keys in (["f1"], ["escape", "escape", "f1"]):
        for key in keys:
            driver.key(key)
        assert f"More wins. {rule} " in words(driver)
    assert shelf.take(driver.play.sitting.path).match.revision == revision


def test_a_playthrough_shows_a_rule_that_was_changed_without_a_new_revision(fingers, monkeypatch):
    def played():
        return recording.playthrough(fingers, 1, 2, {}, ["show 1", "show 1"])

    before = played()
    monkeypatch.setitem(EDITIONS, 1, EDITIONS[2])
    assert "winners [0]," in before
    assert "winners [0, 1]," in played()
