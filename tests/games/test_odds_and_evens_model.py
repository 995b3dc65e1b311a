from base64 import b85decode
from itertools import product
from lzma import decompress
from random import Random

import numpy as np
import pytest

import tabletop
from tabletop.engine import OVER
from tabletop.games.odds_and_evens.bot import solving, values
from tabletop.games.odds_and_evens.bot.stakes import HORIZON, Position, Stakes, by_count, equilibrium
from tabletop.games.odds_and_evens.bot.values import perfectly
from tabletop.games.odds_and_evens.rules import NEEDS, Phase, Terms, hands, patterns
from tests.matches import play, played, random_play


def position(state, seat):
    piles = state.centre, state.bluff_tokens, state.bluff_dice
    return Position(
        state.tokens[seat], state.tokens[1 - seat], state.dice[seat], state.dice[1 - seat], *piles
    )


def worth(state, move, stakes, claimer):
    """What the turn is worth to the claimer, if both play the rest of it well by the real rules."""
    state = state.copy()
    state.step(move)
    if state.actor == OVER or state.phase is Phase.ROLL:
        return stakes.worth(position(state, claimer))
    best = max if state.actor == claimer else min
    return best(worth(state, move, stakes, claimer) for move in state.moves())


@pytest.mark.parametrize("options", [{}, {"empty_pile": "allowed"}, {"dice": "staked"}], ids=str)
def test_the_bots_stakes_are_those_of_the_rules(options):
    tried = set()
    for seed in range(20):
        for match in random_play("odds-and-evens", options=options, seed=seed):
            if (state := match._state).phase is Phase.ANSWER and state.actor != OVER:
                claimer, true = 1 - state.actor, state.claim in patterns(state.roll)
                stakes = Stakes(position(state, claimer), by_count, state.terms, HORIZON)
                allowed, proved, caught = stakes.outcomes(state.claim)
                assert allowed == worth(state, "allow", stakes, claimer)
                assert (proved if true else caught) == worth(state, "challenge", stakes, claimer)
                tried.add((state.claim, true))
    assert len(tried) == 2 * len(NEEDS)


def bounds(stakes):
    """What the claimer's mix is sure of, and the most that the rival's allows."""
    (claims, rates), rolls, quiet = equilibrium(stakes), hands(stakes.at.dice), stakes.worth(stakes.at)
    least, best = sum(p * claims[true][""] * quiet for true, p in rolls.items()), dict.fromkeys(rolls, quiet)
    for claim, rate in rates.items():
        allowed, proved, caught = stakes.outcomes(claim)
        swings = {true: (proved if claim in true else caught) - allowed for true in rolls}
        said = {true: p * claims[true][claim] for true, p in rolls.items()}
        least += allowed * sum(said.values()) + min(0, sum(said[true] * swings[true] for true in rolls))
        best = {true: max(best[true], allowed + rate * swings[true]) for true in rolls}
    return least, sum(p * best[true] for true, p in rolls.items())


@pytest.mark.parametrize(("free", "safe", "tokens"), list(product((False, True), (2, 0), (8, 12, 22))))
def test_neither_seat_can_gain_on_a_turn_and_it_is_worth_what_the_table_says(free, safe, tokens):
    rng, terms = Random(0), Terms(free, safe)
    spreads, cups = list(values.spreads(tokens)), list(values.cups(safe))
    for _ in range(40):
        (mine, theirs, centre), dice = rng.choice(spreads), rng.choice(cups)
        at = Position(mine, theirs, *dice, centre, tokens - mine - theirs - centre, 10 - sum(dice))
        for turns in values.horizons(terms):
            least, most = bounds(Stakes(at, perfectly, terms, turns - 1))
            assert most - least < 0.002
            if turns == 1 or turns - 1 in values.horizons(terms):  # nothing is interpolated
                assert most == pytest.approx(perfectly(at, terms, turns), abs=0.002)


def test_dice_outweigh_tokens_only_while_there_is_time_to_use_them():
    behind = Position(14, 6, 7, 3, 1, 1, 0)
    assert perfectly(behind, Terms(), 4) < 0.05 and perfectly(behind, Terms(), 40) > 0.9


def test_the_shipped_table_is_what_the_solver_finds():
    found = np.frombuffer(decompress(b85decode(solving.solved(Terms(), 8))), "<i2").cumsum()
    assert abs(found - values._angles(values.title(Terms(), 8))).max() <= 2


def test_hard_tells_a_winning_truth_and_allows_no_winning_claim():
    shed = "roll 1, roll 2, roll 4, roll 6, claim even, allow"
    match = played(
        "odds-and-evens", f"{shed}, {shed}, {shed}, {shed}, roll 2, roll 2, roll 3, roll 5", tokens=3
    )
    assert {tabletop.bot("hard", seed).choose(match.view(0)) for seed in range(30)} == {"claim even"}
    play(match, "claim even")
    assert {tabletop.bot("hard", seed).choose(match.view(1)) for seed in range(30)} == {"challenge"}
