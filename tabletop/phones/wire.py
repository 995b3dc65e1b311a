"""What a phone and the laptop say to each other. `page/wire.d.ts` says the same for the page."""

from typing import Annotated

from msgspec import Meta, Struct

_Short = Annotated[str, Meta(max_length=64)]
_Place = Annotated[float, Meta(ge=-10_000, le=10_000)]
Area = tuple[float, float, float, float]  # the left, top, width and height, in table units


class Hello(Struct, tag="hello"):
    """The first message on a socket. A phone that has been here before needs only its token."""

    code: _Short = ""
    token: _Short = ""


class Tap(Struct, tag="tap"):
    id: _Short
    text: Annotated[str, Meta(max_length=200)] = ""  # what was typed into the page's field


class Point(Struct, tag="point"):
    """A question about whatever lies at a place on the table."""

    x: _Place
    y: _Place


class Pull(Struct, tag="pull"):
    """A throw that is being lined up; or made, if it has the sling's id."""

    angle: Annotated[int, Meta(ge=-360, le=360)]
    power: Annotated[int, Meta(ge=0, le=10_000)]
    id: _Short = ""


Gesture = Tap | Point | Pull


class Choice(Struct, omit_defaults=True):
    """Words, a picture, or a piece of the table. With an id, it can be tapped."""

    id: str = ""
    text: str = ""
    note: str = ""
    tone: str = ""
    picture: int = 0
    size: tuple[float, float] | None = None
    piece: int | None = None  # its place among the board's pieces
    areas: list[Area] = []  # where on the board a tap means it
    chosen: bool = False
    dim: bool = False
    starts: bool = False  # a new row


class Laid(Struct, array_like=True):
    """A picture with its centre at a point, and so many units to each of its pixels."""

    picture: int
    x: float
    y: float
    grain: float
    angle: float
    dim: bool


class Sling(Struct):
    id: str
    ball: tuple[float, float]
    angles: tuple[int, int]
    powers: tuple[int, int]
    sway: float
    sway_seconds: float
    meter: float
    mirrored: bool
    arc: list[tuple[float, float]]  # of the last pull, where the game draws one


class Board(Struct, omit_defaults=True):
    area: Area
    pieces: list[Laid]
    focus: Area | None = None  # the part to bring into view
    lifted: Area | None = None
    sling: Sling | None = None


class Passage(Struct, omit_defaults=True):
    runs: list[tuple[str, bool]]  # words, and whether they are bold
    heading: bool = False
    bullet: str = ""
    pictures: list[Choice] = []


class Page(Struct, omit_defaults=True):
    """All that a phone shows. Each one replaces the last."""

    title: str
    line: str = ""
    felt: str = ""
    name: str = ""
    colour: str = ""
    progress: str = ""
    due: bool = False  # this seat is to act
    latest: str = ""  # what the seat has to answer
    aside: str = ""  # what a choice would do, what a thing is, or why not
    tabs: list[Choice] = []
    board: Board | None = None
    things: list[Choice] = []
    choices: list[Choice] = []
    field: Choice | None = None  # for typing a name
    notes: list[str] = []
    news: list[str] = []
    passages: list[Passage] = []
    foot: list[Choice] = []
    heard: str = ""  # the id of the last gesture, which then need not be sent again
    oldest: int = 0  # no picture with a lower number will be used again
