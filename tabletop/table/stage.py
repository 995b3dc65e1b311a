"""A layout brought to life: drawn, animated, and answering to input."""

from collections.abc import Callable, Iterator
from math import floor, inf, sin

import pygame

from tabletop.table import sprites
from tabletop.table.canvas import Stroke, paint
from tabletop.table.controls import Controls, Listener
from tabletop.table.felt import felt
from tabletop.table.geometry import Box, Point, Viewport, shifted
from tabletop.table.layout import Action, Layout, Piece
from tabletop.table.looks.aiming import sights
from tabletop.table.looks.widgets import Tip
from tabletop.table.motion import Frame, Motion, Pose
from tabletop.table.notes import beside, clear_of, enlargement, has_small_print
from tabletop.table.pen import Layer
from tabletop.table.sprites import Coat, sprite
from tabletop.table.style import style
from tabletop.table.theme import BAD, GLIDE, NOTICE_TIME, PROMPT_BAR, SHAKE_TIME, TIP_DELAY

DENSE, VAST = 2.2, 1_500_000  # past this scale only stamps shake; past these pixels nothing fades
RISE, CARRIED_ZOOM, CARRIED_TILT = 9, 1.1, 5

_Light = tuple[Coat | None, bool]  # a piece's halo, and whether it is raised
_UNLIT: _Light = None, False


class Stage:
    def __init__(self, act: Callable[[Action], None], sound: Callable[[str], None]) -> None:
        self.controls = Controls(Listener(act, self.refuse, self._let_go))
        self.motion = Motion()
        self.now = 0.0
        self._sound = sound
        self._inspecting: tuple[str, float] = ("", 0)  # which piece, and since when
        self._refusal: tuple[str, Box, float] = ("", Box(0, 0, 0, 0), -inf)  # why, where, and until when
        self._shake_ends = -inf
        self._settled: dict[str, tuple[Frame, _Light, list[Stroke]]] = {}  # the last frame, by piece
        self._settled_for: object = None

    @property
    def layout(self) -> Layout:
        return self.controls.layout

    def show(self, layout: Layout, duration: float = GLIDE) -> None:
        """Go over to a layout in so many seconds."""
        old = self.layout
        for key, piece in layout.pieces.items():  # what has not changed stays the same object, and so settled
            if (was := old.pieces.get(key)) and was == piece:
                layout.pieces[key] = was
        handled, self.controls.handled = self.controls.handled, ""
        self.controls.show(layout)
        sounds = self.motion.show(layout, self.now, duration, handled)
        if duration:
            for name in sounds + (layout.sounds if layout.sounds != old.sounds else []):
                self._sound(name)
            if layout.shaking and not old.shaking and style.tempo:
                self._shake_ends = self.now + SHAKE_TIME

    def go_on_to(self, now: float) -> None:
        """Time has passed: make the sounds that fell due on the way."""
        self.now = now
        for name in self.motion.heard(now):
            self._sound(name)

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

    def unsettle(self) -> None:
        """Let go of the last frame's pictures."""
        self._settled = {}

    def forget_refusal(self) -> None:
        self._refusal = "", self._refusal[1], -inf

    def wake(self) -> float:
        """When the picture next changes by itself: now while anything moves, and infinity at rest."""
        aim = self.controls.aim
        if self.now < max(self.motion.until, self._shake_ends) or (aim and aim.moving(self.now)):
            return self.now
        key, since = self._inspecting
        times = [self._refusal[2], since + TIP_DELAY if key else inf]
        return min((time for time in times if time > self.now), default=inf)

    def strokes(self, port: Viewport, live: bool = True) -> list[Stroke]:
        """What lies on the felt. `live` is false for a stage that lies under another, and takes no input."""
        controls, aim, strokes = self.controls, self.controls.aim, []
        aimed, shaking = controls.aimed() if live else "", self._shake_ends - self.now
        jolt = 9 * sin(self.now * 70) * shaking / SHAKE_TIME if shaking > 0 else 0
        mood = port, jolt, style.back
        before = self._settled if mood == self._settled_for else {}
        self._settled_for, self._settled = mood, {}
        lights, pieces = self._lights(aimed) if live else {}, self.layout.pieces
        for frame in self.motion.frames(self.now):
            key = frame.piece.key
            if (key == controls.held and controls.dragging) or (aim and aim.begun and key in aim.sling.hides):
                continue
            light = lights[key] if key in lights and pieces.get(key) is frame.piece else _UNLIT
            known = before.get(key)
            if known is None or known[0] is not frame or known[1] != light:
                known = frame, light, self._strokes_of(frame, port, light, jolt)
            self._settled[key] = known
            strokes += known[2]
        strokes += [_still(piece, port) for piece in self.layout.previews.get((controls.held, aimed), ())]
        if aim:
            strokes += [
                _still(piece, port) for piece in sights(aim, self.layout.pieces[aim.sling.ball].at, self.now)
            ]
        if controls.dragging:
            strokes += _in_hand(self.layout.pieces[controls.held], controls.carried_to(), port)
        return strokes + [_still(piece, port) for piece in (self._notes(port.bounds) if live else ())]

    def _strokes_of(self, frame: Frame, port: Viewport, light: _Light, jolt: float) -> list[Stroke]:
        piece, pose, (halo, raised) = frame.piece, frame.pose, light
        if raised or jolt:
            shaken = piece.level is Layer.COVER if port.scale > DENSE else piece.level < Layer.BARS
            at = shifted(pose.at, jolt * shaken, -RISE * raised)
            frame = frame._replace(pose=pose._replace(at=at))
        coats = [halo, _coat(piece)] if halo and pose.opacity == 1 else [_coat(piece)]
        return [_stroke(frame, port, coat) for coat in coats if pose.opacity > 0]

    def _lights(self, aimed: str) -> dict[str, _Light]:
        controls, layout, held = self.controls, self.layout, self.controls.held
        if held:
            halos = dict.fromkeys([held, *layout.drags[held]], Coat.TARGET)
        else:
            halos = dict.fromkeys(_offered(layout), Coat.OFFER)
        if aimed and aimed in controls.stops():
            halos[aimed] = Coat.FOCUS if controls.keyboard or held else Coat.TARGET
        return {key: (halo, key == (held or aimed) and key in layout.drags) for key, halo in halos.items()}

    def _notes(self, bounds: Box) -> list[Piece]:
        """A refusal, or else the tip and the large picture of whatever is being looked at."""
        bounds = bounds.inset(6)
        if self.refusal:
            tip = Tip(self.refusal, BAD, grow=style.text)
            clear_of_prompt = Box(bounds.left, bounds.top, bounds.width, bounds.height - PROMPT_BAR)
            return [Piece("", tip, beside(self._refusal[1], tip.size, clear_of_prompt).centre)]
        piece = self.controls.inspected(has_small_print if style.text > 1 else lambda _: False)
        scale = enlargement(piece) if piece and not self.controls.held else 0
        large = scale > 0
        key = piece.key if piece and (piece.tip or large or piece.look.opened) else ""
        if key != self._inspecting[0]:
            self._inspecting = key, self.now
        if not piece or not key or self.now < self._inspecting[1] + TIP_DELAY:
            return []
        notes, box = [], piece.box
        if opened := piece.look.opened:
            box = beside(box, opened.size, bounds)
            notes.append(Piece("", opened, box.centre))
        elif large and (style.text > 1 or not self.controls.keyboard):
            width, height = piece.look.size
            usable = [self.layout.pieces[other].at for other in self.controls.stops() if other != key]
            box = clear_of(usable, box, (width * scale, height * scale), bounds)
            notes.append(Piece("", piece.look, box.centre, scale=scale))
        if piece.tip:
            tip = Tip(piece.tip, grow=style.text)
            notes.append(Piece("", tip, beside(box, tip.size, bounds).centre))
        return notes

    def _let_go(self, key: str, at: Point) -> None:
        self.motion.drop(key, _carried(self.layout.pieces[key], at), self.now, GLIDE)


