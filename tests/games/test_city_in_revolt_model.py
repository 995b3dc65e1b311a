import pytest

from tabletop.engine import CHANCE
from tabletop.games.city_in_revolt.bot import night
from tabletop.games.city_in_revolt.bot.night import PASS, Position, struck
from tabletop.games.city_in_revolt.rules import IMPERIAL, RADICAL, Phase, dice
from tests.matches import random_play


def prospects(at):
    """The bot's own judge often gives a lost soldier no weight, which would hide a fault."""
    return at.revolts.bit_count() + 10 * at.captures + 100 * at.spies + 1000 * at.soldiers


def after(state, move):
    state = state.copy()
    state.step(move)
    return state


def sorties(state):
    """Each sortie that the rules allow, and the state once it is made."""
    found = {PASS: after(state, "pass")}
    for suspecting in (after(state, move) for move in state.moves() if move != "pass"):
        found |= {(suspecting.picks[IMPERIAL], way): after(suspecting, way) for way in suspecting.moves()}
    return found


def prize(state):
    """The Radical's prospects in the morning, if a spy always strikes."""
    if state.phase is Phase.AGITATE:
        return prospects(Position.of(state.view(RADICAL)))
    if state.actor != CHANCE:
        return prize(after(state, state.moves()[0]))
    return (prize(after(state, "roll 6")) + 5 * prize(after(state, "roll 1"))) / 6


def test_the_bots_night_has_the_sorties_and_the_prizes_of_the_rules(monkeypatch):
    monkeypatch.setattr(night, "prospects", prospects)
    for cached in ("hunt", "unhindered"):
        monkeypatch.setattr(night, cached, getattr(night, cached).__wrapped__)
    states = (match._state for seed in range(4) for match in random_play("city-in-revolt", seed=seed))
    nights = [state.copy() for state in states if state.phase is Phase.SUSPECT]
    for state in nights:
        at = Position.of(state.view(RADICAL))
        model = night.hunt(at, state.opening)
        assert state.picks[RADICAL] in model.targets
        for target, prizes in zip(model.targets, model.prizes, strict=True):
            state.picks[RADICAL] = target
            real = sorties(state)
            assert sorted(model.sorties) == sorted(real)
            for (suspect, way), worth in zip(model.sorties, prizes, strict=True):
                # Whether a spy strikes is the model's guess; what a strike does is a rule.
                expected = struck(at, target, suspect, dice(state.opening)) if way == "infiltrate" else worth
                assert expected == pytest.approx(prize(real[suspect, way]))
