"""Lessons, hints, looking back and the records, through input events."""

from copy import copy
from itertools import pairwise

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver, QuickWorker
from tabletop.engine.catalog import find
from tabletop.engine.players import Player
from tabletop.host.retelling import Retelling
from tabletop.host.sharing import Wait
from tabletop.scenes.menus.set_up import SetUp
from tabletop.scenes.overlays.dialog import Dialog
from tabletop.scenes.play.lesson import Learn
from tabletop.stage import pointing
from tabletop.stage.legibility import flaws
from tabletop.store import saves
from tests.matches import played, random_play
from tests.scenes.test_play import moves, seated_at, words

# Ada's first lie passes and her second is caught; she challenges a lie of Bo's, and then the truth.
BLUFFS = (
    "play 2, claim k, play 3, claim j, collect, play 2, claim a, play 3, challenge, take, "
    "play j, claim a, play j, challenge, take, play q, claim q, play q, challenge, take"
)


def honest_end(match):
    """The rest of the match with no lie that can be helped, and no challenge."""
    while match.actor is not None:
        state, legal = match._state, match.moves()
        if match.actor == "chance":
            match.roll()
        elif legal[0].startswith("play"):
            match.play(legal[-1] if match.actor else legal[0])
        else:
            true = f"claim {state.cards[match.actor]}"
            match.play(true if true in legal else legal[-1])
    return match


def test_the_lesson_is_offered_the_first_time_that_a_game_is_opened_and_not_again():
    for expected in (Dialog, SetUp):
        driver = Driver((640, 360), newcomer=True)
        driver.app.push(SetUp(driver.app, find("hidden-war")))
        assert isinstance(driver.scene, expected)
        driver.wait(1)
        driver.key("return") if expected is Dialog else driver.click("Learn by playing")
        assert isinstance(driver.scene, Learn)


def test_a_lesson_takes_only_the_move_that_it_asks_for():
    driver = Driver((640, 360))
    driver.app.go(Learn(driver.app, find("hidden-war")))
    driver.wait(1)
    driver.click("hand 0:0")
    assert "Read the note first" in driver.scene.stage.refusal
    driver.key("space")
    driver.wait(1)
    driver.click("hand 0:11")
    assert ("follow the blue marks" in driver.scene.stage.refusal, moves(driver)) == (True, [])


class Mixing(QuickWorker):
    def __init__(self, mix):
        super().__init__()
        self._mix = mix

    def ask(self, level, seed, view, samples=1):
        self.asked = level, view

    def answer(self):
        return self._mix

    def reason(self):
        return "It keeps the trick."


def test_a_hint_comes_from_the_players_own_view_and_says_how_the_bot_mixes():
    match = played("hidden-war", "play 2, claim k, play 3, claim j")
    worker = Mixing({"challenge": 0.34, "collect": 0.66})
    driver = Driver.at_table(match, "human,easy", (640, 360), worker=worker)
    driver.key("h")
    assert worker.asked == ("hard", match.view(0))
    assert "“Challenge” about one time in three" in words(driver)
    assert "“Collect”: It keeps the trick." in words(driver)
    assert not [flaw for flaw in flaws(driver.layout, driver.app.viewport.bounds) if "hint" in flaw]
    driver.make("collect")
    assert "Hint" not in words(driver)


def first_choice(game, start, ways=1):
    """A match, at the first seat's first choice among so many moves that start so."""
    return next(
        match
        for match in random_play(game)
        if match.actor == 0 and sum(move.startswith(start) for move in match.moves()) >= ways
    )


def hinted(match, mix):
    driver = Driver.at_table(match, "human,easy", (640, 360), worker=Mixing(mix), names=["Ada", "Bo"])
    driver.key("h")
    return driver


def test_a_hint_names_the_whole_of_a_move_that_takes_several_presses():
    driver = hinted(first_choice("idol-flattery", "claim 4 2 0"), {"claim 4 2 0": 1})
    assert "Ada claims 4 cameras and 2 journalists." in words(driver)


def test_a_hint_names_a_move_whose_mark_has_no_words():
    match = first_choice("rakshasa-run", "lay")
    assert "Hint, at the blue mark: Ada lays a wall in slot 1" in words(hinted(match, {"lay wall": 1}))


@pytest.mark.parametrize(
    ("start", "hint"), [("rise 7", "Hint: <0> rises at 7 o’clock."), ("pass", "Hint: choose “Pass”.")]
)
def test_a_trays_hint_puts_a_move_on_the_table_into_words(start, hint):
    match, worker = first_choice("tuscan-vineyard", start), Mixing({start: 1})
    driver = Driver.at_table(match, "human,human", (640, 360), worker=worker, beside=True)
    driver.until_move()
    driver.key("h")
    assert driver.play.tray_for(0, {})[0].hint == hint


def test_a_hint_rings_the_top_card_of_a_stack_and_the_whole_of_its_place():
    driver = hinted(first_choice("rakshasa-run", "lay"), {"lay wall": 0.66, "lay water": 0.34})
    assert "about two times in three: Ada lays a wall in slot 1" in words(driver)
    pieces = driver.layout.pieces
    assert pieces["hint 0 ring"].box.encloses(pieces["hand wall:3"].box)
    goal = pieces["hint 0 goal"].box
    assert all(goal.inset(4).encloses(line) for line in pointing.words(driver.layout) if line.meets(goal))


