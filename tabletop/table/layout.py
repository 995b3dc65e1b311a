"""A layout: the things on the screen, and what each gesture on them does. It draws nothing."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict, Unpack

from tabletop.table.geometry import Box, Point, shifted, turned
from tabletop.table.pen import Layer, Look
from tabletop.table.sling import Sling
from tabletop.table.style import PLAIN_DRESS
from tabletop.table.theme import NIGHT, Colour
from tabletop.table.zones import Spot


@dataclass(frozen=True, slots=True)
class Way:
    """How a piece gets to its place: through these points, which are equal times apart, and not straight."""

    points: tuple[Point, ...]  # the first is where it sets out
    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # each so many seconds after it sets out


@dataclass(frozen=True, slots=True)
class Piece:
    """A look in a place. The fields after `at` are the `Traits`."""

    key: str
    look: Look
    at: Point
    angle: float = 0
    scale: float = 1
    zone: str = ""
    tip: str = ""
    dim: bool = False
    stock: bool = False
    origin: str = ""
    rolled: bool = False
    layer: Layer | None = None
    way: Way | None = None

    @property
    def box(self) -> Box:
        """The upright box that just holds it."""
        return self.placed(Box(0, 0, *self.look.size))

    def placed(self, part: Box) -> Box:
        """The upright box on the table that just holds a part of its look."""
        width, height = self.look.size
        corners = [part.at(across, down) for across in (0, 1) for down in (0, 1)]
        offsets = [turned(shifted(corner, -width / 2, -height / 2), self.angle) for corner in corners]
        xs, ys = ([self.at[axis] + offset[axis] * self.scale for offset in offsets] for axis in (0, 1))
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def holds(self, point: Point) -> bool:
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        if self.angle:
            x, y = turned((x, y), -self.angle)
        width, height = self.look.size
        return abs(x) <= width * self.scale / 2 and abs(y) <= height * self.scale / 2

    @property
    def level(self) -> Layer:
        return self.look.layer if self.layer is None else self.layer


class Traits(TypedDict, total=False):
    scale: float
    zone: (
        str  # pieces of one zone are interchangeable, as the cards of a hand are; by default each is its own
    )
    tip: str
    dim: bool
    stock: bool  # pieces of its family come from here when they appear, and return here when they go
    origin: str  # the key of the piece that this one comes from and returns to, in place of a stock
    rolled: bool  # it tumbles when it appears, arrives or changes
    layer: Layer
    way: Way | None  # followed when it appears or moves; the beat stays until it has arrived


@dataclass(frozen=True)
class Draft:
    """A gesture that makes no move yet, but sets values of the move being built. `None` removes one."""

    values: Mapping[str, int | str | None]


@dataclass(frozen=True)
class TakeBack:
    """A gesture that takes a move back, and may make another in its place."""

    move: str
    then: str | None = None


@dataclass(frozen=True)
class Throw:
    """What a sling does: the moves for an angle and a power."""

    moves: tuple[str, str]


Action = str | Draft | TakeBack | Throw | Callable[[], object]  # a string is a move


def unfolded(action: str | TakeBack | Throw, legal: Container[str]) -> tuple[str | None, Sequence[str]]:
    """The move that an action takes back, if any, and those that it makes. A throw may be half made."""
    if isinstance(action, TakeBack):
        return action.move, [action.then] if action.then else []
    if isinstance(action, Throw):
        return None, action.moves if action.moves[0] in legal else action.moves[1:]
    return None, [action]


@dataclass
class Layout:
    felt: Colour = NIGHT
    scenery: list[Piece] = field(default_factory=list)
    pieces: dict[str, Piece] = field(default_factory=dict)
    clicks: dict[str, Action] = field(default_factory=dict)
    drags: dict[str, dict[str, Action]] = field(default_factory=dict)
    refusals: dict[tuple[str, str], str] = field(
        default_factory=dict
    )  # by source and target; "" is any or none
    previews: dict[tuple[str, str], list[Piece]] = field(default_factory=dict)  # by source and target
    hotkeys: dict[str, Action] = field(default_factory=dict)  # by pygame's name, or "wheel up", "ctrl+z"
    focus: str = ""  # where the keyboard starts; by default, on the first gesture
    guarded: set[str] = field(default_factory=set)  # clicks that the focus never reaches, nor Enter or Space
    foretell: Callable[[str], str] = field(default=lambda _: "", compare=False)  # a tip for a move
    sounds: list[str] = field(default_factory=list)
    shaking: bool = False
    sling: Sling | None = None
    colours: tuple[int, ...] = PLAIN_DRESS.colours

    def put(self, key: str, look: Look, at: Point, angle: float = 0, **traits: Unpack[Traits]) -> str:
        """Put a piece with its centre at a point, above those put before. Returns its key."""
        if key in self.pieces:
            raise KeyError(f"two pieces have the key {key!r}")
        traits.setdefault("zone", key)
        self.pieces[key] = Piece(key, look, at, angle, **traits)
        return key

    def spread(
        self, name: str, looks: Iterable[Look], spots: Iterable[Spot], **traits: Unpack[Traits]
    ) -> list[str]:
        """Put the pieces of a zone, one on each spot. Returns their keys, in order."""
        traits.setdefault("zone", name)
        placed = enumerate(zip(looks, spots, strict=False))
        return [self.put(f"{name}:{n}", look, spot.at, spot.angle, **traits) for n, (look, spot) in placed]

    def scene(self, look: Look, at: Point, angle: float = 0, scale: float = 1) -> None:
        """Paint something into the felt. It costs nothing in a frame, and must seldom change."""
        self.scenery.append(Piece("", look, at, angle, scale))

    def allows(self, action: Action) -> bool:
        return True

    def click(self, key: str, action: Action, hotkey: str = "") -> None:
        self.clicks[key] = action
        if hotkey:
            self.hotkeys[hotkey] = action

    def drag(self, source: str, target: str, action: Action) -> None:
        """Also made by clicking one and then the other, and by keyboard."""
        self.drags.setdefault(source, {})[target] = action

    def refuse(self, source: str, why: str, target: str = "") -> None:
        """Say why a piece cannot be used, or cannot go to a target. A source of "" is any piece."""
        self.refusals[source, target] = why

    def preview(self, source: str, target: str, look: Look, at: Point, angle: float = 0) -> None:
        """Show something while a lifted piece is aimed at a target; or, with no source, the empty hand."""
        self.previews.setdefault((source, target), []).append(Piece("", look, at, angle))

    @property
    def journey(self) -> float:
        """How long the slowest piece that has a way takes over it."""
        return max((piece.way.seconds for piece in self.pieces.values() if piece.way), default=0)

    def stacked(self) -> list[Piece]:
        """The pieces from the bottom up."""
        return sorted(self.pieces.values(), key=lambda piece: piece.level)
