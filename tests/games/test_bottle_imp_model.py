from itertools import chain

import pytest

from tabletop.engine.fitting import mask
from tabletop.games.bottle_imp.bot.instinct import Playout, follow, give, lead
from tabletop.games.bottle_imp.rules import IMP, Phase
from tabletop.games.bottle_imp.rules.cards import winning
from tests.matches import random_play


def by_thumb(state):
    """The move that the rules of thumb make from what the real rules allow."""
    legal = {int(move.split()[1]): move for move in state.moves()}
    hand = mask(state.hands[state.place])
    if state.phase is Phase.EXCHANGE:
        return legal[give(hand, len(state.gifts[state.place]))]
    unseen = mask([*chain(*state.hands), *(given[IMP] for given in state.gifts)]) ^ hand
    if not state.cards:
        return legal[lead(hand, state.price, unseen)]
    best = winning(state.cards, state.price)
    friendly = state.owners[(state.leader + state.cards.index(best)) % len(state.owners)] == state.actor
    return legal[follow(mask(legal), best, state.price, unseen, friendly)]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("price_card", ["buyer", "seller"])
def test_the_bots_playout_scores_as_the_rules_do_from_any_point_of_a_round(players, price_card):
    for match in random_play("bottle-imp", players, {"goal": 50, "price_card": price_card}):
        if (state := match._state.copy()).actor >= 0:
            expected = Playout(state).scores(int(by_thumb(state).split()[1]))
            while state.actor >= 0:
                state.step(by_thumb(state))
            assert list(state.sheet[-1].scores) == expected
