"""A game's lesson, and looking back over its matches."""

from collections.abc import Callable
from itertools import islice
from random import Random

from tabletop.checks.case import Case, expect, once
from tabletop.checks.driver import Driver
from tabletop.checks.twins import twins
from tabletop.host.lessons import Page, has_lesson
from tabletop.host.retelling import Retelling
from tabletop.scenes.looking_back.review import Review
from tabletop.scenes.play.lesson import Learn
from tabletop.stage import pointing
from tabletop.stage.legibility import writing
from tabletop.stage.routes import route
from tabletop.store import shelf
from tabletop.store.bluffs import CLAIMS, deeds

WORDS_A_SECOND, GESTURE_SECONDS = 3.5, 1.5  # an unhurried reader
LONGEST_LESSON = 120


def follow_lesson(driver: Driver, on_page: Callable[[Page], None]) -> float:
    """Play the open lesson to its last page by real input. Returns the seconds that a person would take."""
    scene = driver.scene
    assert isinstance(scene, Learn)
    began = driver.app.now
    for number, page in enumerate(scene.lesson.pages):
        for _ in range(2000):
            if scene.page:
                break
            if driver.waiting_for():
                driver.go_on()
            else:
                driver.tick()
        expect((scene.number, scene.page) == (number, page), f"the table never stops at page {number + 1}")
        driver.wait(len(page.say.split()) / WORDS_A_SECOND)
        scene.stage.motion.finish()
        scene.stage.controls.pointer = None
        on_page(page)
        if page.move:
            driver.wait(GESTURE_SECONDS * len(route(scene.table_for, {}, page.move)))
            driver.make(page.move, power=scene.throw[1] if scene.table.sling else 0)
        elif page is not scene.lesson.pages[-1]:
            driver.key("space")
    return driver.app.now - began


@once
def any_lesson_is_played_through_in_two_minutes_and_can_be_played_on(case: Case) -> None:
    if not has_lesson(case.game):
        return
    driver = Driver((640, 360))

    def look_at(page: Page) -> None:
        card = driver.layout.pieces["coach card"]
        for pattern in page.at:
            subject = pointing.found(driver.layout, pattern)
            expect(subject, f"{pattern!r} is nowhere on the table at: {page.say}")
            expect(subject and not card.holds(subject.centre), f"the card covers {pattern!r} at: {page.say}")

    driver.app.go(Learn(driver.app, case.game))
    seconds = follow_lesson(driver, look_at)
    expect(seconds <= LONGEST_LESSON, f"the lesson takes {seconds:.0f} seconds")
    expect(not shelf.files(), "the lesson was saved")
    taught = driver.match.steps
    driver.key("space")
    expect(driver.until_move() and not isinstance(driver.scene, Learn), "there is nothing left to play")
    driver.make(driver.moves[0])
    expect(shelf.take(driver.play.sitting.path).match.steps[: len(taught)] == taught, "another match goes on")


@once
def a_finished_match_can_be_looked_back_on_from_every_seat_and_face_up(case: Case) -> None:
    match = Case(case.game, case.game.players[-1]).finished()
    driver = Driver.at_table(match, ",".join(["human"] * match.players), (640, 360))
    driver.wait(1)
    driver.click("Look back")
    review = driver.scene
    assert isinstance(review, Review) and match.result
    ends, moments = [scores[-1] for scores in review.told.scores()], len(review.told.moments)
    expect(ends in ([], match.result.scores), f"the chart ends at {ends}, not at {match.result.scores}")
    for number, review.index in enumerate(range(0, moments, moments // 60 + 1)):
        for review.face_up in (False, True):
            review.seat = number % match.players
            review.refresh()
            for line in writing(driver.layout.pieces["line"].look):
                expect(not line.cut, f"{line.text!r} is clipped")
        if number % 20 == 0:
            driver.app.draw()


@once
def looking_back_on_an_unfinished_match_does_not_tell_twins_apart(case: Case) -> None:
    for pair in islice(twins(case.game, case.setup, Random(0), forks=1), 6):
        first, second = (
            ([told.sight(n, pair.seat) for n in range(len(told.moments))], told.marks(), told.scores())
            for told in (Retelling(case.match(moves=moves), pair.seat) for moves in pair.moves)
        )
        if first != second:
            raise pair.leak("they differ when it looks back")


@once
def a_challenge_always_has_a_claim_to_answer(case: Case) -> None:
    for seed in range(3):
        claimers = set()
        for deed in deeds(case.finished(seed)):
            if deed.kind in CLAIMS:
                claimers.add(deed.seat)
            else:
                expect(claimers - {deed.seat}, f"step {deed.step} is a challenge with no claim before it")
