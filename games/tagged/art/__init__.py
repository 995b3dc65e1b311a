"""Things, stickers, people and goal cards."""

from dataclasses import dataclass
from typing import ClassVar

from PIL import ImageFilter

from tabletop.table import tinted
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    MUTED,
    RED,
    SHADE,
    SMALL,
    SMALLEST,
    WHITE,
    Colour,
    darker,
    fade,
    lighter,
    mix,
)

from ..rules.things import COLOURS, GOALS, KINDS, MATERIALS, THINGS
from .furnishings import CELL, INSIDE, Furnishing

FELT = "#33304a"
SIDE = 266  # the width of the columns beside the room
OUTLINE, PAPER = "#1b1622", "#fbf3dc"
PAINTS = dict(zip(COLOURS, ("#ff6459", "#ffd23a", "#4fcf6a", "#4aa8ff", "#c07cf5", "#fafafa"), strict=True))
SIGNS = {
    **{colour: f"alpha_{colour[0]}" for colour in COLOURS},
    **dict(
        zip(
            KINDS,
            ("power_plug", "book_open_variant", "teddy_bear", "wrench", "coffee", "tshirt_crew"),
            strict=True,
        )
    ),
    **dict(zip(MATERIALS, ("pine_tree", "anvil", "recycle", "grid"), strict=True)),
}
_HAIR = ("#3b2417", "#d9a441", "#1d1b22", "#9c4423", "#cfcac2")


def sign(pen: Pen, trait: str, at: Point, side: float) -> None:
    """A trait's mark: a letter on its colour, or a picture."""
    pen.circle(at, side / 2, PAINTS.get(trait, "#d9c9a3" if trait in MATERIALS else "#3d3850"))
    size = side * (1.3 if trait in COLOURS else 0.76)
    pen.icon(SIGNS[trait], at, size, CREAM if trait in KINDS else INK)


@dataclass(frozen=True)
class Picture(Look):
    """A thing in its colour, inked round."""

    thing: str
    faded: bool = False

    size: ClassVar[Size] = (42, 42)

    def paint(self, pen: Pen) -> None:
        thing, sketch = THINGS[self.thing], Pen(self.size, pen.scale)
        paint = PAINTS[thing.colour]
        sketch.icon(thing.icon, pen.box.centre, 35, mix(paint, "#4a4a66", 0.42) if self.faded else paint)
        spread = sketch.image.getchannel("A").filter(ImageFilter.BoxBlur(1.5 * pen.scale))
        pen.image = tinted(spread.point(lambda cover: min(255, 8 * cover)), OUTLINE)
        pen.image.alpha_composite(sketch.image)


@dataclass(frozen=True)
class Item(Look):
    """A thing, on a gold-rimmed card if it fits a goal. `wanted` has each goal that it fits, or may fit."""

    thing: str
    material: str
    faded: bool = False
    wanted: tuple[tuple[int, bool], ...] = ()
    marked: bool = True  # with its traits; otherwise it is of no interest, and small
    watched: bool = False  # a rival would see a sticker go on

    size: ClassVar[Size] = (CELL - 2, CELL - 2)

    def paint(self, pen: Pen) -> None:
        if not self.marked:
            pen.stamp(Picture(self.thing, self.faded), pen.box.centre, 0.62)
            return
        fits = any(sure for _, sure in self.wanted)
        if fits:
            pen.rect(pen.box, PAPER, 10, "#d99400", 2.5)
        pen.stamp(Picture(self.thing, self.faded and not fits), (25, 21), 0.9)
        thing = THINGS[self.thing]
        traits = [thing.colour, thing.kind, *filter(None, [self.material])]
        strip = Box.around((25, 43), (13 * len(traits) + 2, 14))
        pen.rect(strip, OUTLINE, 7)
        for trait, part in zip(traits, strip.inset(1).columns(len(traits)), strict=True):
            sign(pen, trait, part.centre, 12.4)
        for place, (number, sure) in enumerate(self.wanted[:2]):
            _number(pen, number, (8, 8 + 15 * place), 16, sure)
        if self.watched:
            pen.circle((41, 9), 9, RED, WHITE, 1)
            pen.icon("eye", (41, 9), 13, WHITE)


@dataclass(frozen=True)
class Watched(Look):
    """The squares that a seat has in sight, by column and row."""

    seat: int
    places: tuple[tuple[int, int], ...]

    size: ClassVar[Size] = INSIDE

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        for column, row in self.places:
            pen.rect(Box(column * CELL, row * CELL, CELL, CELL).inset(1), fade(colour, 0.35), 5, colour, 2)


