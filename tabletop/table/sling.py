"""A throw in real time: pull back and let go, or aim with the arrows and press Space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tabletop.table.geometry import Box, Point, turned

DEAD_ZONE, FULL_PULL = 26, 290  # a shorter pull throws nothing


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
