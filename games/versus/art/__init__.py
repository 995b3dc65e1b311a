"""Versus: a war table, with soldiers, archers, knights and kings."""

from dataclasses import dataclass

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box
from tabletop.table.looks import Back, Card, Face
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BLUE, CREAM, GOLD, INK, ORANGE, RED, SHADE, SMALL, darker, fade, lighter

FELT = "#1d6a4b"
EMBLEM = "sword_cross"
BACK = Back("#54336e", EMBLEM)
TROOPS = {
    1: Face("shield_half_full", "#4c6b52", "1"),
    2: Face("bow_arrow", BLUE, "2"),
    3: Face("chess_knight", ORANGE, "3"),
    4: Face("crown", RED, "4"),
}


def troop(value: int) -> Card:
    return TROOPS.get(value, BACK)


@dataclass(frozen=True)
class Prize(Card):
    """A card that lies as half of a prize, gilded so that nobody takes it for a troop. 0 is face down."""

    value: int

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        field = pen.box.inset(5)
        ground, ink = (GOLD, INK) if self.value else ("#54336e", GOLD)
        pen.gradient(field, lighter(ground, 0.2), darker(ground, 0.14), 5)
        pen.rect(field.inset(4), None, 3, fade(ink, 0.45), 1)
        pen.icon("treasure_chest", field.at(0.5, 0.24), 40, fade(ink, 0.75))
        pen.text(str(self.value or "?"), field.at(0.5, 0.66), 66, ink, TITLE)


@dataclass(frozen=True)
class Position(Look):
    """One seat's half of a position, summed up for its tray."""

    number: int
    prize: int
    cards: tuple[int, ...]

    size = (100, 108)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, 8, fade(CREAM, 0.3), 1)
        pen.text(f"Position {self.number}", (50, 13), SMALL, CREAM, BOLD)
        pen.rect(prize := Box(8, 25, 84, 22), GOLD, 5)
        pen.text(f"Prize {self.prize} + ?", prize.centre, SMALL, INK, BOLD)
        pen.paragraph(" ".join(map(str, self.cards)) or "no cards", Box(8, 50, 84, 36), SMALL - 1, CREAM)
        pen.text(f"Sum {sum(self.cards)}", (50, 95), SMALL + 1, GOLD, BOLD)


def cover(pen: Pen) -> None:
    for look, across, down, angle in (
        (TROOPS[1], 0.29, 0.54, -13),
        (TROOPS[3], 0.5, 0.49, 0),
        (TROOPS[4], 0.71, 0.54, 13),
    ):
        pen.stamp(look, pen.box.at(across, down), 0.76, angle)
