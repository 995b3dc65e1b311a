"""The court on the table: the thrower, the bucket, what stands between them, and balls in the air."""

from collections.abc import Sequence
from itertools import pairwise

from tabletop.table import Sling, Table, Way
from tabletop.table.geometry import Box, Point, between, shifted
from tabletop.table.looks import Dot, Icon, Stamp, Tag
from tabletop.table.theme import CREAM, GREEN, MUTED, PLAY, fade, lighter

from .. import art
from ..rules import NEAR, VERBS, VOLLEY, WIND_WORDS, Attempt, Phase, View
from ..rules.flight import (
    BACK_WALL,
    BALL,
    CEILING,
    FINE,
    HAND_AT,
    POWERS,
    RIM,
    ROLL_BY,
    Court,
    Flight,
    Throw,
    fly,
)
from ..rules.shots import SHOTS

AREA = Box(0, PLAY.top, art.ORIGIN[0] + BACK_WALL, art.ORIGIN[1] - PLAY.top)
TICK = 1 / 52  # seconds
SLOWED, SLOW_TICKS = 4, 9  # a near thing is shown so many times as slowly, for so long on either side
TAIL = 7  # dots that follow a ball
AFTERMATH = 45  # ticks of a miss that are worth watching
_KNOCKS = {"rim": "clang", "side": "clang", "hand": "card"}


def spot(x: float, y: float) -> Point:
    return shifted(art.ORIGIN, x, -y)


def lay(table: Table, view: View) -> None:
    contest, court = view.contest, view.court
    airborne = view.phase in (Phase.FLIGHT, Phase.LANDED)
    current = contest.attempts[-1:] if contest.stage != VOLLEY or not airborne else contest.attempts
    seat = current[-1].seat if current else contest.throwers[0]
    _obstacles(table, view, court)
    _thrower(table, view, seat)
    if airborne:
        flights = [(attempt, fly(court, attempt.throw)) for attempt in current]
        ticks = _timing([flight for _, flight in flights], court)
        for attempt, flight in flights:
            _ball(table, view, attempt, flight, ticks)
    else:
        if contest.stage != VOLLEY and len(contest.attempts) > 1:
            _trace(table, contest.attempts[-2], fly(court, contest.attempts[-2].throw), 0.3)
        ball = table.put(
            _key(view, seat), art.Ball(table.colour(seat), table.shape(seat)), spot(0, court.height)
        )
        if table.moves and view.phase in (Phase.ANGLE, Phase.POWER):
            table.sling, table.focus = _sling(view, ball), ball
    _bucket(table, view, ticks if airborne else [0])
    if table.cue == "landed":
        _verdict(table, court, flights[-1][1])


def _key(view: View, seat: int) -> str:
    return f"ball {view.played} {view.contest.stage} {seat}"


