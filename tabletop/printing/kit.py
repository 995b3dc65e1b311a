"""A game's whole kit: the rules first, and then the sheets to cut."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from tabletop.engine.catalog import Game, catalog
from tabletop.engine.words import listed
from tabletop.printing.sheets import MM, PAPERS, sheets
from tabletop.store.files import write_atomically
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box, Size
from tabletop.table.kits import Kit
from tabletop.table.looks.pages import Column, columns, markdown
from tabletop.table.pen import Look, Pen, painted
from tabletop.table.theme import GOLD, INK, RED, WHITE, darker

DOTS_AN_INCH = 300
TYPE = 0.34  # the rules are set as on the screen, and printed at this scale: about 10 points
_SCALE = DOTS_AN_INCH / 25.4 / MM


@dataclass(frozen=True)
class RulesPage(Look):
    size: Size
    title: str
    sides: tuple[Column, ...]

    def paint(self, pen: Pen) -> None:
        places = _places(self.size)
        pen.text(self.title, (places[0].left, places[0].top - 15), 13, INK, TITLE, "left")
        for column, place in zip(self.sides, places, strict=False):
            inked = tuple(
                replace(run, colour=darker(RED) if run.colour == GOLD else INK) for run in column.runs
            )
            pen.stamp(replace(column, runs=inked), place.centre, TYPE)


def pages(game: Game, paper: str, backs: bool = True) -> Iterator[Look]:
    """With backs, every sheet has two pages, for a printer that turns it on its long edge."""
    if not game.has("kit"):
        others = listed(other.id for other in catalog() if other.has("kit"))
        raise ValueError(f"{game.id} has no kit to print; these have: {others}")
    kit: Kit = game.part("kit").KIT
    size = PAPERS[paper]
    place = _places(size)[0]
    text = markdown(f"## At a real table\n\n{kit.also}\n\n{game.page()}")
    flowed = columns(text, (place.width / TYPE, place.height / TYPE))
    count = -(-len(flowed) // 2)
    for number in range(count + (backs and count % 2)):
        sides = tuple(flowed[2 * number : 2 * number + 2])
        yield RulesPage(size, game.title if sides else "", sides)
    for front, back in sheets(kit.parts, size):
        yield from (front, back) if backs else (front,)


def write_kit(game: Game, path: Path, paper: str, backs: bool) -> int:
    """Returns the number of pages."""
    first, *rest = (_printed(page) for page in pages(game, paper, backs))
    pdf = BytesIO()
    title = f"{game.title}: print and play"
    first.save(
        pdf, "PDF", save_all=True, append_images=rest, resolution=DOTS_AN_INCH, quality=92, title=title
    )
    try:
        write_atomically(path, pdf.getvalue())
    except OSError as error:
        raise ValueError(f"{path}: cannot be written: {error.strerror or error}") from error
    return len(rest) + 1


def _places(paper: Size) -> list[Box]:
    return Box(16 * MM, 30 * MM, paper[0] - 32 * MM, paper[1] - 46 * MM).columns(2, 9 * MM)


def _printed(page: Look) -> Image.Image:
    ink = painted(page, _SCALE)
    paper = Image.new("RGB", ink.size, WHITE)
    paper.paste(ink, mask=ink)
    return paper
