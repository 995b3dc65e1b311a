"""Idol Flattery: a grand hotel at night, a red carpet, and the press behind a velvet rope."""

from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point, Size, shifted, toward
from tabletop.table.looks import Back, Card, SeatToken, Token
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import BAD, CREAM, GOLD, GOOD, INK, MUTED, WHITE, darker, fade, lighter, mix
from tabletop.table.zones import block

from .rules.cards import HIDDEN, NAMES, NOUNS, SYMBOLS, spoken

FELT = "#2b1838"
WALL, PAVEMENT, CARPET = "#472650", "#241a33", "#8f1733"
LAMPLIGHT, GOWN, SKIN, SHRUB = "#ffd98a", "#e0357f", "#f0c3a0", "#24523f"
BACK = Back("#8c1c55", "star_four_points")
FAVOUR = Token("#d6408a", "heart")
ICONS = ("camera", "microphone_variant", "helicopter")
INKS = ("#1f6fa8", "#b5481c", "#26794c")
_EMPTY_STREET = "#7d7890"


def _figure(pen: Pen, feet: Point, kind: int, height: float) -> None:
    """One of the press, from the chest up, with the tool of their trade."""
    x, y = feet
    coat, head = darker(INKS[kind], 0.35), (x, y - height * 0.68)
    pen.oval(Box.around((x, y), (height * 0.72, height)), coat)
    pen.circle(head, height * 0.19, SKIN)
    pen.rect(Box.around(shifted(head, 0, -height * 0.2), (height * 0.32, height * 0.17)), coat, 3)
    pen.rect(Box.around(shifted(head, 0, -height * 0.11), (height * 0.52, height * 0.05)), coat, 2)
    if kind == 0:
        flash = shifted(head, height * 0.24, -height * 0.16)
        pen.glow(flash, height * 0.6, WHITE)
        pen.icon("camera", shifted(head, 0, height * 0.12), height * 0.46, INK)
        pen.icon("star_four_points", flash, height * 0.3, WHITE)
    else:
        pen.icon("microphone_variant", (x + height * 0.06, y - height * 0.28), height * 0.42, CREAM)


@dataclass(frozen=True)
class Press(Card):
    """Its symbols run along the top, where they can be counted at a glance."""

    card: str

    def paint(self, pen: Pen) -> None:
        self.blank(pen)
        kinds = [kind for kind, number in enumerate(SYMBOLS[self.card]) for _ in range(number)]
        step = 22 if len(kinds) < 4 else 17  # the corner is kept clear for the mark of a known card
        for n, kind in enumerate(kinds):
            pen.circle((15 + step * n, 17), 10.5, INKS[kind])
            pen.icon(ICONS[kind], (15 + step * n, 17), 15)
        window = Box(7, 31, 86, 52)
        sky = INKS[kinds[-1]] if kinds else _EMPTY_STREET
        with pen.inside(window, 6):
            pen.gradient(window, mix(sky, FELT, 0.35), lighter(sky, 0.55))
            people = [kind for kind in kinds if kind < 2]
            if 2 in kinds:
                pen.polygon([(52, 54), (14, 83), (58, 83)], fade(LAMPLIGHT, 0.6))
                pen.icon("helicopter", (54, 54), 46, INK)
            elif not kinds:
                pen.glow((36, 48), 34, LAMPLIGHT)
                pen.icon("post_lamp", (36, 59), 52, INK)
                pen.icon("cat", (68, 75), 16, INK)
            else:
                for n, kind in reversed(list(enumerate(people))):
                    _figure(pen, window.at((n + 0.75) / (len(people) + 0.5), 1), kind, 56 - 5 * len(people))
        pen.paragraph(NAMES[self.card], Box(5, 84, 90, 28), 12, INK, TITLE)
        pen.paragraph(spoken(SYMBOLS[self.card]), Box(8, 112, 84, 22), 9.5, fade(INK, 0.8))


@dataclass(frozen=True)
class Glimpse(Look):
    """A card in a tray: where it is, and its symbols as large as they will go."""

    place: int | None  # in the crowd, from 1; None in the hand
    card: str
    held: bool = False

    size: ClassVar[Size] = (60, 74)

    def paint(self, pen: Pen) -> None:
        ground, ink = (CREAM, INK) if self.place is None else ("#120b1a", CREAM)
        pen.rect(pen.box, ground, 7, GOLD if self.held else fade(CREAM, 0.4), 4 if self.held else 1)
        pen.text(str(self.place or "Hand"), (30, 13), 19, ink, BOLD)
        kinds = [kind for kind, number in enumerate(SYMBOLS[self.card]) for _ in range(number)]
        for kind, spot in zip(kinds, block((30, 48), len(kinds), 2, 24), strict=True):
            pen.circle(spot.at, 12, INKS[kind])
            pen.icon(ICONS[kind], spot.at, 18)
        if not kinds:
            pen.icon("help" if self.card == HIDDEN else "account_off", (30, 48), 26, fade(ink, 0.6))


