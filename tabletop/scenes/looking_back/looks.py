"""The chart and the marks of a match's timeline."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.engine.words import signed
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Size
from tabletop.table.looks import Badge
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import CREAM, FAINT, GOLD, INK, MUTED, SMALL, SMALLEST, fade, lighter

CHART_SIDES = 40  # room for the scale at the left, and for the seats' shapes at the right


@dataclass(frozen=True)
class Chart(Look):
    """Each seat's score through a match. With no scores it is a plain track."""

    size: Size
    scores: tuple[tuple[int, ...], ...]

    def paint(self, pen: Pen) -> None:
        plot = pen.box.inset(CHART_SIDES, 9)
        if not self.scores:
            pen.line([plot.at(0, 0.5), plot.at(1, 0.5)], FAINT, 6)
            return
        low = min(map(min, self.scores))
        high = max(low + 1, *map(max, self.scores))
        pen.rect(plot.inset(0, -7), "#ffffff0a", 6)
        for value, down in ((high, 0), (low, 1)):
            figure = signed(value).removeprefix("+")
            pen.text(figure, (plot.left - 8, plot.at(0, down)[1]), SMALLEST, MUTED, align="right")
        for seat, line in enumerate(self.scores):
            apart = (seat - (len(self.scores) - 1) / 2) * min(2.2, 8 / len(self.scores))  # so that ties show
            last, points = max(1, len(line) - 1), []
            for index, score in enumerate(line):
                if index in (0, last) or line[index - 1 : index + 2].count(score) < 3:
                    x, y = plot.at(index / last, (high - score) / (high - low))
                    points.append((x, y + apart))
            colour = lighter(pen.colour(seat), 0.25)
            pen.line(points, colour, 2)
            for part in range(4):  # its shape along the line, so that no colour need be followed
                index = round(last * (part + (seat + 0.5) / len(self.scores)) / 4)
                x, y = plot.at(index / last, (high - line[min(index, len(line) - 1)]) / (high - low))
                pen.icon(pen.shape(seat), (x, y + apart), 11, colour)
            level = sum(abs(other[-1] - line[-1]) * 5 < high - low for other in self.scores[:seat])
            pen.icon(pen.shape(seat), (plot.right + 9 + 11 * (level % 3), points[-1][1]), 13, colour)


@dataclass(frozen=True)
class Chances(Look):
    """One seat's chance of winning: each point is how far along the match it is, and the chance."""

    size: Size
    seat: int
    points: tuple[tuple[float, float], ...]

    def paint(self, pen: Pen) -> None:
        plot, colour = pen.box.inset(CHART_SIDES, 9), lighter(pen.colour(self.seat), 0.25)
        pen.rect(plot.inset(0, -7), "#ffffff0a", 6)
        pen.line([plot.at(0, 0.5), plot.at(1, 0.5)], FAINT, 1)
        for figure, down in (("100%", 0), ("0", 1)):
            pen.text(figure, (plot.left - 5, plot.at(0, down)[1]), SMALLEST, MUTED, align="right")
        line = [plot.at(along, 1 - chance) for along, chance in self.points]
        if line[1:]:
            pen.polygon([(line[0][0], plot.bottom), *line, (line[-1][0], plot.bottom)], fade(colour, 0.2))
            pen.line(line, colour, 2)


@dataclass(frozen=True)
class Mark(Look):
    """A lie or a challenge, in its seat's colour and with its seat's shape at the corner."""

    icon: str
    seat: int | None = None

    control = True
    size: ClassVar[Size] = (28, 21)

    def paint(self, pen: Pen) -> None:
        pen.circle(pen.box.centre, 10.5, "#566069" if self.seat is None else pen.colour(self.seat), INK, 1)
        pen.icon(self.icon, pen.box.centre, 15)
        if self.seat is not None:
            pen.circle((23, 5), 5, INK)
            pen.icon(pen.shape(self.seat), (23, 5), 9)


@dataclass(frozen=True)
class Cursor(Look):
    height: float

    @property
    def size(self) -> Size:
        return 14, self.height

    def paint(self, pen: Pen) -> None:
        pen.rect(Box(6, 0, 2, self.height), GOLD)
        pen.circle((7, self.height - 7), 7, GOLD)


@dataclass(frozen=True)
class Vantage(Look):
    """A seat to look from, or, with none, everything face up."""

    text: str
    seat: int | None
    chosen: bool

    control = True
    size: ClassVar[Size] = (176, 30)

    def paint(self, pen: Pen) -> None:
        ink = INK if self.chosen else CREAM
        pen.rect(pen.box, CREAM if self.chosen else "#ffffff16", 15)
        if self.seat is None:
            pen.icon("eye", (17, 15), 20, ink)
        else:
            pen.stamp(Badge(self.seat, 20), (17, 15))
        pen.text(self.text, (34, 15), SMALL, ink, BOLD, "left", 134)