def test_a_hints_odds_stand_square_with_their_own_card_and_not_by_a_neighbour():
    match = first_choice("bluffers-park", "play", 5)
    for pair in pairwise(match.moves()):
        driver = hinted(copy(match), dict(zip(pair, (0.66, 0.34), strict=True)))
        for number in range(2):
            tag, ring = (driver.layout.pieces[f"hint {number}{part}"].box for part in ("", " ring"))
            assert ring.left < tag.x < ring.right or ring.top < tag.y < ring.bottom


def test_a_hints_odds_give_way_to_the_words_on_the_next_button():
    match = first_choice("digger-trader-conqueror", "move")
    driver = hinted(match, {"move": 0.66, "dig": 0.34})
    tag = driver.layout.pieces["hint 0"].box
    assert not [line for line in pointing.words(driver.layout) if line.meets(tag) and not tag.encloses(line)]


def test_a_hint_marks_a_button_rather_than_a_piece_that_does_the_same():
    assert "would choose “Flip”" in words(hinted(first_choice("rakshasa-run", "flip"), {"flip": 1}))


def looking_back():
    driver = Driver.at_table(honest_end(played("hidden-war", BLUFFS)), "human,human", names=["Ada", "Bo"])
    driver.wait(1)
    driver.click("Look back")
    driver.wait(1)
    return driver


def test_the_timeline_marks_each_lie_caught_or_not_and_each_challenge():
    tips = [piece.tip for key, piece in looking_back().layout.pieces.items() if key.startswith("mark")]
    assert tips[:7] == [
        "Ada lies, and gets away with it.",
        "Bo lies, and gets away with it.",
        "Bo lies, and is caught.",
        "Ada challenges, rightly.",
        "Ada lies, and is caught.",
        "Bo challenges, rightly.",
        "Ada challenges, wrongly.",
    ]


def test_a_look_back_steps_scrubs_and_changes_seat():
    driver = looking_back()
    driver.key("right")
    assert "Ada lays a two face down." in words(driver)
    driver.click("from 1")
    assert "Ada lays a card face down." in words(driver)
    assert "two face down" not in words(driver)
    chart = driver.layout.pieces["chart"].box
    driver.mouse(pygame.MOUSEBUTTONDOWN, chart.centre)
    assert abs(driver.scene.index - len(driver.scene.told.moments) / 2) <= 1
    driver.mouse(pygame.MOUSEMOTION, chart.at(1, 0.5))
    assert driver.scene.index == len(driver.scene.told.moments) - 1


def test_playing_on_from_a_look_back_starts_a_new_match_and_leaves_the_old_one():
    driver = looking_back()
    old = driver.play.sitting
    before = old.path.read_bytes()
    driver.click("mark 0")
    driver.click("Play on from here")
    assert (moves(driver), driver.waiting_for()) == (["play 2", "claim k"], "HandOff")
    assert old.path.read_bytes() == before
    assert saves.read(driver.play.sitting.path).practice


def test_an_unfinished_match_is_shown_only_as_the_viewer_knows_it():
    driver = seated_at(played("hidden-war", "play k, claim q"), "easy,human")
    driver.key("escape")
    driver.click("Look back")
    for _ in range(4):
        assert not {"from None", "from 0", "Play on from here", "mark 0"} & driver.layout.pieces.keys()
        assert "a king" not in words(driver)
        driver.key("left")
    for key in ("escape", "escape"):
        driver.key(key)
    assert driver.waiting_for() is Wait.MOVE
    with pytest.raises(ValueError, match="viewer's own seat"):
        Retelling(driver.match, 1).sight(0, 1, face_up=True)


def test_the_records_count_finished_saves_and_nothing_else(home):
    match = honest_end(played("hidden-war", BLUFFS))
    ada, folder = Player("Ada"), home / "saves"
    saves.write(match, [ada, Player("Bo")], folder / "people.json")
    saves.write(match, [ada, Player("Basil", "hard")], folder / "hard.json")
    saves.write(match, [ada, Player("Basil", "easy")], folder / "practice.json", practice=True)
    saves.write(tabletop.Match("hidden-war"), [ada, Player("Basil", "easy")], folder / "going.json")
    (folder / "bad.json").write_text("{")
    driver = Driver((1024, 640))
    driver.click("trophy_outline")
    while "none" in driver.layout.pieces:
        driver.wait(0.02)
    won = f"{int(match.result.winners == [0])} of 1"
    shown = [driver.layout.pieces[f"hidden-war {key}"].look.text for key in ("People", "Easy", "Hard")]
    assert shown == [won, "–", won]
    assert driver.layout.pieces["hidden-war Called rightly"].look.text == "2 of 4"
    lies = int(driver.layout.pieces["hidden-war Lied"].look.text.split()[0])
    assert driver.layout.pieces["hidden-war Got away"].look.text == f"{lies - 2} of {lies}"
    assert "1 save could not be read" in words(driver)
    assert not list(flaws(driver.layout, driver.app.viewport.bounds))
