"""How well the coach judges: `python -m tests.coaching MATCHES [GAME...]`, by default in the nine duels."""

import sys
import time
from copy import copy
from random import Random

import tabletop
from tabletop.bots.playouts import Budget, Decision, Playouts
from tabletop.bots.reviewing import reports
from tabletop.engine.catalog import find

BLUNDER, TRIALS = 0.2, (12, 40, 200)  # what a blunder costs, and the matches that show it, in three sievings


def play_on(match, seat, choose, seed, stop=None):
    others = tabletop.bot("medium", seed)
    while match.actor is not None and not (stop and len(match.steps) >= stop and match.actor == seat):
        if match.actor == "chance":
            match.roll()
        else:
            match.play((choose if match.actor == seat else others.choose)(match.view(match.actor)))
    return match


def at_random(view):
    return Random(str(view)).choice(view["moves"])


def planted(game, seed):
    """A match of `hard` with one blunder, and its step; or None."""
    rng, hard = Random(seed), tabletop.bot("hard", seed).choose
    for _ in range(60):
        match = tabletop.Match(game, game.fewest_rivals, game.presets["recommended"], rng.random())
        steps = len(play_on(copy(match), 0, tabletop.bot("medium", seed).choose, seed).steps)
        if play_on(match, 0, hard, seed, rng.randrange(1, steps)).actor is None or not match.moves()[1:]:
            continue
        decision, good, bad = (
            Decision(match._state.view(0), match.moves()),
            hard(match.view(0)),
            rng.choice(match.moves()),
        )
        judge = Playouts(game)
        judge._rng.seed(rng.random())
        if bad != good and all(
            judge.lead(decision, good, bad, Budget(0, n, n)).mean >= BLUNDER for n in TRIALS
        ):
            step = len(match.steps)
            match.play(bad)
            return play_on(match, 0, hard, seed), step
    return None


def main(matches="3", *names):
    games = (
        map(find, names) if names else [game for game in tabletop.catalog() if "Bluffing duels" in game.kinds]
    )
    for game in games:
        found, losses, seconds, first = [], {"random": 0.0, "hard": 0.0}, [], []
        for seed in range(int(matches)):
            if one := planted(game, seed):
                found.append(one[1] in [moment.step for moment in tabletop.review(one[0], 0)[:3]])
            for name, choose in {"random": at_random, "hard": tabletop.bot("hard", seed).choose}.items():
                match = tabletop.Match(game, game.fewest_rivals, game.presets["recommended"], seed)
                play_on(match, 0, choose, seed)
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
