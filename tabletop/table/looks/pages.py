"""Longer text, set in columns: rules, logs and recaps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from urllib.parse import unquote

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TEXT, TITLE, Font
from tabletop.table.geometry import Box, Point, Size
from tabletop.table.kits import Entry
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BODY, CREAM, GOLD, MUTED, SMALL, Colour, fade

_LEADING = 1.42
_INDENT = 22
THUMB, FIGURE = (96, 68), (110, 104)  # the room for a look beside its entry, and in a row of them


@dataclass(frozen=True)
class Picture(Look):
    """A game's look, made to fit a room. Under the pointer or the focus it is shown whole."""

    look: Look
    room: Size
    opens: bool = True

    @property
    def _scale(self) -> float:
        return min(1.4, *(room / (side + 6) for room, side in zip(self.room, self.look.size, strict=True)))

    @property
    def size(self) -> Size:
        return self.room

    @property
    def opened(self) -> Look | None:
        return Picture(self.look, (260, 260), False) if self.opens and self._scale < 1 else None

    def paint(self, pen: Pen) -> None:
        pen.stamp(self.look, pen.box.centre, self._scale)


@dataclass(frozen=True)
class Figure(Look):
    """A picture with its name beneath."""

    entry: Entry

    size: Size = FIGURE[0], FIGURE[1] + 34

    @property
    def opened(self) -> Look | None:
        return Picture(self.entry.look, FIGURE).opened

    def paint(self, pen: Pen) -> None:
        pen.stamp(Picture(self.entry.look, FIGURE), (pen.box.x, FIGURE[1] / 2))
        pen.paragraph(self.entry.name, Box(0, FIGURE[1] + 3, FIGURE[0], 30), SMALL - 1, MUTED, down=0)


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph or an item of a list: runs of text, each in its font."""

    runs: tuple[tuple[str, Font], ...]
    points: float = BODY
    colour: Colour = CREAM
    bullet: str = ""
    before: float = 8
    heading: bool = False
    pictures: tuple[Look, ...] = ()  # at its left
    verbs: frozenset[str] = frozenset()  # of the moves that a heading is about

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @property
    def tall(self) -> float:
        return max((look.size[1] for look in self.pictures), default=0)

    @property
    def margin(self) -> float:
        pictured = sum(look.size[0] + 10 for look in self.pictures)
        return pictured or (_INDENT * self.points / BODY if self.bullet else 0.0)


@dataclass(frozen=True)
class Run:
    text: str
    x: float
    y: float
    points: float
    font: Font
    colour: Colour


@dataclass(frozen=True)
class Column(Look):
    size: Size
    runs: tuple[Run, ...]
    placed: tuple[tuple[Block, float], ...] = field(default=(), compare=False)  # each with its top

    def pictures(self) -> Iterator[tuple[Look, Point]]:
        """They are not painted with the text, so that each can be pointed at."""
        for block, top in self.placed:
            left = 0.0
            for look in block.pictures:
                yield look, (left + look.size[0] / 2, top + look.size[1] / 2)
                left += look.size[0] + 10

    @property
    def used(self) -> float:
        """How far down the text goes."""
        return max((run.y + run.points * _LEADING / 2 for run in self.runs), default=0)

    def paint(self, pen: Pen) -> None:
        for run in self.runs:
            pen.text(run.text, (run.x, run.y), run.points, run.colour, run.font, "left")


def sentences(texts: Iterable[str], points: float = BODY, colour: Colour = CREAM) -> tuple[Block, ...]:
    """Plain text, a block for each; nothing in it is read as markup."""
    return tuple(Block(((text, TEXT),), points, colour, before=points * 0.3) for text in texts)


@lru_cache(maxsize=8)
def markdown(source: str, grow: float = 1, glossary: tuple[Entry, ...] = ()) -> tuple[Block, ...]:
    """Headings, paragraphs, lists, bold, and rows of a glossary's pictures. The title is left out."""
    from markdown_it import MarkdownIt  # only the rules page needs it

    blocks, bullet, tag = [], "", ""
    for token in MarkdownIt().parse(source):
        if token.type == "list_item_open":
            bullet = f"{token.info}." if token.info else "•"
        elif token.type in ("heading_open", "paragraph_open"):
            tag = token.tag
        elif token.children and token.children[0].type == "image":
            names = [unquote(str(child.attrs["src"])) for child in token.children if child.type == "image"]
            entries = {entry.name: entry for entry in glossary}
            blocks += [Block((), pictures=tuple(Figure(entries[name]) for name in names))] if entries else []
        elif token.type == "inline" and tag == "p":
            runs, font = [], TEXT
            for child in token.children or ():
                font = {"strong_open": BOLD, "strong_close": TEXT}.get(child.type, font)
                runs.append((" " if child.type == "softbreak" else child.content, font))
            blocks.append(Block(tuple(runs), BODY * grow, fade(CREAM, 0.88), bullet, 5 if bullet else 8))
            bullet = ""
        elif token.type == "inline" and tag != "h1":
            title, _, verbs = token.content.removesuffix("-->").partition("<!--")
            blocks.append(replace(heading(title.strip(), grow), verbs=frozenset(verbs.split())))
    return tuple(blocks)


