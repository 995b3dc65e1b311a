"""The looks that games share."""

from tabletop.table.looks.cards import CARD, Back, Card, Deck, Face, Known, Slot
from tabletop.table.looks.furniture import Cup, LowScreen, Mat, Screen
from tabletop.table.looks.seats import PLATE, SMALL_PLATE, Badge, Plate, ScoreSheet, SeatToken
from tabletop.table.looks.tokens import Die, Dot, Token, pip_places
from tabletop.table.looks.widgets import (
    Bubble,
    Button,
    Icon,
    IconButton,
    Label,
    Note,
    Panel,
    Stamp,
    Tag,
    Tone,
)

__all__ = ["CARD", "Back", "Card", "Deck", "Face", "Known", "Slot"]
__all__ += ["Cup", "LowScreen", "Mat", "Screen"]
__all__ += ["PLATE", "SMALL_PLATE", "Badge", "Plate", "ScoreSheet", "SeatToken"]
__all__ += ["Die", "Dot", "Token", "pip_places"]
__all__ += ["Bubble", "Button", "Icon", "IconButton", "Label", "Note", "Panel", "Stamp", "Tag", "Tone"]
__all__ += ["crib", "polyhedra", "tracks"]  # modules, loaded by the games that need them
