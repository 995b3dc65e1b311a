"""A seat's tray: what it would hide at a real table, with the choices that need it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, LEADING
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.layout import Action, Layout
from tabletop.table.looks import Label
from tabletop.table.pen import Layer, Look, Pen
from tabletop.table.table import Table
from tabletop.table.theme import CREAM, GOLD, INK, MUTED, PLAY, SMALL, SMALLEST, darker, fade

SIZE: Size = (340, 256)
TRAYS = tuple(Box(left, PLAY.bottom - SIZE[1] - 4, *SIZE) for left in (4, PLAY.right - SIZE[0] - 4))
MOST_CHOICES = 15  # as many plain keys as one hand reaches
MOST_IF_PUBLIC = 18  # with three more at a stretch, whose use shows that there are so many choices
_PAD, _TITLE, _CAP, _GAP = 12, 34, 20, 5
_APART = 8  # after a key that is beside its thing, so that it is not taken for the next one's
_POINTS = SMALLEST + 1
_LINE = _POINTS * LEADING


@dataclass(frozen=True)
class Frame(Look):
    seat: int
    title: str

    solid = True
    size = SIZE

    def paint(self, pen: Pen) -> None:
        colour = pen.colour(self.seat)
        pen.rect(pen.box, darker(colour, 0.68), 14, colour, 2.4)
        pen.paragraph(self.title, Box(_PAD, 5, SIZE[0] - 2 * _PAD, _TITLE - 6), SMALL + 1, CREAM, BOLD)


@dataclass(frozen=True)
class KeyCap(Look):
    """The key for a choice. A hint lights it."""

    label: str
    lit: bool = False

    size = (_CAP, _CAP)

    def paint(self, pen: Pen) -> None:
        pen.rect(pen.box, "#7fe9ff" if self.lit else GOLD, _CAP / 2 if self.lit else 5, fade(INK, 0.5), 1)
        pen.text(self.label, pen.box.centre, SMALL, INK, BOLD)


class Entry(NamedTuple):
    look: Look | None
    text: str
    action: Action | None  # None unless it may be chosen now
    dim: bool = False


class Tray:
    """What `lay_tray` is given. It lists the contents, and the tray finds room for them.

    From the top: the things that were `put`, in a grid; what was `offer`ed in words; and the notes.
    """

    def __init__(self, table: Table) -> None:
        self.me, self.moves, self.draft = table.me, table.moves, table.draft
        self.name, self.colour, self.colours = table.name, table.colour, table.colours
        self.columns = 0  # of the grid; by default, as many as make the things largest
        self.across = 0  # columns of offers; by default, as many as the longest allows
        self.instruction = ""
        self.hint = self.why = ""  # a hint takes the title's place, and its reason the notes'
        self.things, self.offers, self.notes = list[Entry](), list[Entry](), list[str]()
        self._table = table

    def prompt(self, text: str) -> None:
        """What the keys do, in about 30 letters. It follows the name: "lay a card"."""
        self.instruction = self._table.named(text)

    def put(self, look: Look, caption: str = "", action: Action | None = None) -> None:
        """A thing to see. It has a key while its action is allowed, and is dimmed while only others are."""
        live = action is not None and self._table.allows(action)
        self.things.append(
            Entry(look, self._table.named(caption), action if live else None, not live and bool(action))
        )

    def offer(self, text: str, action: Action, always: bool = False) -> None:
        """A choice in words, shown only while it is allowed; or `always`, for a draft that turns a page."""
        if always or self._table.allows(action):
            self.offers.append(Entry(None, self._table.named(text), action))

    def note(self, text: str) -> None:
        """Something else that only this seat knows."""
        self.notes.append(self._table.named(text))

    @property
    def actions(self) -> list[Action]:
        return [entry.action for entry in (*self.things, *self.offers) if entry.action is not None]

    def arrange(self, page: Layout, box: Box, keys: Sequence[str], lit: Action | None = None) -> None:
        """Put it all in a box of the one size. `keys` labels the `actions`, in order."""
        name = self.name(self.me)
        title = f"{name}: {self.instruction}" if self.actions and self.instruction else f"Only for {name}"
        page.put(f"tray {self.me}", Frame(self.me, self._table.named(self.hint) or title), box.centre)
        room = Box(box.left + _PAD, box.top + _TITLE, box.width - 2 * _PAD, box.height - _TITLE - _PAD)
        caps = (KeyCap(key, action == lit) for key, action in zip(keys, self.actions, strict=False))
        offers = list(self._flow(room.width))
        offered = max((place.bottom + _GAP for place in offers), default=0)
        said = [self.why] if self.why and offered < room.height / 2 else self.notes
        noted = sum(len(fonts.wrap(note, _POINTS, room.width - 4)) for note in said) * _LINE
        spare = room.height - offered - noted - bool(noted) * _GAP
        if self.things:
            self._grid(page, Box(room.left, room.top, room.width, spare), caps)
        top = room.top + (spare + _GAP if self.things else max(0, spare / 3))
        for entry, place in zip(self.offers, offers, strict=True):
            place = place.moved(room.left, top)
            self._put(page, next(caps), (place.left + _CAP / 2, place.y))
            words = Label(entry.text, _POINTS, CREAM, BOLD, (place.width - _CAP - 2, place.height), "left")
            self._put(page, words, (place.right - words.size[0] / 2, place.y))
        if said:
            notes = Label("\n".join(said), _POINTS, MUTED, box=(room.width, noted + 4))
            self._put(page, notes, (room.x, top + offered + noted / 2))

    def _flow(self, width: float) -> Iterator[Box]:
        """The offers in as many even columns as the longest allows. One that is too long takes more lines."""
        widest = max((fonts.width(entry.text, _POINTS, BOLD) for entry in self.offers), default=0) + _CAP + 16
        across, top = self.across or max(1, min(len(self.offers), int(width / widest))), 0.0
        for number, entry in enumerate(self.offers):
            lines = len(fonts.wrap(entry.text, _POINTS, width - _CAP - 6, BOLD))
            place = Box(number % across * width / across, top, width / across, max(_CAP, lines * _LINE + 2))
            top += (place.height + 3) * (number % across == across - 1)
            yield place

    def _grid(self, page: Layout, room: Box, caps: Iterator[KeyCap]) -> None:
        things = [(entry, entry.look) for entry in self.things if entry.look]
        width, height = (max(look.size[axis] for _, look in things) for axis in (0, 1))
        words = max(fonts.width(entry.text, _POINTS) for entry, _ in things)
        under = max(fonts.width(entry.text, _POINTS) + _CAP * bool(entry.action) for entry, _ in things)
        labelled = bool(words) or any(entry.action is not None for entry, _ in things)

        def fit(columns: int, beside: bool) -> tuple[float, int, bool]:
            cell = room.grid(columns, -(-len(things) // columns))[0].inset(2)
            if beside:
                apart = _APART * (columns > 1)
                scale = min((cell.width - max(_CAP, words + 4) - 3 - apart) / width, cell.height / height)
                return scale * (cell.height >= 2 * _CAP or not words), columns, beside
            scale = min(cell.width / width, (cell.height - labelled * (_CAP + 2)) / height)
            return scale * (cell.width >= under + 4), columns, beside

        choices = [self.columns] if self.columns else range(1, len(things) + 1)
        fits = (fit(columns, beside) for columns in choices for beside in {False, labelled})
        scale, columns, beside = max(fits, key=lambda fit: (min(1, fit[0]), fit[1], not fit[2]))
        scale = max(0.1, min(1, int(scale * 50) / 50))
        for (entry, look), cell in zip(things, room.grid(columns, -(-len(things) // columns)), strict=False):
            side = max(_CAP, words + 4) + 3
            at = (cell.x - side / 2, cell.y) if beside else (cell.x, cell.y - labelled * (_CAP + 2) / 2)
            self._put(page, look, at, scale, entry.dim and bool(self.actions))
            labels: list[Look] = [next(caps)] if entry.action is not None else []
            labels += [Label(entry.text, _POINTS, CREAM)] if entry.text else []
            along = -sum(label.size[beside] for label in labels) / 2
            for label in labels:
                middle, along = along + label.size[beside] / 2, along + label.size[beside]
                right, down = (width * scale + side) / 2 + 1, (height * scale + _CAP) / 2 + 2
                self._put(
                    page, label, (at[0] + right, at[1] + middle) if beside else (at[0] + middle, at[1] + down)
                )

    def _put(self, page: Layout, look: Look, at: Point, scale: float = 1, dim: bool = False) -> None:
        page.put(f"tray {self.me} {len(page.pieces)}", look, at, scale=scale, dim=dim, layer=Layer.TABLE)