def heading(text: str, grow: float = 1, points: float = 21) -> Block:
    return Block(((text, TITLE),), points * grow, GOLD, before=points * 0.75, heading=True)


def entries(glossary: Iterable[Entry], grow: float = 1) -> Iterator[Block]:
    """Each with its picture, under the heading of its kind."""
    kind = ""
    for entry in glossary:
        if entry.kind != kind:
            yield heading(kind := entry.kind, grow)
        runs = (f"{entry.name}. ", BOLD), (entry.text, TEXT)
        yield Block(runs, (BODY - 1) * grow, fade(CREAM, 0.88), pictures=(Picture(entry.look, THUMB),))


@lru_cache(maxsize=16)
def columns(blocks: Sequence[Block], size: Size) -> list[Column]:
    """The blocks flowed into columns. No short block is split, and no heading stranded."""
    width, height = size
    filled: list[list[Run]] = [[]]
    placed: list[tuple[int, Block, float]] = []
    y = 0.0
    for block, after in zip(blocks, [*blocks[1:], *blocks[-1:]], strict=True):
        lines, leading = list(_lines(block, width - 4)), block.points * _LEADING
        kept = max(block.tall, leading * min(len(lines), 4))
        kept += max(after.tall, 4 * BODY * _LEADING) + 8 if block.heading else 0
        if y and y + block.before + kept > height:
            filled.append([])
            y = 0
        y += block.before * bool(y)
        placed.append((len(filled) - 1, block, y))
        spare = max(0, block.tall - leading * len(lines)) / 2
        y += spare
        for number, line in enumerate(lines):
            if y + leading > height and filled[-1]:
                filled.append([])
                y = 0
            middle = y + leading / 2
            if block.bullet and not number:
                filled[-1].append(Run(block.bullet, 2, middle, block.points, BOLD, GOLD))
            for text, x, font in line:
                filled[-1].append(
                    Run(text, x, middle, block.points, font, CREAM if font is BOLD else block.colour)
                )
            y += leading
        y += spare
    return [
        Column(size, tuple(runs), tuple((block, top) for at, block, top in placed if at == number))
        for number, runs in enumerate(filled)
    ]


def _lines(block: Block, width: float) -> Iterator[list[tuple[str, float, Font]]]:
    margin = block.margin
    line: list[tuple[str, float, Font]] = []
    x, spaced = margin, False
    for text, font in block.runs:
        for number, word in enumerate(text.split(" ")):
            spaced = spaced or number > 0
            if not word:
                continue
            gap = " " if spaced and line else ""
            if gap and x + fonts.width(f" {word}.", block.points, font) > width:  # room for a stop after bold
                yield line
                line, x, gap = [], margin, ""
            if line and line[-1][2] is font:
                line[-1] = line[-1][0] + gap + word, line[-1][1], font
            else:
                line.append((word, x + fonts.width(gap, block.points), font))
            x, spaced = line[-1][1] + fonts.width(line[-1][0], block.points, font), False
    yield line
