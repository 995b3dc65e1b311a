"""Longer text, set in columns: rules, logs and recaps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TEXT, TITLE, Font
from tabletop.table.geometry import Size
from tabletop.table.pen import Look, Pen
from tabletop.table.theme import BODY, CREAM, GOLD, Colour, fade

_LEADING = 1.42
_INDENT = 22


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph or an item of a list: runs of text, each in its font."""

    runs: tuple[tuple[str, Font], ...]
    points: float = BODY
    colour: Colour = CREAM
    bullet: str = ""
    before: float = 8
    heading: bool = False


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
def markdown(source: str, grow: float = 1) -> tuple[Block, ...]:
    """Headings, paragraphs, lists and bold. The title is left out."""
    from markdown_it import MarkdownIt  # only the rules page needs it

    blocks, bullet, tag = [], "", ""
    for token in MarkdownIt().parse(source):
        if token.type == "list_item_open":
            bullet = f"{token.info}." if token.info else "•"
        elif token.type in ("heading_open", "paragraph_open"):
            tag = token.tag
        elif token.type == "inline" and tag == "p":
            runs, font = [], TEXT
            for child in token.children or ():
                font = {"strong_open": BOLD, "strong_close": TEXT}.get(child.type, font)
                runs.append((" " if child.type == "softbreak" else child.content, font))
            blocks.append(Block(tuple(runs), BODY * grow, fade(CREAM, 0.88), bullet, 5 if bullet else 8))
            bullet = ""
        elif token.type == "inline" and tag != "h1":
            blocks.append(Block(((token.content, TITLE),), 21 * grow, GOLD, before=16, heading=True))
    return tuple(blocks)


@lru_cache(maxsize=16)
def columns(blocks: Sequence[Block], size: Size) -> list[Column]:
    """The blocks flowed into columns. No short block is split, and no heading stranded."""
    width, height = size
    filled: list[list[Run]] = [[]]
    y = 0.0
    for block in blocks:
        lines, leading = list(_lines(block, width - 4)), block.points * _LEADING
        needs = (
            block.before + leading * min(len(lines), 4) + (4 * BODY * _LEADING + 8 if block.heading else 0)
        )
        y = height if y + needs > height else y + block.before * bool(y)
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
    return [Column(size, tuple(runs)) for runs in filled]


def _lines(block: Block, width: float) -> Iterator[list[tuple[str, float, Font]]]:
    margin = _INDENT * block.points / BODY if block.bullet else 0.0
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
