"""How each person has fared, worked out from their finished saves. Nothing of it is stored."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from tabletop.engine.catalog import find
from tabletop.engine.players import LEVELS, Player
from tabletop.engine.rules import Bluff
from tabletop.store import saves
from tabletop.store.bluffs import CLAIMS, deeds
from tabletop.store.events import Kind, resignation
from tabletop.store.roster import Roster, folded
from tabletop.store.saves import Save

PEOPLE, ALONE = "people", "alone"


@dataclass
class Record:
    """One person at one game. `played` and `won` go by company: people, a bot level, or alone."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    helped: int = 0  # wins against bots with a hint or a move taken back, which `won` leaves out
    claims: int = 0
    lies: int = 0
    uncaught: int = 0
    calls: int = 0
    right_calls: int = 0


class Records:
    def __init__(self, roster: Roster) -> None:
        self.by_name: defaultdict[str, defaultdict[str, Record]] = defaultdict(lambda: defaultdict(Record))
        self._roster, self._spellings = roster, dict[str, str]()
        self.damaged = 0

    def add(self, path: Path) -> None:
        """Count a save, if it is a finished match that was played from its start."""
        try:
            found = saves.read(path)
            if found.practice or (found.progress and found.winners is None):
                return
            match = saves.replay(found, path)
        except saves.SaveError:
            self.damaged += 1
            return
        if (result := match.result or resignation(match, found.events)) is None:
            return
        players, done = found.company(), deeds(match)
        for seat, (player, won) in outcomes(found, result.winners).items():
            name = self._roster.player(player.name).name
            record = self.by_name[self._spellings.setdefault(folded(name), name)][found.game]
            company = _company(players, seat)
            helped = company != PEOPLE and any(
                event.seat == seat and event.kind in (Kind.HINT, Kind.TAKEBACK) for event in found.events
            )
            record.played[company] += 1
            record.won[company] += won and not helped
            record.helped += won and helped
            left = next((event.step for event in found.events if event.was and event.seat == seat), inf)
            for deed in (deed for deed in done if deed.seat == seat and deed.step <= left):
                record.claims += deed.kind in CLAIMS
                record.lies += deed.kind is Bluff.LIE
                record.uncaught += deed.kind is Bluff.LIE and not deed.caught
                record.calls += deed.kind not in CLAIMS
                record.right_calls += deed.kind is Bluff.RIGHT_CALL


def outcomes(save: Save, winners: Sequence[int]) -> dict[int, tuple[Player, bool]]:
    """By seat, each person for whom a finished match counts, and whether they won it.

    To resign is to lose. A seat that changed hands in any other way counts for nobody. A draw is no win.
    """
    players, found = save.company(), {}
    drawn = len(winners) == len(players) > 1 and not find(save.game).cooperative
    for seat, player in enumerate(players):
        change = next((event for event in save.events if event.was and event.seat == seat), None)
        if change is None and not player.bot:
            found[seat] = player, seat in winners and not drawn
        elif change and change.was and change.kind is Kind.RESIGN:
            found[seat] = change.was, False
    return found


def _company(players: Sequence[Player], seat: int) -> str:
    """A match with another person in it is against people; any other, against its strongest bot."""
    others = [player.bot for other, player in enumerate(players) if other != seat]
    if None in others:
        return PEOPLE
    return next((level for level in reversed(LEVELS) if level in others), ALONE)
