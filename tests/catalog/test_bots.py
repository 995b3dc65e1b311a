"""What holds for the bots of every game. Their strength is measured by the arena, not here."""

import json
from random import Random

import tabletop
from tabletop.bots import arena
from tabletop.bots.brain import Turn
from tabletop.bots.levels import brain, decide
from tabletop.engine.checks import twins
from tabletop.engine.players import LEVELS
from tests.matches import every_game, every_setup, play, random_play


@every_setup
def test_every_level_finds_a_legal_move_in_every_kind_of_step(game, players, options):
    met = set()
    for step, match in enumerate(random_play(game, players, options)):
        kind = (frozenset(move.split()[0] for move in match.moves()), step // 150)
        if isinstance(match.actor, int) and kind not in met:
            met.add(kind)
            for level in LEVELS:
                turn = Turn(match._state.view(match.actor), match.moves(), Random(step), effort=0.05)
                assert decide(game, level, turn) in match.moves()


@every_game
def test_a_bot_makes_the_same_move_in_twin_matches(game):
    setup = game.setup(None, {})
    compared = 0
    for pair in (pair for seed in range(8) for pair in twins(game, setup, Random(seed))):
        matches = [play(tabletop.Match(game), ", ".join(moves[: pair.fork])) for moves in pair.moves]
        for step in range(pair.fork, len(pair.moves[0])):
            for match, moves in zip(matches, pair.moves, strict=True):
                match.play(moves[step])
            if pair.seat is not None and matches[0].actor == pair.seat:
                views = [json.loads(json.dumps(match.view(pair.seat))) for match in matches]
                first, second = (tabletop.bot(LEVELS[compared], seed=1).choose(view) for view in views)
                assert first == second
                compared += 1
                break
        if compared == len(LEVELS):
            break
    assert compared == len(LEVELS) or not game.rules.secret_verbs


@every_game
def test_every_script_plays_a_whole_match(game):
    for name in ["first", *brain(game).scripts()]:
        rivals = [arena.policy(game, "random")] * (game.players[0] - 1)
        for number in range(2):
            assert arena.play(game, [arena.policy(game, name), *rivals], {}, 0, number).steps > 0
