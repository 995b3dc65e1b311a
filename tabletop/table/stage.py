"""A layout brought to life: drawn, animated, and answering to input."""

from collections.abc import Callable
from math import inf, sin

import pygame

from tabletop.table import sprites
from tabletop.table.controls import Controls, Listener
from tabletop.table.felt import felt
from tabletop.table.geometry import Box, Point, Viewport, shifted
from tabletop.table.layout import Action, Layout, Piece
from tabletop.table.legibility import writing
from tabletop.table.looks.widgets import Tip
from tabletop.table.motion import Frame, Motion, Pose
from tabletop.table.pen import Layer
from tabletop.table.sprites import Coat, sprite
from tabletop.table.style import style
from tabletop.table.theme import BAD, BODY, GAP, GLIDE, NOTICE_TIME, PLAY, SHAKE_TIME, TIP_DELAY

ENLARGED = 250  # the height of a card shown large
MAGNIFIED = 1.6
RISE, CARRIED_ZOOM, CARRIED_TILT = 9, 1.1, 5


class Stage:
    def __init__(self, act: Callable[[Action], None], sound: Callable[[str], None]) -> None:
        self.controls = Controls(Listener(act, self.refuse, self._let_go))
        self.motion = Motion()
        self.now = 0.0
        self._sound = sound
        self._inspecting: tuple[str, float] = ("", 0)  # which piece, and since when
        self._refusal: tuple[str, Box, float] = ("", Box(0, 0, 0, 0), -inf)  # why, where, and until when
        self._shake_ends = -inf

    @property
    def layout(self) -> Layout:
        return self.controls.layout

    def show(self, layout: Layout, duration: float = GLIDE) -> None:
        """Go over to a layout in so many seconds."""
        old = self.layout
        handled, self.controls.handled = self.controls.handled, ""
        self.controls.show(layout)
        sounds = self.motion.show(layout, self.now, duration, handled)
        if duration:
            for name in sounds + (layout.sounds if layout.sounds != old.sounds else []):
                self._sound(name)
            if layout.shaking and not old.shaking and style.tempo:
                self._shake_ends = self.now + SHAKE_TIME

    def refuse(self, key: str, why: str) -> None:
        self._refusal = why, self.layout.pieces[key].box, self.now + NOTICE_TIME
        self._sound("refuse")

    @property
    def refusal(self) -> str:
        """The reason on show for the last refusal, if any."""
        why, _, until = self._refusal
        return why if self.now < until else ""

    def forget(self) -> None:
        """Drop all that the last viewer left behind: a held piece, the focus, a refusal."""
        self.controls.cancel()
        self.controls.focus = ""
        self.forget_refusal()

    def forget_refusal(self) -> None:
        self._refusal = "", self._refusal[1], -inf

    def wake(self) -> float:
        """When the picture next changes by itself: now while anything moves, and infinity at rest."""
        if self.now < max(self.motion.until, self._shake_ends):
            return self.now
        key, since = self._inspecting
        times = [self._refusal[2], since + TIP_DELAY if key else inf]
        return min((time for time in times if time > self.now), default=inf)

    def draw(self, surface: pygame.Surface, backdrop: bool = True, live: bool = True) -> None:
        """`live` is false for a stage that lies under another, and takes no input."""
        port, controls = Viewport(surface.get_size()), self.controls
        if backdrop:
            key = (self.layout.felt, tuple(self.layout.scenery), port)
            surface.blit(sprites.cache.get(key, lambda: self._backdrop(port)), (0, 0))
        jolt = (
            9 * sin(self.now * 70) * (self._shake_ends - self.now) / SHAKE_TIME
            if self._shake_ends > self.now
            else 0
        )
        aimed = controls.aimed() if live else ""
        for frame in self.motion.frames(self.now):
            piece = frame.piece
            if piece.key == controls.held and controls.dragging:
                continue
            current = live and self.layout.pieces.get(piece.key) is piece
            raised = current and piece.key in self.layout.drags and piece.key in (controls.held or aimed,)
            at = shifted(frame.pose.at, jolt * (piece.level < Layer.BARS), -RISE * raised)
            frame = frame._replace(pose=frame.pose._replace(at=at))
            halo = self._halo(piece, aimed) if current and frame.pose.opacity == 1 else None
            if halo:
                _blit(surface, port, frame, halo)
            _blit(surface, port, frame, Coat.DIM if piece.dim else Coat.PLAIN)
        for piece in self.layout.previews.get((controls.held, aimed), ()):
            _blit(surface, port, Frame(piece, piece.look, Pose.of(piece)))
        if controls.dragging:
            piece = self.layout.pieces[controls.held]
            pose = self._carried(piece, controls.carried_to())
            _blit(
                surface,
                port,
                Frame(piece, piece.look, pose._replace(at=shifted(pose.at, 7, 14))),
                Coat.LIFTED,
            )
            _blit(surface, port, Frame(piece, piece.look, pose))
        for piece in self._notes(port.bounds) if live else ():
            _blit(surface, port, Frame(piece, piece.look, Pose.of(piece)))

    def _halo(self, piece: Piece, aimed: str) -> Coat | None:
        controls, layout, key = self.controls, self.layout, piece.key
        if key == aimed and key in controls.stops():
            return Coat.FOCUS if controls.keyboard or controls.held else Coat.TARGET
        if controls.held:
            return Coat.TARGET if key == controls.held or key in layout.drags[controls.held] else None
        if key in layout.drags or (key in layout.clicks and not piece.look.control):
            return Coat.OFFER
        return None

    def _notes(self, bounds: Box) -> list[Piece]:
        """A refusal, or else the tip and the large picture of whatever is being looked at."""
        bounds = bounds.inset(6)
        if self.refusal:
            tip = Tip(self.refusal, BAD, grow=style.text)
            return [Piece("", tip, _beside(self._refusal[1], tip.size, bounds).centre)]
        piece = self.controls.inspected(_has_small_print if style.text > 1 else lambda _: False)
        scale = _enlargement(piece) if piece and not self.controls.held else 0
        large = scale > 0
        key = piece.key if piece and (piece.tip or large) else ""
        if key != self._inspecting[0]:
            self._inspecting = key, self.now
        if not piece or not key or self.now < self._inspecting[1] + TIP_DELAY:
            return []
        notes, box = [], piece.box
        if large and (style.text > 1 or not self.controls.keyboard):
            width, height = piece.look.size
            box = _beside(box, (width * scale, height * scale), bounds)
            notes.append(Piece("", piece.look, box.centre, scale=scale))
        if piece.tip:
            tip = Tip(piece.tip, grow=style.text)
            notes.append(Piece("", tip, _beside(box, tip.size, bounds).centre))
        return notes

    def _backdrop(self, port: Viewport) -> pygame.Surface:
        cloth = felt(self.layout.felt, port.pixels)
        for piece in self.layout.scenery:
            _blit(cloth, port, Frame(piece, piece.look, Pose.of(piece)))
        return cloth

    def _let_go(self, key: str, at: Point) -> None:
        self.motion.drop(key, self._carried(self.layout.pieces[key], at), self.now, GLIDE)

    @staticmethod
    def _carried(piece: Piece, at: Point) -> Pose:
        return Pose(at, piece.angle + CARRIED_TILT, piece.scale * CARRIED_ZOOM)


