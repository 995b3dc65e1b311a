"""Rebuilding the strategy tables that the bots ship with."""

import json
from pathlib import Path

from tabletop.bots.levels import brain
from tabletop.bots.network import BELIEFS_FILE, NETWORK_FILE, Trained
from tabletop.bots.solver import STRATEGY_FILE, VALUES_FILE, Strategy, Valued
from tabletop.engine.catalog import Game
from tabletop.store.files import write_atomically


def rebuild(game: Game, folder: Path | None, networks: bool) -> str:
    """Write what a game's bots ship into a folder, or else its checkout. Returns what was done, in words."""
    own = brain(game)
    if not (own.ships_a_table() or isinstance(own, Trained | Valued)):
        return "ships no table"
    if not (folder or in_checkout(game)):
        raise ValueError(f"{game.id} is installed, not in a checkout: name a folder with --output")
    folder = folder / game.id if folder else Path(str(game.part("bot").__file__)).parent
    done = [_write(folder / STRATEGY_FILE, text_of(own.solve()))] if own.ships_a_table() else []
    try:
        if isinstance(own, Valued):
            done += [_write(folder / VALUES_FILE, json.dumps(own.values(), indent=0) + "\n")]
        elif isinstance(own, Trained) and not networks:
            done += ["kept its networks, which --networks trains anew"]
        elif isinstance(own, Trained):
            from tabletop.lab import beliefs, selfplay

            panel = selfplay.trained(own)
            done += [_write(folder / NETWORK_FILE, _tight(panel))]
            done += [_write(folder / BELIEFS_FILE, _tight(beliefs.learnt(own, panel)))] if own.reach else []
    except ModuleNotFoundError as missing:
        done += [f"kept what needs {missing.name}: install tabletop[ladder]"]
    return "; ".join(done)


def _write(path: Path, text: str) -> str:
    try:
        write_atomically(path, text)
    except OSError as error:
        raise ValueError(f"{path}: cannot be written: {error.strerror}") from error
    return f"wrote {path}"


def _tight(numbers: object) -> str:
    return json.dumps(numbers, separators=(",", ":")) + "\n"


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
