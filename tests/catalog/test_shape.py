"""Every game is made of the same few parts, from one short list of imports."""

import ast
from importlib import import_module

from tests.matches import every_game

PARTS = {"__init__", "rules", "layout", "art", "bot", "kit", "tuning", "lesson"}


@every_game
def test_a_games_folder_has_only_the_usual_names(game):
    assert {path.stem for path in game.file("").iterdir()} - {"__pycache__"} <= PARTS


def offered(module, name):
    """Whether a game may import this: each step to it, from its package down, is in an `__all__`."""
    _, package, *steps = [*module.split("."), name]
    path = f"tabletop.{package}"
    for step in steps:
        if step.startswith("_") or step not in getattr(import_module(path), "__all__", [step]):
            return False
        path += f".{step}"
    return package in ("engine", "table", "bots")


@every_game
def test_a_game_imports_only_what_engine_table_and_bots_list(game):
    for path in game.file("").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                assert not [alias.name for alias in node.names if alias.name.startswith("tabletop")], path
            elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tabletop"):
                assert not [alias.name for alias in node.names if not offered(node.module, alias.name)], path
