"""Two people's trays, side by side: opening and closing them, and the keys that are dealt in them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from random import SystemRandom

from tabletop.scenes.manager import Manager
from tabletop.stage import keyboard
from tabletop.stage.canvas import Stroke
from tabletop.stage.routes import Values, with_draft
from tabletop.stage.stage import Stage
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, Point
from tabletop.table.layout import Action, Draft, Layout
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.theme import CREAM, GOLD, INK, SMALL, SMALLEST, darker, fade
from tabletop.table.tray import TRAYS, Tray

OPENERS = ("q", "p")
POOLS = ("wertasdfgzxcv34", "yuiohjklbnm6789")  # every key is as likely for any choice, however few there are
STRETCHES = ("125", ";-/")  # dealt too, when there are more choices than that
TAP, LINGER = 0.3, 6.0  # seconds: a shorter press is a tap, and leaves the tray open for so long
GRACE = 1.0  # a key that comes this soon after its tray has closed means nothing else


@dataclass(frozen=True)
class Tab(Look):
    """A closed tray. It is lit while its owner has a secret choice to make."""

    seat: int
    name: str
    key: str
    due: bool

    control = True
    size = (216, 46)

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        pen.rect(pen.box, darker(colour, 0.2 if self.due else 0.68), 12, GOLD if self.due else colour, 2.2)
        pen.icon(pen.shape(self.seat), (21, 23), 17)
        pen.text(self.name, (38, 15), SMALL, CREAM, BOLD, "left", 132)
        does = f"Hold {self.key} to {'choose' if self.due else 'look'}"
        pen.text(does, (38, 32), SMALLEST + 1, fade(CREAM, 0.85), align="left")
        pen.rect(cap := Box(176, 9, 28, 28), GOLD if self.due else CREAM, 6)
        pen.text(self.key, cap.centre, SMALL + 2, INK, BOLD)


@dataclass
class _Corner:
    closes: float = -inf  # infinity while it is held open
    opened: float = -inf
    keys: list[str] = field(default_factory=list)
    draft: Values = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)


class Trays:
    """They lie on a stage of their own, so that nothing in them moves, sounds or lights up on the table.

    `fill` gives a side's tray for a draft, with the choice that a hint lights. `act` makes a choice.
    """

    def __init__(
        self,
        app: Manager,
        fill: Callable[[int, Values], tuple[Tray, Action | None]],
        act: Callable[[int, Action], None],
    ) -> None:
        self._app, self._fill, self._act = app, fill, act
        self.corners = _Corner(), _Corner()
        self.stage = Stage(lambda _: None, lambda _: None)
        self.labels = keyboard.labels()
        self._open: list[int] = []  # as last laid out
        self._pressed: int | None = None

    def is_open(self, side: int) -> bool:
        return self._app.now < self.corners[side].closes

    def box(self, side: int) -> Box:
        """In the window's own corner, whatever its shape."""
        bounds = self._app.viewport.bounds
        return TRAYS[side].moved(bounds.left * (-1 if side else 1), -bounds.top)

    def put_tab(self, page: Layout, side: int, seat: int, name: str, due: bool, y: float) -> None:
        box, look = self.box(side), Tab(seat, name, self.labels[OPENERS[side]], due)
        x = box.right - look.size[0] / 2 - 4 if side else box.left + look.size[0] / 2 + 4
        page.put(f"tab {side}", look, (x, y), layer=Layer.BARS)

    def hold(self, side: int, down: bool) -> None:
        """The side's own key, or its tab, goes down or comes up."""
        corner, now = self.corners[side], self._app.now
        if down and self.is_open(side):
            corner.closes, corner.opened = inf, -inf  # to close when it is let go
        elif down:
            corner.closes, corner.opened, corner.draft = inf, now, {}
            self.labels = keyboard.labels()
            self._deal(side)
        elif corner.closes == inf:
            corner.closes = now + LINGER * (now - corner.opened < TAP)
        self.refresh()

    def press(self, page: Layout, point: Point) -> bool:
        """A tab does what its key does. Returns whether one was pressed."""
        tabs = (side for side in (0, 1) if (tab := page.pieces.get(f"tab {side}")) and tab.holds(point))
        self._pressed = next(tabs, None)
        if self._pressed is not None:
            self.hold(self._pressed, down=True)
        return self._pressed is not None

    def release(self) -> None:
        if self._pressed is not None:
            self.hold(self._pressed, down=False)
        self._pressed = None

    def key_at(self, place: str, down: bool) -> bool:
        if place in OPENERS:
            self.hold(OPENERS.index(place), down)
            return True
        side = next(
            (side for side, pool in enumerate(POOLS) if place and place in pool + STRETCHES[side]), None
        )
        if side is None or self._app.now > self.corners[side].closes + GRACE:
            return False
        corner = self.corners[side]
        action = dict(zip(corner.keys, corner.actions, strict=False)).get(place)
        if down and self.is_open(side) and action is not None:
            corner.draft = with_draft(corner.draft, action) if isinstance(action, Draft) else {}
            corner.opened = -inf  # a key that was held for a choice was no tap
            self._deal(side)
            self.linger(side)
            if not isinstance(action, Draft):
                self._act(side, action)
            self.refresh()
        return True

    def covers(self, point: Point) -> bool:
        return any(self.box(side).holds(point) for side in self._open)

    def linger(self, side: int) -> None:
        """Start a tapped tray's few seconds again."""
        if self.is_open(side) and self.corners[side].closes < inf:
            self.corners[side].closes = self._app.now + LINGER

    def close(self, *sides: int) -> None:
        for side in sides:
            self.corners[side].closes = min(self.corners[side].closes, self._app.now)
        self.refresh()

    def update(self) -> None:
        if not all(map(self.is_open, self._open)):
            self.refresh()

    def wake(self) -> float:
        return min((self.corners[side].closes for side in self._open), default=inf)

    def refresh(self) -> None:
        page, self._open = Layout(), [side for side in (0, 1) if self.is_open(side)]
        for side in self._open:
            corner = self.corners[side]
            tray, lit = self._fill(side, corner.draft)
            corner.actions, page.colours = tray.actions, tray.colours
            if len(corner.actions) > len(corner.keys):
                self._deal(side, STRETCHES[side])
            tray.arrange(page, self.box(side), [self.labels[key] for key in corner.keys], lit)
        self.stage.style = self._app.style
        self.stage.show(page, 0)

    def strokes(self) -> list[Stroke]:
        return self.stage.strokes(self._app.viewport, live=False)

    def _deal(self, side: int, more: str = "") -> None:
        self.corners[side].keys = SystemRandom().sample(POOLS[side] + more, len(POOLS[side] + more))
