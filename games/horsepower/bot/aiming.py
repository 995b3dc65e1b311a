"""Aiming as a person does: see a line that would go in, and then miss it by a little."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..rules.flight import POWERS, Court, Throw, fly

STRIDE = 5  # degrees between the lines that are tried
SEARCH = 5  # powers tried on either side of the best guess


class Line(NamedTuple):
    angle: int
    power: float
    room: int  # how many powers in a row go in
    ticks: int


class Hand(NamedTuple):
    """The spread of a thrower's errors, in degrees and in steps of power."""

    angle: float
    power: float

    def hindered(self, court: Court) -> "Hand":
        unseen = (0.15 if court.marked else 0.55) * court.hidden
        angle = 1 + 0.2 * court.sway + 0.6 * court.mirrored
        return Hand(
            self.angle * angle, self.power * (1 + unseen + 0.13 * court.meter + 0.15 * court.mirrored)
        )


@lru_cache(maxsize=2048)
def lines(court: Court) -> tuple[Line, ...]:
    """For some angles, the widest run of powers that goes in."""
    found = [
        line for angle in range(court.lowest + 2, court.highest, STRIDE) if (line := _line(court, angle))
    ]
    if not found:  # nothing easy, so try everything
        every = range(court.lowest, court.highest + 1)
        found = [
            line for angle in every if (line := _run(court, angle, range(court.softest, POWERS[-1] + 1)))
        ]
    return tuple(found)


def safest(court: Court) -> Line:
    """The line with the most room, and whose neighbours need much the same power."""
    found = lines(court)

    def worth(line: Line) -> float:
        near = [abs(other.power - line.power) for other in found if abs(other.angle - line.angle) == STRIDE]
        return line.room / (1 + (sum(near) / len(near) if near else 10) / 7)

    return max(found, key=worth)


def quickest(court: Court) -> Line:
    """For a race: the fastest line that is not much tighter than the safest."""
    least = 0.7 * safest(court).room
    return min((line for line in lines(court) if line.room >= least), key=lambda line: line.ticks)


def thrown_angle(court: Court, line: Line | Throw, hand: Hand, rng: Random) -> int:
    return max(court.lowest, min(court.highest, round(rng.gauss(line.angle, hand.hindered(court).angle))))


def thrown_power(court: Court, line: Line | Throw, hand: Hand, rng: Random) -> int:
    """For the angle that was meant: nobody feels their own error until the ball has gone."""
    return max(court.softest, min(POWERS[-1], round(rng.gauss(line.power, hand.hindered(court).power))))


def _line(court: Court, angle: int) -> Line | None:
    goal = 2 * (court.wall - court.bucket(999)) - 20 if court.bank else 0
    soft, hard = court.softest, POWERS[-1]
    while hard - soft > 3:
        middle = (soft + hard) // 2
        soft, hard = (soft, middle) if fly(court, Throw(angle, middle)).over > goal else (middle, hard)
    return _run(court, angle, range(max(court.softest, soft - SEARCH), min(POWERS[-1], hard + SEARCH) + 1))


def _run(court: Court, angle: int, powers: range) -> Line | None:
    middle, room, run = 0.0, 0, 0
    for power in powers:
        run = run + 1 if fly(court, Throw(angle, power)).sunk else 0
        if run > room:
            middle, room = power - (run - 1) / 2, run
    return Line(angle, middle, room, len(fly(court, Throw(angle, round(middle))).path)) if room else None
