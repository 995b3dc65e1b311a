"""Writes the playthroughs that pin each revision of each game: `python -m tests.recording [GAME...]`.

A line is one step: its actor, its move, and after a bar all that was on offer (with chance's weights).
A long offer is given as its size and a checksum. Recorded moves are kept for as long as they are legal, so
a change of rules shows as a small diff.
"""

import json
import sys
from pathlib import Path
from random import Random
from zlib import crc32

import tabletop

FOLDER = Path(__file__).parent / "playthroughs"
WIDEST = 48
WHIM = 0.25  # how often a seat plays at random, to reach what the bot would avoid


def path_of(game, revision):
    return FOLDER / f"{game.id}.{revision}.txt"


def setups(game, recorded=()):
    """The recorded seats and options, and more until every seat count and option value has had a match."""
    found = list(recorded)

    def unmet(values, met):
        return next((value for value in values if value not in met), None)

    while True:
        players = unmet(game.players, [players for players, _ in found])
        options = {
            name: unmet(values, [chosen.get(name, values[0]) for _, chosen in found])
            for name, values in game.options.items()
        }
        options = {name: value for name, value in options.items() if value is not None}
        if players is None and not options:
            return found
        found.append((players or game.players[0], options))


def read(path):
    """Each match of a file: its seats, its options and its moves."""
    matches = []
    for block in path.read_text(encoding="utf-8").split("\n\n") if path.exists() else ():
        head, *steps, _ = block.strip().splitlines()
        _, players, _, options = head.split(" ", 3)
        matches.append(
            (int(players), json.loads(options), [s.split(" | ")[0].split(" ", 1)[1] for s in steps])
        )
    return matches


def offer(match):
    odds, by_verb = match.odds(), {}
    for move in match.moves():
        verb, _, rest = move.partition(" ")
        by_verb.setdefault(verb, []).append(rest + (f"*{odds[move]}" if odds.get(move, 1) > 1 else ""))
    text = "; ".join(f"{verb} {','.join(rests)}".strip() for verb, rests in by_verb.items())
    return text if len(text) <= WIDEST else f"{len(match.moves())} moves #{crc32(text.encode()):08x}"


def playthrough(game, revision, players, options, moves=()):
    match = tabletop.Match(game, players, options, seed=players, revision=revision)
    rng, bot, moves = Random(players), tabletop.bot("medium", seed=0), list(reversed(moves))
    lines = [f"# {players} seats {json.dumps(options)}"]
    while (actor := match.actor) is not None:
        offered = offer(match)
        if moves and moves[-1] in match.moves():
            match.play(moves.pop())
        elif actor == "chance":
            match.roll()
        else:
            match.play(rng.choice(match.moves()) if rng.random() < WHIM else bot.choose(match.view(actor)))
        lines.append(f"{'*' if actor == 'chance' else actor} {match.steps[-1][1]} | {offered}")
    return "\n".join([*lines, f"= winners {match.result.winners}, scores {match.result.scores}\n"])


def text_of(game, revision):
    """The file as today's rules would write it."""
    recorded = read(path_of(game, revision))
    more = setups(game, [(players, options) for players, options, _ in recorded])[len(recorded) :]
    return "\n".join(playthrough(game, revision, *match) for match in [*recorded, *more])


if __name__ == "__main__":
    for game in tabletop.catalog():
        for revision in range(1, game.revision + 1) if game.id in (sys.argv[1:] or [game.id]) else ():
            path_of(game, revision).write_text(text_of(game, revision), encoding="utf-8", newline="\n")
