"""The five worlds as strips of an old video game, and the cards and markers that go on them."""

from dataclasses import dataclass
from math import sin
from random import Random
from typing import ClassVar, NamedTuple

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.looks import Back, Card
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import CREAM, GOLD, INK, MUTED, SMALL, WHITE, Colour, darker, fade, lighter, mix

from ..rules.board import LEVELS, NAMES, NUMBERS, WORLDS, card_of, number_of, world_of
from ..rules.feats import OBSTACLES, obstacle
from .pixels import sprite

FELT = "#2b2d4f"
CELL: Size = (88, 76)
DOT = 4
BACK = Back("#33366b", "gamepad_variant")


class Land(NamedTuple):
    ink: Colour
    icon: str
    sky: Colour
    far: Colour
    turf: Colour
    ground: Colour


LANDS = (
    Land("#237a3c", "pine_tree", "#a5dfb0", "#6cbf80", "#3fa34d", "#6b4429"),
    Land("#b3600f", "cactus", "#ffdf9e", "#f0b96a", "#e6a84e", "#b87a35"),
    Land("#1c58b0", "waves", "#5fb4e8", "#3f92d6", "#c8f1fa", "#2461b8"),
    Land("#b83d83", "cloud", "#f7c9e4", "#fbe2f0", "#ffffff", "#d9d2f2"),
    Land("#5b3a9e", "diamond_stone", "#3a2c5c", "#4c3b76", "#7d6aa8", "#2a2044"),
)


def landscape(pen: Pen, world: int, box: Box, seed: int = 0) -> None:
    """Sky, stepped hills and ground."""
    land, rng, floor = LANDS[world], Random(world + seed), box.bottom - 3 * DOT
    pen.rect(box, land.sky)
    for step in range(int(box.width / (2 * DOT) + 0.99)):
        x = box.left + 2 * DOT * step
        width, along = min(2 * DOT, box.right - x), step + 7 * seed + 11 * world
        rise = DOT * round(4.5 + 2.4 * sin(along / 4.3) + 1.4 * sin(along / 1.9))
        pen.rect(Box(x, floor - rise, width, rise), land.far)
        if NAMES[world] == "cave":
            pen.rect(Box(x, box.top, width, DOT * rng.choice((1, 1, 2, 2, 4))), land.ground)
        elif step % 13 == 4 and width == 2 * DOT:
            pen.rect(Box(x - 2 * DOT, box.top + DOT * (3 + step % 3), 4 * DOT, DOT), fade(WHITE, 0.6))
        pen.rect(Box(x, floor, width, 3 * DOT), land.ground)
        pen.rect(Box(x, floor, width, DOT * (1 + step % 2)), land.turf)


@dataclass(frozen=True)
class Strip(Look):
    """One world, from level 1 to level 10."""

    world: int

    size: ClassVar[Size] = (CELL[0] * LEVELS, CELL[1])

    def paint(self, pen: Pen) -> None:
        landscape(pen, self.world, pen.box)
        land = LANDS[self.world]
        for number, cell in enumerate(pen.box.columns(LEVELS)):
            pen.rect(Box(cell.left, 0, 1, cell.height), "#00000030")
            if (number + self.world) % 2:
                shadow = mix(land.far, land.ink, 0.3) if NAMES[self.world] != "cave" else land.turf
                sprite(
                    pen,
                    OBSTACLES[self.world][number // 2 % 3],
                    (cell.x + 8, cell.bottom - 3 * DOT),
                    3,
                    shadow,
                )
        pen.rect(Box(0, CELL[1] - 1.5, pen.box.width, 1.5), INK)


@dataclass(frozen=True)
class Sign(Look):
    world: int

    size: ClassVar[Size] = (90, CELL[1] - 2)

    def paint(self, pen: Pen) -> None:
        land = LANDS[self.world]
        pen.rect(pen.box, darker(land.ink, 0.35), 4)
        pen.rect(pen.box.inset(3), land.ink, 2)
        pen.icon(land.icon, (pen.box.x, 27), 30, WHITE)
        pen.text(NAMES[self.world].title(), (pen.box.x, 56), 17, WHITE, TITLE)


@dataclass(frozen=True)
class Levels(Look):
    """The numbers over the map: those that are clear, the present one, and those to come."""

    clear: int

    size: ClassVar[Size] = (CELL[0] * LEVELS, 24)

    def paint(self, pen: Pen) -> None:
        for number, cell in enumerate(pen.box.columns(LEVELS)):
            done, now = number < self.clear, number == self.clear
            pen.rect(cell.inset(1, 0), GOLD if now else "#2f7a52" if done else "#00000055", 3)
            ink = INK if now else CREAM if done else MUTED
            pen.text(f"Level {number + 1}" if now else str(number + 1), cell.centre, SMALL, ink, BOLD)
            if not now and (done or number == LEVELS - 1):
                pen.icon(
                    "check_bold" if done else "crown", (cell.x + 22, cell.y), 15, CREAM if done else GOLD
                )


@dataclass(frozen=True)
class Lost(Look):
    """In place of the levels' numbers, once the last cannot be reached."""

    words: str

    size: ClassVar[Size] = Levels.size

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#a82c2c", 3)
        pen.text(self.words, pen.box.centre, SMALL, WHITE, BOLD, width=pen.box.width - 16)


@dataclass(frozen=True)
class Space(Look):
    """A world's next empty space, and what a card there must be."""

    words: str
    now: bool

    hint = True
    size: ClassVar[Size] = (CELL[0] - 6, CELL[1] - 6)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#14162c70" if self.now else "#14162c28", 5, WHITE if self.now else "#ffffff38", 2)
        pen.text(self.words, pen.box.centre, SMALL + 1, WHITE, BOLD, width=pen.box.width - 8)


@dataclass(frozen=True)
class Stage(Card):
    """A numbered card."""

    card: int

    def paint(self, pen: Pen) -> None:
        world, land = world_of(self.card), LANDS[world_of(self.card)]
        pen.rect(pen.box, land.ink, 9, CREAM, 2.5)
        scene = Box(7, 59, 86, 72)
        with pen.inside(scene, 3):
            landscape(pen, world, scene, number_of(self.card))
            sprite(pen, obstacle(self.card), (scene.x, scene.bottom - 3 * DOT), 6)
        pen.text(str(number_of(self.card)), (28, 31), 56, WHITE, TITLE)
        pen.icon(land.icon, (73, 30), 30, lighter(land.ink, 0.7))
        pen.circle((20, 120), 15, land.ink, WHITE, 1.5)  # a close fan shows only the left edge
        pen.icon(land.icon, (20, 120), 21, WHITE)


@dataclass(frozen=True)
class Checkpoint(Look):
    world: int

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (50, 70)

    @property
    def family(self) -> str:
        return f"checkpoint {self.world}"

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, darker(LANDS[self.world].ink, 0.3), 5, GOLD, 2.5)
        sprite(pen, "flag", (28, 59), 4.5)


