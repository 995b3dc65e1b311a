from random import Random

import pytest

import tabletop
from tabletop.bots.levels import brain
from tabletop.checks.driver import Driver
from tests.matches import heard, play, played, seen

GAME = "rakshasa-run"
BLOCK = "lay wall, lay water, lay boulder, lay passage, lay wall"
SECOND = "lay wall, lay wall, lay water, lay water, lay water"
SKIRTED = "skirt, skirt, skirt, skirt, skirt"


def test_a_false_peek_costs_four_tokens_and_shows_nothing():
    match = played(GAME, f"{BLOCK}, form swan, skirt, skirt, peek, challenge")
    assert seen(match, 1).tokens == (0, 8)
    assert seen(match, 1).course.kind(2) == "?"


def test_a_true_claim_fines_the_builder_and_frees_the_form():
    match = played(GAME, f"{BLOCK}, form swan, claim, challenge, done")
    assert seen(match, 0).tokens == (2, 0)
    assert len(match.moves()) == 7
    assert seen(play(match, "form frog"), 0).form == "?"


def test_an_exposed_runner_cannot_lie_again():
    match = played(GAME, f"{BLOCK}, form ant, claim, challenge, done")
    assert match.moves() == ["skirt"]
    assert match._state.routine()


def test_a_peek_is_seen_by_the_runner_until_the_slot_is_swapped():
    match = played(GAME, f"{BLOCK}, form rakshasa, skirt, skirt, peek, swap")
    assert (seen(match, 1).course.kind(2), seen(match, None).course.kind(2)) == ("boulder", "?")
    play(match, "put passage 3")
    assert seen(match, 1).course.kind(2) == "?"
    assert "passage" not in heard(match, 1)


def test_a_runner_follows_a_peeked_card_through_a_hand_of_one():
    third = "lay boulder, lay boulder, lay passage, lay passage, lay passage"
    match = played(
        GAME, f"{BLOCK}, form ant, {SKIRTED}, {SECOND}, form frog, {SKIRTED}, {third}, form rakshasa"
    )
    play(match, "peek, swap, put boulder 11, peek, swap, put boulder 15")
    assert seen(match, 1).course.kind(14) == "boulder"


def test_an_imagined_course_leaves_room_for_a_card_that_was_swapped_out():
    walls = "lay wall, lay wall, lay wall, lay water, lay wall"
    match = played(GAME, f"{walls}, form rakshasa, skirt, skirt, peek, allow, skirt, peek, swap, put water 5")
    view, rng = seen(match, 1), Random(0)
    assert all(match.game.rules.imagine(view, rng).course.kind(4) != "wall" for _ in range(50))


def answers(level, moves):
    match = played(GAME, moves)
    return [tabletop.bot(level, seed).choose(match.view(match.actor)) for seed in range(30)]


def test_medium_bluffs_at_times_and_always_challenges_a_third_power():
    assert set(answers("medium", f"{BLOCK}, form ant")) == {"claim", "skirt"}
    third = f"{BLOCK}, form swan, claim, allow, claim, allow, flip, claim"
    assert set(answers("medium", third)) == {"challenge"}


def test_hard_lies_but_never_about_a_third_power():
    assert "claim" in answers("hard", f"{BLOCK}, form ant")
    assert set(answers("hard", f"{BLOCK}, form swan, claim, allow, claim, allow, flip")) == {"skirt"}


def test_hard_tells_an_impossible_lie_only_to_a_rival_who_has_let_one_pass():
    def may_lie(answer):
        run = f"form swan, claim, allow, claim, allow, flip, claim, {answer}, skirt, skirt"
        match = played(GAME, f"{BLOCK}, {run}, {SECOND}, form ant, claim, allow")
        return "peek" in brain(match.game).seemly(seen(match, 1), match.moves())

    assert may_lie("allow")
    assert not may_lie("challenge, done")


@pytest.mark.parametrize(
    ("moves", "alike"),
    [
        ("lay wall", ["lay boulder", "lay water", "lay passage"]),
        (BLOCK, ["form dragon", "form sparrow"]),
    ],
)
def test_hard_gives_nothing_away_by_favouring_one_of_the_kinds_that_stand_alike(moves, alike):
    match = played(GAME, moves)
    duel, view = brain(match.game), seen(match, match.actor)
    mix = duel.mix(duel.opinions(duel.features(view)), duel.labelled(view, match.moves()))
    assert len({mix[move] for move in alike}) == 1


def test_the_mark_of_a_change_covers_no_slots_number():
    driver = Driver.at_table(played(GAME, f"{BLOCK}, form swan, {SKIRTED}, {BLOCK}"), "easy,human")
    driver.until_move()
    marks, numbers = (
        [piece.box for key, piece in driver.layout.pieces.items() if key.startswith(kind)]
        for kind in ("changed ", "number ")
    )
    assert marks
    assert not [number for number in numbers for mark in marks if number.meets(mark)]
