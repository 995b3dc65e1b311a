"""The seven forms and the four obstacles, each drawn in a square of 100."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tabletop.table.geometry import Box, Point, Size
from tabletop.table.pen import Look, Pen, curve
from tabletop.table.theme import CREAM, GOLD, INK, WHITE, darker, lighter

COLOURS = {
    "dragon": "#c23b22",
    "swan": "#3f8fc4",
    "sparrow": "#9a6630",
    "crocodile": "#3d7a3a",
    "ant": "#6b2f24",
    "frog": "#62a82e",
    "rakshasa": "#5b3aa0",
    "wall": "#b5532f",
    "boulder": "#6c7078",
    "water": "#2478b5",
    "passage": "#8a6a2f",
}
BEAK = "#f09a24"


def _eye(pen: Pen, at: Point, radius: float = 3) -> None:
    pen.circle(at, radius, WHITE)
    pen.circle(at, radius * 0.55, INK)


def _mirrored(points: list[Point]) -> list[list[Point]]:
    return [points, [(100 - x, y) for x, y in points]]


def _dragon(pen: Pen, hide: str) -> None:
    wing = [(52, 62), (44, 10), *curve((44, 10), (18, 14), (4, 42))]
    for start, end in (((4, 42), (20, 48)), ((20, 48), (33, 56)), ((33, 56), (44, 68))):
        wing += curve(start, (end[0], start[1] - 8), end)
    pen.polygon(wing, darker(hide, 0.25))
    for rib in ((20, 48), (33, 56)):
        pen.line([(44, 11), rib], lighter(hide, 0.2), 1.2)
    pen.line(curve((40, 72), (8, 66), (2, 96), (26, 90)), hide, 6)
    pen.polygon([(24, 84), (35, 90), (24, 96)], hide)
    for x in (46, 62):
        pen.line([(x, 74), (x - 2, 89), (x + 5, 90)], darker(hide, 0.15), 6)
    pen.oval(Box(32, 58, 42, 24), hide)
    pen.line(curve((66, 68), (84, 56), (56, 40), (72, 27)), hide, 12)
    pen.polygon([(66, 20), (80, 18), (97, 27), (96, 31), (82, 31), (92, 37), (72, 36)], hide)
    pen.polygon([(68, 22), (58, 7), (76, 19)], GOLD)
    _eye(pen, (79, 24), 2.6)


def _swan(pen: Pen, lake: str) -> None:
    pen.oval(Box(2, 68, 96, 26), lake)
    neck = curve((70, 70), (90, 54), (46, 30), (62, 15), (72, 19))
    body = [
        *curve((8, 44), (12, 88), (50, 82)),
        *curve((50, 82), (88, 84), (78, 62)),
        *curve((70, 58), (36, 62), (8, 44)),
    ]
    pen.line(neck, darker(lake, 0.2), 12)
    pen.polygon(body, WHITE, darker(lake, 0.2), 1.4)
    pen.line(neck, WHITE, 9.5)
    pen.polygon([(76, 15), (92, 27), (73, 25)], BEAK)
    pen.circle((72, 18), 1.7, INK)
    pen.polygon(
        curve((18, 34), (24, 78), (62, 72)) + curve((62, 72), (62, 44), (18, 34)),
        WHITE,
        lighter(lake, 0.2),
        1.4,
    )


def _sparrow(pen: Pen, down: str) -> None:
    pen.line([(14, 90), (90, 86)], darker(down, 0.45), 4)
    for x in (48, 59):
        pen.line([(x, 70), (x + 2, 87)], darker(BEAK), 2.4)
    pen.polygon([(34, 52), (2, 62), (8, 72), (40, 66)], darker(down, 0.3))
    pen.oval(Box(26, 36, 56, 42), lighter(down, 0.55))
    pen.polygon([(82, 27), (97, 34), (82, 39)], BEAK)
    pen.circle((68, 33), 17, down)
    pen.oval(Box(62, 35, 18, 12), CREAM)
    pen.polygon(curve((16, 62), (40, 26), (58, 42)) + curve((58, 42), (68, 70), (16, 62)), down)
    for y in (48, 55):
        pen.line(curve((52, y), (42, y + 6), (30, y + 5)), darker(down, 0.4), 1.8)
    _eye(pen, (74, 29))


def _crocodile(pen: Pen, hide: str) -> None:
    for x, y in ((16, 49), (25, 46), (34, 44), (43, 44)):
        pen.polygon([(x - 5, y + 6), (x, y - 6), (x + 5, y + 6)], darker(hide, 0.3))
    pen.polygon(
        curve((24, 50), (-12, 56), (2, 96), (44, 88)) + curve((44, 88), (12, 84), (12, 70), (28, 68)), hide
    )
    for x in (32, 54):
        pen.line([(x, 64), (x - 3, 76), (x + 5, 77)], darker(hide, 0.2), 6.5)
    pen.oval(Box(14, 45, 54, 26), hide)
    for x in range(68, 95, 6):
        rise = (x - 62) * 0.55
        pen.polygon([(x - 2, 55 - rise), (x + 2, 61 - rise), (x + 3, 52 - rise)], WHITE, darker(hide), 0.5)
        pen.polygon([(x - 2, 63), (x + 0.5, 57), (x + 3, 63)], WHITE, darker(hide), 0.5)
    pen.polygon([(52, 44), (90, 27), (96, 29), (97, 36), (60, 58)], hide)
    pen.polygon([(56, 56), (66, 62), (98, 62), (96, 69), (52, 70)], lighter(hide, 0.15))
    pen.circle((58, 42), 7, hide)
    _eye(pen, (58, 41), 3.8)


def _ant(pen: Pen, shell: str) -> None:
    for knee, foot in (((30, 62), (20, 86)), ((50, 66), (46, 88)), ((68, 62), (78, 86))):
        pen.line([(52, 52), knee, foot], darker(shell, 0.2), 3.2)
    for tip in ((72, 12), (94, 14)):
        pen.line([(78, 36), (tip[0] - 6, 20), tip], darker(shell, 0.2), 2.2)
    for part in (Box(3, 36, 39, 29), Box(40, 41, 26, 18), Box(64, 30, 28, 24)):
        pen.oval(part, shell)
        pen.oval(Box.around(part.at(0.42, 0.28), (part.width * 0.4, part.height * 0.2)), lighter(shell, 0.3))
    _eye(pen, (83, 41), 3.6)


def _frog(pen: Pen, skin: str) -> None:
    for leg in _mirrored([(34, 78), (13, 60), (18, 86), (6, 89)]):
        pen.line(leg, darker(skin, 0.25), 10)
    pen.oval(Box(24, 40, 52, 48), skin)
    pen.oval(Box(36, 56, 28, 30), lighter(skin, 0.6))
    for arm in _mirrored([(32, 62), (37, 89), (30, 91)]):
        pen.line(arm, darker(skin, 0.1), 6.5)
    pen.oval(Box(19, 22, 62, 34), skin)
    for x in (33, 67):
        pen.circle((x, 23), 11, skin)
        _eye(pen, (x, 22), 7)
    pen.line(curve((30, 41), (50, 54), (70, 41)), darker(skin, 0.55), 2)


def _rakshasa(pen: Pen, skin: str) -> None:
    for horn in _mirrored(curve((28, 40), (2, 30), (14, 4)) + curve((14, 4), (18, 24), (38, 28))):
        pen.polygon(horn, GOLD, darker(GOLD), 1)
    for ear in _mirrored([(26, 46), (7, 42), (24, 66)]):
        pen.polygon(ear, darker(skin, 0.2))
    pen.oval(Box(20, 22, 60, 72), skin)
    pen.polygon([(30, 34), (34, 14), (43, 24), (50, 7), (57, 24), (66, 14), (70, 34)], GOLD, darker(GOLD), 1)
    for eye in _mirrored([(27, 46), (46, 53), (43, 59), (32, 57)]):
        pen.polygon(eye, "#ffe45c")
    for x in (38, 62):
        pen.circle((x, 54), 2.5, INK)
    pen.oval(Box(47, 37, 6, 11), COLOURS["dragon"])
    pen.polygon(curve((31, 68), (50, 76), (69, 68)) + curve((69, 68), (50, 100), (31, 68)), darker(skin, 0.7))
    for fang in _mirrored([(35, 69), (40, 84), (44, 71)]):
        pen.polygon(fang, WHITE)


def _wall(pen: Pen, brick: str) -> None:
    with pen.inside(Box(4, 12, 92, 80), 2):
        for course in range(6):
            for column in range(5):
                if course or column % 2 == 0:
                    left = 4 + 18.6 * column if not course else 23 * column - 11 * (course % 2) + 4
                    tone = darker(brick, (course * 3 + column * 5) % 4 * 0.07)
                    pen.rect(Box(left, 12 + 13.4 * course, 21.5 if course else 18, 12), tone, 1.5)


def _boulder(pen: Pen, stone: str) -> None:
    pen.oval(Box(2, 78, 96, 16), darker(COLOURS["crocodile"], 0.1))
    pen.polygon(
        [(16, 86), (6, 58), (22, 24), (52, 10), (80, 24), (94, 60), (84, 86)], stone, darker(stone), 1.5
    )
    pen.polygon([(8, 57), (23, 25), (52, 11), (58, 36), (34, 56)], lighter(stone, 0.3))
    pen.polygon([(58, 36), (80, 25), (93, 60), (83, 85), (60, 85), (68, 58)], darker(stone, 0.22))


def _water(pen: Pen, blue: str) -> None:
    with pen.inside(Box(4, 6, 92, 88), 10):
        for depth in range(4):
            y, shift = 22 + 19 * depth, -15 * (depth % 2)
            crests = [
                p for x in range(shift, 100, 30) for p in curve((x, y - 6), (x + 15, y + 12), (x + 30, y - 6))
            ]
            pen.polygon(
                [*crests, (120, 100), (-15, 100)], lighter(darker(blue, 0.1 * depth), 0.3 - 0.1 * depth)
            )
            pen.line(crests, WHITE, 1.8)


def _passage(pen: Pen, rock: str) -> None:
    pen.rect(Box(36, 16, 28, 76), INK)
    pen.glow((50, 80), 18, GOLD)
    cleft = [(49, 12), (43, 34), (48, 50), (41, 70), (43, 92)]
    pen.polygon([(4, 92), (6, 34), (20, 10), *cleft], rock, darker(rock), 1.2)
    pen.polygon(
        [(96, 92), (95, 26), (76, 7), *((x + 4 + y / 9, y) for x, y in cleft)],
        darker(rock, 0.16),
        darker(rock),
        1.2,
    )
    for crack in ([(12, 44), (26, 50), (22, 68)], [(86, 34), (72, 46), (80, 70)]):
        pen.line(crack, darker(rock, 0.4), 1.4)


_PAINTERS: dict[str, Callable[[Pen, str], None]] = {
    "dragon": _dragon,
    "swan": _swan,
    "sparrow": _sparrow,
    "crocodile": _crocodile,
    "ant": _ant,
    "frog": _frog,
    "rakshasa": _rakshasa,
    "wall": _wall,
    "boulder": _boulder,
    "water": _water,
    "passage": _passage,
}


@dataclass(frozen=True)
class Picture(Look):
    """A form or an obstacle, by name."""

    name: str

    size: ClassVar[Size] = (100, 100)

    def paint(self, pen: Pen) -> None:
        _PAINTERS[self.name](pen, COLOURS[self.name])
