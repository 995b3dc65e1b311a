"""A layout brought to life: drawn, animated, and answering to input."""

from collections.abc import Callable, Sequence
from math import inf, prod, sin

from tabletop.stage.aiming import sights
from tabletop.stage.canvas import Stroke
from tabletop.stage.controls import Controls, Listener
from tabletop.stage.motion import Frame, Motion
from tabletop.stage.notes import beside, enlargement, has_small_print
from tabletop.stage.orders import Viewer, orders
from tabletop.stage.painter import Painter, carried, offered
from tabletop.stage.sprites import Coat, Picture
from tabletop.store.scribe import scribe
from tabletop.table.geometry import Box, Point, Viewport, shifted
from tabletop.table.layout import Action, Layout, Piece
from tabletop.table.looks.widgets import Label, Tip
from tabletop.table.pen import Change, Layer, Look
from tabletop.table.studio import Rank
from tabletop.table.style import Dress, Style
from tabletop.table.theme import BAD, GLIDE, NOTICE_TIME, PROMPT_BAR, SHAKE_TIME, TIP_DELAY

DENSE = 2.2  # past this scale only stamps shake
VAST = 1_000_000  # when more pixels than this would fade at once, they come and go without fading
RISE = 9
ASIDE = "aside"  # the viewer of a stage that is no scene's own, such as the trays'

_Light = tuple[Coat | None, bool]  # a piece's halo, and whether it is raised
_UNLIT: _Light = None, False


