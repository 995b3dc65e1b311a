from functools import cache
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import decide
from tabletop.checks.driver import Driver
from tabletop.engine import OVER
from tabletop.engine.players import LEVELS
from tabletop.games.five_worlds import GAME
from tabletop.games.five_worlds.art.pixels import PALETTE, SPRITES
from tabletop.games.five_worlds.rules import Phase
from tabletop.games.five_worlds.rules.board import (
    CARD_NAMES,
    CARDS,
    NAMES,
    NO_WORLD,
    WORLDS,
    card_of,
    checkpoint_refusal,
    doom,
    laid,
    level,
    number_of,
    run_refusal,
    to_beat,
    unplayed,
    world_of,
)
from tabletop.games.five_worlds.rules.feats import Feat, feat, obstacle
from tabletop.games.five_worlds.tuning import figures
from tabletop.stage.legibility import flaws
from tabletop.table.theme import PLAY
from tests.bots.hurry import hurry
from tests.matches import play, seen

NINE_LEVELS = ("123456780", "001234567", "120034567", "123400567", "123456007")  # a 0 is a checkpoint


def position(rows, *hands, deck="", pauses=0, revision=None):
    """A match in which seat 0 is to play. A row is its digits, and a hand is such as "sea 1, sky 2"."""
    match = tabletop.Match("five-worlds", len(hands), seed=0, revision=revision)
    while match.actor == "chance":
        match.roll()
    state, match._legal = match._state, None
    state.rows = tuple(tuple(map(int, row)) for row in rows)
    *state.hands, rest = (
        tuple(sorted(CARD_NAMES.index(c) for c in cards.split(", ") if c)) for cards in (*hands, deck)
    )
    state.deck, state.pauses = list(rest), pauses
    return match


def dealt(*hands, **options):
    """A real match with these cards in hand, made up from the top of the cave downward."""
    match = tabletop.Match("five-worlds", len(hands), options, seed=0)
    wanted = [hand.split(", ") for hand in hands]
    spare = [name for name in CARD_NAMES if not any(name in hand for hand in wanted)]
    while match.actor == "chance":
        hand = wanted[len(match.steps) % len(hands)]
        match.play(f"deal {hand.pop() if hand else spare.pop()}")
    return match


@pytest.mark.parametrize(
    ("players", "hand", "pauses"), [(1, 10, 1), (2, 7, 1), (3, 6, 1), (4, 5, 3), (5, 4, 5)]
)
def test_hands_and_pauses_go_by_the_seats_and_the_difficulty(players, hand, pauses):
    for difficulty, more in (("normal", 0), ("easy", 1), ("master", -1)):
        view = seen(dealt(*CARD_NAMES[:players], difficulty=difficulty), 0)
        assert (view.sizes, view.pauses) == ((hand + min(more, 0),) * players, pauses + more)


def test_a_card_must_beat_its_left_neighbour_in_an_empty_space_of_this_level():
    match = position(("4", "0", "35", "2", "1"), "forest 3, forest 5, desert 1, sea 6", "sky 8")
    assert [move for move in match.moves() if move.startswith("run")] == ["run desert 1", "run forest 5"]


def test_a_level_takes_exactly_one_checkpoint():
    assert position(("1", "1", "1", "1", ""), "cave 1", "sky 8").moves() == ["checkpoint cave"]
    assert position(("0", "1", "1", "", ""), "cave 1", "sky 8").moves() == ["run cave 1"]


def test_an_exchange_draws_before_the_old_cards_go_back():
    match = play(dealt("sea 8, sky 7", "forest 1"), "checkpoint sea, aside sea 8, aside sky 7")
    assert match.moves() == ["exchange"]
    assert not {"deal sea 8", "deal sky 7"} & set(play(match, "exchange").moves())
    play(match, "deal sea 1, deal sea 2, mark off off, run forest 1")
    assert {"deal sea 8", "deal sky 7"} <= set(match.moves())


