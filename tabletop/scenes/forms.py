"""Rows of choices, as the set-up, the settings and the library have them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tabletop.scenes.menu_looks import Chip
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Label
from tabletop.table.theme import BODY, GOLD

T = TypeVar("T")
LABELS = 176  # the width of a form's left column
_GAP = 6


def chips(
    page: Layout,
    name: str,
    box: Box,
    choices: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], object],
    width: float = 0,
) -> None:
    """A chip for each choice, from the left of a box, squeezed if need be. Their keys are "name: value"."""
    widths = [Chip(text, width=width).size[0] for text in choices.values()]
    squeeze, left = min(1, (box.width - _GAP * len(widths)) / sum(widths)), box.left
    for (value, text), natural in zip(choices.items(), widths, strict=True):
        look = Chip(text, value == chosen, natural * squeeze)
        page.click(page.put(f"{name}: {value}", look, (left + look.width / 2, box.y)), partial(choose, value))
        left += look.width + _GAP


def labelled(page: Layout, label: str, row: Box) -> Box:
    """Put a row's label, and return the room that is left beside it."""
    page.put(label, Label(label, BODY, GOLD, BOLD, (LABELS - 6, 40), "left"), (row.left + LABELS / 2, row.y))
    return Box(row.left + LABELS + 4, row.top, row.width - LABELS - 4, row.height)


def question(
    page: Layout,
    label: str,
    row: Box,
    choices: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    width: float = 0,
) -> None:
    chips(page, label, labelled(page, label, row), choices, chosen, choose, width)