@dataclass(frozen=True)
class Hero(Look):
    pose: str

    layer = Layer.FLYING
    size: ClassVar[Size] = (42, 42)

    def paint(self, pen: Pen) -> None:
        sprite(pen, self.pose, (21, 42), 3.5)


@dataclass(frozen=True)
class Marker(Look):
    """A seat's "I can play here" or "this world needs a checkpoint"."""

    seat: int
    can: bool

    solid = True
    sound = "token"
    size: ClassVar[Size] = (48, 26)

    def paint(self, pen: Pen) -> None:
        coat = pen.colour(self.seat)
        pen.rect(pen.box, coat if self.can else CREAM, 13 if self.can else 4, WHITE if self.can else coat, 2)
        pen.icon(pen.shape(self.seat), (13, 13), 13, WHITE if self.can else coat)
        pen.icon("thumb_up" if self.can else "flag_checkered", (32, 13), 18, WHITE if self.can else INK)


@dataclass(frozen=True)
class ToCome(Look):
    """A world's unplayed numbers. Those that are too low are hollow, and the viewer's own are underlined."""

    world: int
    left: tuple[int, ...]
    to_beat: int
    mine: tuple[int, ...]

    size: ClassVar[Size] = (280, CELL[1] - 2)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#00000055", 4)
        for number, cell in zip(NUMBERS, Box(6, 20, 196, 30).columns(len(NUMBERS), 2), strict=True):
            if number not in self.left:
                pen.circle(cell.centre, 1.6, "#ffffff40")
                continue
            fits, ink = number > self.to_beat, LANDS[self.world].ink
            pen.rect(cell, ink if fits else None, 3, lighter(ink, 0.45) if fits else "#ffffff55", 1.2)
            pen.text(str(number), cell.centre, 17, WHITE if fits else fade(CREAM, 0.6), TITLE)
            if number in self.mine:
                pen.rect(Box(cell.left + 2, cell.bottom + 4, cell.width - 4, 4), GOLD, 2)


@dataclass(frozen=True)
class Notice(Look):
    size: Size
    title: str
    text: str

    solid = True
    layer = Layer.COVER

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#1a1c2c", 8, "#d8403f", 4)
        sprite(pen, "fallen", (58, 84), 6)
        pen.text(self.title, (110, 32), 24, CREAM, TITLE, "left")
        pen.paragraph(self.text, Box(110, 56, pen.box.width - 128, pen.box.height - 66), align="left", down=0)


def cover(pen: Pen) -> None:
    for world, box in zip(WORLDS, pen.box.columns(len(WORLDS)), strict=True):
        landscape(pen, world, box, 3)
        if world != 1:
            sprite(pen, OBSTACLES[world][(1, 0, 2, 1, 0)[world]], (box.x, box.bottom - 3 * DOT), 4.5)
    sprite(pen, "cactus", (90, 140), 4)
    sprite(pen, "jump", (84, 88), 5.5)
    for step, (world, number) in enumerate(((2, 2), (3, 5), (4, 8))):
        pen.stamp(Stage(card_of(world, number)), (148 + 50 * step, 54 - 6 * step), 0.46, 8 * step - 8)
