"""Finding a game in the library: search, filters, recent games first, and where to start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tabletop.engine.catalog import Game
from tabletop.engine.words import plain

LENGTHS: Mapping[str, range] = {
    "Under 10 minutes": range(10),
    "10 to 20 minutes": range(10, 21),
    "Over 20 minutes": range(21, 10_000),
}


@dataclass(frozen=True)
class Wish:
    """What a player is looking for. An empty field asks for nothing."""

    words: str = ""
    kind: str = ""
    seats: int = 0
    length: str = ""

    def fits(self, game: Game) -> bool:
        about = plain(" ".join([game.title, game.id, game.blurb, *game.kinds]))
        return (
            all(word in about for word in plain(self.words).split())
            and self.kind in ("", *game.kinds)
            and self.seats in (0, *game.players)
            and (not self.length or game.minutes in LENGTHS[self.length])
        )


def found(games: Sequence[Game], wish: Wish, recent: Sequence[str]) -> list[Game]:
    """The games that fit: those with the words in their title first, and then the latest played."""

    def rank(game: Game) -> tuple[bool, int]:
        named = plain(wish.words).strip() in plain(game.title)
        return not named, recent.index(game.id) if game.id in recent else len(recent)

    return sorted(filter(wish.fits, games), key=rank)


def suggestion(games: Sequence[Game], tried: Sequence[str]) -> Game | None:
    """A game to try next: a short one, and for few seats."""
    untried = [game for game in games if game.id not in tried]
    return min(untried, key=lambda game: (game.players[-1], game.minutes), default=None)