@dataclass(frozen=True)
class Marker(Look):
    """A place's number, with the mark of each seat that has seen its card."""

    number: int
    seen: tuple[int, ...]

    size: ClassVar[Size] = (70, 22)

    def paint(self, pen: Pen) -> None:
        width = 28 + 19 * len(self.seen)
        pill = Box.around(pen.box.centre, (width, 22))
        pen.rect(pill, "#120b1ae6", 11)
        pen.text(str(self.number), (pill.left + 14, 11), 13, CREAM, BOLD)
        for n, seat in enumerate(self.seen):
            pen.stamp(SeatToken(seat), (pill.left + 34 + 19 * n, 11), 0.37, shadow=False)


@dataclass(frozen=True)
class Gauge(Look):
    """One symbol of the claim. The bar shows how much of it is accounted for."""

    kind: int
    claimed: int
    counted: int
    foot: str
    raised: bool = False
    met: bool | None = None  # in a showdown: reached, or fallen short for good

    size: ClassVar[Size] = (116, 88)

    def paint(self, pen: Pen) -> None:
        tone = GOLD if self.met is None else GOOD if self.met else BAD
        lit = self.raised or self.met is not None
        pen.rect(pen.box, "#120b1a", 12, tone if lit else fade(GOLD, 0.35), 2.2 if lit else 1.2)
        pen.circle((31, 24), 16, INKS[self.kind])
        pen.icon(ICONS[self.kind], (31, 24), 22)
        pen.text(str(self.claimed), (80, 24), 32, tone if lit else CREAM, TITLE)
        pen.text(f"{NOUNS[self.kind]}{'s' * (self.claimed != 1)}", (58, 50), 13, CREAM, BOLD)
        pen.rect(Box(12, 61, 92, 5), fade(CREAM, 0.18), 2.5)
        if self.counted and self.claimed:
            pen.rect(Box(12, 61, 92 * min(1, self.counted / self.claimed), 5), tone, 2.5)
        pen.text(self.foot, (58, 76), 13, MUTED if self.met is None else tone, width=108)


@dataclass(frozen=True)
class Diva(Look):
    size: ClassVar[Size] = (84, 124)

    def paint(self, pen: Pen) -> None:
        left = curve((35, 46), (30, 62), (40, 66), (30, 84), (34, 106), (10, 122))
        pen.polygon([*left, *((84 - x, y) for x, y in reversed(left))], GOWN)
        pen.line(curve((46, 70), (52, 90), (46, 104), (58, 121)), lighter(GOWN, 0.35), 2)
        pen.line([(50, 48), (64, 42), (70, 24)], SKIN, 4.5)
        pen.line([(34, 48), (22, 62), (33, 71)], SKIN, 4.5)
        pen.circle((42, 22), 15, "#f3d36b")
        pen.circle((42, 8), 8, "#f3d36b")
        pen.oval(Box(33, 15, 18, 24), SKIN)
        for point in curve((24, 74), (22, 38), (42, 50), (62, 36), (58, 76), steps=14):
            pen.circle(point, 4.2, WHITE)
        pen.icon("sunglasses", (42, 25), 19, INK)
        pen.oval(Box(39, 32, 6, 3), CARPET)


@dataclass(frozen=True)
class Marquee(Look):
    name: str

    size: ClassVar[Size] = (330, 52)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, darker(CARPET, 0.2), 12, GOLD, 1.5)
        pen.rect(pen.box.inset(12, 10), CREAM, 5)
        for n in range(23):
            for y in (5.5, 46.5):
                pen.circle((11 + 14 * n, y), 2.2, LAMPLIGHT)
        pen.text(self.name, pen.box.centre, 22, darker(CARPET), TITLE, width=290)


