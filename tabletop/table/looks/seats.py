"""Who is at the table, and how they stand."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.looks.tokens import Token
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import BODY, CREAM, FAINT, GOLD, HEADING, MUTED, SLATE, SMALL, SMALLEST, Colour

PLATE: Size = (232, 58)
SMALL_PLATE: Size = (168, 44)


@dataclass(frozen=True)
class SeatToken(Look):
    """A token of the seat's colour and shape."""

    seat: int

    solid = True
    change = Token.change
    sound = Token.sound
    size: ClassVar[Size] = Token.size

    @property
    def family(self) -> str:
        return f"token of seat {self.seat}"

    def paint(self, pen: Pen) -> None:
        Token(pen.colour(self.seat), pen.shape(self.seat)).paint(pen)


@dataclass(frozen=True)
class Badge(Look):
    """The seat's mark, printed: unlike its token, it is never taken for a piece that moved."""

    seat: int
    side: float = 28

    @property
    def size(self) -> Size:
        return self.side, self.side * 1.08

    def paint(self, pen: Pen) -> None:
        pen.stamp(SeatToken(self.seat), pen.box.centre, self.side / 44, shadow=False)


@dataclass(frozen=True)
class Plate(Look):
    """A seat's name plate. The seat to act has a gold rim; a seat that is out is crossed through."""

    seat: int
    name: str
    note: str = ""
    score: str = ""
    active: bool = False
    out: bool = False
    size: Size = PLATE

    def paint(self, pen: Pen) -> None:
        box = pen.box
        small = box.height < PLATE[1]
        pen.rect(box, "#0b1014f2", box.height / 2, GOLD if self.active else None, 2.2)
        badge = Token("#565c63", "close_thick") if self.out else SeatToken(self.seat)
        pen.stamp(badge, (box.height / 2 + 1, box.y), (box.height - 14) / 44, shadow=False)
        left, points = box.height + 2, HEADING - 6 * small
        figure = min(len(self.score), 3) * points * 0.6
        room = box.width - left - figure - (14 if small else 22)
        rise = (8 if small else 9) if self.note else 0
        ink: Colour = MUTED if self.out else CREAM
        pen.text(self.name, (left, box.y - rise), SMALL if small else BODY + 1, ink, BOLD, "left", room)
        note = GOLD if self.active else MUTED
        pen.text(
            self.note,
            (left, box.y + rise + 2),
            SMALLEST if small else SMALL - 1,
            note,
            align="left",
            width=room,
        )
        pen.text(
            self.score, (box.right - (11 if small else 17), box.y), points, GOLD, TITLE, "right", figure + 4
        )


@dataclass(frozen=True)
class ScoreSheet(Look):
    """A table of figures with a line for each seat: (seat, name, figures). The last column stands out."""

    title: str
    headings: tuple[str, ...]
    lines: tuple[tuple[int, str, tuple[str, ...]], ...]
    column: float = 92

    solid = True
    layer = Layer.COVER

    @property
    def size(self) -> Size:
        return 240 + self.column * len(self.headings), 112 + 38 * len(self.lines)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SLATE, 16, GOLD, 1.5)
        pen.text(self.title, (pen.box.x, 34), HEADING, CREAM, TITLE, width=pen.box.width - 40)
        columns = Box(220, 60, self.column * len(self.headings), 34).columns(len(self.headings))
        for heading, cell in zip(self.headings, columns, strict=True):
            pen.paragraph(heading, cell.inset(3, 0), SMALL - 1, MUTED, BOLD)
        for number, (seat, name, figures) in enumerate(self.lines):
            y = 116 + 38 * number
            pen.line([(20, y - 19), (pen.box.right - 20, y - 19)], FAINT, 1)
            pen.stamp(SeatToken(seat), (36, y), 0.58, shadow=False)
            pen.text(name, (58, y), BODY, CREAM, BOLD, "left", 158)
            for figure, cell in zip(figures, columns, strict=True):
                points, colour, font = (22, GOLD, TITLE) if cell is columns[-1] else (BODY, CREAM, BOLD)
                pen.text(figure, (cell.x, y), points, colour, font, width=cell.width - 6)
