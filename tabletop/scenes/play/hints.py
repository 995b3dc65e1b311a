"""A hint: what the hard bot would do from the player's own view, shown on the table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from tabletop.engine.rules import parse
from tabletop.engine.words import listed, odds, often
from tabletop.scenes.bars import Bars
from tabletop.stage import pointing
from tabletop.stage.notes import beside
from tabletop.stage.routes import Gesture, Values, button_for, route, tray_route
from tabletop.table.geometry import Box, shifted, turned
from tabletop.table.layout import Action, Layout
from tabletop.table.looks import Button, Tag
from tabletop.table.pen import Layer
from tabletop.table.sling import Sling
from tabletop.table.table import Table
from tabletop.table.theme import GAP, INK, PLAY, SMALL
from tabletop.table.tray import Tray

_CORNERS = (1, 0), (0, 0), (1, 1), (0, 1)
# A tag stands square with its piece, or it would seem to be a neighbour's.
_SQUARE = (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5), (0.35, 0), (0.65, 0), (0.35, 1), (0.65, 1)
_DOWNS = 0.15, 0.3, 0.5  # how far down its piece a tag may lie, if it cannot stand beside it
_LEGIBLE = 5  # how much worse it is to cover words than a piece
_MOST_LETTERS = 40  # of the names of buttons, if the bar is to hold them with their odds
THROW = "Hint: the hard bot would aim along the blue arrow. The power is for you to judge."
MOST_SHOWN = 3
RAREST = 0.12  # a move that it makes less often is not worth a mark


class Advice(NamedTuple):
    move: str
    path: list[Gesture]
    share: float  # how often it is made


def on_table(
    mix: Mapping[str, float],
    told: Callable[[str], str],
    table_for: Callable[..., Table],
    draft: Values,
    bars: Bars,
) -> Table:
    """The table with a hint on it. `told` gives a move in words, if it can."""
    table = table_for(draft, replace(bars, line=THROW))
    if table.sling:
        _mark_throw(table, table.sling, mix)
        return table
    advised = _advice(mix, table_for, draft)
    if advised[1:] and bars.aside and (name := button_for(table, advised[0].move)):
        bars = replace(bars, aside=f"{name}: {bars.aside}")  # the reason is for one mark
    table = table_for(draft, replace(bars, line=_words(table, advised, told)))
    _mark(table, advised, bars.style.text)
    return table


def in_tray(
    mix: Mapping[str, float],
    why: str,
    tray_for: Callable[[Values], Tray],
    draft: Values,
    told: Callable[[str], str],
) -> tuple[Tray, Action | None]:
    """A tray with a hint in it, and the choice to light. It tells of a hand, so none of it shows outside."""
    tray = tray_for(draft)
    if not mix:
        tray.hint = "Asking the hard bot…"
        return tray, None
    move = max(mix, key=mix.__getitem__)
    path = tray_route(lambda draft: tray_for(draft).actions, draft, move)
    how = "" if mix[move] > 1 - RAREST else f" ({odds(mix[move])})"
    tray.hint = f"Hint{how}: {'the round blue key.' if path else told(move)}"
    tray.why = why
    return tray, next(iter(path), None)


def unmarked(told: Callable[[str], str], table: Layout, move: str) -> str:
    """A move on the table, in words alone."""
    name = button_for(table, move)
    return f"choose {name}." if name else told(move) or "make your move on the table."


def _advice(mix: Mapping[str, float], table_for: Callable[[Values], Layout], draft: Values) -> list[Advice]:
    """The likeliest moves, less any that begins as a likelier one does."""
    likeliest = sorted(mix, key=lambda move: -mix[move])[:MOST_SHOWN]
    by_start: dict[Gesture, Advice] = {}
    for move in likeliest:
        if (mix[move] >= RAREST or move == likeliest[0]) and (path := route(table_for, draft, move)):
            by_start.setdefault(path[0], Advice(move, path, mix[move]))
    return list(by_start.values())


def _words(table: Table, advised: list[Advice], told: Callable[[str], str]) -> str:
    """The hint as a line for the prompt bar."""
    if not advised:
        return "Hint: the hard bot would begin another way. Esc starts the move again."
    names, (move, path, share) = [button_for(table, one.move) for one in advised], advised[0]
    mixes = share <= 1 - RAREST
    if mixes and advised[1:] and all(names) and len("".join(names)) <= _MOST_LETTERS:
        ways = [f"{name} {often(one.share)}" for name, one in zip(names, advised, strict=True)]
        return f"Hint: the hard bot mixes: {listed(ways)}."
    how = f", {often(share)}" * mixes
    if not names[0] and (whole := table.named(told(move))):
        where = f", {'starting ' * bool(path[1:])}at the blue mark"
        return f"Hint{how or where}: {whole}"
    deed = "make the move marked in blue" if path[0][1] else f"choose {names[0] or 'what is marked in blue'}"
    return f"Hint{how}: the hard bot would {deed}{', to begin with' * bool(path[1:])}."


def _mark(table: Layout, advised: list[Advice], grow: float) -> None:
    """Show the first gesture of each move, with a tag on the piece that tells it from the others."""
    shown = [pointing.show_gesture(table, f"hint {n}", one.path[0]) for n, one in enumerate(advised)]
    sources = [one.path[0][0] for one in advised]
    live = table.clicks.keys() | table.drags.keys()
    taken = [
        piece.box for key, piece in table.pieces.items() if key in live or isinstance(piece.look, Button)
    ]
    lines = pointing.words(table)
    for number, ((_, path, share), boxes) in enumerate(zip(advised, shown, strict=True)):
        text = ("First this" if len(path) > 1 else "") if share > 1 - RAREST else odds(share)
        tag = Tag(text, "lightbulb_on", pointing.POINTER, INK, SMALL * grow)
        subject = boxes[-1 if sources.count(sources[number]) > 1 else 0]
        place = beside([subject.inset(GAP)], tag.size, PLAY, [*taken, *lines * _LEGIBLE], sides=_SQUARE)
        neighbours = [box for box in taken if not (text or box == table.pieces[path[0][0]].box)]
        if place.overlap([*lines, *neighbours]):  # it must hide no words, nor seem to mark a neighbour
            tag, place = _within(subject, tag, lines)
        table.put(f"hint {number}", tag, place.centre, layer=Layer.COVER)
        taken.append(place)


def _within(subject: Box, tag: Tag, lines: list[Box]) -> tuple[Tag, Box]:
    """A tag on its piece, where it hides no words; or else only its bulb, at a corner."""
    places = (Box.around(subject.at(0.5, down), tag.size) for down in _DOWNS if tag.text)
    if place := next((place for place in places if not place.overlap(lines)), None):
        return tag, place
    bulb = replace(tag, text="")
    corners = (Box.around(subject.inset(GAP).at(*at), bulb.size) for at in _CORNERS)
    return bulb, min(corners, key=lambda at: at.overlap(lines))


def _mark_throw(table: Layout, sling: Sling, mix: Mapping[str, float]) -> None:
    """The bot's hand shakes, so what it means to do is the middle of what it does."""
    if not all(move.startswith(sling.verbs[0]) for move in mix):
        return
    angle, ball = (
        sum(parse(move).numbers[0] * share for move, share in mix.items()),
        table.pieces[sling.ball].at,
    )
    pointing.arrow(table, "hint arrow", ball, shifted(ball, *turned((220, 0), -angle)))