class Stage:
    """A layout is drawn only once its pictures have come and the moves before it are on disk.

    Until then the last one stays live, if it offers no move. Otherwise the stage is not `ready`.
    """

    def __init__(self, act: Callable[[Action], None], sound: Callable[[str], None]) -> None:
        self.controls = Controls(Listener(act, self.refuse, self._let_go))
        self.motion = Motion()
        self.now, self.style = 0.0, Style()
        self.layout = self.controls.layout  # the latest; that of the controls is the one on show
        self.viewer: Viewer = ASIDE
        self.clothed = False  # its layout's felt is drawn under it
        self.waiting = False  # for the latest layout to be fit to draw
        self.sparing = False  # the last frame did without a halo or a note that has yet to come
        self._sound, self._sounds = sound, list[str]()
        self._blocked = False  # it is the layout on show that is waited for
        self._abrupt = False  # too much has been fading since the last layout
        self._coming: list[tuple[Layout, float]] = []  # with their durations
        self._unordered: list[Layout] = []
        self._awaited: list[Picture] = []
        self._strokes: list[Stroke] = []
        self._inspecting: tuple[str, float] = ("", 0)  # which piece, and since when
        self._refusal: tuple[str, Box, float] = ("", Box(0, 0, 0, 0), -inf)  # why, where, and until when
        self._shake_ends = -inf
        self._settled: dict[str, tuple[Frame, _Light, list[Stroke]]] = {}  # the last frame, by piece
        self._settled_for: object = None

    def show(self, layout: Layout, duration: float = GLIDE) -> None:
        """Go over to a layout in so many seconds."""
        old, self.layout = self.layout.pieces, layout
        for key, piece in layout.pieces.items():  # what has not changed stays the same object, and so settled
            if (was := old.get(key)) and was == piece:
                layout.pieces[key] = was
        self._coming.append((layout, duration))
        self.waiting = orders.studio is not None
        if self.waiting:
            self._unordered = [*self._unordered, layout] if duration else [layout]
        if not (self.waiting and duration and self.controls.idle):
            self.go_over()

    def go_over(self) -> None:
        """Leave the layout on show for the latest, whether or not that can be drawn yet."""
        coming, self._coming, self.motion.tempo = self._coming, [], self.style.tempo
        self._blocked = self.waiting
        for layout, duration in coming:
            old, handled, self.controls.handled = self.controls.layout, self.controls.handled, ""
            self._abrupt = False
            self.controls.show(layout)
            sounds = self.motion.show(layout, self.now, duration, handled)
            if duration:
                self._sounds += sounds + (layout.sounds if layout.sounds != old.sounds else [])
                if layout.shaking and not old.shaking and self.style.tempo:
                    self._shake_ends = self.now + SHAKE_TIME
        while self._sounds and not self.waiting:
            self._sound(self._sounds.pop(0))

    def ready(self, port: Viewport) -> bool:
        """Order what the latest layout lacks. Returns whether there is something fit to draw."""
        if self._unordered:
            self._order(self.painter(port, self.layout))
            if not self._blocked:  # laying out was work enough for this frame
                return True
        if self.waiting:
            while self._awaited and not orders.owes(self._awaited[-1], self.viewer):
                self._awaited.pop()
            if self.opening and len(self._awaited) > 1 and orders.owes(self._awaited[-2], self.viewer):
                orders.take_over(self._awaited[-1], self.viewer)  # the process works from the other end
            self.waiting = bool(self._awaited) or scribe.busy
            if not self.waiting:
                self.go_over()
        return not self._blocked

    @property
    def opening(self) -> bool:
        """Whether this is a whole scene with no frame drawn yet, so that the loop has nothing else to do."""
        return self.clothed and self._settled_for is None

    def _order(self, painter: Painter) -> None:
        """Of a layout that was passed through at once, only what fades, flips or leaves is ever drawn."""
        (*passed, layout), self._unordered = self._unordered, []
        drawn = self._settled if self._settled_for == (painter, 0) else {}
        pieces = [
            one for key, one in layout.pieces.items() if key not in drawn or drawn[key][0].piece is not one
        ]
        for key, piece in (item for one in passed for item in one.pieces.items()):
            now = layout.pieces.get(key)
            if now is not piece and (now is None or now.look.change is not Change.SWAP):
                pieces.append(piece)
        needs: list[Picture] = [painter.cloth(layout)] if self.clothed else []
        needs += painter.needs(pieces)
        rank = Rank.SOON if self.viewer == ASIDE else Rank.NOW
        self._awaited += [one for one in dict.fromkeys(needs) if not orders.place(one, self.viewer, rank)]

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
        """Drop all that the last viewer left behind: the pointer, the focus, a held piece, a note."""
        self.controls.forget()
        self._inspecting = "", 0
        self.forget_refusal()

    def unsettle(self) -> None:
        """Let go of the last frame's pictures."""
        self._settled, self._strokes = {}, []

    def forget_refusal(self) -> None:
        self._refusal = "", self._refusal[1], -inf

    def wake(self) -> float:
        """When the picture next changes by itself: now while anything moves, and infinity at rest."""
        aim = self.controls.aim
        if self.waiting and not (self._awaited or scribe.busy):
            return self.now
        if self.now < max(self.motion.until, self._shake_ends) or (aim and aim.moving(self.now)):
            return self.now
        key, since = self._inspecting
        times = [self._refusal[2], since + TIP_DELAY if key else inf]
        return min((time for time in times if time > self.now), default=inf)

    def painter(self, port: Viewport, layout: Layout | None = None) -> Painter:
        """For the layout on show, or for one to come."""
        colours = (layout or self.controls.layout).colours
        return Painter(port, Dress(self.style.back, colours, self.style.text), self.viewer)

    def strokes(self, port: Viewport, live: bool = True) -> list[Stroke]:
        """What lies on the felt. `live` is false for a stage that lies under another, and takes no input."""
        if not self.ready(port):
            return self._strokes
        controls, layout, aim, strokes = (
            self.controls,
            self.controls.layout,
            self.controls.aim,
            list[Stroke](),
        )
        aimed, shaking = controls.aimed() if live else "", self._shake_ends - self.now
        jolt = 9 * sin(self.now * 70) * shaking / SHAKE_TIME if shaking > 0 else 0
        painter = self.painter(port)
        mood = painter, jolt
        before = self._settled if mood == self._settled_for else {}
        self._settled_for, self._settled, self.sparing = mood, {}, False
        lights, pieces = self._lights(aimed) if live else {}, layout.pieces
        for frame in self.motion.frames(self.now):
            key = frame.piece.key
            if (key == controls.held and controls.dragging) or (aim and aim.begun and key in aim.sling.hides):
                continue
            light = lights[key] if key in lights and pieces.get(key) is frame.piece else _UNLIT
            known = before.get(key)
            worn = known[1][0] if known and known[0].piece is frame.piece else None
            if light[0] not in (None, worn) and not painter.has(frame.piece, light[0]):
                light, self.sparing = (worn, light[1]), True
            if known is None or known[0] is not frame or known[1] != light:
                known = frame, light, self._strokes_of(frame, painter, light, jolt)
            self._settled[key] = known
            strokes += known[2]
        self._abrupt |= (
            sum(prod(one.image.get_size()) for one in strokes if one.alpha < 255 and one.image) > VAST
        )
        if self._abrupt:
            strokes = [
                one._replace(alpha=255) if one.alpha < 255 else one for one in strokes if one.alpha > 127
            ]
        strokes += self._extras(painter, layout.previews.get((controls.held, aimed), ()))
        if aim:
            strokes += [painter.still(piece) for piece in sights(aim, pieces[aim.sling.ball].at, self.now)]
        if controls.dragging:
            strokes += painter.in_hand(pieces[controls.held], controls.carried_to())
        self._strokes = strokes + self._extras(painter, self._notes(port.bounds, aimed) if live else ())
        return self._strokes

    def _extras(self, painter: Painter, pieces: Sequence[Piece]) -> list[Stroke]:
        """Notes or previews, which show together once all have come."""
        if sum(map(painter.has, pieces)) == len(pieces):
            return [painter.still(piece) for piece in pieces]
        self.sparing = True
        return []

    def _strokes_of(self, frame: Frame, painter: Painter, light: _Light, jolt: float) -> list[Stroke]:
        piece, pose, (halo, raised) = frame.piece, frame.pose, light
        if raised or jolt:
            shaken = piece.level is Layer.COVER if painter.port.scale > DENSE else piece.level < Layer.BARS
            at = shifted(pose.at, jolt * shaken, -RISE * raised)
            frame = frame._replace(pose=pose._replace(at=at))
        coats = [halo, None] if halo and pose.opacity == 1 else [None]
        return [painter.stroke(frame, coat) for coat in coats if pose.opacity > 0]

    def _lights(self, aimed: str) -> dict[str, _Light]:
        controls, layout, held = self.controls, self.controls.layout, self.controls.held
        if held:
            halos = dict.fromkeys([held, *layout.drags[held]], Coat.TARGET)
        else:
            halos = dict.fromkeys(offered(layout), Coat.OFFER)
        if aimed and aimed in controls.stops():
            halos[aimed] = Coat.FOCUS if controls.keyboard or held else Coat.TARGET
        return {key: (halo, key == (held or aimed) and key in layout.drags) for key, halo in halos.items()}

    def _notes(self, bounds: Box, aimed: str) -> list[Piece]:
        """A refusal, or else the large picture and the tip of whatever is being looked at."""
        controls, layout, grow = self.controls, self.controls.layout, self.style.text
        if self.refusal:
            return self._placed([(Tip(self.refusal, BAD, grow=grow), 1)], self._refusal[1], bounds)
        action = layout.drags[controls.held].get(aimed) if controls.held else layout.clicks.get(aimed)
        piece = controls.inspected(has_small_print if grow > 1 else lambda _: False)
        move = action if isinstance(action, str) and not controls.lingering else ""
        piece = layout.pieces[aimed] if move and (controls.held or not piece) else piece
        scale = enlargement(piece, grow) if piece and not controls.held else 0
        key = piece.key if piece and (move or piece.tip or scale or piece.look.opened) else ""
        if key != self._inspecting[0]:
            self._inspecting = key, self.now
        if not piece or not key or (self.now < self._inspecting[1] + TIP_DELAY and not controls.browsing):
            return []
        notes: list[tuple[Look, float]] = []
        if piece.look.opened and not controls.dragging:
            notes.append((piece.look.opened, 1))
        elif scale and (grow > 1 or controls.browsing or not controls.keyboard):
            notes.append((piece.look, scale))
        if words := "\n".join(filter(None, [piece.tip, move and layout.foretell(move)])):
            notes.append((Tip(words, grow=grow), 1))
        return self._placed(notes, piece.box, bounds)

    def _placed(self, notes: list[tuple[Look, float]], subject: Box, bounds: Box) -> list[Piece]:
        """Each beside the last, and clear of the prompt and of what may be used next."""
        layout, held = self.controls.layout, self.controls.held
        room = Box(bounds.left, bounds.top, bounds.width, bounds.height - PROMPT_BAR).inset(6)
        goals = layout.drags.get(self._inspecting[0], {})
        keys = layout.drags[held] if held else {*layout.clicks, *layout.drags, *goals}
        usable, taken = [layout.pieces[key].box for key in keys], [subject]
        words = [piece.box for piece in layout.pieces.values() if isinstance(piece.look, Label)]
        for look, scale in notes:
            taken.append(beside(taken, (look.size[0] * scale, look.size[1] * scale), room, usable, words))
        return [
            Piece("", look, box.centre, scale=scale)
            for (look, scale), box in zip(notes, taken[1:], strict=True)
        ]

    def _let_go(self, key: str, at: Point) -> None:
        self.motion.drop(key, carried(self.controls.layout.pieces[key], at), self.now, GLIDE)