@dataclass(frozen=True)
class Footprint(Look):
    """A step of the walk that is advised, pointing up."""

    size: ClassVar[Size] = (22, 22)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, GREEN, WHITE, 1.5)
        pen.icon("arrow_up_bold", pen.box.centre, 16, WHITE)


def _number(pen: Pen, number: int, at: Point, side: float, sure: bool = True) -> None:
    pen.circle(at, side / 2, GOLD if sure else OUTLINE, OUTLINE if sure else GOLD, 1)
    pen.icon(f"numeric_{number}", at, side * 1.35, INK if sure else GOLD)


@dataclass(frozen=True)
class Unseen(Look):
    """Something lies here."""

    size: ClassVar[Size] = (CELL - 2, CELL - 2)

    def paint(self, pen: Pen) -> None:
        pen.icon("help", pen.box.centre, 13, fade(CREAM, 0.55))


@dataclass(frozen=True)
class Ring(Look):
    """Picks out a thing that is held up, or advised."""

    colour: Colour

    size: ClassVar[Size] = (CELL + 8, CELL + 8)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, fade(self.colour, 0.6), 14, WHITE, 2.5)


@dataclass(frozen=True)
class Sticker(Look):
    """A note in a seat's colour and shape; ticked once used, and with an eye once a rival has seen it."""

    seat: int
    used: bool = False
    spotted: bool = False

    solid = True
    sound = "card"
    size: ClassVar[Size] = (26, 26)

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        pen.polygon(
            [(1, 1), (25, 1), (25, 18), (18, 25), (1, 25)], darker(colour, 0.35 * self.used), WHITE, 1.4
        )
        pen.polygon([(25, 18), (18, 25), (18, 18)], lighter(colour, 0.6))
        # Only the viewer's own stickers get an eye, so that it may stand in for the shape.
        pen.icon(
            "eye" if self.spotted else pen.shape(self.seat), (12.5, 12.5), 18 if self.spotted else 14, WHITE
        )
        if self.used:
            pen.circle((20, 20), 6, OUTLINE)
            pen.icon("check_bold", (20, 20), 10, WHITE)


@dataclass(frozen=True)
class Pad(Look):
    """The stickers that a seat has left."""

    seat: int

    solid = True
    size: ClassVar[Size] = (62, 62)

    def paint(self, pen: Pen) -> None:
        for depth in (3, 2, 1):
            pen.rect(
                Box(2 * depth, 2 * depth, 54, 54),
                darker(pen.colour(self.seat), 0.12 * depth),
                3,
                CREAM,
                0.6,
            )
        pen.stamp(Sticker(self.seat), (28, 28), 2.15, shadow=False)


@dataclass(frozen=True)
class Pawn(Look):
    """A person, from the chest up, with their seat's shape on their jumper."""

    seat: int

    solid = True
    sound = "wood"
    size: ClassVar[Size] = (44, 50)

    def paint(self, pen: Pen) -> None:
        colour, body, head = pen.colour(self.seat), Box(3, 23, 38, 25), (22, 15)
        pen.rect(body.inset(-2), WHITE, 13)
        pen.circle(head, 14.5, WHITE)
        pen.gradient(body, lighter(colour, 0.12), darker(colour, 0.15), 11)
        pen.icon(pen.shape(self.seat), (22, 38), 15, WHITE)
        pen.circle(head, 12.5, _HAIR[self.seat])
        pen.oval(Box(12, 10, 20, 18), ("#e9b68c", "#f4cfae", "#a86f48", "#f1c6a2", "#c98f62")[self.seat])
        for x in (17.5, 26.5):
            pen.circle((x, 17.5), 3.1, WHITE)
            pen.circle((x + 1.1, 17.7), 1.7, INK)
        pen.arc((22, 20), 4.6, 140, 205, "#7a3b2a", 1)


@dataclass(frozen=True)
class Doormat(Look):
    seat: int

    size: ClassVar[Size] = (44, 44)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, fade(pen.colour(self.seat), 0.55), 8, pen.colour(self.seat), 2)
        pen.icon(pen.shape(self.seat), pen.box.centre, 20, fade(WHITE, 0.7))


@dataclass(frozen=True)
class Pile(Look):
    """The goal cards, on their stool."""

    solid = True
    size: ClassVar[Size] = (48, 48)

    def paint(self, pen: Pen) -> None:
        pen.oval(pen.box, "#8c5a34", "#5b371f", 2.5)
        for depth in (2, 1, 0):
            card = Box.around(shifted(pen.box.centre, 1.6 * depth - 1.6, 1.6 * depth - 1.6), (32, 23))
            pen.rect(card, FELT, 3, PAPER, 1.3)
        pen.icon("bullseye_arrow", card.centre, 16, GOLD)


