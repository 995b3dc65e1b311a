"""Finding a match among the saves: search and filters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from tabletop.engine.catalog import find
from tabletop.engine.words import plain
from tabletop.store.roster import Roster
from tabletop.store.summaries import Summary

STATES: Mapping[str, Callable[[Summary], bool]] = {
    "Unfinished": lambda save: save.going,
    "Finished": lambda save: not (save.going or save.damage),
    "Damaged": lambda save: bool(save.damage),
}


@dataclass(frozen=True)
class Sieve:
    """What a player is looking for. An empty field asks for nothing."""

    words: str = ""
    state: str = ""
    game: str = ""
    person: str = ""  # by the roster's identity

    def sift(self, saves: Sequence[Summary], roster: Roster) -> list[Summary]:
        identity, bare, words = cache(roster.identity), cache(plain), plain(self.words).split()

        def about(save: Summary) -> str:
            parts = [find(save.game).title] if save.game else []
            parts += [part for name in _names(save) for part in (name, identity(name))]
            parts += [f"{player.name} {player.bot} bot" for player in save.players if player.bot]
            if save.damage or not save.name.startswith(f"{save.game}-"):  # ours end in chance letters
                parts.append(save.path.stem)
            return " ".join(map(bare, parts))

        return [
            save
            for save in saves
            if self.game in ("", save.game)
            and (not self.state or STATES[self.state](save))
            and (not self.person or self.person in map(identity, _names(save)))
            and (not words or all(map(about(save).__contains__, words)))
        ]


def people(saves: Sequence[Summary], roster: Roster) -> dict[str, str]:
    """Everyone who has played, in alphabetical order: each identity with its name."""
    typed = dict.fromkeys(name for save in saves for name in _names(save))
    return dict(sorted({roster.identity(name): roster.player(name).name for name in typed}.items()))


def _names(save: Summary) -> list[str]:
    """The people in a match, with any who gave up a seat."""
    players = [*save.players, *(event.was for event in save.events if event.was)]
    return [player.name for player in players if not player.bot]
