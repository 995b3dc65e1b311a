"""Pieces as strokes: each look's sprite, at its place among a window's pixels."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

import pygame

from tabletop.stage import sprites
from tabletop.stage.canvas import Stroke, paint
from tabletop.stage.felt import felt
from tabletop.stage.motion import Frame, Pose
from tabletop.stage.sprites import Coat, sprite
from tabletop.table.geometry import Point, Viewport, shifted
from tabletop.table.layout import Layout, Piece
from tabletop.table.style import Dress

VAST = 1_500_000  # past these pixels nothing fades
CARRIED_ZOOM, CARRIED_TILT = 1.1, 5


class Painter(NamedTuple):
    port: Viewport
    dress: Dress

    def stroke(self, frame: Frame, coat: Coat = Coat.PLAIN) -> Stroke:
        piece, look, pose, squeeze = frame
        # A small turn is not worth a new sprite in every frame.
        angle = piece.angle if abs(pose.angle - piece.angle) < 2.5 else pose.angle
        passing = (angle, pose.scale) != (piece.angle, piece.scale)
        scale = self.port.scale * piece.scale
        image = sprite(look, scale, self.dress, coat, angle, pose.scale / piece.scale, passing)
        if squeeze < 1:
            image = pygame.transform.scale(
                image, (max(1, int(image.get_width() * squeeze)), image.get_height())
            )
        (x, y), (width, height) = self.port.to_pixels(pose.at), image.get_size()
        opacity = pose.opacity if width * height < VAST else pose.opacity > 0.5
        return Stroke(image, floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), round(255 * opacity))

    def still(self, piece: Piece, coat: Coat = Coat.PLAIN) -> Stroke:
        return self.stroke(Frame(piece, piece.look, Pose.of(piece)), coat)

    def in_hand(self, piece: Piece, at: Point) -> list[Stroke]:
        shadow, itself = (Frame(piece, piece.look, carried(piece, spot)) for spot in (shifted(at, 7, 14), at))
        return [self.stroke(shadow, Coat.LIFTED), self.stroke(itself)]

    def backdrop(self, layout: Layout) -> Stroke:
        """The felt, with the scenery painted into it."""

        def make() -> pygame.Surface:
            cloth = felt(layout.felt, self.port.pixels)
            for piece in layout.scenery:
                paint(cloth, self.still(piece, coat_of(piece)))
            return cloth

        return Stroke(sprites.cache.get((layout.felt, tuple(layout.scenery), self), make))

    def rehearse(self, layout: Layout) -> Iterator[object]:
        """Paint what a layout will need, a sprite at a time, so that no frame has to wait for it."""
        for piece in (*layout.scenery, *layout.pieces.values()):
            yield self.still(piece, coat_of(piece))
        yield self.backdrop(layout)
        for key in offered(layout):
            yield self.still(layout.pieces[key], Coat.OFFER)

    def rehearse_handling(self, layout: Layout) -> Iterator[object]:
        """The same for the halos and shadows that a drag on this layout may need."""
        targets = {target for targets in layout.drags.values() for target in targets}
        for key in sorted(targets & layout.pieces.keys()):
            for coat in (Coat.TARGET, Coat.FOCUS):
                yield self.still(layout.pieces[key], coat)
        for key in layout.drags:
            yield self.still(layout.pieces[key], Coat.TARGET)
            yield self.in_hand(layout.pieces[key], (0, 0))


def offered(layout: Layout) -> list[str]:
    """The pieces that need a halo to show that they can be used."""
    ball = layout.sling and layout.sling.ball
    return [
        key
        for key, piece in layout.pieces.items()
        if key == ball or key in layout.drags or (key in layout.clicks and not piece.look.control)
    ]


def carried(piece: Piece, at: Point) -> Pose:
    return Pose(at, piece.angle + CARRIED_TILT, piece.scale * CARRIED_ZOOM)


def coat_of(piece: Piece) -> Coat:
    return Coat.DIM if piece.dim else Coat.PLAIN
