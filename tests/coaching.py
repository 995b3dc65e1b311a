"""How well the coach judges: `python -m tests.coaching MATCHES [GAME...]`, by default in the nine duels."""

import sys
import time
from random import Random

import tabletop
from tabletop.bots.playouts import Budget, Decision, Playouts
from tabletop.bots.reviewing import decisions, reports
from tabletop.engine.catalog import find

BLUNDER, TRIALS = 0.2, (8, 30, 200)  # what a blunder costs, and the matches that show it, in three sievings
AT_ONCE, TRIES = 3, 40  # moves that are tried as the blunder: at one decision, and in all


def played(game, seed, choose, start=()):
    """Seat 0 plays `medium`, after some first moves."""
    match = tabletop.Match(game, game.fewest_rivals, game.presets["recommended"], seed)
    others = tabletop.bot("medium", seed).choose
    for move in start:
        match.play(move)
    while match.actor is not None:
        if match.actor == "chance":
            match.roll()
        else:
            match.play((others if match.actor else choose)(match.view(match.actor)))
    return match


def at_random(view):
    return Random(str(view)).choice(view["moves"])


def planted(sound, seed):
    """A sound match, but for one blunder and what followed, and its step; or None."""
    rng, judge, moves = Random(seed), Playouts(sound.game), [move for _, move in sound.steps]
    judge._rng.seed(rng.random())  # its playouts are not the coach's
    tries = [
        (step, Decision(one.view, one.moves), bad)
        for step, one in decisions(sound, 0).items()
        for bad in rng.sample(one.moves, min(AT_ONCE, len(one.moves)))
        if bad != moves[step]
    ]
    for step, decision, bad in rng.sample(tries, min(TRIES, len(tries))):
        if all(judge.lead(decision, moves[step], bad, Budget(0, n, n)).mean >= BLUNDER for n in TRIALS):
            return played(sound.game, seed, tabletop.bot("hard", seed).choose, [*moves[:step], bad]), step
    return None


def main(matches="3", *names):
    games = (
        map(find, names) if names else [game for game in tabletop.catalog() if "Bluffing duels" in game.kinds]
    )
    for game in games:
        found, losses, seconds, first = [], {"random": 0.0, "hard": 0.0}, [], []
        for seed in range(int(matches)):
            sound = played(game, seed, tabletop.bot("hard", seed).choose)
            if one := planted(sound, seed):
                found.append(one[1] in [moment.step for moment in tabletop.review(one[0], 0)[:3]])
            for name, match in {"random": played(game, seed, at_random), "hard": sound}.items():
                began = time.process_time()
                times = [(time.process_time() - began, report) for report in reports(match, 0)]
                losses[name] += sum(moment.loss for moment in times[-1][1].moments)
                first.append(times[0][0])
                seconds.append(times[-1][0])
        print(
            f"{game.id}: found {sum(found)} of {len(found)} blunders;",
            f"losses {losses['random']:.2f} at random, {losses['hard']:.2f} by hard;",
            f"first result {max(first):.1f} s, all {max(seconds):.1f} s at most",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
