"""What a move would do, as far as its maker can know."""

import re
from random import Random
from typing import Any

from tabletop.engine.catalog import Game
from tabletop.engine.facts import Fact, Pace
from tabletop.engine.rules import Rules, SeatView, parse
from tabletop.engine.story import Story
from tabletop.engine.words import signed

WORLDS, MOST_FACTS = 6, 3
_FIGURE = re.compile(r"(?<![<\w])\d")


def foretold(game: Game, view: SeatView, move: str) -> tuple[list[Fact], int]:
    """The facts that the move is sure to begin with, and what it is sure to add to its maker's score.

    It is played in states imagined from the view, so that nothing in the answer can come from a secret.
    """
    tellings, gains = [], set()
    for state in _imagined(game, view, move, WORLDS):
        facts, gain = _played(state, move, view.seat)
        tellings.append(facts)
        gains.add(gain)
    sure = []
    for fact, *others in zip(*tellings, strict=False):
        if any(other != fact for other in others):
            break
        sure.append(fact)
    return sure, gains.pop() if len(gains) == 1 else 0


def as_told(game: Game, view: SeatView, move: str) -> str:
    """The log's first words on a move, where they do not depend on what is hidden; or else the others'."""
    firsts = []
    for state in _imagined(game, view, move, 2 * WORLDS):
        story = Story(state)
        story.read([move])
        firsts += [next((fact for fact in story.facts if fact.heard_by(view.seat)), Fact(""))]
    for seat in (view.seat, None):
        heard = {fact.heard_by(seat) for fact in firsts}
        if len(heard) == 1 and (sure := heard.pop()):
            return sure.text
    return ""


def in_words(game: Game, view: SeatView, move: str) -> str:
    """A tip for a move; or nothing, where that would only say the move back."""
    facts, gain = foretold(game, view, move)
    lines = [fact.text for fact in facts if fact.pace.weighty][:MOST_FACTS]
    lines += [f"{game.score.capitalize()}: {signed(gain)}"] if gain else []
    return "\n".join(["If you do:", *lines]) if lines[1:] or any(map(_FIGURE.search, lines)) else ""


def _imagined(game: Game, view: SeatView, move: str, worlds: int) -> list[Rules[Any]]:
    """Always the same states for a view; or none, if the move cannot be made in them all."""
    states = [game.rules.imagine(view, Random(seed)) for seed in range(worlds)]
    return states if all(move in state.moves() for state in states) else []


def _played(state: Rules[Any], move: str, seat: int | None) -> tuple[list[Fact], int]:
    """Of a move that may show something new, only the first plain words can be trusted."""
    actor, before, began = state.actor, state.standing()[:], state.progress()
    unsure, story, facts = state.teaches(parse(move)), Story(state), list[Fact]()
    story.read([move])
    for fact in story.facts:
        risky = unsure and (facts or fact.fleeting or fact.pace in (Pace.SLOW, Pace.HOLD))
        if fact.reveal or risky or (facts and fact.when != began):
            return facts, 0
        facts += filter(None, [fact.heard_by(seat)])
    return facts, state.standing()[actor] - before[actor] if before and not unsure else 0
