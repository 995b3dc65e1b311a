"""How one company has fared against each other, worked out from the saves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.engine.players import Player
from tabletop.store import shelf
from tabletop.store.records import outcomes
from tabletop.store.roster import Roster
from tabletop.store.saves import Save

BREAK = 5 * 3600  # seconds between two matches that end an evening


@dataclass
class Tally:
    played: int = 0
    won: Counter[str] = field(default_factory=Counter)  # by `Company.identity`


class Company:
    """The finished matches of just these people; or, for one person, against just these levels of bot."""

    def __init__(self, players: Sequence[Player], game: str, roster: Roster, now: float) -> None:
        self._roster = roster
        self.tonight, self.at_this_game, self.ever = Tally(), Tally(), Tally()
        ours, seen, last = self._members(players), set(), now
        for path, written in shelf.files():
            save = shelf.glance(path)
            if not isinstance(save, Save) or save.winners is None or save.practice:
                continue
            if (
                self._members(save.company()) != ours
                or (mark := (save.game, save.saved, *save.steps)) in seen
            ):
                continue
            seen.add(mark)  # a copy is the same match
            last = written if last - written < BREAK else last
            winners = [player for player, won in outcomes(save, save.winners).values() if won]
            if len(save.winners) < save.players:
                winners += [
                    bot for seat, bot in enumerate(save.company()) if bot.bot and seat in save.winners
                ]
            tallies = (
                [self.ever] + [self.tonight] * (last == written) + [self.at_this_game] * (save.game == game)
            )
            for tally in tallies:
                tally.played += 1
                tally.won.update(set(map(self.identity, winners)))

    def identity(self, player: Player) -> str:
        """All bots are one rival."""
        return "" if player.bot else self._roster.identity(player.name)

    def _members(self, players: Sequence[Player]) -> set[str]:
        people = {self.identity(player) for player in players if not player.bot}
        return people if len(people) > 1 else people | {f"<{player.bot}>" for player in players if player.bot}
