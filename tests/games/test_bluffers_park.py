from collections import Counter
from random import Random

import pytest

import tabletop
from tabletop.bots.levels import brain
from tabletop.engine import OVER
from tabletop.engine.catalog import find
from tabletop.games.bluffers_park.rules import State, memory
from tabletop.games.bluffers_park.rules.cards import DECK, HIDDEN
from tabletop.games.bluffers_park.rules.view import UNHEARD
from tests.matches import heard, play, random_play, seen

GAME = "bluffers-park"
DEAL = "draw for4, draw against5, draw either1, draw against4, draw for5, draw either3"


def meeting(moves, revision=2):
    return play(tabletop.Match(GAME, revision=revision), f"{DEAL}, {moves}")


def with_votes(*votes, moves="", revision=2, **options):
    state = play(tabletop.Match(GAME, options=options, revision=revision), DEAL)._state.copy()
    state.votes = list(votes)
    for move in filter(None, moves.split(", ")):
        state.step(move)
    return state


def test_the_first_claim_is_held_back_until_the_second_card_is_down():
    match = meeting("meet, play for4, claim 5")
    assert seen(match, 1).meeting.claims[0] == UNHEARD
    assert seen(play(match, "play for5"), 1).meeting.claims[0] == 5


def test_the_first_speaker_wins_a_tie_and_in_a_steal_that_is_the_rival():
    met = meeting("meet, play for4, claim 4, play against4, claim 4, show, show")
    stolen = meeting("steal, play against4, claim 4, play for4, claim 4, show, show")
    assert (seen(met, None).votes, seen(stolen, None).votes) == ((3, 2), (1, 3))


def test_the_other_sides_card_is_worth_nothing():
    match = meeting("meet, play against5, claim 0, play either3, claim 3, show, show")
    assert (seen(match, None).votes, match.actor) == ((2, 3), 1)


def test_a_concession_shows_nothing_and_draws_two():
    match = meeting("meet, play against5, claim 5, play either3, claim 3, concede, draw for1, draw for2")
    assert (seen(match, None).votes, len(seen(match, 1).hand(1))) == ((3, 2), 4)
    assert "Erosion" not in heard(match, 1)


@pytest.mark.parametrize(("revision", "claim", "earns"), [(2, 5, True), (2, 0, False), (1, 5, False)])
def test_a_bluff_that_is_conceded_to_earns_a_card(revision, claim, earns):
    conceded = f"meet, play against5, claim {claim}, play either3, claim 3, concede, draw for1, draw for2"
    match = meeting(conceded, revision)
    assert match.actor == ("chance" if earns else 1)
    if earns:
        assert seen(play(match, "draw for3"), 0).hand(0) == ("either1", "for3", "for4")


@pytest.mark.parametrize(("revision", "actor"), [(2, OVER), (1, 0)])
def test_an_eleventh_vote_wins_before_any_penalty(revision, actor):
    caught = "meet, play for4, claim 5, play either3, claim 3, call, show"
    assert with_votes(10, 2, moves=caught, revision=revision).actor == actor


@pytest.mark.parametrize(("revision", "verb"), [(2, "discard"), (1, "legwork")])
def test_a_seat_over_five_cards_discards_on_its_rivals_turn_too(revision, verb):
    grown = "legwork, draw for1, done, legwork, draw for2, done, legwork, draw for3, done"
    grown += ", legwork, draw either2, done"
    conceded = "meet, play for4, claim 4, play either3, claim 3, concede, draw either4, draw either5"
    match = meeting(f"{grown}, {conceded}", revision)
    assert (match.actor, match.moves()[0].split()[0]) == (1, verb)


def test_as_recommended_a_steal_waits_until_nobody_is_undecided():
    assert with_votes(7, 7, steal="last").moves() == ["legwork", "meet"]
    assert with_votes(7, 8, steal="last").moves() == ["legwork", "steal"]
    assert with_votes(7, 7).moves() == ["legwork", "meet", "steal"]


def test_a_lie_that_is_not_called_earns_a_card():
    match = meeting("meet, play for4, claim 2, play either3, claim 3, show, show, draw for1")
    assert seen(match, 0).hand(0) == ("against5", "either1", "for1")


def test_lying_and_calling_wrongly_cost_one_penalty_between_them():
    match = meeting("meet, play for4, claim 5, play either3, claim 3, call, call, pay vote")
    assert (seen(match, None).votes, match.actor) == ((2, 2), 1)


def test_cards_given_as_a_penalty_are_remembered():
    match = meeting("meet, play for4, claim 5, play either3, claim 3, call, show, pay cards")
    view = seen(play(match, "give against5, give either1"), 0)
    assert view.hand(1) == (HIDDEN,) * 4
    for seed in range(20):
        assert {"against5", "either1"} <= set(State.imagine(view, Random(seed)).zones[memory.HAND[1]])


def test_legwork_cannot_discard_the_card_just_drawn():
    assert "discard for1" not in meeting("legwork, draw for1").moves()


def test_an_appeal_counts_printed_ranks_and_costs_three_votes():
    state = with_votes(8, 2)
    state.step("vote")
    assert (state.votes, state.actor) == ([5, 2], 1)
    assert memory.certain(state.view(0).memory, memory.HAND[1]) == ["for5", "against4", "either3"]


def test_a_level_appeal_fails():
    state = with_votes(8, 2)
    for move in ("legwork", "draw for2", "done", "legwork", "draw for1", "discard for5", "done"):
        state.step(move)
    state.step("draw either4")
    state.step("vote")
    assert state.result().winners == [0]


def test_no_memory_ever_rules_out_where_a_card_really_is():
    for seed in range(15):
        for match in random_play(GAME, seed=seed):
            state = match._state
            for mind in state.memories:
                for zone, cards in enumerate(state.zones):
                    maybe = Counter(card for bit, card in enumerate(DECK) if mind[zone] >> bit & 1)
                    assert Counter(cards) <= maybe


def test_medium_both_bluffs_and_tells_the_truth():
    match = meeting("steal, play either3")
    claims = {tabletop.bot("medium", seed).choose(match.view(1)) for seed in range(20)}
    assert {"claim 3", "claim 5"} <= claims


def test_hard_calls_a_vote_that_is_sure_to_stand_and_none_that_is_sure_to_fall():
    sure, known = [], brain(find("bluffers-park"))
    for seed in range(12):
        for match in random_play("bluffers-park", seed=seed):
            if match.actor in (0, 1) and "vote" in match.moves():
                choices = known.labelled(seen(match, match.actor), match.moves())
                if len(choices) < len(match.moves()):
                    after = match._state.copy()
                    after.step("vote")
                    assert (after.actor == OVER) == ("vote" in choices)
                    sure.append("vote" in choices)
    assert set(sure) == {True, False}


def test_in_the_reckoning_what_one_side_stole_the_other_lost():
    for seed in range(20):
        *_, match = random_play(GAME, options={"turns": 20}, seed=seed)
        assert sum(next(one for one in match._state.reckoning() if one.name == "Steals").figures) == 0
