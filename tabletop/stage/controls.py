"""Pointer and keyboard: turning input into a layout's actions."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist, inf

from tabletop.stage.aiming import Aim
from tabletop.table.geometry import Point, shifted
from tabletop.table.layout import Action, Layout, Piece, Throw
from tabletop.table.theme import DOUBLE_CLICK

DRAG_START = 6  # a press that moves less is a click
STRAY = 30  # a piece dropped so near its own place was only put back
ECHO = 0.55  # seconds in which a second press, with nothing between, is taken for a slip and makes no move
MOST_INTENTS = 4
BROWSE = "i"
_PRESSES = ("return", "space")
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Listener:
    """Whom the controls report to."""

    act: Callable[[Action], None]
    refuse: Callable[[str, str], None]  # a piece's key, and why not
    let_go: Callable[[str, Point], None]  # a dragged piece's key, and where


class Controls:
    """A drag, two clicks and the keyboard all do the same: pick a piece up, and put it down."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self.layout = Layout()
        self.pointer: Point | None = None
        self.keyboard = False  # whether the keyboard was used last, and so the focus shows
        self.focus = ""
        self.browsing = False  # the focus goes to all that can be read about, and presses nothing
        self.held = ""  # picked up, and waiting for a place
        self.handled = ""  # the piece that the last action moved
        self.dragging = False
        self.aim: Aim | None = None
        self._beneath: tuple[Point | None, list[Piece]] = (
            None,
            [],
        )  # the pieces under the last point asked about
        self._pressed = ""
        self._press_at: Point = (0, 0)
        self._again = False  # the press is on the piece already held, so that a click puts it back
        self._last_move: tuple[Point, float] = ((0, 0), -inf)
        self._armed_at = -inf  # when the echo of the last press ends
        self._echo_at: Point = (0, 0)
        self._last_key = ""
        self.lingering = False  # the pointer is where it made a move, and so asks about nothing

    def show(self, layout: Layout) -> None:
        """A gesture under way goes on only if it still means the same."""
        old, self.layout, self._beneath = self.layout, layout, (None, [])
        if self.held and layout.drags.get(self.held) != old.drags.get(self.held):
            self.cancel()
        if layout.sling != old.sling:
            self.aim = Aim(layout.sling) if layout.sling else None
        was, now = old.clicks.get(self._pressed), layout.clicks.get(self._pressed)
        if not self.held and (now is None or (now != was and not callable(now))):
            self._pressed = ""
        stops = self.stops()
        fresh = layout.focus != old.focus or _moves(old) != _moves(layout)
        if self.focus not in stops or (fresh and not self.held and self.focus not in _moves(layout)):
            self.focus = layout.focus if layout.focus in stops else next(iter(stops), "")
        elif layout.focus != old.focus and layout.focus in stops:
            self.focus = layout.focus

    def stops(self) -> list[str]:
        """Where the focus can go, in the order that the pieces were put; last, what it only opens."""
        if self.browsing:
            pieces = self.layout.pieces.values()
            return [piece.key for piece in pieces if piece.tip or piece.look.enlarges or piece.look.opened]
        live = self.layout.drags[self.held] if self.held else self.layout.clicks.keys() | _moves(self.layout)
        summaries = (
            () if self.held else (key for key, piece in self.layout.pieces.items() if piece.look.opened)
        )
        return [key for key in self.layout.pieces if key in live and key not in self.layout.guarded] + [
            key for key in summaries if key not in live
        ]

    def browse(self, on: bool = True) -> None:
        """Start or stop looking round the table by keyboard."""
        self.cancel()
        self.browsing, self.keyboard = on, True
        if self.focus not in (stops := self.stops()):
            self.focus = next(iter(stops), "")

    def aimed(self) -> str:
        """The piece that a click or Enter would act on."""
        if self.keyboard:
            return self.focus
        if self.pointer is None:
            return ""
        return (self.held and self._target(self.pointer)) or (
            "" if self.dragging else self.pick(self.pointer)
        )

    def intents(self) -> list[Action]:
        """What the hand is nearest to doing."""
        aimed, layout = self.aimed(), self.layout
        if not self.held and aimed in layout.clicks:
            actions = [layout.clicks[aimed]]
        else:
            targets = layout.drags.get(self.held or aimed, {})
            actions = [targets[aimed]] if aimed in targets else list(targets.values())[:MOST_INTENTS]
        return [action for action in actions if not callable(action)]

    @property
    def idle(self) -> bool:
        """Whether the layout offers none of a game's gestures."""
        return not _moves(self.layout)

    def inspected(self, also: Callable[[Piece], bool]) -> Piece | None:
        """The piece to give a tip for, or to show large."""
        if self.keyboard:
            return self.layout.pieces.get(self.focus)
        if self.pointer is None or self.lingering or self.dragging or (self.aim and self.aim.grip):
            return None
        under = self._under(self.pointer)
        return next(
            (
                piece
                for piece in under
                if piece.tip or piece.look.enlarges or piece.look.opened or piece.look.solid or also(piece)
            ),
            None,
        )

    def carried_to(self) -> Point:
        """Where the centre of the dragged piece is."""
        (x, y), (from_x, from_y) = self.pointer or self._press_at, self._press_at
        return shifted(self.layout.pieces[self.held].at, x - from_x, y - from_y)

    def pick(self, point: Point) -> str:
        """The piece here that does or refuses something. A card hides a card, but not its mat."""
        layout, over = self.layout, set()
        for piece in self._under(point):
            key, family = piece.key, piece.look.family
            if family not in over and (
                key in layout.clicks or key in layout.drags or (key, "") in layout.refusals
            ):
                return key
            if family:
                over.add(family)
        return ""

    def target(self, source: str, point: Point) -> str:
        """The place here that a piece can go to, whatever lies on it."""
        return next((piece.key for piece in self._under(point) if piece.key in self.layout.drags[source]), "")

    def move(self, point: Point) -> None:
        if self.pointer and dist(point, self._echo_at) >= DRAG_START:
            self._armed_at = -inf
        self.pointer, self.keyboard, self.browsing = point, False, False
        self.lingering &= dist(point, self._last_move[0]) < DRAG_START
        if self.aim:
            self.aim.move(point)
        if self.held and self._pressed == self.held and dist(point, self._press_at) > DRAG_START:
            self.dragging = True

    def follow(self, other: "Controls", now: float) -> None:
        """Take over from another screen's controls. The click that led here must not act here too."""
        self.pointer, self.keyboard = other.pointer, other.keyboard
        if other.pointer and not other.keyboard:
            self._last_move = other.pointer, now
        self._last_key = other._last_key
        self.disarm(now)

    def disarm(self, now: float) -> None:
        """A press has changed the table, so that the same press again may land on something new."""
        self._armed_at, self._echo_at = now + ECHO, self.pointer or (0, 0)

    def echoes(self, point: Point, now: float) -> bool:
        """Whether a press is the second half of a double click whose first half made a move."""
        where, when = self._last_move
        return now - when < DOUBLE_CLICK and dist(point, where) < DRAG_START

    def press(self, point: Point, now: float) -> None:
        self.move(point)
        if self.dragging or self.echoes(point, now):
            return
        key = self.pick(point)
        if self.aim and not key and self.aim.sling.area.holds(point):
            self.aim.press(point, now)
        elif self.held and key != self.held and (target := self._target(point)):
            self._put_down(target, now)
        elif self.held and key not in self.layout.drags and self._refuse_place(point):
            return
        elif key in self.layout.clicks or key in self.layout.drags:
            again = key == self.held
            self.held = key if key in self.layout.drags else ""
            self._pressed, self._press_at, self._again = key, point, again
        else:
            self.held = ""
            if key:
                self._listener.refuse(key, self.layout.refusals[key, ""])

    def release(self, point: Point, now: float) -> None:
        self.move(point)
        pressed, self._pressed = self._pressed, ""
        if self.aim and self.aim.grip:
            self._let_fly(self.aim, now)
        elif self.dragging:
            target = self._target(point) or self._target(self.carried_to())
            if self._refused_place(point) and not self._target(point):
                target = ""
            self._stop_dragging()
            if target:
                self._put_down(target, now)
            else:
                home = self.layout.pieces[self.held].box.inset(-STRAY)
                if not self._refuse_place(point) and not home.holds(point):
                    self._listener.refuse(self.held, "It cannot go there. Lift it, and its places light up.")
                self.held = ""
        elif pressed in self.layout.clicks and self.pick(point) == pressed:
            self.held, self.focus = "", pressed
            self._act(self.layout.clicks[pressed], pressed, now)
        elif pressed and self._again:
            self.held = ""

    def key(self, name: str, now: float = 0) -> bool:
        """Act on a key, by its name. Returns whether it meant anything."""
        stops, hotkeys = self.stops(), self.layout.hotkeys
        if name not in (self._last_key, *_PRESSES):
            self._armed_at = -inf
        self._last_key = name
        if self.browsing and name in ("escape", BROWSE, *_PRESSES):
            self.browse(False)
        elif name == "escape" and self.held:
            self.focus = self.held
            self.cancel()
        elif self.aim and name == "escape" and (self.aim.grip or self.aim.active(now)):
            self.cancel()
        elif self.dragging or (self.aim and self.aim.grip):
            return False
        elif (
            self.aim
            and self.focus == self.aim.sling.ball
            and not self.browsing
            and name in (*_ARROWS, *_PRESSES)
        ):
            self.keyboard = True
            if not self.aim.key(name, now):
                self._let_fly(self.aim, now)
        elif name in ("tab", "shift+tab") and stops:
            step = (1 if name == "tab" else -1) if self.focus in stops else 0
            self.focus = stops[((stops.index(self.focus) if step else 0) + step) % len(stops)]
            self.keyboard = True
        elif name in _ARROWS and (near := self._neighbour(_ARROWS[name], stops)):
            self.focus, self.keyboard = near, True
        elif name in hotkeys:
            self._act(hotkeys[name], "", now, by_pointer=False)
        elif name in _PRESSES and self.focus in stops:
            self._activate(now)
        else:
            self.keyboard = self.keyboard or name in _ARROWS
            return False
        return True

    def cancel(self) -> None:
        """Put back whatever is held."""
        self._stop_dragging()
        self.held = self._pressed = ""
        if self.aim:
            self.aim.stop()

    def forget(self) -> None:
        """Drop all trace of the last person's hands."""
        self.cancel()
        self.pointer, self.keyboard, self.focus, self.handled = None, False, "", ""
        self._last_move, self.lingering = ((0, 0), -inf), False
        self.browsing = False

    def _let_fly(self, aim: Aim, now: float) -> None:
        throw = Throw(aim.sling.moves(*aim.throw(now))) if aim.active(now) else None
        aim.stop()
        if throw:
            self._act(throw, "", now)
        else:
            self._listener.refuse(aim.sling.ball, "Press, pull back as you would a sling, and let go.")

    def _activate(self, now: float) -> None:
        """While the focus is hidden, Enter presses a screen's main button, but only shows a game's."""
        layout, shown, self.keyboard = self.layout, self.keyboard, True
        if not shown and not self.held and layout.focus in self.stops():
            self.focus = layout.focus
        if not shown and (self.held or self.focus in _moves(layout)):
            return
        if self.held:
            self._put_down(self.focus, now, by_pointer=False)
        elif self.focus in layout.drags:
            self.held = self.focus
            self.focus = self.stops()[0]
        elif self.focus in layout.clicks:
            self._act(layout.clicks[self.focus], self.focus, now, by_pointer=False)

    def _put_down(self, target: str, now: float, by_pointer: bool = True) -> None:
        source, self.held = self.held, ""
        self._act(self.layout.drags[source][target], source, now, by_pointer)

    def _act(self, action: Action, key: str, now: float, by_pointer: bool = True) -> None:
        if isinstance(action, str) and now < self._armed_at:
            return
        if isinstance(action, str | Throw) and self.pointer:
            self._last_move, self.lingering = (self.pointer, now if by_pointer else -inf), True
        self.handled = key
        self.disarm(now)
        self._listener.act(action)

    def _stop_dragging(self) -> None:
        if self.dragging and self.held in self.layout.pieces:
            self._listener.let_go(self.held, self.carried_to())
        self.dragging = False

    def _under(self, point: Point) -> list[Piece]:
        if self._beneath[0] != point:
            found = [piece for piece in reversed(self.layout.stacked()) if piece.holds(point)]
            self._beneath = point, found
        return self._beneath[1]

    def _target(self, point: Point) -> str:
        return self.target(self.held, point)

    def _refused_place(self, point: Point) -> tuple[str, str] | None:
        for piece in self._under(point):
            for source in (self.held, ""):
                if why := self.layout.refusals.get((source, piece.key)):
                    return piece.key, why
        return None

    def _refuse_place(self, point: Point) -> bool:
        refused = self._refused_place(point)
        if refused:
            self._listener.refuse(*refused)
        return bool(refused)

    def _neighbour(self, way: Point, stops: list[str]) -> str:
        """The nearest stop in a direction, straight ahead counting as nearer."""
        if self.focus not in stops:
            return next(iter(stops), "")
        here, costs = self.layout.pieces[self.focus].at, {}
        for key in stops:
            x, y = shifted(self.layout.pieces[key].at, -here[0], -here[1])
            ahead, aside = x * way[0] + y * way[1], abs(x * way[1] + y * way[0])
            if ahead > 4 and ahead > aside * (1 if way[0] else 0.1):
                costs[key] = ahead + 2.5 * aside
        return min(costs, key=costs.__getitem__, default="")


def _moves(layout: Layout) -> set[str]:
    """The pieces whose gestures belong to the game, not to the menus round it."""
    thrown = {layout.sling.ball} if layout.sling else set()
    return (
        {key for key, action in layout.clicks.items() if not callable(action)} | layout.drags.keys() | thrown
    )
