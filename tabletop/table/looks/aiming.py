"""What shows while a throw is being lined up. No number does."""

from dataclasses import dataclass

from tabletop.table.geometry import Point, Size, between, shifted, turned
from tabletop.table.layout import Piece
from tabletop.table.pen import Look, Pen
from tabletop.table.sling import Aim
from tabletop.table.theme import CREAM, GOLD, INK, RED, Colour, fade, mix

SIGHT = 7  # dots in the line of aim


@dataclass(frozen=True)
class Dot(Look):
    radius: float
    colour: Colour = CREAM
    edge: Colour | None = None

    @property
    def size(self) -> Size:
        return 2 * self.radius, 2 * self.radius

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, self.colour, self.edge, 1)


@dataclass(frozen=True)
class Meter(Look):
    """An upright gauge of power, filled so many hundredths of the way."""

    filled: int

    @property
    def size(self) -> Size:
        return 22, 168

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, fade(INK, 0.75), 7)
        well = pen.box.inset(4)
        if height := well.height * self.filled / 100:
            level = well.inset(0, (well.height - height) / 2).moved(down=(well.height - height) / 2)
            pen.gradient(level, mix(GOLD, RED, self.filled / 100), GOLD, 3)
        for notch in range(1, 5):
            pen.line([well.at(0, notch / 5), well.at(1, notch / 5)], fade(CREAM, 0.5), 1)


def sights(aim: Aim, ball: Point, now: float) -> list[Piece]:
    """The band from the grip to the pointer, the line of aim, and the power."""
    sling, pieces = aim.sling, []
    if aim.grip:
        end = shifted(aim.grip, *aim.pulled)
        pieces += [
            Piece("", Dot(2.5, fade(CREAM, 0.6)), between(aim.grip, end, n / 12)) for n in range(1, 12)
        ]
        pieces += [Piece("", Dot(7, fade(CREAM, 0.25), CREAM), at) for at in (aim.grip, end)]
    if aim.active(now):
        angle, power = aim.throw(now)
        part = (power - sling.powers[0]) / (sling.powers[-1] - sling.powers[0])
        straight = (
            shifted(ball, *turned((14 + n * (9 + 15 * part), 0), -angle)) for n in range(1, SIGHT + 1)
        )
        pieces += [
            Piece("", Dot(4.5, GOLD, INK), at) for at in (sling.arc(angle, power) if sling.arc else straight)
        ]
        pieces.append(Piece("", Meter(round(100 * part)), (sling.area.left + 30, sling.area.y)))
    return pieces
