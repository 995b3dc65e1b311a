"""What a newcomer is told at the table must be true."""

from collections.abc import Iterator
from random import Random

from tabletop.checks.case import Case, expect, in_every_setup, once
from tabletop.checks.driver import Driver
from tabletop.checks.twins import heard
from tabletop.engine.foretelling import foretold
from tabletop.engine.rules import OVER, parse
from tabletop.scenes.overlays.reader import Rulebook
from tabletop.stage.legibility import flaws
from tabletop.table.geometry import TABLE

_TRIES = 3  # of each verb in a match


@in_every_setup
def a_result_adds_up_from_its_parts(case: Case) -> None:
    for seed in range(4):
        match = case.finished(seed)
        counts = match._state.reckoning()
        assert match.result
        expect(all(len(one.figures) == case.players for one in counts), f"a seat is left out of {counts}")
        sums = [sum(figures) for figures in zip(*(one.figures for one in counts if one.adds), strict=True)]
        expect(sums in ([], match.result.scores), f"{counts} do not add up to {match.result.scores}")


@once
def what_a_move_is_foretold_to_do_is_what_it_does(case: Case) -> None:
    rng = Random(0)
    for seed in range(3):
        verbs: list[str] = []
        for match in case.random_play(seed):
            state, seat = match._state, match._state.actor
            if seat < 0 or verbs.count(verb := parse(move := rng.choice(match.moves())).verb) >= _TRIES:
                continue
            verbs += [verb] * (rng.random() < 0.5)
            (facts, gain), (after, told) = (
                foretold(case.game, state.view(seat), move),
                heard(state, move, seat),
            )
            expect(facts == told[: len(facts)], f"{move!r} is said to lead to {facts}, but leads to {told}")
            expect(
                not gain or gain == after.standing()[seat] - state.standing()[seat],
                f"{move!r} gains no {gain}",
            )


@once
def the_rules_and_the_result_can_be_read_on_every_page(case: Case) -> None:
    match = Case(case.game, case.game.players[-1]).finished()
    assert match._state.actor == OVER
    driver = Driver.at_table(match, "human" + ",easy" * (match.players - 1), (1024, 640))
    driver.until_move()
    for _ in range(12):
        driver.wait(1)
    found = [*flaws(driver.layout, TABLE)]
    driver.app.push(Rulebook(driver.app, case.game, match.options))
    for part in [key for key in driver.layout.clicks if key.startswith("Show: ")]:
        driver.wait(1)
        driver.click(part)
        found += _pages(driver)
    expect(not found, "\n".join(found))


def _pages(driver: Driver) -> Iterator[str]:
    yield from flaws(driver.layout, TABLE)
    while "page right" in driver.layout.clicks:
        driver.key("right")
        yield from flaws(driver.layout, TABLE)
