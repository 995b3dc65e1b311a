"""The claims and challenges of a match, and how each turned out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from tabletop.engine.match import Match
from tabletop.engine.rules import Bluff, parse

CLAIMS = (Bluff.TRUTH, Bluff.LIE)


@dataclass(frozen=True, slots=True)
class Deed:
    step: int  # counted from 1
    seat: int
    kind: Bluff
    caught: bool = False  # a lie that was rightly challenged


class Bluffing(NamedTuple):
    claims: int = 0
    lies: int = 0
    uncaught: int = 0
    calls: int = 0
    right_calls: int = 0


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


def bluffing(match: Match, left: Mapping[int, int]) -> tuple[Bluffing, ...]:
    """Each seat's counts, up to the step at which it was `left` to someone else."""
    done = [deed for deed in deeds(match) if deed.step <= left.get(deed.seat, deed.step)]
    by_seat = ([deed for deed in done if deed.seat == seat] for seat in range(match.players))
    return tuple(
        Bluffing(
            sum(deed.kind in CLAIMS for deed in own),
            sum(deed.kind is Bluff.LIE for deed in own),
            sum(deed.kind is Bluff.LIE and not deed.caught for deed in own),
            sum(deed.kind not in CLAIMS for deed in own),
            sum(deed.kind is Bluff.RIGHT_CALL for deed in own),
        )
        for own in by_seat
    )


def _catch(found: list[Deed], caller: int) -> None:
    for index in reversed(range(len(found))):
        deed = found[index]
        if deed.kind in CLAIMS and deed.seat != caller:
            found[index] = replace(deed, caught=deed.kind is Bluff.LIE)
            return
