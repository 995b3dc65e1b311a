"""The looks that games share."""

from tabletop.table.looks.cards import CARD, Back, Card, Deck, Face, Known, Slot
from tabletop.table.looks.furniture import Cup, LowScreen, Mat, Screen
from tabletop.table.looks.seats import Badge, Plate, ScoreSheet, seat_token
from tabletop.table.looks.tokens import Die, Token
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

__all__ = [
    "CARD",
    "Back",
    "Badge",
    "Bubble",
    "Button",
    "Card",
    "Cup",
    "Deck",
    "Die",
    "Face",
    "Icon",
    "IconButton",
    "Known",
    "Label",
    "LowScreen",
    "Mat",
    "Note",
    "Panel",
    "Plate",
    "ScoreSheet",
    "Screen",
    "Slot",
    "Stamp",
    "Tag",
    "Token",
    "Tone",
    "seat_token",
]
