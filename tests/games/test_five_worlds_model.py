from random import Random

import pytest

from tabletop.engine import OVER, Setup
from tabletop.games.five_worlds.bot.rehearsal import FLAG, PASS, PAUSE, Rehearsal
from tabletop.games.five_worlds.rules import Phase, State, marks
from tabletop.games.five_worlds.rules.board import CARD_NAMES, NAMES, NO_WORLD, WORLDS


def rehearsed(state):
    rehearsal = Rehearsal(state.view(state.turn))
    rehearsal.hands = [sum(1 << card for card in hand) for hand in state.hands]
    return rehearsal


def spelt(world, card):
    named = {FLAG: f"checkpoint {NAMES[world]}", PAUSE: "pause", PASS: "pass"}
    return named.get(card) or f"run {CARD_NAMES[card]}"


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("seed", range(4))
def test_a_rehearsed_turn_is_legal_and_leaves_what_the_rules_do(players, seed):
    state, rng = State(Setup(players, {"difficulty": "easy"})), Random(seed)
    while state.phase is Phase.DEAL:
        state.step(rng.choice(list(state.odds())))
    while state.actor != OVER:
        seat = state.turn
        state.needs = [
            rng.choice([NO_WORLD, *WORLDS]) if other != seat else NO_WORLD for other in range(players)
        ]
        rehearsal = rehearsed(state)
        choices = sorted(rehearsal.choices())
        assert {spelt(world, card) for _, world, card in choices} <= set(state.moves())
        if not choices:
            break
        _, world, card = choices[0]
        drawn = rng.sample(state.deck, min(1, len(state.deck)))
        rehearsal.deck = drawn.copy()
        rehearsal.make(world, card)
        state.step(spelt(world, card))
        if state.phase in (Phase.DRAW, Phase.EXCHANGE):
            state.step(f"deal {CARD_NAMES[drawn[0]]}" if state.phase is Phase.DRAW else "exchange")
        if state.phase is Phase.MARK:
            state.step(marks(rehearsal.can[seat], NO_WORLD))
        if state.actor != OVER:
            real = rehearsed(state)
            for name in ("ahead", "can", "hands", "lanes", "left", "needs", "open", "pauses", "spent"):
                assert getattr(rehearsal, name) == getattr(real, name), name
            assert (
                rehearsal.turn == real.turn or not state.hands[rehearsal.turn]
            )  # the rules skip an idle seat
    assert state.standing()[0] > 2
