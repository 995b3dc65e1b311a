"""How each person has fared, worked out from their finished saves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from tabletop.engine.catalog import Game, find
from tabletop.engine.players import LEVELS, Player
from tabletop.store.events import Kind
from tabletop.store.roster import Roster, folded
from tabletop.store.summaries import Summary, counted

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
    """Of summaries that have all been checked, the latest first."""

    def __init__(self, roster: Roster, summaries: Sequence[Summary]) -> None:
        self.by_name: defaultdict[str, defaultdict[str, Record]] = defaultdict(lambda: defaultdict(Record))
        self.damaged = sum(bool(one.damage) for one in summaries)
        spellings: dict[str, str] = {}

        @cache
        def spelt(typed: str) -> str:
            name = roster.player(typed).name
            return spellings.setdefault(folded(name), name)

        for one in counted(reversed(summaries)):
            for seat, (player, won) in outcomes(one).items():
                _add(self.by_name[spelt(player.name)][one.game], one, seat, won)


def outcomes(match: Summary) -> dict[int, tuple[Player, bool]]:
    """By seat, each person for whom a finished match counts, and whether they won it.

    To resign is to lose. A seat that changed hands in any other way counts for nobody. A draw is no win.
    """
    players, winners, found = match.players, match.winners or (), {}
    drawn = len(winners) == len(players) > 1 and not find(match.game).cooperative
    for seat, player in enumerate(players):
        change = next((event for event in match.events if event.was and event.seat == seat), None)
        if change is None and not player.bot:
            found[seat] = player, seat in winners and not drawn
        elif change and change.was and change.kind is Kind.RESIGN:
            found[seat] = change.was, False
    return found


def rungs(game: Game) -> Sequence[str]:
    """What a game has medals for, the easiest first."""
    return game.difficulties or (() if game.cooperative else LEVELS)


def medal(match: Summary) -> str:
    """The level that a person beat, or the difficulty, with no hint, takeback or change of seat."""
    won = [seat for seat, (_, wins) in outcomes(match).items() if wins]
    if not won or match.events or not match.checked:
        return ""
    game = find(match.game)
    rung = (
        match.difficulty or game.options["difficulty"][0]
        if game.difficulties
        else _company(match.players, won[0])
    )
    return str(rung) if rung in rungs(game) else ""


def medals(summaries: Iterable[Summary]) -> dict[str, set[str]]:
    """By game, those of everyone at this laptop."""
    found = defaultdict[str, set[str]](set)
    for one in counted(summaries):
        found[one.game] |= {medal(one)} - {""}
    return found


def _add(record: Record, match: Summary, seat: int, won: bool) -> None:
    company, bluffs = _company(match.players, seat), match.bluffs[seat]
    helped = company != PEOPLE and any(
        event.seat == seat and event.kind in (Kind.HINT, Kind.TAKEBACK) for event in match.events
    )
    record.played[company] += 1
    record.won[company] += won and not helped
    record.helped += won and helped
    record.claims += bluffs.claims
    record.lies += bluffs.lies
    record.uncaught += bluffs.uncaught
    record.calls += bluffs.calls
    record.right_calls += bluffs.right_calls


def _company(players: Sequence[Player], seat: int) -> str:
    """A match with another person in it is against people; any other, against its strongest bot."""
    others = [player.bot for other, player in enumerate(players) if other != seat]
    if None in others:
        return PEOPLE
    return next((level for level in reversed(LEVELS) if level in others), ALONE)
