"""Sentences are for people: rewording them changes nothing else."""

from dataclasses import replace
from itertools import cycle, islice

from tabletop.bots.levels import Bot
from tabletop.checks.case import Case
from tabletop.engine import rules
from tabletop.engine.facts import Fact
from tabletop.engine.players import LEVELS
from tests.matches import every_game


def reworded(*parts, **named):
    fact = Fact(*parts, **named)
    return replace(fact, text=fact.text[::-1] + "!", others=fact.others and fact.others[::-1] + "!")


def bots_play(game):
    """The steps and the log of the opening of a match, in which the levels take turns."""
    match, bots = Case(game, game.players[0]).match(), cycle(Bot(level, seed=0) for level in LEVELS)
    for bot in islice(bots, 30):
        while match.actor == "chance":
            match.roll()
        if match.actor is not None:
            match.play(bot.choose(match.view(match.actor)))
    return match.steps, match.view(0)["log"]


@every_game
def test_rewording_every_fact_changes_no_bots_move(game, monkeypatch):
    steps, log = bots_play(game)
    monkeypatch.setattr(rules, "Fact", reworded)
    again, new_log = bots_play(game)
    assert again == steps
    assert log
    assert not set(log) & set(new_log)
