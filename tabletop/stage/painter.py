"""Pieces as strokes: each look's sprite, at its place among a window's pixels."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from math import floor
from typing import NamedTuple

import pygame

from tabletop.stage import sprites
from tabletop.stage.canvas import Stroke, paint
from tabletop.stage.felt import felt
from tabletop.stage.motion import Frame, Pose, tumbles
from tabletop.stage.orders import Viewer, orders
from tabletop.stage.sprites import Coat, Order, Picture, drawn
from tabletop.table.geometry import Point, Viewport, shifted
from tabletop.table.layout import Layout, Piece
from tabletop.table.studio import Rank
from tabletop.table.style import Dress
from tabletop.table.theme import Colour

CARRIED_ZOOM, CARRIED_TILT = 1.1, 5


class Cloth(NamedTuple):
    """The felt, with the scenery painted into it."""

    colour: Colour
    scenery: tuple[Piece, ...]
    painter: "Painter"

    def make(self, part: Callable[[Picture], pygame.Surface]) -> pygame.Surface:
        cloth = felt(self.colour, self.painter.port.pixels)
        for piece in self.scenery:
            paint(cloth, self.painter.placed(part(self.painter.order(piece)), Pose.of(piece)))
        return cloth


class Painter(NamedTuple):
    port: Viewport
    dress: Dress
    viewer: Viewer = None

    def order(self, piece: Piece, coat: Coat | None = None) -> Order:
        """A piece at rest. Every pose that it passes through is made from this."""
        coat = coat or (Coat.DIM if piece.dim else Coat.PLAIN)
        return sprites.order(piece.look, self.port.scale * piece.scale, self.dress, coat, piece.angle)

    def cloth(self, layout: Layout) -> Cloth:
        return Cloth(layout.felt, tuple(layout.scenery), Painter(self.port, self.dress))

    def needs(self, pieces: Iterable[Piece]) -> Iterator[Order]:
        """The pictures of some pieces, and of what they may show on their way."""
        for piece in pieces:
            yield (still := self.order(piece))
            if piece.rolled or piece.stock:
                for look in tumbles(piece) if piece.rolled else [piece.look.top]:
                    yield sprites.order(look, still.scale, self.dress, still.coat, still.angle)

    def has(self, piece: Piece, coat: Coat | None = None) -> bool:
        """Whether a picture that a frame can do without is there. If not, it soon will be."""
        return orders.place(self.order(piece, coat), self.viewer, Rank.SOON)

    def stroke(self, frame: Frame, coat: Coat | None = None) -> Stroke:
        piece, pose = frame.piece if coat else frame.shown, frame.pose
        image, turn = drawn(self.order(piece, coat)), round(pose.angle - piece.angle + 180) % 360 - 180
        turn *= abs(turn) > 2  # a small turn is not worth a new picture in every frame
        if (zoom := round(pose.scale / piece.scale, 2)) != 1 or turn or frame.squeeze < 1:
            image = sprites.passing(image, turn, zoom, frame.squeeze, self.port.scale * piece.scale)
        return self.placed(image, pose)

    def placed(self, image: pygame.Surface, pose: Pose) -> Stroke:
        (x, y), (width, height) = self.port.to_pixels(pose.at), image.get_size()
        return Stroke(
            image, floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), round(255 * pose.opacity)
        )

    def still(self, piece: Piece) -> Stroke:
        return self.placed(drawn(self.order(piece)), Pose.of(piece))

    def in_hand(self, piece: Piece, at: Point) -> list[Stroke]:
        shadow, itself = (Frame(piece, piece, carried(piece, spot)) for spot in (shifted(at, 7, 14), at))
        beneath = [self.stroke(shadow, Coat.LIFTED)] if self.has(piece, Coat.LIFTED) else []
        return [*beneath, self.stroke(itself)]

    def backdrop(self, layout: Layout) -> Stroke:
        return Stroke(drawn(self.cloth(layout)))

    def rehearse(self, layout: Layout) -> Iterator[object]:
        """Have what a layout will need painted, a picture at each step, so that nothing has to wait."""
        yield layout
        yield orders.ahead(self.cloth(layout), self.viewer)
        halos = (self.order(layout.pieces[key], Coat.OFFER) for key in offered(layout))
        for picture in chain(self.needs(layout.pieces.values()), halos):
            yield orders.ahead(picture, self.viewer)

    def rehearse_handling(self, layout: Layout) -> Iterator[object]:
        """The same for the halos, shadows and previews that a hand on this layout may need."""
        targets = {target for targets in layout.drags.values() for target in targets}
        for keys, coats in (
            (layout.drags, (Coat.TARGET, Coat.LIFTED)),
            (layout.clicks, (Coat.TARGET,)),
            (sorted(targets & layout.pieces.keys()), (Coat.TARGET, Coat.FOCUS)),
        ):
            for key in keys:
                for coat in coats:
                    yield orders.ahead(self.order(layout.pieces[key], coat), self.viewer)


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
