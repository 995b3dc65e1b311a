"""Rebuilding the strategy tables that the bots ship with."""

import json
from pathlib import Path

from tabletop.bots.levels import brain
from tabletop.bots.solver import STRATEGY_FILE, Strategy
from tabletop.engine.catalog import Game
from tabletop.store.files import write_atomically


def rebuild(game: Game, folder: Path | None) -> str:
    """Write a game's table into a folder, or else into its checkout. Returns what was done, in words."""
    if not brain(game).ships_a_table():
        return "ships no table"
    path = (
        folder / game.id / STRATEGY_FILE
        if folder
        else Path(str(game.part("bot").__file__)).with_name(STRATEGY_FILE)
    )
    if not (folder or in_checkout(game)):
        raise ValueError(f"{game.id} is installed, not in a checkout: name a folder with --output")
    strategy = brain(game).solve()
    try:
        write_atomically(path, text_of(strategy))
    except OSError as error:
        raise ValueError(f"{path}: cannot be written: {error.strerror}") from error
    return f"{len(strategy)} situations, in {path}"


def text_of(strategy: Strategy) -> str:
    """One situation a line, to three places, without the actions that are never taken."""
    lines = []
    for situation, mix in sorted(strategy.items()):
        kept = {action: round(share, 3) for action, share in mix.items() if share >= 0.005}
        lines.append(f"{json.dumps(situation)}: {json.dumps(kept)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def in_checkout(game: Game) -> bool:
    """Whether the game's package stands by its own project's pyproject.toml."""
    return any((folder / "pyproject.toml").is_file() for folder in game.file("").parents[:2])
