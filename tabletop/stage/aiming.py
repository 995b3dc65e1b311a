"""Lining up a throw, and what shows meanwhile. No number does."""

from dataclasses import dataclass
from math import atan2, degrees, hypot, sin, tau

from tabletop.table.geometry import Point, Size, between, shifted, turned
from tabletop.table.layout import Piece
from tabletop.table.looks import Dot
from tabletop.table.pen import Look, Pen
from tabletop.table.sling import DEAD_ZONE, FULL_PULL, Sling
from tabletop.table.theme import CREAM, GOLD, INK, RED, fade, mix

SIGHT = 7  # dots in the line of aim
SWAY_SECONDS = 1.9
REPEAT_AFTER, REPEATS_A_SECOND = 0.22, 36
PATIENCE = 20  # seconds with no input, after which a sway or a meter stops until the next
_KEYS = {"up": (1, 0), "down": (-1, 0), "right": (0, 1), "left": (0, -1)}


class Aim:
    """The hand on a sling."""

    def __init__(self, sling: Sling) -> None:
        self.sling = sling
        self.begun = (
            False  # it stays so after a pull is given up, or a hidden bucket could be looked at again
        )
        self.grip: Point | None = None  # where the pointer was pressed
        self.pulled: Point = (0, 0)
        self._keyed = False
        self._angle = float(_within(45, sling.angles))
        self._power = float(_within(sum(sling.powers) / len(sling.powers), sling.powers))
        self._held: dict[str, float] = {}  # keys, each with the time up to which it has been counted
        self._since = self._touched = 0.0

    def active(self, now: float) -> bool:
        """Whether a throw is lined up, and letting go would make it."""
        if self.grip:
            return hypot(*self.pulled) > DEAD_ZONE
        return self._keyed and not ((self.sling.sway or self.sling.meter) and now > self._touched + PATIENCE)

    def moving(self, now: float) -> bool:
        return bool(self._held or ((self.sling.sway or self.sling.meter) and self.active(now)))

    def throw(self, now: float) -> tuple[int, int]:
        """The angle and the power at this moment."""
        self._repeat(now)
        sling, time = self.sling, now - self._since
        angle, power = self._angle + sling.sway * sin(tau * time / SWAY_SECONDS), self._power
        if sling.meter:
            sweep = 1 - abs(1 - 2 * (time * sling.meter % 1))
            power = sling.powers[0] + sweep * (sling.powers[-1] - sling.powers[0])
        return round(_within(angle, sling.angles)), round(power)

    def press(self, point: Point, now: float) -> None:
        self.stop()
        self.begun, self.grip, self._since = True, point, now

    def move(self, point: Point) -> None:
        if self.grip:
            sling, (x, y) = self.sling, shifted(point, -self.grip[0], -self.grip[1])
            part = (hypot(x, y) - DEAD_ZONE - 1) / (FULL_PULL - DEAD_ZONE - 1)
            self.pulled = x, y
            self._angle = _within(degrees(atan2(-y if sling.mirrored else y, -x)), sling.angles)
            self._power = _within(sling.powers[0] + part * (sling.powers[-1] - sling.powers[0]), sling.powers)

    def key(self, name: str, now: float) -> bool:
        """Take an arrow, or the first press of a key that will throw. Returns whether it was taken."""
        throws = name in ("space", "return")
        if self.grip or not (name in _KEYS or (throws and not self.active(now))):
            return False
        if not self.active(now):
            self._since = now
        self.begun, self._keyed, self._touched = True, True, now
        if not throws:
            self._nudge(name, 1)
            self._held[name] = now + REPEAT_AFTER
        return True

    def key_up(self, name: str, now: float) -> None:
        self._repeat(now)
        self._held.pop(name, None)

    def stop(self) -> None:
        self.grip, self.pulled, self._keyed, self._held = None, (0, 0), False, {}

    def _repeat(self, now: float) -> None:
        for name, counted in self._held.items():
            if steps := int(max(0, now - counted) * REPEATS_A_SECOND):
                self._nudge(name, steps)
                self._held[name], self._touched = counted + steps / REPEATS_A_SECOND, now

    def _nudge(self, name: str, steps: int) -> None:
        up, harder = _KEYS[name]
        self._angle = _within(
            self._angle + up * steps * (-1 if self.sling.mirrored else 1), self.sling.angles
        )
        self._power = _within(self._power + harder * steps, self.sling.powers)


def _within(value: float, limits: range) -> float:
    return max(limits[0], min(limits[-1], value))


@dataclass(frozen=True)
class Meter(Look):
    """An upright gauge of power, filled so many hundredths of the way."""

    filled: int

    @property
    def size(self) -> Size:
        return 22, 168

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, fade(INK, 0.75), 7)
        well = pen.box.inset(4)
        if height := well.height * self.filled / 100:
            level = well.inset(0, (well.height - height) / 2).moved(down=(well.height - height) / 2)
            pen.gradient(level, mix(GOLD, RED, self.filled / 100), GOLD, 3)
        for notch in range(1, 5):
            pen.line([well.at(0, notch / 5), well.at(1, notch / 5)], fade(CREAM, 0.5), 1)


def sights(aim: Aim, ball: Point, now: float) -> list[Piece]:
    """The band from the grip to the pointer, the line of aim, and the power."""
    sling, pieces = aim.sling, []
    if aim.grip:
        end = shifted(aim.grip, *aim.pulled)
        pieces += [
            Piece("", Dot(2.5, fade(CREAM, 0.6)), between(aim.grip, end, n / 12)) for n in range(1, 12)
        ]
        pieces += [Piece("", Dot(7, fade(CREAM, 0.25), CREAM), at) for at in (aim.grip, end)]
    if aim.active(now):
        angle, power = aim.throw(now)
        part = (power - sling.powers[0]) / (sling.powers[-1] - sling.powers[0])
        straight = (
            shifted(ball, *turned((14 + n * (9 + 15 * part), 0), -angle)) for n in range(1, SIGHT + 1)
        )
        pieces += [
            Piece("", Dot(4.5, GOLD, INK), at) for at in (sling.arc(angle, power) if sling.arc else straight)
        ]
        pieces.append(Piece("", Meter(round(100 * part)), (sling.area.left + 30, sling.area.y)))
    return pieces
