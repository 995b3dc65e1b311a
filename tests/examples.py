"""Writes a game's two example saves, from a match of medium bots: `python -m tests.examples GAME...`."""

import sys
from pathlib import Path

import tabletop
from tabletop.engine.catalog import find
from tabletop.engine.players import seated
from tabletop.store import saves

SAVES = Path(__file__).parents[1] / "saves"


def write_examples(game):
    players = min(game.players, key=lambda seats: abs(seats - 4))
    match, bot = tabletop.Match(game, players, seed=1), tabletop.bot("medium", seed=1)
    while match.actor is not None:
        match.roll() if match.actor == "chance" else match.play(bot.choose(match.view(match.actor)))
    company = seated([None, *["medium"] * (players - 1)], ["Ada"])
    saves.write(match, company, SAVES / f"{game.id}-finished.json")
    turns = [step for step, (actor, _) in enumerate(match.steps) if actor == 0]
    match._rewind(turns[len(turns) // 2])
    saves.write(match, company, SAVES / f"{game.id}.json")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        write_examples(find(name))