def _obstacles(table: Table, view: View, court: Court) -> None:
    if court.ceiling < CEILING:
        table.put("beam", art.Timber((AREA.width, 18)), spot(AREA.x - art.ORIGIN[0], court.ceiling + 9))
    if court.bank:
        table.put("board", art.Timber((16, court.ceiling)), spot(court.wall + 8, court.ceiling / 2))
    if court.hand:
        table.put("arm", art.Arm(), spot(court.distance * HAND_AT // 100, art.Arm.size[1] / 2))
    table.put("windsock", art.Windsock(court.wind), spot(130, CEILING - 42))
    words = WIND_WORDS[max(-2, court.wind)].removeprefix("a ") if court.wind > -3 else "fierce headwind"
    arrow = "arrow_right_bold" if court.wind > 0 else "arrow_left_bold" if court.wind else ""
    table.put("wind", Tag(words.capitalize(), arrow, ink=MUTED), spot(-50, CEILING - 26))


def _thrower(table: Table, view: View, seat: int) -> None:
    contest, court = view.contest, view.court
    shot = SHOTS[contest.shot]
    stance = {"one-leg": "flamingo", "on-your-knees": "kneel"}.get(contest.condition, shot.stance)
    look = art.Thrower(
        (stance, shot.lean, shot.arm), court.height, table.colour(seat), table.shape(seat), court.hidden
    )
    table.put("thrower", look, spot(look.size[0] / 2 - look.GRIP, look.size[1] / 2))


def _bucket(table: Table, view: View, ticks: Sequence[float]) -> None:
    """It is put after the balls, so that one that goes in drops out of sight."""
    court, look = view.court, art.Bucket(view.court.mouth, view.court.rolling)
    places = [spot(court.bucket(int(tick)), look.size[1] / 2) for tick in ticks]
    way = Way(tuple(places[:-1]), len(ticks) * TICK) if court.rolling and view.phase is Phase.FLIGHT else None
    if court.marked:
        table.put("chalk", Icon("close_thick", 18, CREAM), spot(court.distance, -8))
    if court.rolling:
        table.put("rolls", Icon("chevron_triple_right", 18, CREAM), spot(court.distance + ROLL_BY, -8))
    table.put("bucket", look, places[-1], way=way)


def _sling(view: View, ball: str) -> Sling:
    court, contest = view.court, view.contest

    def first_third(angle: int, power: int) -> list[Point]:
        flight = fly(court, Throw(angle, power))
        end = next((tick for tick, knock in flight.knocks if knock != "ceiling"), len(flight.path))
        return [_at(flight, tick) for tick in range(2, end // 3 + 1, 2)]

    return Sling(
        ball,
        AREA,
        range(court.lowest, court.highest + 1),
        range(court.softest, POWERS[-1] + 1),
        VERBS[contest.stage == VOLLEY],
        turn=ball,
        sway=court.sway,
        meter=court.meter / 10,
        mirrored=court.mirrored,
        hides=("bucket", "rolls") if court.hidden else (),
        arc=first_third if view.assisted else None,
    )


def _at(flight: Flight, tick: float) -> Point:
    """Where the ball is. One that has gone in sinks to the bottom, and none leaves the table."""
    last = len(flight.path) - 1
    whole = min(int(tick), last)
    x, y = between(flight.path[whole], flight.path[min(whole + 1, last)], tick % 1)
    sinking = 7 * max(0, tick - last) if flight.landed else 0
    return spot(max(x / FINE, BALL + 2 - art.ORIGIN[0]), max(y / FINE - sinking, BALL + 8 * flight.landed))


def _timing(flights: Sequence[Flight], court: Court) -> list[float]:
    """The tick to show at each even moment. Time slows for a ball on the rim, or just past it."""
    ends, slow = [], set[int]()
    for flight in flights:
        rims = [tick for tick, knock in flight.knocks if knock == "rim"]
        level = [t for t, (a, b) in enumerate(pairwise(flight.path)) if a[1] >= (RIM + 20) * FINE > b[1]]
        near = [
            t for t in level if abs(flight.path[t][0] / FINE - court.bucket(t)) < NEAR and not flight.sunk
        ]
        for tick in (rims or near)[:1]:
            slow |= set(range(tick - SLOW_TICKS, tick + SLOW_TICKS))
        bounces = [tick for tick, knock in flight.knocks if knock == "table"][court.bounce :]
        over = min(len(flight.path), bounces[0] + AFTERMATH) if bounces else len(flight.path)
        ends.append(len(flight.path) + 8 if flight.landed else over)
    return [
        tick + part / SLOWED for tick in range(max(ends)) for part in range(SLOWED if tick in slow else 1)
    ]


def _ball(table: Table, view: View, attempt: Attempt, flight: Flight, ticks: Sequence[float]) -> None:
    seat, points = attempt.seat, [_at(flight, tick) for tick in ticks]
    look, seconds = art.Ball(table.colour(seat), table.shape(seat)), len(ticks) * TICK
    if view.phase is Phase.LANDED:
        _trace(table, attempt, flight, 0.7)
        table.put(
            _key(view, seat), look, points[-1] if flight.landed else (points[-1][0], spot(0, BALL + 1)[1])
        )
        return
    for lag in range(TAIL, 0, -1):
        late = tuple(points[:1] * lag + points[: -lag - 1])
        dot = Dot(BALL - lag, fade(lighter(table.colour(seat), 0.4), 0.6 - 0.06 * lag))
        table.put(f"tail {seat} {lag}", dot, points[-lag - 1], way=Way(late, seconds))
    knocks = [(tick, _KNOCKS.get(knock, "wood")) for tick, knock in flight.knocks]
    knocks += [(len(flight.path), "pop")] * flight.landed
    sounds = tuple((ticks.index(tick) * TICK, name) for tick, name in knocks if tick in ticks)
    table.put(_key(view, seat), look, points[-1], way=Way(tuple(points[:-1]), seconds, sounds))


def _trace(table: Table, attempt: Attempt, flight: Flight, strength: float) -> None:
    """The line that a ball took, for the next thrower to learn from."""
    bounces = [tick for tick, knock in flight.knocks if knock == "table"]
    dot = Dot(2.6, fade(lighter(table.colour(attempt.seat), 0.5), strength))
    for tick in range(3, bounces[1] if bounces[1:] else len(flight.path), 4):
        table.put(f"trace {attempt.seat} {tick}", dot, _at(flight, tick))


def _verdict(table: Table, court: Court, flight: Flight) -> None:
    missed = "FOUL!" if flight.foul else "SO CLOSE!" if flight.hit("rim") else "MISS"
    stamp = Stamp("IN!" if flight.knocks else "SWISH!", GREEN) if flight.sunk else Stamp(missed)
    table.put("verdict", stamp, spot(min(court.distance, BACK_WALL - 110), RIM + 90), -5)
    if flight.sunk:
        table.sound("chime")
