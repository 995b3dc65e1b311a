"""A throw in real time: pull back and let go, or aim with the arrows and press Space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import atan2, degrees, hypot, sin, tau

from tabletop.table.geometry import Box, Point, shifted, turned

DEAD_ZONE, FULL_PULL = 26, 290  # a shorter pull throws nothing
SWAY_SECONDS = 1.9
REPEAT_AFTER, REPEATS_A_SECOND = 0.22, 36
PATIENCE = 20  # seconds with no input, after which a sway or a meter stops until the next
_KEYS = {"up": (1, 0), "down": (-1, 0), "right": (0, 1), "left": (0, -1)}


@dataclass(frozen=True)
class Sling:
    """A throw to the right, made as two moves: its angle in degrees, and then its power."""

    ball: str  # the key of the piece that is thrown
    area: Box  # where a pull may begin
    angles: range
    powers: range
    verbs: tuple[str, str]
    turn: object  # differs from one throw to the next
    sway: float = 0  # degrees either way
    meter: float = 0  # with this many sweeps a second, the power is timed and not pulled
    mirrored: bool = False
    hides: tuple[str, ...] = ()  # pieces that vanish once the aiming begins
    arc: Callable[[int, int], Sequence[Point]] | None = field(default=None, compare=False)  # drawn as a guide

    def moves(self, angle: int, power: int) -> tuple[str, str]:
        return f"{self.verbs[0]} {angle}", f"{self.verbs[1]} {power}"

    def pull(self, angle: float, power: float) -> Point:
        """How far the pointer must go back, from where it was pressed, for a throw."""
        part = (power - self.powers[0]) / (self.powers[-1] - self.powers[0])
        x, y = turned((-DEAD_ZONE - 1 - part * (FULL_PULL - DEAD_ZONE - 1), 0), -angle)
        return x, -y if self.mirrored else y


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