@dataclass(frozen=True)
class GoalCard(Look):
    """`number` matches the marks on the things that fit it. A goal that is reached has none."""

    goal: str
    have: int
    number: int = 0
    leaving: bool = False
    seen: int = 0  # of those that it has, how many one rival has seen

    solid = True
    sound = "card"
    size: ClassVar[Size] = (SIDE, 70)

    def paint(self, pen: Pen) -> None:
        goal = GOALS[self.goal]
        done = self.have >= goal.need
        pen.rect(pen.box, mix(PAPER, GREEN, 0.22) if done else darker(PAPER, 0.25 * self.leaving), 9)
        pen.circle((36, 35), 25.5, OUTLINE)
        sign(pen, goal.trait, (36, 35), 48)
        if self.number:
            _number(pen, self.number, (14, 14), 20)
        pen.text(str(goal), (72, 22), 18, INK, TITLE, "left", 146)
        for place in range(goal.need):
            slot = Box(72 + 25 * place, 39, 20, 20)
            fill = RED if place < self.seen else GREEN if place < self.have else None
            pen.rect(slot, fill, 4, fade(INK, 0.4), 1.2)
            if place < self.have:
                pen.icon("eye" if place < self.seen else "check_bold", slot.centre, 15, WHITE)
        if self.leaving:
            pen.icon("swap_horizontal_bold", (240, 35), 34, INK)
        else:
            pen.text(f"+{goal.points}", (240, 25), 25, "#9a5b12", TITLE)
            stake = f"tags +{goal.need}" if done else f"unmet −{goal.points}"
            pen.text(stake, (259, 52), SMALLEST, fade(INK, 0.7) if done else RED, align="right")


@dataclass(frozen=True)
class Announced(GoalCard):
    """A goal that is shown to the whole room."""

    layer = Layer.COVER


@dataclass(frozen=True)
class Chip(Look):
    """A trait and a few words about it."""

    trait: str
    text: str
    size: Size = (82, 24)
    fill: Colour = "#ffffff1c"
    ink: Colour = CREAM

    control = True

    def paint(self, pen: Pen) -> None:
        height = pen.box.height
        pen.rect(pen.box, self.fill, height / 2)
        sign(pen, self.trait, (height / 2, height / 2), height - 4)
        room = pen.box.width - height - 5
        pen.text(self.text, (height + 1, pen.box.y), SMALL, self.ink, BOLD, "left", room)


@dataclass(frozen=True)
class Key(Look):
    """What the marks under a thing mean."""

    size: ClassVar[Size] = (SIDE, 168)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, SHADE, 12)
        groups = {"Colour": COLOURS, "Kind": KINDS, "Material": MATERIALS}
        for (title, traits), part in zip(groups.items(), pen.box.inset(12, 0).columns(3), strict=True):
            pen.text(title, (part.left, 17), SMALL - 1, GOLD, BOLD, "left")
            for line, trait in enumerate(traits):
                sign(pen, trait, (part.left + 9, 40 + 22 * line), 18)
                pen.text(trait, (part.left + 23, 40 + 22 * line), SMALLEST + 1, CREAM, align="left")
        pen.paragraph("known only within reach", Box(174, 122, 84, 36), SMALLEST, MUTED, align="left")


def cover(pen: Pen) -> None:
    for number, tile in enumerate(Box(0, 0, 8 * CELL, 5 * CELL).grid(8, 5)):
        pen.rect(tile, "#dfbc8a" if (number + number // 8) % 2 else "#d2aa74")
    x, y = pen.box.centre
    pen.polygon(
        [(x - 22, y - 48), (x + 22, y + 48), pen.box.at(1, 1.6), pen.box.at(1, 0), (x + 10, -20)], "#10122c88"
    )
    pen.stamp(Furnishing("bookcase", 1, 2), (x, y), 0.92)
    for thing, across, down, turn in (
        ("kettle", 0.1, 0.25, -10),
        ("duck", 0.33, 0.2, 8),
        ("robot", 0.3, 0.8, -6),
        ("radio", 0.9, 0.28, 10),
        ("kite", 0.86, 0.76, 0),
    ):
        pen.stamp(Picture(thing), pen.box.at(across, down), 1.05, turn)
    for across, down in ((0.95, 0.18), (0.91, 0.66)):
        pen.stamp(Sticker(1), pen.box.at(across, down), 0.85, 12)
    pen.stamp(Pawn(0), pen.box.at(0.14, 0.64), 1.15)
    pen.stamp(Pawn(1), pen.box.at(0.71, 0.5), 1.15)
