"""A picture of a match, with no window."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from PIL.Image import Image

from tabletop.engine.match import Match
from tabletop.engine.players import Player, seated
from tabletop.engine.rules import OVER
from tabletop.engine.story import Sight
from tabletop.scenes.bars import Bars, set_table
from tabletop.stage.canvas import Canvas
from tabletop.stage.sprites import to_image
from tabletop.stage.stage import Stage
from tabletop.table.geometry import Viewport
from tabletop.table.layout import Layout
from tabletop.table.names import readable
from tabletop.table.table import Table

SIDES = range(64, 8193)


def picture(match: Match, seat: int | None, size: tuple[int, int], players: Sequence[Player] = ()) -> Image:
    """The settled table as a seat sees it."""
    match._check_seat(seat)
    width, height = size
    if width not in SIDES or height not in SIDES:
        raise ValueError(f"a picture's sides are {SIDES[0]} to {SIDES[-1]} pixels, not {width}x{height}")
    sight, players = settled(match, seat), readable(players) or seated([None] * match.players)
    table = Table(sight, players, seat or 0)
    return render(
        set_table(match.game, table, sight, players, Viewport((width, height)).bounds, Bars()), size
    )


def settled(match: Match, seat: int | None) -> Sight:
    """A seat's sight of the table at rest, with its moves if it is to act."""
    story = match._told()
    actor = story.state.actor
    sight = story.sight(story.now(actor), seat)
    if actor == OVER:
        return replace(sight, result=story.state.result())
    return replace(sight, moves=tuple(match.moves())) if actor == seat else sight


def render(layout: Layout, size: tuple[int, int]) -> Image:
    surface = pygame.Surface(size, 0, 32)
    stage = Stage(act=lambda _: None, sound=lambda _: None)
    stage.show(layout, 0)
    port = Viewport(size)
    Canvas().draw(surface, [stage.painter(port).backdrop(layout), *stage.strokes(port)])
    return to_image(surface)
