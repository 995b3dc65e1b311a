"""The claims and challenges of a match, and how each turned out."""

from dataclasses import dataclass, replace

from tabletop.engine.match import Match
from tabletop.engine.rules import Bluff, parse

CLAIMS = (Bluff.TRUTH, Bluff.LIE)


@dataclass(frozen=True, slots=True)
class Deed:
    step: int  # counted from 1
    seat: int
    kind: Bluff
    caught: bool = False  # a lie that was rightly challenged


def deeds(match: Match) -> list[Deed]:
    """These give secrets away, and so are for a finished match."""
    state = match.game.rules(match._setup)
    found: list[Deed] = []
    for step, (_, text) in enumerate(match.steps, 1):
        seat, move = state.actor, parse(text)
        if seat >= 0 and (kind := state.bluff(move)):
            if kind is Bluff.RIGHT_CALL:
                _catch(found, seat)
            found.append(Deed(step, seat, kind))
        state.play(move)
    return found


def _catch(found: list[Deed], caller: int) -> None:
    for index in reversed(range(len(found))):
        deed = found[index]
        if deed.kind in CLAIMS and deed.seat != caller:
            found[index] = replace(deed, caught=deed.kind is Bluff.LIE)
            return
