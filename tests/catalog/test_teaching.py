"""Every game's lesson, and looking back over its matches."""

from random import Random

import pytest

import tabletop
from tabletop.engine.bluffs import CLAIMS, deeds
from tabletop.engine.checks import twins
from tabletop.engine.lessons import has_lesson
from tabletop.engine.retelling import Retelling
from tabletop.scenes.lesson import Learn
from tabletop.scenes.review import Review
from tabletop.table import pointing
from tabletop.table.legibility import writing
from tests.driver import Driver
from tests.lessons import take_lesson
from tests.matches import every_game, finished, play


@every_game
def test_the_lesson_is_played_through_in_two_minutes_and_can_be_played_on(game, home):
    if not has_lesson(game):
        pytest.skip("no lesson yet")
    driver = Driver((640, 360))

    def check():
        table, page = driver.layout, driver.scene.page
        card = table.pieces["coach card"]
        for pattern in page.at:
            subject = pointing.found(table, pattern)
            assert subject, f"{pattern!r} is nowhere on the table at: {page.say}"
            assert not card.holds(subject.centre), f"the card covers {pattern!r} at: {page.say}"
        assert not any(line.cut for line in writing(card.look))

    assert take_lesson(driver, game, check) <= 120
    lesson = driver.scene.lesson
    assert sum(bool(page.move) for page in lesson.pages) >= 2
    assert not list(home.glob("saves/*"))
    driver.key("space")
    assert not isinstance(driver.scene, Learn)
    assert driver.until_move()
    driver.make(driver.match.moves()[0])
    assert [move for _, move in tabletop.load(driver.play.sitting.path).steps][
        : len(lesson.moves)
    ] == lesson.moves


@every_game
def test_a_finished_match_can_be_looked_back_on_from_every_seat_and_face_up(game):
    match = finished(game, game.players[-1])
    driver = Driver.at_table(match, ",".join(["human"] * match.players), (640, 360))
    driver.wait(1)
    driver.click("Look back")
    review = driver.scene
    assert isinstance(review, Review)
    moments = len(review.told.moments)
    assert [scores[-1] for scores in review.told.scores()] in ([], match.result.scores)
    for number, review.index in enumerate(range(0, moments, moments // 60 + 1)):
        for review.face_up in (False, True):
            review.seat = number % match.players
            review.refresh()
            assert not any(line.cut for line in writing(driver.layout.pieces["line"].look))
        if number % 20 == 0:
            driver.app.draw()
    assert review.told.sight(moments - 1, 0).result.winners == match.result.winners


@every_game
def test_looking_back_on_an_unfinished_match_tells_twins_apart_no_better_than_playing(game):
    for pair in list(twins(game, game.setup(None, {}), Random(0), forks=1))[:6]:
        first, second = (
            Retelling(play(tabletop.Match(game), ", ".join(moves)), pair.seat) for moves in pair.moves
        )
        sights = [[told.sight(n, pair.seat) for n in range(len(told.moments))] for told in (first, second)]
        assert sights[0] == sights[1]
        assert (first.marks(), first.scores(), first.can_fork(0)) == ([], [], False)


@every_game
def test_a_challenge_always_has_a_claim_to_answer(game):
    for seed in range(3):
        claimers = set()
        for deed in deeds(finished(game, seed=seed)):
            if deed.kind in CLAIMS:
                claimers.add(deed.seat)
            else:
                assert claimers - {deed.seat}
