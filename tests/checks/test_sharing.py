"""The checks on sharing a screen must catch a game that is broken on purpose."""

import pytest

import tabletop
from tabletop.checks import sharing
from tabletop.checks.case import Case, Flaw
from tabletop.engine import CHANCE

ORDER = sharing.seats_that_choose_at_once_may_go_in_any_order
OPEN = sharing.open_moves_are_public_and_can_be_made_from_either_side
PRIVATE = sharing.a_step_is_private_only_if_it_has_a_secret
UNDO = sharing.a_move_can_be_undone_just_when_it_shows_its_maker_nothing


def keeps_the_last_chooser(state, real, move):
    seat = state.actor
    real(state, move)
    if seat != CHANCE and len(state.together()) == 2:
        state.actor = seat


def tells_who_waits(state, real, move):
    if state.actor == 1 and len(state.together()) == 2 and state.phase.value == "command":
        state.tell("The second seat was quicker.")
    real(state, move)


FAULTS = [
    (ORDER, "go-go-gatherer", "play", keeps_the_last_chooser, "depend on the order"),
    (ORDER, "go-go-gatherer", "play", tells_who_waits, "only in another order"),
    (ORDER, "go-go-gatherer", "teaches", lambda s, real, move: s.actor == 1, "undo is wrong"),
    (ORDER, "versus", "moves", lambda s, real: real(s)[: 1 + len(s.hands[1 - s.actor])], "moves depend"),
    (ORDER, "versus", "together", lambda s, real: real(s) and [0, 1], "are choosing"),
    (OPEN, "versus", "open_moves", lambda s, real: s.moves(), "a secret decides"),
    (OPEN, "go-go-gatherer", "open_moves", lambda s, real: s.moves(), "not told to everyone"),
    (OPEN, "idol-flattery", "open_moves", lambda s, real: real(s)[:2], "missing from the open moves"),
    (OPEN, "gaido", "open_moves", lambda s, real: real(s) or ["pass"], "prompt"),
    (PRIVATE, "kyoto-kitten", "private", lambda s, real: True, "has no secret"),
    (UNDO, "hidden-war", "teaches", lambda s, real, move: False, "may show its maker"),
    (UNDO, "odds-and-evens", "teaches", lambda s, real, move: True, "cannot be taken back"),
    (UNDO, "odds-and-evens", "teaches", lambda s, real, move: 6 in s.roll, "a secret decides"),
]


@pytest.mark.parametrize(("check", "name", "method", "fault", "complaint"), FAULTS)
def test_a_fault_is_caught(monkeypatch, check, name, method, fault, complaint):
    game = next(game for game in tabletop.catalog() if game.id == name)
    real = getattr(game.rules, method)
    monkeypatch.setattr(game.rules, method, lambda state, *move: fault(state, real, *move))
    with pytest.raises(Flaw, match=complaint):
        check.run(Case(game, 2))


def test_every_game_in_the_catalog_offers_undo():
    assert [game.id for game in tabletop.catalog() if not sharing.offers_undo(game.rules)] == []
