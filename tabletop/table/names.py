"""Names as the table can show them. A save or the settings may hold any text as a name."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.players import Player
from tabletop.table import fonts

_BRACKETS = str.maketrans("<>", "‹›")  # "<1>" stands for a seat in facts and prompts


def can_draw(name: str) -> bool:
    return all(map(fonts.drawable, unicodedata.normalize("NFC", name)))


def readable_name(name: str, otherwise: str) -> str:
    return unicodedata.normalize("NFC", name).translate(_BRACKETS) if can_draw(name) else otherwise


def readable(players: Sequence[Player]) -> list[Player]:
    """The players, with a plain name for any that the fonts would draw as empty boxes."""
    return [
        replace(player, name=readable_name(player.name, f"Player {number}"))
        for number, player in enumerate(players, 1)
    ]
