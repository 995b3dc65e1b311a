"""Random input in every game, for longer than the tests can: `python -m tests.soak [MINUTES] [GAME...]`.

After each burst, the match must still be playable to a person's next move or to its end.
"""

import sys
import time
from itertools import count, cycle
from random import Random

import tabletop
from tabletop.checks.case import Case
from tabletop.checks.playing import fumble
from tabletop.checks.suite import sandbox
from tabletop.scenes.play.table import Play
from tests.phones.fumbling import fumble_on_phones

EVENTS = 2500


def burst(game, seed):
    if seed % 3 == 2:
        fumble_on_phones(game, seed, EVENTS // 2)
        return
    rng = Random(seed)
    options = {name: rng.choice(values) for name, values in game.options.items()}
    driver = fumble(Case(game, rng.choice(game.players), options), rng, EVENTS)
    if not isinstance(driver.app.scenes[0], Play):
        return
    driver.resize((1280, 720))
    driver.play.interrupted()
    stops = count()

    def watch():
        assert next(stops) < 20_000, "the table is stuck"

    while driver.scene is not driver.play and driver.waiting_for() not in ("HandOff", "Outcome", "Dialog"):
        watch()
        driver.wait(1)
        driver.key("escape")
    if driver.match.actor is not None and driver.until_move(watch=watch):
        driver.play.draft = {}
        driver.play.refresh()
        driver.make(rng.choice(driver.moves))


def main(minutes="30", *names):
    games = [game for game in tabletop.catalog() if not names or game.id in names]
    stop, faults = time.perf_counter() + 60 * float(minutes), 0
    for seed, game in enumerate(cycle(games)):
        if time.perf_counter() > stop:
            break
        try:
            with sandbox():
                burst(game, seed)
        except Exception as error:
            faults += 1
            print(f"burst({game.id!r}, {seed}): {error!r}", flush=True)
    print(f"{seed} bursts of up to {EVENTS} events in {len(games)} games: {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
