"""The main street of Poker Gulch, its buildings, and the poker dice."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.looks import Cup
from tabletop.table.pen import Change, Look, Pen
from tabletop.table.theme import CREAM, GOLD, INK, RED, Colour, darker, fade, lighter, mix

FELT = "#4b2f1e"
PAPER, SEPIA, TIMBER, DUST, LAMP = "#f4e4c1", "#4a2c17", "#7a4f2c", "#c99659", "#ffd98a"
LEATHER, SAGE = "#2b1a11", "#4d7a4a"
_SKY, _DUSK, _MESA = "#3f6f94", "#f6c181", "#b96a48"
FACE_INKS = ("#8a6100", "#1f6b45", "#23609c", "#a82a5e", "#5c3a92", RED)
FACE_ICONS = ("pickaxe", "bank", "store", "glass_mug_variant", "police_badge", "cards_spade")
_INDICES = ("9", "10", "J", "Q", "K", "A")


@dataclass(frozen=True)
class PokerDie(Look):
    """A face, over the mark of the place that it claims. A face below 0 is not known."""

    face: int
    owner: int = -1

    solid = enlarges = True
    change = Change.FADE
    sound = "dice"
    size: ClassVar[Size] = (56, 61)

    @property
    def family(self) -> str:
        return f"poker die {self.owner}"

    def tumbling(self, turn: int) -> Look:
        return replace(self, face=(2, 5, 1, 3, 0, 4)[turn % 6])

    def paint(self, pen: Pen) -> None:
        top = Box(0, 0, 56, 56)
        pen.rect(top.moved(0, 5), darker(CREAM, 0.32), 12)
        pen.gradient(top, lighter(CREAM, 0.5), darker(CREAM, 0.06), 12)
        pen.text(_INDICES[self.face], top.at(0.5, 0.35), 32, FACE_INKS[self.face], TITLE)
        pen.icon(FACE_ICONS[self.face], top.at(0.5, 0.79), 17, FACE_INKS[self.face])


def desert(pen: Pen, box: Box, horizon: float) -> None:
    """Sundown over the mesas, and the dirt of the street below."""
    pen.gradient(Box(box.left, box.top, box.width, horizon), _SKY, _DUSK)
    pen.glow((box.at(0.62, 0)[0], horizon * 0.45), horizon * 0.7, "#fff2c8aa")
    rng = Random(7)
    for tall, colour in ((0.8, mix(_MESA, _DUSK, 0.45)), (0.55, _MESA)):
        x = -30.0
        while x < box.right:
            wide, top = rng.uniform(0.5, 1.1) * horizon, horizon * (1 - tall * rng.uniform(0.65, 1))
            waist = (top + horizon) / 2
            shape = [(-0.25, horizon), (0.08, waist), (0.14, top), (0.8, top), (0.88, waist), (1.25, horizon)]
            pen.polygon([(x + wide * across, y) for across, y in shape], colour)
            x += wide * rng.uniform(1.3, 2)
    pen.gradient(Box(box.left, horizon, box.width, box.height - horizon), DUST, darker(DUST, 0.34))
    for _ in range(int(box.width / 16)):
        x, y = rng.uniform(0, box.width), rng.uniform(horizon + 6, box.bottom - 4)
        pen.line([(x, y), (x + rng.uniform(3, 30), y)], darker(DUST, 0.3), 1.2)


@dataclass(frozen=True)
class Backdrop(Look):
    size: Size
    horizon: float

    def paint(self, pen: Pen) -> None:
        box = pen.box
        desert(pen, box, self.horizon)
        for across, side in ((0.11, 84), (0.17, 54), (0.3, 66), (0.71, 58), (0.83, 88), (0.89, 52)):
            foot = shifted(box.at(across, 1), 0, -side / 2 - 18)
            pen.oval(Box.around(shifted(foot, 0, side * 0.42), (side * 0.7, 9)), darker(DUST, 0.42))
            pen.icon("cactus", foot, side, darker(SAGE, 0.15))


class Front(NamedTuple):
    sign: str
    wall: Colour
    roof: tuple[Point, ...]  # the left half of its skyline, each point so far across and so far down


FRONTS = (
    Front("Mine", "#8b6a55", ((-0.04, 150), (0.03, 70), (0.14, 44), (0.22, 16), (0.38, 8), (0.5, 0))),
    Front("Bank", "#b9ab8e", ((0, 30), (0.5, 2))),
    Front("Store", "#5f8aa6", ((0, 34), (0.14, 34), (0.14, 14), (0.5, 14))),
    Front("Saloon", "#b04a55", ((0, 28), (0.12, 28), (0.17, 15), (0.28, 6), (0.4, 2), (0.5, 1))),
    Front("Jail", "#857c92", ((0, 18), (0.16, 18), (0.16, 26), (0.34, 26), (0.34, 18), (0.5, 18))),
    Front("Town hall", "#d9c9a3", ((0, 40), (0.26, 20), (0.4, 20), (0.4, 8), (0.5, 0))),
    Front("Doctor", "#6f9a72", ((0, 46), (0.5, 4))),
)


@dataclass(frozen=True)
class Building(Look):
    """A false front, with its name and the die that takes it. What it gives stands on its porch."""

    place: int
    width: float

    @property
    def size(self) -> Size:
        return self.width + 16, 164

    def paint(self, pen: Pen) -> None:
        front, body = FRONTS[self.place], pen.box.inset(8, 0)
        half = [(body.left + body.width * across, y) for across, y in front.roof]
        roof = [*half, *((pen.box.width - x, y) for x, y in reversed(half))]
        pen.polygon([(body.left, 156), *roof, (body.right, 156)], front.wall)
        if self.place:
            self._timbers(pen, body, front.wall)
            pen.line([(x, y + 2) for x, y in roof], darker(front.wall, 0.45), 4)
        else:
            self._shaft(pen, body, front.wall)
        pen.rect(Box(0, 154, pen.box.width, 10), darker(TIMBER, 0.15))
        pen.line([(0, 155), (pen.box.width, 155)], lighter(TIMBER, 0.25), 2)
        sign = Box.around((body.x, 58), (min(body.width - 8, 160), 40))
        pen.rect(sign, SEPIA, 6, GOLD, 1.2)
        mark = shifted(sign.at(0, 0.5), 21)
        if self.place < len(FACE_INKS) - 1:
            pen.stamp(PokerDie(self.place), mark, 0.56, shadow=False)
        else:
            pen.icon("cards_playing" if front.sign == "Town hall" else "medical_bag", mark, 26, GOLD)
        pen.text(front.sign, shifted(sign.centre, 17), 20, PAPER, TITLE, width=sign.width - 46)

    def _timbers(self, pen: Pen, body: Box, wall: Colour) -> None:
        for y in range(50, 156, 11):
            pen.line([(body.left + 1, y), (body.right - 1, y)], darker(wall, 0.14), 1)
        porch = Box(body.left + 8, 94, body.width - 16, 61)
        pen.gradient(porch, darker(wall, 0.78), darker(wall, 0.55))
        if FRONTS[self.place].sign == "Jail":
            for bar in porch.columns(11):
                pen.line([bar.at(0.5, 0), bar.at(0.5, 1)], darker(wall, 0.2), 2)
        elif FRONTS[self.place].sign == "Saloon":
            pen.glow(porch.centre, 50, fade(LAMP, 0.9))
            for door in Box.around(porch.centre, (56, 36)).columns(2, 3):
                pen.rect(door, TIMBER, 5, SEPIA)
                for slat in door.inset(5).rows(4, 4):
                    pen.rect(slat, SEPIA)
        elif FRONTS[self.place].sign == "Doctor":
            for bottle, colour in zip(porch.inset(10).columns(4), FACE_INKS[1:], strict=False):
                pen.icon("bottle_tonic_plus", shifted(bottle.centre, 0, 12), 34, lighter(colour, 0.4))
        for x in (porch.left - 4, porch.right - 2):
            pen.rect(Box(x, 92, 6, 63), lighter(wall, 0.35))
        for number, strip in enumerate(Box(body.left - 3, 83, body.width + 6, 13).columns(11)):
            pen.rect(strip, PAPER if number % 2 else darker(wall, 0.3), 3)

    def _shaft(self, pen: Pen, body: Box, wall: Colour) -> None:
        for crag in (((0.24, 24), (0.4, 14), (0.34, 36)), ((0.6, 12), (0.78, 26), (0.66, 34))):
            pen.polygon([(body.left + body.width * across, y) for across, y in crag], lighter(wall, 0.16))
        mouth = Box(body.left + 16, 90, body.width - 32, 65)
        pen.gradient(mouth, "#120b07", "#3a2617")
        for x in (mouth.left - 4, mouth.right - 5):
            pen.rect(Box(x, 88, 9, 67), lighter(TIMBER, 0.15), 0, SEPIA, 1)
        pen.rect(Box(mouth.left - 10, 83, mouth.width + 20, 10), lighter(TIMBER, 0.15), 0, SEPIA, 1)


@dataclass(frozen=True)
class Stagecoach(Look):
    size: ClassVar[Size] = (88, 76)

    def paint(self, pen: Pen) -> None:
        pen.rect(Box(22, 2, 26, 10), TIMBER, 2, SEPIA, 1)
        pen.rect(Box(8, 12, 64, 44), darker(RED, 0.15), 14, GOLD, 1.4)
        pen.rect(Box(5, 10, 70, 6), SEPIA, 2)
        pen.line([(70, 30), (82, 30), (86, 20)], SEPIA, 4)
        for window in Box(17, 21, 46, 16).columns(3, 4):
            pen.rect(window, LAMP, 3)
        for x, radius in ((19, 17), (65, 14)):
            hub = (x, 75 - radius)
            pen.icon("ship_wheel", hub, radius * 2.1, GOLD)
            pen.circle(hub, radius, None, INK, 3)


def cover(pen: Pen) -> None:
    box = pen.box
    desert(pen, box, 100)
    for place, across in ((1, 0.14), (3, 0.43), (4, 0.72)):
        pen.stamp(Building(place, 140), (box.width * across, 62), 0.55)
    pen.stamp(Cup(RED, "horseshoe"), box.at(0.87, 0.68), 0.5, 12)
    for number, (face, angle) in enumerate(((5, -12), (5, 8), (4, -5), (4, 14))):
        pen.stamp(PokerDie(face), (36 + 47 * number, 124 + 4 * (number % 2)), 0.68, angle)
