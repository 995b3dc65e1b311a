"""Whole matches through input events: careful ones, and random ones."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import Any

import pygame

from tabletop.checks.case import Case, expect, in_every_setup, in_turn
from tabletop.checks.driver import Driver, How
from tabletop.checks.tables import LONG_NAMES
from tabletop.scenes.play.pause import Pause
from tabletop.scenes.play.rehearsal import likely
from tabletop.scenes.play.ways import can_sit_side_by_side
from tabletop.stage.routes import gestures
from tabletop.store.saves import load

WATCHED = 25  # moves, after which the player skips what the table would show between them
_KEYS = ("tab", "return", "return", "space", "escape", "left", "right", "up", "down", *"slprzhoqqpwy1")


@in_turn(1, 3)
def two_people_play_a_whole_match_by_mouse(case: Case) -> None:
    _play_through(case, min(2, case.players), ["drag", "clicks"])


@in_turn(0, 3)
def two_people_play_a_whole_match_side_by_side(case: Case) -> None:
    if can_sit_side_by_side(case.game, min(2, case.players)):
        _play_through(case, 2, ["drag", "keys"], beside=True)


@in_turn(2, 3)
def one_person_plays_a_whole_match_by_keyboard(case: Case) -> None:
    _play_through(case, 1, ["keys"])


@in_every_setup
def random_input_never_crashes_the_table_or_makes_a_move_twice(case: Case) -> None:
    fumble(case, Random(case.players + len(case.options)), 700)


def fumble(case: Case, rng: Random, events: int) -> Driver:
    """Random clicks, drags, keys and resizes, until there have been so many or the match is left."""
    seats = ",".join(["human", *rng.choices(["human", "easy"], k=case.players - 1)])
    driver = Driver.at_table(case.match(rng.randrange(1000)), seats, (320, 200))
    driver.app.preferences.side_by_side = rng.random() < 0.5
    driver.play.start_over()
    scene, made = driver.play, []
    host, forward = scene.host, scene._forward

    def counted(action: Any, seat: int) -> bool:
        made.append(forward(action, seat))
        return made[-1]

    scene._forward = counted  # type: ignore[method-assign]
    for turn in range(events):
        if driver.app.scenes[0] is not scene:
            break
        made.clear()
        _any_input(driver, rng)
        expect(sum(made) <= 1, f"one event made {sum(made)} moves: {host.match.steps[-3:]}")
        if turn % 70 == 0:
            patched = driver.picture()
            driver.app.canvas.forget()
            driver.scene.stage.unsettle()
            expect(driver.picture() == patched, "a frame drawn in patches differs from one drawn whole")
        if turn % 70 > 62:
            driver.app.draw()
    expect(load(scene.sitting.path).steps == host.match.steps, "the save is behind the match")
    return driver


def _any_input(driver: Driver, rng: Random) -> None:
    live = [driver.layout.pieces[key].at for key in driver.scene.stage.controls.stops()]
    point = (
        rng.choice(live) if live and rng.random() < 0.8 else (rng.uniform(-20, 1300), rng.uniform(-20, 740))
    )
    dice = rng.random()
    if isinstance(driver.scene, Pause):
        driver.key("escape")
    elif dice < 0.55:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
        driver.mouse(kind, point, rng.choice([1, 1, 1, 1, 2, 3]))
    elif dice < 0.85:
        key = rng.choice(_KEYS)
        driver.key(key, pygame.KMOD_CTRL * (key == "z"))
    elif dice < 0.87:
        driver.post(rng.choice([pygame.MOUSEWHEEL, pygame.WINDOWFOCUSLOST]), y=rng.choice([-1, 1]))
    elif dice < 0.88:
        driver.resize(rng.choice([(320, 200), (200, 320), (1, 1)]))
        driver.app.draw()
        driver.resize((320, 200))
    else:
        driver.wait(rng.choice([0.05, 0.3, 1.5]))


def _play_through(case: Case, people: int, ways: Sequence[How], beside: bool = False) -> None:
    match, rng, met = case.match(seed=2), Random(2), set()
    seats = ",".join(["human"] * people + ["easy"] * (case.players - people))
    driver = Driver.at_table(match, seats, names=LONG_NAMES, beside=beside)

    moves_made = 0

    def watch() -> None:
        if driver.scene is not driver.play and (scene := driver.waiting_for()) not in met:
            met.add(scene)
            driver.expect_legible()
        if moves_made > WATCHED and driver.waiting_for() is None:
            driver.key("s")

    for how in cycle(ways):
        moves_made += 1
        if not driver.until_move(how, watch):
            break
        focus = driver.scene.stage.controls.focus
        sources = {source for source, *_ in gestures(driver.layout)}
        expect(
            focus in sources or (beside and not sources),
            f"the focus starts on {focus!r}, which leads to no move",
        )
        if moves_made % 40 == 1:  # what is painted ahead must be fit to paint
            laptop = driver.play.laptop
            for move in likely(laptop, laptop.sight(), 4):
                driver.play.table_for({}, sight=laptop.screen.guess(move))
        driver.make(rng.choice(driver.moves), how)
    needless = "HandOff" in met and not (people > 1 and case.game.rules.guarded() and not beside)
    expect(not needless, "a hand-off came with nobody to hide anything from")
    expect(load(driver.play.sitting.path).steps == match.steps, "the save is behind the match")
