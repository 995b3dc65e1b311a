"""Every whisper in the catalog hides something: told to everyone, it fails `tabletop check`."""

import ast
import sys
from importlib import import_module
from pathlib import Path

import pytest

import tabletop
from tabletop.checks.rules import a_seat_is_told_no_more_than_its_view_knows as check
from tabletop.checks.twins import Leak
from tabletop.engine import Pace, Rules

WHISPER = Rules.whisper
# Two uses of a stand-in that the check's few random matches do not expose: a tied fight, and a traded tile.
TOO_RARE = ("their fight", "cube_line(giver)")


def sites(game):
    """Each call of `whisper`, or of a function of the game's that takes `others` and so stands in for it."""
    paths = sorted(Path(import_module(game.package).__file__).parent.rglob("*.py"))
    nodes = [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    functions = [node for _, node in nodes if isinstance(node, ast.FunctionDef)]
    names = {
        "whisper",
        *(one.name for one in functions if {"text", "others"} <= {a.arg for a in one.args.args}),
    }
    for path, node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in names:
            rare = any(words in ast.unparse(node) for words in TOO_RARE)
            marks = [pytest.mark.xfail(reason="not caught", run=False)] * rare
            name = f"{game.id}-{path.stem}-{node.lineno}"
            yield pytest.param(game, str(path), node.lineno, id=name, marks=marks)


@pytest.mark.parametrize(
    ("game", "path", "line"), [site for game in tabletop.catalog() for site in sites(game)]
)
def test_a_whisper_that_is_told_aloud_is_caught(game, path, line, monkeypatch):
    blurted = set()

    def blurt(self, to, text, others="", pace=Pace.PLAIN, cue="", shown="", fleeting=False):
        callers = sys._getframe(1), sys._getframe(2)
        if any((caller.f_code.co_filename, caller.f_lineno) == (path, line) for caller in callers):
            blurted.add(text)
            self.tell(text, pace, cue, shown=shown)
        else:
            WHISPER(self, to, text, others, pace, cue, shown, fleeting)

    monkeypatch.setattr(Rules, "whisper", blurt)
    with pytest.raises(Leak) as caught:
        for case in reversed(check.cases(game)):  # more seats and options keep more secrets
            check.run(case)
    assert any(repr(text) in str(caught.value) for text in blurted)
