"""A result in two or three words."""

from collections.abc import Sequence

from tabletop.engine.catalog import Game
from tabletop.engine.players import Player
from tabletop.engine.words import listed


def verdict(game: Game, winners: Sequence[int], players: Sequence[Player]) -> str:
    """'Ada wins', 'A draw'."""
    if len(winners) == 1:
        return f"{players[winners[0]].name} wins"
    if len(players) == 1:
        return f"{players[0].name} falls short"
    if game.cooperative:
        return "You win together" if winners else "You lose together"
    if len(winners) == len(players):
        return "A draw"
    if len(winners) > 3:
        return f"{len(winners)} players share the win"
    return f"{listed(players[seat].name for seat in winners)} share the win" if winners else "Nobody wins"
