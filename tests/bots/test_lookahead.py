from random import Random

import pytest

from tabletop.bots import Lookahead, Turn, prospects
from tabletop.bots.levels import brain
from tabletop.engine.catalog import find
from tests.bots.test_reviewing import THIRD_ACE
from tests.matches import played, random_play, seen


class Meek(Lookahead):
    """Would let any claim pass, and plays on at random."""

    def shortlist(self, turn):
        return ["concede", "challenge"]

    def budget(self, view):
        return 20_000


@pytest.mark.parametrize(("effort", "move"), [(1, "challenge"), (0, "concede")])
def test_playing_on_overrules_a_bad_first_thought_if_there_is_effort_to_spare(effort, move):
    match = played("hidden-war", THIRD_ACE)
    assert Meek(find("hidden-war")).hard(Turn(seen(match, 0), match.moves(), Random(0), effort)) == move


@pytest.mark.parametrize("game", ["digger-trader-conqueror", "kyoto-kitten", "subdivision"])
def test_a_finisher_plays_out_only_the_last_turns_at_any_number_of_seats(game):
    finisher = brain(game := find(game))
    for players in game.players:
        views = [seen(match, match.actor) for match in random_play(game, players) if match.actor == 0]
        searched = [finisher.budget(view) > 0 for view in views]
        assert searched == sorted(searched) and 0 < sum(searched) < len(searched) / 2


def test_prospects_share_one_win_by_the_leads():
    assert prospects([5000, 5000, 5002], 2) == pytest.approx([0.212, 0.212, 0.576], abs=0.001)
