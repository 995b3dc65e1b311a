"""Each check of the rules and the bots fails on a game that has the flaw which it looks for."""

from dataclasses import replace
from itertools import count

import pytest

from tabletop.bots.levels import brain
from tabletop.checks import bots, rules
from tabletop.checks.case import Check
from tabletop.engine.catalog import find

GAME = find("versus")
STATE, BRAIN = GAME.rules, type(brain(GAME))
TICKS = count()


def spoilt(name, spoil):
    """A method of the rules whose answer goes through `spoil`."""
    sound = getattr(STATE, name)
    return STATE, name, lambda *given: spoil(sound(*given))


def imagined(spoil):
    sound = STATE.imagine
    return STATE, "imagine", staticmethod(lambda view, rng: sound(spoil(view), rng))


def shallow_copy(state):
    twin = object.__new__(STATE)
    twin.__dict__ = {**vars(state), "listener": None}
    return twin


FLAWS = {
    rules.random_matches_end_with_winners_scores_and_a_reason: {
        "winners are not seats": spoilt("result", lambda result: replace(result, winners=[2])),
        "not one integer for each seat": spoilt("result", lambda result: replace(result, scores=[0.5, 1])),
        "not a sentence": spoilt("result", lambda result: replace(result, why="")),
        "has no move": spoilt("moves", lambda _: []),
    },
    rules.moves_are_short_lower_case_and_distinct_and_weights_are_positive: {
        "offered twice": spoilt("moves", lambda moves: [*moves, *moves]),
        "not a short lower-case move": spoilt("moves", lambda moves: [*moves, "Resign"]),
        "has the weight 0": spoilt("odds", lambda odds: {**odds, "prize 9": 0}),
    },
    rules.a_match_saved_at_any_step_loads_the_same: {
        "gave another match": spoilt("result", lambda result: replace(result, scores=[next(TICKS), 0])),
    },
    rules.an_imagined_state_fits_its_view_and_can_be_played_on: {
        "has the view": imagined(lambda view: replace(view, round=view.round + 1)),
        "has other moves": spoilt("moves", lambda moves: list(moves)[next(TICKS) % 2 :] or moves),
    },
    rules.a_view_is_plain_json_and_loses_nothing_on_the_way: {
        "says that it is for": spoilt("view", lambda view: replace(view, seat=0)),
        "by way of JSON": spoilt("view", lambda view: replace(view, phase=view.phase.value)),
    },
    rules.every_step_is_told_and_a_copy_is_untouched_by_later_steps: {
        "tells its actor nothing": (STATE, "whisper", lambda *_: None),
        "changes an earlier copy": (STATE, "copy", shallow_copy),
    },
    rules.twin_matches_give_a_seat_the_same_views: {
        "are not in secret_verbs": (STATE, "secret_verbs", frozenset({"deal"})),
        "the view differs": (STATE, "view", lambda state, _, view=STATE.view: view(state, 0)),
    },
    rules.a_seat_is_told_no_more_than_its_view_knows: {
        "but other facts": (STATE, "whisper", lambda state, _, text, *rest: state.tell(text)),
        "whisper the secret": (  # to both seats, though not to an onlooker
            STATE,
            "whisper",
            lambda state, _, *rest, whisper=STATE.whisper: whisper(state, (0, 1), *rest),
        ),
    },
    rules.each_secret_verb_really_keeps_a_secret: {
        "every seat is told": (STATE, "secret_verbs", STATE.secret_verbs | {"claim"}),
    },
    rules.undo_and_automatic_moves_give_nothing_away: {
        "is made as routine": (STATE, "routine", lambda _: True),
        "can be taken back": (STATE, "retractable", lambda *_: True),
    },
    bots.every_level_finds_a_legal_move_in_every_kind_of_step: {
        "hard chose the illegal move": (BRAIN, "hard", lambda *_: "resign"),
    },
    bots.a_bot_makes_the_same_move_in_twin_matches: {
        "the hard bot plays": (BRAIN, "hard", lambda *_: f"wait {next(TICKS)}"),
    },
    bots.every_script_plays_a_whole_match: {
        "chose the illegal move": (BRAIN, "scripts", lambda _: {"quitter": lambda _: "resign"}),
    },
}


@pytest.mark.parametrize(
    ("check", "complaint"),
    [pytest.param(check, words, id=words) for check in FLAWS for words in FLAWS[check]],
)
def test_a_flaw_is_caught_and_named(check, complaint, monkeypatch):
    monkeypatch.setattr(*FLAWS[check][complaint])
    with pytest.raises((AssertionError, RuntimeError), match=complaint):
        check.run(check.cases(GAME)[0])


def test_every_check_of_the_rules_and_the_bots_has_a_flaw_here():
    assert set(FLAWS) == {
        one for module in (rules, bots) for one in vars(module).values() if isinstance(one, Check)
    }
