"""The twenty-four patterns. In a drawing, a letter demands a colour and a digit demands a shade."""

from dataclasses import dataclass

from .dice import COLOURS, SHADES

FREE = -1
DIFFICULTIES = (3, 4, 5, 6)

_DRAWINGS = {
    3: {
        "daybreak": "y.2.b .r.5. 3...g 4p6.1",
        "meadow": "g.4.y .1.p. b.3.6 2.r.5",
        "lantern": ".3y.5 r..4b .6.g. p1..2",
        "brook": "b5..r ..g2. 4y..3 ..6p1",
        "orchard": "2.r.1 5g..y ..3b. p4..6",
        "dovecote": "6..p. .b1.4 y..r. 32g.5",
    },
    4: {
        "rosette": ".r3y. 1.5.6 .bpg. 4.2.5",
        "harbour": "b.6.g 2y.p3 ..4.. r1.b5",
        "trellis": "g.5.p .3.1. y.r.b g6.24",
        "ember": "r2..y .p4.r 6.g1. b..53",
        "swallow": "4.r.2 pb.yr .5.3. 1.g.6",
        "cloister": "y1.6b ..r.. 3.y.4 g5.2p",
    },
    5: {
        "peacock": "bg.p4 2.y.1 .5r3. 6.b.g",
        "compass": "3.r.5 .y1b. p4.6g 2.y.r",
        "vineyard": "p6.g. 1y.5r ..b2. 4g.p3",
        "tempest": ".b2.y 5.pr4 g3..1 .r6b.",
        "pilgrim": "r.4.b 6gy.2 ..1p. y5.3g",
        "twilight": "2p.1y .b5.. r.g43 6y.b.",
    },
    6: {
        "phoenix": "ry.3p 4.b1. g6.r2 .p5.y",
        "seraph": "5b.g2 y.4.r 1p.b6 .3yg.",
        "labyrinth": "g1p.4 ..6yb r2..5 3b.gr",
        "aurora": ".gb5. 3.y2p 6r.4g p.1.b",
        "crown": "y.6.r 2pg.5 b4.y1 .r3p.",
        "firmament": "b3.r6 .y2.g 5.p1b g4..y",
    },
}


@dataclass(frozen=True, slots=True)
class Pattern:
    name: str
    difficulty: int
    colours: tuple[int, ...]  # each cell's demand, or FREE
    shades: tuple[int, ...]
    takes_colour: tuple[int, ...]  # for each colour, the mask of the cells that demand no other
    takes_shade: tuple[int, ...]


def _drawn(name: str, difficulty: int, drawing: str) -> Pattern:
    marks, initials = drawing.replace(" ", ""), "".join(colour[0] for colour in COLOURS)
    colours = tuple(initials.index(mark) if mark.isalpha() else FREE for mark in marks)
    shades = tuple(int(mark) - 1 if mark.isdigit() else FREE for mark in marks)
    return Pattern(name, difficulty, colours, shades, _takes(colours, len(COLOURS)), _takes(shades, SHADES))


def _takes(demands: tuple[int, ...], kinds: int) -> tuple[int, ...]:
    return tuple(
        sum(1 << cell for cell, demand in enumerate(demands) if demand in (FREE, kind))
        for kind in range(kinds)
    )


PATTERNS = {
    name: _drawn(name, difficulty, drawing)
    for difficulty, drawings in _DRAWINGS.items()
    for name, drawing in drawings.items()
}