def test_a_pause_is_shared_and_a_seat_with_no_move_loses_it_for_all():
    match = position(("10", "12", "02", "12", "8"), "forest 8", "cave 2", pauses=1)
    assert match.moves() == ["pause"]
    play(match, "pause, mark off off")
    assert (match.result.winners, match.result.scores) == ([], [1, 1])
    assert match.result.why == "In level 2, Seat 1 had nothing to play in the cave."


STUCK = ("10", "12", "02", "12", "1")  # only a cave card fits


def test_alone_a_pause_buys_an_exchange_of_at_least_one_card():
    match = play(position(STUCK, "forest 8, sea 7", deck="cave 2, sky 5", pauses=1), "pause")
    assert match.moves() == ["aside forest 8", "aside sea 7"]
    match = position(STUCK, "forest 8", deck="cave 2, sky 5", pauses=1)
    assert play(match, "pause, aside forest 8, exchange, deal cave 2").moves() == ["run cave 2"]


def test_alone_with_nothing_to_draw_there_is_no_pause():
    match = position(("10", "12", "02", "1", "8"), "sky 2, forest 8", pauses=1)
    assert play(match, "run sky 2").result.winners == []


def test_in_revision_1_a_lone_pause_does_nothing():
    match = position(STUCK, "forest 8", deck="cave 2", pauses=2, revision=1)
    assert play(match, "pause").moves() == ["pause"]


def test_a_seat_with_no_cards_may_place_a_checkpoint_and_is_otherwise_passed_over():
    match = position(NINE_LEVELS, "", "desert 8, sea 8, sky 8, cave 8")
    assert match.moves() == ["checkpoint forest", "pass"]
    play(match, "checkpoint forest, run desert 8, mark off off")
    assert match.actor == 1


def test_the_last_checkpoint_must_be_placed_and_all_win():
    match = position((NINE_LEVELS[0], *(row + "8" for row in NINE_LEVELS[1:])), "", "")
    assert match.moves() == ["checkpoint forest"]
    assert (play(match, "checkpoint forest").result.winners, match.result.scores) == ([0, 1], [10, 10])


def test_markers_are_public_and_come_off_when_their_space_is_filled():
    match = play(dealt("forest 1", "sea 1"), "run forest 1, deal sky 1, mark sea sky")
    assert (seen(match, None).can[0], seen(match, None).needs[0]) == (2, 3)
    assert (seen(play(match, "run sea 1"), None).can[0], seen(match, None).needs[0]) == (NO_WORLD, 3)


def test_alone_there_are_no_markers():
    assert seen(play(dealt("forest 1"), "run forest 1, deal sea 1"), 0).phase is Phase.TURN


def followers(rows):
    """Every map that one more card or checkpoint could make."""
    for world in WORLDS:
        fits = [n for n in unplayed(rows[world]) if not run_refusal(rows, card_of(world, n))]
        for number in fits + [0] * (not checkpoint_refusal(rows, world)):
            yield laid(rows, world, number)


def test_the_warning_comes_exactly_when_no_order_of_the_cards_can_win():
    @cache
    def winnable(rows):
        return level(rows) == 10 or any(map(winnable, followers(rows)))

    rng, verdicts = Random(0), []
    for _ in range(12):
        rows = ((),) * 5
        while level(rows) < 10:
            after = list(followers(rows))
            if level(rows) >= 7:
                verdicts += [(bool(doom(other)), not winnable(other)) for other in after]
            rows = rng.choice([other for other in after if not doom(other)])
    assert set(verdicts) == {(True, True), (False, False)}


def test_a_losing_move_is_made_only_after_a_warning():
    match = dealt("forest 8, desert 8, sea 1")
    play(match, "run forest 8, deal sky 1")
    driver = Driver.at_table(match, "human")
    driver.until_move()
    steps = len(match.steps)
    for answer in ("Think again", "Play it anyway"):
        driver.wait(1)
        driver.drag("hand 0:0", "space 1")
        assert len(match.steps) == steps
        assert not list(flaws(driver.layout, driver.app.viewport.bounds, PLAY))
        driver.click(f"button {answer}")
    assert match.steps[steps] == (0, "run desert 8")


