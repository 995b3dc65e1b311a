"""A ball's flight, in integer arithmetic and fixed ticks, so that a save replays alike on any machine.

Lengths are table units, with the hand at x = 0 and the table's top at y = 0. Inside a flight they are FINE
times finer.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

FINE = 1024
BALL = 10  # its radius
RIM, RIM_EDGE = 66, 3  # the bucket's height, and the radius of its lip
BACK_WALL, FRONT_WALL, CEILING, LOW_CEILING = 850, -150, 470, 290
BACKBOARD = 34  # how far behind the bucket a wall to bank off stands
HAND_AT, HAND_HEIGHT, HAND_WIDTH = 62, 200, 22  # a rival's hand: per cent of the way, and its size
ROLL_TICKS, ROLL_BY = 70, 64  # a rolling bucket
GRAVITY, SLOWEST, PER_POWER, PER_WOBBLE, PER_WIND = 307, 6600, 120, 45, 9
MOST_TICKS, MOST_BOUNCES = 260, 3
ANGLES, POWERS = range(5, 81), range(1, 101)
# The sine of each degree from 0 to 90, in 4096ths, by Bhaskara's rational approximation.
_SINES = tuple(4096 * 4 * d * (180 - d) // (40500 - d * (180 - d)) for d in range(91))


@dataclass(frozen=True, slots=True)
class Court:
    """All that bears on one throw. The last five fields hinder the thrower, and leave the flight alone."""

    distance: int = 0
    wind: int = 0
    height: int = 120
    mouth: int = 48  # half of the bucket's width
    lowest: int = ANGLES[0]
    highest: int = ANGLES[-1]
    softest: int = POWERS[0]
    lightness: int = 100  # per cent of the usual speed
    spin: int = 0  # 1 is topspin, which dips and kicks on; -1 is backspin, which floats and checks
    bounce: bool = False
    bank: bool = False
    swish: bool = False
    hand: bool = False
    ceiling: int = CEILING
    rolling: bool = False
    sway: int = 0  # degrees either way
    meter: int = 0  # sweeps of a power meter in ten seconds
    hidden: bool = False
    marked: bool = False  # a hidden bucket leaves a chalk mark
    mirrored: bool = False

    @property
    def wall(self) -> int:
        return self.distance + self.mouth + BACKBOARD + ROLL_BY * self.rolling if self.bank else BACK_WALL

    def bucket(self, tick: int) -> int:
        return self.distance + ROLL_BY * min(tick, ROLL_TICKS) // ROLL_TICKS * self.rolling


class Throw(NamedTuple):
    angle: int
    power: int
    wobble: int = 0


class Flight(NamedTuple):
    path: tuple[tuple[int, int], ...]  # a fine point for each tick
    knocks: tuple[tuple[int, str], ...]  # when it hit what: table, wall, ceiling, hand, rim or side
    landed: bool  # in the bucket, whether or not that counts
    foul: str
    over: int  # how far past the bucket's middle it came down, the way that it was flying

    @property
    def sunk(self) -> bool:
        return self.landed and not self.foul

    def hit(self, what: str) -> bool:
        return any(knock == what for _, knock in self.knocks)


@lru_cache(maxsize=256)
def fly(court: Court, throw: Throw) -> Flight:
    speed = (SLOWEST + PER_POWER * throw.power + PER_WOBBLE * throw.wobble) * court.lightness // 100
    x, y = 0, court.height * FINE
    vx, vy = speed * _SINES[90 - throw.angle] >> 12, speed * _SINES[throw.angle] >> 12
    fall, drift, grip = GRAVITY * (100 + 12 * court.spin) // 100, PER_WIND * court.wind, 90 + 8 * court.spin
    ball, rim, mouth, touch = BALL * FINE, RIM * FINE, court.mouth * FINE, (BALL + RIM_EDGE) * FINE
    wall, roof, hand = (
        court.wall * FINE - ball,
        court.ceiling * FINE - ball,
        court.distance * HAND_AT // 100 * FINE,
    )
    path, knocks = [(x, y)], list[tuple[int, str]]()
    bounces, banked, over, bucket = 0, False, None, court.distance * FINE
    for tick in range(1, MOST_TICKS):
        was_x, was_y = x, y
        vx, vy = vx + drift, vy - fall
        x, y = x + vx, y + vy
        if court.rolling:
            bucket = court.bucket(tick) * FINE
        if y < ball:
            y, vx, vy, bounces = 2 * ball - y, vx * grip // 100, -vy * 78 // 100, bounces + 1
            knocks.append((tick, "table"))
        elif y > roof:
            y, vy = 2 * roof - y, -vy * 60 // 100
            knocks.append((tick, "ceiling"))
        if x > wall:
            x, vx, banked = 2 * wall - x, -vx * 45 // 100, True
            knocks.append((tick, "wall"))
        if court.hand and y < HAND_HEIGHT * FINE and abs(x - hand) < HAND_WIDTH * FINE:
            x, vx = was_x, -vx * 30 // 100 if abs(was_x - hand) >= HAND_WIDTH * FINE else vx
            y, vy = (was_y, -vy // 2) if was_y >= HAND_HEIGHT * FINE else (y, vy)
            knocks.append((tick, "hand"))
        off = x - bucket
        if over is None and vy < 0 and y < rim + touch and bounces >= court.bounce:
            over = (2 * (wall - bucket) - off if banked else off) // FINE
        if y < rim + touch and abs(off) < mouth + touch:
            dx, dy = off - (mouth if off > 0 else -mouth), y - rim
            apart, closing = isqrt(dx * dx + dy * dy) or 1, vx * dx + vy * dy
            if apart < touch and closing < 0:
                kick = closing * 150 // (100 * apart)
                vx, vy = vx - kick * dx // apart, vy - kick * dy // apart
                x, y = x + dx * (touch - apart) // apart, y + dy * (touch - apart) // apart
                knocks.append((tick, "rim"))
            elif y < rim and abs(off) < mouth and (was_y >= rim or abs(was_x - bucket) < mouth):
                path.append((x, y))
                return Flight(tuple(path), tuple(knocks), True, _foul(court, knocks), over or 0)
            elif y < rim - touch and vx * off < 0:
                x, vx = was_x, -vx * 35 // 100
                knocks.append((tick, "side"))
        path.append((x, y))
        if bounces >= MOST_BOUNCES or x < FRONT_WALL * FINE:
            break
    return Flight(tuple(path), tuple(knocks), False, "", (x - bucket) // FINE if over is None else over)


def _foul(court: Court, knocks: list[tuple[int, str]]) -> str:
    hit = {knock for _, knock in knocks}
    if court.swish and "rim" in hit:
        return "it touched the rim"
    if court.bounce and "table" not in hit:
        return "it never bounced"
    return "it never touched the wall" if court.bank and "wall" not in hit else ""
