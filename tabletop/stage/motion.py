"""Animation, worked out from the difference between one layout and the next.

No piece has a lasting identity, so none can betray a hidden card. Pieces are paired by zone, look and family.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from math import cos, dist, pi, sin
from typing import NamedTuple

from tabletop.table.geometry import Point, between, shifted
from tabletop.table.layout import Layout, Piece
from tabletop.table.pen import Change, Layer, Look

TUMBLE_TIME, TUMBLES = 0.6, 7  # seconds, and the faces that show on the way
STAGGER, MOST_STAGGER = 0.06, 0.36


class Pose(NamedTuple):
    at: Point
    angle: float
    scale: float
    opacity: float = 1

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(piece.at, piece.angle, piece.scale)


class Frame(NamedTuple):
    """One thing to draw. `squeeze` is its width while it flips."""

    piece: Piece
    shown: Piece  # the piece itself, or what it looks like for the moment
    pose: Pose
    squeeze: float = 1

    @property
    def look(self) -> Look:
        return self.shown.look


@dataclass
class _Actor:
    piece: Piece
    source: Pose
    goal: Pose
    start: float = 0
    duration: float = 0
    was: Piece | None = None
    flying: bool = False
    tumbling: bool = False
    via: tuple[Point, ...] = ()

    @property
    def end(self) -> float:
        return self.start + self.duration

    def part(self, now: float) -> float:
        return (
            1.0 if now >= self.end else max(0.0, (now - self.start) / self.duration) if self.duration else 0.0
        )

    def pose(self, now: float) -> Pose:
        part = self.part(now)
        if part == 1:
            return self.goal
        eased, old, new = 1 - (1 - part) ** 3, self.source, self.goal
        turn = (new.angle - old.angle + 179) % 360 - 179
        return Pose(
            _along(self.via, part) if self.via else between(old.at, new.at, eased),
            old.angle + turn * eased,
            old.scale + (new.scale - old.scale) * eased,
            old.opacity + (new.opacity - old.opacity) * (eased if new.opacity else part * part),
        )

    def __post_init__(self) -> None:
        self.at_rest = Frame(self.piece, self.piece, self.goal)

    def halted(self) -> "_Actor":
        """The same piece, at its goal."""
        actor = _Actor(self.piece, self.goal, self.goal)
        actor.at_rest = self.at_rest
        return actor

    def frames(self, now: float) -> Iterator[Frame]:
        """While it is still on its way."""
        piece, part, pose = self.piece, self.part(now), self.pose(now)
        look = piece.look
        if self.tumbling:
            left, beat = 1 - part, int(piece.at[0])
            hop = shifted(pose.at, 0, -26 * left * abs(sin(3 * pi * part)))
            spun = pose._replace(
                at=hop, angle=pose.angle + round(left * left * (30 if beat % 2 else -30)) * 15
            )
            yield Frame(
                piece, replace(piece, look=tumbles(piece)[int(part * 9)]) if part < 0.7 else piece, spun
            )
        elif self.was is None or look.change is Change.SWAP:
            yield Frame(piece, piece, pose)
        elif look.change is Change.FLIP:
            raised = pose._replace(scale=pose.scale * (1 + 0.1 * sin(pi * part)))
            yield Frame(piece, self.was if part < 0.5 else piece, raised, abs(cos(pi * part)))
        else:
            yield Frame(piece, self.was, pose._replace(opacity=pose.opacity * min(1, 2 - 2 * part)))
            yield Frame(piece, piece, pose._replace(opacity=pose.opacity * part))


class Motion:
    """Where every piece is at any moment."""

    def __init__(self) -> None:
        self._actors: dict[str, _Actor] = {}
        self._leaving: list[_Actor] = []
        self._sounds: list[tuple[float, str]] = []  # of pieces on their ways, each with its time
        self.tempo = 1.0  # multiplies every duration
        self.until = 0.0  # when all will be at rest

    def show(self, layout: Layout, now: float, duration: float, handled: str = "") -> list[str]:
        """Set off toward a layout, and return the sounds. `handled` is the piece that a player moved."""
        before = {key: actor.piece for key, actor in self._actors.items()}
        pairs = pair(before, layout.pieces, handled) if duration else {}
        old, self._actors = self._actors, {}
        self._leaving = [actor for actor in self._leaving if duration and actor.end > now]
        started: list[_Actor] = []
        fading: list[_Actor] = []
        for key, piece in layout.pieces.items():
            last = old.pop(pairs[key]) if key in pairs else None
            if last and last.piece is piece:
                self._actors[key] = last
                continue
            goal = Pose.of(piece)
            if not duration:
                same = old.get(key)
                actor = same.halted() if same and same.piece is piece else _Actor(piece, goal, goal)
            elif last and last.goal == goal and (last.piece.look == piece.look or _swaps(piece)):
                actor, last.piece, last.at_rest = last, piece, Frame(piece, piece, goal)
            else:
                actor = (
                    _moving(last, piece, now)
                    if last
                    else _arriving(piece, _home(piece, layout.pieces, before))
                )
                actor.start, actor.duration = now, max(duration, TUMBLE_TIME * actor.tumbling)
                if piece.way and (not last or last.goal.at != goal.at or last.piece.way != piece.way):
                    actor.via, actor.duration = (*piece.way.points, piece.at), piece.way.seconds
                    actor.source = actor.source if last else goal
                    self._sounds += [(now + after * self.tempo, name) for after, name in piece.way.sounds]
                started.append(actor)
            self._actors[key] = actor
        for last in old.values() if duration else ():
            home, here = _home(last.piece, layout.pieces, before), last.pose(now)
            goal = (
                Pose(home.at, home.angle, min(here.scale, home.scale), 0)
                if home
                else here._replace(opacity=0)
            )
            time = duration if home else min(duration, 0.12)
            self._leaving.append(_Actor(last.piece, here, goal, now, time, flying=bool(home)))
            (started if home else fading).append(self._leaving[-1])
        for actor in started + fading:
            actor.duration *= self.tempo
        travellers = [actor for actor in started if actor.flying]
        for number, actor in enumerate(travellers):
            actor.start += number * min(STAGGER, MOST_STAGGER / len(travellers)) * self.tempo
        self.until = max((actor.end for actor in [*self._actors.values(), *self._leaving]), default=now)
        noisy = (actor for actor in started if actor.flying or actor.was or actor.tumbling or _far(actor))
        return sorted({actor.piece.look.sound for actor in noisy} - {""})

    def drop(self, key: str, pose: Pose, now: float, duration: float) -> None:
        """A piece was let go here. It springs back, unless the next layout has other ideas."""
        piece, duration = self._actors[key].piece, duration * self.tempo
        self._actors[key] = _Actor(piece, pose, Pose.of(piece), now, duration, flying=True)
        self.until = max(self.until, now + duration)

    def finish(self) -> None:
        """Bring everything to rest at once."""
        self._actors = {key: actor.halted() for key, actor in self._actors.items()}
        self._leaving, self._sounds, self.until = [], [], 0.0

    def heard(self, now: float) -> set[str]:
        """The sounds that have fallen due."""
        due = {name for time, name in self._sounds if time <= now}
        self._sounds = [(time, name) for time, name in self._sounds if time > now]
        return due

    def frames(self, now: float) -> Iterator[Frame]:
        """What to draw, from the bottom up."""

        def level(actor: _Actor) -> int:
            in_air = actor.flying and actor.start <= now < actor.end
            return max(actor.piece.level, Layer.FLYING) if in_air else actor.piece.level

        leaving = [actor for actor in self._leaving if actor.end > now]
        for actor in sorted([*self._actors.values(), *leaving], key=level):
            if now >= actor.end:
                yield actor.at_rest
            else:
                yield from actor.frames(now)


def pair(old: dict[str, Piece], new: dict[str, Piece], handled: str = "") -> dict[str, str]:
    """For each new piece that was there before, the key that it had."""
    pairs = {key: key for key, piece in new.items() if old.get(key) is piece and key != handled}
    # Of several alike, the one that a player handled is the last to be thought to have stayed.
    unpaired = {key: old[key] for key in sorted(old, key=lambda key: key == handled) if key not in pairs}

    def by(mark: Callable[[Piece], Hashable], skip: str = "") -> None:
        if not unpaired or len(pairs) == len(new):
            return
        waiting: dict[Hashable, list[str]] = {}
        for key, piece in unpaired.items():
            if key != skip and (found := mark(piece)):
                waiting.setdefault(found, []).append(key)
        for key, piece in new.items():
            if key not in pairs and (keys := waiting.get(mark(piece))):
                pairs[key] = keys.pop(0)
                del unpaired[pairs[key]]

    def loose(piece: Piece) -> str:
        return "" if piece.stock else piece.look.family

    by(lambda piece: not loose(piece) and piece.key)
    by(lambda piece: (piece.zone, piece.look, piece.at), skip=handled)
    by(lambda piece: (piece.zone, piece.look))
    by(lambda piece: loose(piece) and piece.look)
    by(lambda piece: (piece.zone, piece.at), skip=handled)
    by(lambda piece: (piece.zone, loose(piece)))
    by(loose)
    return pairs


def tumbles(piece: Piece) -> list[Look]:
    """The faces that a piece shows as it rolls."""
    return [piece.look.tumbling(int(piece.at[0]) + turn) for turn in range(TUMBLES)]


def _along(points: tuple[Point, ...], part: float) -> Point:
    leg, further = divmod(part * (len(points) - 1), 1)
    return between(points[int(leg)], points[int(leg) + 1], further)


def _swaps(piece: Piece) -> bool:
    return piece.look.change is Change.SWAP and not piece.rolled


def _far(actor: _Actor) -> bool:
    return dist(actor.source.at, actor.goal.at) > 40


def _moving(last: _Actor, piece: Piece, now: float) -> _Actor:
    changed, travels = last.piece.look != piece.look, last.piece.zone != piece.zone
    was = last.piece if changed else None
    if last.was and not changed and last.part(now) < 0.5:  # caught early in a flip
        was = last.was
    tumbling = piece.rolled and (changed or travels or (last.tumbling and last.end > now))
    return _Actor(piece, last.pose(now), Pose.of(piece), was=was, flying=travels, tumbling=tumbling)


def _arriving(piece: Piece, home: Piece | None) -> _Actor:
    goal = Pose.of(piece)
    if home is None:
        source = goal._replace(opacity=0, scale=goal.scale * (0.7 if piece.look.layer is Layer.COVER else 1))
        return _Actor(piece, source, goal, tumbling=piece.rolled)
    source = Pose(home.at, home.angle, min(goal.scale, home.scale))
    turns = home.look.top != piece.look and home.look.family == piece.look.family
    was = replace(home, look=home.look.top) if turns else None
    return _Actor(piece, source, goal, was=was, flying=True, tumbling=piece.rolled)


def _home(piece: Piece, *layouts: dict[str, Piece]) -> Piece | None:
    """Where a piece comes from when it appears, and returns to when it goes."""
    for pieces in layouts:
        if piece.origin in pieces:
            return pieces[piece.origin]
    family = "" if piece.stock else piece.look.family
    stocks = [
        other for other in layouts[0].values() if other.stock and family and other.look.family == family
    ]
    return min(stocks, key=lambda stock: dist(stock.at, piece.at), default=None)