def _has_small_print(piece: Piece) -> bool:
    return any(line.size * piece.scale < BODY for line in writing(piece.look))


def _enlargement(piece: Piece) -> float:
    """The scale at which a piece is shown under the pointer, or 0. With larger text, all small print is."""
    width, height = piece.look.size
    if piece.look.enlarges:
        return ENLARGED * style.text / max(width, height)
    scale = min(MAGNIFIED, PLAY.width / width, PLAY.height / height)
    return scale if style.text > 1 and scale > piece.scale * style.text and _has_small_print(piece) else 0


def _beside(box: Box, size: tuple[float, float], bounds: Box) -> Box:
    """A place for a note: above a box, or below it where there is no room."""
    reach = (box.height + size[1]) / 2 + GAP
    above = box.top - size[1] - GAP >= bounds.top
    return Box.around(shifted(box.centre, 0, -reach if above else reach), size).kept_in(bounds)


def _blit(surface: pygame.Surface, port: Viewport, frame: Frame, coat: Coat = Coat.PLAIN) -> None:
    piece, look, pose, squeeze = frame
    if pose.opacity <= 0:
        return
    # A small turn is not worth a new sprite in every frame.
    angle = piece.angle if abs(pose.angle - piece.angle) < 2.5 else pose.angle
    image = sprite(look, port.scale * piece.scale, coat, angle, pose.scale / piece.scale)
    if squeeze < 1:
        image = pygame.transform.smoothscale(
            image, (max(1, int(image.get_width() * squeeze)), image.get_height())
        )
    x, y = port.to_pixels(pose.at)
    image.set_alpha(round(255 * pose.opacity))
    surface.blit(image, (round(x - image.get_width() / 2), round(y - image.get_height() / 2)))
    image.set_alpha(255)