def backdrop(layout: Layout, port: Viewport) -> Stroke:
    """The felt, with the scenery painted into it."""

    def make() -> pygame.Surface:
        cloth = felt(layout.felt, port.pixels)
        for piece in layout.scenery:
            paint(cloth, _still(piece, port, _coat(piece)))
        return cloth

    return Stroke(sprites.cache.get((layout.felt, tuple(layout.scenery), port), make))


def rehearse(layout: Layout, port: Viewport) -> Iterator[object]:
    """Paint what a layout will need, a sprite at a time, so that no frame has to wait for it."""
    pieces = layout.pieces
    for piece in (*layout.scenery, *pieces.values()):
        yield _still(piece, port, _coat(piece))
    yield backdrop(layout, port)
    for key in _offered(layout):
        yield _still(pieces[key], port, Coat.OFFER)


def rehearse_handling(layout: Layout, port: Viewport) -> Iterator[object]:
    """The same for the halos and shadows that a drag on this layout may need."""
    targets = {target for targets in layout.drags.values() for target in targets}
    for key in sorted(targets & layout.pieces.keys()):
        for coat in (Coat.TARGET, Coat.FOCUS):
            yield _still(layout.pieces[key], port, coat)
    for key in layout.drags:
        yield _still(layout.pieces[key], port, Coat.TARGET)
        yield _in_hand(layout.pieces[key], (0, 0), port)


def _offered(layout: Layout) -> list[str]:
    """The pieces that need a halo to show that they can be used."""
    ball = layout.sling and layout.sling.ball
    return [
        key
        for key, piece in layout.pieces.items()
        if key == ball or key in layout.drags or (key in layout.clicks and not piece.look.control)
    ]


def _carried(piece: Piece, at: Point) -> Pose:
    return Pose(at, piece.angle + CARRIED_TILT, piece.scale * CARRIED_ZOOM)


def _in_hand(piece: Piece, at: Point, port: Viewport) -> list[Stroke]:
    shadow, itself = (Frame(piece, piece.look, _carried(piece, spot)) for spot in (shifted(at, 7, 14), at))
    return [_stroke(shadow, port, Coat.LIFTED), _stroke(itself, port)]


def _coat(piece: Piece) -> Coat:
    return Coat.DIM if piece.dim else Coat.PLAIN


def _still(piece: Piece, port: Viewport, coat: Coat = Coat.PLAIN) -> Stroke:
    return _stroke(Frame(piece, piece.look, Pose.of(piece)), port, coat)


def _stroke(frame: Frame, port: Viewport, coat: Coat = Coat.PLAIN) -> Stroke:
    piece, look, pose, squeeze = frame
    # A small turn is not worth a new sprite in every frame.
    angle = piece.angle if abs(pose.angle - piece.angle) < 2.5 else pose.angle
    passing = (angle, pose.scale) != (piece.angle, piece.scale)
    image = sprite(look, port.scale * piece.scale, coat, angle, pose.scale / piece.scale, passing)
    if squeeze < 1:
        image = pygame.transform.scale(image, (max(1, int(image.get_width() * squeeze)), image.get_height()))
    (x, y), (width, height) = port.to_pixels(pose.at), image.get_size()
    opacity = pose.opacity if width * height < VAST else pose.opacity > 0.5
    return Stroke(image, floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), round(255 * opacity))
