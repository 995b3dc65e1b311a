"""Tabletop: games of bluff, hidden hands, dice and tokens.

The names in `__all__` are the public API (see docs/api.md). Everything in the subpackages is internal.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.bots.levels import Bot, bot
from tabletop.bots.reviewing import Moment, review
from tabletop.engine.catalog import Game, catalog
from tabletop.engine.match import IllegalMove, Match
from tabletop.engine.rules import Result
from tabletop.store.saves import SaveError, load, save

if TYPE_CHECKING:
    from PIL.Image import Image

__version__ = "0.1.0"
__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "Match",
    "Moment",
    "Result",
    "SaveError",
    "bot",
    "catalog",
    "load",
    "review",
    "save",
    "snapshot",
]

# In a checkout, games/ and assets/ stand beside this package rather than inside it.
_here = Path(__file__).resolve().parent
if not (_here / "games").is_dir():
    __path__.append(str(_here.parent))


def snapshot(match: Match, seat: int | None, size: tuple[int, int] = (1280, 720)) -> Image:
    """A picture of the settled table as `seat` sees it (`None` for an onlooker). Needs no window."""
    from tabletop.scenes.snapshot import picture  # late, so that `import tabletop` leaves pygame alone

    return picture(match, seat, size)
