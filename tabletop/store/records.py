"""How each person has fared, worked out from their finished saves. Nothing of it is stored."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tabletop.engine.players import LEVELS, Player
from tabletop.engine.rules import Bluff
from tabletop.store import saves
from tabletop.store.bluffs import CLAIMS, deeds

PEOPLE, ALONE = "people", "alone"


@dataclass
class Record:
    """One person at one game. `played` and `won` go by company: people, a bot level, or alone."""

    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    claims: int = 0
    lies: int = 0
    uncaught: int = 0
    calls: int = 0
    right_calls: int = 0


class Records:
    def __init__(self) -> None:
        self.by_name: defaultdict[str, defaultdict[str, Record]] = defaultdict(lambda: defaultdict(Record))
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
        if (result := match.result) is None:
            return
        players, done = found.company(), deeds(match)
        drawn = len(result.winners) == len(players) > 1 and not match.game.cooperative
        for seat, player in enumerate(players):
            if player.bot:
                continue
            record, company = self.by_name[player.name][found.game], _company(players, seat)
            record.played[company] += 1
            record.won[company] += seat in result.winners and not drawn
            for deed in (deed for deed in done if deed.seat == seat):
                record.claims += deed.kind in CLAIMS
                record.lies += deed.kind is Bluff.LIE
                record.uncaught += deed.kind is Bluff.LIE and not deed.caught
                record.calls += deed.kind not in CLAIMS
                record.right_calls += deed.kind is Bluff.RIGHT_CALL


def _company(players: Sequence[Player], seat: int) -> str:
    """A match with another person in it is against people; any other, against its strongest bot."""
    others = [player.bot for other, player in enumerate(players) if other != seat]
    if None in others:
        return PEOPLE
    return next((level for level in reversed(LEVELS) if level in others), ALONE)
