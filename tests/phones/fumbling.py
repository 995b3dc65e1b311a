"""Random taps on phones, amid random input at the laptop."""

from random import Random

import tabletop
from tabletop.checks.playing import _any_input
from tabletop.host.sharing import Wait
from tabletop.phones.wire import Hello, Point, Tap
from tabletop.scenes.play.lobby import Lobby
from tests.phones.calling import laptop, seat_all, settle


def fumble_on_phones(game, seed, events):
    """Afterwards the save must be up to date, and somebody must still be able to move."""
    rng = Random(seed)
    options = {name: rng.choice(values) for name, values in game.options.items()}
    match = tabletop.Match(game, rng.choice(game.players), options, seed)
    driver = laptop(match, ",".join(["human", *rng.choices(["human", "human", "easy"], k=match.players - 1)]))
    driver.app.preferences.side_by_side = rng.random() < 0.5
    play, old = driver.play, [Tap("")]
    callers = seat_all(driver, [seat for seat in play.host.people if not seat or rng.random() < 0.6])
    for _ in range(events):
        caller, dice = rng.choice(callers), rng.random()
        if driver.app.scenes[0] is not play or not driver.app.phones:
            return
        if isinstance(driver.scene, Lobby):
            driver.scene._start()
        elif dice < 0.3:
            _any_input(driver, rng)
        elif dice < 0.6 and caller.page.get("due") and not caller.page.get("passages"):
            caller.act(rng)
        elif dice < 0.8 and caller.offered:
            old.append(Tap(rng.choice(caller.offered)["id"]))
            caller.say(old[-1])
        elif dice < 0.9:
            caller.say(
                rng.choice([rng.choice(old), Point(rng.uniform(0, 1280), rng.uniform(0, 720)), Hello()])
            )
        settle(driver, rng.choice([0, 0, 2]))
    play.keep()
    assert tabletop.load(play.sitting.path).steps == match.steps
    _expect_a_move(driver, callers)
    driver.app.dismiss_phones()


def _expect_a_move(driver, callers):
    play = driver.play
    for _ in range(2000):
        at_laptop = play.laptop.wait is Wait.MOVE and set(play.host.choosing) & set(play.laptop.here)
        if play.host.over or at_laptop or any(caller.page.get("due") for caller in callers):
            return
        for caller in callers:
            for words in ("My tray", "Whole table") if caller.page.get("passages") else ("Go on",):
                if caller.find(words):
                    caller.tap(words)
        if type(driver.scene).__name__ not in ("Play", "HandOff", "Dialog"):
            driver.wait(1)
            driver.key("escape")
        elif driver.waiting_for() not in (None, Wait.MOVE):
            driver.go_on()
        settle(driver, 2)
    raise AssertionError(f"everybody waits, and the laptop for {play.laptop.wait}")
