"""The coach's part of a look back: its list of moments, and one of them on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.bots.reviewing import Moment, Report
from tabletop.engine.catalog import Game
from tabletop.engine.foretelling import as_told
from tabletop.engine.story import Sight
from tabletop.scenes import coach
from tabletop.scenes.menu_looks import Chip
from tabletop.stage import pointing
from tabletop.stage.routes import Values, button_for, route
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Label
from tabletop.table.table import Table
from tabletop.table.theme import GOLD, MUTED, SMALL

NAMED = 3  # moments
_ROW = 36


def put_list(
    page: Layout, box: Box, report: Report, shown: Moment | None, show: Callable[[Moment], None]
) -> None:
    """The costliest moments, as they are found."""
    moments: Sequence[Moment] = report.moments[:NAMED]
    title = "The coach" if report.done == 1 else f"The coach is at {report.done:.0%}…"
    page.put("coach", Label(title, SMALL, GOLD, BOLD, (box.width, 20), "left"), (box.x, box.top + 10))
    for row, moment in enumerate(moments):
        look = Chip(f"A move cost {moment.loss:.0%}", moment == shown, box.width)
        tip = "" if moment == shown else "Of the chance of winning."  # it would lie over the moment's card
        key = page.put(f"moment {row}", look, (box.x, box.top + 40 + _ROW * row), tip=tip)
        page.click(key, partial(show, moment))
    rest = Box(box.left, box.top + 26 + _ROW * len(moments), box.width, 0)
    words = "No move was costly beyond doubt. " * (report.done == 1 and not moments)
    if report.luck:
        before, after = (report.chances[step] for step in report.luck)
        words += f"The fall from {before:.0%} to {after:.0%} was luck, or good play against you."
    if words and (height := min(100, box.bottom - rest.top)) >= 56:
        label = Label(words, SMALL, MUTED, box=(box.width, height), align="left")
        page.put("coach's words", label, (box.x, rest.top + height / 2))


def show_moment(game: Game, sight: Sight, moment: Moment, table_for: Callable[[Values], Table]) -> Table:
    """The table as the seat had it, with the better move marked."""
    table, path = table_for({}), route(table_for, {}, moment.better)
    subjects = pointing.show_gesture(table, "better", path[0]) if path and not table.sling else []
    told = partial(as_told, game, sight.view)
    played, better = (told(move) or button_for(table, move) for move in (moment.played, moment.better))
    text = f"{played and 'Played: '}{played}\nBetter: {better or 'the move marked in blue.'}\n{moment.why}"
    coach.say(table, text.strip(), f"It cost {moment.loss:.0%} of a win", subjects)
    return table
