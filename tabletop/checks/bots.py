"""What holds for the bots of every game. Their strength is measured by the ladder, not here."""

import json
from random import Random

from tabletop.bots import trials
from tabletop.bots.brain import Turn
from tabletop.bots.levels import Bot, brain, decide
from tabletop.checks.case import Case, expect, in_every_setup, once
from tabletop.checks.twins import twins
from tabletop.engine.players import LEVELS


@in_every_setup
def every_level_finds_a_legal_move_in_every_kind_of_step(case: Case) -> None:
    met = set()
    for step, match in enumerate(case.random_play()):
        kind = (frozenset(move.split()[0] for move in match.moves()), step // 150)
        if isinstance(match.actor, int) and kind not in met:
            met.add(kind)
            for level in LEVELS:
                turn = Turn(match._state.view(match.actor), match.moves(), Random(step), effort=0.05)
                move = decide(case.game, level, turn)
                expect(move in match.moves(), f"{level} chose the illegal move {move!r}")


@once
def a_bot_makes_the_same_move_in_twin_matches(case: Case) -> None:
    levels = list(LEVELS)
    for pair in (pair for seed in range(8) for pair in twins(case.game, case.setup, Random(seed))):
        matches = [case.match(moves=moves[: pair.fork]) for moves in pair.moves]
        for step in range(pair.fork, len(pair.moves[0])):
            for match, moves in zip(matches, pair.moves, strict=True):
                match.play(moves[step])
            if pair.seat is not None and matches[0].actor == pair.seat:
                bot = Bot(levels.pop(), seed=1)
                first, second = (bot.choose(json.loads(json.dumps(one.view(pair.seat)))) for one in matches)
                if first != second:
                    raise pair.leak(f"the {bot.level} bot plays {first!r} in one and {second!r} in the other")
                break
        if not levels:
            return
    expect(not case.game.rules.secret_verbs, "no twins were found in which to try the bots")


@once
def every_script_plays_a_whole_match(case: Case) -> None:
    game = case.game
    for name in ["first", *brain(game).scripts()]:
        rivals = [trials.policy(game, "random")] * (case.players - 1)
        for number in range(2):
            trials.play(
                game, [trials.policy(game, name), *rivals], {}, 0, number
            )  # raises on an illegal move