def test_every_card_has_a_picture_and_a_feat():
    assert {feat(card) for card in CARDS} == set(Feat)
    assert len({SPRITES[obstacle(card)] for card in CARDS}) == 15
    for name, picture in SPRITES.items():
        assert len(set(map(len, picture.split()))) == 1, name
        assert set(picture) <= {*PALETTE, ".", "\n"}


@pytest.mark.parametrize("bot", LEVELS)
def test_a_bot_plays_its_lowest_card_that_fits_and_its_markers_are_true(bot):
    rng, marked = Random(1), 0
    match = tabletop.Match("five-worlds", 3, {"difficulty": "easy"}, seed=1)
    while (state := match._state).actor != OVER:
        if match.actor == "chance":
            match.roll()
            continue
        move = decide(GAME, bot, Turn(seen(match, match.actor), match.moves(), rng, effort=0.2))
        verb, *words = move.split()
        hand = state.hands[state.actor]
        fitting = [CARD_NAMES[c] for c in hand if number_of(c) > to_beat(state.rows[world_of(c)])]
        if verb == "run":
            assert move == "run " + next(name for name in fitting if name.startswith(words[0]))
        elif verb == "mark":
            worlds = {name.split()[0] for name in fitting}
            assert words[0] in {*worlds, "off"}
            assert words[1] == "off" or words[1] in {NAMES[world_of(card)] for card in hand} - worlds
            marked += words[0] != "off"
        match.play(move)
    assert marked >= 3


@pytest.mark.parametrize("bot", LEVELS)
@pytest.mark.parametrize(("mine", "other"), [("sea", "sky"), ("sky", "sea")])
def test_a_bot_leaves_a_marked_world_to_its_partner(bot, mine, other):
    match = dealt("forest 1", "sea 1, sky 1, desert 6, desert 7, forest 7, forest 8, sea 8")
    play(match, f"run forest 1, deal desert 1, mark {mine} off")
    assert tabletop.bot(bot, seed=0).choose(match.view(1)) == f"run {other} 1"


@pytest.mark.parametrize("bot", LEVELS)
@pytest.mark.parametrize("world", ["forest", "desert"])
def test_a_bot_puts_the_checkpoint_where_it_is_asked_for(bot, world):
    match = dealt(
        "forest 6, sea 1, sky 1, cave 2", "desert 6, forest 1, forest 2, desert 1, desert 2, sea 2, cave 1"
    )
    turns = [
        "run forest 6",
        "run desert 6",
        "run sea 1",
        "checkpoint cave, exchange",
        "run sky 1",
        "run sea 2",
    ]
    draws = iter(["sea 7", "sea 8", "sky 7", "sky 8", "sea 6"])
    for turn in turns:
        play(match, turn + (f", deal {next(draws)}" if turn.startswith("run") else "") + ", mark off off")
    play(match, f"run cave 2, deal sky 6, mark sky {world}")
    assert tabletop.bot(bot, seed=0).choose(match.view(1)) == f"checkpoint {world}"


def test_the_tuning_figures_cover_each_difficulty(monkeypatch):
    hurry(monkeypatch, "five-worlds")
    assert [what.split()[2] for what, _, _ in figures(matches=1, seed=0)[:3]] == [
        "easy,",
        "normal,",
        "master,",
    ]


def test_a_match_that_cannot_be_won_says_so_until_it_ends():
    match = dealt("forest 8, desert 8, sea 1")
    play(match, "run forest 8, deal sky 1")
    assert not match._state.endings()[0].warning
    play(match, "run desert 8, deal sky 2")
    assert match._state.endings()[0].warning == "Out of reach"
    driver = Driver.at_table(match, "human")
    driver.until_move()
    assert doom(match._state.rows) in driver.layout.pieces["levels"].look.words
    assert not list(flaws(driver.layout, driver.app.viewport.bounds, PLAY))
