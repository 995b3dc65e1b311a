"""Painting the sprites of sprites.toml."""

import tomllib
from itertools import groupby
from pathlib import Path

from tabletop.table.geometry import Box, Point
from tabletop.table.pen import Pen

PALETTE = {
    "k": "#1a1c2c",
    "w": "#f4f4f4",
    "s": "#94b0c2",
    "d": "#566c86",
    "r": "#d8403f",
    "o": "#ef7d37",
    "y": "#ffd24a",
    "t": "#e0b070",
    "n": "#7a4a2b",
    "f": "#ffcfa3",
    "l": "#8fe060",
    "g": "#2f9e52",
    "e": "#1c6040",
    "c": "#73eff7",
    "b": "#3b6fd9",
    "p": "#9a56d6",
    "m": "#f07fc0",
}
SPRITES: dict[str, str] = tomllib.loads(Path(__file__).with_name("sprites.toml").read_text("utf-8"))


def sprite(pen: Pen, name: str, foot: Point, dot: float, colour: str = "") -> None:
    """A sprite that stands on a point, with dots of this size; all in one colour, if one is given."""
    lines = SPRITES[name].split()
    for down, line in enumerate(lines):
        left = foot[0] - len(line) * dot / 2
        for letter, run in groupby(line):
            width = len(list(run)) * dot
            if letter != ".":
                pen.rect(
                    Box(left, foot[1] + (down - len(lines)) * dot, width, dot), colour or PALETTE[letter]
                )
            left += width