@dataclass(frozen=True)
class Hotel(Look):
    """The street, painted about the middle of the table and a little past its edges."""

    size: ClassVar[Size] = (1480, 820)

    def paint(self, pen: Pen) -> None:
        x, kerb = pen.box.x, 300
        pen.gradient(Box(0, 0, 1480, kerb), darker(WALL, 0.45), WALL)
        pen.gradient(Box(0, kerb, 1480, 520), lighter(PAVEMENT, 0.08), darker(PAVEMENT, 0.3))
        for n in range(-9, 10):
            pen.line([(x + n * 90, kerb), (x + n * 190, 820)], fade(CREAM, 0.04), 1.5)
        for side in (-1, 1):
            for n in range(4):
                self._window(pen, Box.around((x + side * (215 + n * 140), 222), (64, 104)), lit=n % 3 != 1)
        pen.rect(Box(0, kerb - 10, 1480, 12), lighter(WALL, 0.14))
        pen.polygon([(x - 78, kerb), (x + 78, kerb), (x + 330, 820), (x - 330, 820)], darker(CARPET, 0.15))
        for side in (-1, 1):
            pen.line([(x + side * 72, kerb), (x + side * 314, 820)], fade(GOLD, 0.5), 2)
        self._door(pen, Box(x - 70, 150, 140, kerb - 150))
        pen.glow((x, kerb), 260, fade(LAMPLIGHT, 0.3))
        posts = [x + n * 150 + 75 for n in range(-6, 6)]
        for post in posts:
            pen.line(curve((post, 436), (post + 75, 486), (post + 150, 436)), lighter(CARPET, 0.08), 5)
        for post in posts:
            pen.oval(Box.around((post, 474), (26, 7)), darker(GOLD, 0.35))
            pen.line([(post, 432), (post, 472)], darker(GOLD, 0.15), 4)
            pen.circle((post, 430), 6, GOLD)

    @staticmethod
    def _window(pen: Pen, box: Box, lit: bool) -> None:
        glass = mix(WALL, LAMPLIGHT, 0.42 if lit else 0.1)
        pen.rect(box.inset(-5), lighter(WALL, 0.12), 8)
        pen.gradient(box, glass, darker(glass, 0.3), 5)
        for edge, across in ((0, 0.45), (1, 0.55)):
            drape = curve(box.at(across, 0), box.at(across, 0.5), box.at(edge, 0.7))
            pen.polygon([box.at(edge, 0), *drape], fade(CARPET, 0.6))
        pen.line([box.at(0.5, 0), box.at(0.5, 1)], darker(WALL), 2.5)
        pen.line([box.at(0, 0.4), box.at(1, 0.4)], darker(WALL), 2.5)

    @staticmethod
    def _door(pen: Pen, box: Box) -> None:
        pen.rect(box.inset(-9, 0), darker(GOLD, 0.25))
        pen.gradient(box, lighter(LAMPLIGHT, 0.4), darker(LAMPLIGHT, 0.12))
        for ray in range(-80, 81, 20):
            pen.line([box.at(0.5, 0.55), toward(box.at(0.5, 0.55), ray, 68)], fade(darker(GOLD), 0.35), 1.5)
        for side in (-1, 1):
            x = box.x + side * 122
            pen.glow((x, box.top + 26), 60, fade(LAMPLIGHT, 0.7))
            pen.icon("coach_lamp", (x, box.top + 28), 34, LAMPLIGHT)
            pen.line([(x, box.bottom - 50), (x, box.bottom - 20)], darker(GOLD, 0.6), 4)
            pen.circle((x, box.bottom - 62), 23, SHRUB)
            pen.circle((x - side * 6, box.bottom - 68), 13, lighter(SHRUB, 0.1))
            pot = [
                (x - 17, box.bottom - 26),
                (x + 17, box.bottom - 26),
                (x + 12, box.bottom),
                (x - 12, box.bottom),
            ]
            pen.polygon(pot, darker(GOLD, 0.3))


def cover(pen: Pen) -> None:
    box = pen.box
    pen.polygon([box.at(0.42, 0.45), box.at(0.58, 0.45), box.at(0.76, 1), box.at(0.24, 1)], CARPET)
    pen.glow(box.at(0.5, 0.4), 110, fade(LAMPLIGHT, 0.8))
    pen.stamp(Diva(), box.at(0.5, 0.52), 1.05)
    for n, across in enumerate((0.24, 0.76, 0.08, 0.92)):
        _figure(pen, box.at(across, 1.02), int(n == 1), 70 + 16 * (n // 2))
    pen.icon("helicopter", box.at(0.82, 0.18), 38, fade(CREAM, 0.7))
