"""How one company has fared against each other, worked out from the saves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from tabletop.engine.players import Player
from tabletop.store.records import outcomes
from tabletop.store.roster import Roster
from tabletop.store.summaries import Summary, counted

BREAK = 5 * 3600  # seconds between two matches that end an evening


@dataclass
class Tally:
    played: int = 0
    won: Counter[str] = field(default_factory=Counter)  # by `Company.identity`


class Company:
    """The finished matches of just these people; or, for one person, against just these levels of bot."""

    def __init__(
        self,
        players: Sequence[Player],
        game: str,
        roster: Roster,
        now: float,
        latest_first: Sequence[Summary],
    ) -> None:
        self._identity = cache(roster.identity)
        self.tonight, self.at_this_game, self.ever = Tally(), Tally(), Tally()
        ours, last = self._members(players), now
        for one in counted(latest_first):
            if self._members(one.players) != ours:
                continue
            last = one.saved if last - one.saved < BREAK else last
            winners, seats = [player for player, won in outcomes(one).values() if won], one.winners or ()
            if len(seats) < len(one.players):
                winners += [one.players[seat] for seat in seats if one.players[seat].bot]
            tallies = (
                [self.ever] + [self.tonight] * (last == one.saved) + [self.at_this_game] * (one.game == game)
            )
            for tally in tallies:
                tally.played += 1
                tally.won.update(set(map(self.identity, winners)))

    def identity(self, player: Player) -> str:
        """All bots are one rival."""
        return "" if player.bot else self._identity(player.name)

    def _members(self, players: Sequence[Player]) -> set[str]:
        people = {self.identity(player) for player in players if not player.bot}
        return people if len(people) > 1 else people | {f"<{player.bot}>" for player in players if player.bot}
